package descriptor

import (
	"bytes"
	"slices"
	"strings"
)

// AccessKind groups the spellings of an access type.
type AccessKind int

// The kinds.
const (
	// Foreign is any type whose content cannot be read here. It is copied as a reference.
	Foreign AccessKind = iota
	// None is a resource that has no content.
	None
	// Local content lies beside the descriptor.
	Local
	// Image content is in a registry that the access names.
	Image
	// RelativeImage content is in the descriptor's own registry or archive.
	RelativeImage
)

// Access says where content is. No signature covers it.
type Access struct {
	Type string `json:"type"`

	// LocalReference is a layer's digest, the digests of its chunks joined by commas, or a manifest's digest.
	LocalReference string `json:"localReference,omitempty"`
	MediaType      string `json:"mediaType,omitempty"`
	// ReferenceName is the PATH[:TAG] under which a local image belongs in a registry.
	ReferenceName string `json:"referenceName,omitempty"`
	// LegacyDigest is the LocalReference of the type localOciBlob.
	LegacyDigest string `json:"digest,omitempty"`

	ImageReference string `json:"imageReference,omitempty"`
	Relative       string `json:"reference,omitempty"`

	raw []byte
}

// accessFields are those that say where content is, and so do not move with it.
var accessFields = []string{"type", "localReference", "mediaType", "referenceName", "digest", "globalAccess", "imageReference", "reference"}

// LocalAccess returns the access of content in one of the version's own layers.
func LocalAccess(digest, mediaType, referenceName string) Access {
	return Access{Type: "localBlob", LocalReference: digest, MediaType: mediaType, ReferenceName: referenceName}
}

// ImageAccess returns the access of an image in a registry.
func ImageAccess(reference string) Access {
	return Access{Type: "ociArtifact", ImageReference: reference}
}

// Kind classifies the type.
func (a Access) Kind() AccessKind {
	switch strings.TrimSuffix(a.Type, "/v1") {
	case "none", "None":
		return None
	case "localBlob", "LocalBlob", "localOciBlob":
		return Local
	case "ociArtifact", "OCIArtifact", "ociArtefact", "ociRegistry", "ociImage", "OCIImage":
		return Image
	case "relativeOciReference":
		return RelativeImage
	}
	return Foreign
}

// Mentions reports whether any field, of a known type or not, holds the text.
func (a Access) Mentions(text string) bool {
	return strings.Contains(a.LocalReference, text) || bytes.Contains(a.raw, []byte(text))
}

// UnmarshalJSON reads only the type of a foreign access, whose other fields can have any shape.
func (a *Access) UnmarshalJSON(text []byte) error {
	type typeOnly struct {
		Type string `json:"type"`
	}
	typed, err := decode[typeOnly](text)
	if err != nil {
		return err
	}
	*a = Access{Type: typed.Type}
	if a.Kind() != Foreign {
		// This type has no methods, so decoding it does not come back here.
		type plainAccess Access
		all, err := decode[plainAccess](text)
		if err != nil {
			return err
		}
		*a = Access(all)
	}
	a.raw = slices.Clone(text)
	return nil
}

// Place returns the HOST[/PATH] of the last registry that the descriptor says it is in, or nothing.
func (d *Descriptor) Place() string {
	contexts, _ := d.contextHolder()["repositoryContexts"].([]any)
	if len(contexts) == 0 {
		return ""
	}
	last, _ := contexts[len(contexts)-1].(object)
	base, _ := last["baseUrl"].(string)
	below, _ := last["subPath"].(string)
	return strings.Trim(strings.TrimRight(base, "/")+"/"+below, "/")
}
