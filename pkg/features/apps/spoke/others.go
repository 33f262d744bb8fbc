package spoke

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// others are the cluster's other Installations.
type others struct {
	all []*wheelwright.Installation
	// wanted returns the namespaces and the objects of those that stay, and hooks their hooks' objects.
	wanted, hooks func() sets.Set[apply.ID]
}

func newOthers(all []*wheelwright.Installation) *others {
	listed := func(areHooks bool) func() sets.Set[apply.ID] {
		return sync.OnceValue(func() sets.Set[apply.ID] {
			ids := sets.New[apply.ID]()
			for _, other := range slices.DeleteFunc(slices.Clone(all), isTearingDown) {
				ids.Insert(objects.NamespaceRef(other.Spec.Namespace).ID)
				for _, object := range other.Status.Inventory {
					if object.Hook == areHooks {
						ids.Insert(idOf(object))
					}
				}
			}
			return ids
		})
	}
	return &others{all: all, wanted: listed(false), hooks: listed(true)}
}

// others is up to date at each call, so that the last of several Installations that go together deletes what they share.
// From then on, a change of any of them wakes this one.
func (s *installationSync) others() *others {
	s.watchers.Store(s.installation.Name, true)
	if all := s.allOthers(); s.cachedOthers == nil || !slices.Equal(s.cachedOthers.all, all) {
		s.cachedOthers = newOthers(all)
	}
	return s.cachedOthers
}

func (s *installationSync) allOthers() []*wheelwright.Installation {
	return slices.DeleteFunc(s.allInstallations(), func(other *wheelwright.Installation) bool { return other.Name == s.installation.Name })
}

// isWantedByOthers returns a test that the engine's concurrent writes can use, and that wakes nobody.
func (s *installationSync) isWantedByOthers() func(apply.ID) bool {
	snapshot := sync.OnceValue(func() *others { return newOthers(s.allOthers()) })
	return func(id apply.ID) bool { return snapshot().want(id) }
}

func (o *others) want(id apply.ID) bool { return o.wanted().Has(id) }

func isTearingDown(installation *wheelwright.Installation) bool {
	return installation.Status.Removal == wheelwright.RemovalUninstall
}

func hasRendered(installation *wheelwright.Installation) bool {
	return installation.Status.Current != nil || installation.Status.Next != nil
}

// isRendering reports whether an Installation is about to list its spec's objects.
func isRendering(installation *wheelwright.Installation) bool {
	reason := condition.Find(installation.Status.Conditions, wheelwright.ConditionReady).Reason
	return installation.Status.ObservedGeneration != installation.Generation || reason == wheelwright.ReasonRendering
}

func isOlder(a, b *wheelwright.Installation) bool {
	return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name)) < 0
}

// hasSayOver reports whether one Installation may hold up another. A confined one is a team's, which has a say only over its own.
func hasSayOver(a, b *wheelwright.Installation) bool {
	hubNamespaceOf := func(installation *wheelwright.Installation) string {
		namespace, _, _ := strings.Cut(installation.Name, ".")
		return namespace
	}
	return !a.Spec.Confined || hubNamespaceOf(a) == hubNamespaceOf(b)
}

func hasRelease(installation *wheelwright.Installation, wanted release) bool {
	return isChartOf(installation.Status.Current, wanted) || isChartOf(installation.Status.Next, wanted)
}

// isLeaving reports whether an Installation is about to drop all its objects, and waits for nobody.
func (o *others) isLeaving(name string, uid types.UID) bool {
	return slices.ContainsFunc(o.all, func(other *wheelwright.Installation) bool {
		isStalled := meta.IsStatusConditionTrue(other.Status.Conditions, wheelwright.ConditionStalled)
		return other.Name == name && other.UID == uid && isTearingDown(other) && !isStalled
	})
}

