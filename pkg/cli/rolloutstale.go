package cli

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// staleMessage stands in for a status that is about the revision before.
const staleMessage = "The hub has not taken up the latest change yet."

// currentRollouts is rollouts, with nothing in them about an earlier revision.
func (s *Session) currentRollouts(ctx context.Context, choice RolloutChoice) ([]*wheelwright.Rollout, error) {
	found, err := s.rollouts(ctx, choice)
	if err != nil {
		return nil, err
	}
	for _, r := range found {
		isStale, err := s.isStale(ctx, r)
		// Whoever lists all rollouts may be able to read few of their subjects.
		if err != nil && (choice.Kind != nil || !apierrors.IsForbidden(err) && !apierrors.IsNotFound(err)) {
			return nil, err
		}
		if isStale {
			r.Status = wheelwright.RolloutStatus{State: wheelwright.RolloutProgressing, Message: staleMessage}
		}
	}
	return found, nil
}

// isStale reports whether the hub has yet to take up a Rollout's orders, or the last change of its subject or of an input.
func (s *Session) isStale(ctx context.Context, r *wheelwright.Rollout) (bool, error) {
	subject := why.SubjectOf(r)
	if r.Status.ObservedGeneration != r.Generation || subject.Kind == nil {
		return true, nil
	}
	live, err := s.metadata.Resource(subject.Kind.Resource).Namespace(subject.Namespace).Get(ctx, subject.Name, metav1.GetOptions{})
	if err != nil {
		return false, err
	}
	if live.Generation != r.Status.SubjectGeneration || !metav1.IsControlledBy(r, live) {
		return true, nil
	}
	for _, input := range r.Status.Inputs {
		resource := schema.FromAPIVersionAndKind(input.APIVersion, "").GroupVersion().WithResource(input.Resource)
		live, err := s.metadata.Resource(resource).Namespace(r.Namespace).Get(ctx, input.Name, metav1.GetOptions{})
		switch {
		case apierrors.IsForbidden(err):
			r.Status.Caveats = append(r.Status.Caveats, fmt.Sprintf("You may not read %s/%s, so an edit of that may not show yet.", input.Resource, input.Name))
		case apierrors.IsNotFound(err), err == nil && rollout.InputOf(resource, live) != input:
			return true, nil
		case err != nil:
			return false, err
		}
	}
	return false, nil
}

// awaitsRollout reports whether the subject exists, and is about to get a rollout that it has none of yet.
func (s *Session) awaitsRollout(ctx context.Context, choice RolloutChoice) bool {
	if choice.Part != "" {
		if _, err := s.rollouts(ctx, RolloutChoice{Ref: choice.Ref}); err == nil {
			return false
		}
	}
	// Where the subject cannot be read, the caller's error stands.
	subjects, err := s.dynamic.Resource(choice.Kind.Resource).Namespace(choice.Namespace).List(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + choice.Name})
	return err == nil && slices.ContainsFunc(subjects.Items, func(subject unstructured.Unstructured) bool {
		_, hasStrategy, _ := unstructured.NestedFieldNoCopy(subject.Object, "spec", "rollout")
		return hasStrategy || choice.Kind == why.ReplicaSet
	})
}
