package spoke

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const (
	firstPause   = time.Second
	longestPause = time.Minute
)

// preparation fetches and renders beside the workers, so that neither a hub nor a chart can hold up a repair or a removal.
// It goes on trying until it succeeds or is stopped.
type preparation struct {
	assignment assignment
	cancel     context.CancelFunc
	stopped    chan struct{}
	// latest is the last attempt's result, or nil during the first.
	latest atomic.Pointer[prepared]
}

// assignment is what a preparation is told.
type assignment struct {
	state        renderingState
	installation string
	spec         *wheelwright.InstallationSpec
	// knownInputs are those of the outputs that are at hand, which need no rendering.
	knownInputs []string
	// amendableInputs are the current output's SourceInputs, if new copies of Secrets can go into it.
	amendableInputs string
	// rival is the name of an Installation that has the same release, and for which a chart must wait.
	rival string

	// number and isUpgrade are the chart's, unless a Helm release is taken over.
	number    int32
	isUpgrade bool
	// isFirst means that the Installation has not had this release, so that Helm may have it.
	isFirst bool
	// keepsGenerated means that random values are to stay as the cluster has them.
	keepsGenerated bool
}

// prepared is the result of one attempt.
type prepared struct {
	// obstacle is nil after a success.
	obstacle *obstacle
	inputs   string
	// output and rendering are empty if the inputs are known.
	output    *output
	rendering wheelwright.Rendering
	// amendsCurrent means that the output is the current one but for its copies of Secrets, and so is no new revision.
	amendsCurrent bool
}

// prepare returns the spec's rendering once that is there, and until then what it waits for.
func (s *installationSync) prepare(ctx context.Context) (*prepared, error) {
	task := s.assignment()
	if s.preparation != nil && (s.preparation.assignment.state != task.state || s.preparation.assignment.rival != task.rival) {
		s.stopPreparing()
	}
	if s.preparation == nil {
		// A chart looks for the kinds that its dependencies bring, so it is not rendered before them.
		if err := s.awaitDependencies(ctx); err != nil {
			return nil, err
		}
		if s.spec.Confined {
			if err := s.setUpNamespace(ctx); err != nil {
				return nil, err
			}
		}
		s.startPreparing(ctx, task)
	}

	switch result := s.preparation.latest.Load(); {
	case result == nil:
		return nil, waiting(wheelwright.ReasonRendering, "Fetching and rendering the Application's files.")
	case result.obstacle != nil:
		return nil, result.obstacle
	default:
		return result, nil
	}
}

func (s *installationSync) assignment() assignment {
	current, next := s.status.Current, s.status.Next
	task := assignment{
		state: s.renderingState(), installation: s.installation.Name, spec: s.spec, rival: s.rival(),
		number: 1, isFirst: true, keepsGenerated: true,
	}
	for _, known := range []*output{s.outputOf(current), s.outputOf(next)} {
		if known != nil {
			task.knownInputs = append(task.knownInputs, known.inputs)
		}
	}
	// A hook may have failed for the very Secret that is now corrected, and runs again only in a new revision.
	if rendered := s.outputOf(current); rendered != nil && (current.Hooks == nil || current.Hooks.Failure == "") {
		task.amendableInputs = rendered.sourceInputs
	}
	if !isChartOf(current, releaseIn(s.spec)) {
		return task
	}

	task.isFirst = false
	task.number = current.Number
	if s.isRestoring() || !isInstalled(current) {
		task.isUpgrade = current.Upgrade
		return task
	}
	task.isUpgrade = true
	if isChartOf(next, releaseIn(s.spec)) {
		task.number = max(task.number, next.Number)
	}
	task.number++
	// An upgrade draws random values anew, as Helm's does. Neither a rename nor a lost output is meant as one.
	isInherited := current.Spec == ""
	task.keepsGenerated = isInherited || s.outputOf(current) == nil
	return task
}

// isRestoring reports whether the spec is that of the current rendering, and only its output is lost.
func (s *installationSync) isRestoring() bool {
	current := s.status.Current
	return current != nil && current.Spec == specHash(s.spec) && s.outputOf(current) == nil
}

func (s *installationSync) startPreparing(ctx context.Context, task assignment) {
	ctx, cancel := context.WithCancel(ctx)
	started := &preparation{assignment: task, cancel: cancel, stopped: make(chan struct{})}
	s.preparation = started
	go started.run(ctx, &renderer{controller: s.controller, assignment: task})
}

func (p *preparation) run(ctx context.Context, r *renderer) {
	defer close(p.stopped)
	pauses := wait.Backoff{Duration: firstPause, Factor: 2, Jitter: 0.1, Steps: math.MaxInt, Cap: longestPause}
	// The only error is the context's.
	_ = pauses.DelayFunc().Until(ctx, true, true, func(ctx context.Context) (isDone bool, _ error) {
		result := r.attempt(ctx)
		if ctx.Err() != nil {
			return true, nil
		}
		isDone = result.obstacle == nil || !result.obstacle.needsRetry
		if result.obstacle != nil {
			// The retries are this loop's, and not the sync's.
			result.obstacle.needsRetry = false
		}
		p.latest.Store(result)
		r.queue.Add(p.assignment.installation)
		return isDone, nil
	})
}

// preparedOutput returns the digest of what the preparation has stored, if anything. It returns false while that can still change.
func (m *memory) preparedOutput() (digest string, isFinal bool) {
	if m.preparation == nil {
		return "", true
	}
	result := m.preparation.latest.Load()
	if result == nil || result.obstacle != nil {
		return "", false
	}
	return result.rendering.Output, true
}

// stopPreparing returns once the preparation can store nothing more.
func (m *memory) stopPreparing() {
	if m.preparation != nil {
		m.preparation.cancel()
		<-m.preparation.stopped
		m.preparation = nil
	}
}
