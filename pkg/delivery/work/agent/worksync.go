package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// errNoManifests is more likely to stem from a template that rendered nothing than from a wish to delete everything.
var errNoManifests = errors.New("the work has no manifests, so its objects are left as they are: add some, or delete the work")

// workSync is one sync of a work that is to exist.
type workSync struct {
	*controller
	set         *workSet
	work        *workv1.ManifestWork
	appliedWork *workv1.AppliedManifestWork
	spec        workSpec
	// version is the latest of the work that the cluster has had. If it says that the work is rewound, nothing is pruned.
	version workVersion
	// isFromCopy means that the hub has not listed its works, and that the work is the cluster's copy.
	isFromCopy bool

	// The steps fill in the remaining fields.

	// unread are objects that an earlier spec may have written, and that could not be read.
	unread intent
	// reported is the work's last status, by object.
	reported map[apply.ID]workv1.ManifestCondition
	applied  objects.Applied
	statuses []manifestStatus
	// conditions are those of the work that do not sum up its manifests'.
	conditions []metav1.Condition
	// copyErr is why the work's copy has to be stored again.
	copyErr error
}

// deliver brings the cluster in line with a work, and reports on it.
func (c *controller) deliver(ctx context.Context, set *workSet, work *workv1.ManifestWork, appliedWork *workv1.AppliedManifestWork) error {
	work, err := c.hub.ensureFinalizer(ctx, work)
	if err != nil {
		return err
	}
	if appliedWork != nil && appliedWork.DeletionTimestamp != nil {
		return c.replaceAppliedWork(ctx, set, appliedWork)
	}

	s := &workSync{
		controller: c, set: set, work: work, appliedWork: appliedWork,
		spec: c.readSpec(ctx, &work.Spec), version: latestVersion(work, appliedWork),
	}
	if err := s.recordVersion(ctx); err != nil {
		return errors.Join(err, s.reportRefusal(ctx, err))
	}
	if status, isSuspended := s.statusIfSuspended(); isSuspended {
		set.ForgetAll()
		return c.hub.writeStatus(ctx, work, status)
	}

	s.applyManifests(ctx)
	s.observeObjects(ctx)
	remaining, pruneErr := s.pruneDropped(ctx)
	inventoryErr := s.storeInventory(ctx, remaining)
	statusErr := s.writeStatus(ctx)
	return errors.Join(pruneErr, inventoryErr, statusErr, s.reasonToRetry())
}

// recordVersion stores the work's copy and its intent. The copy comes first wherever there can be an older one,
// so that a power loss between the two writes leaves a copy that can be used.
func (s *workSync) recordVersion(ctx context.Context) error {
	if s.appliedWork != nil {
		s.storeCopy(ctx)
		return s.recordIntent(ctx)
	}
	if err := s.recordIntent(ctx); err != nil {
		return err
	}
	s.storeCopy(ctx)
	return nil
}

// reportRefusal is for a work whose AppliedManifestWork cannot be written.
func (s *workSync) reportRefusal(ctx context.Context, cause error) error {
	if apierrors.IsConflict(cause) {
		return nil
	}
	return s.hub.writeStatus(ctx, s.work, refusedStatus(s.work, cause))
}

// recordIntent names the work's objects in its AppliedManifestWork before any is written, so that no crash can lose one.
// It creates the AppliedManifestWork if there is none.
func (s *workSync) recordIntent(ctx context.Context) error {
	next := s.spec.manifests.intent()
	encoded := next.String()
	if s.appliedWork != nil && s.appliedWork.Annotations[intentAnnotation] != encoded {
		if err := s.closeIntent(ctx, next); err != nil {
			return err
		}
		encoded = slices.Concat(next, s.unread).String()
	}

	annotations := map[string]string{workstatus.LatestOrderAnnotation: s.version.String(), intentAnnotation: encoded}
	appliedWork, err := s.appliedWorks.ensure(ctx, s.set.Key, s.hub.hash, s.work, s.appliedWork, annotations)
	s.appliedWork = appliedWork
	return err
}

