package hub

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// laneWidth is how many checks run at once between two registries.
const laneWidth = 8

// lane is a pair of hosts. A slow registry fills only the lanes that it is part of.
type lane struct {
	source, destination string
}

type lanes struct {
	mutex sync.Mutex
	open  map[lane]*laneSlots
}

type laneSlots struct {
	*semaphore.Weighted
	users int
}

func (l *lanes) enter(ctx context.Context, which lane) (leave func(), err error) {
	slots := l.count(which, 1)
	if err := slots.Acquire(ctx, 1); err != nil {
		l.count(which, -1)
		return nil, err
	}
	return func() {
		slots.Release(1)
		l.count(which, -1)
	}, nil
}

// count keeps a lane only while it has users.
func (l *lanes) count(which lane, change int) *laneSlots {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.open == nil {
		l.open = map[lane]*laneSlots{}
	}
	if l.open[which] == nil {
		l.open[which] = &laneSlots{Weighted: semaphore.NewWeighted(laneWidth)}
	}
	slots := l.open[which]
	if slots.users += change; slots.users == 0 {
		delete(l.open, which)
	}
	return slots
}
