// Package modulestatus writes the status that Kymas and Manifests share. It does not decide on their state.
package modulestatus

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Report writes into a status, about its observed generation.
type Report struct {
	*api.Summary
}

// Writer is for the code that all features share.
func (r Report) Writer() condition.Writer {
	return condition.Writer{Conditions: &r.Conditions, Generation: r.ObservedGeneration}
}

// Set sets a condition.
func (r Report) Set(conditionType string, holds bool, reason, message string) {
	r.Writer().Set(conditionType, holds, reason, message)
}

// Flag keeps a condition present, and True, only while it holds.
func (r Report) Flag(conditionType string, holds bool, reason, message string) {
	r.Writer().Flag(conditionType, holds, reason, message)
}

// Remove takes a condition away.
func (r Report) Remove(conditionType string) (wasPresent bool) {
	return r.Writer().Remove(conditionType)
}

// FlagUnsupported names the fields that are set and have no effect.
func (r Report) FlagUnsupported(fields []string) { r.Writer().FlagUnsupported(fields) }

// FlagPause reports whether the object is paused, in a condition too.
func (r Report) FlagPause(object metav1.Object) bool {
	paused := api.IsOn(object, api.SkipReconciliationLabel)
	r.Flag(api.ConditionPaused, paused, api.ReasonSkipReconciliation,
		"Nothing is changed while the label "+api.SkipReconciliationLabel+" is true.")
	return paused
}

// Conclude sets the state, its explanation and Ready.
func (r Report) Conclude(state api.State, message string) {
	message = messages.Clip(message, condition.MessageLimit)
	if message != r.LastOperation.Operation || state != r.State {
		r.LastOperation = api.LastOperation{Operation: message, LastUpdateTime: metav1.Now().Rfc3339Copy()}
	}
	r.State = state
	r.Set(api.ConditionReady, state == api.StateReady, string(state), message)
}
