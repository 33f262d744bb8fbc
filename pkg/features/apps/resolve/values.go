package resolve

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve/expression"
)

// Only the maps and lists that lead to an expression have these types, and are made anew for each cluster.
type (
	templatedMap  map[string]any
	templatedList []any
)

func (p *parser) values(where string, raw *runtime.RawExtension) map[string]any {
	if raw == nil || len(raw.Raw) == 0 {
		return nil
	}
	values, err := decodeValues(raw.Raw)
	if err != nil {
		p.fail(where, errors.New("it must be a map of keys to values"))
	}
	p.markExpressions(where, values)
	return values
}

var expressionAboutCluster = regexp.MustCompile(`\$\{[^}]*\.Cluster`)

func (p *parser) checkKey(where, key string) {
	if expressionAboutCluster.MatchString(key) {
		p.fail(where, errors.New("only a value can hold an expression, and this is a key: use an override for each key"))
	}
}

// markExpressions puts a field in the place of each string with an expression, and reports whether it has found any.
func (p *parser) markExpressions(where string, value any) (_ any, isTemplated bool) {
	switch value := value.(type) {
	case string:
		if expression.Occurs(value) {
			return p.field(where, value), true
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			place := placeBelow(where, "."+strings.ReplaceAll(key, ".", `\.`))
			p.checkKey(place, key)
			marked, hasExpression := p.markExpressions(place, value[key])
			value[key] = marked
			isTemplated = isTemplated || hasExpression
		}
		if isTemplated {
			return templatedMap(value), true
		}
	case []any:
		for i, item := range value {
			marked, hasExpression := p.markExpressions(placeBelow(where, fmt.Sprintf("[%d]", i)), item)
			value[i] = marked
			isTemplated = isTemplated || hasExpression
		}
		if isTemplated {
			return templatedList(value), true
		}
	}
	return value, false
}

// maxPlace keeps the paths of many values below one long key from filling the memory.
const maxPlace = 300

func placeBelow(where, step string) string { return messages.Cut(where+step, maxPlace) }

// fill goes in the order of the keys, so that a cluster with several faults is always told of the same one.
func fill(value any, scope *expression.Scope) (_ any, err error) {
	switch value := value.(type) {
	case field:
		return value.value(scope)
	case templatedMap:
		filled := make(map[string]any, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			filled[key], err = fill(value[key], scope)
			if err != nil {
				return nil, err
			}
		}
		return filled, nil
	case templatedList:
		filled := make([]any, len(value))
		for i, item := range value {
			filled[i], err = fill(item, scope)
			if err != nil {
				return nil, err
			}
		}
		return filled, nil
	}
	return value, nil
}

// merger layers one cluster's values. It shares maps and lists with other clusters, and so never modifies one.
type merger struct {
	values map[string]any
	// secrets are the texts that have come from a Secret or were encrypted. A later layer can have replaced them.
	secrets sets.Set[string]
	// hasSecrets also holds where a Secret has given only keys or booleans.
	hasSecrets bool
}

func (m *merger) merge(layer parsedValues) {
	m.values = loader.MergeMaps(m.values, layer.values)
	m.secrets.Insert(layer.secrets...)
	m.hasSecrets = m.hasSecrets || layer.isSecret
}

func (s *resolution) resolveValues() (err error) {
	m := &merger{secrets: sets.New[string]()}
	for _, l := range s.matching {
		if err := s.mergeLayer(m, l); err != nil {
			return err
		}
	}
	if len(m.values) == 0 {
		return nil
	}
	if m.hasSecrets {
		s.result.HasSecrets = true
		// A secret that an override has replaced is not this cluster's, and must not reach it by this list either.
		s.markSensitive(slices.DeleteFunc(appendTexts(nil, m.values), func(text string) bool { return !m.secrets.Has(text) })...)
	}
	s.result.Settings.Values, err = json.Marshal(m.values)
	return err
}

func (s *resolution) mergeLayer(m *merger, l *layer) error {
	for _, file := range l.valuesFiles {
		if err := s.mergeFile(m, file); err != nil {
			return err
		}
	}
	for _, reference := range l.valuesFrom {
		if err := s.mergeReference(m, reference); err != nil {
			return err
		}
	}
	filled, err := fill(templatedMap(l.values), s.scope)
	if err != nil {
		return err
	}
	m.merge(parsedValues{values: filled.(map[string]any)})
	return nil
}

func (s *resolution) mergeFile(m *merger, file valuesFile) error {
	name, err := file.resolve(s.scope)
	if err != nil {
		return err
	}
	if _, exists := s.subject.Files[name]; !exists {
		if file.optional {
			return nil
		}
		return fmt.Errorf("%s names the file %q, which the source does not have: add it, or set optional", file.where, name)
	}
	parsed, isKnown := s.valuesFiles[name]
	if !isKnown {
		parsed = s.parseFile(name)
		s.valuesFiles[name] = parsed
	}
	if parsed.fault != nil {
		return fmt.Errorf("%s: %w", file.where, parsed.fault)
	}
	m.merge(parsed)
	return nil
}

func (r *Resolver) parseFile(name string) parsedValues {
	opened, err := r.open(name)
	if err != nil {
		return parsedValues{fault: err}
	}
	values, err := parseValues(opened.Content)
	if err != nil {
		return parsedValues{fault: fmt.Errorf("cannot read %q: %w", name, err)}
	}
	return parsedValues{values: values, secrets: opened.Secrets, isSecret: isEncrypted(name, r.subject.Files[name])}
}

// appendTexts adds every string and number that a value holds.
func appendTexts(texts []string, value any) []string {
	switch value := value.(type) {
	case string:
		return append(texts, value)
	case json.Number:
		return append(texts, value.String())
	case map[string]any:
		for _, item := range value {
			texts = appendTexts(texts, item)
		}
	case []any:
		for _, item := range value {
			texts = appendTexts(texts, item)
		}
	}
	return texts
}
