package apply

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
)

// IsJob reports whether the object is a Job.
func (id ID) IsJob() bool { return id.GroupResource() == batchv1.Resource("jobs") }

func (id ID) isPod() bool { return id.GroupResource() == corev1.Resource("pods") }

// RunsOnce reports whether the object is not to be made again once it has run.
func (d *Desired) RunsOnce() bool { return d.IsJob() || d.Completes }

// RunContent must stay the same in every release, or an upgrade would run each Job again.
func (d *Desired) RunContent() string {
	body := maps.Clone(d.Manifest.Object)
	delete(body, "metadata")
	delete(body, "status")
	if spec, isObject := body["spec"].(map[string]any); isObject && d.IsJob() {
		// These say when the Job runs and goes, and not what it does.
		spec = maps.Clone(spec)
		delete(spec, "suspend")
		delete(spec, "ttlSecondsAfterFinished")
		body["spec"] = spec
	}
	// It was read from JSON.
	text, _ := json.Marshal(body)
	return fmt.Sprintf("%.8x", sha256.Sum256(text))
}

// needsNewRun reports whether the instance is a Job or a Pod that was made for another content.
func (d *Desired) needsNewRun(live *Summary) bool {
	isOfOtherContent := d.Recorded.UID == live.UID && d.Recorded.Run.Content != "" && d.Recorded.Run.Content != d.RunContent()
	return d.RunsOnce() && (d.IsJob() || d.isPod()) && isOfOtherContent
}

func (d *Desired) isSameRun(live *unstructured.Unstructured) bool {
	return d.Recorded.UID == live.GetUID() && d.Recorded.Run.Content == d.RunContent()
}

// withAdmittedTemplate gives a Job of unchanged content the pod template that it has. That cannot be changed,
// and a webhook may have added to it when the Job was created.
func (d *Desired) withAdmittedTemplate(live *unstructured.Unstructured, origin wheelwright.Origin) *Desired {
	if !d.IsJob() || !d.isSameRun(live) || origin != wheelwright.OriginCreated {
		return d
	}
	admitted := *d
	admitted.Manifest = d.Manifest.DeepCopy()
	// The API server has accepted this spec before.
	_ = unstructured.SetNestedField(admitted.Manifest.Object, field(live.Object, "spec", "template"), "spec", "template")
	return &admitted
}

func (d *Desired) runOf(live *Summary) wheelwright.Run {
	if !d.RunsOnce() {
		return wheelwright.Run{}
	}
	run := wheelwright.Run{Content: d.RunContent()}
	keepsItsContent := live.Terminating || d.Strategy.Type == workv1.UpdateStrategyTypeCreateOnly
	if earlier := d.Recorded.Run; d.Recorded.UID == live.UID && (earlier.Content == run.Content || earlier.Content != "" && keepsItsContent) {
		run = earlier
	}
	switch {
	case !live.Health.HasEnded:
	case live.Health.Status == health.Failed:
		run.Outcome = wheelwright.RunFailed
	default:
		run.Outcome = wheelwright.RunSucceeded
	}
	return run
}
