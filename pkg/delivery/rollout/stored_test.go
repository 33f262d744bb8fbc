package rollout

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestStoredRolloutsAreFoundAndCanRollBack(t *testing.T) {
	for _, stored := range compat.Objects[wheelwright.Rollout](t, "formats/*.yaml") {
		owner := stored.OwnerReferences[0]
		subject := rolloutID{
			Subject: Subject{Owner: &metav1.ObjectMeta{Name: owner.Name, UID: owner.UID}, Namespace: stored.Namespace},
			kind:    schema.GroupVersionKind{Kind: owner.Kind},
			part:    stored.Spec.Subject.Part,
		}
		compat.Same(t, "the name", subject.key().Name, stored.Name)

		var content json.RawMessage
		good := stored.Status.Good[0]
		stored.Status.Fallback = good.Revision
		compat.Check(t, NewGate(stored, good.Revision).Fallback(&content))
		compat.Same(t, "the digest in "+stored.Name, Change{Revision: good.Revision, Content: content}.digest(), good.Digest)
	}
}

func TestStoredSealOpensOnlyInItsRollout(t *testing.T) {
	var stored struct {
		Key, Rollout, Content string
		Sealed                []byte
	}
	compat.Check(t, json.Unmarshal(compat.Documents(t, "formats/sealed-revision.json")[0], &stored))
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "wheelwright-rollout-key"}, Data: map[string][]byte{"key": []byte(stored.Key)}}
	s := &sealer{secrets: storedSecrets{secret: secret}}
	name, err := cache.ParseObjectName(stored.Rollout)
	compat.Check(t, err)

	content, err := s.open(name, stored.Sealed)
	compat.Check(t, err)
	compat.Same(t, "the content", string(content), stored.Content)
	if _, err := s.open(cache.NewObjectName("other", name.Name), stored.Sealed); err == nil {
		t.Error("it opens in another Rollout")
	}
}

// storedSecrets can only get its one Secret.
type storedSecrets struct {
	corev1client.SecretInterface
	secret *corev1.Secret
}

func (s storedSecrets) Get(_ context.Context, name string, _ metav1.GetOptions) (*corev1.Secret, error) {
	if name != s.secret.Name {
		return nil, errors.New("no Secret " + name)
	}
	return s.secret, nil
}
