package hub

import (
	"context"
	"strings"

	"github.com/Masterminds/semver/v3"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// inputs are a subscription's spec and the objects that it names, parsed and opened.
type inputs struct {
	// constraint is nil for a subscription that takes any version.
	constraint    *semver.Constraints
	source        *components.Repository
	sourceAddress oci.Address
	// destination is nil for a subscription that copies nothing.
	destination        *components.Repository
	destinationAddress oci.Address
	verifiers          []signature.Verifier
	// signing is nil outside MPAS mode.
	signing *components.Signing
	// cleanups close the registries' clients, and give back the limiter's slot.
	cleanups []func()
}

func (i *inputs) releaseInputs() {
	for _, cleanup := range i.cleanups {
		cleanup()
	}
}

// parseSelection checks the fields that say which component and which versions are wanted.
func (c *subscriptionCheck) parseSelection(context.Context) *failure {
	spec := c.subscription.Spec
	if spec.Semver != "" {
		constraint, err := semver.NewConstraint(spec.Semver)
		if err != nil {
			return stalled(api.ReasonSemverConversionFailed, `spec.semver: %w; write a constraint like ">=1.2 <2"`, err)
		}
		c.constraint = constraint
	}
	if _, err := (oci.Address{}).Join(spec.Component); err != nil {
		return stalled(api.ReasonPullingLatestVersionFailed, "spec.component: %w", err)
	}
	return nil
}

func (c *subscriptionCheck) openSource(ctx context.Context) *failure {
	source := c.subscription.Spec.Source
	address, err := oci.ParseAddress(source.URL)
	if err != nil {
		return stalled(api.ReasonPullingLatestVersionFailed, "spec.source.url: %w", err)
	}
	c.sourceAddress = address
	c.source, err = c.openRepository(ctx, address, source)
	if err != nil {
		return stalled(api.ReasonAuthenticationFailed, "credentials for the source: %w", err)
	}
	return nil
}

func (c *subscriptionCheck) openDestination(ctx context.Context) *failure {
	destination := c.subscription.Spec.Destination
	if destination == nil {
		return nil
	}
	address, err := oci.ParseAddress(destination.URL)
	if err != nil {
		return stalled(api.ReasonTransferFailed, "spec.destination.url: %w", err)
	}
	if strings.EqualFold(address.Host, c.sourceAddress.Host) && address.Path == c.sourceAddress.Path {
		return stalled(api.ReasonTransferFailed,
			"the destination is the source, which is never written to: change spec.destination.url, or remove spec.destination")
	}
	c.destinationAddress = address
	c.destination, err = c.openRepository(ctx, address, *destination)
	if err != nil {
		return stalled(api.ReasonAuthenticationFailed, "credentials for the destination: %w", err)
	}
	return nil
}

// openRepository gives each side a client of its own, so that two credentials for one host never mix.
func (c *subscriptionCheck) openRepository(ctx context.Context, address oci.Address, side api.Repository) (*components.Repository, error) {
	access, err := c.readAccess(ctx, address, side)
	if err != nil {
		return nil, err
	}
	if !c.isRequested() {
		access.Manifests = c.manifests
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return nil, err
	}
	c.cleanups = append(c.cleanups, client.Close)
	return components.InRegistry(client, address), nil
}

func (c *subscriptionCheck) readPublicKeys(ctx context.Context) *failure {
	for at, wanted := range c.subscription.Spec.Verify {
		key, err := c.readPublicKey(ctx, wanted)
		if err != nil {
			return stalled(api.ReasonVerificationFailed, "spec.verify[%d].publicKey: %w", at, err)
		}
		c.verifiers = append(c.verifiers, signature.Verifier{Name: wanted.Name, Key: key})
	}
	return nil
}

// prepareSigning gets the key with which a hub in MPAS mode signs the copies.
func (c *subscriptionCheck) prepareSigning(ctx context.Context) *failure {
	if !c.options.MPAS {
		return nil
	}
	if c.destination == nil {
		return stalled(api.ReasonComponentSigningFailed, "the hub is in MPAS mode, which signs copies: set spec.destination")
	}
	key, err := c.signingKey(ctx)
	if err != nil {
		return failed(api.ReasonComponentSigningFailed, err)
	}
	c.signing = &components.Signing{
		Signer:         signature.Signer{Name: api.InternalSignatureName, Key: key},
		AllowUnchecked: c.subscription.Spec.AllowUncheckedResources,
	}
	return nil
}

// waitForRegistries waits until few enough other checks use the same source and destination.
func (c *subscriptionCheck) waitForRegistries(ctx context.Context) *failure {
	release, err := c.limiter.acquire(ctx, registryPair{source: c.sourceAddress.Host, destination: c.destinationAddress.Host})
	if err != nil {
		return failed(api.ReasonPullingLatestVersionFailed, err)
	}
	c.cleanups = append(c.cleanups, release)
	return nil
}
