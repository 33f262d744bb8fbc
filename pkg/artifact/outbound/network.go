// Package outbound makes the connections to servers that users name, and bounds where those go and how long they may stall.
// It must not know what is asked of a server.
package outbound

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"syscall"
	"time"
)

const (
	// stallTimeout ends a connection on which nothing moves. A registry can need minutes to commit a large blob.
	stallTimeout = 5 * time.Minute
	// minProgress is how many bytes an answer must bring in that time.
	minProgress = 16 << 10
)

// metadataAddresses hand out a cloud machine's credentials, and are not link-local: those of AWS, Google, Azure and Alibaba.
var metadataAddresses = []netip.Addr{
	netip.MustParseAddr("fd00:ec2::254"),
	netip.MustParseAddr("fd20:ce::254"),
	netip.MustParseAddr("168.63.129.16"),
	netip.MustParseAddr("100.100.100.200"),
}

// checkAddress refuses the addresses to which no server, and no user who names one, may send this process.
func checkAddress(address netip.Addr) error {
	address = address.WithZone("").Unmap()
	if address.IsLinkLocalUnicast() || slices.Contains(metadataAddresses, address) {
		return fmt.Errorf("%s is a link-local or cloud metadata address, which is never contacted: "+
			"give the server and its storage other addresses", address)
	}
	return nil
}

// CheckHost refuses a host that is such an address. It goes before a proxy is asked, since the host is not dialled then.
func CheckHost(host string) error {
	if address, err := netip.ParseAddr(host); err == nil {
		return checkAddress(address)
	}
	return nil
}

// IsLoopback goes by a host's spelling alone.
func IsLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// Dial connects to any address but those that are never contacted.
func Dial(ctx context.Context, network, address string) (net.Conn, error) {
	dialer := &net.Dialer{
		Timeout: 30 * time.Second,
		// This sees what a name has resolved to.
		Control: func(_, address string, _ syscall.RawConn) error {
			resolved, err := netip.ParseAddrPort(address)
			if err != nil {
				return err
			}
			return checkAddress(resolved.Addr())
		},
	}
	connection, err := dialer.DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return watchedConnection{Conn: connection}, nil
}

// Proxy returns the proxy for an address, or nil for none.
type Proxy func(*url.URL) (*url.URL, error)

// NewTransport returns a transport that trusts the authorities beside the system's. A nil proxy means the environment's.
func NewTransport(authorities []*x509.Certificate, certificates []tls.Certificate, proxy Proxy) (*http.Transport, error) {
	transport := &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		DialContext:           Dial,
		TLSClientConfig:       &tls.Config{MinVersion: tls.VersionTLS12, Certificates: certificates},
		TLSHandshakeTimeout:   30 * time.Second,
		ResponseHeaderTimeout: stallTimeout,
		IdleConnTimeout:       90 * time.Second,
	}
	if proxy != nil {
		transport.Proxy = func(request *http.Request) (*url.URL, error) { return proxy(request.URL) }
	}
	if len(authorities) == 0 {
		return transport, nil
	}
	pool, err := x509.SystemCertPool()
	if err != nil {
		return nil, err
	}
	for _, authority := range authorities {
		pool.AddCert(authority)
	}
	transport.TLSClientConfig.RootCAs = pool
	return transport, nil
}

// watchedConnection fails once nothing has moved on it for the stallTimeout.
type watchedConnection struct{ net.Conn }

func (c watchedConnection) Read(buffer []byte) (int, error) {
	// A failure here is a closed connection, which the call reports.
	_ = c.SetDeadline(time.Now().Add(stallTimeout))
	return c.Conn.Read(buffer)
}

func (c watchedConnection) Write(buffer []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(stallTimeout))
	return c.Conn.Write(buffer)
}

var errStalled = errors.New("the server's answer has all but stopped: check the network, and any proxy on the way")

// Pace ends an answer that trickles. Time in which its reader does not ask for more does not count.
func Pace(body io.ReadCloser) io.ReadCloser { return &pacedBody{ReadCloser: body} }

type pacedBody struct {
	io.ReadCloser
	waited   time.Duration
	received int
}

func (b *pacedBody) Read(buffer []byte) (int, error) {
	start := time.Now()
	n, err := b.ReadCloser.Read(buffer)
	b.waited += time.Since(start)
	b.received += n
	switch {
	case b.received >= minProgress:
		b.waited = 0
		b.received = 0
	case err == nil && b.waited > stallTimeout:
		return n, errStalled
	}
	return n, err
}
