package agent

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// These are the keys of the linkQueue.
const (
	heartbeatKey  = "heartbeat"
	credentialKey = "credential"
)

// syncLink keeps the machine known to its hub.
func (a *agent) syncLink(ctx context.Context, key string) error {
	if key == credentialKey {
		return a.syncCredential(ctx)
	}
	return a.noteRefusal(a.sendHeartbeat(ctx))
}

func (a *agent) sendHeartbeat(ctx context.Context) error {
	const shortestTimeout, jitter = 10 * time.Second, 0.2
	ctx, cancel := context.WithTimeout(ctx, max(a.Heartbeat, shortestTimeout))
	defer cancel()
	now := time.Now().UTC().Format(metav1.RFC3339Micro)
	patch := fmt.Appendf(nil, `{"spec": {"renewTime": %q, "leaseDurationSeconds": %d}}`, now, int(a.Heartbeat.Seconds()))
	leases := a.kube.CoordinationV1().Leases(a.machine.Namespace)
	_, err := leases.Patch(ctx, machineid.Lease(a.machine.Name), types.MergePatchType, patch, metav1.PatchOptions{})
	a.linkQueue.AddAfter(heartbeatKey, wait.Jitter(a.Heartbeat, jitter))
	return err
}
