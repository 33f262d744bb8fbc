package credential

import (
	"crypto"
	"crypto/sha256"
	"crypto/x509"
	"fmt"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// IssuedLabel marks the CertificateSigningRequests and ServiceAccounts that the hub makes for agents.
const IssuedLabel = wheelwright.GroupName + "/agent-credential"

// Kind says whether a key is a cluster's or a machine's. It starts the names of the key's ServiceAccounts, by which the
// admission policies know an agent that has a token.
type Kind string

// The kinds.
const (
	Cluster Kind = "cluster"
	Machine Kind = "machine"
)

// KeyIDLength is the number of hexadecimal digits in a key's ID.
const KeyIDLength = 40

// KeyID is the start of a public key's SHA-256 fingerprint.
func KeyID(key crypto.PublicKey) (string, error) {
	encoded, err := x509.MarshalPKIXPublicKey(key)
	return fmt.Sprintf("%x", sha256.Sum256(encoded))[:KeyIDLength], err
}

// Account names the ServiceAccount, in protocol.IdentityNamespace, whose tokens stand for one enrolled key.
type Account string

// ClusterAccount is the account of a cluster's key.
func ClusterAccount(cluster, keyID string) Account {
	return Account(string(Cluster) + "." + cluster + "." + keyID)
}

// MachineAccount is the account of a machine's key.
func MachineAccount(keyID string) Account { return Account(string(Machine) + "." + keyID) }

const recoveryPrefix = "recovery."

// RecoveryName names the ServiceAccount and the Secret of the key's recovery token.
func (a Account) RecoveryName() string { return recoveryPrefix + string(a) }

// AccountOf takes the name of either of a key's ServiceAccounts.
func AccountOf(name string) Account { return Account(strings.TrimPrefix(name, recoveryPrefix)) }

// Subject is the account as a binding names it.
func (a Account) Subject() rbacv1.Subject {
	return rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: protocol.IdentityNamespace, Name: string(a)}
}

// Holder returns whose account it is.
func (a Account) Holder() Holder {
	kind, rest, _ := strings.Cut(string(a), ".")
	name, _, _ := strings.Cut(rest, ".")
	return Holder{Kind: Kind(kind), Name: name}
}

// Holder is a cluster by its name, or a machine by its key's ID.
type Holder struct {
	Kind Kind
	Name string
}

func (h Holder) String() string { return string(h.Kind) + "/" + h.Name }
