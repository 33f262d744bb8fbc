package issuer

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// ConfirmsReturns reports whether an agent whose credential has expired must wait for a person.
func (i *Issuer) ConfirmsReturns() bool { return i.options.ConfirmReturns }

// OnRequest calls changed with a holder's name whenever one of its requests changes. Call it before Run.
func (i *Issuer) OnRequest(kind credential.Kind, changed func(name string)) {
	caches.OnChange(i.requestInformer, func(request metav1.Object) {
		if holder, ok := i.holderOfRequest(request.(*wheelwright.CredentialRequest)); ok && holder.Kind == kind {
			changed(holder.Name)
		}
	})
}

// Unconfirmed returns the condition ConfirmationNeeded if one of a holder's requests waits for a person, and otherwise nil.
func (i *Issuer) Unconfirmed(holder credential.Holder) *metav1.Condition {
	for _, request := range i.requestInformer.ByIndex(byHolder, holder.String()) {
		if ready := condition.Find(request.Status.Conditions, wheelwright.ConditionReady); credential.NeedsConfirmation(ready.Reason) {
			return &metav1.Condition{
				Type: wheelwright.ConditionConfirmationNeeded, Status: metav1.ConditionTrue, Reason: ready.Reason, Message: ready.Message,
			}
		}
	}
	return nil
}
