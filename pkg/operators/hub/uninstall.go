package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

var (
	clusterResource = schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters")
	setResource     = schema.GroupVersion(clusterv1beta2.GroupVersion).WithResource("managedclustersets")
)

// uninstall removes nothing while a cluster remains: its agents would lose their hub, and its
// finalizers the controller that removes them.
func (o *operator) uninstall(ctx context.Context, core *nucleusv1.HubCore, report installer.Report) (bool, error) {
	clusters, err := o.clusterNames(ctx)
	if err != nil {
		return report.Removed("", err)
	}
	if len(clusters) > 0 {
		o.startWatchingClusters(ctx)
		report.Deleting(nucleusv1.ReasonClustersRemain,
			"The hub keeps running, as it still has %s: %s. Delete each ManagedCluster, which leaves the cluster's workloads running.",
			messages.Count(len(clusters), "cluster"), messages.List(clusters))
		return false, o.install(ctx, core, report)
	}
	o.stopWatchingClusters()
	return report.Removed(o.remove(ctx, core, report))
}

// remove leaves the namespace, in which others may have put things of their own.
func (o *operator) remove(ctx context.Context, core *nucleusv1.HubCore, report installer.Report) (stopping string, err error) {
	controller, err := o.controllerObjects(core, core.Spec.PodSettings)
	if err != nil {
		return "", err
	}
	disabled, err := disabledObjects(core)
	if err != nil {
		return "", err
	}
	pullSecrets := []render.Object{installer.PullSecretIn(protocol.HubNamespace), installer.PullSecretIn(kmmhubv1beta1.BuildNamespace)}
	stopping, err = o.installer.Remove(ctx, slices.Concat(pullSecrets, disabled, controller), &report.Generations)
	if stopping != "" || err != nil {
		return stopping, err
	}
	if err := o.grants.removeAll(ctx, controllerName(core)); err != nil {
		return "", err
	}
	if err := o.removeBuiltinSets(ctx, core); err != nil {
		return "", err
	}
	if err := o.removeRequestsAndInvitations(ctx); err != nil {
		return "", err
	}
	if err := o.removeIdentities(ctx); err != nil {
		return "", err
	}
	if err := o.removeRolloutKey(ctx); err != nil {
		return "", err
	}
	return "", o.installer.RemoveEmptyCRDs(ctx)
}

// removeRequestsAndInvitations deletes what the controller or Kubernetes would delete only after a time.
func (o *operator) removeRequestsAndInvitations(ctx context.Context) error {
	requests := o.metadata.Resource(wheelwright.SchemeGroupVersion.WithResource("credentialrequests"))
	accounts := o.metadata.Resource(corev1.SchemeGroupVersion.WithResource("serviceaccounts"))
	signings := o.metadata.Resource(certificatesv1.SchemeGroupVersion.WithResource("certificatesigningrequests"))
	return errors.Join(
		removeAll(ctx, "CertificateSigningRequest", signings, "", credential.IssuedLabel),
		removeAll(ctx, "CredentialRequest", requests, metav1.NamespaceAll, ""),
		removeAll(ctx, "ServiceAccount", accounts, protocol.InvitationNamespace, invitation.Label))
}

// removeIdentities deletes the ServiceAccounts of keys whose machines have gone while no controller looked. Kubernetes
// deletes their Secrets. Machines that remain keep their accounts, with which they return to a hub that is installed again.
func (o *operator) removeIdentities(ctx context.Context) error {
	inventories := o.metadata.Resource(elemental.SchemeGroupVersion.WithResource("machineinventories"))
	machines, err := inventories.List(ctx, metav1.ListOptions{Limit: 1})
	switch {
	case apierrors.IsNotFound(err):
	case err != nil:
		return fmt.Errorf("cannot tell whether the hub has machines: %w", err)
	case len(machines.Items) > 0:
		return nil
	}
	accounts := o.metadata.Resource(corev1.SchemeGroupVersion.WithResource("serviceaccounts"))
	return removeAll(ctx, "ServiceAccount", accounts, protocol.IdentityNamespace, credential.IssuedLabel)
}

