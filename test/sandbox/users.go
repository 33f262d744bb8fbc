package sandbox

import clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

// NewUser writes a kubeconfig for a user in some groups, whose context has a namespace, and returns its path. The user reaches the
// cluster through the link, unless that is nil.
func (c *Cluster) NewUser(name, namespace string, link *Link, groups ...string) (kubeconfig string, _ error) {
	pair, err := c.CA.Client(name, groups...)
	if err != nil {
		return "", err
	}
	server := "https://" + c.address
	if link != nil {
		server = link.URL
	}
	kubeconfig = c.path(name + ".kubeconfig")
	user := &clientcmdapi.AuthInfo{ClientCertificateData: pair.Certificate, ClientKeyData: pair.Key}
	return kubeconfig, c.writeKubeconfigVia(server, kubeconfig, namespace, user)
}
