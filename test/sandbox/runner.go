package sandbox

import (
	"context"
	"fmt"
	"slices"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
)

const (
	ownDeployments = "app.kubernetes.io/part-of=wheelwright"
	componentLabel = "app.kubernetes.io/component"
	// operatorInImage is the command of every container that the runner can run.
	operatorInImage = "/usr/local/bin/operator"
)

// shortNames gives each component's process its name, after the cluster's.
var shortNames = map[string]string{
	"hub-operator":       "operator",
	"spoke-operator":     "operator",
	"controller":         "controller",
	"registration-agent": "registration",
	"work-agent":         "work",
}

// runner stands in for the Deployment controller and the kubelet: it runs Wheelwright's Deployments as local processes.
// Only its informer's one goroutine touches it.
type runner struct {
	cluster *Cluster
	running map[types.NamespacedName]*runningDeployment
}

type runningDeployment struct {
	name       string
	deployment *appsv1.Deployment
	replicas   []*Process
	// stopReporting ends the writing of the Deployment's status.
	stopReporting func()
}

func (c *Cluster) startRunner(context.Context) error {
	r := &runner{cluster: c, running: map[types.NamespacedName]*runningDeployment{}}
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewFilteredListWatchFromClient(c.Kube.AppsV1().RESTClient(), "deployments", metav1.NamespaceAll,
			func(options *metav1.ListOptions) { options.LabelSelector = ownDeployments }),
		ObjectType: &appsv1.Deployment{},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    r.changed,
			UpdateFunc: func(_, object any) { r.changed(object) },
			DeleteFunc: func(object any) {
				if name, err := cache.DeletionHandlingObjectToName(object); err == nil {
					r.remove(name.AsNamespacedName())
				}
			},
		},
	})
	ctx, cancel := context.WithCancel(c.sandbox.life)
	var watching sync.WaitGroup
	watching.Go(func() { informer.RunWithContext(ctx) })
	c.stopWorkloads = func() {
		cancel()
		watching.Wait()
		for key := range r.running {
			r.remove(key)
		}
	}
	return nil
}

func (r *runner) changed(object any) {
	deployment, ok := object.(*appsv1.Deployment)
	if !ok {
		return
	}
	key := types.NamespacedName{Namespace: deployment.Namespace, Name: deployment.Name}
	containers := deployment.Spec.Template.Spec.Containers
	if deployment.DeletionTimestamp != nil || !slices.Equal(containers[0].Command, []string{operatorInImage}) {
		r.remove(key)
		return
	}
	running := r.running[key]
	if running == nil {
		running = &runningDeployment{name: r.processName(deployment), stopReporting: func() {}}
		r.running[key] = running
	} else if running.deployment.UID != deployment.UID || !equality.Semantic.DeepEqual(running.deployment.Spec.Template, deployment.Spec.Template) {
		r.scale(running, 0)
	}
	hasNewSpec := running.deployment == nil || running.deployment.UID != deployment.UID || running.deployment.Generation != deployment.Generation
	running.deployment = deployment
	r.scale(running, int(*deployment.Spec.Replicas))
	if hasNewSpec && r.cluster.sandbox.options.ReportsReplicas {
		running.stopReporting()
		running.stopReporting = r.cluster.reportReplicas(deployment, slices.Clone(running.replicas))
	}
}

func (r *runner) remove(key types.NamespacedName) {
	if running := r.running[key]; running != nil {
		running.stopReporting()
		r.scale(running, 0)
		delete(r.running, key)
	}
}

// scale names the first replica NAME, and the others NAME-2, NAME-3 and so on.
func (r *runner) scale(running *runningDeployment, replicas int) {
	for len(running.replicas) > replicas {
		last := len(running.replicas) - 1
		running.replicas[last].set(nil)
		running.replicas = running.replicas[:last]
	}
	for len(running.replicas) < replicas {
		name := running.name
		if len(running.replicas) > 0 {
			name = fmt.Sprintf("%s-%d", name, len(running.replicas)+1)
		}
		process := r.cluster.process(name)
		process.set(newLocalPod(r.cluster, running.deployment, process).launch)
		running.replicas = append(running.replicas, process)
	}
}

// processName is the component's short name, unless another Deployment has it, as when a hub joins itself.
func (r *runner) processName(deployment *appsv1.Deployment) string {
	name, free := shortNames[deployment.Labels[componentLabel]]
	for _, other := range r.running {
		free = free && other.name != name
	}
	if free {
		return name
	}
	return deployment.Namespace + "-" + deployment.Name
}
