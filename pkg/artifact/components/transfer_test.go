package components_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

type outcome struct {
	components.Result
	moved int64
}

func transfer(t *testing.T, from, to *components.Repository, id components.ID, options components.TransferOptions) (outcome, error) {
	var progress oci.Progress
	graph, err := supply.Resolve(t.Context(), from, id, &progress)
	if err != nil {
		return outcome{}, err
	}
	result, err := graph.Transfer(t.Context(), to, options)
	if err == nil {
		fixture.Equal(t, "the bytes that the progress bar ends on", progress.Done.Load(), progress.Total.Load())
	}
	return outcome{result, progress.Moved.Load()}, err
}

func mustCopy(t *testing.T, from, to *components.Repository, id components.ID) outcome {
	t.Helper()
	return fixture.Must(transfer(t, from, to, id, components.TransferOptions{}))(t)
}

func inArchive(t *testing.T, path string, use func(*components.Repository)) {
	t.Helper()
	files := fixture.Must(archive.OpenToWrite(t.Context(), path))(t)
	defer files.Close()
	client := fixture.Must(oci.NewClient(oci.Access{}))(t)
	defer client.Close()
	use(components.InArchive(client, files, path))
	fixture.Check(t, files.Commit(t.Context()))
}

func document(t *testing.T, in *components.Repository, id components.ID) string {
	t.Helper()
	return string(fixture.Must(json.Marshal(fixture.Must(in.Get(t.Context(), id))(t).Descriptor))(t))
}

func isError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("the error is %v, want %v", err, want)
	}
}

func imageIn(path string, image supply.Image) string {
	return path + image.Name[strings.Index(image.Name, "/images/"):]
}

func TestAcrossAnAirGap(t *testing.T) {
	for _, name := range []string{"folder", "a.tar", "a.tgz"} {
		t.Run(name, func(t *testing.T) {
			vendor, inside, path := supply.NewRegistry(t), supply.NewRegistry(t), filepath.Join(t.TempDir(), name)
			release := vendor.PutRelease("vendor", "1.2.0+build.5")
			inArchive(t, path, func(stick *components.Repository) { mustCopy(t, vendor.At("vendor"), stick, release.ID) })
			inArchive(t, path, func(stick *components.Repository) {
				again := mustCopy(t, vendor.At("vendor"), stick, release.ID)
				fixture.Equal(t, "a second copy into the archive", again, outcome{Result: components.Result{Digest: again.Digest}})
			})

			vendor.SetHook(supply.Answer(supply.Status(http.StatusGone)))
			inArchive(t, path, func(stick *components.Repository) {
				fixture.Equal(t, "the archive's roots", fixture.Must(stick.Roots(t.Context()))(t), []components.ID{release.ID})
				fixture.Check(t, supply.Verify(t.Context(), stick, release.ID))
				mustCopy(t, stick, inside.At("mirror"), release.ID)
				fixture.Equal(t, "the bytes of a second copy", mustCopy(t, stick, inside.At("mirror"), release.ID).moved, 0)
			})
			fixture.Check(t, supply.Verify(t.Context(), inside.At("mirror"), release.ID))
			fixture.Check(t, inside.HasImage(imageIn("mirror", release.Image), release.Image))
			fixture.Check(t, fixture.Mentions(document(t, inside.At("mirror"), release.ID),
				fmt.Sprintf(`"imageReference":"%s/%s@%s"`, inside.Host, imageIn("mirror", release.Image), release.Image.Digest), `"subPath":"mirror"`, `"version":"1.2.0+build.5"`))
		})
	}
}

func TestSecondCopyMovesNothingAndMendsLosses(t *testing.T) {
	vendor, mirror := supply.NewRegistry(t), supply.NewRegistry(t)
	release := vendor.PutRelease("vendor", "1.0.0")
	first := mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), release.ID)
	fixture.Equal(t, "whether the first copy did something", first.Changed && first.moved > 4*4096, true)

	mirror.ForgetRequests()
	fixture.Equal(t, "the second copy", mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), release.ID), outcome{Result: components.Result{Digest: first.Digest}})
	fixture.Equal(t, "the writes", len(mirror.Writes())+len(vendor.Writes()), 0)

	for _, lost := range []string{supply.Tag("mirror", release.ID), supply.Tag("mirror", supply.Base), imageIn("mirror", release.Image), "mirror/images/app@" + release.Image.Digest.String()} {
		mirror.Delete(lost)
		mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), release.ID)
		fixture.Check(t, supply.Verify(t.Context(), mirror.At("mirror"), release.ID))
		fixture.Check(t, mirror.HasImage(imageIn("mirror", release.Image), release.Image))
	}
}

