package objects

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/podwatch"
)

// Queue is woken with a set's key when the set needs another sync.
type Queue interface {
	Add(key string)
	AddAfter(key string, delay time.Duration)
}

// Engine is what the sets of one controller share: a Cluster, and the watches on its delivered objects.
type Engine struct {
	*Cluster
	watcher *objectwatch.Watcher
	pods    *podwatch.Watcher
	queue   Queue
	// suspended has the keys of the sets that may have let some drift stand.
	suspended sync.Map
}

// NewEngine returns an Engine whose watches end with the context.
func NewEngine(ctx context.Context, config *rest.Config, queue Queue, agent Agent) (*Engine, error) {
	cluster, err := NewCluster(config, agent)
	if err != nil {
		return nil, err
	}
	dynamicClient, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	engine := &Engine{
		Cluster: cluster, queue: queue,
		watcher: objectwatch.New(ctx, dynamicClient, queue.Add), pods: podwatch.New(ctx, core, queue.Add),
	}
	if agent.Suspensions != nil {
		caches.OnChange(agent.Suspensions.Informer, engine.wakeSuspended)
	}
	return engine, nil
}

// CreateIfMissing creates an object that is in no set, and is its users' to change from then on.
// It returns the entry for whichever object is then there.
func (e *Engine) CreateIfMissing(ctx context.Context, ref apply.Ref, content *unstructured.Unstructured) (apply.Entry, error) {
	return e.client.CreateIfMissing(ctx, ref, content)
}
