package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func (f *fleet) releaseIsReplicated(t *testing.T) {
	s := supply.NewSubscription(t, f.hub)
	t.Cleanup(func() {
		fixture.Check(t, f.hub.Kube.CoreV1().Namespaces().Delete(context.Background(), s.Namespace, metav1.DeleteOptions{}))
	})
	registry, release := "http://"+*podRegistryFlag+"/"+s.Namespace, supply.Greeter+":1.0.0"
	componentInPod(s, nil, "push %s/vendor %s --file=notes=vendor.pub %s", registry, release, supply.Signed)
	s.Subscribe(`source: {url: "%s/vendor"}, destination: {url: "%[1]s/mirror"}, %s`, registry, supply.VendorVerifies()).AwaitVersion("1.0.0", "verified and copied")
	componentInPod(s, nil, "verify %s/mirror %s %s", registry, release, supply.Verified)
}

// componentInPod runs `operator component` on the hub, in a folder with the vendor's keys and more files, as names and contents in turn.
// What it pushes names its images as pods reach them.
func componentInPod(s supply.Subscription, files []string, format string, args ...any) {
	t, name := s.T, "component-"+utilrand.String(5)
	t.Helper()
	s.AwaitField(s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: $NS}}`), "metadata.name", "default")
	s.PutSecret(name, append(files, "vendor.key", string(fixture.Must(keyutil.MarshalPrivateKeyToPEM(supply.VendorKey()))(t)), "vendor.pub", string(signature.PublicPEM(&supply.VendorKey().PublicKey)))...)
	s.Create(s.Object(`{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: $NS}, spec: {restartPolicy: Never, volumes: [{name: files, secret: {secretName: %[1]s}}],
  containers: [{name: operator, image: %q, args: [component, "%s"], workingDir: /files, volumeMounts: [{name: files, mountPath: /files}]}]}}`,
		name, *imageFlag, strings.Join(strings.Fields(fmt.Sprintf(format, args...)), `", "`)))
	run(t, s.Hub, "kubectl", "-n", s.Namespace, "wait", "pod/"+name, "--for=jsonpath={.status.phase}=Succeeded", "--timeout=1m")
}
