package view

import (
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// WithdrawalRow is one withdrawal that is held.
type WithdrawalRow struct {
	// Subject is KIND/NAME or KIND/NAMESPACE/NAME, as the commands take it.
	Subject string                 `json:"subject"`
	Reason  wheelwright.HoldReason `json:"reason"`
	// ID is what `operator rollout confirm --id` takes. It is empty if the clusters only wait for a paused rollout.
	ID       string   `json:"id,omitempty"`
	Clusters []string `json:"clusters"`
	Message  string   `json:"message"`
}

// addWithdrawals adds the held withdrawals. With onlyTheirs, it leaves out those that hold none of the report's clusters.
func (r *Report) addWithdrawals(withdrawals []*wheelwright.Withdrawal, onlyTheirs bool) {
	for _, stored := range withdrawals {
		status := stored.Status
		if status.Reason == "" {
			continue
		}
		isHeld := func(cluster ClusterRow) bool { return withdrawal.Holds(status, cluster.Name) }
		if onlyTheirs && !slices.ContainsFunc(r.Clusters, isHeld) {
			continue
		}
		r.Withdrawals = append(r.Withdrawals, WithdrawalRow{
			Subject:  SubjectOfWithdrawal(stored).String(),
			Reason:   status.Reason,
			ID:       status.ID,
			Clusters: sets.List(sets.New(status.Held...).Insert(status.Paused...)),
			Message:  status.Message,
		})
	}
}

// HeldWithdrawals returns the rows of all that are held.
func (s *Snapshot) HeldWithdrawals() []WithdrawalRow {
	var report Report
	report.addWithdrawals(s.Withdrawals.All(), false)
	return report.Withdrawals
}

// HeldWithdrawal returns the held Withdrawal of a subject, or nil.
func (s *Snapshot) HeldWithdrawal(subject Ref) (*wheelwright.Withdrawal, error) {
	if err := s.Withdrawals.Err(); err != nil {
		return nil, orNotAHub(err)
	}
	var held *wheelwright.Withdrawal
	var namespaces []string
	for _, stored := range s.Withdrawals.All() {
		if stored.Status.Reason != "" && subject.matches(SubjectOfWithdrawal(stored)) {
			held = stored
			namespaces = append(namespaces, stored.Namespace)
		}
	}
	if len(namespaces) > 1 {
		return nil, AmbiguousError(subject, namespaces)
	}
	return held, nil
}

// orNotAHub is for the error of a kind that every hub serves.
func orNotAHub(err error) error {
	if apierrors.IsNotFound(err) {
		return ErrNotAHub
	}
	return err
}
