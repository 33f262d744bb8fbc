package agent

import (
	"context"
	"errors"
	"sync"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/executor"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

// authorizerOf returns the check, for one sync, that a work's executor could itself do what the agent is about to do for it.
// Its first call sets a confined executor up. The result is nil for a work that has no executor.
func (c *controller) authorizerOf(ctx context.Context, work *workv1.ManifestWork) func(context.Context, *objects.Wanted) error {
	if work.Spec.Executor == nil {
		return nil
	}
	setUp := sync.OnceValues(func() (executor.Executor, error) {
		account, err := c.executorOf(work)
		if err != nil || !account.IsConfined() {
			return account, err
		}
		_, err = account.Confine(ctx, c.engine, c.options.Agent)
		return account, err
	})
	return func(ctx context.Context, wanted *objects.Wanted) error {
		account, err := setUp()
		if err != nil {
			return err
		}
		return account.Authorize(ctx, wanted)
	}
}

// executorOf takes a work that has one.
func (c *controller) executorOf(work *workv1.ManifestWork) (executor.Executor, error) {
	subject := work.Spec.Executor.Subject
	if subject.Type != workv1.ExecutorSubjectTypeServiceAccount || subject.ServiceAccount == nil {
		return executor.Executor{}, errors.New("spec.executor.subject names no service account: set its type and serviceAccount")
	}
	return executor.New(c.runtime, subject.ServiceAccount.Namespace, subject.ServiceAccount.Name), nil
}
