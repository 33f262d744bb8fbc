// Package layout holds the source to the shape that CONTRIBUTING.md describes.
package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const ourPackages = "github.com/wheelwright-fleet/wheelwright/pkg/"

// layers are the folders of pkg/. One imports only itself and those after it.
var layers = []string{"cmd", "console", "cli", "view", "operators", "features", "fleet", "delivery", "artifact", "controller", "client", "apis"}

// sourceFile is a file below pkg/ that is neither generated nor a test.
type sourceFile struct {
	*ast.File
	// folder is its package's path below pkg/.
	folder string
}

func readSource(t *testing.T) (*token.FileSet, []sourceFile) {
	const root = "../../pkg/"
	positions := token.NewFileSet()
	var files []sourceFile
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, name, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err == nil && !ast.IsGenerated(file) {
			files = append(files, sourceFile{file, path.Dir(strings.TrimPrefix(filepath.ToSlash(name), root))})
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("read %d files below %s: %v", len(files), root, err)
	}
	return positions, files
}

// importFault says why one package below pkg/ must not import another, or nothing if it may.
func importFault(importer, imported string) string {
	from, to := strings.Split(importer, "/"), strings.Split(imported, "/")
	fromLayer, toLayer := slices.Index(layers, from[0]), slices.Index(layers, to[0])
	switch {
	case fromLayer < 0 || toLayer < 0:
		return "pkg/ has a folder that is no layer"
	case toLayer < fromLayer:
		return "imports point down"
	case from[0] == "features" && to[0] == "features" && from[1] != to[1]:
		return "features meet only through API objects"
	case sideOf(from) != "" && sideOf(to) != "" && sideOf(from) != sideOf(to):
		return "the hub's side and the spoke's never import each other"
	}
	return ""
}

func sideOf(folders []string) string {
	for _, folder := range folders {
		switch folder {
		case "hub", "issuer", "replicasets", "placement", "hubcache":
			return "hub"
		case "spoke", "agent", "worker":
			return "spoke"
		}
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	positions, files := readSource(t)
	for _, file := range files {
		for _, spec := range file.Imports {
			// The parser has checked the quotes.
			full, _ := strconv.Unquote(spec.Path.Value)
			imported, isOurs := strings.CutPrefix(full, ourPackages)
			if !isOurs {
				continue
			}
			if fault := importFault(file.folder, imported); fault != "" {
				t.Errorf("%s imports %s, but %s", positions.Position(spec.Pos()), imported, fault)
			}
		}
	}
}

func TestWrongImportsAreFound(t *testing.T) {
	for _, c := range []struct {
		importer, imported string
		isWrong            bool
	}{
		{"features/kmod/hub", "delivery/rollout", false},
		{"features/kmod/hub", "features/kmod/mapping", false},
		{"cmd", "features/kmod/spoke", false},
		{"delivery/rollout", "features/kmod/hub", true},
		{"features/kmod/hub", "features/modules/hub", true},
		{"features/kmod/hub", "features/kmod/spoke", true},
		{"delivery/work/agent", "delivery/work/issuer", true},
		{"features/replicasets", "delivery/work/agent", true},
		{"cmd", "helpers", true},
	} {
		if fault := importFault(c.importer, c.imported); (fault != "") != c.isWrong {
			t.Errorf("%s importing %s gives %q", c.importer, c.imported, fault)
		}
	}
}

func TestEveryPackageHasOneDocComment(t *testing.T) {
	_, files := readSource(t)
	comments := map[string]int{}
	for _, file := range files {
		comments[file.folder] += strings.Count(file.Doc.Text(), "Package "+file.Name.Name+" ")
	}
	for folder, count := range comments {
		if count != 1 {
			t.Errorf("pkg/%s has %d doc comments: give it one that says what it owns and what it must not know", folder, count)
		}
	}
}

// changesStateInHeader holds for an if or a switch whose first clause does anything but declare variables.
func changesStateInHeader(node ast.Node) bool {
	var clause ast.Stmt
	switch statement := node.(type) {
	case *ast.IfStmt:
		clause = statement.Init
	case *ast.SwitchStmt:
		clause = statement.Init
	}
	assignment, isAssignment := clause.(*ast.AssignStmt)
	return clause != nil && (!isAssignment || assignment.Tok != token.DEFINE)
}

func TestNoHeaderChangesState(t *testing.T) {
	positions, files := readSource(t)
	for _, file := range files {
		for node := range ast.Preorder(file.File) {
			if changesStateInHeader(node) {
				t.Errorf("%s changes state in its header: give that a line of its own", positions.Position(node.Pos()))
			}
		}
	}
}

func TestHeadersThatChangeStateAreFound(t *testing.T) {
	for statement, want := range map[string]bool{
		"if err := f(); err != nil {}": false,
		"if err = f(); err != nil {}":  true,
		"if n++; n > 1 {}":             true,
		"switch f(); {}":               true,
	} {
		function, err := parser.ParseExpr("func() {" + statement + "}")
		if err != nil {
			t.Fatal(err)
		}
		if got := changesStateInHeader(function.(*ast.FuncLit).Body.List[0]); got != want {
			t.Errorf("%s gives %t", statement, got)
		}
	}
}

// owners lists, for a client's method, the only folders that may call it.
var owners = map[string][]string{
	// Of the hub's controllers only the issuer touches works. The agent reads its own, and the commands are a person's.
	"ManifestWorks": {"delivery/work/issuer", "delivery/work/agent", "view", "cli"},
	// The driver alone takes steps and reads gates.
	"rollout.Step":    nil,
	"rollout.NewGate": nil,
	"UpdateStatus":    {"controller/store"},
}

// guardedCall names the entry of owners that a node calls, if any.
func guardedCall(node ast.Node) string {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return ""
	}
	function, isSelector := call.Fun.(*ast.SelectorExpr)
	if !isSelector {
		return ""
	}
	if function.Sel.Name == "UpdateStatus" {
		// The store's own method takes no options.
		if _, hasOptions := call.Args[len(call.Args)-1].(*ast.CompositeLit); !hasOptions {
			return ""
		}
	}
	for _, name := range []string{function.Sel.Name, types.ExprString(function)} {
		if _, isGuarded := owners[name]; isGuarded {
			return name
		}
	}
	return ""
}

func TestEachStageHasOneOwner(t *testing.T) {
	positions, files := readSource(t)
	allowed := 0
	for _, file := range files {
		for node := range ast.Preorder(file.File) {
			name := guardedCall(node)
			if name == "" {
				continue
			}
			if slices.ContainsFunc(owners[name], func(owner string) bool { return strings.HasPrefix(file.folder+"/", owner+"/") }) {
				allowed++
			} else {
				t.Errorf("%s calls %s: go through its owner, as CONTRIBUTING.md says", positions.Position(node.Pos()), name)
			}
		}
	}
	if allowed == 0 {
		t.Error("not even the owners' calls were found")
	}
}
