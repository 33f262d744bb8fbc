// Package upgrade installs a fleet with the first release's binary, and upgrades it to this source tree's by the documented steps.
package upgrade

import (
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestAFleetOfTheFirstReleaseUpgradesInPlace(t *testing.T) {
	previous := release{image: "example.org/wheelwright:previous", binary: buildRelease(t, firstRelease)}
	next := release{image: "example.org/wheelwright:next", binary: fixture.Must(sandbox.BuildOperator(t.Context()))(t)}

	orders := map[string][]func(*fleet){
		"hub first":    {(*fleet).upgradeHub, (*fleet).upgradeSites},
		"spokes first": {(*fleet).upgradeSites, (*fleet).upgradeHub},
	}
	for name, steps := range orders {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := installFleet(t, previous, next)
			for _, upgrade := range steps {
				upgrade(f)
				f.checkRenewals()
				f.checkNothingIsRedone()
				f.deliverNextVersion()
				f.checkNothingIsRedone()
				f.checkNobodyHasJoinedAgain()
			}
			f.checkTheControllerHasLostItsWideRights()
			f.checkRevocation()
		})
	}
}
