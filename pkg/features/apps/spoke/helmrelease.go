package spoke

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// The statuses of Helm's records that matter here. All others but failed and superseded mean that Helm is at work.
const (
	helmDeployed    = "deployed"
	helmFailed      = "failed"
	helmSuperseded  = "superseded"
	helmUninstalled = "uninstalled"

	helmRecordKey = "release"
	// everyValue, in helm.dropValues, covers them all.
	everyValue = "*"
)

// helmRecord is the Secret in which Helm keeps one revision of a release.
type helmRecord struct{ *corev1.Secret }

// helmRevision is the part of a record that a takeover reads.
type helmRevision struct {
	Namespace string         `json:"namespace"`
	Config    map[string]any `json:"config"`
	Manifest  string         `json:"manifest"`
	Hooks     []struct {
		Manifest string `json:"manifest"`
	} `json:"hooks"`
}

func (r helmRecord) number() int {
	// Helm writes a number, and anything else sorts first.
	number, _ := strconv.Atoi(r.Labels["version"])
	return number
}

func (r helmRecord) status() string { return r.Labels["status"] }

func recordsOf(of release) metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: labels.Set{"owner": "helm", "name": of.name}.String()}
}

// findStorage returns another namespace that has a release's records, or nothing. Flux keeps them beside its HelmRelease.
func findStorage(ctx context.Context, core corev1client.CoreV1Interface, of release) (string, error) {
	list, err := core.Secrets(metav1.NamespaceAll).List(ctx, recordsOf(of))
	if err != nil {
		return "", fmt.Errorf("cannot tell whether Helm has release %s: %w", of, err)
	}
	for _, secret := range list.Items {
		var revision helmRevision
		record := helmRecord{&secret}
		isLive := record.status() != helmSuperseded && record.status() != helmUninstalled
		if isLive && secret.Namespace != of.namespace && record.decode(&revision) == nil && revision.Namespace == of.namespace {
			return secret.Namespace, nil
		}
	}
	return "", nil
}

// releaseNamedBy reads the annotations that Helm gives the objects of a release.
func releaseNamedBy(object metav1.Object) release {
	annotations := object.GetAnnotations()
	return release{namespace: annotations[apply.HelmNamespaceAnnotation], name: annotations[apply.HelmReleaseAnnotation]}
}

func isOfRelease(object metav1.Object, of release) bool { return releaseNamedBy(object) == of }

// liveRecords returns a release's last deployed revision and those after it, oldest first. If none was deployed, it returns
// the last. It returns none for a release that does not exist or is uninstalled, and an obstacle while Helm is at work on it.
func liveRecords(ctx context.Context, secrets corev1client.SecretInterface, of release) ([]helmRecord, error) {
	list, err := secrets.List(ctx, recordsOf(of))
	if err != nil {
		return nil, fmt.Errorf("cannot tell whether Helm has release %s: %w", of, err)
	}
	if len(list.Items) == 0 {
		return nil, nil
	}
	records := make([]helmRecord, len(list.Items))
	for at := range list.Items {
		records[at] = helmRecord{&list.Items[at]}
	}
	slices.SortFunc(records, func(a, b helmRecord) int { return a.number() - b.number() })

	last := len(records) - 1
	switch status := records[last].status(); status {
	case helmUninstalled:
		return nil, nil
	case helmDeployed, helmFailed, helmSuperseded:
	default:
		return nil, waiting(wheelwright.ReasonWaiting, "Helm release %s is %s, so it is not taken over yet. "+
			"If no Helm command is running, end that state with `helm rollback` on the cluster.", of, status).retried()
	}
	for at, record := range slices.Backward(records) {
		if record.status() == helmDeployed {
			return records[at:], nil
		}
	}
	return records[last:], nil
}

// decode reads JSON that Helm has compressed and then put into base64.
func (r helmRecord) decode(into any) error {
	unzipper, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(r.Data[helmRecordKey])))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(unzipper, rawmanifest.MaxSize)).Decode(into)
	}
	if err != nil {
		return r.unreadable()
	}
	return nil
}

// unreadable leaves out the cause, which could quote a value.
func (r helmRecord) unreadable() error {
	return stalled(wheelwright.ReasonTakeoverBlocked, "Secret %s/%s is not a Helm release that can be read, so nothing is changed. "+
		"Restore or delete that Secret on the cluster.", r.Namespace, r.Name).retried()
}

// retire gives the record the status that `helm uninstall --keep-history` would, and leaves the rest of it. From then on
// `helm uninstall` deletes no object, and `helm upgrade --install` takes the objects back.
func (r helmRecord) retire(ctx context.Context, secrets corev1client.SecretInterface, description string) error {
	var fields map[string]json.RawMessage
	if err := r.decode(&fields); err != nil {
		return err
	}
	var info map[string]any
	if json.Unmarshal(fields["info"], &info) != nil || info == nil {
		return r.unreadable()
	}
	info["status"] = helmUninstalled
	info["description"] = description
	// All of this was read from JSON, and a buffer cannot fail.
	fields["info"], _ = json.Marshal(info)
	var packed bytes.Buffer
	// Helm compresses as well as it can, and the record may only just fit into its Secret.
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_ = json.NewEncoder(zipper).Encode(fields)
	_ = zipper.Close()

	r.Labels["status"] = helmUninstalled
	r.Data[helmRecordKey] = base64.StdEncoding.AppendEncode(nil, packed.Bytes())
	_, err := secrets.Update(ctx, r.Secret, metav1.UpdateOptions{})
	return err
}

// objectName is how a manifest names its object.
type objectName struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name"`
}

func nameOf(object *unstructured.Unstructured) objectName {
	return objectName{APIVersion: object.GetAPIVersion(), Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}
}

// namesIn lists the objects of a release's manifest. Helm has applied it, so a document that is no object is an empty one.
func namesIn(manifest string) (found []objectName) {
	documents := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(manifest)))
	for {
		document, err := documents.Read()
		if err != nil {
			return found
		}
		parsed, _ := rawmanifest.Parse(document)
		for _, object := range parsed {
			apiVersion, kind := object.Kind.ToAPIVersionAndKind()
			found = append(found, objectName{APIVersion: apiVersion, Kind: kind, Namespace: object.Namespace, Name: object.Name})
		}
	}
}

// missingValues returns the dotted paths that a release's values set, and that the Application neither sets nor drops.
// A list counts as one value.
func missingValues(prefix string, had, has map[string]any, dropped []string) (paths []string) {
	for key, value := range had {
		path := prefix + key
		isDropped := slices.ContainsFunc(dropped, func(drop string) bool { return drop == everyValue || strings.HasPrefix(path+".", drop+".") })
		replacement, isSet := has[key]
		hadMembers, hadMap := value.(map[string]any)
		hasMembers, hasMap := replacement.(map[string]any)
		switch {
		case isDropped:
		case hadMap && (hasMap || !isSet):
			paths = append(paths, missingValues(path+".", hadMembers, hasMembers, dropped)...)
		case !isSet:
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}
