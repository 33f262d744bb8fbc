package apply

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
)

// Summary is all that must be remembered of a live object to notice drift and to delete it safely.
// It is a few hundred bytes, whatever the object's size, and holds none of a Secret's content.
type Summary struct {
	UID             types.UID
	ResourceVersion string
	Terminating     bool
	// Finalizers is filled only while the object is terminating.
	Finalizers []string
	Health     health.Result

	body   Digest
	marks  []mark
	owners []ownerMark

	// origin is what the object's label says, and originIsOurs whether an agent wrote that label.
	origin       wheelwright.Origin
	originIsOurs bool
	deletion     wheelwright.Deletion
	delivered    bool
	retained     bool
	installed    bool
	keptByHelm   bool
}

// mark is a label, an annotation or a finalizer.
type mark struct {
	key, value Digest
	// isFromManifest means that an agent has set it for some manifest.
	isFromManifest bool
}

// Summarize reduces an object to its Summary.
func Summarize(object *unstructured.Unstructured) *Summary {
	summary := &Summary{
		UID:             object.GetUID(),
		ResourceVersion: object.GetResourceVersion(),
		Terminating:     object.GetDeletionTimestamp() != nil,
		Health:          health.Of(object),
		body:            bodyDigest(object),
		owners:          ownersOf(object),
		origin:          wheelwright.Origin(object.GetLabels()[wheelwright.OriginLabel]),
		originIsOurs:    agentWroteMark(object, "labels", wheelwright.OriginLabel),
		delivered:       IsDelivered(object),
		retained:        IsRetained(object),
		installed:       protocol.IsOurs(object),
		keptByHelm:      IsKeptByHelm(object),
	}
	// An unknown value comes back as keep.
	summary.deletion, _ = DeletionOf(object)
	if summary.Terminating {
		summary.Finalizers = object.GetFinalizers()
	}
	eachMark(object, func(field, key, value string) {
		summary.marks = append(summary.marks, mark{
			key: markKey(field, key), value: digest(value), isFromManifest: !isBookkeeping(key) && agentWroteMark(object, field, key),
		})
	})
	slices.SortFunc(summary.marks, func(a, b mark) int { return cmp.Compare(a.key, b.key) })
	return summary
}

// SameAs reports whether two revisions differ in nothing but status and bookkeeping.
func (s *Summary) SameAs(other *Summary) bool {
	return s.sameContent(other) && s.Terminating == other.Terminating &&
		slices.Equal(s.Finalizers, other.Finalizers) && slices.Equal(s.owners, other.owners)
}

func (s *Summary) sameBody(other *Summary) bool {
	return s.UID == other.UID && s.body == other.body
}

// sameContent compares the body, the labels, the annotations and the finalizers.
func (s *Summary) sameContent(other *Summary) bool {
	return s.sameBody(other) && slices.EqualFunc(s.marks, other.marks, func(a, b mark) bool {
		return a.key == b.key && a.value == b.value
	})
}

func (s *Summary) ownedBy(uid types.UID) bool {
	return slices.ContainsFunc(s.owners, func(owner ownerMark) bool { return owner.uid == uid })
}

func (s *Summary) isLabelledCreated() bool {
	return s.origin == wheelwright.OriginCreated && s.originIsOurs
}

// IsInstalled reports whether the object is part of Wheelwright's own installation.
func (s *Summary) IsInstalled() bool { return s.installed }

// IsKeptByHelm is the function of that name for a summary.
func (s *Summary) IsKeptByHelm() bool { return s.keptByHelm }

// carriesMarksOf reports whether the manifest's labels and annotations are in place.
func (s *Summary) carriesMarksOf(manifest *unstructured.Unstructured) bool {
	carries := true
	eachMark(manifest, func(field, key, value string) {
		name, removal := strings.CutSuffix(key, "-")
		wanted := markKey(field, name)
		at := slices.IndexFunc(s.marks, func(m mark) bool { return m.key == wanted })
		if removal {
			carries = carries && at < 0
		} else {
			carries = carries && at >= 0 && s.marks[at].value == digest(value)
		}
	})
	return carries
}

// hasAgentMarksBeyond reports whether an agent has set a mark that the manifest does not have.
func (s *Summary) hasAgentMarksBeyond(manifest *unstructured.Unstructured) bool {
	wanted := sets.New[Digest]()
	eachMark(manifest, func(field, key, _ string) { wanted.Insert(markKey(field, key)) })
	return slices.ContainsFunc(s.marks, func(m mark) bool { return m.isFromManifest && !wanted.Has(m.key) })
}

func eachMark(object *unstructured.Unstructured, visit func(field, key, value string)) {
	for key, value := range object.GetLabels() {
		visit("labels", key, value)
	}
	for key, value := range object.GetAnnotations() {
		visit("annotations", key, value)
	}
	for _, name := range object.GetFinalizers() {
		visit(finalizersField, name, "")
	}
}

func markKey(field, key string) Digest {
	return pair(digest(field), digest(key))
}
