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
)

// Verdict is what a target is to get.
type Verdict int

// The verdicts.
const (
	Send Verdict = iota
	Hold
	// Revert sends the fallback.
	Revert
)

// Gate is one revision's view of a stored status.
type Gate struct {
	// status is empty while the Rollout is missing, or is about another revision.
	status *wheelwright.RolloutStatus
	paused bool
	// open is set by the Store, which has the key.
	open func(sealed []byte) ([]byte, error)
}

// NewGate takes a Rollout, or nil.
func NewGate(r *wheelwright.Rollout, revision string) Gate {
	if r == nil || r.Status.Revision != revision {
		return Gate{status: &wheelwright.RolloutStatus{}}
	}
	return Gate{status: &r.Status, paused: r.Spec.Paused}
}

// terms are what a Gate reads of a Rollout, beside the targets that are started.
type terms struct {
	state                        wheelwright.RolloutState
	revision, fallback, lastGood string
	paused, allAtOnce            bool
}

func termsOf(r *wheelwright.Rollout) terms {
	s := r.Status
	t := terms{state: s.State, revision: s.Revision, fallback: s.Fallback, paused: r.Spec.Paused, allAtOnce: s.AllAtOnce}
	// Each newcomer takes a rollout from one to the other and back, which is no news to the rest of the fleet.
	if t.state == wheelwright.RolloutComplete || t.state == wheelwright.RolloutWithdrawalHeld {
		t.state = wheelwright.RolloutProgressing
	}
	if len(s.Good) > 0 {
		t.lastGood = s.Good[0].Digest
	}
	return t
}

// Has is what a target has been sent.
type Has int

// A target has the change, something else, or nothing.
const (
	Nothing Has = iota
	Other
	Current
)

// openStates are those in which a rollout sends its change.
var openStates = []wheelwright.RolloutState{
	wheelwright.RolloutProgressing, wheelwright.RolloutComplete, wheelwright.RolloutWithdrawalHeld, wheelwright.RolloutFailing,
}

// Verdict gives a target that has nothing the last good revision, while the change is not to be had.
func (g Gate) Verdict(target string, has Has) Verdict {
	s := g.status
	isOpen := !g.paused && slices.Contains(openStates, s.State)
	switch {
	case s.State == wheelwright.RolloutRolledBack && s.Fallback != "":
		return Revert
	case has == Current, isOpen && (s.AllAtOnce || slices.ContainsFunc(s.Targets, func(t wheelwright.RolloutTarget) bool { return t.Name == target })):
		return Send
	case has == Nothing && isOpen && s.State == wheelwright.RolloutFailing:
		return Send
	case has == Nothing && s.Fallback != "" && s.Good[0].Revision != s.Revision:
		return Revert
	}
	return Hold
}

// Fallback decodes the content for Revert.
func (g Gate) Fallback(into any) error {
	at := slices.IndexFunc(g.status.Good, func(good wheelwright.GoodRevision) bool { return good.Revision == g.status.Fallback })
	if at < 0 {
		return fmt.Errorf("the Rollout has lost revision %s", g.status.Fallback)
	}
	packed := g.status.Good[at].Content
	if sealed := g.status.Good[at].Sealed; len(sealed) > 0 {
		var err error
		if packed, err = g.open(sealed); err != nil {
			return err
		}
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	content, err := io.ReadAll(io.LimitReader(text, maxContent+1))
	if len(content) > maxContent {
		return fmt.Errorf("revision %s unpacks to more than %d MiB, which is the limit: correct the change instead", g.status.Fallback, maxContent>>20)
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
	}
	return "The change waits for its turn in the rollout."
}
