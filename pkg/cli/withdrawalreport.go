package cli

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// WithdrawalReport is one withdrawal that is held.
type WithdrawalReport struct {
	// Subject is KIND/NAME or KIND/NAMESPACE/NAME, as the commands take it.
	Subject string                 `json:"subject"`
	Reason  wheelwright.HoldReason `json:"reason"`
	// ID is what `operator rollout confirm --id` takes. It is empty if the clusters only wait for a paused rollout.
	ID       string   `json:"id,omitempty"`
	Clusters []string `json:"clusters"`
	Message  string   `json:"message"`
}

// addWithdrawals adds those that are held. With onlyTheirs, it leaves out those that hold none of the report's clusters.
func (r *Report) addWithdrawals(withdrawals []*wheelwright.Withdrawal, onlyTheirs bool) {
	for _, w := range withdrawals {
		status := w.Status
		isTheirs := slices.ContainsFunc(r.Clusters, func(cluster ClusterReport) bool { return withdrawal.Holds(status, cluster.Name) })
		if status.Reason == "" || onlyTheirs && !isTheirs {
			continue
		}
		r.Withdrawals = append(r.Withdrawals, WithdrawalReport{
			Subject: why.SubjectOfWithdrawal(w).String(), Reason: status.Reason, ID: status.ID, Message: status.Message,
			Clusters: sets.List(sets.New(status.Held...).Insert(status.Paused...)),
		})
	}
}

func withdrawalRows(reports []WithdrawalReport) [][]string {
	rows := [][]string{{"HELD WITHDRAWAL", "CLUSTERS", "REASON", "MESSAGE"}}
	for _, r := range reports {
		rows = append(rows, []string{r.Subject, fmt.Sprint(len(r.Clusters)), string(r.Reason), messages.Clip(r.Message, condition.MessageLimit)})
	}
	return rows
}

// keptRows shows what clusters run or keep without a work.
func keptRows(clusters []ClusterReport) [][]string {
	rows := [][]string{{"CLUSTER", "KEEPS", "MESSAGE"}}
	for _, cluster := range clusters {
		if cluster.UnknownWorks != "" {
			rows = append(rows, []string{cluster.Name, "unknown works", messages.Clip(cluster.UnknownWorks, condition.MessageLimit)})
		}
		if cluster.Retained != "" {
			rows = append(rows, []string{cluster.Name, "retained objects", messages.Clip(cluster.Retained, condition.MessageLimit)})
		}
	}
	return rows
}
