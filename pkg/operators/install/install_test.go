package install

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

var sides = map[string]func(Options) ([]*unstructured.Unstructured, error){"hub": Hub, "spoke": Spoke}

func mustRender(t *testing.T, side string, options Options) []*unstructured.Unstructured {
	t.Helper()
	objects, err := sides[side](options)
	if err != nil {
		t.Fatal(err)
	}
	return objects
}

func typed[T any](t *testing.T, objects []*unstructured.Unstructured, kind string) *T {
	t.Helper()
	i := slices.IndexFunc(objects, func(object *unstructured.Unstructured) bool { return object.GetKind() == kind })
	if i < 0 {
		t.Fatalf("there is no %s", kind)
	}
	object := new(T)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(objects[i].Object, object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestObjectsComeInApplyOrder(t *testing.T) {
	for side := range sides {
		var kinds []string
		for _, object := range mustRender(t, side, Options{}) {
			kinds = append(kinds, object.GetKind())
		}
		want := []string{"Namespace", "CustomResourceDefinition", "ServiceAccount", "ClusterRole", "Role", "ClusterRoleBinding", "RoleBinding", "Deployment"}
		if diff := cmp.Diff(want, slices.Compact(kinds)); diff != "" {
			t.Errorf("%s: %s", side, diff)
		}
	}
}

func TestOptionsReachTheDeployment(t *testing.T) {
	for side := range sides {
		plain := typed[appsv1.Deployment](t, mustRender(t, side, Options{}), "Deployment")
		if image := plain.Spec.Template.Spec.Containers[0].Image; *plain.Spec.Replicas != 1 || image != version.DefaultImage() {
			t.Errorf("%s: the defaults are %d replicas of %s", side, *plain.Spec.Replicas, image)
		}

		options := Options{Image: "registry.example/operator:v2", ImagePullSecret: "pull", Replicas: 3}
		deployment := typed[appsv1.Deployment](t, mustRender(t, side, options), "Deployment")
		pod := deployment.Spec.Template.Spec
		got := Options{Image: pod.Containers[0].Image, ImagePullSecret: pod.ImagePullSecrets[0].Name, Replicas: *deployment.Spec.Replicas}
		if got != options {
			t.Errorf("%s: got %+v, want %+v", side, got, options)
		}
		if !slices.Contains(pod.Containers[0].Env, corev1.EnvVar{Name: "OPERATOR_IMAGE", Value: options.Image}) {
			t.Errorf("%s: the operator is not told its image: %v", side, pod.Containers[0].Env)
		}
	}
}

func TestOperatorsReadOnlyNamedSecretsAndHaveNoWildcards(t *testing.T) {
	for side := range sides {
		for _, rule := range typed[rbacv1.ClusterRole](t, mustRender(t, side, Options{}), "ClusterRole").Rules {
			if slices.Contains(slices.Concat(rule.APIGroups, rule.Resources, rule.Verbs), "*") {
				t.Errorf("%s: wildcard in %v", side, rule)
			}
			if slices.Contains(rule.Resources, "secrets") && len(rule.ResourceNames) == 0 && !slices.Equal(rule.Verbs, []string{"create"}) {
				t.Errorf("%s: reaches every Secret: %v", side, rule)
			}
		}
	}
}
