package oci

import (
	"sync"

	"github.com/google/go-containerregistry/pkg/name"
	"k8s.io/utils/lru"
)

// manifestCacheSize holds some ten thousand ordinary manifests.
const manifestCacheSize = 32 << 20

// ManifestCache keeps manifests between clients, for whoever checks a registry at intervals.
// Docker Hub counts each GET of a manifest against an account's pulls, and no HEAD.
type ManifestCache struct {
	mutex     sync.Mutex
	manifests *lru.Cache
	size      int
}

// cacheKey has the repository, so that no registry can claim a digest and be shown another's manifest.
type cacheKey struct{ repository, digest string }

// NewManifestCache returns an empty cache.
func NewManifestCache() *ManifestCache {
	c := &ManifestCache{}
	c.manifests = lru.NewWithEvictionFunc(0, func(_ lru.Key, manifest any) { c.size -= cap(manifest.(Manifest).Raw) })
	return c
}

func (c *ManifestCache) get(repository name.Repository, digest string) (Manifest, bool) {
	manifest, found := c.manifests.Get(cacheKey{repository: repository.Name(), digest: digest})
	if !found {
		return Manifest{}, false
	}
	return manifest.(Manifest), true
}

func (c *ManifestCache) has(repository name.Repository, digest string) bool {
	_, found := c.get(repository, digest)
	return found
}

// add does nothing to a nil cache.
func (c *ManifestCache) add(repository name.Repository, manifest Manifest) {
	if c == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.has(repository, manifest.Digest.String()) {
		return
	}
	c.manifests.Add(cacheKey{repository: repository.Name(), digest: manifest.Digest.String()}, manifest)
	c.size += cap(manifest.Raw)
	for c.size > manifestCacheSize {
		c.manifests.RemoveOldest()
	}
}
