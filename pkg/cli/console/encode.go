package console

import (
	"bytes"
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
		_, err = fmt.Fprintln(c.Out, escapeInvisible(document, inJSON))
		return err
	}
	flow := escapeInvisible(document, inYAML) + "\n"
	block, err := yaml.JSONToYAML([]byte(flow))
	if err != nil {
		return err
	}
	// The library leaves some raw, such as those that reorder a line, and only a quoted string can have an escape.
	if bytes.ContainsFunc(block, isInvisible) {
		block = []byte(flow)
	}
	_, err = fmt.Fprintf(c.Out, "---\n%s", block)
	return err
}

func isInvisible(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }

// escapeInvisible escapes what encoding/json leaves raw and terminals obey, such as C1 controls.
func escapeInvisible(document []byte, escape func(rune) string) string {
	var escaped strings.Builder
	for _, r := range string(document) {
		if isInvisible(r) {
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

func inYAML(r rune) string { return fmt.Sprintf(`\U%08x`, r) }
