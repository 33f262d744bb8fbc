package hub

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// applicationLabel finds an Application's works in a live list. Its value is a hash, as the key can be too long for a label.
const applicationLabel = wheelwright.GroupName + "/application"

func labelsOf(key string) labels.Set {
	return labels.Set{applicationLabel: fmt.Sprintf("%.20x", sha256.Sum256([]byte(key)))}
}

// SelectWorks returns the label selector of an Application's works. Without a namespace, it selects all Applications'.
func SelectWorks(namespace, name string) string {
	if namespace == "" {
		return applicationLabel
	}
	return labelsOf(namespace + "/" + name).String()
}

func workName(application metav1.Object) string {
	return wheelwright.ApplicationWorkPrefix + wheelwright.InstallationName(application.GetNamespace(), application.GetName())
}

// keyInName is the opposite of workName.
func keyInName(work metav1.Object) string {
	return strings.Replace(strings.TrimPrefix(work.GetName(), wheelwright.ApplicationWorkPrefix), ".", "/", 1)
}

// applicationOf returns the key of a work's Application, or nothing for any other work. The work can be nil.
func applicationOf(work *workv1.ManifestWork) string {
	if work == nil || !issuer.IsIssuedBy(protocol.ApplicationsIssuer, work) {
		return ""
	}
	return keyInName(work)
}

// worksOf returns an Application's works by cluster. The index lacks those that were just made, so it looks on the
// given clusters too.
func (c *Controller) worksOf(key string, clusters []*clusterv1.ManagedCluster) map[string]*workv1.ManifestWork {
	works := map[string]*workv1.ManifestWork{}
	name := wheelwright.ApplicationWorkPrefix + strings.Replace(key, "/", ".", 1)
	look := func(cluster string) {
		if work := c.issuer.Get(cluster, name); applicationOf(work) == key {
			works[cluster] = work
		}
	}
	for _, workKey := range c.fleet.Works.KeysByIndex(byApplication, key) {
		cluster, _, _ := strings.Cut(workKey, "/")
		look(cluster)
	}
	for _, cluster := range clusters {
		look(cluster.Name)
	}
	return works
}

func watching(installation string) workv1.ManifestConfigOption {
	const ready = `.status.conditions[?(@.type=="Ready")]`
	return workstatus.Watching(workv1.ResourceIdentifier{Group: wheelwright.GroupName, Resource: "installations", Name: installation},
		workv1.JsonPath{Name: workstatus.ReadyFeedback, Path: ready + ".status"},
		workv1.JsonPath{Name: workstatus.MessageFeedback, Path: ready + ".message"},
		workv1.JsonPath{Name: workstatus.StalledFeedback, Path: `.status.conditions[?(@.type=="Stalled")].status`})
}

func workSpec(application metav1.Object, spec wheelwright.InstallationSpec) workv1.ManifestWorkSpec {
	installation := &wheelwright.Installation{
		TypeMeta:   metav1.TypeMeta{APIVersion: wheelwright.SchemeGroupVersion.String(), Kind: "Installation"},
		ObjectMeta: metav1.ObjectMeta{Name: wheelwright.InstallationName(application.GetNamespace(), application.GetName())},
		Spec:       spec,
	}
	return workv1.ManifestWorkSpec{
		Workload:        workv1.ManifestsTemplate{Manifests: []workv1.Manifest{{RawExtension: runtime.RawExtension{Object: installation}}}},
		ManifestConfigs: []workv1.ManifestConfigOption{watching(installation.Name)},
	}
}

// carried returns a work's Installation. It is empty if somebody has put something else into the work.
func carried(work *workv1.ManifestWork) (installation wheelwright.Installation) {
	if len(work.Spec.Workload.Manifests) != 1 || json.Unmarshal(issuer.FirstManifest(work), &installation) != nil {
		return wheelwright.Installation{}
	}
	return installation
}

// workVersion is one spec of one instance of a work.
type workVersion struct {
	uid        types.UID
	generation int64
}

// compareWith takes the cluster's work, or nil.
func (a *answer) compareWith(work *workv1.ManifestWork) rollout.Has {
	if work == nil {
		return rollout.Nothing
	}
	version := workVersion{uid: work.UID, generation: work.Generation}
	if a.fault != nil || work.DeletionTimestamp != nil {
		return rollout.Other
	}
	if a.matched != version {
		installation := carried(work)
		isOwn := wheelwright.ApplicationWorkPrefix+installation.Name == work.Name && workstatus.IsWatching(work, watching(installation.Name))
		if !isOwn || !equality.Semantic.DeepEqual(installation.Spec, a.spec) {
			return rollout.Other
		}
		a.matched = version
	}
	return rollout.Current
}

// digestsIn names the blobs that works need.
func digestsIn(works map[string]*workv1.ManifestWork) sets.Set[string] {
	digests := sets.New[string]()
	for _, work := range works {
		spec := carried(work).Spec
		digests.Insert(spec.Content, spec.StoredSettings)
	}
	return digests
}
