package integration

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"k8s.io/client-go/metadata"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestListsAndInformersShowOneFleet(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	s.Place("p", "")
	s.Replicate("", s.ConfigMap("c", "one"))
	work := s.WorkOn(cluster, s.Namespace+".web")
	ref := view.Ref{Kind: view.ReplicaSet, Namespace: s.Namespace, Name: "web"}

	clients := viewClients(t, s.Hub)
	scope := view.Scope{Namespace: s.Namespace, Cluster: cluster}
	informers := view.NewInformers(t.Context(), clients, scope)
	agreeOn := func(state health.WorkState, level why.Level) {
		sandbox.Eventually(t, func() error {
			listed, cached := view.FromLists(t.Context(), clients, scope), informers.Snapshot(t.Context())
			report, tree := fixture.Must(cached.Report())(t), fixture.Must(why.Explain(t.Context(), listed, ref))(t)
			cachedTree, err := why.Explain(t.Context(), cached, ref)
			if err != nil || len(report.Clusters) != 1 {
				return fmt.Errorf("the informers have %v, %w", report.Clusters, err)
			}
			return cmp.Or(
				fixture.Same("the reports", report, fixture.Must(listed.Report())(t)),
				fixture.Same("the trees", cachedTree, tree),
				fixture.Mentions(fmt.Sprintf("%+v", report.Clusters[0].Works), "Name:"+work.Name, "State:"+string(state)),
				fixture.Same("the level", tree.Level, level))
		})
	}
	agreeOn(health.WorkPending, why.Waiting)

	t.Log("A change is signalled, and a Snapshot that has been read stays as it was")
	before := informers.Snapshot(t.Context())
	before.Works.All()
	<-informers.Changed()
	work.Answer("one")
	select {
	case <-informers.Changed():
	case <-time.After(sandbox.Patience):
		t.Fatal("no change was signalled")
	}
	agreeOn(health.WorkReady, why.Healthy)
	state, _ := before.StateOfWork(before.Works.Get(cluster, work.Name))
	fixture.Equal(t, "the state in the earlier Snapshot", state, health.WorkPending)

	t.Log("A kind that is refused is named, and is not waited for")
	user := userWith(t, `[{apiGroups: ["*"], resources: [rollouts], verbs: [list, watch]}]`)
	partial := view.NewInformers(t.Context(), viewClients(t, user), scope).Snapshot(t.Context())
	fixture.Equal(t, "the works and the rollouts", []int{len(partial.Works.All()), len(partial.Rollouts.All())}, []int{0, 1})
	fixture.Equal(t, "what is refused", partial.Refused(), []string{"manifestworks"})
	fixture.Check(t, partial.Err())
}

func viewClients(t *testing.T, hub *sandbox.Cluster) view.Clients {
	return view.Clients{Wheelwright: hub.Cores, Clusters: hub.Clusters, Works: hub.Works, Kube: hub.Kube, Metadata: fixture.Must(metadata.NewForConfig(hub.Config))(t)}
}
