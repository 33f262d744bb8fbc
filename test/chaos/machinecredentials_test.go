package chaos

import (
	"os"
	"path/filepath"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// expireMachineCertificate needs no administrator. The fleet converges only if the machine comes back by itself.
func (f *fleet) expireMachineCertificate() string {
	host := fixture.Pick(f.random, f.machines.hosts...)
	host.agent.Hold()
	host.interrupted = true
	expired := host.ExpireCertificate()
	f.churn(f.between(0, 5*time.Second))
	host.agent.Resume()
	f.churnUntil(func() error {
		return fixture.Same("whether the certificate is the expired one", host.Read("client.crt") == expired, false)
	})
	return host.name
}

// revokeMachine revokes a machine while its agent runs, and then gives the inventory to a blank host or to the same one.
func (f *fleet) revokeMachine() string {
	host := fixture.Pick(f.random, f.machines.hosts...)
	copied := filepath.Join(f.t.TempDir(), "kubeconfig")
	user := &clientcmdapi.AuthInfo{ClientCertificateData: []byte(host.Read("client.crt")), ClientKeyData: []byte(host.Read("client.key"))}
	fixture.Check(f.t, f.Hub.WriteKubeconfig(copied, f.site.Namespace, user))
	stolen := fixture.Must(sandbox.Connect(f.t.Context(), "thief", copied))(f.t)
	flags := f.site.Replace(host.name)
	f.churn(f.between(0, 5*time.Second))

	host.agent.Hold()
	host.interrupted = true
	if isBlank := f.random.IntN(2) == 0; isBlank {
		fixture.Check(f.t, os.RemoveAll(host.Folder))
	} else {
		fixture.Check(f.t, os.Remove(filepath.Join(host.Folder, "kubeconfig")))
	}
	f.machines.start(host, flags)
	f.churnUntil(func() error { return fixture.Same("whether the host is enrolled", host.Read("kubeconfig") != "", true) })
	f.await(f.machines.converged)

	_, err := stolen.Kube.CoreV1().Secrets(f.site.Namespace).Get(f.t.Context(), host.name, metav1.GetOptions{})
	if !apierrors.IsForbidden(err) {
		f.t.Fatalf("%s: the revoked certificate reads the plan of %s with the result %v", f.round.name, host.name, err)
	}
	return host.name
}
