package hubcredential

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// ServeFunc works with one hub until its context ends. Its configuration stays valid across renewals of the credential.
type ServeFunc func(ctx context.Context, hub *rest.Config) error

// Follow runs serve for the hub that the hub Secret in a namespace names, until the context ends or serve fails.
// When the Secret names another hub, Follow stops serve, waits for it to return, and runs it again.
// A Secret that is deleted, damaged or for another cluster changes nothing: the last good credential stays in use.
func Follow(ctx context.Context, client kubernetes.Interface, namespace, clusterName string, serve ServeFunc) error {
	credentials := watchCredentials(ctx, client, namespace, clusterName)
	var credential *Credential
	select {
	case <-ctx.Done():
	case credential = <-credentials:
	}
	for credential != nil {
		var err error
		credential, err = serveOneHub(ctx, credential, credentials, serve)
		if err != nil {
			return err
		}
	}
	return nil
}

// watchCredentials sends each usable content of the hub Secret.
func watchCredentials(ctx context.Context, client kubernetes.Interface, namespace, clusterName string) <-chan *Credential {
	credentials := make(chan *Credential)
	secrets := NewSecretInformer(client, namespace, protocol.HubSecret)
	caches.OnChange(secrets, func(secret metav1.Object) {
		credential, err := Parse(secret.(*corev1.Secret))
		if err == nil && credential.ClusterName != clusterName {
			err = fmt.Errorf("the credential is for cluster %q, not %q", credential.ClusterName, clusterName)
		}
		if err != nil {
			klog.InfoS("Waiting for a usable hub credential", "reason", err)
			return
		}
		select {
		case credentials <- credential:
		case <-ctx.Done():
		}
	})
	go secrets.RunWithContext(ctx)
	return credentials
}

// serveOneHub returns once serve has. The result is the credential for another hub if one has arrived, and otherwise nil.
func serveOneHub(ctx context.Context, first *Credential, later <-chan *Credential, serve ServeFunc) (*Credential, error) {
	connection, err := Connect(first)
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	connection.Suspend(first.IsStandby)
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	served := make(chan error)
	go func() { served <- serve(ctx, connection.Config()) }()
	for {
		select {
		case err := <-served:
			return nil, err
		case credential := <-later:
			err := connection.Renew(credential)
			if errors.Is(err, ErrOtherHub) {
				stop()
				return credential, <-served
			}
			if err != nil {
				klog.ErrorS(err, "Keeping the previous hub credential")
			}
			connection.Suspend(credential.IsStandby)
		}
	}
}
