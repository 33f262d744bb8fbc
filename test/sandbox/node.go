package sandbox

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"syscall"
	"text/template"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/wheelwright-fleet/wheelwright/hack/ociimage"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox/programs"
)

//go:embed node
var nodeFiles embed.FS

const (
	// nodeName lets the API server reach the kubelet by that name, on loopback.
	nodeName = "localhost"
	// nodeIP is each node's own address, and that under which its pods find any cluster's API server.
	nodeIP = "10.95.0.1"
)

// nodeSettings fill the files in node/.
type nodeSettings struct {
	Folder, PodLogs, CA, PauseImage, CNIPlugins, KubeletPort, RegistryInPods string
}

// prepareNodes checks what nodes need of the machine, and fills the registry.
func (s *Sandbox) prepareNodes(ctx context.Context) error {
	if !s.options.Nodes {
		return nil
	}
	if goruntime.GOOS != "linux" || os.Geteuid() != 0 {
		return errors.New("nodes need Linux and root: run this with sudo, or without --nodes")
	}
	_, err := cniPlugins()
	for _, program := range []string{"containerd", "runc", "unshare", "ip"} {
		_, missing := exec.LookPath(program)
		err = errors.Join(err, missing)
	}
	if err != nil {
		return fmt.Errorf("%w\nNodes need these; on Debian, run hack/install-node-packages.sh", err)
	}

	s.say("Building the images")
	binary, err := s.OperatorPath()
	if err != nil {
		return err
	}
	operator, err := ociimage.Operator(binary, "/", "sandbox")
	if err != nil {
		return err
	}
	pause, err := ociimage.Idle(ctx, goruntime.GOARCH)
	if err != nil {
		return err
	}
	s.Image = s.Registry + "/wheelwright/operator:sandbox"
	return errors.Join(ociimage.Push(ctx, operator, s.Image), ociimage.Push(ctx, pause, s.pauseImage()),
		s.writeFile(imageFile, s.Image+"\n"), s.writeFile(podRegistryFile, s.registryInPods()+"\n"))
}

func (s *Sandbox) pauseImage() string { return s.Registry + "/sandbox/pause:1" }

// registryInPods is the address at which pods reach the registry.
func (s *Sandbox) registryInPods() string {
	_, port, _ := net.SplitHostPort(s.Registry) // ReserveAddress made it.
	return net.JoinHostPort(nodeIP, port)
}

func cniPlugins() (string, error) {
	for _, folder := range []string{"/usr/lib/cni", "/opt/cni/bin"} {
		if _, err := os.Stat(filepath.Join(folder, "ptp")); err == nil {
			return folder, nil
		}
	}
	return "", errors.New("the CNI plugins are in neither /usr/lib/cni nor /opt/cni/bin")
}

// inPods is the address at which pods reach this cluster's API server, from this cluster or, for the hub, from any.
func (c *Cluster) inPods() string {
	_, port, _ := net.SplitHostPort(c.address) // ReserveAddress made it.
	return net.JoinHostPort(nodeIP, port)
}

// startNode gives the cluster a scheduler and one node, and returns once that takes pods.
func (c *Cluster) startNode(ctx context.Context) error {
	c.runProgram(scheduler, programs.Scheduler, "--kubeconfig="+c.Kubeconfig, "--secure-port=0", "--leader-elect=false")
	kubeletPort, err := c.sandbox.reservePort()
	if err != nil {
		return err
	}
	if err := errors.Join(c.writeNodeFiles(kubeletPort), c.publishEndpoint(ctx)); err != nil {
		return err
	}
	exited, err := c.runNode()
	if err != nil {
		return err
	}
	await := func(ready func() error) error {
		ctx, cancel := context.WithTimeout(ctx, startTimeout)
		defer cancel()
		defer context.AfterFunc(exited, cancel)()
		if err := poll(ctx, ready); err != nil {
			log := c.process("node")
			return fmt.Errorf("the node is not ready: %w\nThe end of %s:\n%s", err, log.logPath(), log.LogTail())
		}
		return nil
	}
	if err := await(func() error { _, err := os.Stat(c.path("node", "network")); return err }); err != nil {
		return err
	}
	if err := c.connectNode(kubeletPort); err != nil {
		return err
	}
	return await(func() error {
		node, err := c.Kube.CoreV1().Nodes().Get(ctx, nodeName, metav1.GetOptions{})
		if err == nil && len(node.Spec.Taints) > 0 {
			return fmt.Errorf("it has the taint %s", node.Spec.Taints[0].Key)
		}
		return err
	})
}

