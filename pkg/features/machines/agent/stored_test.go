package agent

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredFolderIsEnrolledAndRunsNothingAgain(t *testing.T) {
	folder := Folder(t.TempDir())
	compat.Check(t, os.CopyFS(string(folder), compat.Folder(t, "formats/machine-folder")))
	config, machine, err := folder.connection()
	compat.Check(t, err)
	compat.Same(t, "the machine", machine.String(), "machines/box")
	_, err = rest.TLSConfigFor(config)
	compat.Check(t, err)
	_, fingerprint, err := folder.certificateRequest()
	compat.Check(t, err)
	failed, err := folder.readState()
	compat.Check(t, err)

	states := compat.Whole[state](t, append(compat.Documents(t, "formats/machine-state-*"), compat.Documents(t, "formats/machine-folder/state.json")...)...)
	compat.Same(t, "the folder's state", failed, states[len(states)-1])
	applied := compat.Read[state](t, compat.Documents(t, "formats/machine-state-applied.json")[0])
	for file, s := range map[string]state{"applied": applied, "failed": failed} {
		secret := compat.Objects[corev1.Secret](t, "formats/plan-secret-"+file+".yaml")[0]
		compat.Same(t, "the state for the "+file+" plan", s.forPlan(secret, fingerprint), s)
		h, err := folder.readHistory(machine.String(), s)
		compat.Check(t, err)
		compat.Same(t, "whether the "+file+" plan is held back", h.holdsBack(secret, s, fingerprint), false)
		_, runs := s.dueIn(secret.Data, 0, time.Now())
		compat.Same(t, "whether the "+file+" plan runs", runs, false)

		stored, reported := plan.Data(secret.Data), plan.Data{}
		s.report(reported, fingerprint)
		for key := range reported {
			compat.Same(t, "the "+file+" plan's "+key, unpacked(reported[key]), unpacked(stored[key]))
		}
	}
}

// unpacked is needed as another Go can compress the same text to other bytes.
func unpacked(value []byte) string {
	if outputs, err := plan.Unpack[json.RawMessage](value); err == nil {
		value, _ = json.Marshal(outputs)
	}
	return string(value)
}
