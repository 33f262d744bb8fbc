package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// pullTimeout bounds the reading of one descriptor.
const pullTimeout = time.Minute

// syncTemplate pins a template's component, and reports on it.
func (h *Hub) syncTemplate(ctx context.Context, key string) error {
	namespace, name, _ := strings.Cut(key, "/")
	found := where(h.catalogues.of(namespace).offers, func(o *offer) bool { return o.template.Name == name })
	if len(found) == 0 {
		return nil
	}
	o := found[0]
	template, pin, fault, reason := o.template.DeepCopy(), o.pin, o.err, api.ReasonInvalid
	var pullErr error
	if pin == nil && o.remote != nil {
		pin, pullErr = h.pull(ctx, o)
		fault, reason = pullErr, api.ReasonPullFailed
	}
	template.Status.Pin = cmp.Or(pin, template.Status.Pin)
	status := newCatalogueReport(template.Generation, &template.Status.CatalogueStatus)
	if fault != nil {
		status.Set(api.ConditionReady, false, reason, fault.Error())
	} else {
		source := template.Status.Pin.Source
		status.Set(api.ConditionReady, true, api.ReasonPinned, fmt.Sprintf("Clusters pull %s/%s@%s.", source.Repo, source.Name, source.Ref))
	}
	status.FlagUnsupported(o.unsupported())
	if equality.Semantic.DeepEqual(template.Status, o.template.Status) {
		return pullErr
	}
	_, err := h.client.ModuleTemplates(namespace).UpdateStatus(ctx, template, metav1.UpdateOptions{})
	return cmp.Or(pullErr, err)
}

func hasFailedPull(template *api.ModuleTemplate) bool {
	ready := meta.FindStatusCondition(template.Status.Conditions, api.ConditionReady)
	return ready != nil && ready.Reason == api.ReasonPullFailed && ready.ObservedGeneration == template.Generation
}

func (h *Hub) pull(ctx context.Context, o *offer) (*api.Pin, error) {
	ctx, cancel := context.WithTimeout(ctx, pullTimeout)
	defer cancel()
	client, place, err := h.registries.Open(ctx, *o.remote)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	version, err := components.InRegistry(client, place).Get(ctx, components.ID{Name: o.component, Version: o.componentVersion()})
	if err != nil {
		return nil, err
	}
	return pinOf(version.Descriptor, place)
}

// syncRelease reports whether each version that release metadata assigns has a template.
func (h *Hub) syncRelease(ctx context.Context, key string) error {
	item, exists, err := h.catalogues.releases.GetStore().GetByKey(key)
	if !exists {
		namespace, name, _ := strings.Cut(key, "/")
		return cmp.Or(err, h.options.Rollouts.DropOrphans(ctx, releaseKind.Kind, namespace, name))
	}
	cached := item.(*api.ModuleReleaseMeta)
	release := cached.DeepCopy()
	status := newCatalogueReport(release.Generation, &release.Status)
	switch summary, fault := h.catalogues.of(release.Namespace).check(release); {
	case fault == nil:
		status.Set(api.ConditionReady, true, api.ReasonTemplatesFound, summary)
	case errors.Is(fault, errNoTemplate):
		status.Set(api.ConditionReady, false, api.ReasonTemplateMissing, fault.Error())
	default:
		status.Set(api.ConditionReady, false, api.ReasonInvalid, fault.Error())
	}
	if err := h.roll(ctx, cached, status); err != nil {
		return err
	}
	if equality.Semantic.DeepEqual(release.Status, cached.Status) {
		return nil
	}
	_, err = h.client.ModuleReleaseMetas(release.Namespace).UpdateStatus(ctx, release, metav1.UpdateOptions{})
	return err
}

func (c *catalogue) check(release *api.ModuleReleaseMeta) (summary string, fault error) {
	_, fault = c.release(modulename.Of(release))
	if _, err := selects(release, &api.Kyma{}); err != nil {
		return "", err
	}
	assigned := release.Spec.Channels
	if release.Spec.Mandatory != nil {
		assigned = []api.ChannelVersion{{Channel: "mandatory", Version: release.Spec.Mandatory.Version}}
	}
	var parts []string
	for _, a := range assigned {
		_, err := c.atVersion(modulename.Of(release), string(a.Version))
		fault, parts = cmp.Or(fault, err), append(parts, fmt.Sprintf("%s: %s", a.Channel, a.Version))
	}
	return messages.List(parts), fault
}

func newCatalogueReport(generation int64, status *api.CatalogueStatus) condition.Writer {
	status.ObservedGeneration = generation
	return condition.Writer{Conditions: &status.Conditions, Generation: generation}
}
