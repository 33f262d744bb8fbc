package hub

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io/fs"
	"maps"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

const (
	defaultInterval = time.Minute
	// firstSourceRetry doubles with each failure, up to the interval.
	firstSourceRetry = time.Second
	// checkTimeout bounds one check of a source together with its fetch.
	checkTimeout = 10 * time.Minute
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
	// version and files are the last that could be fetched under the key. A failed check leaves them as they are.
	version string
	// files is a filetree.Tree's archive, and is empty if there is none.
	files content.Blob
}

// sourceState is shared by an Application's sync and the source worker.
type sourceState struct {
	mutex   sync.Mutex
	request *sourceRequest
	result  sourceResult
	// notBefore is the earliest check, by any Application of the same source, that will do for the next one.
	notBefore time.Time
	retry     time.Duration
	blobKey   []byte
}

// readSourceRequest reads the Secrets that the source names.
func (s *applicationSync) readSourceRequest(ctx context.Context) (*sourceRequest, error) {
	spec := s.application.Spec
	request := &sourceRequest{
		Request:   source.Request{Spec: spec.Source},
		namespace: s.application.Namespace,
		settings:  spec.ApplicationSettings,
		syncToken: s.application.Annotations[wheelwright.SyncAnnotation],
	}
	read := func(field string, reference wheelwright.LocalReference) (map[string][]byte, error) {
		secret, err := s.inputs.read(ctx, idOf(secretsResource, reference.Name))
		if err == nil && !secret.Exists {
			request.fault = fmt.Errorf("%s names the Secret %s, which does not exist: create it in namespace %s",
				field, reference.Name, request.namespace)
		}
		return secret.Data, err
	}
	var credentialsErr, keysErr error
	if spec.Source.SecretRef != nil {
		request.Credentials, credentialsErr = read("source.secretRef", *spec.Source.SecretRef)
	}
	if spec.Source.Verify != nil {
		request.Keys, keysErr = read("source.verify.secretRef", spec.Source.Verify.SecretRef)
	}

	location := spec.Source
	location.SecretRef = nil
	location.Interval = nil
	identity, err := json.Marshal([]any{location, request.Keys, resolve.GatherKey(&request.settings)})
	request.key = fmt.Sprintf("%x", sha256.Sum256(identity))
	return request, cmp.Or(credentialsErr, keysErr, err)
}

// needsCheckAfter reports whether the source is to be checked at once because of what has changed since an earlier request.
func (r *sourceRequest) needsCheckAfter(earlier *sourceRequest) bool {
	return earlier == nil || r.key != earlier.key || r.syncToken != earlier.syncToken ||
		r.interval() != earlier.interval() || (r.fault == nil) != (earlier.fault == nil) ||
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

// ask passes a request to the source worker, and returns the latest result. It reports whether a check is due now.
func (s *sourceState) ask(request *sourceRequest) (_ sourceResult, isDue bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !request.needsCheckAfter(s.request) {
		return s.result, false
	}
	s.request = request
	s.notBefore = time.Now()
	s.retry = 0
	return s.result, true
}

// syncSource checks one Application's source, and fetches it if it has a new version.
func (c *Controller) syncSource(ctx context.Context, key string) error {
	known := c.recall(key)
	if known == nil {
		return nil
	}
	state := &known.source
	state.mutex.Lock()
	request, last, notBefore, blobKey := state.request, state.result, state.notBefore, state.blobKey
	state.mutex.Unlock()
	if request == nil {
		return nil
	}
	if wait := time.Until(notBefore); wait > 0 {
		c.sourceQueue.AddAfter(key, wait)
		return nil
	}

	result := sourceResult{key: request.key, syncToken: request.syncToken, isChecked: true}
	if last.key == request.key {
		result.version = last.version
		result.files = last.files
	}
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
		r.version == other.version && fmt.Sprint(r.err) == fmt.Sprint(other.err)
}

// check updates the result's version and files together, or not at all.
func (c *Controller) check(ctx context.Context, request *sourceRequest, notBefore time.Time, blobKey []byte, result *sourceResult) error {
	if request.fault != nil {
		return request.fault
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	version, err := c.resolveVersion(ctx, request, notBefore)
	if err != nil || version == result.version {
		return err
	}
	files, err := c.fetch(ctx, request, version)
	if err != nil {
		return err
	}
	archive, err := files.Pack()
	if err != nil {
		return err
	}
	result.version = version
	result.files = content.NewBlob(blobKey, archive)
	return nil
}

func (c *Controller) resolveVersion(ctx context.Context, request *sourceRequest, notBefore time.Time) (string, error) {
	if upload := request.Spec.Upload; upload != nil {
		return upload.Digest, nil
	}
	return c.sources.Resolve(ctx, request.Request, notBefore)
}

// fetch returns those of a version's files that some cluster could need, with a chart's dependencies.
func (c *Controller) fetch(ctx context.Context, request *sourceRequest, version string) (filetree.Tree, error) {
	var gathered filetree.Tree
	gather := func(files fs.FS) (err error) {
		gathered, err = resolve.Gather(files, request.Spec.Path(), &request.settings)
		if err != nil {
			return err
		}
		gathered, err = c.sources.AddDependencies(ctx, request.Request, files, gathered, request.Spec.Path())
		return err
	}
	if request.Spec.Upload == nil {
		err := c.sources.Fetch(ctx, request.Request, version, gather)
		return gathered, err
	}
	uploaded, err := c.readUpload(ctx, request.namespace, version)
	if err != nil {
		return nil, err
	}
	err = gather(uploaded.FS())
	return gathered, err
}

func (c *Controller) readUpload(ctx context.Context, namespace, digest string) (filetree.Tree, error) {
	blob, err := content.Store{Secrets: c.runtime.Kube.CoreV1().Secrets(namespace)}.Get(ctx, digest)
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("namespace %s does not have the upload: run `operator ship` again", namespace)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the upload: %w", err)
	}
	return filetree.Unpack(bytes.NewReader(blob.Data))
}
