// Package driverimage inspects and signs the images that hold kernel modules.
package driverimage

import (
	"archive/tar"
	"context"
	"io"
	"path"
	"strings"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
)

// Place is an image's name, with its repository open.
type Place struct {
	oci.Repository
	Name   oci.Reference
	client *oci.Client
}

// Open returns a Place, which the caller closes.
func Open(image string, access oci.Access, tls kmmv1beta1.TLSOptions) (*Place, error) {
	return open(image, access, tls, (*oci.Client).Repository)
}

// OpenTarget is Open for an image that is to be made, whose repository need not exist yet.
func OpenTarget(image string, access oci.Access, tls kmmv1beta1.TLSOptions) (*Place, error) {
	return open(image, access, tls, (*oci.Client).Target)
}

func open(image string, access oci.Access, tls kmmv1beta1.TLSOptions, repositoryAt func(*oci.Client, oci.Address) (oci.Repository, error)) (*Place, error) {
	name, err := oci.ParseReference(image)
	if err != nil {
		return nil, err
	}
	access.PlainNeeds = "`insecure: true` in the image's registryTLS or unsignedImageRegistryTLS, or sign-image's --from-insecure or --to-insecure"
	if access.SkipVerify = tls.InsecureSkipTLSVerify; tls.Insecure {
		access.PlainHost = name.Host
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return nil, err
	}
	repository, err := repositoryAt(client, name.Address)
	return &Place{repository, name, client}, err
}

// Close ends idle connections.
func (p *Place) Close() { p.client.Close() }

// Find returns nil if the name has no image for the architecture.
func (p *Place) Find(ctx context.Context, architecture string) (*containerimage.Image, error) {
	return containerimage.FindNamed(ctx, p, p.Name, architecture)
}

// HasModule reports whether the image has a module for a kernel, or with no name, any.
func (p *Place) HasModule(ctx context.Context, image *containerimage.Image, dirName, kernel, module string) (found bool, err error) {
	normal := strings.NewReplacer("-", "_").Replace
	err = image.Walk(ctx, p, func(name string, _ *tar.Header, _ io.Reader) error {
		base, _, isModule := strings.Cut(path.Base(name), ".ko")
		found = found || isModule && mapping.IsWithin(name, path.Join(dirName, "lib/modules", kernel)) && (module == "" || normal(base) == normal(module))
		return nil
	})
	return found, err
}
