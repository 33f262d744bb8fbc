package apply

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
)

// IsJob reports whether the object is a Job.
func (id ID) IsJob() bool { return id.GroupResource() == batchv1.Resource("jobs") }

func (id ID) isPod() bool { return id.GroupResource() == corev1.Resource("pods") }

// RunsOnce reports whether the object is not to be made again once it has run.
func (d *Desired) RunsOnce() bool { return d.IsJob() || d.Completes }

// RunContent is a hash of what the object does when it runs.
// It must stay the same in every release, or an upgrade would run each Job again.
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
	// The manifest was read from JSON, so it always encodes.
	text, _ := json.Marshal(body)
	return fmt.Sprintf("%.8x", sha256.Sum256(text))
}

// isRunnable reports whether the object is a Job, or a Pod that runs once. Such an object is made anew for each content.
func (d *Desired) isRunnable() bool { return d.IsJob() || d.isPod() && d.Completes }

// needsNewRun reports whether an instance is a Job or a Pod that was made for another content.
func (d *Desired) needsNewRun(instance types.UID) bool {
	earlier := d.Recorded.Run.Content
	return d.isRunnable() && d.Recorded.UID == instance && earlier != "" && earlier != d.RunContent()
}

func (d *Desired) isSameRun(live *unstructured.Unstructured) bool {
	return d.Recorded.UID == live.GetUID() && d.Recorded.Run.Content == d.RunContent()
}

// withAdmittedTemplate gives a Job of unchanged content the pod template that it has. That cannot be changed,
// and a webhook may have added to it when the Job was created.
func (d *Desired) withAdmittedTemplate(live liveObject) *Desired {
	if !d.IsJob() || !d.isSameRun(live.object) || !live.isCreated() {
		return d
	}
	admitted := *d
	admitted.Manifest = d.Manifest.DeepCopy()
	// The API server has accepted this spec before.
	_ = unstructured.SetNestedField(admitted.Manifest.Object, field(live.object.Object, "spec", "template"), "spec", "template")
	return &admitted
}

// runOf returns what the inventory is to remember of the live object's run.
func (d *Desired) runOf(live *Summary) wheelwright.Run {
	if !d.RunsOnce() {
		return wheelwright.Run{}
	}
	run := wheelwright.Run{Content: d.RunContent()}
	earlier := d.Recorded.Run
	keepsItsContent := live.Terminating || d.Strategy.Type == workv1.UpdateStrategyTypeCreateOnly
	isEarlierRun := earlier.Content == run.Content || earlier.Content != "" && keepsItsContent
	if d.Recorded.UID == live.UID && isEarlierRun {
		run = earlier
	}
	if live.Health.HasEnded {
		run.Outcome = wheelwright.RunSucceeded
		if live.Health.Status == health.Failed {
			run.Outcome = wheelwright.RunFailed
		}
	}
	return run
}
