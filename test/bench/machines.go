package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// planChanges is odd, so that it has a median.
const planChanges = 31

type machineFigures struct {
	setUp, floor           time.Duration
	changes, writes, reads []time.Duration
	requests, atRest       sandbox.Requests
	memory, anonymous      float64
}

var machineResources = []string{"machineinventories", "machineplans", "machineregistrations", "machineenrolments", "secrets", "roles", "rolebindings"}

// measure times the controller from its start, so that the inventories' creation is in neither figure.
func (f *machineFigures) measure(ctx context.Context, fleet *sandbox.Sandbox, s settings) error {
	hub, controller := fleet.Hub, fleet.Process("hub-controller")
	if err := fleet.Init(ctx); err != nil {
		return err
	}
	controller.Hold()
	if err := awaitCollector(ctx, hub); err != nil {
		return err
	}
	list, err := addMachines(ctx, hub, "ours", s.machines)
	if err != nil {
		return err
	}
	f.requests, err = countRequests(ctx, hub, machineResources, func() error {
		started := time.Now()
		_, err := watchUntil(ctx, hub.Cores.ElementalV1beta1().MachineInventories("ours").Watch, list.ResourceVersion, s.machines,
			func(event watch.Event) bool {
				return event.Object.(*elemental.MachineInventory).Status.Plan.SecretRef != nil
			},
			func() error { controller.Resume(); return nil })
		f.setUp = time.Since(started)
		return err
	})
	if err != nil {
		return err
	}
	if err := f.changePlans(ctx, fleet); err != nil {
		return err
	}
	// The hub deletes the agent's request a minute after its answer.
	if err := wait.PollUntilContextTimeout(ctx, time.Second, patience, true, func(ctx context.Context) (bool, error) {
		requests, err := hub.Cores.WheelwrightV1alpha1().MachineEnrolments("ours").List(ctx, metav1.ListOptions{})
		return err == nil && len(requests.Items) == 0, err
	}); err != nil {
		return err
	}
	if f.atRest, err = countRequests(ctx, hub, machineResources, func() error { time.Sleep(s.rest); return nil }); err != nil {
		return err
	}
	if f.memory, f.anonymous, err = residentMiB([]*sandbox.Process{controller}); err != nil {
		return err
	}
	controller.Hold()
	return f.setUpDirectly(ctx, hub, s.machines)
}

// awaitCollector waits until the garbage collector knows the new kind. Until then it queues a read of each Secret's owner.
func awaitCollector(ctx context.Context, hub *sandbox.Cluster) error {
	list, err := addMachines(ctx, hub, "collected", 1)
	if err != nil {
		return err
	}
	machines := hub.Cores.ElementalV1beta1().MachineInventories("collected")
	_, err = watchUntil(ctx, machines.Watch, list.ResourceVersion, 1, func(event watch.Event) bool { return event.Type == watch.Deleted }, func() error {
		return machines.Delete(ctx, list.Items[0].Name, metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationForeground)})
	})
	return err
}

