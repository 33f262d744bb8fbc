package git

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/capability"
)

const (
	branchPrefix = "refs/heads/"
	tagPrefix    = "refs/tags/"
	head         = "HEAD"
)

// ErrNoRef means that no branch or tag has a name.
var ErrNoRef = errors.New("the repository has no branch or tag")

// Refs are a repository's refs at one moment.
type Refs struct {
	advertised *packp.AdvRefs
}

// Ref is a commit, and the name by which it was found.
type Ref struct {
	// Name is empty for a commit that was given by its hash.
	Name, Commit string
}

// IsCommit reports whether a text is a whole commit hash.
func IsCommit(text string) bool { return plumbing.IsHash(text) }

// Find takes the name of a branch or a tag, a whole name that begins with refs/, or HEAD or nothing for the default branch.
func (r *Refs) Find(name string) (Ref, error) {
	if name == "" || name == head {
		return r.defaultBranch()
	}
	if commit, found := r.commitOf(name); found {
		return Ref{Name: name, Commit: commit}, nil
	}
	ofBranch, isBranch := r.commitOf(branchPrefix + name)
	ofTag, isTag := r.commitOf(tagPrefix + name)
	switch {
	// Git would take the tag, with which anyone who may push a tag could get past a branch's protection.
	case isBranch && isTag && ofBranch != ofTag:
		return Ref{}, fmt.Errorf("%q is both a branch and a tag: set ref to %s or %s", name, branchPrefix+name, tagPrefix+name)
	case isBranch:
		return Ref{Name: name, Commit: ofBranch}, nil
	case isTag:
		return Ref{Name: name, Commit: ofTag}, nil
	}
	return Ref{}, fmt.Errorf("%w %q", ErrNoRef, name)
}

// Tags returns the commit of each tag, by its short name.
func (r *Refs) Tags() map[string]string {
	tags := map[string]string{}
	for name := range r.advertised.References {
		if tag, isTag := strings.CutPrefix(name, tagPrefix); isTag {
			tags[tag], _ = r.commitOf(name)
		}
	}
	return tags
}

func (r *Refs) defaultBranch() (Ref, error) {
	if r.advertised.Head == nil {
		return Ref{}, errors.New("the repository has no default branch: set ref")
	}
	ref := Ref{Name: head, Commit: r.advertised.Head.String()}
	for _, link := range r.advertised.Capabilities.Get(capability.SymRef) {
		if branch, isOfHead := strings.CutPrefix(link, head+":"+branchPrefix); isOfHead {
			ref.Name = branch
		}
	}
	return ref, nil
}

// commitOf takes a whole name, and looks through an annotated tag.
func (r *Refs) commitOf(name string) (_ string, found bool) {
	if commit, isAnnotated := r.advertised.Peeled[name]; isAnnotated {
		return commit.String(), true
	}
	commit, found := r.advertised.References[name]
	return commit.String(), found
}

// wantFor returns what to ask for to get a commit. A server may refuse a commit of which it lists only an annotated tag.
func (r *Refs) wantFor(commit string) plumbing.Hash {
	want := plumbing.NewHash(commit)
	for name, peeled := range r.advertised.Peeled {
		if peeled == want {
			return r.advertised.References[name]
		}
	}
	return want
}

// branchesAndTags returns the tips of all that a clone would get.
func (r *Refs) branchesAndTags() (tips []plumbing.Hash) {
	for name, tip := range r.advertised.References {
		if strings.HasPrefix(name, branchPrefix) || strings.HasPrefix(name, tagPrefix) {
			tips = append(tips, tip)
		}
	}
	return tips
}
