// Package identity says who a registration agent is to the hub: the subject of its certificate, what makes a certificate
// request an agent's, and whose a cluster's rights are.
// The hub, the agent and the CLI share it. It makes no request, and does not decide whom to approve.
package identity

import (
	"crypto/x509/pkix"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// KeyAnnotation, on a ManagedCluster that joined before its hub kept enrolments, has the fingerprint of the key with which
// the cluster last joined.
const KeyAnnotation = "nucleus.open-cluster-management.io/agent-key"

// longestName is what a ClusterEnrolment takes for an agent's name.
const longestName = 253

// Agent is one registration agent of one cluster.
type Agent struct {
	Cluster string
	Name    string
}

// User is the agent's user name on the hub.
func (a Agent) User() string { return a.Group() + ":" + a.Name }

// Group is the group by which the admission policies know the cluster's certificates.
func (a Agent) Group() string { return protocol.SubjectPrefix + a.Cluster }

// Subject is the subject of the agent's certificates.
func (a Agent) Subject() pkix.Name {
	return pkix.Name{CommonName: a.User(), Organization: []string{a.Group(), protocol.ManagedClustersGroup}}
}

// FromSubject returns the agent that a subject names, if it grants nothing beyond that agent's access.
func FromSubject(subject pkix.Name) (Agent, error) {
	names, prefixed := strings.CutPrefix(subject.CommonName, protocol.SubjectPrefix)
	cluster, name, _ := strings.Cut(names, ":")
	if !prefixed || cluster == "" || name == "" || strings.Contains(name, ":") {
		return Agent{}, fmt.Errorf("the common name %.200q is not %s<cluster>:<agent>", subject.CommonName, protocol.SubjectPrefix)
	}
	if len(name) > longestName {
		return Agent{}, fmt.Errorf("the agent's name %.64q has more than %d characters", name, longestName)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return Agent{}, fmt.Errorf("the agent's name %.64q has a control character", name)
	}
	agent := Agent{Cluster: cluster, Name: name}
	if agent.Group() == protocol.ManagedClustersGroup {
		return Agent{}, fmt.Errorf("the cluster name %.200q is reserved", cluster)
	}
	if err := agent.checkGroups(subject.Organization); err != nil {
		return Agent{}, err
	}
	return agent, nil
}

// checkGroups demands the cluster's own group, and allows beside it only the group of all clusters.
func (a Agent) checkGroups(groups []string) error {
	for _, group := range groups {
		if group != a.Group() && group != protocol.ManagedClustersGroup {
			return fmt.Errorf("the group %.200q is not one of cluster %.200q", group, a.Cluster)
		}
	}
	if !slices.Contains(groups, a.Group()) {
		return fmt.Errorf("the group %.200q is missing", a.Group())
	}
	return nil
}
