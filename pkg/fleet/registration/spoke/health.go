package spoke

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	apiversion "k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

const (
	probeTimeout  = 4 * time.Second
	probeInterval = 10 * time.Second
	// unhealthyAfter lets an API server restart without the cluster turning unavailable.
	unhealthyAfter = 20 * time.Second
	// versionInterval is how stale the version can get if an upgrade fails no probe.
	versionInterval = 10 * time.Minute
)

// apiServer is the cluster's own.
type apiServer struct {
	client rest.Interface
}

func (a apiServer) get(ctx context.Context, path string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return a.client.Get().AbsPath(path).DoRaw(ctx)
}

func (a apiServer) checkLiveness(ctx context.Context) error {
	_, err := a.get(ctx, "/livez")
	return err
}

func (a apiServer) version(ctx context.Context) (string, error) {
	answer, err := a.get(ctx, "/version")
	if err != nil {
		return "", err
	}
	var info apiversion.Info
	err = json.Unmarshal(answer, &info)
	return info.GitVersion, err
}

// healthController probes the cluster's API server, and keeps its health and version in the facts.
type healthController struct {
	queue server.Queue
	facts *clusterFacts
	// failingSince is zero while the probes succeed.
	failingSince time.Time
	// versionReadAt is zero after a failed probe, which may have been an upgrade.
	versionReadAt time.Time
}

func newHealthController(runtime *server.Runtime, facts *clusterFacts) *healthController {
	c := &healthController{queue: runtime.NewQueue("ClusterHealth"), facts: facts}
	c.queue.Wake()
	return c
}

func (c *healthController) sync(ctx context.Context, key string) error {
	c.queue.AddAfter(key, probeInterval)
	if err := c.facts.apiServer.checkLiveness(ctx); err != nil {
		c.noteFailure(err)
		return nil
	}
	c.failingSince = time.Time{}
	if time.Since(c.versionReadAt) < versionInterval {
		return nil
	}
	version, err := c.facts.apiServer.version(ctx)
	if err != nil {
		return fmt.Errorf("cannot read this cluster's version: %w", err)
	}
	c.versionReadAt = time.Now()
	c.facts.setHealthy(version)
	return nil
}

func (c *healthController) noteFailure(err error) {
	c.versionReadAt = time.Time{}
	if c.failingSince.IsZero() {
		c.failingSince = time.Now()
	}
	if time.Since(c.failingSince) >= unhealthyAfter {
		c.facts.setUnhealthy(err)
	}
}

// availability returns the ManagedCluster's condition for an API server that has a fault, or none.
func availability(fault error) metav1.Condition {
	if fault != nil {
		return metav1.Condition{
			Type:    clusterv1.ManagedClusterConditionAvailable,
			Status:  metav1.ConditionFalse,
			Reason:  "ManagedClusterKubeAPIServerUnavailable",
			Message: messages.Clip(fmt.Sprintf("The cluster's API server fails its health check: %v", innermost(fault)), messageLimit),
		}
	}
	return metav1.Condition{
		Type:    clusterv1.ManagedClusterConditionAvailable,
		Status:  metav1.ConditionTrue,
		Reason:  "ManagedClusterAvailable",
		Message: "The cluster's API server is healthy.",
	}
}
