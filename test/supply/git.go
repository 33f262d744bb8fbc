package supply

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http/cgi"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// GitRepository is a repository that the real Git serves on loopback. Its default branch is main.
type GitRepository struct {
	T   testing.TB
	URL string
	// CA is the PEM certificate of a server that speaks TLS.
	CA []byte
	// Folder is the work tree. What is committed there is served at once.
	Folder string

	recorder
}

// NewGitRepository starts `git http-backend` for an empty repository, with plain HTTP.
func NewGitRepository(t testing.TB) *GitRepository { return newGitRepository(t, false) }

// NewTLSGitRepository starts one whose certificate no system trusts.
func NewTLSGitRepository(t testing.TB) *GitRepository { return newGitRepository(t, true) }

func newGitRepository(t testing.TB, hasTLS bool) *GitRepository {
	t.Helper()
	root := t.TempDir()
	g := &GitRepository{T: t, Folder: filepath.Join(root, "shop.git")}
	fixture.Check(t, os.Mkdir(g.Folder, 0o700))
	g.Git("init", "--quiet", "--initial-branch=main", "--template=")
	backend := &cgi.Handler{
		Path: fixture.Must(exec.LookPath("git"))(t), Args: []string{"http-backend"}, Stderr: io.Discard,
		Env: append(g.environment(), "GIT_PROJECT_ROOT="+root, "GIT_HTTP_EXPORT_ALL=1"),
	}
	g.URL, g.CA = g.serve(t, hasTLS, backend.ServeHTTP)
	g.URL += "/shop.git"
	return g
}

// Home is that of Git and the programs that it runs, so that none of the user's settings or keys counts.
func (g *GitRepository) Home() string { return filepath.Dir(g.Folder) }

func (g *GitRepository) environment() []string {
	return []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + g.Home(), "GNUPGHOME=" + filepath.Join(g.Home(), "gnupg"), "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}
}

// Run runs a program in the work tree, and returns what it prints.
func (g *GitRepository) Run(input, program string, args ...string) string {
	g.T.Helper()
	var complaint strings.Builder
	command := exec.Command(program, args...)
	command.Dir, command.Env, command.Stdin, command.Stderr = g.Folder, g.environment(), strings.NewReader(input), &complaint
	output, err := command.Output()
	if err != nil {
		g.T.Fatalf("%s: %v\n%s", command, err, &complaint)
	}
	return strings.TrimSpace(string(output))
}

// Git is Run for git.
func (g *GitRepository) Git(args ...string) string {
	g.T.Helper()
	return g.Run("", "git", args...)
}

// Commit writes files, commits them with all other changes to the work tree, and returns the commit's hash.
func (g *GitRepository) Commit(files map[string]string) string {
	g.T.Helper()
	for name, content := range files {
		Desk{T: g.T, Folder: g.Folder}.Write(name, content)
	}
	g.Git("add", "--all")
	g.Git("commit", "--quiet", "--allow-empty", "--message=Change")
	return g.Git("rev-parse", "HEAD")
}

// ServeSSH serves the repository over SSH too, with the real git-upload-pack. The Secret has identity and known_hosts.
// Each command is recorded as a request that begins with SSH.
func (g *GitRepository) ServeSSH() (url string, secret map[string][]byte) {
	t := g.T
	t.Helper()
	hostKey, _ := NewSSHKey(t)
	userKey, identity := NewSSHKey(t)
	config := &ssh.ServerConfig{PublicKeyCallback: func(user ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if user.User() != "git" || ssh.FingerprintSHA256(key) != ssh.FingerprintSHA256(userKey.PublicKey()) {
			return nil, errors.New("unknown key")
		}
		return &ssh.Permissions{}, nil
	}}
	config.AddHostKey(hostKey)
	listener := fixture.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	var serving sync.WaitGroup
	serving.Go(func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			serving.Go(func() { g.serveSSHConnection(connection, config) })
		}
	})
	t.Cleanup(func() {
		listener.Close()
		serving.Wait()
	})
	host := listener.Addr().String()
	return fmt.Sprintf("ssh://git@%s/shop.git", host),
		map[string][]byte{"identity": identity, "known_hosts": []byte(knownhosts.Line([]string{host}, hostKey.PublicKey()) + "\n")}
}

// NewSSHKey returns a key, and its file.
func NewSSHKey(t testing.TB) (ssh.Signer, []byte) {
	_, key, err := ed25519.GenerateKey(nil)
	fixture.Check(t, err)
	return fixture.Must(ssh.NewSignerFromKey(key))(t), pem.EncodeToMemory(fixture.Must(ssh.MarshalPrivateKey(key, ""))(t))
}

func (g *GitRepository) serveSSHConnection(connection net.Conn, config *ssh.ServerConfig) {
	defer connection.Close()
	defer context.AfterFunc(g.T.Context(), func() { connection.Close() })()
	_, channels, requests, err := ssh.NewServerConn(connection, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range channels {
		channel, requests, err := offer.Accept()
		if err != nil {
			return
		}
		for request := range requests {
			var asked struct{ Command string }
			isCommand := request.Type == "exec" && ssh.Unmarshal(request.Payload, &asked) == nil
			_ = request.Reply(isCommand, nil)
			if isCommand {
				g.uploadPack(channel, asked.Command)
			}
		}
	}
}

func (g *GitRepository) uploadPack(channel ssh.Channel, asked string) {
	defer channel.Close()
	g.mutex.Lock()
	g.requests = append(g.requests, "SSH "+asked)
	g.mutex.Unlock()
	if asked != "git-upload-pack '/shop.git'" {
		fmt.Fprintln(channel.Stderr(), "no such repository")
		return
	}
	command := exec.CommandContext(g.T.Context(), "git", "upload-pack", g.Folder)
	command.Env, command.Stdout, command.Stderr = g.environment(), channel, channel.Stderr()
	input, err := command.StdinPipe()
	if err != nil {
		g.T.Error(err)
		return
	}
	go func() {
		_, _ = io.Copy(input, channel)
		input.Close()
	}()
	// The client reads of a failure in the error stream.
	_ = command.Run()
}
