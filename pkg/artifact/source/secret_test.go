package source_test

import (
	"crypto/tls"
	"encoding/binary"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"sync/atomic"
	"testing"

	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// serveProxy starts an HTTP proxy for plain HTTP, which counts its requests.
func serveProxy(t *testing.T) (address string, count *atomic.Int64) {
	count = new(atomic.Int64)
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Transport: &http.Transport{}, ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(*httputil.ProxyRequest) { count.Add(1) },
	})
	t.Cleanup(proxy.Close)
	return proxy.URL, count
}

func TestProxy(t *testing.T) {
	t.Parallel()
	g, h, r := supply.NewGitRepository(t), supply.NewHelmRepository(t), supply.NewRegistry(t)
	chart := supply.ChartFiles("shop", "1.0.0", nil)
	g.Commit(chart)
	h.PutChart("shop", "1.0.0", nil)
	r.PutChart("charts", "shop", "1.0.0", nil)
	proxy, count := serveProxy(t)
	for _, request := range []source.Request{supply.GitSource(g.URL, ""), supply.HelmSource(h.URL, "shop", "")} {
		gives(t, supply.WithSecret(request, "proxy", proxy+"\n"), chart)
		refused(t, supply.WithSecret(request, "proxy", "ftp://user:"+supply.Password+"@127.0.0.1"), "proxy in the source's Secret")
	}
	fixture.Equal(t, "the requests through the proxy", int(count.Load()), len(g.Requests())+len(h.Requests()))
	count.Store(0)
	gives(t, supply.WithSecret(supply.HelmSource("oci+http://"+r.Host+"/charts", "shop", ""), "proxy", proxy), chart)
	if int(count.Load()) < len(r.Requests()) {
		t.Errorf("only %d of the registry's requests have gone through the proxy: %v", count.Load(), r.Requests())
	}
}

func TestSSHThroughSOCKS(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	g.Commit(files{"name": "one"})
	address, secret := g.ServeSSH()
	listener := fixture.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	defer listener.Close()
	var count atomic.Int64
	relay := func(client net.Conn) {
		defer client.Close()
		// The client offers one method, and then names an IPv4 address and a port.
		greeting, wish := make([]byte, 3), make([]byte, 10)
		_, _ = io.ReadFull(client, greeting)
		_, _ = client.Write([]byte{5, 0})
		_, _ = io.ReadFull(client, wish)
		server, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", binary.BigEndian.Uint16(wish[8:])))
		if err != nil {
			return
		}
		defer server.Close()
		count.Add(1)
		_, _ = client.Write([]byte{5, 0, 0, 1, 0, 0, 0, 0, 0, 0})
		go func() { _, _ = io.Copy(client, server) }()
		_, _ = io.Copy(server, client)
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client)
		}
	}()
	request := supply.GitSource(address, "")
	request.Credentials = secret
	gives(t, supply.WithSecret(request, "proxy", "socks5://"+listener.Addr().String()), files{"name": "one"})
	fixture.Equal(t, "the connections through the proxy", count.Load(), 2)
	refused(t, supply.WithSecret(request, "proxy", "http://"+listener.Addr().String()), "socks5://")
}

func TestClientCertificateGoesOnlyToTheSource(t *testing.T) {
	t.Parallel()
	certificate, key, err := certutil.GenerateSelfSignedCertKey("client", nil, nil)
	fixture.Check(t, err)
	serve := func(demand tls.ClientAuthType, handler http.HandlerFunc) *httptest.Server {
		server := httptest.NewUnstartedServer(handler)
		server.TLS = &tls.Config{ClientAuth: demand}
		server.Config.ErrorLog = log.New(io.Discard, "", 0)
		server.StartTLS()
		t.Cleanup(server.Close)
		return server
	}
	chart := supply.ChartFiles("shop", "1.0.0", nil)
	archive := supply.TarGzip(t, "shop", chart)
	storage := serve(tls.RequestClientCert, func(w http.ResponseWriter, r *http.Request) {
		if len(r.TLS.PeerCertificates) > 0 {
			t.Error("the other server was shown the certificate")
		}
		fmt.Fprint(w, archive)
	})
	repository := serve(tls.RequireAnyClientCert, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "entries: {shop: [{version: 1.0.0, urls: [%q]}]}", storage.URL)
	})
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: repository.Certificate().Raw})
	request := supply.WithSecret(supply.HelmSource(repository.URL, "shop", ""), "ca.crt", string(ca))
	refused(t, request, "cannot check")
	refused(t, supply.WithSecret(request, "tls.crt", string(certificate)), "tls.crt and tls.key")
	for _, names := range [][2]string{{"tls.crt", "tls.key"}, {"certFile", "keyFile"}, {"tlsClientCertData", "tlsClientCertKey"}} {
		fixture.Equal(t, "the version", gives(t, supply.WithSecret(request, names[0], string(certificate), names[1], string(key)), chart), "1.0.0")
	}
	refused(t, supply.WithSecret(request, "ca.crt", supply.Password), "ca.crt in the source's Secret")
	refused(t, supply.WithSecret(request, "githubAppPrivateKey", supply.Password), "GitHub App")
}
