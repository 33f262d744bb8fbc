package diff

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/masking"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	appsspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/spoke"
)

// A Secret's values are never shown. A value from one of the hub's Secrets can also be anywhere else in a chart's output, and
// in any encoding. So the chart is rendered again with other secrets, and whatever then differs is hidden too.

// tainting tells which parts of a rendering rest on secret values.
type tainting struct {
	// twins are the objects as they come out with other secrets. Without them, every part may rest on one.
	twins map[apply.ID]*objects.Wanted
}

// findTainting returns nil if the request's values have no secret.
func findTainting(ctx context.Context, spec *wheelwright.InstallationSpec, request render.Request) *tainting {
	if len(request.Settings.Sensitive) == 0 {
		return nil
	}
	var values any
	decoder := json.NewDecoder(strings.NewReader(cmp.Or(string(request.Settings.Values), "{}")))
	decoder.UseNumber()
	if decoder.Decode(&values) != nil {
		return &tainting{}
	}
	// Both were read from JSON, so they encode.
	original, _ := json.Marshal(values)
	request.Settings.Values, _ = json.Marshal(scrambled(values, sets.New(request.Settings.Sensitive...)))
	files := scrambledFiles(request.Files, request.Settings.Sensitive)
	if bytes.Equal(original, request.Settings.Values) && maps.EqualFunc(files, request.Files, bytes.Equal) {
		return nil
	}
	request.Files = files
	request.IgnoresSchemas = true
	result, err := render.Run(ctx, request, nil)
	if err != nil {
		return &tainting{}
	}
	// A twin that breaks the confinement still has its objects.
	forecast, _ := appsspoke.ForecastOf(spec, request.Settings, result)
	found := &tainting{twins: map[apply.ID]*objects.Wanted{}}
	for _, some := range append(slices.Collect(maps.Values(forecast.Hooks)), forecast.Objects) {
		for at := range some {
			found.twins[some[at].Ref.ID] = &some[at]
		}
	}
	return found
}

// scrambled changes each sensitive value in place, and keeps its length and its punctuation.
func scrambled(value any, sensitive sets.Set[string]) any {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			value[key] = scrambled(member, sensitive)
		}
	case []any:
		for at, item := range value {
			value[at] = scrambled(item, sensitive)
		}
	case json.Number:
		if sensitive.Has(string(value)) && !strings.ContainsAny(string(value), "eE") {
			return json.Number(strings.Map(nextCharacter, string(value)))
		}
	case string:
		if sensitive.Has(value) {
			return strings.Map(nextCharacter, value)
		}
	}
	return value
}

// scrambledFiles changes the secrets in the files that a chart can read as data, which may have been decrypted.
func scrambledFiles(files filetree.Tree, sensitive []string) filetree.Tree {
	// A shorter text is also a word of many a file that has no secret.
	const shortest = 6
	var pairs []string
	for _, secret := range sensitive {
		for line := range strings.SplitSeq(secret, "\n") {
			if len(line) >= shortest {
				pairs = append(pairs, line, strings.Map(nextCharacter, line))
			}
		}
	}
	replacer := strings.NewReplacer(pairs...)
	changed := maps.Clone(files)
	for name, text := range files {
		isChartsOwn := strings.Contains("/"+name, "/templates/") || slices.Contains(chartFiles, path.Base(name)) || path.Ext(name) == ".tgz"
		if !isChartsOwn {
			changed[name] = []byte(replacer.Replace(string(text)))
		}
	}
	return changed
}

var chartFiles = []string{"Chart.yaml", "Chart.lock", "values.schema.json"}

func nextCharacter(r rune) rune {
	switch {
	case r >= '0' && r <= '9':
		// A number cannot begin with 0.
		return '1' + (r-'0')%9
	case r == 'z' || r == 'Z':
		return r - ('z' - 'a')
	case unicode.IsLetter(r):
		return r + 1
	}
	return r
}

// masked returns a manifest's content with a fingerprint in the place of each secret value. The tainting can be nil.
func (r *run) masked(manifest *unstructured.Unstructured, id apply.ID, tainted *tainting) map[string]any {
	fingerprint := func(value any) string { return masking.Fingerprint(r.maskKey, fmt.Append(nil, value)) }
	shown := manifest.DeepCopy().Object
	if tainted != nil {
		var twin map[string]any
		if found := tainted.twins[id]; found != nil {
			twin = apply.Normalized(found.Whole()).Object
		}
		hideDifferences(shown, twin, fingerprint)
		// The masking of Secrets goes by these two.
		shown["apiVersion"] = manifest.GetAPIVersion()
		shown["kind"] = manifest.GetKind()
	}
	masking.Secrets(shown, func(_, value string) string {
		if fingerprints.FindString(value) == value && value != "" {
			return value
		}
		return fingerprint(value)
	})
	return shown
}

// hideDifferences changes a value in place. Of a text with several lines, it hides only those that the twin lacks.
func hideDifferences(value, twin any, fingerprint func(any) string) any {
	switch value := value.(type) {
	case map[string]any:
		members, _ := twin.(map[string]any)
		for key, member := range value {
			value[key] = hideDifferences(member, members[key], fingerprint)
		}
		return value
	case []any:
		items, _ := twin.([]any)
		items = append(slices.Clone(items), make([]any, len(value))...)
		for at, item := range value {
			value[at] = hideDifferences(item, items[at], fingerprint)
		}
		return value
	case string:
		text, _ := twin.(string)
		harmless := sets.New(strings.Split(text, "\n")...).Insert("")
		lines := strings.Split(value, "\n")
		for at, line := range lines {
			if !harmless.Has(line) {
				lines[at] = fingerprint(line)
			}
		}
		return strings.Join(lines, "\n")
	}
	if value != twin {
		return fingerprint(value)
	}
	return value
}

// fingerprints matches what masking.Fingerprint returns.
var fingerprints = regexp.MustCompile(`\(hidden, [0-9a-f]{8}\)`)
