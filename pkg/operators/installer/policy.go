package installer

import (
	"cmp"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// withServerDefaults returns the policy as the API server stores it. resourceapply compares whole specs,
// and would otherwise write every policy again after each start.
func withServerDefaults(policy *admissionv1.ValidatingAdmissionPolicy) *admissionv1.ValidatingAdmissionPolicy {
	policy = policy.DeepCopy()
	match := policy.Spec.MatchConstraints
	match.MatchPolicy = cmp.Or(match.MatchPolicy, new(admissionv1.Equivalent))
	match.NamespaceSelector = cmp.Or(match.NamespaceSelector, &metav1.LabelSelector{})
	match.ObjectSelector = cmp.Or(match.ObjectSelector, &metav1.LabelSelector{})
	for i := range match.ResourceRules {
		match.ResourceRules[i].Scope = cmp.Or(match.ResourceRules[i].Scope, new(admissionv1.AllScopes))
	}
	return policy
}
