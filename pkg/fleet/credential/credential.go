// Package credential is how an enrolled key gets a credential from its hub: the signed request, and the sealed answer.
// Clusters' agents, machines' agents and the hub share it. It does not know who is enrolled, or where an agent keeps a credential.
package credential

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hpke"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// Grant is what the hub gives an enrolled key. It has a certificate or a token.
type Grant struct {
	// Certificate is a client certificate for the key, in PEM.
	Certificate string `json:"certificate,omitempty"`
	Token       string `json:"token,omitempty"`
	// RecoveryToken does not expire, and can do nothing but ask for the next Grant, which only the key can open.
	// It is empty on a hub that fills no Secret with a ServiceAccount's token.
	RecoveryToken string `json:"recoveryToken,omitempty"`
}

// sealPurpose keeps what is sealed here from being taken for anything else.
var sealPurpose = []byte("wheelwright.io/credential/v1")

var errUnfitKey = errors.New("the key is not an ECDSA key on the curve P-256")

// CheckKey returns a public key if a Grant can be sealed to it.
func CheckKey(key crypto.PublicKey) (*ecdsa.PublicKey, error) {
	fit, ok := key.(*ecdsa.PublicKey)
	if !ok || fit.Curve != elliptic.P256() {
		return nil, errUnfitKey
	}
	return fit, nil
}

// Seal encrypts a Grant to a key, so that neither a reader of the answer nor a proxy on its way can use it.
func (g Grant) Seal(key *ecdsa.PublicKey) ([]byte, error) {
	exchange, err := key.ECDH()
	if err != nil {
		return nil, err
	}
	recipient, err := hpke.NewDHKEMPublicKey(exchange)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(g)
	if err != nil {
		return nil, err
	}
	return hpke.Seal(recipient, hpke.HKDFSHA256(), hpke.AES128GCM(), sealPurpose, text)
}

// Open decrypts what Seal has returned.
func Open(sealed []byte, key *ecdsa.PrivateKey) (*Grant, error) {
	exchange, err := key.ECDH()
	if err != nil {
		return nil, err
	}
	recipient, err := hpke.NewDHKEMPrivateKey(exchange)
	if err != nil {
		return nil, err
	}
	text, err := hpke.Open(recipient, hpke.HKDFSHA256(), hpke.AES128GCM(), sealPurpose, sealed)
	if err != nil {
		return nil, fmt.Errorf("the hub's answer is not for this key: %w", err)
	}
	grant := &Grant{}
	return grant, json.Unmarshal(text, grant)
}

// PollDelay is how long an agent waits before it looks for an answer again. An agent may not watch requests, because it
// would see those of others.
func PollDelay(waited time.Duration) time.Duration {
	const shortest, longest = 50 * time.Millisecond, 30 * time.Second
	return min(max(waited/10, shortest), longest)
}
