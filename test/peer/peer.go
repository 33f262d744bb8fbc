// Package peer runs Open Cluster Management's own `registration` and `work` programs in a sandbox, on loopback.
package peer

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// The peer's fixed names.
const (
	AgentNamespace = "open-cluster-management-agent"
	HubSecret      = "hub-kubeconfig-secret"
)

// Peer is a folder that holds the two programs.
type Peer struct {
	Folder string
	// Lifted raises the programs' client rate limits out of the way.
	Lifted bool
}

// Find returns the peer that PEER_BIN names.
func Find() (Peer, error) {
	for _, program := range []string{"registration", "work"} {
		if _, err := Program(program); err != nil {
			return Peer{}, err
		}
	}
	return Peer{Folder: os.Getenv("PEER_BIN")}, nil
}

// Program returns the path of a program in PEER_BIN.
func Program(name string) (string, error) {
	folder := os.Getenv("PEER_BIN")
	path, err := exec.LookPath(filepath.Join(folder, name))
	if folder == "" || err != nil {
		return "", fmt.Errorf("set PEER_BIN to the absolute path of a folder that holds the peers' programs, which docs/development/testing.md lists; %q has no %s", folder, name)
	}
	return path, nil
}

func (p Peer) run(fleet *sandbox.Sandbox, cluster *sandbox.Cluster, namespace, program, command string, args ...string) (*sandbox.Process, error) {
	// The default address is on every interface.
	address, err := fleet.ReserveAddress()
	if err != nil {
		return nil, err
	}
	args = append([]string{command, "--kubeconfig=" + cluster.Kubeconfig, "--namespace=" + namespace, "--listen=" + address, "--disable-leader-election"}, args...)
	if p.Lifted {
		args = append(args, "--kube-api-qps=2000", "--kube-api-burst=4000")
		if command == "agent" {
			args = append(args, "--hub-kube-api-qps=2000", "--hub-kube-api-burst=4000")
		}
	}
	return fleet.Run(cluster.Name+"-peer-"+program, filepath.Join(p.Folder, program), args...)
}

// StartHub makes a bare hub the peer's. `operator token` and `operator accept` then work against it.
func (p Peer) StartHub(ctx context.Context, fleet *sandbox.Sandbox) error {
	if err := prepare(ctx, fleet.Hub, "hub", protocol.HubNamespace); err != nil {
		return err
	}
	// The peer's installer makes this account and its rights, under the same names as ours does.
	objects, err := render.Folders(render.Values{Name: "peer", Namespace: protocol.HubNamespace}, "hub/controller", "hub/registration")
	if err != nil {
		return err
	}
	for _, object := range objects {
		// There, the account has the wide rights that the peer's agent needs.
		if binding, ok := object.(*rbacv1.ClusterRoleBinding); ok {
			account := rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: protocol.HubNamespace, Name: protocol.BootstrapServiceAccount}
			binding.Subjects = append(binding.Subjects, account)
		}
		if strings.HasSuffix(object.GetName(), "bootstrap") {
			if err := create(ctx, fleet.Hub, object); err != nil {
				return err
			}
		}
	}
	_, err = p.run(fleet, fleet.Hub, protocol.HubNamespace, "registration", "controller")
	return err
}

// Join starts the peer's agents on a bare spoke, at their default gates, and accepts the cluster.
func (p Peer) Join(ctx context.Context, fleet *sandbox.Sandbox, spoke *sandbox.Cluster) (agents []*sandbox.Process, err error) {
	if err := prepare(ctx, spoke, "spoke", AgentNamespace); err != nil {
		return nil, err
	}
	invitation, err := fleet.Invite(ctx, "--open-cluster-management")
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(fleet.Dir, spoke.Name+"-peer")
	bootstrap, issued := filepath.Join(folder, "bootstrap"), filepath.Join(folder, "hub", protocol.KubeconfigKey)
	if err := fixture.WriteBootstrap(bootstrap, spoke.HubLink.URL, fleet.Hub.CA.Certificate, invitation.Token); err != nil {
		return nil, err
	}
	name := "--spoke-cluster-name=" + spoke.Name
	registration, err := p.run(fleet, spoke, AgentNamespace, "registration", "agent", name, "--bootstrap-kubeconfig="+bootstrap, "--hub-kubeconfig-dir="+filepath.Dir(issued))
	if err != nil {
		return nil, err
	}
	if _, _, err := fleet.Operator(ctx, "accept", "--kubeconfig", fleet.Hub.Kubeconfig, spoke.Name, "--wait"); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, registration.LogTail())
	}
	work, err := p.run(fleet, spoke, AgentNamespace, "work", "agent", name, "--agent-id=peer", "--workload-source-driver=kube", "--workload-source-config="+issued)
	return []*sandbox.Process{registration, work}, err
}

// prepare stands in for the peer's installer. The CRDs are the peer's own, from its API module.
func prepare(ctx context.Context, cluster *sandbox.Cluster, side, namespace string) error {
	crds, err := render.CRDs(side + "/crds")
	if err != nil {
		return err
	}
	for _, crd := range crds {
		if err := create(ctx, cluster, crd); err != nil {
			return err
		}
	}
	_, err = cluster.Kube.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}, metav1.CreateOptions{})
	return err
}

func create(ctx context.Context, cluster *sandbox.Cluster, object render.Object) error {
	object.SetLabels(nil)
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return err
	}
	manifest := &unstructured.Unstructured{Object: content}
	_, err = fixture.Resource(cluster, manifest).Create(ctx, manifest, metav1.CreateOptions{})
	return err
}
