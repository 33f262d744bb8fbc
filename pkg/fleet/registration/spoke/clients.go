package spoke

import (
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/kubernetes"
	authenticationv1client "k8s.io/client-go/kubernetes/typed/authentication/v1"
	certificatesv1client "k8s.io/client-go/kubernetes/typed/certificates/v1"
	coordinationv1client "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterv1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1"

	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
)

// kubeconfigFor uses the names that Open Cluster Management's agents write and read.
func kubeconfigFor(hub clientcmdapi.Cluster, user clientcmdapi.AuthInfo) clientcmdapi.Config {
	return clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": &hub},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"default-auth": &user},
		Contexts:       map[string]*clientcmdapi.Context{"default-context": {Cluster: "hub", AuthInfo: "default-auth"}},
		CurrentContext: "default-context",
	}
}

// requestTimeout bounds each request to the hub but the watches.
const requestTimeout = 30 * time.Second

// hubClients reach one hub as one user.
type hubClients struct {
	requests         certificatesv1client.CertificateSigningRequestInterface
	credentials      wheelwrightclient.CredentialRequestsGetter
	reviews          authenticationv1client.SelfSubjectReviewsGetter
	leases           coordinationv1client.LeasesGetter
	clusterClientset clusterclient.Interface
	transport        http.RoundTripper
}

func (c hubClients) clusters() clusterv1client.ManagedClusterInterface {
	return c.clusterClientset.ClusterV1().ManagedClusters()
}

// close ends the idle connections. The clients can still be used.
func (c hubClients) close() { utilnet.CloseIdleConnectionsFor(c.transport) }

func clientsFor(hub clientcmdapi.Cluster, user clientcmdapi.AuthInfo) (hubClients, error) {
	config, err := clientcmd.NewDefaultClientConfig(kubeconfigFor(hub, user), nil).ClientConfig()
	if err != nil {
		return hubClients{}, err
	}
	kubeconfig.Tune(config)
	return newHubClients(config)
}

func newHubClients(config *rest.Config) (hubClients, error) {
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return hubClients{}, err
	}
	kube, err := kubernetes.NewForConfigAndClient(config, client)
	if err != nil {
		return hubClients{}, err
	}
	clusters, err := clusterclient.NewForConfigAndClient(config, client)
	if err != nil {
		return hubClients{}, err
	}
	credentials, err := wheelwrightclient.NewForConfigAndClient(config, client)
	if err != nil {
		return hubClients{}, err
	}
	return hubClients{
		credentials:      credentials,
		reviews:          kube.AuthenticationV1(),
		requests:         kube.CertificatesV1().CertificateSigningRequests(),
		leases:           kube.CoordinationV1(),
		clusterClientset: clusters,
		transport:        client.Transport,
	}, nil
}

// borrowedClients are those of a join token or a recovery token. They keep their connection while the agent polls for an answer.
type borrowedClients struct {
	config  clientcmdapi.Config
	clients *hubClients
}

func (b *borrowedClients) get(hub clientcmdapi.Cluster, user clientcmdapi.AuthInfo) (hubClients, error) {
	config := kubeconfigFor(hub, user)
	if b.clients != nil && equality.Semantic.DeepEqual(b.config, config) {
		return *b.clients, nil
	}
	b.close()
	clients, err := clientsFor(hub, user)
	if err == nil {
		*b = borrowedClients{config: config, clients: &clients}
	}
	return clients, err
}

func (b *borrowedClients) close() {
	if b.clients != nil {
		b.clients.close()
		b.clients = nil
	}
}
