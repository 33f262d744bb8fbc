package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	idleRun, powerLossRun = "idle", "power-loss"

	siteWorks = 20
	// settling lets a new site finish its reports.
	settling = time.Minute
	// powerLosses is odd, so that it has a median.
	powerLosses = 3
	// darkness outlasts the leader Lease, as a machine's restart does.
	darkness = 31 * time.Second
)

// siteFigures are those of one cluster and one machine at the far end of a link.
type siteFigures struct {
	cluster, machine sandbox.Traffic
	// samePod and newPod are the times from the API server's readiness to the repair of all works.
	samePod, newPod []time.Duration
}

// switchToTokens returns once the hub's controller has been told.
func switchToTokens(ctx context.Context, hub *sandbox.Cluster) error {
	_, err := hub.Dynamic.Resource(nucleusv1.SchemeGroupVersion.WithResource("hubcores")).Patch(ctx, "hub", types.MergePatchType,
		[]byte(`{"spec": {"agentCredentials": "Token"}}`), metav1.PatchOptions{})
	if err != nil {
		return err
	}
	return wait.PollUntilContextTimeout(ctx, time.Second, time.Minute, false, func(ctx context.Context) (bool, error) {
		controller, err := hub.Kube.AppsV1().Deployments(protocol.HubNamespace).Get(ctx, "hub-controller", metav1.GetOptions{})
		return err == nil && strings.Contains(strings.Join(controller.Spec.Template.Spec.Containers[0].Args, " "), "--agent-tokens"), err
	})
}

func setUpSite(ctx context.Context, fleet *sandbox.Sandbox, usesTokens bool) error {
	err := inOrder(func() error { return fleet.Init(ctx) }, func() error {
		if usesTokens {
			return switchToTokens(ctx, fleet.Hub)
		}
		return nil
	}, func() error { return fleet.Join(ctx, fleet.Spokes[0]) })
	if err != nil {
		return err
	}
	works := fleet.Hub.Works.WorkV1().ManifestWorks(fleet.Spokes[0].Name)
	list, err := works.List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	_, err = watchUntil(ctx, works.Watch, list.ResourceVersion, siteWorks, delivered, func() error {
		return each(siteWorks, func(i int) error {
			_, err := works.Create(ctx, newWork(workName(i)), metav1.CreateOptions{})
			return err
		})
	})
	return err
}

func (f *siteFigures) measureIdle(ctx context.Context, fleet *sandbox.Sandbox, s settings) error {
	if err := setUpSite(ctx, fleet, s.idleTokens); err != nil {
		return err
	}
	clusterLink := fleet.Spokes[0].HubLink
	machineLink, linkErr := fleet.NewLink(fleet.Hub)
	_, err := fleet.Hub.Kube.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "ours"}}, metav1.CreateOptions{})
	if err := errors.Join(linkErr, err); err != nil {
		return err
	}
	if err := startAgent(ctx, fleet, "--hub", machineLink.URL); err != nil {
		return err
	}
	readAfter := func(pause time.Duration) (cluster, machine sandbox.Traffic, _ error) {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		cluster, clusterErr := clusterLink.Traffic()
		machine, machineErr := machineLink.Traffic()
		return cluster, machine, errors.Join(ctx.Err(), clusterErr, machineErr)
	}
	clusterBefore, machineBefore, err := readAfter(settling)
	if err != nil {
		return err
	}
	cluster, machine, err := readAfter(s.idle)
	if err != nil {
		return err
	}
	if fleet.Process("machine").Exits() > 0 {
		return fmt.Errorf("the machine's agent has not been at rest:\n%s", fleet.Process("machine").LogTail())
	}
	f.cluster, f.machine = cluster.Since(clusterBefore), machine.Since(machineBefore)
	return nil
}

func (f *siteFigures) measurePowerLoss(ctx context.Context, fleet *sandbox.Sandbox) error {
	if err := setUpSite(ctx, fleet, false); err != nil {
		return err
	}
	defer fleet.Spokes[0].HubLink.Slow(patience)()
	for range powerLosses {
		samePod, err := timeRecovery(ctx, fleet, false)
		if err != nil {
			return err
		}
		newPod, err := timeRecovery(ctx, fleet, true)
		if err != nil {
			return err
		}
		f.samePod, f.newPod = append(f.samePod, samePod), append(f.newPod, newPod)
	}
	return nil
}

// timeRecovery leaves a deleted object in each work, and a Lease that its holder has had no time to release.
func timeRecovery(ctx context.Context, fleet *sandbox.Sandbox, isNewPod bool) (time.Duration, error) {
	spoke, agent := fleet.Spokes[0], fleet.Process("spoke-1-work")
	configMaps := spoke.Kube.CoreV1().ConfigMaps(namespace)
	agent.Kill()
	agent.Hold()
	err := each(siteWorks, func(i int) error { return configMaps.Delete(ctx, objectName(workName(i), 0), metav1.DeleteOptions{}) })
	holder := map[bool]string{false: "spoke-1-work", true: "an-earlier-pod"}[isNewPod]
	_, leaseErr := spoke.Kube.CoordinationV1().Leases(protocol.DefaultAgentNamespace).Patch(ctx, "spoke-work-agent", types.MergePatchType,
		fmt.Appendf(nil, `{"spec": {"holderIdentity": %q, "leaseDurationSeconds": 30}}`, holder), metav1.PatchOptions{})
	if err := errors.Join(err, leaseErr); err != nil {
		return 0, err
	}
	restorePower := spoke.LosePower()
	time.Sleep(darkness)
	if err := restorePower(ctx); err != nil {
		return 0, err
	}
	ready := time.Now()
	err = wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, patience, true, func(ctx context.Context) (bool, error) {
		list, err := configMaps.List(ctx, metav1.ListOptions{FieldSelector: "metadata.name!=kube-root-ca.crt"})
		return err == nil && len(list.Items) == siteWorks*objectsPerWork, err
	})
	return time.Since(ready), err
}

func (f siteFigures) print(out io.Writer, s settings) {
	if f.cluster.Packets > 0 {
		printHeading(out, fmt.Sprintf("At rest, from %v", s.idle), "MiB a day on the wire", "Without the headers of TCP and IP", "Packets a day")
		days := s.idle.Hours() / 24
		row := func(name string, traffic sandbox.Traffic) {
			perDay := func(bytes int) string { return fmt.Sprintf("%.2f", float64(bytes)/(1<<20)/days) }
			printRow(out, name, perDay(traffic.Bytes()), perDay(traffic.Payload), fmt.Sprintf("%.0f", float64(traffic.Packets)/days))
		}
		row("A cluster's two agents", f.cluster)
		row("A machine", f.machine)
	}
	if len(f.samePod) > 0 {
		printHeading(out, "After a power loss, with a silent hub", fmt.Sprintf("From the API server's readiness until %d works are repaired", siteWorks))
		printRow(out, "The agent's pod starts again", brief(median(f.samePod)))
		printRow(out, "Another pod has replaced it", brief(median(f.newPod)))
	}
}
