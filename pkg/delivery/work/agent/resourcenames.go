package agent

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

// resourceName is how a rule names resources. Resource is a plural, a singular or a kind, in any case,
// and may have its group after a dot. Both fields take the wildcard *.
type resourceName struct {
	Group, Resource string
}

// resourceMatcher is a resourceName that has been looked up.
type resourceMatcher struct {
	// group and resources are patterns.
	group     string
	resources []string
}

// matches reports whether the name stands for the resource.
func (m resourceMatcher) matches(resource schema.GroupResource) bool {
	return matchesWildcard(m.group, resource.Group) &&
		slices.ContainsFunc(m.resources, func(pattern string) bool { return matchesWildcard(pattern, resource.Resource) })
}

// normalized is in lower case, and has its group apart.
func (n resourceName) normalized() resourceName {
	n = resourceName{Group: strings.ToLower(n.Group), Resource: strings.ToLower(n.Resource)}
	if n.Group == "" {
		n.Resource, n.Group, _ = strings.Cut(n.Resource, ".")
	}
	return n
}

// among looks the name up in a list of resources. A name without a group stands for the core group's resource,
// and where that group has none, for any group's.
func (n resourceName) among(resources []metav1.APIResource) (_ resourceMatcher, found bool) {
	n = n.normalized()
	for _, group := range n.groupsToTry() {
		matcher := resourceMatcher{group: group}
		for _, resource := range resources {
			if matchesWildcard(group, resource.Group) && n.isNameOf(resource) {
				matcher.resources = append(matcher.resources, resource.Name)
			}
		}
		if len(matcher.resources) > 0 {
			// A pattern also stands for resources that the cluster gets later.
			matcher.resources = append(matcher.resources, n.Resource)
			return matcher, true
		}
	}
	return resourceMatcher{}, false
}

func (n resourceName) groupsToTry() []string {
	switch {
	case n.Group != "":
		return []string{n.Group}
	case n.Resource == "*":
		return []string{"*"}
	}
	return []string{corev1.GroupName, "*"}
}

func (n resourceName) isNameOf(resource metav1.APIResource) bool {
	names := []string{resource.Name, cmp.Or(resource.SingularName, resource.Name), strings.ToLower(resource.Kind)}
	return slices.ContainsFunc(names, func(name string) bool { return matchesWildcard(n.Resource, name) })
}

// resolveFunc looks a name up among the resources that the cluster serves.
type resolveFunc func(resourceName) (_ resourceMatcher, found bool, _ error)

// resourceResolver looks names up on one cluster.
type resourceResolver struct {
	cluster *objects.Cluster
	// found maps each resourceName that the cluster was found to serve to its resourceMatcher.
	found sync.Map
}

// forOneSync returns a resolveFunc that asks the cluster at most once. Only hits are remembered beyond it.
func (r *resourceResolver) forOneSync() resolveFunc {
	served := sync.OnceValues(r.cluster.ServedResources)
	return func(name resourceName) (resourceMatcher, bool, error) {
		if known, isKnown := r.found.Load(name); isKnown {
			return known.(resourceMatcher), true, nil
		}
		resources, err := served()
		matcher, found := name.among(resources)
		if found {
			r.found.Store(name, matcher)
		}
		// An API that is down is no reason to hold up the rules about the others.
		if objects.IsPartialDiscovery(err) {
			err = nil
		}
		return matcher, found, err
	}
}
