package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// A thousand clusters whose values differ only in their names would take a thousand renderings. So one of them is the model of
// all. That is done only for a fact with many values, since a chart may well test for one of a few, such as a region.

const (
	// fewValues is the most that a fact can have and still be rendered for each.
	fewValues = 16
	// renderingsAtOnce is above the number of processes that package render starts.
	renderingsAtOnce = 8
)

// facts returns what the subject's expressions can have read of a target, with the target's name first.
func (s *subject) facts(t *target) (names, values []string) {
	names, values = []string{"NAME"}, []string{t.name}
	if s.expressions == "" || t.cluster == nil {
		return names, values
	}
	cluster := resolve.ClusterOf(t.cluster)
	for _, some := range []map[string]string{cluster.Labels, cluster.Annotations, cluster.Claims} {
		for _, key := range slices.Sorted(maps.Keys(some)) {
			if some[key] != "" && strings.Contains(s.expressions, key) {
				names = append(names, key)
				values = append(values, some[key])
			}
		}
	}
	return names, values
}

// withoutWord replaces a word wherever it is not part of a longer one.
func withoutWord(text, word, standIn string) string {
	pieces := strings.Split(text, word)
	if len(pieces) == 1 || word == "" {
		return text
	}
	isInWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	var replaced strings.Builder
	replaced.WriteString(pieces[0])
	for at, piece := range pieces[1:] {
		before, _ := utf8.DecodeLastRuneInString(pieces[at])
		after, _ := utf8.DecodeRuneInString(piece)
		if isInWord(before) || isInWord(after) {
			replaced.WriteString(word)
		} else {
			replaced.WriteString("\x00" + standIn + "\x00")
		}
		replaced.WriteString(piece)
	}
	return replaced.String()
}

// variety knows in which of their facts and secrets a subject's touched targets are many.
type variety struct {
	// values has those of each fact, and holders counts the targets that have each secret.
	values  map[string]sets.Set[string]
	holders map[string]int
	targets int
}

func (s *subject) variety() variety {
	found := variety{values: map[string]sets.Set[string]{}, holders: map[string]int{}}
	for _, t := range s.targets {
		if !t.isTouched {
			continue
		}
		found.targets++
		names, values := s.facts(t)
		for at, name := range names {
			if found.values[name] == nil {
				found.values[name] = sets.New[string]()
			}
			found.values[name].Insert(values[at])
		}
		for secret := range sets.New(t.sensitive()...) {
			found.holders[secret]++
		}
	}
	return found
}

func (t *target) sensitive() []string {
	return slices.Concat(cmp.Or(t.before, &delivery{}).sensitive, cmp.Or(t.after, &delivery{}).sensitive)
}

// likeness is the same for the targets that one model can stand for.
func (v variety) likeness(s *subject, t *target) string {
	before, after := cmp.Or(t.before, &delivery{}), cmp.Or(t.after, &delivery{})
	settings := before.settings + "\n" + after.settings
	if v.targets > fewValues {
		settings = v.withoutOwnSecrets(settings, t.sensitive())
	}
	names, values := s.facts(t)
	for at, name := range names {
		if len(v.values[name]) > fewValues {
			settings = withoutWord(settings, values[at], name)
		}
	}
	return before.basis + "\n" + after.basis + "\n" + settings
}

// withoutOwnSecrets numbers the secrets that no other target has, in the order of their first use. So it stays known which change.
func (v variety) withoutOwnSecrets(settings string, sensitive []string) string {
	type secret struct {
		at    int
		forms []string
	}
	var secrets []secret
	for text := range sets.New(sensitive...) {
		// Both always encode. A value is the first in the settings, and a copied Secret has the second.
		plain, _ := json.Marshal(text)
		encoded, _ := json.Marshal([]byte(text))
		at := strings.Index(settings, string(plain))
		if at < 0 {
			at = strings.Index(settings, string(encoded))
		}
		if v.holders[text] == 1 && at >= 0 {
			secrets = append(secrets, secret{at: at, forms: []string{string(plain), string(encoded)}})
		}
	}
	slices.SortFunc(secrets, func(a, b secret) int { return a.at - b.at })
	for number, each := range secrets {
		for _, form := range each.forms {
			settings = strings.ReplaceAll(settings, form, fmt.Sprint("\x00", number, "\x00"))
		}
	}
	return settings
}

// chooseModels gives each touched target its model, and returns the models.
func (r *run) chooseModels(s *subject) (models []*target) {
	var varied variety
	if !r.RendersEach {
		varied = s.variety()
	}
	byLikeness := map[string]*target{}
	for _, t := range s.targets {
		if !t.isTouched {
			continue
		}
		likeness := varied.likeness(s, t)
		if byLikeness[likeness] == nil {
			byLikeness[likeness] = t
			models = append(models, t)
		}
		t.model = byLikeness[likeness]
		if t.model != t && t.after != nil && t.after.settings != t.model.after.settings {
			s.note("Of the clusters whose values differ only in a name, a label or a secret of their own, one is rendered. --each renders all.")
		}
	}
	return models
}

// render renders the deliveries of all models, and each only once.
func (r *run) render(ctx context.Context, subjects []*subject) error {
	var renderers errgroup.Group
	renderers.SetLimit(renderingsAtOnce)
	for _, s := range subjects {
		renderings := map[string]func() (*rendering, error){}
		for _, model := range r.chooseModels(s) {
			for _, each := range []*delivery{model.before, model.after} {
				if each == nil {
					continue
				}
				if renderings[each.key()] == nil {
					renderings[each.key()] = sync.OnceValues(func() (*rendering, error) { return each.render(ctx) })
				}
				shared := renderings[each.key()]
				renderers.Go(func() error {
					each.rendered, each.renderErr = shared()
					return nil
				})
			}
		}
	}
	// The failures are in the deliveries.
	_ = renderers.Wait()
	return context.Cause(ctx)
}
