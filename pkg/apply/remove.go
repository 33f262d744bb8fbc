package apply

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
)

// Removal is an object that its owner no longer wants.
type Removal struct {
	Ref
	// UID is the instance that the owner recorded.
	UID   types.UID
	Owner metav1.OwnerReference
	// Orphan leaves the object in place.
	Orphan bool
	// Wanted means that somebody else delivers the object too, perhaps without owning it.
	Wanted bool
	// Abandoned reports whether they have given it up since. It must be set with Wanted.
	Abandoned func() bool
	// Unmarked means that the object is the owner's although it does not say so.
	Unmarked bool
}

// deletes is the one decision that destroys a user's object.
func (r Removal) deletes(live *Summary) bool {
	return !r.Orphan && !r.shared(live) && live.UID == r.UID && (r.Unmarked || live.ownedBy(r.Owner.UID))
}

// isOutdated reports whether the object would be left for somebody who has gone, and has left it for us.
func (r Removal) isOutdated(live *Summary) bool {
	alone := r
	alone.Wanted = false
	return r.Wanted && alone.deletes(live) && r.Abandoned()
}

func (r Removal) shared(live *Summary) bool {
	return r.Wanted || slices.ContainsFunc(live.owners, func(o owner) bool {
		return (o.kind == recordKind || o.kind == holderKind) && o.uid != r.Owner.UID
	})
}

// Remove deletes the object if it is the recorded instance and the owner's alone. Otherwise it only
// takes the owner off, so that the garbage collector spares the object too. It returns the object for
// as long as it is terminating.
//
// A cached summary saves the read. It is as safe as one: the server deletes only that very revision.
func (c *Client) Remove(ctx context.Context, removal Removal, cached *Summary) (*Summary, error) {
	if cached != nil && removal.deletes(cached) {
		if cached.Terminating {
			return cached, nil
		}
		gone, err := c.delete(ctx, removal.Ref, cached.UID, cached.ResourceVersion)
		if gone || err != nil && !apierrors.IsConflict(err) {
			return nil, err
		}
	}
	var terminating *Summary
	err := retry.OnError(retry.DefaultRetry, isStale, func() (err error) {
		terminating, err = c.removeLive(ctx, removal)
		return err
	})
	return terminating, err
}

func (c *Client) removeLive(ctx context.Context, removal Removal) (*Summary, error) {
	ref, object, err := c.Find(ctx, removal.Ref)
	if object == nil {
		return nil, err
	}
	live := Summarize(object)
	if removal.isOutdated(live) {
		// Callers guard only what they expect to delete, so they must decide again.
		return nil, apierrors.NewConflict(ref.GroupResource(), ref.Name, errors.New("all others that delivered it have just let go"))
	}
	if !removal.deletes(live) {
		if live.UID == removal.UID || live.ownedBy(removal.Owner.UID) {
			labelled := removal.shared(live) && IsDelivered(object)
			_, err = c.setOwnership(ctx, ref, object, removal.Owner, false, labelled)
		}
		return nil, err
	}
	if live.Terminating {
		return live, nil
	}
	if gone, err := c.delete(ctx, ref, live.UID, live.ResourceVersion); gone || err != nil {
		return nil, err
	}
	if object, err = c.Get(ctx, ref); object == nil || object.GetUID() != live.UID {
		return nil, err
	}
	return Summarize(object), nil
}

// Find reads an object, in another version if its recorded one is no longer served.
func (c *Client) Find(ctx context.Context, ref Ref) (Ref, *unstructured.Unstructured, error) {
	object, err := c.Get(ctx, ref)
	if object != nil || err != nil {
		return ref, object, err
	}
	served, err := c.inServedVersion(ctx, ref)
	if served == ref || err != nil {
		return ref, nil, err
	}
	object, err = c.Get(ctx, served)
	return served, object, err
}

// HasObjects reports whether any object exists of the kind that the named CustomResourceDefinition defines.
func (c *Client) HasObjects(ctx context.Context, definition string) (bool, error) {
	resource, group, _ := strings.Cut(definition, ".")
	ref, err := c.inServedVersion(ctx, Ref{ID: ID{Group: group, Resource: resource}})
	if err != nil {
		return false, err
	}
	if ref.Version == "" {
		// With no version served nobody can look, so objects may exist.
		return true, nil
	}
	var list metav1.List
	err = exchange(ctx, c.collection(http.MethodGet, ref).Param("limit", "1"), nil, &list)
	return len(list.Items) > 0, err
}
