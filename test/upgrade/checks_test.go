package upgrade

import (
	"cmp"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// aged returns a certificate for the same name and key, whose renewal is overdue.
func (f *fleet) aged(certificate *x509.Certificate) []byte {
	return fixture.Must(f.Hub.CA.Certify(&x509.Certificate{
		RawSubject: certificate.RawSubject, KeyUsage: certificate.KeyUsage, ExtKeyUsage: certificate.ExtKeyUsage,
		NotBefore: time.Now().Add(-24 * time.Hour), NotAfter: time.Now().Add(time.Hour),
	}, certificate.PublicKey))(f.t)
}

func isRenewed(certificate *x509.Certificate) error {
	return fixture.Same("whether the certificate lasts for more than a day", time.Until(certificate.NotAfter) > 24*time.Hour, true)
}

// checkRenewals also shows that the hub's controller and the agents have been at work since the upgrade.
func (f *fleet) checkRenewals() {
	t, spoke := f.t, f.spoke.Spoke
	aged := f.aged(fixture.Must(fixture.Credential(t.Context(), spoke))(t).Certificate)
	patch := fmt.Sprintf(`{data: {tls.crt: %s}}`, base64.StdEncoding.EncodeToString(aged))
	// A running agent does not renew twice in a short time.
	registration := f.Process("spoke-1-registration")
	registration.Hold()
	fixture.Must(fixture.Merge(t, spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace).Patch, protocol.HubSecret, patch))(t)
	registration.Resume()

	file := filepath.Join(f.host.Folder, "client.crt")
	f.machineAgent.Hold()
	fixture.Check(t, os.WriteFile(file, f.aged(fixture.Must(certutil.CertsFromFile(file))(t)[0]), 0o600))
	f.machineAgent.Resume()

	sandbox.Eventually(t, func() error { return isRenewed(fixture.Must(fixture.Credential(t.Context(), spoke))(t).Certificate) })
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionHubConnectionDegraded, "False")
	sandbox.Eventually(t, func() error { return isRenewed(fixture.Must(certutil.CertsFromFile(file))(t)[0]) })
}

func (f *fleet) checkNothingIsRedone() {
	// The repair shows that the work agent has seen the objects since it started.
	f.spoke.Tamper(f.deliveredObjects()[0])
	for _, guard := range f.guards {
		guard()
	}
	f.site.Await(f.machine(), "Ready", "True")
	fixture.Equal(f.t, "the runs of the plan", string(fixture.Must(os.ReadFile(f.site.Path("runs")))(f.t)), f.planRuns)
}

func (f *fleet) certificateRequests() []certificatesv1.CertificateSigningRequest {
	return fixture.Must(f.Hub.Kube.CertificatesV1().CertificateSigningRequests().List(f.t.Context(), metav1.ListOptions{}))(f.t).Items
}

const controllerUser = "system:serviceaccount:" + protocol.HubNamespace + ":hub-controller"

// checkNobodyHasJoinedAgain relies on the test's approving nothing after the first joining.
func (f *fleet) checkNobodyHasJoinedAgain() {
	t, spoke := f.t, f.spoke.Spoke
	fixture.Check(t, fixture.Gone(spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace).Get(t.Context(), protocol.BootstrapSecret, metav1.GetOptions{})))
	fixture.Equal(t, "the agent's name", fixture.Must(fixture.Credential(t.Context(), spoke))(t).AgentName, f.firstCredential.AgentName)
	sandbox.Eventually(t, func() error {
		for _, request := range f.certificateRequests() {
			if f.firstRequests.Has(request.UID) {
				continue
			}
			if user := request.Spec.Username; strings.HasPrefix(user, "system:serviceaccount:") && user != controllerUser {
				t.Fatalf("%s has asked for a certificate with a token", user)
			}
			isApproval := func(c certificatesv1.CertificateSigningRequestCondition) bool {
				return c.Type == certificatesv1.CertificateApproved
			}
			if !slices.ContainsFunc(request.Status.Conditions, isApproval) {
				return fmt.Errorf("the request %s waits for approval", request.Name)
			}
		}
		return f.awaitedCredential()
	})
}

// awaitedCredential returns an error about any CredentialRequest that is not granted. The first release's hub has no such kind.
func (f *fleet) awaitedCredential() error {
	requests, err := f.Hub.Cores.WheelwrightV1alpha1().CredentialRequests("").List(f.t.Context(), metav1.ListOptions{})
	if f.hubRelease != f.next && apierrors.IsNotFound(err) {
		return nil
	}
	fixture.Check(f.t, err)
	for _, request := range requests.Items {
		if err := fixture.HasCondition(request.Status.Conditions, "Ready", "True"); err != nil {
			return fmt.Errorf("the request for %s: %w", request.Status.Holder, err)
		}
	}
	return nil
}

func (f *fleet) checkTheControllerHasLostItsWideRights() {
	for namespace, want := range map[string]bool{"": false, "kube-system": false, f.site.Namespace: true} {
		for _, verb := range []string{"get", "list", "watch", "patch"} {
			review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				User: controllerUser, ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: verb, Resource: "secrets"},
			}}
			review = fixture.Must(f.Hub.Kube.AuthorizationV1().SubjectAccessReviews().Create(f.t.Context(), review, metav1.CreateOptions{}))(f.t)
			fixture.Equal(f.t, fmt.Sprintf("whether the controller may %s Secrets in %q", verb, namespace), review.Status.Allowed, want)
		}
	}
}

// checkRevocation tries the present credential, and the one that the first release has issued, which has not expired.
func (f *fleet) checkRevocation() {
	t := f.t
	read := func(credential *hubcredential.Credential) (worksErr, clusterErr error) {
		path := filepath.Join(t.TempDir(), "kubeconfig")
		fixture.Check(t, f.Hub.WriteKubeconfig(path, "default", &clientcmdapi.AuthInfo{ClientCertificateData: credential.CertificatePEM, ClientKeyData: credential.KeyPEM}))
		agent := fixture.Must(sandbox.Connect(t.Context(), f.Hub.Name, path))(t)
		_, worksErr = agent.Works.WorkV1().ManifestWorks(f.spoke.Cluster).List(t.Context(), metav1.ListOptions{})
		_, clusterErr = agent.Clusters.ClusterV1().ManagedClusters().Get(t.Context(), f.spoke.Cluster, metav1.GetOptions{})
		return worksErr, clusterErr
	}
	present := fixture.Must(fixture.Credential(t.Context(), f.spoke.Spoke))(t)
	fixture.Check(t, cmp.Or(read(present)))

	f.onHub(f.next, "revoke", f.spoke.Cluster)
	for _, credential := range []*hubcredential.Credential{present, f.firstCredential} {
		sandbox.Eventually(t, func() error {
			worksErr, clusterErr := read(credential)
			return fixture.Same("whether the works and the cluster are refused", []bool{apierrors.IsForbidden(worksErr), apierrors.IsForbidden(clusterErr)}, []bool{true, true})
		})
	}
	for _, guard := range f.guards {
		guard()
	}
}
