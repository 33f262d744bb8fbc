// Package hub enrols machines, writes their plans, and reports what their agents answer. When a machine gets a plan is up
// to package rollout, and how it runs the plan is its agent's business.
package hub

import (
	"context"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
)

const (
	machineWorkers = 16
	planWorkers    = 2
)

// Hub is what the controllers share. All keys are NAMESPACE/NAME.
type Hub struct {
	runtime     *server.Runtime
	client      versioned.Interface
	metadata    metadata.Interface
	rollouts    *rollout.Driver[content]
	credentials *issuer.Issuer

	machineQueue      server.Queue
	planQueue         server.Queue
	selectorQueue     server.Queue
	registrationQueue server.Queue
	enrolmentQueue    server.Queue

	// informers are all that Run starts.
	informers        []cache.SharedIndexInformer
	machineInformer  caches.Informer[*elemental.MachineInventory]
	planInformer     caches.Informer[*wheelwright.MachinePlan]
	selectorInformer caches.Informer[*elemental.MachineInventorySelector]

	machines      *store.Store[*elemental.MachineInventory]
	plans         *store.Store[*wheelwright.MachinePlan]
	selectors     *store.Store[*elemental.MachineInventorySelector]
	registrations *store.Store[*elemental.MachineRegistration]
	enrolments    *store.Store[*wheelwright.MachineEnrolment]
	secrets       *grant.Watches[*namespaceSecrets]
	access

	// renderings maps a MachinePlan's key to its last *rendering.
	renderings sync.Map
	// homes maps a key's fingerprint to the *cache.ObjectName of the inventory that has lately got or lost it.
	homes   sync.Map
	silence heartbeat.SilenceTimer[pulse]
}

// New prepares the controllers. The records and the issuer are the caller's to run.
func New(runtime *server.Runtime, metadataClient metadata.Interface, records *rollout.Records, credentials *issuer.Issuer) (*Hub, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		runtime:           runtime,
		client:            client,
		metadata:          metadataClient,
		credentials:       credentials,
		machineQueue:      runtime.NewQueue("MachineInventory"),
		planQueue:         runtime.NewQueue("MachinePlan"),
		selectorQueue:     runtime.NewQueue("MachineInventorySelector"),
		registrationQueue: runtime.NewQueue("MachineRegistration"),
		enrolmentQueue:    runtime.NewQueue("MachineEnrolment"),
	}
	h.rollouts = rollout.NewDriver[content](records, h.rolloutKind())
	h.watchMachines()
	h.watchPlans()
	h.watchSelectors()
	h.watchEnrolments()
	h.watchAccess()
	h.watchSecrets()
	h.registerWithIssuer()
	h.registerMetrics()
	return h, nil
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	defer h.secrets.StopAll()
	if !server.StartInformers(ctx, h.informers, h.rollouts.Informers()...) {
		return
	}
	server.RunControllers(ctx,
		grant.Controller(h.planQueue, planWorkers, h.syncPlan, h.reportWaitingPlan),
		grant.Controller(h.registrationQueue, 1, h.syncRegistration, h.reportWaitingRegistration),
		// With one worker, each sees what the one before it has taken.
		h.selectorQueue.Controller(1, h.syncSelector),
		h.enrolmentQueue.Controller(1, h.syncEnrolment),
		grant.Controller(h.machineQueue, machineWorkers, h.syncMachine, h.reportWaitingMachine),
	)
}

// keyBeside returns the key of a name in an object's namespace.
func keyBeside(object metav1.Object, name string) string { return object.GetNamespace() + "/" + name }
