package hub

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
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

func newOffer(template *api.ModuleTemplate) *offer {
	spec := template.Spec
	o := &offer{
		template: template, module: cmp.Or(string(spec.ModuleName), template.Labels[api.ModuleNameLabel], template.Name),
		version: cmp.Or(string(spec.Version), template.Annotations[api.ModuleVersionAnnotation]),
	}
	if spec.Descriptor != nil && len(spec.Descriptor.Raw) > len("{}") {
		if parsed, err := descriptor.Parse(spec.Descriptor.Raw); err != nil {
			o.err = fmt.Errorf("correct spec.descriptor: %w", err)
		} else {
			o.descriptor, o.component, o.version = parsed, parsed.Name, cmp.Or(o.version, parsed.Version)
		}
	}
	if _, err := semver.NewVersion(o.version); err != nil && o.err == nil {
		o.err = fmt.Errorf("%q is no semantic version: set spec.version", messages.Clip(o.version, 128))
	}
	if spec.Data != nil {
		o.resource = spec.Data.DeepCopy()
		apply.Sanitize(o.resource)
		o.resource.SetName(cmp.Or(o.resource.GetName(), objectName(o.module)))
		o.resource.SetNamespace(cmp.Or(o.resource.GetNamespace(), api.ModuleNamespace))
		if strings.EqualFold(template.Annotations[api.ClusterScopedAnnotation], "true") {
			o.resource.SetNamespace("")
		}
		// It was read from JSON.
		if text, _ := o.resource.MarshalJSON(); len(text) > maxResource && o.err == nil {
			o.err = fmt.Errorf("spec.data has %d bytes, and the limit is %d: move its bulk into the module", len(text), maxResource)
		}
	}
	return o
}

// isMandatoryAlone reports whether the template is of the older form, which needs no release metadata to be mandatory.
func (o *offer) isMandatoryAlone() bool {
	return o.template.Spec.Mandatory && o.template.Spec.Channel != ""
}

// locate pins the offer by its own descriptor where it can, and otherwise by what its status has from a registry.
// Component is the release metadata's, and registry the HubCore's; either may be missing.
func (o *offer) locate(component string, registry *oci.Address) {
	if o.err != nil {
		return
	}
	if verified := metav1.HasAnnotation(o.template.ObjectMeta, api.SubscriptionAnnotation) && o.descriptor != nil; registry == nil || verified {
		if o.descriptor == nil || o.descriptor.Place() == "" {
			o.err = errors.New("nothing says where its component is: give spec.descriptor with repositoryContexts, or set the HubCore's spec.modules.registry.url")
			return
		}
		place, err := oci.ParseAddress(o.descriptor.Place())
		if err != nil {
			o.err = fmt.Errorf("correct the descriptor's last repository context: %w", err)
			return
		}
		if registry = &place; verified || rawmanifest.Find(o.descriptor, rawmanifest.ResourceName) >= 0 {
			o.pin, o.err = pinOf(o.descriptor, place)
			return
		}
	}
	if o.component = cmp.Or(component, o.component); o.component == "" {
		o.err = errors.New("nothing names its component: set ocmComponentName in the module's ModuleReleaseMeta")
		return
	}
	o.remote, o.err = registry, errUnpinned
	status := o.template.Status
	if pin := status.Pin; pin != nil && pin.Source.Repo == rawmanifest.Repo(*registry) && pin.Source.Name == o.component && pin.Version == o.componentVersion() {
		o.pin, o.err = pin, nil
	} else if hasFailedPull(o.template) {
		o.err = errors.New(meta.FindStatusCondition(status.Conditions, api.ConditionReady).Message)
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
