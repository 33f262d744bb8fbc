package terminal

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	"sigs.k8s.io/yaml"
)

func TestAnyTextIsBlockYAML(t *testing.T) {
	var out strings.Builder
	if err := (Terminal{Out: &out}).Encode(YAML, map[string][]string{"a": {"größe", "yes", "\x1b", "a\u202eb"}}); err != nil || out.String() != `---
a:
- größe
- "yes"
- "\e"
- "a\U0000202eb"
` {
		t.Errorf("got %q, %v", &out, err)
	}
}

func FuzzEncodeIsPrintableAndLosesNothing(f *testing.F) {
	for _, seed := range []string{"plain", "two\nlines\n", "\x1b[2J\a\x00", "\x7f", "\u009b2J", "a\u0085b", "a\u202eb", "a\u2028b", `a\u2028b`, "\ufeff", "\U000e0001😀", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		type report struct {
			Message string `json:"message"`
		}
		// JSON has no form for bytes that are not UTF-8.
		want := report{string([]rune(text))}
		for format, decode := range map[Format]func([]byte, any) error{JSON: json.Unmarshal, YAML: func(text []byte, into any) error { return yaml.Unmarshal(text, into) }} {
			var out bytes.Buffer
			var got report
			if err := (Terminal{Out: &out}).Encode(format, report{text}); err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			if bytes.ContainsFunc(out.Bytes(), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
				t.Errorf("%s is not printable: %q", format, &out)
			}
			if err := decode(out.Bytes(), &got); err != nil || got != want {
				t.Errorf("%q is read as %q, %v", &out, got, err)
			}
		}
	})
}
