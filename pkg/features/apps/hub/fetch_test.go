package hub_test

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func gitRequest(git *supply.GitRepository, path string) source.Request {
	request := supply.GitSource(git.URL, "main")
	request.Spec.Git.Path = path
	return request
}

func TestAVersionThatCannotBeUsedIsDownloadedOnce(t *testing.T) {
	git := supply.NewGitRepository(t)
	git.Commit(map[string]string{"deploy/a.yaml": "{apiVersion: v1, kind: ConfigMap}"})
	key, _ := supply.NewSSHKey(t)
	unsigned := supply.WithKeys(gitRequest(git, "deploy"), string(ssh.MarshalAuthorizedKey(key.PublicKey())))
	for cause, request := range map[string]source.Request{"no folder": gitRequest(git, "deplyo"), "no OpenPGP or SSH signature": unsigned} {
		var follower hub.Follower
		follower.Ask(request)
		downloads := func() int {
			git.ForgetRequests()
			fixture.Fails(t, follower.Check(t.Context()), cause)
			return len(git.Requests("POST"))
		}
		fixture.Equal(t, "the first check's downloads", downloads(), 1)
		fixture.Equal(t, "a retry's downloads", downloads(), 0)
		git.Commit(nil)
		fixture.Equal(t, "a new version's downloads", downloads(), 1)
		follower.Ask(request)
		fixture.Equal(t, "a new request's downloads", downloads(), 1)
	}
}

func TestADependencyMovesOnlyWithTheChartsOwnFiles(t *testing.T) {
	git, charts := supply.NewGitRepository(t), supply.NewHelmRepository(t)
	charts.List(charts.PutChart("db", "1.0.0", nil))
	git.Commit(map[string]string{
		"shop/Chart.yaml": fmt.Sprintf(`{apiVersion: v2, name: shop, version: 1.0.0, dependencies: [
  {name: db, version: 1.x, repository: %q}, {name: common, version: 1.x, repository: "file://../common"}]}`, charts.URL),
		"common/Chart.yaml": "{apiVersion: v2, name: common, version: 1.0.0}",
	})
	var follower hub.Follower
	follower.Ask(gitRequest(git, "shop"))
	fetches := func(version string) {
		t.Helper()
		fixture.Check(t, follower.Check(t.Context()))
		commit, archive := follower.Fetched()
		fixture.Check(t, fixture.Mentions(commit, git.Git("rev-parse", "HEAD")))
		fixture.Check(t, fixture.Mentions(fmt.Sprint(fixture.Must(filetree.Unpack(bytes.NewReader(archive)))(t).Paths()), "charts/db-"+version))
	}

	t.Log("The failure of a dependency's server is tried again")
	charts.SetHook(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusNotFound) })
	fixture.Fails(t, follower.Check(t.Context()), `dependency "db"`)
	charts.SetHook(nil)
	fetches("1.0.0")

	charts.List(charts.PutChart("db", "1.1.0", nil))
	git.Commit(map[string]string{"README.md": "Elsewhere."})
	fetches("1.0.0")
	git.Commit(map[string]string{"common/values.yaml": "a: b"})
	fetches("1.1.0")
}
