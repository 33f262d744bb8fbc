// Package hub is the hub's operator. It decides which objects a HubCore installs, and when they may be removed.
// It must not know what the hub's controllers do, beyond their flags.
package hub

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	nucleusclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	nucleusinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

type operator struct {
	installer *installer.Installer
	metadata  metadata.Interface
	grants    *grantKeeper
	// image is the operator's own.
	image string
	// stopClusterWatch is set while a deletion waits for clusters.
	stopClusterWatch context.CancelFunc
}

// Run reconciles the cluster's HubCore until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, image string) error {
	client, err := nucleusclient.NewForConfig(runtime.Config)
	if err != nil {
		return err
	}
	metadataClient, err := metadata.NewForConfig(runtime.Config)
	if err != nil {
		return err
	}
	hubInstaller, err := installer.New(runtime, "hub")
	if err != nil {
		return err
	}
	for _, namespace := range []string{protocol.HubNamespace, kmmhubv1beta1.BuildNamespace} {
		hubInstaller.Watch(hubInstaller.MetadataInformer(corev1.SchemeGroupVersion.WithResource("namespaces"), installer.Named(namespace)))
	}

	o := &operator{installer: hubInstaller, metadata: metadataClient, grants: newGrantKeeper(runtime, metadataClient), image: image}
	go o.grants.run(ctx)
	cores := nucleusinformers.NewSharedInformerFactory(client, 0).Nucleus().V1().HubCores()
	installer.Lifecycle[*nucleusv1.HubCore]{
		Kind:          "HubCore",
		Finalizer:     nucleusv1.HubCoreFinalizer,
		FailureReason: nucleusv1.ReasonHubCoreApplyFailed,
		Client:        client.NucleusV1().HubCores(),
		Status:        func(core *nucleusv1.HubCore) *nucleusv1.CoreStatus { return &core.Status.CoreStatus },
		// Every HubCore installs into protocol.HubNamespace.
		ShareNamespace: func(_, _ *nucleusv1.HubCore) bool { return true },
		Install:        o.install,
		Uninstall:      o.uninstall,
	}.Run(ctx, hubInstaller, cores.Informer())
	return nil
}

func (o *operator) install(ctx context.Context, core *nucleusv1.HubCore, report installer.Report) error {
	defer o.installer.ReportAvailable(report, protocol.HubNamespace, controllerName(core))
	served, err := o.installer.ApplyCRDs(ctx, report, disabledCRDs(core)...)
	if !served {
		return err
	}
	if err := o.installNamespace(ctx); err != nil {
		return err
	}
	if err := o.installController(ctx, core, report); err != nil {
		return err
	}
	if err := o.installBuildPullSecret(ctx, core); err != nil {
		return err
	}
	if err := o.removeDisabledFeatures(ctx, core); err != nil {
		return err
	}
	report.Set(nucleusv1.ConditionApplied, metav1.ConditionTrue, nucleusv1.ReasonHubCoreApplied, "The hub is installed.")
	return nil
}

func (o *operator) installNamespace(ctx context.Context) error {
	namespace, err := render.Folders(render.Values{Namespace: protocol.HubNamespace}, "namespace")
	if err != nil {
		return err
	}
	return o.installer.Apply(ctx, namespace, nil)
}

func (o *operator) installController(ctx context.Context, core *nucleusv1.HubCore, report installer.Report) error {
	idle, err := o.idleFeatures(ctx, core)
	if err != nil {
		return err
	}
	if err := o.grants.follow(ctx, controllerName(core), neededGrants(core, idle)); err != nil {
		return err
	}
	settings, err := o.installer.ApplyPullSecret(ctx, protocol.HubNamespace, core.Spec.PodSettings)
	if err != nil {
		return err
	}
	objects, err := o.controllerObjects(core, settings, idle...)
	if err != nil {
		return err
	}
	return o.installer.Apply(ctx, objects, &report.Generations)
}

// installBuildPullSecret lets the pods that build and sign kernel modules pull the operator's image.
func (o *operator) installBuildPullSecret(ctx context.Context, core *nucleusv1.HubCore) error {
	if !nucleusv1.Enabled(core.Spec.Features.KernelModules) {
		return nil
	}
	_, err := o.installer.ApplyPullSecret(ctx, kmmhubv1beta1.BuildNamespace, core.Spec.PodSettings)
	return err
}

func (o *operator) removeDisabledFeatures(ctx context.Context, core *nucleusv1.HubCore) error {
	objects, err := disabledObjects(core)
	if err != nil {
		return err
	}
	_, err = o.installer.Remove(ctx, objects, nil)
	return err
}
