package facts

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	notInLabel = regexp.MustCompile(`[^A-Za-z0-9._]+`)
	notInName  = regexp.MustCompile(`[^a-z0-9.]+`)
)

// Label makes a label's value of any text. Its length is Elemental's, so that selectors go on matching.
func Label(text string) string {
	const notAtEdges, longest = "-._", 58
	value := strings.Trim(notInLabel.ReplaceAllString(text, "-"), notAtEdges)
	return strings.Trim(value[:min(len(value), longest)], notAtEdges)
}

// Name makes an object's name of any text. A name that is empty, too long or taken gets the start of the key's fingerprint
// as a suffix, so that it stays the machine's own.
func Name(text, fingerprint string, taken bool) string {
	const longest, suffixLength = 63, 8
	name := subdomainOf(text)
	if name != "" && len(name) <= longest && !taken {
		return name
	}
	suffix := "-" + fingerprint[:suffixLength]
	stem := cmp.Or(name[:min(len(name), longest-len(suffix))], "m")
	return strings.TrimRight(stem, "-.") + suffix
}

// subdomainOf returns a DNS subdomain of any length, or nothing.
func subdomainOf(text string) string {
	var parts []string
	for part := range strings.SplitSeq(notInName.ReplaceAllString(strings.ToLower(text), "-"), ".") {
		if trimmed := strings.Trim(part, "-"); trimmed != "" {
			parts = append(parts, trimmed)
		}
	}
	return strings.Join(parts, ".")
}
