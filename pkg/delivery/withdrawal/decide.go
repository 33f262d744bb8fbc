// Package withdrawal decides from which clusters a subject may be taken, for every kind that delivers something.
// Decide is the rule, a Withdrawal's status remembers, and a Gate tells a controller about one cluster.
// It does not know what a subject delivers, or how that is removed.
package withdrawal

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// window is the time over which withdrawals add up.
const window = 10 * time.Minute

// Leaver is a cluster that has the subject, and is no longer meant to.
type Leaver struct {
	Name string
	// Paused means that the rollout which the cluster follows is paused.
	Paused bool
	// Asked means that the cluster's own spec has dropped the subject, whatever else has been edited.
	Asked bool
}

// Fleet is where a subject is, and where it is meant to be.
type Fleet struct {
	Leavers []Leaver
	// Wanted are the clusters that are meant to have the subject, and Staying counts those of them that do.
	Wanted  sets.Set[string]
	Staying int
}

// Input is all that Decide depends on, beside the last status.
type Input struct {
	Fleet
	// Limit is the subject's annotation, and Confirm the Withdrawal's field.
	Limit, Confirm string
	// IsEdited means that what chooses the subject's clusters may have changed since no cluster was leaving.
	IsEdited bool
	// IsSettled means that the leavers have been the same for a moment, so that no more of one burst are to come.
	IsSettled bool
	// Returned are the clusters that were released lately, and have come back before the subject was taken from them.
	Returned []wheelwright.ReleasedCluster
	Now      time.Time
}

// Decide is a pure function. It returns the next status, without its message.
func Decide(last wheelwright.WithdrawalStatus, in Input) wheelwright.WithdrawalStatus {
	next := wheelwright.WithdrawalStatus{Limit: in.Limit, Released: stillRelevant(withOvertaken(last.Released, in), in)}
	pending := notAmong(in.Leavers, next.Released)
	names := namesOf(pending)

	isConfirmed := in.Confirm != "" && in.Confirm == last.ID && slices.Equal(names, last.Held)
	reason := reasonToHold(last, next.Released, pending, in)
	switch {
	case len(pending) == 0:
	case isConfirmed:
		next.Released = withReleased(next.Released, pending, in.Now)
	case reason != "":
		next.Reason = reason
		next.Held = names
		next.ID = last.ID
		if !slices.Equal(names, last.Held) {
			// With the time in it, no earlier confirmation fits the same clusters again.
			next.ID = fmt.Sprintf("%.4x", sha256.Sum256(fmt.Append(nil, names, in.Now.UnixNano())))
		}
	case in.IsSettled:
		// Those that gather during a pause are judged together when it ends.
		next.Released = withReleased(next.Released, where(pending, func(l Leaver) bool { return !l.Paused }), in.Now)
	}

	next.Paused = namesOf(where(in.Leavers, func(l Leaver) bool { return l.Paused }))
	if next.Reason == "" && len(next.Paused) > 0 {
		next.Reason = wheelwright.HoldPaused
	}
	return next
}

// reasonToHold returns nothing if the pending clusters need no confirmation.
func reasonToHold(
	last wheelwright.WithdrawalStatus, released []wheelwright.ReleasedCluster, pending []Leaver, in Input,
) wheelwright.HoldReason {
	recent := 0
	for _, cluster := range released {
		if in.Now.Sub(cluster.Time.Time) < window {
			recent++
		}
	}
	taken := recent + len(pending)
	allowed, err := allowance(in.Limit, in.Staying+taken)
	held := sets.New(last.Held...)
	hasUnasked := slices.ContainsFunc(pending, func(leaver Leaver) bool { return !leaver.Asked })
	wasHeld := slices.ContainsFunc(pending, func(leaver Leaver) bool { return held.Has(leaver.Name) })

	switch {
	case err != nil:
		return wheelwright.HoldInvalidLimit
	case taken > allowed:
		return wheelwright.HoldOverLimit
	case len(in.Wanted) == 0 && in.IsEdited && hasUnasked:
		return wheelwright.HoldNoneLeft
	case last.Limit == in.Limit && wasHeld:
		// Neither time nor a correction that is still under way lets the rest of a hold go.
		return last.Reason
	}
	return ""
}

