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

// strategy is one way of writing an object. Both methods return the object as the server then holds it.
type strategy interface {
	// create writes an object that is thought not to exist.
	create(ctx context.Context, desired *Desired) (*unstructured.Unstructured, error)
	// update brings an existing object in line.
	update(ctx context.Context, desired *Desired, live *unstructured.Unstructured, origin wheelwright.Origin) (*unstructured.Unstructured, error)
}

// Result describes an Apply.
type Result struct {
	// Live is the object on the server. After an error it is the object as last read, or nil.
	Live *unstructured.Unstructured
	// Changed means that the object was created, or that its body, labels or annotations changed.
	Changed bool
	// Replaced means that the object was deleted and made again.
	Replaced bool
	// Overwritten names the field managers that lost fields to this write.
	Overwritten []string
}

// Apply makes the object as desired. If it is not expected to exist, that takes one request and no read.
func (c *Client) Apply(ctx context.Context, desired *Desired, expected bool) (Result, error) {
	var writer strategy
	switch desired.Strategy.Type {
	case workv1.UpdateStrategyTypeUpdate:
		writer = updateStrategy{c}
	case workv1.UpdateStrategyTypeCreateOnly:
		writer = createOnlyStrategy{updateStrategy{c}}
	case workv1.UpdateStrategyTypeServerSideApply:
		writer = serverSideStrategy{c}
		// A blind apply to an object that turns out to exist could remove fields that another work has left on it, send it
		// ignored fields, or blur who created it. A module has a field manager of its own, and ignores no field.
		// An object that it has listed before may be there from a write that was interrupted.
		wasListed := desired.Recorded.Name != ""
		expected = expected || wasListed || !desired.Owner.isModule()
	default:
		return Result{}, fmt.Errorf("update strategy %q cannot write: use Update, CreateOnly or ServerSideApply", desired.Strategy.Type)
	}

	var createErr error
	if !expected {
		created, err := writer.create(ctx, desired)
		if err == nil {
			return Result{Live: created, Changed: true}, nil
		}
		// Not only AlreadyExists: a full quota or a taken node port refuses a create before that is checked.
		createErr = err
	}

	var result Result
	err := retry.OnError(retry.DefaultRetry, isStale, func() error {
		live, err := c.Get(ctx, desired.Ref)
		result = Result{Live: live}
		if err != nil {
			return err
		}
		if live == nil {
			if createErr != nil && !isStale(createErr) {
				return createErr
			}
			created, err := writer.create(ctx, desired)
			result = Result{Live: created, Changed: err == nil}
			return err
		}
		updated, err := c.bringInLine(ctx, writer, desired, live)
		if err == nil {
			result = Result{
				Live: updated, Changed: !Summarize(live).sameContent(Summarize(updated)),
				Replaced: updated.GetUID() != live.GetUID(), Overwritten: overwritten(live, updated),
			}
		}
		return err
	})
	return result, err
}

// bringInLine changes an object in place where it can.
func (c *Client) bringInLine(ctx context.Context, writer strategy, desired *Desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	origin := judgeOrigin(live, desired.Recorded, desired.Owner)
	if changed := desired.fieldThatNeedsNewObject(live, origin); changed != "" {
		if err := c.DryRunCreate(ctx, desired.Ref, desired.sendable()); err != nil {
			return nil, err
		}
		return c.replace(ctx, writer, desired, live, origin, changed)
	}
	updated, err := writer.update(ctx, desired.withAdmittedTemplate(live, origin), live, origin)
	if apierrors.IsInvalid(err) {
		return c.replaceIfImmutable(ctx, writer, desired, live, origin, err)
	}
	return updated, err
}

// isStale reports whether reading the object again can help. It cannot with a conflict between field managers.
func isStale(err error) bool {
	return apierrors.IsAlreadyExists(err) ||
		apierrors.IsConflict(err) && !apierrors.HasStatusCause(err, metav1.CauseTypeFieldManagerConflict)
}

// overwritten names the other managers whose set of fields a write reduced.
func overwritten(before, after *unstructured.Unstructured) []string {
	remaining := after.GetManagedFields()
	var managers []string
	for _, entry := range before.GetManagedFields() {
		kept := slices.ContainsFunc(remaining, func(other metav1.ManagedFieldsEntry) bool {
			return other.Manager == entry.Manager && equality.Semantic.DeepEqual(other.FieldsV1, entry.FieldsV1)
		})
		if !kept && !isOurManager(entry.Manager) && entry.Subresource != "status" {
			managers = append(managers, entry.Manager)
		}
	}
	slices.Sort(managers)
	return slices.Compact(managers)
}
