package oci

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// This is the OCI distribution specification's grammar. A path that passes cannot climb out of its prefix.
var (
	pathPattern = regexp.MustCompile(`^[a-z0-9]+((\.|_|__|-+|/)[a-z0-9]+)*$`)
	tagPattern  = regexp.MustCompile(`^\w[\w.-]{0,127}$`)
)

// Address is a registry and a path in it, which may be empty.
type Address struct {
	Host, Path string
	PlainHTTP  bool
}

// ParseAddress reads [https://|http://|oci://]HOST[/PATH]. Its errors do not repeat the text, which may hold a password.
func ParseAddress(text string) (Address, error) {
	text, plain, err := cutScheme(text)
	if err != nil {
		return Address{}, err
	}
	host, within, _ := strings.Cut(strings.TrimRight(text, "/"), "/")
	registry, err := name.NewRegistry(host, name.StrictValidation)
	if err != nil || !isHost(host) || strings.Contains(text, "@") {
		return Address{}, errors.New("give a registry's address with no credentials or digest in it, like registry.example.com/components")
	}
	if within != "" && !pathPattern.MatchString(within) {
		return Address{}, fmt.Errorf("%q is not a repository path: use lower-case letters and digits, joined by . _ - or /, and no tag", within)
	}
	return Address{Host: registry.RegistryStr(), Path: within, PlainHTTP: plain}, nil
}

// isHost is stricter than the registry library, which takes a port alone, several ports, and the dots of a relative path.
func isHost(text string) bool {
	parsed, err := url.Parse("https://" + text)
	return err == nil && parsed.Host == text && strings.Trim(parsed.Hostname(), ".") != ""
}

func cutScheme(text string) (rest string, plain bool, err error) {
	scheme, rest, found := strings.Cut(strings.TrimSpace(text), "://")
	switch {
	case !found:
		return scheme, false, nil
	case scheme != "https" && scheme != "http" && scheme != "oci":
		return "", false, errors.New("a registry's address starts with its host, https:// or http://")
	}
	return rest, scheme == "http", nil
}

// Join returns an address below this one.
func (a Address) Join(below string) (Address, error) {
	if !pathPattern.MatchString(below) {
		return Address{}, fmt.Errorf("%q is not a repository path: use lower-case letters and digits, joined by . _ - or /", below)
	}
	a.Path = path.Join(a.Path, below)
	return a, nil
}

// String has a scheme only for plain HTTP.
func (a Address) String() string {
	if a.PlainHTTP {
		return "http://" + path.Join(a.Host, a.Path)
	}
	return path.Join(a.Host, a.Path)
}

// Reference names an image by a tag, a digest or both.
type Reference struct {
	Address
	Tag    string
	Digest v1.Hash
}

// ParseReference reads an image's name as a container runtime does, with an optional scheme.
func ParseReference(text string) (Reference, error) {
	text, plain, err := cutScheme(text)
	if err != nil {
		return Reference{}, err
	}
	var reference Reference
	named, digest, pinned := strings.Cut(text, "@")
	if pinned {
		reference.Digest, err = v1.NewHash(digest)
		if err != nil {
			return Reference{}, errors.New("an image's name can have only a digest after @, like @sha256:HEX")
		}
	}
	// That is what a template leaves of a tag whose variable is empty, and it must not mean the default one.
	if strings.HasSuffix(named, ":") {
		return Reference{}, fmt.Errorf("%q has no tag after its colon: write a name like registry.example.com/app:1.0", text)
	}
	named, reference.Tag = CutTag(named)
	if reference.Tag == "" && !pinned {
		reference.Tag = name.DefaultTag
	}
	repository, err := name.NewRepository(named)
	isValidRepository := err == nil && isHost(repository.RegistryStr()) && pathPattern.MatchString(repository.RepositoryStr())
	isValidTag := reference.Tag == "" || IsTag(reference.Tag)
	if !isValidRepository || !isValidTag {
		return Reference{}, fmt.Errorf("%q is not an image name: write one like registry.example.com/app:1.0", text)
	}
	reference.Address = Address{Host: repository.RegistryStr(), Path: repository.RepositoryStr(), PlainHTTP: plain}
	return reference, nil
}

// CutTag splits NAME[:TAG], where the name may have a port.
func CutTag(text string) (repository, tag string) {
	if colon := strings.LastIndex(text, ":"); colon > strings.LastIndex(text, "/") {
		return text[:colon], text[colon+1:]
	}
	return text, ""
}

// IsTag reports whether a registry takes the text as a tag.
func IsTag(text string) bool { return tagPattern.MatchString(text) }

func (r Reference) String() string {
	text := r.Address.String()
	if r.Tag != "" {
		text += ":" + r.Tag
	}
	if r.Digest != (v1.Hash{}) {
		text += "@" + r.Digest.String()
	}
	return text
}
