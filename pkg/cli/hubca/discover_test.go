package hubca

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	certutil "k8s.io/client-go/util/cert"
)

func TestDiscoverTrustsOnlyThePinnedAuthority(t *testing.T) {
	encoded, _, err := certutil.GenerateSelfSignedCertKey("hub", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	other, err := certutil.ParseCertsPEM(encoded)
	if err != nil {
		t.Fatal(err)
	}
	// The server publishes an authority that did not sign its certificate, as an impostor would.
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(response http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(response).Encode(corev1.ConfigMap{Data: map[string]string{corev1.ServiceAccountRootCAKey: string(encoded)}})
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	hub := Endpoint{URL: server.URL}

	if bundle, err := Discover(t.Context(), hub, PinOf(server.Certificate())); len(bundle) != 1 || !bundle[0].Equal(server.Certificate()) {
		t.Errorf("the server's own pin gives %d certificates, %v", len(bundle), err)
	}
	if _, err := Discover(t.Context(), hub, PinOf(other[1])); !errors.As(err, new(*tls.CertificateVerificationError)) {
		t.Errorf("the pin of the authority that it only publishes gives %v", err)
	}
	if _, err := Discover(t.Context(), hub, "sha256:00"); !errors.Is(err, ErrMismatch) {
		t.Errorf("an unknown pin gives %v", err)
	}
}

func TestReplyPastTheLimitOffersNothing(t *testing.T) {
	encoded, _, err := certutil.GenerateSelfSignedCertKey("hub", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	for padding, want := range map[int]int{0: 2, largestReply: 0} {
		server := httptest.NewTLSServer(http.HandlerFunc(func(response http.ResponseWriter, _ *http.Request) {
			_ = json.NewEncoder(response).Encode(corev1.ConfigMap{Data: map[string]string{corev1.ServiceAccountRootCAKey: string(encoded), "padding": strings.Repeat("x", padding)}})
		}))
		var found offer
		if err := found.read(t.Context(), server.Client(), server.URL); err != nil || len(found.published) != want {
			t.Errorf("%d more bytes give %d certificates, %v", padding, len(found.published), err)
		}
		server.Close()
	}
}
