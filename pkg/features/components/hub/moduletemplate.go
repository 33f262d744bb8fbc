package hub

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// downtimeLabel is the label by which a component says that a version needs a maintenance window.
const downtimeLabel = kymav1beta2.GroupName + "/requiresDowntime"

// validateModule lets only a subscription in a catalogue's namespace publish modules.
// There, its keys are as safe as the catalogue itself.
func (c *subscriptionCheck) validateModule(context.Context) *failure {
	switch {
	case c.subscription.Spec.Module == nil:
		return nil
	case !slices.Contains(c.options.Catalogues, c.subscription.Namespace):
		return stalled(api.ReasonPublishingModuleFailed,
			"spec.module needs the HubCore's features.modules, and the subscription in one of its spec.modules.namespaces [%s]",
			messages.List(c.options.Catalogues))
	case c.destination == nil || len(c.verifiers) == 0:
		return stalled(api.ReasonPublishingModuleFailed, "only verified copies become modules: set spec.destination and spec.verify")
	}
	return nil
}

// publishModule puts a version, whose copy has the given digest, into the catalogue. The highest version gets the channel too.
func (c *subscriptionCheck) publishModule(ctx context.Context, id components.ID, digest v1.Hash, isHighest bool) error {
	copied, err := c.destination.Get(ctx, id)
	if err != nil {
		return err
	}
	if copied.Digest != digest {
		return fmt.Errorf("%s was changed in %s after it was copied", id, c.destination)
	}
	if err := c.ensureTemplate(ctx, copied); err != nil {
		return fmt.Errorf("%s cannot become a module: %w", id, err)
	}
	if !isHighest {
		return nil
	}
	return c.advanceChannel(ctx, id)
}

func templateName(module, version string) string {
	name := module + "-" + version
	if len(validation.IsDNS1123Subdomain(name)) == 0 {
		return name
	}
	// A name cannot have capitals or build metadata, so a hash stands for all that follows the version's three numbers.
	numbers := version[:strings.IndexAny(version+"-", "-+")]
	return fmt.Sprintf("%s-%s-%.4x", module, numbers, sha256.Sum256([]byte(version)))
}

// ensureTemplate creates or updates the ModuleTemplate of a copied version. It never changes one that somebody else has made.
func (c *subscriptionCheck) ensureTemplate(ctx context.Context, copied *components.Version) error {
	template, err := c.getOrStartTemplate(ctx, copied.Version)
	if err != nil {
		return err
	}
	present := descriptorOf(template)
	if template.Annotations[kymav1beta2.SubscriptionAnnotation] != c.subscription.Name {
		if present == nil || !haveSameObjects(present, copied.Descriptor) {
			return fmt.Errorf("the ModuleTemplate %s is not this subscription's, and has other content: "+
				"run `kubectl -n %s delete moduletemplate %[1]s`", template.Name, c.subscription.Namespace)
		}
		return nil
	}

	wanted, err := copied.MarshalJSON()
	if err != nil {
		return err
	}
	module := c.subscription.Spec.Module
	requiresDowntime := module.RequiresDowntime || slices.ContainsFunc(copied.Labels, asksForDowntime)
	isUpToDate := present != nil && template.Spec.RequiresDowntime == requiresDowntime && encodesAs(present, wanted)
	if isUpToDate {
		return nil
	}

	if err := c.readModule(ctx, copied, &template.Spec); err != nil {
		return err
	}
	template.Spec.ModuleName = kymav1beta2.ModuleName(module.Name)
	template.Spec.Version = kymav1beta2.Version(copied.Version)
	template.Spec.Descriptor = &runtime.RawExtension{Raw: wanted}
	template.Spec.RequiresDowntime = requiresDowntime
	return c.writeTemplate(ctx, template)
}

// getOrStartTemplate returns a version's ModuleTemplate, or an empty one of this subscription's that is not stored yet.
func (c *subscriptionCheck) getOrStartTemplate(ctx context.Context, version string) (*kymav1beta2.ModuleTemplate, error) {
	name := templateName(c.subscription.Spec.Module.Name, version)
	template, err := c.client.KymaV1beta2().ModuleTemplates(c.subscription.Namespace).Get(ctx, name, metav1.GetOptions{})
	if !apierrors.IsNotFound(err) {
		return template, err
	}
	return &kymav1beta2.ModuleTemplate{ObjectMeta: metav1.ObjectMeta{
		Namespace:   c.subscription.Namespace,
		Name:        name,
		Annotations: map[string]string{kymav1beta2.SubscriptionAnnotation: c.subscription.Name},
	}}, nil
}

func (c *subscriptionCheck) writeTemplate(ctx context.Context, template *kymav1beta2.ModuleTemplate) (err error) {
	client := c.client.KymaV1beta2().ModuleTemplates(template.Namespace)
	if isNew := template.ResourceVersion == ""; isNew {
		_, err = client.Create(ctx, template, metav1.CreateOptions{})
	} else {
		_, err = client.Update(ctx, template, metav1.UpdateOptions{})
	}
	if err != nil {
		return err
	}
	klog.InfoS("Published a module version", "componentSubscription", klog.KObj(c.subscription), "moduleTemplate", klog.KObj(template))
	return nil
}

// descriptorOf returns nil for a template whose descriptor is absent or cannot be read. Either differs from any copy.
func descriptorOf(template *kymav1beta2.ModuleTemplate) *descriptor.Descriptor {
	if template.Spec.Descriptor == nil {
		return nil
	}
	parsed, _ := descriptor.Parse(template.Spec.Descriptor.Raw)
	return parsed
}

func asksForDowntime(label descriptor.Label) bool {
	return label.Name == downtimeLabel && strings.Trim(string(label.Value), `"`) == "true"
}

func encodesAs(present *descriptor.Descriptor, text []byte) bool {
	encoded, err := present.MarshalJSON()
	return err == nil && bytes.Equal(encoded, text)
}

// haveSameObjects reports whether two descriptors name the same blob of Kubernetes objects, wherever each is stored.
func haveSameObjects(a, b *descriptor.Descriptor) bool {
	anywhere := oci.Address{Host: "registry.invalid"}
	first, errA := rawmanifest.Locate(a, rawmanifest.ResourceName, anywhere)
	second, errB := rawmanifest.Locate(b, rawmanifest.ResourceName, anywhere)
	return errA == nil && errB == nil && first == second
}
