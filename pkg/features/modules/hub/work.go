package hub

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/lru"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// A Manifest's annotations hold what the hub needs to know of an installation. So the work is the
// record of it, and neither a failed lookup nor a lost status can make the hub forget one.
const (
	moduleAnnotation    = api.ModuleNameLabel
	channelAnnotation   = api.GroupName + "/channel"
	templateAnnotation  = api.GroupName + "/template"
	mandatoryAnnotation = api.GroupName + "/mandatory-module"
)

// The names of the feedback values that only this package reads.
const (
	removedFeedback           = "removed"
	resourceNameFeedback      = "resourceName"
	resourceNamespaceFeedback = "resourceNamespace"
)

// objectName names a module's Manifest. The older form allows module names that no object can have.
func objectName(module string) string {
	if len(validation.IsDNS1123Label(module)) == 0 {
		return module
	}
	return fmt.Sprintf("module.%.8x", sha256.Sum256([]byte(module)))
}

func workName(module string) string { return api.WorkPrefix + objectName(module) }

// moduleOf names the module of a work that no entry or status row accounts for.
func moduleOf(work *workv1.ManifestWork) string {
	if manifest := carried(work); manifest != nil && objectName(manifest.Annotations[moduleAnnotation]) == manifest.Name {
		return manifest.Annotations[moduleAnnotation]
	}
	return strings.TrimPrefix(work.Name, api.WorkPrefix)
}

func (o *offer) manifest(module, channel string, mandatory bool) *api.Manifest {
	annotations := map[string]string{
		moduleAnnotation:    module,
		templateAnnotation:  o.template.Name,
		channelAnnotation:   channel,
		mandatoryAnnotation: strconv.FormatBool(mandatory),
	}
	return &api.Manifest{
		TypeMeta:   metav1.TypeMeta{APIVersion: api.SchemeGroupVersion.String(), Kind: "Manifest"},
		ObjectMeta: metav1.ObjectMeta{Name: objectName(module), Annotations: annotations},
		Spec: api.ManifestSpec{
			Version:         o.version,
			Install:         api.Install{Name: rawmanifest.ResourceName, Source: o.pin.Source},
			LocalizedImages: slices.Concat(o.pin.Images, o.template.Spec.Images),
			Resource:        o.resource,
			Manager:         o.template.Spec.Manager,
		},
	}
}

func isMandatory(manifest *api.Manifest) bool {
	return manifest != nil && manifest.Annotations[mandatoryAnnotation] == "true"
}

// decoded maps a Manifest's text to an *api.Manifest, as a rollout's step reads the same few from every cluster.
var decoded = lru.New(256)

// carried returns a work's Manifest. It returns nil for no work, and for one into which somebody has put something else.
func carried(work *workv1.ManifestWork) *api.Manifest {
	if work == nil || len(work.Spec.Workload.Manifests) != 1 {
		return nil
	}
	manifest := decodeManifest(issuer.FirstManifest(work))
	if manifest == nil || manifest.Kind != "Manifest" || api.WorkPrefix+manifest.Name != work.Name {
		return nil
	}
	return manifest.DeepCopy()
}

// decodeManifest returns a shared Manifest, or nil for text that is none.
func decodeManifest(raw []byte) *api.Manifest {
	if known, found := decoded.Get(string(raw)); found {
		return known.(*api.Manifest)
	}
	manifest := &api.Manifest{}
	if utiljson.Unmarshal(raw, manifest) != nil {
		return nil
	}
	decoded.Add(string(raw), manifest)
	return manifest
}

func watching(manifest *api.Manifest) workv1.ManifestConfigOption {
	return workstatus.Watching(workv1.ResourceIdentifier{Group: api.GroupName, Resource: "manifests", Name: manifest.Name},
		workv1.JsonPath{Name: workstatus.StateFeedback, Path: ".status.state"},
		workv1.JsonPath{Name: workstatus.MessageFeedback, Path: ".status.lastOperation.operation"},
		workv1.JsonPath{Name: removedFeedback, Path: `.status.conditions[?(@.type=="Removed")].status`},
		workv1.JsonPath{Name: resourceNameFeedback, Path: ".status.resource.name"},
		workv1.JsonPath{Name: resourceNamespaceFeedback, Path: ".status.resource.namespace"})
}

func workSpec(manifest *api.Manifest) workv1.ManifestWorkSpec {
	spec := workv1.ManifestWorkSpec{
		Workload:        workv1.ManifestsTemplate{Manifests: []workv1.Manifest{{RawExtension: runtime.RawExtension{Object: manifest}}}},
		ManifestConfigs: []workv1.ManifestConfigOption{watching(manifest)},
	}
	if manifest.Spec.Removal == api.Release {
		// Should the work go before its cluster has read this, the Manifest must not be deleted as it was.
		spec.DeleteOption = &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	}
	return spec
}

// isAsWanted reports whether a work, which carries installed, needs no write.
func isAsWanted(work *workv1.ManifestWork, installed, wanted *api.Manifest) bool {
	return work != nil && equality.Semantic.DeepEqual(installed, wanted) && workstatus.IsWatching(work, watching(wanted))
}

// progress is what a cluster says of a work's present spec.
type progress struct {
	state   api.State
	message string
	// removed means that the work can go without a loss.
	removed bool
}

// progressOf passes on the state that the Manifest reports. Whether the module is ready is up to package health.
func progressOf(work *workv1.ManifestWork, clusterCanAct bool) progress {
	applied := workstatus.Condition(work, workv1.WorkApplied)
	feedback := workstatus.FeedbackOf(work)
	verdict, explanation := health.OfTarget(work)
	waiting := progress{state: api.StateProcessing, message: workstatus.AwaitedReport(clusterCanAct)}
	switch {
	case work.DeletionTimestamp != nil:
		stalled := workstatus.Condition(work, workstatus.DeletionStalled)
		message := cmp.Or(stalled.Message, feedback.Text(workstatus.MessageFeedback), waiting.message)
		return progress{state: api.StateDeleting, message: message}
	case applied.ObservedGeneration != work.Generation:
		// The agent adds its finalizer to a work before it delivers anything.
		waiting.removed = !finalizer.Has(work, workv1.ManifestWorkFinalizer) && applied.ObservedGeneration == 0
		return waiting
	case applied.Status != metav1.ConditionTrue:
		// Without its Manifest on the cluster, a module has nothing to remove. Were that wrong, the work's deletion would
		// still uninstall it, but would not release it.
		return progress{state: api.StateError, message: explanation, removed: feedback.Generation() == 0 && work.Spec.DeleteOption == nil}
	case !feedback.IsCurrent():
		return waiting
	}

	reported := progress{
		state:   api.State(feedback.Text(workstatus.StateFeedback)),
		message: feedback.Text(workstatus.MessageFeedback),
		removed: feedback.Text(removedFeedback) == string(metav1.ConditionTrue),
	}
	switch {
	case !slices.Contains(worstFirst, reported.state):
		reported.state = api.StateProcessing
	case reported.state == api.StateReady && verdict != wheelwright.TargetHealthy:
		reported.state = api.StateProcessing
		reported.message = explanation
	}
	return reported
}
