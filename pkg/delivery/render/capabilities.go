package render

import (
	"encoding/json"
	"fmt"
	"slices"

	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/apimachinery/pkg/util/sets"
)

// capabilitiesOf returns a chart's .Capabilities.
func capabilitiesOf(request Request, crds []object) (*common.Capabilities, error) {
	capabilities := common.DefaultCapabilities.Copy()
	if request.KubeVersion != "" {
		version, err := common.ParseKubeVersion(request.KubeVersion)
		if err != nil {
			return nil, fmt.Errorf("the Kubernetes version must be like v1.34.3: %w", err)
		}
		capabilities.KubeVersion = *version
	}
	if len(request.APIVersions) > 0 {
		capabilities.APIVersions = request.APIVersions
	}
	if !request.InstallsCRDs {
		return capabilities, nil
	}
	served := slices.Clone(capabilities.APIVersions)
	for _, crd := range crds {
		defined, err := apisDefinedBy(crd)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s in %s: %w", crd, crd.origin, err)
		}
		served = append(served, defined...)
	}
	capabilities.APIVersions = sets.List(sets.New(served...))
	return capabilities, nil
}

// apisDefinedBy returns nothing for an object of another kind, which a crds folder can hold too.
func apisDefinedBy(crd object) ([]string, error) {
	if crd.head.GetKind() != "CustomResourceDefinition" {
		return nil, nil
	}
	var definition struct {
		Spec struct {
			Group    string
			Names    struct{ Kind string }
			Versions []struct {
				Name   string
				Served bool
			}
		}
	}
	if err := json.Unmarshal(crd.text, &definition); err != nil {
		return nil, err
	}
	var apis []string
	for _, version := range definition.Spec.Versions {
		if version.Served {
			groupVersion := definition.Spec.Group + "/" + version.Name
			apis = append(apis, groupVersion, groupVersion+"/"+definition.Spec.Names.Kind)
		}
	}
	return apis, nil
}
