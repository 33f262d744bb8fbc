package appinput

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"
)

// ParseDocuments returns the objects of a YAML or JSON file, with the items of each List in its place.
func ParseDocuments(text string) (objects []*unstructured.Unstructured, _ error) {
	err := eachDocument(text, func(document []byte) error {
		encoded, err := yaml.YAMLToJSONStrict(document)
		if err != nil || string(encoded) == "null" {
			return err
		}
		object := &unstructured.Unstructured{}
		if utiljson.Unmarshal(encoded, &object.Object) != nil {
			return errNoObject
		}
		found, err := itemsOf(object)
		objects = append(objects, found...)
		return err
	})
	return objects, err
}

var errNoObject = errors.New("it is no Kubernetes object: give it an apiVersion and a kind")

// itemsOf returns an object that is no List as it is.
func itemsOf(object *unstructured.Unstructured) (items []*unstructured.Unstructured, _ error) {
	switch {
	case object.GetAPIVersion() == "" || object.GetKind() == "":
		return nil, errNoObject
	case object.IsList():
		err := object.EachListItem(func(item runtime.Object) error {
			inner, err := itemsOf(item.(*unstructured.Unstructured))
			items = append(items, inner...)
			return err
		})
		return items, err
	case object.GetName() == "" && object.GroupVersionKind().Group != "kustomize.config.k8s.io":
		return nil, fmt.Errorf("the %s has no metadata.name that is text: give it one, in quotes if it is a number", object.GetKind())
	}
	return []*unstructured.Unstructured{object}, nil
}

// ManifestFiles returns a file's own path, or those of a folder's YAML and JSON files, as `kubectl apply -f` takes them.
func ManifestFiles(root string, isRecursive bool) (paths []string, _ error) {
	info, err := os.Stat(root)
	if err != nil || !info.IsDir() {
		return []string{root}, err
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (!isRecursive || entry.Name() == ".git"):
			return fs.SkipDir
		case !entry.IsDir() && isManifest(name):
			paths = append(paths, filepath.Join(root, name))
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = errors.New("the folder has no .yaml, .yml or .json file: check the path, or add --recursive")
	}
	return paths, err
}
