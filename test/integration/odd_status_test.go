package integration

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// What the hub refuses to store is in boundaries_test.go. This is what it stores, and must live with.

// steering has each class of character that a terminal obeys, and a word by which to find it.
const steering = "odd\x1b]0;title\a\x1b[2J\r\b\x00\x7f\u009b2J\u0085\u202e\u2028\U000e0001%s%n"

// longSteering has a length in characters.
func longSteering(length int) string {
	return strings.Repeat(steering, length/len([]rune(steering)))
}

func findControl(where, text string) error {
	if at := strings.IndexFunc(text, func(r rune) bool { return r != '\n' && r != '\t' && !unicode.IsGraphic(r) }); at >= 0 {
		return fmt.Errorf("%s has a control character: %q", where, text[max(at-200, 0):min(at+10, len(text))])
	}
	return nil
}

// printsCleanly runs a command in each format. It must show the odd words, and neither steer nor flood a terminal.
func printsCleanly(t *testing.T, command string, formats ...string) {
	t.Helper()
	for _, format := range append([]string{""}, formats...) {
		args := strings.Fields(command + " " + format)
		output, err := operator(t, fleet.Hub, args...)
		if err = cmp.Or(err, findControl("its output", output), fixture.Mentions(output, "odd")); err != nil || format == "" && len(output) > 100<<10 {
			t.Errorf("%s prints %d bytes: %.1000v", args, len(output), err)
		}
	}
}

// storesCleanly checks what the hub itself has written, which kubectl prints as it is.
func storesCleanly(t *testing.T, objects ...fixture.Object) {
	t.Helper()
	for _, like := range objects {
		for _, object := range fixture.Must(fixture.Resource(fleet.Hub, like).List(t.Context(), metav1.ListOptions{}))(t).Items {
			text := fmt.Sprint(object.GetAnnotations(), object.Object["status"])
			if err := findControl(object.GetKind()+" "+object.GetName(), text); err != nil || len(text) > 200<<10 {
				t.Errorf("%s has %d bytes: %v", object.GetName(), len(text), err)
			}
		}
	}
}

// hubOutlasts fails the test if the controller ends or panics before the test does.
func hubOutlasts(t *testing.T) {
	controller := fleet.Process("hub-controller")
	exits, earlier := controller.Exits(), len(controller.Log())
	t.Cleanup(func() {
		fixture.Equal(t, "the number of the controller's exits", controller.Exits(), exits)
		fixture.Check(t, findAny("its log", controller.Log()[earlier:], "Observed a panic", "unable to decode"))
	})
}

func oddCondition(conditionType string, status metav1.ConditionStatus, generation int64, message string) metav1.Condition {
	return metav1.Condition{Type: conditionType, Status: status, Reason: "Odd", Message: message, ObservedGeneration: generation, LastTransitionTime: metav1.Now()}
}

func oddWorkStatus(generation int64, applied metav1.ConditionStatus, feedback map[string]workv1.FieldValue) workv1.ManifestWorkStatus {
	conditions := []metav1.Condition{oddCondition(workv1.WorkApplied, applied, generation, longSteering(30_000)), oddCondition(workv1.WorkAvailable, metav1.ConditionFalse, generation, steering)}
	manifest := workv1.ManifestCondition{ResourceMeta: workv1.ManifestResourceMeta{Kind: steering, Name: longSteering(50_000)}, Conditions: conditions}
	for name, value := range feedback {
		manifest.StatusFeedbacks.Values = append(manifest.StatusFeedbacks.Values, workv1.FeedbackValue{Name: name, Value: value})
	}
	return workv1.ManifestWorkStatus{Conditions: conditions, ResourceStatus: workv1.ManifestResourceStatus{Manifests: []workv1.ManifestCondition{manifest}}}
}

