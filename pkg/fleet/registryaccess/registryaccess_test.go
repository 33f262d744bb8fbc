package registryaccess

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

func TestTheLongestMirrorCounts(t *testing.T) {
	var settings Settings
	for _, text := range []string{"a.example/team=http://near:5000", "A.example=far.example/all", "b.example/x=far.example/b"} {
		mirror, err := ParseMirror(text)
		if err != nil {
			t.Fatal(err)
		}
		settings.Mirrors = append(settings.Mirrors, mirror)
	}
	for from, want := range map[string]string{
		"a.example/team/m":  "http://near:5000/m",
		"a.example/teams/m": "far.example/all/teams/m",
		"b.example/x/y/m":   "far.example/b/y/m",
		"b.example/y/m":     "b.example/y/m",
		"a.example:444/m":   "a.example:444/m",
	} {
		address, err := oci.ParseAddress(from)
		if got, mirrored := settings.redirect(address); err != nil || got.String() != want || mirrored != (from != want) {
			t.Errorf("%s becomes %s, want %s; %v", from, got, want, err)
		}
	}
}

func TestABareLoginGoesOnlyToAConfiguredHost(t *testing.T) {
	var sent atomic.Bool
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _, has := r.BasicAuth()
		sent.CompareAndSwap(false, has)
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer registry.Close()
	here, elsewhere := oci.Address{Host: registry.Listener.Addr().String(), Path: "m"}, oci.Address{Host: "elsewhere.invalid"}
	secret := hubcredential.NewSecretInformer(nil, "", "login")
	err := secret.GetStore().Add(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "login"}, Data: map[string][]byte{"username": []byte("u"), "password": []byte("p")}})
	if err != nil {
		t.Fatal(err)
	}
	for at, test := range []struct {
		settings Settings
		want     bool
	}{
		{Settings{}, false}, {Settings{Home: &elsewhere}, false}, {Settings{Mirrors: []Mirror{{elsewhere, elsewhere}}}, false},
		{Settings{Home: &here}, true}, {Settings{Mirrors: []Mirror{{here, here}}}, true},
	} {
		sent.Store(false)
		test.settings.SecretName = "login"
		if client, address, err := (&Opener{Settings: test.settings, secret: filled{secret}}).Open(t.Context(), here); err == nil {
			repository, _ := client.Repository(address)
			if _, err := repository.Tags(t.Context()); !errors.Is(err, oci.ErrDenied) {
				t.Fatal(err)
			}
		}
		if sent.Load() != test.want {
			t.Errorf("case %d: whether the login was sent is %t", at, sent.Load())
		}
	}
}

type filled struct{ cache.SharedIndexInformer }

func (filled) HasSynced() bool { return true }
