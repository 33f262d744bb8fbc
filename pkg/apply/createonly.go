package apply

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// createOnlyStrategy creates an object, or adopts an existing one as it is.
type createOnlyStrategy struct {
	updateStrategy
}

func (s createOnlyStrategy) update(ctx context.Context, desired *Desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return s.client.setOwnership(ctx, desired.Ref, live, desired.Owner, desired.Owned, true)
}
