package steering

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
)

// Site is what the rules read of a cluster or a machine.
type Site struct {
	Name      string
	IsMachine bool
	Labels    labels.Set
	// TimeZone is the annotation's value, or empty.
	TimeZone  string
	IsOffline bool
}

// ClusterSite takes nil for a cluster that is gone.
func ClusterSite(name string, cluster *clusterv1.ManagedCluster) Site {
	if cluster == nil {
		return Site{Name: name, IsOffline: true}
	}
	return Site{
		Name:      name,
		Labels:    cluster.Labels,
		TimeZone:  cluster.Annotations[wheelwright.TimeZoneAnnotation],
		IsOffline: !membership.AgentCanAct(cluster),
	}
}

// subjectName is a parsed wheelwright.SubjectName. The namespace is empty for a driver, and in the short form.
type subjectName struct{ kind, namespace, name string }

func parseSubject(text string) subjectName {
	kind, rest, _ := strings.Cut(text, "/")
	namespace, name, hasNamespace := strings.Cut(rest, "/")
	if !hasNamespace {
		return subjectName{kind: kind, name: rest}
	}
	return subjectName{kind: kind, namespace: namespace, name: name}
}

// isMeantBy takes a name that a person has written.
func (s subjectName) isMeantBy(written wheelwright.SubjectName) bool {
	meant := parseSubject(string(written))
	return meant.kind == s.kind && meant.name == s.name && (meant.namespace == "" || meant.namespace == s.namespace)
}

// scope is a wheelwright.SteeringScope, read and checked.
type scope struct {
	subjects []wheelwright.SubjectName
	selector labels.Selector
	// fault is that of the selector, which then matches every site.
	fault error
}

func readScope(written wheelwright.SteeringScope) scope {
	selector, err := metav1.LabelSelectorAsSelector(&written.Selector)
	if err != nil {
		selector = labels.Everything()
	}
	return scope{subjects: written.Subjects, selector: selector, fault: err}
}

func (s scope) covers(subject subjectName, site Site) bool {
	isNamed := len(s.subjects) == 0 || slices.ContainsFunc(s.subjects, subject.isMeantBy)
	return isNamed && s.selector.Matches(site.Labels)
}
