// Package feedback reads from an object the values that a ManifestWork's feedbackRules ask for.
// It works on the object that it is given, and knows no cluster.
package feedback

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/jsonpath"
	workv1 "open-cluster-management.io/api/work/v1"
)

const (
	// maxRawLength is the ManifestWork schema's limit.
	maxRawLength = 1024
	// maxStringLength fits a kubeconfig with its certificates, and keeps one value from filling the status.
	maxStringLength = 64 << 10
)

var wellKnown = map[string][]workv1.JsonPath{
	"Deployment.apps": {
		{Name: "ReadyReplicas", Path: ".status.readyReplicas"},
		{Name: "Replicas", Path: ".status.replicas"},
		{Name: "AvailableReplicas", Path: ".status.availableReplicas"},
	},
	"DaemonSet.apps": {
		{Name: "NumberReady", Path: ".status.numberReady"},
		{Name: "DesiredNumberScheduled", Path: ".status.desiredNumberScheduled"},
		{Name: "NumberAvailable", Path: ".status.numberAvailable"},
	},
	"Job.batch": {
		{Name: "JobComplete", Path: `.status.conditions[?(@.type=="Complete")].status`},
		{Name: "JobSucceeded", Path: ".status.succeeded"},
	},
	"Pod": {
		{Name: "PodReady", Path: `.status.conditions[?(@.type=="Ready")].status`},
		{Name: "PodPhase", Path: ".status.phase"},
	},
}

// Read returns the values that the rules select, leaving out paths that the object lacks. A faulty
// path costs only its own value. Lists, objects and fractions are returned as JSON if raw is set.
func Read(object *unstructured.Unstructured, rules []workv1.FeedbackRule, raw bool) ([]workv1.FeedbackValue, error) {
	var values []workv1.FeedbackValue
	var faults []error
	for _, rule := range rules {
		paths, err := pathsOf(rule, object)
		faults = append(faults, err)
		for _, path := range paths {
			// The schema refuses a status that has a name twice.
			if slices.ContainsFunc(values, func(value workv1.FeedbackValue) bool { return value.Name == path.Name }) {
				faults = append(faults, fmt.Errorf("%q names two values: rename one", path.Name))
				continue
			}
			value, err := readPath(object, path, raw)
			if err != nil {
				faults = append(faults, fmt.Errorf("%q: %w", path.Name, err))
			} else if value != nil {
				values = append(values, workv1.FeedbackValue{Name: path.Name, Value: *value})
			}
		}
	}
	return values, errors.Join(faults...)
}

func pathsOf(rule workv1.FeedbackRule, object *unstructured.Unstructured) ([]workv1.JsonPath, error) {
	if rule.Type != workv1.WellKnownStatusType {
		return rule.JsonPaths, nil
	}
	paths, isKnown := wellKnown[object.GroupVersionKind().GroupKind().String()]
	if !isKnown {
		return nil, fmt.Errorf("kind %s has no well-known status: use a JSONPaths rule", object.GetKind())
	}
	return paths, nil
}

// readPath returns nil for a path that the object lacks.
func readPath(object *unstructured.Unstructured, path workv1.JsonPath, raw bool) (*workv1.FieldValue, error) {
	if version := object.GroupVersionKind().Version; path.Version != "" && path.Version != version {
		return nil, fmt.Errorf("the path is for version %s and the manifest is %s: make them agree", path.Version, version)
	}
	query := jsonpath.New(path.Name).AllowMissingKeys(true)
	if err := query.Parse("{" + path.Path + "}"); err != nil {
		return nil, fmt.Errorf("write a JSONPath like .status.phase: %w", err)
	}
	results, err := query.FindResults(object.Object)
	if err != nil || len(results) == 0 || len(results[0]) == 0 {
		return nil, err
	}
	if len(results[0]) == 1 || !raw {
		return fieldValue(results[0][0].Interface(), raw)
	}
	var all []any
	for _, result := range results[0] {
		all = append(all, result.Interface())
	}
	return fieldValue(all, raw)
}

func fieldValue(found any, raw bool) (*workv1.FieldValue, error) {
	switch found := found.(type) {
	case nil:
		return nil, nil
	case int64:
		return &workv1.FieldValue{Type: workv1.Integer, Integer: &found}, nil
	case bool:
		return &workv1.FieldValue{Type: workv1.Boolean, Boolean: &found}, nil
	case string:
		if len(found) > maxStringLength {
			return nil, fmt.Errorf("the string has %d bytes and the limit is %d: select a smaller field", len(found), maxStringLength)
		}
		return &workv1.FieldValue{Type: workv1.String, String: &found}, nil
	}
	if !raw {
		return nil, errors.New("the value is no integer, string or boolean: select one, or switch on the SpokeCore's features.rawFeedback")
	}
	encoded, err := json.Marshal(found)
	if err != nil {
		return nil, err
	}
	if len(encoded) > maxRawLength {
		return nil, fmt.Errorf("the value has %d bytes as JSON and the limit is %d: select a smaller part", len(encoded), maxRawLength)
	}
	return &workv1.FieldValue{Type: workv1.JsonRaw, JsonRaw: new(string(encoded))}, nil
}
