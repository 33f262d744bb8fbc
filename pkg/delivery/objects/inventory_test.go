package objects

import (
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func TestWhichEntriesAreDropped(t *testing.T) {
	ref := func(group, name string) apply.Ref {
		return apply.Ref{ID: apply.ID{Group: group, Resource: "events", Name: name}}
	}
	listed := apply.Entry{Ref: ref("", "a"), UID: "one", Deletion: wheelwright.DeletionDelete}
	unwritten := apply.Entry{Ref: listed.Ref}
	wanted := func(ref apply.Ref) Wanted { return Wanted{Manifest: Manifest{Ref: ref, Identified: true}} }
	readOnly := wanted(listed.Ref)
	readOnly.Strategy.Type = workv1.UpdateStrategyTypeReadOnly
	delivered := func(ref apply.Ref, uid types.UID) Outcome {
		return Outcome{Entry: apply.Entry{Ref: ref, UID: uid}, IsDelivered: true}
	}
	failed := Outcome{Err: errors.New("refused")}

	for name, c := range map[string]struct {
		entry        apply.Entry
		wanted       Wanted
		outcome      Outcome
		dropsNothing bool
		want         string
	}{
		"is delivered":                {entry: listed, wanted: wanted(listed.Ref), outcome: delivered(listed.Ref, "two"), want: "superseded"},
		"has moved to another group":  {entry: listed, wanted: wanted(ref("new", "a")), outcome: delivered(ref("new", "a"), "one"), want: "superseded"},
		"has left":                    {entry: listed, wanted: wanted(ref("", "b")), outcome: delivered(ref("", "b"), "two"), want: "dropped"},
		"has left, and had no UID":    {entry: unwritten, wanted: wanted(ref("", "b")), outcome: delivered(ref("", "b"), ""), want: "dropped"},
		"has left a rewound work":     {entry: listed, wanted: wanted(ref("", "b")), dropsNothing: true, want: "kept, to be deleted"},
		"is only read now":            {entry: listed, wanted: readOnly, want: "dropped"},
		"has lost its name":           {entry: listed, outcome: failed, want: "kept, to be deleted"},
		"fails without an annotation": {entry: listed, wanted: wanted(listed.Ref), outcome: failed, want: "kept"},
	} {
		input := Input{Objects: []Wanted{c.wanted}, Inventory: []apply.Entry{c.entry}, DropsNothing: c.dropsNothing}
		applied := divideInventory(&input, []Outcome{c.outcome})
		got := "superseded"
		switch {
		case len(applied.Dropped) > 0:
			got = "dropped"
		case len(applied.Kept) > 0 && applied.Kept[0].Deletion == wheelwright.DeletionDelete:
			got = "kept, to be deleted"
		case len(applied.Kept) > 0:
			got = "kept"
		}
		if got != c.want || applied.MayPrune() != (c.outcome.Err == nil) {
			t.Errorf("the entry of a manifest that %s is %s, want: %s. Pruning is allowed: %t", name, got, c.want, applied.MayPrune())
		}
	}
}
