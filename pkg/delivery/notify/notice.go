package notify

import (
	"fmt"
	"strings"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// notice is one milestone of one Rollout. It has no failure's message, which can quote an object.
type notice struct {
	rollout   *wheelwright.Rollout
	milestone wheelwright.Milestone
}

// payload is the format JSON.
type payload struct {
	// ID is the same in every attempt, so that a receiver can drop a repetition.
	ID        string                    `json:"id"`
	Milestone wheelwright.MilestoneType `json:"milestone"`
	Time      time.Time                 `json:"time"`
	Subject   string                    `json:"subject"`
	Part      string                    `json:"part,omitempty"`
	Revision  string                    `json:"revision"`
	Version   string                    `json:"version,omitempty"`
	Group     string                    `json:"group,omitempty"`
	Fallback  string                    `json:"fallback,omitempty"`
	Counts    wheelwright.RolloutCounts `json:"counts"`
	Failed    []string                  `json:"failed,omitempty"`
	Text      string                    `json:"text"`
}

// slackEscaper keeps a name or a version from becoming a link or a mention.
var slackEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (n notice) body(format wheelwright.NotificationFormat) any {
	if format == wheelwright.FormatSlack {
		return map[string]string{"text": slackEscaper.Replace(n.text())}
	}
	m := n.milestone
	return payload{
		ID:        fmt.Sprint(n.rollout.UID, "-", m.ID),
		Milestone: m.Type,
		Time:      m.Time.UTC(),
		Subject:   n.subject(),
		Part:      n.rollout.Spec.Subject.Part,
		Revision:  m.Revision,
		Version:   m.Version,
		Group:     m.Group,
		Fallback:  m.Fallback,
		Counts:    m.Counts,
		Failed:    m.Failed,
		Text:      n.text(),
	}
}

func (n notice) subject() string { return n.rollout.Status.Subject }

func (n notice) text() string {
	m := n.milestone
	subject := n.subject()
	if part := n.rollout.Spec.Subject.Part; part != "" {
		subject += " --part " + part
	}
	revision := "Revision " + m.Revision
	if m.Version != "" {
		revision += " (" + m.Version + ")"
	}
	revision += " of " + n.subject()
	progress := fmt.Sprintf("%d of %s", m.Counts.Done, messages.Count(int(m.Counts.Total), "target"))
	var failures string
	if len(m.Failed) > 0 {
		failures = fmt.Sprintf(" It has failed on %s, such as %s. To see why, run `operator why %s`.",
			messages.Count(int(m.Counts.Failed), "target"), m.Failed[0], n.subject())
	}

	switch wheelwright.RolloutState(m.Type) {
	case wheelwright.RolloutComplete:
		return fmt.Sprintf("%s is complete on %s.", revision, progress)
	case wheelwright.RolloutAwaitingApproval:
		return fmt.Sprintf("%s is done on %s, and awaits approval for group %s. To go on, run `operator rollout approve %s --revision %s`.",
			revision, progress, m.Group, subject, m.Revision)
	case wheelwright.RolloutRolledBack:
		return fmt.Sprintf("%s is rolled back to revision %s.%s", revision, m.Fallback, failures)
	}
	return fmt.Sprintf("%s is %s after %s.%s", revision, strings.ToLower(string(m.Type)), progress, failures)
}
