package health

import (
	"fmt"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Summary gathers the health of several objects. Each of its lists names objects, each with the reason.
type Summary struct {
	Progressing, Failed []string
	// HasHealth means that some object could have been unhealthy.
	HasHealth bool
	// Caveat is about the first object whose health proves nothing, and is empty if there is none.
	Caveat string
}

// Add takes the health of one more object. The name reads like "Deployment shop/web".
func (s *Summary) Add(name fmt.Stringer, result Result) {
	s.HasHealth = s.HasHealth || result.Status != None
	switch {
	case result.Status == Failed:
		s.Failed = append(s.Failed, fmt.Sprintf("%s (%s)", name, result.Message))
	case result.Status == Progressing:
		s.Progressing = append(s.Progressing, fmt.Sprintf("%s (%s)", name, result.Message))
	case result.Caveat != "" && s.Caveat == "":
		s.Caveat = fmt.Sprintf("%s: %s", name, result.Caveat)
	}
}

// Unproven says why the health of objects that are all ready proves little. The reason is empty if there is no such doubt.
// The owner reads like "the module".
func (s *Summary) Unproven(owner string) (reason, message string) {
	switch {
	case !s.HasHealth:
		return wheelwright.ReasonNoHealth, "None of " + owner + "'s objects has a health."
	case s.Caveat != "":
		return wheelwright.ReasonNotExercised, s.Caveat
	}
	return "", ""
}
