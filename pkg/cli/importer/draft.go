package importer

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// longestName is that of a Helm release, and so of an Application.
const longestName = 53

// draft is an Application in the making.
type draft struct {
	// namespace is on the hub. qualifier is put before a name that another draft has too.
	namespace, name, qualifier string
	spec                       wheelwright.ApplicationSpec
	clusters                   region
	// documents are all that it is made from. The first is the object that it stands for.
	documents []*document
	// clone is the local copy of its source, and may be nil.
	clone *checkout

	// provides has the keys by which others depend on it.
	provides []string
	needs    []need
}

// need is a dependency on the drafts that provide a key.
type need struct {
	key string
	at  *field
	// name is the Application's likely name, if the input lacks it.
	name string
}

func (c *conversion) newDraft(name string, doc *document) *draft {
	d := &draft{namespace: c.Namespace, name: name, qualifier: doc.namespace}
	d.use(doc)
	c.drafts = append(c.drafts, d)
	return d
}

func (d *draft) use(docs ...*document) {
	for _, doc := range docs {
		doc.isUsed = true
		if !slices.Contains(d.documents, doc) {
			d.documents = append(d.documents, doc)
		}
	}
}

// blockf tells why this Application is incomplete, where the others from the same document need not be.
func (d *draft) blockf(at *field, format string, args ...any) {
	at.doc.add(note{path: at.path, text: fmt.Sprintf(format, args...), blocks: true, only: d})
}

// gaps names the fields that make the Application incomplete.
func (d *draft) gaps() (gaps []string) {
	for _, doc := range d.documents {
		for _, n := range doc.notes {
			if n.blocks && (n.only == nil || n.only == d) {
				gaps = append(gaps, fmt.Sprintf("%s: %s", doc, n))
			}
		}
	}
	return gaps
}

// addValues gives some clusters further values, above all that they have so far.
func (d *draft) addValues(where region, stack valueStack) {
	for _, layer := range stack {
		isFirst := len(d.spec.Overrides) == 0 && reflect.ValueOf(d.spec.Helm.HelmValues).IsZero()
		if isFirst && where.isSelector() && len(where[0]) == 0 {
			d.spec.Helm.HelmValues = layer.helmValues()
		} else {
			d.addOverride(where, wheelwright.Override{Helm: layer.helmValues()})
		}
	}
}

// addOverride cannot leave clusters out by name, so those must not be among the Application's.
func (d *draft) addOverride(where region, override wheelwright.Override) {
	if reflect.ValueOf(override).IsZero() {
		return
	}
	for _, t := range where.merged() {
		override.ClusterSelector = t.selector()
		override.ClusterNames, _ = t.names()
		d.spec.Overrides = append(d.spec.Overrides, override)
	}
}

// unnamedClusters stands in for clusters that the input does not name. what says which those are.
func (c *conversion) unnamedClusters(at *field, what, alias string) region {
	if c.Selector != nil {
		return selectedBy(c.Selector)
	}
	return c.labelledFor(at, what, alias)
}

// labelledFor chooses no cluster until somebody has labelled it.
func (c *conversion) labelledFor(at *field, what, alias string) region {
	label := fmt.Sprintf("%s.%s/%s", c.Tool, wheelwright.GroupName, validName(alias))
	at.doc.add(note{path: at.path, text: fmt.Sprintf("means %s, which has no name on the hub, so only labelled clusters are chosen: "+
		"kubectl label managedcluster NAME %s=true", what, label)})
	return labelled(label, "true")
}

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

func validName(text string) string {
	name := cmp.Or(strings.Trim(notInNames.ReplaceAllString(strings.ToLower(text), "-"), "-"), "app")
	if len(name) <= longestName {
		return name
	}
	suffix := fmt.Sprintf("-%.3x", sha256.Sum256([]byte(text)))
	return strings.TrimRight(name[:longestName-len(suffix)], "-") + suffix
}

// nameDrafts gives each Application a name of its own. Release names are spelt out, so they do not follow.
func (c *conversion) nameDrafts() {
	wanted := map[string]int{}
	for _, d := range c.drafts {
		wanted[d.namespace+"/"+validName(d.name)]++
	}
	taken := map[string]bool{}
	for _, d := range c.drafts {
		base := d.name
		if wanted[d.namespace+"/"+validName(base)] > 1 {
			base = d.qualifier + "-" + base
		}
		d.name = validName(base)
		for number := 2; taken[d.namespace+"/"+d.name]; number++ {
			d.name = validName(fmt.Sprint(base, "-", number))
		}
		taken[d.namespace+"/"+d.name] = true
	}
}

func (c *conversion) linkDependencies() {
	for _, d := range c.drafts {
		for _, needed := range d.needs {
			c.link(d, needed)
		}
	}
}

func (c *conversion) link(d *draft, needed need) {
	isKnown := slices.ContainsFunc(c.documents, func(doc *document) bool { return doc.key() == needed.key })
	for _, other := range c.drafts {
		if other == d || !slices.Contains(other.provides, needed.key) {
			continue
		}
		isKnown = true
		if len(d.clusters.and(other.clusters)) == 0 {
			continue
		}
		if c.hasSibling(other, needed.key, d.clusters) {
			d.blockf(needed.at, "has become several Applications, and each cluster would wait for all: split this one in the same way")
		}
		d.dependOn(other.name)
	}
	if !isKnown {
		needed.at.notef("names %s, which is not in the input: import that too, as clusters wait for an Application %s",
			needed.key, validName(needed.name))
		d.dependOn(validName(needed.name))
	}
}

// hasSibling reports whether another draft takes one's place on some of the clusters.
func (c *conversion) hasSibling(d *draft, key string, clusters region) bool {
	return slices.ContainsFunc(c.drafts, func(other *draft) bool {
		return slices.Contains(other.provides, key) && len(other.clusters.minus(d.clusters).and(clusters)) > 0
	})
}

func (d *draft) dependOn(name string) {
	if dependency := (wheelwright.Dependency{Name: name}); !slices.Contains(d.spec.DependsOn, dependency) {
		d.spec.DependsOn = append(d.spec.DependsOn, dependency)
	}
}

func isEmptySelector(selector *metav1.LabelSelector) bool {
	return equality.Semantic.DeepEqual(selector, &metav1.LabelSelector{})
}
