package hub

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/maintenance"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// errNoTemplate means that the catalogue does not offer what was asked for, as opposed to a fault in it.
var errNoTemplate = errors.New("no template")

// catalogue is one namespace's templates and release metadata at one moment. It is never changed.
type catalogue struct {
	// offers is sorted by the templates' names.
	offers   []*offer
	byModule map[string][]*offer
	releases map[string][]*api.ModuleReleaseMeta
	// mandatory names the modules that some Kyma must have.
	mandatory sets.Set[string]
	// revisions has each object's resource version, by resource and name.
	revisions map[string]map[string]string

	policy    *maintenance.Policy
	policyErr error
}

const (
	templatesResource = "moduletemplates"
	releasesResource  = "modulereleasemetas"
)

func newCatalogue(templates []*api.ModuleTemplate, releases []*api.ModuleReleaseMeta, registry *oci.Address) *catalogue {
	c := &catalogue{
		byModule:  map[string][]*offer{},
		releases:  map[string][]*api.ModuleReleaseMeta{},
		mandatory: sets.New[string](),
		revisions: map[string]map[string]string{templatesResource: {}, releasesResource: {}},
	}
	for _, release := range releases {
		c.addRelease(release)
	}
	for _, template := range templates {
		c.addTemplate(template, registry)
	}
	return c
}

func (c *catalogue) addRelease(release *api.ModuleReleaseMeta) {
	module := modulename.Of(release)
	c.releases[module] = append(c.releases[module], release)
	c.revisions[releasesResource][release.Name] = release.ResourceVersion
	if release.Spec.Mandatory != nil {
		c.mandatory.Insert(module)
	}
}

// addTemplate comes after the release metadata, which name the components.
func (c *catalogue) addTemplate(template *api.ModuleTemplate, registry *oci.Address) {
	o := newOffer(template)
	var component string
	for _, release := range c.releases[o.module] {
		component = release.Spec.OCMComponentName
	}
	o.locate(component, registry)

	c.offers = append(c.offers, o)
	c.byModule[o.module] = append(c.byModule[o.module], o)
	c.revisions[templatesResource][template.Name] = template.ResourceVersion
	if o.isMandatoryAlone() && c.releases[o.module] == nil {
		c.mandatory.Insert(o.module)
	}
}

func (c *catalogue) setPolicy(settings *corev1.ConfigMap) {
	text, found := settings.Data[maintenance.Key]
	if !found {
		c.policyErr = errors.New("the ConfigMap needs the key " + maintenance.Key)
		return
	}
	c.policy, c.policyErr = maintenance.Parse(usertext.Decode([]byte(text)))
}

// namesFor returns the modules that a Kyma lists, has had, or may have to have.
func (c *catalogue) namesFor(kyma *api.Kyma) sets.Set[string] {
	names := c.mandatory.Clone()
	for _, entry := range kyma.Spec.Modules {
		names.Insert(entry.Name)
	}
	for _, row := range kyma.Status.Modules {
		names.Insert(row.Name)
	}
	return names
}

// release returns nil for a module that has none.
func (c *catalogue) release(module string) (*api.ModuleReleaseMeta, error) {
	switch all := c.releases[module]; len(all) {
	case 0:
		return nil, nil
	case 1:
		return all[0], nil
	default:
		return nil, fmt.Errorf("the ModuleReleaseMetas %s and %s are both for module %s: delete one", all[0].Name, all[1].Name, module)
	}
}

// offersOf also knows a module by its component's name, as Kymas of the older form may.
func (c *catalogue) offersOf(module string) []*offer {
	if offers := c.byModule[module]; offers != nil {
		return offers
	}
	return where(c.offers, func(o *offer) bool { return o.component == module && o.template.Spec.Channel != "" })
}

func where(offers []*offer, keep func(*offer) bool) (kept []*offer) {
	for _, o := range offers {
		if keep(o) {
			kept = append(kept, o)
		}
	}
	return kept
}

