package integration

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/install"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
)

func machineClient(t *testing.T, host *site.Host) *sandbox.Cluster {
	return fixture.Must(sandbox.Connect(t.Context(), "machine", filepath.Join(host.Folder, "kubeconfig")))(t)
}

func TestEnrolment(t *testing.T) {
	s := newSite(t)
	fixture.Must(kubectl(t, s.Hub, strings.NewReplacer("machines\n", s.Namespace+"\n", "/etc/", s.Folder+"/").Replace(string(fixture.Must(os.ReadFile("../../deploy/examples/machines.yaml"))(t))), "apply", "-f", "-"))(t)
	registration := s.Put(registrationKind, "r", "", `machineName: "Edge ${Runtime/Hostname}", machineInventoryLabels: {"a b": x}`)
	s.Await(registration, machineReady, "False/InvalidTemplate", `"a b"`)
	fixture.Fails(t, second(operator(t, s.Hub, "machine", "token", s.Key("r"))), "not ready", `"a b"`)
	fixture.Fails(t, second(operator(t, s.Hub, "machine", "token", "nothing")), "no MachineRegistration default/nothing")
	s.Put(registrationKind, "r", "", `machineName: "Edge ${Runtime/Hostname}", machineInventoryAnnotations: {vendor: "${Product/Vendor}"},
  machineInventoryLabels: {vendor: "${System Information/Manufacturer}", serial: "${Product/SerialNumber}"},
  config: {elemental: {install: {device: /dev/sda}, registration: {emulate-tpm: true, labels: {os: "${OS/ID}"}}}}`)
	s.Await(registration, "UnsupportedFields", "True", "spec.config.elemental.install", "emulate-tpm")
	flags, host := s.Invite("r"), s.NewHost("first", "box", "1")
	fixture.Fails(t, second(host.Install()), "token is missing", "operator machine token")
	fixture.Check(t, fixture.Mentions(fixture.Must(host.Install(flags...))(t), "MachineInventory "+s.Key("edge-box")))
	machine := s.Live(s.Ref(inventoryKind, "edge-box"))
	fixture.Equal(t, "the labels", machine.GetLabels(), map[string]string{"vendor": "Cart-Wheel-Ltd", "elemental.cattle.io/os": "debian"})
	fixture.Equal(t, "the annotations", machine.GetAnnotations(), map[string]string{
		"vendor": "Cart & Wheel, Ltd.", wheelwright.RegistrationAnnotation: "r", wheelwright.MissingFactsAnnotation: "Product/SerialNumber",
	})
	s.Await(machine, elemental.ConditionConnected, "False/NoHeartbeatYet")

	t.Log("The service is installed, and the token is not kept")
	unit := filepath.Join(host.Root, "etc/systemd/system", install.Unit)
	fixture.Must(os.Lstat(filepath.Join(host.Root, "etc/systemd/system/multi-user.target.wants", install.Unit)))(t)
	s.WriteFile("check/"+install.Unit, strings.Replace(string(fixture.Must(os.ReadFile(unit))(t)), "ExecStart=", "ExecStart="+host.Root, 1))
	complaints, err := exec.CommandContext(t.Context(), "systemd-analyze", "verify", s.Path("check/"+install.Unit)).CombinedOutput()
	fixture.Equal(t, "whether systemd complains: "+string(complaints), err != nil || strings.Contains(string(complaints), install.Unit), false)
	for _, file := range fixture.Must(filepath.Glob(host.Folder + "/*"))(t) {
		fixture.Equal(t, "whether the token is in "+file, strings.Contains(string(fixture.Must(os.ReadFile(file))(t)), flags[3]), false)
		fixture.Equal(t, "the mode of "+file, fixture.Must(os.Stat(file))(t).Mode(), 0o600)
	}

	t.Log("Enrolling again changes nothing, and a namesake gets another name")
	intact := s.Guard(machine)
	fixture.Check(t, fixture.Mentions(fixture.Must(host.Install(flags...))(t), s.Key("edge-box")+"\n"))
	fixture.Must(host.Install())(t)
	fixture.Check(t, fixture.Mentions(fixture.Must(s.NewHost("namesake", "box", "2").Install(flags...))(t), s.Key("edge-box-")))

	t.Log("The token cannot take a machine over, until an administrator gives it the key")
	reinstalled := s.NewHost("reinstalled", "box", "1")
	_, refusal := reinstalled.Install(flags...)
	fixture.Fails(t, refusal, "edge-box is of this host", "kubectl patch")
	fixture.Equal(t, "the spec", fixture.Field(s.Live(machine), "spec"), fixture.Field(machine, "spec"))
	s.Patch(machine, regexp.MustCompile(`\{"spec".*\}`).FindString(refusal.Error()))
	fixture.Must(reinstalled.Install(flags...))(t)
	reinstalled.Start()
	s.Await(machine, machineReady, "True")
	intact()
	fixture.Fails(t, second(machineClient(t, host).Kube.CoreV1().Secrets(s.Namespace).Get(t.Context(), "edge-box", metav1.GetOptions{})), "forbidden")

	theirs := s.Put(inventoryKind, "edge-elemental", "", "")
	_, refusal = s.NewHost("moved", "elemental", "4").Install(flags...)
	fixture.Fails(t, refusal, "edge-elemental has this host's name", "kubectl patch")
	fixture.Equal(t, "its key", fixture.Field(s.Live(theirs), "spec.agentKey"), "<nil>")

	t.Log("Deleting the registration revokes its tokens at once, and its machines go on")
	s.Delete(registration)
	fixture.Fails(t, second(s.NewHost("late", "late", "3").Install(flags...)), "hub")
	s.Absent(s.Ref(inventoryKind, "edge-late"))
	s.Patch(machine, `{metadata: {labels: {site: edge}}}`)
	s.Await(s.Ref(planKind, "welcome"), machineReady, "True/Applied")
	fixture.Check(t, fixture.Mentions(s.Operator("machine", "output", s.Key("edge-box")), "--- show\nThis host is managed from the hub.\n"))
}

