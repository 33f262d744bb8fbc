package outside

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// cosign is the real program, with keys and no transparency log.
type cosign struct {
	supply.Desk
	program string
	// hasBundles chooses referrers, and not tags, for the signatures.
	hasBundles bool
}

func (c cosign) try(format string, args ...any) error {
	command := c.Command(c.program, format, args...)
	command.Env = append(command.Env, "COSIGN_PASSWORD=")
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}

// sign takes the commands sign and attest.
func (c cosign) sign(command, key, image string) {
	c.T.Helper()
	fixture.Check(c.T, c.try("%s --yes --key %s.key --new-bundle-format=%t --use-signing-config=false --tlog-upload=false %s", command, key, c.hasBundles, image))
}

func (c cosign) verify(command, key, image string) error {
	return c.try("%s --key %s.pub --new-bundle-format=%t --insecure-ignore-tlog %s", command, key, c.hasBundles, image)
}

// Cosign is isolated, as by default it would reach for Sigstore's public services.
func TestCosignVerifiesTheCopy(t *testing.T) {
	t.Parallel()
	if !fixture.Isolate(t) {
		return
	}
	program, err := exec.LookPath(cmp.Or(os.Getenv("COSIGN"), "cosign"))
	if err != nil {
		t.Fatalf("%v: install cosign 3, or set COSIGN to its absolute path", err)
	}
	listing, tagging := imitate(t, supply.Harbor, "127.0.0.1", "127.0.0.2"), distribution(t)
	listing.allow("vendor/app", "far/app")
	c := cosign{Desk: deskFor(t, listing.Registry, tagging.Registry), program: program}
	c.Write("predicate.json", `{"built": "here"}`)
	for _, key := range []string{"signer", "site", "later"} {
		fixture.Check(t, c.try("generate-key-pair --output-key-prefix %s", key))
	}

	version := 0
	for _, c.hasBundles = range []bool{false, true} {
		for _, route := range [][2]product{{listing, tagging}, {tagging, listing}} {
			from, to := route[0], route[1]
			t.Logf("From %s to %s, with bundles: %t", from.name, to.name, c.hasBundles)
			version++
			release := from.PutUnsigned("vendor", fmt.Sprintf("%d.0.0", version))
			original := from.Host + "/vendor/images/app@" + release.Image.Digest.String()
			copied := to.Host + "/far/images/app@" + release.Image.Digest.String()
			carry := func() {
				c.Do("transfer %s/vendor %s stick.tar --overwrite", from.Host, release.ID)
				c.Do("transfer stick.tar %s %s/far", release.ID, to.Host)
			}
			c.sign("sign --recursive", "signer", original)
			c.sign("attest --predicate predicate.json", "signer", original)
			carry()
			fixture.Check(t, c.verify("verify", "signer", copied))
			fixture.Check(t, c.verify("verify-attestation", "signer", copied))
			platform := fixture.Must(fixture.Must(to.Driver(strings.TrimPrefix(copied, to.Host+"/"), "arm64"))(t).Digest())(t)
			fixture.Check(t, c.verify("verify", "signer", to.Host+"/far/images/app@"+platform.String()))
			fixture.Fails(t, c.verify("verify", "later", copied))

			// The site's own signature stays when the vendor's second one arrives.
			c.sign("sign", "site", copied)
			c.sign("sign", "later", original)
			carry()
			for _, key := range []string{"signer", "site", "later"} {
				fixture.Check(t, c.verify("verify", key, copied))
			}
		}
	}
}
