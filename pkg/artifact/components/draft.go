package components

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// Other tools refuse a descriptor whose names have another form.
var (
	componentName = regexp.MustCompile(`^([a-z][a-z0-9-]*\.)+[a-z]{2,}(/[a-z][a-z0-9_-]*(\.[a-z][a-z0-9_-]*)*)+$`)
	elementName   = regexp.MustCompile(`^[a-z0-9][a-z0-9_+-]*[a-z0-9]$`)
)

// Draft is a new component version.
type Draft struct {
	component descriptor.Component
	layers    []v1.Descriptor
	blobs     draftBlobs
	// names has the kind and name of each element so far.
	names sets.Set[string]
}

// NewDraft starts a version. The provider defaults to the name's domain.
func NewDraft(id ID, provider string, labels []descriptor.Label) (*Draft, error) {
	if !componentName.MatchString(id.Name) {
		return nil, fmt.Errorf("%q is not a component name: write a domain and a path in lower case, like example.org/greeter", id.Name)
	}
	if _, err := semver.StrictNewVersion(strings.TrimPrefix(id.Version, "v")); err != nil {
		return nil, fmt.Errorf("%q is not a semantic version: write one like 1.2.0", id.Version)
	}
	if provider == "" {
		provider, _, _ = strings.Cut(id.Name, "/")
	}
	component := descriptor.Component{Name: id.Name, Version: id.Version, Provider: descriptor.Provider{Name: provider}, Labels: labels}
	return &Draft{component: component, blobs: draftBlobs{}, names: sets.New[string]()}, nil
}

// newElement takes a name for a resource or a reference, if it is valid and no other of that kind has it.
func (d *Draft) newElement(kind, name, version string) (descriptor.Element, error) {
	if !elementName.MatchString(name) {
		return descriptor.Element{}, fmt.Errorf(
			"%q is not a valid name for a %s: use two or more lower-case letters and digits, with - _ or + between them", name, kind)
	}
	key := kind + "/" + name
	if d.names.Has(key) {
		return descriptor.Element{}, fmt.Errorf("more than one %s is named %s: rename one", kind, name)
	}
	d.names.Insert(key)
	return descriptor.Element{Name: name, Version: version}, nil
}

// AddBlob adds a local resource.
func (d *Draft) AddBlob(name, resourceType string, blob oci.Blob) error {
	element, err := d.newElement("resource", name, d.component.Version)
	if err != nil {
		return err
	}
	resource := descriptor.Resource{
		Element:  element,
		Type:     resourceType,
		Relation: "local",
		Access:   descriptor.LocalAccess(blob.Digest.String(), string(blob.MediaType), ""),
	}
	d.component.Resources = append(d.component.Resources, resource)
	d.layers = append(d.layers, newLayer(blob.Descriptor, resource))
	d.blobs[blob.Digest] = blob
	return nil
}

// AddImage adds an image, which a transfer of the draft pins and copies.
func (d *Draft) AddImage(name string, image oci.Reference) error {
	element, err := d.newElement("resource", name, d.component.Version)
	if err != nil {
		return err
	}
	d.component.Resources = append(d.component.Resources, descriptor.Resource{
		Element:  element,
		Type:     "ociImage",
		Relation: "external",
		Access:   descriptor.ImageAccess(image.String()),
	})
	return nil
}

// AddReference adds a reference to another version.
func (d *Draft) AddReference(name string, id ID) error {
	element, err := d.newElement("reference", name, id.Version)
	if err != nil {
		return err
	}
	d.component.References = append(d.component.References, descriptor.Reference{Element: element, ComponentName: id.Name})
	return nil
}

// Push publishes the draft in a repository that has its references already.
func (d *Draft) Push(ctx context.Context, to *Repository, options TransferOptions, progress *oci.Progress) (Result, error) {
	described, err := descriptor.New(d.component)
	if err != nil {
		return Result{}, err
	}
	version := &Version{Descriptor: described, repository: to, source: d.blobs, layers: d.layers}
	graph, err := Resolve(ctx, version, to, progress)
	if err != nil {
		return Result{}, err
	}
	return graph.transfer(ctx, []*node{graph.root()}, to, options)
}

// draftBlobs is the oci.Source of a draft's local resources.
type draftBlobs map[v1.Hash]oci.Blob

func (draftBlobs) Manifest(context.Context, string) (oci.Manifest, error) {
	return oci.Manifest{}, errors.New("a draft has no manifest")
}

func (b draftBlobs) Blob(descriptor v1.Descriptor) oci.Blob {
	return oci.Blob{Descriptor: descriptor, Open: b[descriptor.Digest].Open}
}
