// Package spoke is the spoke's operator. It decides which objects a SpokeCore installs, and what stays when it is deleted.
// It never talks to the hub, and knows of the connection only what the registration agent reports.
package spoke

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	nucleusclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	nucleusinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
)

type operator struct {
	installer *installer.Installer
	kube      kubernetes.Interface
	works     workclient.Interface
	clusters  clusterclient.Interface
	// image is the operator's own.
	image string

	cores            caches.Informer[*nucleusv1.SpokeCore]
	namespaces       caches.Informer[metav1.Object]
	bootstrapSecrets caches.Informer[metav1.Object]
	hubSecrets       caches.Informer[*corev1.Secret]
}

// Run reconciles the cluster's SpokeCores until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, image string) error {
	client, err := nucleusclient.NewForConfig(runtime.Config)
	if err != nil {
		return err
	}
	works, err := workclient.NewForConfig(runtime.Config)
	if err != nil {
		return err
	}
	clusters, err := clusterclient.NewForConfig(runtime.Config)
	if err != nil {
		return err
	}
	spokeInstaller, err := installer.New(runtime, "spoke")
	if err != nil {
		return err
	}
	cores := nucleusinformers.NewSharedInformerFactory(client, 0).Nucleus().V1().SpokeCores().Informer()
	o := &operator{
		installer: spokeInstaller,
		kube:      runtime.Kube,
		works:     works,
		clusters:  clusters,
		image:     image,
		cores:     caches.Of[*nucleusv1.SpokeCore](cores),
	}
	o.watchPrerequisites()

	installer.Lifecycle[*nucleusv1.SpokeCore]{
		Kind:           "SpokeCore",
		Finalizer:      nucleusv1.SpokeCoreFinalizer,
		FailureReason:  nucleusv1.ReasonSpokeCoreApplyFailed,
		Client:         client.NucleusV1().SpokeCores(),
		Status:         func(core *nucleusv1.SpokeCore) *nucleusv1.CoreStatus { return &core.Status.CoreStatus },
		ShareNamespace: func(a, b *nucleusv1.SpokeCore) bool { return a.Spec.Namespace == b.Spec.Namespace },
		Install:        o.install,
		Uninstall:      o.uninstall,
	}.Run(ctx, spokeInstaller, cores)
	return nil
}

// watchPrerequisites watches what an installation waits for: the agents' namespace, and the two Secrets in it.
func (o *operator) watchPrerequisites() {
	namespaces := o.installer.MetadataInformer(corev1.SchemeGroupVersion.WithResource("namespaces"), nil)
	o.namespaces = caches.Of[metav1.Object](o.installer.WatchSome(namespaces, o.isAgentNamespace))

	bootstrap := o.installer.MetadataInformer(corev1.SchemeGroupVersion.WithResource("secrets"), installer.Named(protocol.BootstrapSecret))
	o.bootstrapSecrets = caches.Of[metav1.Object](o.installer.Watch(bootstrap))

	o.hubSecrets = caches.Of[*corev1.Secret](o.installer.Watch(hubcredential.NewSecretInformer(o.kube, "", protocol.HubSecret)))
}

func (o *operator) isAgentNamespace(namespace metav1.Object) bool {
	return slices.ContainsFunc(o.cores.List(), func(core *nucleusv1.SpokeCore) bool { return core.Spec.Namespace == namespace.GetName() })
}
