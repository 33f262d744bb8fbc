package git

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/pktline"
	"github.com/skeema/knownhosts"
	"golang.org/x/crypto/ssh"
	"golang.org/x/net/proxy"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// maxComplaint is how much of the server's error stream a message quotes.
const maxComplaint = 512

// SSHAccess is all that an SSH connection uses.
type SSHAccess struct {
	// User counts if the address names none. The default is git.
	User       string
	PrivateKey []byte
	Passphrase string
	// KnownHosts is in OpenSSH's format.
	KnownHosts []byte
}

type sshSession struct {
	input             io.Writer
	output, complaint io.Reader
	hasAsked          bool
	disconnect        func()
}

func (r Remote) connectSSH(ctx context.Context) (session, error) {
	host := net.JoinHostPort(r.Address.URL.Hostname(), cmp.Or(r.Address.URL.Port(), "22"))
	config, err := r.sshConfig(host)
	if err != nil {
		return nil, err
	}
	connection, err := r.dialSSH(ctx, host)
	if err != nil {
		return nil, err
	}
	// The SSH library takes no context.
	stop := context.AfterFunc(ctx, func() { _ = connection.Close() })
	s := &sshSession{disconnect: func() {
		stop()
		_ = connection.Close()
	}}
	if err := s.start(connection, host, config, r.Address); err != nil {
		s.disconnect()
		return nil, err
	}
	return s, nil
}

func (r Remote) sshConfig(host string) (*ssh.ClientConfig, error) {
	signer, err := r.SSH.signer()
	if err != nil {
		return nil, err
	}
	known, err := r.SSH.knownHosts()
	if err != nil {
		return nil, err
	}
	place := r.Address.URL
	scan := fmt.Sprintf("`ssh-keyscan -p %s %s`", cmp.Or(place.Port(), "22"), place.Hostname())
	// Without this list, the server could choose a kind of key for which no line is known.
	algorithms := known.HostKeyAlgorithms(host)
	if len(algorithms) == 0 {
		return nil, fmt.Errorf("the source's Secret has no key for %s in known_hosts: check the output of %s, and add it there", host, scan)
	}
	return &ssh.ClientConfig{
		User:              cmp.Or(place.User.Username(), r.SSH.User, "git"),
		Auth:              []ssh.AuthMethod{ssh.PublicKeys(signer)},
		HostKeyAlgorithms: algorithms,
		HostKeyCallback: func(host string, remote net.Addr, key ssh.PublicKey) error {
			if known.HostKeyCallback()(host, remote, key) != nil {
				return fmt.Errorf("the host's key %s is not one that known_hosts allows: find out why it has changed before you trust %s",
					ssh.FingerprintSHA256(key), scan)
			}
			return nil
		},
	}, nil
}

func (a SSHAccess) signer() (ssh.Signer, error) {
	if len(a.PrivateKey) == 0 {
		return nil, errors.New("SSH needs a private key: give one as identity, ssh-privatekey or sshPrivateKey in the source's Secret")
	}
	signer, err := ssh.ParsePrivateKey(a.PrivateKey)
	if errors.As(err, new(*ssh.PassphraseMissingError)) {
		signer, err = ssh.ParsePrivateKeyWithPassphrase(a.PrivateKey, []byte(a.Passphrase))
		if err != nil {
			return nil, errors.New("the SSH key is encrypted: give its passphrase as password in the source's Secret")
		}
	}
	if err != nil {
		return nil, errors.New("the SSH key in the source's Secret is not a private key: give the file that has no .pub in its name")
	}
	return signer, nil
}

// knownHosts goes through a file, since the library reads nothing else.
func (a SSHAccess) knownHosts() (*knownhosts.HostKeyDB, error) {
	file, err := newTemporaryFile()
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(a.KnownHosts)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	known, err := knownhosts.NewDB(file.Name())
	if err != nil {
		// The file's name would make each failure look like a new one.
		cause := strings.ReplaceAll(err.Error(), file.Name()+":", "line ")
		return nil, fmt.Errorf("known_hosts in the source's Secret is not as `ssh-keyscan` prints it: %s", cause)
	}
	return known, nil
}

func (r Remote) dialSSH(ctx context.Context, host string) (net.Conn, error) {
	if err := outbound.CheckHost(r.Address.URL.Hostname()); err != nil {
		return nil, err
	}
	if r.HTTP.Proxy == nil {
		return outbound.Dial(ctx, "tcp", host)
	}
	through, err := r.HTTP.Proxy(&url.URL{Scheme: "https", Host: host})
	if err != nil {
		return nil, err
	}
	if through == nil {
		return outbound.Dial(ctx, "tcp", host)
	}
	dialer, _ := proxy.FromURL(through, guardedDialer{})
	socks, isSOCKS := dialer.(proxy.ContextDialer)
	if !isSOCKS {
		return nil, errors.New("SSH goes only through a proxy that begins with socks5://: change or remove proxy in the source's Secret")
	}
	return socks.DialContext(ctx, "tcp", host)
}

// guardedDialer is outbound.Dial as the proxy library takes it.
type guardedDialer struct{}

func (d guardedDialer) Dial(network, address string) (net.Conn, error) {
	return d.DialContext(context.Background(), network, address)
}

func (guardedDialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	return outbound.Dial(ctx, network, address)
}

func (s *sshSession) start(connection net.Conn, host string, config *ssh.ClientConfig, address Address) error {
	secured, channels, requests, err := ssh.NewClientConn(connection, host, config)
	// The library's error has no type.
	if err != nil && strings.Contains(err.Error(), "unable to authenticate") {
		return errors.New("the server refuses the SSH key: check the user's name, and add the public key to the repository's deploy keys")
	}
	if err != nil {
		return err
	}
	command, err := ssh.NewClient(secured, channels, requests).NewSession()
	if err != nil {
		return err
	}
	// These fail only once the command has started.
	s.input, _ = command.StdinPipe()
	s.output, _ = command.StdoutPipe()
	s.complaint, _ = command.StderrPipe()
	return command.Start("git-upload-pack " + quotePath(address.URL.Path))
}

// quotePath writes a path for the server's shell, as Git does.
func quotePath(path string) string {
	if strings.HasPrefix(path, "/~") {
		path = path[1:]
	}
	return "'" + strings.NewReplacer(`'`, `'\''`, `!`, `'\!'`).Replace(path) + "'"
}

func (s *sshSession) advertisement() io.Reader { return s.output }

func (s *sshSession) ask(_ context.Context, request []byte) (io.Reader, error) {
	s.hasAsked = true
	_, err := s.input.Write(request)
	return s.output, err
}

func (s *sshSession) end(err error) error {
	if !s.hasAsked {
		// This says that nothing is wanted, or the server would log a failure.
		_, _ = s.input.Write(pktline.FlushPkt)
	}
	s.disconnect()
	if err == nil {
		return nil
	}
	// What has arrived can still be read.
	complaint, _ := io.ReadAll(io.LimitReader(s.complaint, maxComplaint))
	if words := strings.Fields(string(complaint)); len(words) > 0 {
		return fmt.Errorf("%w; the server says: %s", err, messages.Printable(strings.Join(words, " ")))
	}
	return err
}
