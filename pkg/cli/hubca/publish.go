package hubca

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"slices"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	rbacv1apply "k8s.io/client-go/applyconfigurations/rbac/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	certutil "k8s.io/client-go/util/cert"
)

// PublishedName names the ConfigMap, Role and RoleBinding in kube-public through which a hub
// without kubeadm's cluster-info offers its CA.
const PublishedName = "wheelwright-hub-ca"

// Of returns the authorities that an administrator's connection trusts, and the pin of the one
// that signs the server's certificate.
func Of(ctx context.Context, config *rest.Config) (Bundle, Pin, error) {
	if config.Insecure {
		return nil, "", errors.New("the kubeconfig does not verify the hub (insecure-skip-tls-verify), so it cannot vouch for the hub's CA")
	}
	config = rest.CopyConfig(config)
	if err := rest.LoadTLSFiles(config); err != nil {
		return nil, "", err
	}
	anchor, err := anchorOf(ctx, config)
	if err != nil {
		return nil, "", err
	}
	bundle, err := certutil.ParseCertsPEM(config.CAData)
	if err != nil || !slices.ContainsFunc(bundle, anchor.Equal) {
		// The kubeconfig relies on the system's roots, and only one of those concerns the hub.
		bundle = Bundle{anchor}
	}
	return bundle, PinOf(anchor), nil
}

// anchorOf returns the trusted authority at the end of the server's chain.
func anchorOf(ctx context.Context, config *rest.Config) (*x509.Certificate, error) {
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.JoinPath("version").String(), http.NoBody)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.TLS == nil || len(response.TLS.VerifiedChains) == 0 {
		return nil, fmt.Errorf("the kubeconfig does not reach %s over verified TLS, so it cannot vouch for the hub's CA", config.Host)
	}
	chain := response.TLS.VerifiedChains[0]
	return chain[len(chain)-1], nil
}

// Publish lets anonymous clients read the bundle, and nothing else, as kubeadm does with cluster-info.
func Publish(ctx context.Context, kube kubernetes.Interface, bundle Bundle, options metav1.ApplyOptions) error {
	const namespace = metav1.NamespacePublic
	configMap := corev1apply.ConfigMap(PublishedName, namespace).
		WithData(map[string]string{corev1.ServiceAccountRootCAKey: string(bundle.PEM())})
	if _, err := kube.CoreV1().ConfigMaps(namespace).Apply(ctx, configMap, options); err != nil {
		return err
	}
	mayRead := rbacv1apply.PolicyRule().
		WithAPIGroups(corev1.GroupName).WithResources("configmaps").WithResourceNames(PublishedName).WithVerbs("get")
	role := rbacv1apply.Role(PublishedName, namespace).WithRules(mayRead)
	if _, err := kube.RbacV1().Roles(namespace).Apply(ctx, role, options); err != nil {
		return err
	}
	binding := rbacv1apply.RoleBinding(PublishedName, namespace).
		WithRoleRef(rbacv1apply.RoleRef().WithAPIGroup(rbacv1.GroupName).WithKind("Role").WithName(PublishedName)).
		WithSubjects(rbacv1apply.Subject().WithAPIGroup(rbacv1.GroupName).WithKind(rbacv1.UserKind).WithName("system:anonymous"))
	_, err := kube.RbacV1().RoleBindings(namespace).Apply(ctx, binding, options)
	return err
}

// Withdraw removes what Publish made.
func Withdraw(ctx context.Context, kube kubernetes.Interface) error {
	const namespace = metav1.NamespacePublic
	for _, remove := range []func(context.Context, string, metav1.DeleteOptions) error{
		kube.RbacV1().RoleBindings(namespace).Delete,
		kube.RbacV1().Roles(namespace).Delete,
		kube.CoreV1().ConfigMaps(namespace).Delete,
	} {
		if err := remove(ctx, PublishedName, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
			return err
		}
	}
	return nil
}
