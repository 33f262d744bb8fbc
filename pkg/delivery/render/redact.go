package render

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	redacted = "[redacted]"
	// A text of fewer bytes than this turns up inside other words by chance, so it counts only where it stands alone.
	shortText = 8
)

// position matches where a message points into a file. A secret that is a small number must not hide that.
var position = regexp.MustCompile(`\bline \d{1,5}\b|\.(?:ya?ml|tpl|txt|json)(?::\d{1,5}\b){1,2}`)

// word matches an escaped white space on its own, so that its letter does not join the next word.
var word = regexp.MustCompile(`\\[nrt]|[\pL\pN]+`)

// Redact takes each sensitive text out of a message, in the forms in which an error can quote it.
func Redact(message string, sensitive []string) string {
	if len(sensitive) == 0 {
		return message
	}
	r := redaction{message: message, hidden: make([]bool, len(message)), inPosition: make([]bool, len(message))}
	for _, span := range position.FindAllStringIndex(message, -1) {
		mark(r.inPosition[span[0]:span[1]])
	}
	for _, text := range sensitive {
		for _, form := range formsOf(text) {
			r.hide(form)
		}
	}
	r.hideWordsOf(sensitive)
	return r.String()
}

// formsOf returns the ways in which a message can show a text, or a telling part of it.
func formsOf(text string) []string {
	var forms []string
	for _, part := range partsOf(text) {
		// A string always has a JSON form.
		asJSON, _ := json.Marshal(part)
		escaped := []string{escape(part), string(asJSON[1 : len(asJSON)-1])}
		forms = append(forms, part, escaped[0], escaped[1], escape(escaped[0]), escape(escaped[1]), url.QueryEscape(part),
			// These two are the single quotes of YAML, and of the schema's validator.
			strings.ReplaceAll(part, "'", "''"),
			strings.NewReplacer(`\"`, `"`, `'`, `\'`).Replace(escaped[0]))
		for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.RawStdEncoding, base64.RawURLEncoding} {
			forms = append(forms, encoding.EncodeToString([]byte(part)))
		}
		if len(part) > 10 {
			// The YAML parser cuts a value like this.
			forms = append(forms, part[:7]+"...")
		}
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

// partsOf returns a text, its lines, and what follows the last ": " of each. Helm cuts messages there, and it is the value
// of a line of YAML.
func partsOf(text string) []string {
	parts := []string{text}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		pieces := strings.Split(line, ": ")
		for _, part := range []string{line, strings.Trim(pieces[len(pieces)-1], `"', `)} {
			if strings.ContainsFunc(part, isWordRune) {
				parts = append(parts, part)
			}
		}
	}
	return slices.DeleteFunc(slices.Compact(parts), isCommonplace)
}

// isCommonplace holds for a text whose absence from a message would tell as much as the text.
func isCommonplace(text string) bool {
	return slices.Contains([]string{"", "true", "false", "null"}, strings.TrimSpace(text))
}

func escape(text string) string {
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// redaction marks bytes before it replaces any, so that of two overlapping texts neither leaves a remainder.
type redaction struct {
	message            string
	hidden, inPosition []bool
}

func (r redaction) hide(form string) {
	for from := 0; ; {
		offset := strings.Index(r.message[from:], form)
		if offset < 0 {
			return
		}
		start := from + offset
		end := start + len(form)
		if len(form) >= shortText || r.standsAlone(start, end) {
			mark(r.hidden[start:end])
		}
		from = start + 1
	}
}

// hideWordsOf is for the piece of a text at which a parser has stumbled, and for a way of quoting that formsOf lacks.
// It leaves ordinary words, unless they are in quotes.
func (r redaction) hideWordsOf(sensitive []string) {
	known := sets.New[string]()
	for _, text := range sensitive {
		known.Insert(word.FindAllString(text, -1)...)
	}
	for _, span := range word.FindAllStringIndex(r.message, -1) {
		found := r.message[span[0]:span[1]]
		isQuoted := strings.HasSuffix(r.message[:span[0]], `"`) && strings.HasPrefix(r.message[span[1]:], `"`)
		looksRandom := len(found) > len("v1") && strings.ContainsFunc(found, unicode.IsLetter) && strings.ContainsFunc(found, unicode.IsDigit)
		if known.Has(found) && !isCommonplace(found) && (isQuoted || looksRandom) {
			mark(r.hidden[span[0]:span[1]])
		}
	}
}

func (r redaction) standsAlone(start, end int) bool {
	before, _ := utf8.DecodeLastRuneInString(r.message[:start])
	after, _ := utf8.DecodeRuneInString(r.message[end:])
	followsEscape := strings.HasSuffix(r.message[:start], `\n`) || strings.HasSuffix(r.message[:start], `\t`)
	return (followsEscape || !isWordRune(before)) && !isWordRune(after) && !r.inPosition[start]
}

func (r redaction) String() string {
	var text strings.Builder
	for at, isHidden := range r.hidden {
		switch {
		case !isHidden:
			text.WriteByte(r.message[at])
		case at == 0 || !r.hidden[at-1]:
			text.WriteString(redacted)
		}
	}
	return text.String()
}

func mark(flags []bool) {
	for at := range flags {
		flags[at] = true
	}
}

// RedactError is Redact for an error, which errors.Is and errors.As still see through.
func RedactError(err error, sensitive []string) error {
	return redactedError{cause: err, message: Redact(err.Error(), sensitive)}
}

// redactedError lets callers examine an error whose own message must not be shown.
type redactedError struct {
	message string
	cause   error
}

func (e redactedError) Error() string { return e.message }
func (e redactedError) Unwrap() error { return e.cause }

// SensitiveTexts returns the sensitive texts together with the values of the copied Secrets.
func (s Settings) SensitiveTexts() []string {
	texts := slices.Clone(s.Sensitive)
	for _, secret := range s.Secrets {
		for _, value := range secret.Data {
			texts = append(texts, string(value))
		}
	}
	return texts
}
