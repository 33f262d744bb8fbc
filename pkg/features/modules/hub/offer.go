package hub

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/Masterminds/semver/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workcheck"
)

// maxResource leaves room in a work for the rest of a Manifest.
const maxResource = workcheck.MaxSize - 20<<10

// errUnpinned means that a template's component has yet to be read from its registry.
var errUnpinned = errors.New("its component has not been read yet")

// offer is a template, read.
type offer struct {
	template                   *api.ModuleTemplate
	module, version, component string
	// descriptor is the template's own, or nil.
	descriptor *descriptor.Descriptor
	// resource is the default one, with its namespace as far as the hub can tell.
	resource *unstructured.Unstructured
	// remote is set if the component is to be read from that place.
	remote *oci.Address

	// pin is nil if err says why.
	pin *api.Pin
	err error
}

// newOffer reads a template. Of its faults, the offer keeps the first.
func newOffer(template *api.ModuleTemplate) *offer {
	o := &offer{
		template: template,
		module:   cmp.Or(string(template.Spec.ModuleName), template.Labels[api.ModuleNameLabel], template.Name),
		version:  cmp.Or(string(template.Spec.Version), template.Annotations[api.ModuleVersionAnnotation]),
	}
	descriptorErr := o.readDescriptor()
	resourceErr := o.readResource()
	o.err = cmp.Or(descriptorErr, checkVersion(o.version), resourceErr)
	return o
}

func (o *offer) readDescriptor() error {
	raw := o.template.Spec.Descriptor
	if raw == nil || len(raw.Raw) <= len("{}") {
		return nil
	}
	parsed, err := descriptor.Parse(raw.Raw)
	if err != nil {
		return fmt.Errorf("correct spec.descriptor: %w", err)
	}
	o.descriptor = parsed
	o.component = parsed.Name
	o.version = cmp.Or(o.version, parsed.Version)
	return nil
}

func checkVersion(version string) error {
	if _, err := semver.NewVersion(version); err != nil {
		return fmt.Errorf("%q is no semantic version: set spec.version", messages.Clip(version, 128))
	}
	return nil
}

func (o *offer) readResource() error {
	if o.template.Spec.Data == nil {
		return nil
	}
	o.resource = o.template.Spec.Data.DeepCopy()
	apply.Sanitize(o.resource)
	o.resource.SetName(cmp.Or(o.resource.GetName(), objectName(o.module)))
	o.resource.SetNamespace(cmp.Or(o.resource.GetNamespace(), api.ModuleNamespace))
	if strings.EqualFold(o.template.Annotations[api.ClusterScopedAnnotation], "true") {
		o.resource.SetNamespace("")
	}
	// It was read from JSON.
	if text, _ := o.resource.MarshalJSON(); len(text) > maxResource {
		return fmt.Errorf("spec.data has %d bytes, and the limit is %d: move its bulk into the module", len(text), maxResource)
	}
	return nil
}

// isMandatoryAlone reports whether the template is of the older form, which needs no release metadata to be mandatory.
func (o *offer) isMandatoryAlone() bool {
	return o.template.Spec.Mandatory && o.template.Spec.Channel != ""
}

// locate pins the offer by its own descriptor where it can, and otherwise by what its status has from a registry.
// The component is the release metadata's, and the registry the HubCore's; either may be missing.
func (o *offer) locate(component string, registry *oci.Address) {
	if o.err != nil {
		return
	}
	// A subscription has verified this very descriptor, so no registry may replace it.
	isVerified := metav1.HasAnnotation(o.template.ObjectMeta, api.SubscriptionAnnotation) && o.descriptor != nil
	if registry != nil && !isVerified {
		o.locateIn(registry, component)
		return
	}
	place, err := o.placeInDescriptor()
	switch {
	case err != nil:
		o.err = err
	case isVerified || rawmanifest.Find(o.descriptor, rawmanifest.ResourceName) >= 0:
		o.pin, o.err = pinOf(o.descriptor, place)
	default:
		o.locateIn(&place, component)
	}
}

func (o *offer) placeInDescriptor() (oci.Address, error) {
	if o.descriptor == nil || o.descriptor.Place() == "" {
		return oci.Address{}, errors.New("nothing says where its component is: " +
			"give spec.descriptor with repositoryContexts, or set the HubCore's spec.modules.registry.url")
	}
	place, err := oci.ParseAddress(o.descriptor.Place())
	if err != nil {
		return oci.Address{}, fmt.Errorf("correct the descriptor's last repository context: %w", err)
	}
	return place, nil
}

// locateIn takes the pin from the template's status, if that was read from this registry.
func (o *offer) locateIn(registry *oci.Address, component string) {
	o.component = cmp.Or(component, o.component)
	if o.component == "" {
		o.err = errors.New("nothing names its component: set ocmComponentName in the module's ModuleReleaseMeta")
		return
	}
	o.remote = registry
	pin := o.template.Status.Pin
	isFromThere := pin != nil && pin.Source.Repo == rawmanifest.Repo(*registry) && pin.Source.Name == o.component
	switch {
	case isFromThere && pin.Version == o.componentVersion():
		o.pin = pin
	case hasFailedPull(o.template):
		o.err = errors.New(condition.Find(o.template.Status.Conditions, api.ConditionReady).Message)
	default:
		o.err = errUnpinned
	}
}

func (o *offer) componentVersion() string {
	if o.descriptor != nil {
		return o.descriptor.Version
	}
	return o.version
}

func pinOf(d *descriptor.Descriptor, place oci.Address) (*api.Pin, error) {
	source, err := rawmanifest.Locate(d, rawmanifest.ResourceName, place)
	if err != nil {
		return nil, err
	}
	return &api.Pin{Version: d.Version, Source: source, Images: rawmanifest.Images(d)}, nil
}

func (o *offer) unsupported() []string {
	if len(o.template.Spec.CustomStateCheck) > 0 {
		return []string{"spec.customStateCheck"}
	}
	return nil
}
