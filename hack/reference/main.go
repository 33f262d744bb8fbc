// Command reference generates the manual's command reference from the cobra commands, and its field reference from
// the CRDs in manifests/. Run it from the root of the repository:
//
//	go run ./hack/reference write|verify
//
// It owns docs/reference/cli.md and everything in docs/reference/fields.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/cmd"
)

const (
	commandsPath = "docs/reference/cli.md"
	fieldsFolder = "docs/reference/fields"
)

// pages holds the text of each generated file, by its path from the root of the repository.
type pages map[string]string

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || !slices.Contains([]string{"write", "verify"}, os.Args[1]) {
		log.Fatal("usage: go run ./hack/reference write|verify")
	}
	generated, err := generate(os.DirFS("."))
	if err != nil {
		log.Fatal(err)
	}
	if os.Args[1] == "write" {
		err = generated.write(".")
	} else {
		err = generated.verify(os.DirFS("."))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(repository fs.FS) (pages, error) {
	generated, err := fieldPages(repository)
	if err != nil {
		return nil, err
	}
	generated[commandsPath] = commandsPage(cmd.Tree())
	return generated, nil
}

// write replaces the whole folder of fields, so that the page of a removed kind goes too.
func (p pages) write(root string) error {
	folder := filepath.Join(root, fieldsFolder)
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, text := range p {
		if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// verify names every page that is missing, outdated, or no longer generated.
func (p pages) verify(repository fs.FS) error {
	names, err := fs.Glob(repository, fieldsFolder+"/*")
	if err != nil {
		return err
	}
	names = slices.AppendSeq(names, maps.Keys(p))
	slices.Sort(names)

	var stale []error
	for _, name := range slices.Compact(names) {
		stored, err := fs.ReadFile(repository, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if want, isGenerated := p[name]; !isGenerated || string(stored) != want {
			stale = append(stale, fmt.Errorf("%s is stale: run 'make generate' and commit the result", name))
		}
	}
	return errors.Join(stale...)
}
