package source_test

import (
	"context"
	"encoding/pem"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// overBoth runs a test over HTTP and over SSH.
func overBoth(t *testing.T, g *supply.GitRepository, test func(t *testing.T, at func(ref string) source.Request)) {
	t.Run("HTTP", func(t *testing.T) { test(t, func(ref string) source.Request { return supply.GitSource(g.URL, ref) }) })
	address, secret := g.ServeSSH()
	t.Run("SSH", func(t *testing.T) {
		test(t, func(ref string) source.Request {
			request := supply.GitSource(address, ref)
			request.Credentials = secret
			return request
		})
	})
}

func TestGitRefs(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	refused(t, supply.GitSource(g.URL, ""), "the repository is empty")
	commits := map[string]string{}
	for _, name := range []string{"untagged", "v1.0.0", "v1.10.0", "v1.2.0", "2.0.0-rc.1", "20300101", "both", "tip"} {
		commits[name] = g.Commit(files{"name": name})
		if name != "untagged" && name != "tip" {
			g.Git("tag", "--annotate", "--message=Release", name)
		}
	}
	g.Git("tag", "light", commits["v1.0.0"])
	g.Git("branch", "both")
	g.Git("branch", "feature/a@b", commits["v1.2.0"])
	g.Git("branch", "1.2.x", commits["v1.0.0"])

	overBoth(t, g, func(t *testing.T, at func(string) source.Request) {
		for _, c := range []struct{ ref, label, content string }{
			{"", "main@", "tip"}, {"HEAD", "main@", "tip"}, {"feature/a@b", "feature/a@b@", "v1.2.0"},
			{"light", "light@", "v1.0.0"}, {"v1.2.0", "v1.2.0@", "v1.2.0"}, {"1.2.0", "v1.2.0@", "v1.2.0"},
			{"1.x", "v1.10.0@", "v1.10.0"}, {"*", "v1.10.0@", "v1.10.0"}, {">=2.0.0-0", "2.0.0-rc.1@", "2.0.0-rc.1"},
			{"1.2.x", "1.2.x@", "v1.0.0"}, {"refs/tags/both", "refs/tags/both@", "both"},
			{strings.ToUpper(commits["untagged"]), "", "untagged"},
		} {
			fixture.Equal(t, "the version of "+c.ref, gives(t, at(c.ref), files{"name": c.content}), c.label+commits[c.content])
		}
		refused(t, at("both"), "both a branch and a tag", "refs/heads/both")
		refused(t, at("v1"), `no branch or tag "v1"`)
		refused(t, at(commits["tip"][:8]), "a whole commit hash")
		refused(t, at("3.x"), `no version matches "3.x"`, "v1.10.0")
		refused(t, at(strings.Repeat("a", 40)), "has no commit aaaa")
	})
}

func TestGitFetchesTheResolvedCommitAfterTheBranchHasMoved(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	overBoth(t, g, func(t *testing.T, at func(string) source.Request) {
		g.Commit(files{"name": "resolved"})
		pool := source.NewPool()
		version := resolve(t, pool, at("main"))
		g.Commit(files{"name": "later"})
		fixture.Equal(t, "the files", fixture.Must(supply.FetchAll(t.Context(), pool, at("main"), version))(t), files{"name": "resolved"})

		version = resolve(t, pool, at("main"))
		g.Git("commit", "--amend", "--message=Rewritten")
		_, err := supply.FetchAll(t.Context(), pool, at("main"), version)
		fixture.Fails(t, err, "has no commit")
	})
}

func TestGitFetchesNoHistory(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	noise := make([]byte, 1<<20)
	fixture.Must(rand.NewChaCha8([32]byte{}).Read(noise))(t)
	g.Commit(files{"name": string(noise)})
	// Files that are alike come as deltas.
	want := files{"name": "small"}
	for n := range 10 {
		want[fmt.Sprint("alike/", n)] = fmt.Sprintf("%x %d", noise[:2000], n)
	}
	g.Commit(want)
	var sent atomic.Int64
	g.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		sent.Add(int64(answer.Body.Len()))
		maps.Copy(w.Header(), answer.Header())
		_, _ = answer.Body.WriteTo(w)
	})
	gives(t, supply.GitSource(g.URL, ""), want)
	if sent.Load() > 10<<10 {
		t.Errorf("the server has sent %d bytes", sent.Load())
	}
}

