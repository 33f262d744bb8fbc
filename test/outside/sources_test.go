package outside

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func sourceGives(t *testing.T, request source.Request, want map[string]string) {
	t.Helper()
	_, files, err := supply.ReadSource(t.Context(), request)
	fixture.Check(t, err)
	fixture.Equal(t, "the files", files, want)
}

func sourceIsRefused(t *testing.T, request source.Request, parts ...string) {
	t.Helper()
	_, _, err := supply.ReadSource(t.Context(), request)
	fixture.Fails(t, err, parts...)
}

// checkSignedCommits takes a repository whose Git signs with a key, and the files that have that key and another.
func checkSignedCommits(t *testing.T, g *supply.GitRepository, stranger string, signer ...string) {
	t.Helper()
	files := map[string]string{"a.yaml": rand.Text()}
	request := supply.GitSource(g.URL, "")
	g.Commit(files)
	sourceIsRefused(t, supply.WithKeys(request, signer[0]), "has no OpenPGP or SSH signature")

	g.Git("commit", "--amend", "--gpg-sign", "--message=Signed\n\nWith a body, and ümlauts.")
	for _, file := range signer {
		sourceGives(t, supply.WithKeys(request, "notes", stranger, file), files)
	}
	sourceGives(t, supply.WithKeys(request, "\ufeff"+strings.ReplaceAll(stranger+"\n"+signer[0], "\n", "\r\n")), files)
	sourceIsRefused(t, supply.WithKeys(request, stranger), "not valid under any key")
	sourceIsRefused(t, supply.WithKeys(request, "notes"), "has no OpenPGP or SSH public key")

	signed, tree := g.Git("cat-file", "commit", "HEAD")+"\n", g.Git("rev-parse", "HEAD^{tree}")
	store := func(commit string) string {
		return g.Run(commit, "git", "hash-object", "-t", "commit", "-w", "--stdin")
	}
	fixture.Equal(t, "the commit, written again", store(signed), g.Git("rev-parse", "HEAD"))
	g.Commit(map[string]string{"a.yaml": "forged"})
	g.Git("reset", "--hard", store(strings.Replace(signed, tree, g.Git("rev-parse", "HEAD^{tree}"), 1)))
	sourceIsRefused(t, supply.WithKeys(request, signer[0]), "not valid under any key")
}

func TestCommitsSignedWithSSH(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	newKey := func(name, kind string) string {
		g.Run("", "ssh-keygen", "-q", "-t", kind, "-N", "", "-C", name, "-f", filepath.Join(g.Home(), name))
		return string(fixture.Must(os.ReadFile(filepath.Join(g.Home(), name+".pub")))(t))
	}
	stranger := newKey("stranger", "ed25519")
	g.Git("config", "gpg.format", "ssh")
	for _, kind := range []string{"ed25519", "ecdsa", "rsa"} {
		key := newKey(kind, kind)
		g.Git("config", "user.signingKey", filepath.Join(g.Home(), kind))
		checkSignedCommits(t, g, stranger, key, "test@example.com "+key, `test@example.com namespaces="git" `+key)
	}

	// A signature that was made for another purpose does not count.
	g.Commit(nil)
	unsigned := g.Git("cat-file", "commit", "HEAD") + "\n"
	for _, namespace := range []string{"git", "file"} {
		made := g.Run(unsigned, "ssh-keygen", "-Y", "sign", "-n", namespace, "-f", filepath.Join(g.Home(), "stranger"))
		signed := strings.Replace(unsigned, "\n\n", "\ngpgsig "+strings.ReplaceAll(made, "\n", "\n ")+"\n\n", 1)
		g.Git("reset", "--hard", g.Run(signed, "git", "hash-object", "-t", "commit", "-w", "--stdin"))
		_, _, err := supply.ReadSource(t.Context(), supply.WithKeys(supply.GitSource(g.URL, ""), stranger))
		fixture.Equal(t, "that a signature for "+namespace+" counts", err == nil, namespace == "git")
	}
}

func TestCommitsSignedWithOpenPGP(t *testing.T) {
	t.Parallel()
	g := supply.NewGitRepository(t)
	fixture.Check(t, os.Mkdir(filepath.Join(g.Home(), "gnupg"), 0o700))
	// This ends the agent of that folder alone.
	defer g.Run("", "gpgconf", "--kill", "gpg-agent")
	newKey := func(name, algorithm string) (armoured, binary string) {
		g.Run("", "gpg", "--batch", "--passphrase=", "--quick-generate-key", name+"@example.com", algorithm, "sign")
		file := filepath.Join(g.Home(), name)
		g.Run("", "gpg", "--output", file, "--export", name+"@example.com")
		return g.Run("", "gpg", "--export", "--armor", name+"@example.com"), string(fixture.Must(os.ReadFile(file))(t))
	}
	stranger, _ := newKey("stranger", "ed25519")
	for _, algorithm := range []string{"ed25519", "rsa2048"} {
		armoured, binary := newKey(algorithm, algorithm)
		g.Git("config", "user.signingKey", algorithm+"@example.com")
		checkSignedCommits(t, g, stranger, armoured, binary)
	}

	// With each key, gpg writes a certificate that revokes it once its colon is taken away.
	g.Git("commit", "--allow-empty", "--gpg-sign", "--message=Signed")
	certificate := filepath.Join(g.Home(), "gnupg", "openpgp-revocs.d", g.Git("log", "-1", "--format=%GP")+".rev")
	g.Run(strings.Replace(string(fixture.Must(os.ReadFile(certificate))(t)), ":-----BEGIN", "-----BEGIN", 1), "gpg", "--batch", "--import")
	sourceIsRefused(t, supply.WithKeys(supply.GitSource(g.URL, ""), g.Run("", "gpg", "--export", "--armor")), "revoked")
}