func TestOddReportsOfAClusterHarmNoOther(t *testing.T) {
	m := sharedModule(t)
	hubOutlasts(t)
	s, f, ctx := fixture.NewStage(m.Scope), newFactory(m.Scope), t.Context()
	odd, sound := s.AddClusters("rest", 1)[0], s.AddClusters("sound", 1)[0]
	fixture.Check(t, fixture.Enrol(ctx, s.Hub, identity.Agent{Cluster: odd, Name: "a"}))
	agent := withCertificate(t, identity.Agent{Cluster: odd, Name: "a"}.User(), identity.Agent{Cluster: odd}.Group())
	reportFacts := func(edit func(*clusterv1.ManagedClusterStatus)) {
		fixture.UntilCluster(t, s.Hub, odd, func(cluster *clusterv1.ManagedCluster) error {
			edit(&cluster.Status)
			return second(agent.Clusters.ClusterV1().ManagedClusters().UpdateStatus(ctx, cluster, metav1.UpdateOptions{}))
		})
	}

	t.Log("Both clusters get a replica set, a module and a kernel module, each with a rollout")
	s.Place("p", `prioritizerPolicy: {configurations: [{scoreCoordinate: {type: BuiltIn, builtIn: ResourceAllocatableCPU}}]}`)
	set, release := s.Replicate("", s.ConfigMap("c", "one")), m.ReleaseRef()
	m.Publish("1.0.0", "", m.ConfigMap("c", "1"))
	m.Release("1.0.0")
	f.registry.PutDriver("gpu:good", "amd64", nil, map[string]string{"opt/gpu.ko": ""})
	kernels := kernelclaims.Encode([]kernelclaims.Platform{amd64("6.1.0")})
	for _, cluster := range []string{odd, sound} {
		m.On(cluster).List("")
		s.Patch(s.ClusterRef(cluster), fmt.Sprintf(`{status: {clusterClaims: %s, allocatable: {cpu: 4}}}`, fixture.Must(json.Marshal(kernels))(t)), "status")
		s.Patch(s.ClusterRef(cluster), `{metadata: {labels: {test: `+s.Namespace+`}}}`)
	}
	f.Put("test: $NS", `selector: {}, moduleLoader: {container: {modprobe: {moduleName: gpu}, kernelMappings: [{literal: 6.1.0, containerImage: "%s/gpu:good"}]}}`, f.registry.Host)
	driver := s.Object(`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: $NS}}`)
	t.Cleanup(func() { fixture.Check(t, f.Client().Delete(context.Background(), f.Name, metav1.DeleteOptions{})) })
	worksOf := func(cluster string) []fixture.Work {
		return []fixture.Work{s.WorkOn(cluster, s.Namespace+".web"), m.On(cluster).Work(), f.workOn(cluster)}
	}
	for _, work := range append(worksOf(odd), worksOf(sound)...) {
		work.AwaitSent()
	}
	s.Patch(release, `{spec: {rollout: {type: All}}}`)
	s.Patch(driver, `{spec: {rollout: {type: All}}}`)
	written := []fixture.Object{set, release, driver, actor{Scope: s.Scope}.object("Kyma", supply.Catalogue, ""), actor{Scope: s.Scope}.object("Rollout", "", "")}

	text := func(value string) workv1.FieldValue { return workv1.FieldValue{Type: workv1.String, String: &value} }
	least := workv1.FieldValue{Type: workv1.Integer, Integer: new(int64(-1 << 63))}
	nodes := fixture.Must(json.Marshal(kmmv1beta1.NodeStatus{Name: steering, Kernel: steering, State: kmmv1beta1.NodeFailed, Message: steering}))(t)
	const unanswered = "Waiting for the cluster to report."
	for _, c := range []struct {
		what     string
		applied  metav1.ConditionStatus
		feedback map[string]workv1.FieldValue
		shown    string
	}{
		{"ill-typed feedback", metav1.ConditionTrue, map[string]workv1.FieldValue{
			"generation": least, "observedGeneration": least, "state": least, "ready": {Type: workv1.Boolean}, "message": text("ill-typed"), "nodes": text(`[null, 1, {"name": []}]`),
		}, "ill-typed"},
		{"an empty status", "", nil, unanswered},
		{"a failure in odd words", metav1.ConditionFalse, nil, `odd\x1b]0;title`},
		{"feedback without values", metav1.ConditionTrue, map[string]workv1.FieldValue{"generation": {Type: workv1.Integer}, "observedGeneration": text("1"), "nodes": {Type: workv1.JsonRaw}}, unanswered},
		{"huge feedback in odd words", metav1.ConditionTrue, map[string]workv1.FieldValue{
			"generation": least, "observedGeneration": least, "state": text(steering), "ready": text(steering), "reason": text("Failed"), "message": text("huge " + longSteering(100_000)),
			"nodes": text("[" + strings.Repeat(string(nodes)+",", 300) + "null]"),
		}, `huge odd\x1b`},
	} {
		t.Log("One of them reports", c.what)
		for _, work := range worksOf(odd) {
			work.Until(func(work *workv1.ManifestWork) error {
				if work.Status = oddWorkStatus(work.Generation, c.applied, c.feedback); c.applied == "" {
					work.Status = workv1.ManifestWorkStatus{}
				}
				return second(agent.Works.WorkV1().ManifestWorks(odd).UpdateStatus(ctx, work, metav1.UpdateOptions{}))
			})
		}
		sandbox.Eventually(t, func() error {
			kyma := fixture.Must(s.Hub.Cores.KymaV1beta2().Kymas(supply.Catalogue).Get(ctx, odd, metav1.GetOptions{}))(t)
			rows := fixture.Must(f.Client().Get(ctx, f.Name, metav1.GetOptions{}))(t).Status.Clusters
			for _, row := range rows {
				if row.Name == odd {
					return cmp.Or(fixture.Mentions(fmt.Sprint(kyma.Status.Modules), c.shown), fixture.Mentions(row.Message, c.shown))
				}
			}
			return fmt.Errorf("the kernel module has the clusters %v", rows)
		})
		if c.applied == metav1.ConditionFalse {
			awaitCounts(t, "replicaset/"+s.Namespace+"/web", wheelwright.RolloutFailing, wheelwright.RolloutCounts{Total: 2, Failed: 1, InFlight: 1})
			output, err := operator(t, s.Hub, "rollout", "status", "replicaset/"+s.Namespace+"/web", "--watch=false")
			fixture.Check(t, cmp.Or(findControl("rollout status", fmt.Sprint(output, err)), fixture.Mentions(output, "odd")))
			printsCleanly(t, "why replicaset/"+s.Namespace+"/web")
		}
		storesCleanly(t, written...)
	}
	printsCleanly(t, "why cluster/"+odd, "-o json", "-o yaml")
	printsCleanly(t, "why driver/"+f.Name)

	t.Log("It reports odd facts, and more kernels than a module takes of the whole fleet")
	var many []kernelclaims.Platform
	for n := range 600 {
		many = append(many, amd64(fmt.Sprint("1.", n)))
	}
	reportFacts(func(status *clusterv1.ManagedClusterStatus) {
		status.Version.Kubernetes = longSteering(40_000)
		status.ClusterClaims = append(kernelclaims.Encode(many), clusterv1.ManagedClusterClaim{}, clusterv1.ManagedClusterClaim{Name: steering, Value: steering}, clusterv1.ManagedClusterClaim{Name: kernels[0].Name, Value: steering})
	})
	fixture.Must(agent.Clusters.ClusterV1().ManagedClusters().Patch(ctx, odd, types.MergePatchType, []byte(`{"status": {"allocatable": {"cpu": "9e99", "memory": "-1e-99"}}}`), metav1.PatchOptions{}, "status"))(t)
	s.Await(driver, kmmv1beta1.ConditionReady, "False/Degraded", "beyond the limit of 100")
	f.Await(imagesReady, "True")
	printsCleanly(t, "status "+odd, "-o json", "-o yaml")
	storesCleanly(t, written...)

	t.Log("The other goes on, and the odd one can be shut out")
	works := worksOf(sound)
	works[0].Answer("one")
	works[1].Answer("1.0.0", "state", "Ready")
	works[2].Answer("gpu:good", "ready", "True")
	m.On(sound).Await(ready, "1.0.0")
	s.AwaitField(driver, "status.numberReady", "1")
	s.AwaitField(set, "status.summary.available", "1")
	fixture.PatchCluster(t, s.Hub, odd, `{spec: {hubAcceptsClient: false}}`)
	fixture.AwaitCluster(t, s.Hub, odd, clusterv1.ManagedClusterConditionHubAccepted, "False")
}

