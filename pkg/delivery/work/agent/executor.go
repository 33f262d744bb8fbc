package agent

import (
	"context"
	"errors"
	"fmt"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// authorize checks that a work's executor could itself do what the agent is about to do for it.
func (c *controller) authorize(ctx context.Context, executor *workv1.ManifestWorkExecutor, e *entry) error {
	if executor == nil {
		return nil
	}
	account := executor.Subject.ServiceAccount
	if executor.Subject.Type != workv1.ExecutorSubjectTypeServiceAccount || account == nil {
		return errors.New("spec.executor.subject names no service account: set its type and serviceAccount")
	}
	user := rest.ImpersonationConfig{
		UserName: serviceaccount.MakeUsername(account.Namespace, account.Name),
		Groups:   append(serviceaccount.MakeGroupNames(account.Namespace), "system:authenticated"),
	}
	for _, verb := range neededVerbs(e.settings) {
		review, err := c.runtime.Kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
			Spec: authorizationv1.SubjectAccessReviewSpec{User: user.UserName, Groups: user.Groups, ResourceAttributes: &authorizationv1.ResourceAttributes{
				Verb: verb, Group: e.Ref.Group, Version: e.Ref.Version, Resource: e.Ref.Resource, Namespace: e.Ref.Namespace, Name: e.Ref.Name,
			}},
		}, metav1.CreateOptions{})
		if err != nil {
			return fmt.Errorf("cannot check the executor's rights: %w", err)
		}
		if !review.Status.Allowed {
			return &deniedError{fmt.Sprintf("the executor %s may not %s %s: grant that on the cluster", user.UserName, verb, e.Ref.ID)}
		}
	}
	if e.Ref.Group != rbacv1.GroupName || e.readOnly() {
		return nil
	}

	// Only the API server can tell whether a role or binding would grant more than the executor holds.
	config := rest.CopyConfig(c.runtime.Config)
	config.Impersonate = user
	client, err := apply.NewClient(config)
	if err != nil {
		return err
	}
	if err = client.DryRunCreate(ctx, e.Ref, e.Content); apierrors.IsForbidden(err) {
		return &deniedError{"the executor may not grant these rights: " + err.Error()}
	}
	return err
}

// deniedError is a definite no, as opposed to a failure to find out.
type deniedError struct {
	message string
}

func (e *deniedError) Error() string { return e.message }

func neededVerbs(s settings) []string {
	switch {
	case s.readOnly():
		return []string{"get"}
	case s.orphan:
		return []string{"get", "create", "update", "patch"}
	default:
		return []string{"get", "create", "update", "patch", "delete"}
	}
}
