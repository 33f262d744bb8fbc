// Command deploy writes deploy/hub/operator.yaml and deploy/spoke/operator.yaml under a folder, from
// the objects that `operator init` and `operator join` install.
package main

import (
	"bytes"
	"errors"
	"log"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/install"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: deploy FOLDER")
	}
	if err := errors.Join(write(os.Args[1], "hub", install.Hub), write(os.Args[1], "spoke", install.Spoke)); err != nil {
		log.Fatal(err)
	}
}

func write(root, side string, render func(install.Options) ([]*unstructured.Unstructured, error)) error {
	objects, err := render(install.Options{Image: "localhost/wheelwright/operator:dev"})
	if err != nil {
		return err
	}
	text := bytes.NewBufferString("# Generated from manifests/ by `make generate`. DO NOT EDIT.\n")
	for _, object := range objects {
		if err := (terminal.Terminal{Out: text}).Encode(terminal.YAML, object); err != nil {
			return err
		}
	}
	folder := filepath.Join(root, "deploy", side)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "operator.yaml"), text.Bytes(), 0o644)
}