func TestDamagedArchiveIsFoundAndMended(t *testing.T) {
	vendor, path := supply.NewRegistry(t), t.TempDir()
	release := vendor.PutRelease("vendor", "1.0.0")
	inArchive(t, path, func(stick *components.Repository) {
		mustCopy(t, vendor.At("vendor"), stick, release.ID)
		for _, blob := range fixture.Must(filepath.Glob(filepath.Join(path, "blobs", "*")))(t) {
			content := fixture.Must(os.ReadFile(blob))(t)
			content[len(content)/2] ^= 1
			fixture.Check(t, os.WriteFile(blob, content, 0o600))
			isError(t, supply.Verify(t.Context(), stick, release.ID), oci.ErrCorrupt)
			fixture.Must(transfer(t, vendor.At("vendor"), stick, release.ID, components.TransferOptions{Overwrite: true}))(t)
			fixture.Check(t, supply.Verify(t.Context(), stick, release.ID))
		}
	})
}

func TestNoFailureLeavesAHalfVersionVisible(t *testing.T) {
	vendor := supply.NewRegistry(t)
	release := vendor.PutRelease("vendor", "1.0.0")
	for allowed := int64(0); ; allowed++ {
		mirror := supply.NewRegistry(t)
		var commits atomic.Int64
		mirror.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if r.Method == http.MethodPut && commits.Add(1) > allowed {
				next = supply.Status(http.StatusInsufficientStorage)
			}
			next.ServeHTTP(w, r)
		})
		_, err := transfer(t, vendor.At("vendor"), mirror.At("mirror"), release.ID, components.TransferOptions{})
		if err == nil {
			fixture.Equal(t, "whether each blob and manifest was a point of failure", allowed >= 17, true)
			return
		}
		fixture.Fails(t, err, "507")
		_, err = mirror.At("mirror").Get(t.Context(), release.ID)
		isError(t, err, oci.ErrNotFound)

		mirror.SetHook(nil)
		mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), release.ID)
		fixture.Check(t, supply.Verify(t.Context(), mirror.At("mirror"), release.ID))
	}
}

func TestWhatIsCopiedIsWhatWasVerified(t *testing.T) {
	vendor, mirror := supply.NewRegistry(t), supply.NewRegistry(t)
	release := vendor.PutRelease("vendor", "1.0.0")
	graph := fixture.Must(supply.Resolve(t.Context(), vendor.At("vendor"), release.ID, new(oci.Progress)))(t)
	fixture.Check(t, graph.Verify(false, signature.Verifier{Name: supply.SignatureName, Key: &supply.VendorKey().PublicKey}))

	vendor.PutImage(imageIn("vendor", release.Image))
	vendor.PutVersion("vendor", release.ID, supply.Descriptor(release.ID))
	vendor.PutVersion("vendor", supply.Base, supply.Descriptor(supply.Base))
	fixture.Must(graph.Transfer(t.Context(), mirror.At("mirror"), components.TransferOptions{}))(t)
	fixture.Check(t, supply.Verify(t.Context(), mirror.At("mirror"), release.ID))
}

func TestAlteredBytesAreNeitherVerifiedNorCopied(t *testing.T) {
	vendor := supply.NewRegistry(t)
	release := vendor.PutRelease("vendor", "1.0.0")
	for _, digest := range []string{supply.Digest(release.Notes), supply.Digest(supply.BaseContent), release.Image.Layer.String(), release.Image.Digest.String()} {
		vendor.SetHook(supply.Corrupt(digest))
		isError(t, supply.Verify(t.Context(), vendor.At("vendor"), release.ID), oci.ErrCorrupt)
		mirror := supply.NewRegistry(t)
		_, err := transfer(t, vendor.At("vendor"), mirror.At("mirror"), release.ID, components.TransferOptions{})
		isError(t, err, oci.ErrCorrupt)
		fixture.Equal(t, "the descriptors that were published", len(mirror.Requests("PUT", "component-descriptors", "/manifests/")), 0)
	}
}