func TestMachineRenewsItsCertificateAndIsMissed(t *testing.T) {
	s := newSite(t)
	machine, host, agent := s.StartMachine()
	s.Await(machine, elemental.ConditionConnected, "True")
	agent.Hold()
	s.Await(machine, elemental.ConditionConnected, "False/Silent", "6s")
	fixture.Check(t, fixture.Mentions(s.Operator("status", "-o", "json"), `"state": "silent"`))

	path := filepath.Join(host.Folder, "client.crt")
	old := fixture.Must(certutil.CertsFromFile(path))(t)[0]
	old.NotBefore, old.NotAfter = time.Now().Add(-24*time.Hour), time.Now().Add(time.Hour)
	fixture.Check(t, os.WriteFile(path, fixture.Must(s.Hub.CA.Certify(old, old.PublicKey))(t), 0o600))
	s.Delete(s.Ref(registrationKind, "r"))
	agent.Resume()
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether it ends later", fixture.Must(certutil.CertsFromFile(path))(t)[0].NotAfter.After(old.NotAfter), true)
	})
	s.Await(machine, elemental.ConditionConnected, "True")
	fixture.Must(machineClient(t, host).Kube.CoreV1().Secrets(s.Namespace).Get(t.Context(), "m", metav1.GetOptions{}))(t)
	_, _, err := fleet.Operator(t.Context(), host.AgentArgs()...)
	fixture.Fails(t, err, "another agent uses")
}

func TestPlanRunsOnceOnEachHostThatHasTheName(t *testing.T) {
	s := newSite(t)
	machine, _, first := s.StartMachine()
	putPlan := func(word string) fixture.Object {
		return s.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("log", `echo `+word+` $(echo $CATTLE_AGENT_EXECUTION_PWD | sed "s|$DIR/||; s|/.*||") >>log`))
	}
	s.Await(putPlan("one"), machineReady, "True/Applied")

	t.Log("A restored inventory runs nothing again, even if its plan comes later")
	saved := s.Live(machine)
	s.Delete(s.Ref(planKind, "p"))
	s.Delete(machine)
	s.AwaitAbsent(machine)
	s.Put(inventoryKind, "m", "plan: p", `agentKey: %q`, fixture.Field(saved, "spec.agentKey"))
	s.Await(machine, machineReady, "True")
	s.Await(putPlan("one"), machineReady, "True/Applied")
	s.AwaitFile("log", "one m\n")

	t.Log("A blank host that is given the inventory does not inherit its results")
	second := s.NewHost("second", "other", "2")
	fixture.Must(second.Install(s.Invite("r")...))(t)
	other := s.Live(s.Ref(inventoryKind, "other"))
	s.Delete(other)
	s.AwaitAbsent(other)
	s.Patch(machine, `{spec: {agentKey: "`+fixture.Field(other, "spec.agentKey")+`"}}`)
	fixture.Must(second.Install(s.Invite("r")...))(t)
	s.Await(machine, machineReady, "False/WaitingForPlan")
	second.Start()
	s.AwaitFile("log", "one m\none second\n")

	t.Log("The first still has its watch, and does not run the successor's plan")
	earlier := len(first.Log())
	s.Await(putPlan("two"), machineReady, "True/Applied")
	sandbox.Eventually(t, func() error { return fixture.Mentions(first.Log()[earlier:], "may not be this machine's") })
	s.AwaitFile("log", "one m\none second\ntwo second\n")
}
