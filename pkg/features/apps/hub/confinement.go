package hub

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// confinement is what an administrator requires of all Applications in a namespace of the hub.
type confinement struct {
	// namespaces are those that the Applications may use on a cluster. There is none if nothing is required.
	namespaces []string
}

// confinementOf takes a namespace that has wheelwright.ConfinedLabel, or nil.
func confinementOf(namespace *corev1.Namespace) confinement {
	if namespace == nil {
		return confinement{}
	}
	var allowed []string
	for name := range strings.SplitSeq(cmp.Or(namespace.Annotations[wheelwright.TargetNamespacesAnnotation], namespace.Name), ",") {
		allowed = append(allowed, strings.TrimSpace(name))
	}
	return confinement{namespaces: allowed}
}

func (c confinement) equals(other confinement) bool {
	return slices.Equal(c.namespaces, other.namespaces)
}

// impose confines an Installation, whatever its Application or an earlier revision of that says.
func (c confinement) impose(spec *wheelwright.InstallationSpec) error {
	if len(c.namespaces) == 0 {
		return nil
	}
	spec.Confined = true
	if !slices.Contains(c.namespaces, spec.Namespace) {
		return fmt.Errorf("spec.namespace is %s, and Applications here are confined to %s: "+
			"use one of those, or ask an administrator to add it to the namespace's annotation %s",
			spec.Namespace, messages.List(c.namespaces), wheelwright.TargetNamespacesAnnotation)
	}
	return nil
}
