package heartbeat

import (
	"sync"
	"time"
)

type sighting[Pulse comparable] struct {
	pulse Pulse
	at    time.Time
}

// SilenceTimer measures how long each sender's pulse has stood still, by the hub's clock alone. It starts empty, so a new
// controller gives every sender a full grace period.
type SilenceTimer[Pulse comparable] struct {
	sightings sync.Map
}

// Left returns the time until the sender's grace period ends.
func (t *SilenceTimer[Pulse]) Left(sender string, seen Pulse, grace time.Duration, now time.Time) time.Duration {
	if last, known := t.sightings.Load(sender); known && last.(sighting[Pulse]).pulse == seen {
		return grace - now.Sub(last.(sighting[Pulse]).at)
	}
	t.sightings.Store(sender, sighting[Pulse]{pulse: seen, at: now})
	return grace
}

// Forget starts the sender's grace period anew.
func (t *SilenceTimer[Pulse]) Forget(sender string) { t.sightings.Delete(sender) }
