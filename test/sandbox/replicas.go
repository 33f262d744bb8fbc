package sandbox

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
)

const probeInterval = 500 * time.Millisecond

// reportReplicas keeps a Deployment's status true to its processes until stop is called. As with a pod's readiness
// probe, a replica is available only while its /readyz answers.
func (c *Cluster) reportReplicas(deployment *appsv1.Deployment, replicas []*Process) (stop func()) {
	ctx, cancel := context.WithCancel(c.sandbox.life)
	reported := -1
	report := func(ctx context.Context) {
		ready := countReady(ctx, replicas)
		if ready == reported {
			return
		}
		patch := fmt.Appendf(nil,
			`{"status": {"observedGeneration": %d, "replicas": %d, "updatedReplicas": %[2]d, "readyReplicas": %d, "availableReplicas": %[3]d}}`,
			deployment.Generation, len(replicas), ready)
		deployments := c.Kube.AppsV1().Deployments(deployment.Namespace)
		// After a failure, the next probe tries again.
		if _, err := deployments.Patch(ctx, deployment.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status"); err == nil {
			reported = ready
		}
	}
	var reporter sync.WaitGroup
	reporter.Go(func() { wait.UntilWithContext(ctx, report, probeInterval) })
	return func() {
		cancel()
		reporter.Wait()
	}
}

func countReady(ctx context.Context, replicas []*Process) int {
	ready := 0
	for _, replica := range replicas {
		if replica.isReady(ctx) {
			ready++
		}
	}
	return ready
}

func (p *Process) isReady(ctx context.Context) bool {
	const probeTimeout = 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.URL()+"/readyz", http.NoBody)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}
