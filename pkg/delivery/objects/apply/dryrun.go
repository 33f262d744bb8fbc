package apply

import (
	"context"
	"reflect"
	"slices"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// DryRun returns a client that takes the same steps and changes nothing. The API server validates and admits each of its
// writes, and stores none. Its Apply stops short of deleting an object that is to be replaced, and it cannot delete at all.
func (c *Client) DryRun() *Client {
	return &Client{rest: c.rest, isDryRun: true}
}

// previewHandOver stands in for the two writes by which a server-side apply removes leftovers. In a dry run the second write
// would not see the first, so this asks the API server about the object that the two would lead to.
func (u *serverSideUpdate) previewHandOver(ctx context.Context, removed [][]string, firstErr error) (*unstructured.Unstructured, error) {
	if u.conflictsWithOthers(firstErr) {
		return nil, firstErr
	}
	config := serverSideConfig(u.desired)
	// The hand-over would have ended the conflicts with the owner's own earlier field managers.
	config.Force = true
	forced := *u.desired
	forced.Strategy.ServerSideApply = &config

	object, err := u.send(ctx, u.client, &forced)
	if err == nil {
		object, err = u.previewWithout(ctx, object, removed)
	}
	if apierrors.IsInvalid(err) && u.live.isCreated() {
		// The cause may be a leftover, or a value that the first dry run has made up, such as a Service's address.
		// The manifest's own body has neither.
		return u.client.put(ctx, u.desired.Ref, withManifestBody(u.desired, u.live.object), u.manager)
	}
	return object, err
}

// previewWithout has the API server default and validate an object from which some fields are removed.
func (u *serverSideUpdate) previewWithout(
	ctx context.Context, object *unstructured.Unstructured, removed [][]string,
) (*unstructured.Unstructured, error) {
	trimmed := object.DeepCopy()
	for _, path := range removed {
		withoutPath(trimmed.Object, path)
	}
	if reflect.DeepEqual(trimmed, object) {
		return object, nil
	}
	trimmed.SetManagedFields(nil)
	return u.client.put(ctx, u.desired.Ref, trimmed, u.manager)
}

// conflictsWithOthers reports whether an apply was refused for a field of a manager that is not the owner's.
func (u *serverSideUpdate) conflictsWithOthers(err error) bool {
	if !apierrors.HasStatusCause(err, metav1.CauseTypeFieldManagerConflict) {
		return false
	}
	return slices.ContainsFunc(u.live.object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return !u.isOurs(entry) && strings.Contains(err.Error(), strconv.Quote(entry.Manager))
	})
}

// withoutPath removes from a value what a path in managedFields names, and returns the value. A map is changed in place.
func withoutPath(value any, path []string) any {
	name, rest := path[0], path[1:]
	switch value := value.(type) {
	case map[string]any:
		key := strings.TrimPrefix(name, "f:")
		if len(rest) == 0 {
			delete(value, key)
		} else if member, found := value[key]; found {
			value[key] = withoutPath(member, rest)
		}
	case []any:
		at := slices.IndexFunc(value, func(item any) bool { return isItemNamed(item, name) })
		if at >= 0 && len(rest) == 0 {
			return slices.Delete(value, at, at+1)
		}
		if at >= 0 {
			value[at] = withoutPath(value[at], rest)
		}
	}
	return value
}

// isItemNamed reports whether a name in managedFields stands for a list's item, by its key fields or, for a string, by its value.
func isItemNamed(item any, name string) bool {
	if text, isText := item.(string); isText {
		return name == "v:"+strconv.Quote(text)
	}
	fields, _ := item.(map[string]any)
	found, _ := fieldSet{name: nil}.keyOf(fields)
	return found != ""
}
