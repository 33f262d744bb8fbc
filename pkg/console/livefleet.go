package console

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// retryPause is between attempts to read the fleet for the first time. After that, the informers retry by themselves.
const retryPause = 2 * time.Second

// liveFleet is the one copy of the hub's objects that all pages show.
type liveFleet struct {
	*view.Informers
	// loaded is closed once every kind has been read.
	loaded chan struct{}
	// loadFailure is set while the first reading fails.
	loadFailure atomic.Pointer[view.Outage]

	mutex   sync.Mutex
	changed chan struct{}
}

// follow reads the fleet in the background, and keeps it current until the context ends.
func follow(ctx context.Context, session *cli.Session, scope view.Scope) *liveFleet {
	// The informers would each log every failed attempt. One line on the outage stands for those.
	quiet := klog.NewContext(ctx, klog.Logger{})
	f := &liveFleet{
		Informers: view.NewInformers(quiet, session.ViewClients(), scope),
		loaded:    make(chan struct{}),
		changed:   make(chan struct{}),
	}
	go f.load(ctx)
	go f.announceChanges(ctx, session.Terminal)
	return f
}

func (f *liveFleet) load(ctx context.Context) {
	since := time.Now()
	for {
		err := f.ReadAll(ctx)
		if err == nil {
			f.loadFailure.Store(nil)
			close(f.loaded)
			f.wakeWaiters()
			return
		}
		f.loadFailure.Store(&view.Outage{Since: since, Cause: err})
		f.wakeWaiters()
		select {
		case <-ctx.Done():
			return
		case <-time.After(retryPause):
		}
	}
}

func (f *liveFleet) announceChanges(ctx context.Context, out terminal.Terminal) {
	wasLost := false
	for {
		select {
		case <-ctx.Done():
			return
		case <-f.Changed():
		}
		f.wakeWaiters()

		outage := f.Outage()
		switch {
		case ctx.Err() != nil:
			return
		case outage != nil && !wasLost:
			out.Warnf("Lost the hub, and trying again: %v", outage.Cause)
		case outage == nil && wasLost:
			out.Donef("Following the hub again")
		}
		wasLost = outage != nil
	}
}

func (f *liveFleet) wakeWaiters() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	close(f.changed)
	f.changed = make(chan struct{})
}

// nextChange is closed at the next change of an object, or of the link to the hub.
func (f *liveFleet) nextChange() <-chan struct{} {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.changed
}

func (f *liveFleet) isLoaded() bool {
	select {
	case <-f.loaded:
		return true
	default:
		return false
	}
}

// outage is nil while the hub is followed.
func (f *liveFleet) outage() *view.Outage { return cmp.Or(f.loadFailure.Load(), f.Outage()) }
