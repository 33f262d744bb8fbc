package importer

import (
	"cmp"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// variables are those of a Kustomization's postBuild.
type variables struct {
	isOn   bool
	values map[string]string
	// hasUnknown means that some come from a Secret, or from a ConfigMap that is not in the input.
	hasUnknown bool
}

func (l *fluxLoader) variablesOf(kustomization *document) variables {
	postBuild := kustomization.at("spec", "postBuild")
	v := variables{values: map[string]string{}}
	for _, reference := range postBuild.at("substituteFrom").items() {
		reference.skip("optional")
		data := l.configMapData(reference.at("kind").text(), kustomization.namespace, reference.at("name").text())
		if data == nil {
			// It could replace any of the earlier ones.
			clear(v.values)
			v.hasUnknown = true
		}
		for name, value := range data {
			v.values[name], _ = value.(string)
		}
	}
	for _, name := range postBuild.at("substitute").keys() {
		v.values[name] = postBuild.at("substitute", name).text()
	}
	isAlways := postBuild.at("substituteStrategy").text() == "Always"
	v.isOn = isAlways || v.hasUnknown || len(v.values) > 0
	return v
}

func isSubstituted(object *document) bool {
	const key = "kustomize.toolkit.fluxcd.io/substitute"
	return object.at("metadata", "labels", key).value != "disabled" && object.at("metadata", "annotations", key).value != "disabled"
}

var (
	fluxVariable = regexp.MustCompile(`\$\$|\$\{[^}]*\}`)
	// simpleVariable matches a name, with or without a default.
	simpleVariable = regexp.MustCompile(`^\$\{(\w+)(?::?[=-]([^$]*))?\}$`)
)

// fillIn returns the object as Flux applies it. Flux replaces variables in its text, so a value can become a number.
func (v variables) fillIn(object *document, targetNamespace string) *document {
	var unknown []string
	text := object.yaml()
	if v.isOn && isSubstituted(object) {
		text = fluxVariable.ReplaceAllStringFunc(text, func(variable string) string {
			value, isKnown := v.valueOf(variable)
			if !isKnown {
				unknown = appendNew(unknown, variable)
			}
			return value
		})
	}
	value, err := parseYAML([]byte(text))
	if err != nil {
		object.blockf("is no YAML once its variables are filled in: correct them")
		return object
	}
	filled := newObject(object.file, value)
	filled.namespace = cmp.Or(targetNamespace, filled.namespace)
	if len(unknown) > 0 {
		filled.add(note{blocks: true, text: "has " + strings.Join(unknown, " and ") + ", which only the cluster can fill in: use " +
			"helm.valuesFrom, or ${ } over the cluster's labels"})
	}
	return filled
}

// valueOf returns a variable that it does not know as it is.
func (v variables) valueOf(variable string) (_ string, isKnown bool) {
	if variable == "$$" {
		return "$", true
	}
	match := simpleVariable.FindStringSubmatch(variable)
	if match == nil {
		return variable, false
	}
	value, isSet := v.values[match[1]]
	if v.hasUnknown && !isSet {
		return variable, false
	}
	return cmp.Or(strings.ReplaceAll(value, "\n", ""), match[2]), true
}

// reportVariables holds back an Application whose objects have variables, which it would apply as they are written.
func reportVariables(d *draft, postBuild *field, workloads []*document, isBuilt bool) {
	if postBuild.isOff() {
		return
	}
	var uses []string
	for _, object := range workloads {
		found := sets.New(fluxVariable.FindAllString(strings.ReplaceAll(object.yaml(), "$${", "${"), -1)...).Delete("$$")
		switch {
		case !isSubstituted(object):
		case len(found) > 0:
			uses = append(uses, strings.Join(sets.List(found), " and ")+" in "+object.key())
		case object.at("sops").exists():
			postBuild.notef("is not applied to %s, which is encrypted and was not looked into: write out any variable there", object.key())
		}
	}
	if !isBuilt {
		uses = []string{"variables in files that were not looked into"}
	}
	if len(uses) > 0 {
		postBuild.isRead = true
		d.blockf(postBuild, "fills in %s, and a source's files are applied as they are: set those fields with kustomize.patches, "+
			"whose values can hold ${ } over the cluster's labels", messages.List(uses))
	}
}
