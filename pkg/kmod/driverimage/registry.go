package driverimage

import (
	"context"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/oci"
)

// Place is an image's name, with its repository open.
type Place struct {
	oci.Repository
	Name   oci.Reference
	client *oci.Client
}

// Open returns a Place, which the caller closes.
func Open(image string, access oci.Access, tls kmmv1beta1.TLSOptions) (*Place, error) {
	name, err := oci.ParseReference(image)
	if err != nil {
		return nil, err
	}
	if access.SkipVerify = tls.InsecureSkipTLSVerify; tls.Insecure {
		access.PlainHost = name.Host
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return nil, err
	}
	repository, err := client.Repository(name.Address)
	return &Place{repository, name, client}, err
}

// Close ends idle connections.
func (p *Place) Close() { p.client.Close() }

// Find returns nil if the name has no image for the architecture.
func (p *Place) Find(ctx context.Context, architecture string) (*Image, error) {
	if p.Name.Digest != (v1.Hash{}) {
		return Find(ctx, p, p.Name.Digest.String(), architecture)
	}
	return Find(ctx, p, p.Name.Tag, architecture)
}
