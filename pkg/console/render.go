package console

import (
	"embed"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

const htmlType = "text/html; charset=utf-8"

var (
	//go:embed assets
	assets embed.FS
	//go:embed templates
	templateFiles embed.FS
)

// templates are parsed on first use, since the agents are the same program.
var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"age":       age,
		"capital":   capital,
		"clip":      func(text string) string { return messages.Clip(text, view.MessageLimit) },
		"count":     func(number int, noun string) string { return digits(number) + " " + plural(number, noun) },
		"diffLines": diffLines,
		"digits":    digits,
		"list":      messages.List,
		"path":      pathOf,
		"prose":     prose,
		"short":     short,
		"words":     words,
		"base":      path.Base,
		"slug":      func(name any) string { return strings.ReplaceAll(strings.ToLower(fmt.Sprint(name)), " ", "-") },
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(templateFiles, "templates/*.html"))
})

// longestVersion has room for a branch and the start of a commit.
const longestVersion = 36

var digest = regexp.MustCompile(`([0-9a-f]{12})[0-9a-f]{28,}`)

// short returns a version with only the start of its commit or digest.
func short(version string) string {
	return messages.Cut(digest.ReplaceAllString(version, "$1"), longestVersion)
}

var innerCapital = regexp.MustCompile(`\p{Ll}\p{Lu}`)

// words reads like "Awaiting approval" for the API's AwaitingApproval.
func words(state any) string {
	return capital(innerCapital.ReplaceAllStringFunc(fmt.Sprint(state), func(pair string) string {
		_, size := utf8.DecodeRuneInString(pair)
		return pair[:size] + " " + strings.ToLower(pair[size:])
	}))
}

// render is the only maker of HTML. The templates escape all text, and Printable then spells out what would be invisible.
func render(name string, content any) template.HTML {
	var text strings.Builder
	if err := templates().ExecuteTemplate(&text, name, content); err != nil {
		return template.HTML(`<p class="callout failing" role="alert">The console has a bug: ` + template.HTMLEscapeString(err.Error()) + "</p>")
	}
	return template.HTML(messages.Printable(text.String()))
}

// pathOf returns an object's page, relative to the base. It reads as the commands name the object.
func pathOf(ref view.Ref) string {
	segments := []string{ref.Kind.Word, url.PathEscape(ref.Namespace), url.PathEscape(ref.Name)}
	return strings.Join(slices.DeleteFunc(segments, func(segment string) bool { return segment == "" }), "/")
}

// age reads like "5m ago" or "in 2h". It has no seconds, which would be wrong before the next update.
func age(moment time.Time) string {
	elapsed := time.Since(moment)
	switch {
	case elapsed.Abs() < time.Minute && elapsed > -time.Second:
		return "just now"
	case elapsed < 0:
		return "in " + duration.ShortHumanDuration(max(-elapsed, time.Minute))
	}
	return duration.ShortHumanDuration(elapsed) + " ago"
}

func capital(text any) string {
	whole := fmt.Sprint(text)
	first, size := utf8.DecodeRuneInString(whole)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + whole[size:]
}

// digits reads like "5,000".
func digits(number int) string {
	if number < 1000 {
		return strconv.Itoa(number)
	}
	return fmt.Sprintf("%s,%03d", digits(number/1000), number%1000)
}

func plural(number int, noun string) string {
	if number == 1 {
		return noun
	}
	return noun + "s"
}

// phrase is a piece of a sentence.
type phrase struct {
	Text   string
	IsCode bool
}

// prose splits a message at the backticks around its commands.
func prose(text string) (phrases []phrase) {
	if strings.HasPrefix(text, "operator ") && !strings.Contains(text, "`") {
		return []phrase{{Text: text, IsCode: true}}
	}
	pieces := strings.Split(text, "`")
	if len(pieces)%2 == 0 {
		return []phrase{{Text: text}}
	}
	for at, piece := range pieces {
		phrases = append(phrases, phrase{Text: piece, IsCode: at%2 == 1})
	}
	return phrases
}

// diffLine is one line of a unified diff.
type diffLine struct{ Class, Text string }

var diffClasses = map[byte]string{'+': "added", '-': "removed", '@': "hunk"}

func diffLines(unified string) (lines []diffLine) {
	for line := range strings.Lines(unified) {
		lines = append(lines, diffLine{Class: diffClasses[line[0]], Text: strings.TrimSuffix(line, "\n")})
	}
	return lines
}
