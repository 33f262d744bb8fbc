package supply

import (
	"archive/tar"
	"bytes"
	"cmp"
	"crypto"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kmmhubclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// SigningPair returns a key and a certificate in PEM, for signing kernel modules.
func SigningPair(t testing.TB, key crypto.Signer) (keyText, certificate string) {
	t.Helper()
	issued := fixture.Must(certutil.NewSelfSignedCACert(certutil.Config{CommonName: "Module signing"}, key))(t)
	return string(fixture.Must(keyutil.MarshalPrivateKeyToPEM(key))(t)), string(fixture.Must(certutil.EncodeCertificates(issued))(t))
}

// PutDriver writes an image as PATH:TAG, with one layer for each map of paths to contents.
func (r *Registry) PutDriver(pathAndTag, architecture string, labels map[string]string, layers ...map[string]string) v1.Hash {
	t := r.T
	t.Helper()
	image := fixture.Must(mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: architecture, RootFS: v1.RootFS{Type: "layers"}, Config: v1.Config{Labels: labels}}))(t)
	for _, files := range layers {
		var archive bytes.Buffer
		writer := tar.NewWriter(&archive)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			fixture.Check(t, writer.WriteHeader(&tar.Header{Name: name, Mode: modeOf(name), Size: int64(len(files[name]))}))
			fixture.Must(io.WriteString(writer, files[name]))(t)
		}
		fixture.Check(t, writer.Close())
		layer := fixture.Must(tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }))(t)
		image = fixture.Must(mutate.AppendLayers(image, layer))(t)
	}
	fixture.Check(t, remote.Write(r.reference(pathAndTag), image, r.doorOptions...))
	return fixture.Must(image.Digest())(t)
}

// Driver reads PATH:TAG or PATH@DIGEST, and checks all of it.
func (r *Registry) Driver(reference, architecture string) (v1.Image, error) {
	image, err := remote.Image(r.reference(reference), append(r.doorOptions, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: architecture}))...)
	if err != nil {
		return nil, err
	}
	return image, validate.Image(image)
}

// FilesOf returns the contents of an image's regular files, by absolute path.
func FilesOf(t testing.TB, image v1.Image) map[string]string {
	t.Helper()
	flat, files := mutate.Extract(image), map[string]string{}
	defer flat.Close()
	for archive := tar.NewReader(flat); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		if fixture.Check(t, err); header.Typeflag == tar.TypeReg {
			files[path.Clean("/"+header.Name)] = string(fixture.Must(io.ReadAll(archive))(t))
		}
	}
}

// CheckSigned has OpenSSL verify that a module is the unsigned one with one signature of the certificate's key.
func CheckSigned(t testing.TB, signed, unsigned, certificate string) {
	t.Helper()
	const trailer = len("~Module signature appended~\n") + 12
	if !strings.HasPrefix(signed, unsigned) || len(signed) < len(unsigned)+trailer {
		t.Fatalf("the module of %d bytes is not the one of %d with a signature", len(signed), len(unsigned))
	}
	message := signed[len(unsigned) : len(signed)-trailer]
	fixture.Equal(t, "the trailer", signed[len(signed)-trailer:], "\x00\x00\x02\x00\x00\x00\x00\x00"+string(binary.BigEndian.AppendUint32(nil, uint32(len(message))))+"~Module signature appended~\n")
	d := Desk{T: t, Folder: t.TempDir()}
	d.Write("module", unsigned)
	d.Write("message", message)
	d.Write("certificate", certificate)
	fixture.Must(d.Run("openssl", "cms -verify -binary -inform DER -in message -content module -certfile certificate -nointern -noverify -out /dev/null"))(t)
}

// Driver is a ManagedClusterModule, named after its scope's namespace.
type Driver struct {
	*fixture.Scope
	Name string
}

// Put applies it with its selector and the fields of its moduleSpec, in YAML's flow style.
func (d Driver) Put(selector, fields string, args ...any) {
	d.T.Helper()
	fixture.Check(d.T, d.TryPut(selector, fields, args...))
}

// TryPut is Put for what the hub may refuse.
func (d Driver) TryPut(selector, fields string, args ...any) error {
	object := d.Object(`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: %s},
  spec: {spokeNamespace: $NS-drivers, selector: {%s}, moduleSpec: {%s}}}`, d.Name, selector, fmt.Sprintf(fields, args...))
	_, err := fixture.Resource(d.Hub, object).Apply(d.T.Context(), d.Name, object, metav1.ApplyOptions{FieldManager: "test", Force: true})
	return err
}

// PutInput applies a ConfigMap or Secret in the hub's namespace for builds, from keys and values in turn.
func (d Driver) PutInput(kind, name string, pairs ...string) {
	d.T.Helper()
	object := d.Object(`{apiVersion: v1, kind: %s, metadata: {name: %s, namespace: %s}}`, kind, name, kmmhubv1beta1.BuildNamespace)
	for field := map[string]string{"Secret": "stringData", "ConfigMap": "data"}[kind]; len(pairs) > 0; pairs = pairs[2:] {
		fixture.Check(d.T, unstructured.SetNestedField(object.Object, pairs[1], field, pairs[0]))
	}
	fixture.Must(fixture.Resource(d.Hub, object).Apply(d.T.Context(), object.GetName(), object, metav1.ApplyOptions{FieldManager: "test", Force: true}))(d.T)
}

