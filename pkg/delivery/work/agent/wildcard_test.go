package agent

import (
	mathrand "math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestWildcardAgreesWithARegularExpression(t *testing.T) {
	random := mathrand.New(mathrand.NewPCG(1, 1))
	word := func(alphabet string) string {
		letters := make([]byte, random.IntN(7))
		for i := range letters {
			letters[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(letters)
	}
	for range 5000 {
		pattern, text := word("ab.**"), word("ab.")
		want := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$").MatchString(text)
		if matchesWildcard(pattern, text) != want {
			t.Fatalf("%q against %q is not %t", pattern, text, want)
		}
	}
}
