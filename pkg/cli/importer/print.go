package importer

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// manifest is an object without a status.
type manifest struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        metav1.ObjectMeta `json:"metadata"`
	Spec            any               `json:"spec"`
}

func (n note) String() string { return strings.TrimSpace(n.path + " " + n.text) }

func (c *conversion) print(out terminal.Terminal) error {
	isIncomplete := c.printNotes(out)
	if len(c.drafts) == 0 {
		return fmt.Errorf("%s has no %s that can be converted: check the path", c.Path, c.kinds)
	}
	complete := 0
	for _, d := range c.drafts {
		gaps := d.gaps()
		if len(gaps) == 0 {
			complete++
		}
		if err := c.printDraft(out, d, gaps); err != nil {
			return err
		}
	}
	out.Notef("Complete Applications: %d of %d. They choose among the ManagedClusters that their namespace can reach, by the labels "+
		"and names that those have on the hub.", complete, len(c.drafts))
	out.Notef("Before you apply them, stop the old tool in a way that deletes nothing: see docs/guides/import.md.")
	if isIncomplete && !c.AllowIncomplete {
		return fmt.Errorf("the fields marked ✗ are not carried over, so their Applications are printed as comments: " +
			"complete those by hand, or correct the input")
	}
	return nil
}

// printNotes reports whether any of them blocks.
func (c *conversion) printNotes(out terminal.Terminal) (blocks bool) {
	for _, doc := range c.documents {
		var lines []string
		for _, n := range doc.notes {
			mark := "!"
			if n.blocks {
				mark = "✗"
				blocks = true
			}
			if line := fmt.Sprintf("  %s %s.", mark, n); !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		if len(lines) > 0 {
			out.Notef("%s:", doc)
		}
		for _, line := range lines {
			out.Notef("%s", line)
		}
	}
	return blocks
}

// printDraft turns an incomplete Application into a comment, since applying it could change or delete what is running.
func (c *conversion) printDraft(out terminal.Terminal, d *draft, gaps []string) error {
	var text strings.Builder
	for _, object := range d.manifests() {
		if err := (terminal.Terminal{Out: &text}).Encode(terminal.YAML, object); err != nil {
			return err
		}
	}
	for _, gap := range gaps {
		if err := out.Print("## Incomplete " + d.name + ": " + gap + "."); err != nil {
			return err
		}
	}
	prefix := ""
	if len(gaps) > 0 && !c.AllowIncomplete {
		prefix = "# "
	}
	for line := range strings.Lines(text.String()) {
		if _, err := io.WriteString(out.Out, prefix+line); err != nil {
			return err
		}
	}
	return nil
}

// manifests returns the Application, after its Placement if one selector cannot choose its clusters.
func (d *draft) manifests() []manifest {
	metadata := metav1.ObjectMeta{Namespace: d.namespace, Name: d.name}
	spec := d.spec
	var manifests []manifest
	switch clusters := d.clusters.merged(); {
	case len(clusters) == 0:
		// A gap says why. With neither a selector nor a Placement, the hub refuses the Application.
	case clusters.isSelector():
		spec.ClusterSelector = clusters[0].selector()
	default:
		spec.Placement = &wheelwright.LocalReference{Name: d.name}
		kind := metav1.TypeMeta{APIVersion: clusterv1beta1.GroupVersion.String(), Kind: "Placement"}
		manifests = append(manifests, manifest{kind, metadata, map[string]any{"predicates": predicatesOf(clusters)}})
	}
	kind := metav1.TypeMeta{APIVersion: wheelwright.SchemeGroupVersion.String(), Kind: "Application"}
	return append(manifests, manifest{kind, metadata, spec})
}

// predicatesOf uses maps, because the Placement's own types print each of their empty parts.
func predicatesOf(clusters region) (predicates []any) {
	for _, t := range clusters {
		required := map[string]any{}
		if selector := t.selector(); !isEmptySelector(selector) {
			required["labelSelector"] = selector
		}
		only, except := t.names()
		if names := slices.Concat(only, except); len(names) > 0 {
			// A list of strings is the same in JSON and in CEL.
			list, _ := json.Marshal(names)
			expression := "managedCluster.metadata.name in " + string(list)
			if len(except) > 0 {
				expression = "!(" + expression + ")"
			}
			required["celSelector"] = clusterv1beta1.ClusterCelSelector{CelExpressions: []string{expression}}
		}
		predicates = append(predicates, map[string]any{"requiredClusterSelector": required})
	}
	return predicates
}
