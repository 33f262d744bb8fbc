package plan

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		``:          "must be JSON",
		`files: []`: "a MachinePlan takes YAML",
		`{"files": [{"path": "/a", "content": "plain text"}]}`:                                         "base64",
		`{"files": [{"path": "a"}]}`:                                                                   "files[0]: the path",
		`{"files": [{"path": "/a/..", "directory": true, "action": "delete"}]}`:                        "below /",
		`{"files": [{"path": "/a/../etc", "directory": true, "action": "delete"}]}`:                    "without ..",
		`{"files": [{"path": "/a", "action": "remove"}]}`:                                              `no action "remove"`,
		`{"files": [{"path": "/a", "permissions": "rwx"}]}`:                                            "octal",
		`{"instructions": [{"name": "a"}]}`:                                                            "a command, an image",
		`{"instructions": [{"command": "a", "saveOutput": true}]}`:                                     "give the instruction a name",
		`{"instructions": [{"command": "a", "env": ["A"]}]}`:                                           "NAME=VALUE",
		`{"periodicInstructions": [{"name": "a", "command": "a"}, {"name": "a", "command": "a"}]}`:     "periodicInstructions[1]",
		`{"probes": {"a": {"httpGet": {"url": "localhost"}}}}`:                                         "http://",
		`{"instructions": [` + strings.Repeat(`{"command": "a"},`, maxSteps) + `{"command": "a"}]}`:    "at most 500",
		`{"instructions": [{"command": "a", "name": "` + strings.Repeat("n", maxNameLength+1) + `"}]}`: "at most 128",
		strings.Repeat(" ", MaxSize+1):                                                                 "the limit is 768",
	} {
		if _, _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", text, err, want)
		}
	}
}

func TestParseTakesWhatAnEditorSaves(t *testing.T) {
	p, unknown, err := Parse([]byte("\ufeff{\r\n\"files\": [{\"path\": \"/a\", \"content\": \"aGk=\", \"mode\": 1}]\r\n}\r\n"))
	if err != nil || string(p.Files[0].Content) != "hi" || !slices.Equal(unknown, []string{"files[0].mode"}) {
		t.Errorf("got %+v, %v, %v", p, unknown, err)
	}
}

func TestStateIsAboutThePresentPlan(t *testing.T) {
	for _, c := range []struct {
		applied, failed, mode string
		want                  elemental.PlanState
	}{
		{"", "", "", ""},
		{"now", "", "", elemental.PlanApplied},
		{"now\n", "", "", elemental.PlanApplied},
		{"old", "", "", ""},
		{"old", "now", "", elemental.PlanFailed},
		{"now", "now", "", elemental.PlanFailed},
		{"now", "old", "", ""},
		{"now", "", Pending, ""},
		{"", "now", InProgress, ""},
		{"now", "", Failed, elemental.PlanFailed},
		{"old", "", Succeeded, ""},
	} {
		if got := (Data{AppliedChecksumKey: []byte(c.applied), FailedChecksumKey: []byte(c.failed), StateKey: []byte(c.mode)}).State("now"); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestProbeChangesAtItsThresholds(t *testing.T) {
	var status ProbeStatus
	var got []byte
	for _, result := range "+-++--+---+" {
		status = status.After(result == '+', wheelwright.Probe{SuccessThreshold: 2})
		got = append(got, map[bool]byte{true: 'h', false: '.'}[status.Healthy])
	}
	if string(got) != "...hhhhhh.." {
		t.Errorf("got %s", got)
	}
}

func TestPackedOutputFitsAndKeepsEveryEnd(t *testing.T) {
	source := rand.NewChaCha8([32]byte{})
	for _, size := range [][2]int{{1, 10}, {1, 1 << 20}, {30, MaxOutput}, {maxSteps, 2000}} {
		outputs := map[string][]byte{}
		for at := range size[0] {
			outputs[strconv.Itoa(at)] = make([]byte, size[1])
			_, _ = source.Read(outputs[strconv.Itoa(at)])
		}
		packed := Pack(outputs, Tail)
		unpacked, err := Unpack[[]byte](packed)
		if err != nil || len(packed) > MaxOutput {
			t.Fatalf("%v: got %d bytes, %v", size, len(packed), err)
		}
		for name, whole := range outputs {
			if len(unpacked[name]) < 10 || !bytes.HasSuffix(whole, unpacked[name]) {
				t.Errorf("%v: %s has lost its end", size, name)
			}
		}
	}
}

func TestUnpackRefusesABomb(t *testing.T) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, _ = fmt.Fprintf(zipper, `{"a": %q}`, strings.Repeat("A", 2*maxUnpacked))
	_ = zipper.Close()
	if _, err := Unpack[[]byte](packed.Bytes()); err == nil {
		t.Error("no error")
	}
}
