// Package source finds the present version of an Application's source, fetches it, and verifies its signature. It does not
// know what the files are for, or where credentials are stored.
package source

import (
	"context"
	"io/fs"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// Request is a source, other than an upload, with the content of the Secrets that it names.
type Request struct {
	Spec wheelwright.ApplicationSource
	// Credentials is the data of Spec.SecretRef, and Keys that of Spec.Verify.SecretRef.
	Credentials, Keys map[string][]byte
}

// Location is the address of the source's repository, without any credential.
func (r Request) Location() string { panic("pending") }

// Pool shares checks and fetches among the requests that have the same source and the same credentials.
type Pool struct{}

// NewPool returns an empty Pool, which runs nothing while it is not called.
func NewPool() *Pool { return &Pool{} }

// Resolve returns the version that the source has now, as text for people that also pins the content. The answer of a
// check that began at notBefore or later will do.
func (p *Pool) Resolve(ctx context.Context, request Request, notBefore time.Time) (version string, _ error) {
	panic("pending")
}

// Fetch verifies a version if the request asks for that, and calls read with its files. Those are valid only during the
// call, and Spec.Path is relative to their root. A packaged chart's Chart.yaml is at the root.
func (p *Pool) Fetch(ctx context.Context, request Request, version string, read func(files fs.FS) error) error {
	panic("pending")
}

// AddDependencies returns the gathered files, with the missing dependencies of the chart in a folder added to its charts
// folder. Those with a file:// repository come from the source's files. A folder without a chart needs nothing.
func (p *Pool) AddDependencies(
	ctx context.Context, request Request, files fs.FS, gathered filetree.Tree, folder string,
) (filetree.Tree, error) {
	panic("pending")
}
