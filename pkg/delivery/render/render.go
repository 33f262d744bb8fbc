package render

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/kustomization"
)

// render takes a request through its steps. Every error is a fault.
func (c *child) render() (*Result, error) {
	folder, err := filetree.Resolve(".", c.request.Folder)
	if err != nil {
		return nil, err
	}
	files := c.request.Files.FS()
	if info, err := fs.Stat(files, folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("the source has no folder %q: correct the path", folder)
	}
	for _, content := range c.request.Files {
		c.allowTimeFor(len(content))
	}
	format := Format(kustomization.FormatOf(files, folder))
	objects, err := c.renderSource(format, folder)
	if err != nil {
		return nil, err
	}
	settings, namespace := c.request.Settings, c.request.Release.Namespace
	objects, err = customize(objects, settings, namespace)
	if err != nil {
		return nil, err
	}
	copies, err := secretCopies(settings.Secrets, objects, namespace)
	if err != nil {
		return nil, err
	}
	result, err := assemble(format, objects, namespace)
	if err != nil {
		return nil, err
	}
	// Copies alone do not count: an empty result would have all that was delivered before pruned.
	if result.isEmpty() {
		return nil, fmt.Errorf("the folder %q renders no object: check the path and the values, or delete the Application to remove it", folder)
	}
	result.Objects = append(result.Objects, copies...)
	result.LookedUp = c.lookedUpSecrets
	result.IsRandom = c.isRandom
	result.ReadsHistory = c.readsHistory
	return result, checkOutputSize(result.size())
}

func (c *child) renderSource(format Format, folder string) ([]object, error) {
	values := map[string]any{}
	if text := c.request.Settings.Values; len(text) > 0 {
		// Numbers become floats, as they do in Helm's values files.
		if err := json.Unmarshal(text, &values); err != nil {
			return nil, fmt.Errorf("the Helm values must be a map: %w", err)
		}
	}
	switch {
	case format == Chart:
		return c.renderChart(c.request.Files.Sub(folder), values)
	case len(values) > 0:
		return nil, fmt.Errorf("there are Helm values, and the folder %q has no Chart.yaml: correct the path, or remove the values", folder)
	case format == Kustomization:
		return buildKustomization(c.request.Files, folder)
	}
	return readPlainYAML(c.request.Files.Sub(folder))
}

// assemble sorts objects into the parts of a Result.
func assemble(format Format, objects []object, namespace string) (*Result, error) {
	result := &Result{Format: format}
	var crds, others []object
	for _, o := range objects {
		if o.inCRDsFolder {
			crds = append(crds, o)
		} else {
			others = append(others, o)
		}
	}
	var err error
	if format == Chart {
		others, result.Hooks, err = splitOffHooks(others)
		if err != nil {
			return nil, err
		}
	}
	result.CRDs, err = withoutRepeats(crds, namespace)
	if err != nil {
		return nil, err
	}
	result.Objects, err = withoutRepeats(others, namespace)
	return result, err
}

// withoutRepeats drops an exact repetition of an object, and refuses two that differ, as one would undo the other.
func withoutRepeats(objects []object, namespace string) ([]json.RawMessage, error) {
	var kept []json.RawMessage
	seen := map[identity]object{}
	for _, o := range objects {
		first, isRepeat := seen[o.identity(namespace)]
		switch {
		case o.head.GetName() == "":
			return nil, fmt.Errorf("a %s in %s has a generateName, which only a chart's hook can: give it a name", o.head.GetKind(), o.origin)
		case !isRepeat:
			seen[o.identity(namespace)] = o
			kept = append(kept, o.text)
		case o.inCRDsFolder:
			// Subcharts often bring the same CRD, and Helm installs the first.
		case !bytes.Equal(first.text, o.text):
			return nil, fmt.Errorf("%s is given twice, in %s and in %s: remove or rename one of the two", o, first.origin, o.origin)
		}
	}
	return kept, nil
}

func secretCopies(secrets []Secret, rendered []object, namespace string) ([]json.RawMessage, error) {
	var copies []json.RawMessage
	for _, secret := range secrets {
		wanted := identity{kind: "Secret", namespace: namespace, name: secret.Name}
		if at := slices.IndexFunc(rendered, func(o object) bool { return o.identity(namespace) == wanted }); at >= 0 {
			return nil, fmt.Errorf("the copy of Secret %s would replace the one in %s: give the copy another targetName, or remove one of the two",
				secret.Name, rendered[at].origin)
		}
		copies = append(copies, secret.Object())
	}
	return copies, nil
}

// Object returns the copy as it is delivered.
func (s Secret) Object() json.RawMessage {
	// An empty value must not become null.
	data := map[string]string{}
	for key, value := range s.Data {
		data[key] = base64.StdEncoding.EncodeToString(value)
	}
	// Texts always encode.
	text, _ := json.Marshal(map[string]any{
		"apiVersion": "v1",
		"kind":       "Secret",
		"metadata":   map[string]string{"name": s.Name},
		"type":       cmp.Or(s.Type, corev1.SecretTypeOpaque),
		"data":       data,
	})
	return text
}

// isEmpty holds if an installation would make nothing. A chart may consist of hooks, but not of tests.
func (r *Result) isEmpty() bool {
	isNoTest := func(hook Hook) bool { return !slices.Equal(hook.Events, []string{"test"}) }
	return len(r.CRDs)+len(r.Objects) == 0 && !slices.ContainsFunc(r.Hooks, isNoTest)
}

func (r *Result) size() int {
	size := 0
	for _, text := range slices.Concat(r.CRDs, r.Objects) {
		size += len(text)
	}
	for _, hook := range r.Hooks {
		size += len(hook.Object)
	}
	return size
}

func checkOutputSize(size int) error {
	if size > maxOutputBytes {
		return fmt.Errorf("the rendered objects have more than %d MiB, which is the limit: split the Application", maxOutputBytes>>20)
	}
	return nil
}
