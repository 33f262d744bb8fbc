package objects

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Stage is a step in the removal of objects among which there may be an operator. Each begins once the objects of the one
// before are gone.
type Stage int

const (
	// StageCustomResources comes first, as those may have finalizers that only the operator removes.
	StageCustomResources Stage = iota
	// StageConfiguration has webhooks, APIServices, ConfigMaps and Secrets.
	StageConfiguration
	// StageCRDs comes while the operator can still convert their objects.
	StageCRDs
	// StageOperator has the workloads, and all that they need or hold.
	StageOperator
)

// Stages are in their order.
var Stages = []Stage{StageCustomResources, StageConfiguration, StageCRDs, StageOperator}

// StageOf says when the objects of a kind are removed.
func StageOf(kind schema.GroupKind) Stage {
	switch {
	case apply.IsCustom(kind):
		return StageCustomResources
	case kind == apiextensionsv1.Kind("CustomResourceDefinition"):
		return StageCRDs
	case kind.Group == admissionv1.GroupName, kind.Kind == "APIService", kind.Kind == "ConfigMap", kind.Kind == "Secret":
		return StageConfiguration
	}
	return StageOperator
}
