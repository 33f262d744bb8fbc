package driverimage

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

func TestRefusalOfPlainHTTPNamesTheSettingThatAllowsIt(t *testing.T) {
	// Loopback is always allowed, so an empty registry plays the proxy to a private address.
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/v2/" {
			http.NotFound(w, r)
		}
	}))
	defer registry.Close()
	for name, value := range map[string]string{"HTTP_PROXY": registry.URL, "HTTPS_PROXY": registry.URL, "NO_PROXY": ""} {
		t.Setenv(name, value)
		t.Setenv(strings.ToLower(name), value)
	}
	if proxy, err := http.ProxyFromEnvironment(httptest.NewRequest(http.MethodGet, "https://10.0.0.1:5000", nil)); err != nil || proxy == nil || proxy.String() != registry.URL {
		t.Fatalf("the proxy is %v (%v), so requests would leave this machine: net/http reads its variables once, and an earlier test has made it do so", proxy, err)
	}
	find := func(tls kmmv1beta1.TLSOptions) error {
		place, err := Open("10.0.0.1:5000/driver:1", oci.Access{}, tls)
		if err != nil {
			t.Fatal(err)
		}
		defer place.Close()
		_, err = place.Find(t.Context(), "amd64")
		return err
	}
	if err := find(kmmv1beta1.TLSOptions{}); err == nil || !strings.Contains(err.Error(), "registryTLS") {
		t.Errorf("without the setting: %v", err)
	}
	if err := find(kmmv1beta1.TLSOptions{Insecure: true}); err != nil {
		t.Errorf("with it: %v", err)
	}
}
