package integration

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	goruntime "runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// awaitEnd waits for the process whose ID is in a file to be gone, or dead.
func awaitEnd(s *site.Site, file string) {
	s.T.Helper()
	pid := strings.TrimSpace(string(fixture.Must(os.ReadFile(s.Path(file)))(s.T)))
	sandbox.Eventually(s.T, func() error {
		if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err == nil && !strings.Contains(string(stat), ") Z ") {
			return fmt.Errorf("this still runs: %s", stat)
		}
		return nil
	})
}

func TestAgentAppliesTheWholeFormat(t *testing.T) {
	s, registry := newSite(t), supply.NewRegistry(t)
	machine, _, agent := s.StartMachine()
	registry.PutDriver("tools:1", goruntime.GOARCH, nil, map[string]string{"run.sh": "#!/bin/sh\ncat data; helper.sh", "data": "old", "gone": ""},
		map[string]string{"data": "from an image\n", "helper.sh": "#!/bin/sh\nls", ".wh.gone": ""})
	var healthy atomic.Bool
	probed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !healthy.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	defer probed.Close()
	s.WriteFile("old/deep/file", "")
	s.WriteFile("stale", "")
	p := s.PutPlan("p", `probePeriodSeconds: 1, plan: {
  files: [{path: $DIR/a/b/secret, content: "$(x) {{ y }}"}, {path: $DIR/tool, permissions: "2750"}, {path: $DIR/folder, directory: true},
    {path: $DIR/old, directory: true, action: delete}, {path: $DIR/stale, action: delete}, {path: $DIR/never, action: delete}],
  instructions: [%s, {name: words, command: echo, args: ["$HOME; true", "*"], saveOutput: true}, {name: image, image: %s/tools:1, saveOutput: true}],
  periodicInstructions: [%s, %s], probes: {web: {failureThreshold: 1, httpGet: {url: %q}}}}`,
		site.Shell("once", `echo $GREETING $CATTLE_AGENT_ATTEMPT_NUMBER >>runs; echo unsaved`, "env: [GREETING=hello]"), registry.Host,
		site.Shell("tick", "echo . >>ticks; wc -l <ticks", "periodSeconds: 1"), site.Shell("sick", "echo oh >&2; exit 4", "saveStderrOutput: true"), probed.URL)
	s.Await(p, machineReady, "True/Applied")
	s.AwaitFile("a/b/secret", "$(x) {{ y }}")
	for name, want := range map[string]fs.FileMode{"a/b/secret": 0o600, "tool": fs.ModeSetgid | 0o750, "folder": fs.ModeDir | 0o755} {
		fixture.Equal(t, "the mode of "+name, fixture.Must(os.Stat(s.Path(name)))(t).Mode(), want)
	}
	fixture.Fails(t, second(os.Stat(s.Path("old"))), "no such file")
	fixture.Fails(t, second(os.Stat(s.Path("stale"))), "no such file")
	sandbox.Eventually(t, func() error {
		periodic := fixture.Must(plan.Unpack[plan.PeriodicOutput](s.Secret("m").Data[plan.PeriodicOutputKey]))(t)
		ticks, _ := strconv.Atoi(strings.TrimSpace(string(periodic["tick"].Stdout)))
		return fixture.Same("whether both have run again", ticks > 1 && periodic["sick"].Failures > 1, true)
	})
	output := s.Operator("machine", "output", s.Key("m"))
	fixture.Check(t, fixture.Mentions(output, "--- words\n$HOME; true *\n--- image\nfrom an image\ndata\nhelper.sh\nrun.sh\n", "--- sick (periodic, exit code 4)\noh\n"))
	fixture.Equal(t, "whether unsaved output is shown", strings.Contains(output, "unsaved"), false)

	s.Await(machine, elemental.ConditionProbesHealthy, "False", "web")
	s.Await(machine, machineReady, "True")
	healthy.Store(true)
	s.Await(machine, elemental.ConditionProbesHealthy, "True")

	t.Log("Neither a restart nor a lost Secret runs it again")
	agent.Kill()
	healthy.Store(false)
	s.Await(machine, elemental.ConditionProbesHealthy, "False")
	fixture.Check(t, s.Hub.Kube.CoreV1().Secrets(s.Namespace).Delete(t.Context(), "m", metav1.DeleteOptions{}))
	s.AwaitKey("m", plan.AppliedChecksumKey, fixture.Field(s.Live(machine), "status.plan.checksum"))
	s.AwaitFile("runs", "hello 1\n")
	s.Delete(p)
	s.Await(machine, elemental.ConditionProbesHealthy, "")
}

