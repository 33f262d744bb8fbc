package hub

import (
	"context"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
)

// Follower checks one source as the worker does.
type Follower struct {
	request *sourceRequest
	result  sourceResult
}

// Ask makes a new request, as an edit or `operator sync` does.
func (f *Follower) Ask(request source.Request) { f.request = &sourceRequest{Request: request} }

// Check uses a new pool, which has no recent download to share.
func (f *Follower) Check(ctx context.Context) error {
	return (&Controller{sources: source.NewPool()}).check(ctx, f.request, time.Now(), nil, &f.result)
}

// Fetched returns the last version that could be used, and the archive of its files.
func (f *Follower) Fetched() (string, []byte) { return f.result.version, f.result.files.Data }
