package spoke

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"testing"

	"golang.org/x/crypto/bcrypt"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestWhichTextsDifferOnlyWhereGenerated(t *testing.T) {
	for _, c := range []struct {
		first, second, live string
		want                bool
	}{
		{"abcd1", "abcx2", "zzzz", true},
		{"!abc", "!xyz", "?pqr", true},
		{"pg://u:abc@db/x", "pg://u:ayz@db/x", "pg://u:pqr@db/x", true},
		{"pg://u:abc@new/x", "pg://u:xyz@new/x", "pg://u:pqr@old/x", false},
		{"a: abc\nsize: 2\nb: def", "a: ghi\nsize: 2\nb: jkl", "a: mno\nsize: 2\nb: pqr", true},
		{"a: abc\nsize: 2\nb: def", "a: ghi\nsize: 2\nb: jkl", "a: mno\nsize: 1\nb: pqr", false},
		{"-----BEGIN X-----\nAa\nnow\nBb\n-----END X-----\n", "-----BEGIN X-----\nAc\nnow\nDd\n-----END X-----\n", "-----BEGIN X-----\nEe\nthen\n-----END X-----\n", true},
	} {
		if got := differsOnlyWhereGenerated(c.first, c.second, c.live); got != c.want {
			t.Errorf("%q and %q against %q give %t", c.first, c.second, c.live, got)
		}
	}
}

func TestPodsRestartOnlyIfTheirConfigurationChanges(t *testing.T) {
	object := func(format string, args ...any) *unstructured.Unstructured {
		return &unstructured.Unstructured{Object: parse(t, fmt.Sprintf(format, args...))}
	}
	const secret = `{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {password: %s, user: %s}}`
	const workload = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: d}, spec: {template: {metadata: {annotations: {sum: %s}},
  spec: {containers: [%s{name: main, image: %s, env: [{name: KEY, value: %s}]}]}}}}`
	for user, wantSum := range map[string]string{"same": "live", "other": "first"} {
		compared := []comparedObject{
			{
				rendered: object(workload, "first", "", "new", "first"), again: object(workload, "second", "", "new", "second"),
				live: object(workload, "live", "{name: sidecar}, ", "old", "live"),
			},
			{rendered: object(secret, "first", user), again: object(secret, "second", user), live: object(secret, "live", "same")},
		}
		if unkept := keepAll(compared); len(unkept) > 0 {
			t.Errorf("%v cannot be kept", unkept)
		}
		if got, want := fmt.Sprint(compared[0].rendered), fmt.Sprint(object(workload, wantSum, "", "new", "live")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if got := dataOf(compared[1].rendered); got["password"] != "live" || got["user"] != user {
			t.Errorf("the Secret has %v", got)
		}
	}
}

// secretOf takes keys and values in turn.
func secretOf(pairs ...string) *unstructured.Unstructured {
	data := map[string]any{}
	for pair := range slices.Chunk(pairs, 2) {
		data[pair[0]] = pair[1]
	}
	return &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Secret", "stringData": data}}
}

func TestAKeptPasswordIsTheSameEverywhere(t *testing.T) {
	secret := func(password, host, salt string) *unstructured.Unstructured {
		return secretOf("password", password, "url", "pg://u:"+password+"@"+host+"/x", "other", salt+" for "+host+"!!!")
	}
	added := func(password string) *unstructured.Unstructured { return secretOf("encoded", toBase64(password)) }
	compared := []comparedObject{
		{rendered: secret("Afirst1", "new", "a"), again: secret("Bsecond2", "new", "b"), live: secret("Clive3", "old", "c")},
		{rendered: added("Afirst1"), again: added("Bsecond2")},
	}
	if got, want := keepAll(compared), []string{"data.other of Secret "}; !slices.Equal(got, want) {
		t.Errorf("%q cannot be kept, want %q", got, want)
	}
	if got := dataOf(compared[0].rendered); got["password"] != "Clive3" || got["url"] != "pg://u:Clive3@new/x" {
		t.Errorf("the Secret has %v", got)
	}
	if got := dataOf(compared[1].rendered)["encoded"]; got != toBase64("Clive3") {
		t.Errorf("the new Secret has %q", got)
	}
}

func newCertificate(t *testing.T, host string) (certificate, key string) {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{SerialNumber: big.NewInt(1), DNSNames: []string{host}}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		t.Fatal(err)
	}
	encode := func(kind string, content []byte) string {
		return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}))
	}
	return encode("CERTIFICATE", der), encode("PRIVATE KEY", private)
}

func TestCertificatesAreKeptOnlyIfAllOfThemFit(t *testing.T) {
	render := func(host string) (secret, webhook *unstructured.Unstructured) {
		certificate, key := newCertificate(t, host)
		return secretOf("tls.crt", certificate, "tls.key", key, "password", rand.Text()),
			&unstructured.Unstructured{Object: map[string]any{"kind": "Webhook", "caBundle": toBase64(certificate)}}
	}
	for _, c := range []struct {
		name, liveHost               string
		hasSecret, hasWebhook, keeps bool
	}{
		{"nothing differs", "shop", true, true, true},
		{"the webhook is new", "shop", true, false, true},
		{"the key is lost", "shop", false, true, false},
		{"the host has changed", "typo", true, true, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			var secret, webhook comparedObject
			secret.rendered, webhook.rendered = render("shop")
			secret.again, webhook.again = render("shop")
			want := dataOf(secret.rendered)
			liveSecret, liveWebhook := render(c.liveHost)
			if c.keeps {
				want = dataOf(liveSecret)
			}
			if c.hasSecret {
				secret.live = liveSecret
				want["password"] = dataOf(liveSecret)["password"]
			}
			if c.hasWebhook {
				webhook.live = liveWebhook
			}
			if unkept := keepAll([]comparedObject{secret, webhook}); len(unkept) > 0 {
				t.Errorf("%v cannot be kept", unkept)
			}
			if got := dataOf(secret.rendered); !maps.Equal(got, want) {
				t.Errorf("the Secret has %v, want %v", got, want)
			}
			if webhook.rendered.Object["caBundle"] != toBase64(want["tls.crt"]) {
				t.Error("the webhook trusts another certificate than the Secret has")
			}
		})
	}
}

func TestTheHashOfAChangedPasswordIsNotKept(t *testing.T) {
	secret := func(password string) *unstructured.Unstructured {
		hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
		if err != nil {
			t.Fatal(err)
		}
		return secretOf("password", password, "htpasswd", "admin:"+string(hash))
	}
	for livePassword, wantsKept := range map[string]bool{"right": true, "wrong": false} {
		object := comparedObject{rendered: secret("right"), again: secret("right"), live: secret(livePassword)}
		keepAll([]comparedObject{object})
		if isKept := dataOf(object.rendered)["htpasswd"] == dataOf(object.live)["htpasswd"]; isKept != wantsKept {
			t.Errorf("the hash of %q is kept: %t", livePassword, isKept)
		}
	}
}
