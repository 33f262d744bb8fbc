// Package e2e tests Wheelwright as pods, from outside. It needs two clusters that have no Wheelwright, the image
// in a registry that both pull from, and `operator`, kubectl and Go on PATH. It leaves the clusters as it found them.
package e2e

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/hack/ociimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/install"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

var (
	hubFlag         = flag.String("hub", "", "the hub's kubeconfig")
	spokeFlag       = flag.String("spoke", "", "the spoke's kubeconfig")
	imageFlag       = flag.String("image", "", "the operator's image")
	registryFlag    = flag.String("registry", "", "host:port of a registry that this machine can push to and the nodes can pull from")
	podRegistryFlag = flag.String("pod-registry", "", "host:port at which pods and nodes reach that registry, over plain HTTP")
	kernelKitFlag   = flag.String("kernel-kit", "", "the folder that hack/kernel-kit.sh is to keep its files in")
)

const (
	clusterName = "e2e"
	// podPatience covers an image pull and a leader's Lease running out.
	podPatience = 3 * time.Minute
)

// server is one of Wheelwright's Deployments.
type server struct {
	cluster         *sandbox.Cluster
	namespace, name string
}

type fleet struct {
	hub, spoke *sandbox.Cluster
	// idleImage is the workloads'.
	idleImage string
}

func connect(t *testing.T) *fleet {
	if *hubFlag == "" || *spokeFlag == "" || *imageFlag == "" || *registryFlag == "" || *podRegistryFlag == "" {
		t.Fatal("give -hub, -spoke, -image, -registry and -pod-registry after -args, or run `make test-e2e` or `make test-kind`")
	}
	ctx := t.Context()
	f := &fleet{
		hub: fixture.Must(sandbox.Connect(ctx, "hub", *hubFlag))(t), spoke: fixture.Must(sandbox.Connect(ctx, clusterName, *spokeFlag))(t),
		idleImage: *registryFlag + "/wheelwright-e2e/idle:1",
	}
	for _, cluster := range []*sandbox.Cluster{f.hub, f.spoke} {
		fixture.Equal(t, "what "+cluster.Kubeconfig+" has of Wheelwright before the test", fixture.Leftovers(t, cluster), nil)
	}
	fixture.Check(t, ociimage.Push(ctx, fixture.Must(ociimage.Idle(ctx, architecture(t, f.spoke)))(t), f.idleImage))
	return f
}

func architecture(t *testing.T, cluster *sandbox.Cluster) string {
	return fixture.Must(cluster.Kube.CoreV1().Nodes().List(t.Context(), metav1.ListOptions{}))(t).Items[0].Status.NodeInfo.Architecture
}

func (f *fleet) servers() []server {
	return []server{
		{f.hub, protocol.OperatorNamespace, install.HubOperator},
		{f.hub, protocol.HubNamespace, "hub-controller"},
		{f.spoke, protocol.OperatorNamespace, install.SpokeOperator},
		{f.spoke, protocol.DefaultAgentNamespace, "spoke-registration-agent"},
		{f.spoke, protocol.DefaultAgentNamespace, "spoke-work-agent"},
	}
}

// run runs a program against a cluster, from a folder that has none of the source, and returns its result.
func run(t testing.TB, cluster *sandbox.Cluster, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(), "KUBECONFIG="+cluster.Kubeconfig, "KUBECACHEDIR="+command.Dir)
	var messages strings.Builder
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, args[0], err, &messages)
	}
	return string(output)
}

// invite returns a token, with the address at which the hub's API server serves pods.
func (f *fleet) invite(t *testing.T) (invitation cli.Invitation) {
	endpoints := fixture.Must(f.hub.Kube.DiscoveryV1().EndpointSlices("default").Get(t.Context(), "kubernetes", metav1.GetOptions{}))(t)
	address := "https://" + net.JoinHostPort(endpoints.Endpoints[0].Addresses[0], fmt.Sprint(*endpoints.Ports[0].Port))
	fixture.Check(t, json.Unmarshal([]byte(run(t, f.hub, "operator", "token", "--hub", address, "--embed-ca", "-o", "json")), &invitation))
	return invitation
}

func (f *fleet) join(t *testing.T, flags ...string) {
	invitation := f.invite(t)
	run(t, f.spoke, "operator", append([]string{
		"join", "--wait", "--cluster-name", clusterName, "--skip-hub-check",
		"--hub", invitation.Server, "--token", invitation.Token, "--ca-data", base64.StdEncoding.EncodeToString(invitation.CAData),
	}, flags...)...)
}

func pods(t *testing.T, cluster *sandbox.Cluster, namespace, selector string) []corev1.Pod {
	return fixture.Must(cluster.Kube.CoreV1().Pods(namespace).List(t.Context(), metav1.ListOptions{LabelSelector: selector}))(t).Items
}

func (s server) pods(t *testing.T) []corev1.Pod {
	return pods(t, s.cluster, s.namespace, "app.kubernetes.io/name="+s.name)
}

// await waits until the server has just so many pods, all ready with the image, and returns the name of the one that leads.
func (s server) await(t *testing.T, replicas int, image string) (leader string) {
	t.Helper()
	sandbox.EventuallyWithin(t, podPatience, func() error {
		lease, err := s.cluster.Kube.CoordinationV1().Leases(s.namespace).Get(t.Context(), s.name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		leader = ptr.Deref(lease.Spec.HolderIdentity, "")
		all := s.pods(t)
		for _, pod := range all {
			if status := pod.Status.ContainerStatuses; pod.DeletionTimestamp != nil || pod.Spec.Containers[0].Image != image || len(status) == 0 || !status[0].Ready {
				return fmt.Errorf("pod %s is not ready with %s: %+v", pod.Name, image, pod.Status)
			}
		}
		leads := slices.ContainsFunc(all, func(pod corev1.Pod) bool { return pod.Name == leader })
		return errors.Join(fixture.Same("the number of "+s.name+" pods", len(all), replicas), fixture.Same("whether one of them leads", leads, true))
	})
	return leader
}

func (s server) kill(t *testing.T, pod string) {
	fixture.Check(t, s.cluster.Kube.CoreV1().Pods(s.namespace).Delete(t.Context(), pod, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0))}))
}

// containers identifies each running container, so that any restart shows.
func containers(all []corev1.Pod) (ids []string) {
	for _, pod := range all {
		for _, status := range pod.Status.ContainerStatuses {
			if pod.DeletionTimestamp == nil && status.State.Running != nil {
				ids = append(ids, status.ContainerID)
			}
		}
	}
	return ids
}

// leave takes the fleet apart, and checks that nothing of Wheelwright's stays.
func (f *fleet) leave(t *testing.T) {
	run(t, f.spoke, "operator", "unjoin", "--wait")
	run(t, f.hub, "kubectl", "delete", "managedcluster", clusterName, "--timeout=2m")
	run(t, f.spoke, "operator", "uninstall", "spoke")
	run(t, f.hub, "operator", "uninstall", "hub")
	// The hub never deletes a cluster's namespace, in which people keep things of their own.
	run(t, f.hub, "kubectl", "delete", "namespace", clusterName)
	for _, cluster := range []*sandbox.Cluster{f.hub, f.spoke} {
		sandbox.Eventually(t, func() error { return fixture.Same("what is left on "+cluster.Name, fixture.Leftovers(t, cluster), nil) })
	}
}
