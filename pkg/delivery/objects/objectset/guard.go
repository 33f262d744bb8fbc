package objectset

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Agent names what the agents need in order to run. No work or module deletes any of that.
type Agent struct {
	Namespace string
	// Secrets are those in Namespace that the agent's flags name.
	Secrets []string
}

// vitalNamespaces are Kubernetes' own, and ours.
var vitalNamespaces = []string{
	metav1.NamespaceDefault, metav1.NamespaceSystem, metav1.NamespacePublic, corev1.NamespaceNodeLease,
	protocol.OperatorNamespace, protocol.HubNamespace, protocol.KernelWorkerNamespace,
}

func (a Agent) needs(id apply.ID) bool {
	switch id.GroupResource() {
	case corev1.Resource("namespaces"):
		return id.Name == a.Namespace || slices.Contains(vitalNamespaces, id.Name)
	case corev1.Resource("secrets"):
		isNamed := id.Name == protocol.HubSecret || id.Name == protocol.BootstrapSecret || slices.Contains(a.Secrets, id.Name)
		// The agent does not know which Secret pulls the operator's image.
		return id.Namespace == a.Namespace && isNamed || id.Namespace == protocol.OperatorNamespace
	case workv1.Resource("appliedmanifestworks"):
		return true
	}
	return id.Group == nucleusv1.GroupName
}

func isVolume(id apply.ID) bool {
	resource := id.GroupResource()
	return resource == corev1.Resource("persistentvolumeclaims") || resource == corev1.Resource("persistentvolumes")
}

// isGuarded reports whether an object's name is enough to show that reasonToRetain may find one.
func (c *Cluster) isGuarded(id apply.ID) bool {
	return c.agent.needs(id) || isVolume(id) || containerRank(id) > 0
}

// needsGuard reports whether an object must be kept from the garbage collector, which would not ask reasonToRetain.
func (c *Cluster) needsGuard(desired *apply.Desired) bool {
	if c.agent.needs(desired.ID) || protocol.IsOurs(desired.Manifest) {
		return true
	}
	return c.isGuarded(desired.ID) && desired.Deletion() != wheelwright.DeletionDelete
}

// reasonToRetain is asked about an object that would otherwise be deleted at once.
func (c *Cluster) reasonToRetain(ctx context.Context, entry apply.Entry, live *apply.Summary, policy Policy) (string, error) {
	if c.agent.needs(entry.ID) || live.IsInstalled() {
		return "the cluster or its agents need it", nil
	}
	if policy.Retains != nil {
		if reason := policy.Retains(entry.ID); reason != "" {
			return reason, nil
		}
	}
	switch {
	case entry.Deletion == wheelwright.DeletionDelete:
		return "", nil
	case isVolume(entry.ID):
		return "it may hold data", nil
	case IsNamespace(entry.ID):
		return c.reasonToRetainNamespace(ctx, entry.Name, policy)
	case IsCRD(entry.ID):
		return c.reasonToRetainCRD(ctx, entry.Ref, policy)
	}
	return "", nil
}

func (c *Cluster) reasonToRetainNamespace(ctx context.Context, name string, policy Policy) (string, error) {
	resources, err := c.servedResources()
	if errors.As(err, new(*partialDiscoveryError)) {
		return "it may not be empty, as " + err.Error(), nil
	} else if err != nil {
		return "", err
	}
	contents, err := c.namespaceContents(ctx, name, resources)
	if err != nil {
		return "", err
	}
	staying, err := c.firstStaying(ctx, contents, policy)
	if staying == nil {
		return "", err
	}
	return "it holds " + staying.String(), nil
}

func (c *Cluster) reasonToRetainCRD(ctx context.Context, crd apply.Ref, policy Policy) (string, error) {
	instances, err := c.Instances(ctx, crd)
	if errors.Is(err, errNoVersionServed) {
		return "it may have objects, as " + err.Error(), nil
	} else if err != nil {
		return "", err
	}
	staying, err := c.firstStaying(ctx, instances, policy)
	if staying == nil {
		return "", err
	}
	return "it still has objects, such as " + path.Join(staying.Namespace, staying.Name), nil
}

// guardPatience is how long a namespace or a CRD that cannot be looked into holds up its owner's removal.
const guardPatience = 30 * time.Second

// withoutLastingFailure turns a failure of reasonToRetain into a reason once it has lasted, as with a conversion webhook that is gone.
func (s *Set) withoutLastingFailure(id apply.ID, reason string, err error, now time.Time) (string, error) {
	if err == nil || errors.As(err, new(*stillLeavingError)) {
		delete(s.failingSince, id)
		return reason, err
	}
	if s.failingSince[id].IsZero() {
		s.failingSince[id] = now
	}
	if now.Sub(s.failingSince[id]) < guardPatience {
		return "", err
	}
	delete(s.failingSince, id)
	return "it may not be empty, and looking into it fails: " + messages.Clip(err.Error(), 256), nil
}

// Protect keeps the garbage collector from the guarded and adopted objects among those of an earlier agent, which gave every
// object an owner reference. Converge does that too, but a work that is stopped, Complete or unknown to the hub gets none.
func (s *Set) Protect(ctx context.Context, entries []apply.Entry, owner apply.Owner) (failures error) {
	for _, entry := range entries {
		if entry.Origin != "" || s.protected.Has(entry.UID) {
			continue
		}
		if err := s.cluster.Protect(ctx, entry, owner, s.cluster.isGuarded(entry.ID)); err != nil {
			failures = errors.Join(failures, fmt.Errorf("cannot record the origin of %s: %w", entry.ID, err))
			continue
		}
		s.protected.Insert(entry.UID)
	}
	return failures
}
