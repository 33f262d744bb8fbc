package hub

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"sync"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/fetch"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

const (
	defaultInterval = time.Minute
	// firstSourceRetry doubles with each failure, up to the interval.
	firstSourceRetry = time.Second
)

// sourceRequest is what an Application's sync asks the source worker for.
type sourceRequest struct {
	source.Request
	namespace string
	settings  wheelwright.ApplicationSettings
	// key stands for all that decides which files are fetched. Files that were fetched under another key are of no use.
	key string
	// syncToken is the value of wheelwright.SyncAnnotation.
	syncToken string
	// fault is why the source cannot even be asked, such as a missing Secret.
	fault error
}

// sourceResult is the outcome of the latest check.
type sourceResult struct {
	key, syncToken string
	// isChecked is false for a result that was only read back from the stored revision.
	isChecked bool
	err       error
	// sourceFiles are the last that could be fetched under the key. A failed check leaves them as they are.
	sourceFiles
	refused refusal
}

// sourceState is shared by an Application's sync and the source worker.
type sourceState struct {
	mutex   sync.Mutex
	request *sourceRequest
	result  sourceResult
	// stored has the files of the latest revision. They serve again if the spec returns to their key.
	stored sourceResult
	// notBefore is the earliest check, by any Application of the same source, that will do for the next one.
	notBefore time.Time
	retry     time.Duration
	blobKey   []byte
}

// readSourceRequest reads the Secrets that the source names.
func (s *applicationSync) readSourceRequest(ctx context.Context) (*sourceRequest, error) {
	spec := s.application.Spec
	request := &sourceRequest{
		namespace: s.application.Namespace,
		settings:  spec.ApplicationSettings,
		syncToken: s.application.Annotations[wheelwright.SyncAnnotation],
	}
	secrets := newReading(func(id inputID) (input, error) { return s.inputs.read(ctx, id) })
	var missing error
	request.Request, missing = fetch.NewRequest(spec.Source, secrets)
	if missing != nil {
		request.fault = fmt.Errorf("%w: create it in namespace %s", missing, request.namespace)
	}

	location := spec.Source
	location.SecretRef = nil
	location.Interval = nil
	identity, err := json.Marshal([]any{location, request.Keys, resolve.GatherKey(&request.settings)})
	request.key = fmt.Sprintf("%x", sha256.Sum256(identity))
	return request, cmp.Or(secrets.failure, err)
}

// needsCheckAfter reports whether the source is to be checked at once because of what has changed since an earlier request.
func (r *sourceRequest) needsCheckAfter(earlier *sourceRequest) bool {
	return earlier == nil || r.key != earlier.key || r.syncToken != earlier.syncToken ||
		r.interval() != earlier.interval() || fmt.Sprint(r.fault) != fmt.Sprint(earlier.fault) ||
		!maps.EqualFunc(r.Credentials, earlier.Credentials, bytes.Equal)
}

func (r *sourceRequest) interval() time.Duration {
	if r.Spec.Interval == nil {
		return defaultInterval
	}
	return r.Spec.Interval.Duration
}

// nextPoll is the same for all Applications of one source and interval, so that one request serves them all.
// Different sources are spread over the interval.
func (r *sourceRequest) nextPoll(now time.Time) time.Time {
	spread := fnv.New64a()
	spread.Write([]byte(r.Location()))
	offset := time.Duration(spread.Sum64() % uint64(r.interval()))
	return now.Add(-offset).Truncate(r.interval()).Add(r.interval() + offset)
}

// noteStored takes the files that a revision has been made from.
func (s *sourceState) noteStored(key string, files sourceFiles) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stored = sourceResult{key: key, sourceFiles: files}
}

// resultUnder returns the latest result under a key, which is empty if there is none. The caller holds the mutex.
func (s *sourceState) resultUnder(key string) sourceResult {
	switch key {
	case s.result.key:
		return s.result
	case s.stored.key:
		return s.stored
	}
	return sourceResult{}
}

// ask passes a request to the source worker, and returns the latest result for it. It reports whether a check is due now.
func (s *sourceState) ask(request *sourceRequest) (_ sourceResult, isDue bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !request.needsCheckAfter(s.request) {
		return s.resultUnder(request.key), false
	}
	s.request = request
	s.notBefore = time.Now()
	s.retry = 0
	return s.resultUnder(request.key), true
}

// syncSource checks one Application's source, and fetches it if it has a new version.
func (c *Controller) syncSource(ctx context.Context, key string) error {
	known := c.recall(key)
	if known == nil {
		return nil
	}
	state := &known.source
	state.mutex.Lock()
	request, notBefore, blobKey := state.request, state.notBefore, state.blobKey
	if request == nil {
		state.mutex.Unlock()
		return nil
	}
	last := state.resultUnder(request.key)
	state.mutex.Unlock()
	if wait := time.Until(notBefore); wait > 0 {
		c.sourceQueue.AddAfter(key, wait)
		return nil
	}

	result := sourceResult{key: request.key, syncToken: request.syncToken, isChecked: true}
	result.sourceFiles = last.sourceFiles
	result.refused = last.refused
	result.err = c.check(ctx, request, notBefore, blobKey, &result)
	if ctx.Err() != nil {
		return nil
	}
	if next := state.finish(request, result); !next.IsZero() {
		c.sourceQueue.AddAfter(key, time.Until(next))
	}
	if !result.looksLike(last) {
		c.queue.Add(key)
	}
	return nil
}

// finish stores a result, and returns the time of the next check. That is zero if there is to be none.
func (s *sourceState) finish(request *sourceRequest, result sourceResult) time.Time {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.result = result
	now := time.Now()
	switch {
	case s.request != request:
		// The newer request has been queued by itself.
		return time.Time{}
	case result.err != nil:
		s.retry = min(max(2*s.retry, firstSourceRetry), request.interval())
		s.notBefore = now.Add(s.retry)
		if s.retry == request.interval() {
			// The Applications of one source then share their checks again.
			s.notBefore = request.nextPoll(now)
		}
	case request.Spec.Upload != nil:
		// An upload never changes.
		return time.Time{}
	default:
		s.retry = 0
		s.notBefore = request.nextPoll(now)
	}
	return s.notBefore
}

func (r sourceResult) looksLike(other sourceResult) bool {
	return r.key == other.key && r.syncToken == other.syncToken && r.isChecked == other.isChecked &&
		r.versions() == other.versions() && fmt.Sprint(r.err) == fmt.Sprint(other.err)
}
