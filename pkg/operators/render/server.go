package render

import (
	"encoding/base64"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
)

// Server is one of Wheelwright's Deployments.
type Server struct {
	// Name names the Deployment, its ServiceAccount and its leader Lease.
	Name      string
	Namespace string
	Component string
	Image     string
	Args      []string
	// IsOperator tells the process its own image, which is the default for what it deploys.
	IsOperator bool
	// Scratch gives the process a folder for temporary files.
	Scratch bool
	// Settings are the user's, except that ImagePullSecret names a Secret in Namespace.
	Settings nucleusv1.PodSettings
}

// Replicas is the number of pods.
func (s Server) Replicas() int32 {
	return ptr.Deref(s.Settings.Replicas, 1)
}

// Objects renders the server's ServiceAccount, its rights to its Lease and to Events, and its
// Deployment, in apply order.
func (s Server) Objects() ([]Object, error) {
	objects, err := renderFolder("server", s)
	if err != nil {
		return nil, err
	}
	for _, object := range objects {
		if deployment, ok := object.(*appsv1.Deployment); ok {
			s.applySettings(&deployment.Spec.Template.Spec)
		}
	}
	Sort(objects)
	return objects, nil
}

// With renders the server together with a core's feature templates, in apply order.
func (s Server) With(core string, folders ...string) ([]Object, error) {
	own, err := s.Objects()
	if err != nil {
		return nil, err
	}
	features, err := Folders(Values{Name: core, Namespace: s.Namespace}, folders...)
	if err != nil {
		return nil, err
	}
	objects := append(own, features...)
	Sort(objects)
	return objects, nil
}

// applySettings gives a pod the user's node placement and resources.
func (s Server) applySettings(pod *corev1.PodSpec) {
	settings := s.Settings.DeepCopy()
	pod.NodeSelector = labels.Merge(labels.Set{corev1.LabelOSStable: "linux"}, settings.NodePlacement.NodeSelector)
	pod.Tolerations = settings.NodePlacement.Tolerations

	// There is no default limit: memory grows with the fleet, and a limit would turn growth into an outage.
	resources := ptr.Deref(settings.Resources, nucleusv1.Resources{Requests: corev1.ResourceList{
		corev1.ResourceCPU:    resource.MustParse("10m"),
		corev1.ResourceMemory: resource.MustParse("64Mi"),
	}})
	pod.Containers[0].Resources = corev1.ResourceRequirements{Requests: resources.Requests, Limits: resources.Limits}
}

// RegistryArgs are the flags by which a server learns how to reach registries.
func RegistryArgs(access nucleusv1.RegistryAccess) (args []string) {
	if access.SecretName != "" {
		args = append(args, "--registry-secret="+access.SecretName)
	}
	if len(access.CABundle) > 0 {
		args = append(args, "--registry-ca-data="+base64.StdEncoding.EncodeToString(access.CABundle))
	}
	return args
}
