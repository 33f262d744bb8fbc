package hub

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"
	"k8s.io/utils/ptr"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
)

// choice is the versions that a check is to verify and copy.
type choice struct {
	// versions has the highest first.
	versions []string
	// floor is the applied version, below which the subscription does not go. It is nil if a lower version is allowed.
	floor *semver.Version
	// withdrawn is the floor, if the source has neither it nor a higher version. It is then the first of versions.
	withdrawn string
}

// selection hashes the fields whose change permits a lower version. Pausing a subscription or
// changing its credentials must not. Status stores the hash, so its input must stay the same in every release.
func selection(spec api.ComponentSubscriptionSpec) string {
	fields := []string{spec.Component, spec.Semver, spec.Source.URL, ptr.Deref(spec.Destination, api.Repository{}).URL}
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", fields)))
}

// choose picks from the available versions, which have the highest first. A nil constraint allows any version.
func choose(subscription *api.ComponentSubscription, constraint *semver.Constraints, available []*semver.Version) choice {
	chosen := choice{floor: floorOf(subscription, constraint)}
	for _, version := range available {
		if allows(constraint, version) {
			chosen.versions = append(chosen.versions, version.Original())
		}
	}
	if chosen.floor != nil && (len(chosen.versions) == 0 || chosen.isDowngrade(chosen.versions[0])) {
		chosen.withdrawn = subscription.Status.LastAppliedVersion
		chosen.versions = slices.Insert(chosen.versions, 0, chosen.withdrawn)
	}
	if subscription.Spec.VersionPolicy != api.VersionPolicyAll && len(chosen.versions) > 1 {
		chosen.versions = chosen.versions[:1]
	}
	return chosen
}

// floorOf returns the applied version for as long as the spec that chose it stands, and otherwise nil.
func floorOf(subscription *api.ComponentSubscription, constraint *semver.Constraints) *semver.Version {
	status := subscription.Status
	applied, err := semver.NewVersion(status.LastAppliedVersion)
	if err != nil || !allows(constraint, applied) {
		return nil
	}
	// A status from the Open Component Model's controller has no selection.
	if status.LastAppliedSelection != "" && status.LastAppliedSelection != selection(subscription.Spec) {
		return nil
	}
	return applied
}

func allows(constraint *semver.Constraints, version *semver.Version) bool {
	return constraint == nil || constraint.Check(version)
}

func (c choice) isDowngrade(version string) bool {
	return c.floor != nil && components.CompareVersions(semver.MustParse(version), c.floor) < 0
}
