// Package confinement reads what an administrator requires of everything that is shipped from one namespace of the hub.
// It does not know what is shipped, or how a cluster sets up the identity that it is confined to.
package confinement

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Rule is one namespace's confinement. The zero Rule requires nothing.
// manifests/hub/teams/confinement-policy.yaml has the same rule for the API server.
type Rule struct {
	// namespaces are those that may be used on a cluster.
	namespaces []string
}

// Of takes a namespace of the hub, or nil.
func Of(namespace *corev1.Namespace) Rule {
	if namespace == nil || namespace.Labels[wheelwright.ConfinedLabel] != "true" {
		return Rule{}
	}
	var allowed []string
	for listed := range strings.SplitSeq(namespace.Annotations[wheelwright.TargetNamespacesAnnotation], ",") {
		if name := strings.TrimSpace(listed); name != "" {
			allowed = append(allowed, name)
		}
	}
	if len(allowed) == 0 {
		allowed = []string{namespace.Name}
	}
	return Rule{namespaces: allowed}
}

// Equals reports whether two rules allow the same.
func (r Rule) Equals(other Rule) bool { return slices.Equal(r.namespaces, other.namespaces) }

// Impose confines an Installation, whatever its Application or an earlier revision of that says.
func (r Rule) Impose(spec *wheelwright.InstallationSpec) error {
	if len(r.namespaces) == 0 {
		return nil
	}
	spec.Confined = true
	if !slices.Contains(r.namespaces, spec.Namespace) {
		return fmt.Errorf("spec.namespace is %s, and Applications here are confined to %s: "+
			"use one of those, or ask an administrator to add it to the namespace's annotation %s",
			spec.Namespace, messages.List(r.namespaces), wheelwright.TargetNamespacesAnnotation)
	}
	return nil
}

// CheckExecutor refuses a replica set's executor, which can be nil, unless it is the confined one of an allowed namespace.
// None is imposed, since a set has no field that says which of several namespaces it is for.
func (r Rule) CheckExecutor(executor *workv1.ManifestWorkExecutor) error {
	if len(r.namespaces) == 0 {
		return nil
	}
	if executor != nil && executor.Subject.ServiceAccount != nil {
		account := executor.Subject.ServiceAccount
		if account.Name == wheelwright.ConfinedServiceAccount && slices.Contains(r.namespaces, account.Namespace) {
			return nil
		}
	}
	return fmt.Errorf("this namespace is confined to %s: set spec.manifestWorkTemplate.executor to "+
		"{subject: {type: ServiceAccount, serviceAccount: {namespace: %s, name: %s}}}",
		messages.List(r.namespaces), r.namespaces[0], wheelwright.ConfinedServiceAccount)
}
