package apply

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// createOnlyStrategy creates an object, or adopts an existing one as it is.
type createOnlyStrategy struct {
	updateStrategy
}

func (s createOnlyStrategy) update(ctx context.Context, desired *Desired, live liveObject) (*unstructured.Unstructured, error) {
	// An unknown field would otherwise show only on the day when the object must be made again.
	if err := s.client.DryRunCreate(ctx, desired.Ref, desired.sendable()); IsUnknownField(err) {
		return nil, err
	}
	return s.client.writeClaim(ctx, desired, live)
}
