package hub

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	productDescriptionType = "productdescription.mpas.ocm.software"
	// fallbackInterval is for an interval that only another installer's CRD admits.
	fallbackInterval = time.Minute
)

// pass is one check of one subscription.
type pass struct {
	*Controller
	*tracked
	subscription *api.ComponentSubscription
	// stored is the status as the API server has it.
	stored  api.ComponentSubscriptionStatus
	objects *namedReader

	inputs
	progress oci.Progress
	// unchecked is of the highest version that passed.
	unchecked []string
	// warnings are those of all transfers.
	warnings []string
	// stillVerified replaces verified, so that old versions are forgotten.
	stillVerified sets.Set[string]
}

func (p *pass) run(ctx context.Context) (next time.Duration) {
	defer p.objects.releaseUnread()
	spec := p.subscription.Spec
	var success string
	var f *failure
	if !spec.Suspend {
		success, f = p.reconcile(ctx)
		p.metrics.bytes.Add(float64(p.progress.Moved.Load()))
	}
	if ctx.Err() != nil {
		return 0
	}
	if err := p.reportEnd(ctx, success, f); err != nil {
		f = &failure{err: err}
	} else if spec.Suspend {
		return 0
	}

	interval := spec.Interval.Duration
	if interval < time.Second {
		interval = fallbackInterval
	}
	next = wait.Jitter(retryAfter(f, p.failures, interval), 0.05)
	if p.failures++; f == nil {
		p.failures = 0
	} else {
		klog.ErrorS(f.err, "Will check a subscription again", "componentSubscription", klog.KObj(p.subscription), "after", next)
	}
	return next
}

func (p *pass) reconcile(ctx context.Context) (success string, f *failure) {
	s := p.subscription
	if s.Status.ObservedGeneration != s.Generation {
		if err := p.reportProgress(ctx, "Looking for versions."); err != nil {
			return "", failed(api.ReasonPullingLatestVersionFailed, err)
		}
	}
	defer p.closeClients()
	if f := p.readInputs(ctx); f != nil {
		return "", f
	}
	if f := p.checkModule(); f != nil {
		return "", f
	}
	leave, err := p.lanes.enter(ctx, p.lane)
	if err != nil {
		return "", failed(api.ReasonPullingLatestVersionFailed, err)
	}
	defer leave()

	available, err := p.source.Versions(ctx, s.Spec.Component)
	if err != nil {
		return "", failed(api.ReasonPullingLatestVersionFailed, err)
	}
	chosen := choose(s, p.constraint, available)
	if f := p.takeAll(ctx, chosen, len(available)); f != nil {
		return "", f
	}
	return p.describeSuccess(chosen), nil
}

// takeAll goes on past a version that fails, and reports the highest of those.
func (p *pass) takeAll(ctx context.Context, chosen choice, available int) (first *failure) {
	s := p.subscription
	switch {
	case chosen.withdrawn != "" && p.destination == nil:
		return failed(api.ReasonPullingLatestVersionFailed, fmt.Errorf(
			"the source no longer has version %s, and no lower one is taken by itself: change spec.semver to choose one", chosen.withdrawn))
	case len(chosen.versions) == 0:
		return failed(api.ReasonPullingLatestVersionFailed, fmt.Errorf("%s has %s of %s, and none matches %q: check spec.component, spec.source.url and spec.semver",
			p.source, messages.Count(available, "version"), s.Spec.Component, s.Spec.Semver))
	}
	if highest := chosen.versions[0]; highest != s.Status.LastAttemptedVersion {
		s.Status.LastAttemptedVersion = highest
		if err := p.reportProgress(ctx, "Working on version %s.", highest); err != nil {
			return failed(api.ReasonTransferFailed, err)
		}
	}
	if reconcileNow(s) != s.Status.LastHandledReconcileNow {
		p.verified = nil
	}
	p.stillVerified = sets.New[string]()
	defer func() { p.verified = p.stillVerified }()

	var bad []string
	applied := false
	for _, version := range chosen.versions {
		digest, f := p.take(ctx, version, version == chosen.withdrawn, !applied)
		if f != nil {
			if bad = append(bad, version); first == nil {
				first = f
			}
			continue
		}
		if !applied && !chosen.isStepBack(version) {
			applied = true
			p.recordApplied(version, digest)
		}
	}
	if len(bad) > 1 {
		first.err = fmt.Errorf("versions %s fail; the first: %w", messages.List(bad), first.err)
	}
	return first
}

