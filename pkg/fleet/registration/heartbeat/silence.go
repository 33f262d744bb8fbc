package heartbeat

import (
	"sync"
	"time"
)

// SilenceTimer measures for how long each sender's heartbeat has not changed, by the hub's clock alone. A Pulse is whatever
// changes with each heartbeat. The timer starts empty, so a new controller gives every sender a full grace period.
type SilenceTimer[Pulse comparable] struct {
	// latest maps a sender's name to its observedPulse.
	latest sync.Map
}

type observedPulse[Pulse comparable] struct {
	pulse     Pulse
	firstSeen time.Time
}

// Left returns the time until the sender's grace period ends. A pulse other than the last one starts that period anew.
func (t *SilenceTimer[Pulse]) Left(sender string, seen Pulse, grace time.Duration, now time.Time) time.Duration {
	stored, _ := t.latest.Load(sender)
	if last, isKnown := stored.(observedPulse[Pulse]); isKnown && last.pulse == seen {
		return grace - now.Sub(last.firstSeen)
	}
	t.latest.Store(sender, observedPulse[Pulse]{pulse: seen, firstSeen: now})
	return grace
}

// Forget starts the sender's grace period anew.
func (t *SilenceTimer[Pulse]) Forget(sender string) { t.latest.Delete(sender) }
