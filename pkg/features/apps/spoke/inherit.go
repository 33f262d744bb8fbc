package spoke

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

// An Installation that has rendered nothing yet can go on where another has left off. Its first revision is then no
// installation: nothing is generated anew, and no install hook runs again.

// legacy is what one Installation passes on to another. Later releases must be able to read it.
type legacy struct {
	Current   *wheelwright.Rendering        `json:"current,omitempty"`
	Inventory []wheelwright.InventoryObject `json:"inventory,omitempty"`
}

// legacyOf marks the objects as such that do not name the heir yet.
func legacyOf(status *wheelwright.InstallationStatus) *legacy {
	passed := &legacy{Current: status.Current.DeepCopy(), Inventory: slices.Clone(status.Inventory)}
	for at := range passed.Inventory {
		passed.Inventory[at].Unmarked = true
	}
	return passed
}

// bequeath answers the deletion of the CRD of Installations, which uninstalls nothing. It leaves the status in the agent's
// namespace, for the Installation that the work makes again once the CRD is back.
func (s *installationSync) bequeath(ctx context.Context) error {
	klog.InfoS("Leaving an Installation's objects in place, as its CRD is being deleted", "installation", s.installation.Name)
	if s.status.Removal == "" && s.status.Current != nil {
		blob, err := newBlob(legacyOf(&s.status))
		if err != nil {
			return err
		}
		if err := s.outputStore.put(ctx, s.installation.Name, blob, labels.Set{savedStatusAnnotation: "true"}); err != nil {
			return err
		}
	}
	_, err := s.set.Prune(ctx, entriesOf(s.status.Inventory), objects.Policy{Owner: s.owner(), IsWanted: objects.Always})
	return err
}

// inherit takes up what an earlier Installation of the same name has saved, or what a renamed Application's has.
func (s *installationSync) inherit(ctx context.Context) error {
	if s.status.Current != nil || s.status.Next != nil {
		return nil
	}
	passed, err := s.savedLegacy(ctx)
	if passed == nil && err == nil {
		passed, err = s.predecessorsLegacy(ctx)
	}
	if passed == nil {
		return err
	}
	s.status.Current = passed.Current
	s.inventory.put(passed.Inventory...)
	klog.InfoS("Going on with an earlier Installation's objects", "installation", s.installation.Name)
	return s.checkpoint(ctx, waiting(wheelwright.ReasonRendering, "Going on with the objects of an earlier Installation."))
}

// savedLegacy returns nil if there is none.
func (s *installationSync) savedLegacy(ctx context.Context) (*legacy, error) {
	if s.hasNoSavedStatus {
		return nil, nil
	}
	pieces, err := s.outputStore.piecesOf(ctx, s.installation.Name)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(pieces, func(a, b metav1.PartialObjectMetadata) int {
		return b.CreationTimestamp.Compare(a.CreationTimestamp.Time)
	})
	for _, piece := range pieces {
		if piece.Annotations[savedStatusAnnotation] == "" {
			continue
		}
		var saved legacy
		isFound, err := s.outputStore.get(ctx, content.DigestOf(piece.Name), &saved)
		if err != nil {
			return nil, err
		}
		if isFound {
			return &saved, nil
		}
	}
	s.hasNoSavedStatus = true
	return nil, nil
}

// predecessorsLegacy returns nil if there is no predecessor. The output is copied, since the predecessor deletes its own.
func (s *installationSync) predecessorsLegacy(ctx context.Context) (*legacy, error) {
	predecessor := s.others().predecessorOf(s.installation)
	if predecessor == nil {
		return nil, nil
	}
	passed := legacyOf(&predecessor.Status)
	// The two Applications' digests differ in any case, so the inputs themselves must be compared.
	passed.Current.Spec = ""
	var stored storedOutput
	isFound, err := s.outputStore.get(ctx, passed.Current.Output, &stored)
	if err != nil {
		return nil, err
	}
	if !isFound {
		return passed, nil
	}
	blob, err := newBlob(&stored)
	if err != nil {
		return nil, err
	}
	if err := s.outputStore.put(ctx, s.installation.Name, blob, nil); err != nil {
		return nil, err
	}
	passed.Current.Output = blob.Digest
	return passed, nil
}
