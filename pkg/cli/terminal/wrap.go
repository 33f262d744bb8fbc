package terminal

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"golang.org/x/term"
)

const (
	// narrowestColumn is the least room in which a table's last column is still easy to read.
	narrowestColumn = 30
	columnGap       = 3
)

// width is that of the terminal which shows the result. It is 0 for a pipe or a file, which get whole lines.
func (t Terminal) width() int {
	file, isFile := t.Out.(*os.File)
	if !isFile {
		return 0
	}
	// This fails for anything but a terminal.
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return 0
	}
	return width
}

// PrintWrapped writes text after a lead. On a terminal, what does not fit goes on after the indent.
func (t Terminal) PrintWrapped(lead, indent, text string) error {
	return t.Print(wrap(lead, indent, Line(text), t.width())...)
}

// PrintTable lays rows out in columns. Nothing is cut: on a terminal, the last column is wrapped.
func (t Terminal) PrintTable(rows [][]string) error { return t.Print(table(rows, t.width())...) }

func table(rows [][]string, width int) []string {
	var lines []string
	for i, lead := range leadingColumns(rows) {
		last := Line(rows[i][len(rows[i])-1])
		leadWidth := utf8.RuneCountInString(lead)
		fits := width == 0 || leadWidth+utf8.RuneCountInString(last) <= width
		switch {
		case fits || !strings.Contains(last, " "):
			lines = append(lines, strings.TrimRight(lead+last, " "))
		case width-leadWidth >= narrowestColumn:
			lines = append(lines, wrap(lead, strings.Repeat(" ", leadWidth), last, width)...)
		default:
			const indent = "    "
			lines = append(lines, strings.TrimRight(lead, " "))
			lines = append(lines, wrap(indent, indent, last, width)...)
		}
	}
	return lines
}

// leadingColumns returns each row without its last cell, padded to where that cell begins.
func leadingColumns(rows [][]string) []string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, columnGap, ' ', 0)
	// Writes to a strings.Builder cannot fail.
	for _, row := range rows {
		for _, cell := range row[:len(row)-1] {
			_, _ = fmt.Fprint(columns, Line(cell), "\t")
		}
		_, _ = fmt.Fprintln(columns)
	}
	_ = columns.Flush()
	return strings.Split(text.String(), "\n")[:len(rows)]
}

// unbreakable matches what must stay on one line to be pasted: a command after a colon, a span in backticks, or a word.
var unbreakable = regexp.MustCompile("\\S*: (?:operator|kubectl) .*|(?:`[^`]*`|\\S)+")

// wrap breaks text between words. A word that is too long stays whole, and a width of 0 breaks nothing.
func wrap(lead, indent, text string, width int) []string {
	if width == 0 {
		return []string{lead + text}
	}
	var lines []string
	line := lead
	for i, word := range unbreakable.FindAllString(text, -1) {
		switch {
		case i == 0:
			line += word
		case utf8.RuneCountInString(line+" "+word) <= width:
			line += " " + word
		default:
			lines = append(lines, line)
			line = indent + word
		}
	}
	return append(lines, line)
}
