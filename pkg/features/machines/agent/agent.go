// Package agent enrols a host, and applies the plan in its Secret.
package agent

import (
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// Options are the agent's settings.
type Options struct {
	Folder Folder
	// HostRoot is the folder below which the host's facts, image tarballs and registries.yaml are.
	HostRoot string
	// CommandTimeout holds for a command that has none of its own.
	CommandTimeout time.Duration
	// RetryPause follows a failed plan, and is the unit of a periodic instruction's back-off.
	RetryPause time.Duration
	Heartbeat  time.Duration
}

type agent struct {
	Options
	config      *rest.Config
	kube        kubernetes.Interface
	client      versioned.Interface
	machine     types.NamespacedName
	fingerprint string
	secrets     *store.Cache[*corev1.Secret]
	// work runs one command at a time. The others go on meanwhile.
	work, probing, reporting, link server.Queue

	mutex   sync.Mutex
	state   state
	history history
	// quietSince is when the plan last ended or the agent started, and zero while it runs.
	quietSince time.Time
	probes     map[string]plan.ProbeStatus
	probesDue  time.Time
}

// Run works until the context ends.
func Run(ctx context.Context, process *server.Runtime, options Options) (err error) {
	a := &agent{
		Options: options, quietSince: time.Now(),
		work: process.NewQueue("Plan"), probing: process.NewQueue("Probes"), reporting: process.NewQueue("Report"), link: process.NewQueue("Link"),
	}
	if a.config, a.machine, err = a.Folder.connection(); err != nil {
		return err
	}
	lock, err := a.Folder.lock()
	if err != nil {
		return err
	}
	defer lock.Close()
	if a.state, err = a.Folder.readState(); err != nil {
		return err
	}
	if a.history, err = a.Folder.readHistory(a.machine.String(), a.state); err != nil {
		return err
	}
	if a.kube, err = kubernetes.NewForConfig(server.Protobuf(a.config)); err != nil {
		return err
	}
	if a.client, err = versioned.NewForConfig(a.config); err != nil {
		return err
	}
	if _, a.fingerprint, err = a.Folder.request(); err != nil {
		return err
	}
	informer := corev1informers.NewFilteredSecretInformer(a.kube, a.machine.Namespace, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", a.machine.Name).String()
	})
	a.secrets = store.NewCache[*corev1.Secret](informer, a.machine.Namespace, func(string) {
		a.work.Wake()
		a.reporting.Wake()
	})
	if err = errors.Join(err, informer.SetWatchErrorHandler(func(_ *cache.Reflector, err error) { klog.ErrorS(a.explain(err), "Cannot watch the plan") })); err != nil {
		return err
	}
	klog.InfoS("Applying the plans of", "machine", a.machine, "hub", a.config.Host)
	a.link.Add(heartbeatKey)
	a.link.Add(certificateKey)

	server.RunControllers(ctx,
		informer.RunWithContext,
		// A controller's own context outlasts this one for a while, and a command is to end at once.
		a.work.Controller(1, func(context.Context, string) error { return a.syncWork(ctx) }),
		a.probing.Controller(1, a.syncProbes),
		a.reporting.Controller(1, a.syncReport),
		a.link.Controller(2, a.syncLink),
	)
	return nil
}
