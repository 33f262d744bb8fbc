package source_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// needing returns a Chart.yaml with dependencies in YAML's flow style.
func needing(name string, dependencies ...string) string {
	return fmt.Sprintf("apiVersion: v2\nname: %s\nversion: 1.0.0\ndependencies: [%s]\n", name, strings.Join(dependencies, ", "))
}

func on(name, version, repository string) string {
	return fmt.Sprintf("{name: %s, version: %q, repository: %q}", name, version, repository)
}

// complete adds the dependencies of the chart in the folder shop.
func complete(t *testing.T, request source.Request, all files) (filetree.Tree, error) {
	whole, gathered := filetree.Tree{}, filetree.Tree{}
	for name, content := range all {
		whole[name] = []byte(content)
		if strings.HasPrefix(name, "shop/") {
			gathered[name] = whole[name]
		}
	}
	before := len(gathered)
	defer func() { fixture.Equal(t, "the number of gathered files", len(gathered), before) }()
	return source.NewPool().AddDependencies(t.Context(), request, whole.FS(), gathered, "./shop/")
}

// loadsWith has Helm load the completed chart, and compares its subcharts.
func loadsWith(t *testing.T, request source.Request, all files, want ...string) filetree.Tree {
	t.Helper()
	tree := fixture.Must(complete(t, request, all))(t)
	fixture.Equal(t, "a second result", fixture.Must(complete(t, request, all))(t), tree)
	chart := files{}
	for name, content := range tree.Sub("shop") {
		chart[name] = string(content)
	}
	var got []string
	queue := fixture.Must(loader.LoadArchive(strings.NewReader(supply.TarGzip(t, "shop", chart))))(t).Dependencies()
	for ; len(queue) > 0; queue = append(queue[1:], queue[0].Dependencies()...) {
		got = append(got, queue[0].ChartPath()+" "+queue[0].Metadata.Version)
	}
	slices.Sort(got)
	fixture.Equal(t, "the subcharts", got, want)
	return tree
}

func TestDependencies(t *testing.T) {
	t.Parallel()
	h, r := supply.NewHelmRepository(t), supply.NewRegistry(t)
	registry := "oci://" + r.Host + "/charts"
	for _, version := range []string{"1.0.0", "1.1.0", "2.0.0"} {
		h.PutChart("db", version, nil)
		r.PutChart("charts", "cache", version, nil)
	}
	h.PutChart("queue", "1.0.0", files{"Chart.yaml": needing("queue", on("cache", "2.x", registry))})
	var upload source.Request

	tree := loadsWith(t, upload, files{
		"shop/Chart.yaml":        "\ufeff" + strings.ReplaceAll(needing("shop", on("db", "1.x", h.URL), on("queue", "", h.URL), on("common", "1.x", "file://../lib/common")), "\n", "\r\n"),
		"lib/common/Chart.yaml":  needing("common", on("base", "1.0.0", "file://../base")),
		"lib/common/.helmignore": "*.key\n", "lib/common/private.key": "ignored", "lib/common/templates/a.yaml": "kept",
		"lib/base/Chart.yaml": needing("base") + "description: once\ndescription: twice\n",
	}, "shop.common 1.0.0", "shop.common.base 1.0.0", "shop.db 1.1.0", "shop.queue 1.0.0", "shop.queue.cache 2.0.0")
	fixture.Equal(t, "the local chart", tree.Sub("shop/charts/common-1.0.0").Paths(), []string{".helmignore", "Chart.yaml", "charts/base-1.0.0/Chart.yaml", "templates/a.yaml"})

	loadsWith(t, upload, files{
		"shop/Chart.yaml": needing("shop", on("db", "1.x", "@stable"), on("cache", "1.x", registry)),
		"shop/Chart.lock": needing("lock", on("db", "1.0.0", h.URL), on("cache", "1.0.0", registry+"/")),
	}, "shop.cache 1.0.0", "shop.db 1.0.0")
	loadsWith(t, upload, files{
		"shop/Chart.yaml":        "apiVersion: v1\nname: shop\nversion: 1.0.0\n",
		"shop/requirements.yaml": "dependencies: [" + on("db", "1.x", h.URL) + "]", "shop/requirements.lock": "dependencies: [" + on("db", "1.0.0", h.URL) + "]",
	}, "shop.db 1.0.0")
	alias := func(name, version string) string {
		return strings.Replace(on("db", version, h.URL), "{", "{alias: "+name+", ", 1)
	}
	loadsWith(t, upload, files{"shop/Chart.yaml": needing("shop", alias("a", "1.x"), alias("b", "1.1.0"), alias("c", "2.x"))}, "shop.db 1.1.0", "shop.db 2.0.0")

	h.ForgetRequests()
	loadsWith(t, upload, files{
		"shop/Chart.yaml":              needing("shop", on("db", "1.x", h.URL), on("queue", "1.x", h.URL)),
		"shop/charts/any-name.tgz":     supply.TarGzip(t, "db", supply.ChartFiles("db", "1.0.5", nil)),
		"shop/charts/other/Chart.yaml": needing("queue", on("cache", "1.x", registry)),
	}, "shop.db 1.0.5", "shop.queue 1.0.0", "shop.queue.cache 1.1.0")
	fixture.Equal(t, "the requests for what is there", len(h.Requests()), 0)
	fixture.Equal(t, "a folder without a chart", fixture.Must(complete(t, upload, files{"shop/a.yaml": "a"}))(t).Paths(), []string{"shop/a.yaml"})
}

