package oci_test

import (
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

func TestAddresses(t *testing.T) {
	for text, want := range map[string]string{
		"registry.example.com":                 "registry.example.com",
		" https://registry.example.com/a/b/\n": "registry.example.com/a/b",
		"oci://registry.example.com:5000/a":    "registry.example.com:5000/a",
		"http://registry.example.com/a":        "http://registry.example.com/a",
		"[::1]:5000/a":                         "[::1]:5000/a",
	} {
		fixture.Equal(t, text, fixture.Must(oci.ParseAddress(text))(t).String(), want)
	}
	for text, part := range map[string]string{
		"":                                   "give a registry's address",
		"ftp://registry.example.com":         "https://",
		"me:hunter2@registry.example.com":    "no credentials",
		"registry.example.com/a/../b":        "not a repository path",
		"registry.example.com/Vendor":        "lower-case",
		"registry.example.com/vendor:latest": "no tag",
	} {
		_, err := oci.ParseAddress(text)
		fixture.Fails(t, err, part)
		fixture.Equal(t, "whether the error has the password", strings.Contains(err.Error(), "hunter2"), false)
	}
}

func TestReferences(t *testing.T) {
	digest := "@sha256:" + strings.Repeat("a", 64)
	for text, want := range map[string]string{
		"nginx":                             "index.docker.io/library/nginx:latest",
		"example.com:5000/app":              "example.com:5000/app:latest",
		"example.com/app:1.0" + digest:      "example.com/app:1.0" + digest,
		"http://example.com/a/app" + digest: "http://example.com/a/app" + digest,
	} {
		fixture.Equal(t, text, fixture.Must(oci.ParseReference(text))(t).String(), want)
	}
	for text, part := range map[string]string{"example.com/app:": "no tag", "example.com/app@v1": "only a digest", "example.com/../app": "not an image name", "example.com/app:1+2": "not an image name"} {
		_, err := oci.ParseReference(text)
		fixture.Fails(t, err, part)
	}
}
