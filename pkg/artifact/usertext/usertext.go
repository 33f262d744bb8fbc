// Package usertext reads files and Secrets as editors and shells save them. It must not know what the text means.
package usertext

import (
	"crypto/x509"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	certutil "k8s.io/client-go/util/cert"
)

// Reader decodes text from the encoding that its byte order mark names.
func Reader(text io.Reader) io.Reader {
	return transform.NewReader(text, unicode.BOMOverride(transform.Nop))
}

// Decode is Reader for text in memory.
func Decode(text []byte) string {
	// The decoders replace what they cannot read, and so do not fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	return string(decoded)
}

// Unindent prepares PEM text, which comes indented when it was copied out of YAML.
func Unindent(text string) []byte {
	var unindented []byte
	for line := range strings.Lines(text) {
		unindented = append(unindented, strings.TrimSpace(line)+"\n"...)
	}
	return unindented
}

// Certificates reads PEM certificates.
func Certificates(text string) ([]*x509.Certificate, error) {
	certificates, err := certutil.ParseCertsPEM(Unindent(text))
	if err != nil {
		return nil, fmt.Errorf("expected PEM text from -----BEGIN CERTIFICATE----- to its END line "+
			"(`openssl x509 -inform der` converts a binary file): %w", err)
	}
	// The PEM reader skips a damaged block, which would drop an authority without a word.
	if begun := strings.Count(text, "BEGIN CERTIFICATE-"); begun != len(certificates) {
		return nil, fmt.Errorf("only %d of the %d certificates can be read; copy the PEM text again", len(certificates), begun)
	}
	return certificates, nil
}
