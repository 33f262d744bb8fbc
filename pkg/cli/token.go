package cli

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// publishTimeout is how long a new RoleBinding gets to take effect.
const publishTimeout = 10 * time.Second

const expiryLayout = "2006-01-02 15:04 MST"

// TokenOptions say what to put in a join command.
type TokenOptions struct {
	// Server is the hub's address for the spokes. Empty means the kubeconfig's.
	Server string
	// ServerCA verifies that address, if the hub's own CA does not.
	ServerCA hubca.Bundle
	TTL      time.Duration
	// EmbedCA puts the CA into the command, so that the hub need not publish it.
	EmbedCA bool
	Format  terminal.Format

	// Terms bind a join token, and ClusterSet is one more of its labels.
	Terms      invitation.Terms
	ClusterSet string
	// ForUpstream issues a join token with which Open Cluster Management's agent can ask.
	ForUpstream bool
}

// Invitation is what a cluster needs to join, or a machine to enrol.
type Invitation struct {
	Server  string      `json:"server"`
	Token   string      `json:"token"`
	Expires metav1.Time `json:"expires"`
	CAHash  hubca.Pin   `json:"caHash"`
	// CAData is set when join cannot fetch the CA from the hub.
	CAData []byte `json:"caData,omitempty"`
}

// Token issues a bootstrap token and prints how to join with it.
func (s *Session) Token(ctx context.Context, options TokenOptions) error {
	account, err := s.joinAccount(ctx, options)
	if err != nil {
		return err
	}
	issued, err := s.invite(ctx, options, account.Namespace, account.Name)
	if apierrors.IsNotFound(err) {
		return view.ErrNotAHub
	}
	if err != nil {
		return err
	}
	if options.Format != "" {
		return s.Encode(options.Format, issued)
	}

	words := issued.command("join")
	if image := s.hubImage(ctx); image != version.DefaultImage() {
		words = append(words, "--image", image)
	}
	if options.Server == "" && isLoopback(issued.Server) {
		s.Warnf("Pods cannot reach the hub at %s. Give the address that they can reach with --hub.", issued.Server)
	}
	expiry := issued.Expires.Format(expiryLayout)
	if name := options.Terms.Cluster; name != "" {
		s.Notef("To add a cluster as %s, run this against it before %s:", name, expiry)
	} else {
		s.Notef("To add a cluster, run this against it before %s, with its name for NAME:", expiry)
	}
	return s.Print(shell.Command(append(words, "--wait", "--cluster-name", cmp.Or(options.Terms.Cluster, "NAME"))...))
}

// joinAccount returns the ServiceAccount of a join token. A bound token gets one of its own.
func (s *Session) joinAccount(ctx context.Context, options TokenOptions) (_ types.NamespacedName, err error) {
	terms := options.Terms
	terms.Labels, err = s.labelsToGive(ctx, terms.Labels, options.ClusterSet)
	switch {
	case err != nil:
		return types.NamespacedName{}, err
	case options.ForUpstream:
		return types.NamespacedName{Namespace: protocol.HubNamespace, Name: protocol.UpstreamBootstrapServiceAccount}, nil
	case terms.IsPlain():
		return types.NamespacedName{Namespace: protocol.HubNamespace, Name: protocol.BootstrapServiceAccount}, nil
	}
	account := terms.NewAccount(time.Now().Add(options.TTL))
	_, err = s.kube.CoreV1().ServiceAccounts(account.Namespace).Create(ctx, account, metav1.CreateOptions{})
	if apierrors.IsNotFound(err) {
		err = s.orNotAHub(ctx, terminal.Advise(errors.New("this hub cannot bind a token yet"),
			"Upgrade it, or let it finish installing, with `operator init --wait`."))
	}
	return types.NamespacedName{Namespace: account.Namespace, Name: account.Name}, err
}

// hubImage is the hub operator's image, which spokes usually pull too. Whoever may only issue tokens gets the default.
func (s *Session) hubImage(ctx context.Context) string {
	deployment, err := s.kube.AppsV1().Deployments(protocol.OperatorNamespace).Get(ctx, hubOperator.deployment, metav1.GetOptions{})
	if err != nil {
		return version.DefaultImage()
	}
	return deployment.Spec.Template.Spec.Containers[0].Image
}

// command returns the words of a command that carries the invitation.
func (i *Invitation) command(name ...string) []string {
	words := slices.Concat([]string{"operator"}, name, []string{"--hub", i.Server, "--token", i.Token, "--ca-hash", string(i.CAHash)})
	if i.CAData != nil {
		words = append(words, "--ca-data", base64.StdEncoding.EncodeToString(i.CAData))
	}
	return words
}

func (s *Session) invite(ctx context.Context, options TokenOptions, namespace, account string) (*Invitation, error) {
	lifetime := int64(options.TTL.Seconds())
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: &lifetime}}
	issued, err := s.kube.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, account, request, metav1.CreateOptions{})
	if err != nil {
		return nil, fmt.Errorf("cannot issue a token: %w", err)
	}

	ownAddress, _, err := rest.DefaultServerUrlFor(s.config)
	if err != nil {
		return nil, err
	}
	result := &Invitation{
		Server:  cmp.Or(options.Server, ownAddress.String()),
		Token:   issued.Status.Token,
		Expires: issued.Status.ExpirationTimestamp,
	}
	if ca := options.ServerCA; ca != nil {
		// A bundle lists the root last, and the root outlasts the others.
		root := ca[len(ca)-1]
		result.CAHash = hubca.PinOf(root)
		result.CAData = hubca.Bundle{root}.PEM()
		return result, nil
	}

	bundle, pin, err := hubca.Of(ctx, s.config)
	if err != nil {
		return nil, terminal.Advise(err, "Run the command with a kubeconfig that has the hub's https address and its certificate-authority.")
	}
	result.CAHash = pin
	if options.EmbedCA {
		result.CAData = bundle.PEM()
		return result, nil
	}
	endpoint := hubca.Endpoint{URL: ownAddress.String(), ServerName: s.config.ServerName, Proxy: s.config.Proxy}
	if err := s.offerCA(ctx, endpoint, bundle, pin); err != nil {
		s.Notef("The CA goes with the token, since its holder could not fetch it: %v", err)
		result.CAData = bundle.PEM()
	}
	return result, nil
}

// offerCA makes sure that join can fetch the CA, by trying as join would, and publishes it only if need be.
func (s *Session) offerCA(ctx context.Context, hub hubca.Endpoint, bundle hubca.Bundle, pin hubca.Pin) error {
	isAbsent := func(err error) bool {
		return errors.Is(err, hubca.ErrNotPublished) || errors.Is(err, hubca.ErrMismatch)
	}
	if _, err := hubca.Discover(ctx, hub, pin); !isAbsent(err) {
		return err
	}
	if err := hubca.Publish(ctx, s.kube, bundle, applyOptions); err != nil {
		return err
	}
	s.Donef("Published the hub's CA certificate in ConfigMap %s/%s", metav1.NamespacePublic, hubca.PublishedName)

	ctx, cancel := context.WithTimeout(ctx, publishTimeout)
	defer cancel()
	return s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		_, err := hubca.Discover(ctx, hub, pin)
		if isAbsent(err) {
			return terminal.Pendingf("the CA to become readable"), nil
		}
		return nil, err
	})
}

func isLoopback(server string) bool {
	address, err := url.Parse(server)
	return err == nil && (address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback())
}
