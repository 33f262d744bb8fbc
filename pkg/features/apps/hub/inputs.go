package hub

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// listTimeout bounds the wait for the first list of a namespace's Secrets and ConfigMaps.
const listTimeout = 30 * time.Second

// inputWatches caches the Secrets and ConfigMaps of the namespaces that have an Application.
// One informer over all namespaces would put every Secret of the hub into the controller's memory.
type inputWatches struct {
	kube kubernetes.Interface
	// wake is called with a namespace in which something has changed.
	wake func(namespace string)

	mutex      sync.Mutex
	namespaces map[string]*namespaceInputs
}

// namespaceInputs reads one namespace's Secrets and ConfigMaps.
type namespaceInputs struct {
	name       string
	kube       kubernetes.Interface
	secrets    caches.Informer[*corev1.Secret]
	configMaps caches.Informer[*corev1.ConfigMap]
	stop       context.CancelFunc
}

func newInputWatches(kube kubernetes.Interface, wake func(namespace string)) *inputWatches {
	return &inputWatches{kube: kube, wake: wake, namespaces: map[string]*namespaceInputs{}}
}

// of returns a namespace's inputs once they have been listed.
func (w *inputWatches) of(ctx context.Context, namespace string) (*namespaceInputs, error) {
	w.mutex.Lock()
	if w.namespaces[namespace] == nil {
		w.namespaces[namespace] = w.start(namespace)
	}
	inputs := w.namespaces[namespace]
	w.mutex.Unlock()

	hasListed := func(context.Context) (bool, error) {
		return inputs.secrets.HasSynced() && inputs.configMaps.HasSynced(), nil
	}
	if err := wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, listTimeout, true, hasListed); err != nil {
		return nil, fmt.Errorf("cannot list the Secrets and ConfigMaps of namespace %s: %w", namespace, err)
	}
	return inputs, nil
}

// bulkySecrets leaves out the types that are large or many, and that no Application reads.
var bulkySecrets = "type!=" + string(content.SecretType) + ",type!=helm.sh/release.v1,type!=elemental.cattle.io/plan"

func (w *inputWatches) start(namespace string) *namespaceInputs {
	secrets := corev1informers.NewFilteredSecretInformer(w.kube, namespace, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = bulkySecrets
	})
	configMaps := corev1informers.NewConfigMapInformer(w.kube, namespace, 0, nil)
	caches.DropManagedFields(secrets, configMaps)
	ctx, stop := context.WithCancel(context.Background())
	for _, informer := range []cache.SharedIndexInformer{secrets, configMaps} {
		caches.OnChange(informer, func(metav1.Object) { w.wake(namespace) })
		go informer.RunWithContext(ctx)
	}
	return &namespaceInputs{
		name:       namespace,
		kube:       w.kube,
		secrets:    caches.Of[*corev1.Secret](secrets),
		configMaps: caches.Of[*corev1.ConfigMap](configMaps),
		stop:       stop,
	}
}

// stopIfUnused ends a namespace's watches. The question is asked under the lock, so that no new Application loses them.
func (w *inputWatches) stopIfUnused(namespace string, isUsed func() bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if inputs := w.namespaces[namespace]; inputs != nil && !isUsed() {
		inputs.stop()
		delete(w.namespaces, namespace)
	}
}

func (w *inputWatches) stopAll() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, inputs := range w.namespaces {
		inputs.stop()
	}
}

// inputID names a Secret or a ConfigMap, such as secrets/shop.
type inputID string

const (
	secretsResource    = "secrets"
	configMapsResource = "configmaps"
)

func idOf(resource, name string) inputID { return inputID(resource + "/" + name) }

func (id inputID) split() (resource, name string) {
	resource, name, _ = strings.Cut(string(id), "/")
	return resource, name
}

