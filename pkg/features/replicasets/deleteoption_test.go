package replicasets

import (
	"testing"

	"k8s.io/apimachinery/pkg/api/equality"
	workv1 "open-cluster-management.io/api/work/v1"
)

func TestWideningTakesNoProtectionAway(t *testing.T) {
	orphan := &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	sparing := func(names ...string) *workv1.DeleteOption {
		rules := &workv1.SelectivelyOrphan{}
		for _, name := range names {
			rules.OrphaningRules = append(rules.OrphaningRules, workv1.OrphaningRule{Resource: "secrets", Name: name})
		}
		return &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeSelectivelyOrphan, SelectivelyOrphan: rules}
	}
	for at, c := range []struct{ has, wanted, want *workv1.DeleteOption }{
		{nil, nil, nil},
		{nil, sparing("a"), sparing("a")},
		{sparing("a"), nil, sparing("a")},
		{sparing("a"), orphan, orphan},
		{orphan, sparing("a"), orphan},
		{sparing("a"), sparing("b"), sparing("a", "b")},
		{sparing("a", "b"), sparing("b"), sparing("a", "b")},
	} {
		if got := widened(c.has, c.wanted); !equality.Semantic.DeepEqual(got, c.want) {
			t.Errorf("case %d gives %+v, want %+v", at, got, c.want)
		}
	}
}
