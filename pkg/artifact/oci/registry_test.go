package oci_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func open(r *supply.Registry, path string) oci.Repository {
	return fixture.Must(r.Client(oci.Access{}).Repository(oci.Address{Host: r.Host, Path: path}))(r.T)
}

func TestTagsComeInPages(t *testing.T) {
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, request *http.Request) {
		page, _ := strconv.Atoi(request.URL.Query().Get("last"))
		if page < 2 {
			w.Header().Set("Link", fmt.Sprintf(`</v2/app/tags/list?last=%d>; rel="next"`, page+1))
		}
		fmt.Fprintf(w, `{"tags": ["a%d", "b%[1]d"]}`, page)
	}, "/tags/list"))
	fixture.Equal(t, "the tags", fixture.Must(open(r, "app").Tags(t.Context()))(t), []string{"a0", "b0", "a1", "b1", "a2", "b2"})
}

func TestListsWithoutEndAreRefused(t *testing.T) {
	for part, page := range map[string]string{"100000 tags": strings.Repeat(`"a",`, 30_000), "4 MiB": strings.Repeat(" ", 5<<20)} {
		r := supply.NewRegistry(t)
		r.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Link", `</v2/app/tags/list?last=a>; rel="next"`)
			fmt.Fprintf(w, `{"tags": [%s"a"]}`, page)
		}, "/tags/list"))
		_, err := open(r, "app").Tags(t.Context())
		fixture.Fails(t, err, part, "limit")
	}
}

func TestEveryKindOfRequestOutlastsARateLimit(t *testing.T) {
	r := supply.NewRegistry(t)
	image := r.PutImage("from:1")
	var seen sync.Map
	limitOnce := func(w http.ResponseWriter, request *http.Request, next http.Handler) {
		if _, again := seen.LoadOrStore(request.Method+request.Host+request.URL.Path, true); !again {
			w.Header().Set("Retry-After", "0")
			next = supply.Status(http.StatusTooManyRequests)
		}
		next.ServeHTTP(w, request)
	}
	to := supply.NewRegistry(t)
	r.SetHook(limitOnce)
	to.SetHook(limitOnce)
	loaded := fixture.Must(oci.LoadImage(t.Context(), open(r, "from"), image.Digest))(t)
	fixture.Check(t, oci.NewCopier(new(oci.Progress)).PutImage(t.Context(), open(to, "to"), loaded, "1"))
	fixture.Check(t, to.HasImage("to:1", image))
}

func TestLongRateLimitIsLeftToTheCaller(t *testing.T) {
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	}, "/tags/list"))
	_, err := open(r, "app").Tags(t.Context())
	limited, ok := errors.AsType[*oci.RateLimitError](err)
	fixture.Equal(t, fmt.Sprintf("whether %v is a rate limit of an hour", err), ok && limited.After == time.Hour, true)
	fixture.Equal(t, "the number of tries", len(r.Requests("/tags/list")), 1)
}

func TestUntrustedCertificateIsNamed(t *testing.T) {
	r := supply.NewTLSRegistry(t)
	r.PutImage("app:1")
	fixture.Equal(t, "the tags", fixture.Must(open(r, "app").Tags(t.Context()))(t), []string{"1"})
	r.CA = nil
	_, err := open(r, "app").Tags(t.Context())
	fixture.Fails(t, err, "not trusted", "give its CA")
}

func TestErrorsLeaveOutPagesThatAreNoRegistrys(t *testing.T) {
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "internal page", http.StatusTeapot) }))
	_, err := open(r, "app").Tags(t.Context())
	fixture.Fails(t, err, "418")
	fixture.Equal(t, "whether the error quotes the page", strings.Contains(err.Error(), "internal page"), false)
}

func TestCheckedBlobNeverDeliversWrongContentWhole(t *testing.T) {
	want := oci.BlobOf("", []byte("content")).Descriptor
	for _, content := range []string{"", "conten", "contenT", "Content and more"} {
		blob := oci.CheckedBlob(want, func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil })
		_, err := io.ReadFull(fixture.Must(blob.Open(t.Context()))(t), make([]byte, want.Size))
		fixture.Equal(t, fmt.Sprintf("whether %q is corrupt", content), errors.Is(err, oci.ErrCorrupt), true)
	}
}

func TestRedirectLoopEnds(t *testing.T) {
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, request *http.Request) {
		http.Redirect(w, request, request.URL.Path, http.StatusTemporaryRedirect)
	}, "/v2/app/"))
	blob := oci.BlobOf("", []byte("content"))
	_, manifestErr := open(r, "app").Manifest(t.Context(), "1")
	_, blobErr := open(r, "app").Blob(blob.Descriptor).Bytes(t.Context())
	for _, err := range []error{manifestErr, blobErr, open(r, "app").PutBlob(t.Context(), blob)} {
		fixture.Fails(t, err, "redirects more than 10 times")
	}
}

func TestRateLimitIsNamedBeforeADeadline(t *testing.T) {
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "59")
		w.WriteHeader(http.StatusTooManyRequests)
	}, "/manifests/"))
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Second)
	defer cancel()
	_, err := open(r, "app").Manifest(ctx, "1")
	fixture.Fails(t, err, "limits the rate")
}

func TestReferrersComeInPages(t *testing.T) {
	r := supply.NewRegistry(t)
	r.SetHook(supply.Answer(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.RawQuery == "" {
			w.Header().Set("Link", `<https://internal.invalid`+request.URL.Path+`?page=2>; rel="next"`)
		}
		fmt.Fprintf(w, `{"manifests": [{"digest": %q}]}`, supply.Digest(request.URL.RawQuery))
	}, "/referrers/"))
	fixture.Equal(t, "the number of referrers", len(fixture.Must(open(r, "app").Referrers(t.Context(), oci.BlobOf("", nil).Digest))(t)), 2)
}

func TestCachedManifestIsServedOnlyWhileTheRegistryHasIt(t *testing.T) {
	r := supply.NewRegistry(t)
	image := r.PutImage("app:1")
	access := oci.Access{Manifests: oci.NewManifestCache()}
	read := func(reference string) error {
		_, err := fixture.Must(r.Client(access).Repository(oci.Address{Host: r.Host, Path: "app"}))(t).Manifest(t.Context(), reference)
		return err
	}
	fixture.Check(t, errors.Join(read("1"), read("1"), read(image.Digest.String())))
	fixture.Equal(t, "the pulls", len(r.Requests("GET ", "/manifests/")), 1)
	r.SetHook(supply.Logins)
	fixture.Fails(t, read(image.Digest.String()), "access denied")
	r.SetHook(nil)
	r.Delete("app@" + image.Digest.String())
	fixture.Fails(t, read(image.Digest.String()), "not found")
}
