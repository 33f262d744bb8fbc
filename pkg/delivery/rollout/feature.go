package rollout

import (
	"cmp"
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// The types in this file are all that a feature supplies to its Driver.

// Kind describes one kind of subject, and how its controllers are woken. A subject's name has the Rollout's namespace.
type Kind struct {
	GVK schema.GroupVersionKind
	// IsIrreversible means that a change cannot be taken back, so that its content is never stored.
	IsIrreversible bool

	// WakeSubject asks for a sync that calls Driver.Step.
	WakeSubject func(subject cache.ObjectName, delay time.Duration)
	// Pace is how long changes gather before such a sync, which visits all targets.
	Pace func() time.Duration
	// WakeAll asks for a sync of every subject and every target, when a hold, a window or a freeze has begun or ended.
	WakeAll func()
	// SiteOf describes a target that is no cluster. It is nil for a kind whose targets are clusters.
	SiteOf func(subject Subject, target string) steering.Site

	// WakeTarget and WakeAllTargets ask for syncs that call Driver.Assign. They are for a feature that writes each target
	// in a sync of its own, and are nil for one that has Part.Send.
	WakeTarget     func(subject cache.ObjectName, target string)
	WakeAllTargets func(subject cache.ObjectName)

	// WakeWithdrawal asks for a sync that calls Driver.DecideWithdrawal. It is for a kind whose Withdrawals outlive their
	// subjects, and is nil where each subject owns its Withdrawal and decides on it in its own sync.
	WakeWithdrawal func(subject cache.ObjectName, delay time.Duration)
}

// Subject is an object whose changes are rolled out.
type Subject struct {
	Owner metav1.Object
	// Namespace is that of the Rollouts, for an owner that has none.
	Namespace string
	// Ref is how the commands name the subject, such as replicaset/shop/web.
	Ref string
	// Withdrawal is nil for a subject that is never taken from a target.
	Withdrawal *withdrawal.Subject
	// OnDroppedPart says what becomes of the Rollout of a part that the subject no longer has. A part is stopped if it is
	// paused, halted or rolled back. Without this function, the Rollout is deleted.
	OnDroppedPart func(part string, isStopped bool) DroppedPart
}

// DroppedPart is what becomes of the Rollout of a part that its subject no longer has.
type DroppedPart int

// The choices.
const (
	// DeletePart deletes the Rollout.
	DeletePart DroppedPart = iota
	// FreezePart leaves the Rollout as it is, so that it goes on where it was if the part comes back.
	FreezePart
	// IdlePart keeps the Rollout without targets, where it still answers a person's commands.
	IdlePart
)

func (s Subject) namespace() string { return cmp.Or(s.Owner.GetNamespace(), s.Namespace) }

func (s Subject) key() cache.ObjectName { return cache.NewObjectName(s.namespace(), s.Owner.GetName()) }

// Offer is what one part of a subject has for its targets.
type Offer[Content any] struct {
	// Part is a Placement or a channel, and is empty for a subject that has only one rollout.
	Part string
	// Revision names the content. Another name starts the rollout anew.
	Revision string
	// Content is all that is needed to make what a target gets. A rollback decodes it from its JSON.
	Content *Content
}

// Part is one rollout of a subject.
type Part[Content any] struct {
	Offer[Content]
	// Obstacle is a sentence on why the part can take no step now. With one, only Offer.Part need be set.
	Obstacle string
	Strategy Strategy
	// Fault is why no target could take the content. Nothing is then sent.
	Fault error
	// Inputs are the objects, beside the subject, that the content or the targets were made from.
	Inputs []wheelwright.RolloutInput
	// Version is the source's commit or version, if there is one.
	Version string
	// Describe returns the revision as the history is to show it. Without it, the history shows the content.
	// The values of Secrets are hidden there, and Describe must leave out any other secret.
	Describe func() (any, error)

	// Targets returns the part's targets, each with what it has and how healthy that is.
	Targets func() []Target
	// Send gives a target the content, or does nothing if the target has it. It is called for several targets at once.
	Send func(ctx context.Context, target string, content *Content) error
}

// Assignment is what one target is to get now.
type Assignment[Content any] struct {
	// Content is the offer's or an earlier revision's. It is nil for a target that keeps what it has.
	Content *Content
	// Reason is a sentence on why the target does not get the offer's content, and is empty if it does.
	Reason string
	// IsChosen means that a person has named the earlier revision, so that it is for a target at any later one.
	IsChosen bool
}
