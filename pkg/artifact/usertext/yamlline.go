package usertext

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// longestQuote is far above any indentation and key.
const longestQuote = 200

var (
	reportedLine = regexp.MustCompile(`line (\d+)`)
	// lineStart matches the part of a line that gives YAML its structure: the indentation, list marks and a key.
	lineStart = regexp.MustCompile(`^[-\t\p{Z}\p{Cf}]*(?:[\w./-]+[\t\p{Z}]*:(?:[\t\p{Z}\p{Cf}]+|$))?`)
)

// PointAtOddSpace adds to the error of reading a YAML file the line that has a tab, a no-break space or the like where
// YAML takes only plain spaces. The line is quoted so that the character shows. Its value is left out, as that can be a
// password and the error can end up in a status. Without such a line, the error is returned as it is.
func PointAtOddSpace(file []byte, err error) error {
	if err == nil {
		return nil
	}
	syntaxErr := checkSyntax(file)
	faultyLine := lineOf(syntaxErr)
	number := 0
	for line := range strings.Lines(string(file)) {
		number++
		// The parser counts some errors' lines from 0, and gives others the line on which their block began.
		if number < faultyLine-1 {
			continue
		}
		line = strings.TrimRight(line, "\r\n")
		start := lineStart.FindString(line)
		// Text in a block can well begin with a tab, so a tab is blamed only where the parser has stumbled.
		tabCounts := syntaxErr != nil && (number <= faultyLine+1 || strings.Contains(syntaxErr.Error(), "a tab character"))
		if name := nameOddSpace(start, tabCounts); name != "" {
			if start != line {
				start += "…"
			}
			return fmt.Errorf("%w; line %d of the file has %s, so write plain spaces there: %.*q", err, number, name, longestQuote, start)
		}
	}
	return err
}

// checkSyntax reads all documents at once, so that its error counts lines from the top of the file.
func checkSyntax(file []byte) error {
	documents := yaml.NewDecoder(bytes.NewReader(file))
	for {
		err := documents.Decode(new(yaml.Node))
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// lineOf returns 0 for no error, and for an error in the first line, which the parser gives no number.
func lineOf(syntaxErr error) int {
	match := reportedLine.FindStringSubmatch(fmt.Sprint(syntaxErr))
	if match == nil {
		return 0
	}
	// The pattern has let only digits through.
	number, _ := strconv.Atoi(match[1])
	return number
}

func nameOddSpace(text string, tabCounts bool) string {
	for _, r := range text {
		switch {
		case r == '\t' && tabCounts:
			return "a tab"
		case r == '\u00a0':
			return "a no-break space"
		case r != ' ' && unicode.In(r, unicode.Z, unicode.Cf):
			return "an invisible character"
		}
	}
	return ""
}
