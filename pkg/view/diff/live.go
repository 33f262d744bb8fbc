package diff

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/servedapis"
)

const (
	// answerTimeout is a little above the time that an agent gives a Preview.
	answerTimeout = 6 * time.Minute
	tidyTimeout   = 30 * time.Second
)

// question is one target that is asked to try its change.
type question struct {
	subject *subject
	target  *target
	answer  wheelwright.PreviewStatus
	err     error
}

// askClusters has the chosen clusters try their changes, and adds their answers to the subjects.
func (r *run) askClusters(ctx context.Context, subjects []*subject) error {
	if !r.Live {
		return nil
	}
	for _, name := range r.LiveClusters {
		if r.clusterNamed(name) == nil {
			return fmt.Errorf("the hub has no cluster %s: `operator get clusters` lists them", name)
		}
	}
	var questions []*question
	for _, s := range subjects {
		for _, t := range r.chooseLive(s) {
			questions = append(questions, &question{subject: s, target: t})
		}
	}

	var askers errgroup.Group
	askers.SetLimit(readsAtOnce)
	for _, each := range questions {
		askers.Go(func() error {
			each.answer, each.err = r.ask(ctx, each.subject.workName, each.target)
			return nil
		})
	}
	// The failures are in the questions.
	_ = askers.Wait()
	for _, each := range questions {
		each.noteAnswer()
	}
	return nil
}

// obstacleToAsking is a clause, or empty. An agent that lists its cluster's APIs also answers Previews.
func obstacleToAsking(cluster *clusterv1.ManagedCluster) string {
	switch {
	case !membership.AgentCanAct(cluster):
		return "it is offline"
	case servedapis.Of(cluster) == "":
		return "its agent is too old, or is not Wheelwright's"
	}
	return ""
}

// chooseLive returns the named clusters that the change touches, or else one that can answer of each group.
func (r *run) chooseLive(s *subject) (chosen []*target) {
	touched := map[string]*target{}
	for _, t := range s.targets {
		if t.isTouched {
			touched[t.name] = t
		}
	}
	if len(touched) > 0 && s.workName == "" {
		s.note("No cluster can try a %s beforehand, so --live adds nothing here.", s.ref.Kind.Word)
		return nil
	}
	for _, name := range r.LiveClusters {
		if t := touched[name]; t != nil && obstacleToAsking(t.cluster) != "" {
			t.faults = append(t.faults, "the cluster cannot try the change, as "+obstacleToAsking(t.cluster))
		} else if t != nil {
			chosen = append(chosen, t)
		}
	}
	if len(r.LiveClusters) > 0 {
		return chosen
	}

	// Where nothing would change here, or the chart fails here, a real lookup can still make a difference.
	rest := Group{Name: "the clusters whose objects show no change"}
	for _, name := range slices.Sorted(maps.Keys(touched)) {
		if touched[name].effect() == "" {
			rest.Targets = append(rest.Targets, name)
		}
	}
	for _, group := range append(slices.Clone(s.Groups), rest) {
		at := slices.IndexFunc(group.Targets, func(name string) bool { return obstacleToAsking(touched[name].cluster) == "" })
		if at >= 0 {
			chosen = append(chosen, touched[group.Targets[at]])
		} else if len(group.Targets) > 0 {
			first := touched[group.Targets[0]]
			s.note("Nothing has been tried for %s. %s cannot answer, as %s.", group.Name, first.name, obstacleToAsking(first.cluster))
		}
	}
	return chosen
}

// ask writes a Preview, and waits for its answer. It leaves nothing behind, even after an interrupt.
func (r *run) ask(ctx context.Context, work string, t *target) (answer wheelwright.PreviewStatus, err error) {
	tidyUp := func(tidy func(context.Context) error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), tidyTimeout)
		defer cancel()
		// The hub and the agent collect what this leaves.
		_ = tidy(ctx)
	}
	preview := &wheelwright.Preview{ObjectMeta: metav1.ObjectMeta{GenerateName: "diff-"}, Spec: wheelwright.PreviewSpec{Work: work}}
	if t.after != nil {
		spec, tidy, err := t.after.trial(ctx)
		defer tidyUp(tidy)
		if err != nil {
			return answer, err
		}
		text, err := json.Marshal(spec)
		if err != nil {
			return answer, err
		}
		preview.Spec.WorkSpec = &runtime.RawExtension{Raw: text}
	}

	client := r.hub.Wheelwright.WheelwrightV1alpha1().Previews(t.name)
	preview, err = client.Create(ctx, preview, metav1.CreateOptions{})
	if err != nil {
		return answer, err
	}
	defer tidyUp(func(ctx context.Context) error { return client.Delete(ctx, preview.Name, metav1.DeleteOptions{}) })
	return awaitAnswer(ctx, client, preview)
}

func awaitAnswer(
	ctx context.Context, client wheelwrightclient.PreviewInterface, asked *wheelwright.Preview,
) (wheelwright.PreviewStatus, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	only := &cache.ListWatch{WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
		options.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, asked.Name).String()
		return client.Watch(ctx, options)
	}}
	last, err := watchtools.Until(ctx, asked.ResourceVersion, only, func(event watch.Event) (bool, error) {
		preview, isPreview := event.Object.(*wheelwright.Preview)
		if !isPreview || event.Type == watch.Deleted {
			return false, errors.New("the Preview has gone, or cannot be watched")
		}
		return preview.Status.Answered, nil
	})
	switch {
	case err == nil:
		return last.Object.(*wheelwright.Preview).Status, nil
	case ctx.Err() != nil:
		return wheelwright.PreviewStatus{}, errors.New("its agent has not answered in time: check `operator status` against the cluster")
	}
	return wheelwright.PreviewStatus{}, err
}

// noteAnswer lets the cluster's word count over the faults that were only foreseen.
func (q *question) noteAnswer() {
	t := q.target
	switch {
	case q.err != nil:
		t.faults = append(t.faults, "the cluster cannot try the change: "+q.err.Error())
		return
	case q.answer.Untried != "":
		q.subject.note("On %s, %s.", t.name, q.answer.Untried)
		return
	case q.answer.Error != "":
		t.faults = []string{q.answer.Error}
		return
	}
	t.faults = nil
	answer := Answer{Cluster: t.name, Omitted: int(q.answer.Omitted)}
	for _, step := range q.answer.Steps {
		object := Object{Name: step.Object, Action: actionOf(objects.Action(step.Action)), Reason: step.Reason}
		answer.Objects = append(answer.Objects, object)
		if object.Action == Fail {
			t.faults = append(t.faults, object.Name+": "+object.Reason)
		}
	}
	sortObjects(answer.Objects)
	q.subject.Live = append(q.subject.Live, answer)
}
