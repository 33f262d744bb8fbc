// Package spoke is the registration agent. It gets and renews the cluster's hub credential, keeps that in the hub Secret,
// and tells the hub of the cluster's health, resources and claims. It knows nothing of works, and nothing of how the hub
// decides to accept a cluster.
package spoke

import (
	"context"
	"fmt"
	"time"

	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// Options are the agent's settings.
type Options struct {
	// ClusterName is generated if empty.
	ClusterName string
	// ExternalServers are published on the ManagedCluster. One without a CA gets the cluster's own.
	ExternalServers []clusterv1.ClientConfig
	// CertificateLifetime of zero leaves the choice to the hub. It can also shorten a token's life.
	CertificateLifetime time.Duration
	// ClusterClaims publishes the cluster's claims on its ManagedCluster.
	ClusterClaims bool
	// ProxyURL replaces the bootstrap kubeconfig's, and ProxyCA verifies an https proxy.
	ProxyURL string
	ProxyCA  []byte
}

// Run runs the agent until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, options Options) error {
	if err := defaultToOwnCA(options.ExternalServers, runtime.Config); err != nil {
		return err
	}
	facts, err := newClusterFacts(runtime, options.ClusterClaims)
	if err != nil {
		return err
	}
	health := newHealthController(runtime, facts)
	credentials := newCredentialController(ctx, runtime, options, facts)
	facts.startInformers(ctx, health.queue)
	server.RunControllers(ctx, health.queue.Controller(1, health.sync), credentials.queue.Controller(1, credentials.sync))

	if session := credentials.session; session != nil {
		session.reportOutage(context.WithoutCancel(ctx))
		session.stop()
	}
	return nil
}

// defaultToOwnCA gives this cluster's CA to each server that has none.
func defaultToOwnCA(servers []clusterv1.ClientConfig, config *rest.Config) error {
	own := rest.CopyConfig(config)
	if err := rest.LoadTLSFiles(own); err != nil {
		return fmt.Errorf("cannot read this cluster's CA: %w", err)
	}
	for i := range servers {
		if len(servers[i].CABundle) == 0 {
			servers[i].CABundle = own.CAData
		}
	}
	return nil
}
