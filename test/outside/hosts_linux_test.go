package outside

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/install"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox/programs"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// isolatedSite returns nil in the process that has started the isolated one.
func isolatedSite(t *testing.T) *site.Site {
	// They cannot be fetched from inside.
	fixture.Must(programs.Find(t.Context(), t.Output(), programs.Etcd, programs.APIServer, programs.ControllerManager, programs.Kubectl))(t)
	if !fixture.Isolate(t) {
		return nil
	}
	fleet := fixture.Sandbox(t, sandbox.Options{Bare: true, Operator: supply.NewDesk(t).Operator()})
	fixture.Check(t, fleet.Init(t.Context()))
	return site.New(t, fleet)
}

// bootLikeElemental puts /var and /etc on overlays in memory, but for these folders. Shutting down loses what was written to them.
func bootLikeElemental(t *testing.T, host *site.Host, persistent ...string) (shutDown func()) {
	var mounted []string
	mount := func(at string, args ...string) {
		fixture.Check(t, os.MkdirAll(at, 0o755))
		fixture.Command(t, "mount", append(args, at)...)
		mounted = append(mounted, at)
	}
	memory := filepath.Join(host.Root, "run")
	mount(memory, "-t", "tmpfs", "tmpfs")
	for _, folder := range []string{"var", "etc"} {
		upper, work := filepath.Join(memory, folder, "upper"), filepath.Join(memory, folder, "work")
		fixture.Command(t, "mkdir", "-p", upper, work)
		mount(filepath.Join(host.Root, folder), "-t", "overlay", "overlay", "-o", fmt.Sprintf("lowerdir=%s/%s,upperdir=%s,workdir=%s", host.Root, folder, upper, work))
	}
	for _, folder := range persistent {
		disk := filepath.Join(host.Root, "disk", folder)
		fixture.Check(t, os.MkdirAll(disk, 0o755))
		mount(filepath.Join(host.Root, folder), "--bind", disk)
	}
	shutDown = func() {
		for ; len(mounted) > 0; mounted = mounted[:len(mounted)-1] {
			fixture.Check(t, syscall.Unmount(mounted[len(mounted)-1], syscall.MNT_DETACH))
		}
	}
	t.Cleanup(shutDown)
	return shutDown
}

func TestMachineKeepsItsIdentityOnAnImmutableSystem(t *testing.T) {
	t.Parallel()
	s := isolatedSite(t)
	if s == nil {
		return
	}
	s.Put("MachineRegistration", "r", "", `machineInventoryLabels: {plan: p}`)
	host, machine, flags := s.NewHost("m", "m", "1"), s.Ref("MachineInventory", "m"), s.Invite("r")

	t.Log("Nothing is enrolled where the service or the key would be lost")
	shutDown := bootLikeElemental(t, host)
	_, err := host.Install(flags...)
	fixture.Fails(t, err, "/etc/systemd/system is on an overlay", "lost at the next boot")
	shutDown()
	persistent := []string{"etc/systemd", "usr/local", "var/lib/elemental"}
	shutDown = bootLikeElemental(t, host, persistent...)
	_, err = host.Install(append(flags, "--state-dir", "/var/lib/mine")...)
	fixture.Fails(t, err, "would lose its key", "/var/lib/mine")
	s.Absent(machine)

	t.Log("A host that an earlier release has enrolled moves its key to a folder that lasts")
	first := host.Start(flags...)
	plan := s.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("once", "echo once >>log"))
	s.Await(plan, elemental.ConditionReady, "True/Applied")
	first.Hold()
	s.WriteFile("m/var/lib/elemental/agent/elemental_connection.json", fmt.Sprintf(`{"namespace": %q, "secretName": "m"}`, s.Namespace))
	const lasting = "/usr/local/var/lib/wheelwright/machine"
	fixture.Check(t, fixture.Mentions(fixture.Must(host.Install())(t), lasting))
	shutDown()

	t.Log("After a reboot it is the same machine, and Elemental's agent does not start")
	shutDown = bootLikeElemental(t, host, persistent...)
	read := func(name string) string {
		return string(fixture.Must(os.ReadFile(filepath.Join(host.Root, "etc/systemd/system", name)))(t))
	}
	fixture.Check(t, fixture.Mentions(read(install.Unit), "agent machine --state-dir="+lasting+"\n"))
	fixture.Check(t, fixture.Mentions(read("elemental-system-agent.service.d/wheelwright.conf"), "ConditionPathExists=!/etc/systemd/system/"+install.Unit))
	fixture.Check(t, fixture.Mentions(fixture.Must(host.Install())(t), lasting))
	host.Folder = filepath.Join(host.Root, lasting)
	rebooted := s.Run("rebooted", append([]string{fixture.Must(s.Fleet.OperatorPath())(t)}, host.AgentArgs()...)...)
	s.Await(s.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("next", "echo next >>log")), elemental.ConditionReady, "True/Applied")
	s.AwaitFile("log", "once\nnext\n")
	rebooted.Hold()
	shutDown()

	t.Log("Where /usr is read-only, the program goes elsewhere")
	other := s.NewHost("other", "other", "2")
	usr := filepath.Join(other.Root, "usr")
	fixture.Check(t, os.Mkdir(usr, 0o755))
	fixture.Command(t, "mount", "--bind", "-o", "ro", usr, usr)
	t.Cleanup(func() { fixture.Check(t, syscall.Unmount(usr, syscall.MNT_DETACH)) })
	fixture.Must(other.Install(flags...))(t)
	unit := fixture.Must(os.ReadFile(filepath.Join(other.Root, "etc/systemd/system", install.Unit)))(t)
	fixture.Check(t, fixture.Mentions(string(unit), "ExecStart=/opt/bin/operator agent machine\n"))
}

// The setting is that of the test's own network namespace.
func TestPlanWritesKernelSettingsAndBindMounts(t *testing.T) {
	t.Parallel()
	s := isolatedSite(t)
	if s == nil {
		return
	}
	s.StartMachine()
	s.WriteFile("source", "old")
	s.WriteFile("mounted", "")
	fixture.Command(t, "mount", "--bind", s.Path("source"), s.Path("mounted"))
	t.Cleanup(func() { fixture.Check(t, syscall.Unmount(s.Path("mounted"), syscall.MNT_DETACH)) })
	const setting = "/proc/sys/net/ipv4/ip_default_ttl"
	s.Await(s.PutPlan("p", `plan: {files: [{path: %s, content: "77"}, {path: $DIR/mounted, content: new}]}`, setting), elemental.ConditionReady, "True/Applied")
	s.AwaitFile("source", "new")
	fixture.Equal(t, "the setting", string(fixture.Must(os.ReadFile(setting))(t)), "77\n")
}
