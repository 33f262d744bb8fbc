package apply

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/itchyny/gojq"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/util/jsonpath"
	workv1 "open-cluster-management.io/api/work/v1"
)

const jqTimeout = time.Second

// IgnoreFieldError is a fault in an ignoreFields rule.
type IgnoreFieldError struct {
	Rule  string
	Cause error
}

func (e *IgnoreFieldError) Error() string {
	return fmt.Sprintf("correct the ignoreFields rule %q: %v", e.Rule, e.Cause)
}

func (e *IgnoreFieldError) Unwrap() error { return e.Cause }

// withoutIgnored returns a copy of the manifest, less the fields that the rules for one condition name.
func withoutIgnored(
	ctx context.Context, manifest *unstructured.Unstructured, rules []workv1.IgnoreField, condition workv1.IgnoreFieldsCondition,
) (*unstructured.Unstructured, error) {
	object := manifest.DeepCopy()
	for _, rule := range rules {
		if rule.Condition != condition {
			continue
		}
		if err := removeEach(ctx, object, rule.JSONPaths, removeJSONPath); err != nil {
			return nil, err
		}
		if err := removeEach(ctx, object, rule.JSONPointers, removeJSONPointer); err != nil {
			return nil, err
		}
		if err := removeEach(ctx, object, rule.JQPathExpressions, removeJQPath); err != nil {
			return nil, err
		}
	}
	return object, nil
}

// fieldRemover removes from an object what one expression names.
type fieldRemover func(ctx context.Context, object *unstructured.Unstructured, expression string) error

func removeEach(ctx context.Context, object *unstructured.Unstructured, expressions []string, remove fieldRemover) error {
	kind, name := object.GroupVersionKind(), object.GetName()
	for _, expression := range expressions {
		if err := remove(ctx, object, expression); err != nil {
			return &IgnoreFieldError{Rule: expression, Cause: err}
		}
		if object.GroupVersionKind() != kind || object.GetName() != name {
			return &IgnoreFieldError{Rule: expression, Cause: errors.New("the rule removes the object's apiVersion, kind or name")}
		}
	}
	return nil
}

// removeJSONPath deletes the path's last key from every map that the rest of the path selects.
func removeJSONPath(_ context.Context, object *unstructured.Unstructured, path string) error {
	dot := strings.LastIndex(path, ".")
	for dot > 0 && path[dot-1] == '\\' {
		dot = strings.LastIndex(path[:dot], ".")
	}
	key := strings.ReplaceAll(path[dot+1:], `\.`, ".")
	if dot < 0 || key == "" || strings.ContainsAny(key, "[]{}") {
		return errors.New("a JSONPath must end in a field name, like .spec.replicas; use jsonPointers or jqPathExpressions for list elements")
	}
	if dot == 0 {
		delete(object.Object, key)
		return nil
	}
	parents := jsonpath.New("ignoreFields").AllowMissingKeys(true)
	if err := parents.Parse("{" + path[:dot] + "}"); err != nil {
		return err
	}
	results, err := parents.FindResults(object.Object)
	for _, result := range results {
		for _, parent := range result {
			if parent, ok := parent.Interface().(map[string]any); ok {
				delete(parent, key)
			}
		}
	}
	return err
}

func removeJSONPointer(_ context.Context, object *unstructured.Unstructured, pointer string) error {
	if !strings.HasPrefix(pointer, "/") {
		return errors.New("a JSON Pointer must begin with a slash, like /spec/replicas")
	}
	document, err := object.MarshalJSON()
	if err != nil {
		return err
	}
	path, err := json.Marshal(pointer)
	if err != nil {
		return err
	}
	removal := jsonpatch.Patch{{"op": new(json.RawMessage(`"remove"`)), "path": new(json.RawMessage(path))}}
	document, err = removal.Apply(document)
	if errors.Is(err, jsonpatch.ErrMissing) || errors.Is(err, jsonpatch.ErrInvalidIndex) {
		return nil
	}
	if err != nil {
		return err
	}
	return replaceContent(object, document)
}

func removeJQPath(ctx context.Context, object *unstructured.Unstructured, expression string) error {
	// Parsing the expression alone refuses one that would close the call around it.
	if _, err := gojq.Parse(expression); err != nil {
		return err
	}
	query, err := gojq.Parse("del(" + expression + "\n)")
	if err != nil {
		return err
	}
	document, err := object.MarshalJSON()
	if err != nil {
		return err
	}
	// gojq knows json.Number but not int64.
	var input any
	decoder := json.NewDecoder(bytes.NewReader(document))
	decoder.UseNumber()
	if err := decoder.Decode(&input); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, jqTimeout, fmt.Errorf("the expression ran for more than %s", jqTimeout))
	defer cancel()
	output, _ := query.RunWithContext(ctx, input).Next()
	if err, failed := output.(error); failed {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return err
	}
	document, err = json.Marshal(output)
	if err != nil {
		return err
	}
	return replaceContent(object, document)
}

func replaceContent(object *unstructured.Unstructured, document []byte) error {
	object.Object = nil
	return utiljson.Unmarshal(document, &object.Object)
}
