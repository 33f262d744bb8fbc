package objects

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// listTimeout bounds each request of a look into a namespace or a CRD.
const listTimeout = 45 * time.Second

// Cluster reads one cluster, and decides what is to happen to its objects. It needs no watch and no controller.
type Cluster struct {
	client    *apply.Client
	mapper    *apply.Mapper
	discovery discovery.DiscoveryInterface
	metadata  metadata.Interface
	agent     Agent
}

// NewCluster returns the Cluster of a configuration. It makes no request.
func NewCluster(config *rest.Config, agent Agent) (*Cluster, error) {
	client, err := apply.NewClient(config)
	if err != nil {
		return nil, err
	}

	// The other two clients list kinds that nobody has asked for, deprecated ones among them.
	quiet := rest.CopyConfig(config)
	quiet.WarningHandlerWithContext = rest.NoWarnings{}
	quiet.Timeout = listTimeout
	discoveryClient, err := discovery.NewDiscoveryClientForConfig(quiet)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(quiet)
	if err != nil {
		return nil, err
	}
	return &Cluster{client: client, mapper: apply.NewMapper(client), discovery: discoveryClient, metadata: metadataClient, agent: agent}, nil
}

// Get reads an object from the API server. It returns nil if there is none.
func (c *Cluster) Get(ctx context.Context, ref apply.Ref) (*unstructured.Unstructured, error) {
	return c.client.Get(ctx, ref)
}

// IdentityOf finds the kind of an object of which only the resource is known, as in an inventory.
func (c *Cluster) IdentityOf(ctx context.Context, ref apply.Ref) Identity {
	return Identity{Ref: ref, Kind: c.mapper.KindOf(ctx, ref)}
}

// Identity is a reference with the kind, by which messages name an object.
type Identity struct {
	apply.Ref
	// Kind is empty if the cluster does not serve the object's resource.
	Kind string
}

// String reads like "Deployment shop/web".
func (i Identity) String() string {
	return cmp.Or(i.Kind, i.GroupResource().String()) + " " + i.Path()
}

// List joins the first few of some objects' names or steps, and counts the rest.
func List[T fmt.Stringer](items []T) string {
	texts := make([]string, len(items))
	for at, item := range items {
		texts[at] = item.String()
	}
	return messages.List(texts)
}
