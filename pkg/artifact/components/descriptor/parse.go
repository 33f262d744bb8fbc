package descriptor

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// MaxSize is the limit of a descriptor in bytes. It is room for some 15,000 resources.
const MaxSize = 8 << 20

// maxNesting bounds Encode, which indents each line by its depth.
const maxNesting = 100

const (
	schemaV2 = "v2"
	schemaV3 = "ocm.software/v3alpha1"
)

// object is a JSON object whose members are not all known.
type object = map[string]any

// eitherSchema has the fields of both schemas, v2 and then v3alpha1.
type eitherSchema struct {
	Meta struct {
		SchemaVersion string `json:"schemaVersion"`
	} `json:"meta"`
	Component Component `json:"component"`

	APIVersion string    `json:"apiVersion"`
	Metadata   Component `json:"metadata"`
	Spec       struct {
		Resources  []Resource  `json:"resources"`
		Sources    []Source    `json:"sources"`
		References []Reference `json:"references"`
	} `json:"spec"`

	Signatures    []Signature    `json:"signatures"`
	NestedDigests []NestedDigest `json:"nestedDigests"`
}

// Parse reads a descriptor in YAML or JSON.
func Parse(text []byte) (*Descriptor, error) {
	if len(text) > MaxSize {
		return nil, TooLarge(int64(len(text)))
	}
	written := text
	err := usertext.CheckAliases(text)
	if err == nil {
		text, err = yaml.YAMLToJSONStrict(text)
	}
	if err != nil {
		return nil, fmt.Errorf("the descriptor is not valid YAML: %w", usertext.PointAtOddSpace(written, err))
	}
	fields, err := decode[eitherSchema](text)
	if err != nil {
		return nil, fmt.Errorf("the descriptor is malformed: %w", err)
	}
	d, err := fields.descriptor()
	if err != nil {
		return nil, err
	}
	if err := d.checkNames(); err != nil {
		return nil, err
	}
	if err := utiljson.Unmarshal(text, &d.document); err != nil {
		return nil, err
	}
	if nesting(d.document) > maxNesting {
		return nil, fmt.Errorf("the descriptor nests more than %d levels deep, which is the limit: put such a value into a resource", maxNesting)
	}
	return d, nil
}

// descriptor takes the fields of the schema that the document names.
func (fields eitherSchema) descriptor() (*Descriptor, error) {
	d := &Descriptor{Signatures: fields.Signatures, NestedDigests: fields.NestedDigests}
	switch {
	case fields.Meta.SchemaVersion == schemaV2 && fields.APIVersion == "":
		d.Component = fields.Component
	case fields.APIVersion == schemaV3 && fields.Meta.SchemaVersion == "":
		d.isV3 = true
		d.Component = fields.Metadata
		d.Resources = fields.Spec.Resources
		d.Sources = fields.Spec.Sources
		d.References = fields.Spec.References
	default:
		return nil, fmt.Errorf("the descriptor needs either meta.schemaVersion %s or apiVersion %s", schemaV2, schemaV3)
	}
	return d, nil
}

// checkNames also shows that no item of a list is null, which the methods that change the document rely on.
func (c Component) checkNames() error {
	if c.Name == "" || c.Version == "" {
		return errors.New("the descriptor lacks its component's name or version")
	}
	if at := slices.IndexFunc(c.Resources, func(r Resource) bool { return r.Name == "" }); at >= 0 {
		return fmt.Errorf("the descriptor has no name for resource %d", at+1)
	}
	if at := slices.IndexFunc(c.Sources, func(s Source) bool { return s.Name == "" }); at >= 0 {
		return fmt.Errorf("the descriptor has no name for source %d", at+1)
	}
	if at := slices.IndexFunc(c.References, func(r Reference) bool { return r.ComponentName == "" || r.Version == "" }); at >= 0 {
		return fmt.Errorf("the descriptor has no componentName or version for reference %d", at+1)
	}
	return nil
}

func nesting(value any) (depth int) {
	switch value := value.(type) {
	case object:
		return nesting(slices.Collect(maps.Values(value)))
	case []any:
		for _, item := range value {
			depth = max(depth, nesting(item))
		}
		return depth + 1
	}
	return 0
}

// TooLarge is the refusal of a descriptor above MaxSize.
func TooLarge(size int64) error {
	return fmt.Errorf("the descriptor has %d bytes, and the limit is %d MiB: split the component", size, MaxSize>>20)
}

// New returns a descriptor in schema v2.
func New(component Component) (*Descriptor, error) {
	var document struct {
		Meta      map[string]string `json:"meta"`
		Component struct {
			Component
			Provider           string     `json:"provider"`
			RepositoryContexts []struct{} `json:"repositoryContexts"`
		} `json:"component"`
	}
	document.Meta = map[string]string{"schemaVersion": schemaV2}
	document.Component.Component = component.withLists()
	document.Component.Provider = component.Provider.Name
	document.Component.RepositoryContexts = []struct{}{}
	text, err := json.Marshal(document)
	if err != nil {
		return nil, err
	}
	return Parse(text)
}

// withLists returns a copy that has lists of its own, none of them nil.
func (c Component) withLists() Component {
	c.Resources = append([]Resource{}, c.Resources...)
	c.Sources = append([]Source{}, c.Sources...)
	c.References = append([]Reference{}, c.References...)
	return c
}

// decode refuses what tools would read in two ways. Most ignore the case of field names, so an
// added "Resources" would otherwise pass verification here and replace the signed list there.
func decode[T any](text []byte) (exact T, err error) {
	var lenient T
	if err := utiljson.Unmarshal(text, &exact); err != nil {
		return exact, err
	}
	if err := json.Unmarshal(text, &lenient); err != nil || !reflect.DeepEqual(exact, lenient) {
		return exact, errors.New("a field's name is written in the wrong case")
	}
	return exact, nil
}

// UnmarshalJSON takes an object, or schema v2's string, which may hold that object as JSON.
func (p *Provider) UnmarshalJSON(text []byte) error {
	var name string
	if err := json.Unmarshal(text, &name); err == nil {
		holdsObject := strings.HasPrefix(name, "{") && json.Valid([]byte(name))
		if !holdsObject {
			*p = Provider{Name: name}
			return nil
		}
		text = []byte(name)
	}
	// This type has no methods, so decoding it does not come back here.
	type plainProvider Provider
	decoded, err := decode[plainProvider](text)
	*p = Provider(decoded)
	return err
}
