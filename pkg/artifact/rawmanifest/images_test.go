package rawmanifest

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

func TestImagesArePointedAtTheComponents(t *testing.T) {
	digest := func(digit string) string { return "@sha256:" + strings.Repeat(digit, 64) }
	first, second := "private.example/a/manager:1"+digest("1"), "private.example/b/manager:1"+digest("2")
	for name, want := range map[string]string{
		"vendor.example/a/manager:1":               first,
		"vendor.example/x/b/manager:1":             second,
		"vendor.example/renamed" + digest("2"):     second,
		"vendor.example/a/manager:1" + digest("3"): "",
		"vendor.example/a/manager:2":               "",
		"vendor.example/a/other:1":                 "",
		"no image":                                 "",
	} {
		if got := localized(name, []string{first, second}); got != cmp.Or(want, name) {
			t.Errorf("%s becomes %s", name, got)
		}
	}

	const job = `{apiVersion: batch/v1, kind: CronJob, spec: {jobTemplate: {spec: {template: {spec: {initContainers: [{image: %[1]q}], containers: [7, {image: %[1]q,
  env: [{value: %[1]q}, {value: "manager:1"}, {value: "https://vendor.example/a/manager:1"}, {valueFrom: {}}]}]}}}}}}`
	var got, want unstructured.Unstructured
	if err := errors.Join(yaml.Unmarshal(fmt.Appendf(nil, job, "vendor.example/a/manager:1"), &got), yaml.Unmarshal(fmt.Appendf(nil, job, first), &want)); err != nil {
		t.Fatal(err)
	}
	if Localize(&got, []string{first}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARenamedImageIsRefused(t *testing.T) {
	digest := "@sha256:" + strings.Repeat("1", 64)
	for _, test := range []struct {
		runs, has string
		refused   bool
	}{
		{"vendor.example/app:1", "private.example/app:1" + digest, false},
		{"vendor.example/app:1", "private.example/other:x" + digest, true},
		{"vendor.example/app:1" + digest, "private.example/other:x" + digest, false},
		{"elsewhere.example/app:1", "", false},
	} {
		objects, err := Parse(fmt.Appendf(nil, `{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{image: %q}]}}`, test.runs))
		if err = cmp.Or(err, CheckImages(objects, strings.Fields(test.has))); (err != nil) != test.refused {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}
