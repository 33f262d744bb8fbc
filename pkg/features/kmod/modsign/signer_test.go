package modsign

import (
	"bytes"
	"compress/gzip"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"debug/elf"
	"encoding/binary"
	"errors"
	"strings"
	"testing"

	"github.com/smallstep/pkcs7"
	certutil "k8s.io/client-go/util/cert"
)

func someSigner(t testing.TB) *Signer {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	certificate, err := certutil.NewSelfSignedCACert(certutil.Config{CommonName: "Module signing"}, key)
	if err != nil {
		t.Fatal(err)
	}
	return &Signer{key: key, Certificate: certificate}
}

func TestModuleThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	defer func(old int) { maxModuleSize = old }(maxModuleSize)
	maxModuleSize = 1 << 20
	for size, refused := range map[int]bool{maxModuleSize: false, maxModuleSize + 1: true} {
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		if _, err := zipper.Write(append([]byte(elf.ELFMAG), make([]byte, size-len(elf.ELFMAG))...)); errors.Join(err, zipper.Close()) != nil {
			t.Fatal(err)
		}
		if _, err := someSigner(t).SignFile("gpu.ko.gz", &packed); (err != nil) != refused || refused && !strings.Contains(err.Error(), "limit") {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}

func FuzzModuleGetsExactlyOneSignature(f *testing.F) {
	signer := someSigner(f)
	once, err := signer.Sign([]byte(elf.ELFMAG + "code"))
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{elf.ELFMAG, string(once), elf.ELFMAG + magic, elf.ELFMAG + strings.Repeat("\xff", infoSize) + magic, string(once) + strings.Repeat("\x00", infoSize) + magic} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, module []byte) {
		signed, err := signer.Sign(module)
		if err != nil {
			return
		}
		// This is how the kernel takes it apart.
		rest := bytes.TrimSuffix(signed, []byte(magic))
		end := len(rest) - infoSize
		start := end - int(binary.BigEndian.Uint32(rest[end+8:]))
		code := signed[:start]
		if !bytes.HasPrefix(module, code) || !bytes.HasPrefix(code, []byte(elf.ELFMAG)) || bytes.HasSuffix(code, []byte(magic)) ||
			!bytes.HasSuffix(module, []byte(magic)) && len(code) != len(module) {
			t.Fatalf("the signed code is %q", code)
		}
		message, err := pkcs7.Parse(signed[start:end])
		if err != nil {
			t.Fatal(err)
		}
		if message.Content, message.Certificates = code, []*x509.Certificate{signer.Certificate}; message.Verify() != nil {
			t.Error(message.Verify())
		}
		if stripped, err := withoutSignatures(signed); !bytes.Equal(stripped, code) {
			t.Errorf("without its signature it is %q, %v", stripped, err)
		}
	})
}
