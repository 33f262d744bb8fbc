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
}

// InputOf names an object as it is now.
func InputOf(resource schema.GroupVersionResource, object metav1.Object) wheelwright.RolloutInput {
	input := wheelwright.RolloutInput{
		APIVersion: resource.GroupVersion().String(), Resource: resource.Resource, Name: object.GetName(), Version: object.GetResourceVersion(),
	}
	if object.GetGeneration() != 0 {
		input.Version = fmt.Sprint(object.GetGeneration())
	}
	return input
}

// Hash makes a revision's name.
func Hash(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }

func (c Change) digest() string { return Hash(append([]byte(c.Revision), c.Content...)) }

func withGood(good []wheelwright.GoodRevision, change Change) []wheelwright.GoodRevision {
	latest := wheelwright.GoodRevision{Revision: change.Revision, Digest: change.digest()}
	if change.Content != nil {
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		// A buffer cannot fail.
		_, _ = zipper.Write(change.Content)
		if _ = zipper.Close(); packed.Len() <= maxStored {
			latest.Content = packed.Bytes()
		}
	}
	if at := slices.IndexFunc(good, func(g wheelwright.GoodRevision) bool { return g.Revision != change.Revision }); at >= 0 {
		return []wheelwright.GoodRevision{latest, good[at]}
	}
	return []wheelwright.GoodRevision{latest}
}

// fallbackFor names the latest good revision that is not the change itself, if its content is stored.
func fallbackFor(good []wheelwright.GoodRevision, change Change) string {
	digest := change.digest()
	if at := slices.IndexFunc(good, func(g wheelwright.GoodRevision) bool { return g.Digest != digest }); at >= 0 && len(good[at].Content)+len(good[at].Sealed) > 0 {
		return good[at].Revision
	}
	return ""
}