// unlisted names the Installations that have yet to list their objects, and so may turn out to take over some of this one's.
func (o *others) unlisted(own *wheelwright.Installation) (names []string) {
	for _, other := range o.all {
		isNeighbour := other.Spec.Namespace == own.Spec.Namespace
		isYounger := !other.CreationTimestamp.Before(&own.CreationTimestamp)
		// One that waits for this Installation could never end the wait.
		isNew := !hasRendered(other) && !o.neededBy(other).Has(own.Name)
		mayTakeObjects := hasSayOver(other, own) && (isRendering(other) || isNew && isNeighbour && isYounger)
		// A release can be handed to a team, whose Installation renders only once this one is deleted.
		takesRelease := isNew && own.DeletionTimestamp != nil && isChartOf(own.Status.Current, releaseIn(&other.Spec))
		if other.DeletionTimestamp == nil && (mayTakeObjects || takesRelease) {
			names = append(names, other.Name)
		}
	}
	return names
}

func (s *installationSync) awaitUnlisted() error {
	names := s.others().unlisted(s.installation)
	if len(names) == 0 {
		return nil
	}
	return waiting(wheelwright.ReasonWaiting, "Nothing is deleted until these Installations are rendered or removed, "+
		"as they may take objects over: %s.", messages.List(names))
}

// predecessorOf returns the Installation whose release a new one goes on with, or nil. Each must have the other's rights, or an
// output that was refused to a team would be applied with an administrator's. One that stays must first be done with its hooks.
func (o *others) predecessorOf(own *wheelwright.Installation) *wheelwright.Installation {
	for _, other := range o.all {
		current := other.Status.Current
		if !isChartOf(current, releaseIn(&own.Spec)) || other.Status.Removal != "" {
			continue
		}
		isPeer := other.Spec.Confined == own.Spec.Confined && hasSayOver(other, own)
		isSettled := other.Status.Next == nil && hasCompleted(current, postEventOf(current))
		if isPeer && (isSettled || other.DeletionTimestamp != nil) {
			return other
		}
	}
	return nil
}

// rival names an Installation that keeps this one from rendering a new revision of its release, or returns nothing.
// Two that applied different revisions of one release would undo each other's work.
func (s *installationSync) rival() string {
	own, wanted := s.installation, releaseIn(s.spec)
	isNewcomer := !isChartOf(s.status.Current, wanted)
	for _, other := range s.others().all {
		isStaying := other.DeletionTimestamp == nil
		holds := hasRelease(other, wanted)
		startsFirst := !hasRendered(other) && isRendering(other) && releaseIn(&other.Spec) == wanted && isOlder(other, own)
		holdsUpNewcomer := isStaying && (holds || startsFirst) || holds && other.Status.Removal != ""
		if isNewcomer && holdsUpNewcomer || isStaying && holds && hasSayOver(other, own) {
			return other.Name
		}
	}
	return ""
}

// shareRelease reports whether an Installation that stays has the same release, so that a removal deletes none of its objects.
func (o *others) shareRelease(own *wheelwright.Installation) bool {
	current := own.Status.Current
	return current != nil && slices.ContainsFunc(o.all, func(other *wheelwright.Installation) bool {
		return other.DeletionTimestamp == nil && hasSayOver(other, own) && hasRelease(other, releaseOf(current))
	})
}

// successor names an Installation that stays, and that has one of this one's objects, or returns nothing. Objects without a
// namespace and copied Secrets do not count, since unrelated charts share those.
func (s *installationSync) successor() string {
	listed, rendered := s.inventory.byID(), s.outputOf(s.status.Current)
	isShared := func(object wheelwright.InventoryObject) bool {
		own, isListed := listed[idOf(object)]
		return isListed && !own.Hook && !object.Hook && object.Namespace != "" && (rendered == nil || !rendered.isCopy(idOf(object)))
	}
	for _, other := range s.others().all {
		if other.DeletionTimestamp == nil && slices.ContainsFunc(other.Status.Inventory, isShared) {
			return other.Name
		}
	}
	return ""
}
