package render

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/api/provider"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// customizer applies patches and images to one object at a time. A build of all objects would refuse a hook that shares
// its name with another object, and would rewrite or drop objects that no patch is about.
type customizer struct {
	factory *resource.Factory
	objects []object
	// namespace is that of the objects that name none.
	namespace string
}

// customize applies the patches and then the images, which is a kustomization's order.
func customize(objects []object, settings Settings, namespace string) ([]object, error) {
	c := &customizer{factory: provider.NewDefaultDepProvider().GetResourceFactory(), objects: objects, namespace: namespace}
	for at, patch := range settings.Patches {
		if err := c.applyPatch(patch); err != nil {
			return nil, fmt.Errorf("cannot apply patch %d of kustomize.patches: %w", at+1, err)
		}
	}
	if err := c.setImages(settings.Images); err != nil {
		return nil, fmt.Errorf("cannot apply kustomize.images: %w", err)
	}
	return c.objects, nil
}

func (c *customizer) applyPatch(patch wheelwright.Patch) error {
	text := strings.TrimSpace(patch.Patch)
	var operations []map[string]any
	if yaml.Unmarshal([]byte(text), &operations) == nil && len(operations) > 0 {
		if patch.Target == nil {
			return errors.New("a JSON patch needs a target: add one")
		}
		change, err := jsonPatchOf(text)
		if err != nil {
			return err
		}
		return c.editTargets(*patch.Target, change)
	}
	merges, err := c.factory.SliceFromBytes([]byte(text))
	switch {
	case err != nil:
		return fmt.Errorf("it is neither a list of JSON patch operations nor an object with a kind and a metadata.name: %w", err)
	case len(merges) == 0:
		return errors.New("it is empty: remove it")
	case patch.Target == nil:
		return c.mergeByName(merges)
	case len(merges) > 1:
		return errors.New("a patch with a target can have only one document: split it")
	}
	return c.editTargets(*patch.Target, mergeWith(merges[0]))
}

// mergeByName applies patches that name their own targets.
func (c *customizer) mergeByName(patches []*resource.Resource) error {
	for _, patch := range patches {
		wanted := resid.NewResIdWithNamespace(patch.GetGvk(), patch.GetName(), cmp.Or(patch.GetNamespace(), c.namespace))
		isTarget := func(o object) bool { return c.idOf(o).Equals(wanted) }
		if !slices.ContainsFunc(c.objects, isTarget) {
			return fmt.Errorf("no object is the %s %s %q of the namespace %q: correct the patch, or give it a target",
				patch.GetApiVersion(), patch.GetKind(), wanted.Name, wanted.Namespace)
		}
		if err := c.edit(isTarget, mergeWith(patch)); err != nil {
			return err
		}
	}
	return nil
}

func (c *customizer) idOf(o object) resid.ResId {
	kind := o.head.GroupVersionKind()
	namespace := cmp.Or(o.head.GetNamespace(), c.namespace)
	return resid.NewResIdWithNamespace(resid.NewGvk(kind.Group, kind.Version, kind.Kind), o.head.GetName(), namespace)
}

// editTargets changes the objects that a target selects, which may be none.
func (c *customizer) editTargets(target wheelwright.PatchTarget, change change) error {
	kind := resid.Gvk{Group: target.Group, Version: target.Version, Kind: target.Kind}
	names, namesErr := types.NewSelectorRegex(&types.Selector{ResId: resid.NewResIdWithNamespace(kind, target.Name, target.Namespace)})
	byLabels, labelsErr := labels.Parse(target.LabelSelector)
	byAnnotations, annotationsErr := labels.Parse(target.AnnotationSelector)
	if err := errors.Join(namesErr, labelsErr, annotationsErr); err != nil {
		return fmt.Errorf("its target is not valid: %w", err)
	}
	return c.edit(func(o object) bool {
		id := c.idOf(o)
		return names.MatchGvk(id.Gvk) && names.MatchName(id.Name) && names.MatchNamespace(id.EffectiveNamespace()) &&
			byLabels.Matches(labels.Set(o.head.GetLabels())) && byAnnotations.Matches(labels.Set(o.head.GetAnnotations()))
	}, change)
}

func (c *customizer) setImages(images []wheelwright.Image) error {
	if len(images) == 0 {
		return nil
	}
	canHaveImage := func(o object) bool {
		return o.head.GetKind() != "CustomResourceDefinition" && bytes.Contains(o.text, []byte(`"image":`))
	}
	return c.edit(canHaveImage, withImages(images))
}

func (c *customizer) edit(isTarget func(object) bool, change change) error {
	var edited []object
	for _, o := range c.objects {
		if !isTarget(o) {
			edited = append(edited, o)
			continue
		}
		changed, err := o.changedBy(change)
		if err != nil {
			return fmt.Errorf("%s: %w", o, err)
		}
		edited = append(edited, changed...)
	}
	c.objects = edited
	return nil
}

// changedBy returns nothing for an object that the change has deleted.
func (o object) changedBy(change change) ([]object, error) {
	text, err := change(o.text)
	if err != nil {
		return nil, err
	}
	changed, err := parseDocument(text, o.origin)
	for at := range changed {
		changed[at].list = o.list
		changed[at].inCRDsFolder = o.inCRDsFolder
	}
	return changed, err
}
