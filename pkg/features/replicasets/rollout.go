package replicasets

import (
	"context"
	"fmt"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// This file describes a set to the rollout driver, with one part for each Placement. withdraw.go describes its leavers.

func (s *setSync) subject() rollout.Subject {
	return rollout.Subject{
		Owner:      s.set,
		Ref:        refOf(s.set),
		Withdrawal: new(s.withdrawalSubject()),
		// A Rollout stays until the set is rid of every cluster that has left, or a slip in placementRefs would end a pause.
		OnDroppedPart: func(string, bool) rollout.DroppedPart {
			if s.obstacle() != "" || len(s.leavers()) > 0 {
				return rollout.FreezePart
			}
			return rollout.DeletePart
		},
	}
}

func (s *setSync) parts() []rollout.Part[template] {
	parts := make([]rollout.Part[template], len(s.shares))
	for at, share := range s.shares {
		parts[at] = s.partOf(share)
	}
	return parts
}

func (s *setSync) partOf(share share) rollout.Part[template] {
	offer := rollout.Offer[template]{Part: share.Name, Revision: s.template.revision, Content: s.template}
	if share.Obstacle != "" {
		return rollout.Part[template]{Offer: offer, Obstacle: share.Obstacle}
	}
	return rollout.Part[template]{
		Offer:    offer,
		Strategy: share.Strategy,
		Fault:    s.template.fault,
		Inputs:   []wheelwright.RolloutInput{rollout.InputOf(placement.Resource, share.Placement)},
		Targets:  func() []rollout.Target { return s.targetsOf(share) },
		Send: func(ctx context.Context, cluster string, content *template) error {
			return s.send(ctx, share.Name, cluster, content)
		},
	}
}

func (s *setSync) targetsOf(share share) []rollout.Target {
	s.readWorks()
	targets := make([]rollout.Target, 0, len(share.clusters))
	for _, cluster := range share.clusters {
		work := s.workOn(cluster.Name)
		target := rollout.Target{
			Name:         cluster.Name,
			Group:        share.Groups[cluster.Name],
			Has:          s.template.compareWith(work),
			Availability: rollout.AvailabilityOf(cluster),
		}
		target.ReadHealth(work)
		targets = append(targets, target)
	}
	for _, name := range s.leavers() {
		targets = append(targets, rollout.Target{Name: name, Leaving: true})
	}
	return targets
}

// send gives a cluster a revision of the template.
func (s *setSync) send(ctx context.Context, placementName, cluster string, content *template) error {
	existing := s.workOn(cluster)
	if content.isIn(existing) || existing != nil && existing.DeletionTimestamp != nil {
		return nil
	}
	// A rollback, or a new cluster, can be due a revision from before the namespace was confined.
	if err := s.checkConfinement(content); err != nil {
		return fmt.Errorf("revision %s is not sent, as %w", content.revision, err)
	}
	cause := fmt.Sprintf("ManifestWorkReplicaSet %s sends revision %s.", caches.KeyOf(s.set), content.revision)
	work := s.desiredWork(placementName, cluster, existing, content)
	if existing == nil {
		_, err := s.issuer.Create(ctx, work, cause)
		return err
	}

	if err := s.noteHandOver(ctx, work, existing, content); err != nil {
		return err
	}
	written, err := s.issuer.Replace(ctx, work, cause)
	if err != nil || content.isIn(written) {
		return err
	}
	return s.correctRevisionMark(ctx, work, written, content.revision)
}

// correctRevisionMark is for a work that had the sent spec already. Its mark names the next generation, and the API server
// has kept the present one, so the work would look as if somebody had edited it.
func (s *setSync) correctRevisionMark(ctx context.Context, sent, written *workv1.ManifestWork, revision string) error {
	sent.ResourceVersion = written.ResourceVersion
	sent.Annotations[revisionAnnotation] = revisionMark(revision, written.Generation)
	_, err := s.issuer.Replace(ctx, sent, "The work has revision "+revision+" already, and is marked so.")
	return err
}

// desiredWork has the set's labels, as with Open Cluster Management. The existing work can be nil.
func (s *setSync) desiredWork(placementName, cluster string, existing *workv1.ManifestWork, content *template) *workv1.ManifestWork {
	own := labels.Merge(s.set.Labels, labels.Set{
		setLabel: labelOf(s.set),
		workv1alpha1.ManifestWorkReplicaSetPlacementNameLabelKey: placementName,
	})
	// These would pass the work off as another feature's.
	delete(own, protocol.IssuerLabel)
	delete(own, kmmhubv1beta1.NameLabel)

	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: cluster, Name: labelOf(s.set)}, Spec: *content.spec}
	if existing != nil {
		work.ObjectMeta = *existing.ObjectMeta.DeepCopy()
	}
	work.Labels = labels.Merge(work.Labels, own)
	work.Annotations = labels.Merge(work.Annotations, workstatus.RevisionMarks(existing, content.revision))
	metav1.SetMetaDataAnnotation(&work.ObjectMeta, revisionAnnotation, revisionMark(content.revision, work.Generation+1))
	metav1.SetMetaDataAnnotation(&work.ObjectMeta, health.FallbackRulesAnnotation, strconv.FormatBool(content.hasWorkloads))
	// A rollback does not bring an earlier deleteOption back.
	work.Spec.DeleteOption = s.set.Spec.ManifestWorkTemplate.DeleteOption
	return work
}
