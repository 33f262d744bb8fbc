package objects

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func guessedFrom(t *testing.T, text string) []Wanted {
	t.Helper()
	if text == "" {
		return nil
	}
	documents, err := rawmanifest.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return NewBundle(documents, BundleOptions{Namespace: "shop"}).Wanted(GuessKinds(nil, LooksNamespaced), apply.Owner{})
}

func TestForesee(t *testing.T) {
	object := func(kind, fields string) string {
		return "---\napiVersion: v1\nkind: " + kind + "\nmetadata: {name: shop}\n" + fields + "\n"
	}
	workload := func(kind, fields, image string) string {
		return fmt.Sprintf("apiVersion: apps/v1\nkind: %s\nmetadata: {name: a}\nspec: {template: {spec: {containers: [{name: a, image: %s}]}}, %s}",
			kind, image, fields)
	}
	kept := strings.Replace(object("ConfigMap", ""), "shop}", "shop, annotations: {wheelwright.io/deletion: keep}}", 1)
	for name, test := range map[string]struct{ before, after, want string }{
		"the same":            {object("ConfigMap", "data: {a: b, c: d}"), object("ConfigMap", "data: {c: d, a: b}"), ""},
		"a deletion is first": {object("Secret", ""), object("ConfigMap", ""), "prune Secret; create ConfigMap"},
		"a change":            {object("ConfigMap", "data: {a: b}"), object("ConfigMap", "data: {a: c}"), "update ConfigMap"},
		"one to keep":         {kept, "", "retain ConfigMap"},
		"a volume's claim":    {object("PersistentVolumeClaim", ""), "", "retain PersistentVolumeClaim"},
		"a namespace in use":  {object("Namespace", "") + object("ConfigMap", ""), object("ConfigMap", ""), "retain Namespace"},
		"another image":       {workload("Deployment", "", "a"), workload("Deployment", "", "b"), "update Deployment restarts"},
		"more replicas":       {workload("Deployment", "replicas: 1", "a"), workload("Deployment", "replicas: 2", "a"), "update Deployment"},
		"pods that stay": {
			workload("DaemonSet", "", "a"), workload("DaemonSet", "updateStrategy: {type: OnDelete}", "b"), "update DaemonSet",
		},
	} {
		var got []string
		for _, step := range Foresee(t.Context(), guessedFrom(t, test.before), guessedFrom(t, test.after), Policy{}) {
			text := fmt.Sprint(step.Action, " ", step.Kind)
			if step.RestartsPods() {
				text += " restarts"
			}
			got = append(got, text)
		}
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
