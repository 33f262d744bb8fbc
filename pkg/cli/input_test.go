package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	certutil "k8s.io/client-go/util/cert"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encoded, _, err := certutil.GenerateSelfSignedCertKey("hub", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	save := func(text string) string {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	for name, variant := range map[string]func(string) string{
		"clean":    func(text string) string { return text },
		"CRLF":     func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"BOM":      func(text string) string { return "\ufeff" + text },
		"indented": func(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") },
		"UTF-16": func(text string) string {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return wide
		},
	} {
		if bundle, err := ReadCA(save(variant(string(encoded)))); len(bundle) != 2 {
			t.Errorf("a CA file that is %s gives %d certificates, %v", name, len(bundle), err)
		}
		text, readErr := ReadText(save(variant("abc.def\n")))
		if token, err := ParseToken(text); token != "abc.def" {
			t.Errorf("a token file that is %s gives %q, %v", name, token, errors.Join(readErr, err))
		}
	}
	if _, err := ReadFile(save(strings.Repeat("x", largestFile+1))); !strings.Contains(fmt.Sprint(err), "larger than 1 MiB") {
		t.Errorf("a large file gives %v", err)
	}
	if _, err := ReadCA(save(strings.Replace(string(encoded), "\nMII", "\n?II", 1))); !strings.Contains(fmt.Sprint(err), "only 1 of the 2") {
		t.Errorf("a damaged certificate gives %v", err)
	}
}
