package hub

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// approvalController approves renewals and the join requests of trusted users, and enrols each agent that is approved. It
// denies only revoked agents and spent tokens. Any other request waits for a person.
type approvalController struct {
	hub *Hub
	// reported holds the names of the requests whose conflict has had its Event.
	reported sync.Map
}

func newApprovalController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("CertificateApproval")
	c := &approvalController{hub: hub}
	caches.OnTransition(hub.requests, func(was, is metav1.Object) {
		if is == nil {
			c.reported.Delete(was.GetName())
		}
	})
	hub.clusters.wakes(queue)
	queue.Follow(keyByClusterLabel, hub.requests)
	queue.Follow(keyByName, hub.enrolmentInformer)
	queue.Follow(hub.clustersAskingWith, hub.invitationInformer)
	return queue.Controller(workers, c.sync)
}

func (c *approvalController) sync(ctx context.Context, key string) error {
	cluster := c.hub.clusters.Get(key)
	if cluster == nil {
		return nil
	}
	record := c.hub.enrolments.Get(key)
	in := c.hub.approvalInputOf(cluster, record)
	plan := in.plan()
	switch {
	case plan.spend != nil:
		return c.hub.spendInvitation(ctx, *plan.spend)
	case plan.enrol != nil:
		return c.hub.saveEnrolment(ctx, cluster, record, in.enrolment.HandedTo(plan.enrol.Applicant()))
	case plan.accept || len(plan.labels) > 0:
		return c.acceptAndLabel(ctx, cluster, plan)
	}

	var errs []error
	for _, denial := range plan.denials {
		_, err := c.answer(ctx, denial.request, certificatesv1.CertificateDenied, denial.reason, denial.message)
		errs = append(errs, err)
	}
	for _, request := range plan.joins {
		errs = append(errs, c.approveJoin(ctx, cluster, request))
	}
	for _, request := range plan.renewals {
		errs = append(errs, c.approveRenewal(ctx, request))
	}
	for _, request := range plan.conflicts {
		if _, done := c.reported.LoadOrStore(request.Name, true); !done {
			c.hub.emitEvent(cluster, corev1.EventTypeWarning, "ClusterNameTaken", fmt.Sprintf(
				"Request %s is not approved automatically, because another agent has joined under this name. "+
					"If it replaces that agent, run: kubectl certificate approve %[1]s", request.Name))
		}
	}
	return errors.Join(errs...)
}

// approvalInputOf gathers what the pure function decides from.
func (h *Hub) approvalInputOf(cluster *clusterv1.ManagedCluster, record *wheelwright.ClusterEnrolment) approvalInput {
	return approvalInput{
		cluster:    cluster,
		enrolment:  identity.EnrolmentOf(cluster, record),
		applicants: h.applicantsFor(cluster.Name),
		options:    h.options,
	}
}

func (h *Hub) applicantsFor(cluster string) (applicants []applicant) {
	for _, csr := range h.requests.ByIndex(byCluster, cluster) {
		request, err := identity.ParseRequest(csr)
		if err != nil {
			klog.V(2).InfoS("Ignoring a request that is not a registration agent's", "request", csr.Name, "reason", err)
			continue
		}
		applicants = append(applicants, applicant{Request: request, invitation: h.invitationOf(csr.Spec.Username)})
	}
	return applicants
}

// acceptAndLabel makes one write, so that no Placement sees the accepted cluster without its labels.
func (c *approvalController) acceptAndLabel(ctx context.Context, cached *clusterv1.ManagedCluster, plan approvalPlan) error {
	cluster := cached.DeepCopy()
	cluster.Labels = labels.Merge(cluster.Labels, plan.labels)
	if plan.accept {
		metav1.SetMetaDataAnnotation(&cluster.ObjectMeta, autoAcceptedAnnotation, time.Now().UTC().Format(time.RFC3339))
		cluster.Spec.HubAcceptsClient = true
	}
	_, err := c.hub.clusters.update(ctx, cached, cluster)
	return err
}

func (c *approvalController) approveJoin(ctx context.Context, cluster *clusterv1.ManagedCluster, request identity.Request) error {
	approved, err := c.approve(ctx, request, "The hub approves this user's clusters automatically.")
	if approved {
		message := fmt.Sprintf("Approved request %s from %s.", request.Name, request.Spec.Username)
		c.hub.emitEvent(cluster, corev1.EventTypeNormal, "ClusterAutoApproved", message)
	}
	return err
}

func (c *approvalController) approveRenewal(ctx context.Context, request identity.Request) error {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: request.Spec.Username, UID: request.Spec.UID, Groups: request.Spec.Groups, Extra: map[string]authorizationv1.ExtraValue{},
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: "renew", Group: registerGroup, Resource: "managedclusters", Subresource: "clientcertificates",
		},
	}}
	for key, values := range request.Spec.Extra {
		review.Spec.Extra[key] = authorizationv1.ExtraValue(values)
	}
	review, err := c.hub.kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	if err != nil {
		return fmt.Errorf("cannot check the right to renew for request %s: %w", request.Name, err)
	}
	if !review.Status.Allowed {
		return fmt.Errorf("request %s waits: %s has no right to renew its certificate", request.Name, request.Spec.Username)
	}
	_, err = c.approve(ctx, request, "An accepted cluster's agent renews its own certificate.")
	return err
}

func (c *approvalController) approve(ctx context.Context, request identity.Request, message string) (bool, error) {
	return c.answer(ctx, request, certificatesv1.CertificateApproved, "AutoApproved", message)
}

// answer approves or denies a request, and tells whether it has.
func (c *approvalController) answer(
	ctx context.Context, request identity.Request, answer certificatesv1.RequestConditionType, reason, message string,
) (bool, error) {
	csr := request.DeepCopy()
	csr.Status.Conditions = append(csr.Status.Conditions, certificatesv1.CertificateSigningRequestCondition{
		Type: answer, Status: corev1.ConditionTrue, Reason: reason, Message: message,
	})
	_, err := c.hub.kube.CertificatesV1().CertificateSigningRequests().UpdateApproval(ctx, csr.Name, csr, metav1.UpdateOptions{})
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("cannot answer request %s: %w", csr.Name, err)
	}
	klog.InfoS("Answered a certificate request", "request", csr.Name, "user", csr.Spec.Username, "answer", answer)
	return true, nil
}
