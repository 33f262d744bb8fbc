package source

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/http/httpproxy"
	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/git"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// These are the names that Flux, Fleet and Argo CD give to the same things.
var (
	privateKeyNames  = []string{"identity", corev1.SSHAuthPrivateKey, "sshPrivateKey"}
	authorityNames   = []string{"ca.crt", "caFile", "cacerts"}
	certificateNames = []string{corev1.TLSCertKey, "certFile", "tlsClientCertData"}
	tlsKeyNames      = []string{corev1.TLSPrivateKeyKey, "keyFile", "tlsClientCertKey"}
)

const (
	usernameName   = corev1.BasicAuthUsernameKey
	passwordName   = corev1.BasicAuthPasswordKey
	tokenName      = "bearerToken"
	knownHostsName = "known_hosts"
	proxyName      = "proxy"
	noProxyName    = "noProxy"
	componentsName = ".ocmcredentialconfig"
	githubAppName  = "githubAppPrivateKey"

	// tokenUser is the name that goes with a password that has none. Servers that take a token for a password ignore it.
	tokenUser = "x-access-token"
)

// secret is the data of a source's Secret. No error quotes it.
type secret map[string][]byte

// line drops the line break that ends a file which was written with echo or an editor.
func (s secret) line(name string) string { return strings.TrimRight(usertext.Decode(s[name]), "\r\n") }

// file returns the first of these that is there, with each line trimmed.
func (s secret) file(names ...string) []byte {
	for _, name := range names {
		if len(s[name]) > 0 {
			return usertext.Unindent(usertext.Decode(s[name]))
		}
	}
	return nil
}

// withoutCredentials keeps only what says how servers are reached.
func (s secret) withoutCredentials() secret {
	kept := maps.Clone(s)
	maps.DeleteFunc(kept, func(name string, _ []byte) bool {
		return name != proxyName && name != noProxyName && !slices.Contains(authorityNames, name)
	})
	return kept
}

func (s secret) httpAccess() (access outbound.Access, err error) {
	username, password := s.line(usernameName), s.line(passwordName)
	switch {
	case s.line(tokenName) != "":
		access.Authorization = "Bearer " + s.line(tokenName)
	case username != "" || password != "":
		access.Authorization = outbound.BasicAuthorization(cmp.Or(username, tokenUser), password)
	case len(s[githubAppName]) > 0:
		return access, errors.New("the source's Secret is a GitHub App's, which is not supported: give a token as password, or an SSH key")
	}
	for _, name := range authorityNames {
		if len(s[name]) == 0 {
			continue
		}
		authorities, err := usertext.Certificates(usertext.Decode(s[name]))
		if err != nil {
			return access, fmt.Errorf("%s in the source's Secret: %w", name, err)
		}
		access.Authorities = append(access.Authorities, authorities...)
	}
	access.Certificates, err = s.certificates()
	if err != nil {
		return access, err
	}
	access.Proxy, err = s.proxy()
	return access, err
}

func (s secret) certificates() ([]tls.Certificate, error) {
	certificate, key := s.file(certificateNames...), s.file(tlsKeyNames...)
	if certificate == nil && key == nil {
		return nil, nil
	}
	pair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return nil, errors.New("the source's Secret has no client certificate with its key: give both, in PEM, as tls.crt and tls.key")
	}
	return []tls.Certificate{pair}, nil
}

// proxy returns nil if the Secret names none.
func (s secret) proxy() (outbound.Proxy, error) {
	address := strings.TrimSpace(s.line(proxyName))
	if address == "" {
		return nil, nil
	}
	through, err := outbound.ParseURL(address)
	if err != nil || !slices.Contains([]string{"http", "https", "socks5", "socks5h"}, through.Scheme) {
		return nil, errors.New("proxy in the source's Secret is not a URL that begins with http://, https:// or socks5://")
	}
	if exceptions := s.line(noProxyName); exceptions != "" {
		return (&httpproxy.Config{HTTPProxy: address, HTTPSProxy: address, NoProxy: exceptions}).ProxyFunc(), nil
	}
	return func(*url.URL) (*url.URL, error) { return through, nil }, nil
}

func (s secret) sshAccess() git.SSHAccess {
	return git.SSHAccess{
		User:       s.line(usernameName),
		PrivateKey: s.file(privateKeyNames...),
		Passphrase: s.line(passwordName),
		KnownHosts: s.file(knownHostsName),
	}
}

// registryClient returns a client, which the caller closes. A login that names no host goes only to the address.
func (s secret) registryClient(address oci.Address) (*oci.Client, error) {
	common, err := s.httpAccess()
	if err != nil {
		return nil, err
	}
	access := oci.Access{
		Authorities:  common.Authorities,
		Certificates: common.Certificates,
		Proxy:        common.Proxy,
		PlainNeeds:   "an address that begins with " + plainRegistryScheme,
	}
	if address.PlainHTTP {
		access.PlainHost = address.Host
	}
	if token := s.line(tokenName); token != "" {
		access.AddToken(token, address.Host)
	}
	if len(s[corev1.DockerConfigJsonKey])+len(s[componentsName])+len(s[passwordName]) > 0 {
		if err := access.AddSecret(s, address.Host); err != nil {
			return nil, fmt.Errorf("the source's Secret: %w", err)
		}
	}
	return oci.NewClient(access)
}

// readKeys passes each file of the Secret with the public keys to add, in order.
func readKeys(files map[string][]byte, add func(file []byte) error) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := add(files[name]); err != nil {
			return fmt.Errorf("%s in the Secret of verify.secretRef: %w", name, err)
		}
	}
	return nil
}
