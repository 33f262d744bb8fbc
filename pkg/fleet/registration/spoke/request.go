package spoke

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"math"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// obtainCertificate asks the hub to sign the key in an entry of the Secret. It puts the certificate into the Secret once
// there is one, and until then returns the request.
func (s *credentialSync) obtainCertificate(
	ctx context.Context, clients hubClients, keyEntry string, hub clientcmdapi.Cluster,
) (unsigned *certificatesv1.CertificateSigningRequest, err error) {
	key := s.secret.Data[keyEntry]
	csr, err := s.ensureRequest(ctx, clients, key)
	if err != nil {
		return nil, err
	}
	if refusal := (identity.Request{CertificateSigningRequest: csr}).Refusal(); refusal != nil {
		return nil, refusedf("Request %s is %s on the hub (%s). To let the agent ask again, run there: kubectl delete csr %[1]s",
			csr.Name, refusal.Type, cmp.Or(refusal.Message, refusal.Reason))
	}
	if len(csr.Status.Certificate) == 0 {
		s.requestWatch.start(s.agentContext, clients, csr, s.queue.Wake)
		return csr, nil
	}
	return nil, s.takeCertificate(csr, key, hub)
}

// ensureRequest finds or files the request for a key.
func (s *credentialSync) ensureRequest(
	ctx context.Context, clients hubClients, key []byte,
) (*certificatesv1.CertificateSigningRequest, error) {
	name := s.requestName(key, s.heldCredential())
	csr, err := clients.requests.Get(ctx, name, metav1.GetOptions{})
	if !apierrors.IsNotFound(err) {
		return csr, err
	}
	return s.fileRequest(ctx, clients, name, key)
}

// requestName follows from what is stored, so that no retry or restart files a second request.
func (s *credentialSync) requestName(stored ...[]byte) string {
	sum := sha256.Sum256(slices.Concat(slices.Concat(stored...), []byte(s.agent.User())))
	return fmt.Sprintf("%s-%x", s.agent.Cluster, sum[:5])
}

func (s *credentialSync) fileRequest(
	ctx context.Context, clients hubClients, name string, key []byte,
) (*certificatesv1.CertificateSigningRequest, error) {
	csr, err := newRequest(name, key, s.agent, s.options.CertificateLifetime)
	if err != nil {
		return nil, err
	}
	csr, err = clients.requests.Create(ctx, csr, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	klog.InfoS("Asked the hub for a certificate", "request", name)
	return csr, nil
}

// takeCertificate puts a signed request's certificate into the Secret, together with all that belongs to it.
func (s *credentialSync) takeCertificate(csr *certificatesv1.CertificateSigningRequest, key []byte, hub clientcmdapi.Cluster) error {
	pair, err := tls.X509KeyPair(csr.Status.Certificate, key)
	if err != nil || pair.Leaf.Subject.CommonName != s.agent.User() {
		return refusedf("The certificate in request %s is not for this agent's key and name. "+
			"Check the hub's signer, and run there: kubectl delete csr %[1]s", csr.Name)
	}
	s.requestWatch.stop()
	klog.InfoS("Received a certificate", "request", csr.Name, "expires", pair.Leaf.NotAfter)

	forgetCredential(s.secret)
	data := s.secret.Data
	data[protocol.CertificateKey] = csr.Status.Certificate
	data[protocol.PrivateKeyKey] = key
	data[protocol.ClusterNameKey] = []byte(s.agent.Cluster)
	return setKubeconfig(s.secret, hub)
}

// newRequest leaves the lifetime to the signer if it is zero.
func newRequest(
	name string, keyPEM []byte, agent identity.Agent, lifetime time.Duration,
) (*certificatesv1.CertificateSigningRequest, error) {
	key, err := keyutil.ParsePrivateKeyPEM(keyPEM)
	if err != nil {
		return nil, err
	}
	csr := &certificatesv1.CertificateSigningRequest{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{clusterv1.ClusterNameLabelKey: agent.Cluster}},
		Spec: certificatesv1.CertificateSigningRequestSpec{
			SignerName: certificatesv1.KubeAPIServerClientSignerName,
			Usages:     identity.Usages,
		},
	}
	if lifetime > 0 {
		csr.Spec.ExpirationSeconds = new(int32(min(lifetime.Seconds(), math.MaxInt32)))
	}
	csr.Spec.Request, err = certutil.MakeCSR(key, new(agent.Subject()), nil, nil)
	return csr, err
}
