package diff

import (
	"context"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// namespaceInputs are the stored Secrets and ConfigMaps of one namespace.
type namespaceInputs struct {
	secret    func(name string) (*corev1.Secret, error)
	configMap func(name string) (*corev1.ConfigMap, error)
}

func (r *run) inputsIn(ctx context.Context, namespace string) *namespaceInputs {
	if r.inputs[namespace] == nil {
		core := r.hub.Kube.CoreV1()
		// Uploads can be large, and are read by their digests.
		noContent := metav1.ListOptions{FieldSelector: "type!=" + string(content.SecretType)}
		r.inputs[namespace] = &namespaceInputs{
			secret:    newReader[*corev1.Secret](ctx, core.Secrets(namespace), noContent),
			configMap: newReader[*corev1.ConfigMap](ctx, core.ConfigMaps(namespace), metav1.ListOptions{}),
		}
	}
	return r.inputs[namespace]
}

type readableClient[T, List any] interface {
	Get(ctx context.Context, name string, options metav1.GetOptions) (T, error)
	List(ctx context.Context, options metav1.ListOptions) (List, error)
}

// newReader returns a function that gives nil for a missing object. It makes one request for a thousand clusters' objects,
// unless the user's Role names the objects, and so allows no list.
func newReader[T view.Object, List runtime.Object](
	ctx context.Context, client readableClient[T, List], options metav1.ListOptions,
) func(name string) (T, error) {
	known := map[string]T{}
	listAll := sync.OnceValue(func() error {
		list, err := client.List(ctx, options)
		if err != nil {
			return err
		}
		return meta.EachListItem(list, func(item runtime.Object) error {
			known[item.(T).GetName()] = item.(T)
			return nil
		})
	})
	return func(name string) (none T, _ error) {
		err := listAll()
		if found, isKnown := known[name]; isKnown || !apierrors.IsForbidden(err) {
			return found, err
		}
		found, err := client.Get(ctx, name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			found = none
		case apierrors.IsForbidden(err):
			return none, fmt.Errorf("%w: ask for the right to get it, or put one of that name, with dummy values, among the documents", err)
		case err != nil:
			return none, err
		}
		known[name] = found
		return found, nil
	}
}

// side is one of the two states of the hub.
type side int

const (
	asStored side = iota
	asEdited
)

func (p pair[T]) on(which side) T {
	if which == asEdited {
		return p.after
	}
	return p.before
}

func (r *run) fleetOn(which side) *hubcache.Caches {
	if which == asEdited {
		return r.after()
	}
	return r.before()
}

// sideInputs is resolve.Objects for one side.
type sideInputs struct {
	stored     *namespaceInputs
	secrets    map[string]*corev1.Secret
	configMaps map[string]*corev1.ConfigMap
}

func (r *run) inputsOn(ctx context.Context, which side, namespace string) sideInputs {
	return sideInputs{
		stored:     r.inputsIn(ctx, namespace),
		secrets:    namedOn[*corev1.Secret](r, which, namespace),
		configMaps: namedOn[*corev1.ConfigMap](r, which, namespace),
	}
}

// namedOn has nil for an object of the input that does not exist on that side.
func namedOn[T view.Object](r *run, which side, namespace string) map[string]T {
	byName := map[string]T{}
	for _, each := range named[T](r) {
		if each.name.Namespace == namespace {
			byName[each.name.Name] = each.on(which)
		}
	}
	return byName
}

// Secret returns nil if there is none.
func (i sideInputs) Secret(name string) (*corev1.Secret, error) {
	if secret, isNamed := i.secrets[name]; isNamed {
		return secret, nil
	}
	return i.stored.secret(name)
}

// ConfigMap returns nil if there is none.
func (i sideInputs) ConfigMap(name string) (*corev1.ConfigMap, error) {
	if configMap, isNamed := i.configMaps[name]; isNamed {
		return configMap, nil
	}
	return i.stored.configMap(name)
}

// changedInputs names the namespaces in which a Secret or a ConfigMap would change.
func (r *run) changedInputs() sets.Set[string] {
	return namespacesOf(changed[*corev1.Secret](r), changed[*corev1.ConfigMap](r))
}
