package credential

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509/pkix"
	"encoding/base64"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newKey() *ecdsa.PrivateKey { return must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)) }

func TestOnlyTheKeyOpensAGrant(t *testing.T) {
	key, grant := newKey(), Grant{Token: "s3cret", RecoveryToken: "s3cret too"}
	sealed := must(grant.Seal(&key.PublicKey))
	if opened := must(Open(sealed, key)); *opened != grant || strings.Contains(string(sealed), "s3cret") {
		t.Errorf("%q opens as %+v", sealed, opened)
	}
	if _, err := Open(sealed, newKey()); err == nil {
		t.Error("another key opens the grant")
	}
}

func TestASignatureHoldsForOneRequestOnly(t *testing.T) {
	key := newKey()
	requestOf := func(key *ecdsa.PrivateKey) string {
		return string(must(certutil.MakeCSR(key, &pkix.Name{CommonName: "a"}, nil, nil)))
	}
	signed := &wheelwright.CredentialRequest{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "name"}, Spec: wheelwright.CredentialRequestSpec{Request: requestOf(key), Site: "here"},
	}
	if err := sign(signed, key); err != nil {
		t.Fatal(err)
	}
	must(Verify(signed))
	for name, change := range map[string]func(*wheelwright.CredentialRequest){
		"name":      func(r *wheelwright.CredentialRequest) { r.Name = "other" },
		"namespace": func(r *wheelwright.CredentialRequest) { r.Namespace = "other" },
		"site":      func(r *wheelwright.CredentialRequest) { r.Spec.Site = "there" },
		"lifetime":  func(r *wheelwright.CredentialRequest) { r.Spec.Lifetime = "1h" },
		"kind":      func(r *wheelwright.CredentialRequest) { r.Spec.TokenOnly = true },
		"key":       func(r *wheelwright.CredentialRequest) { r.Spec.Request = requestOf(newKey()) },
		"curve": func(r *wheelwright.CredentialRequest) {
			r.Spec.Request = requestOf(must(ecdsa.GenerateKey(elliptic.P384(), rand.Reader)))
		},
		"signature": func(r *wheelwright.CredentialRequest) { r.Spec.Signature = "!" },
	} {
		changed := signed.DeepCopy()
		change(changed)
		if _, err := Verify(changed); err == nil {
			t.Errorf("a request with another %s passes", name)
		}
	}
}

func TestATokenIsRenewedInTimeWhateverTheClockSays(t *testing.T) {
	issued := time.Unix(1e9, 0)
	validity := must(TokenValidity("a." + base64.RawURLEncoding.EncodeToString([]byte(`{"iat": 1000000000, "exp": 1000003600}`)) + ".c"))
	for name, c := range map[string]struct {
		heldSince time.Duration
		isFresh   bool
		want      time.Duration
	}{
		"a new token":                    {0, true, 30 * time.Minute},
		"with a fast clock":              {1000 * time.Hour, true, 30 * time.Minute},
		"with a slow clock":              {-1000 * time.Hour, true, 30 * time.Minute},
		"after a restart":                {20 * time.Minute, false, 10 * time.Minute},
		"after one with a slow clock":    {-1000 * time.Hour, false, 30 * time.Minute},
		"after one when it is past half": {40 * time.Minute, false, -10 * time.Minute},
	} {
		since := issued.Add(c.heldSince)
		if got := TokenRenewalTime(validity, since, c.isFresh).Sub(since); got != c.want {
			t.Errorf("%s is renewed after %s, want %s", name, got, c.want)
		}
	}
}

func FuzzTokenValidity(f *testing.F) {
	f.Add("a." + base64.RawURLEncoding.EncodeToString([]byte(`{"iat": 1, "exp": 2}`)) + ".c")
	f.Add("a.e30.c")
	f.Fuzz(func(t *testing.T, token string) {
		if validity, err := TokenValidity(token); err == nil && validity.NotAfter.Unix() <= validity.NotBefore.Unix() {
			t.Errorf("the token ends at %s, and begins at %s", validity.NotAfter, validity.NotBefore)
		}
	})
}
