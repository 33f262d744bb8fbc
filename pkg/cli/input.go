package cli

import (
	"cmp"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
)

// largestFile is what a Secret can hold, and several times the size of a system's whole CA store.
const largestFile = 1 << 20

// ReadFile reads a small file.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	if len(content) > largestFile {
		return nil, errors.New("the file is larger than 1 MiB; check that it is the right one")
	}
	return content, err
}

// ReadText reads a small text file, in the encoding that its byte order mark names.
func ReadText(path string) (string, error) {
	content, err := ReadFile(path)
	return usertext.Decode(content), err
}

// ReadCA reads a file of PEM certificates.
func ReadCA(path string) (hubca.Bundle, error) {
	text, err := ReadText(path)
	if err != nil {
		return nil, err
	}
	return usertext.Certificates(text)
}

// ReadKeyPair reads a certificate and its key from two PEM files.
func ReadKeyPair(certificatePath, keyPath string) (*tls.Certificate, error) {
	certificate, certificateErr := ReadText(certificatePath)
	key, keyErr := ReadText(keyPath)
	pair, pairErr := tls.X509KeyPair([]byte(certificate), []byte(key))
	if err := cmp.Or(certificateErr, keyErr, pairErr); err != nil {
		return nil, fmt.Errorf("cannot use the certificate %s with the key %s, which must both be PEM: %w", certificatePath, keyPath, err)
	}
	return &pair, nil
}

// DecodeCA reads PEM certificates in base64, as a kubeconfig's certificate-authority-data has them.
func DecodeCA(text string) (hubca.Bundle, error) {
	decoded, err := base64.StdEncoding.DecodeString(strings.TrimSpace(text))
	if err != nil {
		return nil, fmt.Errorf("copy the whole value, which is PEM in base64: %w", err)
	}
	return usertext.Certificates(string(decoded))
}

// ParseToken trims a token and checks that it is one word. Its errors never repeat the token.
func ParseToken(text string) (string, error) {
	token := strings.TrimSpace(text)
	if token == "" {
		return "", errors.New("the token is missing: give --token or --token-file")
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\'' }) {
		return "", errors.New("the token has a space, a line break, a quote or a character outside ASCII in it: give the token alone")
	}
	return token, nil
}

// ExplainKubeconfig adds to the error of loading kubeconfigs the line that has a tab or a no-break space, if one has.
func ExplainKubeconfig(err error, paths []string) error {
	for _, path := range paths {
		if !strings.Contains(err.Error(), `"`+path+`"`) {
			continue
		}
		if text, readErr := ReadText(path); readErr == nil {
			return usertext.PointAtOddSpace([]byte(text), err)
		}
	}
	return err
}