func TestGitIsAskedOnceForAllApplications(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	g.Commit(files{"name": "one"})
	g.Git("tag", "v1.0.0")
	pool := source.NewPool()
	poll := func(fetches bool) {
		due := time.Now()
		var all sync.WaitGroup
		for n := range 30 {
			request := supply.GitSource(g.URL, []string{"", "main", "1.x"}[n%3])
			request.Spec.Git.Path = fmt.Sprint("path-", n)
			all.Go(func() {
				version, err := pool.Resolve(t.Context(), request, due)
				if err == nil && fetches {
					_, err = supply.FetchAll(t.Context(), pool, request, version)
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
	}
	const list = "GET /shop.git/info/refs?service=git-upload-pack"
	poll(true)
	fixture.Equal(t, "the first requests", g.Requests(), []string{list, list, "POST /shop.git/git-upload-pack"})
	g.ForgetRequests()
	poll(false)
	fixture.Equal(t, "the requests of a poll", g.Requests(), []string{list})
}

func TestNothingIsSharedBetweenCredentialsOrKeys(t *testing.T) {
	t.Parallel()
	g, h, r := supply.NewGitRepository(t), supply.NewHelmRepository(t), supply.NewRegistry(t)
	g.Commit(files{"name": "private"})
	h.PutChart("shop", "1.0.0", nil)
	r.PutArtifact("shop:latest", files{"name": "private"})
	g.SetHook(supply.Login)
	h.SetHook(supply.Login)
	r.SetHook(supply.Login)
	for _, stranger := range []source.Request{supply.GitSource(g.URL, ""), supply.HelmSource(h.URL, "shop", ""), supply.OCISource("http://"+r.Host+"/shop", "")} {
		pool := source.NewPool()
		owner := signedIn(stranger)
		version := resolve(t, pool, owner)
		fixture.Check(t, pool.Fetch(t.Context(), owner, version, func(fs.FS) error {
			for _, other := range []source.Request{stranger, supply.WithSecret(owner, "password", "wrong")} {
				_, err := pool.Resolve(t.Context(), other, time.Time{})
				fixture.Fails(t, err, "credentials")
				_, err = supply.FetchAll(t.Context(), pool, other, version)
				fixture.Fails(t, err, "credentials")
			}
			_, err := supply.FetchAll(t.Context(), pool, supply.WithKeys(owner), version)
			fixture.Fails(t, err, "verify")
			return nil
		}))
	}
}

func TestGitOverHTTPS(t *testing.T) {
	t.Parallel()
	g := supply.NewTLSGitRepository(t)
	want := files{"name": "private"}
	g.Commit(want)
	g.SetHook(supply.Login)
	bare := supply.GitSource(g.URL, "")
	refused(t, signedIn(bare), "not trusted", "ca.crt")
	for _, name := range []string{"ca.crt", "caFile", "cacerts"} {
		gives(t, supply.WithSecret(signedIn(bare), name, "\ufeff"+strings.ReplaceAll(string(g.CA), "\n", "\r\n")), want)
	}
	trusting := func(url string) source.Request {
		return supply.WithSecret(supply.GitSource(url, ""), "ca.crt", string(g.CA))
	}
	refused(t, trusting(g.URL), "401", "no credentials were sent")

	withLogin := strings.Replace(g.URL, "://", "://"+supply.User+":"+supply.Password+"@", 1)
	gives(t, trusting(withLogin), want)
	fixture.Equal(t, "the location", trusting(withLogin).Location(), g.URL)
	refused(t, trusting(withLogin+"/absent"), "404")
	refused(t, supply.GitSource(withLogin, ""), "not trusted")
	refused(t, trusting(strings.Replace(g.URL, "://", "://"+supply.Password+"@", 1)), "check the credentials")

	g.SetHook(wantsToken)
	gives(t, supply.WithSecret(trusting(g.URL), "bearerToken", supply.Password), want)

	plain := supply.NewGitRepository(t)
	g.SetHook(redirectTo(plain.URL))
	refused(t, signedIn(trusting(g.URL)), "from HTTPS to http://")
	fixture.Equal(t, "the requests over plain HTTP", len(plain.Requests()), 0)

	g.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Sign in</html>") }))
	refused(t, trusting(g.URL), "smart HTTP protocol")
}

func TestGitFollowsARedirectWithoutItsCredentials(t *testing.T) {
	t.Parallel()
	old, moved := supply.NewGitRepository(t), supply.NewGitRepository(t)
	moved.Commit(files{"name": "moved"})
	old.SetHook(redirectTo(moved.URL))
	moved.SetHook(wantsNoCredentials(t))
	gives(t, signedIn(supply.GitSource(old.URL, "")), files{"name": "moved"})
	gives(t, supply.GitSource(strings.Replace(old.URL, "://", "://user:"+supply.Password+"@", 1), ""), files{"name": "moved"})
	moved.SetHook(supply.Login)
	refused(t, signedIn(supply.GitSource(old.URL, "")), "credentials go only to")
}

func TestGitAddresses(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	g.Commit(files{"name": "local"})
	host := strings.TrimPrefix(g.URL, "http://")
	for _, address := range []string{g.Folder, "file://" + g.Folder, "git://" + host, "ext::true", "git@127.0.0.1:-option"} {
		refused(t, supply.GitSource(address, ""), "begins with https://")
	}
	refused(t, supply.GitSource(g.URL+"?ref=main", ""), "has no ? or #")
	for _, login := range []string{"user:x/" + supply.Password, "127.0.0.1:1/" + supply.Password, "user:%zz" + supply.Password, "127.0.0.1#" + supply.Password} {
		refused(t, supply.GitSource("http://"+login+"@"+host, ""), "put any login into a Secret")
	}
	fixture.Equal(t, "the requests", len(g.Requests()), 0)
	for address, want := range map[string]string{
		"git@git.example.com:team/shop.git": "git.example.com:team/shop.git", "ssh://git:secret@git.example.com:2222/shop": "ssh://git.example.com:2222/shop",
	} {
		fixture.Equal(t, "the location", supply.GitSource(address, "").Location(), want)
	}
}

func TestGitOverSSH(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	want := files{"name": "private"}
	g.Commit(want)
	address, secret := g.ServeSSH()
	identity, known := string(secret["identity"]), string(secret["known_hosts"])
	with := func(secret ...string) source.Request {
		return supply.WithSecret(supply.GitSource(address, ""), secret...)
	}
	for _, name := range []string{"ssh-privatekey", "sshPrivateKey"} {
		gives(t, with(name, "\ufeff"+strings.ReplaceAll(identity, "\n", "\r\n"), "known_hosts", "\ufeff# comment\r\n"+strings.TrimSpace(known)), want)
	}
	fields := strings.Fields(known)
	gives(t, with("identity", identity, "known_hosts", knownhosts.HashHostname(fields[0])+" "+fields[1]+" "+fields[2]), want)

	key := fixture.Must(ssh.ParseRawPrivateKey([]byte(identity)))(t)
	encrypted := string(pem.EncodeToMemory(fixture.Must(ssh.MarshalPrivateKeyWithPassphrase(key, "", []byte(supply.Password)))(t)))
	gives(t, with("identity", encrypted, "password", supply.Password, "known_hosts", known), want)

	g.ForgetRequests()
	other, otherIdentity := supply.NewSSHKey(t)
	refused(t, with("identity", encrypted, "known_hosts", known), "passphrase")
	refused(t, with("known_hosts", known), "SSH needs a private key")
	refused(t, with("identity", known, "known_hosts", known), "not a private key")
	refused(t, with("identity", string(otherIdentity), "known_hosts", known), "refuses the SSH key")
	refused(t, with("identity", identity), "has no key for 127.0.0.1", "ssh-keyscan")
	refused(t, with("identity", identity, "known_hosts", "nonsense"), "line 1")
	refused(t, with("identity", identity, "known_hosts", fields[0]+" "+string(ssh.MarshalAuthorizedKey(other.PublicKey()))), "not one that known_hosts allows")
	fixture.Equal(t, "the commands", len(g.Requests()), 0)

	address += "'s"
	refused(t, with("identity", identity, "known_hosts", known), "the server says: no such repository")
	fixture.Equal(t, "the commands", g.Requests(), []string{`SSH git-upload-pack '/shop.git'\''s'`})
}

func TestGitIgnoresTheUsersOwnSSHFiles(t *testing.T) {
	g := supply.NewGitRepository(t)
	g.Commit(files{"name": "private"})
	address, secret := g.ServeSSH()
	home := supply.Desk{T: t, Folder: t.TempDir()}
	home.Write(".ssh/id_ed25519", string(secret["identity"]))
	home.Write(".ssh/known_hosts", string(secret["known_hosts"]))
	t.Setenv("HOME", home.Folder)
	t.Setenv("SSH_KNOWN_HOSTS", filepath.Join(home.Folder, ".ssh/known_hosts"))
	refused(t, supply.WithSecret(supply.GitSource(address, ""), "identity", string(secret["identity"])), "has no key for")
	refused(t, supply.WithSecret(supply.GitSource(address, ""), "known_hosts", string(secret["known_hosts"])), "SSH needs a private key")
}

func TestGitLeavesNoTemporaryFile(t *testing.T) {
	g := supply.NewGitRepository(t)
	g.Commit(files{"name": "one"})
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	overBoth(t, g, func(t *testing.T, at func(string) source.Request) { gives(t, at(""), files{"name": "one"}) })
	fixture.Equal(t, "the files left", len(fixture.Must(os.ReadDir(scratch))(t)), 0)
	t.Setenv("TMPDIR", filepath.Join(scratch, "absent"))
	refused(t, supply.GitSource(g.URL, ""), "set TMPDIR")
}

func inspect(t *testing.T, g *supply.GitRepository, look func(fs.FS)) {
	t.Helper()
	pool, request := source.NewPool(), supply.GitSource(g.URL, "")
	fixture.Check(t, pool.Fetch(t.Context(), request, resolve(t, pool, request), func(commit fs.FS) error {
		look(commit)
		return nil
	}))
}

func TestGitFiles(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	link := func(name, target string) { fixture.Check(t, os.Symlink(target, filepath.Join(g.Folder, name))) }
	g.Commit(files{"base/deep/a.yaml": "a", "base/b.yaml": "bb", "base.yaml": "", "prod/c.yaml": "c"})
	link("prod/b.yaml", "../base/b.yaml")
	link("prod/deep", "../base/deep")
	link("prod/through", "deep/../b.yaml")
	g.Commit(nil)
	inspect(t, g, func(commit fs.FS) {
		fixture.Check(t, fstest.TestFS(commit, "base/deep/a.yaml", "base.yaml", "prod/b.yaml"))
		for name, want := range (files{"prod/b.yaml": "bb", "prod/deep/a.yaml": "a", "prod/through": "bb"}) {
			fixture.Equal(t, name, string(fixture.Must(fs.ReadFile(commit, name))(t)), want)
			fixture.Equal(t, "the size of "+name, fixture.Must(fs.Stat(commit, name))(t).Size(), int64(len(want)))
		}
	})

	link("absolute", filepath.Join(g.Folder, "base/b.yaml"))
	link("prod/up", "../../shop.git/base/b.yaml")
	link("loop", "loop")
	link("dangling", "absent")
	tip := g.Commit(files{"lfs.yaml": "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "large": strings.Repeat("\x00", 33<<20)})
	g.Git("update-index", "--add", "--cacheinfo", "160000,"+tip+",module")
	g.Git("commit", "--message=Submodule")
	inspect(t, g, func(commit fs.FS) {
		for name, want := range (files{
			"absolute": "out of the repository", "prod/up": "out of the repository", "loop": "circle", "dangling": "does not exist",
			"lfs.yaml": "Git LFS", "large": "more than 32 MiB", "module": "submodule", "module/a.yaml": "submodule", "../shop.git": "invalid",
		}) {
			_, err := fs.ReadFile(commit, name)
			fixture.Fails(t, err, name, want)
		}
		// What is not needed does no harm.
		fixture.Equal(t, "the entries", len(fixture.Must(fs.ReadDir(commit, "."))(t)), 9)
		fixture.Equal(t, "a file beside them", string(fixture.Must(fs.ReadFile(commit, "prod/c.yaml"))(t)), "c")
	})
}

func TestGitFoldersThatMultiplyAreRefused(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	inner := "100644 blob " + g.Run("x", "git", "hash-object", "-w", "--stdin")
	var tree string
	for range 9 {
		var listing strings.Builder
		for n := range 10 {
			fmt.Fprintf(&listing, "%s\t%0200d\n", inner, n)
		}
		tree = g.Run(listing.String(), "git", "mktree")
		inner = "040000 tree " + tree
	}
	g.Git("update-ref", "refs/heads/main", g.Git("commit-tree", "-m", "Many", tree))
	inspect(t, g, func(commit fs.FS) {
		fixture.Fails(t, fs.WalkDir(commit, ".", func(_ string, _ fs.DirEntry, err error) error { return err }), "choose a narrower path")
	})
}

func TestGitEndsWithItsContext(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	_, secret := g.ServeSSH()
	silent := fixture.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	defer silent.Close()
	host := silent.Addr().String()
	_, key, _ := strings.Cut(string(secret["known_hosts"]), " ")
	for _, scheme := range []string{"http://", "ssh://"} {
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			connection, err := silent.Accept()
			cancel()
			if err == nil {
				context.AfterFunc(t.Context(), func() { connection.Close() })
			}
		}()
		request := supply.WithSecret(supply.GitSource(scheme+host+"/shop.git", ""), "identity", string(secret["identity"]), "known_hosts", knownhosts.Normalize(host)+" "+key)
		_, _, err := supply.ReadSource(ctx, request)
		fixture.Fails(t, err, "context canceled")
	}
}
