package compat

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// witness notes a failure in place of failing.
type witness struct {
	testing.TB
	failure string
}

func (w *witness) Errorf(format string, args ...any) { w.failure = fmt.Sprintf(format, args...) }

func TestARecordOnlyGrows(t *testing.T) {
	const recorded = "a\tint\toptional\nb\n"
	defer func(before bool) { *recording = before }(*recording)
	for _, c := range []struct {
		today               []string
		record              bool
		failure, afterwards string
	}{
		{[]string{"a int optional", "b"}, false, "", recorded},
		{[]string{"a int optional", "b", "c"}, false, "record-surface`:\nc", recorded},
		{[]string{"a int optional", "b short"}, false, "record-surface`:\nb: short", recorded},
		{[]string{"a int optional", "b short", "c"}, true, "", "a\tint\toptional\nb\tshort\nc\n"},
		{[]string{"a int optional", "c"}, true, "Put them back:\nb", recorded},
		{[]string{"a string", "b"}, true, "Put them back:\na: int, optional", recorded},
	} {
		file, today, w := filepath.Join(t.TempDir(), "surface.txt"), Surface{}, &witness{TB: t}
		Check(t, os.WriteFile(file, []byte(recorded), 0o600))
		for _, line := range c.today {
			today.Add(strings.Fields(line)[0], strings.Fields(line)[1:]...)
		}
		*recording = c.record
		today.Check(w, file)
		afterwards, err := os.ReadFile(file)
		Check(t, err)
		if string(afterwards) != c.afterwards || !strings.HasSuffix(w.failure, c.failure) || (w.failure == "") != (c.failure == "") {
			t.Errorf("%q, recording %t: the failure is %q, and the file %q", c.today, c.record, w.failure, afterwards)
		}
	}
}
