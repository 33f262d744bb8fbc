package git

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/pktline"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/capability"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/sideband"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

const (
	// searchDepth is how many commits a branch may have gained between the listing of refs and the fetch.
	searchDepth = 20
	// maxPreambleBytes bounds what the server says before the pack, which is kept in memory.
	maxPreambleBytes = 4 << 20
)

// errRefused means that the server has answered a request with no pack.
var errRefused = errors.New("the server does not send the commit")

// Commit is a commit that has been fetched into a temporary file.
type Commit struct {
	objects *objectStore
	commit  object.Commit
}

// Close frees the temporary file.
func (c *Commit) Close() error { return c.objects.file.Close() }

// wish is what a fetch asks for. A depth of zero is the whole history.
type wish struct {
	tips  []plumbing.Hash
	depth int
}

// Fetch gets exactly the ref's commit, wherever its name points by now. The caller closes the result.
func (r Remote) Fetch(ctx context.Context, ref Ref) (*Commit, error) {
	objects, err := r.fetchObjects(ctx, func(refs *Refs) wish {
		return wish{tips: []plumbing.Hash{refs.wantFor(ref.Commit)}, depth: 1}
	})
	if errors.Is(err, errRefused) {
		// Some servers send only what they list, so the commit must be looked for behind that.
		objects, err = r.fetchObjects(ctx, func(refs *Refs) wish {
			if moved, err := refs.Find(ref.Name); ref.Name != "" && err == nil {
				return wish{tips: []plumbing.Hash{refs.wantFor(moved.Commit)}, depth: searchDepth}
			}
			return wish{tips: refs.branchesAndTags()}
		})
	}
	if err != nil {
		return nil, err
	}
	fetched := &Commit{objects: objects}
	if err := fetched.decode(ref.Commit); err != nil {
		return nil, errors.Join(err, fetched.Close())
	}
	return fetched, nil
}

func (c *Commit) decode(hash string) error {
	encoded, err := c.objects.load(plumbing.NewHash(hash), plumbing.CommitObject)
	if errors.Is(err, errNoObject) {
		return fmt.Errorf("the repository has no commit %s on a branch or a tag: check ref, and that the commit has been pushed", hash)
	}
	if err != nil {
		return err
	}
	return c.commit.Decode(encoded)
}

func (r Remote) fetchObjects(ctx context.Context, choose func(*Refs) wish) (*objectStore, error) {
	s, refs, err := r.begin(ctx)
	if err != nil {
		return nil, err
	}
	pack, err := askForPack(ctx, s, newRequest(refs.advertised.Capabilities, choose(refs)))
	if err != nil {
		return nil, s.end(fmt.Errorf("%w: %w", errRefused, err))
	}
	objects, err := unpack(ctx, pack)
	return objects, s.end(err)
}

func newRequest(offered *capability.List, wanted wish) *packp.UploadPackRequest {
	// This takes multi_ack if it is offered, without which Azure DevOps sends nothing. It changes nothing for a first fetch.
	request := packp.NewUploadPackRequestFromCapabilities(offered)
	request.Capabilities.Delete(capability.ThinPack)
	request.Wants = wanted.tips
	for _, flag := range []capability.Capability{capability.Shallow, capability.NoProgress} {
		if offered.Supports(flag) {
			// This fails only for a capability that takes a value.
			_ = request.Capabilities.Set(flag)
		}
	}
	if offered.Supports(capability.Shallow) {
		request.Depth = packp.DepthCommits(wanted.depth)
	}
	return request
}

// askForPack returns once the pack has begun.
func askForPack(ctx context.Context, s session, request *packp.UploadPackRequest) (io.Reader, error) {
	var encoded bytes.Buffer
	if err := errors.Join(request.UploadRequest.Encode(&encoded), pktline.NewEncoder(&encoded).EncodeString("done\n")); err != nil {
		return nil, err
	}
	answer, err := s.ask(ctx, encoded.Bytes())
	if err != nil {
		return nil, err
	}
	limited := &outbound.LimitedReader{Reader: answer, Remaining: maxPreambleBytes, TooLong: ErrTooLarge}
	response := packp.NewUploadPackResponse(request)
	if err := response.Decode(io.NopCloser(limited)); err != nil {
		return nil, err
	}
	limited.Remaining = maxFetchBytes
	pack := bufio.NewReader(response)
	if request.Capabilities.Supports(capability.Sideband64k) || request.Capabilities.Supports(capability.Sideband) {
		pack.Reset(sideband.NewDemuxer(sideband.Sideband64k, response))
	}
	_, err = pack.Peek(1)
	return pack, err
}
