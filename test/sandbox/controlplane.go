package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox/programs"
)

// The control plane's processes are named CLUSTER-COMPONENT.
const (
	etcd              = "etcd"
	apiServer         = "apiserver"
	controllerManager = "controller-manager"
	scheduler         = "scheduler"
)

const (
	serviceRange = "10.96.0.0/16"
	apiServiceIP = "10.96.0.1"
)

const signingController = "certificatesigningrequest-signing-controller"

// Without nodes, Deployments have no controller, so a test is free to write their status itself. The pods of Jobs and
// DaemonSets are made, and stay as they are until a test writes theirs.
var controllersWithoutNodes = []string{
	"bootstrap-signer-controller",
	signingController,
	"clusterrole-aggregation-controller",
	"daemonset-controller",
	"garbage-collector-controller",
	"job-controller",
	"namespace-controller",
	"persistentvolume-protection-controller",
	"persistentvolumeclaim-protection-controller",
	"root-ca-certificate-publisher-controller",
	"serviceaccount-controller",
	"serviceaccount-token-controller",
	"token-cleaner-controller",
	"validatingadmissionpolicy-status-controller",
}

const criticalPodsLimit = `---
{apiVersion: apiserver.config.k8s.io/v1, kind: AdmissionConfiguration, plugins: [{name: ResourceQuota, configuration: {
  apiVersion: apiserver.config.k8s.io/v1, kind: ResourceQuotaConfiguration, limitedResources: [{resource: pods, matchScopes: [
    {scopeName: PriorityClass, operator: In, values: [system-node-critical, system-cluster-critical]}]}]}}]}`

func (c *Cluster) startControlPlane(ctx context.Context) error {
	if err := c.startEtcd(ctx); err != nil {
		return err
	}
	if err := c.startAPIServer(ctx); err != nil {
		return err
	}
	return c.startControllerManager(ctx)
}

func (c *Cluster) startEtcd(ctx context.Context) error {
	clients, err := c.sandbox.ReserveAddress()
	if err != nil {
		return err
	}
	peers, err := c.sandbox.ReserveAddress()
	if err != nil {
		return err
	}
	c.etcdURL, c.etcdPeerURL = "http://"+clients, "http://"+peers
	process := c.runProgram(etcd, programs.Etcd,
		"--data-dir="+c.path("etcd"),
		"--listen-client-urls="+c.etcdURL, "--advertise-client-urls="+c.etcdURL,
		"--listen-peer-urls="+c.etcdPeerURL, "--initial-advertise-peer-urls="+c.etcdPeerURL, "--initial-cluster=default="+c.etcdPeerURL,
		"--logger=zap", "--log-level=warn",
		"--unsafe-no-fsync", // The data dies with the sandbox.
	)
	return process.await(ctx, func(ctx context.Context) error {
		connection, err := new(net.Dialer).DialContext(ctx, "tcp", clients)
		if err != nil {
			return err
		}
		return connection.Close()
	})
}

