// Package silence times heartbeats by the hub's clock alone.
package silence

import (
	"sync"
	"time"
)

type sighting[Pulse comparable] struct {
	pulse Pulse
	at    time.Time
}

// Timer measures how long each sender's pulse has stood still. It starts empty, so a new
// controller gives every sender a full grace period.
type Timer[Pulse comparable] struct {
	sightings sync.Map
}

// Left returns the time until the sender's grace period ends.
func (t *Timer[Pulse]) Left(sender string, seen Pulse, grace time.Duration, now time.Time) time.Duration {
	if last, known := t.sightings.Load(sender); known && last.(sighting[Pulse]).pulse == seen {
		return grace - now.Sub(last.(sighting[Pulse]).at)
	}
	t.sightings.Store(sender, sighting[Pulse]{pulse: seen, at: now})
	return grace
}

// Forget starts the sender's grace period anew.
func (t *Timer[Pulse]) Forget(sender string) { t.sightings.Delete(sender) }
