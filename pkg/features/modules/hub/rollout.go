package hub

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/labels"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// This file describes modules to the rollout driver. The subject is a module's release metadata, and each
// channel is a part. A cluster's modules are sent together, in its Kyma's sync.

var releaseKind = api.SchemeGroupVersion.WithKind("ModuleReleaseMeta")

const (
	// defaultDeadline is a replica set's, with time to pull the module and to start its operator first.
	defaultDeadline = 20 * time.Minute
	// mandatoryPart is the only part of a mandatory module.
	mandatoryPart = "mandatory"
)

// isRolledOut reports whether release metadata's versions reach the clusters step by step.
func (h *Hub) isRolledOut(release *api.ModuleReleaseMeta) bool {
	return release.Spec.Rollout != nil && h.isListed(release.Namespace)
}

func strategyOf(release *api.ModuleReleaseMeta) rollout.Strategy {
	return rollout.ReadOwn(*release.Spec.Rollout, defaultDeadline)
}

func groupOf(strategy rollout.Strategy, cluster *clusterv1.ManagedCluster, kyma *api.Kyma) rollout.Group {
	return strategy.GroupOf(labels.Merge(cluster.Labels, kyma.Labels))
}

func partNamesOf(release *api.ModuleReleaseMeta) (names []string) {
	switch {
	case release.Spec.Rollout == nil:
		return nil
	case release.Spec.Mandatory != nil:
		return []string{mandatoryPart}
	}
	for _, assigned := range release.Spec.Channels {
		names = append(names, string(assigned.Channel))
	}
	return names
}

// partOf names the rollout that a Manifest follows. A pinned version, which follows none, has api.NoChannel.
func partOf(manifest *api.Manifest) string {
	if isMandatory(manifest) {
		return mandatoryPart
	}
	return manifest.Annotations[channelAnnotation]
}

// payloadOf leaves out what a Kyma chooses.
func payloadOf(manifest *api.Manifest) api.ManifestSpec {
	spec := manifest.Spec
	spec.CustomResourcePolicy = ""
	spec.Removal = ""
	return spec
}

func revisionOf(manifest *api.Manifest) string {
	// It was read from JSON.
	payload, _ := utiljson.Marshal(payloadOf(manifest))
	return manifest.Spec.Version + "@" + rollout.Hash(payload)
}

func rolloutOfferOf(manifest *api.Manifest) rollout.Offer[api.Manifest] {
	return rollout.Offer[api.Manifest]{Part: partOf(manifest), Revision: revisionOf(manifest), Content: manifest}
}

// stepRollouts takes each channel's rollout a step further, and reports on them.
func (h *Hub) stepRollouts(ctx context.Context, offered *catalogue, release *api.ModuleReleaseMeta, conditions condition.Writer) error {
	module := modulename.Of(release)
	if known, _ := offered.release(module); known != nil && known.ResourceVersion != release.ResourceVersion {
		return store.ErrStale(api.Resource(releasesResource), release.Name)
	}
	var parts []rollout.Part[api.Manifest]
	if h.isRolledOut(release) {
		for _, name := range partNamesOf(release) {
			parts = append(parts, h.rolloutPart(offered, release, name))
		}
	}
	withdrawalSubject := offered.withdrawalOf(release.Namespace, module)
	subject := rollout.Subject{
		Owner:      release,
		Ref:        withdrawalSubject.Ref,
		Withdrawal: &withdrawalSubject,
		// A typo in a channel's name must not end its pause or its halt.
		OnDroppedPart: func(part string, isStopped bool) rollout.DroppedPart {
			if len(parts) > 0 && isStopped && h.isFollowed(release, part) {
				return rollout.IdlePart
			}
			return rollout.DeletePart
		},
	}
	progress, err := h.rollouts.Step(ctx, subject, parts...)
	progress.Report(conditions, wheelwright.ConditionRolledOut)
	h.rollouts.Withdrawals(withdrawalSubject).Report(conditions)
	return err
}

// isFollowed reports whether any cluster has the module from a channel.
func (h *Hub) isFollowed(release *api.ModuleReleaseMeta, part string) bool {
	return slices.ContainsFunc(h.kymaInformer.InNamespace(release.Namespace), func(kyma *api.Kyma) bool {
		installed := carried(h.issuer.Get(kyma.Name, workName(modulename.Of(release))))
		return installed != nil && partOf(installed) == part
	})
}

func (h *Hub) rolloutPart(offered *catalogue, release *api.ModuleReleaseMeta, name string) rollout.Part[api.Manifest] {
	module := modulename.Of(release)
	channel := name
	target, err := offered.inChannel(module, channel)
	if mandatory := release.Spec.Mandatory; mandatory != nil {
		channel = ""
		target, err = offered.atVersion(module, string(mandatory.Version))
	}
	if err == nil && target.err != nil {
		err = fmt.Errorf("ModuleTemplate %s cannot be used yet: %w", target.template.Name, target.err)
	}
	if err != nil {
		obstacle := fmt.Sprintf("The channel %s has nothing to send: %v.", name, err)
		return rollout.Part[api.Manifest]{Offer: rollout.Offer[api.Manifest]{Part: name}, Obstacle: obstacle}
	}

	wanted := target.manifest(module, channel, release.Spec.Mandatory != nil)
	return rollout.Part[api.Manifest]{
		Offer:    rolloutOfferOf(wanted),
		Strategy: strategyOf(release),
		Version:  target.version,
		Inputs:   []wheelwright.RolloutInput{rollout.InputOf(api.SchemeGroupVersion.WithResource(templatesResource), target.template)},
		Targets:  func() []rollout.Target { return h.targetsOf(offered, release, wanted) },
	}
}

