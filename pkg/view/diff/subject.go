package diff

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// subject is what a feature tells the diff of one Application, replica set, work, module, driver or machine plan.
type subject struct {
	Subject
	ref view.Ref
	// owner has the limit on withdrawals. It is nil for a subject that is deleted, whose removal no guard holds.
	owner metav1.Object
	// intent is the subject's as it would be.
	intent rollout.Intent
	// targets are all that have the subject or would, sorted by name.
	targets []*target
	// fault is why no target could take the change.
	fault error
	// expressions has the text of those in the subject's spec.
	expressions string
	// isRolledBack means that no target has the stored spec.
	isRolledBack bool
	// workName is empty for a subject that no cluster can try.
	workName string
}

func newSubject(ref view.Ref) *subject {
	return &subject{Subject: Subject{Name: ref.String()}, ref: ref}
}

func (s *subject) isForMachines() bool { return s.ref.Kind == view.MachinePlan }

func (s *subject) note(format string, args ...any) {
	if sentence := fmt.Sprintf(format, args...); !slices.Contains(s.Notes, sentence) {
		s.Notes = append(s.Notes, sentence)
	}
}

// target is one cluster or machine of one subject.
type target struct {
	name string
	site steering.Site
	// cluster is nil for a machine.
	cluster *clusterv1.ManagedCluster

	// isTouched means that the target would be sent something, or lose the subject. Otherwise before and after need not be known.
	isTouched bool
	// before is nil for a target that gains the subject, and after for one that loses it or has a fault.
	before, after *delivery
	// isAsked is as in withdrawal.Leaver.
	isAsked bool
	faults  []string

	// model is the target whose renderings stand for this one's. It can be the target itself.
	model   *target
	outcome *outcome
}

// effect is empty for a target whose objects stay as they are.
func (t *target) effect() Effect {
	switch {
	case t.outcome == nil:
		return ""
	case t.before == nil:
		return Gain
	case t.after == nil:
		return Lose
	case len(t.outcome.objects) > 0:
		return Change
	}
	return ""
}

func (t *target) fail(err error) {
	t.faults = append(t.faults, err.Error())
	t.after = nil
	t.isTouched = false
}

// delivery is what one target gets of a subject, before that is rendered.
type delivery struct {
	// basis and settings together stand for all of it. The settings are the part that can have a target's own name.
	basis, settings string
	// sensitive are the texts in the settings that have come from Secrets.
	sensitive []string
	// hookInputs changes whenever the target would run its hooks again.
	hookInputs string
	render     func(context.Context) (*rendering, error)
	// trial returns the spec of a work with which a cluster can try the delivery, and a function that tidies up. It may be nil.
	trial func(context.Context) (_ *workv1.ManifestWorkSpec, tidy func(context.Context) error, _ error)

	// rendered and renderErr are set on the deliveries of models.
	rendered  *rendering
	renderErr error
}

func (d *delivery) key() string {
	if d == nil {
		return ""
	}
	return d.basis + "\n" + d.settings
}

// rendering is a delivery's objects.
type rendering struct {
	objects []objects.Wanted
	// hooks has those of each event.
	hooks map[string][]objects.Wanted
	// policy says what becomes of the earlier objects that this rendering lacks.
	policy func(earlier []objects.Wanted) objects.Policy
	// notes are sentences on what the rendering cannot know.
	notes []string
	// tainting is nil unless values from Secrets have gone into a chart.
	tainting *tainting
}

// choice is how a feature's targets, and what they get, follow from a subject's spec.
type choice struct {
	// was and is are empty for a subject that does not exist on that side.
	was, is rollout.Intent
	// isEdited means that a target's delivery can change although the target does not. readsFacts is the opposite.
	isEdited, readsFacts bool
	deliveryOf           func(which side, name string) (*delivery, error)
	// sent, unless it is nil, has what each target has really been sent, where the stored spec may not tell.
	sent map[string]func() (*delivery, error)
}

