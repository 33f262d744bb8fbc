package source_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestChartVersions(t *testing.T) {
	t.Parallel()
	h, r := supply.NewHelmRepository(t), supply.NewRegistry(t)
	for _, version := range []string{"1.2.0", "1.10.0+build.1", "1.2.7", "v2.0.0", "3.0.0-rc.1"} {
		h.PutChart("shop", version, nil)
		r.PutChart("charts", "shop", version, nil)
	}
	r.PutArtifact("charts/shop:20300101", files{"name": "no version"})
	for _, repository := range []string{h.URL + "/", "oci+http://" + r.Host + "/charts"} {
		for wanted, want := range (files{
			"": "v2.0.0", "1.x": "1.10.0+build.1", "1.2.0": "1.2.0", "1.2": "1.2.7", "2.0.0": "v2.0.0", "1.10.0+build.1": "1.10.0+build.1",
			">=1.0.0 <1.3": "1.2.7", "3.0.0-rc.1": "3.0.0-rc.1", ">0.0.0-0": "3.0.0-rc.1",
		}) {
			version := gives(t, supply.HelmSource(repository, "shop", wanted), supply.ChartFiles("shop", want, nil))
			fixture.Check(t, fixture.Mentions(version, want+"@sha256:"))
		}
		refused(t, supply.HelmSource(repository, "shop", "4.x"), `no version matches "4.x"`, "v2.0.0")
		refused(t, supply.HelmSource(repository, "shop", "not a version"), `"not a version"`, "1.x")
		refused(t, supply.HelmSource(repository, "absent", ""), "absent")
	}
	refused(t, supply.WithKeys(supply.HelmSource(h.URL, "shop", "")), "verify cannot be met")
	refused(t, supply.HelmSource("file:///charts", "shop", ""), "not a URL")
	refused(t, supply.HelmSource(strings.Replace(h.URL, "http", "ftp", 1), "shop", ""), "begins with https://")
}

func TestIndexIsDownloadedOnlyWhenItChanges(t *testing.T) {
	t.Parallel()
	for _, validator := range []string{"ETag", "Last-Modified"} {
		h := supply.NewHelmRepository(t)
		h.PutChart("shop", "1.0.0", nil)
		h.PutChart("till", "1.0.0", nil)
		var downloads, modified atomic.Int64
		h.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			answer := httptest.NewRecorder()
			next.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
			date := time.Time{}
			if validator == "ETag" {
				w.Header().Set("ETag", answer.Header().Get("ETag"))
			} else {
				date = time.Unix(1e9+modified.Load(), 0)
			}
			content := strings.NewReader(answer.Body.String())
			http.ServeContent(w, r, "index.yaml", date, readCounter{content, &downloads})
		})
		pool := source.NewPool()
		poll := func() (version string) {
			due := time.Now()
			for _, chart := range []string{"till", "shop"} {
				version = fixture.Must(pool.Resolve(t.Context(), supply.HelmSource(h.URL, chart, ""), due))(t)
			}
			return version
		}
		first := poll()
		fixture.Equal(t, "the version", poll(), first)
		fixture.Equal(t, "the requests with "+validator, len(h.Requests()), 2)
		fixture.Equal(t, "the downloads with "+validator, downloads.Load(), 1)
		h.PutChart("shop", "1.1.0", nil)
		modified.Add(1)
		fixture.Check(t, fixture.Mentions(poll(), "1.1.0@"))
	}
}

// readCounter counts the reads of a text that takes one.
type readCounter struct {
	io.ReadSeeker
	count *atomic.Int64
}

func (c readCounter) Read(buffer []byte) (int, error) {
	c.count.Add(1)
	return c.ReadSeeker.Read(buffer)
}

