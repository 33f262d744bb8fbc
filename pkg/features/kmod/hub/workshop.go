package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
)

const (
	// jobsAtOnce bounds each ManagedClusterModule's, and each PreflightValidation's, running Jobs. It counts
	// for each node selector, so that Jobs which no node can take hold up no others.
	jobsAtOnce               = 8
	firstRetry, longestRetry = 15 * time.Second, time.Hour

	// stepLabel has a step's key on its Jobs and their pods, and attemptLabel counts those.
	stepLabel    = "nucleus.open-cluster-management.io/kmod-step"
	attemptLabel = "nucleus.open-cluster-management.io/kmod-attempt"
)

// workshop is one pass over the Jobs of one owner. Its targets can be worked on at once.
type workshop struct {
	*Hub
	owner metav1.OwnerReference
	// tryOnly runs the first step of each target, and pushes nothing.
	tryOnly bool
	present []*batchv1.Job
	// sent is set for a ManagedClusterModule, and reads its works at the first call.
	sent func() sentImages

	mutex sync.Mutex
	// needed has the keys of the steps of targets that are not ready.
	needed  sets.Set[string]
	running map[string]int
	// next is when the owner needs another look.
	next time.Duration
}

func (h *Hub) newWorkshop(owner metav1.Object, kind schema.GroupVersionKind) *workshop {
	w := &workshop{Hub: h, owner: reference.ToController(owner, kind), needed: sets.New[string](), running: map[string]int{}, next: recheck}
	w.present = caches.Indexed[*batchv1.Job](h.jobs, byOwner, string(owner.GetUID()))
	for _, job := range w.present {
		if endOf(job) == nil {
			w.running[selectorOf(job)]++
		}
	}
	return w
}

// work is ensure, with a note of which Jobs still matter.
func (w *workshop) work(ctx context.Context, t *target, last *api.Pin) progress {
	result := w.ensure(ctx, t, last)
	if result.state != api.KernelReady {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.needed.Insert(w.keyOf(buildStep(t)), w.keyOf(signStep(t)))
		w.next = min(w.next, recheckTrouble)
	}
	return result
}

func (w *workshop) keyOf(s step) string {
	return s.name + "-" + hash(string(w.owner.UID), s.output, strconv.FormatBool(w.tryOnly))
}

// endOf returns the condition that says how a Job has ended, or nil.
func endOf(job *batchv1.Job) *batchv1.JobCondition {
	for at, c := range job.Status.Conditions {
		if (c.Type == batchv1.JobComplete || c.Type == batchv1.JobFailed) && c.Status == corev1.ConditionTrue {
			return &job.Status.Conditions[at]
		}
	}
	return nil
}

func selectorOf(job *batchv1.Job) string {
	return labels.Set(job.Spec.Template.Spec.NodeSelector).String()
}

func attemptOf(job *batchv1.Job) int {
	// Without a number it counts as before the first.
	attempt, _ := strconv.Atoi(job.Labels[attemptLabel])
	return attempt
}

// attempts returns a step's Jobs, the latest first.
func (w *workshop) attempts(key string) []*batchv1.Job {
	jobs := slices.DeleteFunc(slices.Clone(w.present), func(job *batchv1.Job) bool { return job.Labels[stepLabel] != key })
	slices.SortFunc(jobs, func(a, b *batchv1.Job) int { return attemptOf(b) - attemptOf(a) })
	return jobs
}

