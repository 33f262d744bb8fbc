package importer

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/Masterminds/sprig/v3"
)

// placeholders stand in for what differs among a generator's clusters, while a template is filled in and read. They are
// plain words, so that YAML, paths and --set take them as text. Each has the index of its expression.
type placeholders struct{ expressions *[]string }

const (
	clusterName = ".Cluster.Name"
	// clusterServer is no valid expression, so it is reported wherever it is left.
	clusterServer = "the cluster's server"
)

var placeholder = regexp.MustCompile(`zqcluster(\d+)qz`)

func newPlaceholders() placeholders { return placeholders{&[]string{clusterName, clusterServer}} }

func (p placeholders) of(expression string) string {
	if p.expressions == nil {
		return ""
	}
	*p.expressions = appendNew(*p.expressions, expression)
	return fmt.Sprintf("zqcluster%dqz", slices.Index(*p.expressions, expression))
}

func (p placeholders) expressionOf(word string) string {
	match := placeholder.FindStringSubmatch(word)
	if match == nil || match[0] != word || p.expressions == nil {
		return ""
	}
	index, err := strconv.Atoi(match[1])
	if err != nil || index >= len(*p.expressions) {
		return ""
	}
	return (*p.expressions)[index]
}

func (p placeholders) areIn(text string) bool {
	return p.expressions != nil && placeholder.MatchString(text)
}

func (p placeholders) before(text string) string { return text[:placeholder.FindStringIndex(text)[0]] }

func (p placeholders) remove(text string) string {
	return strings.Trim(placeholder.ReplaceAllString(text, ""), "-.")
}

// express returns a text as an Application takes it.
func (p placeholders) express(text string) string {
	words := placeholder.FindAllString(text, -1)
	between := placeholder.Split(text, -1)
	expressed := literal(between[0])
	for index, word := range words {
		if expression := p.expressionOf(word); expression != "" {
			expressed = beforeExpression(expressed)
			word = "${ " + expression + " }"
		}
		expressed += word + literal(between[index+1])
	}
	return expressed
}

// typed is for a text that YAML or --set reads. If that is only a label or an annotation, it can be a number or a boolean.
func (p placeholders) typed(text string) string {
	if expression := p.expressionOf(text); strings.HasPrefix(expression, "index ") {
		return p.of(expression + typed)
	}
	return text
}

var unquotedPlaceholder = regexp.MustCompile(`(?m)([:-] +)(zqcluster\d+qz)([ \r]*(?: #.*)?)$`)

// typedInYAML is typed for each placeholder that is a whole value without quotes.
func (p placeholders) typedInYAML(text string) string {
	return unquotedPlaceholder.ReplaceAllStringFunc(text, func(line string) string {
		match := unquotedPlaceholder.FindStringSubmatch(line)
		return match[1] + p.typed(match[2]) + match[3]
	})
}

var (
	goAction = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	// goLookup matches an action that only inserts a parameter: a path, or `index` with a path and a key.
	goLookup = regexp.MustCompile(`^\{\{\s*(?:\.([\w.]+)|index\s+\.([\w.]+)\s+"([^"]*)")\s*\}\}$`)
	// goClusterUse matches any other use of a cluster's parameters, or of all parameters at once.
	goClusterUse = regexp.MustCompile(`(^|[\s({|$])\.((name|nameNormalized|server|project|metadata)\b|[\s)|}])`)
)

// parameters are what a generator gives a template once.
type parameters struct {
	// values is nested for a Go template. For the older kind, its keys have dots.
	values map[string]any
	// clusters is nil unless a cluster generator has a part in them.
	clusters region
}

// templater fills in a set's templates.
type templater struct {
	placeholders
	isGo    bool
	options []string
}

// clusterParameter returns the placeholder for a parameter of the cluster generator, or nothing.
func (t templater) clusterParameter(name string) string {
	if key, isLabel := strings.CutPrefix(name, "metadata.labels."); isLabel {
		return t.of(lookup("Labels", key))
	}
	if key, isAnnotation := strings.CutPrefix(name, "metadata.annotations."); isAnnotation {
		return t.of(lookup("Annotations", key))
	}
	switch name {
	case "name", "nameNormalized":
		return t.of(clusterName)
	case "server":
		return t.of(clusterServer)
	}
	return ""
}

func (t templater) fill(text string, given parameters) (string, error) {
	var failure error
	text = goAction.ReplaceAllStringFunc(text, func(action string) string {
		filled, err := t.fillAction(action, given)
		failure = errors.Join(failure, err)
		return filled
	})
	if !t.isGo || failure != nil || !strings.Contains(text, "{{") {
		return text, failure
	}

	functions := sprig.HermeticTxtFuncMap()
	functions["normalize"] = normalize
	parsed, err := template.New("template").Funcs(functions).Option(t.options...).Parse(text)
	if err != nil {
		return "", err
	}
	var filled strings.Builder
	err = parsed.Execute(&filled, given.values)
	return filled.String(), err
}

// fillAction leaves an action that is Go's to carry out.
func (t templater) fillAction(action string, given parameters) (string, error) {
	name := strings.TrimSpace(action[2 : len(action)-2])
	if !t.isGo {
		if value, isGiven := given.values[name].(string); isGiven {
			return value, nil
		}
	} else if match := goLookup.FindStringSubmatch(action); match != nil {
		name = strings.TrimSuffix(match[1]+match[2]+"."+match[3], ".")
	} else if given.clusters != nil && t.computes(action, given) {
		return "", fmt.Errorf("%s computes with a cluster's parameters", action)
	}
	if given.clusters == nil {
		return action, nil
	}
	if word := t.clusterParameter(name); word != "" {
		return word, nil
	}
	if name == "project" {
		return "", nil
	}
	return action, nil
}

// computes reports whether an action would work on a placeholder, in the place of the real value.
func (t templater) computes(action string, given parameters) bool {
	return goClusterUse.MatchString(action) || strings.Contains(action, ".values") && t.areIn(fmt.Sprint(given.values["values"]))
}

var notInDNSNames = regexp.MustCompile(`[^a-z0-9.-]`)

// normalize is the function of that name in Argo CD's templates.
func normalize(name string) string {
	return strings.Trim(notInDNSNames.ReplaceAllString(strings.ToLower(name), "-"), "-.")
}

// expand returns a template with its parameters filled in, as a field of its own.
func (t templater) expand(template *field, given parameters) *field {
	value := mapStrings(template.object(), func(text string) any {
		filled, err := t.fill(text, given)
		if err != nil {
			template.blockf("cannot be filled in (%v): write that part with ${ }, or import the Applications that the set has made", err)
		}
		return filled
	})
	if hasInKey(value, "{{") {
		template.blockf("has a parameter in a key, which is not filled in: import the Applications that the set has made")
	}
	expansion := &field{doc: template.doc, path: template.path, value: value}
	template.doc.expansions = append(template.doc.expansions, expansion)
	return expansion
}
