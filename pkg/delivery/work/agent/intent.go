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

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

const (
	// intentAnnotation is on a record before its objects are written, whereas its status can list them only afterwards.
	intentAnnotation = "nucleus.open-cluster-management.io/intent"
	// maxIntentSize leaves room for originsAnnotation in the 256 KiB that an object's annotations can have.
	maxIntentSize = 200 << 10
)

// intent names the objects that a work may have written, by apiVersion, kind, namespace and name.
type intent [][4]string

func (p plan) intent() (names intent) {
	for _, e := range p {
		names = append(names, [4]string{e.Content.GetAPIVersion(), e.Content.GetKind(), e.Content.GetNamespace(), e.Content.GetName()})
	}
	return names
}

// String leaves out the last names where all do not fit.
func (i intent) String() string {
	for ; ; i = i[:len(i)*7/8] {
		// It holds only strings.
		if text, _ := json.Marshal(i); len(text) <= maxIntentSize {
			return string(text)
		}
	}
}

// unlisted reads the named objects that a record's status lacks, and returns entries for those that the record owns.
func (c *controller) unlisted(ctx context.Context, record *workv1.AppliedManifestWork, names intent) (entries []apply.Entry, unread intent, failures error) {
	listed, mapKind := sets.New[apply.ID](), c.cluster.MapKinds(ctx)
	for _, line := range record.Status.AppliedResources {
		listed.Insert(apply.IDOf(line.ResourceIdentifier))
	}
	for _, name := range names {
		stub := &unstructured.Unstructured{}
		stub.SetAPIVersion(name[0])
		stub.SetKind(name[1])
		stub.SetNamespace(name[2])
		stub.SetName(name[3])
		m := objectset.Identify(stub, "", mapKind)
		if !m.Identified || listed.Has(m.Ref.ID) {
			continue
		}
		listed.Insert(m.Ref.ID)
		live, err := c.cluster.Get(ctx, m.Ref)
		if err != nil {
			unread, failures = append(unread, name), errors.Join(failures, fmt.Errorf("cannot read %s: %w", m.Ref.ID, err))
		} else if live != nil && apply.InventoriesOf(live)[record.UID] != "" {
			entries = append(entries, apply.Entry{Ref: m.Ref, UID: live.GetUID()})
		}
	}
	return entries, unread, failures
}

// closeIntent comes before a record's intent is replaced. It lists what an interrupted pass has written, which nothing
// would prune otherwise. What cannot be read holds up no delivery, and is returned for the next intent.
func (c *controller) closeIntent(ctx context.Context, record *workv1.AppliedManifestWork, next intent) (_ *workv1.AppliedManifestWork, unread intent, err error) {
	found, unread, _ := c.unlisted(ctx, record, slices.DeleteFunc(intentOf(record), sets.New(next...).Has))
	record, err = c.records.setInventory(ctx, record, slices.Concat(inventoryOf(record), found), record.Status.EvictionStartTime)
	return record, unread, err
}

// intentOf returns nothing for a record of Open Cluster Management's agent.
func intentOf(record *workv1.AppliedManifestWork) (names intent) {
	if json.Unmarshal([]byte(record.Annotations[intentAnnotation]), &names) != nil {
		return nil
	}
	return names
}

// everythingOwned adds to a record's entries the objects that were written just before a crash, and never listed.
// Left to the garbage collector, they would go even if they are to be orphaned. The work's plan may be nil.
func (c *controller) everythingOwned(ctx context.Context, record *workv1.AppliedManifestWork, entries plan) ([]apply.Entry, error) {
	found, _, err := c.unlisted(ctx, record, slices.Concat(intentOf(record), entries.intent()))
	return slices.Concat(inventoryOf(record), found), err
}
