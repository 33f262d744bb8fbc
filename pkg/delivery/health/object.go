package health

import (
	"cmp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// longestQuote bounds what is kept of an object's own words, as a Result is remembered for every delivered object.
const longestQuote = 400

// object reads fields by their dotted path. A field of another type than the expected one counts as absent.
type object map[string]any

func (o object) value(path string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(o, strings.Split(path, ".")...)
	return value
}

func (o object) numberOr(path string, absent int64) int64 {
	if number, isNumber := o.value(path).(int64); isNumber {
		return number
	}
	return absent
}

func (o object) number(path string) int64 { return o.numberOr(path, 0) }

func (o object) text(path string) string {
	text, _ := o.value(path).(string)
	return text
}

func (o object) items(path string) (items []object) {
	list, _ := o.value(path).([]any)
	for _, item := range list {
		if fields, isObject := item.(map[string]any); isObject {
			items = append(items, fields)
		}
	}
	return items
}

// condition returns nil if there is none.
func (o object) condition(conditionType string) object {
	for _, condition := range o.items("status.conditions") {
		if condition.text("type") == conditionType {
			return condition
		}
	}
	return nil
}

func (o object) isTrue() bool { return o.text("status") == string(metav1.ConditionTrue) }

// explanation is the message of a condition or of a status, or else its reason.
func (o object) explanation() string {
	return messages.Clip(cmp.Or(o.text("message"), o.text("reason")), longestQuote)
}

// isUnseen reports whether a built-in workload's status is about an earlier spec.
func (o object) isUnseen() bool {
	return o.number("status.observedGeneration") < o.number("metadata.generation")
}
