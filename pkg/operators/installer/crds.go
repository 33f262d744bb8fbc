package installer

import (
	"context"
	"fmt"
	"slices"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// crdFindings sorts the CRDs that need a word in the status.
type crdFindings struct {
	// foreign are another installer's.
	foreign []string
	// incompatible do not serve the version that is needed.
	incompatible []string
	// pending are not established yet, or are being deleted.
	pending []string
}

// ApplyCRDs installs the side's CRDs, reports those of other installers, and tells whether all are served.
// The unwanted ones are those of features that are off. Each is deleted if it is ours and has no objects.
func (i *Installer) ApplyCRDs(ctx context.Context, report Report, unwanted ...string) (served bool, err error) {
	var findings crdFindings
	for _, crd := range i.crds {
		if slices.Contains(unwanted, crd.Name) {
			if err := i.removeCRDIfEmpty(ctx, crd.Name); err != nil {
				return false, fmt.Errorf("cannot delete CustomResourceDefinition %s: %w", crd.Name, err)
			}
			continue
		}
		live, err := i.applyCRD(ctx, crd)
		if err != nil {
			return false, fmt.Errorf("cannot apply CustomResourceDefinition %s: %w", crd.Name, err)
		}
		findings.add(live, storedResource(crd).Version)
	}

	findings.reportForeign(report)
	unserved := slices.Concat(findings.pending, findings.incompatible)
	if len(unserved) > 0 {
		report.NotApplied(nucleusv1.ReasonWaitingForCRDs, "Waiting for the API server to serve: %s.", messages.List(unserved))
	}
	return len(unserved) == 0, nil
}

// applyCRD returns the CRD as the API server has it. Another installer's stays as it is.
func (i *Installer) applyCRD(
	ctx context.Context, crd *apiextensionsv1.CustomResourceDefinition,
) (*apiextensionsv1.CustomResourceDefinition, error) {
	live, err := i.getCRD(ctx, crd.Name)
	if err != nil {
		return nil, err
	}
	if live != nil && !protocol.IsOurs(live) {
		return live, nil
	}
	live, _, err = resourceapply.ApplyCustomResourceDefinitionV1(ctx, i.crdClient.ApiextensionsV1(), i.runtime.Recorder, crd.DeepCopy())
	return live, err
}

func (f *crdFindings) add(live *apiextensionsv1.CustomResourceDefinition, neededVersion string) {
	if !protocol.IsOurs(live) {
		f.foreign = append(f.foreign, live.Name)
	}
	switch {
	case !apihelpers.HasServedCRDVersion(live, neededVersion):
		f.incompatible = append(f.incompatible, live.Name+" lacks "+neededVersion)
	case !apihelpers.IsCRDConditionTrue(live, apiextensionsv1.Established), live.DeletionTimestamp != nil:
		f.pending = append(f.pending, live.Name)
	}
}

func (f *crdFindings) reportForeign(report Report) {
	const handOver = "To hand a CRD over, remove its installer and run: kubectl label --overwrite crd NAME " + protocol.OursSelector
	switch {
	case len(f.incompatible) > 0:
		report.Set(nucleusv1.ConditionForeignCRDs, metav1.ConditionTrue, nucleusv1.ReasonForeignCRDsIncompatible,
			"Another installer's CRDs do not serve a needed version: %s. Upgrade those CRDs. %s", messages.List(f.incompatible), handOver)
	case len(f.foreign) > 0:
		report.Set(nucleusv1.ConditionForeignCRDs, metav1.ConditionTrue, nucleusv1.ReasonForeignCRDsCompatible,
			"These CRDs are another installer's, and are used as they are: %s. "+
				"Modules, kernel modules, machines and placement do not run on another installer's CRDs. %s", messages.List(f.foreign), handOver)
	default:
		report.Set(nucleusv1.ConditionForeignCRDs, metav1.ConditionFalse, nucleusv1.ReasonNoForeignCRDs,
			"The operator owns every CRD that it needs.")
	}
}

// RemoveEmptyCRDs deletes our CRDs that have no objects. Deleting any other would delete its objects,
// and with them whatever they own.
func (i *Installer) RemoveEmptyCRDs(ctx context.Context) error {
	for _, crd := range i.crds {
		if err := i.removeCRDIfEmpty(ctx, crd.Name); err != nil {
			return fmt.Errorf("cannot delete CustomResourceDefinition %s: %w", crd.Name, err)
		}
	}
	return nil
}

func (i *Installer) removeCRDIfEmpty(ctx context.Context, name string) error {
	live, err := i.getCRD(ctx, name)
	if live == nil || !protocol.IsOurs(live) {
		return err
	}
	objects, err := i.metadata.Resource(storedResource(live)).List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil || len(objects.Items) > 0 {
		return ignoreNotFound(err)
	}
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(live.UID))}
	err = i.crdClient.ApiextensionsV1().CustomResourceDefinitions().Delete(ctx, name, options)
	return LogDeletion("CustomResourceDefinition", klog.KObj(live), err)
}

// OwnsCRDs reports whether the named CRDs exist and are Wheelwright's.
func (i *Installer) OwnsCRDs(ctx context.Context, names ...string) (bool, error) {
	for _, name := range names {
		if live, err := i.getCRD(ctx, name); live == nil || !protocol.IsOurs(live) {
			return false, err
		}
	}
	return true, nil
}

// getCRD returns nil for a CRD that does not exist.
func (i *Installer) getCRD(ctx context.Context, name string) (*apiextensionsv1.CustomResourceDefinition, error) {
	live, err := i.crdClient.ApiextensionsV1().CustomResourceDefinitions().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return live, nil
}

func storedResource(crd *apiextensionsv1.CustomResourceDefinition) schema.GroupVersionResource {
	// The API server admits no CRD without a storage version.
	version, _ := apihelpers.GetCRDStorageVersion(crd)
	return schema.GroupVersionResource{Group: crd.Spec.Group, Version: version, Resource: crd.Spec.Names.Plural}
}
