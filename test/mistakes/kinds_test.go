package mistakes

import (
	"fmt"
	"path"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// mistake spoils a tenant's state, and says how.
type mistake struct {
	name string
	make func(*tenant, *state) string
}

var mistakes = slices.Concat(
	inEveryManifestList("typo-in-name", (*tenant).misspellName),
	inEveryManifestList("typo-in-namespace", (*tenant).misspellNamespace),
	inEveryManifestList("typo-in-kind", (*tenant).misspellKind),
	inEveryManifestList("dropped-manifests", (*tenant).dropManifests),
	[]mistake{
		{"typo-in-selector", (*tenant).misspellSelector},
		{"typo-in-expression", (*tenant).misspellExpression},
		{"typo-in-placement-ref", (*tenant).misspellPlacementRef},
		{"typo-in-cluster-label", (*tenant).misspellClusterLabels},
		{"typo-in-module-entry", (*tenant).misspellModuleEntries},
		{"typo-in-rule", (*tenant).misspellRule},
		{"typo-in-app-selector", (*tenant).misspellAppSelector},
		{"renamed-app", (*tenant).renameApp},
		{"renamed-set", (*tenant).renameSet},
		{"renamed-work", (*tenant).renameWork},
		{"moved-manifest", (*tenant).moveManifest},
		{"moved-work", (*tenant).moveWork},
		{"deleted-binding", func(_ *tenant, s *state) string { return without(&s.binding) }},
		{"deleted-placement", func(_ *tenant, s *state) string { return without(&s.placement) }},
		{"deleted-set", func(_ *tenant, s *state) string { return without(&s.set) }},
		{"deleted-app", func(_ *tenant, s *state) string { return without(&s.app) }},
		{"deleted-work", func(_ *tenant, s *state) string { return without(&s.work) }},
	},
)

// inEveryManifestList gives a mistake for each subject.
func inEveryManifestList(name string, spoil func(*tenant, []fixture.Object) ([]fixture.Object, string)) (all []mistake) {
	for _, subject := range subjects {
		all = append(all, mistake{name + "-of-" + subject, func(t *tenant, s *state) (how string) {
			s.manifests[subject], how = spoil(t, s.manifests[subject])
			return how
		}})
	}
	return all
}

// typo doubles, drops or changes the last letter or the one before it. So a name keeps the tenant's prefix.
func (t *tenant) typo(word string) string {
	at := len(word) - 1 - t.random.IntN(2)
	return word[:at] + fixture.Pick(t.random, word[at:at+1]+word[at:at+1], "", "q") + word[at+1:]
}

func describe(object fixture.Object) string {
	return object.GetKind() + " " + path.Join(object.GetNamespace(), object.GetName())
}

func (t *tenant) misspellName(manifests []fixture.Object) ([]fixture.Object, string) {
	object := fixture.Pick(t.random, manifests...)
	object.SetName(t.typo(object.GetName()))
	return manifests, describe(object)
}

func (t *tenant) misspellNamespace(manifests []fixture.Object) ([]fixture.Object, string) {
	namespaced := slices.DeleteFunc(slices.Clone(manifests), func(object fixture.Object) bool { return object.GetNamespace() == "" })
	object := fixture.Pick(t.random, namespaced...)
	// The second one exists, so nothing fails.
	object.SetNamespace(fixture.Pick(t.random, t.typo(object.GetNamespace()), t.Namespace))
	return manifests, describe(object)
}

func (t *tenant) misspellKind(manifests []fixture.Object) ([]fixture.Object, string) {
	object := fixture.Pick(t.random, manifests...)
	object.SetKind(t.typo(object.GetKind()))
	return manifests, describe(object)
}

func (t *tenant) dropManifests(manifests []fixture.Object) ([]fixture.Object, string) {
	t.random.Shuffle(len(manifests), reflect.Swapper(manifests))
	kept := manifests[:1+t.random.IntN(len(manifests)-1)]
	return kept, fmt.Sprintf("%s and %d more", describe(manifests[len(kept)]), len(manifests)-len(kept)-1)
}

func (t *tenant) misspellSelector(s *state) string {
	selector := fmt.Sprintf(`labelSelector: {matchLabels: {$NS: %s}}`, t.typo(role))
	s.placement = t.placement(selector)
	return selector
}

func (t *tenant) misspellExpression(s *state) string {
	expression := fixture.Pick(t.random, `managedCluster.`+t.typo("metadata")+`.name != ""`, `managedCluster.metadata.labels["$NS"] == "`+t.typo(role)+`"`)
	s.placement = t.placement(`celSelector: {celExpressions: ['` + expression + `']}`)
	return expression
}

func (t *tenant) misspellPlacementRef(s *state) string {
	name := t.typo(s.placement.GetName())
	fixture.Check(t.T, unstructured.SetNestedSlice(s.set.Object, []any{map[string]any{"name": name}}, "spec", "placementRefs"))
	return name
}

// misspellSome changes one cluster's value, or all.
func (t *tenant) misspellSome(byCluster map[string]string) string {
	for _, spoke := range t.spokes[:1+t.random.IntN(len(t.spokes))] {
		byCluster[spoke.Cluster] = t.typo(byCluster[spoke.Cluster])
	}
	return fmt.Sprint(byCluster)
}

func (t *tenant) misspellClusterLabels(s *state) string { return t.misspellSome(s.labels) }

func (t *tenant) misspellModuleEntries(s *state) string { return t.misspellSome(s.moduleEntries) }

// misspellRule deletes the work's protection along with some of its manifests.
func (t *tenant) misspellRule(s *state) string {
	rule := map[string]any{"resource": "persistentvolumeclaims", "namespace": t.Namespace + "-" + inWork, "name": "data"}
	field := fixture.Pick(t.random, "resource", "namespace", "name")
	// The singular would be no mistake.
	for right := rule[field].(string); rule[field] == right || rule[field] == "persistentvolumeclaim"; {
		rule[field] = t.typo(right)
	}
	fixture.Check(t.T, unstructured.SetNestedSlice(s.work.Object, []any{rule}, "spec", "deleteOption", "selectivelyOrphans", "orphaningRules"))
	s.manifests[inWork], _ = t.dropManifests(s.manifests[inWork])
	return fmt.Sprint(rule)
}

func (t *tenant) renameSet(s *state) string {
	s.set.SetName(t.typo(s.set.GetName()))
	return describe(s.set)
}

func (t *tenant) renameWork(s *state) string {
	s.work.SetName(t.typo(s.work.GetName()))
	return describe(s.work)
}

func (t *tenant) moveManifest(s *state) string {
	order := t.random.Perm(len(subjects))
	from, to := subjects[order[0]], subjects[order[1]]
	at := t.random.IntN(len(s.manifests[from]))
	object := s.manifests[from][at]
	s.manifests[from] = slices.Delete(s.manifests[from], at, at+1)
	s.manifests[to] = append(s.manifests[to], object)
	return fmt.Sprintf("%s from the %s to the %s", describe(object), from, to)
}

func (t *tenant) moveWork(s *state) string {
	s.work.SetNamespace(t.spokes[1].Cluster)
	return describe(s.work)
}

func without(object *fixture.Object) string {
	how := describe(*object)
	*object = nil
	return how
}
