package appinput

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/strvals"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Values are a chart's values from the command line. As in Helm, the files come first, then Set, and then SetString.
type Values struct {
	// Files, if there are any, replace the values that the Application has. The others only add to those.
	Files          []map[string]any
	Set, SetString []string
}

// ParseValues reads a file of values, whose documents are merged in order. It returns nil for an empty file.
func ParseValues(text string) (values map[string]any, _ error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	err := eachDocument(text, func(document []byte) error {
		more, err := loader.LoadValues(bytes.NewReader(document))
		values = loader.MergeMaps(values, more)
		return err
	})
	return values, err
}

// Over returns the values that follow the old ones, which can be nil, and the dotted paths of those that are gone.
func (v Values) Over(old *runtime.RawExtension) (_ *runtime.RawExtension, dropped []string, _ error) {
	if len(v.Files)+len(v.Set)+len(v.SetString) == 0 {
		return old, nil, nil
	}
	had := map[string]any{}
	if old != nil {
		if err := utiljson.Unmarshal(old.Raw, &had); err != nil {
			return nil, nil, err
		}
	}
	values := had
	if len(v.Files) > 0 {
		values = map[string]any{}
	}
	for _, file := range v.Files {
		values = loader.MergeMaps(values, file)
	}
	// The assignments change nested maps in place.
	values = runtime.DeepCopyJSON(values)
	if err := assign(values, "--set", v.Set, strvals.ParseInto); err != nil {
		return nil, nil, err
	}
	if err := assign(values, "--set-string", v.SetString, strvals.ParseIntoString); err != nil {
		return nil, nil, err
	}
	dropped = missingPaths(had, values)
	if len(dropped) > 0 && slices.ContainsFunc(v.Files, func(file map[string]any) bool { return file == nil }) {
		// That is what a failed step of a script leaves.
		return nil, nil, errors.New("a file for --values is empty, and the Application would lose values: if that is meant, write {} into it")
	}
	if len(values) == 0 {
		return nil, dropped, nil
	}
	text, err := json.Marshal(values)
	return &runtime.RawExtension{Raw: text}, dropped, err
}

func assign(values map[string]any, flag string, assignments []string, parseInto func(string, map[string]any) error) error {
	for _, assignment := range assignments {
		if err := parseInto(assignment, values); err != nil {
			key, _, _ := strings.Cut(assignment, "=")
			return fmt.Errorf(`cannot follow %s %s: %w; write KEY=VALUE, with \ before a comma in the value`, flag, key, err)
		}
	}
	return nil
}

func missingPaths(had, has map[string]any) (paths []string) {
	for _, key := range slices.Sorted(maps.Keys(had)) {
		value, isKept := has[key]
		hadBelow, _ := had[key].(map[string]any)
		hasBelow, isMap := value.(map[string]any)
		switch {
		case !isKept:
			paths = append(paths, key)
		case isMap:
			for _, below := range missingPaths(hadBelow, hasBelow) {
				paths = append(paths, key+"."+below)
			}
		}
	}
	return paths
}
