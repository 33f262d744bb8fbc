package hub

import (
	"context"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// feature is a part of the hub that can be switched off.
type feature struct {
	// name is that of its flag, and of its folder of templates.
	name    string
	enabled bool
	crds    []string
	// needsOwnCRDs means that it does not run on another installer's CRDs, whose own controller would contend with it.
	needsOwnCRDs bool
}

func (f feature) folder() string { return "hub/" + f.name }

func features(core *nucleusv1.HubCore) []feature {
	switches := core.Spec.Features
	return []feature{
		{
			name:    "applications",
			enabled: nucleusv1.Enabled(switches.Applications),
			crds:    []string{"applications." + wheelwright.GroupName},
		},
		{
			name:    "components",
			enabled: nucleusv1.Enabled(switches.Components),
			crds:    []string{"componentsubscriptions." + deliveryv1alpha1.GroupName},
		},
		{
			name:    "modules",
			enabled: nucleusv1.Enabled(switches.Modules),
			crds: []string{
				"kymas." + kymav1beta2.GroupName,
				"moduletemplates." + kymav1beta2.GroupName,
				"modulereleasemetas." + kymav1beta2.GroupName,
			},
			needsOwnCRDs: true,
		},
		{
			name:    "kernel-modules",
			enabled: nucleusv1.Enabled(switches.KernelModules),
			crds: []string{
				"managedclustermodules." + kmmhubv1beta1.GroupName,
				"preflightvalidations." + kmmv1beta1.GroupName,
			},
			needsOwnCRDs: true,
		},
		{
			name:    "machines",
			enabled: nucleusv1.Enabled(switches.Machines),
			crds: []string{
				"machineinventories." + elemental.GroupName,
				"machineregistrations." + elemental.GroupName,
				"machineinventoryselectors." + elemental.GroupName,
				"machineplans." + wheelwright.GroupName,
				"machineenrolments." + wheelwright.GroupName,
			},
			needsOwnCRDs: true,
		},
		{
			name:    "placement",
			enabled: nucleusv1.Enabled(switches.Placement),
			crds: []string{
				"placements." + clusterv1.GroupName,
				"placementdecisions." + clusterv1.GroupName,
				"manifestworkreplicasets." + workv1.GroupName,
			},
			needsOwnCRDs: true,
		},
	}
}

// disabledCRDs names the CRDs of the features that are switched off.
func disabledCRDs(core *nucleusv1.HubCore) (names []string) {
	for _, feature := range features(core) {
		if !feature.enabled {
			names = append(names, feature.crds...)
		}
	}
	return names
}

// idleFeatures names the features that are switched on and must not run, since their CRDs are another installer's.
func (o *operator) idleFeatures(ctx context.Context, core *nucleusv1.HubCore) (names []string, _ error) {
	for _, feature := range features(core) {
		if !feature.enabled || !feature.needsOwnCRDs {
			continue
		}
		ownsCRDs, err := o.installer.OwnsCRDs(ctx, feature.crds...)
		if err != nil {
			return nil, err
		}
		if !ownsCRDs {
			names = append(names, feature.name)
		}
	}
	return names, nil
}
