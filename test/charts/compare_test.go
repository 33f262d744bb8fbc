package charts

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

const kubeVersion = "v1.34.3"

func TestChartsRenderAsInHelm(t *testing.T) {
	helm := setting(t, "HELM")
	for _, chart := range foldersIn(t, "CHARTS") {
		name := filepath.Base(chart)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			values := valuesOf(t, chart)
			template := func() []any {
				return objectsOf(t, outputOf(t, helm, "template", name, chart, "--include-crds", "--namespace", "compared",
					"--kube-version", kubeVersion, "--values", temporaryFile(t, values)))
			}
			// Helm runs on both sides of operator, so that a field which shows the time differs between its two runs if it differs at all.
			before := template()
			got := render(t, name, chart, fmt.Sprintf("helm: {values: %s}", fixture.Must(yaml.YAMLToJSON([]byte(values)))(t)))
			after := template()
			fixture.Equal(t, "the number of objects in Helm's second run", len(after), len(before))
			masked := 0
			want := maskDifferences(before, after, &masked).([]any)
			fixture.Check(t, sameObjects(got, want))
			t.Logf("%d objects are the same; %d fields differ between Helm's own runs", len(want), masked)
		})
	}
}

func TestKustomizationsBuildAsInKustomize(t *testing.T) {
	kustomize := setting(t, "KUSTOMIZE")
	for _, root := range foldersIn(t, "KUSTOMIZATIONS") {
		name := filepath.Base(root)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := strings.TrimSpace(readOr(t, root+".path", "."))
			want := objectsOf(t, outputOf(t, kustomize, "build", filepath.Join(root, folder)))
			fixture.Check(t, sameObjects(render(t, name, root, fmt.Sprintf("kustomize: {dir: %q}", folder)), want))
			t.Logf("%d objects are the same", len(want))
		})
	}
}

func TestDifferencesAreFound(t *testing.T) {
	secret := func(fields string) []any { return objectsOf(t, "{kind: Secret, "+fields+"}") }
	want := maskDifferences(secret("password: a, user: b"), secret("password: c, user: b"), new(int)).([]any)
	fixture.Check(t, sameObjects(secret("password: d, user: b"), want))
	for _, got := range [][]any{
		nil,
		secret("password: d, user: e"),
		secret("user: b"),
		secret("password: d, user: b, more: f"),
		append(secret("password: d, user: b"), secret("password: d, user: b")...),
	} {
		if sameObjects(got, want) == nil {
			t.Errorf("%v passes for %v", got, want)
		}
	}
}

func render(t *testing.T, name, source, settings string) []any {
	application := fmt.Sprintf(`apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: %s}
spec:
  source: {git: {url: "https://git.example.com/unused.git"}}
  clusterSelector: {}
  namespace: compared
  %s
`, name, settings)
	return objectsOf(t, outputOf(t, operator, "render", "-f", temporaryFile(t, application), "--source", source, "--kube-version", kubeVersion))
}

// objectsOf reads a stream as kubectl does.
func objectsOf(t *testing.T, stream string) (objects []any) {
	t.Helper()
	documents := utilyaml.NewYAMLToJSONDecoder(strings.NewReader(stream))
	for {
		var object map[string]any
		err := documents.Decode(&object)
		if errors.Is(err, io.EOF) {
			break
		}
		fixture.Check(t, err)
		switch items, _ := object["items"].([]any); {
		case strings.HasSuffix(fmt.Sprint(object["kind"]), "List"):
			objects = append(objects, items...)
		case object != nil:
			objects = append(objects, object)
		}
	}
	if len(objects) == 0 {
		t.Fatalf("there is no object in %q", stream)
	}
	return objects
}

// anyText stands for a text that differs from run to run.
type anyText struct{}

// maskDifferences masks only texts. Any other difference between the runs stays, and fails the comparison.
func maskDifferences(first, second any, count *int) any {
	switch first := first.(type) {
	case map[string]any:
		other, _ := second.(map[string]any)
		for key := range first {
			first[key] = maskDifferences(first[key], other[key], count)
		}
	case []any:
		other, _ := second.([]any)
		for at := range min(len(first), len(other)) {
			first[at] = maskDifferences(first[at], other[at], count)
		}
	case string:
		if first != second {
			*count++
			return anyText{}
		}
	}
	return first
}

var allowMasks = cmp.FilterValues(func(a, b any) bool {
	types := []reflect.Type{reflect.TypeOf(a), reflect.TypeOf(b)}
	return slices.Contains(types, reflect.TypeFor[anyText]()) && slices.Contains(types, reflect.TypeFor[string]())
}, cmp.Ignore())

// sameObjects pairs the objects off, in any order.
func sameObjects(got, want []any) error {
	unpaired := slices.Clone(got)
	var failures []error
	for _, wanted := range want {
		hasName := func(object any) bool { return cmp.Equal(nameOf(object), nameOf(wanted), allowMasks) }
		if at := slices.IndexFunc(unpaired, func(object any) bool { return hasName(object) && cmp.Equal(object, wanted, allowMasks) }); at >= 0 {
			unpaired = slices.Delete(unpaired, at, at+1)
		} else if at := slices.IndexFunc(unpaired, hasName); at >= 0 {
			failures = append(failures, fmt.Errorf("%v differs (-want +got):\n%s", nameOf(wanted), cmp.Diff(wanted, unpaired[at], allowMasks)))
			unpaired = slices.Delete(unpaired, at, at+1)
		} else {
			failures = append(failures, fmt.Errorf("%v is missing", nameOf(wanted)))
		}
	}
	for _, object := range unpaired {
		failures = append(failures, fmt.Errorf("%v is one too many", nameOf(object)))
	}
	return errors.Join(failures...)
}

func nameOf(object any) []any {
	fields := object.(map[string]any)
	name, _, _ := unstructured.NestedFieldNoCopy(fields, "metadata", "name")
	return []any{fields["kind"], name}
}
