package rollout

import (
	"encoding/json"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestStoredRolloutsAreFoundAndCanRollBack(t *testing.T) {
	for _, stored := range compat.Objects[wheelwright.Rollout](t, "formats/*.yaml") {
		owner := stored.OwnerReferences[0]
		subject := Subject{
			Owner: &metav1.ObjectMeta{Name: owner.Name, UID: owner.UID}, Kind: schema.GroupVersionKind{Kind: owner.Kind}, Namespace: stored.Namespace, Part: stored.Spec.Subject.Part,
		}
		compat.Same(t, "the name", subject.key().Name, stored.Name)

		var content json.RawMessage
		good := stored.Status.Good[0]
		stored.Status.Fallback = good.Revision
		compat.Check(t, NewGate(stored, good.Revision).Fallback(&content))
		compat.Same(t, "the digest in "+stored.Name, Change{Revision: good.Revision, Content: content}.digest(), good.Digest)
	}
}
