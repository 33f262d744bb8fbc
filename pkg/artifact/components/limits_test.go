package components_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// madeUp answers for any number of versions, with room for padding in each manifest, and writes none.
func madeUp(t *testing.T, padding int, descriptors map[components.ID]string) *supply.Registry {
	replies := map[string][]byte{}
	for id, text := range descriptors {
		repository := "/v2/v/component-descriptors/" + id.Name
		blob := func(mediaType, content string) string {
			replies[repository+"/blobs/"+supply.Digest(content)] = []byte(content)
			return fmt.Sprintf(`{"mediaType": %q, "digest": %q, "size": %d}`, mediaType, supply.Digest(content), len(content))
		}
		config := blob("application/vnd.ocm.software.component.config.v1+json", `{"componentDescriptorLayer": `+blob("yaml", text)+`}`)
		replies[repository+"/manifests/"+id.Version] = []byte(`{"schemaVersion": 2, "config": ` + config + strings.Repeat(" ", padding) + `}`)
	}
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, request *http.Request) { _, _ = w.Write(replies[request.URL.Path]) }, "/v2/v/"))
	return r
}

func TestVersionThatReferencesTooMuchIsRefused(t *testing.T) {
	for _, c := range []struct{ references, padding int }{{1000, 0}, {8, oci.MaxManifestSize - 1000}} {
		var ids []components.ID
		descriptors := map[components.ID]string{}
		for n := range c.references {
			ids = append(ids, components.ID{Name: supply.Greeter, Version: fmt.Sprint("1.0.", n)})
			descriptors[ids[n]] = supply.Descriptor(ids[n])
		}
		descriptors[supply.Base] = supply.Descriptor(supply.Base, supply.References(ids...))
		_, err := supply.Resolve(t.Context(), madeUp(t, c.padding, descriptors).At("v"), supply.Base, new(oci.Progress))
		fixture.Fails(t, err, "references too much")
	}
}

func TestConfigurationOfAnUnfitSizeIsRefusedUnread(t *testing.T) {
	for size, part := range map[int]string{64<<10 + 1: "65537 bytes", -1: "its size is given as -1"} {
		r := supply.NewRegistry(t)
		r.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"schemaVersion": 2, "config": {"mediaType": "application/vnd.ocm.software.component.config.v1+json", "digest": %q, "size": %d}}`, supply.Digest(""), size)
		}, "/manifests/"))
		_, err := r.At("v").Get(t.Context(), supply.Base)
		fixture.Fails(t, err, part)
		fixture.Equal(t, "the requests for blobs", len(r.Requests("/blobs/")), 0)
	}
}