func (c *Cluster) writeNodeFiles(kubeletPort string) error {
	plugins, err := cniPlugins()
	if err != nil {
		return err
	}
	settings := nodeSettings{
		Folder: c.path("node"), PodLogs: filepath.Join(c.sandbox.Dir, logsDir, c.Name+"-pods"), CA: c.path("ca.crt"),
		PauseImage: c.sandbox.pauseImage(), CNIPlugins: plugins, KubeletPort: kubeletPort, RegistryInPods: c.sandbox.registryInPods(),
	}
	identity, err := c.CA.Client("system:node:"+nodeName, "system:nodes")
	if err != nil {
		return err
	}
	err = c.WriteKubeconfig(c.path("node", "kubeconfig"), "default", &clientcmdapi.AuthInfo{ClientCertificateData: identity.Certificate, ClientKeyData: identity.Key})
	for _, file := range template.Must(template.ParseFS(nodeFiles, "node/*")).Templates() {
		var text bytes.Buffer
		err = errors.Join(err, file.Execute(&text, settings))
		err = errors.Join(err, os.WriteFile(c.path("node", file.Name()), text.Bytes(), 0o600))
	}
	return err
}

// publishEndpoint does what the API server does in a cluster where its own address is one that pods can reach.
func (c *Cluster) publishEndpoint(ctx context.Context) error {
	address := netip.MustParseAddrPort(c.inPods())
	_, err := c.Kube.DiscoveryV1().EndpointSlices(metav1.NamespaceDefault).Create(ctx, &discoveryv1.EndpointSlice{
		ObjectMeta:  metav1.ObjectMeta{Name: "kubernetes", Labels: map[string]string{discoveryv1.LabelServiceName: "kubernetes"}},
		AddressType: discoveryv1.AddressTypeIPv4,
		Endpoints:   []discoveryv1.Endpoint{{Addresses: []string{address.Addr().String()}}},
		Ports:       []discoveryv1.EndpointPort{{Name: new("https"), Port: new(int32(address.Port()))}},
	}, metav1.CreateOptions{})
	return err
}

// runNode starts node.sh outside the sandbox's process group, so that it lives to clean up after a SIGKILL.
func (c *Cluster) runNode() (exited context.Context, err error) {
	log, err := os.Create(c.process("node").logPath())
	if err != nil {
		return nil, err
	}
	defer log.Close()
	exited, markExited := context.WithCancel(context.Background())
	command := exec.CommandContext(context.Background(), "/bin/sh", c.path("node", "node.sh"), "start", c.path("node"), filepath.Join(c.sandbox.Programs, programs.Kubelet), nodeIP, apiServiceIP)
	command.Env, command.Stdout, command.Stderr, command.SysProcAttr = []string{"PATH=" + os.Getenv("PATH")}, log, log, &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		markExited()
		return nil, err
	}
	var failure error
	go func() {
		defer markExited()
		if err := command.Wait(); err != nil {
			failure = fmt.Errorf("the node of %s ended with %w; see %s", c.Name, err, log.Name())
		}
	}()
	c.stopWorkloads = func() {
		lifeline.Close()
		<-exited.Done()
	}
	c.sandbox.onStop(func() error {
		c.stopWorkloads()
		return failure
	})
	return exited, nil
}

// connectNode carries the node's only traffic: out to the API servers and the registry, and in to the kubelet.
func (c *Cluster) connectNode(kubeletPort string) error {
	pid, err := os.ReadFile(c.path("node", "pid"))
	if err != nil {
		return err
	}
	namespace := "/proc/" + strings.TrimSpace(string(pid)) + "/ns/net"
	life := c.sandbox.life
	for inside, outside := range map[string]string{
		c.address:                  c.address,
		apiServiceIP + ":443":      c.address,
		c.sandbox.Registry:         c.sandbox.Registry,
		c.sandbox.registryInPods(): c.sandbox.Registry,
		c.sandbox.Hub.inPods():     c.HubLink.address,
	} {
		listener, err := inNetwork(namespace, func() (net.Listener, error) { return new(net.ListenConfig).Listen(life, "tcp", inside) })
		if err != nil {
			return err
		}
		context.AfterFunc(life, forward(life, listener, dialer(outside)))
	}

	kubelet := net.JoinHostPort(c.sandbox.host, kubeletPort)
	listener, err := new(net.ListenConfig).Listen(life, "tcp", kubelet)
	if err != nil {
		return err
	}
	context.AfterFunc(life, forward(life, listener, func(ctx context.Context) (net.Conn, error) {
		return inNetwork(namespace, func() (net.Conn, error) { return dialer(kubelet)(ctx) })
	}))
	return nil
}