// input is what an Application can read of a Secret or a ConfigMap. A revision stores it as this JSON.
type input struct {
	Exists bool              `json:"exists"`
	Type   corev1.SecretType `json:"type,omitempty"`
	Data   map[string][]byte `json:"data,omitempty"`
	// version is the object's resourceVersion, and is empty if there is no object.
	version string
}

func inputOfSecret(secret *corev1.Secret) input {
	return input{Exists: true, Type: secret.Type, Data: secret.Data, version: secret.ResourceVersion}
}

func inputOfConfigMap(configMap *corev1.ConfigMap) input {
	data := map[string][]byte{}
	maps.Copy(data, configMap.BinaryData)
	for key, text := range configMap.Data {
		data[key] = []byte(text)
	}
	return input{Exists: true, Data: data, version: configMap.ResourceVersion}
}

func (i input) equals(other input) bool {
	return i.Exists == other.Exists && i.Type == other.Type && maps.EqualFunc(i.Data, other.Data, bytes.Equal)
}

// cachedVersion is empty for an object that the cache lacks.
func (n *namespaceInputs) cachedVersion(id inputID) string {
	resource, name := id.split()
	informer := n.secrets.SharedIndexInformer
	if resource == configMapsResource {
		informer = n.configMaps.SharedIndexInformer
	}
	if object := caches.Item[metav1.Object](informer, n.name+"/"+name); object != nil {
		return object.GetResourceVersion()
	}
	return ""
}

// read asks the API server about an object that the cache lacks. Were an optional one merely late, clusters would lose its values.
func (n *namespaceInputs) read(ctx context.Context, id inputID) (found input, err error) {
	resource, name := id.split()
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return input{}, nil
	}
	if resource == secretsResource {
		found, err = readInput(ctx, n.secrets.Get(n.name+"/"+name), n.kube.CoreV1().Secrets(n.name).Get, name, inputOfSecret)
	} else {
		found, err = readInput(ctx, n.configMaps.Get(n.name+"/"+name), n.kube.CoreV1().ConfigMaps(n.name).Get, name, inputOfConfigMap)
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return input{}, fmt.Errorf("cannot read %s in namespace %s: %w", id, n.name, err)
	}
	return found, nil
}

func readInput[T any](
	ctx context.Context, cached *T, getLive func(context.Context, string, metav1.GetOptions) (*T, error), name string, convert func(*T) input,
) (input, error) {
	if cached != nil {
		return convert(cached), nil
	}
	live, err := getLive(ctx, name, metav1.GetOptions{})
	if err != nil {
		return input{}, err
	}
	return convert(live), nil
}

// reading is the Secrets and ConfigMaps that one answer rests on. It is the resolver's resolve.Objects.
type reading struct {
	get  func(inputID) (input, error)
	seen map[inputID]input
	// failure is the hub's own, and says nothing about the Application.
	failure error
}

func newReading(get func(inputID) (input, error)) *reading {
	return &reading{get: get, seen: map[inputID]input{}}
}

// Secret returns nil if there is none.
func (r *reading) Secret(name string) (*corev1.Secret, error) {
	found, err := r.note(idOf(secretsResource, name))
	if !found.Exists {
		return nil, err
	}
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Type: found.Type, Data: found.Data}, nil
}

// ConfigMap returns nil if there is none. All of its keys are in BinaryData.
func (r *reading) ConfigMap(name string) (*corev1.ConfigMap, error) {
	found, err := r.note(idOf(configMapsResource, name))
	if !found.Exists {
		return nil, err
	}
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, BinaryData: found.Data}, nil
}

func (r *reading) note(id inputID) (input, error) {
	found, err := r.get(id)
	r.failure = cmp.Or(r.failure, err)
	r.seen[id] = found
	return found, err
}

// areCurrent reports whether the cache shows no change to any of the inputs.
func (n *namespaceInputs) areCurrent(seen map[inputID]input) bool {
	for id, found := range seen {
		if n.cachedVersion(id) != found.version {
			return false
		}
	}
	return true
}
