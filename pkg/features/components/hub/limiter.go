package hub

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// maxChecksPerPair is how many checks run at once between two registries.
const maxChecksPerPair = 8

// registryPair has the hosts of a subscription's source and destination.
type registryPair struct {
	source, destination string
}

// registryLimiter bounds the checks that run at once. It counts each pair of registries apart,
// so that a slow registry delays only the subscriptions that use it.
type registryLimiter struct {
	mutex sync.Mutex
	pairs map[registryPair]*pairSlots
}

type pairSlots struct {
	*semaphore.Weighted
	// users counts the checks that have a slot or wait for one. A pair without users is forgotten.
	users int
}

func newRegistryLimiter() *registryLimiter {
	return &registryLimiter{pairs: map[registryPair]*pairSlots{}}
}

// acquire waits for one of a pair's slots.
func (l *registryLimiter) acquire(ctx context.Context, pair registryPair) (release func(), err error) {
	slots := l.addUser(pair)
	if err := slots.Acquire(ctx, 1); err != nil {
		l.removeUser(pair)
		return nil, err
	}
	return func() {
		slots.Release(1)
		l.removeUser(pair)
	}, nil
}

func (l *registryLimiter) addUser(pair registryPair) *pairSlots {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.pairs[pair] == nil {
		l.pairs[pair] = &pairSlots{Weighted: semaphore.NewWeighted(maxChecksPerPair)}
	}
	l.pairs[pair].users++
	return l.pairs[pair]
}

func (l *registryLimiter) removeUser(pair registryPair) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.pairs[pair].users--
	if l.pairs[pair].users == 0 {
		delete(l.pairs, pair)
	}
}
