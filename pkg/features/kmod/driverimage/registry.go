// Package driverimage inspects and signs, in their registries, the images that have kernel modules. It builds no image,
// and does not know which images a Module needs.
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

// repositoryOpener is one of the oci.Client's methods that return a repository.
type repositoryOpener func(*oci.Client, oci.Address) (oci.Repository, error)

func open(image string, access oci.Access, tls kmmv1beta1.TLSOptions, openRepository repositoryOpener) (*Place, error) {
	name, err := oci.ParseReference(image)
	if err != nil {
		return nil, err
	}
	access.SkipVerify = tls.InsecureSkipTLSVerify
	access.PlainNeeds = "`insecure: true` in the image's registryTLS or unsignedImageRegistryTLS, " +
		"or sign-image's --from-insecure or --to-insecure"
	if tls.Insecure {
		access.PlainHost = name.Host
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return nil, err
	}
	repository, err := openRepository(client, name.Address)
	return &Place{Repository: repository, Name: name, client: client}, err
}

// Close ends idle connections.
func (p *Place) Close() { p.client.Close() }

// Find returns nil if the name has no image for the architecture.
func (p *Place) Find(ctx context.Context, architecture string) (*containerimage.Image, error) {
	return containerimage.FindNamed(ctx, p, p.Name, architecture)
}

// HasModule reports whether the image has a module for a kernel. If the module's name is empty, any module counts.
func (p *Place) HasModule(ctx context.Context, image *containerimage.Image, dirName, kernel, module string) (found bool, err error) {
	folder := path.Join(dirName, "lib/modules", kernel)
	err = image.Walk(ctx, p, func(file string, _ *tar.Header, _ io.Reader) error {
		name, _, isModule := strings.Cut(path.Base(file), ".ko")
		isWanted := module == "" || kernelName(name) == kernelName(module)
		if isModule && isWanted && mapping.IsWithin(file, folder) {
			found = true
		}
		return nil
	})
	return found, err
}

// kernelName spells a module's name as the kernel does.
func kernelName(module string) string { return strings.ReplaceAll(module, "-", "_") }
