package chaos

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// front stands before a sandbox's API server and can spoil its answers. Every request keeps its identity: with the
// cluster's CA, the front makes itself a twin of each client's certificate.
type front struct {
	t       *testing.T
	name    string
	cluster *sandbox.Cluster
	server  *httptest.Server
	hook    atomic.Pointer[supply.Hook]
	// lag holds each piece of a watch back.
	lag atomic.Int64

	mutex   sync.Mutex
	ca      *sandbox.Authority
	serving tls.Certificate
	// upstreams has a transport for each client certificate.
	upstreams map[string]*http.Transport
	// watches has a way to expire each open one.
	watches map[*http.Response]func()
}

type connectionKey struct{}

func newFront(t *testing.T, name string, cluster *sandbox.Cluster) *front {
	f := &front{t: t, name: name, cluster: cluster, watches: map[*http.Response]func(){}}
	f.followCA()
	target, quiet := fixture.Must(url.Parse(cluster.Config.Host))(t), log.New(io.Discard, "", 0)
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }, Transport: f, FlushInterval: -1, ModifyResponse: f.relayWatch, ErrorLog: quiet,
		// A server that is down gives no answer.
		ErrorHandler: func(_ http.ResponseWriter, r *http.Request, _ error) {
			if r.Context().Err() == nil {
				r.Context().Value(connectionKey{}).(net.Conn).Close()
			}
		},
	}
	f.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if hook := f.hook.Load(); hook != nil {
			(*hook)(w, r, proxy)
		} else {
			proxy.ServeHTTP(w, r)
		}
	}))
	f.server.EnableHTTP2, f.server.Config.ErrorLog = true, quiet
	f.server.Config.ConnContext = func(ctx context.Context, c net.Conn) context.Context {
		return context.WithValue(ctx, connectionKey{}, c)
	}
	f.server.TLS = &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		return &tls.Config{Certificates: []tls.Certificate{f.serving}, ClientAuth: tls.RequestClientCert, NextProtos: []string{"h2", "http/1.1"}}, nil
	}}
	f.server.StartTLS()
	t.Cleanup(func() { fixture.Check(t, f.server.Config.Close()) })
	return f
}

// followCA takes up the cluster's present CA.
func (f *front) followCA() {
	pair := fixture.Must(f.cluster.CA.Server("127.0.0.1"))(f.t)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.ca, f.serving, f.upstreams = f.cluster.CA, fixture.Must(tls.X509KeyPair(pair.Certificate, pair.Key))(f.t), map[string]*http.Transport{}
}

func (f *front) RoundTrip(r *http.Request) (*http.Response, error) {
	upstream, err := f.upstreamFor(r.TLS.PeerCertificates)
	if err != nil {
		return nil, err
	}
	return upstream.RoundTrip(r)
}

func (f *front) upstreamFor(chain []*x509.Certificate) (*http.Transport, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	client := new(x509.Certificate)
	if len(chain) > 0 {
		client = chain[0]
	}
	if known := f.upstreams[string(client.Raw)]; known != nil {
		return known, nil
	}
	roots, err := certutil.ParseCertsPEM(f.ca.Certificate)
	if err != nil {
		return nil, err
	}
	config := &tls.Config{RootCAs: x509.NewCertPool()}
	config.RootCAs.AddCert(roots[0])
	if len(chain) > 0 {
		twin := &x509.Certificate{RawSubject: client.RawSubject, NotBefore: client.NotBefore, NotAfter: client.NotAfter, KeyUsage: client.KeyUsage, ExtKeyUsage: client.ExtKeyUsage}
		if client.CheckSignatureFrom(roots[0]) != nil {
			// The server refuses an expired certificate as it would another CA's.
			twin.NotAfter = twin.NotBefore
		}
		pair, signErr := f.ca.Sign(twin)
		certificate, err := tls.X509KeyPair(pair.Certificate, pair.Key)
		if err := errors.Join(signErr, err); err != nil {
			return nil, err
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	f.upstreams[string(client.Raw)] = &http.Transport{TLSClientConfig: config, ForceAttemptHTTP2: true}
	return f.upstreams[string(client.Raw)], nil
}

func isWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

const expiredEvent = `{"type": "ERROR", "object": {"kind": "Status", "apiVersion": "v1", "status": "Failure", "message": "too old resource version", "reason": "Expired", "code": 410}}` + "\n"

// relayWatch passes a watch on with the lag, until it ends or is expired. One in JSON then gets the server's word for that.
func (f *front) relayWatch(response *http.Response) error {
	if !isWatch(response.Request) || response.StatusCode != http.StatusOK {
		return nil
	}
	upstream, isJSON := response.Body, response.Header.Get("Content-Type") == "application/json"
	var expired atomic.Bool
	reader, writer := io.Pipe()
	response.Body = reader
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.watches[response] = func() {
		expired.Store(true)
		upstream.Close()
	}
	go func() {
		defer upstream.Close()
		relay := &laggingWriter{next: writer, lag: &f.lag, atLineStart: true}
		_, err := io.Copy(relay, upstream)
		if expired.Load() {
			if err = nil; isJSON && relay.atLineStart {
				_, err = io.WriteString(writer, expiredEvent)
			}
		}
		writer.CloseWithError(err)
		f.mutex.Lock()
		defer f.mutex.Unlock()
		delete(f.watches, response)
	}()
	return nil
}

// expireWatches returns how many were open.
func (f *front) expireWatches() int {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, expire := range f.watches {
		expire()
	}
	return len(f.watches)
}

type laggingWriter struct {
	next        io.Writer
	lag         *atomic.Int64
	atLineStart bool
}

func (w *laggingWriter) Write(piece []byte) (int, error) {
	time.Sleep(time.Duration(w.lag.Load()))
	w.atLineStart = piece[len(piece)-1] == '\n'
	return w.next.Write(piece)
}
