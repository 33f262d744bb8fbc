package identity

import (
	"crypto/x509/pkix"
	"slices"
	"strings"
	"testing"
)

func FuzzSubjectGrantsOnlyItsOwnCluster(f *testing.F) {
	own := Agent{Cluster: "edge", Name: "a"}.Subject()
	f.Add(own.CommonName, own.Organization[0], own.Organization[1])
	f.Add(own.CommonName+":addon", own.Organization[0], "system:masters")
	f.Add(own.Organization[1]+":a", own.Organization[1], own.Organization[1])
	f.Fuzz(func(t *testing.T, name, first, second string) {
		agent, err := FromSubject(pkix.Name{CommonName: name, Organization: []string{first, second}})
		if err != nil {
			return
		}
		// The admission policies find the cluster in this way.
		parts, granted := strings.Split(name, ":"), agent.Subject()
		if granted.CommonName != name || len(parts) != 4 || parts[2] != agent.Cluster || granted.Organization[0] == granted.Organization[1] ||
			!slices.Contains(granted.Organization, first) || !slices.Contains(granted.Organization, second) {
			t.Errorf("it passes as %+v", agent)
		}
	})
}
