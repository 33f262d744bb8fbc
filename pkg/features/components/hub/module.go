package hub

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/ptr"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// downtimeLabel is the component's own word that a version needs a maintenance window.
const downtimeLabel = kymav1beta2.GroupName + "/requiresDowntime"

// checkModule refuses a subscription outside a catalogue's namespace. Inside, its keys are as safe as the catalogue itself.
func (p *pass) checkModule() *failure {
	s := p.subscription
	switch {
	case s.Spec.Module == nil:
		return nil
	case !slices.Contains(p.options.Catalogues, s.Namespace):
		return stalled(api.ReasonPublishingModuleFailed,
			"spec.module needs the HubCore's features.modules, and the subscription in one of its spec.modules.namespaces [%s]", messages.List(p.options.Catalogues))
	case p.destination == nil || len(p.verifiers) == 0:
		return stalled(api.ReasonPublishingModuleFailed, "only verified copies become modules: set spec.destination and spec.verify")
	}
	return nil
}

// publishModule makes the template of a version whose copy has just been written, or found, with this digest.
func (p *pass) publishModule(ctx context.Context, id components.ID, digest v1.Hash, highest bool) error {
	copied, err := p.destination.Get(ctx, id)
	if err != nil {
		return err
	}
	if copied.Digest != digest {
		return fmt.Errorf("%s was changed in %s after it was copied", id, p.destination)
	}
	if err := p.putTemplate(ctx, copied); err != nil {
		return fmt.Errorf("%s cannot become a module: %w", id, err)
	}
	if !highest {
		return nil
	}
	return retry.OnError(retry.DefaultRetry, func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) },
		func() error { return p.advanceChannel(ctx, id) })
}

func templateName(module, version string) string {
	name := module + "-" + version
	if len(validation.IsDNS1123Subdomain(name)) == 0 {
		return name
	}
	// Capitals and build metadata have no place in a name.
	return fmt.Sprintf("%s-%s-%.4x", module, version[:strings.IndexAny(version+"-", "-+")], sha256.Sum256([]byte(version)))
}

func (p *pass) putTemplate(ctx context.Context, copied *components.Version) error {
	s, module := p.subscription, p.subscription.Spec.Module
	client := p.client.KymaV1beta2().ModuleTemplates(s.Namespace)
	template, err := client.Get(ctx, templateName(module.Name, copied.Version), metav1.GetOptions{})
	exists := err == nil
	if apierrors.IsNotFound(err) {
		template = &kymav1beta2.ModuleTemplate{ObjectMeta: metav1.ObjectMeta{Name: templateName(module.Name, copied.Version), Annotations: map[string]string{kymav1beta2.SubscriptionAnnotation: s.Name}}}
	} else if err != nil {
		return err
	}
	var present *descriptor.Descriptor
	if template.Spec.Descriptor != nil {
		// One that cannot be read differs from the copy.
		present, _ = descriptor.Parse(template.Spec.Descriptor.Raw)
	}
	if template.Annotations[kymav1beta2.SubscriptionAnnotation] != s.Name {
		if present == nil || !sameObjects(present, copied.Descriptor) {
			return fmt.Errorf("the ModuleTemplate %s is not this subscription's, and has other content: delete it", template.Name)
		}
		return nil
	}

	wanted, err := copied.MarshalJSON()
	if err != nil {
		return err
	}
	downtime := module.RequiresDowntime || slices.ContainsFunc(copied.Labels, func(label descriptor.Label) bool {
		return label.Name == downtimeLabel && strings.Trim(string(label.Value), `"`) == "true"
	})
	if present != nil && template.Spec.RequiresDowntime == downtime && equalJSON(present, wanted) {
		return nil
	}
	if err := p.readModule(ctx, copied, &template.Spec); err != nil {
		return err
	}
	template.Spec.ModuleName, template.Spec.Version = kymav1beta2.ModuleName(module.Name), kymav1beta2.Version(copied.Version)
	template.Spec.Descriptor, template.Spec.RequiresDowntime = &runtime.RawExtension{Raw: wanted}, downtime
	if exists {
		_, err = client.Update(ctx, template, metav1.UpdateOptions{})
	} else {
		_, err = client.Create(ctx, template, metav1.CreateOptions{})
	}
	return err
}

