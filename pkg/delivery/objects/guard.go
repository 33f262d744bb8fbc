package objects

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/suspension"
)

// Agent names what the agents need in order to run. No work or module deletes any of that.
type Agent struct {
	Namespace string
	// Secrets are those in Namespace that the agent's flags name.
	Secrets []string
	// Suspensions say whose drift the agent lets stand. They may be nil.
	Suspensions *suspension.Suspensions
}

// vitalNamespaces are Kubernetes' own, and Wheelwright's.
var vitalNamespaces = []string{
	metav1.NamespaceDefault, metav1.NamespaceSystem, metav1.NamespacePublic, corev1.NamespaceNodeLease,
	protocol.OperatorNamespace, protocol.HubNamespace, protocol.ContentNamespace, protocol.KernelWorkerNamespace,
	protocol.InvitationNamespace, protocol.IdentityNamespace,
}

// NeedsNamespace reports whether a namespace is the agents', Wheelwright's or Kubernetes' own.
func (a Agent) NeedsNamespace(name string) bool {
	return name == a.Namespace || slices.Contains(vitalNamespaces, name)
}

func (a Agent) needs(id apply.ID) bool {
	switch id.GroupResource() {
	case corev1.Resource("namespaces"):
		return a.NeedsNamespace(id.Name)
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
	return c.agent.needs(id) || isVolume(id) || isContainer(id)
}

// needsGuard reports whether an object must be kept from the garbage collector, which would not ask reasonToRetain.
func (c *Cluster) needsGuard(desired *apply.Desired) bool {
	if c.agent.needs(desired.ID) || protocol.IsOurs(desired.Manifest) {
		return true
	}
	return c.isGuarded(desired.ID) && desired.Deletion() != wheelwright.DeletionDelete
}

// guard has the last word on an object that would otherwise be deleted. It only reads.
type guard struct {
	cluster *Cluster
	policy  Policy
	// plannedDeletions and plannedCreations are what the earlier steps of a plan would have done by now.
	// A real sync has none, as the cluster itself shows what it has done.
	plannedDeletions sets.Set[types.UID]
	plannedCreations []Identity
}

// removalOf puts together all that package apply needs to decide about a dropped object.
func (g guard) removalOf(entry apply.Entry) apply.Removal {
	policy := g.policy
	entry.Unmarked = entry.Unmarked || policy.Unmarked
	return apply.Removal{
		Entry:    entry,
		Owner:    policy.Owner,
		Heir:     policy.Heir,
		Orphan:   policy.Orphans != nil && policy.Orphans(entry.ID),
		IsWanted: func() bool { return policy.IsWanted != nil && policy.IsWanted(entry.ID) },
		Guard: func(ctx context.Context, live *apply.Summary) (string, error) {
			return g.reasonToRetain(ctx, entry, live)
		},
	}
}

// reasonToRetain returns nothing for an object that may be deleted.
func (g guard) reasonToRetain(ctx context.Context, entry apply.Entry, live *apply.Summary) (string, error) {
	reason := g.reasonInItself(entry, live)
	switch {
	case reason != "" || entry.Deletion == wheelwright.DeletionDelete:
		return reason, nil
	case IsNamespace(entry.ID):
		return g.reasonToRetainNamespace(ctx, entry.Name)
	case IsCRD(entry.ID):
		return g.reasonToRetainCRD(ctx, entry.Ref)
	}
	return "", nil
}

// reasonInItself is the part of reasonToRetain that does not ask what a namespace or a CRD holds.
func (g guard) reasonInItself(entry apply.Entry, live *apply.Summary) string {
	if g.cluster.agent.needs(entry.ID) || live.IsInstalled() {
		return "the cluster or its agents need it"
	}
	if g.policy.Retains != nil {
		if reason := g.policy.Retains(entry.ID); reason != "" {
			return reason
		}
	}
	switch {
	case entry.Deletion == wheelwright.DeletionDelete:
		return ""
	case g.policy.HonoursHelmKeep && live.IsKeptByHelm():
		return "it has the annotation helm.sh/resource-policy: keep"
	case isVolume(entry.ID):
		return "it may hold data"
	}
	return ""
}

func (g guard) reasonToRetainNamespace(ctx context.Context, name string) (string, error) {
	resources, err := g.cluster.ServedResources()
	if IsPartialDiscovery(err) {
		return "it may not be empty, as " + err.Error(), nil
	}
	if err != nil {
		return "", err
	}
	contents, err := g.cluster.namespaceContents(ctx, name, resources)
	if err != nil {
		return "", err
	}
	staying, err := g.firstStaying(ctx, contents, func(id apply.ID) bool { return id.Namespace == name })
	if staying == nil {
		return "", err
	}
	return "it holds " + staying.String(), nil
}

func (g guard) reasonToRetainCRD(ctx context.Context, crd apply.Ref) (string, error) {
	instances, err := g.cluster.Instances(ctx, crd)
	if errors.Is(err, errNoVersionServed) {
		return "it may have objects, as " + err.Error(), nil
	}
	if err != nil {
		return "", err
	}
	staying, err := g.firstStaying(ctx, instances, func(id apply.ID) bool { return id.GroupResource().String() == crd.Name })
	if staying == nil {
		return "", err
	}
	return "it still has objects, such as " + staying.Path(), nil
}

// firstStaying returns an object in a namespace or of a CRD that would outlast the present removal, or nil if all are going.
func (g guard) firstStaying(ctx context.Context, contents []Content, contains func(apply.ID) bool) (*Identity, error) {
	for _, created := range g.plannedCreations {
		if contains(created.ID) {
			return &created, nil
		}
	}
	graph := newOwnerGraph(g.policy, g.cluster.ownerReader(ctx))
	for uid := range g.plannedDeletions {
		graph.going[uid] = true
	}
	return graph.firstStaying(contents)
}
