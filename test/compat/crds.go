package compat

import (
	"bytes"
	"slices"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/operators/bindata"
)

// CRDs returns all that the two operators install.
func CRDs(t testing.TB) (crds []*apiextensionsv1.CustomResourceDefinition) {
	t.Helper()
	for _, name := range slices.Sorted(slices.Values(bindata.AssetNames())) {
		if text := bindata.MustAsset(name); bytes.Contains(text, []byte("\nkind: CustomResourceDefinition\n")) {
			crd := &apiextensionsv1.CustomResourceDefinition{}
			Check(t, yaml.Unmarshal(text, crd))
			crds = append(crds, crd)
		}
	}
	return crds
}