// Client reaches the hub's ManagedClusterModules.
func (d Driver) Client() kmmhubclient.ManagedClusterModuleInterface {
	return d.Hub.Cores.KmmHubV1beta1().ManagedClusterModules()
}

// Until waits for a status about the present spec that passes a check.
func (d Driver) Until(limit time.Duration, check func(kmmhubv1beta1.ManagedClusterModuleStatus) error) (status kmmhubv1beta1.ManagedClusterModuleStatus) {
	d.T.Helper()
	sandbox.EventuallyWithin(d.T, limit, func() error {
		live, err := d.Client().Get(d.T.Context(), d.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		status = live.Status
		return cmp.Or(check(status), fixture.Same("the observed generation", status.ObservedGeneration, live.Generation))
	})
	return status
}

// Await waits for HasCondition.
func (d Driver) Await(conditionType, want string, parts ...string) kmmhubv1beta1.ManagedClusterModuleStatus {
	d.T.Helper()
	return d.Until(sandbox.Patience, func(status kmmhubv1beta1.ManagedClusterModuleStatus) error {
		return fixture.HasCondition(status.Conditions, conditionType, want, parts...)
	})
}

// Jobs returns those that are for it.
func (d Driver) Jobs() []batchv1.Job {
	d.T.Helper()
	return fixture.Must(d.Hub.Kube.BatchV1().Jobs(kmmhubv1beta1.BuildNamespace).List(d.T.Context(), metav1.ListOptions{LabelSelector: kmmhubv1beta1.NameLabel + "=" + d.Name}))(d.T).Items
}

// AddNode registers a node that has no kubelet, with the label gpu.
func (d Driver) AddNode(name, kernel, architecture string) fixture.Object {
	d.T.Helper()
	return d.Create(d.Object(`{apiVersion: v1, kind: Node, metadata: {name: %s, labels: {gpu: "1"}}, spec: {unschedulable: true},
  status: {nodeInfo: {kernelVersion: %q, architecture: %s, operatingSystem: linux, bootID: first}}}`, name, kernel, architecture))
}

// AwaitWorker waits for the worker pod on a node that is to take a step, load or unload, and whose command has all the parts.
func (d Driver) AwaitWorker(node, step string, parts ...string) (pod corev1.Pod) {
	d.T.Helper()
	sandbox.Eventually(d.T, func() error {
		pods := d.Workers(node)
		if len(pods) != 1 || pods[0].DeletionTimestamp != nil || pods[0].Status.Phase == corev1.PodSucceeded {
			return fmt.Errorf("node %s has %d workers, or one that has ended", node, len(pods))
		}
		pod = pods[0]
		return cmp.Or(fixture.Same("the step", pod.Spec.Containers[0].Name, step), fixture.Mentions(strings.Join(pod.Spec.Containers[0].Command, " "), parts...))
	})
	return pod
}

// Workers returns the worker pods on a node.
func (d Driver) Workers(node string) []corev1.Pod {
	d.T.Helper()
	return fixture.Must(d.Spoke.Kube.CoreV1().Pods("wheelwright-kmod-workers").List(d.T.Context(), metav1.ListOptions{FieldSelector: "spec.nodeName=" + node}))(d.T).Items
}

// Tags lists a repository's.
func (r *Registry) Tags(path string) []string {
	r.T.Helper()
	tags, err := remote.List(r.reference(path).Context(), r.doorOptions...)
	if refusal := new(*transport.Error); !errors.As(err, refusal) || (*refusal).StatusCode != http.StatusNotFound {
		fixture.Check(r.T, err)
	}
	return tags
}

func modeOf(name string) int64 {
	if path.Ext(name) == ".sh" {
		return 0o750
	}
	return 0o640
}

// RunSigner runs a sign Job's command at a desk, with the pod's Secrets.
func (d Driver) RunSigner(desk Desk, pod corev1.Pod) error {
	container := pod.Spec.Containers[0]
	for _, volume := range pod.Spec.Volumes {
		if source := volume.Secret; source != nil {
			secret := fixture.Must(d.Hub.Kube.CoreV1().Secrets(pod.Namespace).Get(d.T.Context(), source.SecretName, metav1.GetOptions{}))(d.T)
			mount := container.VolumeMounts[slices.IndexFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == volume.Name })]
			desk.Write(mount.MountPath+"/"+source.Items[0].Path, string(secret.Data[source.Items[0].Key]))
		}
	}
	_, err := desk.Run(desk.Operator(), "%s", strings.ReplaceAll(strings.Join(container.Command[1:], " "), "=/run/", "=run/"))
	return err
}
