package spoke

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
)

// addOn is a controller in the work agent, for a kind of which a cluster can have only one controller.
type addOn struct {
	// name is that of its flag.
	name, crd string
	on        func(nucleusv1.SpokeFeatures) *bool
}

var addOns = []addOn{
	{"modules", "manifests." + kymav1beta2.GroupName, func(f nucleusv1.SpokeFeatures) *bool { return f.Modules }},
	{"kernel-modules", "modules." + kmmv1beta1.GroupName, func(f nucleusv1.SpokeFeatures) *bool { return f.KernelModules }},
}

// hostOf names the oldest core that wants an add-on, if any does.
func (o *operator) hostOf(a addOn) string {
	// A lister does not fail.
	cores, _ := o.cores.List(labels.Everything())
	cores = slices.DeleteFunc(cores, func(core *nucleusv1.SpokeCore) bool {
		return !nucleusv1.Enabled(core.Spec.Features.Work) || !nucleusv1.Enabled(a.on(core.Spec.Features))
	})
	if len(cores) == 0 {
		return ""
	}
	return slices.MinFunc(cores, func(a, b *nucleusv1.SpokeCore) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	}).Name
}

func (o *operator) unwantedCRDs() (names []string) {
	for _, a := range addOns {
		if o.hostOf(a) == "" {
			names = append(names, a.crd)
		}
	}
	return names
}

// runningAddOns leaves out one whose CRD is another installer's, which brings its own controller.
func (o *operator) runningAddOns(ctx context.Context, core *nucleusv1.SpokeCore) (names []string, err error) {
	for _, a := range addOns {
		if o.hostOf(a) != core.Name {
			continue
		}
		if ours, err := o.installer.OwnsCRDs(ctx, a.crd); err != nil {
			return nil, err
		} else if ours {
			names = append(names, a.name)
		}
	}
	return names, nil
}
