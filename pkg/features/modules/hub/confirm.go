package hub

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// confirmUninstall asks the API server whether all that an uninstallation rests on is still as cached.
func (s *kymaSync) confirmUninstall(ctx context.Context, byCatalogue bool) error {
	kymas := api.SchemeGroupVersion.WithResource("kymas")
	live, err := s.fleet.Metadata.Resource(kymas).Namespace(s.kyma.Namespace).Get(ctx, s.kyma.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if live.ResourceVersion != s.kyma.ResourceVersion {
		return store.ErrStale(kymas.GroupResource(), s.kyma.Name)
	}
	if !byCatalogue {
		return nil
	}
	if err := s.confirmCatalogue(ctx); err != nil {
		return err
	}
	isBulk, err := s.isBulkDeletion(ctx, s.kyma)
	if isBulk {
		return fmt.Errorf("the namespace %s or a CRD of %s is being deleted, which uninstalls nothing", s.kyma.Namespace, api.GroupName)
	}
	return err
}

func (s *kymaSync) confirmCatalogue(ctx context.Context) error {
	for resource, cached := range s.catalogue.revisions {
		client := s.fleet.Metadata.Resource(api.SchemeGroupVersion.WithResource(resource)).Namespace(s.kyma.Namespace)
		list, err := client.List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		differs := func(live metav1.PartialObjectMetadata) bool { return cached[live.Name] != live.ResourceVersion }
		if len(list.Items) != len(cached) || slices.ContainsFunc(list.Items, differs) {
			return store.ErrStale(api.Resource(resource), s.kyma.Name)
		}
	}
	return nil
}

// isBulkDeletion reports whether the Kyma's namespace, or a CRD of the module kinds, is being deleted.
func (h *Hub) isBulkDeletion(ctx context.Context, kyma *api.Kyma) (bool, error) {
	const group = "." + api.GroupName
	return withdrawal.IsBulkDeletion(ctx, h.fleet.Metadata, kyma.Namespace, "kymas"+group, templatesResource+group, releasesResource+group)
}
