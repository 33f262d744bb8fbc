package agent

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

const (
	copyType corev1.SecretType = wheelwright.GroupName + "/work"
	copyKey                    = "work.json.gz"
)

// copyStore keeps a copy of each work in a Secret of the agent's namespace, since any manifest can hold a password.
// The Secret has the name of the work's AppliedManifestWork.
type copyStore struct {
	runtime  *server.Runtime
	secrets  corev1client.SecretInterface
	informer caches.Informer[*corev1.Secret]
	cache    *store.Cache[*corev1.Secret]
}

func newCopyStore(runtime *server.Runtime, wake func(key string)) *copyStore {
	secrets := runtime.Kube.CoreV1().Secrets(runtime.Namespace)
	// This kind of informer lists the latest state, where another could be given an older copy by a server that lags.
	informer := caches.NewPagedInformer(onlyCopies{secrets}, nil, func(secret *corev1.Secret) { secret.ManagedFields = nil })
	return &copyStore{
		runtime: runtime, secrets: secrets,
		informer: caches.Of[*corev1.Secret](informer), cache: store.NewCache[*corev1.Secret](informer, runtime.Namespace, wake),
	}
}

type onlyCopies struct{ secrets corev1client.SecretInterface }

func (o onlyCopies) List(ctx context.Context, options metav1.ListOptions) (*corev1.SecretList, error) {
	options.FieldSelector = "type=" + string(copyType)
	return o.secrets.List(ctx, options)
}

func (o onlyCopies) Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	options.FieldSelector = "type=" + string(copyType)
	return o.secrets.Watch(ctx, options)
}

// revision is empty if the key has no copy.
func (s *copyStore) revision(key string) string {
	if secret := s.cache.Get(key); secret != nil {
		return secret.ResourceVersion
	}
	return ""
}

// get returns nil if the key has no copy, or a damaged one.
func (s *copyStore) get(key string) *workCopy {
	if secret := s.cache.Get(key); secret != nil {
		return decodeCopy(secret.Data[copyKey])
	}
	return nil
}

// put takes one write. The label of Wheelwright's own objects keeps works from deleting the Secret.
func (s *copyStore) put(ctx context.Context, key string, stored *workCopy) (revision string, _ error) {
	packed, err := stored.encode()
	if err != nil {
		return "", err
	}
	owners, err := s.runtime.Owners(ctx)
	if err != nil {
		return "", err
	}
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: key, Labels: protocol.OursLabels(), OwnerReferences: owners},
		Type:       copyType,
		Data:       map[string][]byte{copyKey: packed},
	}
	if s.cache.Get(key) == nil {
		secret, err = s.secrets.Create(ctx, secret, metav1.CreateOptions{})
	} else {
		secret, err = s.secrets.Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err != nil {
		s.cache.Invalidate(key)
		return "", fmt.Errorf("cannot write a Secret in namespace %s: %w", s.runtime.Namespace, err)
	}
	secret.ManagedFields = nil
	s.cache.Record(secret)
	return secret.ResourceVersion, nil
}

// remove makes no request if the key has no copy.
func (s *copyStore) remove(ctx context.Context, key string) error {
	secret := s.cache.Get(key)
	if secret == nil {
		return nil
	}
	if err := s.secrets.Delete(ctx, key, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete the work's copy in namespace %s: %w", s.runtime.Namespace, err)
	}
	s.cache.RecordDeletion(secret)
	return nil
}

func (s *copyStore) keys() (keys []string) {
	for _, secret := range s.informer.List() {
		keys = append(keys, secret.Name)
	}
	return keys
}

// latestHub returns the hash of the hub whose work was the last to get a copy. Another hub's copies are left over from a move.
func (s *copyStore) latestHub() (hash string) {
	var latest time.Time
	for _, secret := range s.informer.List() {
		if secret.CreationTimestamp.After(latest) {
			latest = secret.CreationTimestamp.Time
			hash, _, _ = strings.Cut(secret.Name, "-")
		}
	}
	return hash
}
