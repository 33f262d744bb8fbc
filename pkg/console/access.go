package console

import (
	"crypto/subtle"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// This file keeps other web pages, and other users of the machine, from using the console.
//
// The secret is in the path, and not in a cookie. A browser sends a host's cookies to all of its ports, and so to any other
// user's server on this machine.

// contentPolicy allows the embedded files, and nothing inline. The icons are data URLs in the style sheet.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'self'; frame-ancestors 'none'"

func listen(options Options) (net.Listener, error) {
	address, err := net.ResolveTCPAddr("tcp", options.Listen)
	if err != nil {
		return nil, terminal.Advise(fmt.Errorf("cannot listen on %q: %w", options.Listen, err),
			"Give --listen as HOST:PORT, such as 127.0.0.1:8080.")
	}
	if !address.IP.IsLoopback() && options.Certificate == nil {
		return nil, terminal.Advise(
			fmt.Errorf("%s is no loopback address, so anybody on the network could read the console's secret", options.Listen),
			"Give --tls-cert and --tls-key, or listen on 127.0.0.1 and forward the port with `ssh -L`.")
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return nil, terminal.Advise(err, "Choose another address with --listen. The port 0 takes a free one.")
	}
	if options.Certificate == nil {
		return listener, nil
	}
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{*options.Certificate}, MinVersion: tls.VersionTLS12}), nil
}

// originOf names the host as the certificate does, since a browser would refuse another name.
func originOf(listening net.Addr, certificate *tls.Certificate) string {
	if certificate == nil {
		return "http://" + listening.String()
	}
	address := listening.(*net.TCPAddr)
	names := []string{address.IP.String()}
	names = append(names, certificate.Leaf.DNSNames...)
	for _, ip := range certificate.Leaf.IPAddresses {
		names = append(names, ip.String())
	}
	fits := func(name string) bool {
		return !strings.Contains(name, "*") && certificate.Leaf.VerifyHostname(name) == nil
	}
	host := names[max(slices.IndexFunc(names, fits), 0)]
	return "https://" + net.JoinHostPort(host, strconv.Itoa(address.Port))
}

// guard lets only the console's own pages through.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		if refusal := s.refusalOf(r); refusal != "" {
			http.Error(w, refusal, http.StatusForbidden)
			return
		}
		if strings.HasPrefix(r.URL.Path, s.base+"assets/") {
			// The next run has another secret, and so other URLs.
			header.Set("Cache-Control", "private, max-age=86400")
		}
		next.ServeHTTP(w, r)
	})
}

// refusalOf returns nothing for a request that may pass.
func (s *server) refusalOf(r *http.Request) string {
	ownOrigin := "http://" + r.Host
	if s.Certificate != nil {
		ownOrigin = "https://" + r.Host
	}
	origin := r.Header.Get("Origin")
	onlyReads := r.Method == http.MethodGet || r.Method == http.MethodHead
	prefix := r.URL.Path[:min(len(r.URL.Path), len(s.base))]

	switch {
	case !s.isOwnHost(r.Host):
		return "The console does not answer to this host name. Use the URL that `operator console` has printed."
	case origin != ownOrigin && (origin != "" || !onlyReads):
		return "The console takes requests only from its own pages."
	case subtle.ConstantTimeCompare([]byte(prefix), []byte(s.base)) != 1:
		return "This URL lacks the console's secret, which is new at each start. Use the whole URL that `operator console` has printed."
	}
	return ""
}

// isOwnHost refuses a name that somebody else's DNS has pointed here. Any port will do, as a tunnel can have another.
func (s *server) isOwnHost(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	if host == "localhost" || net.ParseIP(host).IsLoopback() {
		return true
	}
	return s.Certificate != nil && s.Certificate.Leaf.VerifyHostname(host) == nil
}
