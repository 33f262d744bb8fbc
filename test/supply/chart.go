package supply

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// ChartFiles returns a chart: a Chart.yaml, unless the files have one, and the files.
func ChartFiles(name, version string, files map[string]string) map[string]string {
	chart := map[string]string{"Chart.yaml": fmt.Sprintf("apiVersion: v2\nname: %s\nversion: %s\n", name, version)}
	maps.Copy(chart, files)
	return chart
}

// TarGzip packs files below a folder, which may be empty.
func TarGzip(t testing.TB, folder string, files map[string]string) string {
	t.Helper()
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	packed := tar.NewWriter(compressed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fixture.Check(t, packed.WriteHeader(&tar.Header{Name: path.Join(folder, name), Mode: 0o644, Size: int64(len(files[name]))}))
		fixture.Must(packed.Write([]byte(files[name])))(t)
	}
	fixture.Check(t, packed.Close())
	fixture.Check(t, compressed.Close())
	return archive.String()
}

// HelmRepository is a repository with an index.yaml, on loopback. It answers with ETags.
type HelmRepository struct {
	T   testing.TB
	URL string
	// CA is the PEM certificate of a server that speaks TLS.
	CA []byte

	recorder
	state   sync.Mutex
	files   map[string]string
	entries map[string][]IndexEntry
}

// IndexEntry is one version in an index.
type IndexEntry struct {
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Digest  string   `json:"digest,omitempty"`
	URLs    []string `json:"urls"`
}

// NewHelmRepository starts an empty one, with plain HTTP.
func NewHelmRepository(t testing.TB) *HelmRepository { return newHelmRepository(t, false) }

// NewTLSHelmRepository starts one whose certificate no system trusts.
func NewTLSHelmRepository(t testing.TB) *HelmRepository { return newHelmRepository(t, true) }

func newHelmRepository(t testing.TB, hasTLS bool) *HelmRepository {
	h := &HelmRepository{T: t, files: map[string]string{"index.yaml": "apiVersion: v1\nentries: {}\n"}, entries: map[string][]IndexEntry{}}
	h.URL, h.CA = h.serve(t, hasTLS, func(w http.ResponseWriter, r *http.Request) {
		h.state.Lock()
		content, found := h.files[strings.TrimPrefix(r.URL.Path, "/charts/")]
		h.state.Unlock()
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("ETag", `"`+Digest(content)+`"`)
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(content))
	})
	h.URL += "/charts"
	return h
}

// PutChart packs ChartFiles, and lists that under a relative URL.
func (h *HelmRepository) PutChart(name, version string, files map[string]string) IndexEntry {
	h.T.Helper()
	archive := TarGzip(h.T, name, ChartFiles(name, version, files))
	entry := IndexEntry{Name: name, Version: version, Digest: strings.TrimPrefix(Digest(archive), "sha256:"), URLs: []string{name + "-" + version + ".tgz"}}
	h.PutFile(entry.URLs[0], archive)
	h.List(entry)
	return entry
}

// PutFile serves content below the repository's URL.
func (h *HelmRepository) PutFile(name, content string) {
	h.state.Lock()
	defer h.state.Unlock()
	h.files[name] = content
}

// List adds an entry to the index, in the place of any of the same version.
func (h *HelmRepository) List(entry IndexEntry) {
	h.T.Helper()
	h.state.Lock()
	defer h.state.Unlock()
	others := slices.DeleteFunc(h.entries[entry.Name], func(other IndexEntry) bool { return other.Version == entry.Version })
	h.entries[entry.Name] = append(others, entry)
	h.files["index.yaml"] = string(fixture.Must(yaml.Marshal(map[string]any{"apiVersion": "v1", "entries": h.entries}))(h.T))
}

// Layer is one of an artifact.
type Layer struct {
	Type        types.MediaType
	Content     string
	Annotations map[string]string
}

// PutLayers writes an artifact as PATH:TAG, and returns its digest.
func (r *Registry) PutLayers(pathAndTag string, config Layer, layers ...Layer) v1.Hash {
	t := r.T
	t.Helper()
	put := func(layer Layer) v1.Descriptor {
		fixture.Check(t, remote.WriteLayer(r.reference(pathAndTag).Context(), static.NewLayer([]byte(layer.Content), layer.Type), r.doorOptions...))
		described := oci.BlobOf(layer.Type, []byte(layer.Content)).Descriptor
		described.Annotations = layer.Annotations
		return described
	}
	manifest := v1.Manifest{SchemaVersion: 2, MediaType: types.OCIManifestSchema1, Config: put(config)}
	for _, layer := range layers {
		manifest.Layers = append(manifest.Layers, put(layer))
	}
	return r.putManifest(pathAndTag, manifest.MediaType, fixture.Must(json.Marshal(manifest))(t)).Digest
}

// PutChart writes ChartFiles below a path, as `helm push` does.
func (r *Registry) PutChart(path, name, version string, files map[string]string) v1.Hash {
	r.T.Helper()
	return r.PutLayers(path+"/"+name+":"+strings.ReplaceAll(version, "+", "_"),
		Layer{Type: "application/vnd.cncf.helm.config.v1+json", Content: fmt.Sprintf(`{"name": %q, "version": %q}`, name, version)},
		Layer{Type: "application/vnd.cncf.helm.chart.content.v1.tar+gzip", Content: TarGzip(r.T, name, ChartFiles(name, version, files))})
}

// PutArtifact writes files as PATH:TAG, as `flux push artifact` does.
func (r *Registry) PutArtifact(pathAndTag string, files map[string]string) v1.Hash {
	r.T.Helper()
	return r.PutLayers(pathAndTag, Layer{Type: "application/vnd.cncf.flux.config.v1+json", Content: "{}"},
		Layer{Type: "application/vnd.cncf.flux.content.v1.tar+gzip", Content: TarGzip(r.T, "", files)})
}