// allowance returns how many of a subject's clusters a limit lets go.
func allowance(limit string, clusters int) (int, error) {
	digits, isShare := strings.CutSuffix(cmp.Or(limit, "10%"), "%")
	number, err := strconv.ParseUint(digits, 10, 31)
	switch {
	case err != nil || isShare && number > 100:
		return 0, errors.New("the limit must be a whole number, or a percentage from 0% to 100%")
	case isShare && number > 0:
		return max(1, clusters*int(number)/100), nil
	}
	return int(number), nil
}

// withOvertaken adds the returned clusters that have lost the subject after all. One can leave again while its release
// is being taken back, and a controller then still finds the gate open.
func withOvertaken(released []wheelwright.ReleasedCluster, in Input) []wheelwright.ReleasedCluster {
	accountedFor := releasedNames(released).Insert(namesOf(in.Leavers)...)
	all := slices.Clone(released)
	for _, cluster := range in.Returned {
		if !accountedFor.Has(cluster.Name) && !in.Wanted.Has(cluster.Name) {
			all = append(all, cluster)
		}
	}
	return all
}

// returnedAfter gives the next Input.Returned, from the status that was decided on.
func returnedAfter(last wheelwright.WithdrawalStatus, in Input) (returned []wheelwright.ReleasedCluster) {
	again := sets.New[string]()
	for _, cluster := range last.Released {
		if in.Wanted.Has(cluster.Name) {
			again.Insert(cluster.Name)
			returned = append(returned, wheelwright.ReleasedCluster{Name: cluster.Name, Time: metav1.NewTime(in.Now).Rfc3339Copy()})
		}
	}
	for _, cluster := range in.Returned {
		if !again.Has(cluster.Name) && in.Now.Sub(cluster.Time.Time) < window {
			returned = append(returned, cluster)
		}
	}
	return returned
}

// stillRelevant drops the clusters that have come back, and those that have been gone for longer than the window.
func stillRelevant(released []wheelwright.ReleasedCluster, in Input) (kept []wheelwright.ReleasedCluster) {
	leaving := sets.New(namesOf(in.Leavers)...)
	for _, cluster := range released {
		isRecent := in.Now.Sub(cluster.Time.Time) < window
		if leaving.Has(cluster.Name) || isRecent && !in.Wanted.Has(cluster.Name) {
			kept = append(kept, cluster)
		}
	}
	return kept
}

func notAmong(leavers []Leaver, released []wheelwright.ReleasedCluster) []Leaver {
	names := releasedNames(released)
	return where(leavers, func(l Leaver) bool { return !names.Has(l.Name) })
}

func withReleased(released []wheelwright.ReleasedCluster, leavers []Leaver, now time.Time) []wheelwright.ReleasedCluster {
	for _, name := range namesOf(leavers) {
		released = append(released, wheelwright.ReleasedCluster{Name: name, Time: metav1.NewTime(now).Rfc3339Copy()})
	}
	return released
}

func releasedNames(released []wheelwright.ReleasedCluster) sets.Set[string] {
	names := make(sets.Set[string], len(released))
	for _, cluster := range released {
		names.Insert(cluster.Name)
	}
	return names
}

func where(leavers []Leaver, keep func(Leaver) bool) []Leaver {
	return slices.DeleteFunc(slices.Clone(leavers), func(l Leaver) bool { return !keep(l) })
}

// namesOf returns them in order.
func namesOf(leavers []Leaver) (names []string) {
	for _, leaver := range leavers {
		names = append(names, leaver.Name)
	}
	slices.Sort(names)
	return names
}

// Forecast says why a withdrawal would be held once its leavers have settled, or nothing if it would not be.
func Forecast(last wheelwright.WithdrawalStatus, in Input, subject string) string {
	in.IsSettled = true
	next := Decide(last, in)
	switch {
	case len(next.Held) > 0:
		return fmt.Sprintf("The withdrawal from %s will be held, as %s. It then waits for `operator rollout confirm %s`.",
			messages.Count(len(next.Held), "cluster"), causeOf(next), subject)
	case len(next.Paused) > 0:
		return "The withdrawal will be held for as long as the rollout is paused."
	}
	return ""
}
