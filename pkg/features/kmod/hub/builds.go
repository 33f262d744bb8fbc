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
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
)

const (
	// jobsAtOnce bounds each ManagedClusterModule's, and each PreflightValidation's, running Jobs. It counts
	// for each node selector, so that Jobs which no node can take hold up no others.
	jobsAtOnce = 8
	// jobsForOneCluster leaves the rest of those to other clusters, however many kernels one names.
	jobsForOneCluster = jobsAtOnce / 2

	firstRetry   = 15 * time.Second
	longestRetry = time.Hour

	// stepLabel has a step's key on its Jobs and their pods, and attemptLabel counts those.
	stepLabel    = "nucleus.open-cluster-management.io/kmod-step"
	attemptLabel = "nucleus.open-cluster-management.io/kmod-attempt"
	// platformAnnotation has the kernel and the architecture that a Job is for.
	platformAnnotation = annotationPrefix + "kernel"
)

// imageBuilder makes the images of one owner, for one sync. Several images can be worked on at once.
type imageBuilder struct {
	*Hub
	owner metav1.OwnerReference
	// tryOnly runs the first step of each image, and pushes nothing.
	tryOnly bool
	present []*batchv1.Job
	// sent is set for a ManagedClusterModule, and reads its works at the first call.
	sent func() sentImages
	// demand is empty for a PreflightValidation.
	demand demand

	mutex sync.Mutex
	// needed has the keys of the steps of images that are not ready.
	needed sets.Set[string]
	// running has the platforms of the running Jobs, for each node selector.
	running map[string][]string
	// takenTags has the kernel that has written each final tag in this sync.
	takenTags map[slot]string
	// next is when the owner needs another look.
	next time.Duration
}

func (h *Hub) newImageBuilder(owner metav1.Object, kind schema.GroupVersionKind) *imageBuilder {
	b := &imageBuilder{
		Hub:       h,
		owner:     reference.ToController(owner, kind),
		needed:    sets.New[string](),
		running:   map[string][]string{},
		takenTags: map[slot]string{},
		next:      recheck,
	}
	b.present = h.jobs.ByIndex(byOwner, string(owner.GetUID()))
	for _, job := range b.present {
		if endOf(job) == nil {
			b.noteRunning(job)
		}
	}
	return b
}

func (b *imageBuilder) noteRunning(job *batchv1.Job) {
	b.running[selectorOf(job)] = append(b.running[selectorOf(job)], job.Annotations[platformAnnotation])
}

// advance calls ensure, and notes which Jobs still matter for an image that is not ready.
func (b *imageBuilder) advance(ctx context.Context, spec *imageSpec, last *api.Pin) imageProgress {
	result := b.ensure(ctx, spec, last)
	if result.state != api.KernelReady {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.needed.Insert(b.keyOf(buildStep(spec)), b.keyOf(signStep(spec)))
		b.next = min(b.next, recheckTrouble)
	}
	return result
}

