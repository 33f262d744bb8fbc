package integration

import (
	"cmp"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const examplesFolder = "../../deploy/examples"

type exampleChecks map[string]func(*testing.T, *example)

var (
	examples = exampleChecks{
		"hello-work.yaml": exampleWork, "machines.yaml": exampleMachines, "rollout.yaml": exampleRollout, "subscription.yaml": exampleSubscription,
	}
	// These replace the shared spoke's Kyma and give it a node, so no other test runs meanwhile.
	serialExamples = exampleChecks{"kernel-module.yaml": exampleKernelModule, "module.yaml": exampleModule}
)

func TestEveryExampleHasACheck(t *testing.T) {
	var files []string
	for _, file := range fixture.Must(os.ReadDir(examplesFolder))(t) {
		files = append(files, file.Name())
	}
	checked := slices.AppendSeq(slices.Collect(maps.Keys(examples)), maps.Keys(serialExamples))
	slices.Sort(checked)
	fixture.Equal(t, "the list of examples that have a check", checked, files)
}

func TestExamples(t *testing.T) {
	t.Parallel()
	examples.run(t)
}

func TestExamplesThatChangeTheSpoke(t *testing.T) { serialExamples.run(t) }

func (checks exampleChecks) run(t *testing.T) {
	for file, check := range checks {
		t.Run(file, func(t *testing.T) {
			spoke := shared(t)
			check(t, &example{
				text:  strings.ReplaceAll(string(fixture.Must(os.ReadFile(filepath.Join(examplesFolder, file)))(t)), "edge-1", spoke.Cluster),
				spoke: spoke, hub: &fixture.Scope{T: t, Hub: fleet.Hub, Spoke: fleet.Hub}, desk: supply.NewDesk(t),
			})
		})
	}
}

// example is one file, in a user's folder.
type example struct {
	text       string
	hub, spoke *fixture.Scope
	desk       supply.Desk
}

// adapt replaces what a user must, from old and new text in turn.
func (e *example) adapt(pairs ...string) {
	e.desk.T.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		fixture.Check(e.desk.T, fixture.Mentions(e.text, pair[0]))
		e.text = strings.ReplaceAll(e.text, pair[0], pair[1])
	}
}

func (e *example) kubectl(args string) {
	e.desk.T.Helper()
	e.desk.Write("example.yaml", e.text)
	fixture.Must(e.desk.Run(filepath.Join(fleet.Programs, "kubectl"), "--kubeconfig %s %s", fleet.Hub.Kubeconfig, args))(e.desk.T)
}

// followComments runs the kubectl commands that the file's comments give.
func (e *example) followComments() {
	e.desk.T.Helper()
	fixture.Check(e.desk.T, fixture.Mentions(e.text, "#   kubectl "))
	for line := range strings.Lines(e.text) {
		if args, found := strings.CutPrefix(line, "#   kubectl "); found {
			e.kubectl(args)
		}
	}
}

// onHub names an object of the example, which is deleted when the test ends.
func (e *example) onHub(apiVersion, kind, namespace, name string) fixture.Object {
	object := e.hub.Object(`{apiVersion: %s, kind: %s, metadata: {namespace: %q, name: %s}}`, apiVersion, kind, namespace, name)
	e.removeLater(fleet.Hub, object)
	return object
}

func (e *example) removeLater(cluster *sandbox.Cluster, object fixture.Object) {
	e.desk.T.Cleanup(func() {
		client := fixture.Resource(cluster, object)
		sandbox.Eventually(e.desk.T, func() error {
			return fixture.Gone(object, client.Delete(context.Background(), object.GetName(), metav1.DeleteOptions{}))
		})
	})
}

