// Package hub reconciles HubCore.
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
	o := &operator{image: image}
	if o.metadata, err = metadata.NewForConfig(runtime.Config); err != nil {
		return err
	}
	if o.installer, err = installer.New(runtime, "hub"); err != nil {
		return err
	}
	for _, namespace := range []string{protocol.HubNamespace, kmmhubv1beta1.BuildNamespace} {
		o.installer.Watch(o.installer.MetadataInformer(corev1.SchemeGroupVersion.WithResource("namespaces"), installer.Named(namespace)))
	}

	cores := nucleusinformers.NewSharedInformerFactory(client, 0).Nucleus().V1().HubCores()
	installer.Lifecycle[*nucleusv1.HubCore]{
		Kind: "HubCore", Finalizer: nucleusv1.HubCoreFinalizer, Failed: nucleusv1.ReasonHubCoreApplyFailed,
		Client: client.NucleusV1().HubCores(),
		Status: func(core *nucleusv1.HubCore) *nucleusv1.CoreStatus { return &core.Status.CoreStatus },
		// Every HubCore installs into protocol.HubNamespace.
		Contend:   func(_, _ *nucleusv1.HubCore) bool { return true },
		Install:   o.install,
		Uninstall: o.uninstall,
	}.Run(ctx, o.installer, cores.Informer())
	return nil
}

func (o *operator) install(ctx context.Context, core *nucleusv1.HubCore, report installer.Report) error {
	defer o.installer.ReportAvailable(report, protocol.HubNamespace, controllerName(core))
	unwanted, unwantedCRDs, err := switchedOff(core)
	if err != nil {
		return err
	}
	if served, err := o.installer.ApplyCRDs(ctx, report, unwantedCRDs...); !served {
		return err
	}
	namespace, err := render.Folders(render.Values{Namespace: protocol.HubNamespace}, "namespace")
	if err != nil {
		return err
	}
	if err := o.installer.Apply(ctx, namespace, nil); err != nil {
		return err
	}
	settings, err := o.installer.ApplyPullSecret(ctx, protocol.HubNamespace, core.Spec.PodSettings)
	if err != nil {
		return err
	}
	idle, err := o.idleFeatures(ctx, core)
	if err != nil {
		return err
	}
	objects, err := controllerObjects(core, settings, o.image, idle...)
	if err != nil {
		return err
	}
	if err := o.installer.Apply(ctx, objects, &report.Generations); err != nil {
		return err
	}
	if nucleusv1.Enabled(core.Spec.Features.KernelModules) {
		if _, err := o.installer.ApplyPullSecret(ctx, kmmhubv1beta1.BuildNamespace, core.Spec.PodSettings); err != nil {
			return err
		}
	}
	if _, err := o.installer.Remove(ctx, unwanted, nil); err != nil {
		return err
	}
	report.Set(nucleusv1.ConditionApplied, metav1.ConditionTrue, nucleusv1.ReasonHubCoreApplied, "The hub is installed.")
	return nil
}

func (o *operator) idleFeatures(ctx context.Context, core *nucleusv1.HubCore) (idle []string, err error) {
	for _, f := range features(core) {
		if !f.on || !f.exclusive {
			continue
		}
		if ours, err := o.installer.OwnsCRDs(ctx, f.crds...); err != nil {
			return nil, err
		} else if !ours {
			idle = append(idle, f.name)
		}
	}
	return idle, nil
}
