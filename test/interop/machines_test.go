package interop

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/peer"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
)

func TestRanchersAgentAppliesOurPlans(t *testing.T) {
	t.Parallel()
	program := fixture.Must(peer.Program("rancher-system-agent"))(t)
	fixture.Equal(t, "this user's ID, as Rancher's agent runs only as root,", os.Getuid(), 0)
	fleet := fixture.Sandbox(t, sandbox.Options{Bare: true})
	fixture.Check(t, fleet.Init(t.Context()))
	s := site.New(t, fleet)
	s.Put("MachineRegistration", "r", "", `machineInventoryLabels: {plan: p}`)
	host, machine := s.NewHost("m", "m", "1"), s.Ref("MachineInventory", "m")
	fixture.Must(host.Install(s.Invite("r")...))(t)

	// It gets the machine's own credential, and so no more rights than our agent has.
	config := fixture.Must((&clientcmd.ClientConfigLoadingRules{ExplicitPath: filepath.Join(host.Folder, "kubeconfig")}).Load())(t)
	fixture.Check(t, clientcmdapi.FlattenConfig(config))
	for name, content := range map[string]string{
		"connection.json": fmt.Sprintf(`{"kubeConfig": %q, "namespace": %q, "secretName": "m"}`, fixture.Must(clientcmd.Write(*config))(t), s.Namespace),
		"config.yaml": fmt.Sprintf("remoteEnabled: true\nlocalEnabled: false\nconnectionInfoFile: %s\nworkDirectory: %s\nimagesDirectory: %s\nagentRegistriesFile: %s\n",
			s.Path("connection.json"), s.Path("work"), filepath.Join(host.Root, site.TarballFolder), filepath.Join(host.Root, site.RegistriesFile)),
	} {
		fixture.Check(t, os.WriteFile(s.Path(name), []byte(content), 0o600))
	}
	theirs := s.Run("rancher", "CATTLE_AGENT_CONFIG="+s.Path("config.yaml"), "CATTLE_AGENT_STRICT_VERIFY=true", program, "sentinel")
	s.Await(machine, elemental.ConditionReady, "True/PlanSuccessfullyApplied")

	s.CheckFiles()
	s.CheckImages(host)

	probed := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer probed.Close()
	p := s.PutPlan("p", `probePeriodSeconds: 1, plan: {files: [{path: $DIR/greeting, content: hello}], instructions: [%s], periodicInstructions: [%s], probes: {web: {httpGet: {url: %q}}}}`,
		site.Shell("show", "cat greeting", "saveOutput: true"), site.Shell("tick", "echo tock"), probed.URL)
	s.Await(p, elemental.ConditionReady, "True/Applied")
	s.Await(machine, elemental.ConditionProbesHealthy, "True")
	fixture.Check(t, fixture.Mentions(s.Operator("machine", "output", s.Key("m")), "--- show\nhello\n", "--- tick (periodic, exit code 0)\ntock\n"))

	s.PutPlan("p", `maxFailures: 1, plan: {instructions: [%s]}`, site.Shell("break", "echo no disk; false", "saveOutput: true"))
	s.Await(machine, elemental.ConditionReady, "False/PlanFailure", `"break"`, "no disk")
	s.Await(s.PutPlan("p", `maxFailures: 1, plan: {instructions: [%s]}`, site.Shell("mend", "echo once >>log")), elemental.ConditionReady, "True/Applied")
	fixture.Equal(t, "whether it lacked a right", strings.Contains(theirs.Log(), "forbidden"), false)

	t.Log("Our agent takes over, and does not run the plan again")
	theirs.Hold()
	host.Start()
	sandbox.Eventually(t, func() error {
		state, err := os.ReadFile(filepath.Join(host.Folder, "state.json"))
		return cmp.Or(err, fixture.Mentions(string(state), `"applied":true`))
	})
	s.AwaitFile("log", "once\n")
}
