// Package importer converts the YAML of Rancher Fleet, Flux and Argo CD to Applications, and names every field that it
// cannot carry over. It reads only local files, and must not know of any hub or cluster.
package importer

import (
	"context"
	"fmt"
	"io"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// Tool is a program whose YAML can be imported.
type Tool string

// The tools.
const (
	Fleet  Tool = "fleet"
	Flux   Tool = "flux"
	ArgoCD Tool = "argocd"
)

// Options say what to import.
type Options struct {
	Tool Tool
	// Path is a file or a folder, or - for Stdin.
	Path  string
	Stdin io.Reader
	// Checkouts are folders with the Git repositories that the input names, beside the one that Path is in.
	Checkouts []string
	// Namespace is the Applications' namespace on the hub, and may be empty.
	Namespace string
	// Selector chooses the clusters wherever the input names none, and may be nil.
	Selector *metav1.LabelSelector
	// AllowIncomplete prints an incomplete Application like any other, and not as a comment.
	AllowIncomplete bool
}

// dialect is what differs from tool to tool.
type dialect struct {
	// group ends the names of the tool's API groups, and kinds lists those that become Applications.
	group, kinds string
	advice       adviceTable
	convert      func(context.Context, *conversion) error
}

func dialectOf(tool Tool) (dialect, error) {
	switch tool {
	case Fleet:
		return dialect{"fleet.cattle.io", "GitRepo, HelmOp or fleet.yaml", fleetAdvice(), convertFleet}, nil
	case Flux:
		return dialect{"fluxcd.io", "HelmRelease or Kustomization of Flux", fluxAdvice(), convertFlux}, nil
	case ArgoCD:
		return dialect{"argoproj.io", "Application or ApplicationSet of Argo CD", argoAdvice(), convertArgo}, nil
	}
	return dialect{}, fmt.Errorf("there is no importer for %q: use %s, %s or %s", tool, Fleet, Flux, ArgoCD)
}

// conversion is one run.
type conversion struct {
	Options
	dialect
	checkouts []*checkout
	// documents has the tool's own objects, in the order in which they were found.
	documents []*document
	drafts    []*draft
}

// Run prints the Applications as the result, and what they lack as progress. It fails if one of them is incomplete.
func Run(ctx context.Context, out terminal.Terminal, options Options) error {
	tool, err := dialectOf(options.Tool)
	if err != nil {
		return err
	}
	c := &conversion{Options: options, dialect: tool}
	if err := c.openCheckouts(); err != nil {
		return err
	}
	if err := c.convert(ctx, c); err != nil {
		return err
	}
	c.nameDrafts()
	c.linkDependencies()
	for _, doc := range c.documents {
		doc.noteUnread(c.advice)
	}
	for _, d := range c.drafts {
		d.check()
	}
	return c.print(out)
}
