// Package facts reads what a host is, and fills a registration's templates with that. The facts have Elemental's names where
// Elemental has them. The package talks to no API server.
package facts

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Facts describe a host. Their keys are GROUP/NAME, such as Product/SerialNumber.
type Facts map[string]wheelwright.Fact

const (
	// maxLength is the longest fact that a MachineEnrolment takes.
	maxLength = 256
	// maxDevices is a number of interfaces, and of disks, that keeps the facts within what a MachineEnrolment takes.
	maxDevices = 48
)

// Hash tells hosts apart by what outlasts a reinstallation. It is empty for a host with no identifier.
// It is stored, so its input must stay the same in every release.
func (f Facts) Hash() string {
	// Cheap boards share a UUID and a serial number, so a MAC address counts too.
	identifiers := []wheelwright.Fact{f["Product/UUID"], f["Product/SerialNumber"], f.lowestMACAddress()}
	if allEmpty(identifiers) {
		identifiers = []wheelwright.Fact{f["OS/MachineID"]}
	}
	if allEmpty(identifiers) {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", identifiers)))
}

func allEmpty(facts []wheelwright.Fact) bool { return cmp.Or(facts...) == "" }

func (f Facts) lowestMACAddress() wheelwright.Fact {
	var lowest wheelwright.Fact
	for i := range maxDevices {
		address := f[fmt.Sprintf("Network/NICs/%d/MacAddress", i)]
		if address != "" && (lowest == "" || address < lowest) {
			lowest = address
		}
	}
	return lowest
}
