package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/confinement"
)

// applicationSync is one sync of an Application.
type applicationSync struct {
	*Controller
	*memory
	application *wheelwright.Application
	inputs      *namespaceInputs
	confinement confinement.Rule

	choice choice
	// clusters are the chosen ones, in order.
	clusters []*clusterv1.ManagedCluster
	// works has each cluster's work. Call readWorks after a write.
	works map[string]*workv1.ManifestWork

	// fetched is the latest result for the source as the spec has it, and is empty while there is none.
	fetched sourceResult
	// Once the revision is prepared, isFetching is set, or fault says why no cluster can be sent it, or answers has each cluster's share.
	isFetching bool
	fault      error
	answers    map[string]*answer
	// hasHeldInputs means that a Secret or a ConfigMap has changed, and that this waits for a stopped rollout to be resumed.
	hasHeldInputs bool
	// fallbackMutex guards memory.fallback and memory.earlier while clusters are sent to at once.
	fallbackMutex sync.Mutex

	withdrawals withdrawal.Gate
	// successors are the Applications that this one waits for, on the clusters of awaitedOn.
	successors, awaitedOn sets.Set[string]
	// deferred are the clusters that keep their work for now, although they are to lose it.
	deferred steering.Removals
}

func (c *Controller) sync(ctx context.Context, key string) error {
	c.awaiting.Delete(key)
	application := c.applications.Get(key)
	if application == nil || application.DeletionTimestamp != nil && !finalizer.Has(application, wheelwright.ApplicationFinalizer) {
		return c.forget(ctx, key)
	}
	s := &applicationSync{
		Controller:  c,
		memory:      c.memoryOf(application),
		application: application,
		confinement: c.fleet.ConfinementOf(application.Namespace),
		choice:      c.choiceOf(application),
		successors:  sets.New[string](),
		awaitedOn:   sets.New[string](),
	}
	s.clusters = slices.DeleteFunc(c.fleet.Clusters.List(), func(cluster *clusterv1.ManagedCluster) bool { return !s.choice.wants(cluster) })
	s.readWorks()
	if application.DeletionTimestamp != nil {
		return s.finalize(ctx)
	}
	return s.reconcile(ctx)
}

func (s *applicationSync) reconcile(ctx context.Context) error {
	for _, step := range []func(context.Context) error{s.ensureFinalizer, s.restoreMemory, s.followSource, s.prepareRevision} {
		if err := step(ctx); err != nil {
			return err
		}
	}

	// No step's failure keeps the others from their work, or the status from telling of it.
	repairErr := s.repairContent(ctx)
	decisionErr := s.decideWithdrawal(ctx)
	progress, rolloutErr := s.rollouts.Step(ctx, s.subject(), s.part())
	errs := []error{repairErr, decisionErr, rolloutErr}
	isTooEarly := func(err error) bool {
		return apierrors.IsConflict(err) || grant.IsMissing(err, s.application.Namespace)
	}
	if at := slices.IndexFunc(errs, isTooEarly); at >= 0 {
		// Something was read too early, so nothing is deleted on the strength of it.
		return errs[at]
	}
	withdrawalErr := s.withdraw(ctx)
	if err := s.writeStatus(ctx, s.summarise(progress)); err != nil {
		// A restart goes by the stored status, so the revision that it names must stay.
		return err
	}
	return cmp.Or(append(errs, withdrawalErr, s.collectContent(ctx))...)
}

func (s *applicationSync) key() string { return caches.KeyOf(s.application) }

func (s *applicationSync) readWorks() { s.works = s.worksOf(s.key(), s.clusters) }

// followSource tells the source worker what to fetch, and takes what it has.
func (s *applicationSync) followSource(ctx context.Context) (err error) {
	s.inputs, err = s.watches.Of(ctx, s.application.Namespace)
	if err != nil {
		return err
	}
	request, err := s.readSourceRequest(ctx)
	if err != nil {
		return err
	}
	result, isDue := s.source.ask(request)
	if isDue {
		s.sourceQueue.Add(s.key())
	}
	if grant.IsMissing(result.err, s.application.Namespace) {
		// An upload is stored in the Application's namespace.
		return result.err
	}
	s.fetched = result
	return nil
}