// readModule fills in the default resource and the references' images. A fault that it finds would otherwise show on every cluster.
func (p *pass) readModule(ctx context.Context, copied *components.Version, spec *kymav1beta2.ModuleTemplateSpec) error {
	objects, err := signedObjects(ctx, copied, rawmanifest.ResourceName)
	if err != nil {
		return err
	}
	// The references are read by their tags, which may have moved since the copy.
	graph, f := p.verify(ctx, p.destination, copied)
	if f != nil {
		return f.err
	}
	spec.Images = nil
	for _, reference := range graph.References() {
		spec.Images = append(spec.Images, rawmanifest.Images(reference)...)
	}
	if err := rawmanifest.CheckImages(objects, slices.Concat(rawmanifest.Images(copied.Descriptor), spec.Images)); err != nil {
		return err
	}
	if rawmanifest.Find(copied.Descriptor, rawmanifest.DefaultResourceName) < 0 {
		return nil
	}
	if objects, err = signedObjects(ctx, copied, rawmanifest.DefaultResourceName); err == nil {
		spec.Data = objects[0].Decode()
	}
	return err
}

func equalJSON(d *descriptor.Descriptor, text []byte) bool {
	encoded, err := d.MarshalJSON()
	return err == nil && bytes.Equal(encoded, text)
}

func sameObjects(a, b *descriptor.Descriptor) bool {
	anywhere := oci.Address{Host: "registry.invalid"}
	first, errA := rawmanifest.Locate(a, rawmanifest.ResourceName, anywhere)
	second, errB := rawmanifest.Locate(b, rawmanifest.ResourceName, anywhere)
	return errA == nil && errB == nil && first == second
}

// signedObjects reads a resource, which the signature must cover whatever the subscription lets pass unchecked.
func signedObjects(ctx context.Context, copied *components.Version, name string) ([]rawmanifest.Object, error) {
	place, err := oci.ParseAddress(copied.Place())
	if err != nil {
		return nil, err
	}
	source, err := rawmanifest.Locate(copied.Descriptor, name, place)
	if err != nil {
		return nil, err
	}
	digest := ptr.Deref(copied.Resources[rawmanifest.Find(copied.Descriptor, name)].Digest, descriptor.Digest{})
	if _, err := digest.Hash(); err != nil || digest.NormalisationAlgorithm != descriptor.BlobBytes {
		return nil, fmt.Errorf("the signature does not cover its resource %s: sign it with a digest of that", name)
	}
	var objects []rawmanifest.Object
	blob, err := rawmanifest.Download(ctx, copied.Source(), source)
	if err == nil {
		objects, err = rawmanifest.Unpack(blob, source.Type)
	}
	if err = cmp.Or(err, rawmanifest.Check(objects)); err != nil {
		return nil, fmt.Errorf("its resource %s: %w", name, err)
	}
	return objects, nil
}

// advanceChannel never moves one back, so a person or another subscription can be ahead.
func (p *pass) advanceChannel(ctx context.Context, id components.ID) error {
	module := p.subscription.Spec.Module
	client := p.client.KymaV1beta2().ModuleReleaseMetas(p.subscription.Namespace)
	assigned := kymav1beta2.ChannelVersion{Channel: kymav1beta2.Channel(module.Channel), Version: kymav1beta2.Version(id.Version)}
	release, err := client.Get(ctx, module.Name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		_, err = client.Create(ctx, &kymav1beta2.ModuleReleaseMeta{ObjectMeta: metav1.ObjectMeta{Name: module.Name}, Spec: kymav1beta2.ModuleReleaseMetaSpec{
			ModuleName: kymav1beta2.ModuleName(module.Name), OCMComponentName: id.Name, Channels: []kymav1beta2.ChannelVersion{assigned},
		}}, metav1.CreateOptions{})
	case err != nil:
	case release.Spec.Mandatory != nil || cmp.Or(release.Spec.OCMComponentName, id.Name) != id.Name || cmp.Or(string(release.Spec.ModuleName), module.Name) != module.Name:
		return fmt.Errorf("the ModuleReleaseMeta %s is mandatory, or for another component or module: choose another spec.module.name", release.Name)
	default:
		at := slices.IndexFunc(release.Spec.Channels, func(other kymav1beta2.ChannelVersion) bool { return other.Channel == assigned.Channel })
		if at < 0 {
			release.Spec.Channels = append(release.Spec.Channels, assigned)
		} else if present, err := semver.NewVersion(string(release.Spec.Channels[at].Version)); err == nil && components.CompareVersions(present, semver.MustParse(id.Version)) >= 0 {
			return nil
		} else {
			release.Spec.Channels[at] = assigned
		}
		_, err = client.Update(ctx, release, metav1.UpdateOptions{})
	}
	if err == nil {
		p.event(corev1.EventTypeNormal, "ChannelAdvanced", fmt.Sprintf("Channel %s of module %s has version %s.", module.Channel, module.Name, id.Version))
	}
	return err
}
