package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	certutil "k8s.io/client-go/util/cert"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	machineagent "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/agent"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// Invite returns the flags that enrol through a registration.
func (s *Site) Invite(registration string, tokenFlags ...string) []string {
	s.T.Helper()
	return s.installFlags(append([]string{"machine", "token", s.Key(registration)}, tokenFlags...)...)
}

// Replace revokes a machine, and returns the flags with which a host takes it over.
func (s *Site) Replace(machine string) []string {
	s.T.Helper()
	return s.installFlags("revoke", "machine/"+s.Key(machine), "--replace")
}

func (s *Site) installFlags(args ...string) []string {
	s.T.Helper()
	command, _, _ := strings.Cut(s.Operator(args...), "\n")
	flags, found := strings.CutPrefix(command, "operator machine install ")
	fixture.Equal(s.T, "whether this is the command that installs: "+command, found, true)
	return strings.Fields(flags)
}

// Host is a made-up one, whose root is a folder.
type Host struct {
	site       *Site
	name, Root string
	// Folder is its agent's.
	Folder string
}

// NewHost makes the files from which its facts are read.
func (s *Site) NewHost(name, hostname, uuid string) *Host {
	for file, content := range map[string]string{
		"proc/sys/kernel/hostname": hostname, "sys/class/dmi/id/product_uuid": uuid, "sys/class/dmi/id/sys_vendor": "Cart & Wheel, Ltd.", "etc/machine-id": name, "etc/os-release": `ID="debian"`,
	} {
		s.WriteFile(filepath.Join(name, file), content+"\n")
	}
	return &Host{site: s, name: name, Root: s.Path(name), Folder: filepath.Join(s.Path(name), machineagent.DefaultFolder)}
}

// Read returns a file of the agent's folder, or nothing if it is absent.
func (h *Host) Read(name string) string {
	content, err := os.ReadFile(filepath.Join(h.Folder, name))
	if !errors.Is(err, fs.ErrNotExist) {
		fixture.Check(h.site.T, err)
	}
	return string(content)
}

// Write makes a file in the agent's folder.
func (h *Host) Write(name, content string) {
	fixture.Check(h.site.T, errors.Join(os.MkdirAll(h.Folder, 0o700), os.WriteFile(filepath.Join(h.Folder, name), []byte(content), 0o600)))
}

// ExpireCertificate gives the host a certificate that has just ended, and returns it.
func (h *Host) ExpireCertificate() string {
	certificate := fixture.Must(certutil.ParseCertsPEM([]byte(h.Read("client.crt"))))(h.site.T)[0]
	certificate.NotBefore, certificate.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(-time.Minute)
	expired := string(fixture.Must(h.site.Hub.CA.Certify(certificate, certificate.PublicKey))(h.site.T))
	h.Write("client.crt", expired)
	return expired
}

// Install runs `operator machine install` below the host's root, which starts nothing.
func (h *Host) Install(flags ...string) (string, error) {
	command := fixture.Must(h.site.Fleet.OperatorCommand(h.site.T.Context(), append([]string{"machine", "install", "--root", h.Root}, flags...)...))(h.site.T)
	command.Env = append(command.Env, "PATH="+os.Getenv("PATH"))
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%w: %s", err, output)
	}
	return string(output), err
}

// AgentArgs are those of the host's agent, which is quick to try again and to be missed.
func (h *Host) AgentArgs(flags ...string) []string {
	return append([]string{"agent", "machine", "--state-dir", h.Folder, "--host-root", h.Root, "--retry-pause", "1s", "--heartbeat", "2s"}, flags...)
}

// Start keeps the agent running until the test ends.
func (h *Host) Start(flags ...string) *sandbox.Process {
	s := h.site
	operator := fixture.Must(s.Fleet.OperatorPath())(s.T)
	return s.Run(h.name, append([]string{operator}, h.AgentArgs(flags...)...)...)
}

// Run keeps a command line, which can start with variables, running until the test ends.
func (s *Site) Run(name string, args ...string) *sandbox.Process {
	process := fixture.Must(s.Fleet.Run(s.Namespace+"-"+name, "env", append([]string{"-i", "HOME=" + s.Folder, "PATH=" + os.Getenv("PATH")}, args...)...))(s.T)
	s.T.Cleanup(func() {
		if process.Hold(); s.T.Failed() {
			s.T.Log(process.LogTail())
		}
	})
	return process
}

// StartMachine enrols a host as the machine "m", with the label "plan: p", and waits until it is Ready.
func (s *Site) StartMachine() (machine fixture.Object, _ *Host, agent *sandbox.Process) {
	s.T.Helper()
	s.Put("MachineRegistration", "r", "", `machineInventoryLabels: {plan: p}`)
	host, machine := s.NewHost("m", "m", "1"), s.Ref("MachineInventory", "m")
	agent = host.Start(s.Invite("r")...)
	s.Await(machine, elemental.ConditionReady, "True")
	return machine, host, agent
}
