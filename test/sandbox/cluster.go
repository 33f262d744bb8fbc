package sandbox

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"

	nucleusclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
)

// Cluster is one control plane, with an administrator's clients, which have no rate limit.
type Cluster struct {
	Name string
	// Kubeconfig is the path of the administrator's kubeconfig.
	Kubeconfig string
	Config     *rest.Config
	Kube       kubernetes.Interface
	Dynamic    dynamic.Interface
	Clusters   clusterclient.Interface
	Works      workclient.Interface
	Cores      nucleusclient.Interface
	CA         *Authority
	// HubLink is this cluster's own way to the hub's API server.
	HubLink *Link
	// PodLink, if it is set before anything is installed, is the way of the cluster's local pods to its API server.
	PodLink *Link

	sandbox              *Sandbox
	address              string
	stopWorkloads        func()
	etcdURL, etcdPeerURL string
}

// AddCluster starts one more bare control plane, which runs Wheelwright's Deployments once something installs them.
func (s *Sandbox) AddCluster(ctx context.Context, name string) (*Cluster, error) {
	if problems := validation.IsDNS1123Label(name); len(problems) > 0 {
		return nil, fmt.Errorf("cluster name %q: %s", name, strings.Join(problems, "; "))
	}
	address, err := s.ReserveAddress()
	if err != nil {
		return nil, err
	}
	cluster := &Cluster{Name: name, sandbox: s, address: address}
	if err := cluster.start(ctx); err != nil {
		return nil, err
	}
	return cluster, nil
}

// Connect returns the clients of a cluster that runs elsewhere. It has no CA, link or processes.
func Connect(ctx context.Context, name, kubeconfig string) (*Cluster, error) {
	cluster := &Cluster{Name: name, Kubeconfig: kubeconfig}
	return cluster, cluster.createClients(ctx)
}

func (c *Cluster) start(ctx context.Context) error {
	if err := os.Mkdir(c.path(), 0o700); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("the sandbox already has a cluster named %q: choose another name", c.Name)
	} else if err != nil {
		return err
	}
	runWorkloads := c.startRunner
	if c.sandbox.options.Nodes {
		runWorkloads = c.startNode
	}
	steps := []func(context.Context) error{c.createCredentials, c.createClients, c.linkToHub, c.startControlPlane, runWorkloads}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return fmt.Errorf("start cluster %s: %w", c.Name, err)
		}
	}
	return nil
}

// Stop ends this cluster's processes for good, to spare the machine while the rest of the sandbox goes on.
func (c *Cluster) Stop() {
	c.stopWorkloads()
	c.halt(scheduler, controllerManager, apiServer, etcd)
}

func (c *Cluster) halt(components ...string) {
	for _, component := range components {
		// An API server takes its time over SIGTERM, and there is nothing to save.
		c.process(component).crash()
	}
}

func (c *Cluster) createCredentials(context.Context) error {
	_, tokenKey, err := newKey()
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(c.path("token.key"), tokenKey, 0o600), c.createCertificates())
}

func (c *Cluster) createCertificates() (err error) {
	if c.CA, err = newAuthority(c.Name + "-ca"); err != nil {
		return err
	}
	serving, err := c.CA.Server(c.sandbox.host, "localhost", apiServiceIP, nodeIP, "kubernetes.default.svc")
	if err != nil {
		return err
	}
	admin, err := c.CA.Client("admin", "system:masters")
	if err != nil {
		return err
	}
	c.Kubeconfig = filepath.Join(c.sandbox.Dir, c.Name+".kubeconfig")
	user := &clientcmdapi.AuthInfo{ClientCertificateData: admin.Certificate, ClientKeyData: admin.Key}
	if c.lacksCertificates() {
		user = &clientcmdapi.AuthInfo{Token: rand.Text()}
		if err := os.WriteFile(c.path("tokens.csv"), []byte(user.Token+",admin,admin,system:masters\n"), 0o600); err != nil {
			return err
		}
	}
	return errors.Join(
		c.writeKeyPair("ca", c.CA.KeyPair),
		c.writeKeyPair("apiserver", serving),
		c.writeKeyPair("admin", admin),
		c.WriteKubeconfig(c.Kubeconfig, "default", user),
	)
}

func (c *Cluster) lacksCertificates() bool {
	return c.sandbox.options.HubWithoutCertificates && c == c.sandbox.Hub
}

// WriteKubeconfig writes a kubeconfig for this cluster with the given identity.
func (c *Cluster) WriteKubeconfig(path, namespace string, user *clientcmdapi.AuthInfo) error {
	return c.writeKubeconfigVia("https://"+c.address, path, namespace, user)
}

func (c *Cluster) writeKubeconfigVia(server, path, namespace string, user *clientcmdapi.AuthInfo) error {
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{c.Name: {Server: server, CertificateAuthorityData: c.CA.Certificate}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{c.Name: user},
		Contexts:       map[string]*clientcmdapi.Context{c.Name: {Cluster: c.Name, AuthInfo: c.Name, Namespace: namespace}},
		CurrentContext: c.Name,
	}, path)
}

func (c *Cluster) createClients(context.Context) (err error) {
	if c.Config, err = clientcmd.BuildConfigFromFlags("", c.Kubeconfig); err != nil {
		return err
	}
	c.Config.QPS = -1
	if c.Kube, err = kubernetes.NewForConfig(c.Config); err != nil {
		return err
	}
	if c.Dynamic, err = dynamic.NewForConfig(c.Config); err != nil {
		return err
	}
	if c.Clusters, err = clusterclient.NewForConfig(c.Config); err != nil {
		return err
	}
	if c.Cores, err = nucleusclient.NewForConfig(c.Config); err != nil {
		return err
	}
	c.Works, err = workclient.NewForConfig(c.Config)
	return err
}

func (c *Cluster) linkToHub(context.Context) (err error) {
	c.HubLink, err = c.sandbox.NewLink(c.sandbox.Hub)
	return err
}

func (c *Cluster) writeKeyPair(name string, pair KeyPair) error {
	return errors.Join(os.WriteFile(c.path(name+".crt"), pair.Certificate, 0o600), os.WriteFile(c.path(name+".key"), pair.Key, 0o600))
}

// path names something in the cluster's private folder.
func (c *Cluster) path(elements ...string) string {
	return filepath.Join(c.sandbox.Dir, stateDir, c.Name, filepath.Join(elements...))
}

func (c *Cluster) process(component string) *Process {
	return c.sandbox.Process(c.Name + "-" + component)
}
