package integration

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// shelfChart makes a ConfigMap of each of its values. The one named kept outlasts its manifest.
var shelfChart = supply.Chart(supply.Files{"all.yaml": `{{ range $name, $value := .Values.shelf }}{{ if $value }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  labels: {shelf: "yes"}
  {{- if hasPrefix "kept" $name }}
  annotations: {helm.sh/resource-policy: keep}
  {{- end }}
data: {value: {{ $value | quote }} }
{{ end }}{{ end }}`})

// shelves makes random changes to an Application and a replica set of one real cluster, and to the label that selects it.
type shelves struct {
	fixture.Stage
	spoke  *fixture.Scope
	random *rand.Rand
	round  int
}

func (s shelves) values(names ...string) string {
	var pairs []string
	for _, name := range names {
		pairs = append(pairs, name+": "+fixture.Pick(s.random, `""`, "one", "two", `"${ .Cluster.Name }"`))
	}
	return strings.Join(pairs, ", ")
}

func (s shelves) application() fixture.Object {
	return s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS}, spec: {
  source: {upload: {digest: %q}}, clusterSelector: {matchExpressions: [{key: $NS, operator: In, values: [small, large]}]},
  helm: {values: {shelf: {always: x, kept-%d: x, %s}}}, overrides: [{clusterSelector: {matchLabels: {$NS: large}}, helm: {values: {shelf: {%s}}}}]}}`,
		supply.Upload(s.T, s.Hub, s.Namespace, shelfChart), s.round, s.values("a", "b", "c"), s.values("c", "d"))
}

func (s shelves) replicaSet() fixture.Object {
	var manifests []fixture.Object
	for _, at := range s.random.Perm(4)[:1+s.random.IntN(3)] {
		manifest := s.ConfigMap(fmt.Sprint("set-", at), fixture.Pick(s.random, "one", "two"))
		manifest.SetLabels(map[string]string{"shelf": "yes"})
		manifests = append(manifests, manifest)
	}
	return s.ReplicaSet("type: All", manifests...)
}

// change returns at least one document.
func (s shelves) change() (documents []fixture.Object) {
	for len(documents) == 0 {
		if s.random.IntN(2) == 0 {
			documents = append(documents, s.application())
		}
		if s.random.IntN(2) == 0 {
			documents = append(documents, s.replicaSet())
		}
		if s.random.IntN(2) == 0 {
			cluster := s.ClusterRef(s.spoke.Cluster)
			cluster.SetLabels(map[string]string{s.Namespace: fixture.Pick(s.random, "small", "large", "large", "closed")})
			documents = append(documents, cluster)
		}
	}
	return documents
}

// stock maps each of the cluster's ConfigMaps, named as a diff does, to its value.
func (s shelves) stock() map[string]string {
	stock := map[string]string{}
	list := fixture.Must(s.spoke.Spoke.Kube.CoreV1().ConfigMaps(s.Namespace).List(s.T.Context(), metav1.ListOptions{LabelSelector: "shelf"}))(s.T)
	for _, each := range list.Items {
		stock["ConfigMap "+s.Namespace+"/"+each.Name] = each.Data["value"]
	}
	return stock
}

// stockAfter returns what a diff says that the cluster will have.
func stockAfter(t *testing.T, before map[string]string, result diff.Result) map[string]string {
	after := maps.Clone(before)
	for _, subject := range result.Subjects {
		for _, group := range subject.Groups {
			for _, object := range group.Objects {
				_, exists := before[object.Name]
				_, rest, _ := strings.Cut(object.Diff, "\n+  value: ")
				value, _, _ := strings.Cut(rest, "\n")
				switch {
				case !strings.HasPrefix(object.Name, "ConfigMap "):
				case object.Action == diff.Create && (!exists || strings.Contains(object.Name, "kept")):
					after[object.Name] = value
				case object.Action == diff.Update && exists && value != before[object.Name]:
					after[object.Name] = value
				case object.Action == diff.Delete && exists:
					delete(after, object.Name)
				case (object.Action == diff.Retain || object.Action == diff.Release) && exists:
				default:
					t.Fatalf("the diff has %+v, and the cluster has %v", object, before)
				}
			}
		}
	}
	return after
}

func TestADiffComesTrue(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			spoke := shared(t)
			s := shelves{Stage: fixture.NewStage(spoke), spoke: spoke, random: rand.New(rand.NewPCG(seed, 0))}
			u := newShipper(t, s.Namespace)
			s.Cast(spoke.Cluster, "small")
			s.Place("p", "")
			documents := objectsOf(s.application(), s.replicaSet())
			for ; s.round < 10; s.round++ {
				text := supply.YAML(t, documents...)
				want := stockAfter(t, s.stock(), u.diffResult(documents, "--server-side --field-manager $NS"))
				s.apply(documents)
				sandbox.Eventually(t, func() error {
					// Only a fleet that is at rest has nothing left to do.
					if output, code := u.tryDiff(documents, "--server-side --field-manager $NS"); code != noChanges {
						return fmt.Errorf("after round %d, the same change still has an effect:\n%s", s.round, output)
					}
					return fixture.Same(fmt.Sprintf("the cluster after round %d, with\n%s\n", s.round, text), s.stock(), want)
				})
				documents = s.change()
			}
		})
	}
}

// apply sets a cluster's label first, so that no revision is made for a label that is about to go.
func (s shelves) apply(documents []fixture.Object) {
	for _, document := range slices.Backward(documents) {
		options := metav1.ApplyOptions{FieldManager: s.Namespace, Force: true}
		fixture.Must(fixture.Resource(s.Hub, document).Apply(s.T.Context(), document.GetName(), document, options))(s.T)
	}
}
