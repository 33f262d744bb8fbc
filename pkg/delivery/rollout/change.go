package rollout

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// maxStored leaves a status room for two revisions' content and its targets.
const maxStored = 384 << 10

// maxContent bounds what is unpacked. Content comes from one object, which etcd holds to a fraction of this.
const maxContent = 16 << 20

// Change is what is being rolled out.
type Change struct {
	// Revision names it. Another name starts the rollout anew.
	Revision string
	// Content is JSON from which the controller can deliver it again. Without any, there is no rollback.
	Content []byte
	// Fault is why no target could take it. Nothing is then sent.
	Fault error
	// Inputs are the objects, beside the subject, that it was made from.
	Inputs []wheelwright.RolloutInput
	// Version and Cause go into the history, if the revision is new.
	Version, Cause string
	// Chosen is the revision that a pending undo names, or nil.
	Chosen *wheelwright.GoodRevision
}

// InputOf names an object as it is now.
func InputOf(resource schema.GroupVersionResource, object metav1.Object) wheelwright.RolloutInput {
	input := wheelwright.RolloutInput{
		APIVersion: resource.GroupVersion().String(),
		Resource:   resource.Resource,
		Name:       object.GetName(),
		Version:    object.GetResourceVersion(),
	}
	if object.GetGeneration() != 0 {
		input.Version = fmt.Sprint(object.GetGeneration())
	}
	return input
}

// Hash makes a revision's name.
func Hash(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }

func (c Change) digest() string { return Hash(append([]byte(c.Revision), c.Content...)) }

// withGood returns the good revisions after a change has completed: that change, and the latest other one.
func withGood(good []wheelwright.GoodRevision, change Change) []wheelwright.GoodRevision {
	latest := wheelwright.GoodRevision{Revision: change.Revision, Digest: change.digest(), Content: pack(change.Content)}
	for _, earlier := range good {
		if earlier.Revision != change.Revision {
			return []wheelwright.GoodRevision{latest, earlier}
		}
	}
	return []wheelwright.GoodRevision{latest}
}

// pack compresses content for a status. It returns nil if there is none, or if it would not fit.
func pack(content []byte) []byte {
	if content == nil {
		return nil
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	// A buffer cannot fail.
	_, _ = zipper.Write(content)
	_ = zipper.Close()
	if packed.Len() > maxStored {
		return nil
	}
	return packed.Bytes()
}

// indexOfRevision returns -1 for a revision that is not among the good ones.
func indexOfRevision(good []wheelwright.GoodRevision, revision string) int {
	return slices.IndexFunc(good, func(candidate wheelwright.GoodRevision) bool { return candidate.Revision == revision })
}

// fallbackFor names the latest good revision that is not the change itself, if its content is stored.
func fallbackFor(good []wheelwright.GoodRevision, change Change) string {
	digest := change.digest()
	at := slices.IndexFunc(good, func(candidate wheelwright.GoodRevision) bool { return candidate.Digest != digest })
	if at < 0 || len(good[at].Content)+len(good[at].Sealed) == 0 {
		return ""
	}
	return good[at].Revision
}