func (c *Cluster) startAPIServer(ctx context.Context) error {
	host, port, err := net.SplitHostPort(c.address)
	if err != nil {
		return err
	}
	args := []string{
		"--etcd-servers=" + c.etcdURL,
		"--bind-address=" + host, "--secure-port=" + port,
		"--advertise-address=" + host, "--endpoint-reconciler-type=none",
		"--tls-cert-file=" + c.path("apiserver.crt"), "--tls-private-key-file=" + c.path("apiserver.key"),
		"--authorization-mode=Node,RBAC",
		"--enable-bootstrap-token-auth",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + c.path("token.key"), "--service-account-signing-key-file=" + c.path("token.key"),
		"--service-cluster-ip-range=" + serviceRange,
		"--allow-privileged",
		"--kubelet-preferred-address-types=Hostname", "--kubelet-client-certificate=" + c.path("admin.crt"), "--kubelet-client-key=" + c.path("admin.key"),
		"--shutdown-watch-termination-grace-period=1s",
	}
	if c.lacksCertificates() {
		args = append(args, "--token-auth-file="+c.path("tokens.csv"))
	} else {
		args = append(args, "--client-ca-file="+c.path("ca.crt"))
	}
	if !c.sandbox.options.Nodes {
		// A webhook's cluster IP would be tried on the machine's network. Without pods it has no endpoint, so nothing is dialled.
		args = append(args, "--enable-aggregator-routing")
	}
	if c.sandbox.options.IgnoresWebhooks {
		args = append(args, "--disable-admission-plugins=MutatingAdmissionWebhook,ValidatingAdmissionWebhook")
	}
	if c.sandbox.options.Audited {
		if err := os.WriteFile(c.path("audit-policy.yaml"), []byte(auditPolicy), 0o600); err != nil {
			return err
		}
		args = append(args, "--audit-policy-file="+c.path("audit-policy.yaml"), "--audit-log-path="+c.path(auditLog))
	}
	if c.sandbox.options.LimitsCriticalPods {
		if err := os.WriteFile(c.path("admission.yaml"), []byte(criticalPodsLimit), 0o600); err != nil {
			return err
		}
		args = append(args, "--admission-control-config-file="+c.path("admission.yaml"))
	}
	return c.runProgram(apiServer, programs.APIServer, args...).await(ctx, c.Ready)
}

// Ready asks the API server's /readyz.
func (c *Cluster) Ready(ctx context.Context) error {
	return c.Kube.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
}

func (c *Cluster) startControllerManager(ctx context.Context) error {
	controllers := controllersWithoutNodes
	if c.sandbox.options.Nodes {
		controllers = append([]string{"*"}, controllers...)
	}
	if c.lacksCertificates() {
		controllers = slices.DeleteFunc(slices.Clone(controllers), func(name string) bool { return name == signingController })
	}
	if c.sandbox.options.LimitsCriticalPods {
		controllers = append([]string{"resourcequota-controller"}, controllers...)
	}
	process := c.runProgram(controllerManager, programs.ControllerManager,
		"--kubeconfig="+c.Kubeconfig,
		"--controllers="+strings.Join(controllers, ","),
		fmt.Sprint("--use-service-account-credentials=", c.sandbox.options.ControllerAccounts),
		"--secure-port=0", "--leader-elect=false",
		"--kube-api-qps=1000", "--kube-api-burst=2000",
		"--cluster-signing-cert-file="+c.path("ca.crt"), "--cluster-signing-key-file="+c.path("ca.key"),
		"--cluster-signing-duration="+cmp.Or(c.sandbox.options.CertificateLifetime, year).String(),
		"--root-ca-file="+c.path("ca.crt"), "--service-account-private-key-file="+c.path("token.key"),
		// The default is under /usr, and would be created.
		"--flex-volume-plugin-dir="+c.path("volume-plugins"),
	)
	return process.await(ctx, func(ctx context.Context) error {
		_, err := c.Kube.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
		return err
	})
}

func (c *Cluster) runProgram(component, program string, args ...string) *Process {
	process := c.process(component)
	process.set(func(ctx context.Context) (*exec.Cmd, error) {
		command := c.sandbox.children.command(ctx, filepath.Join(c.sandbox.Programs, program), args...)
		// The user's ETCD_* and proxy variables stay out. etcd 3.4 runs on arm64 only when told to.
		command.Env = []string{"ETCD_UNSUPPORTED_ARCH=" + runtime.GOARCH}
		if c.sandbox.options.Crowded {
			command.Env = append(command.Env, "GOMAXPROCS=1", "GOGC=300")
		}
		return command, nil
	})
	return process
}

// await waits for a new process to be ready, and gives up at once if it exits.
func (p *Process) await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	err := poll(ctx, func() error {
		if p.Exits() > 0 {
			cancel()
			return errExited
		}
		return ready(ctx)
	})
	if err != nil {
		return fmt.Errorf("%s is not ready: %w\nThe end of %s:\n%s", p.name, err, p.logPath(), p.LogTail())
	}
	return nil
}
