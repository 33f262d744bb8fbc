package console

import (
	"context"
	"fmt"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func proposeSync(v visit) (proposal, error) {
	ref, err := v.chosenRef("subject")
	if err != nil {
		return proposal{}, err
	}
	ref.Kind = view.Application
	application, err := view.FindOne(ref, v.Applications)
	if err != nil {
		return proposal{}, err
	}
	return proposal{
		Title: "Sync " + ref.String(), Verb: "Sync now", Count: int(application.Status.Clusters), Noun: "cluster", IsBound: true,
		Effect:  "The hub checks the source now. If that has something new, its rollout begins. Otherwise no cluster changes.",
		Command: v.command("sync", ref.String()),
		premise: fmt.Sprintln(application.UID, application.Generation),
		run:     func(ctx context.Context, session *cli.Session) error { return session.Sync(ctx, ref, false) },
	}, nil
}

func proposeConfirmation(v visit) (proposal, error) {
	ref, err := v.chosenRef("subject")
	if err != nil {
		return proposal{}, err
	}
	held, err := v.HeldWithdrawal(ref)
	if err != nil {
		return proposal{}, err
	}
	if held == nil || len(held.Status.Held) == 0 {
		return proposal{}, fmt.Errorf("no withdrawal of %s is held, so there is nothing to confirm", ref)
	}
	status := held.Status
	return proposal{
		Title: "Withdraw " + ref.String(), Verb: "Withdraw from " + messages.Count(len(status.Held), "cluster"), IsDestructive: true,
		Count: len(status.Held), Noun: "cluster", Names: status.Held,
		Effect:  "They remove it, and delete the objects that it has created. If this is a mistake, cancel and correct the spec or the labels.",
		Command: v.command("rollout", "confirm", ref.String(), "--id", status.ID),
		premise: status.ID,
		run: func(ctx context.Context, session *cli.Session) error {
			return session.ConfirmWithdrawal(ctx, ref, status.ID)
		},
	}, nil
}
