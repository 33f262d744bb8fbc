package agent

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// statusWait is how long a sync waits for the hub to take a status.
const statusWait = time.Second

// statusWriter keeps a slow or silent hub from holding up repairs: a write that takes long goes on without its worker.
type statusWriter struct {
	// turns bounds the writes that are under way.
	turns chan struct{}
	// overdue counts the writes that have outlasted their syncs. While there is one, no sync waits.
	overdue atomic.Int32
	// left maps a key to the *statusWrite that its last sync has left running.
	left sync.Map
	wake func(key string)
}

type statusWrite struct {
	done chan struct{}
	// err is set once done is closed.
	err error
}

func newStatusWriter(wake func(key string)) *statusWriter {
	return &statusWriter{turns: make(chan struct{}, workers), wake: wake}
}

// earlier reports on the write that an earlier sync of the key has left running. Each failure is returned once.
func (w *statusWriter) earlier(key string) (isRunning bool, _ error) {
	stored, isLeft := w.left.Load(key)
	if !isLeft {
		return false, nil
	}
	write := stored.(*statusWrite)
	select {
	case <-write.done:
		w.left.Delete(key)
		return false, write.err
	default:
		return true, nil
	}
}

// run returns the result of a quick write. For any other it returns nil, and wakes the key when the write has ended.
func (w *statusWriter) run(ctx context.Context, key string, send func() error) error {
	write := &statusWrite{done: make(chan struct{})}
	go func() {
		defer close(write.done)
		w.turns <- struct{}{}
		write.err = send()
		<-w.turns
	}()
	if w.overdue.Load() == 0 {
		select {
		case <-write.done:
			return write.err
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(statusWait):
		}
	}
	w.overdue.Add(1)
	w.left.Store(key, write)
	go func() {
		<-write.done
		w.overdue.Add(-1)
		w.wake(key)
	}()
	return nil
}
