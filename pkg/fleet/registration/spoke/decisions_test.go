package spoke

import (
	"crypto/x509"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

func TestRenewalTime(t *testing.T) {
	start := time.Unix(1e9, 0)
	for serial := range int64(600) {
		certificate := &x509.Certificate{SerialNumber: big.NewInt(serial), NotBefore: start, NotAfter: start.Add(100 * time.Hour)}
		if age := renewalTime(certificate, time.Time{}).Sub(start); age < 75*time.Hour || age > 80*time.Hour {
			t.Fatalf("certificate %d is renewed after %s of 100h", serial, age)
		}
		fastClock := start.Add(1000 * time.Hour)
		if pause := renewalTime(certificate, fastClock).Sub(fastClock); pause < 49*time.Hour {
			t.Fatalf("with a fast clock, certificate %d is renewed after %s", serial, pause)
		}
	}
}

func TestBootstrapKubeconfig(t *testing.T) {
	const secret = "s3cret"
	for _, c := range []struct{ cluster, user, fault string }{
		{`server: "https://hub"`, `token: s3cret`, ""},
		{`server: "http://hub"`, `token: s3cret`, "https URL"},
		{`server: "https://u:s3cret@hub"`, `token: s3cret`, "https URL"},
		{`server: "https://hub", proxy-url: "://u:s3cret@"`, `token: s3cret`, "proxy-url"},
		{`server: "https://hub", insecure-skip-tls-verify: true`, `token: s3cret`, "insecure-skip-tls-verify"},
		{`server: "https://hub", certificate-authority-data: czNjcmV0`, `token: s3cret`, "not valid PEM"},
		{`server: "https://hub"`, `tokenFile: token`, "files or commands"},
		{`server: "https://hub"`, `exec: {command: login}`, "files or commands"},
		{`server: "https://hub"`, ``, "neither a token"},
		{`server: "https://hub"`, `token: [s3cret]`, "not a kubeconfig"},
	} {
		text := fmt.Sprintf(`{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}], clusters: [{name: c, cluster: {%s}}], users: [{name: u, user: {%s}}]}`, c.cluster, c.user)
		_, err := parseBootstrap(&corev1.Secret{Data: map[string][]byte{protocol.KubeconfigKey: []byte("---\n" + text)}}, Options{})
		if message := fmt.Sprint(err); (err != nil) != (c.fault != "") || !strings.Contains(message, c.fault) || strings.Contains(message, secret) {
			t.Errorf("%s with %s gives %v", c.cluster, c.user, err)
		}
	}
}

func TestClaimsBeyondTheLimitAreNamed(t *testing.T) {
	var claims []*clusterv1alpha1.ClusterClaim
	for i := range maxCustomClaims + 1 {
		claims = append(claims, &clusterv1alpha1.ClusterClaim{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprintf("a%02d", i)}, Spec: clusterv1alpha1.ClusterClaimSpec{Value: "v"}})
	}
	claims = append(claims, &clusterv1alpha1.ClusterClaim{ObjectMeta: metav1.ObjectMeta{Name: "id.k8s.io"}, Spec: clusterv1alpha1.ClusterClaimSpec{Value: "v"}})
	var status clusterv1.ManagedClusterStatus
	describeClaims(&status, claims)
	if len(status.ClusterClaims) != maxCustomClaims+1 || status.ClusterClaims[0].Name != "id.k8s.io" || !strings.Contains(status.Conditions[0].Message, "a20") {
		t.Errorf("the status is %+v", status)
	}
	if describeClaims(&status, claims[1:]); len(status.Conditions) > 0 {
		t.Errorf("with room for all, the conditions are %+v", status.Conditions)
	}
}
