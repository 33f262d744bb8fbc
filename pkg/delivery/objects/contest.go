package objects

import "time"

const (
	// freeRepairs are made at once. A person's few edits stay below it.
	freeRepairs  = 5
	firstPause   = 2 * time.Second
	longestPause = 5 * time.Minute
	// calmAfter is how long an object must stay as delivered, once repairs are allowed again, for a contest to end.
	calmAfter = time.Minute
)

// contest spaces the repairs of an object that something else keeps changing.
type contest struct {
	repairs int
	last    time.Time
	// managers are the field managers that the last repairs overwrote.
	managers []string
}

func (c *contest) repaired(now time.Time, overwritten []string) {
	if now.After(c.nextRepair().Add(calmAfter)) {
		*c = contest{}
	}
	c.repairs++
	c.last = now
	if len(overwritten) > 0 {
		c.managers = overwritten
	}
}

func (c *contest) nextRepair() time.Time {
	if c.repairs < freeRepairs {
		return c.last
	}
	return c.last.Add(min(firstPause<<min(c.repairs-freeRepairs, 16), longestPause))
}

// calmAt is when the contest ends if nothing more happens. It is zero if there is none.
func (c *contest) calmAt() time.Time {
	if c.repairs < freeRepairs {
		return time.Time{}
	}
	return c.nextRepair().Add(calmAfter)
}
