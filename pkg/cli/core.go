package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// findHubCore returns the HubCore in effect, whatever its name, or nil.
func (s *Session) findHubCore(ctx context.Context) (*nucleusv1.HubCore, error) {
	list, err := s.wheelwright.NucleusV1().HubCores().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	var oldest *nucleusv1.HubCore
	for i, core := range list.Items {
		if oldest == nil || core.CreationTimestamp.Before(&oldest.CreationTimestamp) {
			oldest = &list.Items[i]
		}
	}
	return oldest, nil
}

// findSpokeCore returns the SpokeCore with the name, or nil. Without a name it returns the only one.
func (s *Session) findSpokeCore(ctx context.Context, name string) (*nucleusv1.SpokeCore, error) {
	list, err := s.wheelwright.NucleusV1().SpokeCores().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	if name == "" && len(list.Items) == 1 {
		return &list.Items[0], nil
	}
	var names []string
	for i, core := range list.Items {
		if core.Name == name {
			return &list.Items[i], nil
		}
		names = append(names, core.Name)
	}
	if name == "" && len(names) > 1 {
		return nil, terminal.Advise(fmt.Errorf("this cluster has several SpokeCores: %s", messages.List(names)), "Choose one with --spoke-core.")
	}
	return nil, nil
}

type coreClient[T metav1.Object] interface {
	Get(ctx context.Context, name string, options metav1.GetOptions) (T, error)
	Create(ctx context.Context, core T, options metav1.CreateOptions) (T, error)
	Update(ctx context.Context, core T, options metav1.UpdateOptions) (T, error)
}

// saveCore creates fresh, or edits the core that has its name, so that settings made by an earlier
// run or by hand stay. It waits out a CRD that is not served yet and the operator's own writes.
func saveCore[T metav1.Object](ctx context.Context, s *Session, client coreClient[T], fresh T, edit func(T), dryRun ...string) (T, error) {
	write := func(ctx context.Context) (T, error) {
		core, err := client.Get(ctx, fresh.GetName(), metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			edit(fresh)
			return client.Create(ctx, fresh, metav1.CreateOptions{FieldManager: applyOptions.FieldManager, DryRun: dryRun})
		}
		if err != nil {
			return core, err
		}
		edit(core)
		return client.Update(ctx, core, metav1.UpdateOptions{FieldManager: applyOptions.FieldManager, DryRun: dryRun})
	}

	var saved T
	err := s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		written, err := write(ctx)
		if apierrors.IsNotFound(err) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
			return terminal.Pendingf("the API server to take %s: %v", fresh.GetName(), err), nil
		}
		saved = written
		return nil, err
	})
	return saved, err
}

// pendingCondition is nil once the operator has set the condition to True for the current spec.
func pendingCondition(kind string, core metav1.Object, status nucleusv1.CoreStatus, conditionType string) *terminal.Pending {
	condition := meta.FindStatusCondition(status.Conditions, conditionType)
	if condition == nil || status.ObservedGeneration < core.GetGeneration() {
		return terminal.Pendingf("the operator to take up %s %s", kind, core.GetName())
	}
	if condition.Status != metav1.ConditionTrue {
		return pendingReason(fmt.Sprintf("%s %s to be %s", kind, core.GetName(), conditionType), condition)
	}
	return nil
}

func pendingReason(what string, condition *metav1.Condition) *terminal.Pending {
	return terminal.Pendingf("%s (%s: %s)", what, condition.Reason, condition.Message).
		Advise(fmt.Sprintf("Look up %s in docs/operations/troubleshooting.md.", condition.Reason))
}
