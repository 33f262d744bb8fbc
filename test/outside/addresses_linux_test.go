package outside

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestRegistriesOnPrivateAddresses(t *testing.T) {
	t.Parallel()
	if !fixture.Isolate(t, "10.7.0.1", "192.168.7.2", "fd07::1", "fd07::2") {
		return
	}
	for _, profile := range profiles {
		t.Run(profile.Name, func(t *testing.T) { imitate(t, profile, "10.7.0.1", "192.168.7.2").checkCommands(t) })
	}
	t.Run("IPv6", func(t *testing.T) { imitate(t, supply.GitLab, "fd07::1", "fd07::2").checkCommands(t) })
}

// The addresses are those of a stand-in, in a network that has no way out.
func TestLinkLocalAddressesStayRefused(t *testing.T) {
	t.Parallel()
	if !fixture.Isolate(t, "10.7.0.1", "169.254.7.7") {
		return
	}
	hosts := filepath.Join(t.TempDir(), "hosts")
	fixture.Check(t, os.WriteFile(hosts, []byte("169.254.7.7 storage.test\n"), 0o644))
	fixture.Command(t, "mount", "--bind", hosts, "/etc/hosts")
	listener := fixture.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", ":7000"))(t)
	defer listener.Close()
	go func() {
		if connection, err := listener.Accept(); err == nil {
			t.Errorf("%s was contacted", connection.LocalAddr())
			connection.Close()
			listener.Close()
		}
	}()

	p := imitate(t, supply.Artifactory, "10.7.0.1", "10.7.0.1")
	release := p.PutUnsigned("acme", "1.0.0")
	get := fmt.Sprintf("get %s/acme %s", p.Host, release.ID)
	for host, refusal := range map[string]string{"169.254.7.7": "link-local", "storage.test": "link-local", "127.0.0.1": "127.0.0.1"} {
		p.SetHook(supply.Answer(http.RedirectHandler("http://"+host+":7000/", http.StatusTemporaryRedirect).ServeHTTP, "/blobs/"))
		p.desk.Refused(get, refusal)
		p.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("WWW-Authenticate", `Bearer realm="https://`+host+`:7000/token"`)
			w.WriteHeader(http.StatusUnauthorized)
		}))
		p.desk.Refused(get, refusal)
	}
	p.desk.Refused("get http://169.254.7.7:7000/acme "+supply.Greeter, "link-local")
}
