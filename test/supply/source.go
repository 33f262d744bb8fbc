package supply

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
)

// ReadSource resolves and fetches a source with a pool of its own, and returns all of its files.
func ReadSource(ctx context.Context, request source.Request) (version string, files map[string]string, err error) {
	pool := source.NewPool()
	version, err = pool.Resolve(ctx, request, time.Now())
	if err != nil {
		return "", nil, err
	}
	files, err = FetchAll(ctx, pool, request, version)
	return version, files, err
}

// FetchAll returns all files of a source's version.
func FetchAll(ctx context.Context, pool *source.Pool, request source.Request, version string) (map[string]string, error) {
	all := map[string]string{}
	return all, pool.Fetch(ctx, request, version, func(files fs.FS) error {
		return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(files, name)
			all[name] = string(content)
			return err
		})
	})
}

// GitSource is a request with no Secret.
func GitSource(url, ref string) source.Request {
	return source.Request{Spec: wheelwright.ApplicationSource{Git: &wheelwright.GitSource{URL: url, Ref: ref}}}
}

// HelmSource is a request with no Secret.
func HelmSource(repository, chart, version string) source.Request {
	return source.Request{Spec: wheelwright.ApplicationSource{Helm: &wheelwright.HelmSource{Repository: repository, Chart: chart, Version: version}}}
}

// OCISource is a request with no Secret.
func OCISource(url, ref string) source.Request {
	return source.Request{Spec: wheelwright.ApplicationSource{OCI: &wheelwright.OCISource{URL: url, Ref: ref}}}
}

// WithSecret adds names and values, in turn, to a request's credentials.
func WithSecret(request source.Request, namesAndValues ...string) source.Request {
	credentials := map[string][]byte{}
	maps.Copy(credentials, request.Credentials)
	for pair := range slices.Chunk(namesAndValues, 2) {
		credentials[pair[0]] = []byte(pair[1])
	}
	request.Credentials = credentials
	return request
}

// WithKeys has a request demand a signature by a key in one of the files.
func WithKeys(request source.Request, files ...string) source.Request {
	request.Spec.Verify = &wheelwright.Verification{}
	request.Keys = map[string][]byte{}
	for at, file := range files {
		request.Keys[fmt.Sprint("key-", at)] = []byte(file)
	}
	return request
}
