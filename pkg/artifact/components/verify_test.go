package components_test

import (
	"crypto/sha512"
	"fmt"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func bare(content string) string { return strings.TrimPrefix(supply.Digest(content), "sha256:") }

func digestField(hash, normalisation, value string) string {
	return fmt.Sprintf(`digest: {hashAlgorithm: %s, normalisationAlgorithm: %s, value: %q}`, hash, normalisation, value)
}

func TestEveryChangeBreaksEverySignature(t *testing.T) {
	for _, normalisation := range []string{descriptor.NormalV1, descriptor.NormalV2, descriptor.NormalV3, descriptor.NormalV4Alpha1} {
		t.Run(normalisation, func(t *testing.T) {
			r := supply.NewRegistry(t)
			release := r.PutUnsigned("v", "1.0.0")
			supply.Sign(t, r.At("v"), release.ID, components.Signing{Normalisation: normalisation})
			signed, other := document(t, r.At("v"), release.ID), r.PutImage("v/other:1")
			with := func(pairs ...string) error {
				r.PutVersion("v", release.ID, strings.NewReplacer(pairs...).Replace(signed), release.Notes, "forged")
				return supply.Verify(t.Context(), r.At("v"), release.ID)
			}
			fixture.Check(t, with(`"provider":`, `"labels":[{"name":"unsigned","value":1}],"provider":`))
			isError(t, with(`"provider":"example.org"`, `"provider":"example.net"`), components.ErrUnverified)
			isError(t, with(`"name":"release"`, `"name":"another"`), components.ErrUnverified)
			isError(t, with(bare(release.Notes), bare("forged")), components.ErrUnverified)
			isError(t, with(supply.Digest(release.Notes), supply.Digest("forged")), oci.ErrCorrupt)
			isError(t, with(release.Image.Name, other.Name), oci.ErrCorrupt)
			isError(t, with(`"localBlob"`, `"none"`), components.ErrUnverified)
			isError(t, with(`"localBlob"`, `"wget"`), components.ErrUnchecked)

			r.PutVersion("v", supply.Base, supply.Descriptor(supply.Base, supply.Resources(supply.Resource("settings", supply.Local("forged")))), "forged")
			isError(t, with(), components.ErrUnverified)
			excluded := fmt.Sprintf(`"nestedDigests":[{"name":%q,"version":"1.0.0","resourceDigests":[{"name":"settings","version":"1.0.0",%s}]}],"meta":`,
				supply.Base.Name, digestField("NO-DIGEST", "EXCLUDE-FROM-SIGNATURE", "NO-DIGEST"))
			isError(t, with(`"meta":`, excluded), components.ErrUnverified)
		})
	}
}

func TestEveryListedSignatureMustPass(t *testing.T) {
	r := supply.NewRegistry(t)
	release := r.PutRelease("v", "1.0.0")
	good := signature.Verifier{Name: supply.SignatureName, Key: &supply.VendorKey().PublicKey}
	fixture.Fails(t, supply.Verify(t.Context(), r.At("v"), release.ID, good, signature.Verifier{Name: "audit", Key: good.Key}), `no signature "audit"`, "[release]")
	fixture.Fails(t, supply.Verify(t.Context(), r.At("v"), release.ID, good, signature.Verifier{Name: good.Name, Key: &supply.OtherKey().PublicKey}), "not made with this key")
}

func TestFormsOfContentDigests(t *testing.T) {
	r, id := supply.NewRegistry(t), supply.Base
	image := r.PutImage("v/app:1")
	pinned := fmt.Sprintf(`{type: ociArtifact, imageReference: "%s@%s"}`, image.Name, image.Digest)
	r.PutImage("v/moved:1")
	for title, test := range map[string]struct{ access, hash, normalisation, value string }{
		"chunks":                 {supply.Local("one", "two"), "SHA-256", descriptor.BlobBytes, bare("onetwo")},
		"SHA-512":                {supply.Local("one"), "SHA-512", descriptor.BlobBytes, fmt.Sprintf("%x", sha512.Sum512([]byte("one")))},
		"legacy spellings":       {fmt.Sprintf(`{type: localOciBlob, digest: %q}`, supply.Digest("one")), "sha256", descriptor.BlobBytes, bare("one")},
		"an image":               {image.Access(), "SHA-256", descriptor.ImageManifest, image.Digest.Hex},
		"an image, called blob":  {pinned, "SHA-256", descriptor.BlobBytes, image.Digest.Hex},
		"an image, by its place": {`{type: relativeOciReference, reference: "v/app:1"}`, "SHA-256", descriptor.ImageManifest, image.Digest.Hex},
	} {
		t.Run(title, func(t *testing.T) {
			put := func(value string) {
				r.PutVersion("v", id, supply.Descriptor(id, supply.Resources(supply.Resource("r", test.access, digestField(test.hash, test.normalisation, value)))), "one", "two")
			}
			put(strings.Repeat("0", len(test.value)))
			_, err := supply.Resolve(t.Context(), r.At("v"), id, new(oci.Progress))
			isError(t, err, oci.ErrCorrupt)

			put(test.value)
			supply.Sign(t, r.At("v"), id, components.Signing{})
			inArchive(t, t.TempDir(), func(stick *components.Repository) {
				mirror := supply.NewRegistry(t)
				mustCopy(t, r.At("v"), stick, id)
				mustCopy(t, stick, mirror.At("mirror"), id)
				fixture.Check(t, supply.Verify(t.Context(), mirror.At("mirror"), id))
			})
		})
	}
}

func TestExcludedContentMayChange(t *testing.T) {
	r, id := supply.NewRegistry(t), supply.Base
	r.PutVersion("v", id, supply.Descriptor(id, supply.Resources(supply.Resource("r", supply.Local("one"), digestField("NO-DIGEST", "EXCLUDE-FROM-SIGNATURE", "NO-DIGEST")))), "one")
	supply.Sign(t, r.At("v"), id, components.Signing{})
	r.PutVersion("v", id, strings.ReplaceAll(document(t, r.At("v"), id), bare("one"), bare("two")), "two")
	fixture.Check(t, supply.Verify(t.Context(), r.At("v"), id))
}

func TestPinnedImageIsFetchedByDigest(t *testing.T) {
	r, mirror, id := supply.NewRegistry(t), supply.NewRegistry(t), supply.Base
	image := r.PutImage("v/app:1")
	r.PutImage("v/app:1")
	r.PutVersion("v", id, supply.Descriptor(id, supply.Resources(supply.Resource("r", fmt.Sprintf(`{type: ociArtifact, imageReference: "%s@%s"}`, image.Name, image.Digest)))))
	mustCopy(t, r.At("v"), mirror.At("mirror"), id)
	fixture.Check(t, mirror.HasImage("mirror/app:1", image))
}
