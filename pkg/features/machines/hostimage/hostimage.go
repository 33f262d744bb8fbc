// Package hostimage finds a plan's image where Rancher's system-agent would: in the host's tarballs, at the mirrors of
// its registries.yaml, and last in the registry that the image is named after. It knows nothing of plans.
package hostimage

import (
	"context"
	"errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// Walk visits the files of an image, for the host below a root folder. Before it reads each place that has the image,
// it calls begin, so that a mirror that fails half-way leaves nothing behind.
func Walk(ctx context.Context, root, reference string, begin func() (containerimage.Visitor, error)) error {
	name, err := oci.ParseReference(reference)
	if err != nil {
		return err
	}
	image, tarballErr := findInTarballs(ctx, root, name)
	if image != nil {
		visit, err := begin()
		if err != nil {
			return err
		}
		return containerimage.Walk(image, visit)
	}
	endpoints, err := endpointsFor(root, name)
	if err != nil {
		return err
	}
	var failures error
	for _, endpoint := range endpoints {
		err := endpoint.walk(ctx, begin)
		if err == nil {
			return nil
		}
		failures = errors.Join(failures, err)
	}
	return errors.Join(failures, tarballErr)
}
