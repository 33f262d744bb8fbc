package chaos

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const driven, driverName, workerNamespace = "driven", "gpu", "wheelwright-kmod-workers"

// drivers is the feature of a kernel module with a ready-made image. It plays each spoke's kubelet and kernel.
type drivers struct {
	*fleet
	level int
	// loaded has the command with which each spoke's node has loaded it.
	loaded map[string]string
}

func newDrivers(f *fleet) *drivers {
	f.mirror.PutDriver("gpu:6.1.0", "amd64", nil, map[string]string{"opt/gpu.ko": "a module"})
	for _, spoke := range f.Spokes {
		supply.Driver{Scope: f.on(spoke)}.AddNode("node", "6.1.0", "amd64")
	}
	return &drivers{fleet: f, loaded: map[string]string{}}
}

// advance leaves many rounds without a change, in which every unload is a wrong one.
func (d *drivers) advance() {
	if d.changes.IntN(3) == 0 {
		d.level++
	}
}

func (d *drivers) change() { fixture.Pick(d.changes, d.advance, func() { d.members.toggle(driven) })() }

func (d *drivers) parameter() string { return fmt.Sprintf("level=%dx", d.level) }

func (d *drivers) declare() []fixture.Object {
	return []fixture.Object{d.site.Object(`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: %[1]s},
  spec: {spokeNamespace: $NS, selector: {%s: "true"}, rollout: %s, moduleSpec: {selector: {gpu: "1"},
    moduleLoader: {container: {modprobe: {moduleName: %[1]s, parameters: [%[4]s]}, kernelMappings: [{regexp: ".", containerImage: "%s/gpu:$KERNEL_XYZ"}]}}}}}`,
		driverName, driven, oneByOne, d.parameter(), d.mirror.Host)}
}

func (d *drivers) wants(spoke string) wishes {
	if !d.members.has(spoke, driven) {
		return nil
	}
	return wishes{"Module " + driverName: ""}
}

// isCurrent reports whether a manifest or command is of the driver as it is wanted on a spoke.
func (d *drivers) isCurrent(spoke, manifest string) bool {
	return d.members.has(spoke, driven) && strings.Contains(manifest, d.parameter())
}

// act runs the worker pods.
func (d *drivers) act(ctx context.Context) error {
	for _, spoke := range d.Spokes {
		pods := spoke.Kube.CoreV1().Pods(workerNamespace)
		waiting, err := pods.List(ctx, metav1.ListOptions{FieldSelector: "status.phase=" + string(corev1.PodPending)})
		if err != nil {
			return err
		}
		for _, pod := range waiting.Items {
			if pod.DeletionTimestamp != nil {
				err = pods.Delete(ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0))})
			} else {
				// Its resource version keeps a pod that was deleted meanwhile Pending, so that the next round ends it.
				before := d.loaded[spoke.Name]
				d.run(spoke.Name, pod.Spec.Containers[0])
				pod.Status.Phase = corev1.PodSucceeded
				if _, err = pods.UpdateStatus(ctx, &pod, metav1.UpdateOptions{}); apierrors.IsConflict(err) {
					d.loaded[spoke.Name] = before
				}
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *drivers) run(spoke string, worker corev1.Container) {
	if worker.Name == "load" {
		d.loaded[spoke] = strings.Join(worker.Command, " ")
		return
	}
	if d.isCurrent(spoke, d.loaded[spoke]) {
		d.ledger.addHarm(fmt.Errorf("the driver on %s is wanted as it is, and was unloaded", spoke))
	}
	d.loaded[spoke] = ""
}

func (d *drivers) converged(ctx context.Context) error {
	for _, spoke := range d.Spokes {
		if d.members.has(spoke.Name, driven) {
			if err := fixture.Mentions(d.loaded[spoke.Name], d.parameter()); err != nil {
				return fmt.Errorf("the driver on %s: %w", spoke.Name, err)
			}
		}
	}
	live, err := d.Hub.Cores.KmmHubV1beta1().ManagedClusterModules().Get(ctx, driverName, metav1.GetOptions{})
	if err != nil {
		return err
	}
	return cmp.Or(fixture.Same("the driver's observed generation", live.Status.ObservedGeneration, live.Generation),
		fixture.Same("the clusters with the driver ready", int(live.Status.NumberReady), d.members.count(driven)))
}

// leftovers finds a driver that is loaded where it is not wanted.
func (d *drivers) leftovers() error {
	for _, spoke := range d.Spokes {
		if !d.members.has(spoke.Name, driven) && d.loaded[spoke.Name] != "" {
			return fmt.Errorf("the driver is still loaded on %s", spoke.Name)
		}
	}
	return nil
}
