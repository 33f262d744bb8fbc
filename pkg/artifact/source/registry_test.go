package source_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestArtifactRefs(t *testing.T) {
	t.Parallel()
	r := supply.NewRegistry(t)
	digests := files{}
	for _, tag := range []string{"latest", "stable", "v1.0.0", "v1.1.0", "2"} {
		digests[tag] = r.PutArtifact("shop:"+tag, files{"deploy/name": tag}).String()
	}
	at := func(ref string) source.Request { return supply.OCISource("http://"+r.Host+"/shop", ref) }
	for ref, tag := range (files{"": "latest", "stable": "stable", "1.x": "v1.1.0", "*": "v1.1.0", "1.0.0": "v1.0.0", "2": "2"}) {
		fixture.Equal(t, "the version of "+ref, gives(t, at(ref), files{"deploy/name": tag}), tag+"@"+digests[tag])
	}
	gives(t, at(digests["stable"]), files{"deploy/name": "stable"})
	gives(t, at("latest@"+digests["stable"]), files{"deploy/name": "stable"})
	refused(t, at("v1"), "the tag v1 is not found")
	refused(t, at("sha256:00"), "not a digest")
	refused(t, supply.OCISource("oci://"+r.Host, ""), "names no repository")
	refused(t, supply.OCISource("oci://user:"+supply.Password+"@"+r.Host+"/shop", ""), "no credentials")
	refused(t, supply.HelmSource("oci://"+r.Host, "shop", "1.x"), "not a chart")

	pool := source.NewPool()
	version := resolve(t, pool, at("stable"))
	r.PutArtifact("shop:stable", files{"deploy/name": "later"})
	fixture.Equal(t, "the files", fixture.Must(supply.FetchAll(t.Context(), pool, at("stable"), version))(t), files{"deploy/name": "stable"})
}

func TestRegistryIsPolledWithoutAPull(t *testing.T) {
	t.Parallel()
	r := supply.NewRegistry(t)
	r.PutChart("charts", "shop", "1.0.0", nil)
	pool, due := source.NewPool(), time.Now()
	poll := func(versions ...string) {
		for _, version := range versions {
			fixture.Must(pool.Resolve(t.Context(), supply.HelmSource("oci+http://"+r.Host+"/charts", "shop", version), due))(t)
		}
	}
	poll("1.0.0", "1.0.0")
	fixture.Equal(t, "the requests for a version", r.Requests("/shop/"), []string{"HEAD /v2/charts/shop/manifests/1.0.0"})
	r.ForgetRequests()
	poll("1.x", "", "^1")
	fixture.Equal(t, "the further requests for ranges", r.Requests("/shop/"), []string{"GET /v2/charts/shop/tags/list?n=1000"})
}

func TestRegistryLogins(t *testing.T) {
	t.Parallel()
	chart := supply.ChartFiles("shop", "1.0.0", nil)
	for _, profile := range []supply.Profile{supply.Quay, supply.Artifactory, supply.ECR} {
		r := supply.Imitate(t, profile, "127.0.0.1", "127.0.0.1")
		r.PutChart("charts", "shop", "1.0.0", nil)
		bare := supply.HelmSource("oci://"+r.Host+"/charts", "shop", "")
		trusting := supply.WithSecret(bare, "ca.crt", string(r.CA))
		gives(t, signedIn(trusting), chart)
		gives(t, supply.WithSecret(trusting, ".dockerconfigjson", supply.DockerConfig(r.Host, supply.User)), chart)
		refused(t, trusting, "access denied")
		refused(t, signedIn(bare), "not trusted")
	}
	r := supply.NewRegistry(t)
	r.PutChart("charts", "shop", "1.0.0", nil)
	r.SetHook(wantsToken)
	gives(t, supply.WithSecret(supply.HelmSource("oci+http://"+r.Host+"/charts", "shop", ""), "bearerToken", supply.Password), chart)
}

func TestArtifactLayouts(t *testing.T) {
	t.Parallel()
	r := supply.NewRegistry(t)
	request := supply.OCISource("oci://"+r.Host+"/shop", "")
	push := func(layers ...supply.Layer) v1.Hash {
		return r.PutLayers("shop:latest", supply.Layer{Type: "application/vnd.oci.empty.v1+json", Content: "{}"}, layers...)
	}
	file := func(name, content string) supply.Layer {
		return supply.Layer{Type: "application/vnd.oci.image.layer.v1.tar", Content: content, Annotations: files{"org.opencontainers.image.title": name}}
	}
	folder := file("deploy", supply.TarGzip(t, "deploy", files{"a.yaml": "a"}))
	folder.Annotations["io.deis.oras.content.unpack"] = "true"
	chart := supply.ChartFiles("shop", "1.0.0", nil)
	packaged := supply.TarGzip(t, "shop", chart)

	push(folder, file("./b.yaml", "same"), file("more/c.yaml", "same"), file("charts/shop.tgz", packaged))
	gives(t, request, files{"deploy/a.yaml": "a", "b.yaml": "same", "more/c.yaml": "same", "charts/shop.tgz": packaged})
	push(file("one.yaml", "one"))
	gives(t, request, files{"one.yaml": "one"})
	push(supply.Layer{Type: "application/vnd.cncf.flux.content.v1", Content: "static"})
	gives(t, request, files{"manifests.yaml": "static"})
	push(file("shop-1.0.0.tgz", packaged))
	gives(t, request, chart)
	withPath := supply.OCISource(request.Spec.OCI.URL, "")
	withPath.Spec.OCI.Path = "shop"
	gives(t, withPath, files{"shop/Chart.yaml": chart["Chart.yaml"]})
	r.PutChart("charts", "shop", "1.0.0", nil)
	gives(t, supply.OCISource("oci://"+r.Host+"/charts/shop", "1.0.0"), chart)

	push(file("../outside.yaml", "x"))
	refused(t, request, "leads out")
	push(folder, file("deploy/a.yaml", "again"))
	refused(t, request, `two files named "deploy/a.yaml"`)
	push(file("large.tgz", claimsToBeLarge(t)))
	refused(t, request, "100 MiB")
	push(file("one.yaml", "one"))
	r.SetHook(supply.Corrupt(supply.Digest("one")))
	refused(t, request, "does not match its digest")
	r.PutImage("shop:latest")
	refused(t, request, "is an index")

	r.ForgetRequests()
	r.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) {
		manifest := fmt.Sprintf(`{"schemaVersion": 2, "config": {"digest": %q, "size": 2}, "layers": [{"digest": %q, "size": 200000000}]}`, supply.Digest("{}"), supply.Digest("one"))
		w.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
		w.Header().Set("Docker-Content-Digest", supply.Digest(manifest))
		fmt.Fprint(w, manifest)
	}, "/manifests/"))
	refused(t, request, "the artifact has more than 100 MiB")
	fixture.Equal(t, "the requests for blobs", len(r.Requests("/blobs/")), 0)
}
