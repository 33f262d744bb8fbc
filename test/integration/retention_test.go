package integration

import (
	"fmt"
	"slices"
	"testing"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

func claimIn(s *fixture.Scope, namespace string) fixture.Object {
	return s.Object(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: %s},
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, namespace)
}

func in(namespace, object fixture.Object) fixture.Object {
	object.SetNamespace(namespace.GetName())
	return object
}

func checkRetained(s *fixture.Scope, want string, objects ...fixture.Object) {
	s.T.Helper()
	for _, object := range objects {
		fixture.Equal(s.T, object.GetName()+"'s label", s.Live(object).GetLabels()[wheelwright.RetainedLabel], want)
	}
}

func TestWhatHoldsDataIsRetained(t *testing.T) {
	s := ownSpoke(t)
	namespace := func(suffix string) fixture.Object {
		return s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-%s}}`, suffix)
	}
	withClaim, withUsers, withOthers, emptied := namespace("claim"), namespace("users"), namespace("others"), namespace("emptied")
	crd, widget := widgets(s)
	claim := claimIn(s, withClaim.GetName())
	volume := s.Object(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: $NS},
  spec: {storageClassName: unused, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}}`)
	going := []fixture.Object{emptied, widget, in(emptied, s.Deployment("web", "example.org/web:1", 1)), in(withUsers, s.ConfigMap("c", "1"))}
	staying := []fixture.Object{withClaim, withUsers, withOthers, crd, claim, volume}

	work := s.Deliver("w", "", slices.Concat(going, staying)...)
	others := in(withOthers, s.ConfigMap("others", "1"))
	s.Deliver("other", "", others)
	notes := s.Create(in(withUsers, s.ConfigMap("notes", "1")))
	usersWidget := s.Create(s.Object(`{apiVersion: $NS.example.com/v1, kind: Widget, metadata: {name: own, namespace: $NS}}`))
	intact := s.Guard(append(slices.Clone(staying), others, notes, usersWidget)...)

	t.Log("By a change of the work")
	work.Change("", slices.Concat(going, staying[:5])...).Await(workstatus.Retained, "True/ObjectsRetained", "PersistentVolume "+s.Namespace)

	t.Log("By its deletion, which nothing of that holds up")
	work.Withdraw()
	s.Absent(going...)
	intact()
	checkRetained(s, "true", staying...)
	awaitEvent(t, s.Hub, work.Name, "ObjectsRetained")
	awaitEvent(t, s.Spoke, crd.GetName(), "CRDProtected")
	fixture.AwaitCluster(t, s.Hub, s.Cluster, wheelwright.ConditionObjectsRetained, "True", "6 objects", "PersistentVolumeClaim "+withClaim.GetName()+"/data")
	awaitStatus(t, s.Hub, s.Cluster, "retained objects", wheelwright.RetainedLabel)

	t.Log("A later work takes them up as its own")
	again := s.Deliver("again", "", staying...)
	checkRetained(s, "", staying...)
	fixture.AwaitCluster(t, s.Hub, s.Cluster, wheelwright.ConditionObjectsRetained, "")
	intact()
	s.Delete(usersWidget)
	again.Withdraw()
	s.Absent(crd)

	t.Log("What the cluster and the agents need stays, whatever the manifest says")
	needed := []fixture.Object{
		withDeletion(s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: kube-system}}`), "delete"),
		withDeletion(s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, protocol.DefaultAgentNamespace), "delete"),
		withDeletion(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: %s}}`, protocol.HubSecret, protocol.DefaultAgentNamespace), "delete"),
	}
	intact = s.Guard(needed...)
	s.Deliver("needed", "", needed...).Withdraw()
	intact()
}

func TestModuleDeletesOnlyWhatItCreatedAndHoldsNoData(t *testing.T) {
	m := sharedModule(t)
	home := m.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-home}}`)
	claim, own, kept := claimIn(m.Scope, home.GetName()), m.ConfigMap("own", "1"), m.ConfigMap("kept", "1")
	adopted := m.Create(m.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: adopted, namespace: $NS}, data: {other: local}}`))
	m.Publish("1.0.0", "", home, claim, own, withDeletion(kept, "keep"), m.ConfigMap("adopted", "1"))
	m.Release("1.0.0")
	m.List("")
	m.Await(ready, "1.0.0")
	awaitEvent(t, m.Spoke, m.Name, "Adopted")
	fixture.Check(t, fixture.Mentions(fixture.Field(m.Live(m.Manifest()), "status.synced"), "name:adopted namespace:"+m.Namespace+" origin:adopted"))
	intact := m.Guard(home, claim, kept, adopted)

	m.Publish("1.1.0", "", home, claim, own, m.ConfigMap("adopted", "1"))
	m.Release("1.1.0")
	m.Await(ready, "1.1.0")
	m.Scope.Await(m.Manifest(), kymav1beta2.ConditionRetained, "True", "/kept")

	t.Log("A module of another name takes its objects over, although its rollout is late")
	next, s := m.Sibling("next"), fixture.NewStage(m.Scope)
	next.Publish("1.0.0", "", home, claim, own, m.ConfigMap("adopted", "1"))
	next.Release("1.0.0")
	s.Patch(next.ReleaseRef(), `{spec: {rollout: {type: Progressive}}}`)
	s.Await(next.ReleaseRef(), subjectRolledOut, "True")
	mustOperator(t, m.Hub, "rollout", "pause", "module/"+next.Name)
	stillOwn := m.Guard(own)
	next.List("")
	fixture.Check(t, m.Unlist())
	m.Await(processing, "1.1.0", "may take its objects over", next.Name)
	mustOperator(t, m.Hub, "rollout", "resume", "module/"+next.Name)
	m.AwaitGone()
	next.Await(ready, "1.0.0")
	stillOwn()

	fixture.Check(t, next.Unlist())
	next.AwaitGone()
	m.Absent(own)
	intact()
	checkRetained(m.Scope, "true", home, claim, kept)
	fixture.Equal(t, "the adopted object", fmt.Sprint(marksOn(m.Live(adopted)), " ", fixture.Field(m.Live(adopted), "data.other")), "0 local")
}
