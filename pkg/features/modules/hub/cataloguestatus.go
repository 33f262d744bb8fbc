package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/tools/cache"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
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
	pin := o.pin
	needsPull := pin == nil && o.remote != nil
	var pullErr error
	if needsPull {
		pin, pullErr = h.pull(ctx, o)
	}

	template := o.template.DeepCopy()
	template.Status.Pin = cmp.Or(pin, template.Status.Pin)
	conditions := catalogueConditions(template.Generation, &template.Status.CatalogueStatus)
	switch {
	case pullErr != nil:
		conditions.Set(api.ConditionReady, false, api.ReasonPullFailed, pullErr.Error())
	case !needsPull && o.err != nil:
		conditions.Set(api.ConditionReady, false, api.ReasonInvalid, o.err.Error())
	default:
		source := template.Status.Pin.Source
		conditions.Set(api.ConditionReady, true, api.ReasonPinned, fmt.Sprintf("Clusters pull %s/%s@%s.", source.Repo, source.Name, source.Ref))
	}
	conditions.FlagUnsupported(o.unsupported())
	_, err := store.UpdateStatus(ctx, h.client.ModuleTemplates(namespace), o.template, template)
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

// syncRelease reports whether each version that release metadata assigns has a template, and steps its rollouts.
func (h *Hub) syncRelease(ctx context.Context, key string) error {
	cached := h.catalogues.releases.Get(key)
	if cached == nil {
		namespace, name, _ := strings.Cut(key, "/")
		return h.rollouts.Forget(ctx, cache.NewObjectName(namespace, name))
	}
	release := cached.DeepCopy()
	conditions := catalogueConditions(release.Generation, &release.Status)
	offered := h.catalogues.of(release.Namespace)
	switch summary, fault := offered.check(release); {
	case fault == nil:
		conditions.Set(api.ConditionReady, true, api.ReasonTemplatesFound, summary)
	case errors.Is(fault, errNoTemplate):
		conditions.Set(api.ConditionReady, false, api.ReasonTemplateMissing, fault.Error())
	default:
		conditions.Set(api.ConditionReady, false, api.ReasonInvalid, fault.Error())
	}
	if err := h.stepRollouts(ctx, offered, cached, conditions); err != nil {
		return err
	}
	_, err := store.UpdateStatus(ctx, h.client.ModuleReleaseMetas(release.Namespace), cached, release)
	return err
}

// check lists the release metadata's channels with their versions, and returns the first fault among them.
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
	for _, channel := range assigned {
		_, err := c.atVersion(modulename.Of(release), string(channel.Version))
		fault = cmp.Or(fault, err)
		parts = append(parts, fmt.Sprintf("%s: %s", channel.Channel, channel.Version))
	}
	return messages.List(parts), fault
}

func catalogueConditions(generation int64, status *api.CatalogueStatus) condition.Writer {
	status.ObservedGeneration = generation
	return condition.Writer{Conditions: &status.Conditions, Generation: generation}
}
