package render

import (
	"encoding/json"
	"fmt"
	"regexp"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"sigs.k8s.io/kustomize/api/filters/imagetag"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/api/types"
	kyaml "sigs.k8s.io/kustomize/kyaml/yaml"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// change edits one object's JSON, and returns null to delete the object.
type change func(object []byte) ([]byte, error)

// jsonPatchOf uses the library behind Kustomize's filter. The filter itself writes its result as YAML and reads that
// again, which some texts in a ConfigMap do not survive.
func jsonPatchOf(text string) (change, error) {
	asJSON, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		return nil, err
	}
	operations, err := jsonpatch.DecodePatch(asJSON)
	if err != nil {
		return nil, err
	}
	// Kustomize annotates each object while it patches it. Patches rely on that to add an annotation to one that has none.
	const marker = "internal.config.kubernetes.io/patching"
	addMarker := filtered(func(r *resource.Resource) error { return r.PipeE(kyaml.SetAnnotation(marker, "true")) })
	removeMarker := filtered(func(r *resource.Resource) error {
		if err := r.PipeE(kyaml.ClearAnnotation(marker)); err != nil {
			return err
		}
		return kyaml.ClearEmptyAnnotations(&r.RNode)
	})
	return func(object []byte) (_ []byte, err error) {
		for _, step := range []change{addMarker, operations.Apply, removeMarker} {
			object, err = step(object)
			if err != nil {
				return nil, err
			}
		}
		return object, nil
	}, nil
}

func mergeWith(patch *resource.Resource) change {
	return filtered(func(target *resource.Resource) error {
		// Merging consumes the patch.
		own := patch.DeepCopy()
		own.SetGvk(target.GetGvk())
		return target.ApplySmPatch(own)
	})
}

func withImages(images []wheelwright.Image) change {
	// The first filter finds containers at any depth. The second is for the other places that Kustomize knows.
	volumes := types.FsSlice{{Path: "spec/volumes[]/image/reference"}, {Path: "spec/template/spec/volumes[]/image/reference"}}
	return filtered(func(r *resource.Resource) error {
		for _, image := range images {
			wanted := types.Image{Name: image.Name, NewName: image.NewName, NewTag: image.NewTag, Digest: image.Digest}
			if err := r.ApplyFilter(imagetag.LegacyFilter{ImageTag: wanted}); err != nil {
				return err
			}
			if err := r.ApplyFilter(imagetag.Filter{ImageTag: wanted, FsSlice: volumes}); err != nil {
				return err
			}
		}
		return nil
	})
}

// rawOnlyInJSON matches the characters that JSON writes as they are, and YAML refuses or takes for a line's end.
var rawOnlyInJSON = regexp.MustCompile(`[\x{7f}-\x{9f}\x{2028}\x{2029}\x{feff}\x{fffe}\x{ffff}]`)

// filtered makes a change of one of Kustomize's filters. The object is never written as YAML, so each text stays as it is.
func filtered(filter func(*resource.Resource) error) change {
	return func(object []byte) ([]byte, error) {
		node, err := kyaml.Parse(rawOnlyInJSON.ReplaceAllStringFunc(string(object), func(character string) string {
			return fmt.Sprintf(`\u%04x`, []rune(character)[0])
		}))
		if err != nil {
			return nil, err
		}
		r := &resource.Resource{RNode: *node}
		if err := filter(r); err != nil {
			return nil, err
		}
		if r.IsNilOrEmpty() {
			return []byte("null"), nil
		}
		fields, err := r.Map()
		if err != nil {
			return nil, err
		}
		return json.Marshal(fields)
	}
}
