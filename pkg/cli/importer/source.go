package importer

import (
	"path"
	"regexp"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const (
	ociScheme = "oci://"
	// shortestInterval is the least that an Application accepts.
	shortestInterval = 5 * time.Second
)

var urlUser = regexp.MustCompile(`^([\w+]+://)(.*)@`)

// withoutCredentials keeps only the user's name of an SSH address. Over HTTP, even a name can be a token.
func withoutCredentials(url string) (_ string, hadSome bool) {
	match := urlUser.FindStringSubmatch(url)
	if match == nil || match[1] == ociScheme && !strings.Contains(url[len(match[0]):], "/") {
		// In a registry's address, an @ can begin a digest.
		return url, false
	}
	scheme, rest := match[1], url[len(match[0]):]
	if user, _, hasPassword := strings.Cut(match[2], ":"); scheme == "ssh://" {
		return scheme + user + "@" + rest, hasPassword
	}
	return scheme + rest, true
}

func (f *field) url() string {
	url, hadCredentials := withoutCredentials(f.text())
	if hadCredentials {
		f.notef("has credentials, which are left out: put them into a Secret, and name that in source.secretRef")
	}
	return url
}

func (f *field) interval() *metav1.Duration {
	if !f.exists() {
		return nil
	}
	interval, err := time.ParseDuration(f.text())
	if err != nil || interval <= 0 {
		f.notef("is left out, so the source is checked every minute")
		return nil
	}
	return &metav1.Duration{Duration: max(interval.Round(time.Second), shortestInterval)}
}

// hubSecret refers to a Secret by the field's text.
func (f *field) hubSecret() *wheelwright.LocalReference {
	name := f.text()
	if name == "" {
		return nil
	}
	f.notef("names a Secret that the hub needs: create %s in the Application's namespace", name)
	return &wheelwright.LocalReference{Name: name}
}

// ociChart splits the address of a chart in a registry.
func ociChart(url, version string) *wheelwright.HelmSource {
	repository, chart := path.Split(strings.TrimSuffix(url, "/"))
	if name, tag, hasTag := strings.Cut(chart, ":"); hasTag && version == "" {
		chart = name
		version = tag
	}
	// A tag cannot have the + of a version.
	version = strings.ReplaceAll(version, "_", "+")
	return &wheelwright.HelmSource{Repository: strings.TrimSuffix(repository, "/"), Chart: chart, Version: version}
}

// shortRef leaves the name of a branch or a tag.
func shortRef(ref string) string {
	return strings.TrimPrefix(strings.TrimPrefix(ref, "refs/heads/"), "refs/tags/")
}

// moveToNamespace also moves the objects that name a namespace of their own, which spec.namespace does not.
func moveToNamespace(namespace string) wheelwright.Patch {
	return wheelwright.Patch{
		Patch:  "- {op: add, path: /metadata/namespace, value: \"" + namespace + "\"}\n",
		Target: &wheelwright.PatchTarget{Namespace: "[a-z0-9-]+"},
	}
}