// addClusters works out what each cluster has of a subject, and what it would get.
func (r *run) addClusters(s *subject, chosen choice) {
	s.intent = chosen.is
	for _, part := range chosen.is.Parts {
		if part.Strategy.Fault != nil && chosen.isEdited {
			s.fault = fmt.Errorf("the rollout strategy is invalid: %w", part.Strategy.Fault)
			return
		}
	}
	names := sets.KeySet(chosen.sent)
	for _, part := range slices.Concat(chosen.was.Parts, chosen.is.Parts) {
		names = names.Union(sets.KeySet(part.Groups))
	}

	editedClusters := changed[*clusterv1.ManagedCluster](r)
	isNewRevision := false
	for _, name := range sets.List(names) {
		t := r.newCluster(name)
		s.targets = append(s.targets, t)
		isClusterEdited := editedClusters.Has(cache.NewObjectName("", name))
		had, wants := chosen.was.Wants(name), chosen.is.Wants(name)
		switch {
		case had && wants && (chosen.isEdited || chosen.readsFacts && isClusterEdited):
			chosen.compareDeliveries(t)
			isNewRevision = isNewRevision || t.isTouched && !isClusterEdited
		case wants:
			t.isTouched = !had
		case r.isEmptied(name), chosen.is.Keeps == nil:
			t.isTouched = true
		default:
			t.isTouched = !chosen.is.Keeps(name) && (had || chosen.was.Obstacle != "" || r.changesLimit(s))
		}
	}
	for _, t := range s.targets {
		// A new revision also goes to the clusters that have not had the stored one.
		if t.isTouched || isNewRevision && chosen.is.Wants(t.name) {
			chosen.fill(s, t)
		}
	}
}

func (r *run) newCluster(name string) *target {
	cluster := r.clusterNamed(name)
	return &target{name: name, cluster: cluster, site: steering.ClusterSite(name, cluster)}
}

// compareDeliveries takes a target that has the subject, and keeps it. A fault that it has already is no news.
func (c choice) compareDeliveries(t *target) {
	var wasFault, isFault error
	t.before, wasFault = c.deliveryOf(asStored, t.name)
	t.after, isFault = c.deliveryOf(asEdited, t.name)
	t.isTouched = t.before.key() != t.after.key() || fmt.Sprint(wasFault) != fmt.Sprint(isFault)
}

// fill completes a target that may be touched.
func (c choice) fill(s *subject, t *target) {
	var err error
	if t.after == nil && c.is.Wants(t.name) {
		t.after, err = c.deliveryOf(asEdited, t.name)
	}
	if err != nil {
		t.fail(err)
		return
	}
	t.before, err = c.present(s, t)
	if err != nil {
		t.fail(fmt.Errorf("cannot tell what the cluster has: %w", err))
		return
	}
	t.isTouched = t.before.key() != t.after.key()
}

// present returns what a target has, or nil.
func (c choice) present(s *subject, t *target) (*delivery, error) {
	meant := func() (*delivery, error) {
		if t.before != nil {
			return t.before, nil
		}
		return c.deliveryOf(asStored, t.name)
	}
	switch read := c.sent[t.name]; {
	case read == nil && (c.sent != nil || !c.was.Wants(t.name)):
		return nil, nil
	case read == nil:
		return meant()
	default:
		sent, err := read()
		if !apierrors.IsForbidden(err) {
			return sent, err
		}
		if s.isRolledBack {
			return nil, errors.New("its rollout is rolled back, and you may not read the content of the earlier revision")
		}
		s.note("Some clusters may not have the stored revision, and you may not read what they have. They are compared as if they had it.")
		return meant()
	}
}

// noteObstacle reports why a subject would not be sent or withdrawn. For one that the input names, that is a fault.
func (s *subject) noteObstacle(was, is rollout.Intent, isNamed bool) {
	switch {
	case is.Obstacle == "":
	case isNamed:
		s.fault = errors.New(strings.TrimSuffix(is.Obstacle, "."))
	case is.Obstacle != was.Obstacle:
		s.Guards = append(s.Guards, "Nothing would be sent or withdrawn any more. "+is.Obstacle)
	}
}
