package spoke

import (
	"slices"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// Forecast is how a cluster would take a rendering, as far as that can be told without the cluster.
type Forecast struct {
	Objects []objects.Wanted
	// Hooks has those of each event, in the order in which they run.
	Hooks map[string][]objects.Wanted
	// Policy is for the objects that the rendering no longer has.
	Policy objects.Policy
}

// The events whose hooks run when a cluster gains, changes or loses an Application.
var (
	InstallEvents = []string{preInstall, postInstall}
	UpgradeEvents = []string{preUpgrade, postUpgrade}
	DeleteEvents  = []string{preDelete, postDelete}
)

// ForecastOf reads a rendering by the agent's own code. It fails for one that the agent would refuse as a whole.
func ForecastOf(spec *wheelwright.InstallationSpec, settings render.Settings, result *render.Result) (Forecast, error) {
	stored := &storedOutput{Result: *result}
	for _, secret := range settings.Secrets {
		stored.Copies = append(stored.Copies, secret.Name)
	}
	stored.Result.Hooks = slices.Clone(result.Hooks)
	nameHooks(stored.Result.Hooks, func(length int) string { return strings.Repeat("x", length) })
	rendering := &wheelwright.Rendering{Chart: result.Format == render.Chart, Release: spec.Helm.ReleaseName, Namespace: spec.Namespace}
	rendered, err := newOutput(stored, rendering)
	if err != nil {
		return Forecast{}, err
	}

	mapKind := rendered.bundle.MapKinds(objects.GuessKinds(nil, objects.LooksNamespaced))
	forecast := Forecast{
		Objects: rendered.wanted(mapKind, apply.Owner{}, spec),
		Hooks:   map[string][]objects.Wanted{},
		Policy:  objects.Policy{HonoursHelmKeep: true, Orphans: rendered.skippedCRDs(spec)},
	}
	all := slices.Clone(forecast.Objects)
	for _, event := range slices.Concat(InstallEvents, UpgradeEvents, DeleteEvents) {
		forecast.Hooks[event] = wantedOfHooks(rendered.hooksOf(event, mapKind, apply.Owner{}, spec))
		all = append(all, forecast.Hooks[event]...)
	}
	return forecast, confine(spec, all)
}

// HookInputs differs between two revisions if a cluster runs its hooks on the way from one to the other.
func HookInputs(spec *wheelwright.InstallationSpec, filesDigest string, settings render.Settings) string {
	return sourceInputsHash(spec, []byte(filesDigest), settings)
}
