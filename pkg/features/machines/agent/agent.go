// Package agent runs on a host. It enrols the host with a hub, applies the plan in the machine's Secret, and reports the
// result there. It owns the folder with the machine's key and with the state of its plans. It does not know how the hub
// chooses, renders or rolls out a plan.
package agent

import (
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Options are the agent's settings.
type Options struct {
	Folder Folder
	// HostRoot is the folder below which the host's facts, image tarballs and registries.yaml are.
	HostRoot string
	// CommandTimeout limits a command that has no timeout of its own.
	CommandTimeout time.Duration
	// RetryPause follows a failed plan, and is the unit of a periodic instruction's back-off.
	RetryPause time.Duration
	// Heartbeat is the time between two renewals of the machine's Lease.
	Heartbeat time.Duration
}

type agent struct {
	Options
	kube   kubernetes.Interface
	client versioned.Interface
	// machine names both the MachineInventory and its plan Secret.
	machine types.NamespacedName
	// fingerprint is that of the machine's key.
	fingerprint string
	credential  credentialState
	secrets     *store.Cache[*corev1.Secret]

	// planQueue runs one command at a time, and the other queues go on meanwhile.
	planQueue   server.Queue
	probeQueue  server.Queue
	reportQueue server.Queue
	// linkQueue renews the heartbeat and the credential.
	linkQueue server.Queue

	// mutex guards the fields below. Only the planQueue changes state and history.
	mutex   sync.Mutex
	state   state
	history history
	probing probeState
}

// Run applies the machine's plans until the context ends.
func Run(ctx context.Context, process *server.Runtime, options Options) error {
	a := &agent{
		Options:     options,
		planQueue:   process.NewQueue("Plan"),
		probeQueue:  process.NewQueue("Probes"),
		reportQueue: process.NewQueue("Report"),
		linkQueue:   process.NewQueue("Link"),
		probing:     probeState{idleSince: time.Now()},
	}
	enrolled, err := a.Folder.readKubeconfig()
	if err != nil {
		return err
	}
	a.machine = enrolled.machine
	lock, err := a.Folder.lock()
	if err != nil {
		return err
	}
	defer lock.Close()

	if err := a.readFolder(); err != nil {
		return err
	}
	if err := a.connect(enrolled); err != nil {
		return err
	}
	defer a.credential.connection.Close()
	informer, err := a.watchSecret()
	if err != nil {
		return err
	}

	klog.InfoS("Applying the machine's plans", "machine", a.machine, "hub", enrolled.hub.Server)
	a.linkQueue.Add(heartbeatKey)
	a.linkQueue.Add(credentialKey)
	server.RunControllers(ctx,
		informer.RunWithContext,
		// A controller's own context outlasts ctx for a while, and a command is to end at once.
		a.planQueue.Controller(1, func(context.Context, string) error { return a.syncPlan(ctx) }),
		a.probeQueue.Controller(1, a.syncProbes),
		a.reportQueue.Controller(1, a.syncReport),
		a.linkQueue.Controller(2, a.syncLink),
	)
	return nil
}

// readFolder reads what the machine has done so far.
func (a *agent) readFolder() (err error) {
	if err := a.Folder.startOverIfMarked(); err != nil {
		return err
	}
	a.state, err = a.Folder.readState()
	if err != nil {
		return err
	}
	a.history, err = a.Folder.readHistory(a.machine.String(), a.state)
	return err
}

// connect makes clients that follow each new credential. It dials nothing.
func (a *agent) connect(enrolled enrolment) error {
	key, err := a.Folder.key()
	if err != nil {
		return err
	}
	a.fingerprint = key.fingerprint
	c := &a.credential
	c.applicant = applicant{hub: enrolled.hub, key: key}
	c.heldSince = time.Now()
	c.held, err = a.Folder.readCredential(enrolled.usesToken)
	if err != nil {
		return fmt.Errorf("cannot read the machine's credential; enrol again: %w", err)
	}
	c.connection, err = c.connect(c.held.Grant)
	if err != nil {
		return err
	}

	config := c.connection.Config()
	a.kube, err = kubernetes.NewForConfig(server.Protobuf(config))
	if err != nil {
		return err
	}
	a.client, err = versioned.NewForConfig(config)
	return err
}

// watchSecret returns the informer for the machine's plan Secret, which the caller runs.
func (a *agent) watchSecret() (cache.SharedIndexInformer, error) {
	informer := corev1informers.NewFilteredSecretInformer(a.kube, a.machine.Namespace, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", a.machine.Name).String()
	})
	a.secrets = store.NewCache[*corev1.Secret](informer, a.machine.Namespace, func(string) {
		a.planQueue.Wake()
		a.reportQueue.Wake()
	})
	return informer, informer.SetWatchErrorHandler(func(_ *cache.Reflector, err error) {
		klog.ErrorS(a.noteRefusal(err), "Cannot watch the plan")
	})
}

// planSecret returns the latest known revision of the machine's Secret, or nil.
func (a *agent) planSecret() *corev1.Secret { return a.secrets.Get(a.machine.Name) }

// updateSecret writes the plan Secret. Two queues do so, and the one that loses a conflict must not make the cache forget
// the other's write, as a store.Store would.
func (a *agent) updateSecret(ctx context.Context, changed *corev1.Secret) error {
	changed.ManagedFields = nil
	err := a.secrets.RecordResult(a.kube.CoreV1().Secrets(changed.Namespace).Update(ctx, changed, metav1.UpdateOptions{}))
	return a.noteRefusal(err)
}

// noteRefusal has the credential checked after an error by which the hub refuses the machine, and adds the likely cause.
// It returns any other error as it is.
func (a *agent) noteRefusal(err error) error {
	if !isRefusal(err) {
		return err
	}
	if wasInDoubt := a.credential.isInDoubt.Swap(true); !wasInDoubt {
		a.linkQueue.Add(credentialKey)
	}
	if apierrors.IsUnauthorized(err) {
		return fmt.Errorf("the machine's credential has expired or is revoked, so the agent asks for another: %w", err)
	}
	return fmt.Errorf("if this lasts, the machine is revoked or deleted, which `operator get machines` shows on the hub: %w", err)
}

func isRefusal(err error) bool { return apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) }
