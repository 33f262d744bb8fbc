// Package agent enrols a host, and applies the plan in its Secret.
package agent

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/pkg/revision"
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

// Options are the agent's settings.
type Options struct {
	Folder Folder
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
	secrets     *revision.Cache[*corev1.Secret]
	// work runs one command at a time. The others go on meanwhile.
	work, probing, reporting, link server.Queue

	mutex sync.Mutex
	state state
	// quietSince is when the plan last ended or the agent started, and zero while it runs.
	quietSince time.Time
	probes     map[string]plan.ProbeStatus
	probesDue  time.Time
}

// The keys of the link's queue.
const heartbeatKey, certificateKey = "heartbeat", "certificate"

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
	a.secrets, err = revision.NewCache[*corev1.Secret](informer, a.machine.Namespace, func(string) {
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

// lock keeps two agents from running one plan twice.
func (f Folder) lock() (io.Closer, error) {
	folder, err := os.Open(string(f))
	if err == nil && syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		return nil, errors.Join(fmt.Errorf("another agent uses %s: stop it first", f), folder.Close())
	}
	return folder, err
}

func (a *agent) explain(err error) error {
	if apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
		return fmt.Errorf("if this lasts, the machine is revoked or its certificate has expired; delete %s, and enrol with a fresh token: %w", a.Folder.path(kubeconfigFile), err)
	}
	return err
}

func (a *agent) syncLink(ctx context.Context, key string) error {
	if key == certificateKey {
		return a.explain(a.renew(ctx))
	}
	patch := fmt.Appendf(nil, `{"spec": {"renewTime": %q, "leaseDurationSeconds": %d}}`, time.Now().UTC().Format(metav1.RFC3339Micro), int(a.Heartbeat.Seconds()))
	ctx, cancel := context.WithTimeout(ctx, max(a.Heartbeat, 10*time.Second))
	defer cancel()
	_, err := a.kube.CoordinationV1().Leases(a.machine.Namespace).Patch(ctx, machineid.Lease(a.machine.Name), types.MergePatchType, patch, metav1.PatchOptions{})
	a.link.AddAfter(key, wait.Jitter(a.Heartbeat, 0.2))
	return a.explain(err)
}

// renew replaces the certificate's file after two thirds of its life. The client reads that again by itself.
func (a *agent) renew(ctx context.Context) error {
	// A timer stands still while a machine sleeps.
	const recheck = time.Hour
	certificates, err := certutil.CertsFromFile(a.Folder.path(certificateFile))
	if err != nil {
		return err
	}
	end := certificates[0].NotAfter
	if left := time.Until(end) - end.Sub(certificates[0].NotBefore)/3; left > 0 {
		a.link.AddAfter(certificateKey, min(left, recheck))
		return nil
	}
	if _, err := a.Folder.requestCertificate(ctx, a.config, a.machine.Namespace, wheelwright.MachineEnrolmentSpec{}); err != nil {
		return fmt.Errorf("cannot renew the certificate, which ends at %s: %w", end, err)
	}
	klog.InfoS("Renewed the certificate")
	a.link.AddAfter(certificateKey, time.Minute)
	return nil
}
