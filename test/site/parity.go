package site

import (
	"compress/gzip"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// The checks in this file pass with Rancher's system-agent and with ours. They need a machine with the label "plan: p".

// Where either agent looks for images, below a host's root.
const (
	TarballFolder  = "var/lib/rancher/agent/images"
	RegistriesFile = "etc/rancher/agent/registries.yaml"
)

// CheckFiles has a plan write files that exist already.
func (s *Site) CheckFiles() {
	t := s.T
	for _, file := range []string{"run/resolv.conf", "linked", "equal"} {
		s.WriteFile(file, "what was there before")
	}
	fixture.Check(t, errors.Join(
		os.Symlink("run/resolv.conf", s.Path("resolv.conf")),
		os.Symlink("run/absent", s.Path("dangling")),
		os.Link(s.Path("linked"), s.Path("twin"))))
	before := fixture.Must(os.Stat(s.Path("equal")))(t)
	s.Await(s.PutPlan("p", `plan: {files: [{path: $DIR/resolv.conf, content: new}, {path: $DIR/dangling, content: new}, {path: $DIR/linked, content: new},
  {path: $DIR/equal, content: what was there before, permissions: "0640"}]}`), elemental.ConditionReady, "True/Applied")

	for _, file := range []string{"run/resolv.conf", "run/absent", "twin"} {
		s.AwaitFile(file, "new")
		fixture.Equal(t, "the mode of "+file, fixture.Must(os.Stat(s.Path(file)))(t).Mode(), 0o600)
	}
	fixture.Equal(t, "the link", fixture.Must(os.Readlink(s.Path("resolv.conf")))(t), "run/resolv.conf")
	after := fixture.Must(os.Stat(s.Path("equal")))(t)
	fixture.Equal(t, "the equal file's identity, time and mode", []any{os.SameFile(before, after), after.ModTime(), after.Mode()}, []any{true, before.ModTime(), os.FileMode(0o640)})
}

// CheckImages has plans run images whose own registry does not answer.
func (s *Site) CheckImages(host *Host) {
	t := s.T
	const offline = "127.0.0.1:1"
	mirror, empty := supply.NewTLSRegistry(t), supply.NewRegistry(t)
	put := func(pathAndTag, word string) {
		mirror.PutDriver(pathAndTag, runtime.GOARCH, nil, map[string]string{"run.sh": fmt.Sprintf("#!/bin/sh\necho %s >%s\n", word, s.Path("ran"))})
	}
	run := func(image, want string) {
		t.Helper()
		s.Await(s.PutPlan("p", `plan: {instructions: [{name: run, image: "%s/%s"}]}`, offline, image), elemental.ConditionReady, "True/Applied")
		s.AwaitFile("ran", want+"\n")
	}

	// A mirror comes with a base path, a rewrite, a login and a CA, after one that lacks the image.
	put("vendor/copies/tools:1", "mirror")
	put("vendor/copies/tools:2", "mirror")
	mirror.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		rest, isBelowBase := strings.CutPrefix(r.URL.Path, "/proxy")
		if !isBelowBase || r.URL.Query().Get("ns") != offline {
			http.NotFound(w, r)
			return
		}
		r.URL.Path = rest
		supply.Logins(w, r, next)
	})
	s.WriteFile("ca.crt", string(mirror.CA))
	s.WriteFile(filepath.Join(host.name, RegistriesFile), strings.ReplaceAll(fmt.Sprintf(`# The site's mirrors
mirrors:
  %q:
    endpoint: ["http://%s", "https://%s/proxy/v2"]
    rewrite:
      "^acme/(.*)": "vendor/copies/$1"
configs:
  %[3]q:
    auth: {username: %s, password: %s}
    tls: {ca_file: %s}
`, offline, empty.Host, mirror.Host, supply.User, supply.Password, s.Path("ca.crt")), "\n", "\r\n"))
	run("acme/tools:1", "mirror")

	// A tarball comes before any mirror, and one that is damaged is passed over.
	put("saved:1", "tarball")
	s.WriteFile(filepath.Join(host.name, TarballFolder, "damaged.tar"), "no tarball")
	file := fixture.Must(os.Create(filepath.Join(host.Root, TarballFolder, "tools.tar.gz")))(t)
	compressed := gzip.NewWriter(file)
	saved := fixture.Must(mirror.Driver("saved:1", runtime.GOARCH))(t)
	fixture.Check(t, errors.Join(tarball.Write(fixture.Must(name.NewTag(offline+"/acme/tools:2"))(t), saved, compressed), compressed.Close(), file.Close()))
	run("acme/tools:2", "tarball")
}