// targetsOf returns the clusters that would have a Manifest, were there no rollout.
func (h *Hub) targetsOf(offered *catalogue, release *api.ModuleReleaseMeta, wanted *api.Manifest) (targets []rollout.Target) {
	strategy := strategyOf(release)
	for _, s := range h.syncsInEffect(release.Namespace, offered) {
		m := s.decideOn(modulename.Of(release), nil)
		switch {
		case m.follows(partOf(wanted)):
			targets = append(targets, m.asTarget(wanted, groupOf(strategy, s.cluster, s.kyma)))
			if !m.windowOpens.IsZero() {
				h.releaseQueue.AddAfter(caches.KeyOf(release), time.Until(m.windowOpens))
			}
		case m.isLeaving() && partOf(m.installed) == partOf(wanted):
			targets = append(targets, rollout.Target{Name: s.kyma.Name, Leaving: true})
		}
	}
	return targets
}

// follows reports whether the cluster is to get the version of one part.
func (m *moduleSync) follows(part string) bool {
	if m.maintenance {
		// The decision keeps what is installed, so it does not show which version is awaited.
		return m.mandatory || m.entry != nil && m.entry.Version == "" && channelOf(m.kyma, m.entry) == part
	}
	return m.offer != nil && partOf(m.manifest) == part && m.manifest.Spec.Removal == ""
}

func (m *moduleSync) asTarget(wanted *api.Manifest, group rollout.Group) rollout.Target {
	target := rollout.Target{Name: m.kyma.Name, Group: group, Has: m.has(wanted)}
	switch {
	case !m.clusterCanAct:
		target.Availability = rollout.Offline
	case m.maintenance, target.Has != rollout.Current && api.IsOn(m.kyma, api.SkipReconciliationLabel):
		target.Availability = rollout.Deferred
	}
	target.ReadHealth(m.work)
	if m.err != nil {
		target.Fail(m.err)
	}
	return target
}

func (s situation) has(wanted *api.Manifest) rollout.Has {
	switch {
	case s.installed == nil:
		return rollout.Nothing
	case equality.Semantic.DeepEqual(payloadOf(s.installed), payloadOf(wanted)):
		return rollout.Current
	}
	return rollout.Other
}

// awaitTurn reports whether the channel's rollout, a hold, a window or a freeze keeps the module from what is wanted, and
// if so, what it has instead.
func (s situation) awaitTurn(wanted *api.Manifest, target *offer) (_ decision, mustWait bool) {
	if s.rollouts == nil {
		return decision{}, false
	}
	assigned, err := s.assign(wanted, target)
	if err != nil {
		return s.stay(api.StateError, err.Error()), true
	}
	if assigned.Content == wanted {
		return decision{}, false
	}
	d := s.stay("", fmt.Sprintf("The catalogue has version %s. %s", target.version, assigned.Reason))
	d.isOnItsWay = true
	d.awaitedVersion = target.version
	if earlier := assigned.Content; earlier != nil && s.mayReturnTo(earlier, target, assigned.IsChosen) {
		d.manifest = earlier
	}
	return d, true
}

func (s situation) assign(wanted *api.Manifest, target *offer) (rollout.Assignment[api.Manifest], error) {
	subject := subjectIn(s.kyma.Namespace, target.module)
	// A fault has been reported by now.
	release, _ := s.catalogue.release(target.module)
	if release == nil || target.module != s.module || !slices.Contains(partNamesOf(release), partOf(wanted)) {
		return s.rollouts.AssignAtOnce(subject, rollout.Offer[api.Manifest]{Content: wanted}, s.kyma.Name, s.has(wanted)), nil
	}
	subject.Owner = release
	return s.rollouts.Assign(subject, rolloutOfferOf(wanted), s.kyma.Name, s.has(wanted))
}

// subjectIn names a module, which need not have release metadata, as holds and windows do.
func subjectIn(namespace, module string) rollout.Subject {
	return rollout.Subject{Ref: "module/" + namespace + "/" + module}
}

// subjectOf takes the name in a Kyma, which in the older form can be that of the module's component.
func (s *kymaSync) subjectOf(module string) rollout.Subject {
	if offers := s.catalogue.offersOf(module); len(offers) > 0 {
		module = offers[0].module
	}
	return subjectIn(s.kyma.Namespace, module)
}

// deferDefaultResources keeps a cluster that may not be changed from creating a default resource that it has done without.
func (s *kymaSync) deferDefaultResources(modules []moduleSync) {
	for _, m := range modules {
		wasIgnored := m.manifest != nil && m.installed != nil && m.installed.Spec.CustomResourcePolicy == api.Ignore
		if wasIgnored && s.rollouts.Deferral(s.subjectOf(m.module), s.kyma.Name).Applies() {
			m.manifest.Spec.CustomResourcePolicy = api.Ignore
		}
	}
}

// mayReturnTo allows the only downgrades there are: from the version that is being rolled back, and to one that a person
// has chosen from the history.
func (s situation) mayReturnTo(earlier *api.Manifest, target *offer, isChosen bool) bool {
	if offered, err := s.catalogue.atVersion(s.module, earlier.Spec.Version); err == nil && !isMandatory(earlier) {
		if hidden, err := s.catalogue.hides(offered, s.kyma); hidden != "" || err != nil {
			return false
		}
	}
	return isChosen || s.installed == nil || s.installed.Spec.Version == target.version
}
