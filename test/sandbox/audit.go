package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

const auditLog = "audit.log"

// AuditedGroup has its members' requests logged, as the agents' are.
const AuditedGroup = "audited"

// auditPolicy logs a request on its arrival, so it is on record before its effect can be seen.
const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [ResponseStarted, ResponseComplete, Panic]
rules:
  - level: Metadata
    userGroups: ["` + protocol.ManagedClustersGroup + `", "system:serviceaccounts:` + protocol.DefaultAgentNamespace + `", "` + AuditedGroup + `"]
`

// AgentRequests returns every request that the API server has had from the users whose names begin so.
// It needs Options.Audited. The requests have no Code, and one for a path that is no resource has the path in its place.
func (c *Cluster) AgentRequests(userPrefix string) (Requests, error) {
	log, err := os.ReadFile(c.path(auditLog))
	if err != nil {
		return nil, err
	}
	counts := Requests{}
	// The last line may be half written.
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		var event struct {
			Verb, RequestURI string
			User             struct{ Username string }
			ObjectRef        struct{ APIGroup, Resource, Subresource string }
		}
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, err
		}
		if about := event.ObjectRef; strings.HasPrefix(event.User.Username, userPrefix) {
			resource := cmp.Or(about.Resource, event.RequestURI)
			counts[Request{Verb: strings.ToUpper(event.Verb), Group: about.APIGroup, Resource: resource, Subresource: about.Subresource}]++
		}
	}
	return counts, nil
}
