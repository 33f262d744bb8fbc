package chaos

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

const (
	changeInterval, checkInterval = 400 * time.Millisecond, 700 * time.Millisecond
	// patience allows for several back-offs in a row: client-go's informers wait up to a minute after repeated faults.
	patience = 8 * time.Minute
	// requestTimeout keeps the workload going while a server hangs.
	requestTimeout = 3 * time.Second
)

// feature is one part of the workload: a model of what its users want.
// What a model has withdrawn it wants again only after a settle, so that no deletion is in doubt.
type feature interface {
	// change takes a random step. advance takes the feature's main one, which adds something.
	change()
	advance()
	// declare returns the objects that say so on the hub, and wants what each spoke is to have for that.
	declare() []fixture.Object
	wants(spoke string) wishes
	// converged checks what wants cannot say, mostly the status on the hub.
	converged(ctx context.Context) error
}

// These are optional for a feature.
type (
	// actor has a part to play outside the hub's API, such as a vendor's or a kubelet's.
	actor interface {
		act(ctx context.Context) error
	}
	// settler is told when the fleet has converged.
	settler interface{ settled() }
)

// repository plays a GitOps tool: it applies what has changed, and prunes what it has ever applied.
type repository struct {
	// applied has the text of each object that the hub is known to have, and none for one that it is known to lack.
	applied map[string]string
	ever    map[string]fixture.Object
	// clean means that the hub has all that is declared.
	clean bool
}

// push brings the hub up to date with the models.
func (f *fleet) push() error {
	f.ledger.expect(f.wishes())
	r := &f.repository
	if r.applied == nil {
		r.applied = map[string]string{}
	}
	if r.ever == nil {
		r.ever = map[string]fixture.Object{}
	}
	ctx, cancel := context.WithTimeout(f.t.Context(), requestTimeout)
	defer cancel()
	var failure error
	declared := map[string]bool{}
	for _, feature := range f.features {
		if actor, ok := feature.(actor); ok {
			failure = cmp.Or(failure, actor.act(ctx))
		}
		for _, object := range feature.declare() {
			key, text := object.GetKind()+" "+object.GetNamespace()+"/"+object.GetName(), string(fixture.Must(object.MarshalJSON())(f.t))
			if declared[key], r.ever[key] = true, object; r.applied[key] != text {
				_, err := fixture.Resource(f.Hub, object).Apply(ctx, object.GetName(), object, metav1.ApplyOptions{FieldManager: "test", Force: true})
				failure = cmp.Or(failure, r.note(key, text, err))
			}
		}
	}
	for key, object := range r.ever {
		if text, known := r.applied[key]; !declared[key] && (!known || text != "") {
			err := fixture.Resource(f.Hub, object).Delete(ctx, object.GetName(), metav1.DeleteOptions{})
			if apierrors.IsNotFound(err) {
				err = nil
			}
			failure = cmp.Or(failure, r.note(key, "", err))
		}
	}
	r.clean = failure == nil
	return failure
}

func (r *repository) note(key, text string, err error) error {
	if r.applied[key] = text; err != nil {
		delete(r.applied, key)
		return fmt.Errorf("cannot write %s: %w", key, err)
	}
	return nil
}

func (f *fleet) wishes() map[string]wishes {
	all := map[string]wishes{}
	for _, spoke := range f.Spokes {
		all[spoke.Name] = wishes{}
		for _, feature := range f.features {
			maps.Copy(all[spoke.Name], feature.wants(spoke.Name))
		}
	}
	return all
}

// step makes one change. A write that fails is repeated by the next.
func (f *fleet) step() {
	// Works are the bulk of a fleet's changes.
	fixture.Pick(f.changes, slices.Concat(f.features, []feature{f.works, f.works, f.works})...).change()
	_ = f.push()
}

func (f *fleet) changeEverything() {
	for _, feature := range f.features {
		feature.advance()
	}
	_ = f.push() // The next step or settle repeats what fails.
}

// churn keeps the workload changing for as long as a fault is to last.
func (f *fleet) churn(length time.Duration) {
	end := time.Now().Add(length)
	f.churnUntil(func() error { return fixture.Same("whether the time is up", time.Now().After(end), true) })
}

func (f *fleet) churnUntil(check func() error) {
	f.t.Helper()
	f.poll(changeInterval, func(context.Context) error {
		f.step()
		return check()
	})
}

// await waits with no further change.
func (f *fleet) await(check func(context.Context) error) {
	f.t.Helper()
	f.poll(checkInterval, check)
}

func (f *fleet) poll(interval time.Duration, check func(context.Context) error) {
	f.t.Helper()
	var last error
	err := wait.PollUntilContextTimeout(f.t.Context(), interval, patience, true, func(context.Context) (bool, error) {
		ctx, cancel := context.WithTimeout(f.t.Context(), 10*requestTimeout)
		defer cancel()
		last = check(ctx)
		return last == nil, f.ledger.harm()
	})
	if wait.Interrupted(err) {
		err = fmt.Errorf("after %v: %w", patience, last)
	}
	if err != nil {
		f.dump()
		f.t.Fatalf("%s: %v", f.round.name, err)
	}
}

// settle waits until the fleet has all that is wanted, and then until it has nothing else.
func (f *fleet) settle() {
	f.t.Helper()
	f.await(func(ctx context.Context) error {
		if err := f.push(); err != nil {
			return err
		}
		f.confirmWithdrawals(ctx)
		if f.round.hubLost {
			f.acceptCaughtUp(ctx)
			f.machines.acceptCaughtUp(ctx)
		}
		surplus, err := f.ledger.compare(ctx)
		for _, feature := range f.features {
			if err == nil {
				err = feature.converged(ctx)
			}
		}
		if err != nil {
			return err
		}
		if f.round.hubLost {
			f.giveUpTheRest(ctx)
		}
		return cmp.Or(surplus, f.leftovers(ctx))
	})
	for _, feature := range f.features {
		if settler, ok := feature.(settler); ok {
			settler.settled()
		}
	}
}
