package descriptor

import (
	"encoding/json"
	"reflect"
	"slices"

	yaml "go.yaml.in/yaml/v2"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Clone returns a copy to change.
func (d *Descriptor) Clone() *Descriptor {
	clone := *d
	clone.Component = d.withLists()
	clone.Signatures = slices.Clone(d.Signatures)
	clone.document = runtime.DeepCopyJSON(d.document)
	return &clone
}

// Encode writes YAML. Equal descriptors give equal bytes.
func (d *Descriptor) Encode() ([]byte, error) {
	// This does not go by way of JSON, which YAML reads differently in a few control characters.
	return yaml.Marshal(d.document)
}

// MarshalJSON writes the whole document.
func (d *Descriptor) MarshalJSON() ([]byte, error) { return json.Marshal(d.document) }

// element finds the document's counterpart of a parsed list item, which Parse has shown to be an object.
func (d *Descriptor) element(list string, index int) object {
	parent := "component"
	if d.isV3 {
		parent = "spec"
	} else if list == "references" {
		list = "componentReferences"
	}
	return d.document[parent].(object)[list].([]any)[index].(object)
}

func asObject[T Access | Digest | Signature](value T) (result object) {
	// These types hold only strings.
	text, _ := json.Marshal(value)
	_ = utiljson.Unmarshal(text, &result)
	return result
}

// SetAccess moves a resource. Unknown fields of the old access stay.
func (d *Descriptor) SetAccess(resource int, access Access) {
	d.Resources[resource].Access = access
	fields := asObject(access)
	old, _ := d.element("resources", resource)["access"].(object)
	for key, value := range old {
		if !slices.Contains(accessFields, key) {
			fields[key] = value
		}
	}
	d.element("resources", resource)["access"] = fields
}

// DropGlobalAccess removes a local resource's second address, which is in the repository that it came from.
func (d *Descriptor) DropGlobalAccess(resource int) {
	access, _ := d.element("resources", resource)["access"].(object)
	delete(access, "globalAccess")
}

// SetResourceDigest records a resource's digest.
func (d *Descriptor) SetResourceDigest(resource int, digest Digest) {
	d.Resources[resource].Digest = &digest
	d.element("resources", resource)["digest"] = asObject(digest)
}

// SetReferenceDigest records a reference's digest.
func (d *Descriptor) SetReferenceDigest(reference int, digest Digest) {
	d.References[reference].Digest = &digest
	d.element("references", reference)["digest"] = asObject(digest)
}

// Signature returns the signature of a name, or nil.
func (d *Descriptor) Signature(name string) *Signature {
	if at := d.signatureIndex(name); at >= 0 {
		return &d.Signatures[at]
	}
	return nil
}

func (d *Descriptor) signatureIndex(name string) int {
	return slices.IndexFunc(d.Signatures, func(s Signature) bool { return s.Name == name })
}

// SetSignature adds a signature, or replaces the one of its name.
func (d *Descriptor) SetSignature(signature Signature) {
	d.putSignature(signature, asObject(signature))
}

// CopySignature takes over another descriptor's signature, with fields that are unknown here, such as a timestamp.
func (d *Descriptor) CopySignature(from *Descriptor, index int) {
	d.putSignature(from.Signatures[index], runtime.DeepCopyJSONValue(from.document["signatures"].([]any)[index]))
}

func (d *Descriptor) putSignature(signature Signature, written any) {
	list, _ := d.document["signatures"].([]any)
	if at := d.signatureIndex(signature.Name); at >= 0 {
		d.Signatures[at] = signature
		list[at] = written
	} else {
		d.Signatures = append(d.Signatures, signature)
		d.document["signatures"] = append(list, written)
	}
}

// AddRegistryContext notes the registry that holds this copy, unless that is the last one noted.
func (d *Descriptor) AddRegistryContext(baseURL, subPath string) {
	context := object{"type": "OCIRegistry", "baseUrl": baseURL, "componentNameMapping": "urlPath"}
	if subPath != "" {
		context["subPath"] = subPath
	}
	parent := d.contextHolder()
	list, _ := parent["repositoryContexts"].([]any)
	isLast := len(list) > 0 && reflect.DeepEqual(list[len(list)-1], context)
	if !isLast {
		parent["repositoryContexts"] = append(list, context)
	}
}

// contextHolder returns the object that has the field repositoryContexts.
func (d *Descriptor) contextHolder() object {
	if d.isV3 {
		return d.document
	}
	return d.document["component"].(object)
}