func addMachines(ctx context.Context, hub *sandbox.Cluster, namespace string, count int) (*elemental.MachineInventoryList, error) {
	machines := hub.Cores.ElementalV1beta1().MachineInventories(namespace)
	_, err := hub.Kube.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}, metav1.CreateOptions{})
	if err == nil {
		err = each(count, func(i int) error {
			_, err := machines.Create(ctx, &elemental.MachineInventory{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("machine-", i)}}, metav1.CreateOptions{})
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	return machines.List(ctx, metav1.ListOptions{})
}

// setUpDirectly copies what the controller wrote for one machine: the finalizer, the Secret and the status.
func (f *machineFigures) setUpDirectly(ctx context.Context, hub *sandbox.Cluster, count int) error {
	list, listErr := addMachines(ctx, hub, "floor", count)
	model, modelErr := hub.Cores.ElementalV1beta1().MachineInventories("ours").Get(ctx, "machine-0", metav1.GetOptions{})
	secret, secretErr := hub.Kube.CoreV1().Secrets("ours").Get(ctx, "machine-0", metav1.GetOptions{})
	if err := errors.Join(listErr, modelErr, secretErr); err != nil {
		return err
	}
	machines, started := hub.Cores.ElementalV1beta1().MachineInventories("floor"), time.Now()
	err := each(count, func(i int) error {
		machine := &list.Items[i]
		machine.ManagedFields, machine.Finalizers = nil, model.Finalizers
		machine, err := machines.Update(ctx, machine, metav1.UpdateOptions{})
		if err != nil {
			return err
		}
		own := secret.DeepCopy()
		own.Namespace, own.Name, own.UID, own.ResourceVersion, own.ManagedFields = machine.Namespace, machine.Name, "", "", nil
		own.OwnerReferences[0].Name, own.OwnerReferences[0].UID = machine.Name, machine.UID
		_, err = hub.Kube.CoreV1().Secrets(own.Namespace).Create(ctx, own, metav1.CreateOptions{})
		if machine.Status = model.Status; err == nil {
			_, err = machines.UpdateStatus(ctx, machine, metav1.UpdateOptions{})
		}
		return err
	})
	f.floor = time.Since(started)
	return err
}

// startAgent enrols a real one among the other machines, with the label "real".
func startAgent(ctx context.Context, fleet *sandbox.Sandbox, moreFlags ...string) error {
	_, err := fleet.Hub.Cores.ElementalV1beta1().MachineRegistrations("ours").Create(ctx, &elemental.MachineRegistration{
		ObjectMeta: metav1.ObjectMeta{Name: "real"}, Spec: elemental.MachineRegistrationSpec{MachineName: "real", MachineInventoryLabels: map[string]string{"real": "yes"}},
	}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	command, _, tokenErr := fleet.Operator(ctx, "machine", "token", "ours/real", "--kubeconfig", fleet.Hub.Kubeconfig)
	operator, err := fleet.OperatorPath()
	if err = errors.Join(tokenErr, err); err == nil {
		flags := append(strings.Fields(strings.TrimPrefix(command, "operator machine install")), moreFlags...)
		_, err = fleet.Run("machine", operator, append([]string{"agent", "machine", "--state-dir", filepath.Join(fleet.Dir, "machine")}, flags...)...)
	}
	return err
}

// changePlans times a MachinePlan's change until its machine is Ready, in turn with a write and a read of that MachinePlan.
func (f *machineFigures) changePlans(ctx context.Context, fleet *sandbox.Sandbox) error {
	if err := startAgent(ctx, fleet); err != nil {
		return err
	}
	plans, file := fleet.Hub.Cores.WheelwrightV1alpha1().MachinePlans("ours"), filepath.Join(fleet.Dir, "written")
	spec := wheelwright.MachinePlanSpec{Selector: metav1.LabelSelector{MatchLabels: map[string]string{"real": "yes"}}, Plan: wheelwright.Plan{Files: []wheelwright.File{{FileAttributes: wheelwright.FileAttributes{Path: file}}}}}
	created, err := plans.Create(ctx, &wheelwright.MachinePlan{ObjectMeta: metav1.ObjectMeta{Name: "real"}, Spec: spec}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	watcher, err := fleet.Hub.Cores.ElementalV1beta1().MachineInventories("ours").Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=real", TimeoutSeconds: new(int64(patience.Seconds()))})
	if err != nil {
		return err
	}
	defer watcher.Stop()
	last := plan.Checksum([]byte(plan.Empty))
	awaitReady := func() error {
		for event := range watcher.ResultChan() {
			if machine, ok := event.Object.(*elemental.MachineInventory); ok && machine.Status.Plan.Checksum != last && meta.IsStatusConditionTrue(machine.Status.Conditions, elemental.ConditionReady) {
				last = machine.Status.Plan.Checksum
				return nil
			}
		}
		return errors.New("the machine has not become Ready")
	}
	patch := func(format string, args ...any) error {
		_, err := plans.Patch(ctx, created.Name, types.MergePatchType, fmt.Appendf(nil, format, args...), metav1.PatchOptions{})
		return err
	}
	timed := func(times *[]time.Duration, do func() error) {
		// Each finds the hub at rest.
		time.Sleep(time.Second / 2)
		if started := time.Now(); err == nil {
			err = do()
			*times = append(*times, time.Since(started))
		}
	}
	err = awaitReady()
	for round := 0; round < planChanges && err == nil; round++ {
		timed(&f.changes, func() error {
			if err := patch(`{"spec": {"plan": {"files": [{"path": %q, "content": "%d"}]}}}`, file, round); err != nil {
				return err
			}
			return awaitReady()
		})
		timed(&f.writes, func() error { return patch(`{"metadata": {"annotations": {"round": "%d"}}}`, round) })
		timed(&f.reads, func() error { _, err := plans.Get(ctx, created.Name, metav1.GetOptions{}); return err })
	}
	return err
}

func (f machineFigures) print(out io.Writer, s settings) {
	if f.floor == 0 {
		return
	}
	fmt.Fprintf(out, "\n%d machines get their Secrets in %s, and the floor is %s. The controller holds %.0f MiB, %.0f of them anonymous.\n",
		s.machines, brief(f.setUp), brief(f.floor), f.memory, f.anonymous)
	fmt.Fprintf(out, "A plan's change takes %s, one write %s, and one read %s.\n", brief(median(f.changes)), brief(median(f.writes)), brief(median(f.reads)))
	fmt.Fprintf(out, "Requests for the Secrets:\n%s\n\nAt rest:\n%s\n", f.requests, cmp.Or(f.atRest.String(), "none"))
}
