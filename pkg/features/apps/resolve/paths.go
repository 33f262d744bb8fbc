package resolve

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve/expression"
)

// maxPathLength bounds a path as it is written, with its expressions.
const maxPathLength = 4096

// pattern is the paths, from the source's root, that a field can name. It is written for path.Match.
type pattern string

var toPattern = strings.NewReplacer(expression.Wildcard, "*", `\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`)

// matches lets no wildcard begin a hidden name, as in a shell.
func (p pattern) matches(name string) bool {
	// Every character that could make the pattern malformed is escaped.
	if matched, _ := path.Match(string(p), name); !matched {
		return false
	}
	segments := strings.Split(string(p), "/")
	for i, part := range strings.Split(name, "/") {
		if strings.HasPrefix(part, ".") && strings.HasPrefix(segments[i], "*") {
			return false
		}
	}
	return true
}

type patterns []pattern

func (p patterns) match(name string) bool {
	return slices.ContainsFunc(p, func(one pattern) bool { return one.matches(name) })
}

// pathField is a path that is relative to the source's folder.
type pathField struct {
	field
	folder   string
	patterns patterns
}

func (p *parser) path(where, text, folder string) pathField {
	if len(text) > maxPathLength {
		p.fail(where, fmt.Errorf("it has more than %d bytes, which is the limit", maxPathLength))
	}
	parsed := pathField{field: p.choice(where, text), folder: folder}
	if p.err != nil {
		return parsed
	}
	shapes, err := parsed.template.Shapes()
	p.fail(where, err)
	for _, shape := range shapes {
		joined, err := filetree.Resolve(folder, shape)
		if err != nil {
			p.fail(where, errors.New("it leads out of the source: keep it inside"))
		}
		parsed.patterns = append(parsed.patterns, pattern(toPattern.Replace(joined)))
	}
	return parsed
}

// resolve returns the path from the source's root. A cluster's label or annotation cannot lead it to another folder.
func (f pathField) resolve(scope *expression.Scope) (string, error) {
	text, err := f.text(scope)
	if err != nil {
		return "", err
	}
	name, err := filetree.Resolve(f.folder, text)
	if err != nil || !f.patterns.match(name) {
		return "", fmt.Errorf("%s is %.260q, but an expression can only give a part of one file's or folder's name: "+
			"write each / outside the expressions", f.where, text)
	}
	return name, nil
}

// dir returns nil if the override chooses no folder.
func (p *parser) dir(where string, override wheelwright.Override, folder string) *pathField {
	if override.Kustomize.Dir == "" {
		return nil
	}
	return new(p.path(where+".kustomize.dir", override.Kustomize.Dir, folder))
}

type valuesFile struct {
	pathField
	optional bool
}

func (p *parser) valuesFiles(where string, override wheelwright.Override, folder string) []valuesFile {
	var files []valuesFile
	for i, file := range override.Helm.ValuesFiles {
		place := fmt.Sprintf("%s.helm.valuesFiles[%d].path", where, i)
		files = append(files, valuesFile{pathField: p.path(place, file.Path, folder), optional: file.Optional})
	}
	return files
}

func describeFolder(folder string) string {
	if folder == "." {
		return "the source's root"
	}
	return fmt.Sprintf("the folder %q", folder)
}

// below returns a path relative to a folder, and whether it is inside.
func below(folder, name string) (string, bool) {
	if folder == "." {
		return name, true
	}
	return strings.CutPrefix(name, folder+"/")
}
