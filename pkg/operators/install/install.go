// Package install lists the objects that put an operator on a cluster. `operator init`, `operator join` and deploy/ all
// come from it. It talks to no cluster.
package install

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// The operators' Deployments, ServiceAccounts and leader Leases, in protocol.OperatorNamespace.
const (
	HubOperator   = "wheelwright-hub-operator"
	SpokeOperator = "wheelwright-spoke-operator"
)

// Options shape an operator's Deployment. The zero value gives one replica of this build's image.
type Options struct {
	Image string
	// ImagePullSecret names a Secret in protocol.OperatorNamespace.
	ImagePullSecret string
	Replicas        int32
}

// Hub returns the hub operator's namespace, CRD, RBAC and Deployment, in apply order.
func Hub(options Options) ([]*unstructured.Unstructured, error) {
	return operatorObjects("hub", HubOperator, options)
}

// Spoke returns the spoke operator's namespace, CRD, RBAC and Deployment, in apply order.
func Spoke(options Options) ([]*unstructured.Unstructured, error) {
	return operatorObjects("spoke", SpokeOperator, options)
}

func operatorObjects(side, name string, options Options) ([]*unstructured.Unstructured, error) {
	crd, err := render.CRD(side + "/operator/crd.yaml")
	if err != nil {
		return nil, err
	}
	rights, err := render.Folders(render.Values{Name: name, Namespace: protocol.OperatorNamespace}, "namespace", side+"/operator")
	if err != nil {
		return nil, err
	}
	server, err := render.Server{
		Name:       name,
		Namespace:  protocol.OperatorNamespace,
		Component:  side + "-operator",
		Image:      cmp.Or(options.Image, version.DefaultImage()),
		Args:       []string{side},
		IsOperator: true,
		Settings:   nucleusv1.PodSettings{Replicas: ptr.To(cmp.Or(options.Replicas, 1)), ImagePullSecret: options.ImagePullSecret},
	}.Objects()
	if err != nil {
		return nil, err
	}
	objects := slices.Concat([]render.Object{crd}, rights, server)
	render.Sort(objects)

	manifests := make([]*unstructured.Unstructured, len(objects))
	for i, object := range objects {
		manifests[i], err = render.Manifest(object)
		if err != nil {
			return nil, err
		}
	}
	return manifests, nil
}
