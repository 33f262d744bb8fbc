package agent

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// These are the keys of the linkQueue.
const (
	heartbeatKey   = "heartbeat"
	certificateKey = "certificate"
)

// syncLink keeps the machine known to its hub.
func (a *agent) syncLink(ctx context.Context, key string) error {
	if key == certificateKey {
		return a.explainRefusal(a.renewCertificate(ctx))
	}
	return a.explainRefusal(a.sendHeartbeat(ctx))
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

// renewCertificate replaces the certificate's file after two thirds of its life. The clients read that file again by themselves.
func (a *agent) renewCertificate(ctx context.Context) error {
	// A timer stands still while a machine is suspended, so none is set for longer than this.
	const longestWait = time.Hour
	certificates, err := certutil.CertsFromFile(a.Folder.path(certificateFile))
	if err != nil {
		return err
	}
	expiry := certificates[0].NotAfter
	lifetime := expiry.Sub(certificates[0].NotBefore)
	if left := time.Until(expiry) - lifetime/3; left > 0 {
		a.linkQueue.AddAfter(certificateKey, min(left, longestWait))
		return nil
	}
	if _, err := a.Folder.obtainCertificate(ctx, a.config, a.machine.Namespace, wheelwright.MachineEnrolmentSpec{}); err != nil {
		return fmt.Errorf("cannot renew the certificate, which ends at %s: %w", expiry, err)
	}
	klog.InfoS("Renewed the certificate")
	a.linkQueue.AddAfter(certificateKey, time.Minute)
	return nil
}
