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

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// ApplyCRDs installs the side's CRDs, reports those of other installers, and tells whether all are served.
// The unwanted ones are those of features that are off; they go if they are ours and empty.
func (i *Installer) ApplyCRDs(ctx context.Context, report Report, unwanted ...string) (served bool, err error) {
	var foreign, incompatible, pending []string
	for _, wanted := range i.wanted {
		if slices.Contains(unwanted, wanted.Name) {
			if err := i.removeIfEmpty(ctx, wanted.Name); err != nil {
				return false, fmt.Errorf("cannot delete CustomResourceDefinition %s: %w", wanted.Name, err)
			}
			continue
		}
		live, err := i.getCRD(ctx, wanted.Name)
		if err == nil && (live == nil || protocol.IsOurs(live)) {
			live, _, err = resourceapply.ApplyCustomResourceDefinitionV1(ctx, i.crds.ApiextensionsV1(), i.runtime.Recorder, wanted.DeepCopy())
		}
		if err != nil {
			return false, fmt.Errorf("cannot apply CustomResourceDefinition %s: %w", wanted.Name, err)
		}
		if !protocol.IsOurs(live) {
			foreign = append(foreign, live.Name)
		}
		if version := storedResource(wanted).Version; !apihelpers.HasServedCRDVersion(live, version) {
			incompatible = append(incompatible, live.Name+" lacks "+version)
		} else if !apihelpers.IsCRDConditionTrue(live, apiextensionsv1.Established) || live.DeletionTimestamp != nil {
			pending = append(pending, live.Name)
		}
	}

	const handOver = "To hand one over, remove its installer and run: kubectl label --overwrite crd NAME " + protocol.OursSelector
	switch {
	case len(incompatible) > 0:
		report.Set(nucleusv1.ConditionForeignCRDs, metav1.ConditionTrue, nucleusv1.ReasonForeignCRDsIncompatible,
			"Another installer's CRDs do not serve a needed version: %s. Upgrade them. %s", messages.List(incompatible), handOver)
	case len(foreign) > 0:
		report.Set(nucleusv1.ConditionForeignCRDs, metav1.ConditionTrue, nucleusv1.ReasonForeignCRDsCompatible,
			"These CRDs are another installer's, and are used as they are, but for those of modules, kernel modules, machines and placement, which are left to it: %s. %s", messages.List(foreign), handOver)
	default:
		report.Set(nucleusv1.ConditionForeignCRDs, metav1.ConditionFalse, nucleusv1.ReasonNoForeignCRDs, "The operator owns every CRD that it needs.")
	}
	if pending = append(pending, incompatible...); len(pending) > 0 {
		report.NotApplied(nucleusv1.ReasonWaitingForCRDs, "Waiting for the API server to serve: %s.", messages.List(pending))
	}
	return len(pending) == 0, nil
}

// RemoveEmptyCRDs deletes our CRDs that have no objects. Deleting any other would delete its objects,
// and with them whatever they own.
func (i *Installer) RemoveEmptyCRDs(ctx context.Context) error {
	for _, wanted := range i.wanted {
		if err := i.removeIfEmpty(ctx, wanted.Name); err != nil {
			return fmt.Errorf("cannot delete CustomResourceDefinition %s: %w", wanted.Name, err)
		}
	}
	return nil
}

func (i *Installer) removeIfEmpty(ctx context.Context, name string) error {
	live, err := i.getCRD(ctx, name)
	if live == nil || !protocol.IsOurs(live) {
		return err
	}
	objects, err := i.metadata.Resource(storedResource(live)).List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil || len(objects.Items) > 0 {
		return ignoreNotFound(err)
	}
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(live.UID))}
	return ignoreNotFound(i.crds.ApiextensionsV1().CustomResourceDefinitions().Delete(ctx, name, options))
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

func (i *Installer) getCRD(ctx context.Context, name string) (*apiextensionsv1.CustomResourceDefinition, error) {
	live, err := i.crds.ApiextensionsV1().CustomResourceDefinitions().Get(ctx, name, metav1.GetOptions{})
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