// run returns a step's result, or starts or follows the Job that makes it.
func (w *workshop) run(ctx context.Context, t *target, s step) progress {
	jobs := w.attempts(w.keyOf(s))
	var ended *batchv1.JobCondition
	var succeeded types.UID
	if len(jobs) > 0 {
		if ended = endOf(jobs[0]); ended == nil {
			return w.follow(s, jobs)
		} else if ended.Type == batchv1.JobComplete {
			succeeded = jobs[0].UID
		}
	}
	if w.tryOnly && succeeded != "" {
		return progress{state: api.KernelReady, message: "The " + s.name + " Job passed, and pushed nothing."}
	}
	switch result, err := w.registry.find(ctx, t, s.output, t.TLS, succeeded); {
	case err != nil:
		return failed(err)
	case result != nil && w.tryOnly:
		return progress{state: api.KernelReady, message: "The " + s.name + " Job has passed before."}
	case result != nil:
		return progress{state: api.KernelReady, image: result}
	case ended == nil:
		return w.start(ctx, t, s, 1)
	}
	attempt := attemptOf(jobs[0])
	due := ended.LastTransitionTime.Add(min(firstRetry<<min(max(attempt-1, 0), 16), longestRetry))
	if time.Now().After(due) {
		return w.start(ctx, t, s, attempt+1)
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.next = min(w.next, time.Until(due))
	why := cmp.Or(w.troubleOf(jobs[0]), ended.Message)
	if succeeded != "" {
		why = "it has ended, and the registry has no image " + s.output + " for " + t.Architecture
	}
	return failed(fmt.Errorf("the Job %s/%s failed, and is tried again at %s: %s", api.BuildNamespace, jobs[0].Name, due.UTC().Format(time.RFC3339), why))
}

func (w *workshop) troubleOf(job *batchv1.Job) string {
	for _, pod := range caches.Indexed[*corev1.Pod](w.pods, byOwner, string(job.UID)) {
		if trouble := cmp.Or(podspec.Trouble(pod), w.warnings.Obstacle(pod)); trouble != "" {
			return trouble
		}
	}
	return ""
}

// follow takes a step's Jobs, of which the first has not ended.
func (w *workshop) follow(s step, jobs []*batchv1.Job) progress {
	job := jobs[0]
	if len(caches.Indexed[*corev1.Pod](w.pods, byOwner, string(job.UID))) == 0 {
		if refusal := w.warnings.Refusal(job, job.CreationTimestamp.Time); refusal != "" {
			return failed(fmt.Errorf("the hub's cluster refuses the pod of the Job %s/%s, which keeps trying: %s", api.BuildNamespace, job.Name, refusal))
		}
	}
	return progress{state: s.state, message: w.describeRunning(jobs)}
}

func (w *workshop) describeRunning(jobs []*batchv1.Job) string {
	message := fmt.Sprintf("The Job %s/%s runs.", api.BuildNamespace, jobs[0].Name)
	if trouble := w.troubleOf(jobs[0]); trouble != "" {
		return message + " Its pod: " + trouble
	}
	if len(jobs) > 1 {
		return message + " The one before it failed: " + w.troubleOf(jobs[1])
	}
	return message
}

func (w *workshop) start(ctx context.Context, t *target, s step, attempt int) progress {
	job := w.job(t, s, attempt)
	w.mutex.Lock()
	full := w.running[selectorOf(job)] >= jobsAtOnce
	if !full {
		w.running[selectorOf(job)]++
	}
	w.mutex.Unlock()
	if full {
		return progress{state: s.state, message: fmt.Sprintf("Waiting for one of %d Jobs to end.", jobsAtOnce)}
	}
	_, err := w.runtime.Kube.BatchV1().Jobs(api.BuildNamespace).Create(ctx, job, metav1.CreateOptions{})
	if err == nil {
		w.jobsStarted.WithLabelValues(s.name).Inc()
	} else if !apierrors.IsAlreadyExists(err) {
		return failed(fmt.Errorf("cannot create the %s Job: %w", s.name, err))
	}
	return progress{state: s.state, message: w.describeRunning(append([]*batchv1.Job{job}, w.attempts(w.keyOf(s))...))}
}

// collect deletes the Jobs whose image is ready or no longer wanted, and all but the last two attempts at the others.
func (w *workshop) collect(ctx context.Context) (failures error) {
	for _, job := range w.present {
		if key := job.Labels[stepLabel]; job.DeletionTimestamp != nil || w.needed.Has(key) && slices.Index(w.attempts(key), job) < 2 {
			continue
		}
		err := w.runtime.Kube.BatchV1().Jobs(job.Namespace).Delete(ctx, job.Name, metav1.DeleteOptions{
			Preconditions: metav1.NewUIDPreconditions(string(job.UID)), PropagationPolicy: new(metav1.DeletePropagationBackground),
		})
		if !apierrors.IsNotFound(err) {
			failures = cmp.Or(failures, err)
		}
	}
	return failures
}
