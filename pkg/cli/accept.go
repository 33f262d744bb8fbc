package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// concurrency bounds the clusters that are accepted at a time.
const concurrency = 16

// AcceptOptions say which clusters to let in.
type AcceptOptions struct {
	Clusters []string
	// Request names the one request to approve or to confirm, where accept would not choose by itself.
	Request string
	// Labels and ClusterSet are given to each cluster in the write that accepts it.
	Labels     labels.Set
	ClusterSet string
	// Wait waits for each cluster to ask, and then to become Available.
	Wait bool
}

// Accept approves each cluster's request and sets hubAcceptsClient. One cluster's trouble does not hold up the others.
func (s *Session) Accept(ctx context.Context, options AcceptOptions) error {
	if err := s.requireHub(ctx); err != nil {
		return err
	}
	withSet, err := s.labelsToGive(ctx, options.Labels, options.ClusterSet)
	if err != nil {
		return err
	}
	options.Labels = withSet
	return s.forEachCluster(ctx, options.Clusters, func(name string) error { return s.acceptOne(ctx, name, options) })
}

// forEachCluster does the same for several clusters side by side, and reports each failure.
func (s *Session) forEachCluster(ctx context.Context, names []string, do func(name string) error) error {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(names) == 1 {
		return do(names[0])
	}
	outcomes := make([]error, len(names))
	var group errgroup.Group
	group.SetLimit(concurrency)
	for i, name := range names {
		group.Go(func() error {
			outcomes[i] = s.Advise(ctx, do(name))
			return outcomes[i]
		})
	}
	if group.Wait() == nil {
		return nil
	}
	var failed, details []string
	for i, err := range outcomes {
		if err != nil {
			failed = append(failed, names[i])
			details = append(details, strings.Split(terminal.Explain(err), "\n")...)
		}
	}
	return terminal.Advise(fmt.Errorf("%d of %d clusters failed: %s", len(failed), len(names), messages.List(failed)), details...)
}

func (s *Session) acceptOne(ctx context.Context, name string, options AcceptOptions) error {
	admitted := func(ctx context.Context) (*terminal.Pending, error) { return s.admit(ctx, name, options) }
	if err := s.acceptWhenAsked(ctx, admitted, options.Wait); err != nil || !options.Wait {
		return err
	}
	if err := s.Wait(ctx, s.available(name)); err != nil {
		return err
	}
	s.Donef("Cluster %s has joined and is Available", name)
	return nil
}

// acceptWhenAsked runs a check that does the accepting. Without wait, it is an error if there is nothing to accept yet.
func (s *Session) acceptWhenAsked(ctx context.Context, accept terminal.Check, wait bool) error {
	if wait {
		return s.Wait(ctx, accept)
	}
	pending, err := accept(ctx)
	if pending != nil {
		return terminal.Advise(fmt.Errorf("nothing to accept yet: waiting for %s", pending.For), pending.Advice, "To wait for that, add --wait.")
	}
	return err
}

const askToJoinFirst = "Run `operator join --wait` against that cluster, which tells what holds it up. " +
	"`operator status` lists the clusters that have asked."

// admit does the accepting once there is something to accept.
func (s *Session) admit(ctx context.Context, name string, options AcceptOptions) (*terminal.Pending, error) {
	cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return terminal.Pendingf("cluster %s to ask to join", name).Advise(askToJoinFirst), nil
	}
	if err != nil {
		return nil, err
	}
	if cluster.DeletionTimestamp != nil {
		return nil, terminal.Advise(fmt.Errorf("cluster %s is being deleted", name),
			fmt.Sprintf("The cluster can join again once it is gone. If its works hold that up, see `operator release %s`.", name))
	}

	enrolment, err := s.enrolmentOf(ctx, cluster)
	if err != nil {
		return nil, err
	}
	hasReturned, err := s.confirmClusterReturn(ctx, enrolment, options.Request)
	if err != nil {
		return nil, err
	}
	if hasReturned {
		return nil, s.acceptAndLabel(ctx, cluster, options.Labels)
	}
	requests, err := s.joinRequestsOf(ctx, cluster)
	if err != nil {
		return nil, err
	}
	requests = requests.withoutRevoked(enrolment)
	chosen, err := requests.choose(enrolment, options.Request)
	if err != nil {
		return nil, err
	}
	if len(chosen) == 0 && len(requests.approved) == 0 && !enrolment.HasAgent() && !enrolment.IsAnyAgent {
		return requests.awaited(name), nil
	}
	wanted, err := s.withTokenLabels(ctx, options.Labels, cluster, chosen)
	if err != nil {
		return nil, err
	}

	// Accepting comes first, so that the agent's rights are there when its credential arrives.
	if err := s.acceptAndLabel(ctx, cluster, wanted); err != nil {
		return nil, err
	}
	err = s.approve(ctx, chosen)
	if apierrors.IsConflict(err) {
		return s.admit(ctx, name, options)
	}
	if err != nil {
		return nil, err
	}
	if len(chosen) > 0 && replacesAgent(enrolment, chosen[0]) && keepsEnrolments(cluster) {
		if err := s.awaitHandover(ctx, chosen[0].Agent); err != nil {
			return nil, err
		}
	}
	s.Donef("Accepted cluster %s", name)
	return nil, nil
}

