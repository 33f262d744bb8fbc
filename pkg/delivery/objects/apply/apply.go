package apply

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/retry"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// strategy is one way of writing an object.
type strategy interface {
	// create writes an object that is thought not to exist.
	create(ctx context.Context, desired *Desired) (Result, error)
	// update changes an existing object in place, and returns it as the server then has it.
	update(ctx context.Context, desired *Desired, live liveObject) (*unstructured.Unstructured, error)
}

// liveObject is an object as it was read from the cluster, with the finding of who has created it.
type liveObject struct {
	object *unstructured.Unstructured
	origin wheelwright.Origin
}

func (l liveObject) isCreated() bool { return l.origin == wheelwright.OriginCreated }

// Result describes an Apply.
type Result struct {
	// Live is the object on the server. After an error it is the object as last read, or nil.
	Live *unstructured.Unstructured
	// Created means that there was no such object before.
	Created bool
	// Changed means that the object is new, or that its body, labels or annotations have changed.
	Changed bool
	// Replaced means that the object was deleted and made again, because of ImmutableFields.
	Replaced        bool
	ImmutableFields string
	// Yielded says why a bundled CRD that differs from its manifest was left as it is. It is empty otherwise.
	Yielded string
	// Overwritten names the field managers that lost fields to this write.
	Overwritten []string
}

// Apply makes the object as desired. If it is not expected to exist, that takes one request and no read.
func (c *Client) Apply(ctx context.Context, desired *Desired, isExpected bool) (Result, error) {
	writer, err := c.strategyFor(desired)
	if err != nil {
		return Result{}, err
	}

	var createErr error
	if serverSide, isServerSide := writer.(serverSideStrategy); !isExpected && isServerSide && desired.Owner.isInstallation {
		// After any failure, the usual way finds the cause.
		if created, err := serverSide.createAtOnce(ctx, desired); err == nil {
			return created, nil
		}
	} else if !isExpected && desired.mayCreateUnread() {
		created, err := writer.create(ctx, desired)
		if err == nil {
			return created, nil
		}
		// The object may exist whatever the error is: a full quota or a taken node port refuses a create before that is checked.
		createErr = err
	}

	var result Result
	err = retry.OnError(retry.DefaultRetry, isStale, func() (err error) {
		result, err = c.readAndWrite(ctx, writer, desired, createErr)
		return err
	})
	return result, err
}

func (c *Client) strategyFor(desired *Desired) (strategy, error) {
	switch desired.Strategy.Type {
	case workv1.UpdateStrategyTypeUpdate:
		return updateStrategy{client: c}, nil
	case workv1.UpdateStrategyTypeCreateOnly:
		return createOnlyStrategy{updateStrategy: updateStrategy{client: c}}, nil
	case workv1.UpdateStrategyTypeServerSideApply:
		return serverSideStrategy{client: c}, nil
	}
	return nil, fmt.Errorf("update strategy %q cannot write: use Update, CreateOnly or ServerSideApply", desired.Strategy.Type)
}

// mayCreateUnread reports whether an attempt to create the object is harmless if the object turns out to exist.
//
// A server-side apply does not fail then. It could remove fields that another work has left on the object, send ignored
// fields, or blur who has created it. A module has a field manager of its own and ignores no field, so its only risk is
// an object that it has listed before, which may be there from a write that was interrupted.
func (d *Desired) mayCreateUnread() bool {
	if d.Strategy.Type != workv1.UpdateStrategyTypeServerSideApply {
		return true
	}
	wasListed := d.Recorded.Name != ""
	return !d.Owner.isWork() && !wasListed
}

// readAndWrite creates or changes the object, whichever a live read calls for. If an attempt to create the object has
// already failed, createErr is its error.
func (c *Client) readAndWrite(ctx context.Context, writer strategy, desired *Desired, createErr error) (Result, error) {
	object, err := c.Get(ctx, desired.Ref)
	switch {
	case err != nil:
		return Result{}, err
	case object == nil && createErr != nil && !isStale(createErr):
		return Result{}, createErr
	case object == nil:
		return writer.create(ctx, desired)
	}

	live := liveObject{object: object, origin: inferOrigin(object, desired.Recorded, desired.Owner)}
	result, err := c.updateOrReplace(ctx, writer, desired, live)
	if err != nil {
		return Result{Live: object}, err
	}
	result.Overwritten = overwrittenManagers(object, result.Live)
	return result, nil
}

// updateOrReplace changes an object in place where it can.
func (c *Client) updateOrReplace(ctx context.Context, writer strategy, desired *Desired, live liveObject) (Result, error) {
	if reason := desired.reasonToYield(live.object); reason != "" {
		return c.yield(ctx, desired, live, reason)
	}
	if changedField := desired.fieldThatNeedsNewObject(live); changedField != "" {
		if err := c.DryRunCreate(ctx, desired.Ref, desired.sendable()); err != nil {
			return Result{}, err
		}
		return c.replace(ctx, writer, desired, live, changedField)
	}

	updated, err := writer.update(ctx, desired.withAdmittedTemplate(live), live)
	if apierrors.IsInvalid(err) {
		return c.replaceIfImmutable(ctx, writer, desired, live, err)
	}
	if err != nil {
		return Result{}, err
	}
	return Result{Live: updated, Changed: !Summarize(live.object).sameContent(Summarize(updated))}, nil
}

// isStale reports whether reading the object again can help. It cannot with a conflict between field managers.
func isStale(err error) bool {
	return apierrors.IsAlreadyExists(err) ||
		apierrors.IsConflict(err) && !apierrors.HasStatusCause(err, metav1.CauseTypeFieldManagerConflict)
}

// overwrittenManagers names the other managers whose set of fields a write has reduced.
func overwrittenManagers(before, after *unstructured.Unstructured) []string {
	remaining := after.GetManagedFields()
	var managers []string
	for _, entry := range before.GetManagedFields() {
		isIntact := slices.ContainsFunc(remaining, func(other metav1.ManagedFieldsEntry) bool {
			return other.Manager == entry.Manager && equality.Semantic.DeepEqual(other.FieldsV1, entry.FieldsV1)
		})
		if !isIntact && !isOurManager(entry.Manager) && entry.Subresource != "status" {
			managers = append(managers, entry.Manager)
		}
	}
	slices.Sort(managers)
	return slices.Compact(managers)
}