func TestBadDependenciesAreRefused(t *testing.T) {
	t.Parallel()
	h := supply.NewHelmRepository(t)
	h.PutChart("db", "1.0.0", nil)
	h.PutChart("loop", "1.0.0", files{"Chart.yaml": needing("loop", on("loop", "1.0.0", h.URL))})
	h.PutChart("nosy", "1.0.0", files{"Chart.yaml": needing("nosy", on("lib", "1.0.0", "file://../lib"))})
	h.PutChart("deep", "1.0.0", files{strings.Repeat("a/", 1000) + "a": ""})
	h.PutChart("liar", "1.0.0", files{"Chart.yaml": needing("other")})
	for dependency, want := range (files{
		on("db", "2.x", h.URL):            `no version matches "2.x"`,
		on("db", "1.x", ""):               "names no repository",
		on("db", "1.x", "@stable"):        "helm repo add",
		on("lib", "1.x", "file://../.."):  "leads out of the source",
		on("lib", "1.x", "file:///lib"):   "leads out of the source",
		on("lib", "1.x", "file://../no"):  "not a chart's folder",
		on("lib", "2.x", "file://../lib"): `in version "1.0.0"`,
		on("shop", "1.x", "file://."):     "needs itself",
		on("loop", "1.x", h.URL):          "needs itself",
		on("nosy", "1.x", h.URL):          "leads out of the source",
		on("deep", "1.x", h.URL):          "64 levels",
		on("liar", "1.x", h.URL):          `has chart "other"`,
		"[":                               "Chart.yaml is not valid",
		strings.Repeat(on("lib", "1.x", "file://../lib")+",", 201): "more than 200 dependencies",
	}) {
		_, err := complete(t, source.Request{}, files{"shop/Chart.yaml": needing("shop", dependency), "lib/Chart.yaml": needing("lib")})
		fixture.Fails(t, err, want)
	}
	_, err := complete(t, source.Request{}, files{"shop/Chart.yaml": needing("shop", on("db", "1.x", h.URL)), "shop/Chart.lock": needing("lock", on("db", "0.9.0", h.URL))})
	fixture.Fails(t, err, `dependency "db" of chart "shop"`, "helm dependency update")

	large := supply.TarGzip(t, "large", supply.ChartFiles("large", "1.0.0", files{"zeros": strings.Repeat("\x00", 26<<20)}))
	_, err = complete(t, source.Request{}, files{
		"shop/Chart.yaml": needing("shop"), "shop/charts/a.tgz": large, "shop/charts/b.tgz": large, "shop/charts/c.tgz": large, "shop/charts/d.tgz": large,
	})
	fixture.Fails(t, err, "charts/d.tgz", "100 MiB")
}

func TestDependenciesGetCredentialsOnlyAtTheSourcesServer(t *testing.T) {
	t.Parallel()
	own, other, r := supply.NewTLSHelmRepository(t), supply.NewTLSHelmRepository(t), supply.NewTLSRegistry(t)
	own.PutChart("db", "1.0.0", nil)
	other.PutChart("queue", "1.0.0", files{"Chart.yaml": needing("queue", on("db", "1.x", own.URL))})
	r.PutChart("charts", "cache", "1.0.0", nil)
	own.SetHook(supply.Login)
	other.SetHook(wantsNoCredentials(t))
	r.SetHook(func(w http.ResponseWriter, request *http.Request, next http.Handler) {
		// A registry's client sends a password only once it has been asked for one.
		if request.URL.Path == "/v2/" {
			supply.Login(w, request, next)
			return
		}
		wantsNoCredentials(t)(w, request, next)
	})
	request := supply.WithSecret(signedIn(supply.GitSource(own.URL+"/shop.git", "")), "ca.crt", string(own.CA))
	loadsWith(t, request, files{"shop/Chart.yaml": needing("shop", on("queue", "1.x", other.URL), on("cache", "1.x", "oci://"+r.Host+"/charts"))},
		"shop.cache 1.0.0", "shop.queue 1.0.0", "shop.queue.db 1.0.0")
}
