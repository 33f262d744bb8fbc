package sandbox

import (
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"

	"k8s.io/client-go/rest"
)

// TLSProxy ends TLS in front of a cluster's API server, with a CA of its own. Tokens pass through it, and certificates do not.
type TLSProxy struct {
	URL string
	// CAFile is the path of the CA that verifies the proxy.
	CAFile string
}

// NewTLSProxy starts a proxy for this cluster, which lasts as long as the sandbox.
func (c *Cluster) NewTLSProxy() (*TLSProxy, error) {
	authority, err := newAuthority(c.Name + "-proxy-ca")
	if err != nil {
		return nil, err
	}
	serving, err := authority.Server(c.sandbox.host)
	if err != nil {
		return nil, err
	}
	pair, err := tls.X509KeyPair(serving.Certificate, serving.Key)
	if err != nil {
		return nil, err
	}
	forwarder := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "https", Host: c.address})
	forwarder.ErrorLog = log.New(io.Discard, "", 0)
	forwarder.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(c.Config))
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(c.sandbox.life, "tcp", net.JoinHostPort(c.sandbox.host, "0"))
	if err != nil {
		return nil, err
	}
	server := &http.Server{Handler: forwarder, ErrorLog: forwarder.ErrorLog, TLSConfig: &tls.Config{Certificates: []tls.Certificate{pair}}}
	served := make(chan error, 1)
	go func() { served <- server.ServeTLS(listener, "", "") }()
	c.sandbox.onStop(func() error {
		if err := errors.Join(server.Close(), <-served); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	proxy := &TLSProxy{URL: "https://" + listener.Addr().String(), CAFile: c.path("proxy-ca.crt")}
	return proxy, os.WriteFile(proxy.CAFile, authority.Certificate, 0o600)
}