func TestAgentCountsAndExplainsFailures(t *testing.T) {
	s := newSite(t)
	machine, _, agent := s.StartMachine()
	failing := site.Shell("noisy", `echo $CATTLE_AGENT_ATTEMPT_NUMBER >>tries; head -c 3000000 /dev/urandom; echo; echo the last words >&2; test -e mended`)
	p := s.PutPlan("p", `maxFailures: 2, plan: {instructions: [%s, %s]}`, failing, site.Shell("later", "echo ran >later"))
	s.Await(machine, machineReady, "False/PlanFailure", `instruction "noisy"`, "exit status 1", "operator machine output", "not tried again")
	fixture.Equal(t, "whether the inventory has the output", strings.Contains(fixture.Field(s.Live(machine), "status"), "the last words"), false)
	s.Await(p, machineReady, "False/Failed")
	fixture.Check(t, fixture.Mentions(s.Operator("machine", "output", s.Key("m")), "the last words", "has failed at"))
	fixture.Equal(t, "whether the output is capped", len(s.Secret("m").Data[plan.FailedOutputKey]) <= plan.MaxOutput, true)
	fixture.Fails(t, second(os.Stat(s.Path("later"))), "no such file")

	t.Log("A restart keeps the count, and a higher limit goes on from it")
	agent.Kill()
	s.WriteFile("mended", "")
	s.Patch(p, `{spec: {maxFailures: 3}}`)
	s.Await(p, machineReady, "True/Applied")
	s.AwaitFile("tries", "1\n2\n3\n")
	s.AwaitKey("m", plan.FailureCountKey, "0")

	t.Log("A command that overstays is ended with its children, and so are those that a finished one leaves")
	s.PutPlan("p", `maxFailures: 1, plan: {instructions: [%s, %s]}`, site.Shell("leaver", `sleep 600 >/dev/null 2>&1 & echo $! >left`),
		site.Shell("slow", `trap '' TERM; sleep 600 & echo $! >child; wait`, "timeoutSeconds: 2"))
	s.Await(machine, machineReady, "False/PlanFailure", `"slow"`, "longer than 2s")
	awaitEnd(s, "left")
	awaitEnd(s, "child")

	s.PutPlan("p", `maxFailures: 1, plan: {files: [{path: $DIR/tries/below}]}`)
	s.Await(machine, machineReady, "False/PlanFailure", "tries/below", "not a directory")
	s.PutPlan("p", `maxFailures: 1, plan: {instructions: [{command: no-such-program}]}`)
	s.Await(machine, machineReady, "False/PlanFailure", "instructions[0]", "not found")
}

func TestAgentGoesOnAfterAKillInMidPlan(t *testing.T) {
	s := newSite(t)
	machine, _, agent := s.StartMachine()
	p := s.PutPlan("p", `plan: {instructions: [%s, %s, %s]}`, site.Shell("first", "echo first >>log; echo kept", "saveOutput: true"),
		site.Shell("second", `test -e go || { echo $$ >pid; echo waits >>log; exec sleep 600; }; echo second >>log`), site.Shell("third", "echo third >>log"))
	s.AwaitFile("log", "first\nwaits\n")
	s.Await(machine, machineReady, "False/WaitingForPlan")
	s.WriteFile("go", "")
	agent.Kill()
	awaitEnd(s, "pid")
	s.Await(p, machineReady, "True/Applied")
	s.AwaitFile("log", "first\nwaits\nsecond\nthird\n")
	fixture.Check(t, fixture.Mentions(s.Operator("machine", "output", s.Key("m")), "kept"))

	t.Log("An instruction that always takes the agent down ends as a failure")
	s.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("reboot", `kill -KILL $PPID; exec sleep 600`))
	s.Await(machine, machineReady, "False/PlanFailure", "stopped 3 times", "given up")
}

func TestAgentFollowsPlanState(t *testing.T) {
	s := newSite(t)
	machine, _, _ := s.StartMachine()
	const text = `{"instructions": [{"command": "sh", "args": ["-c", "echo ran >>$DIR/log; test -e $DIR/mended"]}]}`
	s.Write("m", plan.Key, text, plan.StateKey, plan.Pending)
	s.AwaitKey("m", plan.StateKey, plan.Failed)
	s.Await(machine, machineReady, "False/PlanFailure")
	s.WriteFile("mended", "")
	s.Write("m", plan.StateKey, plan.Pending)
	s.AwaitKey("m", plan.StateKey, plan.Succeeded)
	s.AwaitKey("m", plan.RevisionKey, "2")
	s.Await(machine, machineReady, "True")
	s.AwaitFile("log", "ran\nran\n")
}

