package apply

import "testing"

func TestRunContent(t *testing.T) {
	contentOf := func(metadata, spec string) string {
		desired := &Desired{Ref: Ref{ID: ID{Group: "batch", Resource: "jobs"}}, Manifest: objectOf(t, metadata, "spec: {"+spec+"}")}
		return desired.RunContent()
	}
	// Inventories have this value.
	const stored = "7140c7815d27f798"
	for _, same := range []string{contentOf("", "image: a"), contentOf("labels: {v: x}", "image: a, suspend: true, ttlSecondsAfterFinished: 5")} {
		if same != stored {
			t.Errorf("the content is %s, want %s", same, stored)
		}
	}
	if contentOf("", "image: b") == stored {
		t.Error("another image is the same content")
	}
}
