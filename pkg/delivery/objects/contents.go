package objects

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/pager"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// listsAtOnce bounds the requests of one look into a namespace.
const listsAtOnce = 8

var errNoVersionServed = errors.New("it serves no version")

// Content is an object that the deletion of its namespace, or of its CRD, would take along.
type Content struct {
	Identity
	// Metadata has no managedFields.
	Metadata metav1.Object
}

// Instances lists the objects of a CRD. It goes by the CRD itself, so neither a change of version
// nor a failure of discovery can pass for absence.
func (c *Cluster) Instances(ctx context.Context, ref apply.Ref) ([]Content, error) {
	live, err := c.Get(ctx, ref)
	if live == nil {
		return nil, err
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, &crd); err != nil {
		return nil, err
	}
	if !apihelpers.IsCRDConditionTrue(&crd, apiextensionsv1.Established) {
		// It has never been served, so nothing can have been stored.
		return nil, nil
	}
	resource := metav1.APIResource{Group: crd.Spec.Group, Name: crd.Spec.Names.Plural, Kind: crd.Spec.Names.Kind}
	for _, version := range crd.Spec.Versions {
		// The stored version needs no conversion webhook.
		if version.Served && (version.Storage || resource.Version == "") {
			resource.Version = version.Name
		}
	}
	if resource.Version == "" {
		return nil, errNoVersionServed
	}
	return c.list(ctx, resource, metav1.NamespaceAll)
}

// namespaceContents lists all that deleting a namespace would delete, but for what every namespace has.
func (c *Cluster) namespaceContents(ctx context.Context, namespace string, resources []metav1.APIResource) ([]Content, error) {
	lists := make([][]Content, len(resources))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(listsAtOnce)
	for at, resource := range resources {
		if !goesWithItsNamespace(resource) {
			continue
		}
		group.Go(func() (err error) {
			lists[at], err = c.list(ctx, resource, namespace)
			// Discovery goes on naming a deleted CRD for a moment.
			if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsMethodNotSupported(err) {
				return fmt.Errorf("cannot tell whether it holds %s: %w", resource.Name, err)
			}
			return nil
		})
	}
	err := group.Wait()
	isOpenShift := slices.ContainsFunc(resources, func(resource metav1.APIResource) bool { return resource.Group == "project.openshift.io" })
	isDefault := func(content Content) bool { return isNamespaceDefault(content, isOpenShift) }
	return slices.DeleteFunc(slices.Concat(lists...), isDefault), err
}

func goesWithItsNamespace(resource metav1.APIResource) bool {
	isEvent := resource.Name == "events" && (resource.Group == "" || resource.Group == "events.k8s.io")
	return resource.Namespaced && !isEvent && slices.Contains(resource.Verbs, "list") && slices.Contains(resource.Verbs, "delete")
}

func (c *Cluster) list(ctx context.Context, resource metav1.APIResource, namespace string) (all []Content, _ error) {
	client := c.metadata.Resource(schema.GroupVersionResource{Group: resource.Group, Version: resource.Version, Resource: resource.Name})
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return client.Namespace(namespace).List(ctx, options)
	})
	err := pages.EachListItemWithAlloc(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		object := item.(metav1.Object)
		object.SetManagedFields(nil)
		id := apply.ID{Group: resource.Group, Resource: resource.Name, Namespace: object.GetNamespace(), Name: object.GetName()}
		identity := Identity{Ref: apply.Ref{ID: id, Version: resource.Version}, Kind: resource.Kind}
		all = append(all, Content{Identity: identity, Metadata: object})
		return nil
	})
	return all, err
}

// kubernetesDefaults are what Kubernetes puts in every namespace, and openShiftDefaults what OpenShift adds.
var (
	kubernetesDefaults = map[string][]string{
		"configmaps":      {"kube-root-ca.crt"},
		"serviceaccounts": {"default"},
	}
	openShiftDefaults = map[string][]string{
		"configmaps":                              {"openshift-service-ca.crt"},
		"serviceaccounts":                         {"default", "builder", "deployer"},
		"rolebindings.rbac.authorization.k8s.io":  {"system:deployers", "system:image-builders", "system:image-pullers"},
		"rolebindings.authorization.openshift.io": {"system:deployers", "system:image-builders", "system:image-pullers"},
	}
)

// isNamespaceDefault reports whether the cluster makes an object by itself, and no work or module has taken it up.
func isNamespaceDefault(content Content, isOpenShift bool) bool {
	annotations := content.Metadata.GetAnnotations()
	switch resource := content.GroupResource().String(); {
	case resource == "endpoints":
		// These follow their Service, which counts in their place. They have its labels, and name no owner.
		_, isTriggered := annotations[corev1.EndpointsLastChangeTriggerTime]
		isControllers := isTriggered || content.Metadata.GetLabels()["endpoints.kubernetes.io/managed-by"] == "endpoint-controller"
		return isControllers && len(apply.InventoriesOf(content.Metadata)) == 0
	case apply.IsDelivered(content.Metadata):
		return false
	case resource == "serviceaccounts" && content.Name == wheelwright.ConfinedServiceAccount,
		resource == "rolebindings.rbac.authorization.k8s.io" && content.Name == wheelwright.ConfinedServiceAccount:
		// The agent makes these along with the namespace.
		return true
	case resource == "secrets":
		// OpenShift gives each ServiceAccount a pull Secret.
		account := annotations["openshift.io/internal-registry-auth-token.service-account"]
		return isOpenShift && slices.Contains(openShiftDefaults["serviceaccounts"], account)
	default:
		name := content.Name
		return slices.Contains(kubernetesDefaults[resource], name) || isOpenShift && slices.Contains(openShiftDefaults[resource], name)
	}
}