// take verifies and copies one version. One that the source has withdrawn is read from the destination, and so checked there.
func (p *pass) take(ctx context.Context, version string, withdrawn, highest bool) (v1.Hash, *failure) {
	from := p.source
	if withdrawn {
		from = p.destination
	}
	root, err := from.Get(ctx, components.ID{Name: p.subscription.Spec.Component, Version: version})
	if err != nil && withdrawn {
		err = fmt.Errorf("the source no longer has version %s, so its copy cannot be repaired; change spec.semver to choose another: %w", version, err)
	}
	if err != nil {
		return v1.Hash{}, failed(api.ReasonGetComponentDescriptorFailed, err)
	}
	if p.destination == nil && len(p.verifiers) == 0 {
		return root.Digest, nil
	}
	graph, f := p.verify(ctx, from, root)
	if f != nil {
		return v1.Hash{}, f
	}
	if highest {
		p.unchecked = graph.Unchecked()
	}
	if p.destination == nil {
		return root.Digest, p.checkContent(ctx, graph)
	}
	if p.signing != nil && !slices.ContainsFunc(root.Resources, func(r descriptor.Resource) bool { return r.Type == productDescriptionType }) {
		return v1.Hash{}, failed(api.ReasonComponentSigningFailed, fmt.Errorf("%s has no resource of type %s, which MPAS mode demands", root.ID(), productDescriptionType))
	}
	result, err := graph.Transfer(ctx, p.destination, components.TransferOptions{Overwrite: true, Signing: p.signing})
	p.warnings = append(p.warnings, result.Warnings...)
	if err == nil && result.Changed {
		p.event(corev1.EventTypeNormal, "ComponentReplicated", fmt.Sprintf("Copied %s to %s.", root.ID(), p.destination))
	}
	if err == nil && p.subscription.Spec.Module != nil {
		return result.Digest, failed(api.ReasonPublishingModuleFailed, p.publishModule(ctx, root.ID(), result.Digest, highest))
	}
	return result.Digest, failed(api.ReasonTransferFailed, err)
}

func (p *pass) verify(ctx context.Context, from *components.Repository, root *components.Version) (*components.Graph, *failure) {
	if err := root.CheckSigners(p.verifiers...); err != nil {
		return nil, failed(api.ReasonVerificationFailed, err)
	}
	graph, err := components.Resolve(ctx, root, from, &p.progress)
	if err != nil || len(p.verifiers) == 0 {
		return graph, failed(api.ReasonGetComponentDescriptorFailed, err)
	}
	return graph, failed(api.ReasonVerificationFailed, graph.Verify(p.subscription.Spec.AllowUncheckedResources, p.verifiers...))
}

// checkContent reads a version's content once, not at every interval.
func (p *pass) checkContent(ctx context.Context, graph *components.Graph) *failure {
	fingerprint := p.source.String() + "@" + graph.Fingerprint().String()
	if !p.verified.Has(fingerprint) {
		if err := graph.CheckContent(ctx); err != nil {
			// An outage is no verdict on the content, and is tried again soon.
			return failed(api.ReasonGetComponentDescriptorFailed, err)
		}
	}
	p.stillVerified.Insert(fingerprint)
	return nil
}

func (p *pass) recordApplied(version string, digest v1.Hash) {
	spec, status := p.subscription.Spec, &p.subscription.Status
	status.LastAppliedVersion, status.LastAppliedDigest, status.LastAppliedSelection = version, digest.String(), selection(spec)
	status.ReplicatedRepositoryURL, status.Signature = spec.Source.URL, nil
	if spec.Destination != nil {
		status.ReplicatedRepositoryURL = spec.Destination.URL
	}
	if p.signing != nil {
		key := base64.StdEncoding.EncodeToString(signature.PublicPEM(&p.signing.Key.PublicKey))
		status.Signature = []api.Signature{{Name: p.signing.Name, PublicKey: api.PublicKey{Value: key}}}
	}
}

func (p *pass) describeSuccess(chosen choice) string {
	done := "available"
	switch verified := len(p.verifiers) > 0; {
	case verified && p.destination != nil:
		done = "verified and copied"
	case verified:
		done = "verified"
	case p.destination != nil:
		done = "copied, with no signature checked"
	}
	message := fmt.Sprintf("Version %s is %s.", chosen.versions[0], done)
	if lower := len(chosen.versions) - 1; lower > 0 {
		message = fmt.Sprintf("%s, up to %s, are %s.", messages.Count(lower+1, "version"), chosen.versions[0], done)
	}
	if module := p.subscription.Spec.Module; module != nil {
		message += fmt.Sprintf(" It is in the catalogue as module %s.", module.Name)
	}
	if chosen.withdrawn != "" {
		message += " The source no longer has " + chosen.withdrawn + "; change spec.semver to step back."
	}
	if len(p.warnings) > 0 {
		message += " Newer signatures may be missing from the copy: " + messages.List(p.warnings) + "."
	}
	if len(p.unchecked) > 0 {
		message += " Not checked: " + messages.List(p.unchecked) + "."
	}
	return message
}
