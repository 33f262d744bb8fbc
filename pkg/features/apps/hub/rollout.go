package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// This file describes an Application to the rollout driver. withdraw.go describes its leavers.

// namedInputs bounds the Secrets and ConfigMaps by which a command can tell that a Rollout is out of date.
const namedInputs = 20

func (s *applicationSync) subject() rollout.Subject {
	return rollout.Subject{Owner: s.application, Ref: refOf(s.application), Withdrawal: new(s.withdrawalSubject())}
}

func (s *applicationSync) part() rollout.Part[revisionName] {
	switch {
	case s.choice.obstacle != "":
		return rollout.Part[revisionName]{Obstacle: s.choice.obstacle}
	case s.isFetching:
		return rollout.Part[revisionName]{Obstacle: "The hub is fetching the source."}
	}
	name := s.offeredRevision()
	return rollout.Part[revisionName]{
		Offer:    rollout.Offer[revisionName]{Revision: name, Content: new(revisionName(name))},
		Strategy: s.choice.strategy,
		Fault:    s.fault,
		Inputs:   s.rolloutInputs(),
		Version:  s.fetched.version,
		Describe: s.describeRevision,
		Targets:  s.targets,
		Send: func(ctx context.Context, cluster string, revision *revisionName) error {
			return s.send(ctx, cluster, string(*revision), string(*revision) == name)
		},
	}
}

// offeredRevision keeps the latest revision's name through a fault, since another name would end a halt or an undo.
// Only where the latest revision is itself the last good one does the fault get a name of its own. A new cluster then gets
// that revision.
func (s *applicationSync) offeredRevision() string {
	if s.fault == nil {
		return s.revision.Name
	}
	if s.revision != nil {
		good := s.rollouts.GoodRevisions(s.subject(), "")
		isLastGood := len(good) > 0 && good[0] == s.revision.Name
		if !isLastGood || s.stoppedRollout() != nil {
			return s.revision.Name
		}
	}
	return rollout.Hash(fmt.Append(nil, s.application.UID, s.application.Generation))
}

func (s *applicationSync) rolloutInputs() (inputs []wheelwright.RolloutInput) {
	if p := s.choice.decided.Placement; p != nil {
		inputs = append(inputs, rollout.InputOf(placement.Resource, p))
	}
	if s.fault != nil {
		return inputs
	}
	read := s.current.allInputs()
	for _, id := range slices.Sorted(maps.Keys(read)) {
		if resource, name := id.split(); read[id].Exists && len(inputs) < namedInputs {
			inputs = append(inputs, wheelwright.RolloutInput{APIVersion: "v1", Resource: resource, Name: name, Version: read[id].version})
		}
	}
	return inputs
}

func (s *applicationSync) targets() []rollout.Target {
	s.readWorks()
	targets := make([]rollout.Target, 0, len(s.clusters))
	for _, cluster := range s.clusters {
		targets = append(targets, s.targetOf(cluster))
	}
	for _, work := range s.leaversWorks() {
		targets = append(targets, rollout.Target{Name: work.Namespace, Leaving: true})
	}
	return targets
}

func (s *applicationSync) targetOf(cluster *clusterv1.ManagedCluster) rollout.Target {
	work := s.works[cluster.Name]
	// A spec of which no revision can be made has no answers.
	found := cmp.Or(s.answers[cluster.Name], &answer{fault: errNoRevision})
	target := rollout.Target{
		Name:         cluster.Name,
		Group:        s.choice.groupOf(cluster),
		Has:          found.compareWith(work),
		Availability: rollout.AvailabilityOf(cluster),
		IsPinned:     resolve.PinOn(&s.application.Spec.ApplicationSettings, resolve.ClusterOf(cluster)) != "",
	}
	target.ReadHealth(work)
	if fault := s.faultOn(cluster.Name); fault != nil {
		target.Fail(fault)
	}
	return target
}

var errNoRevision = errors.New("there is no revision")

// faultOn says why one cluster cannot be sent a revision that others can.
func (s *applicationSync) faultOn(cluster string) error {
	name := workName(s.application)
	if s.works[cluster] == nil && s.issuer.Get(cluster, name) != nil && applicationOf(s.issuer.Get(cluster, name)) == "" {
		return issuer.ErrNameTaken(cluster, name)
	}
	if found := s.answers[cluster]; found != nil {
		return found.fault
	}
	return nil
}

// send gives a cluster a revision. The blobs are stored first, so that no work names one that is missing.
func (s *applicationSync) send(ctx context.Context, cluster, name string, isOffered bool) error {
	existing := s.works[cluster]
	isNameTaken := existing == nil && s.issuer.Get(cluster, workName(s.application)) != nil
	if isNameTaken || existing != nil && existing.DeletionTimestamp != nil {
		return nil
	}
	found, err := s.answerAt(ctx, cluster, name, isOffered)
	if found == nil || err != nil {
		return err
	}
	if err := s.storeBlobs(ctx, found); err != nil || found.compareWith(existing) == rollout.Current {
		return err
	}
	_, err = s.issuer.Apply(ctx, issuer.Desired{
		Feature:  protocol.ApplicationsIssuer,
		Cluster:  cluster,
		Name:     workName(s.application),
		Labels:   labelsOf(s.key()),
		Spec:     workSpec(s.application, found.spec),
		Revision: name,
		Existing: existing,
	}, fmt.Sprintf("Application %s sends revision %s.", s.key(), name))
	return err
}

// answerAt returns nil for a cluster that cannot be sent the present revision, as its target has failed for that already.
func (s *applicationSync) answerAt(ctx context.Context, cluster, name string, isOffered bool) (*answer, error) {
	if isOffered {
		if found := s.answers[cluster]; found != nil && found.fault == nil {
			return found, nil
		}
		return nil, nil
	}
	earlier, err := s.resolveEarlier(ctx, name)
	if err != nil {
		return nil, fmt.Errorf("cannot return to revision %s: %w", name, err)
	}
	byName := func(c *clusterv1.ManagedCluster, name string) int { return cmp.Compare(c.Name, name) }
	at, _ := slices.BinarySearchFunc(s.clusters, cluster, byName)
	found, err := earlier.answerFor(ctx, s.clusters[at])
	if err == nil && found.fault != nil {
		err = fmt.Errorf("cannot send revision %s: %w", name, found.fault)
	}
	return found, err
}

func (s *applicationSync) resolveEarlier(ctx context.Context, name string) (*resolution, error) {
	s.fallbackMutex.Lock()
	defer s.fallbackMutex.Unlock()
	stored, err := s.loadRevision(ctx, name, s.fallback)
	if err != nil {
		return nil, err
	}
	s.fallback = stored
	resolved, err := s.resolveStored(ctx, stored, s.earlier)
	if err != nil {
		return nil, err
	}
	s.earlier = resolved
	return resolved, nil
}
