package upgrade

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// release is a binary, and the image for which the sandbox runs it.
type release struct{ image, binary string }

// fleet is a hub with one cluster and one machine, and all that is delivered to them.
type fleet struct {
	*sandbox.Sandbox
	t    *testing.T
	next release
	// hubRelease is the one that the hub runs now.
	hubRelease release

	spoke  *fixture.Scope
	stage  fixture.Stage
	work   fixture.Work
	module supply.Module

	site         *site.Site
	host         *site.Host
	machineAgent *sandbox.Process

	// version counts the deliveries, and planRuns has a line for each.
	version  int
	planRuns string
	// guards check that objects are the ones from before the upgrade.
	guards []func()
	// firstCredential and firstRequests are from the cluster's joining.
	firstCredential *hubcredential.Credential
	firstRequests   sets.Set[types.UID]
}

// installFleet uses the previous release alone, and leaves no token that could stand in for a credential.
func installFleet(t *testing.T, previous, next release) *fleet {
	binaries := map[string]string{previous.image: previous.binary}
	box := fixture.Sandbox(t, sandbox.Options{Spokes: 1, Bare: true, Operator: next.binary, Binaries: binaries})
	f := &fleet{Sandbox: box, t: t, next: next, hubRelease: previous}
	spoke := box.Spokes[0]

	f.onHub(previous, "init", "--image", previous.image, "--wait")
	f.join(previous)
	f.onHub(previous, "accept", spoke.Name, "--wait")
	f.spoke = fixture.NewScope(t, box.Hub, spoke)
	f.deleteBootstrapSecret()
	fixture.Check(t, box.Hub.Kube.CoreV1().ServiceAccounts(protocol.HubNamespace).Delete(t.Context(), "agent-registration-bootstrap", metav1.DeleteOptions{}))
	f.enrolMachine(previous)
	f.awaitRunning(previous, "hub-operator", "hub-controller", "spoke-1-operator", "spoke-1-registration", "spoke-1-work")

	f.work = f.spoke.Deliver("w", "", f.spoke.ConfigMap("by-work", "0"))
	f.stage = fixture.NewStage(f.spoke)
	f.stage.Cast(spoke.Name, "store")
	f.stage.Place("p", "")
	f.module = supply.NewModule(f.spoke, supply.NewRegistry(t))
	f.module.List("")
	f.deliverNextVersion()

	f.firstCredential = fixture.Must(fixture.Credential(t.Context(), spoke))(t)
	f.firstRequests = sets.New[types.UID]()
	for _, request := range f.certificateRequests() {
		f.firstRequests.Insert(request.UID)
	}
	f.guards = []func(){
		f.spoke.Guard(f.deliveredObjects()...),
		f.site.Guard(f.stage.ClusterRef(spoke.Name), f.machine()),
	}
	return f
}

// run runs a command of a release that must succeed, and returns its standard output.
func (f *fleet) run(r release, args ...string) string {
	f.t.Helper()
	command := fixture.Must(f.OperatorCommand(f.t.Context(), args...))(f.t)
	command.Path = r.binary
	command.Env = append(command.Env, "PATH="+os.Getenv("PATH"))
	var messages strings.Builder
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil {
		f.t.Fatalf("operator %s of %s: %v\n%s", args[0], r.image, err, &messages)
	}
	return string(output)
}

func (f *fleet) onHub(r release, args ...string) string {
	f.t.Helper()
	return f.run(r, append(args, "--kubeconfig", f.Hub.Kubeconfig)...)
}

func (f *fleet) join(r release) {
	f.t.Helper()
	var invitation cli.Invitation
	fixture.Check(f.t, json.Unmarshal([]byte(f.onHub(r, "token", "-o", "json")), &invitation))
	spoke := f.Spokes[0]
	f.run(r,
		"join", "--kubeconfig", spoke.Kubeconfig, "--cluster-name", spoke.Name, "--image", r.image,
		"--hub", spoke.HubLink.URL, "--token", invitation.Token, "--ca-hash", string(invitation.CAHash), "--wait")
}

func (f *fleet) deleteBootstrapSecret() {
	secrets := f.spoke.Spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace)
	fixture.Check(f.t, secrets.Delete(f.t.Context(), protocol.BootstrapSecret, metav1.DeleteOptions{}))
}

