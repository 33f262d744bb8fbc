// Package machineid names a machine and a registration to the hub's API server. A machine's certificate proves only
// its key. What that key can reach is up to the inventory that names it, so access ends with the inventory.
// The package makes no request, and grants nothing.
package machineid

import (
	"crypto"
	"crypto/sha256"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	certutil "k8s.io/client-go/util/cert"
)

const (
	userPrefix    = "wheelwright:machine:"
	accountPrefix = "wheelwright-enrol-"
)

// LongestHeartbeat is the longest time between two heartbeats that the hub allows a machine.
const LongestHeartbeat = time.Hour

// User returns the user name of the machine whose key has a fingerprint.
func User(fingerprint string) string { return userPrefix + fingerprint }

// Lease names the Lease that a machine renews as its heartbeat.
func Lease(inventory string) string { return "wheelwright-machine-" + inventory }

// Account names a registration's ServiceAccount.
func Account(registration string) string { return accountPrefix + registration }

// RegistrationOf returns the registration whose token has a user name.
func RegistrationOf(user string) (_ types.NamespacedName, ok bool) {
	namespace, account, err := serviceaccount.SplitUsername(user)
	name, isOurs := strings.CutPrefix(account, accountPrefix)
	return types.NamespacedName{Namespace: namespace, Name: name}, err == nil && isOurs
}

func fingerprintOf(key crypto.PublicKey) (string, error) {
	encoded, err := x509.MarshalPKIXPublicKey(key)
	return fmt.Sprintf("%.20x", sha256.Sum256(encoded)), err
}

// NewRequest returns a certificate request for a key's user name, in PEM, and the key's fingerprint.
func NewRequest(key crypto.Signer) (request []byte, fingerprint string, err error) {
	fingerprint, err = fingerprintOf(key.Public())
	if err != nil {
		return nil, "", err
	}
	request, err = certutil.MakeCSR(key, &pkix.Name{CommonName: User(fingerprint)}, nil, nil)
	return request, fingerprint, err
}

// CheckRequest returns the fingerprint of a request that is signed by its key, and asks for that key's name and nothing else.
func CheckRequest(text []byte) (fingerprint string, _ error) {
	block, _ := pem.Decode(text)
	if block == nil || block.Type != certutil.CertificateRequestBlockType {
		return "", errors.New("the text is no certificate request in PEM")
	}
	request, err := x509.ParseCertificateRequest(block.Bytes)
	if err != nil {
		return "", err
	}
	if err := request.CheckSignature(); err != nil {
		return "", err
	}
	fingerprint, err = fingerprintOf(request.PublicKey)
	if err != nil {
		return "", err
	}
	hasOnlyCommonName := len(request.Subject.Names) == 1 && len(request.Extensions) == 0
	if request.Subject.CommonName != User(fingerprint) || !hasOnlyCommonName {
		return "", errors.New("the request asks for more than its own key's name")
	}
	return fingerprint, nil
}
