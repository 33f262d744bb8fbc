package spoke

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
)

// blobCache pulls blobs, and keeps a file of each. That spares a restarted agent the registry.
type blobCache struct {
	folder     string
	registries *registryaccess.Opener
}

func (c *blobCache) file(source api.Source) string {
	return filepath.Join(c.folder, url.PathEscape(source.Ref))
}

// blob trusts a file only by its digest, so a torn or failed write costs no more than another pull.
func (c *blobCache) blob(ctx context.Context, source api.Source) ([]byte, error) {
	if blob, err := os.ReadFile(c.file(source)); err == nil && oci.BlobOf("", blob).Digest.String() == source.Ref {
		return blob, nil
	}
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
	blob, err := rawmanifest.Download(ctx, repository, source)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.MkdirAll(c.folder, 0o700), os.WriteFile(c.file(source), blob, 0o600)); err != nil {
		klog.ErrorS(err, "Cannot cache a module, so a restart will pull it again", "digest", source.Ref)
	}
	return blob, nil
}

// sweep deletes the files that no Manifest names. One that stays is only a waste of room.
func (c *blobCache) sweep(manifests []*api.Manifest) {
	files, _ := filepath.Glob(filepath.Join(c.folder, "sha256*"))
	for _, file := range files {
		namesFile := func(manifest *api.Manifest) bool { return c.file(manifest.Spec.Install.Source) == file }
		if !slices.ContainsFunc(manifests, namesFile) {
			_ = os.Remove(file)
		}
	}
}
