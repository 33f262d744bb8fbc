package integration

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// workRequests counts both API servers' requests about works and their ConfigMaps.
func workRequests(t *testing.T, s *fixture.Scope) (hub, spoke sandbox.Requests) {
	return fixture.Must(s.Hub.Requests(t.Context()))(t).For("manifestworks"), fixture.Must(s.Spoke.Requests(t.Context()))(t).For("appliedmanifestworks", "configmaps")
}

// awaitAll lists, and nothing else here does, so that the test's own requests can be told from the agent's.
func awaitAll(t *testing.T, s *fixture.Scope, applied int) {
	sandbox.Eventually(t, func() error {
		works := slices.DeleteFunc(fixture.Must(s.Works().List(t.Context(), metav1.ListOptions{}))(t).Items, func(work workv1.ManifestWork) bool {
			return !strings.HasPrefix(work.Name, s.Namespace) || !meta.IsStatusConditionTrue(work.Status.Conditions, workv1.WorkAvailable)
		})
		return fixture.Same("the number of applied works", len(works), applied)
	})
}

// awaitGarbageCollector waits until the spoke's has discovered the CRDs, before which it reads each record that owns
// something. Only then does it finish the orphaning deletion of a custom object.
func awaitGarbageCollector(t *testing.T, s *fixture.Scope) {
	probe := s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: $NS}}`))
	fixture.Check(t, fixture.Resource(s.Spoke, probe).Delete(t.Context(), probe.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationOrphan)}))
	s.AwaitAbsent(probe)
}

// This is serial, as the API servers count for all clients together.
func TestRequestsPerWork(t *testing.T) {
	const works, objects = 20, 5
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	s.AwaitField(s.ConfigMap("kube-root-ca.crt", ""), "metadata.name", "kube-root-ca.crt")
	awaitGarbageCollector(t, s)
	spend := func(what string, budget int, do func()) {
		t.Helper()
		hubBefore, spokeBefore := workRequests(t, s)
		do()
		hub, spoke := workRequests(t, s)
		spent := hub.Since(hubBefore)
		maps.Copy(spent, spoke.Since(spokeBefore))
		// The garbage collector reads a record if it sees one of its objects first. The agent does only after a refused creation, which counts.
		delete(spent, sandbox.Request{Verb: "GET", Group: "work.open-cluster-management.io", Resource: "appliedmanifestworks", Code: "200"})
		if spent = spent.Where(func(request sandbox.Request) bool { return request.Verb != "LIST" }); spent.Total() > budget {
			t.Errorf("%s took %d requests, want at most %d:\n%s", what, spent.Total(), budget, spent)
		}
	}
	submit := func(name string) (work fixture.Work) {
		var configMaps []fixture.Object
		for i := range objects {
			configMaps = append(configMaps, s.ConfigMap(fmt.Sprintf("c%s-%d", name, i), "1"))
		}
		return s.Submit(name, "", configMaps...)
	}

	// For each: its creation, its finalizer, its record and that record's status, its objects, its status.
	const delivery = 4 + objects + 1
	var all []fixture.Work
	spend("delivery", works*delivery, func() {
		for i := range works {
			all = append(all, submit(strconv.Itoa(i)))
		}
		awaitAll(t, s, works)
	})

	// The queue is first in, first out, so the last work is delivered after the others have been looked at.
	spend("a restart and one more work", delivery, func() {
		fleet.Process(s.Cluster + "-work").Kill()
		all = append(all, submit("last"))
		awaitAll(t, s, works+1)
	})

	// For each: its deletion, the live read, its objects, two for its record, its finalizer.
	spend("deletion", len(all)*(2+objects+3), func() {
		for _, work := range all {
			work.StartDeletion()
		}
		awaitAll(t, s, 0)
	})
}
