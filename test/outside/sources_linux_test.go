package outside

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/crypto/ssh/knownhosts"
	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// Cosign is isolated, as by default it would reach for Sigstore's public services.
func TestSourcesSignedWithCosign(t *testing.T) {
	t.Parallel()
	if !fixture.Isolate(t) {
		return
	}
	program, err := exec.LookPath(cmp.Or(os.Getenv("COSIGN"), "cosign"))
	if err != nil {
		t.Fatalf("%v: install cosign 3, or set COSIGN to its absolute path", err)
	}
	listing, tagging := imitate(t, supply.Harbor, "127.0.0.1", "127.0.0.2"), distribution(t)
	listing.allow("vendor/shop")
	c := cosign{Desk: deskFor(t, listing.Registry, tagging.Registry), program: program}
	c.Write("predicate.json", `{"scanned": "and found wanting"}`)
	c.Write("rsa.pem", string(fixture.Must(keyutil.MarshalPrivateKeyToPEM(supply.VendorKey()))(t)))
	fixture.Check(t, c.try("generate-key-pair --output-key-prefix ecdsa"))
	fixture.Check(t, c.try("import-key-pair --key rsa.pem --output-key-prefix rsa"))
	read := func(name string) string { return string(fixture.Must(os.ReadFile(filepath.Join(c.Folder, name)))(t)) }

	count := 0
	for _, c.hasBundles = range []bool{false, true} {
		for at, p := range []product{listing, tagging} {
			signer, stranger := []string{"ecdsa", "rsa"}[at], []string{"rsa", "ecdsa"}[at]
			t.Logf("In %s, with %s, with bundles: %t", p.name, signer, c.hasBundles)
			publish := func() (source.Request, v1.Hash, map[string]string) {
				count++
				version := fmt.Sprintf("%d.0.0", count)
				request := supply.HelmSource("oci://"+p.Host+"/vendor", "shop", version)
				request = supply.WithSecret(request, "username", supply.User, "password", supply.Password, "ca.crt", string(p.CA))
				return supply.WithKeys(request, read(signer+".key"), read(signer+".pub")), p.PutChart("vendor", "shop", version, nil), supply.ChartFiles("shop", version, nil)
			}
			request, digest, chart := publish()
			name := p.Host + "/vendor/shop@" + digest.String()
			sourceIsRefused(t, request, "has no cosign signature")
			c.sign("attest --predicate predicate.json", signer, name)
			sourceIsRefused(t, request, "cosign sign --key")
			c.sign("sign", signer, name)
			sourceGives(t, request, chart)
			sourceGives(t, supply.WithKeys(request, read(stranger+".pub")+read(signer+".pub")), chart)
			sourceIsRefused(t, supply.WithKeys(request, read(stranger+".pub")), "no key of verify.secretRef has signed")
			sourceIsRefused(t, supply.WithKeys(request, read(signer+".key")), "has no public key")

			// A true signature of one chart is none of another.
			other, otherDigest, _ := publish()
			if c.hasBundles {
				var referrers []v1.Descriptor
				for _, referrer := range p.Referrers("vendor/shop", digest) {
					referrers = append(referrers, p.Manifest("vendor/shop@"+referrer))
				}
				p.PutIndex("vendor/shop:sha256-"+otherDigest.Hex, referrers...)
			} else {
				p.AddTag("vendor/shop:sha256-"+digest.Hex+".sig", "sha256-"+otherDigest.Hex+".sig")
			}
			sourceIsRefused(t, other, "no key of verify.secretRef has signed")
		}
	}
}

