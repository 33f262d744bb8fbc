package main

import (
	"fmt"
	"strings"
)

// page is a Markdown page that is being written.
type page struct {
	strings.Builder
}

// newPage starts a page with a note that tells editors where its text comes from.
func newPage(title, source string) *page {
	p := &page{}
	fmt.Fprintf(p, "<!-- Generated from %s by `make generate`. DO NOT EDIT. -->\n", source)
	p.block("# %s", title)
	return p
}

// block adds a heading or a paragraph.
func (p *page) block(format string, args ...any) {
	fmt.Fprintf(p, "\n"+format+"\n", args...)
}

func (p *page) fenced(language, text string) {
	p.block("```%s\n%s\n```", language, text)
}

// table adds nothing if there is no row.
func (p *page) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	lines := []string{tableRow(header), strings.Repeat("|---", len(header)) + "|"}
	for _, row := range rows {
		lines = append(lines, tableRow(row))
	}
	p.block("%s", strings.Join(lines, "\n"))
}

func tableRow(cells []string) string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		// A bar ends a cell even inside a code span.
		escaped[i] = strings.ReplaceAll(cell, "|", `\|`)
	}
	return "| " + strings.Join(escaped, " | ") + " |"
}

var markup = strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", `\<`, "$", `\$`)

// prose puts plain text on one line, and escapes what Markdown would take for markup. Code spans stay as they are.
func prose(text string) string {
	parts := strings.Split(strings.Join(strings.Fields(text), " "), "`")
	for outsideCode := 0; outsideCode < len(parts); outsideCode += 2 {
		parts[outsideCode] = markup.Replace(parts[outsideCode])
	}
	return strings.Join(parts, "`")
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}
