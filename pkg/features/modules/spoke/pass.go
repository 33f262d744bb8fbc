package spoke

import (
	"cmp"
	"context"
	"errors"
	"path"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
)

// errReported stands for a failure whose cause stays out of the log, as a server's error can quote a Secret.
var errReported = errors.New("the Manifest's status tells why")

// pass is one sync of one Manifest.
type pass struct {
	*controller
	*module
	// manifest is as the API server has it, and status as it is to be.
	manifest *api.Manifest
	status   api.ManifestStatus
	report   modulestatus.Report
	// lastNeighbours is for neighbours alone.
	lastNeighbours *neighbours
}

func (p *pass) run(ctx context.Context) (err error) {
	deleted := p.manifest.DeletionTimestamp != nil
	if !finalizer.Has(p.manifest, api.ManifestFinalizer) {
		if deleted {
			return nil
		}
		if err := p.patch(ctx, finalizer.Add(p.manifest, api.ManifestFinalizer)); err != nil {
			return err
		}
	}

	if p.status.ObservedGeneration != p.manifest.Generation {
		p.report.Remove(api.ConditionRetained)
	}
	p.status.ObservedGeneration = p.manifest.Generation
	switch {
	case p.report.FlagPause(p.manifest):
		p.pause()
		return p.writeStatus(ctx)
	case p.manifest.Spec.Removal == api.Release:
		err = p.release(ctx)
	case p.manifest.Spec.Removal == api.Uninstall || deleted:
		err = p.uninstall(ctx)
	default:
		err = p.install(ctx)
	}
	if err != nil && !errors.Is(err, errReported) {
		p.reportFailure(err)
	}
	if statusErr := p.writeStatus(ctx); statusErr != nil || err != nil {
		return cmp.Or(statusErr, err)
	}
	return p.leave(ctx)
}

// reportFailure is for a pass that could not finish. Its inventory still counts.
func (p *pass) reportFailure(err error) {
	p.manifest.Status.Summary.DeepCopyInto(&p.status.Summary)
	if apierrors.IsConflict(err) {
		return
	}
	p.status.ObservedGeneration = p.manifest.Generation
	if meta.IsStatusConditionTrue(p.status.Conditions, api.ConditionRemoved) {
		p.report.Remove(api.ConditionRemoved)
	}
	p.report.Conclude(api.StateError, err.Error())
}

// pause keeps the last state only while that is about the present spec.
func (p *pass) pause() {
	p.Keep(nil)
	if p.manifest.Status.ObservedGeneration != p.manifest.Generation {
		p.report.Conclude(api.StateWarning, "A change waits, as the Manifest on the cluster has the label "+api.SkipReconciliationLabel+". Remove that to go on.")
	}
}

// leave lets the Manifest of a removed module go. A work orphans the Manifest that it releases, so that
// no loss of the work can turn into an uninstall, and such a Manifest deletes itself.
func (p *pass) leave(ctx context.Context) error {
	switch {
	case !meta.IsStatusConditionTrue(p.status.Conditions, api.ConditionRemoved):
		return nil
	case p.manifest.DeletionTimestamp != nil:
		return p.patch(ctx, finalizer.Remove(p.manifest, api.ManifestFinalizer))
	case !apply.IsDelivered(p.manifest):
		exactly := &metav1.Preconditions{UID: &p.manifest.UID, ResourceVersion: &p.manifest.ResourceVersion}
		return p.client.Delete(ctx, p.manifest.Name, metav1.DeleteOptions{Preconditions: exactly})
	}
	return nil
}

// confirm asks the API server whether the Manifest is still as cached. Nothing is deleted on a cache's word.
func (p *pass) confirm(ctx context.Context) error {
	live, err := p.metadata.Resource(api.SchemeGroupVersion.WithResource("manifests")).Get(ctx, p.manifest.Name, metav1.GetOptions{})
	if err == nil && (live.UID != p.manifest.UID || live.Generation != p.manifest.Generation || api.IsOn(live, api.SkipReconciliationLabel)) {
		return apierrors.NewConflict(api.Resource("manifests"), live.Name, errors.New("it differs from the cached one"))
	}
	return err
}

func (p *pass) patch(ctx context.Context, patch []byte) error {
	written, err := p.client.Patch(ctx, p.manifest.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err == nil && written.DeletionTimestamp != nil && len(written.Finalizers) == 0 {
		// The informer's word on the deletion is to wake the module.
		return nil
	}
	return p.note(written, err)
}

func (p *pass) writeStatus(ctx context.Context) error {
	if equality.Semantic.DeepEqual(p.manifest.Status, p.status) {
		return nil
	}
	changed := *p.manifest
	changed.Status = p.status
	return p.note(p.client.UpdateStatus(ctx, &changed, metav1.UpdateOptions{}))
}

func (p *pass) note(written *api.Manifest, err error) error {
	if err != nil {
		p.manifests.Invalidate(p.manifest.Name)
		return err
	}
	p.manifests.Record(written)
	p.manifest = written
	return nil
}

func (p *pass) event(eventType, reason, message string) {
	about := reference.To(p.manifest, api.SchemeGroupVersion.WithKind("Manifest"))
	p.runtime.Events.Event(about, eventType, reason, messages.Clip(message, condition.MessageLimit))
}

func lineOf(m objectset.Manifest) api.Object {
	return api.Object{
		GroupVersionKind: metav1.GroupVersionKind(m.Content.GroupVersionKind()),
		Resource:         m.Ref.Resource, Namespace: m.Ref.Namespace, Name: m.Ref.Name, Deletion: m.Deletion,
	}
}

// describe reads like "Deployment shop/web".
func describe(line api.Object) string {
	return line.Kind + " " + path.Join(line.Namespace, line.Name)
}
