package cli

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// ExemptOptions say what may pass windows and freezes.
type ExemptOptions struct {
	// Subject has no kind for all subjects.
	Subject view.Ref
	// Cluster and Selector narrow the targets. They can be empty and nil.
	Cluster  string
	Selector *metav1.LabelSelector
	Until    time.Time
	Reason   string
}

// Exempt creates an Exemption.
func (s *Session) Exempt(ctx context.Context, options ExemptOptions) error {
	subject, err := s.findSubject(ctx, options.Subject)
	if err != nil {
		return err
	}
	if options.Cluster != "" {
		if _, err := s.findCluster(ctx, options.Cluster); err != nil {
			return err
		}
	}
	spec := wheelwright.ExemptionSpec{Cluster: options.Cluster, Until: metav1.NewTime(options.Until), Reason: options.Reason}
	spec.Selector = ptr.Deref(options.Selector, metav1.LabelSelector{})
	exempted := "Every change"
	if subject.Kind != nil {
		exempted = subject.String()
		spec.Subjects = []wheelwright.SubjectName{wheelwright.SubjectName(exempted)}
	}
	exemption := &wheelwright.Exemption{ObjectMeta: metav1.ObjectMeta{GenerateName: "emergency-"}, Spec: spec}
	exemption, err = s.wheelwright.WheelwrightV1alpha1().Exemptions().Create(ctx, exemption, metav1.CreateOptions{})
	if err != nil {
		return s.adviseOnSteering(ctx, err)
	}
	s.Donef("%s passes windows and freezes %s. Holds still count", exempted, describeEnd(&spec.Until, ""))
	s.Notef("To end that sooner, run: kubectl delete exemption %s", exemption.Name)
	return nil
}
