// Package hub enrols machines, writes their plans, and judges what their agents report.
package hub

import (
	"context"
	"errors"
	"sync"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
)

const (
	machineWorkers, planWorkers = 16, 2
	// gather lets a burst of machines' changes make one pass over a namespace.
	gather = 200 * time.Millisecond
)

// Options are the choices of a hub's administrator.
type Options struct {
	Enabled  bool
	Rollouts *rollout.Store
}

// Hub is what the controllers share. All keys are NAMESPACE/NAME.
type Hub struct {
	runtime  *server.Runtime
	options  Options
	client   versioned.Interface
	metadata metadata.Interface

	machineQueue, planQueue, selectorQueue, registrationQueue, enrolmentQueue server.Queue

	informers                                                []cache.SharedIndexInformer
	machineInformer, planInformer, selectorInformer, sources cache.SharedIndexInformer

	machines      *store.Cache[*elemental.MachineInventory]
	secrets       *store.Cache[*planSecret]
	plans         *store.Cache[*wheelwright.MachinePlan]
	selectors     *store.Cache[*elemental.MachineInventorySelector]
	registrations *store.Cache[*elemental.MachineRegistration]
	enrolments    *store.Cache[*wheelwright.MachineEnrolment]
	requests      *store.Cache[*certificatesv1.CertificateSigningRequest]
	access

	renderings sync.Map
	silence    heartbeat.SilenceTimer[pulse]
}

// New prepares the controllers.
func New(process *server.Runtime, options Options) (_ *Hub, err error) {
	h := &Hub{runtime: process, options: options}
	if !options.Enabled {
		return h, nil
	}
	h.machineQueue, h.planQueue, h.selectorQueue = process.NewQueue("MachineInventory"), process.NewQueue("MachinePlan"), process.NewQueue("MachineInventorySelector")
	h.registrationQueue, h.enrolmentQueue = process.NewQueue("MachineRegistration"), process.NewQueue("MachineEnrolment")
	if h.client, err = versioned.NewForConfig(process.Config); err != nil {
		return nil, err
	}
	if h.metadata, err = metadata.NewForConfig(process.Config); err != nil {
		return nil, err
	}
	err = errors.Join(h.watchMachines(), h.watchPlans(), h.watchSelectors(), h.watchEnrolments(), h.watchAccess())
	h.registerMetrics()
	return h, err
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	if !h.options.Enabled || !server.StartInformers(ctx, h.informers, h.options.Rollouts.Informer) {
		return
	}
	server.RunControllers(ctx,
		h.planQueue.Controller(planWorkers, h.syncPlan),
		h.registrationQueue.Controller(1, h.syncRegistration),
		// With one worker, each sees what the one before it has taken.
		h.selectorQueue.Controller(1, h.syncSelector),
		h.enrolmentQueue.Controller(1, h.syncEnrolment),
		h.machineQueue.Controller(machineWorkers, h.syncMachine),
	)
}

func keyOf(object metav1.Object) string { return beside(object, object.GetName()) }

func beside(object metav1.Object, name string) string { return object.GetNamespace() + "/" + name }
