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

// contentCache pulls blobs, and keeps a file of each. That spares a restarted agent the registry.
type contentCache struct {
	folder     string
	registries *registryaccess.Opener
}

func (s *contentCache) file(source api.Source) string {
	return filepath.Join(s.folder, url.PathEscape(source.Ref))
}

// blob trusts a file only by its digest, so a torn or failed write costs no more than another pull.
func (s *contentCache) blob(ctx context.Context, source api.Source) ([]byte, error) {
	if blob, err := os.ReadFile(s.file(source)); err == nil && oci.BlobOf("", blob).Digest.String() == source.Ref {
		return blob, nil
	}
	address, err := rawmanifest.Address(source)
	if err != nil {
		return nil, err
	}
	client, address, err := s.registries.Open(ctx, address)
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
	if err := errors.Join(os.MkdirAll(s.folder, 0o700), os.WriteFile(s.file(source), blob, 0o600)); err != nil {
		klog.ErrorS(err, "Cannot cache a module, so a restart will pull it again", "digest", source.Ref)
	}
	return blob, nil
}

// sweep deletes the files that no Manifest names. One that stays is only a waste of room.
func (s *contentCache) sweep(manifests []*api.Manifest) {
	files, _ := filepath.Glob(filepath.Join(s.folder, "sha256*"))
	for _, file := range files {
		if !slices.ContainsFunc(manifests, func(m *api.Manifest) bool { return s.file(m.Spec.Install.Source) == file }) {
			_ = os.Remove(file)
		}
	}
}
