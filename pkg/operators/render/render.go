// Package render turns the embedded templates into typed objects, in the order in which they are applied.
// It talks to no cluster, and must not know which templates a HubCore or SpokeCore needs.
package render

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"sync"
	"text/template"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/bindata"
)

// Object is a typed Kubernetes object that carries its TypeMeta.
type Object interface {
	metav1.Object
	runtime.Object
}

// Values are what a feature's templates can use.
type Values struct {
	// Name is the HubCore's or SpokeCore's, or for an operator's templates its Deployment's.
	Name      string
	Namespace string
}

// Folders renders every template in the given folders of manifests/, in apply order.
func Folders(values Values, folders ...string) ([]Object, error) {
	var objects []Object
	for _, folder := range folders {
		rendered, err := renderFolder(folder, values)
		if err != nil {
			return nil, err
		}
		objects = append(objects, rendered...)
	}
	Sort(objects)
	return objects, nil
}

// CRD decodes one of the embedded CRDs. They are not templates, so braces in their descriptions are safe.
func CRD(file string) (*apiextensionsv1.CustomResourceDefinition, error) {
	text, err := bindata.Asset(file)
	if err != nil {
		return nil, err
	}
	object, err := decode(file, text)
	if err != nil {
		return nil, err
	}
	crd, ok := object.(*apiextensionsv1.CustomResourceDefinition)
	if !ok {
		return nil, fmt.Errorf("%s is not a CRD", file)
	}
	crd.Status = apiextensionsv1.CustomResourceDefinitionStatus{}
	return crd, nil
}

// CRDs decodes all the CRDs in one folder.
func CRDs(folder string) ([]*apiextensionsv1.CustomResourceDefinition, error) {
	files, err := bindata.AssetDir(folder)
	if err != nil {
		return nil, err
	}
	crds := make([]*apiextensionsv1.CustomResourceDefinition, len(files))
	for i, file := range slices.Sorted(slices.Values(files)) {
		crds[i], err = CRD(path.Join(folder, file))
		if err != nil {
			return nil, err
		}
	}
	return crds, nil
}

// applyOrder puts each kind after those that it needs. Policies come before the bindings whose
// rights they limit.
var applyOrder = []string{
	"Namespace", "CustomResourceDefinition", "ServiceAccount", "Secret",
	"ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding",
	"ClusterRole", "Role", "ClusterRoleBinding", "RoleBinding", "Deployment",
}

// Sort puts objects in apply order, and keeps the order within each kind.
func Sort(objects []Object) {
	slices.SortStableFunc(objects, func(a, b Object) int {
		return cmp.Compare(slices.Index(applyOrder, Kind(a)), slices.Index(applyOrder, Kind(b)))
	})
}

// Kind returns an object's kind.
func Kind(object Object) string {
	return object.GetObjectKind().GroupVersionKind().Kind
}

// Manifest gives a typed object as a person would write it.
func Manifest(object runtime.Object) (*unstructured.Unstructured, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	delete(fields, "status")
	return &unstructured.Unstructured{Object: fields}, err
}

// renderFolder skips an operator's own CRD, which lies beside its templates and is none.
func renderFolder[V Values | Server](folder string, values V) ([]Object, error) {
	var objects []Object
	for _, file := range slices.Sorted(slices.Values(bindata.AssetNames())) {
		if path.Dir(file) != folder || path.Base(file) == "crd.yaml" {
			continue
		}
		object, err := renderFile(file, values)
		if err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	return objects, nil
}

func renderFile[V Values | Server](file string, values V) (Object, error) {
	parsed, err := template.New(file).
		Funcs(template.FuncMap{"quote": quote, "literal": literal}).
		Parse(string(bindata.MustAsset(file)))
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if err := parsed.Execute(&text, values); err != nil {
		return nil, err
	}
	return decode(file, text.Bytes())
}

// quote makes any text one YAML string: Go's ASCII escapes are all YAML's too.
func quote(text string) string {
	return strconv.QuoteToASCII(text)
}

// literal keeps the kubelet from expanding $(NAME) in a container's argument.
func literal(text string) string { return podspec.Literal(text)[0] }

var decoder = sync.OnceValue(func() runtime.Decoder {
	scheme := runtime.NewScheme()
	kinds := runtime.NewSchemeBuilder(
		admissionv1.AddToScheme, apiextensionsv1.AddToScheme, appsv1.AddToScheme, corev1.AddToScheme, rbacv1.AddToScheme,
	)
	utilruntime.Must(kinds.AddToScheme(scheme))
	return serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDeserializer()
})

// decode reads one object, and labels it as Wheelwright's.
func decode(file string, text []byte) (Object, error) {
	decoded, kind, err := decoder().Decode(text, nil, nil)
	if err != nil {
		return nil, fmt.Errorf("cannot render %s: %w", file, err)
	}
	object, ok := decoded.(Object)
	if !ok || !slices.Contains(applyOrder, kind.Kind) {
		return nil, fmt.Errorf("%s holds a %s, which the operators cannot install", file, kind.Kind)
	}
	object.SetLabels(labels.Merge(object.GetLabels(), protocol.OursLabels()))
	return object, nil
}
