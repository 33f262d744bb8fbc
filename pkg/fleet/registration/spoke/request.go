package spoke

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"math"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// signerBackdate is how far before the time of signing Kubernetes sets a certificate's start.
const signerBackdate = 5 * time.Minute

// renewalTime falls where 20 to 25% of the certificate's life is left, spread by its serial
// number. The bound from the time of issue keeps a fast clock from renewing in a loop.
func renewalTime(certificate *x509.Certificate, issued time.Time) time.Time {
	life := certificate.NotAfter.Sub(certificate.NotBefore)
	left := life/5 + life/20/256*time.Duration(certificate.SerialNumber.Uint64()%256)
	due, earliest := certificate.NotAfter.Add(-left), issued.Add(max(life-signerBackdate, 2*time.Second)/2)
	if due.Before(earliest) {
		return earliest
	}
	return due
}

// join asks for a first certificate with the bootstrap identity.
func (c *credentialController) join(ctx context.Context, secret *corev1.Secret, agent identity.Agent, start *bootstrap) (linkState, error) {
	clients, err := clientsFor(start.hub, start.user)
	if err != nil {
		return linkState{}, err
	}
	defer clients.close()
	if err := c.register(ctx, clients, agent.Cluster); err != nil {
		return linkState{}, err
	}
	waiting, err := c.obtain(ctx, clients, secret, agent, joinKeyKey, start.hub)
	if err != nil {
		return linkState{}, err
	}
	if waiting == nil {
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, bootstrapAnnotation, start.digest)
		return awaitingAcceptance(agent.Cluster), nil
	}
	if !(identity.Request{CertificateSigningRequest: waiting}).IsPending() {
		return linkState{nucleusv1.ReasonAwaitingCertificate, fmt.Sprintf("Request %s is approved, and the hub has not signed it. "+
			"If this lasts, the hub's cluster has no signer for %s, as on EKS: see docs/platforms.md.", waiting.Name, waiting.Spec.SignerName)}, nil
	}
	return linkState{nucleusv1.ReasonAwaitingApproval,
		fmt.Sprintf("Request %s awaits the hub's approval. Run against the hub: operator accept %s", waiting.Name, agent.Cluster)}, nil
}

func (c *credentialController) register(ctx context.Context, clients hubClients, name string) error {
	clusters := clients.clusters.ClusterV1().ManagedClusters()
	cluster, err := clusters.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		cluster, err = clusters.Create(ctx, &clusterv1.ManagedCluster{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Spec:       clusterv1.ManagedClusterSpec{ManagedClusterClientConfigs: c.options.ExternalServers},
		}, metav1.CreateOptions{})
	}
	if err == nil && cluster.DeletionTimestamp != nil {
		return linkState{nucleusv1.ReasonHubRefused, fmt.Sprintf("The hub is deleting a cluster named %s. This one asks to join once that is gone.", name)}
	}
	return err
}

// renew asks for the next certificate, for a new key, with the present one.
func (c *credentialController) renew(ctx context.Context, secret *corev1.Secret, agent identity.Agent, hub clientcmdapi.Cluster) error {
	if stored, err := ensureKey(secret, renewalKeyKey); !stored {
		return err
	}
	_, err := c.obtain(ctx, c.session.clients, secret, agent, renewalKeyKey, hub)
	return err
}

// ensureKey makes a key unless the Secret has one, and tells whether it had.
func ensureKey(secret *corev1.Secret, entry string) (had bool, err error) {
	if _, err := keyutil.ParsePrivateKeyPEM(secret.Data[entry]); err == nil {
		return true, nil
	}
	secret.Data[entry], err = keyutil.MakeEllipticPrivateKeyPEM()
	return false, err
}

// obtain files the request for a stored key, or finds it filed. It stores the certificate once there is one, and
// until then returns the request.
func (c *credentialController) obtain(ctx context.Context, clients hubClients, secret *corev1.Secret, agent identity.Agent,
	keyEntry string, hub clientcmdapi.Cluster,
) (waiting *certificatesv1.CertificateSigningRequest, err error) {
	key := secret.Data[keyEntry]
	// The name follows from what is stored, so no retry or restart files a second request.
	sum := sha256.Sum256(slices.Concat(key, secret.Data[protocol.CertificateKey], []byte(agent.User())))
	name := fmt.Sprintf("%s-%x", agent.Cluster, sum[:5])
	csr, err := clients.requests.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		if csr, err = newRequest(name, key, agent, c.options.CertificateLifetime); err == nil {
			csr, err = clients.requests.Create(ctx, csr, metav1.CreateOptions{})
		}
	}
	if err != nil {
		return nil, err
	}
	if refusal := (identity.Request{CertificateSigningRequest: csr}).Refusal(); refusal != nil {
		return nil, linkState{nucleusv1.ReasonHubRefused, fmt.Sprintf("Request %s is %s on the hub (%s). To let the agent ask again, run there: kubectl delete csr %[1]s",
			name, refusal.Type, cmp.Or(refusal.Message, refusal.Reason))}
	}
	if len(csr.Status.Certificate) == 0 {
		c.request.start(c.life, clients, csr, c.queue.Wake)
		return csr, nil
	}

	pair, err := tls.X509KeyPair(csr.Status.Certificate, key)
	if err != nil || pair.Leaf.Subject.CommonName != agent.User() {
		return nil, linkState{nucleusv1.ReasonHubRefused, fmt.Sprintf("The certificate in request %s is not for this agent's key and name. Check the hub's signer, and run there: kubectl delete csr %[1]s", name)}
	}
	c.request.stop()
	c.issued = time.Now()
	klog.InfoS("Received a certificate", "request", name, "expires", pair.Leaf.NotAfter)
	secret.Data[protocol.CertificateKey], secret.Data[protocol.PrivateKeyKey] = csr.Status.Certificate, key
	secret.Data[protocol.ClusterNameKey] = []byte(agent.Cluster)
	delete(secret.Data, renewalKeyKey)
	return nil, storeKubeconfig(secret, hub)
}

func newRequest(name string, keyPEM []byte, agent identity.Agent, lifetime time.Duration) (*certificatesv1.CertificateSigningRequest, error) {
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

// requestWatch wakes the controller when the awaited request changes.
type requestWatch struct {
	cancel context.CancelFunc
}

func (w *requestWatch) start(ctx context.Context, clients hubClients, csr *certificatesv1.CertificateSigningRequest, wake func()) {
	w.stop()
	ctx, w.cancel = context.WithCancel(ctx)
	go func() {
		defer clients.close()
		changes, err := clients.requests.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + csr.Name})
		if err == nil {
			defer changes.Stop()
			// The watch begins with the request as it is now.
			for change := range changes.ResultChan() {
				if latest, ok := change.Object.(*certificatesv1.CertificateSigningRequest); ok && latest.ResourceVersion != csr.ResourceVersion {
					wake()
					return
				}
			}
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait.Jitter(2*time.Second, 1)):
			wake()
		}
	}()
}

func (w *requestWatch) stop() {
	if w.cancel != nil {
		w.cancel()
	}
}
