package terminal

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"sigs.k8s.io/yaml"
)

// Format is the value of --output. The zero value is a command's own text for people.
type Format string

// The formats for programs.
const (
	JSON Format = "json"
	YAML Format = "yaml"
)

// String implements pflag.Value.
func (f *Format) String() string { return string(*f) }

// Type implements pflag.Value.
func (*Format) Type() string { return "format" }

// Set implements pflag.Value.
func (f *Format) Set(value string) error {
	if value != string(JSON) && value != string(YAML) {
		return fmt.Errorf("use %s or %s", JSON, YAML)
	}
	*f = Format(value)
	return nil
}

// Encode writes value as one document of the result. Documents can follow one another.
func (t Terminal) Encode(format Format, value any) error {
	document, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	if format != YAML {
		_, err = fmt.Fprintln(t.Out, escapeInvisible(string(document), inJSON))
		return err
	}
	block, err := printableYAML(string(document))
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(t.Out, "---\n", block)
	return err
}

// printableYAML converts JSON, and escapes every invisible character. In YAML, only a quoted string can have an escape,
// and the library does not quote a string for a character that reorders a line. It does quote one with a NUL. So each
// escape goes through the library with a NUL and a random word in the place of its backslash.
func printableYAML(document string) (string, error) {
	backslashStandIn := `\0` + rand.Text()
	marked := escapeInvisible(rawSeparators.Replace(document), func(r rune) string { return fmt.Sprintf("%sU%08x", backslashStandIn, r) })
	block, err := yaml.JSONToYAML([]byte(marked))
	return strings.ReplaceAll(string(block), backslashStandIn, `\`), err
}

// rawSeparators undoes the two escapes of encoding/json that the YAML library would print raw.
var rawSeparators = strings.NewReplacer(`\\`, `\\`, `\u2028`, "\u2028", `\u2029`, "\u2029")

// escapeInvisible escapes what encoding/json leaves raw and terminals obey, such as C1 controls.
func escapeInvisible(document string, escape func(rune) string) string {
	var escaped strings.Builder
	for _, r := range document {
		if r != '\n' && !unicode.IsGraphic(r) {
			escaped.WriteString(escape(r))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func inJSON(r rune) (escape string) {
	for _, unit := range utf16.AppendRune(nil, r) {
		escape += fmt.Sprintf(`\u%04x`, unit)
	}
	return escape
}
