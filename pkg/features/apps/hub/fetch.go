package hub

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/fetch"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// checkTimeout bounds one check of a source together with its fetch.
const checkTimeout = 10 * time.Minute

// sourceFiles are those of a version's files that some cluster could need.
type sourceFiles struct {
	version string
	// pins is the result of fetch.Source.ResolvePins.
	pins map[string]string
	// files is a filetree.Tree's archive, with a chart's dependencies and the pinned versions. It is empty if there is none.
	files content.Blob
	// ownFiles is a digest of the same without the dependencies that were downloaded.
	ownFiles string
}

// refusal is a version whose content cannot be used. It is not downloaded again for the same request.
type refusal struct {
	request *sourceRequest
	// versions are the source's own and the pinned ones.
	versions string
	err      error
}

// check replaces the result's sourceFiles as a whole, or not at all.
func (c *Controller) check(ctx context.Context, request *sourceRequest, notBefore time.Time, blobKey []byte, result *sourceResult) error {
	if request.fault != nil {
		return request.fault
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	uploads := content.Store{Secrets: c.runtime.Kube.CoreV1().Secrets(request.namespace)}
	from := fetch.Source{Pool: c.sources, Request: request.Request, Uploads: uploads}
	version, err := from.Resolve(ctx, notBefore)
	if err != nil {
		return err
	}
	pins, err := from.ResolvePins(ctx, &request.settings, notBefore)
	next := sourceFiles{version: version, pins: pins}
	if err != nil || next.versions() == result.versions() {
		return err
	}
	if refused := result.refused; refused.request == request && refused.versions == next.versions() {
		return refused.err
	}

	err = next.fill(ctx, from, &request.settings, blobKey, result.sourceFiles)
	// Files that could not be read for lack of time say nothing about the version.
	if ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	if source.IsContentFault(err) {
		result.refused = refusal{request: request, versions: next.versions(), err: err}
	}
	if err == nil {
		result.sourceFiles = next
	}
	return err
}

func (f *sourceFiles) versions() string { return fmt.Sprint(f.version, f.pins) }

// fill takes the last files if the source's own are the same. Otherwise a commit elsewhere in the repository would bring
// in whatever a dependency's range has gained since.
func (f *sourceFiles) fill(
	ctx context.Context, from fetch.Source, settings *wheelwright.ApplicationSettings, blobKey []byte, last sourceFiles,
) error {
	folder := from.Request.Spec.Path()
	var completed filetree.Tree
	err := from.Read(ctx, f.version, func(files fs.FS) error {
		gathered, err := resolve.Gather(files, folder, settings)
		if err != nil {
			return source.AsContentFault(err)
		}
		own, err := source.AddLocalDependencies(ctx, files, gathered, folder)
		if err != nil {
			return err
		}
		ownBlob, err := pack(blobKey, own)
		f.ownFiles = ownBlob.Digest
		if err != nil || f.ownFiles == last.ownFiles && maps.Equal(f.pins, last.pins) {
			return err
		}
		completed, err = from.Pool.AddDependencies(ctx, from.Request, files, gathered, folder)
		return err
	})
	if err != nil || completed == nil {
		f.files = last.files
		return err
	}
	pins, err := from.GatherPins(ctx, f.pins, settings)
	if err != nil {
		return err
	}
	all := withPins(completed, pins)
	if err := all.CheckLimits(); err != nil {
		return source.AsContentFault(fmt.Errorf("together with the pinned versions, %w", err))
	}
	f.files, err = pack(blobKey, all)
	return err
}

func pack(blobKey []byte, files filetree.Tree) (content.Blob, error) {
	archive, err := files.Pack()
	return content.NewBlob(blobKey, archive), err
}
