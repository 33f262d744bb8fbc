// Package executor limits what the agent does for somebody to the rights of a ServiceAccount, and sets up the account of a
// confined namespace. It does not know whether the objects are a work's or an Installation's, and writes none of them.
package executor

import (
	"context"
	"errors"
	"fmt"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Executor is a ServiceAccount in whose place the agent acts.
type Executor struct {
	config          *rest.Config
	kube            kubernetes.Interface
	namespace, name string
}

// New makes no request.
func New(runtime *server.Runtime, namespace, name string) Executor {
	return Executor{config: runtime.Config, kube: runtime.Kube, namespace: namespace, name: name}
}

// deniedError is a definite no, as opposed to a failure to find out.
type deniedError struct {
	message string
}

func (e *deniedError) Error() string { return e.message }

func denied(format string, args ...any) error {
	return &deniedError{message: fmt.Sprintf(format, args...)}
}

// IsDenied reports whether an error of this package is a definite no.
func IsDenied(err error) bool { return errors.As(err, new(*deniedError)) }

func (e Executor) user() rest.ImpersonationConfig {
	return rest.ImpersonationConfig{
		UserName: serviceaccount.MakeUsername(e.namespace, e.name),
		Groups:   append(serviceaccount.MakeGroupNames(e.namespace), "system:authenticated"),
	}
}

// Config is for requests in the executor's own name.
func (e Executor) Config() *rest.Config {
	config := rest.CopyConfig(e.config)
	config.Impersonate = e.user()
	return config
}

// Authorize checks that the executor could itself do what the agent is about to do for it.
func (e Executor) Authorize(ctx context.Context, wanted *objects.Wanted) error {
	for _, verb := range neededVerbs(wanted) {
		if err := e.CheckAccess(ctx, verb, wanted.Ref); err != nil {
			return err
		}
	}
	if wanted.Ref.Group == rbacv1.GroupName && !wanted.IsReadOnly() {
		return e.checkEscalation(ctx, wanted)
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

// CheckAccess asks about one verb. Its refusal names the object by its resource, which is what a Role must name.
func (e Executor) CheckAccess(ctx context.Context, verb string, ref apply.Ref) error {
	user := e.user()
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:   user.UserName,
		Groups: user.Groups,
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: verb, Group: ref.Group, Version: ref.Version, Resource: ref.Resource, Namespace: ref.Namespace, Name: ref.Name,
		},
	}}
	review, err := e.kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	if err != nil {
		return fmt.Errorf("cannot check the executor's rights: %w", err)
	}
	if !review.Status.Allowed {
		return denied("the executor %s may not %s %s: grant that on the cluster", user.UserName, verb, ref.ID)
	}
	return nil
}

// checkEscalation tries a role or a binding as the executor. Only the API server can tell whether it grants more than the executor has.
func (e Executor) checkEscalation(ctx context.Context, wanted *objects.Wanted) error {
	client, err := apply.NewClient(e.Config())
	if err != nil {
		return err
	}
	manifest := wanted.Content
	if wanted.Load != nil {
		manifest = wanted.Load()
	}
	err = client.DryRunCreate(ctx, wanted.Ref, manifest)
	if apierrors.IsForbidden(err) {
		return denied("the executor may not grant these rights: %v", err)
	}
	return err
}
