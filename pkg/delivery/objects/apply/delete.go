package apply

import (
	"context"
	"errors"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
)

// deleteObject is the only place where a delivered object is deleted. It has two callers: Remove, once DecideRemoval
// has found that the object is to go, and replace, once obstacleToReplacing has found no reason against it.
//
// The server deletes only the very revision that the caller has decided on, and answers with a conflict if the object has
// changed since. The result is the object for as long as its deletion lasts, and nil once it is gone.
func (c *Client) deleteObject(ctx context.Context, ref Ref, live *Summary) (terminating *Summary, _ error) {
	if c.isDryRun {
		// The API server takes a deletion's options from the body, and would ignore the request's dryRun parameter.
		return nil, errors.New("internal error: a dry run has tried to delete an object")
	}
	if live.Terminating {
		return live, nil
	}

	answer, err := send(ctx, c.request(http.MethodDelete, ref).Name(ref.Name), metav1.DeleteOptions{
		TypeMeta:          metav1.TypeMeta{APIVersion: "v1", Kind: "DeleteOptions"},
		Preconditions:     &metav1.Preconditions{UID: new(live.UID), ResourceVersion: new(live.ResourceVersion)},
		PropagationPolicy: new(metav1.DeletePropagationBackground),
	})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	klog.InfoS("Deleted a delivered object", "object", ref.String(), "uid", live.UID)

	isGone := answer.GetAPIVersion() == "v1" && answer.GetKind() == "Status"
	if isGone {
		return nil, nil
	}
	// Some kinds answer with the object even when it is gone.
	object, err := c.Get(ctx, ref)
	if object == nil || object.GetUID() != live.UID {
		return nil, err
	}
	return Summarize(object), nil
}
