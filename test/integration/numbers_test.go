package integration

import (
	"regexp"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

const (
	groupsByIndex   = `mandatoryDecisionGroups: [{groupIndex: 1}], maxFailures: 1`
	everyStrategy   = `all: {maxFailures: 1}, progressive: {maxConcurrency: 1, ` + groupsByIndex + `}, progressivePerGroup: {` + groupsByIndex + `}`
	workWithNumbers = `workload: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}]}, deleteOption: {ttlSecondsAfterFinished: 1}`
)

// specsWithNumbers has each number of each namespaced kind's spec, as 1.
var specsWithNumbers = map[string]string{
	"ManifestWork":           workWithNumbers,
	"ManifestWorkReplicaSet": `manifestWorkTemplate: {` + workWithNumbers + `}, placementRefs: [{name: p, rolloutStrategy: {` + everyStrategy + `}}]`,
	"Placement": `numberOfClusters: 1, tolerations: [{tolerationSeconds: 1}], decisionStrategy: {groupStrategy: {clustersPerDecisionGroup: 1}},
  prioritizerPolicy: {configurations: [{scoreCoordinate: {type: BuiltIn}, weight: 1}]}, spreadPolicy: {spreadConstraints: [{topologyKey: a, topologyKeyType: Label, maxSkew: 1}]}`,
	"Application":         `source: {git: {url: "https://a/a.git"}}, clusterSelector: {}, rollout: {` + everyStrategy + `}`,
	"ModuleReleaseMeta":   `channels: [{channel: regular, version: "1.0.0"}], rollout: {` + everyStrategy + `}`,
	"Rollout":             `subject: {kind: MachinePlan, name: p}, order: {id: 1, action: Undo, toRevision: 1}`,
	"RolloutRevision":     `subject: {kind: MachinePlan, name: p}, revision: a, number: 1`,
	"MachineRegistration": `config: {elemental: {registration: {emulated-tpm-seed: 1}}}`,
	"MachinePlan": `selector: {}, maxFailures: 1, probePeriodSeconds: 1, rollout: {` + everyStrategy + `}, plan: {files: [{path: /a, uid: 1, gid: 1}],
  instructions: [{command: a, timeoutSeconds: 1}], periodicInstructions: [{name: a, command: a, timeoutSeconds: 1, periodSeconds: 1}],
  probes: {a: {httpGet: {url: "http://a"}, initialDelaySeconds: 1, timeoutSeconds: 1, successThreshold: 1, failureThreshold: 1}}}`,
}

// numbersIn counts a schema's integers, and notes by name whether they have only 32 bits.
func numbersIn(name string, schema apiextensionsv1.JSONSchemaProps, narrow map[string]bool) (count int) {
	if schema.Type == "integer" || schema.XIntOrString {
		narrow[name] = schema.Format == "int32" || schema.XIntOrString
		return 1
	}
	for name, property := range schema.Properties {
		count += numbersIn(name, property, narrow)
	}
	if schema.Items != nil {
		count += numbersIn(name, *schema.Items.Schema, narrow)
	}
	if schema.AdditionalProperties != nil && schema.AdditionalProperties.Schema != nil {
		count += numbersIn(name, *schema.AdditionalProperties.Schema, narrow)
	}
	return count
}

// One such number, in any namespace, would end the controller's watch of the whole kind.
func TestNoUserCanStoreANumberThatCannotBeDecoded(t *testing.T) {
	s := hubStage(t)
	a, numbers := tenantOf(s.Scope), regexp.MustCompile(`([-\w]+): 1\b`)
	crds := fixture.Must(fixture.Must(apiextensionsclient.NewForConfig(s.Hub.Config))(t).ApiextensionsV1().CustomResourceDefinitions().List(t.Context(), metav1.ListOptions{}))(t)
	tried := 0
	for _, crd := range crds.Items {
		// The hub reads only the metadata of add-ons.
		if crd.Spec.Scope != apiextensionsv1.NamespaceScoped || strings.HasPrefix(crd.Spec.Group, "addon.") {
			continue
		}
		kind, narrow := crd.Spec.Names.Kind, map[string]bool{}
		spec := specsWithNumbers[kind]
		found := numbers.FindAllStringSubmatchIndex(spec, -1)
		fixture.Equal(t, "the count of numbers in the sample of a "+kind, len(found), numbersIn("", crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"], narrow))
		try := func(spec string) error { return a.create(a.object(kind, s.Namespace, "x", "spec: {"+spec+"}")) }
		if spec != "" {
			fixture.Check(t, try(spec))
		}
		for _, at := range found {
			name := spec[at[2]:at[3]]
			for value, decodable := range map[string]bool{nearlyOne: false, "2147483648": !narrow[name]} {
				tried++
				if err := try(spec[:at[1]-1] + value + spec[at[1]:]); decodable && err != nil || !decodable && !apierrors.IsInvalid(err) {
					t.Errorf("a %s with %s: %s gives %v", kind, name, value, err)
				}
			}
		}
	}
	fixture.Equal(t, "whether numbers were tried", tried > 0, true)
}
