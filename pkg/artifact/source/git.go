package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/git"
)

// gitOrigin is a Git repository. Its versions are like main@COMMIT.
type gitOrigin struct {
	originBase
	address git.Address
}

func newGitOrigin(base originBase) (origin, error) {
	address, err := git.ParseAddress(base.request.Spec.Git.URL)
	return gitOrigin{originBase: base, address: address}, err
}

func (o gitOrigin) location() string { return o.address.String() }

func (o gitOrigin) server() *url.URL { return o.address.URL }

func (o gitOrigin) remote() (git.Remote, error) {
	access, err := o.secret().httpAccess()
	return git.Remote{Address: o.address, HTTP: access, SSH: o.secret().sshAccess()}, err
}

func (o gitOrigin) resolve(ctx context.Context, notBefore time.Time) (string, error) {
	wanted := o.request.Spec.Git.Ref
	if git.IsCommit(wanted) {
		return strings.ToLower(wanted), nil
	}
	refs, err := check[*git.Refs]{key: o.checkKey("refs", o.request.Spec.Git.URL), ask: o.listRefs}.answer(ctx, o.results, notBefore)
	if err != nil {
		return "", err
	}
	ref, err := refs.Find(wanted)
	switch {
	case !errors.Is(err, git.ErrNoRef):
		return joinVersion(ref.Name, ref.Commit), err
	case !canBeRange(wanted):
		return "", fmt.Errorf("%w: set ref to one, to a whole commit hash, or to a range like 1.x", err)
	}
	commits := refs.Tags()
	tag, err := chooseVersion(versionTags(slices.Collect(maps.Keys(commits))), wanted)
	return joinVersion(tag, commits[tag]), err
}

func (o gitOrigin) listRefs(ctx context.Context, _ *git.Refs) (*git.Refs, error) {
	remote, err := o.remote()
	if err != nil {
		return nil, err
	}
	return remote.ListRefs(ctx)
}

func (o gitOrigin) fetch(ctx context.Context, version string, use func(fs.FS) error) error {
	var ref git.Ref
	ref.Name, ref.Commit = splitVersion(version)
	if !git.IsCommit(ref.Commit) {
		return errors.New("the version names no commit")
	}
	download := func(ctx context.Context) (*git.Commit, error) { return o.download(ctx, ref) }
	name := o.downloadKey("commit", o.request.Spec.Git.URL, ref.Commit)
	return shareDownload(ctx, o.results, name, download, func(commit *git.Commit) error { return use(commit.Files(ctx)) })
}

func (o gitOrigin) download(ctx context.Context, ref git.Ref) (*git.Commit, error) {
	var keys git.Keys
	if err := readKeys(o.request.Keys, keys.Add); err != nil {
		return nil, err
	}
	if o.mustVerify() && keys.IsEmpty() {
		return nil, errors.New("the Secret of verify.secretRef has no OpenPGP or SSH public key: " +
			"add the output of `gpg --export --armor`, or a .pub file")
	}
	remote, err := o.remote()
	if err != nil {
		return nil, err
	}
	commit, err := remote.Fetch(ctx, ref)
	if errors.Is(err, git.ErrTooLarge) {
		return nil, AsContentFault(err)
	}
	if err != nil || !o.mustVerify() {
		return commit, err
	}
	if err := commit.Verify(&keys); err != nil {
		return nil, AsContentFault(errors.Join(err, commit.Close()))
	}
	return commit, nil
}