func (e *example) awaitConfigMap(namespace, name, key, want string) {
	e.desk.T.Helper()
	e.spoke.AwaitField(e.spoke.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %s, name: %s}}`, namespace, name), "data."+key, want)
}

func exampleWork(_ *testing.T, e *example) {
	e.adapt("hello-work.yaml", "example.yaml")
	e.followComments()
	work := fixture.Work{Scope: e.spoke, Name: "hello"}
	work.AwaitFeedback("message", "Hello from the hub")
	e.awaitConfigMap("hello", "greeting", "message", "Hello from the hub")
}

func exampleSubscription(t *testing.T, e *example) {
	source, destination := supply.NewRegistry(t), supply.NewRegistry(t)
	release := source.PutRelease("vendor", "1.2.0")
	source.PutRelease("vendor", "2.0.0")
	source.SetHook(supply.Logins)
	destination.SetHook(supply.Logins)
	e.adapt("url: ", "url: http://", "registry.example.com", source.Host, "mirror.example.com", destination.Host,
		"--docker-username=…", "--docker-username=vendor", "username=…", "username=components", "password=…", "password="+supply.Password)
	e.followComments()
	e.kubectl("apply -f example.yaml")
	subscription := e.onHub("delivery.ocm.software/v1alpha1", "ComponentSubscription", "default", "greeter")
	e.hub.Await(subscription, deliveryv1alpha1.ConditionReady, "True")
	e.hub.AwaitField(subscription, "status.lastAppliedVersion", "1.2.0")
	destination.SetHook(nil)
	fixture.Check(t, supply.Verify(t.Context(), destination.At("components"), release.ID))
}

func exampleModule(t *testing.T, e *example) {
	source, destination := supply.NewRegistry(t), supply.NewRegistry(t)
	e.desk.Write("greeter.yaml", supply.YAML(t, e.spoke.ConfigMap("greeter", "installed")))
	e.desk.Do("push %s/vendor %s:1.0.0 --module greeter.yaml"+supply.Signed, source.Host, supply.Greeter)
	e.adapt("url: ", "url: http://", "registry.example.com", source.Host, "mirror.example.com", destination.Host)
	e.kubectl("apply -f example.yaml")
	e.followComments()
	const version = "operator.kyma-project.io/v1beta2"
	e.onHub(version, "ModuleTemplate", supply.Catalogue, "greeter-1.0.0")
	e.onHub("delivery.ocm.software/v1alpha1", "ComponentSubscription", supply.Catalogue, "greeter")
	e.onHub(version, "Kyma", supply.Catalogue, e.spoke.Cluster)
	supply.Module{Scope: e.spoke, Name: "greeter"}.Await(kymav1beta2.StateReady, "1.0.0")
	e.awaitConfigMap(e.spoke.Namespace, "greeter", "value", "installed")
	fixture.Check(t, fleet.Hub.Cores.KymaV1beta2().ModuleReleaseMetas(supply.Catalogue).Delete(t.Context(), "greeter", metav1.DeleteOptions{}))
}

func exampleRollout(t *testing.T, e *example) {
	// A second cluster, for which the test answers, shows who gets a change.
	stage := fixture.NewStage(e.spoke)
	other := stage.WorkOn(stage.AddClusters("other", 1)[0], "shop.prices")
	// The set global has the clusters of other tests too.
	stage.Cast(e.spoke.Cluster, "real")
	defer stage.Cast(e.spoke.Cluster, "null")
	stage.Create(stage.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSet, metadata: {name: $NS},
  spec: {clusterSelector: {selectorType: LabelSelector, labelSelector: {matchExpressions: [{key: $NS, operator: Exists}]}}}}`))
	e.adapt(": global", ": "+stage.Namespace)
	fixture.PatchCluster(t, fleet.Hub, e.spoke.Cluster, `{metadata: {labels: {stage: canary}}}`)
	defer fixture.PatchCluster(t, fleet.Hub, e.spoke.Cluster, `{metadata: {labels: {stage: null}}}`)
	e.kubectl("apply -f example.yaml")
	set := e.onHub("work.open-cluster-management.io/v1alpha1", "ManifestWorkReplicaSet", "shop", "prices")
	e.awaitConfigMap("default", "prices", "wheel", "12")
	other.Answer(`"12"`)
	e.hub.Await(set, "PlacementRolledOut", "True")

	t.Log("A change that fails on the canary goes no further, and is taken back")
	untouched := fixture.Untouched(other)
	e.adapt("wheel: ", "spare wheel: ")
	e.kubectl("apply -f example.yaml")
	e.hub.Await(set, "PlacementRolledOut", "False/RolledBack")
	canary := fixture.Work{Scope: e.spoke, Name: other.Name}
	canary.AwaitSent(`"wheel"`)
	canary.Await(workv1.WorkApplied, "True")
	untouched()
}

