// Package spoke is the registration agent: it gets and renews the cluster's hub certificate, and
// keeps the hub informed of the cluster's health.
package spoke

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// Options are the agent's settings.
type Options struct {
	// ClusterName is generated if empty.
	ClusterName string
	// ExternalServers are published on the ManagedCluster. One without a CA gets the cluster's own.
	ExternalServers []clusterv1.ClientConfig
	// CertificateLifetime of zero leaves the choice to the hub's signer.
	CertificateLifetime time.Duration
	ClusterClaims       bool
	// ProxyURL replaces the bootstrap kubeconfig's, and ProxyCA verifies an https proxy.
	ProxyURL string
	ProxyCA  []byte
}

// Run runs the agent until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, options Options) error {
	own := rest.CopyConfig(runtime.Config)
	if err := rest.LoadTLSFiles(own); err != nil {
		return fmt.Errorf("cannot read this cluster's CA: %w", err)
	}
	for i, external := range options.ExternalServers {
		if len(external.CABundle) == 0 {
			options.ExternalServers[i].CABundle = own.CAData
		}
	}
	facts, err := newFacts(runtime, options.ClusterClaims)
	if err != nil {
		return err
	}
	credentials, err := newCredentialController(ctx, runtime, options, facts)
	if err != nil {
		return err
	}
	server.RunControllers(ctx, facts.start(ctx), credentials.queue.Controller(1, credentials.sync))

	if session := credentials.session; session != nil {
		session.lastWord(context.WithoutCancel(ctx))
		session.stop()
	}
	return nil
}

// retrier spaces the attempts of a one-key controller. The queue's own back-off starts at
// milliseconds, too eager for a fleet, and grows to many minutes, too slow after an outage.
type retrier struct {
	delay time.Duration
}

func (r *retrier) after(queue server.Queue, what string, err error) {
	const first, longest = 500 * time.Millisecond, 20 * time.Second
	if err == nil {
		r.delay = 0
		return
	}
	r.delay = min(max(2*r.delay, first), longest)
	klog.ErrorS(err, "Will try again", "step", what, "after", r.delay)
	queue.AddAfter(server.OnlyKey, wait.Jitter(r.delay, 0.5))
}
