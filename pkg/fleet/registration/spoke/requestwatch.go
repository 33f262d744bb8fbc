package spoke

import (
	"context"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
)

// requestWatch follows the one certificate request that the agent waits for.
type requestWatch struct {
	cancel context.CancelFunc
}

// start replaces the present watch. It calls wake once: when the request changes, or a little after the watch has failed.
func (w *requestWatch) start(ctx context.Context, clients hubClients, csr *certificatesv1.CertificateSigningRequest, wake func()) {
	w.stop()
	ctx, w.cancel = context.WithCancel(ctx)
	go func() {
		defer clients.close()
		if awaitChange(ctx, clients, csr) {
			wake()
			return
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait.Jitter(2*time.Second, 1)):
			wake()
		}
	}()
}

func (w *requestWatch) stop() {
	if w.cancel != nil {
		w.cancel()
	}
}

// awaitChange returns false if the watch fails or ends before the request has changed.
func awaitChange(ctx context.Context, clients hubClients, csr *certificatesv1.CertificateSigningRequest) bool {
	events, err := clients.requests.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + csr.Name})
	if err != nil {
		return false
	}
	defer events.Stop()
	// The watch begins with the request as it is now, which may be the known revision.
	for event := range events.ResultChan() {
		latest, ok := event.Object.(*certificatesv1.CertificateSigningRequest)
		if ok && latest.ResourceVersion != csr.ResourceVersion {
			return true
		}
	}
	return false
}
