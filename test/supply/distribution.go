package supply

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"k8s.io/apimachinery/pkg/util/wait"
	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// The login of every test registry.
const (
	User     = "vendor"
	Password = "open-sesame"
	// passwordHash is its bcrypt at the lowest cost, since Distribution computes it for every request.
	passwordHash = "$2b$04$wheelwrightwheelwrigheuwekv8TlR7w6iKE4W1nI27yuA.W3zF."
)

const distributionConfig = `version: 0.1
log: {level: info}
storage: {filesystem: {rootdirectory: data}, delete: {enabled: true}}
auth: {htpasswd: {realm: test, path: htpasswd}}
http: {addr: "127.0.0.1:0", tls: {certificate: tls.crt, key: tls.key}}
`

// Distribution is the CNCF's registry, with TLS and a password.
type Distribution struct {
	Host string
	CA   []byte
	// Stop ends the process and waits for it.
	Stop func()

	folder string
}

// StartDistribution runs the program that DISTRIBUTION names, or else docker-registry, with its files in a folder.
func StartDistribution(ctx context.Context, folder string) (*Distribution, error) {
	program, err := exec.LookPath(cmp.Or(os.Getenv("DISTRIBUTION"), "docker-registry"))
	if err != nil {
		return nil, fmt.Errorf("%w: install Debian's docker-registry, or set DISTRIBUTION to the absolute path of Distribution's registry program", err)
	}
	certificate, key, err := certutil.GenerateSelfSignedCertKey("127.0.0.1", []net.IP{net.IPv4(127, 0, 0, 1)}, nil)
	for name, content := range map[string]string{"config.yaml": distributionConfig, "htpasswd": User + ":" + passwordHash + "\n", "tls.crt": string(certificate), "tls.key": string(key)} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	if err != nil {
		return nil, err
	}
	log, err := os.Create(filepath.Join(folder, "log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	command := exec.CommandContext(ctx, program, "serve", "config.yaml")
	// It takes any variable that starts with REGISTRY_ for a setting.
	command.Dir, command.Env, command.Stdout, command.Stderr = folder, []string{}, log, log
	if err := command.Start(); err != nil {
		return nil, err
	}
	d := &Distribution{CA: certificate, folder: folder, Stop: func() { _, _ = command.Process.Kill(), command.Wait() }}
	listening := regexp.MustCompile(`listening on (127\.0\.0\.1:\d+)`)
	if err := wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, sandbox.Patience, true, func(context.Context) (bool, error) {
		if found := listening.FindStringSubmatch(d.Log()); found != nil {
			d.Host = found[1]
		}
		return d.Host != "", nil
	}); err != nil {
		d.Stop()
		return nil, fmt.Errorf("%s does not listen: %w\n%s", program, err, d.Log())
	}
	return d, nil
}

// Log has a line for each request.
func (d *Distribution) Log() string {
	text, _ := os.ReadFile(filepath.Join(d.folder, "log")) // StartDistribution made it.
	return string(text)
}

// NewDistribution starts one for a test. The Registry writes and reads content, and has no hooks or record.
func NewDistribution(t testing.TB) (*Distribution, *Registry) {
	t.Helper()
	d := fixture.Must(StartDistribution(t.Context(), t.TempDir()))(t)
	t.Cleanup(d.Stop)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(d.CA)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}
	return d, &Registry{T: t, Host: d.Host, CA: d.CA, door: d.Host, doorTransport: transport, doorOptions: []remote.Option{
		remote.WithAuth(&authn.Basic{Username: User, Password: Password}), remote.WithTransport(transport),
	}}
}
