package spoke

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
)

// storeRetry is the pause after a failure to store a payload.
const storeRetry = time.Minute

// quickPull is how long a sync waits for a pull, which spares a quick one a status of its own.
const quickPull = 2 * time.Second

// pull runs beside the workers, so that no registry can hold up a repair or a removal.
type pull struct {
	source payloadSource
	cancel context.CancelFunc
	done   chan struct{}

	// The remaining fields are set once done is closed.

	payload *payload
	stored  *storedPayload
	err     error
	// isFinal means that the blob is the right one and cannot be used, so that pulling it again would not help.
	isFinal bool
}

func (p *pull) run(ctx context.Context, c *controller, manifest string) {
	defer close(p.done)
	blob, err := c.fileOf(ctx, manifest, p.source)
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
	p.stored = &storedPayload{Source: p.source.blob, Images: p.source.images, file: blob}
}

// fileOf needs no registry where only the images have changed.
func (c *controller) fileOf(ctx context.Context, manifest string, source payloadSource) ([]byte, error) {
	if stored, _ := c.payloads.get(ctx, manifest, source); stored != nil && stored.Source.Ref == source.blob.Ref {
		return stored.file, nil
	}
	return c.download(ctx, source.blob)
}

func (c *controller) download(ctx context.Context, source api.Source) ([]byte, error) {
	address, err := rawmanifest.Address(source)
	if err != nil {
		return nil, err
	}
	client, address, err := c.registries.Open(ctx, address)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	repository, err := client.Repository(address)
	if err != nil {
		return nil, err
	}
	return rawmanifest.Download(ctx, repository, source)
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
	if err := s.readStore(ctx, source); err != nil {
		return false, err
	}
	if s.payload != nil && s.payload.source.equals(source) {
		s.retryStoring(ctx)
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
	// An earlier version leaves the store before this one is applied, or a restart could bring that version back.
	storeErr := s.payloads.put(ctx, s.manifest.Name, result.stored)
	if err := s.payloads.removeAllBut(ctx, s.manifest.Name, result.stored.digest); err != nil {
		return false, err
	}
	s.payload = result.payload
	s.noteStoring(result.stored, storeErr)
	return true, nil
}

// readStore gives a restarted agent the payload that it had, which is the spec's or the one before.
func (s *moduleSync) readStore(ctx context.Context, source payloadSource) error {
	if s.hasReadStore {
		return nil
	}
	stored, err := s.payloads.get(ctx, s.manifest.Name, source)
	if err != nil {
		return err
	}
	// A release that stores nothing may have applied the spec since. A new Manifest has applied nothing.
	isSpecPending := s.status.AppliedGeneration != 0 && s.status.AppliedGeneration != s.manifest.Generation
	if stored != nil && (isSpecPending || stored.source().equals(source)) {
		if err := s.payloads.removeAllBut(ctx, s.manifest.Name, stored.digest); err != nil {
			return err
		}
		// A file that no longer unpacks is pulled again, and reported then.
		if documents, err := rawmanifest.Unpack(stored.file, stored.Source.Type); err == nil {
			s.payload = newPayload(stored.source(), documents)
		}
	}
	s.hasReadStore = true
	return nil
}

func (s *moduleSync) retryStoring(ctx context.Context) {
	if s.unstored == nil {
		return
	}
	if time.Now().Before(s.storeAgainAt) {
		s.set.WakeAt(s.storeAgainAt)
		return
	}
	storeErr := s.payloads.put(ctx, s.manifest.Name, s.unstored)
	// This takes away the pieces of attempts that have failed halfway. Any that stay are only a waste of room.
	_ = s.payloads.removeAllBut(ctx, s.manifest.Name, s.unstored.digest)
	s.noteStoring(s.unstored, storeErr)
}

// noteStoring takes the result of storing the payload. A failure does not hold the module up.
func (s *moduleSync) noteStoring(stored *storedPayload, err error) {
	if err == nil {
		s.unstored = nil
		return
	}
	s.unstored = stored
	s.storeAgainAt = time.Now().Add(storeRetry)
	s.set.WakeAt(s.storeAgainAt)
	s.event(corev1.EventTypeWarning, "NotStored",
		"The cluster has no copy of the module, so an agent that restarts needs the registry to repair it: "+err.Error())
}

// startPull waits for a quick pull, and has a slow one wake the module when it ends.
func (s *moduleSync) startPull(ctx context.Context, source payloadSource) {
	ctx, cancel := context.WithCancel(ctx)
	started := &pull{source: source, cancel: cancel, done: make(chan struct{})}
	s.pull = started
	go started.run(ctx, s.controller, s.manifest.Name)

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
