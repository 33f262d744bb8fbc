package diff

import (
	"cmp"
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func (r *run) drivers(ctx context.Context) (subjects []*subject) {
	var others []*kmmhubv1beta1.ManagedClusterModule
	if len(changed[*clusterv1.ManagedCluster](r)) > 0 {
		others = r.stored.Drivers.All()
	}
	for _, each := range withStored(r, others) {
		subjects = append(subjects, r.driver(ctx, each))
	}
	return subjects
}

func (r *run) driver(ctx context.Context, given pair[*kmmhubv1beta1.ManagedClusterModule]) *subject {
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
	chosen.sent, s.fault = r.sentModules(ctx, s.ref.Name, chosen)
	if s.fault == nil {
		r.addClusters(s, chosen)
	}
	return s
}

// sentModules finds the clusters that have a driver. One for which the stored spec has no Module keeps an earlier one.
func (r *run) sentModules(ctx context.Context, driver string, chosen choice) (map[string]func() (*delivery, error), error) {
	selected := metav1.ListOptions{LabelSelector: kmmhubv1beta1.NameLabel + "=" + driver}
	works, err := r.hub.Works.WorkV1().ManifestWorks(metav1.NamespaceAll).List(ctx, selected)
	if err != nil {
		return nil, fmt.Errorf("cannot tell what the clusters have: %w", err)
	}
	sent := map[string]func() (*delivery, error){}
	for at := range works.Items {
		work := &works.Items[at]
		if work.DeletionTimestamp != nil || issuer.IsDetached(work) {
			continue
		}
		sent[work.Namespace] = func() (*delivery, error) {
			if !chosen.was.Wants(work.Namespace) {
				return workDelivery(&work.Spec)
			}
			if meant, err := chosen.deliveryOf(asStored, work.Namespace); meant != nil || err != nil {
				return meant, err
			}
			return workDelivery(&work.Spec)
		}
	}
	return sent, nil
}
