package hub

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmv1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta2"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/driverimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// readTimeout bounds the reading of one image's layers.
const readTimeout = 10 * time.Minute

var verificationsWorstFirst = []string{kmmv1beta2.VerificationFailure, kmmv1beta2.VerificationInProgress, kmmv1beta2.VerificationSuccess}

// syncPreflight checks each module against the kernel that a PreflightValidation names.
func (h *Hub) syncPreflight(ctx context.Context, name string) error {
	cached := h.preflights.Get(name)
	if cached == nil || cached.DeletionTimestamp != nil {
		return nil
	}
	builder := h.newImageBuilder(cached, kmmv1beta2.SchemeGroupVersion.WithKind("PreflightValidation"))
	builder.tryOnly = !cached.Spec.PushBuiltImage

	preflight := cached.DeepCopy()
	preflight.Status.ObservedGeneration = preflight.Generation
	preflight.Status.Modules = builder.verifyAll(ctx, cached)
	if hasPassed := reportPreflight(preflight); !hasPassed {
		h.preflightQueue.AddAfter(name, builder.next)
	}
	if _, err := store.UpdateStatus(ctx, h.client.KmmV1beta2().PreflightValidations(), cached, preflight); err != nil {
		return err
	}
	return builder.collect(ctx)
}

func (b *imageBuilder) verifyAll(ctx context.Context, preflight *kmmv1beta2.PreflightValidation) (rows []kmmv1beta2.ModuleVerification) {
	earlier := map[string]kmmv1beta2.ModuleVerification{}
	for _, row := range preflight.Status.Modules {
		earlier[row.Name] = row
	}
	for _, module := range b.moduleInformer.List() {
		if module.Spec.ModuleSpec.ModuleLoader == nil || module.DeletionTimestamp != nil {
			continue
		}
		last := earlier[module.Name]
		row := b.verify(ctx, module, preflight.Spec, last)
		row.LastTransitionTime = last.LastTransitionTime
		if row.VerificationStatus != last.VerificationStatus {
			row.LastTransitionTime = metav1.Now().Rfc3339Copy()
		}
		rows = append(rows, row)
	}
	return rows
}

// reportPreflight sets the condition Ready from the module that is worst off, and returns whether it holds.
func reportPreflight(preflight *kmmv1beta2.PreflightValidation) bool {
	worst := kmmv1beta2.ModuleVerification{VerificationStatus: kmmv1beta2.VerificationSuccess}
	passed := 0
	for _, row := range preflight.Status.Modules {
		if row.VerificationStatus == kmmv1beta2.VerificationSuccess {
			passed++
		}
		if slices.Index(verificationsWorstFirst, row.VerificationStatus) < slices.Index(verificationsWorstFirst, worst.VerificationStatus) {
			worst = row
		}
	}
	hasPassed := passed == len(preflight.Status.Modules)
	message := fmt.Sprintf("Passed: %d of %s.", passed, messages.Count(len(preflight.Status.Modules), "module"))
	if !hasPassed {
		message += " " + worst.Name + ": " + worst.StatusReason
	}
	conditions := condition.Writer{Conditions: &preflight.Status.Conditions, Generation: preflight.Generation}
	conditions.Set(kmmv1beta1.ConditionReady, hasPassed, worst.VerificationStatus, message)
	return hasPassed
}

// preflightPlatform takes, for a kernel whose name does not show an architecture, that of most of the module's clusters.
func preflightPlatform(module *api.ManagedClusterModule, spec kmmv1beta2.PreflightValidationSpec) kernelclaims.Platform {
	commonest := api.KernelStatus{Architecture: "amd64"}
	for _, row := range module.Status.Kernels {
		if row.Clusters > commonest.Clusters {
			commonest = row
		}
	}
	architecture := cmp.Or(spec.Architecture, kernelclaims.ArchitectureIn(spec.KernelVersion), commonest.Architecture)
	return kernelclaims.Platform{Kernel: spec.KernelVersion, Architecture: architecture}
}

// verify keeps a success until something changes that it is about.
func (b *imageBuilder) verify(
	ctx context.Context, module *api.ManagedClusterModule, preflight kmmv1beta2.PreflightValidationSpec, last kmmv1beta2.ModuleVerification,
) kmmv1beta2.ModuleVerification {
	row := kmmv1beta2.ModuleVerification{Name: module.Name, Namespace: module.Spec.SpokeNamespace}
	platform := preflightPlatform(module, preflight)
	pins := pinsOf(module)
	spec, err := b.newImageSpec(module, platform, suppliedImages(module, slices.Collect(maps.Keys(pins))))
	if err != nil {
		return withResult(row, failed(err))
	}
	modprobe := module.Spec.ModuleSpec.ModuleLoader.Container.Modprobe
	row.Inputs = hash(spec.inputs, strconv.FormatBool(b.tryOnly), modprobe.DirName, string(modprobe.ModuleName))
	if row.Inputs == last.Inputs && last.VerificationStatus == kmmv1beta2.VerificationSuccess {
		return last
	}
	result := b.advance(ctx, spec, pins[platform])
	if result.image != nil {
		result = b.inspect(ctx, spec, result.image, modprobe)
	}
	return withResult(row, result)
}

func withResult(row kmmv1beta2.ModuleVerification, result imageProgress) kmmv1beta2.ModuleVerification {
	row.StatusReason = messages.Clip(result.message, kernelMessageLimit)
	row.VerificationStage = kmmv1beta2.VerificationStageDone
	switch result.state {
	case api.KernelReady:
		row.VerificationStatus = kmmv1beta2.VerificationSuccess
	case api.KernelFailed:
		row.VerificationStatus = kmmv1beta2.VerificationFailure
	default:
		row.VerificationStatus = kmmv1beta2.VerificationInProgress
		row.VerificationStage = kmmv1beta2.VerificationStageImage
	}
	return row
}

// inspect looks for the module in an image. What it finds cannot change, so it is remembered for long.
func (b *imageBuilder) inspect(
	ctx context.Context, spec *imageSpec, image *containerimage.Image, modprobe kmmv1beta1.Modprobe,
) imageProgress {
	key := hash(image.Digest.String(), spec.Kernel, modprobe.DirName, string(modprobe.ModuleName))
	remembered, isKnown := b.registry.answers.Get(key)
	hasModule, _ := remembered.(bool)
	if !isKnown {
		err := spec.open(ctx, spec.Image, spec.TLS, readTimeout, func(ctx context.Context, place *driverimage.Place) (err error) {
			hasModule, err = place.HasModule(ctx, image, modprobe.DirName, spec.Kernel, string(modprobe.ModuleName))
			return err
		})
		if err != nil {
			return failed(err)
		}
		b.registry.answers.Set(key, hasModule, 24*time.Hour)
	}
	if !hasModule {
		folder := path.Join(modprobe.DirName, "lib/modules", spec.Kernel)
		return failed(fmt.Errorf("%s has no module %s below %s: build it for this kernel", spec.Image, modprobe.ModuleName, folder))
	}
	return imageProgress{state: api.KernelReady, message: spec.pinned(image) + " has the module."}
}
