package appinput

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"

	"k8s.io/utils/ptr"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// isRegistryScheme has the schemes of a registry with HTTPS and with plain HTTP.
func isRegistryScheme(scheme string) bool { return scheme == "oci" || scheme == "oci+http" }

var (
	// scpAddress is Git's short form for SSH, as in git@example.com:shop.git.
	scpAddress = regexp.MustCompile(`^[\w.-]+@[\w.-]+:`)
	// browserAddress is the page of a folder or a file on the common Git servers.
	browserAddress = regexp.MustCompile(`^(/[^/]+){2,}/(tree|blob)/[^/]+`)
	chartVersion   = regexp.MustCompile(`^v?\d+\.\d+\.\d+`)
)

// Origin is where a person says that the content is. A field that is empty or nil keeps what the Application has.
type Origin struct {
	// From is a path or a URL.
	From               string
	Chart              string
	Path, Ref, Version *string
	// Secret names the Secret with the source's credentials.
	Secret *string
}

// IsLocal reports whether the content is on this machine.
func (o Origin) IsLocal() bool {
	return o.From != "" && !strings.Contains(o.From, "://") && !scpAddress.MatchString(o.From)
}

// Local describes the upload. The folder that the source has had counts if From has one of that name, or else shipping a
// repository's root a second time would ship all of it.
func (o Origin) Local(old wheelwright.ApplicationSource) Local {
	return Local{Path: o.From, Folder: ptr.Deref(o.Path, old.Path()), IsFolderRequired: o.Path != nil, IsUpload: true}
}

// Source returns the source that replaces the old one, which is empty for a new Application. It takes the upload if IsLocal.
// No error repeats a URL, which can hold a password.
func (o Origin) Source(old wheelwright.ApplicationSource, upload *wheelwright.UploadSource) (wheelwright.ApplicationSource, error) {
	source, err := o.locate(*old.DeepCopy(), upload)
	if err != nil {
		return source, err
	}
	source.Verify = old.Verify
	source.Interval = old.Interval
	source.SecretRef = nil
	switch {
	case ptr.Deref(o.Secret, "") != "":
		source.SecretRef = &wheelwright.LocalReference{Name: *o.Secret}
	case o.Secret == nil && hostOf(source) == hostOf(old):
		// One server's credentials never go to another unasked.
		source.SecretRef = old.SecretRef
	}
	return source, o.narrow(&source)
}

// locate chooses the kind of source. One of the same kind as the old one keeps that one's version and folder.
func (o Origin) locate(old wheelwright.ApplicationSource, upload *wheelwright.UploadSource) (wheelwright.ApplicationSource, error) {
	var none wheelwright.ApplicationSource
	switch {
	case o.From == "" && old == none:
		return none, errors.New("--from is missing: give a folder, a chart archive, a YAML file or a repository's URL")
	case o.From == "":
		return old, nil
	case o.IsLocal():
		return wheelwright.ApplicationSource{Upload: upload}, nil
	case scpAddress.MatchString(o.From):
		return gitSource(o.From, old), nil
	}
	address, err := parseURL(o.From)
	switch {
	case err != nil:
		return none, err
	case o.Chart != "":
		return helmSource(o.From, o.Chart, old), nil
	case old.Helm != nil && isSameURL(old.Helm.Repository, o.From):
		return old, nil
	case isRegistryScheme(address.Scheme):
		return o.registrySource(address.Scheme+"://", old), nil
	case isArchive(address.Path) || isManifest(address.Path):
		return none, errors.New("--from is the URL of one file: download it and give its path, or give a Helm repository's URL with --chart")
	case browserAddress.MatchString(address.Path) && !strings.HasSuffix(address.Path, ".git"):
		return none, errors.New("--from looks like a web page: give the URL that `git clone` takes, with --ref and --path")
	}
	return gitSource(o.From, old), nil
}

func parseURL(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" {
		return nil, errors.New("--from is not a valid URL: write one like https://git.example.com/shop.git, or give a plain path")
	}
	_, hasPassword := address.User.Password()
	switch {
	case hasPassword || address.User != nil && address.Scheme != "ssh":
		return nil, errors.New("--from has credentials in it, which all readers of the Application would see: " +
			"put them in a Secret, and name that with --secret")
	case address.Scheme != "https" && address.Scheme != "http" && address.Scheme != "ssh" && !isRegistryScheme(address.Scheme):
		return nil, errors.New("a URL for --from begins with https://, http://, ssh://, oci:// or oci+http://")
	}
	return address, nil
}

func isSameURL(a, b string) bool { return strings.TrimRight(a, "/") == strings.TrimRight(b, "/") }

