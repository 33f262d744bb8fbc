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

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmv1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta2"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/driverimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// readTimeout bounds the reading of one image's layers.
const readTimeout = 10 * time.Minute

var verificationsWorstFirst = []string{kmmv1beta2.VerificationFailure, kmmv1beta2.VerificationInProgress, kmmv1beta2.VerificationSuccess}

func (h *Hub) syncPreflight(ctx context.Context, name string) error {
	cached := caches.Item[*kmmv1beta2.PreflightValidation](h.preflights, name)
	if cached == nil || cached.DeletionTimestamp != nil {
		return nil
	}
	preflight := cached.DeepCopy()
	status := &preflight.Status
	w := h.newWorkshop(preflight, kmmv1beta2.SchemeGroupVersion.WithKind("PreflightValidation"))
	w.tryOnly = !preflight.Spec.PushBuiltImage
	status.ObservedGeneration, status.Modules = preflight.Generation, nil

	worst, passed := kmmv1beta2.ModuleVerification{VerificationStatus: kmmv1beta2.VerificationSuccess}, 0
	for _, module := range caches.Items[*api.ManagedClusterModule](h.moduleInformer) {
		if module.Spec.ModuleSpec.ModuleLoader == nil || module.DeletionTimestamp != nil {
			continue
		}
		var last kmmv1beta2.ModuleVerification
		if at := slices.IndexFunc(cached.Status.Modules, func(row kmmv1beta2.ModuleVerification) bool { return row.Name == module.Name }); at >= 0 {
			last = cached.Status.Modules[at]
		}
		row := w.verify(ctx, module, preflight.Spec, last)
		if row.LastTransitionTime = last.LastTransitionTime; row.VerificationStatus != last.VerificationStatus {
			row.LastTransitionTime = metav1.Now().Rfc3339Copy()
		}
		if status.Modules = append(status.Modules, row); row.VerificationStatus == kmmv1beta2.VerificationSuccess {
			passed++
		} else if slices.Index(verificationsWorstFirst, row.VerificationStatus) < slices.Index(verificationsWorstFirst, worst.VerificationStatus) {
			worst = row
		}
	}
	message := fmt.Sprintf("Passed: %d of %s.", passed, messages.Count(len(status.Modules), "module"))
	if worst.Name != "" {
		message += " " + worst.Name + ": " + worst.StatusReason
		h.preflightQueue.AddAfter(name, w.next)
	}
	condition.Writer{Conditions: &status.Conditions, Generation: preflight.Generation}.Set(kmmv1beta1.ConditionReady, worst.Name == "", worst.VerificationStatus, message)
	if !equality.Semantic.DeepEqual(&cached.Status, status) {
		if _, err := h.client.KmmV1beta2().PreflightValidations().UpdateStatus(ctx, preflight, metav1.UpdateOptions{}); err != nil {
			return err
		}
	}
	return w.collect(ctx)
}

// preflightPlatform takes, for a kernel whose name does not show an architecture, that of most of the module's clusters.
func preflightPlatform(module *api.ManagedClusterModule, spec kmmv1beta2.PreflightValidationSpec) kernelclaims.Platform {
	commonest := api.KernelStatus{Architecture: "amd64"}
	for _, row := range module.Status.Kernels {
		if row.Clusters > commonest.Clusters {
			commonest = row
		}
	}
	return kernelclaims.Platform{Kernel: spec.KernelVersion, Architecture: cmp.Or(spec.Architecture, kernelclaims.ArchitectureIn(spec.KernelVersion), commonest.Architecture)}
}

// verify keeps a success until something changes that it is about.
func (w *workshop) verify(ctx context.Context, module *api.ManagedClusterModule, spec kmmv1beta2.PreflightValidationSpec, last kmmv1beta2.ModuleVerification) kmmv1beta2.ModuleVerification {
	platform, pins := preflightPlatform(module, spec), pinsOf(module)
	row := kmmv1beta2.ModuleVerification{Name: module.Name, Namespace: module.Spec.SpokeNamespace, VerificationStage: kmmv1beta2.VerificationStageDone}
	t, err := w.newTarget(module, platform, kernelsByImage(module, append(slices.Collect(maps.Keys(pins)), platform)))
	var result progress
	if err != nil {
		result = failed(err)
	} else {
		modprobe := module.Spec.ModuleSpec.ModuleLoader.Container.Modprobe
		if row.Inputs = hash(t.inputs, strconv.FormatBool(w.tryOnly), modprobe.DirName, string(modprobe.ModuleName)); row.Inputs == last.Inputs && last.VerificationStatus == kmmv1beta2.VerificationSuccess {
			return last
		}
		if result = w.work(ctx, t, pins[platform]); result.image != nil {
			result = w.inspect(ctx, t, result.image, modprobe)
		}
	}
	switch row.StatusReason = messages.Clip(result.message, kernelMessageLimit); result.state {
	case api.KernelReady:
		row.VerificationStatus = kmmv1beta2.VerificationSuccess
	case api.KernelFailed:
		row.VerificationStatus = kmmv1beta2.VerificationFailure
	default:
		row.VerificationStatus, row.VerificationStage = kmmv1beta2.VerificationInProgress, kmmv1beta2.VerificationStageImage
	}
	return row
}

// inspect looks for the module in an image. What it finds cannot change, so it is remembered for long.
func (w *workshop) inspect(ctx context.Context, t *target, image *containerimage.Image, modprobe kmmv1beta1.Modprobe) progress {
	key := hash(image.Digest.String(), t.Kernel, modprobe.DirName, string(modprobe.ModuleName))
	found, known := w.registry.answers.Get(key)
	if !known {
		err := t.open(ctx, t.Image, t.TLS, readTimeout, func(ctx context.Context, place *driverimage.Place) (err error) {
			found, err = place.HasModule(ctx, image, modprobe.DirName, t.Kernel, string(modprobe.ModuleName))
			return err
		})
		if err != nil {
			return failed(err)
		}
		w.registry.answers.Set(key, found, 24*time.Hour)
	}
	if found != true {
		return failed(fmt.Errorf("%s has no module %s below %s: build it for this kernel", t.Image, modprobe.ModuleName, path.Join(modprobe.DirName, "lib/modules", t.Kernel)))
	}
	return progress{state: api.KernelReady, message: t.pinned(image) + " has the module."}
}