func (f *fleet) machine() fixture.Object { return f.site.Ref("MachineInventory", "m") }

// installedProgram is the copy that `operator machine install` makes, and that the host's service runs.
func (f *fleet) installedProgram() string {
	return filepath.Join(f.host.Root, "usr/local/bin/operator")
}

// enrolMachine ends with the deletion of the registration, which revokes its token.
func (f *fleet) enrolMachine(r release) {
	f.site = site.New(f.t, f.Sandbox)
	f.host = f.site.NewHost("m", "m", "1")
	registration := f.site.Put("MachineRegistration", "r", "", `machineInventoryLabels: {plan: p}`)
	command, _, _ := strings.Cut(f.onHub(r, "machine", "token", f.site.Key("r")), "\n")
	f.run(r, append(strings.Fields(command)[1:], "--root", f.host.Root)...)
	f.machineAgent = f.site.Run("m", append([]string{f.installedProgram()}, f.host.AgentArgs()...)...)
	f.site.Await(f.machine(), "Ready", "True")
	f.site.Delete(registration)
}

func (f *fleet) upgradeHub() {
	f.t.Log("Upgrading the hub")
	f.onHub(f.next, "init", "--image", f.next.image, "--wait")
	f.hubRelease = f.next
	f.awaitRunning(f.next, "hub-operator", "hub-controller")
	fixture.AwaitHubCore(f.t, f.Hub, "hub", nucleusv1.ConditionApplied, "True")
}

func (f *fleet) upgradeSites() {
	f.t.Log("Upgrading the cluster and the machine")
	f.run(f.next, "join", "--kubeconfig", f.Spokes[0].Kubeconfig, "--image", f.next.image, "--wait")
	f.awaitRunning(f.next, "spoke-1-operator", "spoke-1-registration", "spoke-1-work")

	f.run(f.next, "machine", "install", "--root", f.host.Root)
	f.machineAgent.Hold()
	f.machineAgent.Resume()
	size := func(path string) int64 { return fixture.Must(os.Stat(path))(f.t).Size() }
	fixture.Equal(f.t, "the size of the host's program", size(f.installedProgram()), size(f.next.binary))
}

// awaitRunning goes by what the kernel says of each process, and not by its Deployment.
func (f *fleet) awaitRunning(r release, processes ...string) {
	f.t.Helper()
	want := fixture.Must(filepath.EvalSymlinks(r.binary))(f.t)
	for _, name := range processes {
		sandbox.Eventually(f.t, func() error {
			program, err := os.Readlink(fmt.Sprintf("/proc/%d/exe", f.Process(name).PID()))
			if err != nil {
				return fmt.Errorf("%s does not run: %w\n%s", name, err, f.Process(name).LogTail())
			}
			return fixture.Same("the program of "+name, program, want)
		})
	}
}

func (f *fleet) deliveredObjects() []fixture.Object {
	value := fmt.Sprint(f.version)
	return []fixture.Object{f.spoke.ConfigMap("by-work", value), f.spoke.ConfigMap("by-replica-set", value), f.spoke.ConfigMap("by-module", value)}
}

// deliverNextVersion changes the work, the replica set, the module and the plan, and waits for each to arrive and be reported.
func (f *fleet) deliverNextVersion() {
	f.version++
	objects := f.deliveredObjects()
	moduleVersion := fmt.Sprintf("1.0.%d", f.version)
	f.work.Change("", objects[0])
	replicaSet := f.stage.Replicate("", objects[1])
	f.module.Publish(moduleVersion, "", objects[2])
	f.module.Release(moduleVersion)
	machinePlan := f.site.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("count", fmt.Sprintf("echo %d >>runs", f.version)))
	f.planRuns += fmt.Sprintln(f.version)

	for _, object := range objects {
		f.spoke.AwaitField(object, "data.value", fmt.Sprint(f.version))
	}
	f.site.AwaitFile("runs", f.planRuns)
	f.work.Await(workv1.WorkAvailable, "True")
	f.stage.AwaitField(replicaSet, "status.summary.available", "1")
	f.module.Await(kymav1beta2.StateReady, moduleVersion)
	f.site.Await(machinePlan, "Ready", "True")
	fixture.AwaitCluster(f.t, f.Hub, f.spoke.Cluster, clusterv1.ManagedClusterConditionAvailable, "True")
}
