package objects

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// partialDiscoveryError means that some API groups did not say what they serve.
type partialDiscoveryError struct {
	groups []string
}

func (e *partialDiscoveryError) Error() string {
	if len(e.groups) > 1 {
		return "the APIs " + messages.List(e.groups) + " do not answer"
	}
	return "the API " + messages.List(e.groups) + " does not answer"
}

// IsPartialDiscovery reports whether an error of ServedResources is about some API groups only.
func IsPartialDiscovery(err error) bool { return errors.As(err, new(*partialDiscoveryError)) }

// ServedResources lists every resource in its preferred version. After a partial discovery, it returns those that are known.
func (c *Cluster) ServedResources() ([]metav1.APIResource, error) {
	lists, err := discovery.ServerPreferredResources(c.discovery)
	failed, isPartial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !isPartial {
		return nil, fmt.Errorf("cannot find out which resources the cluster serves: %w", err)
	}
	var resources []metav1.APIResource
	for _, list := range lists {
		// The API server wrote it, so it parses.
		groupVersion, _ := schema.ParseGroupVersion(list.GroupVersion)
		for _, resource := range list.APIResources {
			resource.Group, resource.Version = groupVersion.Group, groupVersion.Version
			resources = append(resources, resource)
		}
	}
	slices.SortFunc(resources, func(a, b metav1.APIResource) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Name, b.Name))
	})

	var silent []string
	for groupVersion := range failed {
		// Metrics servers are often down, and store nothing.
		if !strings.HasSuffix("."+groupVersion.Group, ".metrics.k8s.io") {
			silent = append(silent, groupVersion.String())
		}
	}
	if len(silent) > 0 {
		slices.Sort(silent)
		return resources, &partialDiscoveryError{groups: silent}
	}
	return resources, nil
}
