package source

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// wholeVersion tells a tag that is a version from one like 20240101 or v2.
var wholeVersion = regexp.MustCompile(`^v?\d+\.\d+\.\d+($|[-+])`)

// versionTags returns the tags that are versions.
func versionTags(tags []string) []string {
	return slices.DeleteFunc(slices.Clone(tags), func(tag string) bool { return !wholeVersion.MatchString(tag) })
}

// isVersion holds for 1.2.3, and also for 1.2 and v1.
func isVersion(text string) bool {
	_, err := semver.NewVersion(text)
	return err == nil
}

// canBeRange reports whether a ref that names no branch or tag stands for a range of them. One like v1 or 1.2 does not, or the
// deletion of a branch of that name would ship some tag instead.
func canBeRange(ref string) bool {
	if version, err := semver.NewVersion(ref); err == nil {
		return wholeVersion.MatchString(ref) && version.Metadata() == ""
	}
	_, err := semver.NewConstraint(ref)
	return err == nil
}

// chooseVersion returns the candidate that is spelt as wanted, or else the highest in that range. With nothing wanted, that is
// the highest that is not a prerelease.
func chooseVersion(candidates []string, wanted string) (string, error) {
	if wanted != "" && slices.Contains(candidates, wanted) {
		return wanted, nil
	}
	wanted = cmp.Or(wanted, "*")
	allowed, err := semver.NewConstraint(wanted)
	if err != nil {
		return "", fmt.Errorf("%q is neither a version nor a range: write one like 1.2.3, 1.x or >=1.2 <2", wanted)
	}
	var versions []*semver.Version
	for _, candidate := range candidates {
		if version, err := semver.NewVersion(candidate); err == nil {
			versions = append(versions, version)
		}
	}
	slices.SortFunc(versions, func(a, b *semver.Version) int { return components.CompareVersions(b, a) })
	var passedOver []string
	for _, version := range versions {
		if allowed.Check(version) {
			return version.Original(), nil
		}
		passedOver = append(passedOver, version.Original())
	}
	return "", fmt.Errorf("no version matches %q: publish one, or choose among [%s]", wanted, messages.List(passedOver))
}

// isInRange takes an empty range for any version.
func isInRange(version, wanted string) bool {
	_, err := chooseVersion([]string{version}, wanted)
	return wanted == "" || err == nil
}
