// Package hostimage finds a plan's image where Rancher's system-agent would: in the host's tarballs, at the mirrors of
// its registries.yaml, and last in the registry that the image is named after. It knows nothing of plans.
package hostimage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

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
	image, unreadable := findInTarballs(ctx, root, name)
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
	return errors.Join(failures, unreadable)
}

func (e endpoint) walk(ctx context.Context, begin func() (containerimage.Visitor, error)) error {
	access, err := e.access()
	if err != nil {
		return fmt.Errorf("the settings for %s: %w", e.name.Host, err)
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return err
	}
	defer client.Close()
	repository, err := client.Repository(e.name.Address)
	if err != nil {
		return err
	}
	image, err := containerimage.FindNamed(ctx, repository, e.name, runtime.GOARCH)
	if image == nil {
		return cmp.Or(err, fmt.Errorf("%s: the registry has no such image for %s", e.name.Host, runtime.GOARCH))
	}
	visit, err := begin()
	if err != nil {
		return err
	}
	return image.Walk(ctx, repository, visit)
}
