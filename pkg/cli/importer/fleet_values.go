package importer

import (
	"path/filepath"
	"reflect"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// valuesOf reads inline values and then files, which is Fleet's order.
func (b *bundle) valuesOf(content bundleContent, options *field) (stack valueStack) {
	helm := options.at("helm")
	isTemplate := !b.options.at("helm", "disablePreProcess").flag()
	stack.addInline(translateFleetValues(helm.at("values").object(), isTemplate, helm.at("values")))
	for _, item := range helm.at("valuesFiles").items() {
		if b.repository == nil {
			item.blockf("is in no repository, since a HelmOp has none: write its values inline")
			continue
		}
		file := filepath.Join(b.local, item.text())
		values, err := readMap(file)
		if err != nil {
			item.blockf("cannot be read: %v", err)
			continue
		}
		// Fleet fills in expressions in these files too, and an Application takes a file as it is.
		translated := translateFleetValues(values, isTemplate, item)
		if content.chartFolder != "" && reflect.DeepEqual(translated, literalValues(values)) {
			stack.addFile(wheelwright.ValuesFile{Path: literal(relativePath(content.chartFolder, file))})
			continue
		}
		inline(&stack, translated, item)
	}
	return stack
}

// inline copies a file's values into the Application.
func inline(stack *valueStack, values map[string]any, at *field) {
	if _, isEncrypted := values["sops"]; isEncrypted {
		at.blockf("is encrypted, and is not in the chart's source: put its values into a Secret, and name that in helm.valuesFrom")
		return
	}
	at.notef("is copied into the Application: change its values there from now on")
	stack.addInline(values)
}

func fleetValuesFrom(options *field) (stack valueStack) {
	for _, item := range options.at("helm", "valuesFrom").items() {
		for _, kind := range []string{"configMapKeyRef", "secretKeyRef"} {
			reference := item.at(kind)
			if !reference.exists() {
				continue
			}
			name := reference.at("name").text()
			if namespace := reference.at("namespace").text(); namespace != "" {
				name = namespace + "-" + name
			}
			reference.doc.add(note{path: reference.path, text: readOnTheHub(name)})
			stack.addReference(keyReference(kind == "secretKeyRef", name, reference.at("key").text()))
		}
	}
	return stack
}

func readOnTheHub(name string) string {
	return "was read on each cluster, and is now read on the hub: create it as " + name + " in the Application's namespace, or " +
		"with ${ .Cluster.Name } in its name if the clusters' copies differ"
}