func TestOddRequestsToJoinAreNamedAndNotApproved(t *testing.T) {
	s := hubStage(t)
	hubOutlasts(t)
	a := actor{s.Scope, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: fixture.Must(fleet.Invite(t.Context()))(t).Token})}
	sound := identity.Agent{Cluster: s.Namespace, Name: "a"}
	requests := []fixture.Object{
		a.certificateRequest(s.Namespace+"; odd\x1b[2J\u009b", s.Namespace, sound.Subject()),
		a.certificateRequest(s.Namespace+"-agent", s.Namespace, identity.Agent{Cluster: s.Namespace, Name: longSteering(50_000)}.Subject()),
		a.certificateRequest(s.Namespace+"-subject", s.Namespace, identity.Agent{Cluster: longSteering(50_000)}.Subject()),
	}
	for _, object := range append(requests, s.ClusterRef(s.Namespace)) {
		fixture.Must(fixture.Resource(a.client, object).Create(t.Context(), object, metav1.CreateOptions{}))(t)
	}
	output, err := operator(t, s.Hub, "accept", s.Namespace)
	fixture.Fails(t, err, "nothing to accept", `odd\x1b[2J`, "-agent is no agent's request", "-subject is no agent's request")
	fixture.Check(t, cmp.Or(findControl("accept", output), fixture.Same("whether accept floods the terminal", len(output) > 10<<10, false)))

	request := a.certificateRequest(s.Namespace, s.Namespace, sound.Subject())
	fixture.Must(fixture.Resource(a.client, request).Create(t.Context(), request, metav1.CreateOptions{}))(t)
	fixture.Equal(t, "the number of approvals", strings.Count(mustOperator(t, s.Hub, "accept", s.Namespace), "Approved request"), 1)
}

