package hub

import (
	"context"
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
)

// advanceChannel gives the subscription's channel a version.
// It never moves a channel back, so a person or another subscription can be ahead.
func (c *subscriptionCheck) advanceChannel(ctx context.Context, id components.ID) error {
	lostRace := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	return retry.OnError(retry.DefaultRetry, lostRace, func() error { return c.tryAdvanceChannel(ctx, id) })
}

func (c *subscriptionCheck) tryAdvanceChannel(ctx context.Context, id components.ID) error {
	module := c.subscription.Spec.Module
	client := c.client.KymaV1beta2().ModuleReleaseMetas(c.subscription.Namespace)
	wanted := kymav1beta2.ChannelVersion{Channel: kymav1beta2.Channel(module.Channel), Version: kymav1beta2.Version(id.Version)}

	release, err := client.Get(ctx, module.Name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		_, err = client.Create(ctx, newReleaseMeta(module.Name, id.Name, wanted), metav1.CreateOptions{})
	case err != nil:
		return err
	case !hasChannelsOf(release, module.Name, id.Name):
		return fmt.Errorf("the ModuleReleaseMeta %s is mandatory, or for another component or module: choose another spec.module.name",
			release.Name)
	case hasReached(release.Spec.Channels, wanted):
		return nil
	default:
		release.Spec.Channels = withChannel(release.Spec.Channels, wanted)
		_, err = client.Update(ctx, release, metav1.UpdateOptions{})
	}
	if err != nil {
		return err
	}

	klog.InfoS("Advanced a channel", "componentSubscription", klog.KObj(c.subscription),
		"module", module.Name, "channel", module.Channel, "version", id.Version)
	message := fmt.Sprintf("Channel %s of module %s has version %s.", module.Channel, module.Name, id.Version)
	c.event(corev1.EventTypeNormal, "ChannelAdvanced", message)
	return nil
}

func newReleaseMeta(module, component string, channel kymav1beta2.ChannelVersion) *kymav1beta2.ModuleReleaseMeta {
	return &kymav1beta2.ModuleReleaseMeta{
		ObjectMeta: metav1.ObjectMeta{Name: module},
		Spec: kymav1beta2.ModuleReleaseMetaSpec{
			ModuleName:       kymav1beta2.ModuleName(module),
			OCMComponentName: component,
			Channels:         []kymav1beta2.ChannelVersion{channel},
		},
	}
}

// hasChannelsOf is false for a release that is mandatory, and so has no channels, or that names another module or component.
func hasChannelsOf(release *kymav1beta2.ModuleReleaseMeta, module, component string) bool {
	spec := release.Spec
	isSameModule := spec.ModuleName == "" || string(spec.ModuleName) == module
	isSameComponent := spec.OCMComponentName == "" || spec.OCMComponentName == component
	return spec.Mandatory == nil && isSameModule && isSameComponent
}

// hasReached reports whether the wanted channel has the wanted version, or a higher one.
func hasReached(channels []kymav1beta2.ChannelVersion, wanted kymav1beta2.ChannelVersion) bool {
	at := indexOfChannel(channels, wanted.Channel)
	if at < 0 {
		return false
	}
	present, err := semver.NewVersion(string(channels[at].Version))
	return err == nil && components.CompareVersions(present, semver.MustParse(string(wanted.Version))) >= 0
}

func withChannel(channels []kymav1beta2.ChannelVersion, wanted kymav1beta2.ChannelVersion) []kymav1beta2.ChannelVersion {
	at := indexOfChannel(channels, wanted.Channel)
	if at < 0 {
		return append(channels, wanted)
	}
	channels[at] = wanted
	return channels
}

func indexOfChannel(channels []kymav1beta2.ChannelVersion, name kymav1beta2.Channel) int {
	return slices.IndexFunc(channels, func(assigned kymav1beta2.ChannelVersion) bool { return assigned.Channel == name })
}
