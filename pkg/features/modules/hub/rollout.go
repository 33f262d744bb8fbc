package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// gather lets a burst of clusters' changes make one pass over a catalogue's Kymas.
const gather = 500 * time.Millisecond

var releaseKind = api.SchemeGroupVersion.WithKind("ModuleReleaseMeta")

// defaultDeadline is a replica set's, with time to pull the module and to start its operator first.
const defaultDeadline = 20 * time.Minute

func strategyOf(release *api.ModuleReleaseMeta) rollout.Strategy {
	return rollout.ReadOwn(*release.Spec.Rollout, defaultDeadline)
}

// partOf names the rollout that a Manifest follows. A pinned version, which follows none, has api.NoChannel.
func partOf(manifest *api.Manifest) string {
	if isMandatory(manifest) {
		return mandatoryPart
	}
	return manifest.Annotations[channelAnnotation]
}

const mandatoryPart = "mandatory"

// payloadOf leaves out what a Kyma chooses.
func payloadOf(manifest *api.Manifest) api.ManifestSpec {
	spec := manifest.Spec
	spec.CustomResourcePolicy, spec.Removal = "", ""
	return spec
}

func revisionOf(manifest *api.Manifest) string {
	// It was read from JSON.
	payload, _ := utiljson.Marshal(payloadOf(manifest))
	return manifest.Spec.Version + "@" + rollout.Hash(payload)
}

