package e2e

import (
	"context"
	"net"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/hack/ociimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/components/signature"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func (f *fleet) releaseIsReplicated(t *testing.T) {
	s := supply.NewSubscription(t, f.hub)
	t.Cleanup(func() {
		fixture.Check(t, f.hub.Kube.CoreV1().Namespaces().Delete(context.Background(), s.Namespace, metav1.DeleteOptions{}))
	})
	s.AwaitField(s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: $NS}}`), "metadata.name", "default")
	s.PutSecret("keys", "private", string(fixture.Must(keyutil.MarshalPrivateKeyToPEM(supply.VendorKey()))(t)), "public", string(signature.PublicPEM(&supply.VendorKey().PublicKey)))
	registry, release := startRegistry(t, s.Scope), supply.Greeter+":1.0.0"
	component := func(args ...string) {
		s.Create(s.Object(`{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: $NS}, spec: {restartPolicy: Never, volumes: [{name: keys, secret: {secretName: keys}}],
  containers: [{name: operator, image: %q, args: [component, "%s"], volumeMounts: [{name: keys, mountPath: /keys}]}]}}`, args[0], *imageFlag, strings.Join(args, `", "`)))
		run(t, f.hub, "kubectl", "-n", s.Namespace, "wait", "pod/"+args[0], "--for=jsonpath={.status.phase}=Succeeded", "--timeout=1m")
	}

	component("push", registry+"/vendor", release, "--file=notes=/keys/public", "--signature", supply.SignatureName, "--private-key=/keys/private")
	s.Subscribe(`source: {url: "%s/vendor"}, destination: {url: "%[1]s/mirror"}, %s`, registry, supply.VendorVerifies()).AwaitVersion("1.0.0", "verified and copied")
	component("verify", registry+"/mirror", release, "--signature", supply.SignatureName, "--public-key=/keys/public")
}

// startRegistry returns the URL at which the cluster's pods reach it.
func startRegistry(t *testing.T, s *fixture.Scope) string {
	image := *registryFlag + "/wheelwright-e2e/registry:1"
	fixture.Check(t, ociimage.Push(t.Context(), fixture.Must(ociimage.FromSource(t.Context(), architecture(t, s.Spoke), "registry", "registry", "."))(t), image))
	pod := s.Create(s.Object(`{apiVersion: v1, kind: Pod, metadata: {name: registry, namespace: $NS},
  spec: {containers: [{name: registry, image: %q, args: [":5000"], readinessProbe: {tcpSocket: {port: 5000}, periodSeconds: 1}}]}}`, image))
	run(t, s.Spoke, "kubectl", "-n", s.Namespace, "wait", "pod/registry", "--for=condition=Ready", "--timeout=1m")
	return "http://" + net.JoinHostPort(fixture.Field(s.Live(pod), "status.podIP"), "5000")
}
