package rollout

import (
	"math/rand/v2"
	"testing"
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
