package replicasets

import (
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"
)

func TestTemplatesOwnRulesStay(t *testing.T) {
	spec := &workv1.ManifestWorkSpec{}
	if err := yaml.UnmarshalStrict([]byte(`{workload: {manifests: [{apiVersion: apps/v1, kind: Deployment}, {apiVersion: apps/v1, kind: Deployment}, {apiVersion: v1, kind: ConfigMap}]},
  manifestConfigs: [{resourceIdentifier: {group: apps, resource: deployments, name: a}, conditionRules: [{condition: Degraded, message: mine}]}]}`), spec); err != nil {
		t.Fatal(err)
	}
	configs := withHealthRules(spec).ManifestConfigs
	if own := configs[0].ConditionRules; len(configs) != 2 || len(own) != 2 || own[0].Condition != workv1.WorkProgressing || own[1].Message != "mine" || len(spec.ManifestConfigs) != 1 {
		t.Errorf("got %+v", configs)
	}
}
