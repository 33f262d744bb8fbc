package console

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

type subjectsContent struct {
	kindWords
	Total  int
	Search searchBox
	Facets []facet
	Table  table[subjectRow]
}

type subjectRow struct {
	Name    named
	Why     cause
	Ready   view.Tally
	Version string
}

// subjectsPage lists the subjects of one kind.
func subjectsPage(kind *view.Kind) pageBuilder {
	return func(v visit) (page, error) {
		if err := v.ErrOf(kind); err != nil {
			return unreadablePage(wordsOf[kind].Many, err), nil
		}
		subjects := v.Subjects(kind)
		rows, err := v.subjectRows(subjects)
		if err != nil {
			return page{}, err
		}
		content := subjectsContent{kindWords: wordsOf[kind], Total: len(subjects), Search: v.searchBox()}
		rows, content.Facets = withHealthChosen(v, rows, func(row subjectRow) view.Health { return row.Why.Health })
		byHealth := func(a, b subjectRow) int { return view.CompareHealth(a.Why.Health, b.Why.Health) }
		slices.SortStableFunc(rows, byHealth)
		content.Table = newTable(v, rows,
			column[subjectRow]{title: "Name", compare: by(func(row subjectRow) string { return row.Name.Text })},
			column[subjectRow]{title: "State", compare: byHealth},
			column[subjectRow]{title: "Ready", compare: by(func(row subjectRow) int { return row.Ready.Ready - row.Ready.Total })},
			column[subjectRow]{title: "Summary"},
		)
		return page{Title: content.Many, section: listPath(kind), template: "subjects", content: content}, nil
	}
}

func (v visit) subjectRows(subjects []view.Subject) (rows []subjectRow, _ error) {
	for _, subject := range subjects {
		if !v.isSought(subject.Ref.String(), subject.Version()) {
			continue
		}
		tree, treeErr := why.InFleet(v.ctx, v.Snapshot, subject.Ref)
		ready, tallyErr := v.TallyOf(subject)
		if err := cmp.Or(treeErr, tallyErr); err != nil {
			return nil, err
		}
		rows = append(rows, subjectRow{Name: v.nameOf(subject.Ref), Why: v.causeOf(tree), Ready: ready, Version: subject.Version()})
	}
	return rows, nil
}

func unreadablePage(what string, err error) page {
	if apierrors.IsForbidden(err) {
		return noticePage(http.StatusForbidden, what+" are not yours to see",
			"Ask the hub's administrator for that right, and start the console again.")
	}
	return noticePage(http.StatusNotFound, what+" are switched off", "Check the HubCore's spec.features, and start the console again.")
}

type subjectContent struct {
	view.Subject
	Words      kindWords
	ListPath   string
	Why        cause
	Buttons    []button
	PreviewURL string
	Parts      []rolloutPart
	// Noun is what the targets are. Targets is nil for a user who may not see those.
	Noun    string
	Targets *targetTable
}

// rolloutPart is one of a subject's rollouts.
type rolloutPart struct {
	rolloutCard
	Waves []waveRow
	// Started has the rollout's own list of targets, for a user who may not see the waves.
	Started []startedTarget
	History []historyRow
}

type startedTarget struct {
	Name, Says string
	Turn       view.Turn
}

// subjectPage shows one subject of a kind.
func subjectPage(kind *view.Kind) pageBuilder {
	return func(v visit) (page, error) {
		subject, isFound := v.FindSubject(v.refOf(kind))
		if !isFound {
			return missingPage(v.refOf(kind)), v.Err()
		}
		tree, treeErr := why.InFleet(v.ctx, v.Snapshot, subject.Ref)
		targets, targetsErr := v.TargetsOf(subject)
		if err := cmp.Or(treeErr, targetsErr); err != nil {
			return page{}, err
		}

		content := subjectContent{
			Subject: subject, Words: wordsOf[kind], ListPath: listPath(kind), Why: v.causeOf(tree), Noun: nounOf(kind),
			Buttons: v.subjectButtons(subject.Ref),
		}
		if kind == view.Application && !v.isOfOneNamespace() {
			content.PreviewURL = withQuery("preview", url.Values{}, editParameter, subject.Ref.String())
		}
		if kind == view.MachinePlan || v.Clusters.Err() == nil && v.Works.Err() == nil {
			content.Targets = new(v.newTargetTable(targets, content.Noun, false))
		}
		for _, stored := range v.RolloutsOf(subject) {
			content.Parts = append(content.Parts, v.partOf(subject, stored, targets))
		}
		return page{Title: subject.Ref.String(), section: listPath(kind), template: "subject", content: content}, nil
	}
}

// nounOf names the targets of a kind of subject.
func nounOf(kind *view.Kind) string {
	if kind == view.MachinePlan {
		return "machine"
	}
	return "cluster"
}

func (v visit) partOf(subject view.Subject, stored *wheelwright.Rollout, targets []view.DeliveryRow) rolloutPart {
	part := rolloutPart{rolloutCard: v.cardOf(view.RolloutRowOf(stored)), History: v.historyRows(stored)}
	part.Waves = v.waveRows(v.WavesOf(subject, stored, targets), stored)
	if len(part.Waves) > 0 {
		return part
	}
	for _, target := range stored.Status.Targets[:min(len(stored.Status.Targets), rowsPerPage)] {
		started := startedTarget{Name: target.Name, Says: view.DescribeTarget(target), Turn: view.TurnInFlight}
		if target.Failure != "" {
			started.Turn = view.TurnFailed
		}
		part.Started = append(part.Started, started)
	}
	return part
}
