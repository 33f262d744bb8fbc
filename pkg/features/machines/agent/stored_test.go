package agent

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredFolderIsEnrolledAndRunsNothingAgain(t *testing.T) {
	folder := Folder(t.TempDir())
	compat.Check(t, os.CopyFS(string(folder), compat.Folder(t, "formats/machine-folder")))
	a := connected(t, folder)
	machine, fingerprint := a.machine, a.fingerprint
	compat.Same(t, "the machine", machine.String(), "machines/box")
	compat.Same(t, "whether it has only a certificate", a.credential.held.Certificate != "" && a.credential.held.RecoveryToken == "", true)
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

func TestAStoredFolderWithTokensIsCopiedWhole(t *testing.T) {
	stored, folder := Folder(t.TempDir()), Folder(t.TempDir())
	compat.Check(t, os.CopyFS(string(stored), compat.Folder(t, "formats/machine-folder-tokens")))
	compat.Check(t, stored.CopyTo(folder))
	a := connected(t, folder)
	held := a.credential.held
	compat.Same(t, "the recovery token", held.RecoveryToken, "a-recovery-token")
	compat.Same(t, "whether it asks for tokens only", held.isTokenOnly, true)
	due, err := renewalTime(held.Grant, time.Now(), false)
	compat.Check(t, err)
	compat.Same(t, "when the token is renewed", due.UTC().Format(time.RFC3339), "2026-01-31T21:30:00Z")

	compat.Check(t, a.readFolder())
	compat.Same(t, "the state that the revoked key has left", a.state, state{})
	compat.Same(t, "whether the next agent starts over too", folder.has(startOverFile), false)
}

func connected(t *testing.T, folder Folder) *agent {
	enrolled, err := folder.readKubeconfig()
	compat.Check(t, err)
	a := &agent{Options: Options{Folder: folder}, machine: enrolled.machine}
	compat.Check(t, a.connect(enrolled))
	return a
}

// unpacked is needed as another Go can compress the same text to other bytes.
func unpacked(value []byte) string {
	if outputs, err := plan.Unpack[json.RawMessage](value); err == nil {
		value, _ = json.Marshal(outputs)
	}
	return string(value)
}
