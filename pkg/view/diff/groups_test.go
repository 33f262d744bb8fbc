package diff

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
)

func TestAGroupThatSharesNoLabelIsNamedByOneThatItLacks(t *testing.T) {
	labelsOf := map[string]labels.Set{
		"lab": {"kind": "lab"}, "a": {"size": "small"}, "b": {"size": "medium"}, "c": {"size": "large"}, "d": {"size": "large", "kind": "outlet"},
	}
	for members, want := range map[string]string{"lab a b": "size!=large", "a c": ""} {
		if got := lackedLabel(strings.Fields(members), labelsOf, nil); got != want {
			t.Errorf("%s: got %q, want %q", members, got, want)
		}
	}
}
