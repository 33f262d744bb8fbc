package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

const (
	// intentAnnotation is on an AppliedManifestWork before its objects are written, whereas its status can list them only afterwards.
	intentAnnotation = "nucleus.open-cluster-management.io/intent"
	// maxIntentSize leaves room for originsAnnotation in the 256 KiB that an object's annotations can have.
	maxIntentSize = 200 << 10
)

// intent names the objects that a work may have written.
type intent []intendedObject

// intendedObject is an apiVersion, a kind, a namespace and a name. It is stored as a JSON list, to save room.
type intendedObject [4]string

func (o intendedObject) stub() *unstructured.Unstructured {
	apiVersion, kind, namespace, name := o[0], o[1], o[2], o[3]
	return objects.Stub(apiVersion, kind, namespace, name)
}

func (all manifests) intent() (intended intent) {
	for _, manifest := range all {
		content := manifest.Content
		intended = append(intended, intendedObject{content.GetAPIVersion(), content.GetKind(), content.GetNamespace(), content.GetName()})
	}
	return intended
}

// String returns the value of intentAnnotation. It leaves out the last objects where all do not fit.
func (i intent) String() string {
	for {
		// Strings always encode.
		text, _ := json.Marshal(i)
		if len(text) <= maxIntentSize {
			return string(text)
		}
		i = i[:len(i)*7/8]
	}
}

// intentOf returns nothing for an AppliedManifestWork of Open Cluster Management's agent.
func intentOf(appliedWork *workv1.AppliedManifestWork) intent {
	var intended intent
	if err := json.Unmarshal([]byte(appliedWork.Annotations[intentAnnotation]), &intended); err != nil {
		return nil
	}
	return intended
}

// findUnlisted reads the intended objects that an inventory lacks, and returns entries for those that its AppliedManifestWork owns.
func (c *controller) findUnlisted(
	ctx context.Context, appliedWork *workv1.AppliedManifestWork, intended intent,
) (found []apply.Entry, unread intent, failures error) {
	known := sets.New[apply.ID]()
	for _, resource := range appliedWork.Status.AppliedResources {
		known.Insert(apply.IDOf(resource.ResourceIdentifier))
	}
	mapKind := c.engine.MapKinds(ctx)
	for _, object := range intended {
		manifest := objects.Identify(object.stub(), "", mapKind)
		if !manifest.Identified || known.Has(manifest.Ref.ID) {
			continue
		}
		known.Insert(manifest.Ref.ID)
		live, err := c.engine.Get(ctx, manifest.Ref)
		switch {
		case err != nil:
			unread = append(unread, object)
			failures = errors.Join(failures, fmt.Errorf("cannot read %s: %w", manifest.Identity(), err))
		case live != nil && apply.InventoriesOf(live)[appliedWork.UID] != "":
			found = append(found, apply.Entry{Ref: manifest.Ref, UID: live.GetUID()})
		}
	}
	return found, unread, failures
}

// closeIntent comes before the intent is replaced. It lists what an interrupted sync has written, which nothing would prune otherwise.
func (s *workSync) closeIntent(ctx context.Context, next intent) (err error) {
	abandoned := slices.DeleteFunc(intentOf(s.appliedWork), sets.New(next...).Has)
	// An object that cannot be read holds up no delivery. It stays in the intent, and is tried again.
	found, unread, _ := s.findUnlisted(ctx, s.appliedWork, abandoned)
	s.unread = unread
	inventory := slices.Concat(inventoryOf(s.appliedWork), found)
	s.appliedWork, err = s.appliedWorks.setInventory(ctx, s.appliedWork, inventory, s.appliedWork.Status.EvictionStartTime)
	return err
}

// completeInventory adds to an inventory the objects that were written just before a crash, and never listed.
// Left to the garbage collector, they would go even if they are to be orphaned. The work's manifests may be nil.
func (c *controller) completeInventory(ctx context.Context, appliedWork *workv1.AppliedManifestWork, all manifests) ([]apply.Entry, error) {
	found, _, err := c.findUnlisted(ctx, appliedWork, slices.Concat(intentOf(appliedWork), all.intent()))
	return slices.Concat(inventoryOf(appliedWork), found), err
}
