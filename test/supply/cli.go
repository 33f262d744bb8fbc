package supply

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

var operatorPath = sync.OnceValues(func() (string, error) { return sandbox.BuildOperator(context.Background()) })

// Desk is a user's folder, which is also their home. It has the vendor's keys as vendor.key and vendor.pub.
type Desk struct {
	T      testing.TB
	Folder string
}

// NewDesk makes the folder.
func NewDesk(t testing.TB) Desk {
	d := Desk{T: t, Folder: t.TempDir()}
	d.Write("vendor.key", string(fixture.Must(keyutil.MarshalPrivateKeyToPEM(VendorKey()))(t)))
	d.Write("vendor.pub", string(signature.PublicPEM(&VendorKey().PublicKey)))
	return d
}

// Write saves a file.
func (d Desk) Write(name, content string) {
	d.T.Helper()
	path := filepath.Join(d.Folder, name)
	fixture.Check(d.T, os.MkdirAll(filepath.Dir(path), 0o700))
	fixture.Check(d.T, os.WriteFile(path, []byte(content), 0o600))
}

// DockerConfig is a Docker configuration with a user's login for a registry, or for a path in one.
func DockerConfig(scope, user string) string {
	return fmt.Sprintf(`{"auths": {%q: {"username": %q, "password": %q}}}`, scope, user, Password)
}

// Command prepares a program, with arguments that are formatted and then split at spaces.
func (d Desk) Command(program, format string, args ...any) *exec.Cmd {
	command := exec.CommandContext(d.T.Context(), program, strings.Fields(fmt.Sprintf(format, args...))...)
	command.Dir, command.Env = d.Folder, []string{"HOME=" + d.Folder, "SSL_CERT_DIR=" + filepath.Join(d.Folder, "trusted")}
	return command
}

// Run returns what a program printed to both streams, which an error quotes too.
func (d Desk) Run(program, format string, args ...any) (string, error) {
	command := d.Command(program, format, args...)
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return string(output), err
}

// Operator is the path of the operator binary.
func (d Desk) Operator() string { return fixture.Must(operatorPath())(d.T) }

// Try runs `operator component`.
func (d Desk) Try(format string, args ...any) (string, error) {
	return d.Run(d.Operator(), "component "+format, args...)
}

// Do is Try for a command that must succeed.
func (d Desk) Do(format string, args ...any) string {
	d.T.Helper()
	return fixture.Must(d.Try(format, args...))(d.T)
}

// Refused runs a command that must fail and mention all the parts.
func (d Desk) Refused(command string, parts ...string) {
	d.T.Helper()
	output, err := d.Try("%s", command)
	fixture.Fails(d.T, err, "exit status 1")
	fixture.Check(d.T, fixture.Mentions(output, parts...))
}

// The flags that use the desk's keys.
const (
	Signed   = " --signature " + SignatureName + " --private-key vendor.key"
	Verified = " --signature " + SignatureName + " --public-key vendor.pub"
)
