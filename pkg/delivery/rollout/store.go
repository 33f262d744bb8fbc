package rollout

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

const byOwner = "owner"

// Subject is an object, or a part of one, that has a rollout.
type Subject struct {
	Owner metav1.Object
	Kind  schema.GroupVersionKind
	// Namespace is the Rollout's, for an owner that has none.
	Namespace string
	Part      string
	// IsWithdrawalHeld keeps the rollout from counting as complete.
	IsWithdrawalHeld bool
}

func (s Subject) key() cache.ObjectName {
	const longest = 200
	name := strings.ToLower(s.Kind.Kind) + "-" + s.Owner.GetName()
	// With the UID, a successor of the same name inherits no revision.
	return cache.NewObjectName(cmp.Or(s.Owner.GetNamespace(), s.Namespace), strings.TrimRight(name[:min(len(name), longest)], ".")+"-"+Hash([]byte(string(s.Owner.GetUID())+s.Part)))
}

// Store keeps the Rollouts of all kinds of subject.
type Store struct {
	// Informer is for a controller to wait on.
	Informer cache.SharedIndexInformer
	runtime  *server.Runtime
	client   versioned.Interface
	cache    *store.Cache[*wheelwright.Rollout]
	sealer   *sealer
	watchers []func(old, r *wheelwright.Rollout)
}

// NewStore prepares one. Its informer is the caller's to run.
func NewStore(process *server.Runtime) (_ *Store, err error) {
	s := &Store{runtime: process, sealer: &sealer{secrets: process.Kube.CoreV1().Secrets(process.Namespace)}}
	if s.client, err = versioned.NewForConfig(process.Config); err != nil {
		return nil, err
	}
	s.Informer = wheelwrightinformers.NewRolloutInformer(s.client, "", 0, cache.Indexers{byOwner: func(item any) ([]string, error) {
		return []string{string(ptr.Deref(metav1.GetControllerOf(item.(metav1.Object)), metav1.OwnerReference{}).UID)}, nil
	}})
	caches.DropManagedFields(s.Informer)
	for _, state := range States {
		promauto.With(process.Metrics).NewGaugeFunc(prometheus.GaugeOpts{
			Name: "wheelwright_rollouts", Help: "Number of Rollouts in each state.", ConstLabels: prometheus.Labels{"state": string(state)},
		}, func() float64 {
			return float64(len(slices.DeleteFunc(caches.Items[*wheelwright.Rollout](s.Informer), func(r *wheelwright.Rollout) bool { return r.Status.State != state })))
		})
	}
	s.cache = store.NewOverlay(s.Informer, func(r *wheelwright.Rollout) {
		for _, changed := range s.watchers {
			changed(&wheelwright.Rollout{}, r)
		}
	})
	return s, err
}

// News is a change to a Rollout, as far as its subject's controller cares.
type News struct {
	// Namespace is the Rollout's, and Name its subject's.
	Namespace, Name string
	// Started names the targets that may now get the change. With Everyone, any target's verdict can be another.
	Started  []string
	Everyone bool
}

// Watch tells of the Rollouts of one kind of subject. Call it before the informer runs.
func (s *Store) Watch(kind string, tell func(News)) {
	changed := func(old, r *wheelwright.Rollout) {
		if r.Spec.Subject.Kind == kind {
			tell(newsOf(old, r))
		}
	}
	s.watchers = append(s.watchers, changed)
	caches.OnTransition(s.Informer, func(was, is *wheelwright.Rollout) {
		if was == nil || is == nil {
			was, is = &wheelwright.Rollout{}, cmp.Or(is, was)
		}
		changed(was, is)
	})
}

func newsOf(old, r *wheelwright.Rollout) News {
	news := News{Namespace: r.Namespace, Name: r.Spec.Subject.Name, Everyone: termsOf(old) != termsOf(r)}
	known := map[string]metav1.MicroTime{}
	for _, target := range old.Status.Targets {
		known[target.Name] = target.Started
	}
	for _, target := range r.Status.Targets {
		if !target.Started.Time.Equal(known[target.Name].Time) {
			news.Started = append(news.Started, target.Name)
		}
	}
	return news
}

// Gate goes by what is stored, so that no target is started which a restart would forget.
func (s *Store) Gate(subject Subject, revision string) Gate {
	key := subject.key()
	gate := NewGate(s.cache.Get(key.String()), revision)
	gate.open = func(sealed []byte) ([]byte, error) { return s.sealer.open(key, sealed) }
	return gate
}

