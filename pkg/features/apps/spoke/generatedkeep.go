package spoke

import (
	"cmp"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/bcrypt"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// keepAll changes the rendered objects in place, and names the generated values that it cannot keep.
func keepAll(compared []comparedObject) (unkept []string) {
	var values, checksums []generatedValue
	for at := range compared {
		for _, value := range generatedIn(&compared[at]) {
			if value.mayBeChecksum() {
				checksums = append(checksums, value)
			} else {
				values = append(values, value)
			}
		}
	}
	isRenewed := renewedAmong(values, compared)
	kept, rest := keepable(slices.DeleteFunc(slices.Clone(values), isRenewed))
	for _, value := range kept {
		value.set(value.live)
	}

	// One password can stand in several places, and must stay the same in all of them.
	keptParts := newSubstitution(kept)
	for _, value := range rest {
		text, isWhole := keptParts.apply(value)
		value.set(text)
		if !isWhole && value.live != "" {
			unkept = append(unkept, value.String())
		}
	}

	restartsPods := slices.ContainsFunc(values, func(value generatedValue) bool { return changesConfiguration(value.object) })
	for _, checksum := range checksums {
		if !restartsPods && checksum.live != "" {
			checksum.set(checksum.live)
		}
	}
	return unkept
}

// keepable picks the values that can be the cluster's as a whole.
func keepable(values []generatedValue) (kept, rest []generatedValue) {
	for _, value := range values {
		if value.live != "" && (value.isMark() || differsOnlyWhereGenerated(value.first, value.second, value.live)) {
			kept = append(kept, value)
		} else {
			rest = append(rest, value)
		}
	}
	return kept, rest
}

// substitution puts kept values into the other texts that have them, plain or in base64.
type substitution struct{ inFirst, inSecond *strings.Replacer }

func newSubstitution(kept []generatedValue) substitution {
	// A shorter text turns up in others by chance.
	const shortest = 6
	// A replacer tries its texts in order, and one may begin with another.
	longestFirst := slices.SortedStableFunc(slices.Values(kept), func(a, b generatedValue) int { return len(b.first) - len(a.first) })
	var inFirst, inSecond []string
	for _, value := range longestFirst {
		if min(len(value.first), len(value.second)) >= shortest && !value.isMark() {
			inFirst = append(inFirst, value.first, value.live, toBase64(value.first), toBase64(value.live))
			inSecond = append(inSecond, value.second, value.live, toBase64(value.second), toBase64(value.live))
		}
	}
	return substitution{inFirst: strings.NewReplacer(inFirst...), inSecond: strings.NewReplacer(inSecond...)}
}

// apply reports too whether nothing generated is left in the text.
func (s substitution) apply(value generatedValue) (text string, isWhole bool) {
	text = s.inFirst.Replace(value.first)
	return text, text == s.inSecond.Replace(value.second)
}

// renewedAmong returns a test for the values that would be wrong to keep, and that can be drawn anew without loss.
func renewedAmong(values []generatedValue, compared []comparedObject) func(generatedValue) bool {
	certificates := slices.DeleteFunc(slices.Clone(values), func(value generatedValue) bool { return certificateIn(value.first) == nil })
	renewsCertificates := !canKeepCertificates(certificates)
	return func(value generatedValue) bool {
		isBesideCertificate := slices.ContainsFunc(certificates, func(other generatedValue) bool { return other.object == value.object })
		isCertificateOrItsKey := isBesideCertificate && pemIn(value.first) != nil
		return renewsCertificates && isCertificateOrItsKey || hashesAnotherPassword(value, compared)
	}
}

// canKeepCertificates decides for all of a chart's certificates at once, as one may have signed the others.
func canKeepCertificates(certificates []generatedValue) bool {
	kept, rest := keepable(certificates)
	keptParts := newSubstitution(kept)
	isMissing := func(value generatedValue) bool {
		_, isWhole := keptParts.apply(value)
		// A copy of a certificate is of no use without its key, which a missing Secret may have held.
		return !isWhole || isSecret(value.object.rendered) && !value.object.isInService() && hasPrivateKey(value.object.rendered)
	}
	hasOtherNames := func(value generatedValue) bool {
		wanted, live := certificateIn(value.first), certificateIn(value.live)
		// Something else may have put its own in the place of the chart's.
		return live != nil && !namesOf(live).IsSuperset(namesOf(wanted))
	}
	return !slices.ContainsFunc(rest, isMissing) && !slices.ContainsFunc(kept, hasOtherNames)
}

func hasPrivateKey(secret *unstructured.Unstructured) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(dataOf(secret))), func(text string) bool {
		return strings.Contains(text, "PRIVATE KEY-----")
	})
}

