package integration

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestHubCachesOnlyWhatItReads(t *testing.T) {
	t.Parallel()
	s := fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub))
	populate := func(role string) (cluster string) {
		cluster = s.AddClusters(role, 1)[0]
		users, issued := s.NewWork("users", "", s.ConfigMap("c", "one")), s.NewWork("issued", "", s.ConfigMap("c", "one"))
		issued.Labels = map[string]string{protocol.IssuerLabel: "test"}
		for _, work := range []*workv1.ManifestWork{users, issued} {
			fixture.Must(s.Hub.Works.WorkV1().ManifestWorks(cluster).Create(t.Context(), work, metav1.CreateOptions{}))(t)
		}
		return cluster
	}
	listed := populate("listed")
	hub := fixture.Must(hubcache.New(s.Hub.Config, false))(t)
	go hub.Run(t.Context())

	cachedSpec := func(name string) (spec *workv1.Manifest) {
		sandbox.Eventually(t, func() error {
			cluster := hub.Clusters.Get(name)
			users := hub.Works.Get(name + "/" + s.Namespace + "-users")
			issued := hub.Works.Get(name + "/" + s.Namespace + "-issued")
			if cluster == nil || users == nil || issued == nil {
				return fmt.Errorf("the caches lack cluster %s or one of its works", name)
			}
			fixture.Equal(t, name+": the manifests of a user's work", len(users.Spec.Workload.Manifests), 0)
			fixture.Equal(t, name+": the manifests of an issued work", len(issued.Spec.Workload.Manifests), 1)
			fixture.Equal(t, name+": the managed fields", len(cluster.ManagedFields)+len(users.ManagedFields)+len(issued.ManagedFields), 0)
			spec = &issued.Spec.Workload.Manifests[0]
			return nil
		})
		return spec
	}
	// The first is awaited, so the second can only come through the watch.
	first := cachedSpec(listed)
	fixture.Equal(t, "whether equal specs are kept once", cachedSpec(populate("watched")) == first, true)
}
