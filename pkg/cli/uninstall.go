package cli

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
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
		count := messages.Count(len(clusters), "cluster")
		return terminal.Advise(fmt.Errorf("the hub still has %s, and nothing was removed: %s", count, messages.List(clusters)),
			"Run `operator unjoin --wait` against each cluster, which keeps its workloads and tells how to delete its ManagedCluster.")
	}
	if err := s.removeHubCores(ctx); err != nil {
		return err
	}
	if err := hubca.Withdraw(ctx, s.kube); err != nil {
		return err
	}
	if err := s.removeOperator(ctx, hubOperator); err != nil {
		return err
	}
	return s.removeLeftovers(ctx, hubOperator)
}

// removeHubCores deletes the HubCore in effect until there is none, since a duplicate takes over from it.
func (s *Session) removeHubCores(ctx context.Context) error {
	cores := s.wheelwright.NucleusV1().HubCores()
	statusOf := func(core *nucleusv1.HubCore) nucleusv1.CoreStatus { return core.Status.CoreStatus }
	for {
		core, err := s.findHubCore(ctx)
		if err != nil || core == nil {
			return err
		}
		if err := cores.Delete(ctx, core.Name, onlyThisUID(core)); ignoreNotFound(err) != nil {
			return err
		}
		if err := s.Wait(ctx, coreGone(cores, core, statusOf)); err != nil {
			return err
		}
		s.Donef("Removed HubCore %s", core.Name)
	}
}

// UninstallSpoke unjoins a cluster, removes its operator, and orphans its delivered objects.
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
	if err := s.removeOperator(ctx, spokeOperator); err != nil {
		return err
	}
	if err := s.orphanWorks(ctx); err != nil {
		return err
	}
	if err := s.orphanInstallations(ctx); err != nil {
		return err
	}
	if err := s.orphanModules(ctx); err != nil {
		return err
	}
	return s.removeLeftovers(ctx, spokeOperator)
}

// removeOperator deletes an operator's objects, but for its namespace and its CRD, which can still be in use.
func (s *Session) removeOperator(ctx context.Context, installed operator) error {
	objects, err := installed.objects("", nucleusv1.PodSettings{})
	if err != nil {
		return err
	}
	for _, object := range slices.Backward(objects) {
		if kind := object.GetKind(); kind == "Namespace" || kind == "CustomResourceDefinition" {
			continue
		}
		resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
		if err := s.removeOurs(ctx, resource, object); err != nil {
			return err
		}
	}
	err = s.kube.CoordinationV1().Leases(protocol.OperatorNamespace).Delete(ctx, installed.deployment, metav1.DeleteOptions{})
	if ignoreNotFound(err) != nil {
		return err
	}
	s.Donef("Removed the %s operator", installed.side)
	return nil
}

// removeLeftovers deletes the CRDs and namespaces of ours that are empty once an operator is gone.
func (s *Session) removeLeftovers(ctx context.Context, removed operator) error {
	crds, err := render.CRDs(removed.side + "/crds")
	if err != nil {
		return err
	}
	coreCRD, err := render.CRD(removed.side + "/operator/crd.yaml")
	if err != nil {
		return err
	}
	objects, err := apply.NewClient(s.config)
	if err != nil {
		return err
	}
	for _, crd := range append(crds, coreCRD) {
		if err := s.removeEmptyCRD(ctx, crd, objects.HasObjects); err != nil {
			return err
		}
	}
	return s.removeEmptyNamespaces(ctx)
}

func (s *Session) removeEmptyCRD(ctx context.Context, crd metav1.Object, hasObjects func(context.Context, string) (bool, error)) error {
	live, err := s.metadata.Resource(crdResource).Get(ctx, crd.GetName(), metav1.GetOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	if live.DeletionTimestamp == nil {
		isInUse, err := hasObjects(ctx, live.Name)
		if err != nil {
			return err
		}
		if isInUse {
			s.Notef("CustomResourceDefinition %s stays, as it has objects.", live.Name)
			return nil
		}
	}
	return s.removeOurs(ctx, crdResource, crd)
}

// removeOurs deletes an object that carries our label, and waits until it is gone.
func (s *Session) removeOurs(ctx context.Context, resource schema.GroupVersionResource, object metav1.Object) error {
	client := s.metadata.Resource(resource).Namespace(object.GetNamespace())
	live, err := client.Get(ctx, object.GetName(), metav1.GetOptions{})
	if err != nil || !protocol.IsOurs(live) {
		return ignoreNotFound(err)
	}
	options := onlyThisUID(live)
	if resource.Resource == "deployments" {
		options.PropagationPolicy = new(metav1.DeletePropagationForeground)
	}
	if err := client.Delete(ctx, live.Name, options); ignoreNotFound(err) != nil {
		return fmt.Errorf("cannot delete %s %s: %w", resource.Resource, live.Name, err)
	}
	return s.Wait(ctx, s.gone(resource, live))
}

// gone holds once an object no longer exists, even if another has taken its name.
func (s *Session) gone(resource schema.GroupVersionResource, object metav1.Object) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		live, err := s.metadata.Resource(resource).Namespace(object.GetNamespace()).Get(ctx, object.GetName(), metav1.GetOptions{})
		if err != nil || live.UID != object.GetUID() {
			return nil, ignoreNotFound(err)
		}
		return terminal.Pendingf("%s %s to go", resource.Resource, live.Name), nil
	}
}
