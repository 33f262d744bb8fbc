package installer

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Core is a HubCore or a SpokeCore.
type Core interface {
	metav1.Object
	runtime.Object
}

// CoreClient is the typed client of one kind of core.
type CoreClient[T Core] interface {
	Patch(ctx context.Context, name string, kind types.PatchType, patch []byte, options metav1.PatchOptions, subresources ...string) (T, error)
	UpdateStatus(ctx context.Context, core T, options metav1.UpdateOptions) (T, error)
}

// Lifecycle is what differs between the two kinds of core.
type Lifecycle[T Core] struct {
	Kind      string
	Finalizer string
	// Failed is the reason of Applied after an error.
	Failed string
	Client CoreClient[T]
	Status func(T) *nucleusv1.CoreStatus
	// Contend tells whether two cores would install into the same namespace.
	Contend func(a, b T) bool
	// Install and Uninstall change only the core's status. Uninstall tells whether it is done.
	Install   func(context.Context, T, Report) error
	Uninstall func(context.Context, T, Report) (bool, error)
}

// Run reconciles each core, whenever it or anything watched changes, until the context ends.
func (l Lifecycle[T]) Run(ctx context.Context, i *Installer, cores cache.SharedIndexInformer) {
	queue := i.runtime.NewQueue(l.Kind)
	i.wake = func() {
		for _, name := range cores.GetStore().ListKeys() {
			queue.Add(name)
		}
	}
	i.warnings = podspec.NewWarnings(ctx, i.runtime.Kube, i.Wake)
	for _, informer := range append(i.informers, watched{cores, nil}) {
		caches.OnChange(informer, func(changed metav1.Object) {
			if informer.matters == nil || informer.matters(changed) {
				i.Wake()
			}
		})
		queue.Await(informer)
		go informer.RunWithContext(ctx)
	}
	queue.Run(ctx, 1, func(ctx context.Context, name string) error {
		cached, found, err := cores.GetStore().GetByKey(name)
		if !found {
			return err
		}
		return l.reconcile(ctx, i, cached.(T), l.incumbent(cached.(T), cores.GetStore()))
	})
}

// incumbent names the core that is in effect in a core's place: the one that has installed, else the oldest.
func (l Lifecycle[T]) incumbent(core T, all cache.Store) string {
	rivals := []T{core}
	for _, other := range all.List() {
		if l.Contend(core, other.(T)) {
			rivals = append(rivals, other.(T))
		}
	}
	rank := func(core T) int {
		if finalizer.Has(core, l.Finalizer) {
			return 0
		}
		return 1
	}
	return slices.MinFunc(rivals, func(a, b T) int {
		return cmp.Or(rank(a)-rank(b), a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
	}).GetName()
}

// reconcile takes a cached core one step through its life, and writes its status if that changed.
func (l Lifecycle[T]) reconcile(ctx context.Context, i *Installer, cached T, incumbent string) error {
	core := cached.DeepCopyObject().(T)
	report := NewReport(l.Status(core), core.GetGeneration())
	deleted, held := core.GetDeletionTimestamp() != nil, finalizer.Has(core, l.Finalizer)

	var err error
	switch {
	case deleted && !held:
		return nil
	case incumbent != core.GetName() && deleted:
		return l.patch(ctx, core, finalizer.Remove(core, l.Finalizer))
	case incumbent != core.GetName():
		report.NotApplied(nucleusv1.ReasonDuplicate, "%s %s already installs into this namespace. Delete one of the two.", l.Kind, incumbent)
	case !held:
		return l.patch(ctx, core, finalizer.Add(core, l.Finalizer))
	case deleted:
		var done bool
		if done, err = l.Uninstall(ctx, core, report); done {
			return l.patch(ctx, core, finalizer.Remove(core, l.Finalizer))
		}
	default:
		// A conflict says only that something was written meanwhile; the retry settles it.
		if err = l.Install(ctx, core, report); err != nil && !apierrors.IsConflict(err) {
			report.NotApplied(l.Failed, "%v", err)
		}
	}

	if equality.Semantic.DeepEqual(cached, core) {
		return err
	}
	_, statusErr := l.Client.UpdateStatus(ctx, core, metav1.UpdateOptions{})
	if statusErr == nil {
		i.announce(l.Kind, core, l.Status(cached).Conditions, report.Conditions)
	}
	return errors.Join(err, store.IgnoreOvertaken(statusErr))
}

func (l Lifecycle[T]) patch(ctx context.Context, core T, patch []byte) error {
	_, err := l.Client.Patch(ctx, core.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
	return store.IgnoreOvertaken(err)
}
