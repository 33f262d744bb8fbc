package rollout

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

const byOwner = "owner"

// Records are the Rollouts and Withdrawals in which the hub remembers where each subject stands. All Drivers of a
// process share them.
type Records struct {
	runtime     *server.Runtime
	client      versioned.Interface
	informer    caches.Informer[*wheelwright.Rollout]
	rollouts    *store.Store[*wheelwright.Rollout]
	withdrawals *withdrawal.Store
	steering    *steering.Store
	metadata    metadata.Interface
	sealer      *sealer
	// onExpiry is told of a write that the informer has never reported.
	onExpiry []func(*wheelwright.Rollout)
}

// NewRecords prepares the caches. Nothing is watched before Run, and the cache of clusters is the caller's to run.
func NewRecords(runtime *server.Runtime, clusters caches.Informer[*clusterv1.ManagedCluster]) (*Records, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	informer := wheelwrightinformers.NewRolloutInformer(client, "", 0, cache.Indexers{byOwner: caches.IndexByController})
	caches.DropManagedFields(informer)
	r := &Records{
		runtime:     runtime,
		client:      client,
		informer:    caches.Of[*wheelwright.Rollout](informer),
		withdrawals: withdrawal.NewStore(runtime, client),
		steering:    steering.NewStore(runtime, client, clusters),
		metadata:    metadataClient,
		sealer:      &sealer{secrets: runtime.Kube.CoreV1().Secrets(runtime.Namespace)},
	}
	overlay := store.NewOverlay(informer, func(rollout *wheelwright.Rollout) {
		for _, tell := range r.onExpiry {
			tell(rollout)
		}
	})
	r.rollouts = store.New(overlay, client.WheelwrightV1alpha1().Rollouts)
	r.registerMetrics()
	return r, nil
}

// Run keeps the caches filled until the context ends.
func (r *Records) Run(ctx context.Context) {
	server.RunControllers(ctx, r.informer.RunWithContext, r.withdrawals.Informer.RunWithContext, r.steering.Run)
}

// Rollouts is the cache of all Rollouts, for a controller that only reads them.
func (r *Records) Rollouts() caches.Informer[*wheelwright.Rollout] { return r.informer }

func (r *Records) registerMetrics() {
	for _, state := range States {
		promauto.With(r.runtime.Metrics).NewGaugeFunc(prometheus.GaugeOpts{
			Name:        "wheelwright_rollouts",
			Help:        "Number of Rollouts in each state.",
			ConstLabels: prometheus.Labels{"state": string(state)},
		}, func() (count float64) {
			for _, rollout := range r.informer.List() {
				if rollout.Status.State == state {
					count++
				}
			}
			return count
		})
	}
}

// rolloutID stands for the Rollout of one part of a subject.
type rolloutID struct {
	Subject
	kind schema.GroupVersionKind
	part string
}

func (id rolloutID) key() cache.ObjectName {
	const longest = 200
	name := strings.ToLower(id.kind.Kind) + "-" + id.Owner.GetName()
	name = strings.TrimRight(name[:min(len(name), longest)], ".")
	// With the UID, a successor of the same name inherits no revision.
	return cache.NewObjectName(id.namespace(), name+"-"+Hash([]byte(string(id.Owner.GetUID())+id.part)))
}

func (r *Records) ownedBy(owner metav1.Object) []*wheelwright.Rollout {
	return r.informer.ByIndex(byOwner, string(owner.GetUID()))
}

func (r *Records) ownerless() []*wheelwright.Rollout { return r.informer.ByIndex(byOwner, "") }

// gate goes by what is stored, so that no target is started which a restart would forget.
func (r *Records) gate(id rolloutID, revision string) Gate {
	key := id.key()
	gate := NewGate(r.rollouts.Get(key.String()), revision)
	gate.open = func(sealed []byte) ([]byte, error) { return r.sealer.open(key, sealed) }
	return gate
}

func (r *Records) getOrCreate(ctx context.Context, id rolloutID) (*wheelwright.Rollout, error) {
	key := id.key()
	if cached := r.rollouts.Get(key.String()); cached != nil {
		return cached, nil
	}
	created, err := r.client.WheelwrightV1alpha1().Rollouts(key.Namespace).Create(ctx, &wheelwright.Rollout{
		ObjectMeta: metav1.ObjectMeta{Name: key.Name, OwnerReferences: []metav1.OwnerReference{reference.ToController(id.Owner, id.kind)}},
		Spec:       wheelwright.RolloutSpec{Subject: wheelwright.RolloutSubject{Kind: id.kind.Kind, Name: id.Owner.GetName(), Part: id.part}},
	}, metav1.CreateOptions{})
	if err != nil {
		return nil, fmt.Errorf("cannot create Rollout %s: %w", key, err)
	}
	r.rollouts.Record(created)
	return created, nil
}

// save stores the status that a Step has returned, with its good revisions sealed. It returns the status as stored.
func (r *Records) save(
	ctx context.Context, id rolloutID, cached *wheelwright.Rollout, status wheelwright.RolloutStatus,
) (*wheelwright.RolloutStatus, error) {
	status.ObservedGeneration = cached.Generation
	status.Subject = id.Ref
	status.SubjectGeneration = id.Owner.GetGeneration()
	status.Conditions = slices.Clone(status.Conditions)
	reportStatus(condition.Writer{Conditions: &status.Conditions, Generation: cached.Generation}, wheelwright.ConditionRolledOut, &status)

	changed := *cached
	changed.Status = status
	written, err := r.rollouts.UpdateStatus(ctx, cached, &changed)
	if err != nil {
		return nil, fmt.Errorf("cannot write Rollout %s: %w", id.key(), err)
	}
	if written != cached {
		r.announce(id, cached, written)
	}
	return &status, nil
}

// announce logs what a step has changed. It leaves out the message, since a failure can quote an object, and logs and
// Events have more readers than Rollouts.
func (r *Records) announce(id rolloutID, was, is *wheelwright.Rollout) {
	status := is.Status
	logger := klog.Background().WithValues("subject", id.Ref, "part", id.part, "revision", status.Revision)
	if status.Revision != was.Status.Revision {
		logger.Info("A rollout has begun", "targets", status.Counts.Total)
	}
	if started := startedSince(was, is); len(started) > 0 && !status.AllAtOnce {
		logger.Info("A rollout has started targets", "targets", messages.List(started))
	}
	if len(status.Approved) > len(was.Status.Approved) {
		logger.Info("A rollout was approved", "group", was.Status.AwaitedGroup)
	}
	if status.State == was.Status.State {
		return
	}
	logger.Info("A rollout has changed its state", "state", status.State, "done", status.Counts.Done, "failed", status.Counts.Failed)
	if IsStopped(status.State) {
		r.runtime.Events.Eventf(reference.To(id.Owner, id.kind), corev1.EventTypeWarning, "Rollout"+string(status.State),
			"Revision %s is %s. `operator rollout status %s` tells why.", status.Revision, status.State, id.Ref)
	}
}

func (r *Records) delete(ctx context.Context, rollout *wheelwright.Rollout) error {
	sameInstance := metav1.NewPreconditionDeleteOptions(string(rollout.UID))
	err := r.client.WheelwrightV1alpha1().Rollouts(rollout.Namespace).Delete(ctx, rollout.Name, *sameInstance)
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot delete Rollout %s: %w", klog.KObj(rollout), err)
	}
	klog.InfoS("Deleted a Rollout that its subject no longer has", "rollout", klog.KObj(rollout))
	return nil
}