func TestChartMustBeWhatTheIndexSaid(t *testing.T) {
	t.Parallel()
	h := supply.NewHelmRepository(t)
	entry := h.PutChart("shop", "1.0.0", nil)
	pool, request := source.NewPool(), supply.HelmSource(h.URL, "shop", "")
	version := resolve(t, pool, request)
	h.PutFile(entry.URLs[0], supply.TarGzip(t, "shop", supply.ChartFiles("shop", "1.0.0", files{"more": "changed"})))
	refused(t, request, "has the digest", entry.Digest)

	h.PutChart("shop", "1.0.0", files{"more": "changed"})
	if resolve(t, pool, request) == version {
		t.Error("a chart that was published again has the same version")
	}
	_, err := supply.FetchAll(t.Context(), pool, request, version)
	fixture.Fails(t, err, "no longer lists")
}

func TestHelmCredentialsStayWithTheRepository(t *testing.T) {
	t.Parallel()
	h, storage, r := supply.NewTLSHelmRepository(t), supply.NewTLSHelmRepository(t), supply.NewRegistry(t)
	storage.SetHook(wantsNoCredentials(t))
	r.SetHook(wantsNoCredentials(t))
	h.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.Path, "redirected") {
			next = http.RedirectHandler(storage.URL+"/redirected-1.0.0.tgz", http.StatusFound)
		}
		if r.URL.Query().Get("token") != supply.Password {
			next = supply.Status(http.StatusForbidden)
		}
		supply.Login(w, r, next)
	})
	h.PutChart("own", "1.0.0", nil)
	h.List(storage.PutChart("redirected", "1.0.0", nil))
	elsewhere := storage.PutChart("elsewhere", "1.0.0", nil)
	elsewhere.URLs[0] = storage.URL + "/" + elsewhere.URLs[0]
	h.List(elsewhere)
	r.PutChart("charts", "moved", "1.0.0", nil)
	moved := h.PutChart("moved", "1.0.0", nil)
	moved.URLs[0] = "oci+http://" + r.Host + "/charts/moved:1.0.0"
	h.List(moved)
	at := func(chart string) source.Request {
		return supply.WithSecret(signedIn(supply.HelmSource(h.URL+"?token="+supply.Password, chart, "")), "caFile", string(h.CA))
	}
	for _, chart := range []string{"own", "redirected", "elsewhere", "moved"} {
		gives(t, at(chart), supply.ChartFiles(chart, "1.0.0", nil))
	}
	r.PutChart("charts", "moved", "1.0.0", files{"more": "changed"})
	refused(t, at("moved"), "not the chart whose digest")
	refused(t, supply.WithSecret(at("own"), "password", "wrong"), "401", "check the credentials")
	refused(t, supply.WithSecret(at("own"), "caFile", ""), "not trusted")
}

// claimsToBeLarge is an archive whose one file is said to have a terabyte.
func claimsToBeLarge(t *testing.T) string {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	fixture.Check(t, tar.NewWriter(compressed).WriteHeader(&tar.Header{Name: "shop/values.yaml", Size: 1 << 40}))
	fixture.Check(t, compressed.Close())
	return archive.String()
}

func TestBadChartsAreRefused(t *testing.T) {
	t.Parallel()
	h := supply.NewHelmRepository(t)
	h.List(supply.IndexEntry{Name: "shop", Version: "1.0.0", URLs: []string{"shop.tgz"}})
	request := supply.HelmSource(h.URL, "shop", "")
	for want, archive := range (files{
		"100 MiB":           claimsToBeLarge(t),
		"leads out":         supply.TarGzip(t, "", files{"shop/Chart.yaml": "", "../outside": ""}),
		"not a gzipped tar": "<html>",
		"helm package":      supply.TarGzip(t, "", files{"shop/Chart.yaml": "", "other/Chart.yaml": ""}),
	}) {
		h.PutFile("shop.tgz", archive)
		refused(t, request, want)
	}
	h.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "200000000") }, "shop.tgz"))
	refused(t, request, "the chart has more than 100 MiB")
	h.SetHook(redirectTo(h.URL))
	refused(t, request, "redirects more than 10 times")
}
