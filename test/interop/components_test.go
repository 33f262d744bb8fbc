package interop

import (
	"fmt"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/peer"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const (
	greeter    = "example.org/greeter:1.2.0+7"
	theyVerify = "verify componentversions --signature release --public-key vendor.pub --repo %s " + greeter
)

// withOCM returns a desk, and a way to run the Open Component Model's ocm command at it.
func withOCM(t *testing.T) (supply.Desk, func(format string, args ...any) string) {
	t.Parallel()
	desk, program := supply.NewDesk(t), fixture.Must(peer.Program("ocm"))(t)
	return desk, func(format string, args ...any) string {
		t.Helper()
		return fixture.Must(desk.Run(program, format, args...))(t)
	}
}

func TestOCMReadsAndVerifiesWhatWeWrite(t *testing.T) {
	for _, flags := range []string{"", "--pss", "--normalisation v1", "--normalisation v2"} {
		t.Run(flags, func(t *testing.T) {
			desk, ocm := withOCM(t)
			vendor, ours, theirs := supply.NewRegistry(t), supply.NewRegistry(t), supply.NewRegistry(t)
			image, repository := vendor.PutImage("build/app:1"), "http://"+vendor.Host+"/vendor"
			desk.Write("notes.txt", "notes")
			desk.Do("push %s example.org/base:1.0.0 --file notes:plainText=notes.txt", repository)
			desk.Do("push %s %s --file notes=notes.txt --label tier=<gold> --image app=http://%s --reference base=example.org/base:1.0.0 %s %s", repository, greeter, image.Name, flags, supply.Signed)
			ocm(theyVerify, repository)
			for _, archive := range []string{"./folder", "./a.tar", "./a.tgz"} {
				desk.Do("transfer %s %s %s", repository, greeter, archive)
				ocm(theyVerify, archive)
			}
			desk.Do("transfer a.tgz http://%s/mirror", ours.Host)
			ocm(theyVerify, "http://"+ours.Host+"/mirror")

			t.Log("It unpacks our archive's images too")
			ocm("transfer ctf --copy-resources ./a.tgz http://%s/mirror", theirs.Host)
			fixture.Check(t, theirs.HasImage("mirror/build/app:1", image))
			desk.Do("verify http://%s/mirror %s %s", theirs.Host, greeter, supply.Verified)
		})
	}
}

const constructor = `components:
  - {name: example.org/base, version: 1.0.0, provider: {name: example.org}, resources: [{name: notes, type: plainText, input: {type: utf8, text: base}}]}
  - name: example.org/greeter
    version: 1.2.0+7
    provider: {name: example.org, labels: [{name: site, value: here, signing: true}, {name: mood, value: good}]}
    labels: [{name: tier, value: {rank: 1, name: "<gold>"}, signing: true, version: v1}, {name: note, value: unsigned}]
    componentReferences: [{name: base, componentName: example.org/base, version: 1.0.0, labels: [{name: note, value: unsigned}]}]
    sources: [{name: code, type: plainText, version: 1.0.0, input: {type: utf8, text: code}}]
    resources:
      - {name: notes, type: plainText, extraIdentity: {language: en}, input: {type: utf8, text: hello}}
      - {name: notes, type: plainText, extraIdentity: {language: de}, input: {type: utf8, text: hallo}}
      - {name: app, type: ociImage, version: 1.0.0, access: {type: ociArtifact, imageReference: "http://%s"}}
`

func TestWeVerifyAndCopyWhatOCMWrites(t *testing.T) {
	for _, schema := range []string{"v2", "ocm.software/v3alpha1"} {
		for _, normalisation := range []string{"v1", "v2", "v3"} {
			t.Run(schema+" "+normalisation, func(t *testing.T) {
				desk, ocm := withOCM(t)
				vendor, mirror := supply.NewRegistry(t), supply.NewRegistry(t)
				image, repository := vendor.PutImage("build/app:1"), "http://"+vendor.Host+"/vendor"
				desk.Write("constructor.yaml", fmt.Sprintf(constructor, image.Name))
				ocm("add componentversions --create --scheme %s --file ./built constructor.yaml", schema)
				ocm("transfer ctf ./built %s", repository)
				ocm("sign componentversions --recursive --normalization jsonNormalisation/%s --signature release --private-key vendor.key --repo %s %s", normalisation, repository, greeter)
				ocm("transfer componentversions --recursive --copy-resources --type tgz --repo %s %s ./theirs.tgz", repository, greeter)

				for at, from := range []string{repository, "theirs.tgz"} {
					to := fmt.Sprintf("http://%s/copy%d", mirror.Host, at)
					desk.Do("verify %s %s %s", from, greeter, supply.Verified)
					desk.Do("transfer %s %s %s", from, greeter, to)
					fixture.Check(t, mirror.HasImage(fmt.Sprintf("copy%d/build/app:1", at), image))
					desk.Do("sign %s %s --signature audit --private-key vendor.key", to, greeter)
					ocm(theyVerify, to)
					ocm("verify componentversions --signature audit --public-key vendor.pub --repo %s %s", to, greeter)
				}
			})
		}
	}
}
