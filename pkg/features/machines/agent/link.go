package agent

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// The keys of the link's queue.
const heartbeatKey, certificateKey = "heartbeat", "certificate"

func (a *agent) explain(err error) error {
	if apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
		return fmt.Errorf("if this lasts, the machine is revoked or its certificate has expired; delete %s, and enrol with a fresh token: %w", a.Folder.path(kubeconfigFile), err)
	}
	return err
}

func (a *agent) syncLink(ctx context.Context, key string) error {
	if key == certificateKey {
		return a.explain(a.renew(ctx))
	}
	patch := fmt.Appendf(nil, `{"spec": {"renewTime": %q, "leaseDurationSeconds": %d}}`, time.Now().UTC().Format(metav1.RFC3339Micro), int(a.Heartbeat.Seconds()))
	ctx, cancel := context.WithTimeout(ctx, max(a.Heartbeat, 10*time.Second))
	defer cancel()
	_, err := a.kube.CoordinationV1().Leases(a.machine.Namespace).Patch(ctx, machineid.Lease(a.machine.Name), types.MergePatchType, patch, metav1.PatchOptions{})
	a.link.AddAfter(key, wait.Jitter(a.Heartbeat, 0.2))
	return a.explain(err)
}

// renew replaces the certificate's file after two thirds of its life. The client reads that again by itself.
func (a *agent) renew(ctx context.Context) error {
	// A timer stands still while a machine sleeps.
	const recheck = time.Hour
	certificates, err := certutil.CertsFromFile(a.Folder.path(certificateFile))
	if err != nil {
		return err
	}
	end := certificates[0].NotAfter
	if left := time.Until(end) - end.Sub(certificates[0].NotBefore)/3; left > 0 {
		a.link.AddAfter(certificateKey, min(left, recheck))
		return nil
	}
	if _, err := a.Folder.requestCertificate(ctx, a.config, a.machine.Namespace, wheelwright.MachineEnrolmentSpec{}); err != nil {
		return fmt.Errorf("cannot renew the certificate, which ends at %s: %w", end, err)
	}
	klog.InfoS("Renewed the certificate")
	a.link.AddAfter(certificateKey, time.Minute)
	return nil
}
