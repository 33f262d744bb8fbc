// Package console tests `operator console` in a real Chromium, against a real hub with one real spoke and the playground's scene.
// A test that changes anything ships from a namespace of its own, to clusters of its own.
package console

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/test/browser"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/playground"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

var (
	fleet  *playground.Playground
	driver *browser.Driver
	// adminURL is that of a console with the administrator's rights.
	adminURL string
)

func TestMain(m *testing.M) {
	if err := runWithFleet(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithFleet(m *testing.M) (err error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	dir, err := os.MkdirTemp("", "wheelwright-console-")
	if err != nil {
		return err
	}
	started, err := sandbox.Start(ctx, sandbox.Options{Dir: dir, Spokes: 1, Audited: true, Operator: "../../bin/operator", Progress: os.Stderr})
	if err != nil {
		return err
	}
	defer func() {
		if err = errors.Join(err, started.Stop()); err != nil {
			err = fmt.Errorf("%w\nThe logs are in %s", err, dir)
			return
		}
		err = os.RemoveAll(dir)
	}()

	fleet = playground.New(ctx, started, "../../examples/shop")
	if err := fleet.SetScene(ctx, os.Stderr, time.Hour); err != nil {
		return err
	}
	driver, err = browser.StartDriver(ctx, started)
	if err != nil {
		return err
	}
	admin, err := fleet.StartConsole(ctx, io.Discard, "--kubeconfig", fleet.Hub.Kubeconfig)
	if err != nil {
		return err
	}
	adminURL = admin.URL
	if m.Run() != 0 {
		return errors.New("a test has failed")
	}
	return admin.Stop()
}

// startConsole runs one until the test ends.
func startConsole(t *testing.T, kubeconfig string, flags ...string) *sandbox.Console {
	t.Helper()
	return fixture.Must(fleet.StartConsole(t.Context(), t.Output(), append(flags, "--kubeconfig", kubeconfig)...))(t)
}

// newUser returns a kubeconfig for somebody with a ClusterRole, in one namespace or in all. The link may be nil.
func newUser(t *testing.T, role, namespace string, link *sandbox.Link) (name, kubeconfig string) {
	t.Helper()
	name = "user-" + strings.ToLower(rand.Text()[:8])
	kind := "RoleBinding"
	if namespace == "" {
		kind = "ClusterRoleBinding"
	}
	apply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: %s, metadata: {name: %s, namespace: %q},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %q}, subjects: [{kind: User, name: %[2]s}]}`, kind, name, namespace, role)
	kubeconfig = fixture.Must(fleet.Hub.NewUser(name, cmp.Or(namespace, "default"), link, sandbox.AuditedGroup))(t)
	sandbox.Eventually(t, func() error {
		_, _, err := fleet.Operator(t.Context(), "status", "--kubeconfig", kubeconfig)
		return err
	})
	return name, kubeconfig
}

func apply(t *testing.T, document string, args ...any) {
	t.Helper()
	fixture.Check(t, fleet.Apply(t.Context(), fmt.Sprintf(document, args...)))
}

// stage is a namespace with the Application shop, which is ready on clusters of its own. The first of those is the canary.
type stage struct {
	t         *testing.T
	namespace string
	clusters  []string
	// shop is the Application's name in commands, and the path of its page.
	shop string
}

func newStage(t *testing.T, clusters int) stage {
	t.Helper()
	s := stage{t: t, namespace: "t" + strings.ToLower(rand.Text()[:6])}
	s.shop = "app/" + s.namespace + "/shop"
	for at := range clusters {
		s.clusters = append(s.clusters, fmt.Sprint(s.namespace, "-", at+1))
		fixture.Check(t, fleet.Add(t.Context(), s.clusters[at], labels.Set{"test": s.namespace, "region": "test", "canary": fmt.Sprint(at == 0)}))
	}
	fixture.Check(t, fleet.AwaitClusters(t.Context(), membership.Available, s.clusters...))
	fixture.Check(t, fleet.AddNamespace(t.Context(), s.namespace))
	fixture.Check(t, fleet.Ship(t.Context(), s.namespace, "shop", "test="+s.namespace))
	return s
}

func (s stage) change(spec string, state wheelwright.RolloutState) {
	s.t.Helper()
	fixture.Check(s.t, fleet.Change(s.t.Context(), s.namespace, "shop", "A test", spec))
	s.await(state)
}

func (s stage) await(state wheelwright.RolloutState) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), sandbox.Patience)
	defer cancel()
	fixture.Check(s.t, fleet.AwaitRollout(ctx, s.namespace, "shop", state))
}

// label sets one on a cluster.
func label(t *testing.T, cluster, key, value string) {
	t.Helper()
	fixture.PatchCluster(t, fleet.Hub, cluster, fmt.Sprintf(`{metadata: {labels: {%s: %q}}}`, key, value))
}
