// Package condition reads and writes an object's conditions. It knows no kind, and no client.
package condition

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// MessageLimit keeps a status with hundreds of messages within what etcd stores.
const MessageLimit = 2048

// Find returns the condition of a type, or the zero one.
func Find(conditions []metav1.Condition, conditionType string) metav1.Condition {
	return ptr.Deref(meta.FindStatusCondition(conditions, conditionType), metav1.Condition{})
}

// Writer writes conditions about one generation.
type Writer struct {
	Conditions *[]metav1.Condition
	Generation int64
	// Limit, unless it is zero, takes the place of MessageLimit.
	Limit int
}

// Set sets a condition.
func (w Writer) Set(conditionType string, holds bool, reason, message string) {
	status := metav1.ConditionFalse
	if holds {
		status = metav1.ConditionTrue
	}
	w.Put(metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: message})
}

// Put sets a condition that is ready-made, and reports whether that changes anything.
func (w Writer) Put(condition metav1.Condition) bool {
	condition.Message = messages.Clip(condition.Message, cmp.Or(w.Limit, MessageLimit))
	condition.ObservedGeneration = w.Generation
	return meta.SetStatusCondition(w.Conditions, condition)
}

// Remove takes a condition away.
func (w Writer) Remove(conditionType string) (wasPresent bool) {
	return meta.RemoveStatusCondition(w.Conditions, conditionType)
}

// Flag keeps a condition present, and True, only while it holds.
func (w Writer) Flag(conditionType string, holds bool, reason, message string) {
	if holds {
		w.Set(conditionType, true, reason, message)
	} else {
		w.Remove(conditionType)
	}
}

// FlagUnsupported names the fields that are set and have no effect.
func (w Writer) FlagUnsupported(fields []string) {
	w.Flag("UnsupportedFields", len(fields) > 0, "Ignored", "These fields have no effect: "+messages.List(fields)+".")
}