// prepareRevision works out what each cluster is to get, and stores that before any of it is sent. Files that were fetched
// for another source are never combined with the present settings.
func (s *applicationSync) prepareRevision(ctx context.Context) error {
	files := s.fetched.files
	s.fault = CheckDependencies(s.application, s.informer.Get)
	switch {
	case s.fault != nil:
		return nil
	case files.Digest == "" && s.fetched.err != nil:
		s.fault = fmt.Errorf("the source cannot be used: %w", s.fetched.err)
		return nil
	case files.Digest == "":
		s.isFetching = true
		return nil
	}

	if !s.current.isUsableBy(s) || s.current.source != files.Digest || s.current.generation != s.application.Generation {
		resolved, err := s.newResolution(ctx, files, nil)
		if err != nil {
			return err
		}
		s.current = resolved
	}
	if s.current.fault != nil {
		s.fault = s.current.fault
		return nil
	}
	answers, err := s.current.answerAll(ctx, s.clusters)
	if err != nil {
		return err
	}
	draft := &revision{
		Source:    files.Digest,
		SourceKey: s.fetched.key,
		OwnFiles:  s.fetched.ownFiles,
		Folder:    s.application.Spec.Source.Path(),
		Settings:  s.application.Spec.ApplicationSettings,
		Inputs:    s.current.allInputs(),
	}
	isBulk, err := s.isLosingInputsInBulk(ctx, draft)
	if isBulk {
		s.fault = errors.New("the Application's namespace, or a CRD that it needs, is being deleted")
	}
	if isBulk || err != nil {
		return err
	}
	s.answers = answers
	return s.settleRevision(ctx, draft)
}

// settleRevision stores the revision that the present answers belong to.
func (s *applicationSync) settleRevision(ctx context.Context, draft *revision) error {
	next, err := s.nextRevision(ctx, draft)
	if err != nil {
		return err
	}
	if next != s.revision {
		if err := next.encode(s.blobKey, s.nextSequence()); err != nil {
			return err
		}
	}
	if err := s.storeRevision(ctx, next, s.fetched.files); err != nil {
		return err
	}
	if s.revision == nil || s.revision.Name != next.Name {
		klog.InfoS("An Application has a new revision", "application", s.key(), "revision", next.Name, "source", s.fetched.version)
	}
	if next != s.revision {
		s.latest = nil
	}
	s.revision = next
	s.source.noteStored(s.fetched.key, s.fetched.sourceFiles)
	return nil
}

// isLosingInputsInBulk reports whether an input is gone because its namespace is being deleted. That deletes Secrets,
// ConfigMaps and Applications in any order, and must not send the clusters a revision without its optional values.
func (s *applicationSync) isLosingInputsInBulk(ctx context.Context, draft *revision) (bool, error) {
	if s.revision == nil {
		return false, nil
	}
	for id := range s.revision.differingInputs(draft) {
		if !draft.Inputs[id].Exists {
			return s.isBulkDeletion(ctx)
		}
	}
	return false, nil
}

// reportWaiting tells of a lasting wait for the namespace's grant, and leaves the rest of the status as it is.
func (c *Controller) reportWaiting(ctx context.Context, key string, ready metav1.Condition) error {
	application := c.applications.Get(key)
	if application == nil {
		return nil
	}
	changed := application.DeepCopy()
	condition.Writer{Conditions: &changed.Status.Conditions, Generation: application.Generation}.Put(ready)
	_, err := c.applications.UpdateStatus(ctx, application, changed)
	return err
}

func (s *applicationSync) writeStatus(ctx context.Context, status wheelwright.ApplicationStatus) (err error) {
	changed := *s.application
	changed.Status = status
	s.application, err = s.applications.UpdateStatus(ctx, s.application, &changed)
	return err
}
