package agent

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// event records an Event about a work on the hub.
func (h *hub) event(work *workv1.ManifestWork, eventType, reason, message string) {
	h.events.Event(reference.To(work, workKind), eventType, reason, messages.Clip(message, messageLimit))
}

// event records an Event about the work: on the hub, or while that is away, about the AppliedManifestWork.
func (s *workSync) event(event objects.Event) {
	if s.isFromCopy {
		s.runtime.Events.Event(referenceTo(s.appliedWork), corev1.EventTypeNormal, event.Reason, messages.Clip(event.Message, messageLimit))
		return
	}
	s.hub.event(s.work, corev1.EventTypeNormal, event.Reason, event.Message)
}

func referenceTo(appliedWork *workv1.AppliedManifestWork) *corev1.ObjectReference {
	return reference.To(appliedWork, workKind.GroupVersion().WithKind("AppliedManifestWork"))
}

// Announce records an Event on the hub, for the controller of an object that a work carries. A work that the hub does not
// have gets none.
func (a *Agent) Announce(workName string, event objects.Event) {
	served := a.servedHub.Load()
	if served == nil {
		return
	}
	if work := served.works.Get(workName); work != nil {
		served.event(work, corev1.EventTypeNormal, event.Reason, event.Message)
	}
}

// announceTroubles records an Event for each trouble that the work's new status has and its last one had not.
func (h *hub) announceTroubles(work *workv1.ManifestWork, status workv1.ManifestWorkStatus) {
	for _, c := range status.Conditions {
		if isTrouble(c) && !meta.IsStatusConditionPresentAndEqual(work.Status.Conditions, c.Type, c.Status) {
			// The condition's message stays out, as a server's error can quote a manifest, and Events have more readers than works.
			h.event(work, corev1.EventTypeWarning, c.Reason, fmt.Sprintf("%s is %s. The work's status tells why.", c.Type, c.Status))
		}
	}
}

func isTrouble(c metav1.Condition) bool {
	troubles := []string{workstatus.Contested, workstatus.Rewound, workstatus.IneffectiveRules, workstatus.NotStored}
	return c.Reason == workstatus.ReasonWorkFailed || slices.Contains(troubles, c.Type)
}

// announceAdoptions records one Event for the objects that the work's new status has as adopted, and its last one had not.
func (h *hub) announceAdoptions(work *workv1.ManifestWork, status workv1.ManifestWorkStatus) {
	isAdopted := func(manifest workv1.ManifestCondition) bool {
		return meta.IsStatusConditionTrue(manifest.Conditions, workstatus.Adopted)
	}
	earlier := reportedByObject(work)
	var adopted []objects.Identity
	for _, manifest := range status.ResourceStatus.Manifests {
		if identity := identityOf(manifest.ResourceMeta); isAdopted(manifest) && !isAdopted(earlier[identity.ID]) {
			adopted = append(adopted, identity)
		}
	}
	if len(adopted) == 0 {
		return
	}
	names := describeObjects(adopted)
	klog.InfoS("Adopted objects that were there before", "work", work.Name, "objects", names)
	h.event(work, corev1.EventTypeNormal, workstatus.Adopted, "Adopted "+names+". The work does not delete what it has not created.")
}
