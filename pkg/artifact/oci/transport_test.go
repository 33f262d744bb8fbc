package oci

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"
)

func TestPause(t *testing.T) {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"7": 7 * time.Second, now.Add(time.Minute).Format(http.TimeFormat): time.Minute, now.Add(-time.Minute).Format(http.TimeFormat): 0,
		"": 2 * time.Second, "-1": 2 * time.Second, "99999999999999999999": 2 * time.Second,
	} {
		if got := pauseFor(header, 2, now); got != want {
			t.Errorf("Retry-After %q gives %s, want %s", header, got, want)
		}
	}
}

func TestPlainHTTPMustBeAskedFor(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	for _, plain := range []bool{true, false} {
		client := http.Client{Transport: &guard{next: http.DefaultTransport, host: server.Listener.Addr().String(), plain: plain}}
		response, err := client.Get(server.URL)
		if err == nil {
			response.Body.Close()
		}
		if refused := err != nil && strings.Contains(err.Error(), "http://"); refused == plain {
			t.Errorf("with plain HTTP allowed: %v, the error is %v", plain, err)
		}
	}
}

func TestMirrorsBasePathIsOnlyForTheRegistrysOwnPaths(t *testing.T) {
	for path, want := range map[string]string{"/v2/": "/v2/org/?ns=docker.io", "/v2/app/manifests/1": "/v2/org/app/manifests/1?ns=docker.io", "/v2/auth": "/v2/auth"} {
		place := &url.URL{Path: path}
		Mirror{Of: "docker.io", BasePath: "/v2/org"}.rewrite(place, "app")
		if place.String() != want {
			t.Errorf("%s becomes %s", path, place)
		}
	}
}
