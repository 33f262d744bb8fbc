package facts

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func FuzzAnyFactMakesANameAndALabel(f *testing.F) {
	f.Add("Edge ${Runtime/Hostname}-${Random/Hex/8}", "${Random/UUID}", false)
	f.Add("${System Data/Runtime/Hostname}.${Random/Int/0}${", "-.Größe._"+strings.Repeat("a.", 40), true)
	f.Fuzz(func(t *testing.T, template, fact string, taken bool) {
		host := Facts{"Runtime/Hostname": wheelwright.Fact(fact)}
		text, _ := host.Expand(template, "seed")
		if again, _ := host.Expand(template, "seed"); again != text {
			t.Errorf("%q, and then %q", text, again)
		}
		if alone, _ := host.Expand("${Runtime/Hostname}", "seed"); alone != fact {
			t.Errorf("the fact becomes %q", alone)
		}
		name, label := Name(text, "0123456789", taken), Label(text)
		if len(name) > 63 || len(validation.IsDNS1123Subdomain(name))+len(validation.IsValidLabelValue(label)) > 0 {
			t.Errorf("%q gives the name %q and the label %q", text, name, label)
		}
	})
}