func TestDifferentVersionIsReplacedOnlyOnRequest(t *testing.T) {
	vendor, mirror := supply.NewRegistry(t), supply.NewRegistry(t)
	release, theirs := vendor.PutRelease("vendor", "1.0.0"), mirror.PutRelease("mirror", "1.0.0")
	_, err := transfer(t, vendor.At("vendor"), mirror.At("mirror"), release.ID, components.TransferOptions{})
	isError(t, err, components.ErrDiffers)
	fixture.Equal(t, "the writes", len(mirror.Writes()), 0)
	fixture.Check(t, fixture.Mentions(document(t, mirror.At("mirror"), release.ID), supply.Digest(theirs.Notes)))

	fixture.Must(transfer(t, vendor.At("vendor"), mirror.At("mirror"), release.ID, components.TransferOptions{Overwrite: true}))(t)
	fixture.Check(t, fixture.Mentions(document(t, mirror.At("mirror"), release.ID), supply.Digest(release.Notes)))
}

func TestSignaturesAddedInTheTargetStay(t *testing.T) {
	vendor, mirror := supply.NewRegistry(t), supply.NewRegistry(t)
	release := vendor.PutUnsigned("vendor", "1.0.0")
	mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), release.ID)
	supply.Sign(t, mirror.At("mirror"), release.ID, components.Signing{Signer: signature.Signer{Name: "audit", Key: supply.OtherKey(), PSS: true}})
	fixture.Equal(t, "whether another copy changes it", mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), release.ID).Changed, false)
	supply.Sign(t, vendor.At("vendor"), release.ID, components.Signing{})
	mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), release.ID)
	fixture.Check(t, supply.Verify(t.Context(), mirror.At("mirror"), release.ID,
		signature.Verifier{Name: "audit", Key: &supply.OtherKey().PublicKey}, signature.Verifier{Name: supply.SignatureName, Key: &supply.VendorKey().PublicKey}))
}

func TestUnknownFieldsAndAccessesSurvive(t *testing.T) {
	vendor, mirror, id := supply.NewRegistry(t), supply.NewRegistry(t), supply.Base
	image := vendor.PutImage("elsewhere/app:1")
	vendor.PutVersion("vendor", id, fmt.Sprintf(`{apiVersion: ocm.software/v3alpha1, kind: ComponentVersion, future: [1], metadata: {name: %s, version: %s, provider: {name: p}},
  spec: {sources: [{name: code, version: 1.0.0, type: git, access: %s}], resources: [%s, %s]}}`, id.Name, id.Version, supply.Local("code"),
		supply.Resource("chart", `{type: helm/v1, helmChart: {name: c}, digest: 7}`, "shade: blue"),
		supply.Resource("app", fmt.Sprintf(`{type: OCIImage/v1, imageReference: %q, hint: fast}`, image.Name))), "code")
	mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), id)
	fixture.Check(t, fixture.Mentions(document(t, mirror.At("mirror"), id),
		`"apiVersion":"ocm.software/v3alpha1"`, `"future":[1]`, `"access":{"digest":7,"helmChart":{"name":"c"},"type":"helm/v1"}`, `"shade":"blue"`, `"hint":"fast"`))
	fixture.Check(t, mirror.HasImage("mirror/elsewhere/app:1", image))
	fixture.Equal(t, "the uploads of the source's blob", len(mirror.Requests("PUT", strings.TrimPrefix(supply.Digest("code"), "sha256:"))), 1)
}

func TestBlobsMoveInBoundedParallel(t *testing.T) {
	vendor, mirror, id := supply.NewRegistry(t), supply.NewRegistry(t), supply.Base
	var resources, layers []string
	for at := range 3 * oci.Parallelism {
		layers = append(layers, fmt.Sprint("blob ", at))
		resources = append(resources, supply.Resource(fmt.Sprint("r", at), supply.Local(layers[at])))
	}
	vendor.PutVersion("vendor", id, supply.Descriptor(id, supply.Resources(resources...)), layers...)

	// No upload ends before a full set is under way.
	var running, started atomic.Int64
	full := make(chan struct{})
	mirror.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch {
			if now := running.Add(1); now > oci.Parallelism {
				t.Errorf("%d uploads run at once", now)
			}
			if started.Add(1) == oci.Parallelism {
				close(full)
			}
			<-full
			running.Add(-1)
		}
		next.ServeHTTP(w, r)
	})
	mustCopy(t, vendor.At("vendor"), mirror.At("mirror"), id)
}
