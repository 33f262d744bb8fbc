package integration

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestDeleteOptions(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		option string
		kept   []string
	}{
		"Foreground": {`{propagationPolicy: Foreground}`, nil},
		"Orphan":     {`{propagationPolicy: Orphan}`, []string{"pruned", "first", "second"}},
		"SelectivelyOrphan": {`{propagationPolicy: SelectivelyOrphan, selectivelyOrphans: {orphaningRules: [
  {resource: configmaps, namespace: $NS, name: first}, {resource: configmaps, namespace: $NS, name: pruned}]}}`, []string{"pruned", "first"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := shared(t)
			objects := []fixture.Object{s.ConfigMap("pruned", "1"), s.ConfigMap("first", "1"), s.ConfigMap("second", "1")}
			// The option arrives in the same change that drops a manifest, and the deletion right behind it.
			work := s.Deliver("w", "", objects...).Change("{deleteOption: "+c.option+"}", objects[1:]...)
			work.Withdraw()
			for _, object := range objects {
				if !slices.Contains(c.kept, object.GetName()) {
					s.Absent(object)
					continue
				}
				live := s.Live(object)
				fixture.Equal(t, object.GetName()+"'s owners and labels", len(live.GetOwnerReferences())+len(live.GetLabels()), 0)
			}
		})
	}
}

func TestSharedObjectGoesWithItsLastWork(t *testing.T) {
	t.Parallel()
	for name, spec := range map[string]string{"Update": "", "ServerSideApply": strategy("", "configmaps", `{type: ServerSideApply, serverSideApply: {force: true}}`)} {
		t.Run(name, func(t *testing.T) {
			s := shared(t)
			object := s.ConfigMap("shared", "1")
			a, b := s.Deliver("a", spec, object), s.Deliver("b", spec, object)
			fixture.Equal(t, "the number of owners", len(s.Live(object).GetOwnerReferences()), 2)
			intact := s.Guard(object)
			a.Withdraw()
			s.Tamper(object)
			intact()
			b.Withdraw()
			s.Absent(object)
		})
	}
}

func TestWorksDeletedTogetherLeaveNoSharedObject(t *testing.T) {
	s := shared(t)
	object := s.ConfigMap("shared", "1")
	var works []fixture.Work
	for i := range 6 {
		works = append(works, s.Deliver(strconv.Itoa(i), "", object))
	}
	for _, work := range works {
		work.StartDeletion()
	}
	for _, work := range works {
		work.AwaitGone()
	}
	s.Absent(object)
}

func TestOvertakenWorkTakesTheSharedObjectWithIt(t *testing.T) {
	s := shared(t)
	object := s.ConfigMap("shared", "1")
	slow, fast := s.Deliver("slow", "", object), s.Deliver("fast", "", object)
	s.Overtake(object, slow.StartDeletion, fast.Withdraw)
	slow.AwaitGone()
	s.Absent(object)
}

func TestObjectMovesBetweenWorksWithoutBeingRecreated(t *testing.T) {
	s := shared(t)
	moved := s.ConfigMap("moved", "1")
	work := s.Deliver("0", "", moved)
	intact := s.Guard(moved)
	for i := 1; i <= 5; i++ {
		// The ballast is applied first, so the old work's deletion comes before the new one's claim.
		objects := []fixture.Object{moved}
		for j := range 10 {
			objects = append(objects, s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: ballast-%d-%d, namespace: $NS}}`, i, j))
		}
		next := s.Submit(strconv.Itoa(i), "", objects...)
		work.Withdraw()
		next.Await(workv1.WorkApplied, "True")
		intact()
		work = next
	}
}

func TestReaderDoesNotKeepAnObjectAlive(t *testing.T) {
	s := shared(t)
	object := s.ConfigMap("c", "1")
	owner, reader := s.Deliver("owner", "", object), s.Deliver("reader", strategy("", "configmaps", `{type: ReadOnly}`), object)
	owner.Withdraw()
	s.Absent(object)
	reader.Await(workv1.WorkAvailable, "False")
}

func TestStuckDeletionNamesWhatBlocksIt(t *testing.T) {
	s := shared(t)
	pruned, last, free := s.ConfigMap("pruned", "1"), s.ConfigMap("last", "1"), s.ConfigMap("free", "1")
	work := s.Deliver("w", "", pruned, last, free)
	for _, object := range []fixture.Object{pruned, last} {
		s.Patch(object, `{metadata: {finalizers: [example.com/hold]}}`)
	}
	work.Change("", last, free).Await("Pruning", "True/ObjectsRemain", s.Namespace+"/pruned", "example.com/hold")
	s.Patch(pruned, `{metadata: {finalizers: null}}`)
	work.Await("Pruning", "")

	work.StartDeletion()
	work.Await(workv1.WorkDeleting, "True/WorkDeleting", "1 object", "ConfigMap "+s.Namespace+"/last", "example.com/hold")
	s.Absent(free)
	awaitStatus(t, s.Hub, s.Cluster, "example.com/hold")
	s.Patch(last, `{metadata: {finalizers: null}}`)
	work.AwaitGone()
}

func TestDeletingARecordCostsNoObject(t *testing.T) {
	s := shared(t)
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact, old := s.Guard(object), work.Records()[0]
	fixture.Check(t, s.Spoke.Works.WorkV1().AppliedManifestWorks().Delete(t.Context(), old.Name, metav1.DeleteOptions{}))
	sandbox.Eventually(t, func() error {
		records, owners := work.Records(), s.Live(object).GetOwnerReferences()
		if len(records) != 1 || records[0].UID == old.UID || len(owners) != 1 {
			return fmt.Errorf("the object's owners are %v", owners)
		}
		return fixture.Same("the owner", owners[0].UID, records[0].UID)
	})
	intact()
}

func TestObjectThatWasNeverListedIsPruned(t *testing.T) {
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	kept, dropped, foreign := s.ConfigMap("kept", "1"), s.ConfigMap("dropped", "1"), s.ConfigMap("foreign", "1")
	work := s.Deliver("w", "", kept, dropped, foreign)

	t.Log("The agent stops after it has written the objects, and before it has listed them")
	agent := fleet.Process(s.Cluster + "-work")
	agent.Hold()
	t.Cleanup(agent.Resume)
	record := work.Records()[0]
	record.Status.AppliedResources = nil
	fixture.Must(s.Spoke.Works.WorkV1().AppliedManifestWorks().UpdateStatus(t.Context(), &record, metav1.UpdateOptions{}))(t)
	s.Delete(foreign)
	s.Create(foreign)
	intact := s.Guard(kept, foreign)
	work.Change("", kept)
	agent.Resume()
	work.Await(workv1.WorkApplied, "True")
	s.AwaitAbsent(dropped)
	intact()
}

func TestWorkDeletedRightAfterItsCreationLeavesNothing(t *testing.T) {
	s := shared(t)
	for i := range 10 {
		s.Submit(strconv.Itoa(i), "", s.ConfigMap(fmt.Sprintf("c%d", i), "1")).Withdraw()
	}
	// A later work's delivery shows that the agent has seen all the earlier ones.
	s.Deliver("last", "", s.ConfigMap("last", "1")).Withdraw()
	sandbox.Eventually(t, func() error {
		left := fixture.Must(s.Spoke.Kube.CoreV1().ConfigMaps(s.Namespace).List(t.Context(), metav1.ListOptions{LabelSelector: apply.DeliveredSelector}))(t)
		return fixture.Same("the number of ConfigMaps", len(left.Items), 0)
	})
}
