// Package compat checks what a release promises: that its surface stays, and that what it stored can be read whole.
package compat

import (
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
)

var recording = flag.Bool("record", false, "add new entries to the recorded surface")

// Surface has the traits of each entry. A trait is something to rely on, such as a type or "optional", so gaining one breaks nobody.
type Surface map[string]sets.Set[string]

// Add notes an entry, with those of its traits that are not empty.
func (s Surface) Add(entry string, traits ...string) {
	s[entry] = s[entry].Union(sets.New(traits...).Delete(""))
}

// beyond describes what the other lacks.
func (s Surface) beyond(other Surface) (lines []string) {
	for _, entry := range slices.Sorted(maps.Keys(s)) {
		if traits, known := other[entry]; !known {
			lines = append(lines, entry)
		} else if !traits.IsSuperset(s[entry]) {
			lines = append(lines, entry+": "+strings.Join(sets.List(s[entry].Difference(traits)), ", "))
		}
	}
	return lines
}

// Check fails the test unless the file records just this surface. With -record it adds to the file, and never takes from it.
func (s Surface) Check(t testing.TB, file string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	recorded := Surface{}
	for line := range strings.Lines(string(text)) {
		columns := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		recorded.Add(columns[0], columns[1:]...)
	}
	switch lost, added := recorded.beyond(s), s.beyond(recorded); {
	case len(lost) > 0:
		t.Errorf("Users rely on these entries of %s, which are gone or have changed. Put them back:\n%s", file, strings.Join(lost, "\n"))
	case len(added) == 0:
	case !*recording:
		t.Errorf("These are not in %s. If they are to stay for good, run `make record-surface`:\n%s", file, strings.Join(added, "\n"))
	default:
		if err := os.WriteFile(file, s.text(), 0o644); err != nil {
			t.Error(err)
		}
	}
}

func (s Surface) text() (text []byte) {
	for _, entry := range slices.Sorted(maps.Keys(s)) {
		text = append(text, strings.Join(append([]string{entry}, sets.List(s[entry])...), "\t")+"\n"...)
	}
	return text
}
