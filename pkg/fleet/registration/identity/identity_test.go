package identity

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"testing"

	certificatesv1 "k8s.io/api/certificates/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

func TestOnlyAnAgentsOwnRequestPasses(t *testing.T) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	type request struct {
		x509.CertificateRequest
		csr certificatesv1.CertificateSigningRequest
	}
	for name, c := range map[string]struct {
		edit   func(*request)
		passes bool
	}{
		"as our agent sends it":    {func(*request) {}, true},
		"without the shared group": {func(r *request) { r.Subject.Organization = r.Subject.Organization[:1] }, true},
		"without its own group":    {func(r *request) { r.Subject.Organization = r.Subject.Organization[1:] }, false},
		"with a further group":     {func(r *request) { r.Subject.Organization = append(r.Subject.Organization, "system:masters") }, false},
		"for another user":         {func(r *request) { r.Subject.CommonName = "admin" }, false},
		"for an add-on":            {func(r *request) { r.Subject.CommonName += ":addon" }, false},
		"with a host name":         {func(r *request) { r.DNSNames = []string{"example.com"} }, false},
		"under another's label":    {func(r *request) { r.csr.Labels[clusterv1.ClusterNameLabelKey] = "other" }, false},
		"for another signer":       {func(r *request) { r.csr.Spec.SignerName = certificatesv1.KubeletServingSignerName }, false},
		"with a command as a name": {func(r *request) { r.csr.Name = "edge; reboot" }, false},
		"with an escape sequence":  {func(r *request) { r.Subject.CommonName += "\x1b[2J" }, false},
		"for serving":              {func(r *request) { r.csr.Spec.Usages = []certificatesv1.KeyUsage{certificatesv1.UsageServerAuth} }, false},
	} {
		r := request{x509.CertificateRequest{Subject: Agent{Cluster: "edge", Name: "a"}.Subject()}, certificatesv1.CertificateSigningRequest{
			ObjectMeta: metav1.ObjectMeta{Name: "edge-1", Labels: map[string]string{clusterv1.ClusterNameLabelKey: "edge"}},
			Spec:       certificatesv1.CertificateSigningRequestSpec{SignerName: certificatesv1.KubeAPIServerClientSignerName, Usages: Usages},
		}}
		c.edit(&r)
		if r.csr.Spec.Request, err = certutil.MakeCSRFromTemplate(key, &r.CertificateRequest); err != nil {
			t.Fatal(err)
		}
		if _, err := ParseRequest(&r.csr); (err == nil) != c.passes {
			t.Errorf("a request %s gives %v", name, err)
		}
	}
}
