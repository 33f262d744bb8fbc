package spoke

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
)

func parse(t *testing.T, text string) map[string]any {
	t.Helper()
	var value map[string]any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestWhichValuesAReleaseWouldLose(t *testing.T) {
	for _, c := range []struct{ had, has, dropped, want string }{
		{`{a: 1, b: {c: 2}}`, `{a: 9, b: {c: 9}}`, "", ""},
		{`{a: 1, b: {c: 2, d: [1]}}`, `{b: {c: 2}}`, "", "a b.d"},
		{`{b: {c: {d: 1}, e: {}}}`, `{}`, "", "b.c.d"},
		{`{a: null}`, `{}`, "", "a"},
		{`{b: {c: 1}}`, `{b: null}`, "", ""},
		{`{b: {c: 1}, bc: 1}`, `{}`, "b", "bc"},
		{`{b: {c: 1, d: 1}}`, `{}`, "b.c", "b.d"},
		{`{notes: {example.org/a: x}}`, `{}`, "notes.example.org/a", ""},
		{`{a: 1, b: {c: 1}}`, `{}`, "*", ""},
	} {
		if got := strings.Join(missingValues("", parse(t, c.had), parse(t, c.has), strings.Fields(c.dropped)), " "); got != c.want {
			t.Errorf("from %s to %s, dropping %q, loses %q, want %q", c.had, c.has, c.dropped, got, c.want)
		}
	}
}

// installed has release shop/shop, and depends on the named Applications of the hub's namespace ops.
func installed(name string, isConfined bool, dependencies ...string) *wheelwright.Installation {
	installation := &wheelwright.Installation{ObjectMeta: metav1.ObjectMeta{Name: name}}
	installation.Spec = wheelwright.InstallationSpec{Namespace: "shop", Confined: isConfined, Helm: wheelwright.HelmRelease{ReleaseName: "shop"}}
	installation.Status.Current = &wheelwright.Rendering{Chart: true, Release: "shop", Namespace: "shop", Completed: []string{postInstall}}
	for _, dependency := range dependencies {
		installation.Spec.DependsOn = append(installation.Spec.DependsOn, wheelwright.Dependency{Namespace: "ops", Name: dependency})
	}
	return installation
}

func TestWhoHoldsUpARemoval(t *testing.T) {
	own := installed("ops.base", false, "far")
	far, circle, waiting := installed("ops.far", false, "circle"), installed("ops.circle", false, "base"), installed("ops.waiting", false, "base")
	circle.DeletionTimestamp = new(metav1.Now())
	newcomer, teamsNewcomer := installed("ops.newcomer", false), installed("team.newcomer", true)
	waitingFurther := installed("ops.further", false, "waiting")
	for _, unrendered := range []*wheelwright.Installation{waiting, waitingFurther, newcomer, teamsNewcomer} {
		unrendered.Status.Current = nil
	}
	all := newOthers([]*wheelwright.Installation{
		far, circle, waiting, waitingFurther, newcomer, teamsNewcomer,
		installed("ops.confined", true, "base"), installed("other.free", false, "base"), installed("team.confined", true, "base"),
	})
	if got, want := all.dependents(own), []string{"ops.confined", "other.free"}; !slices.Equal(got, want) {
		t.Errorf("the dependents are %v, want %v", got, want)
	}
	if got, want := all.unlisted(own), []string{"ops.newcomer"}; !slices.Equal(got, want) {
		t.Errorf("the unlisted are %v, want %v", got, want)
	}

	own.DeletionTimestamp = new(metav1.Now())
	if got, want := all.unlisted(own), []string{"ops.newcomer", "team.newcomer"}; !slices.Equal(got, want) {
		t.Errorf("those that may take the release are %v, want %v", got, want)
	}
}

func TestAReleasePassesOnlyBetweenEqualRights(t *testing.T) {
	for _, c := range []struct {
		from, to *wheelwright.Installation
		want     bool
	}{
		{installed("ops.a", false), installed("other.b", false), true},
		{installed("team.a", true), installed("team.b", true), true},
		{installed("team.a", true), installed("rival.b", true), false},
		{installed("team.a", true), installed("team.b", false), false},
		{installed("ops.a", false), installed("team.b", true), false},
	} {
		if got := newOthers([]*wheelwright.Installation{c.from}).predecessorOf(c.to) != nil; got != c.want {
			t.Errorf("from %s to %s gives %t", c.from.Name, c.to.Name, got)
		}
	}
}

func TestTheInventoryHasRoomForOneRevisionOfTheMostObjects(t *testing.T) {
	object := wheelwright.InventoryObject{
		Group: "rbac.authorization.k8s.io", Version: "v1", Kind: "RoleBinding", Resource: "rolebindings", Namespace: "monitoring-system",
		Name: strings.Repeat("n", 63), UID: "01234567-89ab-cdef-0123-456789abcdef", Origin: wheelwright.OriginCreated,
		Deletion: wheelwright.DeletionKeep, Unmarked: true,
	}
	full := slices.Repeat([]wheelwright.InventoryObject{object}, rawmanifest.MaxObjects)
	if err := (inventory{objects: new([]wheelwright.InventoryObject)}).checkRoomFor(full); err != nil {
		t.Error(err)
	}
	if text, err := json.Marshal(full); err != nil || len(text) > maxInventoryBytes {
		t.Errorf("the inventory takes %d bytes: %v", len(text), err)
	}
	if err := (inventory{objects: &full}).checkRoomFor(full); err == nil || !obstacleOf(err).isStalled {
		t.Errorf("twice as many give %v", err)
	}
}
