// Package invitation says what a bound join token allows, and how that is stored on the token's ServiceAccount. The CLI
// writes it, and the hub reads it. It makes no request, and approves nobody.
package invitation

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// These are on the ServiceAccount.
const (
	// Label marks it as an invitation.
	Label = wheelwright.GroupName + "/invitation"
	// UsedByAnnotation has the first cluster and key that have asked with a single-use token, as CLUSTER/KEY.
	UsedByAnnotation = wheelwright.GroupName + "/used-by"

	labelsAnnotation    = wheelwright.GroupName + "/cluster-labels"
	singleUseAnnotation = wheelwright.GroupName + "/single-use"
	acceptAnnotation    = wheelwright.GroupName + "/accept"
	replacesAnnotation  = wheelwright.GroupName + "/replaces"
	expiresAnnotation   = wheelwright.GroupName + "/expires"
)

// Terms are what a join token is bound to. The zero value is a plain token.
type Terms struct {
	// Cluster is the only name under which the token can ask, if it is set.
	Cluster string
	// Labels are given to each cluster that joins with the token.
	Labels labels.Set
	// SingleUse lets only the first agent ask.
	SingleUse bool
	// Accept spares the cluster `operator accept`.
	Accept bool
	// Replaces lets the token take the place of its cluster's revoked agent.
	Replaces bool
}

// IsPlain reports whether the terms bind nothing.
func (t Terms) IsPlain() bool {
	return t.Cluster == "" && len(t.Labels) == 0 && !t.SingleUse && !t.Accept
}

// NewAccount returns a ServiceAccount for one token. Its name has the cluster's, for bound-token-policy.yaml.
func (t Terms) NewAccount(expires time.Time) *corev1.ServiceAccount {
	const idLength = 10
	name := strings.ToLower(rand.Text()[:idLength])
	if t.Cluster != "" {
		name += "." + t.Cluster
	}
	return &corev1.ServiceAccount{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: protocol.InvitationNamespace,
			Name:      name,
			Labels:    map[string]string{Label: "true"},
			Annotations: map[string]string{
				labelsAnnotation:    t.Labels.String(),
				singleUseAnnotation: strconv.FormatBool(t.SingleUse),
				acceptAnnotation:    strconv.FormatBool(t.Accept),
				replacesAnnotation:  strconv.FormatBool(t.Replaces),
				expiresAnnotation:   expires.UTC().Format(time.RFC3339),
			},
		},
		AutomountServiceAccountToken: new(false),
	}
}

// Invitation is a bound token as the hub has it.
type Invitation struct {
	Terms
	Account *corev1.ServiceAccount
	Expires time.Time
	// UsedBy is the value of UsedByAnnotation.
	UsedBy string
}

// Read returns what a ServiceAccount says.
func Read(account *corev1.ServiceAccount) (*Invitation, error) {
	annotations := account.Annotations
	given, err := labels.ConvertSelectorToLabelsMap(annotations[labelsAnnotation])
	if err != nil {
		return nil, fmt.Errorf("the annotation %s of ServiceAccount %s is not a list of labels: %w", labelsAnnotation, account.Name, err)
	}
	expires, err := time.Parse(time.RFC3339, annotations[expiresAnnotation])
	if err != nil {
		return nil, fmt.Errorf("the annotation %s of ServiceAccount %s is not a time: %w", expiresAnnotation, account.Name, err)
	}
	terms := Terms{
		Cluster:   ClusterOf(account.Name),
		Labels:    given,
		SingleUse: annotations[singleUseAnnotation] == "true",
		Accept:    annotations[acceptAnnotation] == "true",
		Replaces:  annotations[replacesAnnotation] == "true",
	}
	return &Invitation{Terms: terms, Account: account, Expires: expires, UsedBy: annotations[UsedByAnnotation]}, nil
}

// ClusterOf returns the name to which a ServiceAccount's token is bound, if any.
func ClusterOf(account string) string {
	_, cluster, _ := strings.Cut(account, ".")
	return cluster
}

// AccountOf returns the name of a user's ServiceAccount, if the user has a bound token.
func AccountOf(user string) (name string, isBound bool) {
	namespace, name, err := serviceaccount.SplitUsername(user)
	return name, err == nil && namespace == protocol.InvitationNamespace
}

// Use is the value of UsedByAnnotation for a cluster's key.
func Use(cluster, key string) string { return cluster + "/" + key }

// LabelsToSet returns those of a token's labels that a cluster lacks. An accepted cluster keeps the values that it has,
// since changing one could take workloads off it.
func (t Terms) LabelsToSet(present labels.Set, isAccepted bool) labels.Set {
	missing := labels.Set{}
	for key, value := range t.Labels {
		if !present.Has(key) || !isAccepted && present[key] != value {
			missing[key] = value
		}
	}
	return missing
}
