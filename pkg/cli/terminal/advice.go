package terminal

import (
	"errors"
	"strings"
)

type advisedError struct {
	error
	lines []string
}

func (a advisedError) Unwrap() error { return a.error }

// Advise attaches lines that tell what to do about err. It returns nil for nil.
func Advise(err error, lines ...string) error {
	if err == nil {
		return nil
	}
	return advisedError{error: err, lines: lines}
}

// HasAdvice reports whether err already tells what to do next.
func HasAdvice(err error) bool {
	return errors.As(err, new(advisedError))
}

// Explain renders err for a terminal: the cause on one line, then any advice, indented.
func Explain(err error) string {
	lines := []string{Line(err.Error())}
	var advised advisedError
	if errors.As(err, &advised) {
		for _, line := range advised.lines {
			lines = append(lines, Line(line))
		}
	}
	return strings.Join(lines, "\n  ")
}
