package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/utils/ptr"
)

// localPod is one replica of a Deployment, as a process. What it cannot reproduce, it refuses in the process's log.
type localPod struct {
	cluster    *Cluster
	deployment *appsv1.Deployment
	process    *Process
	// emptyFolder acts once, as an emptyDir outlasts the restarts of a container.
	emptyFolder func() error
}

func newLocalPod(cluster *Cluster, deployment *appsv1.Deployment, process *Process) localPod {
	pod := localPod{cluster: cluster, deployment: deployment, process: process}
	pod.emptyFolder = sync.OnceValue(func() error { return os.RemoveAll(pod.path()) })
	return pod
}

func (p localPod) launch(ctx context.Context) (*exec.Cmd, error) {
	spec := p.deployment.Spec.Template.Spec
	if len(spec.Containers) != 1 || len(spec.InitContainers) > 0 {
		return nil, errors.New("only a pod of one container can run as a local process")
	}
	container := spec.Containers[0]
	operator, err := p.cluster.sandbox.binaryOf(container.Image)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(p.emptyFolder(), os.MkdirAll(p.path(), 0o700)); err != nil {
		return nil, err
	}
	// While the API server is down, a pod starts with the token that it has.
	if err := p.writeKubeconfig(ctx); err != nil && (!utilnet.IsConnectionRefused(err) || !p.hasKubeconfig()) {
		return nil, err
	}
	if err := p.mountVolumes(ctx, container.VolumeMounts); err != nil {
		return nil, err
	}
	variables, err := p.environment(container)
	if err != nil {
		return nil, err
	}
	address, err := p.listenAddress()
	if err != nil {
		return nil, err
	}

	command := p.cluster.sandbox.children.command(ctx, operator)
	command.Dir = p.path()
	for _, arg := range container.Args {
		command.Args = append(command.Args, relocate(expand(arg, variables), container.VolumeMounts, p.path("root")))
	}
	command.Args = append(command.Args, "--listen="+address)
	command.Env = []string{"KUBECONFIG=" + p.path("kubeconfig"), "HOME=" + p.path(), "HOSTNAME=" + p.process.name, "WHEELWRIGHT_PROFILING=" + os.Getenv("WHEELWRIGHT_PROFILING")}
	for name, value := range variables {
		command.Env = append(command.Env, name+"="+relocate(value, container.VolumeMounts, p.path("root")))
	}
	return command, nil
}

func (p localPod) writeKubeconfig(ctx context.Context) error {
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: ptr.To(int64(year.Seconds()))}}
	token, err := p.cluster.Kube.CoreV1().ServiceAccounts(p.deployment.Namespace).CreateToken(ctx, p.serviceAccount(), request, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	server := "https://" + p.cluster.address
	if p.cluster.PodLink != nil {
		server = p.cluster.PodLink.URL
	}
	return p.cluster.writeKubeconfigVia(server, p.path("kubeconfig"), p.deployment.Namespace, &clientcmdapi.AuthInfo{Token: token.Status.Token})
}

func (p localPod) hasKubeconfig() bool {
	_, err := os.Stat(p.path("kubeconfig"))
	return err == nil
}

func (p localPod) serviceAccount() string {
	return cmp.Or(p.deployment.Spec.Template.Spec.ServiceAccountName, "default")
}

func (p localPod) environment(container corev1.Container) (map[string]string, error) {
	if len(container.EnvFrom) > 0 {
		return nil, errors.New("envFrom is not supported in a local process")
	}
	fields := map[string]string{
		"metadata.name":           p.process.name,
		"metadata.namespace":      p.deployment.Namespace,
		"spec.serviceAccountName": p.serviceAccount(),
		"spec.nodeName":           p.cluster.Name,
		"status.podIP":            p.cluster.sandbox.host,
	}
	variables := map[string]string{}
	for _, variable := range container.Env {
		from := variable.ValueFrom
		switch {
		case from == nil:
			variables[variable.Name] = expand(variable.Value, variables)
		case from.FieldRef != nil && fields[from.FieldRef.FieldPath] != "":
			variables[variable.Name] = fields[from.FieldRef.FieldPath]
		default:
			return nil, fmt.Errorf("the source of the variable %s is not supported in a local process", variable.Name)
		}
	}
	return variables, nil
}

func (p localPod) listenAddress() (string, error) {
	const scheme = "http://"
	if url := p.process.URL(); url != "" {
		return strings.TrimPrefix(url, scheme), nil
	}
	address, err := p.cluster.sandbox.ReserveAddress()
	if err != nil {
		return "", err
	}
	p.process.state.Lock()
	defer p.process.state.Unlock()
	p.process.url = scheme + address
	return address, nil
}

func (p localPod) path(elements ...string) string {
	return p.cluster.path("pods", p.process.name, filepath.Join(elements...))
}

var variableReference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// expand follows the kubelet: $(NAME) is a known variable's value, $$ is $, and anything else stays.
func expand(text string, variables map[string]string) string {
	return variableReference.ReplaceAllStringFunc(text, func(reference string) string {
		if reference == "$$" {
			return "$"
		}
		if value, known := variables[reference[2:len(reference)-1]]; known {
			return value
		}
		return reference
	})
}
