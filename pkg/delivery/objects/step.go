package objects

import (
	"fmt"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Action is what happens to one object.
type Action string

// The actions for an object that has a manifest.
const (
	Create Action = "create"
	Update Action = "update"
	// Replace deletes the object and makes it again, because it cannot be changed in place.
	Replace Action = "replace"
)

// The actions for an object whose manifest has left.
const (
	// Prune deletes the object.
	Prune Action = "prune"
	// Retain keeps an object that would be deleted, and labels it so that it can be found.
	Retain Action = "retain"
	// Release leaves the object to its users, or to another work or module that delivers it.
	Release Action = "release"
)

// The actions that write nothing.
const (
	Unchanged Action = "unchanged"
	// Wait puts the object off until something else has happened.
	Wait Action = "wait"
	// Fail is for an object that cannot be written or removed.
	Fail Action = "fail"
)

// Step is what would happen to one object, or what has happened to it.
type Step struct {
	Identity
	Action Action
	// Reason is a clause about the object, such as "it may hold data".
	Reason string
}

// String reads like "PersistentVolumeClaim shop/data (it may hold data)".
func (s Step) String() string {
	return s.Identity.String() + " (" + s.Reason + ")"
}

// Outcome is the Step of an object that has a manifest.
type Outcome struct {
	Step
	// Err is why the manifest is not applied. While any manifest has one, nothing is pruned.
	Err error
	// Entry is the latest that is known of the object. IsDelivered means that this sync has found it to be true.
	Entry       apply.Entry
	IsDelivered bool
	// IsNewlyAdopted means that the object is adopted, and that the inventory did not say so.
	IsNewlyAdopted bool
	// IsRepaired means that the object had drifted, and that the write has undone somebody's change.
	IsRepaired bool
	// HasYielded means that the object is a bundled CRD, and is left as it is although it differs from its manifest.
	HasYielded bool
	// IsTerminating means that Err ends with the object's deletion, which wakes the set.
	IsTerminating bool
	// IsUnauthorized means that Input.Authorize has refused to have the object watched.
	IsUnauthorized bool
	// Object is the set's memory of the object. It is nil in a plan, and if the object is not watched.
	Object *Object
}

func (o *Outcome) fail(err error) {
	o.Action, o.Reason = Fail, err.Error()
	o.Err = err
}

func (o *Outcome) deliver(entry apply.Entry) {
	o.Entry = entry
	o.IsDelivered = true
}

// noteWrite takes the result of a write, or of its dry run.
func (o *Outcome) noteWrite(written apply.Result, entry apply.Entry) {
	isAdoption := entry.Origin == wheelwright.OriginAdopted && entry.UID != o.Entry.UID
	o.deliver(entry)
	switch {
	case written.Yielded != "":
		o.Action, o.Reason = Unchanged, written.Yielded
		o.HasYielded = true
	case written.Replaced:
		o.Action, o.Reason = Replace, written.ImmutableFields+" cannot be changed in place"
	case written.Created:
		o.Action, o.Reason = Create, reasonMissing
	case written.Changed && isAdoption:
		o.Action, o.Reason = Update, "it is already there, and is adopted"
	case written.Changed:
		o.Action, o.Reason = Update, "it differs from its manifest"
	default:
		o.Action, o.Reason = Unchanged, reasonSettled
	}
}

const (
	reasonMissing  = "it does not exist"
	reasonSettled  = "it is as its manifest says"
	reasonReadOnly = "it is only read"
)

// IsWritten reports whether the object is created, updated or replaced.
func (o *Outcome) IsWritten() bool {
	return o.Action == Create || o.Action == Update || o.Action == Replace
}

// NoteComplete records that the owner's rule has found the object's run to be complete.
func (o *Outcome) NoteComplete() {
	o.Object.noteComplete()
	o.Entry = o.Object.entry
}

// ReasonDriftRepaired is that of the Event for an object that was put back.
const ReasonDriftRepaired = "DriftRepaired"

// Event is something that an owner tells its users of.
type Event struct {
	Reason, Message string
}

// Events returns what is worth an Event in the outcome.
func (o *Outcome) Events() (events []Event) {
	if o.Action == Replace {
		message := fmt.Sprintf("Deleted %s and made it again, as %s.", o.Identity, o.Reason)
		events = append(events, Event{Reason: "ObjectReplaced", Message: message})
	}
	if o.HasYielded {
		events = append(events, Event{Reason: "CRDLeftAlone", Message: fmt.Sprintf("Left %s as it is, because %s.", o.Identity, o.Reason)})
	}
	if o.IsRepaired {
		events = append(events, Event{Reason: ReasonDriftRepaired, Message: fmt.Sprintf("Put %s back as its manifest has it.", o.Identity)})
	}
	return events
}