func gitSource(address string, old wheelwright.ApplicationSource) wheelwright.ApplicationSource {
	git := ptr.Deref(old.Git, wheelwright.GitSource{})
	git.URL = address
	return wheelwright.ApplicationSource{Git: &git}
}

func helmSource(repository, chart string, old wheelwright.ApplicationSource) wheelwright.ApplicationSource {
	helm := &wheelwright.HelmSource{Repository: repository, Chart: chart}
	if old.Helm != nil && old.Helm.Chart == chart {
		helm.Version = old.Helm.Version
	}
	return wheelwright.ApplicationSource{Helm: helm}
}

// registrySource takes an oci:// URL for a chart, as Helm does, unless something about it fits only another artifact.
func (o Origin) registrySource(prefix string, old wheelwright.ApplicationSource) wheelwright.ApplicationSource {
	named, digest, _ := strings.Cut(strings.TrimRight(strings.TrimPrefix(o.From, prefix), "/"), "@")
	repository, tag := named, ""
	if strings.Contains(named, "/") {
		repository, tag = oci.CutTag(named)
	}
	ref := cmp.Or(digest, tag)
	wasArtifact := old.OCI != nil && o.Version == nil
	if wasArtifact || o.Path != nil || o.Ref != nil || ref != "" && !chartVersion.MatchString(ref) {
		artifact := ptr.Deref(old.OCI, wheelwright.OCISource{})
		artifact.URL = prefix + repository
		artifact.Ref = cmp.Or(ref, artifact.Ref)
		return wheelwright.ApplicationSource{OCI: &artifact}
	}
	source := helmSource(prefix+path.Dir(repository), path.Base(repository), old)
	// A tag has an underscore where the version has a plus.
	source.Helm.Version = cmp.Or(strings.ReplaceAll(tag, "_", "+"), source.Helm.Version)
	return source
}

// narrow sets the version and the folder, and refuses one that the kind of source does not have.
func (o Origin) narrow(source *wheelwright.ApplicationSource) error {
	var folder, ref, version, chart *string
	switch {
	case source.Git != nil:
		folder, ref = &source.Git.Path, &source.Git.Ref
	case source.OCI != nil:
		folder, ref = &source.OCI.Path, &source.OCI.Ref
	case source.Helm != nil:
		version, chart = &source.Helm.Version, &source.Helm.Chart
	case source.Component != nil:
		folder, version = &source.Component.Path, &source.Component.Version
	case o.IsLocal():
		// The upload has its folder already.
		folder = new(string)
	}
	set := func(field, given *string, flag, use string) error {
		if given != nil && field == nil {
			return fmt.Errorf("%s does not apply to %s: it is for %s", flag, Describe(*source), use)
		}
		if given != nil {
			*field = *given
		}
		return nil
	}
	var givenChart *string
	if o.Chart != "" {
		givenChart = &o.Chart
	}
	return cmp.Or(
		set(folder, o.Path, "--path", "a Git repository, an OCI artifact, or the folder that --from names"),
		set(ref, o.Ref, "--ref", "a Git repository or an OCI artifact"),
		set(version, o.Version, "--version", "a chart, which --chart names in a Helm repository"),
		set(chart, givenChart, "--chart", "the URL of a Helm repository or a registry"))
}

// hostOf is empty for an upload.
func hostOf(source wheelwright.ApplicationSource) string {
	var address string
	switch {
	case source.Git != nil:
		address = source.Git.URL
	case source.Helm != nil:
		address = source.Helm.Repository
	case source.OCI != nil:
		address = source.OCI.URL
	case source.Component != nil:
		address = source.Component.Repository
	}
	if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
		return parsed.Scheme + "://" + parsed.Host
	}
	return cmp.Or(scpAddress.FindString(address), address)
}

// Describe says for a person what a source is taken for.
func Describe(source wheelwright.ApplicationSource) string {
	var words string
	var version string
	switch {
	case source.Git != nil:
		words, version = "the Git repository "+source.Git.URL, source.Git.Ref
	case source.OCI != nil:
		words, version = "the OCI artifact "+source.OCI.URL, source.OCI.Ref
	case source.Helm != nil:
		words, version = "the chart "+source.Helm.Chart+" of "+source.Helm.Repository, source.Helm.Version
	case source.Component != nil:
		words, version = "the component "+source.Component.Name, source.Component.Version
	default:
		words = "an upload"
	}
	if version != "" {
		words += " at " + version
	}
	if folder := source.Path(); folder != "" {
		words = "the folder " + folder + " of " + words
	}
	return words
}
