package integration

import (
	"bytes"
	"compress/gzip"
	"crypto/ecdsa"
	"crypto/elliptic"
	cryptorand "crypto/rand"
	"encoding/pem"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const someModule = "\x7fELF and the rest of a module"

func signingDesk(t *testing.T) (desk supply.Desk, certificate string, kmod func(format string, args ...any) error) {
	t.Parallel()
	desk = supply.NewDesk(t)
	key, certificate := supply.SigningPair(t, supply.VendorKey())
	block, _ := pem.Decode([]byte(certificate))
	desk.Write("cert.der", string(block.Bytes))
	desk.Write("both.pem", "\ufeff# saved on Windows\r\n"+strings.ReplaceAll(key+certificate, "\n", "\r\n"))
	return desk, certificate, func(format string, args ...any) error {
		return second(desk.Run(desk.Operator(), "kmod "+format, args...))
	}
}

func TestModulesAreSignedInPlace(t *testing.T) {
	desk, certificate, kmod := signingDesk(t)
	read := func(name string) string {
		return string(fixture.Must(os.ReadFile(filepath.Join(desk.Folder, name)))(t))
	}
	var zipped, xzipped, zstded bytes.Buffer
	for _, writer := range []io.WriteCloser{gzip.NewWriter(&zipped), fixture.Must(xz.NewWriter(&xzipped))(t), fixture.Must(zstd.NewWriter(&zstded))(t)} {
		fixture.Check(t, errors.Join(second(io.WriteString(writer, someModule)), writer.Close()))
	}
	for name, content := range map[string]string{"m/a.ko": someModule, "m/a.ko.gz": zipped.String(), "m/a.ko.xz": xzipped.String(), "m/a.ko.zst": zstded.String(), "notes.ko": "text", "plain.ko.xz": someModule} {
		desk.Write(name, content)
	}
	fixture.Check(t, os.Chmod(filepath.Join(desk.Folder, "m/a.ko"), 0o444))

	fixture.Fails(t, kmod("sign --key vendor.key --cert cert.der m/* m/*.missing"), "no file matches m/*.missing")
	fixture.Equal(t, "the module after a refusal", read("m/a.ko"), someModule)
	fixture.Fails(t, kmod("sign --key vendor.pub --cert cert.der m/*"), "RSA or ECDSA")
	fixture.Fails(t, kmod("sign --key vendor.key --cert vendor.key m/*"), "X.509")

	t.Log("An ECDSA signature is replaced by an RSA one, and a bad file stops no other")
	key, ecCertificate := supply.SigningPair(t, fixture.Must(ecdsa.GenerateKey(elliptic.P384(), cryptorand.Reader))(t))
	desk.Write("ec.pem", key+ecCertificate)
	fixture.Fails(t, kmod("sign --key ec.pem --cert cert.der m/*"), "for another key")
	fixture.Check(t, kmod("sign --key ec.pem --cert ec.pem m/*"))
	supply.CheckSigned(t, read("m/a.ko"), someModule, ecCertificate)
	fixture.Fails(t, kmod("sign --key vendor.key --cert cert.der notes.ko plain.ko.xz m/[!b]*"), "notes.ko: the content is no ELF", "plain.ko.xz: the file is not compressed")
	signed := read("m/a.ko")
	supply.CheckSigned(t, signed, someModule, certificate)
	for _, reader := range []io.Reader{
		fixture.Must(gzip.NewReader(strings.NewReader(read("m/a.ko.gz"))))(t), fixture.Must(xz.NewReader(strings.NewReader(read("m/a.ko.xz"))))(t),
		fixture.Must(zstd.NewReader(strings.NewReader(read("m/a.ko.zst"))))(t),
	} {
		fixture.Equal(t, "a compressed module", string(fixture.Must(io.ReadAll(reader))(t)), signed)
	}
	fixture.Equal(t, "the xz stream's check", read("m/a.ko.xz")[7], xz.CRC32)
	fixture.Check(t, kmod("sign --key both.pem --cert both.pem m/a.ko"))
	fixture.Equal(t, "the module signed again", read("m/a.ko"), signed)
	fixture.Equal(t, "its mode", fixture.Must(os.Stat(filepath.Join(desk.Folder, "m/a.ko")))(t).Mode(), 0o444)

	desk.Write("cut.ko", signed[:8]+signed[len(signed)-60:])
	fixture.Fails(t, kmod("sign --key vendor.key --cert cert.der cut.ko"), "earlier signature is damaged")
}

func TestModulesAreSignedInAnImage(t *testing.T) {
	desk, certificate, kmod := signingDesk(t)
	from, to := supply.NewRegistry(t), supply.NewTLSRegistry(t)
	desk.Write("ca.crt", string(to.CA))
	from.PutDriver("gpu:unsigned", "arm64", nil, map[string]string{"opt/a.ko": "old", "opt/gone.ko": "text", "opt/notes": "notes"}, map[string]string{"./opt/a.ko": someModule, "opt/.wh.gone.ko": ""})
	sign := func(rest string) error {
		return kmod("sign-image --key vendor.key --cert cert.der --from %s/gpu:unsigned --to %s/gpu:signed --architecture arm64 %s", from.Host, to.Host, rest)
	}
	fixture.Fails(t, sign("--ca-file ca.crt /opt/*.ko /opt/b.ko"), "no file in the image matches /opt/b.ko")
	fixture.Fails(t, sign("--ca-file ca.crt --architecture s390x /opt/*.ko"), "no image for s390x")
	fixture.Equal(t, "the writes", to.Writes(), nil)
	fixture.Check(t, sign("--ca-file ca.crt --label a=b /opt/*.ko"))
	image := fixture.Must(to.Driver("gpu:signed", "arm64"))(t)
	files := supply.FilesOf(t, image)
	supply.CheckSigned(t, files["/opt/a.ko"], someModule, certificate)
	fixture.Equal(t, "the files, layers and labels", []any{len(files), len(fixture.Must(image.Layers())(t)), fixture.Must(image.ConfigFile())(t).Config.Labels["a"]}, []any{2, 3, "b"})
	fixture.Check(t, sign("--to-skip-tls-verify --label a=b /opt/*.ko"))
	fixture.Equal(t, "the digest of a second run", to.Manifest("gpu:signed").Digest, fixture.Must(image.Digest())(t))
}
