package oci

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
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

// checkAddress refuses the addresses to which no registry, and no user who names one, may send this process.
func checkAddress(address netip.Addr) error {
	address = address.WithZone("").Unmap()
	if address.IsLinkLocalUnicast() || slices.Contains(metadataAddresses, address) {
		return fmt.Errorf("%s is a link-local or cloud metadata address, which is never contacted: "+
			"give the registry and its storage other addresses", address)
	}
	return nil
}

func newTransport(config *tls.Config) *http.Transport {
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
	// This stays on HTTP/1.1: parallel blobs go faster on connections of their own.
	return &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		TLSClientConfig:       config,
		TLSHandshakeTimeout:   30 * time.Second,
		ResponseHeaderTimeout: stallTimeout,
		IdleConnTimeout:       90 * time.Second,
		MaxIdleConnsPerHost:   2 * Parallelism,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			connection, err := dialer.DialContext(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return watchedConnection{Conn: connection}, nil
		},
	}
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

var errStalled = errors.New("the registry's answer has all but stopped: check the network, and any proxy on the way")

// pacedBody ends an answer that trickles. Time in which its reader does not ask for more does not count.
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
