// Package hub holds the hub's side of registration: approval, enrolment, access, health, removal and cluster sets.
// It decides who is in the fleet, and does not know what is delivered there.
package hub

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	credentialissuer "github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// Options are the choices of a hub's administrator.
type Options struct {
	// AutoApproveUsers join clusters without a person's approval.
	AutoApproveUsers []string
	// DefaultClusterSet keeps the sets "default" and "global", and puts clusters without a set in the first.
	DefaultClusterSet bool
	// SharesContent lets each agent get Applications' stored content.
	SharesContent bool
	// ConfirmReturns makes an agent whose credential has expired wait for a person.
	ConfirmReturns bool
}

// Hub is what the controllers share.
type Hub struct {
	informers
	runtime  *server.Runtime
	options  Options
	kube     kubernetes.Interface
	fleet    *hubcache.Caches
	issuer   *issuer.Issuer
	clusters clusterWriter

	enrolmentClient wheelwrightclient.ClusterEnrolmentInterface
	enrolments      *store.Cache[*wheelwright.ClusterEnrolment]
	invitations     *store.Cache[*corev1.ServiceAccount]

	controllers []server.Controller
}

// New prepares the controllers. The shared caches are the caller's to run.
func New(
	runtime *server.Runtime, options Options, fleet *hubcache.Caches, works *issuer.Issuer, credentials *credentialissuer.Issuer,
) (*Hub, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		informers:       newInformers(runtime.Kube, client, fleet.Metadata),
		runtime:         runtime,
		options:         options,
		kube:            runtime.Kube,
		fleet:           fleet,
		issuer:          works,
		clusters:        newClusterWriter(fleet),
		enrolmentClient: client.WheelwrightV1alpha1().ClusterEnrolments(),
	}
	h.enrolments = store.NewOverlay(h.enrolmentInformer, func(record *wheelwright.ClusterEnrolment) { h.clusters.wake(record.Name) })
	h.invitations = store.NewCache[*corev1.ServiceAccount](h.invitationInformer, protocol.InvitationNamespace, func(string) {})
	registerWith(credentials, h)
	h.controllers = []server.Controller{
		newDefaultsController(h),
		newAcceptanceController(h),
		newApprovalController(h),
		newInvitationController(h),
		newDuplicateController(h),
		newConfirmationController(h, credentials),
		newHealthController(h),
		newClockController(h),
		newCleanupController(h),
		newSetController(h),
		newBindingController(h),
	}
	if options.DefaultClusterSet {
		h.controllers = append(h.controllers, newBuiltinSetController(h))
	}
	return h, runtime.Metrics.Register(clusterCollector{clusters: fleet.Clusters})
}

// The busy controllers write once or more for each cluster, so their workers set the pace at which a fleet joins.
const (
	workers     = 4
	busyWorkers = 16
)

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	for _, informer := range h.all() {
		go informer.RunWithContext(ctx)
	}
	server.RunControllers(ctx, h.controllers...)
}

// emitEvent makes an Event about a cluster.
func (h *Hub) emitEvent(cluster *clusterv1.ManagedCluster, eventType, reason, message string) {
	klog.InfoS(message, "managedCluster", cluster.Name, "reason", reason)
	h.runtime.Events.Event(reference.To(cluster, clusterKind), eventType, reason, message)
}