func (b *imageBuilder) keyOf(s step) string {
	return s.name + "-" + hash(string(b.owner.UID), s.output, strconv.FormatBool(b.tryOnly))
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
func (b *imageBuilder) attempts(key string) []*batchv1.Job {
	jobs := slices.DeleteFunc(slices.Clone(b.present), func(job *batchv1.Job) bool { return job.Labels[stepLabel] != key })
	slices.SortFunc(jobs, func(a, b *batchv1.Job) int { return attemptOf(b) - attemptOf(a) })
	return jobs
}

// run returns a step's result, or starts or follows the Job that makes it.
func (b *imageBuilder) run(ctx context.Context, spec *imageSpec, s step) imageProgress {
	jobs := b.attempts(b.keyOf(s))
	var ended *batchv1.JobCondition
	var succeeded types.UID
	if len(jobs) > 0 {
		ended = endOf(jobs[0])
		if ended == nil {
			return b.follow(s, jobs)
		}
		if ended.Type == batchv1.JobComplete {
			succeeded = jobs[0].UID
		}
	}
	if b.tryOnly && succeeded != "" {
		return imageProgress{state: api.KernelReady, message: "The " + s.name + " Job passed, and pushed nothing."}
	}
	switch result, err := b.registry.find(ctx, spec, s.output, spec.TLS, succeeded); {
	case err != nil:
		return failed(err)
	case result != nil && b.tryOnly:
		return imageProgress{state: api.KernelReady, message: "The " + s.name + " Job has passed before."}
	case result != nil:
		return imageProgress{state: api.KernelReady, image: result}
	case ended == nil:
		return b.start(ctx, spec, s, 1)
	}
	return b.retry(ctx, spec, s, jobs[0])
}

// retry starts the next attempt once its back-off is over. The last Job has ended, and has left no image.
func (b *imageBuilder) retry(ctx context.Context, spec *imageSpec, s step, last *batchv1.Job) imageProgress {
	ended := endOf(last)
	attempt := attemptOf(last)
	due := ended.LastTransitionTime.Add(min(firstRetry<<min(max(attempt-1, 0), 16), longestRetry))
	if time.Now().After(due) {
		return b.start(ctx, spec, s, attempt+1)
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.next = min(b.next, time.Until(due))
	why := cmp.Or(b.troubleOf(last), ended.Message)
	if ended.Type == batchv1.JobComplete {
		why = "it has ended, and the registry has no image " + s.output + " for " + spec.Architecture
	}
	return failed(fmt.Errorf("the Job %s/%s failed, and is tried again at %s: %s",
		api.BuildNamespace, last.Name, due.UTC().Format(time.RFC3339), why))
}

func (b *imageBuilder) troubleOf(job *batchv1.Job) string {
	for _, pod := range b.pods.ByIndex(byOwner, string(job.UID)) {
		if trouble := cmp.Or(podspec.Trouble(pod), b.warnings.Obstacle(pod)); trouble != "" {
			return trouble
		}
	}
	return ""
}

// follow takes a step's Jobs, of which the first has not ended.
func (b *imageBuilder) follow(s step, jobs []*batchv1.Job) imageProgress {
	job := jobs[0]
	if len(b.pods.ByIndex(byOwner, string(job.UID))) == 0 {
		if refusal := b.warnings.Refusal(job, job.CreationTimestamp.Time); refusal != "" {
			return failed(fmt.Errorf("the hub's cluster refuses the pod of the Job %s/%s, which keeps trying: %s",
				api.BuildNamespace, job.Name, refusal))
		}
	}
	return imageProgress{state: s.state, message: b.describeRunning(jobs)}
}

func (b *imageBuilder) describeRunning(jobs []*batchv1.Job) string {
	message := fmt.Sprintf("The Job %s/%s runs.", api.BuildNamespace, jobs[0].Name)
	if trouble := b.troubleOf(jobs[0]); trouble != "" {
		return message + " Its pod: " + trouble
	}
	if len(jobs) > 1 {
		return message + " The one before it failed: " + b.troubleOf(jobs[1])
	}
	return message
}

// takePlace counts a Job as running, or returns a sentence that says why it must wait.
func (b *imageBuilder) takePlace(spec *imageSpec, job *batchv1.Job) (wait string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	running := b.running[selectorOf(job)]
	switch {
	case len(running) >= jobsAtOnce:
		return fmt.Sprintf("Waiting for one of %d Jobs to end.", jobsAtOnce)
	case !b.demand.hasShareLeft(spec.Platform, running):
		return fmt.Sprintf("Waiting for one of the %d Jobs for its cluster's other kernels to end.", jobsForOneCluster)
	}
	b.noteRunning(job)
	return ""
}

func (b *imageBuilder) start(ctx context.Context, spec *imageSpec, s step, attempt int) imageProgress {
	job := b.job(spec, s, attempt)
	if wait := b.takePlace(spec, job); wait != "" {
		return imageProgress{state: s.state, message: wait}
	}
	_, err := b.runtime.Kube.BatchV1().Jobs(api.BuildNamespace).Create(ctx, job, metav1.CreateOptions{})
	if err == nil {
		klog.InfoS("Started a Job for a driver's image", "job", klog.KRef(api.BuildNamespace, job.Name), "image", s.output)
		b.jobsStarted.WithLabelValues(s.name).Inc()
	} else if !apierrors.IsAlreadyExists(err) {
		return failed(fmt.Errorf("cannot create the %s Job: %w", s.name, err))
	}
	return imageProgress{state: s.state, message: b.describeRunning(append([]*batchv1.Job{job}, b.attempts(b.keyOf(s))...))}
}

// collect deletes the Jobs whose image is ready or no longer wanted, and all but the last two attempts at the others.
func (b *imageBuilder) collect(ctx context.Context) (failures error) {
	for _, job := range b.present {
		key := job.Labels[stepLabel]
		isRecentAttempt := b.needed.Has(key) && slices.Index(b.attempts(key), job) < 2
		if job.DeletionTimestamp != nil || isRecentAttempt {
			continue
		}
		err := b.runtime.Kube.BatchV1().Jobs(job.Namespace).Delete(ctx, job.Name, metav1.DeleteOptions{
			Preconditions: metav1.NewUIDPreconditions(string(job.UID)), PropagationPolicy: new(metav1.DeletePropagationBackground),
		})
		if !apierrors.IsNotFound(err) {
			failures = cmp.Or(failures, err)
		}
	}
	return failures
}
