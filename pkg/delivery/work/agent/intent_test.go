package agent

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workcheck"
)

func TestAnIntentFitsItsAnnotation(t *testing.T) {
	for _, c := range []struct {
		name        string
		count, kept int
	}{{"settings-of-shop", 4000, 4000}, {"settings-of-shop", 9000, 3500}, {strings.Repeat("<", workcheck.MaxSize), 1, 0}} {
		var got intent
		text := slices.Repeat(intent{{"v1", "ConfigMap", "default", c.name}}, c.count).String()
		if err := json.Unmarshal([]byte(text), &got); err != nil || len(text) > maxIntentSize || len(got) < c.kept {
			t.Errorf("of %d names, %d are kept in %d bytes: %v", c.count, len(got), len(text), err)
		}
	}
}
