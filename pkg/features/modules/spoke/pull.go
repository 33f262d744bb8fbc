package spoke

import (
	"context"
	"errors"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
)

// quickPull is how long a sync waits for a pull, which spares a quick one a status of its own.
const quickPull = 2 * time.Second

// pull runs beside the workers, so that no registry can hold up a repair or a removal.
type pull struct {
	source payloadSource
	cancel context.CancelFunc
	done   chan struct{}

	// The remaining fields are set once done is closed.

	payload *payload
	err     error
	// isFinal means that the blob is the right one and cannot be used, so that pulling it again would not help.
	isFinal bool
}

func (p *pull) run(ctx context.Context, blobs *blobCache) {
	defer close(p.done)
	blob, err := blobs.blob(ctx, p.source.blob)
	if err != nil {
		p.err = err
		p.isFinal = errors.Is(err, rawmanifest.ErrTooLarge)
		return
	}
	documents, err := rawmanifest.Unpack(blob, p.source.blob.Type)
	if err != nil {
		p.err = err
		p.isFinal = true
		return
	}
	p.payload = newPayload(p.source, documents)
}

func (p *pull) isDone() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// loadPayload reports whether the module's payload is that of the spec. If not, it is being pulled, or the error says why.
func (s *moduleSync) loadPayload(ctx context.Context) (isCurrent bool, _ error) {
	source := payloadSourceOf(s.manifest.Spec)
	if s.pull != nil && !s.pull.source.equals(source) {
		s.cancelPull()
	}
	if s.payload != nil && s.payload.source.equals(source) {
		return true, nil
	}
	if s.pull == nil {
		s.startPull(ctx, source)
	}

	result := s.pull
	if !result.isDone() {
		return false, nil
	}
	result.cancel()
	if !result.isFinal {
		s.pull = nil
	}
	if result.err != nil {
		return false, result.err
	}
	s.payload = result.payload
	s.blobs.sweep(s.allManifests())
	return true, nil
}

// startPull waits for a quick pull, and has a slow one wake the module when it ends.
func (s *moduleSync) startPull(ctx context.Context, source payloadSource) {
	ctx, cancel := context.WithCancel(ctx)
	started := &pull{source: source, cancel: cancel, done: make(chan struct{})}
	s.pull = started
	go started.run(ctx, s.blobs)

	set := s.set
	select {
	case <-started.done:
	case <-time.After(quickPull):
		go func() {
			<-started.done
			set.WakeAt(time.Now())
		}()
	}
}

func (m *module) cancelPull() {
	if m.pull != nil {
		m.pull.cancel()
		m.pull = nil
	}
}
