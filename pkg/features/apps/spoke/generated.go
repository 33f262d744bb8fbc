package spoke

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// A chart that calls randAlphaNum or genCA without lookup gives another value each time. To start on objects that are in
// service, the chart is rendered twice. Whatever differs between the two is generated, and keeps the value that the cluster has.

// servingObject is a rendered object that the cluster has already.
type servingObject struct {
	// text is the object in the result, and is replaced if a value is kept.
	text *json.RawMessage
	// rendered is that as a value, again its second rendering, and live the cluster's object.
	rendered, again, live *unstructured.Unstructured
}

// keepGenerated puts the cluster's values in the place of the generated ones, in the result that the objects point into.
func (r *renderer) keepGenerated(ctx context.Context, cluster *clusterReader, request *render.Request, serving []servingObject) error {
	second, err := r.runChart(ctx, cluster, request)
	if err != nil {
		return err
	}
	again := map[objectName]*unstructured.Unstructured{}
	for _, text := range textsOf(second) {
		object := rawmanifest.Object{JSON: *text}.Decode()
		again[nameOf(object)] = object
	}
	for at := range serving {
		serving[at].again = cmp.Or(again[nameOf(serving[at].rendered)], serving[at].rendered)
	}

	unkept := keepAll(serving)
	if len(unkept) > 0 && r.isFirst && !slices.Contains(r.spec.Helm.DropValues, everyValue) {
		return stalled(wheelwright.ReasonTakeoverBlocked, "The chart generates a random part of these values, and the cluster's differ "+
			"in the rest too, so they cannot be kept: %s. Start with the chart version and the values that made them, set the generated "+
			"ones in the Application, or accept new ones with helm.dropValues: [\"*\"].", messages.List(unkept)).retried()
	}
	for _, object := range serving {
		// It was read from JSON, so it encodes.
		*object.text, _ = json.Marshal(object.rendered.Object)
	}
	return nil
}

// textsOf points at the objects that templates have made.
func textsOf(result *render.Result) (texts []*json.RawMessage) {
	for at := range result.Objects {
		texts = append(texts, &result.Objects[at])
	}
	for at := range result.Hooks {
		texts = append(texts, &result.Hooks[at].Object)
	}
	return texts
}

func findServing(ctx context.Context, cluster *clusterReader, result *render.Result, namespace string) ([]servingObject, error) {
	texts := textsOf(result)
	serving := make([]servingObject, len(texts))
	err := inParallel(ctx, len(texts), func(ctx context.Context, at int) error {
		var head metav1.PartialObjectMetadata
		// An object that cannot be read or written is reported when it is applied.
		if json.Unmarshal(*texts[at], &head) != nil || head.Name == "" || len(rest.IsValidPathSegmentName(head.Name)) > 0 {
			return nil
		}
		live, err := cluster.get(ctx, head.GroupVersionKind(), cmp.Or(head.Namespace, namespace), head.Name)
		if live != nil {
			serving[at] = servingObject{text: texts[at], rendered: rawmanifest.Object{JSON: *texts[at]}.Decode(), live: live}
		}
		if apierrors.IsForbidden(err) {
			return nil
		}
		return err
	})
	return slices.DeleteFunc(serving, func(object servingObject) bool { return object.live == nil }), err
}

// keepAll changes the rendered objects in place, and names the generated values that it cannot keep.
func keepAll(serving []servingObject) (unkept []string) {
	k := keeper{}
	// Configuration comes first, as it decides about the checksums in the workloads.
	for _, object := range serving {
		if isConfiguration(object.rendered) {
			isGenerated := !hasSameData(object.rendered, object.again)
			k.keepObject(object)
			k.restartsPods = k.restartsPods || isGenerated && !hasSameData(object.rendered, object.live)
		}
	}
	for _, object := range serving {
		if !isConfiguration(object.rendered) {
			k.keepObject(object)
		}
	}
	slices.Sort(k.unkept)
	return k.unkept
}

func isSecret(object *unstructured.Unstructured) bool {
	return object.GroupVersionKind().GroupKind() == schema.GroupKind{Kind: "Secret"}
}

func isConfiguration(object *unstructured.Unstructured) bool {
	return isSecret(object) || object.GroupVersionKind().GroupKind() == schema.GroupKind{Kind: "ConfigMap"}
}

// dataOf returns the texts of a ConfigMap or a Secret, as a pod would get them.
func dataOf(object *unstructured.Unstructured) map[string]string {
	// A field of another type counts as absent here, and the API server refuses it.
	data, _, _ := unstructured.NestedNullCoercingStringMap(object.Object, "data")
	if !isSecret(object) {
		return data
	}
	plain, _, _ := unstructured.NestedNullCoercingStringMap(object.Object, "stringData")
	for key, encoded := range data {
		decoded, _ := base64.StdEncoding.DecodeString(encoded)
		data[key] = string(decoded)
	}
	return labels.Merge(data, plain)
}

