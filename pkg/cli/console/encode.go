package console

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
func (c Console) Encode(format Format, value any) error {
	document, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	if format != YAML {
		_, err = fmt.Fprintln(c.Out, escapeInvisible(string(document), inJSON))
		return err
	}
	// Only a quoted string can have an escape. The library quotes one with a NUL, and not one that reorders a line.
	backslash := `\0` + rand.Text()
	block, err := yaml.JSONToYAML([]byte(escapeInvisible(rawSeparators.Replace(string(document)), func(r rune) string {
		return fmt.Sprintf("%sU%08x", backslash, r)
	})))
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(c.Out, "---\n", strings.ReplaceAll(string(block), backslash, `\`))
	return err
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
