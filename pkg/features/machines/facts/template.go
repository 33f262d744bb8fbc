package facts

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// olderNames turns the names of Elemental's earlier releases into those of today. The first pair that matches counts.
var olderNames = strings.NewReplacer(
	"System Information/Manufacturer", "Product/Vendor",
	"System Information/Product Name", "Product/Name",
	"System Information/SKU Number", "Product/SKU",
	"System Information/", "Product/",
	"BIOS Information/Release Date", "BIOS/Date",
	"BIOS Information/", "BIOS/",
	"Base Board Information/Manufacturer", "BaseBoard/Vendor",
	"Base Board Information/Product Name", "BaseBoard/Product",
	"Base Board Information/", "BaseBoard/",
	"Chassis Information/Manufacturer", "Chassis/Vendor",
	"Chassis Information/", "Chassis/",
	"System Data/CPU/Model", "CPU/Processor/Model",
	"System Data/CPU/Vendor", "CPU/Processor/Vendor",
	"System Data/Network/Number Interfaces", "Network/TotalNICs",
	"System Data/Network/", "Network/NICs/",
	"System Data/Block Devices/Number Devices", "Storage/TotalDisks",
	"System Data/Block Devices/", "Storage/Disks/",
	"System Data/", "",
	" ", "",
)

var variable = regexp.MustCompile(`\$\{[^}]*\}`)

// Check refuses a template that no host could fill.
func Check(template string) error {
	if strings.Contains(variable.ReplaceAllString(template, ""), "${") {
		return errors.New("a ${ lacks its }")
	}
	return nil
}

// Expand fills a template, and names the facts that are missing. A fact's text is not expanded in turn.
// Random values follow from the seed, so that enrolling again gives the same ones.
func (f Facts) Expand(template, seed string) (_ string, missing []string) {
	entropy := sha256.Sum256([]byte(seed))
	expanded := variable.ReplaceAllStringFunc(template, func(match string) string {
		name := match[len("${") : len(match)-len("}")]
		entropy = sha256.Sum256(entropy[:])
		value := cmp.Or(random(name, entropy), string(f[olderNames.Replace(name)]))
		if value == "" {
			missing = append(missing, name)
		}
		return value
	})
	return expanded, missing
}

// random is empty for a name other than Random/UUID, Random/Hex/LENGTH and Random/Int/LIMIT.
func random(name string, entropy [sha256.Size]byte) string {
	kind, argument := path.Split(name)
	// An argument that is no number is 0.
	number, _ := strconv.ParseUint(argument, 10, 63)
	switch {
	case name == "Random/UUID":
		return fmt.Sprintf("%x-%x-%x-%x-%x", entropy[:4], entropy[4:6], entropy[6:8], entropy[8:10], entropy[10:16])
	case kind == "Random/Hex/" && number <= 32:
		return hex.EncodeToString(entropy[:])[:number]
	case kind == "Random/Int/" && number > 0:
		return strconv.FormatUint(binary.BigEndian.Uint64(entropy[:])%number, 10)
	}
	return ""
}