// statusIfSuspended reports whether nothing of the work is to be applied, with the status that says why.
func (s *workSync) statusIfSuspended() (workv1.ManifestWorkStatus, bool) {
	switch {
	case len(s.spec.manifests) == 0:
		return refusedStatus(s.work, errNoManifests), true
	case s.version.Rewound && isAllOrNothing(s.work):
		// The rest of the backup's status would have the hub go on as if the cluster had followed.
		conditions := restate(s.work.Status.Conditions, s.work.Generation, rewoundCondition(s.work))
		return workv1.ManifestWorkStatus{Conditions: conditions}, true
	}
	return workv1.ManifestWorkStatus{}, false
}

// applyManifests is where a work is handed to the object engine.
func (s *workSync) applyManifests(ctx context.Context) {
	s.set.follow(s.work)
	s.set.NoteGenerations(s.work.Generation, condition.Find(s.work.Status.Conditions, workv1.WorkApplied).ObservedGeneration)
	s.reported = reportedByObject(s.work)
	s.applied = s.set.Apply(ctx, s.engineInput(ctx))

	for at := range s.applied.Outcomes {
		outcome := &s.applied.Outcomes[at]
		if outcome.IsRepaired {
			s.metrics.repairs.Inc()
		}
		for _, event := range outcome.Events() {
			s.event(event)
		}
	}
}

// engineInput translates the work for the object engine.
func (s *workSync) engineInput(ctx context.Context) objects.Input {
	return objects.Input{
		Owner:        apply.OwnerOfWork(s.appliedWork),
		Objects:      s.wantedObjects(ctx),
		Inventory:    inventoryOf(s.appliedWork),
		DropsNothing: s.version.Rewound,
		IsWanted:     func(id apply.ID) bool { return len(s.otherWorksDelivering(ctx, s.work.Name, id)) > 0 },
		Authorize:    s.authorizerOf(ctx, s.work),
		Reidentify: func() []objects.Wanted {
			s.spec = s.readSpec(ctx, &s.work.Spec)
			return s.wantedObjects(ctx)
		},
	}
}

// wantedObjects completes the spec's objects with what only the whole work tells.
func (s *workSync) wantedObjects(ctx context.Context) []objects.Wanted {
	for at := range s.spec.wanted {
		wanted := &s.spec.wanted[at]
		// Replacing an object deletes it, which no copy is reason enough for.
		wanted.Undeletable = s.isFromCopy || wanted.Orphan && s.work.Spec.Executor != nil
		wanted.Completion = s.completionOf(ctx, &s.spec.manifests[at])
	}
	return s.spec.wanted
}

// observeObjects works out each manifest's conditions and feedback.
func (s *workSync) observeObjects(ctx context.Context) {
	s.statuses = make([]manifestStatus, len(s.spec.manifests))
	for at := range s.statuses {
		s.statuses[at] = s.statusOfManifest(ctx, &s.spec.manifests[at], &s.applied.Outcomes[at])
	}
}

// storeInventory lists in the AppliedManifestWork what the work delivers, and the dropped objects that remain.
func (s *workSync) storeInventory(ctx context.Context, remaining []apply.Entry) error {
	_, err := s.appliedWorks.setInventory(ctx, s.appliedWork, append(s.applied.Inventory(), remaining...), nil)
	s.set.ForgetAllBut(s.spec.index.Has)
	s.wakeWorksOfOtherHubs()
	return err
}

func (s *workSync) writeStatus(ctx context.Context) error {
	var rewound []metav1.Condition
	if s.version.Rewound {
		rewound = append(rewound, rewoundCondition(s.work))
	}
	conditions := slices.Concat(rewound, s.conditions, s.spec.ineffectiveRulesCondition())
	return s.hub.writeStatus(ctx, s.work, statusOf(s.work, s.statuses, conditions...))
}

// reasonToRetry returns an error if something has failed that may succeed without a change to the work.
func (s *workSync) reasonToRetry() error {
	errs := []error{s.copyErr}
	if at := slices.IndexFunc(s.statuses, func(status manifestStatus) bool { return status.needsRetry }); at >= 0 {
		// The cause stays out of the log, as a server's error can quote a Secret.
		errs = append(errs, fmt.Errorf("manifest %d failed; the work's status tells why", s.statuses[at].manifest.ordinal))
	}
	if len(s.unread) > 0 {
		errs = append(errs, fmt.Errorf("cannot tell whether an earlier version of the work has written %s", s.unread))
	}
	return errors.Join(errs...)
}
