package diff

import (
	"cmp"
	"fmt"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func (r *run) drivers() (subjects []*subject) {
	var others []*kmmhubv1beta1.ManagedClusterModule
	if len(changed[*clusterv1.ManagedCluster](r)) > 0 {
		others = r.stored.Drivers.All()
	}
	for _, each := range withStored(r, others) {
		subjects = append(subjects, r.driver(each))
	}
	return subjects
}

func (r *run) driver(given pair[*kmmhubv1beta1.ManagedClusterModule]) *subject {
	s := newSubject(view.RefOf(view.Driver, cmp.Or(given.after, given.before)))
	chosen := choice{isEdited: given.isChanged}
	var faults [2]error
	if given.before != nil {
		chosen.was, faults[asStored] = kmodhub.Forecast(r.before(), given.before)
	}
	if given.after != nil {
		s.owner = given.after
		chosen.is, faults[asEdited] = kmodhub.Forecast(r.after(), given.after)
	}
	if faults[asEdited] != nil {
		if given.isNamed {
			s.fault = faults[asEdited]
		}
		return s
	}
	chosen.deliveryOf = func(which side, name string) (*delivery, error) {
		if faults[which] != nil {
			return nil, nil
		}
		module, err := kmodhub.ForecastModule(given.on(which), r.clusterNamed(name))
		switch {
		case err != nil && which == asStored:
			// A cluster without a mapped kernel has been sent nothing.
			return nil, nil
		case err != nil:
			return nil, fmt.Errorf("no kernel of the cluster would get an image: %w", err)
		}
		return carriedDelivery(module, objects.Policy{}, "Nodes load, reload or unload the kernel module as their Module changes. "+
			"The hub builds and signs any image that is missing first.")
	}
	r.addClusters(s, chosen)
	return s
}
