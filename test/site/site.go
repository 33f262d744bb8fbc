// Package site is the vocabulary of the tests of machines. Plans act on the real host, so each names only paths below a Site's Folder.
package site

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// Site is a namespace on the hub, and a folder that its machines share.
type Site struct {
	*fixture.Scope
	Fleet  *sandbox.Sandbox
	Folder string
}

// New creates both.
func New(t testing.TB, fleet *sandbox.Sandbox) *Site {
	return &Site{Scope: fixture.NewScope(t, fleet.Hub, fleet.Hub), Fleet: fleet, Folder: t.TempDir()}
}

// Key is the NAMESPACE/NAME of an object.
func (s *Site) Key(name string) string { return s.Namespace + "/" + name }

// Path is that of a file in the folder.
func (s *Site) Path(name string) string { return filepath.Join(s.Folder, name) }

func (s *Site) expand(text string) string { return strings.ReplaceAll(text, "$DIR", s.Folder) }

// Ref names an object of one of the machines' kinds.
func (s *Site) Ref(kind, name string) fixture.Object {
	version := elemental.SchemeGroupVersion
	if kind == "MachinePlan" {
		version = wheelwright.SchemeGroupVersion
	}
	return s.Object(`{apiVersion: %s, kind: %s, metadata: {name: %q, namespace: $NS}}`, version, kind, name)
}

// Put applies such an object's labels and spec, which are in YAML's flow style and have $DIR for the folder.
func (s *Site) Put(kind, name, labels, spec string, args ...any) fixture.Object {
	s.T.Helper()
	object := s.Object(`{apiVersion: %s, kind: %s, metadata: {name: %q, namespace: $NS, labels: {%s}}, spec: {%s}}`,
		s.Ref(kind, name).GetAPIVersion(), kind, name, labels, s.expand(fmt.Sprintf(spec, args...)))
	return fixture.Must(fixture.Resource(s.Hub, object).Apply(s.T.Context(), name, object, metav1.ApplyOptions{FieldManager: "test", Force: true}))(s.T)
}

// PutPlan applies a MachinePlan for the machines that have the label "plan" with its name.
func (s *Site) PutPlan(name, spec string, args ...any) fixture.Object {
	s.T.Helper()
	return s.Put("MachinePlan", name, "", "selector: {matchLabels: {plan: "+name+"}}, "+spec, args...)
}

// Shell is an instruction that runs a script in the folder.
func Shell(name, script string, fields ...string) string {
	return fmt.Sprintf(`{name: %s, command: sh, args: [-c, %q], %s}`, name, "cd $DIR; "+script, strings.Join(fields, ", "))
}

// Secret waits for a machine's.
func (s *Site) Secret(machine string) (secret *corev1.Secret) {
	s.T.Helper()
	sandbox.Eventually(s.T, func() (err error) {
		secret, err = s.Hub.Kube.CoreV1().Secrets(s.Namespace).Get(s.T.Context(), machine, metav1.GetOptions{})
		return err
	})
	return secret
}

// Write sets keys of a machine's Secret, from names and values in turn.
func (s *Site) Write(machine string, pairs ...string) {
	s.T.Helper()
	s.Secret(machine)
	patch := corev1.Secret{Data: map[string][]byte{}}
	for pair := range slices.Chunk(pairs, 2) {
		patch.Data[pair[0]] = []byte(s.expand(pair[1]))
	}
	fixture.Must(fixture.Merge(s.T, s.Hub.Kube.CoreV1().Secrets(s.Namespace).Patch, machine, string(fixture.Must(json.Marshal(patch))(s.T))))(s.T)
}

// AwaitKey waits for a value in a machine's Secret that holds all the parts.
func (s *Site) AwaitKey(machine, key string, parts ...string) {
	s.T.Helper()
	sandbox.Eventually(s.T, func() error { return fixture.Mentions(string(s.Secret(machine).Data[key]), parts...) })
}

// AwaitFile waits for a file in the folder to have a content.
func (s *Site) AwaitFile(name, want string) {
	s.T.Helper()
	sandbox.Eventually(s.T, func() error {
		content, err := os.ReadFile(s.Path(name))
		return cmp.Or(err, fixture.Same(name, string(content), want))
	})
}

// WriteFile makes a file in the folder.
func (s *Site) WriteFile(name, content string) {
	s.T.Helper()
	fixture.Check(s.T, errors.Join(os.MkdirAll(filepath.Dir(s.Path(name)), 0o755), os.WriteFile(s.Path(name), []byte(content), 0o644)))
}

// Operator runs a command against the hub that must succeed, and returns both its streams.
func (s *Site) Operator(args ...string) string {
	s.T.Helper()
	stdout, stderr, err := s.Fleet.Operator(s.T.Context(), append(args, "--kubeconfig", s.Hub.Kubeconfig)...)
	fixture.Check(s.T, err)
	return stdout + stderr
}
