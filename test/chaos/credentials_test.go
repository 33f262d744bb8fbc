package chaos

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"

	nucleus "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// expireCertificate leaves the spoke to come back by itself.
func (f *fleet) expireCertificate() string {
	if f.random.IntN(3) == 0 {
		return f.expireMachineCertificate()
	}
	spoke := f.someSpoke()
	spoke.HubLink.Cut()
	expired := f.on(spoke).PlantCertificate(-time.Minute)
	f.churn(f.between(0, 5*time.Second))
	spoke.HubLink.Restore()
	f.churnUntil(func() error {
		credential, err := fixture.Credential(f.t.Context(), spoke)
		if err != nil {
			return err
		}
		return fixture.Same("whether the certificate is a later one", credential.Validity.NotAfter.After(expired.NotAfter), true)
	})
	return spoke.Name
}

// cloneCluster starts a second cluster with a spoke's credential, which must stand by while the fleet changes.
func (f *fleet) cloneCluster() string {
	ctx, spoke := f.t.Context(), f.someSpoke()
	clone := fixture.Must(f.AddCluster(ctx, fmt.Sprint("clone-", f.random.Uint32())))(f.t)
	defer clone.Stop()
	// A clone's work agent can report for a moment, before its registration agent has found the original.
	f.settle()
	fixture.Check(f.t, f.CloneAgents(ctx, spoke, clone, spoke.Name))
	fixture.AwaitSpokeCore(f.t, clone, nucleus.ConditionHubConnectionDegraded, "True/"+nucleus.ReasonDuplicateAgent)
	fixture.AwaitCluster(f.t, f.Hub, spoke.Name, wheelwright.ConditionDuplicateAgent, "True")

	f.changeEverything()
	f.churn(f.between(2*time.Second, 8*time.Second))
	f.settle()
	return spoke.Name
}

// revokeCluster takes a spoke's rights away, and then lets the same cluster in under a new key.
func (f *fleet) revokeCluster() string {
	ctx, spoke := f.t.Context(), f.someSpoke()
	credential := fixture.Must(fixture.Credential(ctx, spoke))(f.t)
	config := rest.AnonymousClientConfig(f.Hub.Config)
	config.CertData = credential.CertificatePEM
	config.KeyData = credential.KeyPEM
	old := workclient.NewForConfigOrDie(config).WorkV1().ManifestWorks(spoke.Name)
	isShutOut := func(ctx context.Context) error {
		_, err := old.List(ctx, metav1.ListOptions{})
		return fixture.Same("whether the old certificate is forbidden", apierrors.IsForbidden(err), true)
	}

	f.changeEverything()
	output, _, err := f.Operator(ctx, "revoke", spoke.Name, "--replace", "-o", "json", "--kubeconfig", f.Hub.Kubeconfig)
	fixture.Check(f.t, err)
	fixture.Check(f.t, isShutOut(ctx))
	f.awaitConnection(spoke, "True/"+nucleus.ReasonHubRefused)
	f.churn(f.between(0, 5*time.Second))

	var invitation cli.Invitation
	fixture.Check(f.t, json.Unmarshal([]byte(output), &invitation))
	fixture.Check(f.t, f.JoinWith(ctx, spoke, invitation))
	f.awaitConnection(spoke, "False")
	fixture.Check(f.t, isShutOut(ctx))
	return spoke.Name
}