// Advance takes one Step and stores it. It returns the status, and the time after which to call it again, or 0.
func (s *Store) Advance(ctx context.Context, subject Subject, strategy Strategy, change Change, targets []Target) (_ *wheelwright.RolloutStatus, wake time.Duration, err error) {
	key := subject.key()
	client, r := s.client.WheelwrightV1alpha1().Rollouts(key.Namespace), s.cache.Get(key.String())
	if r == nil {
		if r, err = client.Create(ctx, &wheelwright.Rollout{
			ObjectMeta: metav1.ObjectMeta{Name: key.Name, OwnerReferences: []metav1.OwnerReference{reference.ToController(subject.Owner, subject.Kind)}},
			Spec:       wheelwright.RolloutSpec{Subject: wheelwright.RolloutSubject{Kind: subject.Kind.Kind, Name: subject.Owner.GetName(), Part: subject.Part}},
		}, metav1.CreateOptions{}); err != nil {
			return nil, 0, fmt.Errorf("cannot create Rollout %s: %w", key, err)
		}
		s.cache.Record(r)
	}
	next := *r
	next.Status, wake = Step(r.Status, r.Spec, strategy, change, targets, time.Now())
	status := &next.Status
	if status.Good, err = s.sealer.seal(ctx, key, status.Good); err != nil {
		return nil, 0, err
	}
	if subject.IsWithdrawalHeld && status.State == wheelwright.RolloutComplete {
		status.State = wheelwright.RolloutWithdrawalHeld
		status.Message = "Clusters that have left the subject keep it for now."
	}
	status.ObservedGeneration, status.SubjectGeneration, status.Conditions = r.Generation, subject.Owner.GetGeneration(), slices.Clone(status.Conditions)
	Report(condition.Writer{Conditions: &status.Conditions, Generation: r.Generation}, wheelwright.ConditionRolledOut, status)
	if equality.Semantic.DeepEqual(r.Status, *status) {
		return status, wake, nil
	}
	written, err := client.UpdateStatus(ctx, &next, metav1.UpdateOptions{})
	if err != nil {
		return nil, 0, fmt.Errorf("cannot write Rollout %s: %w", key, err)
	}
	written.ManagedFields = nil
	s.cache.Record(written)
	if status.State != r.Status.State && IsStopped(status.State) {
		// A failure can quote an object, and Events have more readers than Rollouts.
		s.runtime.Events.Eventf(reference.To(subject.Owner, subject.Kind), corev1.EventTypeWarning, "Rollout"+string(status.State), "Revision %s is %s. `operator rollout status` tells why.", status.Revision, status.State)
	}
	return status, wake, nil
}

// PausedParts returns those of an owner's parts whose rollout is paused.
func (s *Store) PausedParts(owner metav1.Object) sets.Set[string] {
	parts := sets.New[string]()
	for _, r := range caches.Indexed[*wheelwright.Rollout](s.Informer, byOwner, string(owner.GetUID())) {
		if r.Spec.Paused {
			parts.Insert(r.Spec.Subject.Part)
		}
	}
	return parts
}

// StoppedParts returns those of an owner's parts whose rollout waits for a person.
func (s *Store) StoppedParts(owner metav1.Object) sets.Set[string] {
	parts := sets.New[string]()
	for _, r := range caches.Indexed[*wheelwright.Rollout](s.Informer, byOwner, string(owner.GetUID())) {
		if r.Spec.Paused || r.Status.State == wheelwright.RolloutHalted || r.Status.State == wheelwright.RolloutRolledBack {
			parts.Insert(r.Spec.Subject.Part)
		}
	}
	return parts
}

// Idle takes a person's orders for a part that has nothing to send for now.
func (s *Store) Idle(ctx context.Context, subject Subject) error {
	r := s.cache.Get(subject.key().String())
	if r == nil {
		return nil
	}
	_, _, err := s.Advance(ctx, subject, Strategy{}, Change{Revision: r.Status.Revision}, nil)
	return err
}

// DropOrphans deletes the Rollouts that a subject's deletion with --cascade=orphan has left without an owner.
func (s *Store) DropOrphans(ctx context.Context, kind, namespace, name string) error {
	for _, r := range caches.Indexed[*wheelwright.Rollout](s.Informer, byOwner, "") {
		if r.Namespace == namespace && r.Spec.Subject.Kind == kind && r.Spec.Subject.Name == name {
			if err := s.delete(ctx, r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Store) delete(ctx context.Context, r *wheelwright.Rollout) error {
	err := s.client.WheelwrightV1alpha1().Rollouts(r.Namespace).Delete(ctx, r.Name, *metav1.NewPreconditionDeleteOptions(string(r.UID)))
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// Prune deletes the Rollouts of an owner's other parts.
func (s *Store) Prune(ctx context.Context, owner metav1.Object, parts ...string) error {
	for _, r := range caches.Indexed[*wheelwright.Rollout](s.Informer, byOwner, string(owner.GetUID())) {
		if slices.Contains(parts, r.Spec.Subject.Part) {
			continue
		}
		if err := s.delete(ctx, r); err != nil {
			return err
		}
	}
	return nil
}
