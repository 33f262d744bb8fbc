package cli

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newSyncRequest() string { return time.Now().UTC().Format(time.RFC3339Nano) }

// Sync has the hub check an Application's source now, and prints the version that it finds. With awaitClusters, it then
// waits until the clusters have that.
func (s *Session) Sync(ctx context.Context, ref view.Ref, awaitClusters bool) error {
	before, err := view.FindOne(ref, s.snapshot(ctx, view.Scope{Namespace: ref.Namespace, Subject: ref}).Applications)
	if err != nil {
		return s.adviseOnApplications(ctx, err)
	}
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %q}}}`, wheelwright.SyncAnnotation, newSyncRequest())
	client := s.wheelwright.WheelwrightV1alpha1().Applications(before.Namespace)
	asked, err := client.Patch(ctx, before.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return err
	}
	checked, err := s.awaitSource(ctx, asked)
	if err != nil {
		return err
	}

	ref = view.RefOf(view.Application, checked)
	if checked.Status.Revision == before.Status.Revision {
		s.Donef("The source of %s has nothing new, so revision %s stays", ref, checked.Status.Revision)
	} else {
		s.Donef("%s has the new revision %s", ref, checked.Status.Revision)
	}
	if err := s.Print(checked.Status.Source.Version); err != nil || !awaitClusters {
		return err
	}
	return s.awaitClusters(ctx, checked)
}

// awaitSource returns an Application once the hub has checked its source, no earlier than it was asked to, and has made a
// revision of that.
func (s *Session) awaitSource(ctx context.Context, asked *wheelwright.Application) (checked *wheelwright.Application, err error) {
	ref := view.RefOf(view.Application, asked)
	err = s.Wait(ctx, func(ctx context.Context) (_ *terminal.Pending, err error) {
		checked, err = s.readUnchanged(ctx, asked)
		if err != nil {
			return nil, err
		}
		request, hasRequest := checked.Annotations[wheelwright.SyncAnnotation]
		// The hub can skip a request that a later one has replaced.
		handled := checked.Status.Source.LastHandledSync
		isHandled := handled == asked.Annotations[wheelwright.SyncAnnotation] || hasRequest && handled == request
		switch {
		case isHandled && checked.Status.ObservedGeneration == checked.Generation:
			return nil, nil
		case !hasRequest:
			return nil, fmt.Errorf("somebody has removed the annotation %s from %s: run the command again", wheelwright.SyncAnnotation, ref)
		}
		return terminal.Pendingf("the hub to check the source of %s", ref).Advise(askWhy(ref)), nil
	})
	if err != nil {
		return nil, err
	}
	ready := condition.Find(checked.Status.Conditions, wheelwright.ConditionReady)
	switch ready.Reason {
	case wheelwright.ReasonSourceFailed:
		return nil, terminal.Advise(failureOf(checked, ready.Message), "The hub keeps trying. Correct the source or its Secret.")
	case wheelwright.ReasonInvalid:
		return nil, failureOf(checked, ready.Message)
	}
	return checked, nil
}

// readUnchanged fails once somebody has changed the spec, since the status is then about that person's change.
func (s *Session) readUnchanged(ctx context.Context, seen *wheelwright.Application) (*wheelwright.Application, error) {
	ref := view.RefOf(view.Application, seen)
	live, err := s.wheelwright.WheelwrightV1alpha1().Applications(seen.Namespace).Get(ctx, seen.Name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err), err == nil && (live.UID != seen.UID || live.DeletionTimestamp != nil):
		return nil, fmt.Errorf("%s has been deleted in the meantime", ref)
	case err == nil && live.Generation != seen.Generation:
		return nil, terminal.Advise(fmt.Errorf("somebody has changed %s in the meantime", ref),
			fmt.Sprintf("To follow that change, run `operator rollout status %s`.", ref))
	}
	return live, err
}

func failureOf(application *wheelwright.Application, cause string) error {
	return fmt.Errorf("%s is not ready: %s", view.RefOf(view.Application, application), cause)
}
