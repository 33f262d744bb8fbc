// Package machineid names a machine and a registration to the hub's API server. A machine's credential proves only
// its key. What that key can reach is up to the inventory that names it, so access ends with the inventory.
// The package makes no request, and grants nothing.
package machineid

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

const (
	userPrefix        = "wheelwright:machine:"
	accountPrefix     = "wheelwright-enrol-"
	replacementPrefix = "wheelwright-replace-"
)

// LongestHeartbeat is the longest time between two heartbeats that the hub allows a machine.
const LongestHeartbeat = time.Hour

// User returns the user name of the machine whose key has a fingerprint.
func User(fingerprint string) string { return userPrefix + fingerprint }

// Subject is that of the machine's certificate.
func Subject(fingerprint string) pkix.Name { return pkix.Name{CommonName: User(fingerprint)} }

// TokenUser is the machine's user name where it has a token instead of a certificate.
func TokenUser(fingerprint string) string {
	return serviceaccount.MakeUsername(protocol.IdentityNamespace, string(credential.MachineAccount(fingerprint)))
}

// RecoveryUser is the user name of the machine's recovery token.
func RecoveryUser(fingerprint string) string {
	return serviceaccount.MakeUsername(protocol.IdentityNamespace, credential.MachineAccount(fingerprint).RecoveryName())
}

// Ref names an inventory as the commands take it, and as a CredentialRequest's status.holder has it.
func Ref(inventory metav1.Object) string {
	return string(credential.Machine) + "/" + inventory.GetNamespace() + "/" + inventory.GetName()
}

// Lease names the Lease that a machine renews as its heartbeat.
func Lease(inventory string) string { return "wheelwright-machine-" + inventory }

// Account names a registration's ServiceAccount.
func Account(registration string) string { return accountPrefix + registration }

// ReplacementAccount names the ServiceAccount of an inventory's spec.replacement.
func ReplacementAccount(id string) string { return replacementPrefix + id }

// Invitation is what a token that enrols belongs to. It has a Registration's name or a Replacement's ID.
type Invitation struct {
	Namespace    string
	Registration string
	Replacement  string
}

// InvitationOf takes the user name of a token.
func InvitationOf(user string) (_ Invitation, ok bool) {
	namespace, account, err := serviceaccount.SplitUsername(user)
	if err != nil {
		return Invitation{}, false
	}
	if id, isReplacement := strings.CutPrefix(account, replacementPrefix); isReplacement {
		return Invitation{Namespace: namespace, Replacement: id}, true
	}
	name, isRegistration := strings.CutPrefix(account, accountPrefix)
	return Invitation{Namespace: namespace, Registration: name}, isRegistration
}

// NewRequest returns a certificate request for a key's user name, in PEM, and the key's fingerprint.
func NewRequest(key crypto.Signer) (request []byte, fingerprint string, err error) {
	fingerprint, err = credential.KeyID(key.Public())
	if err != nil {
		return nil, "", err
	}
	request, err = certutil.MakeCSR(key, new(Subject(fingerprint)), nil, nil)
	return request, fingerprint, err
}

// FingerprintOf returns that of a request which asks for its own key's name and nothing else. It checks no signature.
func FingerprintOf(request *x509.CertificateRequest) (string, error) {
	fingerprint, err := credential.KeyID(request.PublicKey)
	if err != nil {
		return "", err
	}
	hasOnlyCommonName := len(request.Subject.Names) == 1 && len(request.Extensions) == 0
	if request.Subject.CommonName != User(fingerprint) || !hasOnlyCommonName {
		return "", errors.New("the request asks for more than its own key's name")
	}
	return fingerprint, nil
}

// Applicant is the key that has signed a request.
type Applicant struct {
	Key         *ecdsa.PublicKey
	Fingerprint string
}

// CheckRequest accepts a request in PEM that is signed by its key, and asks for that key's name and nothing else.
func CheckRequest(text string) (Applicant, error) {
	request, err := credential.ParseCertificateRequest(text)
	if err != nil {
		return Applicant{}, err
	}
	if err := request.CheckSignature(); err != nil {
		return Applicant{}, err
	}
	fingerprint, err := FingerprintOf(request)
	if err != nil {
		return Applicant{}, err
	}
	key, err := credential.CheckKey(request.PublicKey)
	return Applicant{Key: key, Fingerprint: fingerprint}, err
}
