// Package installer is what the hub's and the spoke's operators share: the life cycle of a HubCore or SpokeCore, and
// applying, removing, watching and reporting on rendered objects. It must not know which objects either side installs.
package installer

import (
	"context"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// Installer acts on the cluster that an operator runs in. One goroutine uses it.
type Installer struct {
	runtime   *server.Runtime
	crdClient apiextensionsclient.Interface
	metadata  metadata.Interface
	applied   resourceapply.ResourceCache
	// crds are all that this side can install.
	crds []*apiextensionsv1.CustomResourceDefinition

	watches     []watch
	deployments caches.Informer[*appsv1.Deployment]
	pods        caches.Informer[*corev1.Pod]
	// pullSecrets has the Secrets of the operator's own namespace.
	pullSecrets caches.Informer[*corev1.Secret]

	// Lifecycle.Run sets these two.
	wake     func()
	warnings *podspec.Warnings
}

// New returns an Installer for the operator of one side, "hub" or "spoke".
func New(runtime *server.Runtime, side string) (*Installer, error) {
	crdClient, err := apiextensionsclient.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	crds, err := render.CRDs(side + "/crds")
	if err != nil {
		return nil, err
	}
	i := &Installer{runtime: runtime, crdClient: crdClient, metadata: metadataClient, applied: resourceapply.NewResourceCache(), crds: crds}
	i.watchInstalled()
	return i, nil
}

// get reads an object's metadata from the API server. It returns nil for an object that does not exist.
func (i *Installer) get(ctx context.Context, object render.Object) (*metav1.PartialObjectMetadata, error) {
	live, err := i.resourceOf(object).Get(ctx, object.GetName(), metav1.GetOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return live, nil
}

// resourceOf suits the kinds that render allows, whose plurals are regular.
func (i *Installer) resourceOf(object render.Object) metadata.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(object.GetObjectKind().GroupVersionKind())
	return i.metadata.Resource(resource).Namespace(object.GetNamespace())
}

func describe(object render.Object) string {
	return render.Kind(object) + " " + cache.MetaObjectToName(object).String()
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