// serveOn starts a server on an address of the test's own network.
func serveOn(t *testing.T, address string, handler http.Handler) *httptest.Server {
	server := &httptest.Server{Listener: fixture.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", address))(t), Config: &http.Server{Handler: handler}}
	server.Start()
	t.Cleanup(server.Close)
	return server
}

// nameHost replaces /etc/hosts for an isolated test.
func nameHost(t *testing.T, line string) {
	hosts := filepath.Join(t.TempDir(), "hosts")
	fixture.Check(t, os.WriteFile(hosts, []byte(line+"\n"), 0o644))
	fixture.Command(t, "mount", "--bind", hosts, "/etc/hosts")
}

// The address is that of a stand-in, in a network that has no way out.
func TestSourcesOnLinkLocalAddressesAreRefused(t *testing.T) {
	t.Parallel()
	if !fixture.Isolate(t, "169.254.7.7") {
		return
	}
	nameHost(t, "169.254.7.7 storage.test")
	contacted := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was asked for", r.URL) })
	serveOn(t, "169.254.7.7:7000", contacted)
	proxy := serveOn(t, "127.0.0.1:0", contacted)
	g, h := supply.NewGitRepository(t), supply.NewHelmRepository(t)
	hostKey, identity := supply.NewSSHKey(t)

	for _, host := range []string{"169.254.7.7:7000", "storage.test:7000"} {
		known := knownhosts.Line([]string{host}, hostKey.PublicKey())
		g.SetHook(supply.Answer(http.RedirectHandler("http://"+host+"/shop.git/info/refs", http.StatusFound).ServeHTTP))
		h.List(supply.IndexEntry{Name: "shop", Version: "1.0.0", URLs: []string{"http://" + host + "/shop.tgz"}})
		for _, request := range []source.Request{
			supply.GitSource("http://"+host+"/shop.git", ""), supply.GitSource(g.URL, ""),
			supply.WithSecret(supply.GitSource("ssh://"+host+"/shop.git", ""), "identity", string(identity), "known_hosts", known),
			supply.HelmSource("http://"+host, "shop", ""), supply.HelmSource(h.URL, "shop", ""), supply.OCISource("http://"+host+"/shop", ""),
			supply.WithSecret(supply.GitSource(g.URL, ""), "proxy", "http://"+host),
		} {
			sourceIsRefused(t, request, "link-local")
		}
	}
	sourceIsRefused(t, supply.WithSecret(supply.GitSource("http://169.254.7.7:7000/shop.git", ""), "proxy", proxy.URL), "link-local")
}

// This takes a process of its own, since Go reads the variables once, and a name other than loopback's, which gets no proxy.
func TestSourcesUseTheProcesssProxy(t *testing.T) {
	t.Parallel()
	if !fixture.Isolate(t) {
		return
	}
	nameHost(t, "127.0.0.1 example.com")
	g := supply.NewTLSGitRepository(t)
	files := map[string]string{"a.yaml": "a"}
	g.Commit(files)
	server := fixture.Must(url.Parse(g.URL))(t).Host
	proxy := serveOn(t, "127.0.0.1:0", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		far, dialErr := net.Dial("tcp", server)
		near, _, hijackErr := http.NewResponseController(w).Hijack()
		if err := errors.Join(dialErr, hijackErr); err != nil {
			t.Error(err)
			return
		}
		defer near.Close()
		defer far.Close()
		fmt.Fprint(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
	}))
	fixture.Check(t, errors.Join(os.Setenv("HTTPS_PROXY", proxy.URL), os.Unsetenv("NO_PROXY"), os.Unsetenv("no_proxy")))
	// The test's certificate has this name. Nothing listens on its port, so only the proxy leads to the server.
	request := supply.WithSecret(supply.GitSource("https://example.com/shop.git", ""), "ca.crt", string(g.CA))
	sourceGives(t, request, files)
	sourceGives(t, supply.WithSecret(request, "proxy", proxy.URL, "noProxy", "example.org"), files)
	sourceIsRefused(t, supply.WithSecret(request, "proxy", proxy.URL, "noProxy", "example.org,example.com"), "connection refused")

	g.SetHook(supply.Answer(http.RedirectHandler(g.URL+"/info/refs", http.StatusFound).ServeHTTP))
	sourceIsRefused(t, request, "this process's own host")
}
