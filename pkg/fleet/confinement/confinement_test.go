package confinement

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestApplicationsAndReplicaSetsHaveOneRule(t *testing.T) {
	for _, c := range []struct {
		label, targets, target string
		isAllowed              bool
	}{
		{"", "shop", "kube-system", true},
		{"true", "", "retail", true},
		{"true", "", "shop", false},
		{"true", " , ", "retail", true},
		{"true", " , ", "", false},
		{"true", "shop, till", "till", true},
		{"true", "shop, till", "retail", false},
	} {
		rule := Of(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
			Name:        "retail",
			Labels:      map[string]string{wheelwright.ConfinedLabel: c.label},
			Annotations: map[string]string{wheelwright.TargetNamespacesAnnotation: c.targets},
		}})
		isConfined := c.label == "true"
		spec := wheelwright.InstallationSpec{Namespace: c.target}
		if err := rule.Impose(&spec); (err == nil) != c.isAllowed || spec.Confined != isConfined {
			t.Errorf("%+v: an Installation gives %v, and is confined: %t", c, err, spec.Confined)
		}
		runAs := func(name string) error {
			account := &workv1.ManifestWorkSubjectServiceAccount{Namespace: c.target, Name: name}
			return rule.CheckExecutor(&workv1.ManifestWorkExecutor{Subject: workv1.ManifestWorkExecutorSubject{ServiceAccount: account}})
		}
		if err := runAs(wheelwright.ConfinedServiceAccount); (err == nil) != c.isAllowed {
			t.Errorf("%+v: the confined executor gives %v", c, err)
		}
		for _, err := range []error{runAs("deployer"), rule.CheckExecutor(nil), rule.CheckExecutor(&workv1.ManifestWorkExecutor{})} {
			if (err != nil) != isConfined {
				t.Errorf("%+v: another executor gives %v", c, err)
			}
		}
	}
}