// pemIn reads a text that is PEM, plain or in base64 as in a webhook's caBundle. It returns nil for any other.
func pemIn(text string) *pem.Block {
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
		text = string(decoded)
	}
	if !strings.HasPrefix(text, "-----BEGIN ") {
		return nil
	}
	block, _ := pem.Decode([]byte(text))
	return block
}

// certificateIn returns nil for a text that is no certificate.
func certificateIn(text string) *x509.Certificate {
	block := pemIn(text)
	if block == nil {
		return nil
	}
	certificate, _ := x509.ParseCertificate(block.Bytes)
	return certificate
}

// namesOf returns the hosts that a certificate is for.
func namesOf(certificate *x509.Certificate) sets.Set[string] {
	names := sets.New(certificate.DNSNames...)
	for _, address := range certificate.IPAddresses {
		names.Insert(address.String())
	}
	return names
}

// saltedHash matches what a chart's htpasswd and bcrypt give. A hash of a higher cost could take hours to check.
var saltedHash = regexp.MustCompile(`\$2a\$10\$[./A-Za-z0-9]{53}`)

// hashesAnotherPassword reports whether a value is the hash of a password that the chart's Secrets have, and the cluster's is not.
func hashesAnotherPassword(value generatedValue, compared []comparedObject) bool {
	wanted, live := saltedHash.FindString(value.first), saltedHash.FindString(value.live)
	if wanted == "" || live == "" {
		return false
	}
	isHashOf := func(hash, password string) bool {
		return bcrypt.CompareHashAndPassword([]byte(hash), []byte(password)) == nil
	}
	for _, password := range changedSecretValues(compared) {
		if isHashOf(wanted, password) {
			return !isHashOf(live, password)
		}
	}
	return false
}

// changedSecretValues returns those that are not generated, and that the cluster does not have.
func changedSecretValues(compared []comparedObject) (changed []string) {
	for _, secret := range compared {
		if !isSecret(secret.rendered) {
			continue
		}
		again, live := dataOf(secret.again), dataOf(cmp.Or(secret.live, &unstructured.Unstructured{}))
		for key, value := range dataOf(secret.rendered) {
			if value == again[key] && value != live[key] {
				changed = append(changed, value)
			}
		}
	}
	return changed
}

// changesConfiguration reports whether an object is a ConfigMap or a Secret whose data will change on the cluster.
// It passes over the keys that others have added.
func changesConfiguration(object *comparedObject) bool {
	if !isConfiguration(object.rendered) || !object.isInService() {
		return false
	}
	liveData := dataOf(object.live)
	for key, value := range dataOf(object.rendered) {
		if value != "" && liveData[key] != value {
			return true
		}
	}
	return false
}

// differsOnlyWhereGenerated reports whether the cluster's text has all that two renderings have in common: their start, their
// end, and their whole lines. A word that they share only in part is generated.
func differsOnlyWhereGenerated(first, second, live string) bool {
	const wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/=_"
	// Two random texts can share so few characters by chance.
	const chance = 2
	shorter := min(len(first), len(second))
	start, end := 0, 0
	for start < shorter && first[start] == second[start] {
		start++
	}
	for start+end < shorter && first[len(first)-1-end] == second[len(second)-1-end] {
		end++
	}
	prefix, suffix := strings.TrimRight(first[:start], wordCharacters), strings.TrimLeft(first[len(first)-end:], wordCharacters)
	if len(prefix) > chance && !strings.HasPrefix(live, prefix) || len(suffix) > chance && !strings.HasSuffix(live, suffix) {
		return false
	}
	// Two certificates of one moment share lines that an older one lacks.
	if strings.HasPrefix(first, "-----BEGIN ") {
		return true
	}
	linesOf := func(text string) sets.Set[string] { return sets.New(strings.Split(text, "\n")...) }
	return linesOf(live).IsSuperset(linesOf(first).Intersection(linesOf(second)))
}
