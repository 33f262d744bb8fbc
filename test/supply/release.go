package supply

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"sync"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// The names in a release.
const (
	Greeter       = "example.org/greeter"
	SignatureName = "release"
)

// Base is the version that every release references.
var Base = components.ID{Name: "example.org/base", Version: "1.0.0"}

// VendorKey signs releases, and OtherKey does not.
var VendorKey, OtherKey = sync.OnceValue(newKey), sync.OnceValue(newKey)

func newKey() *rsa.PrivateKey {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		panic(err)
	}
	return key
}

// Release is a version of Greeter with a local resource, a multi-arch image and a reference to Base.
type Release struct {
	components.ID
	Image Image
	// Notes is the content of the local resource.
	Notes string
}

// BaseContent is that of Base's one resource.
const BaseContent = "the base's settings"

// PutUnsigned writes a release below a path. More resources must have no layer.
func (r *Registry) PutUnsigned(path, version string, more ...string) Release {
	r.T.Helper()
	release := Release{ID: components.ID{Name: Greeter, Version: version}, Notes: "notes " + rand.Text()}
	release.Image = r.PutImage(path + "/images/app:" + rand.Text())
	r.PutVersion(path, Base, Descriptor(Base, Resources(Resource("settings", Local(BaseContent)))), BaseContent)
	resources := Resources(append([]string{Resource("notes", Local(release.Notes)), Resource("app", release.Image.Access())}, more...)...)
	r.PutVersion(path, release.ID, Descriptor(release.ID, resources, References(Base)), release.Notes)
	return release
}

// PutRelease writes a release, and signs it with VendorKey. It leaves no record of requests.
func (r *Registry) PutRelease(path, version string, more ...string) Release {
	r.T.Helper()
	release := r.PutUnsigned(path, version, more...)
	Sign(r.T, r.At(path), release.ID, components.Signing{AllowUnchecked: true})
	r.ForgetRequests()
	return release
}

// Resolve finds all that a version needs.
func Resolve(ctx context.Context, in *components.Repository, id components.ID, progress *oci.Progress) (*components.Graph, error) {
	root, err := in.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	return components.Resolve(ctx, root, in, progress)
}

// Sign signs in place, by default as the vendor.
func Sign(t testing.TB, in *components.Repository, id components.ID, signing components.Signing) {
	t.Helper()
	if signing.Key == nil {
		signing.Name, signing.Key = SignatureName, VendorKey()
	}
	fixture.Check(t, fixture.Must(Resolve(t.Context(), in, id, new(oci.Progress)))(t).Sign(t.Context(), signing))
}

// Verify checks signatures, by default the vendor's, and all content.
func Verify(ctx context.Context, in *components.Repository, id components.ID, verifiers ...signature.Verifier) error {
	if len(verifiers) == 0 {
		verifiers = []signature.Verifier{{Name: SignatureName, Key: &VendorKey().PublicKey}}
	}
	graph, err := Resolve(ctx, in, id, new(oci.Progress))
	if err != nil {
		return err
	}
	if err := graph.Verify(false, verifiers...); err != nil {
		return err
	}
	return graph.CheckContent(ctx)
}