func exampleMachines(t *testing.T, e *example) {
	s := site.New(t, fleet)
	// A plan acts on the real host.
	e.adapt("/etc/", s.Folder+"/")
	e.kubectl("apply -f example.yaml")
	s.Namespace = "machines"
	machine := e.onHub("elemental.cattle.io/v1beta1", "MachineInventory", s.Namespace, "edge-box")
	host := s.NewHost("example", "box", "1")
	s.WriteFile("example/sys/devices/system/cpu/cpu0/topology/core_id", "0")
	host.Start(s.Invite("edge")...)
	const message = "This host is managed from the hub.\n"
	s.AwaitFile("motd.d/wheelwright", message)
	s.Await(s.Ref("MachinePlan", "welcome"), "Ready", "True/Applied")
	fixture.Check(t, fixture.Mentions(s.Operator("machine", "output", "machines/edge-box"), message))
	fixture.Equal(t, "the labels", s.Live(machine).GetLabels(), map[string]string{"site": "edge", "os": "debian", "threads": "1"})
}

func exampleKernelModule(t *testing.T, e *example) {
	f := newFactory(e.spoke)
	f.Name = "gpu"
	key, certificate := supply.SigningPair(t, supply.VendorKey())
	e.desk.Write("signing.key", key)
	e.desk.Write("signing.pem", certificate)
	fixture.Must(e.desk.Run("openssl", "x509 -in signing.pem -outform DER -out signing.der"))(t)
	e.adapt("registry.example.com", f.registry.Host, "username=…", "username=drivers", "password=…", "password="+supply.Password,
		"        kernelMappings:", "        registryTLS: {insecure: true}\n        kernelMappings:")
	e.followComments()
	// The signer runs here with no pod around it, and finds the login in its home.
	login := fixture.Must(fleet.Hub.Kube.CoreV1().Secrets(kmmhubv1beta1.BuildNamespace).Get(t.Context(), "registry-login", metav1.GetOptions{}))(t)
	f.desk.Write(".docker/config.json", string(login.Data[corev1.DockerConfigJsonKey]))
	f.Create(f.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: drivers}}`))
	f.Create(f.Object(`{apiVersion: v1, kind: Secret, type: kubernetes.io/dockerconfigjson, metadata: {name: registry-login, namespace: drivers}, stringData: {.dockerconfigjson: %q}}`,
		supply.DockerConfig(f.registry.Host, "drivers")))
	node := f.AddNode("example", "6.1.0", "amd64")
	e.removeLater(f.Spoke, node)
	f.Patch(node, `{metadata: {labels: {example.com/gpu: "true"}}}`)
	fixture.PatchCluster(t, fleet.Hub, f.Cluster, `{metadata: {labels: {gpu: "true"}}}`)
	defer fixture.PatchCluster(t, fleet.Hub, f.Cluster, `{metadata: {labels: {gpu: null}}}`)
	f.registry.SetHook(supply.Logins)
	e.kubectl("apply -f example.yaml")

	pin := f.awaitJobs("Ready", "build 6.1.0", "sign")[0].Pin
	signed := supply.FilesOf(t, fixture.Must(f.registry.Driver("drivers/gpu:6.1.0", "amd64"))(t))["/opt/lib/modules/6.1.0/gpu.ko"]
	supply.CheckSigned(t, signed, someModule, certificate)
	fixture.EndPod(t, f.Spoke, f.AwaitWorker(node.GetName(), "load", pin.Image, "power_saving=1"), nil)
	f.Await(kmmv1beta1.ConditionReady, "True")

	fixture.Check(t, f.Client().Delete(t.Context(), f.Name, metav1.DeleteOptions{}))
	fixture.EndPod(t, f.Spoke, f.AwaitWorker(node.GetName(), "unload"), nil)
	sandbox.Eventually(t, func() error {
		return cmp.Or(fixture.Gone(f.Client().Get(t.Context(), f.Name, metav1.GetOptions{})), fixture.Same("the number of workers", len(f.Workers(node.GetName())), 0))
	})
}
