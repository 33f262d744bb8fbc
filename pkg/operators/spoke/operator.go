// Package spoke reconciles SpokeCore.
package spoke

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	nucleusclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	nucleusinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions"
	nucleuslisters "github.com/wheelwright-fleet/wheelwright/pkg/client/listers/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

type operator struct {
	installer *installer.Installer
	kube      kubernetes.Interface
	works     workclient.Interface
	clusters  clusterclient.Interface
	// image is the operator's own.
	image string

	cores            nucleuslisters.SpokeCoreLister
	namespaces       cache.Store
	bootstrapSecrets cache.Store
	hubSecrets       corev1listers.SecretLister
}

// Run reconciles the cluster's SpokeCores until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, image string) error {
	client, err := nucleusclient.NewForConfig(runtime.Config)
	if err != nil {
		return err
	}
	cores := nucleusinformers.NewSharedInformerFactory(client, 0).Nucleus().V1().SpokeCores()
	o := &operator{kube: runtime.Kube, image: image, cores: cores.Lister()}
	if o.works, err = workclient.NewForConfig(runtime.Config); err != nil {
		return err
	}
	if o.clusters, err = clusterclient.NewForConfig(runtime.Config); err != nil {
		return err
	}
	if o.installer, err = installer.New(runtime, "spoke"); err != nil {
		return err
	}
	core := corev1.SchemeGroupVersion
	o.namespaces = o.installer.WatchSome(o.installer.MetadataInformer(core.WithResource("namespaces"), nil), func(namespace metav1.Object) bool {
		return slices.ContainsFunc(caches.Items[*nucleusv1.SpokeCore](cores.Informer()), func(core *nucleusv1.SpokeCore) bool { return core.Spec.Namespace == namespace.GetName() })
	})
	o.bootstrapSecrets = o.installer.Watch(o.installer.MetadataInformer(core.WithResource("secrets"), installer.Named(protocol.BootstrapSecret)))
	o.hubSecrets = corev1listers.NewSecretLister(o.installer.Watch(hubcredential.NewSecretInformer(runtime.Kube, "", protocol.HubSecret)))

	installer.Lifecycle[*nucleusv1.SpokeCore]{
		Kind: "SpokeCore", Finalizer: nucleusv1.SpokeCoreFinalizer, Failed: nucleusv1.ReasonSpokeCoreApplyFailed,
		Client:    client.NucleusV1().SpokeCores(),
		Status:    func(core *nucleusv1.SpokeCore) *nucleusv1.CoreStatus { return &core.Status.CoreStatus },
		Contend:   func(a, b *nucleusv1.SpokeCore) bool { return a.Spec.Namespace == b.Spec.Namespace },
		Install:   o.install,
		Uninstall: o.uninstall,
	}.Run(ctx, o.installer, cores.Informer())
	return nil
}

func (o *operator) install(ctx context.Context, core *nucleusv1.SpokeCore, report installer.Report) error {
	namespace := core.Spec.Namespace
	secrets := o.readSecrets(namespace)
	core.Status.ClusterName = cmp.Or(core.Spec.ClusterName, secrets.clusterName())
	reportConnection(report, core, secrets)
	reportUnsupported(core)
	o.installer.ReportAvailable(report, namespace, deploymentNames(core)...)

	if !o.namespaceIsActive(namespace) {
		report.NotApplied(nucleusv1.ReasonWaitingForNamespace, "The namespace %s is missing or being deleted. Create it, or run `operator join`.", namespace)
		return nil
	}
	if secrets.cannotJoin() {
		report.NotApplied(nucleusv1.ReasonWaitingForBootstrapSecret, "%s", bootstrapMissing(namespace))
		return nil
	}
	if served, err := o.installer.ApplyCRDs(ctx, report, o.unwantedCRDs()...); !served {
		return err
	}
	settings, err := o.installer.ApplyPullSecret(ctx, namespace, core.Spec.PodSettings)
	if err != nil {
		return err
	}
	if err := o.installRegistration(ctx, core, settings, secrets, report); err != nil {
		return err
	}
	if err := o.installWork(ctx, core, settings, secrets, report); err != nil {
		return err
	}
	if !secrets.issued() || core.Status.ClusterName == "" {
		report.NotApplied(nucleusv1.ReasonWaitingForHubKubeconfig,
			"The hub has not issued the agents' certificate yet. The condition %s tells why.", nucleusv1.ConditionHubConnectionDegraded)
		return nil
	}
	report.Set(nucleusv1.ConditionApplied, metav1.ConditionTrue, nucleusv1.ReasonSpokeCoreApplied, "The agents are installed.")
	return nil
}

func reportUnsupported(core *nucleusv1.SpokeCore) {
	var fields []string
	if core.Spec.EvictionGracePeriod != nil {
		fields = append(fields, "spec.evictionGracePeriod")
	}
	condition.Writer{Conditions: &core.Status.Conditions, Generation: core.Generation}.FlagUnsupported(fields)
}

func (o *operator) namespaceIsActive(name string) bool {
	namespace, found, _ := o.namespaces.GetByKey(name)
	return found && namespace.(metav1.Object).GetDeletionTimestamp() == nil
}

func (o *operator) installRegistration(ctx context.Context, core *nucleusv1.SpokeCore, settings nucleusv1.PodSettings, secrets agentSecrets, report installer.Report) error {
	objects, err := registrationObjects(core, settings, o.image)
	if err != nil {
		return err
	}
	rights, deployment := objects[:len(objects)-1], objects[len(objects)-1:]
	if err := o.installer.Apply(ctx, rights, nil); err != nil {
		return err
	}
	// The placeholder is only ever created: its content is the agent's.
	if secrets.hub == nil {
		_, err := o.kube.CoreV1().Secrets(core.Spec.Namespace).Create(ctx, render.Secret(core.Spec.Namespace, protocol.HubSecret), metav1.CreateOptions{})
		if err != nil && !apierrors.IsAlreadyExists(err) {
			return fmt.Errorf("cannot create Secret %s: %w", protocol.HubSecret, err)
		}
	}
	return o.installer.Apply(ctx, deployment, &report.Generations)
}

// installWork leaves a running agent alone while the credential is missing: it goes on repairing drift.
func (o *operator) installWork(ctx context.Context, core *nucleusv1.SpokeCore, settings nucleusv1.PodSettings, secrets agentSecrets, report installer.Report) error {
	running, err := o.runningAddOns(ctx, core)
	if err != nil {
		return err
	}
	objects, err := o.workObjects(core, settings, running...)
	switch {
	case err != nil:
	case !nucleusv1.Enabled(core.Spec.Features.Work):
		_, err = o.installer.Remove(ctx, objects, &report.Generations)
	case secrets.issued() && core.Status.ClusterName != "":
		err = o.installer.Apply(ctx, objects, &report.Generations)
	}
	return err
}
