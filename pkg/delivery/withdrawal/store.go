package withdrawal

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

const (
	// settleTime lets the clusters of one command, such as `kubectl label --all`, be judged together.
	// A larger fleet's changes arrive further apart, as the controllers before this one slow their pace.
	settleTime, settleTimePerCluster = time.Second, time.Millisecond
	// longestLimit keeps any annotation from filling a status.
	longestLimit = 32
)

// Subject is what is delivered to clusters.
type Subject struct {
	Kind schema.GroupVersionKind
	// Namespace is the Withdrawal's.
	Namespace, Name string
	// Ref is how the commands name the subject, such as replicaset/shop/web.
	Ref string
	// Object has the limit, and gets the Events. It is nil for a module without release metadata.
	Object metav1.Object
	// IsOwner means that the Withdrawal goes with Object. Otherwise it outlives Object, and passes to the next of that name.
	IsOwner bool
}

func (s Subject) key() cache.ObjectName {
	const longest = 200
	identity := s.Name
	if s.IsOwner {
		identity = string(s.Object.GetUID())
	}
	name := strings.ToLower(s.Kind.Kind)
	// A module's name can be any text.
	if len(s.Name) <= longest && len(validation.IsDNS1123Subdomain(s.Name)) == 0 {
		name += "-" + s.Name
	}
	return cache.NewObjectName(s.Namespace, fmt.Sprintf("%s-%.6x", name, sha256.Sum256([]byte(identity))))
}

func (s Subject) limit() string {
	if s.Object == nil {
		return ""
	}
	return messages.Clip(s.Object.GetAnnotations()[wheelwright.WithdrawalLimitAnnotation], longestLimit)
}

// Store keeps the Withdrawals of all kinds of subject.
type Store struct {
	// Informer is for a controller to wait on.
	Informer caches.Informer[*wheelwright.Withdrawal]

	runtime  *server.Runtime
	client   versioned.Interface
	stored   *store.Store[*wheelwright.Withdrawal]
	watchers []func(*wheelwright.Withdrawal)
	// memories maps a subjectID to its *memory.
	memories sync.Map
}

type subjectID struct{ kind, namespace, name string }

// memory is what a restart can forget, since that mostly makes the next decision more careful.
type memory struct {
	// basis is what chose the subject's clusters when none was last waiting to leave.
	basis string
	// leavers have been the same since then.
	leavers []string
	since   time.Time
	// returned is Input.Returned. A restart in the moment that it is needed leaves one cluster uncounted.
	returned []wheelwright.ReleasedCluster
}

// NewStore prepares a Store. Its informer is the caller's to run.
func NewStore(runtime *server.Runtime, client versioned.Interface) *Store {
	s := &Store{runtime: runtime, client: client}
	s.Informer = caches.Of[*wheelwright.Withdrawal](wheelwrightinformers.NewWithdrawalInformer(client, "", 0, caches.ByNamespace()))
	caches.DropManagedFields(s.Informer)
	overlay := store.NewOverlay(s.Informer, func(w *wheelwright.Withdrawal) {
		for _, changed := range s.watchers {
			changed(w)
		}
	})
	s.stored = store.New(overlay, client.WheelwrightV1alpha1().Withdrawals).InvalidatingOnError()
	promauto.With(runtime.Metrics).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "wheelwright_withdrawals_held",
		Help: "Number of subjects whose withdrawal from some clusters waits for a person.",
	}, s.countHeld)
	return s
}

func (s *Store) countHeld() (count float64) {
	for _, w := range s.Informer.List() {
		if w.Status.Reason != "" {
			count++
		}
	}
	return count
}

// Change is a change to a Withdrawal, as far as its subject's controller cares.
type Change struct {
	// Namespace is the Withdrawal's, and Name its subject's.
	Namespace, Name string
	// Clusters are those of which the Gate may now say something else.
	Clusters sets.Set[string]
}

// Watch tells of the Withdrawals of one kind of subject. Call it before the informer runs.
func (s *Store) Watch(kind string, tell func(Change)) {
	changed := func(was, is *wheelwright.Withdrawal) {
		if w := cmp.Or(is, was); w.Spec.Subject.Kind == kind {
			tell(Change{Namespace: w.Namespace, Name: w.Spec.Subject.Name, Clusters: concerned(was, is)})
		}
	}
	s.watchers = append(s.watchers, func(w *wheelwright.Withdrawal) { changed(nil, w) })
	caches.OnTransition(s.Informer, changed)
}