// confirmClusterReturn reports whether it has let an agent back in. Only a cluster that has had an agent can return.
func (s *Session) confirmClusterReturn(ctx context.Context, enrolment identity.Enrolment, request string) (bool, error) {
	if enrolment.IsFree() {
		return false, nil
	}
	confirmed, err := s.confirmReturns(ctx, credential.Holder{Kind: credential.Cluster, Name: enrolment.Cluster}.String(), request)
	return confirmed > 0, err
}

// enrolmentOf goes by the cluster's status for a user who may not read enrolments, and on a hub that keeps none.
func (s *Session) enrolmentOf(ctx context.Context, cluster *clusterv1.ManagedCluster) (identity.Enrolment, error) {
	record, err := s.enrolmentRecord(ctx, cluster.Name)
	if apierrors.IsForbidden(err) {
		enrolment := identity.EnrolmentOf(cluster, nil)
		enrolment.IsAnyAgent = hasJoined(cluster)
		return enrolment, nil
	}
	return identity.EnrolmentOf(cluster, record), err
}

// keepsEnrolments is false for a cluster of Open Cluster Management's hub, or of one that is not upgraded.
func keepsEnrolments(cluster *clusterv1.ManagedCluster) bool {
	return meta.FindStatusCondition(cluster.Status.Conditions, wheelwright.ConditionEnrolled) != nil
}

func replacesAgent(enrolment identity.Enrolment, request identity.Request) bool {
	if enrolment.IsAnyAgent {
		return enrolment.Agent.Key != request.Key
	}
	return enrolment.HasAgent() && enrolment.Agent.Name != request.Agent.Name
}

// awaitHandover returns once the agent that had a cluster's rights has lost them, and its watches.
func (s *Session) awaitHandover(ctx context.Context, next identity.Agent) error {
	isNext := func(enrolled metav1.Condition) bool { return enrolled.Message == identity.DescribeEnrolled(next.Name) }
	if err := s.Wait(ctx, s.enrolledIs(next.Cluster, "the hub's controller to hand cluster "+next.Cluster+" over", isNext)); err != nil {
		return err
	}
	s.endWatches(ctx)
	return nil
}

// acceptAndLabel makes one write, so that no Placement sees the accepted cluster without its labels.
func (s *Session) acceptAndLabel(ctx context.Context, cluster *clusterv1.ManagedCluster, wanted labels.Set) error {
	if err := checkRelabelling(cluster, wanted); err != nil {
		return err
	}
	if cluster.Spec.HubAcceptsClient && maps.Equal(labels.Merge(cluster.Labels, wanted), cluster.Labels) {
		return nil
	}
	objectMeta := map[string]any{"uid": cluster.UID}
	if len(wanted) > 0 {
		objectMeta["labels"] = wanted
	}
	patch, err := json.Marshal(map[string]any{"metadata": objectMeta, "spec": map[string]any{"hubAcceptsClient": true}})
	if err != nil {
		return err
	}
	patchOptions := metav1.PatchOptions{FieldManager: applyOptions.FieldManager}
	if _, err := s.clusters.ClusterV1().ManagedClusters().Patch(ctx, cluster.Name, types.MergePatchType, patch, patchOptions); err != nil {
		return fmt.Errorf("cannot accept cluster %s: %w", cluster.Name, err)
	}
	if len(wanted) > 0 {
		s.Donef("Labelled cluster %s with %s", cluster.Name, wanted)
	}
	return nil
}

func (s *Session) approve(ctx context.Context, requests []identity.Request) error {
	client := s.kube.CertificatesV1().CertificateSigningRequests()
	for _, request := range requests {
		request.Status.Conditions = append(request.Status.Conditions, certificatesv1.CertificateSigningRequestCondition{
			Type:    certificatesv1.CertificateApproved,
			Status:  corev1.ConditionTrue,
			Reason:  "AcceptedByAdministrator",
			Message: "Approved with operator accept",
		})
		// The resourceVersion ties the approval to the request that was checked.
		if _, err := client.UpdateApproval(ctx, request.Name, request.CertificateSigningRequest, metav1.UpdateOptions{}); err != nil {
			return fmt.Errorf("cannot approve request %s: %w", request.Name, err)
		}
		s.Donef("Approved request %s of agent %s", request.Name, request.Agent.Name)
	}
	return nil
}

const askSpoke = "To see what the agent says, run this against the cluster: kubectl describe spokecore"

// joinSteps are the conditions that an accepted cluster gains, in their order.
var joinSteps = []struct {
	conditionType string
	// awaited has a %s for the cluster's name.
	awaited string
	advice  string
}{
	{
		conditionType: clusterv1.ManagedClusterConditionHubAccepted,
		awaited:       "the hub's controller to admit cluster %s",
		advice:        "Check the hub with `operator init --wait`.",
	},
	{
		conditionType: clusterv1.ManagedClusterConditionJoined,
		awaited:       "the agent of cluster %s to use its credential",
		advice:        askSpoke,
	},
	{
		conditionType: clusterv1.ManagedClusterConditionAvailable,
		awaited:       "cluster %s to become Available",
		advice:        askSpoke,
	},
}

func (s *Session) available(name string) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		for _, step := range joinSteps {
			awaited := fmt.Sprintf(step.awaited, name)
			found := meta.FindStatusCondition(cluster.Status.Conditions, step.conditionType)
			if found == nil {
				return terminal.Pendingf("%s", awaited).Advise(step.advice), nil
			}
			if found.Status != metav1.ConditionTrue {
				return pendingReason(awaited, found), nil
			}
		}
		return nil, nil
	}
}
