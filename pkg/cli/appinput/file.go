package appinput

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// File has the Applications of a YAML file, and the objects in it that stand in for the hub's.
type File struct {
	applications []*wheelwright.Application
	secrets      []*corev1.Secret
	configMaps   []*corev1.ConfigMap
	clusters     []*clusterv1.ManagedCluster
	// Ignored has the kind and the name of each other object.
	Ignored []string
}

// ParseFile refuses a field that its kind does not have.
func ParseFile(text string) (*File, error) {
	file := &File{}
	err := eachDocument(text, func(document []byte) error {
		object, err := yaml.YAMLToJSONStrict(document)
		if err != nil || string(object) == "null" {
			return err
		}
		return file.add(object)
	})
	return file, err
}

// lineFeeds gives YAML's three line breaks the one form that the reader of documents knows.
var lineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// eachDocument refuses a document that its aliases would blow up, and passes the others to read.
func eachDocument(text string, read func(document []byte) error) error {
	text = lineFeeds.Replace(text)
	documents := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for number := 1; ; number++ {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = usertext.CheckAliases(document)
		}
		if err == nil {
			err = read(document)
		}
		if err != nil {
			return usertext.PointAtOddSpace([]byte(text), fmt.Errorf("document %d: %w", number, err))
		}
	}
}

func (f *File) add(object []byte) error {
	var head struct {
		metav1.TypeMeta
		Metadata struct{ Name any }
		Items    []json.RawMessage
	}
	if json.Unmarshal(object, &head) != nil || head.Kind == "" || head.APIVersion == "" {
		return errNoObject
	}
	switch head.GroupVersionKind() {
	case wheelwright.SchemeGroupVersion.WithKind("Application"):
		return decodeInto(&f.applications, object)
	case corev1.SchemeGroupVersion.WithKind("Secret"):
		return decodeInto(&f.secrets, object)
	case corev1.SchemeGroupVersion.WithKind("ConfigMap"):
		return decodeInto(&f.configMaps, object)
	case schema.GroupVersion(clusterv1.GroupVersion).WithKind("ManagedCluster"):
		return decodeInto(&f.clusters, object)
	case corev1.SchemeGroupVersion.WithKind("List"):
		for _, item := range head.Items {
			if err := f.add(item); err != nil {
				return err
			}
		}
	default:
		f.Ignored = append(f.Ignored, fmt.Sprintf("%s %v (%s)", head.Kind, head.Metadata.Name, head.APIVersion))
	}
	return nil
}

func decodeInto[T any](objects *[]*T, object []byte) error {
	decoded := new(T)
	unknown, err := strictjson.UnmarshalStrict(object, decoded)
	if err != nil {
		return err
	}
	if len(unknown) > 0 {
		return fmt.Errorf("%w: correct the spelling and the indentation, or remove the field", unknown[0])
	}
	*objects = append(*objects, decoded)
	return nil
}

// Application returns the one of a name, or the only one if the name is empty.
func (f *File) Application(name string) (*wheelwright.Application, error) {
	var names []string
	var chosen []*wheelwright.Application
	for _, application := range f.applications {
		names = append(names, application.Name)
		if name == "" || name == application.Name {
			chosen = append(chosen, application)
		}
	}
	switch {
	case len(names) == 0:
		return nil, fmt.Errorf("the file has no object of the kind Application and the apiVersion %s", wheelwright.SchemeGroupVersion)
	case len(chosen) != 1:
		return nil, fmt.Errorf("the file has the Applications %s: name one of them, as in `operator render %s -f FILE`",
			messages.List(names), names[0])
	case chosen[0].Name == "":
		return nil, errors.New("the Application has no metadata.name: give it one")
	}
	return chosen[0], nil
}

// Secret returns nil if the file has none. It fills in what the API server would.
func (f *File) Secret(namespace, name string) *corev1.Secret {
	secret := find(f.secrets, namespace, name).DeepCopy()
	if secret == nil {
		return nil
	}
	if secret.Data == nil {
		secret.Data = map[string][]byte{}
	}
	for key, text := range secret.StringData {
		secret.Data[key] = []byte(text)
	}
	secret.Type = cmp.Or(secret.Type, corev1.SecretTypeOpaque)
	return secret
}

// ConfigMap returns nil if the file has none.
func (f *File) ConfigMap(namespace, name string) *corev1.ConfigMap {
	return find(f.configMaps, namespace, name)
}

// Cluster returns nil if the file has none.
func (f *File) Cluster(name string) *clusterv1.ManagedCluster { return find(f.clusters, "", name) }

// find takes the last of several, as applying the file would. An object without a namespace is in any.
func find[T metav1.Object](objects []T, namespace, name string) (none T) {
	for _, object := range slices.Backward(objects) {
		if object.GetName() == name && cmp.Or(object.GetNamespace(), namespace) == namespace {
			return object
		}
	}
	return none
}
