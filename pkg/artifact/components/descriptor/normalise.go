package descriptor

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/cyberphone/json-canonicalization/go/src/webpki.org/jsoncanonicalizer"
)

// Normal forms of a descriptor. They follow the Open Component Model's libraries, where its specification differs.
const (
	NormalV1       = "jsonNormalisation/v1"
	NormalV2       = "jsonNormalisation/v2"
	NormalV3       = "jsonNormalisation/v3"
	NormalV4Alpha1 = "jsonNormalisation/v4alpha1"
	// NormalEarlyV1 is what went by the name of NormalV1 before April 2023.
	NormalEarlyV1 = "jsonNormalisation/v1 (early)"
)

// Normalise returns the bytes whose hash a signature or a reference holds. The caller gives the
// digests of the resources and references, in order, since a descriptor may lack some.
func (d *Descriptor) Normalise(algorithm string, resources, references []*Digest) ([]byte, error) {
	signed := d.signedPart(resources, references)
	if created, err := time.Parse(time.RFC3339, signed.CreationTime); err == nil && algorithm != NormalV4Alpha1 {
		signed.CreationTime = created.UTC().Round(time.Second).Format(time.RFC3339)
	}
	switch algorithm {
	case NormalV1, NormalEarlyV1:
		return d.normaliseV1(signed, algorithm == NormalEarlyV1)
	case NormalV2:
		tellDuplicatesApart(signed.Resources)
	case NormalV3:
		// This form is the signed part as it is.
	case NormalV4Alpha1:
		signed.dropLabelOptions()
	default:
		return nil, fmt.Errorf("the normalisation %q is not supported: use jsonNormalisation/v1, v2, v3 or v4alpha1", algorithm)
	}
	tree, err := asTree(signed)
	if err != nil {
		return nil, err
	}
	if algorithm == NormalV4Alpha1 {
		dropNullMembers(tree)
	}
	text, err := json.Marshal(object{"component": tree})
	if err != nil {
		return nil, err
	}
	return jsoncanonicalizer.Transform(text)
}

// signedPart leaves out what may change in a copy. The labels of references all stay: only v1 filters them.
func (d *Descriptor) signedPart(resources, references []*Digest) Component {
	signed := d.withLists()
	signed.Labels = signedLabels(signed.Labels)
	signed.Provider.Labels = signedLabels(signed.Provider.Labels)
	for at := range signed.Resources {
		resource := &signed.Resources[at]
		resource.Digest = resources[at]
		if resource.Access.Kind() == None {
			resource.Digest = nil
		}
		resource.Access = Access{}
		resource.Labels = signedLabels(resource.Labels)
	}
	for at := range signed.Sources {
		source := &signed.Sources[at]
		source.Access = Access{}
		source.Labels = signedLabels(source.Labels)
	}
	for at := range signed.References {
		signed.References[at].Digest = references[at]
	}
	return signed
}

func signedLabels(labels []Label) (signed []Label) {
	for _, label := range labels {
		if label.Signing {
			label.Merge = nil
			signed = append(signed, label)
		}
	}
	return signed
}

// dropLabelOptions takes the version and the merge rule from every label. The lists are copied, since the descriptor shares them.
func (c *Component) dropLabelOptions() {
	for _, list := range c.labelLists() {
		labels := slices.Clone(*list)
		for at := range labels {
			labels[at].Version = ""
			labels[at].Merge = nil
		}
		*list = labels
	}
}

func (c *Component) labelLists() []*[]Label {
	lists := []*[]Label{&c.Labels, &c.Provider.Labels}
	for at := range c.Resources {
		lists = append(lists, &c.Resources[at].Labels)
	}
	for at := range c.Sources {
		lists = append(lists, &c.Sources[at].Labels)
	}
	for at := range c.References {
		lists = append(lists, &c.References[at].Labels)
	}
	return lists
}

// tellDuplicatesApart adds its version to the identity of each resource that, at its turn, still shares one with another.
func tellDuplicatesApart(resources []Resource) {
	// fmt prints a map in the order of its keys.
	identity := func(r Resource) string { return fmt.Sprintf("%q %q", r.Name, r.ExtraIdentity) }
	uses := map[string]int{}
	for _, r := range resources {
		uses[identity(r)]++
	}
	for at, r := range resources {
		if uses[identity(r)] > 1 {
			extended := map[string]string{}
			maps.Copy(extended, r.ExtraIdentity)
			extended["version"] = r.Version
			resources[at].ExtraIdentity = extended
			uses[identity(r)]--
			uses[identity(resources[at])]++
		}
	}
}

// asTree turns every number into a float64, as the normal forms demand.
func asTree(c Component) (tree object, err error) {
	text, err := json.Marshal(c)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &tree)
	return tree, err
}

func dropNullMembers(value any) {
	switch value := value.(type) {
	case object:
		for key, member := range value {
			dropNullMembers(member)
			if member == nil {
				delete(value, key)
			}
		}
	case []any:
		for _, item := range value {
			dropNullMembers(item)
		}
	}
}
