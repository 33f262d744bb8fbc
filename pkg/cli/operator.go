package cli

import (
	"cmp"
	"context"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/utils/ptr"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/install"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// operator is the hub's or the spoke's operator, which the CLI installs and which installs the rest.
type operator struct {
	// side is "hub" or "spoke", which is also the name of the core that the CLI creates.
	side       string
	deployment string
	render     func(install.Options) ([]*unstructured.Unstructured, error)
}

var (
	hubOperator   = operator{side: "hub", deployment: install.HubOperator, render: install.Hub}
	spokeOperator = operator{side: "spoke", deployment: install.SpokeOperator, render: install.Spoke}

	crdResource = apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")
)

// objects renders the operator with the pod settings of its core: a pull secret or a toleration
// that the components need, the operator needs too.
func (o operator) objects(image string, pods nucleusv1.PodSettings) ([]*unstructured.Unstructured, error) {
	objects, err := o.render(install.Options{
		Image:           cmp.Or(image, version.DefaultImage()),
		ImagePullSecret: pods.ImagePullSecret,
		// Zero replicas stop the components, which takes a running operator.
		Replicas: max(1, ptr.Deref(pods.Replicas, 1)),
	})
	if err != nil {
		return nil, err
	}
	for i, object := range objects {
		if object.GetKind() != "Deployment" {
			continue
		}
		var deployment appsv1.Deployment
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &deployment); err != nil {
			return nil, err
		}
		pod := &deployment.Spec.Template.Spec
		pod.Tolerations = append(pod.Tolerations, pods.NodePlacement.Tolerations...)
		pod.NodeSelector = labels.Merge(pod.NodeSelector, pods.NodePlacement.NodeSelector)
		objects[i], err = render.Manifest(&deployment)
		if err != nil {
			return nil, err
		}
	}
	return objects, nil
}

// installOperator applies the operator's objects. Without an image it keeps the installed one,
// so that running init or join again never swaps a private registry's image for the default.
func (s *Session) installOperator(ctx context.Context, wanted operator, image string, pods nucleusv1.PodSettings) error {
	installed, err := s.kube.AppsV1().Deployments(protocol.OperatorNamespace).Get(ctx, wanted.deployment, metav1.GetOptions{})
	if ignoreNotFound(err) != nil {
		return err
	}
	if err == nil {
		image = cmp.Or(image, installed.Spec.Template.Spec.Containers[0].Image)
	}
	image = cmp.Or(image, version.DefaultImage())

	objects, err := wanted.objects(image, pods)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if err := s.apply(ctx, object); err != nil {
			return err
		}
	}
	s.Donef("Installed the %s operator in %s, with image %s", wanted.side, protocol.OperatorNamespace, image)
	return nil
}

func (s *Session) apply(ctx context.Context, object *unstructured.Unstructured) error {
	// What a previous uninstall is still removing would take our write with it.
	return s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		applied, err := s.resourceOf(object).Apply(ctx, object.GetName(), object, applyOptions)
		if err != nil {
			return nil, fmt.Errorf("cannot apply %s %s: %w", object.GetKind(), object.GetName(), err)
		}
		if applied.GetDeletionTimestamp() != nil {
			return terminal.Pendingf("the old %s %s to finish deleting", object.GetKind(), object.GetName()), nil
		}
		return nil, nil
	})
}

// resourceOf suits the few built-in kinds that an installation has, whose plurals are regular.
func (s *Session) resourceOf(object *unstructured.Unstructured) dynamic.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	return s.dynamic.Resource(resource).Namespace(object.GetNamespace())
}

// printManifests writes YAML documents, or one JSON List: the forms that kubectl apply reads.
func printManifests(out terminal.Terminal, format terminal.Format, objects []*unstructured.Unstructured, more ...runtime.Object) error {
	for _, object := range more {
		manifest, err := render.Manifest(object)
		if err != nil {
			return err
		}
		objects = append(objects, manifest)
	}
	if format == terminal.JSON {
		list := &unstructured.UnstructuredList{}
		list.SetAPIVersion("v1")
		list.SetKind("List")
		for _, object := range objects {
			list.Items = append(list.Items, *object)
		}
		return out.Encode(format, list)
	}
	for _, object := range objects {
		if err := out.Encode(terminal.YAML, object); err != nil {
			return err
		}
	}
	return nil
}
