package usertext

import (
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

func repeating(length, times int) string {
	return "a: &a " + strings.Repeat("x", length) + "\nb: [" + strings.Repeat("*a,", times) + "]"
}

func TestOnlyGrowthIsRefused(t *testing.T) {
	doubling := "a0: &a0 x\n"
	for n := range 100 {
		doubling += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", n+1, n)
	}
	for name, c := range map[string]struct {
		text    string
		refused bool
	}{
		"no alias":                   {`{a: "&", b: "*"}`, false},
		"a merge":                    {"a: &a {x: 1}\nb: {<<: *a, y: 2}", false},
		"a small file's many":        {repeating(100, 1000), false},
		"a large value, a few times": {repeating(1<<20, maxRatio-1), false},
		"a large value, many times":  {repeating(1<<20, 1000), true},
		"aliases of aliases":         {doubling, true},
		"an anchor in itself":        {"&a [*a]", true},
	} {
		if err := CheckAliases([]byte(c.text)); (err != nil) != c.refused || c.refused && !strings.Contains(err.Error(), "10 times as large") {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func FuzzWhatPassesStaysSmall(f *testing.F) {
	for _, seed := range []string{repeating(300, 300), repeating(1000, 1000), "a: &a {x: 1}\nb: {<<: [*a, *a]}", "- &a !!binary aGk=\n- *a", "&a [*a]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, document []byte) {
		if CheckAliases(document) != nil {
			return
		}
		// JSON takes up to six bytes for one.
		if text, _ := yaml.YAMLToJSON(document); len(text) > 6*max(freeSize, maxRatio*len(document)) {
			t.Errorf("%d bytes grow to %d", len(document), len(text))
		}
	})
}
