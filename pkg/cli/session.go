// Package cli does the work of the commands that a person runs: init, token, join, accept, revoke, unjoin, ship, render, sync,
// diff, status, get, why, rollout, hold, exempt, suspend, release, evict, uninstall and machine. It knows no flags, and what
// it shows of a fleet comes from package view.
package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// applyOptions make the CLI the manager of every field that it writes.
var applyOptions = metav1.ApplyOptions{FieldManager: "wheelwright-cli", Force: true}

// Session is one command's connection to one cluster, and to the person who runs it.
type Session struct {
	terminal.Terminal

	config      *rest.Config
	kube        kubernetes.Interface
	dynamic     dynamic.Interface
	metadata    metadata.Interface
	wheelwright versioned.Interface
	clusters    clusterclient.Interface
	works       workclient.Interface
}

// Connect makes a session, and fails at once if the cluster does not answer.
func Connect(ctx context.Context, config *rest.Config, out terminal.Terminal) (*Session, error) {
	s, err := newSession(config, out)
	if err != nil {
		return nil, terminal.Advise(fmt.Errorf("cannot use the kubeconfig: %w", err), "Check --kubeconfig, --context and KUBECONFIG.")
	}
	if err := s.kube.Discovery().RESTClient().Get().AbsPath("/version").Do(ctx).Error(); err != nil {
		return nil, s.Advise(ctx, fmt.Errorf("cannot use the cluster at %s: %w", config.Host, err))
	}
	return s, nil
}

func newSession(config *rest.Config, out terminal.Terminal) (*Session, error) {
	// Deprecation warnings are about kinds that an uninstall only looks through.
	config.WarningHandler = rest.NoWarnings{}
	connection, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	s := &Session{Terminal: out, config: config}
	s.kube, err = kubernetes.NewForConfigAndClient(config, connection)
	if err != nil {
		return nil, err
	}
	s.dynamic, err = dynamic.NewForConfigAndClient(config, connection)
	if err != nil {
		return nil, err
	}
	s.metadata, err = metadata.NewForConfigAndClient(config, connection)
	if err != nil {
		return nil, err
	}
	s.wheelwright, err = versioned.NewForConfigAndClient(config, connection)
	if err != nil {
		return nil, err
	}
	s.clusters, err = clusterclient.NewForConfigAndClient(config, connection)
	if err != nil {
		return nil, err
	}
	s.works, err = workclient.NewForConfigAndClient(config, connection)
	if err != nil {
		return nil, err
	}
	return s, nil
}

// With returns a Session on the same connection, which writes elsewhere.
func (s *Session) With(out terminal.Terminal) *Session {
	other := *s
	other.Terminal = out
	return &other
}

// Host is the address of the cluster's API server.
func (s *Session) Host() string { return s.config.Host }

// ViewClients returns the clients that the read model needs.
func (s *Session) ViewClients() view.Clients {
	return view.Clients{Wheelwright: s.wheelwright, Clusters: s.clusters, Works: s.works, Metadata: s.metadata, Kube: s.kube}
}

// snapshot returns the fleet as it is now.
func (s *Session) snapshot(ctx context.Context, scope view.Scope) *view.Snapshot {
	return view.FromLists(ctx, s.ViewClients(), scope)
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// onlyThisUID deletes the object that was looked at, and not a successor with its name.
func onlyThisUID(object metav1.Object) metav1.DeleteOptions {
	return metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(object.GetUID()))}
}