func changeOf(manifest *api.Manifest) rollout.Change {
	content, _ := utiljson.Marshal(manifest)
	return rollout.Change{Revision: revisionOf(manifest), Content: content}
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

// awaitTurn reports whether the channel's rollout keeps the module from what is wanted.
func (s situation) awaitTurn(wanted *api.Manifest, target *offer) (_ decision, held bool) {
	// A fault has been reported by now.
	release, _ := s.catalogue.release(target.module)
	if s.rollouts == nil || release == nil || release.Spec.Rollout == nil || target.module != s.module || !slices.Contains(partsOf(release), partOf(wanted)) {
		return decision{}, false
	}
	gate := s.rollouts.Gate(rollout.Subject{Owner: release, Kind: releaseKind, Part: partOf(wanted)}, revisionOf(wanted))
	verdict := gate.Verdict(s.kyma.Name, s.has(wanted))
	if verdict == rollout.Send {
		return decision{}, false
	}
	d := s.stay("", fmt.Sprintf("The catalogue has version %s. %s", target.version, gate.Reason()))
	d.isOnItsWay = true
	d.awaitedVersion = target.version
	if verdict == rollout.Revert {
		earlier := &api.Manifest{}
		if err := gate.Fallback(earlier); err != nil {
			return s.stay(api.StateError, err.Error()), true
		}
		if s.mayReturnTo(earlier, target) {
			d.manifest = earlier
		}
	}
	return d, true
}

// mayReturnTo allows the one downgrade there is: from the version that is being rolled back. Any other stays.
func (s situation) mayReturnTo(earlier *api.Manifest, target *offer) bool {
	if offered, err := s.catalogue.atVersion(s.module, earlier.Spec.Version); err == nil && !isMandatory(earlier) {
		if hidden, err := s.catalogue.hides(offered, s.kyma); hidden != "" || err != nil {
			return false
		}
	}
	return s.installed == nil || s.installed.Spec.Version == target.version
}

func partsOf(release *api.ModuleReleaseMeta) (parts []string) {
	if release.Spec.Rollout == nil {
		return nil
	} else if release.Spec.Mandatory != nil {
		return []string{mandatoryPart}
	}
	for _, assigned := range release.Spec.Channels {
		parts = append(parts, string(assigned.Channel))
	}
	return parts
}

// wakeRollouts takes a work's name, or none for every module.
func (h *Hub) wakeRollouts(work string) {
	for _, item := range h.catalogues.releases.GetStore().List() {
		if release := item.(*api.ModuleReleaseMeta); release.Spec.Rollout != nil && h.counts(release.Namespace) && (work == "" || work == api.WorkPrefix+objectName(modulename.Of(release))) {
			h.releaseQueue.AddAfter(cache.MetaObjectToName(release).String(), h.pace())
		}
	}
}

func (h *Hub) rolloutChanged(news rollout.News) {
	if !h.counts(news.Namespace) {
		return
	}
	h.releaseQueue.AddAfter(news.Namespace+"/"+news.Name, h.pace())
	for _, cluster := range news.Started {
		h.wakeCluster(cluster)
	}
	if news.Everyone {
		for _, kyma := range inNamespace[*api.Kyma](h.kymaInformer, news.Namespace) {
			h.wakeCluster(kyma.Name)
		}
	}
}

// roll takes each channel's rollout a step further.
func (h *Hub) roll(ctx context.Context, release *api.ModuleReleaseMeta, conditions condition.Writer) error {
	parts, module, offered := partsOf(release), modulename.Of(release), h.catalogues.of(release.Namespace)
	var statuses []*wheelwright.RolloutStatus
	if !h.counts(release.Namespace) {
		parts = nil
	}
	if known, err := offered.release(module); err == nil && known != nil && known.ResourceVersion != release.ResourceVersion {
		return apierrors.NewConflict(api.Resource(releasesResource), release.Name, errors.New("the catalogue is behind"))
	}
	gate := h.options.Withdrawals.Gate(offered.withdrawalOf(release.Namespace, module))
	gate.Report(conditions)
	for _, part := range parts {
		target, err := offered.inChannel(module, part)
		channel := part
		if mandatory := release.Spec.Mandatory; mandatory != nil {
			target, err = offered.atVersion(module, string(mandatory.Version))
			channel = ""
		}
		if err != nil || target.err != nil {
			// Ready, or the template's, says why there is nothing to send.
			statuses = append(statuses, &wheelwright.RolloutStatus{Revision: "of " + part, State: wheelwright.RolloutProgressing})
			continue
		}
		wanted, strategy := target.manifest(module, channel, release.Spec.Mandatory != nil), strategyOf(release)
		targets, opens := h.targets(offered, release.Namespace, module, wanted, strategy)
		subject := rollout.Subject{Owner: release, Kind: releaseKind, Part: part, IsWithdrawalHeld: gate.IsHeld()}
		change := changeOf(wanted)
		change.Inputs = []wheelwright.RolloutInput{rollout.InputOf(api.SchemeGroupVersion.WithResource("moduletemplates"), target.template)}
		status, wake, err := h.options.Rollouts.Advance(ctx, subject, strategy, change, targets)
		if err != nil {
			return err
		}
		for _, delay := range append(opens, wake) {
			if delay > 0 {
				h.releaseQueue.AddAfter(cache.MetaObjectToName(release).String(), delay)
			}
		}
		statuses = append(statuses, status)
	}
	rollout.Report(conditions, wheelwright.ConditionRolledOut, statuses...)
	idle := h.partsStillFollowed(release, parts)
	for _, part := range idle {
		if err := h.options.Rollouts.Idle(ctx, rollout.Subject{Owner: release, Kind: releaseKind, Part: part}); err != nil {
			return err
		}
	}
	return h.options.Rollouts.Prune(ctx, release, slices.Concat(parts, idle)...)
}

// partsStillFollowed are the paused or halted channels that a release no longer has, and from which clusters have the module.
// Their Rollouts stay, or a typo in a channel's name would end the pause or the halt.
func (h *Hub) partsStillFollowed(release *api.ModuleReleaseMeta, parts []string) []string {
	dropped := h.options.Rollouts.StoppedParts(release).Delete(parts...)
	if len(parts) == 0 || len(dropped) == 0 {
		return nil
	}
	followed := sets.New[string]()
	for _, kyma := range inNamespace[*api.Kyma](h.kymaInformer, release.Namespace) {
		work := h.works.Get(kyma.Name, api.WorkPrefix+objectName(modulename.Of(release)))
		if work == nil {
			continue
		}
		if installed := carried(work); installed != nil {
			followed.Insert(partOf(installed))
		}
	}
	return sets.List(dropped.Intersection(followed))
}

// targets are the clusters that would have a Manifest, were there no rollout. It also returns the times until their maintenance windows.
func (h *Hub) targets(offered *catalogue, namespace, module string, wanted *api.Manifest, strategy rollout.Strategy) (targets []rollout.Target, opens []time.Duration) {
	for _, kyma := range inNamespace[*api.Kyma](h.kymaInformer, namespace) {
		p := h.newPass(kyma)
		// Only the Kyma that is in effect for a joined cluster has the finalizer.
		if !p.joined || kyma.DeletionTimestamp != nil || !finalizer.Has(kyma, api.KymaFinalizer) {
			continue
		}
		p.catalogue, p.rollouts = offered, nil
		o := p.survey(module)
		follows := o.offer != nil && partOf(o.manifest) == partOf(wanted) && o.manifest.Spec.Removal == ""
		if o.maintenance {
			follows = o.mandatory || o.entry != nil && o.entry.Version == "" && cmp.Or(string(o.entry.Channel), activeChannel(kyma)) == partOf(wanted)
		}
		if !follows {
			if o.isLeaving() && partOf(o.installed) == partOf(wanted) && !p.gateOf(module).Allows(kyma.Name) {
				targets = append(targets, rollout.Target{Name: kyma.Name, Leaving: true})
			}
			continue
		}
		// A lister fails only for a missing object, which has no labels.
		cluster, _ := h.clusters.Lister().Get(kyma.Name)
		t := rollout.Target{
			Name: kyma.Name, Group: groupOf(strategy, cmp.Or(cluster, &clusterv1.ManagedCluster{}), kyma), Current: o.has(wanted) == rollout.Current,
			Health: wheelwright.TargetUnanswered,
		}
		t.Offline = !p.clusterCanAct || o.maintenance || !t.Current && api.IsOn(kyma, api.SkipReconciliationLabel)
		if o.err != nil {
			t.Health, t.Message = wheelwright.TargetUnhealthy, o.err.Error()
		} else if t.Current {
			t.Health, t.Message = healthOf(o.work, p.clusterCanAct)
			t.Caveat, t.HasNoHealth = health.CaveatOf(o.work), !health.HasHealth(o.work)
		}
		if targets = append(targets, t); !o.windowOpens.IsZero() {
			opens = append(opens, time.Until(o.windowOpens))
		}
	}
	return targets, opens
}

func groupOf(strategy rollout.Strategy, cluster *clusterv1.ManagedCluster, kyma *api.Kyma) rollout.Group {
	return strategy.GroupOf(labels.Merge(cluster.Labels, kyma.Labels))
}

func healthOf(work *workv1.ManifestWork, clusterCanAct bool) (wheelwright.TargetHealth, string) {
	switch reported := progressOf(work, clusterCanAct); {
	case workstatus.Condition(work, workv1.WorkApplied).ObservedGeneration != work.Generation:
		return wheelwright.TargetUnanswered, reported.message
	case reported.state == api.StateReady:
		return wheelwright.TargetHealthy, ""
	case reported.state == api.StateError:
		return wheelwright.TargetUnhealthy, reported.message
	default:
		return wheelwright.TargetProgressing, reported.message
	}
}
