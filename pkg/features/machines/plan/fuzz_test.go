package plan

import (
	"bytes"
	"encoding/json"
	"path"
	"strings"
	"testing"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const somePlan = `{"files": [{"path": "/a/b", "content": "aGk=", "permissions": "4755", "uid": 1}, {"path": "/c", "directory": true, "action": "delete"}],
	"instructions": [{"name": "a", "command": "sh", "args": ["-c"], "env": ["A=b"], "saveOutput": true}, {"image": "example.org/a:1"}],
	"periodicInstructions": [{"name": "p", "command": "a", "periodSeconds": 1}], "probes": {"a": {"httpGet": {"url": "https://a/b"}, "timeoutSeconds": 1}}}`

func FuzzAcceptedPlanIsSafeAndStable(f *testing.F) {
	for _, seed := range []string{Empty, somePlan, "\ufeff" + somePlan, `{"files": [{"path": "/a/..", "action": "delete"}], "other": 1}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		p, _, err := Parse(text)
		if err != nil {
			return
		}
		for _, file := range p.Files {
			_, err := file.Mode()
			if err != nil || !path.IsAbs(file.Path) || path.Clean(file.Path) == "/" || file.Action == wheelwright.ActionDelete && strings.Contains(file.Path+"/", "/../") {
				t.Errorf("%+v is accepted", file)
			}
		}
		// The hub writes a plan this way, and other bytes would run it again.
		written, _ := json.Marshal(p)
		again, unknown, err := Parse(written)
		if rewritten, _ := json.Marshal(again); len(written) <= MaxSize && (err != nil || len(unknown) > 0 || !bytes.Equal(written, rewritten)) {
			t.Errorf("%s is read as %s, %v, %v", written, rewritten, unknown, err)
		}
	})
}

func FuzzReportCountsOnlyForItsPlan(f *testing.F) {
	p, _, err := Parse([]byte(somePlan))
	if err != nil {
		f.Fatal(err)
	}
	f.Add("now", "", Succeeded, []byte(`{"step": "a", "output": "a"}`), Pack(map[string][]byte{"a": []byte("out")}, Tail), []byte(`{"a": {"healthy": true}}`))
	f.Add("old", "now\n", Failed, []byte(`null`), []byte("\x1f\x8b"), []byte(`[]`))
	f.Fuzz(func(t *testing.T, applied, failed, state string, step, output, probes []byte) {
		d := Data{AppliedChecksumKey: []byte(applied), FailedChecksumKey: []byte(failed), StateKey: []byte(state), FailedStepKey: step, FailedOutputKey: output, ProbeStatusesKey: probes}
		verdict := d.State("now")
		if verdict == elemental.PlanApplied && (d.Text(AppliedChecksumKey) != "now" || d.Text(FailedChecksumKey) != "") ||
			verdict != "" && d.Text(AppliedChecksumKey) != "now" && d.Text(FailedChecksumKey) != "now" {
			t.Errorf("the plan is %s", verdict)
		}
		if _, shown := d.Failure(p); len(shown) > maxUnpacked {
			t.Errorf("the output has %d bytes", len(shown))
		}
		if statuses := d.Probes(); statuses != nil && !json.Valid(probes) {
			t.Errorf("%q is read as %v", probes, statuses)
		}
		unpacked, err := Unpack[[]byte](Pack(map[string][]byte{"a": output}, Tail))
		if kept := unpacked["a"]; err != nil || !bytes.HasSuffix(output, kept) || len(kept) < min(len(output), MaxOutput/4) {
			t.Errorf("%d of %d bytes are kept, %v", len(kept), len(output), err)
		}
	})
}