func concerned(was, is *wheelwright.Withdrawal) sets.Set[string] {
	before := cmp.Or(was, &wheelwright.Withdrawal{}).Status
	after := cmp.Or(is, &wheelwright.Withdrawal{}).Status
	clusters := releasedNames(before.Released).SymmetricDifference(releasedNames(after.Released))
	if before.Reason != after.Reason {
		return clusters.Insert(slices.Concat(before.Held, before.Paused, after.Held, after.Paused)...)
	}
	return clusters.
		Union(sets.New(before.Held...).SymmetricDifference(sets.New(after.Held...))).
		Union(sets.New(before.Paused...).SymmetricDifference(sets.New(after.Paused...)))
}

// Gate goes by what is stored, so that no cluster goes which a restart would forget to count.
func (s *Store) Gate(subject Subject) Gate {
	if w := s.stored.Get(subject.key().String()); w != nil {
		return Gate{status: w.Status}
	}
	return Gate{}
}

// Forget drops what is remembered of a subject that is gone.
func (s *Store) Forget(kind, namespace, name string) {
	s.memories.Delete(subjectID{kind: kind, namespace: namespace, name: name})
}

// DropOrphans is Forget for a subject that owns its Withdrawal. A deletion with --cascade=orphan leaves that without an owner.
func (s *Store) DropOrphans(ctx context.Context, kind, namespace, name string) error {
	s.Forget(kind, namespace, name)
	for _, w := range s.Informer.InNamespace(namespace) {
		if len(w.OwnerReferences) == 0 && w.Spec.Subject == (wheelwright.WithdrawalSubject{Kind: kind, Name: name}) {
			if err := s.delete(ctx, w); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Store) delete(ctx context.Context, w *wheelwright.Withdrawal) error {
	sameInstance := metav1.NewPreconditionDeleteOptions(string(w.UID))
	err := s.client.WheelwrightV1alpha1().Withdrawals(w.Namespace).Delete(ctx, w.Name, *sameInstance)
	if store.IgnoreOvertaken(err) != nil {
		return fmt.Errorf("cannot delete Withdrawal %s/%s: %w", w.Namespace, w.Name, err)
	}
	s.stored.RecordDeletion(w)
	return nil
}

// Advance decides, and stores the result. Basis stands for all that a person edits to choose the subject's clusters,
// and is empty while an edit has yet to show in the fleet. It returns the time after which to call it again, or 0.
func (s *Store) Advance(ctx context.Context, subject Subject, fleet Fleet, basis string) (wake time.Duration, _ error) {
	now := time.Now()
	remembered := s.memoryOf(subject)
	unsettled := remembered.noteLeavers(fleet, now)

	w := cmp.Or(s.stored.Get(subject.key().String()), &wheelwright.Withdrawal{})
	in := Input{
		Fleet: fleet, Limit: subject.limit(), Confirm: w.Spec.Confirm,
		IsEdited: basis == "" || basis != remembered.basis, IsSettled: unsettled <= 0, Returned: remembered.returned, Now: now,
	}
	next := Decide(w.Status, in)
	remembered.returned = returnedAfter(w.Status, in)
	next.Message = messages.Clip(explain(next, subject.Ref), condition.MessageLimit)
	if err := s.write(ctx, subject, w, next); err != nil {
		return 0, err
	}

	if len(notAmong(fleet.Leavers, next.Released)) == 0 {
		remembered.basis = cmp.Or(basis, remembered.basis)
	} else if unsettled > 0 {
		return unsettled, nil
	}
	return nextExpiry(next.Released, now), nil
}

func (s *Store) memoryOf(subject Subject) *memory {
	id := subjectID{kind: subject.Kind.Kind, namespace: subject.Namespace, name: subject.Name}
	stored, _ := s.memories.LoadOrStore(id, &memory{})
	return stored.(*memory)
}

// noteLeavers returns the time until the leavers count as settled. Each new one starts that time anew.
func (m *memory) noteLeavers(fleet Fleet, now time.Time) time.Duration {
	leavers := namesOf(fleet.Leavers)
	if slices.ContainsFunc(leavers, func(name string) bool { return !has(m.leavers, name) }) {
		m.since = now
	}
	m.leavers = leavers
	clusters := fleet.Staying + len(leavers)
	return settleTime + time.Duration(clusters)*settleTimePerCluster - now.Sub(m.since)
}

func nextExpiry(released []wheelwright.ReleasedCluster, now time.Time) (wake time.Duration) {
	for _, cluster := range released {
		if left := window - now.Sub(cluster.Time.Time); left > 0 {
			wake = min(cmp.Or(wake, left), left)
		}
	}
	return wake
}

// write keeps a Withdrawal only while it has something to say. One that is not stored has no UID.
func (s *Store) write(ctx context.Context, subject Subject, w *wheelwright.Withdrawal, next wheelwright.WithdrawalStatus) (err error) {
	key := subject.key()
	client := s.client.WheelwrightV1alpha1().Withdrawals(key.Namespace)
	isNeeded := next.Reason != "" || len(next.Released) > 0
	switch {
	case !isNeeded && w.UID == "":
		return nil
	case !isNeeded:
		if err := s.delete(ctx, w); err != nil {
			return err
		}
		s.announce(subject, w, next)
		return nil
	case w.UID == "":
		w, err = client.Create(ctx, newWithdrawal(subject), metav1.CreateOptions{})
		if err != nil {
			return fmt.Errorf("cannot create Withdrawal %s: %w", key, err)
		}
		s.stored.Record(w)
	}

	next.ObservedGeneration = w.Generation
	if equality.Semantic.DeepEqual(w.Status, next) {
		return nil
	}
	changed := *w
	changed.Status = next
	if _, err := s.stored.UpdateStatus(ctx, w, &changed); err != nil {
		return fmt.Errorf("cannot write Withdrawal %s: %w", key, err)
	}
	s.announce(subject, w, next)
	return nil
}

func newWithdrawal(subject Subject) *wheelwright.Withdrawal {
	w := &wheelwright.Withdrawal{
		ObjectMeta: metav1.ObjectMeta{Name: subject.key().Name},
		Spec:       wheelwright.WithdrawalSpec{Subject: wheelwright.WithdrawalSubject{Kind: subject.Kind.Kind, Name: subject.Name}},
	}
	if subject.IsOwner {
		w.OwnerReferences = []metav1.OwnerReference{reference.ToController(subject.Object, subject.Kind)}
	}
	return w
}

// announce logs each release, and the start and the end of a hold. The start of a hold and its confirmation get an Event.
func (s *Store) announce(subject Subject, w *wheelwright.Withdrawal, next wheelwright.WithdrawalStatus) {
	about := reference.To(w, wheelwright.SchemeGroupVersion.WithKind("Withdrawal"))
	if subject.Object != nil {
		about = reference.To(subject.Object, subject.Kind)
	}
	last := w.Status
	if released := releasedNames(next.Released).Difference(releasedNames(last.Released)); len(released) > 0 {
		klog.InfoS("Allowing a withdrawal", "subject", subject.Ref, "clusters", messages.List(sets.List(released)))
	}
	switch {
	case last.ID != "" && last.ID == w.Spec.Confirm && len(next.Held) == 0:
		klog.InfoS("A withdrawal was confirmed", "subject", subject.Ref, "clusters", messages.List(last.Held))
		s.runtime.Events.Eventf(about, corev1.EventTypeNormal, "WithdrawalConfirmed",
			"The withdrawal from %s was confirmed.", messages.List(last.Held))
	case next.Reason != "" && next.Reason != last.Reason:
		klog.InfoS("Holding a withdrawal", "subject", subject.Ref, "reason", next.Reason, "held", len(next.Held), "paused", len(next.Paused))
		s.runtime.Events.Event(about, corev1.EventTypeWarning, wheelwright.ConditionWithdrawalHeld, next.Message)
	case next.Reason == "" && last.Reason != "":
		klog.InfoS("A withdrawal is no longer held", "subject", subject.Ref)
	}
}
