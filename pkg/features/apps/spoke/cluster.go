package spoke

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

const (
	// requestsAtOnce bounds one Installation's concurrent requests.
	requestsAtOnce = 8
	readTimeout    = time.Minute
)

// clusterReader is how a chart sees the cluster. For a confined Installation, it has only the confined account's rights.
type clusterReader struct {
	engine    *objects.Engine
	discovery *discovery.DiscoveryClient
	dynamic   dynamic.Interface
	core      corev1client.CoreV1Interface
}

func (c *controller) readerFor(spec *wheelwright.InstallationSpec) (*clusterReader, error) {
	config := rest.CopyConfig(c.runtime.Config)
	if spec.Confined {
		config = c.executorOf(spec.Namespace).Config()
	}
	config.Timeout = readTimeout
	discoveryClient, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	dynamicClient, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return &clusterReader{engine: c.engine, discovery: discoveryClient, dynamic: dynamicClient, core: core}, nil
}

// addCapabilities passes over an API group that does not answer, as Helm does.
func (c *clusterReader) addCapabilities(ctx context.Context, request *render.Request) error {
	version, err := c.discovery.ServerVersion()
	if err != nil {
		return fmt.Errorf("cannot read the cluster's version: %w", err)
	}
	groups, lists, err := c.discovery.ServerGroupsAndResources()
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return fmt.Errorf("cannot find out which APIs the cluster serves: %w", err)
	}
	served := sets.New[string]()
	for _, group := range groups {
		for _, groupVersion := range group.Versions {
			served.Insert(groupVersion.GroupVersion)
		}
	}
	for _, list := range lists {
		for _, resource := range list.APIResources {
			served.Insert(list.GroupVersion + "/" + resource.Kind)
		}
	}
	request.KubeVersion = version.GitVersion
	request.APIVersions = sets.List(served)
	return ctx.Err()
}

// resourceOf returns nil for a kind that the cluster does not serve.
func (c *clusterReader) resourceOf(ctx context.Context, kind schema.GroupVersionKind, namespace string) (dynamic.ResourceInterface, error) {
	mapping, err := c.engine.MapKinds(ctx)(kind)
	if objects.IsUnknownKind(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if !mapping.Namespaced {
		namespace = ""
	}
	return c.dynamic.Resource(kind.GroupVersion().WithResource(mapping.Resource)).Namespace(namespace), nil
}

// isNamespaced is false of a kind that is not known to be.
func (c *clusterReader) isNamespaced(ctx context.Context, kind schema.GroupVersionKind) bool {
	mapping, err := c.engine.MapKinds(ctx)(kind)
	return err == nil && mapping.Namespaced
}

// get returns nil if there is no such object.
func (c *clusterReader) get(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (*unstructured.Unstructured, error) {
	resource, err := c.resourceOf(ctx, kind, namespace)
	if resource == nil {
		return nil, err
	}
	object, err := resource.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return object, err
}

// lookUp is a render.Lookup.
func (c *clusterReader) lookUp(ctx context.Context, apiVersion, kind, namespace, name string) (json.RawMessage, error) {
	wanted := schema.FromAPIVersionAndKind(apiVersion, kind)
	if name != "" {
		object, err := c.get(ctx, wanted, namespace, name)
		if object == nil {
			return nil, err
		}
		return object.MarshalJSON()
	}
	resource, err := c.resourceOf(ctx, wanted, namespace)
	if resource == nil {
		return nil, err
	}
	list, err := resource.List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return list.MarshalJSON()
}

// inParallel calls work for each index below count, a few at a time, and returns the first error.
func inParallel(ctx context.Context, count int, work func(ctx context.Context, at int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(requestsAtOnce)
	for at := range count {
		group.Go(func() error { return work(ctx, at) })
	}
	return group.Wait()
}
