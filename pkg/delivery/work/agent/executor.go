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

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// deniedError is a definite no, as opposed to a failure to find out.
type deniedError struct {
	message string
}

func (e *deniedError) Error() string { return e.message }

// authorize checks that a work's executor could itself do what the agent is about to do for it.
func (c *controller) authorize(ctx context.Context, executor *workv1.ManifestWorkExecutor, wanted *objects.Wanted) error {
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
	for _, verb := range neededVerbs(wanted) {
		if err := c.checkAccess(ctx, user, verb, wanted.Ref); err != nil {
			return err
		}
	}
	if wanted.Ref.Group == rbacv1.GroupName && !wanted.IsReadOnly() {
		return c.checkEscalation(ctx, user, wanted)
	}
	return nil
}

func neededVerbs(wanted *objects.Wanted) []string {
	switch {
	case wanted.IsReadOnly():
		return []string{"get"}
	case wanted.Orphan:
		return []string{"get", "create", "update", "patch"}
	default:
		return []string{"get", "create", "update", "patch", "delete"}
	}
}

// checkAccess names the object by its resource, which is what a Role must name.
func (c *controller) checkAccess(ctx context.Context, user rest.ImpersonationConfig, verb string, ref apply.Ref) error {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:   user.UserName,
		Groups: user.Groups,
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: verb, Group: ref.Group, Version: ref.Version, Resource: ref.Resource, Namespace: ref.Namespace, Name: ref.Name,
		},
	}}
	review, err := c.runtime.Kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	if err != nil {
		return fmt.Errorf("cannot check the executor's rights: %w", err)
	}
	if !review.Status.Allowed {
		return &deniedError{message: fmt.Sprintf("the executor %s may not %s %s: grant that on the cluster", user.UserName, verb, ref.ID)}
	}
	return nil
}

// checkEscalation tries a role or a binding as the executor. Only the API server can tell whether it grants more than the executor has.
func (c *controller) checkEscalation(ctx context.Context, user rest.ImpersonationConfig, wanted *objects.Wanted) error {
	config := rest.CopyConfig(c.runtime.Config)
	config.Impersonate = user
	client, err := apply.NewClient(config)
	if err != nil {
		return err
	}
	err = client.DryRunCreate(ctx, wanted.Ref, wanted.Content)
	if apierrors.IsForbidden(err) {
		return &deniedError{message: "the executor may not grant these rights: " + err.Error()}
	}
	return err
}
