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
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

// BootstrapUser is the identity of the tokens that Token issues.
const BootstrapUser = "system:serviceaccount:" + protocol.HubNamespace + ":" + protocol.BootstrapServiceAccount

// publishTimeout is how long a new RoleBinding gets to take effect.
const publishTimeout = 10 * time.Second

// TokenOptions say what to put in a join command.
type TokenOptions struct {
	// Server is the hub's address for the spokes. Empty means the kubeconfig's.
	Server string
	TTL    time.Duration
	// EmbedCA puts the CA into the command, so that the hub need not publish it.
	EmbedCA bool
	Format  console.Format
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
func (s *Session) Token(ctx context.Context, o TokenOptions) error {
	invitation, err := s.invite(ctx, o, protocol.HubNamespace, protocol.BootstrapServiceAccount)
	if apierrors.IsNotFound(err) {
		return s.notAHub()
	} else if err != nil {
		return err
	}
	if o.Format != "" {
		return s.Encode(o.Format, invitation)
	}

	words := invitation.command("join")
	// Spokes usually pull from the same place. Whoever may only issue tokens does without the hint.
	if deployment, err := s.kube.AppsV1().Deployments(protocol.OperatorNamespace).Get(ctx, hubOperator.deployment, metav1.GetOptions{}); err == nil {
		if image := deployment.Spec.Template.Spec.Containers[0].Image; image != version.DefaultImage() {
			words = append(words, "--image", image)
		}
	}
	if o.Server == "" && isLoopback(invitation.Server) {
		s.Warnf("Pods cannot reach the hub at %s. Give the address that they can reach with --hub.", invitation.Server)
	}
	s.Notef("To add a cluster, run this against it before %s, with its name for NAME:", invitation.Expires.Format("2006-01-02 15:04 MST"))
	return s.Print(console.Command(append(words, "--wait", "--cluster-name", "NAME")...))
}

func (i *Invitation) command(name ...string) []string {
	words := slices.Concat([]string{"operator"}, name, []string{"--hub", i.Server, "--token", i.Token, "--ca-hash", string(i.CAHash)})
	if i.CAData != nil {
		words = append(words, "--ca-data", base64.StdEncoding.EncodeToString(i.CAData))
	}
	return words
}

func (s *Session) invite(ctx context.Context, o TokenOptions, namespace, account string) (*Invitation, error) {
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: ptr.To(int64(o.TTL.Seconds()))}}
	issued, err := s.kube.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, account, request, metav1.CreateOptions{})
	if err != nil {
		return nil, fmt.Errorf("cannot issue a token: %w", err)
	}

	bundle, pin, err := hubca.Of(ctx, s.config)
	if err != nil {
		return nil, console.Advise(err, "Run the command with a kubeconfig that has the hub's https address and its certificate-authority.")
	}
	own, _, err := rest.DefaultServerUrlFor(s.config)
	if err != nil {
		return nil, err
	}
	invitation := &Invitation{
		Server:  cmp.Or(o.Server, own.String()),
		Token:   issued.Status.Token,
		Expires: issued.Status.ExpirationTimestamp,
		CAHash:  pin,
	}
	if o.EmbedCA {
		invitation.CAData = bundle.PEM()
	} else if err := s.offerCA(ctx, hubca.Endpoint{URL: own.String(), ServerName: s.config.ServerName, Proxy: s.config.Proxy}, bundle, pin); err != nil {
		s.Notef("The CA goes with the token, since its holder could not fetch it: %v", err)
		invitation.CAData = bundle.PEM()
	}
	return invitation, nil
}

// offerCA makes sure that join can fetch the CA, by trying as join would, and publishes it only if need be.
func (s *Session) offerCA(ctx context.Context, hub hubca.Endpoint, bundle hubca.Bundle, pin hubca.Pin) error {
	absent := func(err error) bool {
		return errors.Is(err, hubca.ErrNotPublished) || errors.Is(err, hubca.ErrMismatch)
	}
	if _, err := hubca.Discover(ctx, hub, pin); !absent(err) {
		return err
	}
	if err := hubca.Publish(ctx, s.kube, bundle, applyOptions); err != nil {
		return err
	}
	s.Donef("Published the hub's CA certificate in ConfigMap %s/%s", metav1.NamespacePublic, hubca.PublishedName)

	ctx, cancel := context.WithTimeout(ctx, publishTimeout)
	defer cancel()
	return s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
		_, err := hubca.Discover(ctx, hub, pin)
		if absent(err) {
			return console.Pendingf("the CA to become readable"), nil
		}
		return nil, err
	})
}

func isLoopback(server string) bool {
	address, err := url.Parse(server)
	return err == nil && (address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback())
}
