package cli

import (
	"context"
	"fmt"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// AcceptOptions say which clusters to let in.
type AcceptOptions struct {
	Clusters []string
	// Request names the one CSR to approve, where accept would not choose by itself.
	Request string
	// Wait waits for each cluster to ask, and then to become Available.
	Wait bool
}

// Accept approves each cluster's request and sets hubAcceptsClient. One cluster's trouble does not hold up the others.
func (s *Session) Accept(ctx context.Context, o AcceptOptions) error {
	if err := s.requireHub(ctx); err != nil {
		return err
	}
	return s.forEachCluster(o.Clusters, func(name string) error {
		admitted := func(ctx context.Context) (*console.Pending, error) { return s.admit(ctx, name, o.Request) }
		if !o.Wait {
			pending, err := admitted(ctx)
			if pending != nil {
				return console.Advise(fmt.Errorf("nothing to accept yet: waiting for %s", pending.For), pending.Advice, "With --wait, accept waits for it.")
			}
			return err
		}
		if err := s.Wait(ctx, admitted); err != nil {
			return err
		}
		if err := s.Wait(ctx, s.available(name)); err != nil {
			return err
		}
		s.Donef("Cluster %s has joined and is Available", name)
		return nil
	})
}

// admit does the accepting once there is something to accept.
func (s *Session) admit(ctx context.Context, name, named string) (*console.Pending, error) {
	const askFirst = "Run `operator join --wait` against that cluster, which tells what holds it up. `operator status` lists the clusters that have asked."
	clusters, csrs := s.clusters.ClusterV1().ManagedClusters(), s.kube.CertificatesV1().CertificateSigningRequests()
	cluster, err := clusters.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return console.Pendingf("cluster %s to ask to join", name).Advise(askFirst), nil
	} else if err != nil {
		return nil, err
	}
	if cluster.DeletionTimestamp != nil {
		return nil, console.Advise(fmt.Errorf("cluster %s is being deleted", name),
			fmt.Sprintf("It can join again once it is gone. If its works hold that up, see `operator release %s`.", name))
	}
	list, err := csrs.List(ctx, metav1.ListOptions{LabelSelector: clusterv1.ClusterNameLabelKey + "=" + name})
	if err != nil {
		return nil, err
	}

	requests := sortJoinRequests(cluster, list.Items)
	chosen, err := requests.choose(cluster, named)
	if err != nil {
		return nil, err
	}
	if len(chosen) == 0 && len(requests.approved) == 0 && !hasJoined(cluster) {
		if len(requests.refused) > 0 {
			return console.Pendingf("a certificate request from cluster %s (%s)", name, messages.List(requests.refused)).Advise(askFirst), nil
		}
		return console.Pendingf("a certificate request from cluster %s", name).Advise(askFirst), nil
	}

	// Accepting comes first, so that the agent's rights are there when its certificate arrives.
	if !cluster.Spec.HubAcceptsClient {
		patch := fmt.Appendf(nil, `{"metadata":{"uid":%q},"spec":{"hubAcceptsClient":true}}`, cluster.UID)
		if _, err := clusters.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: applyOptions.FieldManager}); err != nil {
			return nil, fmt.Errorf("cannot accept cluster %s: %w", name, err)
		}
	}
	for _, request := range chosen {
		request.Status.Conditions = append(request.Status.Conditions, certificatesv1.CertificateSigningRequestCondition{
			Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue,
			Reason: "AcceptedByAdministrator", Message: "Approved with operator accept",
		})
		// The resourceVersion holds the approval to the request that was checked.
		if _, err := csrs.UpdateApproval(ctx, request.Name, request.CertificateSigningRequest, metav1.UpdateOptions{}); apierrors.IsConflict(err) {
			return s.admit(ctx, name, named)
		} else if err != nil {
			return nil, fmt.Errorf("cannot approve request %s: %w", request.Name, err)
		}
		s.Donef("Approved request %s of agent %s", request.Name, request.Agent.Name)
	}
	s.Donef("Accepted cluster %s", name)
	return nil, nil
}

func (s *Session) available(name string) console.Check {
	return func(ctx context.Context) (*console.Pending, error) {
		cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		const askSpoke = "See what its agent says, by running this against the cluster: kubectl describe spokecore"
		for _, step := range []struct{ condition, what, advice string }{
			{clusterv1.ManagedClusterConditionHubAccepted, "the hub's controller to admit cluster %s", "Check the hub with `operator init --wait`."},
			{clusterv1.ManagedClusterConditionJoined, "the agent of cluster %s to use its certificate",
				"If `kubectl get csr` shows Approved but not Issued, the hub signs no client certificates. " + askSpoke},
			{clusterv1.ManagedClusterConditionAvailable, "cluster %s to become Available", askSpoke},
		} {
			what := fmt.Sprintf(step.what, name)
			if condition := meta.FindStatusCondition(cluster.Status.Conditions, step.condition); condition == nil {
				return console.Pendingf("%s", what).Advise(step.advice), nil
			} else if condition.Status != metav1.ConditionTrue {
				return pendingReason(what, condition), nil
			}
		}
		return nil, nil
	}
}
