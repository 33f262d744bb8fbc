package health

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// With any other text, an agent would no longer know the rules in stored works for its own.
func TestFallbackRulesKeepTheirText(t *testing.T) {
	hash := sha256.New()
	for _, kind := range []string{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Job.batch", "Pod"} {
		resource, rules := FallbackRules(schema.ParseGroupKind(kind))
		fmt.Fprintln(hash, resource, rules)
	}
	const stored = "454e016b406c8316"
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != stored {
		t.Errorf("the rules have the hash %s, want %s", got, stored)
	}
}
