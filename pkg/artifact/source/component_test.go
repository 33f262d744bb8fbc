package source_test

import (
	"strings"
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestComponentResources(t *testing.T) {
	t.Parallel()
	r := supply.NewRegistry(t)
	chart := supply.ChartFiles("shop", "1.0.0", nil)
	packaged, archive := supply.TarGzip(t, "shop", chart), supply.TarGzip(t, "", files{"deploy/a.yaml": "a"})
	r.PutChart("charts", "shop", "1.0.0", nil)
	publish := func(version, plain string) components.ID {
		id := components.ID{Name: supply.Greeter, Version: version}
		r.PutVersion("vendor", id, supply.Descriptor(id, supply.Resources(
			supply.Resource("chart", supply.Local(packaged)),
			supply.Resource("archive", supply.Local(archive)),
			supply.Resource("plain", supply.Local(plain, "second")),
			supply.Resource("pushed", supply.Image{Name: r.Host + "/charts/shop:1.0.0"}.Access()),
			supply.Resource("excluded", supply.Local(plain), "digest: {hashAlgorithm: NO-DIGEST, normalisationAlgorithm: EXCLUDE-FROM-SIGNATURE, value: NO-DIGEST}"),
			supply.Resource("nothing", "{type: none}"),
		)), packaged, archive, plain, "second")
		return id
	}
	supply.Sign(t, r.At("vendor"), publish("1.0.0", "first "), components.Signing{})
	publish("2.0.0", "unsigned ")
	vendor, other := string(signature.PublicPEM(&supply.VendorKey().PublicKey)), string(signature.PublicPEM(&supply.OtherKey().PublicKey))
	at := func(version, resource string, keys ...string) source.Request {
		spec := &wheelwright.ComponentSource{Repository: "http://" + r.Host + "/vendor", Name: supply.Greeter, Version: version, Resource: resource}
		return supply.WithKeys(source.Request{Spec: wheelwright.ApplicationSource{Component: spec}}, keys...)
	}

	for resource, want := range map[string]files{"chart": chart, "pushed": chart, "archive": {"deploy/a.yaml": "a"}, "plain": {"manifests.yaml": "first second"}} {
		fixture.Check(t, fixture.Mentions(gives(t, at("1.x", resource, other+vendor), want), "1.0.0@sha256:"))
	}
	refused(t, at("1.x", "chart", other), "no key of verify.secretRef has signed")
	refused(t, at("", "chart", vendor), "has signed example.org/greeter:2.0.0")
	refused(t, at("1.x", "chart"), "must be verified")
	refused(t, at("1.x", "absent", vendor), `no resource "absent"`, "archive")
	refused(t, at("1.x", "excluded", vendor), "signatures leave the content out")
	refused(t, at("1.x", "nothing", vendor), "signatures leave the content out")

	pool := source.NewPool()
	r.ForgetRequests()
	version := resolve(t, pool, at("1.x", "chart", vendor))
	fixture.Equal(t, "the pulls of a poll", len(r.Requests("GET", "/manifests/")), 0)

	// The signature stays, and the content changes together with its digest.
	id := components.ID{Name: supply.Greeter, Version: "1.0.0"}
	signed := string(fixture.Must(fixture.Must(r.At("vendor").Get(t.Context(), id))(t).Encode())(t))
	sumOf := func(content string) string { return strings.TrimPrefix(supply.Digest(content), "sha256:") }
	r.PutVersion("vendor", id, strings.ReplaceAll(signed, sumOf(packaged), sumOf("forged")), "forged", archive, "first ", "second")
	refused(t, at("1.x", "chart", vendor), "has changed since")
	_, err := supply.FetchAll(t.Context(), pool, at("1.x", "chart", vendor), version)
	fixture.Fails(t, err, "published again")
}
