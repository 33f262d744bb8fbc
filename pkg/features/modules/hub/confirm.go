package hub

import (
	"cmp"
	"context"
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// confirmUninstall asks the API server whether all that an order to uninstall rests on is still as cached.
func (p *pass) confirmUninstall(ctx context.Context, byCatalogue bool) error {
	outdated := func(resource string) error {
		return apierrors.NewConflict(api.Resource(resource), p.kyma.Name, errors.New("the cache is behind"))
	}
	kyma, err := p.metadata.Resource(api.SchemeGroupVersion.WithResource("kymas")).Namespace(p.kyma.Namespace).Get(ctx, p.kyma.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if kyma.ResourceVersion != p.kyma.ResourceVersion {
		return outdated("kymas")
	}
	if !byCatalogue {
		return nil
	}
	for resource, cached := range p.catalogue.revisions {
		list, err := p.metadata.Resource(api.SchemeGroupVersion.WithResource(resource)).Namespace(p.kyma.Namespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		if len(list.Items) != len(cached) || slices.ContainsFunc(list.Items, func(live metav1.PartialObjectMetadata) bool { return cached[live.Name] != live.ResourceVersion }) {
			return outdated(resource)
		}
	}
	if swept, err := p.isSweptAway(ctx, p.kyma); err != nil || swept {
		return cmp.Or(err, errors.New("the catalogue's namespace or a CRD of it is being deleted, which uninstalls nothing"))
	}
	return nil
}

// isSweptAway reports whether the Kyma's namespace, or a CRD of the module kinds, is being deleted.
func (h *Hub) isSweptAway(ctx context.Context, kyma *api.Kyma) (bool, error) {
	group := "." + api.GroupName
	return issuer.IsSweptAway(ctx, h.metadata, kyma.Namespace, "kymas"+group, templatesResource+group, releasesResource+group)
}
