// Package handover is how the hub tells the work agent that an object which leaves a work is still wanted by another subject.
// It has only the format of the annotation, and decides nothing.
package handover

import (
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Annotation, on a ManifestWork, is a JSON list of Objects. The agent retains each of them that it would have deleted.
const Annotation = "wheelwright.io/hand-over"

// Object names an object as its manifest does, since the hub does not know a cluster's resources.
type Object struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// Encode returns the value of Annotation.
func Encode(objects []Object) string {
	// Strings always encode.
	encoded, _ := json.Marshal(objects)
	return string(encoded)
}

// Of returns the objects that a work hands over.
func Of(work metav1.Object) ([]Object, error) {
	encoded, found := work.GetAnnotations()[Annotation]
	if !found {
		return nil, nil
	}
	var objects []Object
	if err := json.Unmarshal([]byte(encoded), &objects); err != nil {
		return nil, fmt.Errorf("the annotation %s is not a JSON list of objects: %w; remove the annotation", Annotation, err)
	}
	return objects, nil
}
