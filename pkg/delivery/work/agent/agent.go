// Package agent is the work agent: it applies one hub's ManifestWorks to the cluster, keeps their
// objects as they say, and reports back.
package agent

import (
	"context"
	"errors"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

// Options are the agent's settings.
type Options struct {
	ClusterName string
	// AgentID marks the AppliedManifestWorks that this agent may evict.
	AgentID     string
	RawFeedback bool
	// Agent is what no work may delete.
	Agent objectset.Agent
}

// Run works with the hub that the hub Secret names, until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, options Options) error {
	credentials := make(chan *hubcredential.Credential)
	secrets := hubcredential.NewSecretInformer(runtime.Kube, runtime.Namespace, protocol.HubSecret)
	// A Secret that is deleted or damaged changes nothing: the last good credential stays in use.
	caches.OnChange(secrets, func(secret metav1.Object) {
		credential, err := hubcredential.Parse(secret.(*corev1.Secret))
		if err == nil && credential.ClusterName != options.ClusterName {
			err = fmt.Errorf("it is for cluster %q, not %q", credential.ClusterName, options.ClusterName)
		}
		if err != nil {
			klog.InfoS("Waiting for a usable hub credential", "reason", err)
			return
		}
		select {
		case credentials <- credential:
		case <-ctx.Done():
		}
	})
	go secrets.RunWithContext(ctx)

	metrics := newMetrics(runtime.Metrics)
	var connection *hubcredential.Connection
	stop := func() {}
	defer func() { stop() }()
	for {
		var credential *hubcredential.Credential
		select {
		case <-ctx.Done():
			return nil
		case credential = <-credentials:
		}
		if connection != nil {
			err := connection.Renew(credential)
			if !errors.Is(err, hubcredential.ErrOtherHub) {
				if err != nil {
					klog.ErrorS(err, "Keeping the previous hub credential")
				}
				continue
			}
		}
		stop()
		var err error
		if connection, err = hubcredential.Connect(credential); err != nil {
			return err
		}
		session, cancel := context.WithCancel(ctx)
		c, err := newController(session, runtime, options, connection.Config(), metrics)
		if err != nil {
			cancel()
			return err
		}
		klog.InfoS("Waiting for the hub to list its works", "server", credential.Hub.Server)
		var running sync.WaitGroup
		running.Go(func() { c.run(session) })
		opened := connection
		stop = func() {
			cancel()
			running.Wait()
			opened.Close()
		}
	}
}
