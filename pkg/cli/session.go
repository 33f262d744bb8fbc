// Package cli does the work of the commands that a person runs: init, token, join, accept,
// unjoin, status, why, rollout, release, uninstall and machine.
package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	nucleusclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// applyOptions make the CLI the manager of every field that it writes.
var applyOptions = metav1.ApplyOptions{FieldManager: "wheelwright-cli", Force: true}

// Session is one command's connection to one cluster, and to the person who runs it.
type Session struct {
	console.Console

	config   *rest.Config
	kube     kubernetes.Interface
	dynamic  dynamic.Interface
	metadata metadata.Interface
	nucleus  nucleusclient.Interface
	clusters clusterclient.Interface
	works    workclient.Interface
}

// Connect makes a session, and fails at once if the cluster does not answer.
func Connect(ctx context.Context, config *rest.Config, out console.Console) (*Session, error) {
	s, err := newSession(config, out)
	if err != nil {
		return nil, console.Advise(fmt.Errorf("cannot use the kubeconfig: %w", err), "Check --kubeconfig, --context and KUBECONFIG.")
	}
	if err := s.kube.Discovery().RESTClient().Get().AbsPath("/version").Do(ctx).Error(); err != nil {
		return nil, s.Advise(fmt.Errorf("cannot use the cluster at %s: %w", config.Host, err))
	}
	return s, nil
}

func newSession(config *rest.Config, out console.Console) (*Session, error) {
	// Deprecation warnings are about kinds that an uninstall only looks through.
	config.WarningHandler = rest.NoWarnings{}
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	s := &Session{Console: out, config: config}
	var errs [6]error
	s.kube, errs[0] = kubernetes.NewForConfigAndClient(config, client)
	s.dynamic, errs[1] = dynamic.NewForConfigAndClient(config, client)
	s.nucleus, errs[2] = nucleusclient.NewForConfigAndClient(config, client)
	s.clusters, errs[3] = clusterclient.NewForConfigAndClient(config, client)
	s.works, errs[4] = workclient.NewForConfigAndClient(config, client)
	s.metadata, errs[5] = metadata.NewForConfigAndClient(config, client)
	return s, errors.Join(errs[:]...)
}

// Advise adds the next step to the failures that any request can meet.
func (s *Session) Advise(err error) error {
	switch {
	case err == nil || console.HasAdvice(err):
		return err
	case apierrors.IsUnauthorized(err):
		return console.Advise(err, "The cluster refused the kubeconfig's credentials. Log in again, or choose others with --kubeconfig and --context.")
	case apierrors.IsForbidden(err):
		return console.Advise(err, "Run the command as an administrator of this cluster; --kubeconfig and --context choose the credentials.")
	case apierrors.IsInvalid(err):
		return console.Advise(err, "Correct the flag behind that field and run the command again.")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return console.Advise(err, "The kubeconfig's CA or server address is out of date. Fetch a fresh kubeconfig.")
	case errors.Is(err, context.DeadlineExceeded), errors.As(err, new(net.Error)):
		return console.Advise(err, "Check that the cluster is up, and that --kubeconfig and --context name the right one. It is safe to run the command again.")
	default:
		return err
	}
}

// notAHub explains an API server that does not know the fleet's kinds.
func (s *Session) notAHub() error {
	return console.Advise(fmt.Errorf("the cluster at %s is not a hub", s.config.Host),
		"Choose the hub with --kubeconfig and --context, or make this cluster one with `operator init --wait`.")
}

// requireHub tells a wrong kubeconfig from a missing object, which both answer NotFound.
func (s *Session) requireHub(ctx context.Context) error {
	_, err := s.clusters.ClusterV1().ManagedClusters().List(ctx, metav1.ListOptions{Limit: 1})
	if apierrors.IsNotFound(err) {
		return s.notAHub()
	}
	return err
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// exactly deletes the object that was looked at, and not a successor with its name.
func exactly(object metav1.Object) metav1.DeleteOptions {
	return metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(object.GetUID()))}
}

// concurrency bounds the requests that a command has in flight.
const concurrency = 16

// forEachCluster does the same for several clusters side by side, and reports each failure.
func (s *Session) forEachCluster(names []string, do func(name string) error) error {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(names) == 1 {
		return do(names[0])
	}
	errs := make([]error, len(names))
	var group errgroup.Group
	group.SetLimit(concurrency)
	for i, name := range names {
		group.Go(func() error {
			errs[i] = s.Advise(do(name))
			return errs[i]
		})
	}
	if group.Wait() == nil {
		return nil
	}
	var failed, details []string
	for i, err := range errs {
		if err != nil {
			failed = append(failed, names[i])
			details = append(details, strings.Split(console.Explain(err), "\n")...)
		}
	}
	return console.Advise(fmt.Errorf("%d of %d clusters failed: %s", len(failed), len(names), messages.List(failed)), details...)
}
