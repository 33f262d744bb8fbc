package spoke

import (
	"context"
	"slices"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
)

// addOn is a controller in the work agent, for a kind of which a cluster can have only one controller.
type addOn struct {
	// name is that of its flag.
	name string
	crd  string
	// switchIn returns the field that switches it off.
	switchIn func(nucleusv1.SpokeFeatures) *bool
}

var addOns = []addOn{
	{
		name:     "applications",
		crd:      "installations." + wheelwright.GroupName,
		switchIn: func(features nucleusv1.SpokeFeatures) *bool { return features.Applications },
	},
	{
		name:     "modules",
		crd:      "manifests." + kymav1beta2.GroupName,
		switchIn: func(features nucleusv1.SpokeFeatures) *bool { return features.Modules },
	},
	{
		name:     "kernel-modules",
		crd:      "modules." + kmmv1beta1.GroupName,
		switchIn: func(features nucleusv1.SpokeFeatures) *bool { return features.KernelModules },
	},
}

func (a addOn) isWantedBy(core *nucleusv1.SpokeCore) bool {
	return nucleusv1.Enabled(core.Spec.Features.Work) && nucleusv1.Enabled(a.switchIn(core.Spec.Features))
}

// hostOf names the oldest core that wants an add-on, if any does. Only that core's work agent runs it.
func (o *operator) hostOf(addOn addOn) string {
	cores := slices.DeleteFunc(o.cores.List(), func(core *nucleusv1.SpokeCore) bool { return !addOn.isWantedBy(core) })
	if len(cores) == 0 {
		return ""
	}
	return slices.MinFunc(cores, installer.CompareAge).Name
}

// unwantedCRDs names the CRDs of the add-ons that no core wants.
func (o *operator) unwantedCRDs() (names []string) {
	for _, addOn := range addOns {
		if o.hostOf(addOn) == "" {
			names = append(names, addOn.crd)
		}
	}
	return names
}

// runningAddOns names the add-ons that a core hosts. It leaves out one whose CRD is another installer's, which has its own controller.
func (o *operator) runningAddOns(ctx context.Context, core *nucleusv1.SpokeCore) (names []string, _ error) {
	for _, addOn := range addOns {
		if o.hostOf(addOn) != core.Name {
			continue
		}
		ownsCRD, err := o.installer.OwnsCRDs(ctx, addOn.crd)
		if err != nil {
			return nil, err
		}
		if ownsCRD {
			names = append(names, addOn.name)
		}
	}
	return names, nil
}
