package agent

import (
	"archive/tar"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

func TestWhenAPlanRuns(t *testing.T) {
	const pause, never = 30 * time.Second, -1
	now := time.Now()
	failed := state{Failures: 2, Ended: now.Add(-10 * time.Second)}
	for name, c := range map[string]struct {
		state       state
		limit, mode string
		want        time.Duration
	}{
		"new":                      {state{}, "", "", 0},
		"applied":                  {state{Applied: true}, "", "", never},
		"given up":                 {state{GivenUp: true, Failures: 1}, "", "", never},
		"failed":                   {failed, "-1", "", 20 * time.Second},
		"below its limit":          {failed, "3\n", "", 20 * time.Second},
		"at its limit":             {failed, "2", "", never},
		"interrupted":              {state{Running: true, Failures: 1, Ended: now}, "", "", 0},
		"the clock was set back":   {state{Failures: 1, Ended: now.Add(time.Hour)}, "", "", 0},
		"in progress":              {state{}, "", plan.InProgress, 0},
		"in progress, and failed":  {failed, "", plan.InProgress, never},
		"changed, and not pending": {state{}, "", plan.Succeeded, never},
	} {
		got, runs := c.state.dueIn(plan.Data{plan.MaxFailuresKey: []byte(c.limit), plan.StateKey: []byte(c.mode)}, pause, now)
		if runs != (c.want != never) || runs && got != c.want {
			t.Errorf("%s: got %v, %t", name, got, runs)
		}
	}
}

func TestStoredStateOpensWhole(t *testing.T) {
	const stored = `{"checksum":"c","revision":1,"running":true,"next":2,"starts":3,"applied":true,"successes":4,"failures":5,` +
		`"failure":{"step":"s","error":"e","output":"o"},"ended":"2026-01-02T03:04:05Z","outputs":{"o":"aGk="},"givenUp":true,` +
		`"periodic":{"p":{"name":"p","stdout":"aGk=","stderr":"aGk=","exitCode":6,"failures":7,"lastSuccessfulRunTime":"a","lastFailedRunTime":"b","ended":"2026-01-02T03:04:05Z"}},"beneath":{"checksum":"b"}}`
	folder := Folder(t.TempDir())
	writeErr := folder.write(stateFile, []byte(stored))
	read, err := folder.readState()
	if again, _ := json.Marshal(read); string(again) != stored {
		t.Errorf("got %s, %v, %v", again, writeErr, err)
	}
}

func TestImageWritesNothingOutsideItsFolder(t *testing.T) {
	outside := t.TempDir()
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	u := &unpacker{root: root}
	if err := u.write("/link", &tar.Header{Typeflag: tar.TypeSymlink, Linkname: outside}, nil); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"/link/file", "/../file", "/link"} {
		if u.write(name, &tar.Header{Typeflag: tar.TypeReg}, strings.NewReader("")) == nil {
			t.Errorf("%s was written", name)
		}
	}
	if found, _ := os.ReadDir(outside); len(found) > 0 {
		t.Errorf("found %v", found)
	}
}
