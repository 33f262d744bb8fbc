package cli

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// UninstallHub removes a hub that has no clusters, and its operator.
func (s *Session) UninstallHub(ctx context.Context) error {
	clusters, err := s.ClusterNames(ctx)
	if ignoreNotFound(err) != nil {
		return err
	}
	if len(clusters) > 0 {
		return console.Advise(fmt.Errorf("the hub still has %s, and nothing was removed: %s", messages.Count(len(clusters), "cluster"), messages.List(clusters)),
			"Run `operator unjoin --wait` against each, which keeps its workloads and tells how to delete its ManagedCluster.")
	}
	cores := s.nucleus.NucleusV1().HubCores()
	for {
		core, err := s.findHubCore(ctx)
		if err != nil {
			return err
		}
		if core == nil {
			break
		}
		if err := cores.Delete(ctx, core.Name, exactly(core)); ignoreNotFound(err) != nil {
			return err
		}
		if err := s.Wait(ctx, coreGone(cores, core, func(core *nucleusv1.HubCore) nucleusv1.CoreStatus { return core.Status.CoreStatus })); err != nil {
			return err
		}
		s.Donef("Removed HubCore %s", core.Name)
	}
	if err := hubca.Withdraw(ctx, s.kube); err != nil {
		return err
	}
	return s.removeOperator(ctx, hubOperator, nil)
}

// UninstallSpoke unjoins a cluster, sets its delivered objects free, and removes its operator.
func (s *Session) UninstallSpoke(ctx context.Context) error {
	cores, err := s.names(ctx, nucleusv1.SchemeGroupVersion.WithResource("spokecores"), "")
	if ignoreNotFound(err) != nil {
		return err
	}
	for _, name := range cores {
		if err := s.Unjoin(ctx, UnjoinOptions{Core: name, Wait: true}); err != nil {
			return err
		}
	}
	return s.removeOperator(ctx, spokeOperator, func(ctx context.Context) error {
		if err := s.dissolveRecords(ctx); err != nil {
			return err
		}
		return s.dissolveManifests(ctx)
	})
}

