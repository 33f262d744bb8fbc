package view

import (
	"cmp"
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	moduleshub "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// This file has what is particular to modules in their DeliveryRows. A mandatory module is in no Kyma's status.

// ReleaseOf takes a module's own name, and returns nil if the catalogue has no ModuleReleaseMeta for it.
func (s *Snapshot) ReleaseOf(namespace, module string) *kymav1beta2.ModuleReleaseMeta {
	for _, release := range s.Modules.In(namespace) {
		if modulename.Of(release) == module {
			return release
		}
	}
	return nil
}

// offeredVersion returns the version that the catalogue has for a work's cluster, and whether the work carries that.
func (s *Snapshot) offeredVersion(subject Ref, work *workv1.ManifestWork) (version string, isCurrent bool) {
	for _, module := range cmp.Or(s.Kymas.Get(subject.Namespace, work.Namespace), &kymav1beta2.Kyma{}).Status.Modules {
		if WorkNameOf(module) == work.Name && module.AwaitedVersion != "" {
			return module.AwaitedVersion, false
		}
	}
	manifest := moduleshub.Carried(work)
	if manifest == nil {
		return "", false
	}
	version = manifest.Spec.Version
	if release := s.ReleaseOf(subject.Namespace, subject.Name); release != nil && release.Spec.Mandatory != nil {
		version = string(release.Spec.Mandatory.Version)
	}
	return version, version == manifest.Spec.Version
}

// rolloutOfModule goes by the channel from which the work has its module.
func (s *Snapshot) rolloutOfModule(subject Ref, work *workv1.ManifestWork) (status wheelwright.RolloutStatus) {
	release := s.ReleaseOf(subject.Namespace, subject.Name)
	if release == nil {
		return status
	}
	for _, stored := range s.RolloutsOwnedBy(release) {
		if stored.Spec.Subject.Part == moduleshub.PartOfWork(work) {
			return stored.Status
		}
	}
	return status
}

func (s *Snapshot) awaitingModules(kyma *kymav1beta2.Kyma) (rows []DeliveryRow) {
	for _, module := range kyma.Status.Modules {
		row := DeliveryRow{Cluster: kyma.Name, Wanted: cmp.Or(module.AwaitedVersion, module.Version), Message: module.Message}
		row.Ref = Ref{Kind: Module, Namespace: kyma.Namespace, Name: module.Name}
		if module.State == kymav1beta2.StateError {
			row.Health = Failing
		}
		rows = append(rows, row)
	}
	for _, release := range s.Modules.In(kyma.Namespace) {
		module := Ref{Kind: Module, Namespace: kyma.Namespace, Name: modulename.Of(release)}
		isListed := slices.ContainsFunc(rows, func(row DeliveryRow) bool { return row.Ref == module })
		if !isListed && moduleshub.IsMandatoryFor(release, kyma) {
			rows = append(rows, DeliveryRow{Ref: module, Cluster: kyma.Name, Wanted: string(release.Spec.Mandatory.Version)})
		}
	}
	return rows
}
