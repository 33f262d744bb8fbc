// Package steering says whether a cluster or a machine may be changed now. It reads Holds, MaintenanceWindows, Freezes and
// Exemptions. Rules is the pure decision, which the hub, the commands and a diff share, and Store keeps the hub's Rules current.
// The package does not know what a change contains, or whose turn it is.
package steering

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Cause is why a change is deferred.
type Cause string

// The causes, from the strongest to the weakest.
const (
	Held          Cause = "held"
	Frozen        Cause = "frozen"
	OutsideWindow Cause = "outside its window"
)

// Deferral says why a site may not be changed now. The zero Deferral means that it may.
type Deferral struct {
	Cause Cause
	// Message is a sentence or two. It names no site, so that sites with one cause have one message.
	Message string
	// Until is when the cause ends by itself, or zero.
	Until time.Time
}

// Applies reports whether the change must wait.
func (d Deferral) Applies() bool { return d.Cause != "" }

// Objects are all that Rules are made from.
type Objects struct {
	Holds      []*wheelwright.Hold
	Windows    []*wheelwright.MaintenanceWindow
	Freezes    []*wheelwright.Freeze
	Exemptions []*wheelwright.Exemption
}

// Rules are never changed, and are safe for concurrent use.
type Rules struct {
	// holds has them by the name of their cluster or machine.
	holds      map[string][]*wheelwright.Hold
	windows    []scoped[*wheelwright.MaintenanceWindow]
	freezes    []scoped[*wheelwright.Freeze]
	exemptions []scoped[*wheelwright.Exemption]
}

type scoped[T any] struct {
	scope
	object T
}

// NewRules reads the objects once, for any number of questions.
func NewRules(objects Objects) *Rules {
	r := &Rules{holds: map[string][]*wheelwright.Hold{}}
	for _, hold := range objects.Holds {
		site := cmp.Or(hold.Spec.Cluster, hold.Spec.Machine)
		r.holds[site] = append(r.holds[site], hold)
	}
	for _, window := range objects.Windows {
		r.windows = append(r.windows, scoped[*wheelwright.MaintenanceWindow]{readScope(window.Spec.SteeringScope), window})
	}
	for _, freeze := range objects.Freezes {
		r.freezes = append(r.freezes, scoped[*wheelwright.Freeze]{readScope(freeze.Spec.SteeringScope), freeze})
	}
	for _, exemption := range objects.Exemptions {
		r.exemptions = append(r.exemptions, scoped[*wheelwright.Exemption]{readScope(exemption.Spec.SteeringScope), exemption})
	}
	return r
}

// Check says whether a subject may be changed on a site. The subject is named as the commands print it, such as app/retail/shop.
func (r *Rules) Check(subject string, site Site, now time.Time) Deferral {
	name := parseSubject(subject)
	for _, hold := range r.holds[site.Name] {
		if holds(hold, name, site) && !HasEnded(hold.Spec.Until, now) {
			return deferralBy(Held, "Hold "+hold.Namespace+"/"+hold.Name+" keeps changes back", hold.Spec.Until, hold.Spec.Reason)
		}
	}
	if r.isExempt(name, site, now) {
		return Deferral{}
	}
	if frozen := r.checkFreezes(name, site, now); frozen.Applies() {
		return frozen
	}
	return r.checkWindows(name, site, now)
}

// Schedules reports whether a MaintenanceWindow or an Exemption says when a subject may be changed on a site.
func (r *Rules) Schedules(subject string, site Site, now time.Time) bool {
	name := parseSubject(subject)
	isCovered := func(window scoped[*wheelwright.MaintenanceWindow]) bool { return window.covers(name, site) }
	return r.isExempt(name, site, now) || slices.ContainsFunc(r.windows, isCovered)
}

// readsLabels reports whether a site's labels or its time zone can matter.
func (r *Rules) readsLabels() bool { return len(r.windows)+len(r.freezes)+len(r.exemptions) > 0 }

// HasEnded is false for nil, which is an end that never comes.
func HasEnded(until *metav1.Time, now time.Time) bool { return until != nil && !now.Before(until.Time) }

