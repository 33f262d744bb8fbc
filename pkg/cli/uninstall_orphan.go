package cli

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// orphanWorks deletes the AppliedManifestWorks that have no agent's finalizer, and leaves their objects running.
// The objects lose their owner first, as the garbage collector's orphaning can miss a kind that it has not discovered yet.
func (s *Session) orphanWorks(ctx context.Context) error {
	client := s.works.WorkV1().AppliedManifestWorks()
	list, err := client.List(ctx, metav1.ListOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	objects, err := apply.NewClient(s.config)
	if err != nil {
		return err
	}
	for _, appliedWork := range list.Items {
		if finalizer.Has(&appliedWork, workv1.AppliedManifestWorkFinalizer) {
			s.Warnf("AppliedManifestWork %s stays, as its finalizer says that an agent still uses it.", appliedWork.Name)
			continue
		}
		for _, appliedResource := range appliedWork.Status.AppliedResources {
			removal := apply.Removal{Entry: apply.EntryOfWork(appliedResource), Owner: apply.OwnerOfWork(&appliedWork), Orphan: true}
			if _, err := objects.Remove(ctx, removal, nil); err != nil {
				return fmt.Errorf("cannot orphan %s: %w", removal.ID, err)
			}
		}
		if err := s.deleteAppliedWork(ctx, &appliedWork); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) deleteAppliedWork(ctx context.Context, appliedWork *workv1.AppliedManifestWork) error {
	options := onlyThisUID(appliedWork)
	options.PropagationPolicy = new(metav1.DeletePropagationOrphan)
	if err := s.works.WorkV1().AppliedManifestWorks().Delete(ctx, appliedWork.Name, options); ignoreNotFound(err) != nil {
		return fmt.Errorf("cannot delete AppliedManifestWork %s: %w", appliedWork.Name, err)
	}
	return s.Wait(ctx, s.gone(schema.GroupVersion(workv1.GroupVersion).WithResource("appliedmanifestworks"), appliedWork))
}

// orphanModules deletes the Manifests, now that no agent is left to uninstall their modules, which go on running.
func (s *Session) orphanModules(ctx context.Context) error {
	list, err := s.wheelwright.KymaV1beta2().Manifests().List(ctx, metav1.ListOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	objects, err := apply.NewClient(s.config)
	if err != nil {
		return err
	}
	for _, manifest := range list.Items {
		// A Manifest without the finalizer has never been an agent's.
		if !finalizer.Has(&manifest, kymav1beta2.ManifestFinalizer) {
			continue
		}
		for _, synced := range manifest.Status.Synced {
			removal := apply.Removal{Entry: apply.EntryOfModule(synced), Owner: apply.OwnerOfModule(&manifest), Orphan: true}
			if _, err := objects.Remove(ctx, removal, nil); err != nil {
				return fmt.Errorf("cannot orphan %s: %w", removal.ID, err)
			}
		}
		if err := s.deleteManifest(ctx, &manifest); ignoreNotFound(err) != nil {
			return fmt.Errorf("cannot delete Manifest %s: %w", manifest.Name, err)
		}
	}
	return nil
}

func (s *Session) deleteManifest(ctx context.Context, manifest *kymav1beta2.Manifest) error {
	client := s.wheelwright.KymaV1beta2().Manifests()
	patch := finalizer.Remove(manifest, kymav1beta2.ManifestFinalizer)
	if _, err := client.Patch(ctx, manifest.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return err
	}
	return client.Delete(ctx, manifest.Name, onlyThisUID(manifest))
}

// orphanInstallations does for Installations what orphanModules does for Manifests.
func (s *Session) orphanInstallations(ctx context.Context) error {
	client := s.wheelwright.WheelwrightV1alpha1().Installations()
	list, err := client.List(ctx, metav1.ListOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	objects, err := apply.NewClient(s.config)
	if err != nil {
		return err
	}
	for _, installation := range list.Items {
		removal := apply.Removal{Owner: apply.OwnerOfInstallation(&installation), Orphan: true}
		if current := installation.Status.Current; current != nil && current.Chart {
			removal.Heir = apply.HelmManager
		}
		for _, listed := range installation.Status.Inventory {
			removal.Entry = apply.EntryOfInstallation(listed)
			if _, err := objects.Remove(ctx, removal, nil); err != nil {
				return fmt.Errorf("cannot orphan %s: %w", removal.ID, err)
			}
		}
		if err := s.deleteInstallation(ctx, &installation); ignoreNotFound(err) != nil {
			return fmt.Errorf("cannot delete Installation %s: %w", installation.Name, err)
		}
	}
	return nil
}

func (s *Session) deleteInstallation(ctx context.Context, installation *wheelwright.Installation) error {
	client := s.wheelwright.WheelwrightV1alpha1().Installations()
	patch := finalizer.Remove(installation, wheelwright.ApplicationFinalizer)
	if _, err := client.Patch(ctx, installation.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return err
	}
	return client.Delete(ctx, installation.Name, onlyThisUID(installation))
}
