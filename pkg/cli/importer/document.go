package importer

import (
	"regexp"
	"slices"
	"strings"
)

// document is an object of the input, or a fleet.yaml, with what there is to say about it.
type document struct {
	*field
	file                         string
	group, kind, namespace, name string
	// isUsed means that a converter has taken it up.
	isUsed bool
	// expansions are its templates with their parameters filled in.
	expansions []*field
	notes      []note
}

// note is something that an Application does differently.
type note struct {
	path, text string
	// blocks means that clusters could get other objects than they have, or that other clusters could get them.
	blocks bool
	// only is the one Application that this is about, if it is not about all of the document's.
	only *draft
}

func newDocument(file string, value any) *document {
	doc := &document{file: file}
	doc.field = &field{doc: doc, value: value}
	return doc
}

// newObject reads what every Kubernetes object has.
func newObject(file string, value any) *document {
	doc := newDocument(file, value)
	if group, _, hasGroup := strings.Cut(doc.at("apiVersion").text(), "/"); hasGroup {
		doc.group = group
	}
	metadata := doc.at("metadata")
	doc.kind = doc.at("kind").text()
	doc.namespace = metadata.at("namespace").text()
	doc.name = metadata.at("name").text()
	doc.skip("status")
	metadata.skip("uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink")
	return doc
}

func objectKey(kind, namespace, name string) string {
	return kind + " " + strings.TrimPrefix(namespace+"/"+name, "/")
}

func (d *document) key() string { return objectKey(d.kind, d.namespace, d.name) }

func (d *document) String() string {
	if d.kind == "" {
		return d.file
	}
	return d.key() + " in " + d.file
}

func (d *document) add(n note) {
	if !slices.Contains(d.notes, n) {
		d.notes = append(d.notes, n)
	}
}

// advice says what to do about fields that are never carried over.
type advice struct {
	// paths has the ends of their paths, without indexes, and with spaces between them.
	paths  string
	blocks bool
	text   string
}

type adviceTable []advice

// These sentences hold for more than one tool.
const (
	noTimeouts = "is left out: rollout has a progressDeadline for each cluster, and rollback: true returns to the last good revision"
	noIgnoring = "is left out: only the fields that a manifest sets are repaired, so remove with kustomize.patches any that another " +
		"controller changes"
	noAccount   = "would be replaced by the agent's own rights: set confined: true to keep the Application within its namespace"
	noPause     = "would end, as an Application starts at once: apply it when the change is wanted, or pin its source to what is running"
	noSchema    = "is left out: values are always checked against the chart's schema, so correct any that it refuses"
	noKeeping   = "is left out: delete the Application with --cascade=orphan to keep its objects"
	noNamespace = "is left out: an existing namespace keeps what it has, and for new clusters add a Namespace to the source"
	inOverlay   = "has no equivalent: move it into a kustomization.yaml in the source"
	noInsecure  = "has no equivalent: put the server's CA into the key ca.crt of the Secret that source.secretRef names"
)

func commonAdvice() adviceTable {
	return adviceTable{
		{"metadata.labels metadata.annotations", false, "are left out: copy any that you need"},
		{"metadata.finalizers metadata.ownerReferences", false, "are left out: see to them before you delete the old object"},
	}
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

func (t adviceTable) find(path string) (advice, bool) {
	path = "." + listIndex.ReplaceAllString(path, "")
	for _, entry := range t {
		for end := range strings.FieldsSeq(entry.paths) {
			if strings.HasSuffix(path, "."+end) {
				return entry, true
			}
		}
	}
	return advice{}, false
}

// noteUnread reports all that the converter has passed over.
func (d *document) noteUnread(table adviceTable) {
	if !d.isUsed {
		d.notef("is not converted, and no Application needs it: keep its controller if you rely on it")
		return
	}
	unread := d.unread()
	for _, expansion := range d.expansions {
		unread = append(unread, expansion.unread()...)
	}
	for _, f := range unread {
		table.report(f)
	}
}

func (t adviceTable) report(f *field) {
	entry, isKnown := t.find(f.path)
	hasKnownKey := slices.ContainsFunc(f.keys(), func(key string) bool {
		_, isKnown := t.find(f.path + "." + key)
		return isKnown
	})
	switch {
	case !f.exists() || isKnown && f.isOff():
	case isKnown && entry.blocks:
		f.blockf("%s", entry.text)
	case isKnown:
		f.notef("%s", entry.text)
	case hasKnownKey:
		for _, key := range f.keys() {
			t.report(f.at(key))
		}
	default:
		f.blockf("is unknown, or has the wrong type: correct or remove it, or set its equivalent by hand")
	}
}
