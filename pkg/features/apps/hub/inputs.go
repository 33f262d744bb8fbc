package hub

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
)

// namespaceInputs reads the Secrets and ConfigMaps of one namespace that has an Application. The controller may read no others.
type namespaceInputs struct {
	name       string
	kube       kubernetes.Interface
	secrets    caches.Informer[*corev1.Secret]
	configMaps caches.Informer[*corev1.ConfigMap]
}

// bulkySecrets leaves out the types that are large or many, and that no Application reads.
var bulkySecrets = "type!=" + string(content.SecretType) + ",type!=helm.sh/release.v1,type!=elemental.cattle.io/plan"

func (c *Controller) newNamespaceInputs(namespace string) (*namespaceInputs, []*grant.Informer) {
	kube := c.runtime.Kube
	secrets := grant.NewInformer(&corev1.Secret{}, kube.CoreV1().Secrets, namespace, metav1.ListOptions{FieldSelector: bulkySecrets})
	configMaps := grant.NewInformer(&corev1.ConfigMap{}, kube.CoreV1().ConfigMaps, namespace, metav1.ListOptions{})
	informers := []*grant.Informer{secrets, configMaps}
	for _, informer := range informers {
		caches.OnChange(informer, func(metav1.Object) { c.wakeNamespace(namespace) })
	}
	return &namespaceInputs{
		name:       namespace,
		kube:       kube,
		secrets:    caches.Of[*corev1.Secret](secrets),
		configMaps: caches.Of[*corev1.ConfigMap](configMaps),
	}, informers
}

func (c *Controller) hasApplications(namespace string) bool {
	return len(c.informer.KeysByIndex(cache.NamespaceIndex, namespace)) > 0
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
