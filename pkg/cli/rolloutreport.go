package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// RolloutReport is one Rollout.
type RolloutReport struct {
	// Subject is KIND/NAME or KIND/NAMESPACE/NAME, as the commands take it.
	Subject  string                      `json:"subject"`
	Part     string                      `json:"part,omitempty"`
	Revision string                      `json:"revision"`
	State    wheelwright.RolloutState    `json:"state"`
	Message  string                      `json:"message,omitempty"`
	Caveats  []string                    `json:"caveats,omitempty"`
	Counts   wheelwright.RolloutCounts   `json:"counts"`
	Fallback string                      `json:"fallback,omitempty"`
	Targets  []wheelwright.RolloutTarget `json:"targets,omitempty"`
}

func rolloutReports(rollouts []*wheelwright.Rollout) (reports []RolloutReport) {
	for _, r := range rollouts {
		s := r.Status
		reports = append(reports, RolloutReport{
			Subject: why.SubjectOf(r).String(), Part: r.Spec.Subject.Part, Revision: s.Revision, State: cmp.Or(s.State, wheelwright.RolloutProgressing),
			Message: s.Message, Caveats: s.Caveats, Counts: s.Counts, Fallback: s.Fallback, Targets: s.Targets,
		})
	}
	slices.SortFunc(reports, func(a, b RolloutReport) int {
		return cmp.Or(rollout.Compare(a.State, b.State), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Part, b.Part))
	})
	return reports
}

// addRollouts marks each cluster with those that are under way on it. With onlyTheirs, it leaves out the others.
func (r *Report) addRollouts(rollouts []*wheelwright.Rollout, onlyTheirs bool) {
	clusters, machines := map[string]*ClusterReport{}, sets.New[string]()
	for at := range r.Clusters {
		clusters[r.Clusters[at].Name] = &r.Clusters[at]
	}
	for _, machine := range r.Machines {
		machines.Insert(machine.Namespace + "/" + machine.Name)
	}
	r.Rollouts = rolloutReports(slices.DeleteFunc(rollouts, func(ro *wheelwright.Rollout) bool {
		isTheirs, subject := false, why.SubjectOf(ro)
		for _, target := range ro.Status.Targets {
			if subject.Kind == why.MachinePlan {
				isTheirs = isTheirs || machines.Has(ro.Namespace+"/"+target.Name)
			} else if cluster := clusters[target.Name]; cluster != nil {
				isTheirs, cluster.Rollouts = true, append(cluster.Rollouts, subject.String())
			}
		}
		return onlyTheirs && !isTheirs
	}))
}

func rolloutRows(reports []RolloutReport) [][]string {
	rows := [][]string{{"ROLLOUT", "PART", "STATE", "DONE", "IN FLIGHT", "FAILED", "OFFLINE", "MESSAGE"}}
	for _, r := range reports {
		c := r.Counts
		message := strings.TrimSpace(messages.Clip(r.Message, shownMessage) + " " + strings.Join(r.Caveats, " "))
		rows = append(rows, []string{
			r.Subject, cmp.Or(r.Part, "-"), string(r.State), fmt.Sprintf("%d/%d", c.Done, c.Total), fmt.Sprint(c.InFlight), fmt.Sprint(c.Failed), fmt.Sprint(c.Offline), message,
		})
	}
	return rows
}
