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

// choice is what a check is to take.
type choice struct {
	// versions has the highest first.
	versions []string
	// floor is the applied version, while the spec that chose it stands.
	floor *semver.Version
	// withdrawn is the floor, if the source has neither it nor a higher version. It then leads versions.
	withdrawn string
}

// selection hashes the fields whose change permits a lower version. Pausing a subscription or
// changing its credentials must not. Status stores the hash, so its input must stay the same in every release.
func selection(spec api.ComponentSubscriptionSpec) string {
	fields := []string{spec.Component, spec.Semver, spec.Source.URL, ptr.Deref(spec.Destination, api.Repository{}).URL}
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", fields)))
}

// choose takes available versions with the highest first, and a nil constraint for any.
func choose(subscription *api.ComponentSubscription, constraint *semver.Constraints, available []*semver.Version) (c choice) {
	matches := func(version *semver.Version) bool { return constraint == nil || constraint.Check(version) }
	status := subscription.Status
	// A status from the Open Component Model's controller has no selection.
	if applied, err := semver.NewVersion(status.LastAppliedVersion); err == nil && matches(applied) &&
		(status.LastAppliedSelection == "" || status.LastAppliedSelection == selection(subscription.Spec)) {
		c.floor = applied
	}
	for _, version := range available {
		if matches(version) {
			c.versions = append(c.versions, version.Original())
		}
	}
	if c.floor != nil && (len(c.versions) == 0 || c.isStepBack(c.versions[0])) {
		c.withdrawn, c.versions = status.LastAppliedVersion, slices.Insert(c.versions, 0, status.LastAppliedVersion)
	}
	if subscription.Spec.VersionPolicy != api.VersionPolicyAll {
		c.versions = c.versions[:min(len(c.versions), 1)]
	}
	return c
}

func (c choice) isStepBack(version string) bool {
	return c.floor != nil && components.CompareVersions(semver.MustParse(version), c.floor) < 0
}
