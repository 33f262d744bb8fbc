package compat

import (
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const ourPackages = "github.com/wheelwright-fleet/wheelwright/pkg/"

// listed is a package as `go list` has it.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
}

// program is the packages below pkg/, with the compiler's view of all that they import.
type program struct {
	packages map[string]listed
	files    *token.FileSet
	types.Importer
}

func loadProgram(t *testing.T) program {
	command := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles", ourPackages+"...")
	command.Stderr = os.Stderr
	output, err := command.Output()
	Check(t, err)
	p := program{packages: map[string]listed{}, files: token.NewFileSet()}
	for decoder := json.NewDecoder(strings.NewReader(string(output))); decoder.More(); {
		var one listed
		Check(t, decoder.Decode(&one))
		p.packages[one.ImportPath] = one
	}
	p.Importer = importer.ForCompiler(p.files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(p.packages[path].Export) })
	return p
}

func (p program) matching(pattern string) []string {
	matcher := regexp.MustCompile("^" + ourPackages + pattern)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.packages)), func(path string) bool { return !matcher.MatchString(path) })
}

func TestSurfaceOfTheSource(t *testing.T) {
	p := loadProgram(t)
	api := Surface{}
	for _, path := range p.matching("(apis|client)/") {
		imported, err := p.Import(path)
		Check(t, err)
		addExported(api, imported)
	}
	api.Check(t, "testdata/surface/go.txt")

	// The commands only read conditions, so a word that they alone have is no longer written.
	written, unread := Surface{}, p.matching("(apis|client|cli|view|operators/bindata)(/|$)")
	for _, path := range p.matching("") {
		if slices.Contains(unread, path) {
			continue
		}
		// Reading the folder has go test notice a new file.
		_, err := os.ReadDir(p.packages[path].Dir)
		Check(t, err)
		var files []*ast.File
		for _, name := range p.packages[path].GoFiles {
			file, err := parser.ParseFile(p.files, filepath.Join(p.packages[path].Dir, name), nil, parser.SkipObjectResolution)
			Check(t, err)
			files = append(files, file)
		}
		w := words{written, &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}}
		_, err = (&types.Config{Importer: p}).Check(path, p.files, files, w.Info)
		Check(t, err)
		for _, file := range files {
			ast.Inspect(file, w.visit)
		}
	}
	written.Check(t, "testdata/surface/words.txt")
}

// addExported has only the names of pkg/client, whose members the generators derive from pkg/apis.
func addExported(surface Surface, pkg *types.Package) {
	short := strings.TrimPrefix(pkg.Path(), ourPackages)
	describe := func(t types.Type) string {
		return types.TypeString(t, func(other *types.Package) string {
			if other == pkg {
				return ""
			}
			return filepath.Base(filepath.Dir(other.Path())) + "/" + other.Name()
		})
	}
	for _, name := range pkg.Scope().Names() {
		object, entry := pkg.Scope().Lookup(name), short+"."+name
		if !object.Exported() {
			continue
		}
		if strings.HasPrefix(short, "client/") {
			surface.Add(short, name)
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			surface.Add(entry, describe(object.Type()), object.Val().ExactString())
		case *types.TypeName:
			if members, ok := object.Type().Underlying().(*types.Struct); ok {
				for field := range members.Fields() {
					if field.Exported() {
						surface.Add(entry, field.Name()+" "+describe(field.Type()))
					}
				}
			} else {
				surface.Add(entry, describe(object.Type().Underlying()))
			}
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				if isOwn := len(method.Index()) == 1; isOwn && method.Obj().Exported() && !strings.HasPrefix(method.Obj().Name(), "DeepCopy") {
					surface.Add(entry, method.Obj().Name()+" "+describe(unnamed(method.Type())))
				}
			}
		default:
			surface.Add(entry, describe(unnamed(object.Type())))
		}
	}
}

// unnamed drops the names of a function's parameters, on which no caller depends.
func unnamed(t types.Type) types.Type {
	signature, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var all []*types.Var
		for one := range tuple.Variables() {
			all = append(all, types.NewParam(token.NoPos, nil, "", one.Type()))
		}
		return types.NewTuple(all...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(signature.Params()), strip(signature.Results()), signature.Variadic())
}

