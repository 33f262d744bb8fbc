package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/executor"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

const (
	// previewLifetime is how long an answer stays, if the command that has asked does not delete it.
	previewLifetime = 15 * time.Minute
	previewTimeout  = 5 * time.Minute
	// previewRecheck is how long the agent leaves a hub alone that does not let it see Previews.
	previewRecheck = 10 * time.Minute
	// reportedSteps and stepLength keep an answer within what etcd stores.
	reportedSteps = 500
	stepLength    = 1024
)

// previewer answers the Previews in the cluster's namespace on the hub. It changes nothing on the cluster.
type previewer struct {
	*controller
	questions server.Queue
	client    wheelwrightclient.PreviewInterface
	informer  caches.Informer[*wheelwright.Preview]
	// answeredAt belongs to the one worker.
	answeredAt map[string]time.Time
}

func newPreviewer(works *controller, hubConfig *rest.Config) (*previewer, error) {
	client, err := versioned.NewForConfig(hubConfig)
	if err != nil {
		return nil, err
	}
	cluster := works.options.ClusterName
	p := &previewer{
		controller: works,
		answeredAt: map[string]time.Time{},
		questions:  works.runtime.NewQueue("Preview"),
		client:     client.WheelwrightV1alpha1().Previews(cluster),
		informer:   caches.Of[*wheelwright.Preview](wheelwrightinformers.NewPreviewInformer(client, cluster, 0, nil)),
	}
	p.questions.Follow(func(preview metav1.Object) []string { return []string{caches.KeyOf(preview)} }, p.informer)
	return p, nil
}

func (p *previewer) run(ctx context.Context) {
	go func() {
		if server.StartInformers(ctx, nil, p.hub.informer, p.appliedWorks.informer) && p.awaitKind(ctx) {
			p.informer.RunWithContext(ctx)
		}
	}()
	p.questions.Run(ctx, 1, p.sync)
}

// awaitKind keeps an informer from asking an older hub, or Open Cluster Management's, again and again.
func (p *previewer) awaitKind(ctx context.Context) bool {
	err := wait.PollUntilContextCancel(ctx, previewRecheck, true, func(ctx context.Context) (bool, error) {
		_, err := p.client.List(ctx, metav1.ListOptions{Limit: 1})
		return !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err), nil
	})
	return err == nil
}

func (p *previewer) sync(ctx context.Context, key string) error {
	preview := p.informer.Get(key)
	if preview == nil {
		delete(p.answeredAt, key)
		return nil
	}
	if preview.Status.Answered {
		return p.deleteIfAbandoned(ctx, preview)
	}
	planning, cancel := context.WithTimeout(ctx, previewTimeout)
	defer cancel()
	changed := *preview
	changed.Status = answerOf(p.plan(planning, preview.Spec))
	klog.InfoS("Answering a preview", "preview", preview.Name, "work", preview.Spec.Work)
	_, err := store.UpdateStatus(ctx, p.client, preview, &changed)
	return store.IgnoreOvertaken(err)
}

// deleteIfAbandoned takes an answered Preview. A cluster whose clock is far ahead must not delete one before it is read.
func (p *previewer) deleteIfAbandoned(ctx context.Context, preview *wheelwright.Preview) error {
	key := caches.KeyOf(preview)
	if p.answeredAt[key].IsZero() {
		p.answeredAt[key] = time.Now()
	}
	if left := previewLifetime - time.Since(p.answeredAt[key]); left > 0 {
		p.questions.AddAfter(key, left)
		return nil
	}
	return store.IgnoreOvertaken(p.client.Delete(ctx, preview.Name, *metav1.NewPreconditionDeleteOptions(string(preview.UID))))
}

func (p *previewer) plan(ctx context.Context, asked wheelwright.PreviewSpec) ([]objects.Step, error) {
	var spec *workv1.ManifestWorkSpec
	if asked.WorkSpec != nil {
		if err := utiljson.Unmarshal(asked.WorkSpec.Raw, &spec); err != nil {
			return nil, fmt.Errorf("spec.workSpec is not the spec of a ManifestWork: %w", err)
		}
	}
	name, isApplication := strings.CutPrefix(asked.Work, wheelwright.ApplicationWorkPrefix)
	if !isApplication || p.options.PlanApplication == nil {
		return p.planWork(ctx, asked.Work, spec)
	}
	if spec == nil {
		return p.options.PlanApplication(ctx, name, nil)
	}
	var installation wheelwright.Installation
	if len(spec.Workload.Manifests) != 1 || utiljson.Unmarshal(spec.Workload.Manifests[0].Raw, &installation) != nil {
		return nil, errors.New("an Application's work must have one manifest, which is an Installation")
	}
	return p.options.PlanApplication(ctx, name, &installation.Spec)
}

// answerOf puts the failures first, so that a long list loses none of them.
func answerOf(steps []objects.Step, err error) wheelwright.PreviewStatus {
	answer := wheelwright.PreviewStatus{Answered: true}
	switch {
	case errors.Is(err, executor.ErrNotSetUp):
		answer.Untried = err.Error()
	case err != nil:
		answer.Error = messages.Clip(err.Error(), condition.MessageLimit)
	}
	var failures, others []wheelwright.PreviewStep
	for _, step := range steps {
		reported := wheelwright.PreviewStep{
			Object: messages.Clip(step.Identity.String(), stepLength), Action: string(step.Action), Reason: messages.Clip(step.Reason, stepLength),
		}
		switch step.Action {
		case objects.Unchanged:
		case objects.Fail:
			failures = append(failures, reported)
		default:
			others = append(others, reported)
		}
	}
	all := slices.Concat(failures, others)
	answer.Steps = all[:min(len(all), reportedSteps)]
	answer.Omitted = int32(len(all) - len(answer.Steps))
	return answer
}
