package hub

import (
	"context"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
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
	// No source of these tests is an upload, so the client makes no request.
	runtime := &server.Runtime{Kube: kubernetes.NewForConfigOrDie(&rest.Config{})}
	return (&Controller{runtime: runtime, sources: source.NewPool()}).check(ctx, f.request, time.Now(), nil, &f.result)
}

// Fetched returns the last version that could be used, and the archive of its files.
func (f *Follower) Fetched() (string, []byte) { return f.result.version, f.result.files.Data }
