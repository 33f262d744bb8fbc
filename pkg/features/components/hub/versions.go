package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// productDescriptionType is the type of the resource that MPAS mode demands.
const productDescriptionType = "productdescription.mpas.ocm.software"

// chooseVersions lists the source's versions, and picks those that the subscription wants.
func (c *subscriptionCheck) chooseVersions(ctx context.Context) *failure {
	spec := c.subscription.Spec
	available, err := c.source.Versions(ctx, spec.Component)
	if err != nil {
		return failed(api.ReasonPullingLatestVersionFailed, err)
	}
	c.chosen = choose(c.subscription, c.constraint, available)

	switch {
	case c.chosen.withdrawn != "" && c.destination == nil:
		err = fmt.Errorf("the source no longer has version %s, and a subscription never downgrades by itself: "+
			"change spec.semver to choose a lower version", c.chosen.withdrawn)
	case len(c.chosen.versions) == 0:
		err = fmt.Errorf("%s has %s of %s, and none matches %q: check spec.component, spec.source.url and spec.semver",
			c.source, messages.Count(len(available), "version"), spec.Component, spec.Semver)
	}
	return failed(api.ReasonPullingLatestVersionFailed, err)
}

// syncVersions verifies and copies each chosen version. It goes on past those that fail, and returns the failure of the highest.
func (c *subscriptionCheck) syncVersions(ctx context.Context) *failure {
	if c.isRequested() {
		c.history.verified = nil
	}
	c.stillVerified = sets.New[string]()
	defer func() { c.history.verified = c.stillVerified }()

	var failedVersions []string
	var highestFailure *failure
	isApplied := false
	for _, version := range c.chosen.versions {
		digest, problem := c.syncVersion(ctx, version, !isApplied)
		if problem != nil {
			failedVersions = append(failedVersions, version)
			highestFailure = cmp.Or(highestFailure, problem)
			continue
		}
		if !isApplied && !c.chosen.isDowngrade(version) {
			isApplied = true
			c.setApplied(version, digest)
		}
	}
	if len(failedVersions) > 1 {
		highestFailure.err = fmt.Errorf("versions %s fail; the first: %w", messages.List(failedVersions), highestFailure.err)
	}
	return highestFailure
}

// isRequested reports whether somebody has asked for this check with the annotation. Such a check trusts nothing that
// earlier ones have read, and so finds a manifest or a blob that has been damaged since.
func (c *subscriptionCheck) isRequested() bool {
	return reconcileNow(c.subscription) != c.subscription.Status.LastHandledReconcileNow
}

// syncVersion verifies, copies and publishes one version, as far as the subscription asks for each.
// It returns the digest of the copy, or that of the source's version where nothing is copied.
// isHighest means that no higher version has succeeded in this check.
func (c *subscriptionCheck) syncVersion(ctx context.Context, version string, isHighest bool) (v1.Hash, *failure) {
	from, root, err := c.readVersion(ctx, version)
	if err != nil {
		return v1.Hash{}, failed(api.ReasonGetComponentDescriptorFailed, err)
	}
	if c.destination == nil && len(c.verifiers) == 0 {
		return root.Digest, nil
	}
	graph, problem := c.resolveAndVerify(ctx, from, root)
	if problem != nil {
		return v1.Hash{}, problem
	}
	if isHighest {
		c.unchecked = graph.Unchecked()
	}
	if c.destination == nil {
		return root.Digest, c.checkContent(ctx, graph)
	}
	digest, problem := c.copyVersion(ctx, graph)
	if problem != nil || c.subscription.Spec.Module == nil {
		return digest, problem
	}
	return digest, failed(api.ReasonPublishingModuleFailed, c.publishModule(ctx, root.ID(), digest, isHighest))
}

// readVersion returns a version and the repository that it is read from.
// A version that the source has withdrawn is read from the destination, so that its copy is still checked.
func (c *subscriptionCheck) readVersion(ctx context.Context, version string) (*components.Repository, *components.Version, error) {
	id := components.ID{Name: c.subscription.Spec.Component, Version: version}
	if version != c.chosen.withdrawn {
		root, err := c.source.Get(ctx, id)
		return c.source, root, err
	}
	root, err := c.destination.Get(ctx, id)
	if err != nil {
		return nil, nil, fmt.Errorf(
			"the source no longer has version %s, so its copy cannot be repaired; change spec.semver to choose another: %w", version, err)
	}
	return c.destination, root, nil
}

// resolveAndVerify reads all that a version references, and checks the signatures that the subscription names.
func (c *subscriptionCheck) resolveAndVerify(
	ctx context.Context, from *components.Repository, root *components.Version,
) (*components.Graph, *failure) {
	if err := root.CheckSigners(c.verifiers...); err != nil {
		return nil, failed(api.ReasonVerificationFailed, err)
	}
	graph, err := components.Resolve(ctx, root, from, &c.progress)
	if err != nil {
		return nil, failed(api.ReasonGetComponentDescriptorFailed, err)
	}
	if len(c.verifiers) == 0 {
		return graph, nil
	}
	err = graph.Verify(c.subscription.Spec.AllowUncheckedResources, c.verifiers...)
	return graph, failed(api.ReasonVerificationFailed, err)
}

// checkContent reads a version's content once, and not at every interval.
func (c *subscriptionCheck) checkContent(ctx context.Context, graph *components.Graph) *failure {
	fingerprint := c.source.String() + "@" + graph.Fingerprint().String()
	if !c.history.verified.Has(fingerprint) {
		if err := graph.CheckContent(ctx); err != nil {
			// An outage says nothing about the content, so it gets a reason that is tried again soon.
			return failed(api.ReasonGetComponentDescriptorFailed, err)
		}
	}
	c.stillVerified.Insert(fingerprint)
	return nil
}

// copyVersion transfers a version to the destination, and returns the digest of the copy.
func (c *subscriptionCheck) copyVersion(ctx context.Context, graph *components.Graph) (v1.Hash, *failure) {
	root := graph.Root()
	if c.signing != nil && !slices.ContainsFunc(root.Resources, isProductDescription) {
		err := fmt.Errorf("%s has no resource of type %s, which MPAS mode demands", root.ID(), productDescriptionType)
		return v1.Hash{}, failed(api.ReasonComponentSigningFailed, err)
	}
	result, err := graph.Transfer(ctx, c.destination, components.TransferOptions{Overwrite: true, Signing: c.signing})
	c.warnings = append(c.warnings, result.Warnings...)
	if err != nil {
		return v1.Hash{}, failed(api.ReasonTransferFailed, err)
	}
	if result.Changed {
		klog.InfoS("Copied a component version", "componentSubscription", klog.KObj(c.subscription),
			"version", root.ID().String(), "destination", c.destination.String(), "digest", result.Digest.String())
		c.event(corev1.EventTypeNormal, "ComponentReplicated", fmt.Sprintf("Copied %s to %s.", root.ID(), c.destination))
	}
	return result.Digest, nil
}

func isProductDescription(resource descriptor.Resource) bool {
	return resource.Type == productDescriptionType
}
