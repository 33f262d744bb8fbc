package cli

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Advise adds the next step to the failures that any request can meet.
func (s *Session) Advise(ctx context.Context, err error) error {
	switch {
	case err == nil || terminal.HasAdvice(err):
		return err
	case errors.Is(err, view.ErrNotAHub):
		return s.explainNotAHub(ctx)
	case apierrors.IsUnauthorized(err):
		return terminal.Advise(err,
			"The cluster refused the kubeconfig's credentials. Log in again, or choose others with --kubeconfig and --context.")
	case apierrors.IsForbidden(err):
		return terminal.Advise(err, askForRight)
	case apierrors.IsInvalid(err):
		return terminal.Advise(err, "Correct the flag behind that field and run the command again.")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return terminal.Advise(err, "The kubeconfig's CA or server address is out of date. Fetch a fresh kubeconfig.")
	case errors.Is(err, context.DeadlineExceeded), errors.As(err, new(net.Error)):
		return terminal.Advise(err,
			"Check that the cluster is up, and that --kubeconfig and --context name the right one. It is safe to run the command again.")
	default:
		return err
	}
}

const askForRight = "Ask the cluster's administrator for that right, or choose other credentials with --kubeconfig and --context."

// adviseOnNamespace is for a command about a Ref. A user who is refused every namespace may have rights in one.
func adviseOnNamespace(err error, ref view.Ref) error {
	isNamespaced := ref.Kind == nil || !ref.Kind.IsClusterScoped
	if !apierrors.IsForbidden(err) || terminal.HasAdvice(err) || !isNamespaced || ref.Namespace != "" {
		return err
	}
	return terminal.Advise(err,
		"No namespace was named, so the command looked in all of them. If your rights are in one, name it with --namespace.",
		"To make that the default, run: kubectl config set-context --current --namespace NAMESPACE")
}

// explainNotAHub tells a spoke, whose user has only chosen the wrong context, from a cluster that is in no fleet.
func (s *Session) explainNotAHub(ctx context.Context) error {
	cores := s.snapshot(ctx, view.Scope{}).SpokeCores.All()
	if len(cores) == 0 {
		return terminal.Advise(fmt.Errorf("the cluster at %s is not a hub", s.config.Host),
			"Choose the hub with --kubeconfig and --context, or make this cluster one with `operator init --wait`.")
	}
	var advice []string
	for _, core := range cores {
		if address := s.hubAddressOf(ctx, core); address != "" {
			name := cmp.Or(core.Status.ClusterName, core.Spec.ClusterName, core.Name)
			advice = append(advice, fmt.Sprintf("The hub of %s is at %s.", name, address))
		}
	}
	advice = append(advice, "Choose the hub with --kubeconfig and --context. Here, `operator status` shows the spoke's agents.")
	return terminal.Advise(fmt.Errorf("the cluster at %s is a spoke, and this command needs its hub", s.config.Host), advice...)
}

// hubAddressOf is empty for a user who may not read the agents' Secrets.
func (s *Session) hubAddressOf(ctx context.Context, core *nucleusv1.SpokeCore) string {
	for _, secret := range []string{protocol.HubSecret, protocol.BootstrapSecret} {
		if hub, err := s.hubIn(ctx, core.Spec.Namespace, secret); err == nil && hub.Server != "" {
			return hub.Server
		}
	}
	return ""
}

// requireHub tells a wrong kubeconfig from a missing object, which both answer NotFound.
func (s *Session) requireHub(ctx context.Context) error {
	_, err := s.clusters.ClusterV1().ManagedClusters().List(ctx, metav1.ListOptions{Limit: 1})
	if apierrors.IsNotFound(err) {
		return view.ErrNotAHub
	}
	return err
}

// orNotAHub returns the error about a missing object, unless the real cause is that the cluster is no hub.
func (s *Session) orNotAHub(ctx context.Context, missing error) error {
	if err := s.requireHub(ctx); errors.Is(err, view.ErrNotAHub) {
		return err
	}
	return missing
}

func noSuchCluster(name string) error {
	return terminal.Advise(fmt.Errorf("the hub has no cluster %s", name), "`operator status` lists the clusters.")
}
