package components_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestVersionsAreInOrder(t *testing.T) {
	r := supply.NewRegistry(t)
	want := []string{"v2.0.0", "1.10.0+10", "1.10.0+9", "1.10.0", "1.10.0-rc.1", "1.9.0", "0.0.0", "0.0.0-x"}
	for _, version := range append([]string{"latest", "sha256-ab.sig"}, want...) {
		id := components.ID{Name: supply.Greeter, Version: version}
		r.PutVersion("v", id, supply.Descriptor(id))
	}
	var got []string
	for _, version := range fixture.Must(r.At("v").Versions(t.Context(), supply.Greeter))(t) {
		got = append(got, version.Original())
	}
	fixture.Equal(t, "the versions", got, want)
	byTag := fixture.Must(r.At("v").Get(t.Context(), components.ID{Name: supply.Greeter, Version: "1.10.0.build-9"}))(t)
	fixture.Equal(t, "the version under its tag's spelling", byTag.Version, "1.10.0+9")
}

func TestLegacyMediaTypes(t *testing.T) {
	r, id := supply.NewRegistry(t), supply.Base
	for config, layer := range map[types.MediaType]types.MediaType{
		"application/vnd.gardener.cloud.cnudie.component.config.v1+json":                         "application/vnd.gardener.cloud.cnudie.component-descriptor.v2+json",
		"application/vnd.oci.gardener.cloud.cnudie.component-descriptor-metadata.config.v2+json": "application/vnd.ocm.software.component-descriptor.v2+yaml",
	} {
		r.PutTyped(supply.Tag("v", id), config, layer, supply.Descriptor(id))
		fixture.Equal(t, "the version", fixture.Must(r.At("v").Get(t.Context(), id))(t).ID(), id)
	}
}

func TestVersionInAnIndex(t *testing.T) {
	r, mirror, id := supply.NewRegistry(t), supply.NewRegistry(t), supply.Base
	tag := supply.Tag("v", id)
	image := r.PutImage(tag)
	child := r.Manifest(tag)
	access := fmt.Sprintf(`{type: LocalBlob/v1, localReference: %q, mediaType: %s, referenceName: "images/app:1"}`, image.Digest, child.MediaType)
	marked := r.PutVersion("v", id, supply.Descriptor(id, supply.Resources(supply.Resource("app", access))))
	marked.Annotations = map[string]string{"software.ocm.descriptor": "true"}
	r.PutIndex(tag, child, marked)

	supply.Sign(t, r.At("v"), id, components.Signing{})
	mustCopy(t, r.At("v"), mirror.At("mirror"), id)
	fixture.Check(t, supply.Verify(t.Context(), mirror.At("mirror"), id))
	fixture.Check(t, mirror.HasImage("mirror/images/app:1", image))

	r.PutIndex(tag, marked, marked)
	_, err := r.At("v").Get(t.Context(), id)
	fixture.Fails(t, err, "several manifests")
}

func TestRefusals(t *testing.T) {
	id := supply.Base
	numbered := func(n int) components.ID {
		return components.ID{Name: supply.Greeter, Version: fmt.Sprintf("1.0.%d", n)}
	}
	for part, put := range map[string]func(*supply.Registry){
		"not a component version": func(r *supply.Registry) { r.PutImage(supply.Tag("v", id)) },
		"under the name":          func(r *supply.Registry) { r.PutVersion("v", id, supply.Descriptor(numbered(1))) },
		"does not list its blob": func(r *supply.Registry) {
			r.PutVersion("v", id, supply.Descriptor(id, supply.Resources(supply.Resource("r", supply.Local("missing")))))
		},
		`reference "ref0" of`: func(r *supply.Registry) { r.PutVersion("v", id, supply.Descriptor(id, supply.References(numbered(1)))) },
		"cycle, which their publisher must break: example.org/base:1.0.0 -> example.org/greeter:1.0.1 -> example.org/base:1.0.0": func(r *supply.Registry) {
			r.PutVersion("v", id, supply.Descriptor(id, supply.References(numbered(1))))
			r.PutVersion("v", numbered(1), supply.Descriptor(numbered(1), supply.References(id)))
		},
		"32 levels": func(r *supply.Registry) {
			r.PutVersion("v", id, supply.Descriptor(id, supply.References(numbered(0))))
			for n := range 40 {
				r.PutVersion("v", numbered(n), supply.Descriptor(numbered(n), supply.References(numbered(n+1))))
			}
		},
	} {
		r := supply.NewRegistry(t)
		put(r)
		_, err := supply.Resolve(t.Context(), r.At("v"), id, new(oci.Progress))
		fixture.Fails(t, err, part)
	}
}

func TestOversizedDescriptorIsRefusedUnread(t *testing.T) {
	r, id := supply.NewRegistry(t), supply.Base
	text := supply.Descriptor(id) + strings.Repeat(" ", descriptor.MaxSize+1<<20)
	r.PutVersion("v", id, text)
	_, err := r.At("v").Get(t.Context(), id)
	fixture.Fails(t, err, "limit is 8 MiB")
	fixture.Equal(t, "the requests for it", len(r.Requests(supply.Digest(text))), 0)
}

func TestSharedReferencesAreReadOnce(t *testing.T) {
	r := supply.NewRegistry(t)
	level := func(n int) components.ID {
		return components.ID{Name: supply.Greeter, Version: fmt.Sprintf("%d.0.0", n)}
	}
	const levels = 30
	r.PutVersion("v", level(levels), supply.Descriptor(level(levels)))
	// A walk of every path would take 3^30 steps.
	for n := range levels {
		r.PutVersion("v", level(n), supply.Descriptor(level(n), supply.References(level(n+1), level(n+1), level(n+1))))
	}
	supply.Sign(t, r.At("v"), level(0), components.Signing{})
	r.ForgetRequests()
	fixture.Check(t, supply.Verify(t.Context(), r.At("v"), level(0)))
	fixture.Equal(t, "the manifests that were read", len(r.Requests("/manifests/")), levels+1)
}
