package rollout

import (
	"math/rand/v2"
	"strings"
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestRevisionPastTheLimitIsNoFallback(t *testing.T) {
	for size, want := range map[int]string{maxStored - 1024: "good", maxStored + 1: ""} {
		content := make([]byte, size)
		// Random bytes do not shrink, and this source cannot fail.
		_, _ = rand.NewChaCha8([32]byte{}).Read(content)
		if got := fallbackFor(withGood(nil, Change{Revision: "good", Content: content}), Change{Revision: "next"}); got != want {
			t.Errorf("after %d bytes the fallback is %q, want %q", size, got, want)
		}
	}
}

func TestFallbackThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	good := withGood(nil, Change{Revision: "good", Content: make([]byte, maxContent+1)})
	gate := NewGate(&wheelwright.Rollout{Status: wheelwright.RolloutStatus{Revision: "next", Fallback: "good", Good: good}}, "next")
	if err := gate.Fallback(new(string)); err == nil || !strings.Contains(err.Error(), "more than 16 MiB") {
		t.Errorf("got %v", err)
	}
}