// hasSameData passes over the keys that others have added.
func hasSameData(rendered, live *unstructured.Unstructured) bool {
	liveData := dataOf(live)
	for key, value := range dataOf(rendered) {
		if value != "" && liveData[key] != value {
			return false
		}
	}
	return true
}

type keeper struct {
	// restartsPods means that a ConfigMap or a Secret with generated values changes in its others. A generated annotation of
	// a pod template may be a checksum of that object, and so is not kept.
	restartsPods bool
	// object names the one that is being visited.
	object string
	unkept []string
}

func (k *keeper) keepObject(object servingObject) {
	k.object = object.rendered.GetKind() + " " + object.rendered.GetName()
	if isSecret(object.rendered) {
		k.keepSecretData(object)
	}
	for field, value := range object.rendered.Object {
		if isSecretData := isSecret(object.rendered) && (field == "data" || field == "stringData"); !isSecretData {
			object.rendered.Object[field] = k.keep(field, value, object.again.Object[field], object.live.Object[field])
		}
	}
}

func (k *keeper) keepSecretData(secret servingObject) {
	again, live := dataOf(secret.again), dataOf(secret.live)
	for key, value := range dataOf(secret.rendered) {
		if value == again[key] || live[key] == "" {
			continue
		}
		kept := k.keepText("data."+key, value, again[key], live[key])
		unstructured.RemoveNestedField(secret.rendered.Object, "stringData", key)
		if secret.rendered.Object["data"] == nil {
			delete(secret.rendered.Object, "data")
		}
		// This fails only for data that is no map, which the API server refuses.
		_ = unstructured.SetNestedField(secret.rendered.Object, base64.StdEncoding.EncodeToString([]byte(kept)), "data", key)
	}
}

// keep returns what a field is to be. It changes maps and lists in place.
func (k *keeper) keep(path string, value, again, live any) any {
	if again == nil || live == nil {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		againMembers, _ := again.(map[string]any)
		liveMembers, _ := live.(map[string]any)
		for key, member := range value {
			value[key] = k.keep(path+"."+key, member, againMembers[key], liveMembers[key])
		}
	case []any:
		againItems, _ := again.([]any)
		liveItems, _ := live.([]any)
		for at := range min(len(value), len(againItems)) {
			value[at] = k.keep(fmt.Sprintf("%s[%d]", path, at), value[at], againItems[at], counterpart(value[at], at, liveItems))
		}
	case string:
		againText, _ := again.(string)
		if liveText, isText := live.(string); isText && value != againText {
			return k.keepText(path, value, againText, liveText)
		}
	case int64:
		if _, isNumber := live.(int64); isNumber && again != value {
			return live
		}
	}
	return value
}

// counterpart finds an item in the cluster's list: by its name if it has one, and otherwise by its position.
func counterpart(item any, position int, live []any) any {
	nameIn := func(item any) string {
		fields, _ := item.(map[string]any)
		name, _ := fields["name"].(string)
		return name
	}
	if name := nameIn(item); name != "" {
		position = slices.IndexFunc(live, func(other any) bool { return nameIn(other) == name })
	}
	if position < 0 || position >= len(live) {
		return nil
	}
	return live[position]
}

func (k *keeper) keepText(path, value, again, live string) string {
	// A label or an annotation holds no password, and often a time.
	isMark := strings.Contains(path, "metadata.annotations.") || strings.Contains(path, "metadata.labels.")
	switch {
	case k.restartsPods && strings.Contains(path, ".template.metadata.annotations."):
		return value
	case isMark, differsOnlyWhereGenerated(value, again, live):
		return live
	}
	k.unkept = append(k.unkept, path+" of "+k.object)
	return value
}

// differsOnlyWhereGenerated reports whether the cluster's text has all that two renderings have in common: their start, their
// end, and their whole lines. A word that they share only in part is generated.
func differsOnlyWhereGenerated(first, second, live string) bool {
	const wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/=_"
	// Two random texts can share so few characters by chance.
	const chance = 2
	shorter := min(len(first), len(second))
	start, end := 0, 0
	for start < shorter && first[start] == second[start] {
		start++
	}
	for start+end < shorter && first[len(first)-1-end] == second[len(second)-1-end] {
		end++
	}
	prefix, suffix := strings.TrimRight(first[:start], wordCharacters), strings.TrimLeft(first[len(first)-end:], wordCharacters)
	if len(prefix) > chance && !strings.HasPrefix(live, prefix) || len(suffix) > chance && !strings.HasSuffix(live, suffix) {
		return false
	}
	// Two certificates of one moment share lines that an older one lacks.
	if strings.HasPrefix(first, "-----BEGIN ") {
		return true
	}
	linesOf := func(text string) sets.Set[string] { return sets.New(strings.Split(text, "\n")...) }
	return linesOf(live).IsSuperset(linesOf(first).Intersection(linesOf(second)))
}