func removeAll(ctx context.Context, kind string, client metadata.Getter, namespace, selector string) error {
	list, err := client.Namespace(namespace).List(ctx, metav1.ListOptions{LabelSelector: selector})
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot list the objects of kind %s: %w", kind, err)
	}
	for _, object := range list.Items {
		err := client.Namespace(object.Namespace).Delete(ctx, object.Name, metav1.DeleteOptions{})
		if err := installer.LogDeletion(kind, klog.KObj(&object), err); err != nil {
			return fmt.Errorf("cannot delete %s %s: %w", kind, object.Name, err)
		}
	}
	return nil
}

// removeRolloutKey keeps the key for as long as a Rollout may need it.
func (o *operator) removeRolloutKey(ctx context.Context) error {
	rollouts, err := o.metadata.Resource(wheelwright.SchemeGroupVersion.WithResource("rollouts")).List(ctx, metav1.ListOptions{Limit: 1})
	switch {
	case apierrors.IsNotFound(err):
		return nil
	case err != nil:
		return fmt.Errorf("cannot tell whether a Rollout needs the Secret %s: %w", protocol.RolloutKeySecret, err)
	case len(rollouts.Items) > 0:
		return nil
	}
	secrets := o.metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(protocol.HubNamespace)
	err = secrets.Delete(ctx, protocol.RolloutKeySecret, metav1.DeleteOptions{})
	if err := installer.LogDeletion("Secret", klog.KRef(protocol.HubNamespace, protocol.RolloutKeySecret), err); err != nil {
		return fmt.Errorf("cannot delete Secret %s: %w", protocol.RolloutKeySecret, err)
	}
	return nil
}

// removeBuiltinSets deletes the two ManagedClusterSets that the controller has made, which would keep their CRD from being empty.
func (o *operator) removeBuiltinSets(ctx context.Context, core *nucleusv1.HubCore) error {
	ours, err := o.installer.OwnsCRDs(ctx, setResource.GroupResource().String())
	if !ours || !nucleusv1.Enabled(core.Spec.Features.DefaultClusterSet) {
		return err
	}
	for _, name := range []string{"default", "global"} {
		err := o.metadata.Resource(setResource).Delete(ctx, name, metav1.DeleteOptions{})
		if err := installer.LogDeletion("ManagedClusterSet", klog.KRef("", name), err); err != nil {
			return fmt.Errorf("cannot delete ManagedClusterSet %s: %w", name, err)
		}
	}
	return nil
}

// clusterNames asks the API server, since an empty cache must not be taken for an empty fleet.
func (o *operator) clusterNames(ctx context.Context) ([]string, error) {
	list, err := o.metadata.Resource(clusterResource).List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot list the hub's clusters: %w", err)
	}
	names := make([]string, len(list.Items))
	for i, cluster := range list.Items {
		names[i] = cluster.Name
	}
	return names, nil
}

// startWatchingClusters wakes the core whenever a cluster goes. The operator watches the fleet only while a deletion waits for it.
func (o *operator) startWatchingClusters(ctx context.Context) {
	if o.stopClusterWatch != nil {
		return
	}
	ctx, o.stopClusterWatch = context.WithCancel(ctx)
	informer := o.installer.MetadataInformer(clusterResource, nil)
	caches.OnTransition(informer, func(_, is metav1.Object) {
		if is == nil {
			o.installer.Wake()
		}
	})
	go informer.RunWithContext(ctx)
	go func() {
		// The last cluster may have gone before the watch began.
		if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
			o.installer.Wake()
		}
	}()
}

func (o *operator) stopWatchingClusters() {
	if o.stopClusterWatch != nil {
		o.stopClusterWatch()
		o.stopClusterWatch = nil
	}
}
