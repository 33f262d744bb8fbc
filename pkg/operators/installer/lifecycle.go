package installer

import (
	"cmp"
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Lifecycle is what differs between the two kinds of core. T is a HubCore or a SpokeCore.
type Lifecycle[T store.Object] struct {
	Kind      string
	Finalizer string
	// FailureReason is the reason of the condition Applied after an error.
	FailureReason string
	Client        store.Client[T]
	Status        func(T) *nucleusv1.CoreStatus
	// ShareNamespace tells whether two cores would install into the same namespace.
	ShareNamespace func(a, b T) bool
	// Install and Uninstall change nothing of the core but its status. Uninstall tells whether it is done.
	Install   func(context.Context, T, Report) error
	Uninstall func(context.Context, T, Report) (done bool, err error)
}

// coreController takes the cores of one kind through their life.
type coreController[T store.Object] struct {
	Lifecycle[T]
	installer *Installer
	informer  caches.Informer[T]
	cores     *store.Store[T]
}

// Run reconciles each core, whenever it or anything watched changes, until the context ends.
func (l Lifecycle[T]) Run(ctx context.Context, installer *Installer, cores cache.SharedIndexInformer) {
	queue := installer.runtime.NewQueue(l.Kind)
	c := &coreController[T]{
		Lifecycle: l,
		installer: installer,
		informer:  caches.Of[T](cores),
		cores:     store.NewWithClient(store.NewOverlay(cores, func(core T) { queue.Add(core.GetName()) }), l.Client),
	}
	installer.wake = func() {
		for _, name := range c.informer.Keys() {
			queue.Add(name)
		}
	}
	installer.warnings = podspec.NewWarnings(ctx, installer.runtime.Kube, installer.Wake)
	installer.Watch(cores)
	installer.startWatches(ctx, queue)
	queue.Run(ctx, 1, c.sync)
}

// sync takes a core one step through its life. A write of a finalizer is a step of its own, whose event starts the next.
func (c *coreController[T]) sync(ctx context.Context, name string) error {
	core, exists := c.get(name)
	if !exists {
		return nil
	}
	isDeleting := core.GetDeletionTimestamp() != nil
	hasFinalizer := finalizer.Has(core, c.Finalizer)
	active := c.activeInPlaceOf(core)

	switch {
	case isDeleting && !hasFinalizer:
		return nil
	case isDeleting && active != name:
		// What is installed belongs to the active core, and stays.
		return c.removeFinalizer(ctx, core)
	case isDeleting:
		return c.uninstall(ctx, core)
	case active != name:
		return c.reportDuplicate(ctx, core, active)
	case !hasFinalizer:
		_, err := c.cores.AddFinalizer(ctx, core, c.Finalizer)
		return store.IgnoreOvertaken(err)
	}
	return c.install(ctx, core)
}

func (c *coreController[T]) get(name string) (core T, exists bool) {
	var none T
	// The store can hear of a deletion a moment later than the queue does, so the informer is asked first.
	if c.informer.Get(name) == none {
		return none, false
	}
	core = c.cores.Get(name)
	return core, core != none
}

// activeInPlaceOf names the core that installs into a core's namespace, which is usually that core itself.
// Of several, it is the one that has installed, or else the oldest.
func (c *coreController[T]) activeInPlaceOf(core T) string {
	candidates := []T{core}
	for _, name := range c.informer.Keys() {
		if other, exists := c.get(name); exists && c.ShareNamespace(core, other) {
			candidates = append(candidates, other)
		}
	}
	installed := slices.DeleteFunc(slices.Clone(candidates), func(other T) bool { return !finalizer.Has(other, c.Finalizer) })
	if len(installed) > 0 {
		candidates = installed
	}
	return slices.MinFunc(candidates, CompareAge[T]).GetName()
}

// CompareAge sorts the older core first, and cores of the same second by name.
func CompareAge[T metav1.Object](a, b T) int {
	return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
}

func (c *coreController[T]) install(ctx context.Context, cached T) error {
	core, report := c.startReport(cached)
	err := c.Install(ctx, core, report)
	// A conflict says only that something was written meanwhile, and the retry settles it.
	if err != nil && !apierrors.IsConflict(err) {
		report.NotApplied(c.FailureReason, "%v", err)
	}
	return errors.Join(err, c.writeStatus(ctx, cached, core))
}

func (c *coreController[T]) uninstall(ctx context.Context, cached T) error {
	core, report := c.startReport(cached)
	done, err := c.Uninstall(ctx, core, report)
	if !done {
		return errors.Join(err, c.writeStatus(ctx, cached, core))
	}
	klog.InfoS("Uninstalled", "kind", c.Kind, "object", klog.KObj(cached))
	return c.removeFinalizer(ctx, cached)
}

func (c *coreController[T]) reportDuplicate(ctx context.Context, cached T, active string) error {
	core, report := c.startReport(cached)
	report.NotApplied(nucleusv1.ReasonDuplicate, "%s %s already installs into this namespace. Delete one of the two.", c.Kind, active)
	return c.writeStatus(ctx, cached, core)
}

func (c *coreController[T]) removeFinalizer(ctx context.Context, core T) error {
	_, err := c.cores.RemoveFinalizer(ctx, core, c.Finalizer)
	return store.IgnoreOvertaken(err)
}

// startReport returns a copy of a core, and a Report that writes into the copy's status.
func (c *coreController[T]) startReport(cached T) (T, Report) {
	core := cached.DeepCopyObject().(T)
	return core, NewReport(c.Status(core), core.GetGeneration())
}

// writeStatus writes a status that has changed, and an Event for each condition that has news.
func (c *coreController[T]) writeStatus(ctx context.Context, cached, changed T) error {
	if _, err := c.cores.UpdateStatus(ctx, cached, changed); err != nil {
		return store.IgnoreOvertaken(err)
	}
	about := reference.To(changed, nucleusv1.SchemeGroupVersion.WithKind(c.Kind))
	for _, current := range c.Status(changed).Conditions {
		if deservesEvent(condition.Find(c.Status(cached).Conditions, current.Type), current) {
			c.installer.runtime.Events.Event(about, eventTypeOf(current), current.Reason, current.Message)
		}
	}
	return nil
}

// deservesEvent holds for a new reason. It leaves out Available, which changes with every restart, and the absence of foreign CRDs.
func deservesEvent(previous, current metav1.Condition) bool {
	isRoutine := current.Type == nucleusv1.ConditionAvailable || current.Reason == nucleusv1.ReasonNoForeignCRDs
	return !isRoutine && current.Reason != previous.Reason
}

// eventTypeOf knows that Applied is good when True, and that every other condition with an Event is good when False.
func eventTypeOf(current metav1.Condition) string {
	isGood := current.Status == metav1.ConditionFalse
	if current.Type == nucleusv1.ConditionApplied {
		isGood = !isGood
	}
	if isGood {
		return corev1.EventTypeNormal
	}
	return corev1.EventTypeWarning
}
