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
	c := d.signedPart(resources, references)
	if created, err := time.Parse(time.RFC3339, c.CreationTime); err == nil && algorithm != NormalV4Alpha1 {
		c.CreationTime = created.UTC().Round(time.Second).Format(time.RFC3339)
	}
	switch algorithm {
	case NormalV1, NormalEarlyV1:
		return d.normaliseV1(c, algorithm == NormalEarlyV1)
	case NormalV2:
		tellDuplicatesApart(c.Resources)
	case NormalV3:
	case NormalV4Alpha1:
		for _, labels := range c.labelLists() {
			*labels = slices.Clone(*labels)
			for at := range *labels {
				(*labels)[at].Version, (*labels)[at].Merge = "", nil
			}
		}
	default:
		return nil, fmt.Errorf("the normalisation %q is not supported: use jsonNormalisation/v1, v2, v3 or v4alpha1", algorithm)
	}
	tree, err := asTree(c)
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
	c := d.withLists()
	c.Labels, c.Provider.Labels = signedLabels(c.Labels), signedLabels(c.Provider.Labels)
	for at := range c.Resources {
		r := &c.Resources[at]
		if r.Digest = resources[at]; r.Access.Kind() == None {
			r.Digest = nil
		}
		r.Access, r.Labels = Access{}, signedLabels(r.Labels)
	}
	for at := range c.Sources {
		c.Sources[at].Access, c.Sources[at].Labels = Access{}, signedLabels(c.Sources[at].Labels)
	}
	for at := range c.References {
		c.References[at].Digest = references[at]
	}
	return c
}

func signedLabels(labels []Label) (signed []Label) {
	for _, label := range labels {
		if label.Merge = nil; label.Signing {
			signed = append(signed, label)
		}
	}
	return signed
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
	holders := map[string]int{}
	for _, r := range resources {
		holders[identity(r)]++
	}
	for at, r := range resources {
		if holders[identity(r)] > 1 {
			extended := map[string]string{}
			maps.Copy(extended, r.ExtraIdentity)
			extended["version"] = r.Version
			resources[at].ExtraIdentity = extended
			holders[identity(r)]--
			holders[identity(resources[at])]++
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
			if dropNullMembers(member); member == nil {
				delete(value, key)
			}
		}
	case []any:
		for _, item := range value {
			dropNullMembers(item)
		}
	}
}
