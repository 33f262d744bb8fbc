package console

import (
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
	if format == YAML {
		document, err := yaml.Marshal(value)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(c.Out, "---\n%s", document)
		return err
	}
	document, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.Out, escapeInvisible(string(document)))
	return err
}

// escapeInvisible escapes what encoding/json leaves raw and terminals obey, such as C1 controls.
func escapeInvisible(document string) string {
	var escaped strings.Builder
	for _, r := range document {
		if r == '\n' || unicode.IsGraphic(r) {
			escaped.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.String()
}
