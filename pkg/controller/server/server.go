// Package server is what every long-running command shares: flags, health and metrics endpoints, Events, leader election,
// and the queue that each controller is built with. It must not know any controller.
package server

import (
	"context"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

// Options are the flags of a server.
type Options struct {
	component   string
	kubeconfig  kubeconfig.Flags
	namespace   string
	listen      string
	leaderElect bool
	leaseName   string
}

// Runtime is what a server's controllers get once the process leads.
type Runtime struct {
	// Config and Kube reach the cluster that the process runs in.
	Config *rest.Config
	Kube   kubernetes.Interface
	// Namespace is the process's own.
	Namespace string
	// Recorder is for library-go's factory and resourceapply. It only logs.
	Recorder events.Recorder
	// Events writes Kubernetes Events to the process's own cluster. An object of a custom kind
	// must carry its TypeMeta, or be passed as a *corev1.ObjectReference.
	Events record.EventRecorder
	// Metrics is served at /metrics.
	Metrics prometheus.Registerer

	account ownAccount
}

// NewOptions registers a server's flags. The component names it in logs and Events.
func NewOptions(component string, flags *pflag.FlagSet) *Options {
	o := &Options{component: component}
	o.kubeconfig.AddTo(flags)
	flags.StringVar(&o.namespace, "namespace", "", "this process's own namespace (default: the pod's, or the kubeconfig context's)")
	flags.StringVar(&o.listen, "listen", ":8080", "address for /healthz, /readyz and /metrics")
	flags.BoolVar(&o.leaderElect, "leader-elect", true, "act only while holding the leader Lease")
	flags.StringVar(&o.leaseName, "lease-name", "wheelwright-"+component, "name of the leader Lease, in --namespace")
	return o
}

// Run serves the endpoints, and calls lead while this process is the leader. lead must block until
// its context ends and its controllers have stopped: only then is the Lease handed over.
func (o *Options) Run(ctx context.Context, lead func(context.Context, *Runtime) error) error {
	config, err := o.kubeconfig.Config()
	if err != nil {
		return err
	}
	namespace, err := o.ownNamespace()
	if err != nil {
		return err
	}
	kube, err := kubernetes.NewForConfig(Protobuf(config))
	if err != nil {
		return err
	}
	klog.InfoS("Starting", "component", o.component, "version", version.String(), "namespace", namespace)

	go returnIdleMemory(ctx)

	endpoints, err := serveEndpoints(o.listen)
	if err != nil {
		return err
	}
	defer endpoints.close()

	broadcaster := record.NewBroadcaster()
	defer broadcaster.Shutdown()
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: kube.CoreV1().Events("")})

	run := func(ctx context.Context) error {
		endpoints.leader.Set(1)
		return lead(ctx, &Runtime{
			Config:    config,
			Kube:      kube,
			Namespace: namespace,
			Recorder:  newLogRecorder(o.component),
			Events:    broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "wheelwright-" + o.component}),
			Metrics:   endpoints.registry,
		})
	}
	if !o.leaderElect {
		endpoints.ready.Store(true)
		return run(ctx)
	}
	return election{kube: kube, namespace: namespace, name: o.leaseName, endpoints: endpoints}.run(ctx, run)
}

func (o *Options) ownNamespace() (string, error) {
	if o.namespace != "" {
		return o.namespace, nil
	}
	namespace, _, err := o.kubeconfig.Loader().Namespace()
	if err != nil {
		return "", fmt.Errorf("cannot tell this process's namespace; pass --namespace: %w", err)
	}
	return namespace, nil
}

// RunAlone is Run for a process that has no cluster of its own, and so no peers. With no address it serves nothing.
func RunAlone(ctx context.Context, component, listen string, run func(context.Context, *Runtime) error) error {
	klog.InfoS("Starting", "component", component, "version", version.String())
	go returnIdleMemory(ctx)
	if listen != "" {
		endpoints, err := serveEndpoints(listen)
		if err != nil {
			return err
		}
		defer endpoints.close()
		endpoints.leader.Set(1)
		endpoints.ready.Store(true)
	}
	return run(ctx, &Runtime{Recorder: newLogRecorder(component)})
}

// Protobuf returns a copy of a configuration that speaks protobuf, which only the built-in kinds support.
func Protobuf(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	return config
}
