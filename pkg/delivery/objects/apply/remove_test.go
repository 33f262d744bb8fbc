package apply

import (
	"fmt"
	"strings"
	"testing"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestWhatBecomesOfARemovedObject(t *testing.T) {
	const (
		created, adopted = wheelwright.OriginCreated, wheelwright.OriginAdopted
		reference        = `{kind: AppliedManifestWork, uid: ours}`
		keptByHand       = owned + `, annotations: {wheelwright.io/deletion: keep}`
	)
	toDelete, toKeep := Removal{Entry: Entry{Deletion: wheelwright.DeletionDelete}}, Removal{Entry: Entry{Deletion: wheelwright.DeletionKeep}}
	for name, c := range map[string]struct {
		live    string
		origin  wheelwright.Origin
		removal Removal
		want    Fate
	}{
		"ours alone":                  {owned, created, Removal{}, Deleted},
		"also a controller's":         {`uid: one, ownerReferences: [` + reference + `, {kind: Deployment, uid: d}]`, created, Removal{}, Deleted},
		"to be orphaned":              {owned, created, Removal{Orphan: true}, Released},
		"listed by another work":      {owned, created, Removal{IsWanted: func() bool { return true }}, HandedOver},
		"also another work's":         {`uid: one, ownerReferences: [` + reference + `, {kind: AppliedManifestWork, uid: theirs}]`, created, Removal{}, HandedOver},
		"also a module's":             {owned + `, annotations: {` + holderPrefix + `theirs: greeter}`, created, Removal{}, HandedOver},
		"disowned":                    {`uid: one`, created, Removal{}, Released},
		"a copy under that name":      {`uid: two, ownerReferences: [` + reference + `]`, created, Removal{}, Released},
		"another under that name":     {`uid: two`, adopted, toDelete, Untouched},
		"adopted":                     {owned, adopted, Removal{}, Released},
		"of unknown origin":           {owned, "", Removal{}, Released},
		"adopted, and to be deleted":  {owned, adopted, toDelete, Deleted},
		"to be kept":                  {owned, created, toKeep, Retained},
		"kept by hand":                {keptByHand, created, Removal{}, Retained},
		"kept by hand against orders": {keptByHand, adopted, toDelete, Released},
	} {
		c.removal.UID, c.removal.Owner = "one", ourWork
		if got, _ := c.removal.fate(Summarize(objectOf(t, c.live, "")), c.origin); got != c.want {
			t.Errorf("an object that is %s has the fate %d, want %d", name, got, c.want)
		}
	}
}

func TestOriginIsInferredFromWhatIsKnown(t *testing.T) {
	const created, adopted = wheelwright.OriginCreated, wheelwright.OriginAdopted
	at := func(second int) string { return fmt.Sprintf(`"2030-01-01T00:00:%02dZ"`, second) }
	wrote := func(manager string, second int, fields string) string {
		return fmt.Sprintf(`{manager: %s, operation: Update, time: %s, fieldsV1: {%s}}`, manager, at(second), fields)
	}
	const (
		data      = `"f:data": {}`
		label     = `"f:metadata": {"f:labels": {"f:wheelwright.io/origin": {}}}`
		finalizer = `"f:metadata": {"f:finalizers": {}}`
		spec      = `"f:spec": {"f:template": {"f:spec": {}}}`
		delivered = DeliveredLabel + `: "true"`
		labelled  = `uid: one, labels: {wheelwright.io/origin: created, ` + delivered + `}`
	)
	owner := ourWork
	owner.Since = time.Date(2030, 1, 1, 0, 0, 10, 0, time.UTC)
	for name, c := range map[string]struct {
		metadata string
		born     int
		writes   []string
		recorded wheelwright.Origin
		want     wheelwright.Origin
	}{
		"a user's":                            {`uid: two`, 20, []string{wrote("kubectl", 20, data)}, "", adopted},
		"one that a work has passed on":       {labelled, 0, []string{wrote("work-agent", 0, label)}, "", created},
		"a user's copy of one of ours":        {labelled, 20, []string{wrote("kubectl", 20, label)}, "", adopted},
		"listed as adopted, and relabelled":   {labelled, 20, []string{wrote("work-agent", 20, label)}, adopted, adopted},
		"listed as created, and rewritten":    {owned, 20, []string{wrote("kubectl", 30, data)}, created, created},
		"an earlier agent's":                  {owned, 20, []string{wrote("work-agent", 20, data)}, "", created},
		"Open Cluster Management's":           {owned, 20, []string{wrote("work", 20, data)}, "", created},
		"one that a controller holds":         {owned, 20, []string{wrote("work-agent", 20, data), wrote("controller", 20, finalizer)}, "", created},
		"one that a user has edited since":    {owned, 20, []string{wrote("work-agent", 20, data), wrote("kubectl", 30, data)}, "", created},
		"one that an agent has changed":       {owned, 20, []string{wrote("work-agent", 30, data)}, "", created},
		"one that is older than its work":     {owned, 0, []string{wrote("work-agent", 30, data)}, "", adopted},
		"one that an earlier agent took":      {owned, 20, []string{wrote("work-agent", 30, data), wrote("kubectl", 20, data)}, "", adopted},
		"one that two wrote in one second":    {owned, 20, []string{wrote("work-agent", 20, data), wrote("kubectl", 20, data)}, "", adopted},
		"a flat one, long after its work":     {owned, 50, []string{wrote("work-agent", 55, data)}, "", adopted},
		"a workload, long after its work":     {owned, 50, []string{wrote("work-agent", 55, spec)}, "", created},
		"one taken during a downgrade":        {owned + `, labels: {` + delivered + `}`, 0, []string{wrote("kubectl", 0, data)}, created, adopted},
		"one whose writers are not on record": {owned, 20, nil, "", adopted},
	} {
		metadata := fmt.Sprintf("%s, creationTimestamp: %s, managedFields: [%s]", c.metadata, at(c.born), strings.Join(c.writes, ", "))
		if got := inferOrigin(objectOf(t, metadata, ""), Entry{UID: "one", Origin: c.recorded}, owner); got != c.want {
			t.Errorf("%s counts as %s", name, got)
		}
	}

	defaultResource := objectOf(t, `uid: two, labels: {wheelwright.io/origin: created}, managedFields: [`+wrote("work-agent", 0, label)+`]`, "")
	if got := inferOrigin(defaultResource, Entry{}, owner); got != adopted {
		t.Errorf("to a work, a module's default resource counts as %s", got)
	}
}
