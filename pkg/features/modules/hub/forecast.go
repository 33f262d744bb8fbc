package hub

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// Forecaster lends the controller's decisions on one catalogue to a diff. It writes nothing.
type Forecaster struct {
	catalogue *catalogue
}

// NewForecaster takes one namespace's objects, sorted by name, and the HubCore's registry of modules or nil.
func NewForecaster(templates []*api.ModuleTemplate, releases []*api.ModuleReleaseMeta, registry *oci.Address) Forecaster {
	return Forecaster{catalogue: newCatalogue(templates, releases, registry)}
}

// Forecast is what would become of one module on one cluster, once its turn and its window have come.
type Forecast struct {
	// Installed is what the cluster has been sent, and Wanted what it would be sent. Each is nil for no module.
	Installed, Wanted *api.Manifest
	// Obstacle is a sentence on why the cluster would not get what its Kyma asks for.
	Obstacle string
	// IsFailed means that the obstacle does not pass by itself.
	IsFailed bool
	// IsReleased means that the module would stay as it is, and no longer be looked after.
	IsReleased bool
	// IsAsked means that it is the Kyma, and not the catalogue, that removes the module.
	IsAsked       bool
	NeedsDowntime bool
	Part          string
	Group         rollout.Group
}

// Modules names those that a Kyma lists, has, or must have.
func (f Forecaster) Modules(kyma *api.Kyma) []string { return sets.List(f.catalogue.namesFor(kyma)) }

// Strategy returns that of a module's rollouts.
func (f Forecaster) Strategy(module string) rollout.Strategy {
	if release, _ := f.catalogue.release(module); release != nil && release.Spec.Rollout != nil {
		return strategyOf(release)
	}
	return rollout.Read(wheelwright.RolloutStrategy{}, defaultDeadline)
}

// Decide takes the cluster's work of that module, or nil.
func (f Forecaster) Decide(module string, kyma *api.Kyma, cluster *clusterv1.ManagedCluster, work *workv1.ManifestWork) Forecast {
	m := moduleSync{situation: situation{catalogue: f.catalogue, kyma: kyma, module: module, isScheduled: true}}
	m.decideWith(work)
	forecast := Forecast{
		Installed: withoutRemoved(m.installed), Wanted: withoutRemoved(m.manifest),
		Obstacle: m.message, IsFailed: m.state == api.StateError || m.state == api.StateWarning,
		IsReleased: m.state == api.StateUnmanaged, IsAsked: !m.byCatalogue,
		NeedsDowntime: m.offer != nil && m.offer.template.Spec.RequiresDowntime && !kyma.Spec.SkipMaintenanceWindows,
		Group:         groupOf(f.Strategy(module), cluster, kyma),
	}
	if m.manifest != nil {
		forecast.Part = partOf(m.manifest)
	}
	return forecast
}

func withoutRemoved(manifest *api.Manifest) *api.Manifest {
	if manifest == nil || manifest.Spec.Removal != "" {
		return nil
	}
	return manifest
}

// WorkName names a module's work on each cluster.
func WorkName(module string) string { return workName(module) }

// ManifestName names a module's Manifest on each cluster.
func ManifestName(module string) string { return objectName(module) }

// Carried returns the Manifest in a module's work, or nil.
func Carried(work *workv1.ManifestWork) *api.Manifest { return carried(work) }

// Intent returns the groups of the clusters whose Kymas have a module, for each of its channels.
func Intent(fleet *hubcache.Caches, release *api.ModuleReleaseMeta, kymas []*api.Kyma) (intent rollout.Intent) {
	if release.Spec.Rollout == nil {
		return intent
	}
	strategy := strategyOf(release)
	for _, name := range partNamesOf(release) {
		part := rollout.IntendedPart{Name: name, Strategy: strategy, Groups: map[string]rollout.Group{}}
		follows := func(module api.ModuleStatus) bool {
			return module.Name == modulename.Of(release) && module.Channel == name
		}
		for _, kyma := range kymas {
			cluster := fleet.Clusters.Get(kyma.Name)
			if cluster != nil && (IsMandatoryFor(release, kyma) || slices.ContainsFunc(kyma.Status.Modules, follows)) {
				part.Groups[kyma.Name] = groupOf(strategy, cluster, kyma)
			}
		}
		intent.Parts = append(intent.Parts, part)
	}
	return intent
}

// PartOfWork names the rollout that a module's work follows.
func PartOfWork(work *workv1.ManifestWork) string {
	if manifest := carried(work); manifest != nil {
		return partOf(manifest)
	}
	return ""
}

// VersionOf returns the version in a revision of a module's rollout.
func VersionOf(revision string) string {
	version, _, _ := strings.Cut(revision, "@")
	return version
}

// IsMandatoryFor reports whether a release makes its module mandatory for a Kyma. A broken selector is in the release's condition.
func IsMandatoryFor(release *api.ModuleReleaseMeta, kyma *api.Kyma) bool {
	if release.Spec.Mandatory == nil {
		return false
	}
	isSelected, _ := selects(release, kyma)
	return isSelected
}