// dissolveRecords deletes the AppliedManifestWorks that no agent holds. Their objects lose their
// owner first: the garbage collector's own orphaning can miss those of a kind that it has not discovered yet.
func (s *Session) dissolveRecords(ctx context.Context) error {
	records := s.works.WorkV1().AppliedManifestWorks()
	list, err := records.List(ctx, metav1.ListOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	objects, err := apply.NewClient(s.config)
	if err != nil {
		return err
	}
	for _, record := range list.Items {
		if finalizer.Has(&record, workv1.AppliedManifestWorkFinalizer) {
			s.Warnf("AppliedManifestWork %s stays, as its finalizer says that an agent holds it.", record.Name)
			continue
		}
		for _, line := range record.Status.AppliedResources {
			removal := apply.Removal{Entry: apply.EntryOfWork(line), Owner: apply.OwnerOfWork(&record), Orphan: true}
			if _, err := objects.Remove(ctx, removal, nil); err != nil {
				return fmt.Errorf("cannot set %s free: %w", removal.ID, err)
			}
		}
		options := exactly(&record)
		options.PropagationPolicy = new(metav1.DeletePropagationOrphan)
		if err := records.Delete(ctx, record.Name, options); ignoreNotFound(err) != nil {
			return err
		}
		if err := s.Wait(ctx, s.gone(schema.GroupVersion(workv1.GroupVersion).WithResource("appliedmanifestworks"), &record)); err != nil {
			return err
		}
	}
	return nil
}

// dissolveManifests deletes the Manifests, now that no agent is left to uninstall their modules, which run on.
func (s *Session) dissolveManifests(ctx context.Context) error {
	manifests := s.nucleus.KymaV1beta2().Manifests()
	list, err := manifests.List(ctx, metav1.ListOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	objects, err := apply.NewClient(s.config)
	if err != nil {
		return err
	}
	for _, manifest := range list.Items {
		// One without the finalizer has never been an agent's.
		if !finalizer.Has(&manifest, kymav1beta2.ManifestFinalizer) {
			continue
		}
		for _, line := range manifest.Status.Synced {
			removal := apply.Removal{Entry: apply.EntryOfModule(line), Owner: apply.OwnerOfModule(&manifest), Orphan: true}
			if _, err := objects.Remove(ctx, removal, nil); err != nil {
				return fmt.Errorf("cannot set %s free: %w", removal.ID, err)
			}
		}
		_, err := manifests.Patch(ctx, manifest.Name, types.MergePatchType, finalizer.Remove(&manifest, kymav1beta2.ManifestFinalizer), metav1.PatchOptions{})
		if err == nil {
			err = manifests.Delete(ctx, manifest.Name, exactly(&manifest))
		}
		if ignoreNotFound(err) != nil {
			return fmt.Errorf("cannot delete Manifest %s: %w", manifest.Name, err)
		}
	}
	return nil
}

// removeOperator deletes an operator, then what is left of ours and is empty: CRDs and namespaces.
func (s *Session) removeOperator(ctx context.Context, o operator, beforeCRDs func(context.Context) error) error {
	objects, err := o.objects("", nucleusv1.PodSettings{})
	if err != nil {
		return err
	}
	for _, object := range slices.Backward(objects) {
		if kind := object.GetKind(); kind != "Namespace" && kind != "CustomResourceDefinition" {
			resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
			if err := s.removeOurs(ctx, resource, object); err != nil {
				return err
			}
		}
	}
	if err := s.kube.CoordinationV1().Leases(protocol.OperatorNamespace).Delete(ctx, o.deployment, metav1.DeleteOptions{}); ignoreNotFound(err) != nil {
		return err
	}
	s.Donef("Removed the %s operator", o.side)
	if beforeCRDs != nil {
		if err := beforeCRDs(ctx); err != nil {
			return err
		}
	}
	if err := s.removeEmptyCRDs(ctx, o.side); err != nil {
		return err
	}
	return s.removeEmptyNamespaces(ctx)
}

func (s *Session) removeEmptyCRDs(ctx context.Context, side string) error {
	crds, err := render.CRDs(side + "/crds")
	if err != nil {
		return err
	}
	core, err := render.CRD(side + "/operator/crd.yaml")
	if err != nil {
		return err
	}
	objects, err := apply.NewClient(s.config)
	if err != nil {
		return err
	}
	for _, crd := range append(crds, core) {
		live, err := s.metadata.Resource(crdResource).Get(ctx, crd.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			continue
		} else if err != nil {
			return err
		}
		if live.DeletionTimestamp == nil {
			if used, err := objects.HasObjects(ctx, crd.Name); err != nil {
				return err
			} else if used {
				s.Notef("CustomResourceDefinition %s stays, as it has objects.", crd.Name)
				continue
			}
		}
		if err := s.removeOurs(ctx, crdResource, crd); err != nil {
			return err
		}
	}
	return nil
}

// removeOurs deletes an object that carries our label, and waits until it is gone.
func (s *Session) removeOurs(ctx context.Context, resource schema.GroupVersionResource, object metav1.Object) error {
	client := s.metadata.Resource(resource).Namespace(object.GetNamespace())
	live, err := client.Get(ctx, object.GetName(), metav1.GetOptions{})
	if err != nil || !protocol.IsOurs(live) {
		return ignoreNotFound(err)
	}
	options := exactly(live)
	if resource.Resource == "deployments" {
		options.PropagationPolicy = new(metav1.DeletePropagationForeground)
	}
	if err := client.Delete(ctx, live.Name, options); ignoreNotFound(err) != nil {
		return fmt.Errorf("cannot delete %s %s: %w", resource.Resource, live.Name, err)
	}
	return s.Wait(ctx, s.gone(resource, live))
}

func (s *Session) gone(resource schema.GroupVersionResource, object metav1.Object) console.Check {
	return func(ctx context.Context) (*console.Pending, error) {
		live, err := s.metadata.Resource(resource).Namespace(object.GetNamespace()).Get(ctx, object.GetName(), metav1.GetOptions{})
		if err != nil || live.UID != object.GetUID() {
			return nil, ignoreNotFound(err)
		}
		return console.Pendingf("%s %s to go", resource.Resource, live.Name), nil
	}
}
