package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func proposeAcceptance(v visit) (proposal, error) {
	ref, err := v.chosenRef("target")
	if err != nil {
		return proposal{}, err
	}
	ref.Kind = view.Cluster
	cluster, err := view.FindOne(ref, v.Clusters)
	if err != nil {
		return proposal{}, err
	}
	effect := "Its agent gets a certificate, and the cluster gets all that selects it. Accept only a cluster that you expect."
	if len(cluster.Labels) > 0 {
		effect += " Its labels are `" + labels.Set(cluster.Labels).String() + "`."
	}
	return proposal{
		Title: "Accept cluster " + ref.Name, Verb: "Accept", Count: 1, Noun: "cluster", Effect: effect,
		Command: v.command("accept", ref.Name),
		premise: fmt.Sprintln(cluster.UID, cluster.Labels),
		run: func(ctx context.Context, session *cli.Session) error {
			return session.Accept(ctx, cli.AcceptOptions{Clusters: []string{ref.Name}})
		},
	}, nil
}

// holdForm has what a person has typed so far.
type holdForm struct {
	// AsksForName means that the dialog was opened for a subject, and so has no target yet.
	AsksForName  bool
	Name, Reason string
	Durations    []option
}

// holdDurations are as --until takes them.
var holdDurations = []string{"1h", "8h", "24h", "168h"}

func proposeHold(v visit) (proposal, error) {
	form := &holdForm{
		AsksForName: !v.query.Has("target"), Name: strings.TrimSpace(v.query.Get("name")), Reason: strings.TrimSpace(v.query.Get("reason")),
		Durations: optionsOf(holdDurations, v.query.Get("until")),
	}
	options, err := v.chosenHold(form)
	if err != nil {
		return proposal{}, err
	}
	// The command finds a module by the name of its ModuleReleaseMeta.
	if subject, isFound := v.FindSubject(options.Subject); isFound {
		options.Subject = subject.Ref
	}
	words := append([]string{"hold"}, holdArguments(options)...)
	if until := v.query.Get("until"); until != "" {
		period, err := time.ParseDuration(until)
		if err != nil || period <= 0 {
			return proposal{}, errors.New("a hold's duration must read like 8h")
		}
		options.Until = time.Now().Add(period)
		words = append(words, "--until", until)
	}

	what := "all that it has"
	if options.Subject.Kind != nil {
		what = "its revision of " + options.Subject.String()
	}
	noun := options.Target.Kind.Word
	p := proposal{
		Title: "Hold a " + noun, Verb: "Hold", Count: 1, Noun: noun, Hold: form,
		Effect:  fmt.Sprintf("It keeps %s, and blocks no rollout.", what),
		Command: v.command(append(words, "--reason", cmp.Or(form.Reason, "TEXT"))...),
	}
	if existing, _ := v.describeHolds(options); existing != "" {
		p.Effect += " It already has " + existing + ". If that was made here or by a command, this replaces its reason and its end."
	}
	if !form.AsksForName {
		p.Title = "Hold " + options.Target.String()
	}
	p.run = func(ctx context.Context, session *cli.Session) error {
		if form.Reason == "" || len(validation.IsDNS1123Subdomain(options.Target.Name)) > 0 {
			return fmt.Errorf("a hold needs the name of a %s, and a reason", noun)
		}
		return session.Hold(ctx, options)
	}
	return p, nil
}

func (v visit) chosenHold(form *holdForm) (options cli.HoldOptions, err error) {
	options.Reason = form.Reason
	if v.query.Has("subject") || form.AsksForName {
		options.Subject, err = v.chosenRef("subject")
		if err != nil {
			return options, err
		}
	}
	options.Target = view.Ref{Kind: view.Cluster, Name: cmp.Or(form.Name, "NAME")}
	switch {
	case !form.AsksForName:
		options.Target, err = v.chosenRef("target")
	case options.Subject.Kind == view.MachinePlan:
		options.Target.Kind = view.Machine
		options.Target.Namespace = options.Subject.Namespace
	}
	return options, err
}

// describeHolds names the Holds of a target and a subject, with their reasons. Their identities change whenever they do.
func (v visit) describeHolds(options cli.HoldOptions) (words, identities string) {
	if subject, isFound := v.FindSubject(options.Subject); isFound {
		options.Subject = subject.DeliveredAs()
	}
	visible := v.Holds
	if visible.Err() != nil {
		visible = v.OwnHolds
	}
	var described []string
	for _, hold := range visible.All() {
		if options.Names(hold) {
			described = append(described, fmt.Sprintf("Hold %s/%s (%s)", hold.Namespace, hold.Name, hold.Spec.Reason))
			identities += fmt.Sprintln(hold.UID, hold.Generation)
		}
	}
	return strings.Join(described, " and "), identities
}

// holdArguments name a target and a subject, as hold and unhold take them.
func holdArguments(options cli.HoldOptions) []string {
	words := []string{options.Target.String()}
	if options.Target.Kind == view.Cluster {
		words[0] = options.Target.Name
	}
	switch {
	case options.Subject.Kind != nil:
		words = append(words, options.Subject.String())
	case options.Subject.Namespace != "":
		words = append(words, "--namespace", options.Subject.Namespace)
	}
	return words
}

func proposeUnhold(v visit) (proposal, error) {
	namespace, name, _ := strings.Cut(v.query.Get("hold"), "/")
	hold := v.OwnHolds.Get(namespace, name)
	if hold == nil {
		return proposal{}, fmt.Errorf("the hub has no Hold %s/%s, so there is nothing to end", namespace, name)
	}
	options := cli.HoldOptions{Target: view.Ref{Kind: view.Cluster, Name: hold.Spec.Cluster}}
	if hold.Spec.Machine != "" {
		options.Target = view.Ref{Kind: view.Machine, Namespace: namespace, Name: hold.Spec.Machine}
	}
	// A Hold in a cluster's own namespace reaches the subjects of all namespaces.
	if namespace != hold.Spec.Cluster {
		options.Subject.Namespace = namespace
	}
	var err error
	if hold.Spec.Subject != "" {
		options.Subject, err = view.ParseRef([]string{string(hold.Spec.Subject)}, options.Subject.Namespace)
	}
	ended, identities := v.describeHolds(options)
	return proposal{
		Title: "End the hold on " + options.Target.String(), Verb: "End hold",
		Count: 1, Noun: options.Target.Kind.Word,
		Effect:  "It catches up with what it has missed. This deletes " + ended + ".",
		Command: v.command(append([]string{"unhold"}, holdArguments(options)...)...),
		premise: identities,
		run:     func(ctx context.Context, session *cli.Session) error { return session.Unhold(ctx, options) },
	}, err
}