// inChannel takes the version from the release metadata, or else the template that carries the channel.
func (c *catalogue) inChannel(module, channel string) (*offer, error) {
	release, err := c.release(module)
	if err != nil {
		return nil, err
	}
	if release != nil {
		for _, assigned := range release.Spec.Channels {
			if string(assigned.Channel) == channel {
				return c.atVersion(module, string(assigned.Version))
			}
		}
	}
	switch found := where(c.offersOf(module), func(o *offer) bool { return o.template.Spec.Channel == channel }); len(found) {
	case 0:
		return nil, fmt.Errorf("%w for module %s in channel %s: "+
			"check both names, or give the channel a version in the module's ModuleReleaseMeta", errNoTemplate, module, channel)
	case 1:
		return found[0], nil
	default:
		return nil, fmt.Errorf("the ModuleTemplates %s and %s are both in channel %s: delete one",
			found[0].template.Name, found[1].template.Name, channel)
	}
}

// atVersion prefers the template that is named after the version. In the older form, several channels may have it.
func (c *catalogue) atVersion(module, version string) (*offer, error) {
	found := where(c.offersOf(module), func(o *offer) bool {
		return strings.TrimPrefix(o.version, "v") == strings.TrimPrefix(version, "v")
	})
	if len(found) == 0 {
		return nil, fmt.Errorf("%w for version %s of module %s: create the ModuleTemplate", errNoTemplate, version, module)
	}
	for _, o := range found {
		if o.template.Name == module+"-"+version {
			return o, nil
		}
	}
	return found[0], nil
}

// mandatoryFor reports whether a Kyma must have the module. An error does not change that.
func (c *catalogue) mandatoryFor(kyma *api.Kyma, module string) (mandatory bool, _ *offer, _ error) {
	if !c.mandatory.Has(module) {
		return false, nil, nil
	}
	release, err := c.release(module)
	if err != nil {
		return true, nil, err
	}
	if release == nil {
		candidates := where(c.byModule[module], (*offer).isMandatoryAlone)
		return true, slices.MaxFunc(candidates, func(a, b *offer) int { return compareVersions(a.version, b.version) }), nil
	}
	if selected, err := selects(release, kyma); !selected {
		return err != nil, nil, err
	}
	o, err := c.atVersion(module, string(release.Spec.Mandatory.Version))
	return true, o, err
}

// hides says why a Kyma may not see an offer, or nothing if it may.
func (c *catalogue) hides(o *offer, kyma *api.Kyma) (why string, err error) {
	release, err := c.release(o.module)
	if err != nil {
		return "", err
	}
	release = cmp.Or(release, &api.ModuleReleaseMeta{})
	for _, label := range requiredLabels(o.template, release) {
		if !api.IsOn(kyma, label) {
			return fmt.Sprintf("ModuleTemplate %s is only for Kymas with the label %s=true.", o.template.Name, label), nil
		}
	}
	isSelected, err := selects(release, kyma)
	if err != nil || isSelected {
		return "", err
	}
	return fmt.Sprintf("The kymaSelector of ModuleReleaseMeta %s does not match this Kyma.", release.Name), nil
}

// requiredLabels are those that a Kyma needs to see a template.
func requiredLabels(template *api.ModuleTemplate, release *api.ModuleReleaseMeta) (required []string) {
	if release.Spec.Beta || api.IsOn(template, api.BetaLabel) {
		required = append(required, api.BetaLabel)
	}
	if release.Spec.Internal || api.IsOn(template, api.InternalLabel) {
		required = append(required, api.InternalLabel)
	}
	return required
}

func selects(release *api.ModuleReleaseMeta, kyma *api.Kyma) (bool, error) {
	if release.Spec.KymaSelector == nil {
		return true, nil
	}
	selector, err := metav1.LabelSelectorAsSelector(release.Spec.KymaSelector)
	if err != nil {
		return false, fmt.Errorf("correct the kymaSelector of ModuleReleaseMeta %s: %w", release.Name, err)
	}
	return !selector.Empty() && selector.Matches(labels.Set(kyma.Labels)), nil
}

// compareVersions puts what is no version first.
func compareVersions(a, b string) int {
	parse := func(text string) *semver.Version {
		version, _ := semver.NewVersion(text)
		return cmp.Or(version, &semver.Version{})
	}
	return parse(a).Compare(parse(b))
}

// isDowngrade goes by major, minor and patch alone, so that a release and its pre-releases can replace each other.
func isDowngrade(installed, target string) bool {
	core := func(version string) string {
		return version[:strings.IndexAny(version+"-", "-+")]
	}
	return compareVersions(core(target), core(installed)) < 0
}
