package replicasets

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workcheck"
)

// revisionAnnotation has REVISION@GENERATION, so that an edit of a work shows without its spec in any cache.
const revisionAnnotation = wheelwright.GroupName + "/revision"

// template is one revision of a set's template, ready to send. Its JSON is the template as the user wrote it.
type template struct {
	revision string
	written  []byte
	// spec also has the health rules, and hasWorkloads means that there are any.
	spec         *workv1.ManifestWorkSpec
	hasWorkloads bool
	// fault is why no cluster could take the template.
	fault error
}

// newTemplate names the revision by the user's template alone, so that another release's rules start no rollout.
func newTemplate(spec *workv1.ManifestWorkSpec) (*template, error) {
	written, err := json.Marshal(spec)
	if err != nil {
		return nil, err
	}
	t := &template{revision: rollout.Hash(written), written: written, spec: withHealthRules(spec)}
	t.hasWorkloads = len(t.spec.ManifestConfigs) > len(spec.ManifestConfigs)
	if fault := workcheck.Spec(spec); fault != nil {
		t.fault = fmt.Errorf("the template is invalid: %w", fault)
	}
	return t, nil
}

func (t *template) MarshalJSON() ([]byte, error) { return t.written, nil }

func (t *template) UnmarshalJSON(written []byte) error {
	spec := &workv1.ManifestWorkSpec{}
	if err := utiljson.Unmarshal(written, spec); err != nil {
		return err
	}
	read, err := newTemplate(spec)
	if err == nil {
		*t = *read
	}
	return err
}

// isIn reports whether a work, which can be nil, has this revision and is not being deleted.
func (t *template) isIn(work *workv1.ManifestWork) bool {
	return work != nil && work.DeletionTimestamp == nil && IsAt(work, t.revision)
}

func (t *template) compareWith(work *workv1.ManifestWork) rollout.Has {
	switch {
	case work == nil:
		return rollout.Nothing
	case t.isIn(work):
		return rollout.Current
	}
	return rollout.Other
}

func revisionMark(revision string, generation int64) string {
	return revision + "@" + strconv.FormatInt(generation, 10)
}

// RevisionIn returns the revision that a work has, or nothing for one that somebody has edited since.
func RevisionIn(work *workv1.ManifestWork) string {
	revision, isUnedited := strings.CutSuffix(work.Annotations[revisionAnnotation], revisionMark("", work.Generation))
	if !isUnedited {
		return ""
	}
	return revision
}

// IsAt reports whether a set's work has a revision, as the hub has sent it.
func IsAt(work *workv1.ManifestWork, revision string) bool { return RevisionIn(work) == revision }
