package integration

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// agentRequests has all that the work agent has asked of its cluster, and both agents of the hub, where they share one identity.
func agentRequests(t *testing.T, s *fixture.Scope) sandbox.Requests {
	t.Helper()
	all := fixture.Must(s.Hub.AgentRequests(protocol.SubjectPrefix + s.Cluster + ":"))(t)
	workAgent := serviceaccount.MakeUsername(protocol.DefaultAgentNamespace, "spoke-work")
	for request, count := range fixture.Must(s.Spoke.AgentRequests(workAgent))(t) {
		all[request] += count
	}
	return all
}

func awaitAll(t *testing.T, s *fixture.Scope, applied int) {
	sandbox.Eventually(t, func() error {
		works := slices.DeleteFunc(fixture.Must(s.Works().List(t.Context(), metav1.ListOptions{}))(t).Items, func(work workv1.ManifestWork) bool {
			return !strings.HasPrefix(work.Name, s.Namespace) || !meta.IsStatusConditionTrue(work.Status.Conditions, workv1.WorkAvailable)
		})
		return fixture.Same("the number of applied works", len(works), applied)
	})
}

// This is serial, as the agent also serves other tests.
func TestRequestsPerWork(t *testing.T) {
	const works, objects = 40, 5
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	// spend allows exactly perWork for each work, and beside those too few to hide one more for each. Leases are renewed by the clock.
	spend := func(what string, count, perWork, once int, do func()) {
		t.Helper()
		before, start := agentRequests(t, s), time.Now()
		do()
		spent := agentRequests(t, s).Since(before)
		leases := spent.For("leases").Total()
		if allowed := 4 + int(time.Since(start).Seconds()); leases > allowed {
			t.Errorf("%s took %d requests for Leases, want at most %d", what, leases, allowed)
		}
		if others, least := spent.Total()-leases, count*perWork; others < least || others > least+once {
			t.Errorf("%s took %d requests beside those for Leases, want %d to %d:\n%s", what, others, least, least+once, spent)
		}
	}
	submit := func(name string) (work fixture.Work) {
		var configMaps []fixture.Object
		for i := range objects {
			configMaps = append(configMaps, s.ConfigMap(fmt.Sprintf("c%s-%d", name, i), "1"))
		}
		return s.Submit(name, "", configMaps...)
	}

	// The agent may still be starting.
	s.Deliver("first", "", s.ConfigMap("first", "1")).Withdraw()

	// For each: its finalizer, its record and that record's status, its copy, its objects, its status.
	const delivery = 4 + objects + 1
	// Each worker may look the kind up, and then a watch begins.
	const firstOfAKind = 20
	var all []fixture.Work
	spend("delivery", works, delivery, firstOfAKind, func() {
		for i := range works {
			all = append(all, submit(strconv.Itoa(i)))
		}
		awaitAll(t, s, works)
	})

	// The queue is first in, first out, so the last work is delivered after the others have been looked at.
	// A start has about 18 informers, of three requests each, and the same look-ups.
	const start = 81
	spend("a restart and one more work", 1, delivery, start, func() {
		fleet.Process(s.Cluster + "-work").Kill()
		all = append(all, submit("last"))
		awaitAll(t, s, works+1)
	})

	// The registration agent may have a word to say meanwhile.
	const stray = 5
	// For each: its copy, the live read, its objects, two for its record, its finalizer.
	spend("deletion", len(all), 2+objects+3, stray, func() {
		for _, work := range all {
			work.StartDeletion()
		}
		awaitAll(t, s, 0)
	})
}
