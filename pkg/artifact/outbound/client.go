package outbound

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

const maxRedirects = 10

// Access is how a server is reached over HTTP.
type Access struct {
	// Authorization is that header's value. It goes only to the server's own origin, and so do the Certificates.
	Authorization string
	Certificates  []tls.Certificate
	// Authorities are trusted beside the system's.
	Authorities []*x509.Certificate
	// Proxy takes the place of the environment's. It may be nil.
	Proxy Proxy
}

// Client asks one server, and the others to which that one points. No error has a URL's login or query, or an answer's body.
type Client struct {
	home          *url.URL
	authorization string
	// homeTransport has the client's certificates, and otherTransport has none.
	homeTransport, otherTransport *http.Transport
}

// NewClient returns a client, which the caller closes. A login in the address counts if the access has none.
func NewClient(home *url.URL, access Access) (*Client, error) {
	homeTransport, err := NewTransport(access.Authorities, access.Certificates, access.Proxy)
	if err != nil {
		return nil, err
	}
	client := &Client{home: home, authorization: access.Authorization, homeTransport: homeTransport, otherTransport: homeTransport.Clone()}
	client.otherTransport.TLSClientConfig.Certificates = nil
	if client.authorization == "" && home.User != nil {
		password, _ := home.User.Password()
		client.authorization = BasicAuthorization(home.User.Username(), password)
	}
	return client, nil
}

// BasicAuthorization returns the header's value for a login.
func BasicAuthorization(username, password string) string {
	request := http.Request{Header: http.Header{}}
	request.SetBasicAuth(username, password)
	return request.Header.Get("Authorization")
}

// Close ends idle connections.
func (c *Client) Close() {
	c.homeTransport.CloseIdleConnections()
	c.otherTransport.CloseIdleConnections()
}

// Do sends a request, and follows redirects. Any status but 200 and 304 is an error.
func (c *Client) Do(ctx context.Context, method string, place *url.URL, header http.Header, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, place.String(), bytes.NewReader(body))
	if err != nil {
		return nil, explain(err)
	}
	request.Header.Set("User-Agent", "wheelwright/"+version.String())
	maps.Copy(request.Header, header)
	client := http.Client{Transport: roundTripper(c.sendOneHop), CheckRedirect: checkRedirect}
	response, err := client.Do(request)
	if err != nil {
		return nil, explain(err)
	}
	if response.StatusCode != http.StatusOK && response.StatusCode != http.StatusNotModified {
		_ = response.Body.Close()
		return nil, c.explainStatus(response)
	}
	response.Body = Pace(response.Body)
	return response, nil
}

type roundTripper func(*http.Request) (*http.Response, error)

func (r roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return r(request) }

// sendOneHop decides on the credentials for each hop, since Go's client would pass them on to subdomains and other ports.
func (c *Client) sendOneHop(request *http.Request) (*http.Response, error) {
	if err := CheckHost(request.URL.Hostname()); err != nil {
		return nil, err
	}
	if IsLoopback(request.URL.Hostname()) && !IsLoopback(c.home.Hostname()) {
		return nil, fmt.Errorf("the server points at %s, which is this process's own host: correct its external address", request.URL.Host)
	}
	if !MayGetCredentials(request.URL, c.home) {
		return c.otherTransport.RoundTrip(request)
	}
	if c.authorization != "" {
		request = request.Clone(request.Context())
		request.Header.Set("Authorization", c.authorization)
	}
	return c.homeTransport.RoundTrip(request)
}

func checkRedirect(request *http.Request, earlier []*http.Request) error {
	// Go's client names the earlier URL here, with its query.
	request.Header.Del("Referer")
	if len(earlier) > maxRedirects {
		return fmt.Errorf("the server redirects more than %d times in a row: check its external address, and any proxy before it", maxRedirects)
	}
	if earlier[len(earlier)-1].URL.Scheme == "https" && request.URL.Scheme != "https" {
		return fmt.Errorf("the server redirects from HTTPS to %s, which is not followed: correct its external address", Redact(request.URL))
	}
	return nil
}

// MayGetCredentials reports whether a place has the scheme, host and port of home, or is its move from port 80 to HTTPS.
func MayGetCredentials(place, home *url.URL) bool {
	host := strings.ToLower(home.Hostname())
	isUpgrade := originOf(home) == "http://"+net.JoinHostPort(host, "80") && originOf(place) == "https://"+net.JoinHostPort(host, "443")
	return isUpgrade || originOf(place) == originOf(home)
}

func originOf(place *url.URL) string {
	defaultPort := "443"
	if place.Scheme == "http" {
		defaultPort = "80"
	}
	return place.Scheme + "://" + net.JoinHostPort(strings.ToLower(place.Hostname()), cmp.Or(place.Port(), defaultPort))
}

// explain leaves out the URL that Go's client puts into its errors.
func explain(err error) error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if errors.As(err, new(*tls.CertificateVerificationError)) {
		return fmt.Errorf("the server has a certificate that is not trusted; give its CA as ca.crt in the source's Secret: %w", err)
	}
	return err
}

func (c *Client) explainStatus(response *http.Response) error {
	place := response.Request.URL
	isDenial := response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden
	advice := "check the server"
	switch {
	case isDenial && !MayGetCredentials(place, c.home):
		advice = "credentials go only to " + originOf(c.home) + ", so the other server must need none"
	case isDenial && c.authorization == "":
		advice = "no credentials were sent, so give username and password, or bearerToken, in the source's Secret"
	case isDenial:
		advice = "check the credentials"
	case response.StatusCode == http.StatusNotFound:
		advice = "check the address, and that the credentials may read it"
	}
	return fmt.Errorf("%s answers %d %s: %s", Redact(place), response.StatusCode, http.StatusText(response.StatusCode), advice)
}
