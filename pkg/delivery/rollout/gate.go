package rollout

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"slices"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
)

// Verdict is what a target is to get.
type Verdict int

// The verdicts.
const (
	// Send gives the target the change, or lets it keep the change.
	Send Verdict = iota
	// Keep leaves the target with what it has.
	Keep
	// SendFallback gives the target the last good revision: in a rollback, or as its first while the change is held back.
	SendFallback
)

// Gate is one revision's view of a stored status.
type Gate struct {
	// status is empty while the Rollout is missing, or is about another revision.
	status *wheelwright.RolloutStatus
	paused bool
	// open is set by the Records, which have the key.
	open func(sealed []byte) ([]byte, error)
}

// NewGate takes a Rollout, or nil.
func NewGate(r *wheelwright.Rollout, revision string) Gate {
	if r == nil || r.Status.Revision != revision {
		return Gate{status: &wheelwright.RolloutStatus{}}
	}
	return Gate{status: &r.Status, paused: r.Spec.Paused}
}

// openStates are those in which a rollout sends its change.
var openStates = []wheelwright.RolloutState{
	wheelwright.RolloutProgressing, wheelwright.RolloutComplete, wheelwright.RolloutWithdrawalHeld, wheelwright.RolloutFailing,
	wheelwright.RolloutAwaitingApproval,
}

// Verdict says what a target is to get now.
func (g Gate) Verdict(target string, has Has) Verdict {
	status := g.status
	isOpen := !g.paused && slices.Contains(openStates, status.State)
	switch {
	case status.State == wheelwright.RolloutRolledBack && status.Fallback != "":
		return SendFallback
	case has == Current, isOpen && g.isTurnOf(target):
		return Send
	case has != Nothing:
		return Keep
	// A target that has nothing has nothing to lose. It gets a change that is failing elsewhere, or the last good revision.
	case isOpen && status.State == wheelwright.RolloutFailing:
		return Send
	case status.Fallback != "" && status.Good[0].Revision != status.Revision:
		return SendFallback
	}
	return Keep
}

// VerdictUnder is Verdict for a target that may be held, frozen or outside its window.
func (g Gate) VerdictUnder(deferral steering.Deferral, target string, has Has) Verdict {
	verdict := g.Verdict(target, has)
	changesNothing := verdict == Send && has == Current
	// Only a person's hold keeps a target on a change that is being taken back.
	takesBack := verdict == SendFallback && has == Current && deferral.Cause != steering.Held && !g.isRevert()
	if !deferral.Applies() || changesNothing || takesBack {
		return verdict
	}
	return Keep
}

// isRevert means that the change is an earlier good revision, which a target that has waited may have had all along.
func (g Gate) isRevert() bool { return indexOfRevision(g.status.Good, g.status.Revision) >= 0 }

func (g Gate) isTurnOf(target string) bool {
	isTarget := func(started wheelwright.RolloutTarget) bool { return started.Name == target }
	return g.status.AllAtOnce || slices.ContainsFunc(g.status.Targets, isTarget)
}

// Fallback decodes the content for SendFallback.
func (g Gate) Fallback(into any) error {
	at := indexOfRevision(g.status.Good, g.status.Fallback)
	if at < 0 {
		return fmt.Errorf("the Rollout has lost revision %s: apply the earlier spec yourself", g.status.Fallback)
	}
	packed := g.status.Good[at].Content
	if sealed := g.status.Good[at].Sealed; len(sealed) > 0 {
		var err error
		packed, err = g.open(sealed)
		if err != nil {
			return err
		}
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	content, err := io.ReadAll(io.LimitReader(text, maxContent+1))
	if len(content) > maxContent {
		return fmt.Errorf("revision %s unpacks to more than %d MiB, which is the limit: correct the change instead",
			g.status.Fallback, maxContent>>20)
	}
	return cmp.Or(err, utiljson.Unmarshal(content, into))
}

// Reason is a sentence for a target that does not get the change.
func (g Gate) Reason() string {
	switch state := g.status.State; {
	case state == wheelwright.RolloutRolledBack:
		return "The change is rolled back."
	case state == wheelwright.RolloutHalted || state == wheelwright.RolloutInvalid:
		return "The change is held back, as its rollout is " + string(state) + "."
	case g.paused:
		return "The change is held back, as its rollout is Paused."
	case state == wheelwright.RolloutAwaitingApproval:
		return "The change is held back, as its rollout awaits approval."
	}
	return "The change waits for its turn in the rollout."
}