func TestAgentHoldsBackARestoredPlan(t *testing.T) {
	s := newSite(t)
	machine, _, agent := s.StartMachine()
	write := func(name string) {
		s.Write("m", plan.Key, `{"instructions": [{"command": "sh", "args": ["-c", "echo `+name+` >>$DIR/log"]}]}`)
	}
	var log string
	awaitRun := func(name string) {
		t.Helper()
		log += name + "\n"
		s.AwaitFile("log", log)
		s.AwaitKey("m", plan.AppliedChecksumKey, plan.Checksum(s.Secret("m").Data[plan.Key]))
		s.Await(machine, elemental.ConditionRewound, "")
	}
	restore := func(backup *corev1.Secret) {
		t.Helper()
		backup.ResourceVersion = ""
		fixture.Must(s.Hub.Kube.CoreV1().Secrets(s.Namespace).Update(t.Context(), backup, metav1.UpdateOptions{}))(t)
		s.Await(machine, elemental.ConditionRewound, "True/HubRestored", "annotate --overwrite secret m "+wheelwright.AcceptRestoreAnnotation)
		s.AwaitFile("log", log)
	}

	write("one")
	awaitRun("one")
	backup := s.Secret("m")
	write("two")
	awaitRun("two")
	agent.Kill()
	restore(backup)
	s.Await(machine, machineReady, "False/WaitingForPlan", "restored")
	fixture.Check(t, fixture.Mentions(s.Operator("status"), "rewound"))

	t.Log("The current plan ends that and does not run again, and a deliberate return runs")
	write("two")
	s.Await(machine, machineReady, "True")
	write("one")
	awaitRun("one")

	t.Log("A new plan takes a held one's place")
	write("two")
	awaitRun("two")
	restore(backup)
	write("three")
	awaitRun("three")

	t.Log("An acceptance counts once")
	restore(backup)
	s.Patch(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: m, namespace: $NS}}`), `{metadata: {annotations: {`+wheelwright.AcceptRestoreAnnotation+`: "1800000000"}}}`)
	awaitRun("one")
	backup = s.Secret("m")
	write("four")
	awaitRun("four")
	restore(backup)
}

func TestResetRunsOnDeletion(t *testing.T) {
	s := newSite(t)
	machine, host, _ := s.StartMachine()
	s.Await(s.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("set-up", "echo up >>log")), machineReady, "True/Applied")
	s.Await(s.Put(planKind, "wipe", "", `selector: {}, reset: true, plan: {instructions: [%s]}`, site.Shell("wipe", "test -e allowed && echo wiped >>log")), machineReady, "True/StandingBy")
	s.Patch(machine, `{metadata: {annotations: {elemental.cattle.io/resettable: "true"}}}`)
	s.Delete(machine)
	s.Await(machine, elemental.ConditionResetting, "True", `failed at instruction "wipe"`)
	s.WriteFile("allowed", "")
	s.AwaitAbsent(machine)
	s.AwaitFile("log", "up\nwiped\n")
	awaitEvent(t, s.Hub, "m", "MachineReset")
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether it is refused", apierrors.IsForbidden(second(machineClient(t, host).Kube.CoreV1().Secrets(s.Namespace).Get(t.Context(), "m", metav1.GetOptions{}))), true)
	})
}

// As root this drops to another user, and can also give a file away.
func TestAgentWorksUnprivileged(t *testing.T) {
	s := newSite(t)
	s.Put(registrationKind, "r", "", `machineInventoryLabels: {plan: p}`)
	host, user, machine := s.NewHost("m", "m", "1"), os.Getuid(), s.Ref(inventoryKind, "m")
	fixture.Must(host.Install(s.Invite("r")...))(t)
	command := append([]string{filepath.Join(host.Root, "usr/local/bin/operator")}, host.AgentArgs()...)
	if user == 0 {
		user = 65534
		root := host.Start()
		s.Await(s.PutPlan("p", `plan: {files: [{path: $DIR/given, uid: 7, gid: 8}]}`), machineReady, "True/Applied")
		owner := fixture.Must(os.Stat(s.Path("given")))(t).Sys().(*syscall.Stat_t)
		fixture.Equal(t, "the owner", []uint32{owner.Uid, owner.Gid}, []uint32{7, 8})
		root.Hold()
		fixture.Check(t, errors.Join(os.Chmod(filepath.Dir(s.Folder), 0o755), exec.CommandContext(t.Context(), "chown", "-R", "65534", s.Folder).Run()))
		command = append([]string{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"}, command...)
	}
	s.Run("unprivileged", command...)
	s.Await(s.PutPlan("p", `plan: {files: [{path: $DIR/mine, content: x}], instructions: [%s]}`, site.Shell("who", "id -u >who")), machineReady, "True/Applied")
	s.AwaitFile("who", fmt.Sprintln(user))
	s.PutPlan("p", `maxFailures: 1, plan: {files: [{path: $DIR/mine, uid: 7, content: other}]}`)
	s.Await(machine, machineReady, "False/PlanFailure", "not permitted")
	s.AwaitFile("mine", "x")
}

func TestFilesAndImagesAreAsWithRanchersAgent(t *testing.T) {
	t.Parallel()
	s := site.New(t, fleet)
	machine, host, _ := s.StartMachine()
	s.CheckFiles()
	s.CheckImages(host)

	t.Log("A device is left alone, and so is the text of a registries.yaml that cannot be read")
	fixture.Check(t, errors.Join(syscall.Mkfifo(s.Path("pipe"), 0o666), os.Symlink("pipe", s.Path("masked"))))
	s.PutPlan("p", `plan: {files: [{path: $DIR/masked, content: new}]}`)
	s.Await(machine, elemental.ConditionReady, "False/PlanFailure", "no regular file")
	s.WriteFile("m/"+site.RegistriesFile, "configs: [password]")
	s.PutPlan("p", `plan: {instructions: [{image: "127.0.0.1:1/acme/tools:1"}]}`)
	s.Await(machine, elemental.ConditionReady, "False/PlanFailure", "registries.yaml is not YAML with the maps")
}
