package hub

import (
	"context"
	"fmt"
	"strings"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/instance"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
)

// invitationOf returns the terms of a user's token. It is nil for any other user, and for a token that is gone, whose
// requests then wait for a person.
func (h *Hub) invitationOf(user string) *invitation.Invitation {
	name, isBound := invitation.AccountOf(user)
	account := h.invitations.Get(name)
	if !isBound || account == nil {
		return nil
	}
	// The invitationController logs the fault.
	read, _ := invitation.Read(account)
	return read
}

// clustersAskingWith names the clusters that have asked to join with an account's token.
func (h *Hub) clustersAskingWith(account metav1.Object) (clusters []string) {
	for _, item := range h.requests.GetStore().List() {
		csr := item.(*certificatesv1.CertificateSigningRequest)
		if name, isBound := invitation.AccountOf(csr.Spec.Username); isBound && name == account.GetName() {
			clusters = append(clusters, keyByClusterLabel(csr)...)
		}
	}
	return clusters
}

// spendInvitation gives a single-use token to an applicant. Of two that race, one has a conflict, and is then denied.
func (h *Hub) spendInvitation(ctx context.Context, first applicant) error {
	account := first.invitation.Account.DeepCopy()
	metav1.SetMetaDataAnnotation(&account.ObjectMeta, invitation.UsedByAnnotation, invitation.Use(first.Agent.Cluster, first.Key))
	err := h.invitations.RecordResult(h.kube.CoreV1().ServiceAccounts(account.Namespace).Update(ctx, account, metav1.UpdateOptions{}))
	if err == nil {
		klog.InfoS("A single-use token is spent", "serviceAccount", klog.KObj(account), "request", first.Name)
	}
	return store.IgnoreOvertaken(err)
}

// invitationController deletes the ServiceAccount of a bound token that has expired or has done its job.
type invitationController struct {
	hub   *Hub
	queue server.Queue
}

func newInvitationController(hub *Hub) server.Controller {
	c := &invitationController{hub: hub, queue: hub.runtime.NewQueue("Invitation")}
	c.queue.Follow(keyByName, hub.invitationInformer)
	c.queue.Await(hub.fleet.Clusters, hub.enrolmentInformer)
	caches.OnTransition(hub.fleet.Clusters, func(was, is *clusterv1.ManagedCluster) {
		if was != nil && is != nil && was.Annotations[instance.ClaimAnnotation] != is.Annotations[instance.ClaimAnnotation] {
			c.wakeThoseUsedBy(is.Name)
		}
	})
	return c.queue.Controller(1, c.sync)
}

func (c *invitationController) wakeThoseUsedBy(cluster string) {
	for _, item := range c.hub.invitationInformer.GetStore().List() {
		account := item.(*corev1.ServiceAccount)
		if strings.HasPrefix(account.Annotations[invitation.UsedByAnnotation], invitation.Use(cluster, "")) {
			c.queue.Add(account.Name)
		}
	}
}

func (c *invitationController) sync(ctx context.Context, name string) error {
	account := c.hub.invitations.Get(name)
	if account == nil {
		return nil
	}
	read, err := invitation.Read(account)
	if err != nil {
		klog.ErrorS(err, "Ignoring the terms of a join token; delete its ServiceAccount, and issue another")
		return nil
	}
	if left := time.Until(read.Expires); left > 0 && !c.isUsedUp(read) {
		c.queue.AddAfter(name, left)
		return nil
	}
	sameInstance := metav1.NewPreconditionDeleteOptions(string(account.UID))
	err = c.hub.kube.CoreV1().ServiceAccounts(protocol.InvitationNamespace).Delete(ctx, name, *sameInstance)
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete the ServiceAccount %s of a join token: %w", name, err)
	}
	klog.InfoS("Deleted a join token that is spent or has expired", "serviceAccount", klog.KObj(account))
	return nil
}

// isUsedUp reports whether the agent that has spent a token works with a credential of its own, and so needs the token no more.
func (c *invitationController) isUsedUp(read *invitation.Invitation) bool {
	name, key, _ := strings.Cut(read.UsedBy, "/")
	cluster := c.hub.clusters.Get(name)
	if cluster == nil {
		return false
	}
	agent := c.hub.enrolmentOf(cluster).Agent
	return agent.Key == key && agent.Name == instance.ClaimOn(cluster).Holder.Agent()
}
