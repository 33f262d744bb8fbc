// Package report writes the status that Kymas and Manifests share.
package report

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
)

// MessageLimit keeps the status of a Kyma with the most modules within what etcd stores.
const MessageLimit = 2048

// Report writes into a status, about its observed generation.
type Report struct {
	*api.Summary
}

// Set sets a condition.
func (r Report) Set(conditionType string, holds bool, reason, message string) {
	status := metav1.ConditionFalse
	if holds {
		status = metav1.ConditionTrue
	}
	meta.SetStatusCondition(&r.Conditions, metav1.Condition{
		Type: conditionType, Status: status, Reason: reason, Message: phrase.Clip(message, MessageLimit), ObservedGeneration: r.ObservedGeneration,
	})
}

// Flag keeps a condition present, and True, only while it holds.
func (r Report) Flag(conditionType string, holds bool, reason, message string) {
	if holds {
		r.Set(conditionType, true, reason, message)
	} else {
		meta.RemoveStatusCondition(&r.Conditions, conditionType)
	}
}

// FlagPause reports whether the object is paused, in a condition too.
func (r Report) FlagPause(object metav1.Object) bool {
	paused := api.IsOn(object, api.SkipReconciliationLabel)
	r.Flag(api.ConditionPaused, paused, api.ReasonSkipReconciliation, "Nothing is changed while the label "+api.SkipReconciliationLabel+" is true.")
	return paused
}

// Conclude sets the state, its explanation and Ready.
func (r Report) Conclude(state api.State, message string) {
	if message = phrase.Clip(message, MessageLimit); message != r.LastOperation.Operation || state != r.State {
		r.LastOperation = api.LastOperation{Operation: message, LastUpdateTime: metav1.Now().Rfc3339Copy()}
	}
	r.State = state
	r.Set(api.ConditionReady, state == api.StateReady, string(state), message)
}
