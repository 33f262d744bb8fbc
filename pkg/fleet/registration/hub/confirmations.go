package hub

import (
	"context"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	credentialissuer "github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
)

// newConfirmationController shows on a cluster that a request of its key waits for a person.
func newConfirmationController(hub *Hub, credentials *credentialissuer.Issuer) server.Controller {
	queue := hub.runtime.NewQueue("ClusterConfirmation")
	hub.clusters.wakes(queue)
	queue.Await(credentials.Informers()...)
	credentials.OnRequest(credential.Cluster, queue.Add)
	return queue.Controller(1, func(ctx context.Context, name string) error {
		cluster := hub.clusters.Get(name)
		if cluster == nil {
			return nil
		}
		waiting := credentials.Unconfirmed(credential.Holder{Kind: credential.Cluster, Name: name})
		if waiting == nil && findCondition(cluster, wheelwright.ConditionConfirmationNeeded) == nil {
			return nil
		}
		_, err := hub.clusters.changeConditions(ctx, cluster, func(conditions condition.Writer) bool {
			if waiting == nil {
				return conditions.Remove(wheelwright.ConditionConfirmationNeeded)
			}
			return conditions.Put(*waiting)
		})
		return err
	})
}
