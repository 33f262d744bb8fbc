package hubcredential

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/rest"
	clienttransport "k8s.io/client-go/transport"
	"k8s.io/client-go/util/connrotation"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
)

// ErrOtherHub means that a credential is for another server or cluster name, and needs a new Connection.
var ErrOtherHub = errors.New("the credential is for another hub or cluster name")

// Connection reaches one hub with a credential, CA and proxy that can change under running clients.
type Connection struct {
	mutex      sync.RWMutex
	credential *Credential
	transport  http.RoundTripper
	dialer     *connrotation.Dialer
	// isSuspended fails every request.
	isSuspended bool
}

// Connect prepares a connection. It dials nothing until a client makes a request.
func Connect(credential *Credential) (*Connection, error) {
	connection := &Connection{}
	return connection, connection.Renew(credential)
}

// Config returns a configuration for clients that follow every Renew.
func (c *Connection) Config() *rest.Config {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	config := &rest.Config{Host: c.credential.Hub.Server, Transport: c}
	kubeconfig.Tune(config)
	return config
}

// Renew switches to a new credential, and closes the sockets that the old one opened: a server
// authenticates a socket by the certificate of its handshake. Watches resume by themselves. A new token needs no new socket.
func (c *Connection) Renew(credential *Credential) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if old := c.credential; old != nil {
		if old.Hub.Server != credential.Hub.Server || old.ClusterName != credential.ClusterName {
			return ErrOtherHub
		}
		if old.Certificate.Equal(credential.Certificate) && equality.Semantic.DeepEqual(old.Hub, credential.Hub) {
			c.credential = credential
			return nil
		}
	}
	dialer := newDialer()
	transport, err := newTransport(credential, dialer)
	if err != nil {
		return err
	}
	if c.dialer != nil {
		c.dialer.CloseAll()
	}
	c.credential = credential
	c.transport = transport
	c.dialer = dialer
	return nil
}

// Close closes the open sockets.
func (c *Connection) Close() {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	c.dialer.CloseAll()
}

var errSuspended = errors.New("another live cluster has this cluster's credential, so this one stays away from the hub")

// Suspend ends all requests and refuses new ones, or allows them again.
func (c *Connection) Suspend(isSuspended bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.isSuspended = isSuspended
	if isSuspended {
		c.dialer.CloseAll()
	}
}

// RoundTrip sends a request with the current credential.
func (c *Connection) RoundTrip(request *http.Request) (*http.Response, error) {
	c.mutex.RLock()
	next := c.transport
	token := c.credential.Token
	isSuspended := c.isSuspended
	c.mutex.RUnlock()
	if isSuspended {
		return nil, errSuspended
	}
	if token != "" {
		next = clienttransport.NewBearerAuthRoundTripper(token, next)
	}
	return next.RoundTrip(request)
}

// newDialer returns a dialer that can close all of its sockets, and that waits a little before it replaces a lost one.
func newDialer() *connrotation.Dialer {
	direct := &net.Dialer{Timeout: 30 * time.Second, KeepAlive: 30 * time.Second}
	spread := &redialer{dial: direct.DialContext}
	return connrotation.NewDialer(spread.DialContext)
}

func newTransport(credential *Credential, dialer *connrotation.Dialer) (http.RoundTripper, error) {
	proxy := http.ProxyFromEnvironment
	if credential.Hub.ProxyURL != "" {
		address, err := url.Parse(credential.Hub.ProxyURL)
		if err != nil {
			// The parser's error would quote the URL, and with it any password.
			return nil, errors.New("the hub kubeconfig's proxy-url is not a URL")
		}
		proxy = http.ProxyURL(address)
	}
	transport, err := rest.TransportFor(&rest.Config{
		Host:  credential.Hub.Server,
		Dial:  dialer.DialContext,
		Proxy: proxy,
		TLSClientConfig: rest.TLSClientConfig{
			ServerName: credential.Hub.TLSServerName,
			CAData:     credential.Hub.CertificateAuthorityData,
			CertData:   credential.CertificatePEM,
			KeyData:    credential.KeyPEM,
		},
	})
	if err != nil {
		return nil, fmt.Errorf("the hub kubeconfig's TLS settings are unusable: %w", err)
	}
	return transport, nil
}
