package hub

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// This file lends the controller's decisions to a diff. Nothing in it writes.

// Forecast returns the clusters that a sync would send an Application to.
func Forecast(fleet *hubcache.Caches, application *wheelwright.Application) rollout.Intent {
	chosen := (&Controller{fleet: fleet}).choiceOf(application)
	intent := rollout.Intent{
		Obstacle: chosen.obstacle,
		Keeps:    func(cluster string) bool { return !chosen.hasLeft(fleet.Clusters.Get(cluster)) },
	}
	if chosen.obstacle != "" {
		return intent
	}
	part := rollout.IntendedPart{Strategy: chosen.strategy, Groups: map[string]rollout.Group{}}
	for _, cluster := range fleet.Clusters.List() {
		if chosen.wants(cluster) {
			part.Groups[cluster.Name] = chosen.groupOf(cluster)
		}
	}
	intent.Parts = []rollout.IntendedPart{part}
	return intent
}

// CheckDependencies finds fault with a cycle. The function get returns nil for an Application that does not exist.
func CheckDependencies(application *wheelwright.Application, get func(key string) *wheelwright.Application) error {
	if cycle := findCycle(application, get); cycle != nil {
		return fmt.Errorf("dependsOn has a cycle, %s: take one of those entries out", strings.Join(cycle, " -> "))
	}
	return nil
}

// WorkName names an Application's work on each cluster.
func WorkName(application metav1.Object) string { return workName(application) }

// SentSpec returns what a work's cluster has been told to render.
func SentSpec(work *workv1.ManifestWork) wheelwright.InstallationSpec { return carried(work).Spec }

// TrialWork returns the spec of a work that nobody is to be sent, and the blobs that it names. Store those with the metadata,
// and the hub collects any that are left behind.
func TrialWork(application metav1.Object, resolved *resolve.Resolved) (workv1.ManifestWorkSpec, []content.Blob, metav1.ObjectMeta, error) {
	key := []byte(rand.Text())
	files, packErr := pack(key, resolved.Files)
	text, encodeErr := json.Marshal(resolved.Settings)
	settings := content.NewBlob(key, text)
	spec := resolved.Spec
	spec.Content = files.Digest
	spec.StoredSettings = settings.Digest
	// No Application can have this name, so its content counts as stray.
	owner := application.GetNamespace() + "/preview." + rollout.Hash(key)
	ownerless := metav1.ObjectMeta{Annotations: map[string]string{applicationAnnotation: owner}}
	return workSpec(application, spec), []content.Blob{files, settings}, ownerless, cmp.Or(packErr, encodeErr)
}
