package importer

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"helm.sh/helm/v4/pkg/strvals"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// setArgoHelm keeps Argo CD's order: files, inline values, and then parameters.
func (c *conversion) setArgoHelm(d *draft, a argoApplication, source *field, references map[string]*field) {
	helm := source.at("helm")
	helm.skip("skipTests")
	// Only the source can tell for sure whether it is a chart.
	isNoChart := d.spec.Kustomize.Dir != "" || d.clone != nil && !hasChart(d.clone.local(d.spec.Source.Path()))
	if helm.exists() || !isNoChart {
		d.spec.Helm.ReleaseName = a.placeholders.express(cmp.Or(helm.at("releaseName").text(), a.name))
	}
	d.spec.Helm.SkipCRDs = helm.at("skipCrds").flag()

	var stack valueStack
	isOptional := helm.at("ignoreMissingValueFiles").flag()
	for _, item := range helm.at("valueFiles").items() {
		c.addArgoFile(&stack, d, argoFile{item, a.placeholders, references, isOptional})
	}
	values := helm.at("valuesObject").object()
	if text := helm.at("values").text(); values == nil {
		parsed, err := parseMap("it", []byte(a.placeholders.typedInYAML(text)))
		if err != nil {
			helm.at("values").blockf("is not carried over: %v", err)
		}
		values = parsed
	}
	// The parameters are written into a copy.
	values = mapValues(values, func(text string) any { return text })
	for _, parameter := range helm.at("parameters").items() {
		setParameter(values, parameter, len(stack) > 0, a.placeholders)
	}
	stack.addInline(mapValues(values, func(text string) any { return a.placeholders.express(text) }))
	d.addValues(everywhere(), stack)
}

// argoFile is an entry of valueFiles.
type argoFile struct {
	*field
	placeholders placeholders
	// references has the other sources, by the $NAME with which a path can begin.
	references map[string]*field
	isOptional bool
}

func (c *conversion) addArgoFile(stack *valueStack, d *draft, file argoFile) {
	name := file.text()
	add := func(name string) {
		stack.addFile(wheelwright.ValuesFile{Path: file.placeholders.express(name), Optional: file.isOptional})
	}
	folder := "/" + d.spec.Source.Path()
	first, rest, _ := strings.Cut(name, "/")
	other := file.references[first]
	switch {
	case other != nil && isSameRevision(other, d.spec.Source.Git):
		add(relativePath(folder, "/"+rest))
	case other != nil:
		c.copyArgoFile(stack, file, other, rest)
	case strings.ContainsAny(name, "$*?[") || strings.Contains(name, "://"):
		file.blockf("is a URL, a pattern, or has a variable: name files of the source")
	case path.IsAbs(name):
		add(relativePath(folder, name))
	default:
		add(name)
	}
}

func isSameRevision(source *field, git *wheelwright.GitSource) bool {
	return git != nil && repositoryID(source.at("repoURL").url()) == repositoryID(git.URL) &&
		cmp.Or(shortRef(source.at("targetRevision").text()), "HEAD") == cmp.Or(git.Ref, "HEAD")
}

// copyArgoFile inlines a file of another repository, since an Application has one source.
func (c *conversion) copyArgoFile(stack *valueStack, file argoFile, source *field, name string) {
	clone := c.checkoutOf(source.at("repoURL").url())
	switch {
	case file.placeholders.areIn(name):
		file.blockf("is each cluster's own file in another source: put the files into ConfigMaps, and name those with ${ } in helm.valuesFrom")
	case clone == nil:
		file.blockf("is in another source: clone that, and give --checkout FOLDER to have its values copied")
	case file.isOptional && firstFile(clone.local(name), "") == "":
		file.notef("does not exist, and is left out")
	default:
		clone.noteBranch(strings.TrimPrefix(source.at("targetRevision").text(), "HEAD"), source.at("targetRevision"))
		values, err := readMap(clone.local(name))
		if err != nil {
			file.blockf("cannot be read: %v", err)
			return
		}
		inline(stack, literalValues(values), file.field)
	}
}

var unescapedComma = regexp.MustCompile(`\\?,`)

// setParameter does what `helm --set` does with the text that Argo CD gives it.
func setParameter(values map[string]any, parameter *field, hasFiles bool, p placeholders) {
	name, value := parameter.at("name").text(), parameter.at("value").text()
	if strings.Contains(strings.ReplaceAll(value, "$$", ""), "$") {
		parameter.blockf("has a variable of Argo CD's build environment: write its value out")
		return
	}
	value = strings.ReplaceAll(value, "$$", "$")
	if isList := strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}"); !isList {
		value = unescapedComma.ReplaceAllLiteralString(value, `\,`)
	}
	parse := strvals.ParseInto
	if parameter.at("forceString").flag() {
		parse = strvals.ParseIntoString
	} else {
		value = p.typed(value)
	}
	if hasFiles && strings.Contains(name, "[") {
		parameter.blockf("changes one item of a list that a file may have begun: write the whole list in helm.values")
	}
	// The parser's error can quote the value.
	if parse(name+"="+value, values) != nil {
		parameter.blockf("is not valid for `helm --set`: correct it")
	}
}
