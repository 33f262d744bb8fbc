package integration

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// shared gives a parallel test its scope on the shared spoke.
func shared(t *testing.T) *fixture.Scope {
	t.Parallel()
	return fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
}

// bareCluster starts a control plane that the test can disturb as it likes.
func bareCluster(t *testing.T, in *sandbox.Sandbox) *sandbox.Cluster {
	t.Helper()
	cluster := fixture.Must(in.AddCluster(t.Context(), "c"+utilrand.String(6)))(t)
	t.Cleanup(cluster.Stop)
	return cluster
}

// ownSpoke joins such a cluster to the shared hub.
func ownSpoke(t *testing.T, joinFlags ...string) *fixture.Scope {
	t.Helper()
	t.Parallel()
	spoke := bareCluster(t, fleet)
	fixture.Check(t, fleet.Join(t.Context(), spoke, joinFlags...))
	return fixture.NewScope(t, fleet.Hub, spoke)
}

// ownSandbox starts bare clusters with a hub of their own.
func ownSandbox(t *testing.T, spokes int) *sandbox.Sandbox {
	t.Helper()
	return ownSandboxWith(t, sandbox.Options{Spokes: spokes})
}

func ownSandboxWith(t *testing.T, options sandbox.Options) *sandbox.Sandbox {
	t.Helper()
	options.Bare = true
	options.Operator = fixture.Must(fleet.OperatorPath())(t)
	own := fixture.Sandbox(t, options)
	t.Cleanup(func() { fixture.Check(t, sweep(context.Background(), own)) })
	return own
}

// operator runs a command against a cluster, and returns what it printed to both streams.
func operator(t *testing.T, cluster *sandbox.Cluster, args ...string) (string, error) {
	stdout, stderr, err := fleet.Operator(t.Context(), append(args, "--kubeconfig", cluster.Kubeconfig)...)
	return stdout + stderr, err
}

func mustOperator(t *testing.T, cluster *sandbox.Cluster, args ...string) string {
	t.Helper()
	return fixture.Must(operator(t, cluster, args...))(t)
}

func kubectl(t *testing.T, cluster *sandbox.Cluster, input string, args ...string) (string, error) {
	args = append(args, "--kubeconfig", cluster.Kubeconfig, "--cache-dir", t.TempDir())
	command := exec.CommandContext(t.Context(), filepath.Join(fleet.Programs, "kubectl"), args...)
	command.Stdin = strings.NewReader(input)
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%w: %s", err, output)
	}
	return string(output), err
}

// as returns the hub's clients for another user.
func as(t testing.TB, hub *sandbox.Cluster, user *clientcmdapi.AuthInfo) *sandbox.Cluster {
	t.Helper()
	path := filepath.Join(t.TempDir(), "kubeconfig")
	fixture.Check(t, hub.WriteKubeconfig(path, "default", user))
	return fixture.Must(sandbox.Connect(t.Context(), hub.Name, path))(t)
}

// withCertificate returns the shared hub's clients for a user whom its CA vouches for.
func withCertificate(t *testing.T, user string, groups ...string) *sandbox.Cluster {
	t.Helper()
	pair := fixture.Must(fleet.Hub.CA.Client(user, groups...))(t)
	return as(t, fleet.Hub, &clientcmdapi.AuthInfo{ClientCertificateData: pair.Certificate, ClientKeyData: pair.Key})
}

// userWith returns the clients of a new user of the shared hub, once the rules, given as YAML, are in effect.
func userWith(t *testing.T, rules string) *sandbox.Cluster {
	t.Helper()
	name := "u" + utilrand.String(8)
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: name}}
	fixture.Check(t, yaml.UnmarshalStrict([]byte(rules), &role.Rules))
	role.Rules = append(role.Rules, rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"namespaces"}, Verbs: []string{"get"}})
	rbac := fleet.Hub.Kube.RbacV1()
	fixture.Must(rbac.ClusterRoles().Create(t.Context(), role, metav1.CreateOptions{}))(t)
	fixture.Must(rbac.ClusterRoleBindings().Create(t.Context(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: name}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: name}},
	}, metav1.CreateOptions{}))(t)
	user := withCertificate(t, name)
	sandbox.Eventually(t, func() error {
		return second(user.Kube.CoreV1().Namespaces().Get(t.Context(), "default", metav1.GetOptions{}))
	})
	return user
}

// second is the error of a call whose value does not matter.
func second[T any](_ T, err error) error { return err }

func scrape(t *testing.T, process *sandbox.Process, path string) (string, error) {
	request := fixture.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, process.URL()+path, http.NoBody))(t)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), cmp.Or(err, fixture.Same("the status of "+path, response.StatusCode, http.StatusOK))
}

func awaitMetric(t *testing.T, process *sandbox.Process, lines ...string) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		metrics, err := scrape(t, process, "/metrics")
		for _, line := range lines {
			if err == nil && !strings.Contains(metrics, "\n"+line) {
				err = fmt.Errorf("no metric starts with %s", line)
			}
		}
		return err
	})
}

func awaitEvent(t *testing.T, cluster *sandbox.Cluster, about, reason string) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		events, err := cluster.Kube.CoreV1().Events("").List(t.Context(), metav1.ListOptions{FieldSelector: "involvedObject.name=" + about + ",reason=" + reason})
		if err == nil && len(events.Items) == 0 {
			return fmt.Errorf("no Event %s about %s", reason, about)
		}
		return err
	})
}

// fillAndEmpty does to a list what a GitOps tool does, after another writer has left it empty. The list is the %s in spec.
func fillAndEmpty(s *fixture.Scope, object fixture.Object, spec, item string) {
	s.T.Helper()
	s.Patch(object, fmt.Sprintf(`{spec: `+spec+`}`, "[]"))
	before := fixture.Field(s.Live(object), "spec")
	for _, list := range []string{"[" + item + "]", "[]"} {
		object.Object["spec"] = s.Object(`{apiVersion: v1, kind: Part, spec: `+spec+`}`, list).Object["spec"]
		fixture.Must(fixture.Resource(s.Spoke, object).Apply(s.T.Context(), object.GetName(), object, metav1.ApplyOptions{FieldManager: "gitops"}))(s.T)
	}
	fixture.Equal(s.T, "the spec", fixture.Field(s.Live(object), "spec"), before)
}

// awaitStatus waits until `operator status CLUSTER` has all the parts. It reads the API server's cache, which can lag.
func awaitStatus(t *testing.T, hub *sandbox.Cluster, cluster string, parts ...string) {
	t.Helper()
	sandbox.Eventually(t, func() error { return fixture.Mentions(mustOperator(t, hub, "status", cluster), parts...) })
}
