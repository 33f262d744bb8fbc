package view

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// CurrentRollouts returns the rows of the chosen rollouts, the most pressing first. None of them speaks of an earlier
// revision. To be sure of that, it asks the hub for the present metadata of each subject and of its inputs.
func (s *Snapshot) CurrentRollouts(ctx context.Context, choice RolloutChoice) ([]RolloutRow, error) {
	found, err := s.FindRollouts(choice)
	if err != nil {
		return nil, err
	}
	// Programs get an empty list, and never null.
	rows := []RolloutRow{}
	for _, stored := range found {
		row, err := s.currentRow(ctx, stored)
		// Whoever lists all rollouts may be able to read few of their subjects.
		if isFailure(err) || err != nil && choice.Kind != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	sortRollouts(rows)
	return rows, nil
}

// currentRow checks that the hub has taken up a Rollout's spec, its subject and its inputs.
// With an error, it returns the row as it is stored.
func (s *Snapshot) currentRow(ctx context.Context, stored *wheelwright.Rollout) (RolloutRow, error) {
	row := RolloutRowOf(stored)
	if stored.Status.ObservedGeneration != stored.Generation || row.Ref.Kind == nil {
		return staleRow(stored), nil
	}

	subject, err := s.metadata.Resource(row.Ref.Kind.Resource).Namespace(row.Ref.Namespace).Get(ctx, row.Ref.Name, metav1.GetOptions{})
	if err != nil {
		return row, err
	}
	if subject.Generation != stored.Status.SubjectGeneration || !metav1.IsControlledBy(stored, subject) {
		return staleRow(stored), nil
	}

	row, err = s.withInputs(ctx, row, stored)
	if err != nil || row.IsStale || row.Ref.Kind != Application {
		return row, err
	}
	return s.withSource(row, stored)
}

// withInputs checks the inputs that the user may read, and names the others in a caveat.
func (s *Snapshot) withInputs(ctx context.Context, row RolloutRow, stored *wheelwright.Rollout) (RolloutRow, error) {
	var refused []string
	for _, input := range stored.Status.Inputs {
		resource := schema.FromAPIVersionAndKind(input.APIVersion, "").GroupVersion().WithResource(input.Resource)
		live, err := s.metadata.Resource(resource).Namespace(stored.Namespace).Get(ctx, input.Name, metav1.GetOptions{})
		switch {
		case apierrors.IsForbidden(err):
			refused = append(refused, input.Resource+"/"+input.Name)
		case apierrors.IsNotFound(err):
			return staleRow(stored), nil
		case err != nil:
			return row, err
		case rollout.InputOf(resource, live) != input:
			return staleRow(stored), nil
		}
	}
	if len(refused) > 0 {
		caveat := fmt.Sprintf("You may not read %s, so an edit of that may not show yet.", messages.List(refused))
		row.Caveats = append(slices.Clip(row.Caveats), caveat)
	}
	return row, nil
}

func staleRow(stored *wheelwright.Rollout) RolloutRow {
	row := RolloutRowOf(&wheelwright.Rollout{ObjectMeta: stored.ObjectMeta, Spec: stored.Spec})
	row.Message = "The hub has not taken up the latest change yet."
	row.IsStale = true
	return row
}