func TestOddReportsOfAMachineHarmNoOther(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	hubOutlasts(t)
	s.Await(s.Put(registrationKind, "r", "", `machineName: "${Product/Name}", machineInventoryLabels: {plan: p, $NS: "${Product/Name}"}, machineInventoryAnnotations: {product: "${Product/Name}"}`), machineReady, "True")
	token := actor{s.Scope, as(t, s.Hub, &clientcmdapi.AuthInfo{Token: s.Invite("r")[3]})}
	enrol := func(name string, spec wheelwright.MachineEnrolmentSpec) fixture.Object {
		spec.Registration = "r"
		fixture.Must(token.client.Cores.WheelwrightV1alpha1().MachineEnrolments(s.Namespace).Create(ctx, &wheelwright.MachineEnrolment{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: spec}, metav1.CreateOptions{}))(t)
		return token.object("MachineEnrolment", s.Namespace, name)
	}
	request, fingerprint, err := machineid.NewRequest(fixture.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))(t))
	fixture.Check(t, err)
	s.Await(enrol("garbled", wheelwright.MachineEnrolmentSpec{Request: longSteering(4000)}), machineReady, "False/Refused")
	enrolment := enrol("odd", wheelwright.MachineEnrolmentSpec{Request: string(request), Facts: map[string]wheelwright.Fact{"Product/Name": steering, steering: "", "": steering}})
	s.Await(enrolment, machineReady, "True")
	name := fixture.Field(s.Live(enrolment), "status.inventory")
	machine, sound := s.Ref(inventoryKind, name), s.Put(inventoryKind, "sound", "plan: p", "")
	p := s.PutPlan("p", `rollout: {type: All}, plan: {instructions: [{name: a, command: a, saveOutput: true}], periodicInstructions: [{name: b, command: b}], probes: {c: {httpGet: {url: "http://127.0.0.1:1"}}}}`)
	s.AwaitKey(name, plan.Key, "instructions")
	checksum, agent := plan.Checksum(s.Secret(name).Data[plan.Key]), withCertificate(t, machineid.User(fingerprint))
	report := func(data map[string]string) {
		sandbox.Eventually(t, func() error {
			secret := s.Secret(name)
			secret.Data = map[string][]byte{plan.Key: secret.Data[plan.Key]}
			for key, value := range data {
				secret.Data[key] = []byte(value)
			}
			return second(agent.Kube.CoreV1().Secrets(s.Namespace).Update(ctx, secret, metav1.UpdateOptions{}))
		})
	}

	t.Log("It reports values of the wrong types")
	report(map[string]string{
		plan.FailedChecksumKey: checksum, plan.FailedStepKey: `[1]`, plan.FailedOutputKey: "\x1f\x8b\xff", plan.PeriodicOutputKey: "\xff\xfe", plan.ProbeStatusesKey: `{"c": []}`,
		plan.FailureCountKey: "1e99", plan.StateKey: steering, "unknown": longSteering(200_000),
	})
	s.Await(machine, machineReady, "False/PlanFailure", "an instruction")
	fixture.Fails(t, second(operator(t, s.Hub, "machine", "output", s.Key(name))), "output is damaged")
	fixture.Must(fixture.Merge(t, agent.Kube.CoordinationV1().Leases(s.Namespace).Patch, machineid.Lease(name), `{spec: {renewTime: "2999-12-31T23:59:59.000000Z", leaseDurationSeconds: 2147483647}}`))(t)
	s.Await(machine, elemental.ConditionConnected, "True")

	t.Log("It reports nothing, and then a failure in odd words")
	report(map[string]string{plan.FailedChecksumKey: "", plan.ReporterKey: steering})
	s.Await(machine, machineReady, "False/WaitingForPlan")
	report(map[string]string{
		plan.FailedChecksumKey: checksum, plan.FailedStepKey: string(fixture.Must(json.Marshal(plan.FailedStep{Step: longSteering(100_000), Error: steering, Output: "a"}))(t)),
		plan.FailedOutputKey:   string(plan.Pack(map[string][]byte{"a": []byte(longSteering(5000) + "\xff")}, plan.Tail)),
		plan.PeriodicOutputKey: string(plan.Pack(map[string]plan.PeriodicOutput{"b": {Name: steering, Stdout: []byte(steering), Stderr: []byte(steering)}}, plan.PeriodicOutput.Tail)),
	})
	s.Await(machine, machineReady, "False/PlanFailure", "odd")
	s.Write("sound", plan.AppliedChecksumKey, checksum)
	s.Await(sound, machineReady, "True")
	s.Await(p, subjectRolledOut, "False", "odd")
	storesCleanly(t, machine, p, enrolment, token.object("Rollout", s.Namespace, ""))
	printsCleanly(t, "machine output "+s.Key(name), "-o json", "-o yaml")
	printsCleanly(t, "why machineplan/"+s.Key("p"))
	printsCleanly(t, "status -l "+s.Namespace)
	printsCleanly(t, "rollout status --watch=false -o yaml machineplan/"+s.Key("p"))
}
