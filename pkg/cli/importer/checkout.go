package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/transport"
)

// checkout is a local copy of a Git repository. The tools keep settings in files there, such as fleet.yaml.
type checkout struct {
	root string
	// origin and branch are empty where Git does not know them.
	origin, branch string
	// remotes has the repositoryID of each remote.
	remotes []string
	// holdsPath is true of the checkout that the input is in. It is only there by chance, unlike those that a flag names.
	holdsPath bool
}

func (c *conversion) openCheckouts() error {
	for _, folder := range c.Checkouts {
		if !isFolder(folder) {
			return fmt.Errorf("--checkout %s is not a folder: give one into which the repository is cloned", folder)
		}
		opened, err := openCheckout(folder)
		if err != nil {
			return err
		}
		c.checkouts = append(c.checkouts, opened)
	}
	folder := c.Path
	if !isFolder(folder) {
		folder = filepath.Dir(folder)
	}
	own, err := openCheckout(folder)
	if err != nil {
		return err
	}
	own.holdsPath = true
	c.checkouts = append(c.checkouts, own)
	return nil
}

// openCheckout takes a folder that is in no repository for the root of one.
func openCheckout(folder string) (*checkout, error) {
	repository, err := git.PlainOpenWithOptions(folder, &git.PlainOpenOptions{DetectDotGit: true, EnableDotGitCommonDir: true})
	if errors.Is(err, git.ErrRepositoryNotExists) {
		return &checkout{root: folder}, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the Git repository around %s: %w", folder, err)
	}
	tree, treeErr := repository.Worktree()
	remotes, remotesErr := repository.Remotes()
	head, headErr := repository.Reference(plumbing.HEAD, false)
	if err := errors.Join(treeErr, remotesErr, headErr); err != nil {
		return nil, fmt.Errorf("cannot read the Git repository around %s: %w", folder, err)
	}
	// The root is written as the user has written the folder, so that messages have short paths.
	opened := &checkout{root: filepath.Join(folder, relativePath(folder, tree.Filesystem.Root())), branch: head.Target().Short()}
	for _, remote := range remotes {
		for _, url := range remote.Config().URLs {
			opened.remotes = append(opened.remotes, repositoryID(url))
			if remote.Config().Name == git.DefaultRemoteName {
				opened.origin, _ = withoutCredentials(url)
			}
		}
	}
	return opened, nil
}

// repositoryID is the same for a repository's addresses over HTTPS and SSH.
func repositoryID(url string) string {
	endpoint, err := transport.NewEndpoint(url)
	if err != nil {
		return url
	}
	return strings.ToLower(path.Join(endpoint.Host, strings.TrimSuffix(path.Clean("/"+endpoint.Path), ".git")))
}

// checkoutOf returns the local copy of a repository, or nil. A folder that Git knows nothing of can only be taken on trust,
// which takes the flag.
func (c *conversion) checkoutOf(url string) *checkout {
	for _, candidate := range c.checkouts {
		if slices.Contains(candidate.remotes, repositoryID(url)) {
			return candidate
		}
	}
	for _, candidate := range c.checkouts {
		if len(candidate.remotes) == 0 && !candidate.holdsPath {
			return candidate
		}
	}
	return nil
}

// ownCheckout returns the one that the input is in.
func (c *conversion) ownCheckout() *checkout { return c.checkouts[len(c.checkouts)-1] }

// local turns a path of the repository into one of this machine. It cannot lead out of the checkout.
func (c *checkout) local(name string) string { return filepath.Join(c.root, sourcePath(name)) }

func (c *checkout) files() fs.FS { return os.DirFS(c.root) }

// pathOf is the reverse of local.
func (c *checkout) pathOf(local string) string { return sourcePath(relativePath(c.root, local)) }

// noteBranch warns if the files that are read may not be those that the clusters have.
func (c *checkout) noteBranch(ref string, at *field) {
	if c.branch != "" && ref != "" && ref != c.branch {
		at.doc.add(note{path: at.path, text: fmt.Sprintf("is %s, but the files were read from the branch %s in %s: check that they are "+
			"the same", ref, c.branch, c.root)})
	}
}

// sourcePath is a path from a source's root, and is empty for the root itself.
func sourcePath(parts ...string) string {
	return strings.TrimPrefix(path.Join("/", path.Join(parts...)), "/")
}

func relativePath(from, to string) string {
	// Abs fails only without a working folder, and then no file has been opened. Two absolute paths always have a relation.
	from, _ = filepath.Abs(from)
	to, _ = filepath.Abs(to)
	relative, _ := filepath.Rel(from, to)
	return filepath.ToSlash(relative)
}
