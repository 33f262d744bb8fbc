package hub

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// checkTimeout bounds one check of a source together with its fetch.
const checkTimeout = 10 * time.Minute

// sourceFiles are those of a version's files that some cluster could need.
type sourceFiles struct {
	version string
	// files is a filetree.Tree's archive, with a chart's dependencies. It is empty if there is none.
	files content.Blob
	// ownFiles is a digest of the same without the dependencies that were downloaded.
	ownFiles string
}

// refusal is a version whose content cannot be used. It is not downloaded again for the same request.
type refusal struct {
	request *sourceRequest
	version string
	err     error
}

// check replaces the result's sourceFiles as a whole, or not at all.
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
	if refused := result.refused; refused.request == request && refused.version == version {
		return refused.err
	}

	var next sourceFiles
	err = c.readVersion(ctx, request, version, func(files fs.FS) (err error) {
		next, err = c.gather(ctx, request, files, blobKey, result.sourceFiles)
		return err
	})
	// Files that could not be read for lack of time say nothing about the version.
	if ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	if source.IsContentFault(err) {
		result.refused = refusal{request: request, version: version, err: err}
	}
	if err != nil {
		return err
	}
	next.version = version
	result.sourceFiles = next
	return nil
}

func (c *Controller) resolveVersion(ctx context.Context, request *sourceRequest, notBefore time.Time) (string, error) {
	if upload := request.Spec.Upload; upload != nil {
		return upload.Digest, nil
	}
	return c.sources.Resolve(ctx, request.Request, notBefore)
}

func (c *Controller) readVersion(ctx context.Context, request *sourceRequest, version string, read func(fs.FS) error) error {
	if request.Spec.Upload == nil {
		return c.sources.Fetch(ctx, request.Request, version, read)
	}
	blob, err := content.Store{Secrets: c.runtime.Kube.CoreV1().Secrets(request.namespace)}.Get(ctx, version)
	if apierrors.IsNotFound(err) {
		return fmt.Errorf("namespace %s does not have the upload: run `operator ship` again", request.namespace)
	}
	if err != nil {
		return fmt.Errorf("cannot read the upload: %w", err)
	}
	uploaded, err := filetree.Unpack(bytes.NewReader(blob.Data))
	if err != nil {
		return source.AsContentFault(err)
	}
	return read(uploaded.FS())
}

// gather returns the last files if the source's own are the same. Otherwise a commit elsewhere in the repository would bring
// in whatever a dependency's range has gained since.
func (c *Controller) gather(
	ctx context.Context, request *sourceRequest, files fs.FS, blobKey []byte, last sourceFiles,
) (sourceFiles, error) {
	folder := request.Spec.Path()
	gathered, err := resolve.Gather(files, folder, &request.settings)
	if err != nil {
		return sourceFiles{}, source.AsContentFault(err)
	}
	own, err := source.AddLocalDependencies(ctx, files, gathered, folder)
	if err != nil {
		return sourceFiles{}, err
	}
	ownBlob, err := pack(blobKey, own)
	if err != nil || ownBlob.Digest == last.ownFiles {
		return last, err
	}
	completed, err := c.sources.AddDependencies(ctx, request.Request, files, gathered, folder)
	if err != nil {
		return sourceFiles{}, err
	}
	blob, err := pack(blobKey, completed)
	return sourceFiles{files: blob, ownFiles: ownBlob.Digest}, err
}

func pack(blobKey []byte, files filetree.Tree) (content.Blob, error) {
	archive, err := files.Pack()
	return content.NewBlob(blobKey, archive), err
}
