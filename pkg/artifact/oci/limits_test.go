package oci_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestImageWithTooManyManifestsIsRefused(t *testing.T) {
	for part, chain := range map[string]struct{ length, padding int }{"1000 manifests": {1001, 0}, "32 MiB of manifests": {9, 4<<20 - 1000}, "more than 4 MiB": {1, 4 << 20}} {
		manifests, children := map[string][]byte{}, ""
		var root v1.Hash
		for range chain.length {
			index := oci.NewManifest(types.OCIImageIndex, fmt.Appendf(nil, `{"schemaVersion": 2, "manifests": [%s]%s}`, children, strings.Repeat(" ", chain.padding)))
			root, children = index.Digest, fmt.Sprintf(`{"mediaType": %q, "digest": %q}`, index.MediaType, index.Digest)
			manifests["/v2/app/manifests/"+root.String()] = index.Raw
		}
		r := supply.NewRegistry(t)
		r.SetHook(supply.Answer(func(w http.ResponseWriter, request *http.Request) { _, _ = w.Write(manifests[request.URL.Path]) }, "/manifests/"))
		_, err := oci.LoadImage(t.Context(), open(r, "app"), root)
		fixture.Fails(t, err, part, "limit")
	}
}

func TestBlobOfNoSizeIsNotReadIntoMemory(t *testing.T) {
	r := supply.NewRegistry(t)
	_, err := open(r, "app").Blob(v1.Descriptor{Digest: oci.BlobOf("", nil).Digest, Size: oci.UnknownSize}).Bytes(t.Context())
	fixture.Fails(t, err, "its size is given as -1")
	fixture.Equal(t, "the requests for it", len(r.Requests("/blobs/")), 0)
}

func TestOverlongTagsAreNotKept(t *testing.T) {
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"tags": ["a", %q]}`, strings.Repeat("b", 129))
	}, "/tags/list"))
	fixture.Equal(t, "the tags", fixture.Must(open(r, "app").Tags(t.Context()))(t), []string{"a"})
}

func TestSecretThatItsAliasesBlowUpIsRefused(t *testing.T) {
	text := componentConfig + "a: &a " + strings.Repeat("x", 10_000) + "\nb: [" + strings.Repeat("*a,", 100) + "]"
	fixture.Fails(t, new(oci.Access).AddSecret(secret{".ocmcredentialconfig": text}.data(), ""), "aliases")
}

func TestOnlyABlobCanBeLarge(t *testing.T) {
	r, large := supply.NewRegistry(t), strings.Repeat(" ", 2*oci.MaxManifestSize)+"{}"
	r.SetHook(supply.Answer(func(w http.ResponseWriter, request *http.Request) {
		switch {
		case strings.HasSuffix(request.URL.Path, "/tags/list"):
			w.Header().Set("Link", `</v2/app/blobs/next>; rel="next"`)
			fmt.Fprint(w, `{"tags": ["a"]}`)
		case request.URL.Path == "/v2/app/storage":
			fmt.Fprint(w, large)
		default:
			http.Redirect(w, request, "/v2/app/storage?signature=x", http.StatusTemporaryRedirect)
		}
	}, "/v2/app/"))
	fixture.Must(open(r, "app").Blob(oci.BlobOf("", []byte(large)).Descriptor).Bytes(t.Context()))(t)
	_, err := open(r, "app").Tags(t.Context())
	fixture.Fails(t, err, "more than 4 MiB")
}
