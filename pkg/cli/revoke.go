package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
)

// RevokeOptions say what follows a revocation.
type RevokeOptions struct {
	// Replace prints the command with which one new agent takes the name.
	Replace bool
	Token   TokenOptions
}

// RevokeCluster takes a cluster's rights from its agent. The ManagedCluster stays, with its labels and its works.
func (s *Session) RevokeCluster(ctx context.Context, name string, options RevokeOptions) error {
	if err := s.requireHub(ctx); err != nil {
		return err
	}
	// This comes first, as the revocation opens the name to a token that an earlier --replace has printed.
	if err := s.cancelTokensFor(ctx, name); err != nil {
		return fmt.Errorf("cannot cancel the join tokens for %s, and nothing was revoked: %w", name, err)
	}
	var cluster *clusterv1.ManagedCluster
	isOvertaken := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	err := retry.OnError(retry.DefaultRetry, isOvertaken, func() (err error) {
		cluster, err = s.emptyEnrolment(ctx, name)
		return err
	})
	if err != nil {
		return err
	}
	if membership.WasEverAccepted(cluster) {
		if err := s.Wait(ctx, s.revoked(name)); err != nil {
			return err
		}
		s.endWatches(ctx)
	}
	s.Donef("Revoked the agent of cluster %s", name)
	s.Notef("Whoever has that agent's disk can still read what was delivered to it, so change the passwords and keys in its workloads.")

	if !options.Replace {
		s.Notef("To let another cluster take its name, labels and workloads, run: operator revoke %s --replace", name)
		return nil
	}
	options.Token.Terms = invitation.Terms{Cluster: name, SingleUse: true, Accept: true, Replaces: true}
	return s.Token(ctx, options.Token)
}

// emptyEnrolment writes the revocation, and returns the cluster.
func (s *Session) emptyEnrolment(ctx context.Context, name string) (*clusterv1.ManagedCluster, error) {
	cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, terminal.Advise(fmt.Errorf("the hub has no cluster %s, and nothing was revoked", name),
			"`operator get clusters` lists them. Name a machine as machine/NAMESPACE/NAME.")
	}
	if err != nil {
		return nil, err
	}
	record, err := s.enrolmentRecord(ctx, name)
	if err != nil {
		return nil, err
	}
	requests, err := s.joinRequestsOf(ctx, cluster)
	if err != nil {
		return nil, err
	}
	// The hub would otherwise enrol an agent whose approval is still on file.
	var approved []wheelwright.EnrolledAgent
	for _, request := range requests.approved {
		approved = append(approved, request.Applicant())
	}
	spec := identity.EnrolmentOf(cluster, record).Emptied(approved...)
	if len(spec.Revoked) == 0 {
		return nil, terminal.Advise(fmt.Errorf("no agent has been approved for cluster %s, so there is nothing to revoke", name),
			"To refuse a request to join, run `kubectl certificate deny NAME`.")
	}

	records := s.wheelwright.WheelwrightV1alpha1().ClusterEnrolments()
	if record == nil {
		_, err = records.Create(ctx, &wheelwright.ClusterEnrolment{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: spec}, metav1.CreateOptions{})
	} else {
		record.Spec = spec
		_, err = records.Update(ctx, record, metav1.UpdateOptions{})
	}
	if apierrors.IsNotFound(err) {
		return nil, terminal.Advise(fmt.Errorf("this hub is too old to revoke an agent, and nothing was revoked: %w", err),
			"Upgrade it with `operator init --image`. Until then, set the ManagedCluster's spec.hubAcceptsClient to false.")
	}
	return cluster, err
}

// cancelTokensFor deletes the join tokens that are bound to a cluster's name, of which the stolen box may have one.
func (s *Session) cancelTokensFor(ctx context.Context, cluster string) error {
	accounts := s.kube.CoreV1().ServiceAccounts(protocol.InvitationNamespace)
	list, err := accounts.List(ctx, metav1.ListOptions{LabelSelector: invitation.Label})
	if err != nil {
		return err
	}
	for _, account := range list.Items {
		if invitation.ClusterOf(account.Name) != cluster {
			continue
		}
		if err := accounts.Delete(ctx, account.Name, onlyThisUID(&account)); ignoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}

// enrolmentRecord returns nil if the cluster has none.
func (s *Session) enrolmentRecord(ctx context.Context, cluster string) (*wheelwright.ClusterEnrolment, error) {
	record, err := s.wheelwright.WheelwrightV1alpha1().ClusterEnrolments().Get(ctx, cluster, metav1.GetOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return record, nil
}

// revoked holds once the hub's controller has removed the agent's bindings, after which it writes the condition.
func (s *Session) revoked(name string) terminal.Check {
	return s.enrolledIs(name, "the hub's controller to take the rights of cluster "+name+" away", func(enrolled metav1.Condition) bool {
		return enrolled.Reason == wheelwright.ReasonRevoked
	})
}
