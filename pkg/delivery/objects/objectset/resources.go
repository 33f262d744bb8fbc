package objectset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/wildcard"
)

// partialDiscoveryError means that some API groups did not say what they serve.
type partialDiscoveryError struct {
	groups []string
}

func (e *partialDiscoveryError) Error() string {
	return "the API " + messages.List(e.groups) + " does not answer"
}

// servedResources lists every resource in its preferred version. With a partialDiscoveryError, it returns those that are known.
func (c *Cluster) servedResources() ([]metav1.APIResource, error) {
	lists, err := discovery.ServerPreferredResources(c.discovery)
	failed, isPartial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !isPartial {
		return nil, fmt.Errorf("cannot find out which resources the cluster serves: %w", err)
	}
	var resources []metav1.APIResource
	for _, list := range lists {
		// The API server wrote it.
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
		return resources, &partialDiscoveryError{silent}
	}
	return resources, nil
}

// ResourceName is how a rule names resources. Resource is a plural, a singular or a kind, in any case,
// and may have its group after a dot. Both fields take the wildcard *.
type ResourceName struct {
	Group, Resource string
}

// ResourceMatcher is a ResourceName that has been looked up.
type ResourceMatcher struct {
	// group and resources are patterns.
	group     string
	resources []string
}

// Matches reports whether the name stands for the resource.
func (m ResourceMatcher) Matches(resource schema.GroupResource) bool {
	return wildcard.Matches(m.group, resource.Group) &&
		slices.ContainsFunc(m.resources, func(pattern string) bool { return wildcard.Matches(pattern, resource.Resource) })
}

// Normalized is in lower case, and has its group apart.
func (n ResourceName) Normalized() ResourceName {
	n = ResourceName{Group: strings.ToLower(n.Group), Resource: strings.ToLower(n.Resource)}
	if n.Group == "" {
		n.Resource, n.Group, _ = strings.Cut(n.Resource, ".")
	}
	return n
}

// Among looks the name up in a list of resources. A name without a group stands for the core group's resource,
// and where that group has none, for any group's.
func (n ResourceName) Among(resources []metav1.APIResource) (_ ResourceMatcher, found bool) {
	n = n.Normalized()
	groups := []string{n.Group}
	if n.Group == "" && n.Resource == "*" {
		groups = []string{"*"}
	} else if n.Group == "" {
		groups = append(groups, "*")
	}
	for _, group := range groups {
		matcher := ResourceMatcher{group: group}
		for _, resource := range resources {
			if wildcard.Matches(group, resource.Group) && n.isNameOf(resource) {
				matcher.resources = append(matcher.resources, resource.Name)
			}
		}
		if len(matcher.resources) > 0 {
			// A pattern also stands for resources that the cluster gets later.
			matcher.resources = append(matcher.resources, n.Resource)
			return matcher, true
		}
	}
	return ResourceMatcher{}, false
}

func (n ResourceName) isNameOf(resource metav1.APIResource) bool {
	names := []string{resource.Name, cmp.Or(resource.SingularName, resource.Name), strings.ToLower(resource.Kind)}
	return slices.ContainsFunc(names, func(name string) bool { return wildcard.Matches(n.Resource, name) })
}

// ResolveFunc looks a name up among the resources that the cluster serves.
type ResolveFunc func(ResourceName) (_ ResourceMatcher, found bool, _ error)

// ResolveResources returns a ResolveFunc that asks the cluster at most once. Only hits are remembered beyond it.
func (c *Cluster) ResolveResources() ResolveFunc {
	served := sync.OnceValues(c.servedResources)
	return func(name ResourceName) (ResourceMatcher, bool, error) {
		if known, isKnown := c.resolved.Load(name); isKnown {
			return known.(ResourceMatcher), true, nil
		}
		resources, err := served()
		matcher, found := name.Among(resources)
		if found {
			c.resolved.Store(name, matcher)
		}
		// An API that is down is no reason to hold up the rules about the others.
		if errors.As(err, new(*partialDiscoveryError)) {
			err = nil
		}
		return matcher, found, err
	}
}
