package hub

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/Masterminds/semver/v3"
	corev1 "k8s.io/api/core/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// inputs are a subscription's spec and the objects that it names, parsed.
type inputs struct {
	constraint *semver.Constraints
	// destination and signing may be nil.
	source, destination *components.Repository
	verifiers           []signature.Verifier
	signing             *components.Signing
	lane                lane
	clients             []*oci.Client
}

func (i *inputs) closeClients() {
	for _, client := range i.clients {
		client.Close()
	}
}

func (p *pass) readInputs(ctx context.Context) *failure {
	spec := p.subscription.Spec
	var err error
	if spec.Semver != "" {
		if p.constraint, err = semver.NewConstraint(spec.Semver); err != nil {
			return stalled(api.ReasonSemverConversionFailed, "spec.semver: %w; write a constraint like \">=1.2 <2\"", err)
		}
	}
	if _, err := (oci.Address{}).Join(spec.Component); err != nil {
		return stalled(api.ReasonPullingLatestVersionFailed, "spec.component: %w", err)
	}
	if f := p.openRepositories(ctx); f != nil {
		return f
	}
	for at, wanted := range spec.Verify {
		verifier, err := p.verifier(ctx, wanted)
		if err != nil {
			return stalled(api.ReasonVerificationFailed, "spec.verify[%d].publicKey: %w", at, err)
		}
		p.verifiers = append(p.verifiers, verifier)
	}
	if !p.options.MPAS {
		return nil
	}
	if p.destination == nil {
		return stalled(api.ReasonComponentSigningFailed, "the hub is in MPAS mode, which signs copies: set spec.destination")
	}
	key, err := p.signingKey(ctx)
	p.signing = &components.Signing{Signer: signature.Signer{Name: api.InternalSignatureName, Key: key}, AllowUnchecked: spec.AllowUncheckedResources}
	return failed(api.ReasonComponentSigningFailed, err)
}

func (p *pass) openRepositories(ctx context.Context) *failure {
	spec := p.subscription.Spec
	source, err := oci.ParseAddress(spec.Source.URL)
	if err != nil {
		return stalled(api.ReasonPullingLatestVersionFailed, "spec.source.url: %w", err)
	}
	if p.source, err = p.open(ctx, source, spec.Source); err != nil {
		return stalled(api.ReasonAuthenticationFailed, "credentials for the source: %w", err)
	}
	if p.lane.source = source.Host; spec.Destination == nil {
		return nil
	}
	destination, err := oci.ParseAddress(spec.Destination.URL)
	if err != nil {
		return stalled(api.ReasonTransferFailed, "spec.destination.url: %w", err)
	}
	if strings.EqualFold(destination.Host, source.Host) && destination.Path == source.Path {
		return stalled(api.ReasonTransferFailed, "the destination is the source, which is never written to: choose another, or leave it out")
	}
	if p.destination, err = p.open(ctx, destination, *spec.Destination); err != nil {
		return stalled(api.ReasonAuthenticationFailed, "credentials for the destination: %w", err)
	}
	p.lane.destination = destination.Host
	return nil
}

// open gives each side a client of its own, so that two credentials for one host never mix.
func (p *pass) open(ctx context.Context, address oci.Address, side api.Repository) (*components.Repository, error) {
	var access oci.Access
	// A check that somebody has asked for reads every manifest, and so finds one that is damaged.
	if s := p.subscription; reconcileNow(s) == s.Status.LastHandledReconcileNow {
		access.Manifests = p.manifests
	}
	if address.PlainHTTP {
		access.PlainHost = address.Host
	}
	if side.SecretRef != nil {
		err := p.withSecret(ctx, side.SecretRef.Name, func(data map[string][]byte) error { return access.AddSecret(data, address.Host) })
		if err != nil {
			return nil, err
		}
	}
	if err := p.addPullSecrets(ctx, &access); err != nil {
		return nil, err
	}
	if side.CertSecretRef != nil {
		err := p.withKey(ctx, side.CertSecretRef.Name, corev1.ServiceAccountRootCAKey, func(text string) error {
			authorities, err := usertext.Certificates(text)
			access.Authorities = append(access.Authorities, authorities...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return nil, err
	}
	p.clients = append(p.clients, client)
	return components.InRegistry(client, address), nil
}

func (p *pass) addPullSecrets(ctx context.Context, access *oci.Access) error {
	name := p.subscription.Spec.ServiceAccountName
	if name == "" {
		return nil
	}
	account, err := read[*corev1.ServiceAccount](ctx, p.objects, p.subscription.Namespace, name)
	if err != nil {
		return err
	}
	for _, pullSecret := range account.ImagePullSecrets {
		err := p.withSecret(ctx, pullSecret.Name, func(data map[string][]byte) error {
			if data[corev1.DockerConfigJsonKey] == nil {
				return errors.New("a pull secret needs the key " + corev1.DockerConfigJsonKey)
			}
			return access.AddSecret(data, "")
		})
		if err != nil {
			return fmt.Errorf("ServiceAccount %s: %w", name, err)
		}
	}
	return nil
}

func (p *pass) verifier(ctx context.Context, wanted api.Signature) (verifier signature.Verifier, err error) {
	verifier.Name = wanted.Name
	parse := func(text string) (err error) {
		verifier.Key, err = signature.ParsePublicKey(text)
		return err
	}
	switch key := wanted.PublicKey; {
	case key.Value != "":
		text, notBase64 := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(key.Value), ""))
		if notBase64 != nil {
			return verifier, errors.New("value must be the PEM text in base64, as `base64 key.pub` prints it")
		}
		err = parse(usertext.Decode(text))
	case key.SecretRef != nil:
		err = p.withKey(ctx, key.SecretRef.Name, wanted.Name, parse)
	default:
		err = errors.New("give the key as value, or name its Secret in secretRef")
	}
	return verifier, err
}

func (p *pass) withSecret(ctx context.Context, name string, use func(map[string][]byte) error) error {
	secret, err := read[*corev1.Secret](ctx, p.objects, p.subscription.Namespace, name)
	if err != nil {
		return err
	}
	if err := use(secret.Data); err != nil {
		return fmt.Errorf("the Secret %s: %w", name, err)
	}
	return nil
}

func (p *pass) withKey(ctx context.Context, name, key string, use func(text string) error) error {
	return p.withSecret(ctx, name, func(data map[string][]byte) error {
		if data[key] == nil {
			return fmt.Errorf("it needs the key %q", key)
		}
		return use(usertext.Decode(data[key]))
	})
}