var (
	conditionName = regexp.MustCompile(`(?i)reason|condition`)
	conditionWord = regexp.MustCompile(`^[A-Z]+[a-z][A-Za-z0-9]*$`)
	metricName    = regexp.MustCompile(`^wheelwright_[a-z_]+$`)
	qualifiedKey  = regexp.MustCompile(`^([a-z0-9.-]+\.(io|software)/[A-Za-z][A-Za-z.-]*[a-z]|io\.wheelwright\.[a-z.]+)$`)
	platformKey   = regexp.MustCompile(`^((kubectl|storageclass|pod-security)\.)?kubernetes\.io/|openshift\.io/`)
)

// words finds the constants that the servers publish: conditions' types, the reasons of conditions and Events, metrics, and the
// keys of labels, annotations and finalizers. It goes by value and by use, so moving or renaming a constant changes nothing.
type words struct {
	Surface
	*types.Info
}

func (w words) text(e ast.Expr) string {
	if value := w.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

// noteCondition takes a value, and the name of the constant, variable, field or parameter that it is in.
func (w words) noteCondition(name string, value ast.Expr) {
	// A value of a named type, such as a ConditionStatus, is something else.
	if _, plain := w.Types[value].Type.(*types.Basic); plain && conditionName.MatchString(name) && conditionWord.MatchString(w.text(value)) {
		w.Add("condition " + w.text(value))
	}
}

func (w words) visit(node ast.Node) bool {
	if e, ok := node.(ast.Expr); ok && qualifiedKey.MatchString(w.text(e)) && !platformKey.MatchString(w.text(e)) {
		w.Add("key " + w.text(e))
	}
	switch node := node.(type) {
	case *ast.Ident:
		w.noteCondition(node.Name, node)
	case *ast.SelectorExpr:
		w.noteCondition(node.Sel.Name, node)
	case *ast.AssignStmt:
		for at := range min(len(node.Lhs), len(node.Rhs)) {
			w.noteCondition(types.ExprString(node.Lhs[at]), node.Rhs[at])
		}
	case *ast.CompositeLit:
		members, isStruct := w.TypeOf(node).Underlying().(*types.Struct)
		for at, element := range node.Elts {
			switch pair, keyed := element.(*ast.KeyValueExpr); {
			case keyed && types.ExprString(pair.Key) == "Type":
				w.noteCondition(filepath.Ext(w.TypeOf(node).String()), pair.Value)
			case keyed:
				w.noteCondition(types.ExprString(pair.Key), pair.Value)
			case isStruct:
				w.noteCondition(members.Field(at).Name(), element)
			}
		}
	case *ast.CallExpr:
		if signature, ok := w.TypeOf(node.Fun).(*types.Signature); ok {
			for at := range min(signature.Params().Len(), len(node.Args)) {
				w.noteCondition(signature.Params().At(at).Name(), node.Args[at])
			}
			w.noteMetric(node)
		}
	}
	return true
}

// noteMetric takes a call of Prometheus' library that names one. Its labels are the elements of a list, or the keys of ConstLabels.
func (w words) noteMetric(call *ast.CallExpr) {
	if result := w.TypeOf(call).String(); !strings.Contains(result, "/prometheus.") {
		return
	}
	var name string
	var labels []string
	ast.Inspect(call, func(node ast.Node) bool {
		if e, ok := node.(ast.Expr); ok && metricName.MatchString(w.text(e)) {
			name = w.text(e)
		}
		if literal, ok := node.(*ast.CompositeLit); ok && slices.Contains([]string{"[]string", "map[string]string"}, w.TypeOf(literal).Underlying().String()) {
			for _, element := range literal.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					element = pair.Key
				}
				labels = append(labels, w.text(element))
			}
		}
		_, isCallback := node.(*ast.FuncLit)
		return !isCallback
	})
	if name != "" {
		w.Add("metric "+name, labels...)
	}
}
