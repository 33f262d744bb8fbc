package rollout

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

const (
	keyField   = "key"
	keySize    = 32
	keyTimeout = 30 * time.Second
)

// sealer keeps stored content, which can hold Secrets, from those who can read a Rollout and not its subject.
// A sealed content opens only in the Rollout that it was sealed for.
type sealer struct {
	secrets corev1client.SecretInterface

	mutex sync.Mutex
	// opener is the key as last read, or nil.
	opener cipher.AEAD
}

// DeriveKey returns a key for one purpose, which stays the same for as long as the hub's own key does.
func (r *Records) DeriveKey(ctx context.Context, purpose string) ([]byte, error) {
	r.sealer.mutex.Lock()
	defer r.sealer.mutex.Unlock()
	key, err := r.sealer.readSecret(ctx)
	if err != nil {
		return nil, err
	}
	return hkdf.Key(sha256.New, key, nil, purpose, keySize)
}

// readSecret makes the key the first time.
func (s *sealer) readSecret(ctx context.Context) ([]byte, error) {
	secret, err := s.secrets.Get(ctx, protocol.RolloutKeySecret, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		key := make([]byte, keySize)
		// This never fails.
		_, _ = rand.Read(key)
		secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: protocol.RolloutKeySecret}, Data: map[string][]byte{keyField: key}}
		secret, err = s.secrets.Create(ctx, secret, metav1.CreateOptions{})
	}
	if err != nil {
		return nil, fmt.Errorf("cannot get the Secret %s: %w", protocol.RolloutKeySecret, err)
	}
	if _, err := aes.NewCipher(secret.Data[keyField]); err != nil {
		return nil, fmt.Errorf("the Secret %s is damaged: %w; restore it, or delete it to get a new one", protocol.RolloutKeySecret, err)
	}
	return secret.Data[keyField], nil
}

func (s *sealer) readKey(ctx context.Context) (cipher.AEAD, error) {
	key, err := s.readSecret(ctx)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// seal returns the revisions with no content in the clear.
// It reads the key anew, so that nothing is sealed with one that has been replaced.
func (s *sealer) seal(ctx context.Context, rollout cache.ObjectName, good []wheelwright.GoodRevision) ([]wheelwright.GoodRevision, error) {
	if !slices.ContainsFunc(good, func(revision wheelwright.GoodRevision) bool { return len(revision.Content) > 0 }) {
		return good, nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key, err := s.readKey(ctx)
	if err != nil {
		return nil, err
	}
	sealed := slices.Clone(good)
	for at, revision := range sealed {
		if len(revision.Content) > 0 {
			sealed[at].Sealed = key.Seal(nil, nil, revision.Content, []byte(rollout.String()))
			sealed[at].Content = nil
		}
	}
	return sealed, nil
}

// open reads the key only if the one that it has does not fit.
func (s *sealer) open(rollout cache.ObjectName, sealed []byte) ([]byte, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.opener != nil {
		if content, err := s.opener.Open(nil, nil, sealed, []byte(rollout.String())); err == nil {
			return content, nil
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), keyTimeout)
	defer cancel()
	key, err := s.readKey(ctx)
	if err != nil {
		return nil, err
	}
	s.opener = key
	content, err := key.Open(nil, nil, sealed, []byte(rollout.String()))
	if err != nil {
		return nil, fmt.Errorf("the last good revision was sealed with another key than the Secret %s has: "+
			"restore that Secret, or apply the earlier spec yourself", protocol.RolloutKeySecret)
	}
	return content, nil
}