// holds lets nobody hold what is not theirs: only a Hold in a cluster's own namespace reaches other namespaces' subjects.
func holds(hold *wheelwright.Hold, subject subjectName, site Site) bool {
	isForSite := site.IsMachine == (hold.Spec.Machine != "")
	isInReach := hold.Namespace == subject.namespace || hold.Namespace == hold.Spec.Cluster
	return isForSite && isInReach && (hold.Spec.Subject == "" || subject.isMeantBy(hold.Spec.Subject))
}

func (r *Rules) isExempt(subject subjectName, site Site, now time.Time) bool {
	return slices.ContainsFunc(r.exemptions, func(exemption scoped[*wheelwright.Exemption]) bool {
		spec := exemption.object.Spec
		isForSite := spec.Cluster == "" || spec.Cluster == site.Name && !site.IsMachine
		return exemption.fault == nil && isForSite && exemption.covers(subject, site) && !HasEnded(&spec.Until, now)
	})
}

func (r *Rules) checkFreezes(subject subjectName, site Site, now time.Time) Deferral {
	for _, freeze := range r.freezes {
		spec := freeze.object.Spec
		hasBegun := spec.From == nil || !now.Before(spec.From.Time)
		if !hasBegun || HasEnded(spec.Until, now) || !freeze.covers(subject, site) {
			continue
		}
		frozen := deferralBy(Frozen, "Freeze "+freeze.object.Name+" keeps changes back", spec.Until, spec.Reason)
		if freeze.fault != nil {
			frozen.Message += fmt.Sprintf(" It covers every target until its selector is corrected: %v.", freeze.fault)
		}
		return frozen
	}
	return Deferral{}
}

func deferralBy(cause Cause, clause string, until *metav1.Time, reason string) Deferral {
	deferral := Deferral{Cause: cause}
	if until != nil {
		deferral.Until = until.Time
		clause += " until " + until.UTC().Format(time.RFC3339)
	}
	deferral.Message = clause + ": " + strings.TrimSuffix(reason, ".") + "."
	return deferral
}

// checkWindows allows a change while any of the site's windows is open. One that cannot be read is never open.
func (r *Rules) checkWindows(subject subjectName, site Site, now time.Time) (closed Deferral) {
	for _, window := range r.windows {
		if !window.covers(subject, site) {
			continue
		}
		found := checkWindow(window, site, now)
		if !found.Applies() {
			return Deferral{}
		}
		opensEarlier := !found.Until.IsZero() && (closed.Until.IsZero() || found.Until.Before(closed.Until))
		if !closed.Applies() || opensEarlier {
			closed = found
		}
	}
	return closed
}

func checkWindow(window scoped[*wheelwright.MaintenanceWindow], site Site, now time.Time) Deferral {
	waits := "Changes wait for MaintenanceWindow " + window.object.Name
	zone, err := loadZone(cmp.Or(site.TimeZone, window.object.Spec.TimeZone))
	switch {
	case window.fault != nil:
		return Deferral{Cause: OutsideWindow, Message: fmt.Sprintf("%s, whose selector must be corrected: %v.", waits, window.fault)}
	case err != nil && site.TimeZone != "":
		message := fmt.Sprintf("%s. Correct the target's annotation %s, as %v.", waits, wheelwright.TimeZoneAnnotation, err)
		return Deferral{Cause: OutsideWindow, Message: message}
	case err != nil:
		return Deferral{Cause: OutsideWindow, Message: fmt.Sprintf("%s. Correct its timeZone, as %v.", waits, err)}
	}

	opens := nextOpening(window.object, zone, now)
	switch {
	case opens.After(now):
		return Deferral{Cause: OutsideWindow, Until: opens, Message: waits + ", which opens on " + opens.Format("Mon 2006-01-02 15:04 MST") + "."}
	case site.IsOffline:
		// The site would take the change whenever it returns.
		return Deferral{Cause: OutsideWindow, Message: waits + " to be open while the target is online."}
	}
	return Deferral{}
}
