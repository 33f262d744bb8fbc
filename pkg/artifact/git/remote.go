// Package git lists a remote repository's refs, fetches one commit within limits, and verifies its signature. It runs no
// program, takes no setting from the user's home, and must not know what the files are for.
//
// It uses go-git's encodings of the protocol and of objects, but not its transports or its storage. Those read ~/.ssh, dial
// past package outbound, and hold objects of any size in memory.
package git

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/go-git/go-git/v5/plumbing/protocol/packp"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

// maxRefsBytes has room for some 400,000 refs.
const maxRefsBytes = 32 << 20

// Remote is a repository, and how it is reached.
type Remote struct {
	Address Address
	// HTTP has the proxy for SSH too.
	HTTP outbound.Access
	SSH  SSHAccess
}

// session is one run of git-upload-pack, in the first version of the protocol, which every server speaks.
type session interface {
	// advertisement is the list of refs, with which the server begins.
	advertisement() io.Reader
	// ask sends the one request that may follow. The answer can be read until the session ends.
	ask(ctx context.Context, request []byte) (io.Reader, error)
	// end returns the error that it is given, with what the server has said about that.
	end(err error) error
}

// ListRefs asks for the refs, and for nothing else.
func (r Remote) ListRefs(ctx context.Context) (*Refs, error) {
	s, refs, err := r.begin(ctx)
	if err != nil {
		return nil, err
	}
	return refs, s.end(nil)
}

func (r Remote) begin(ctx context.Context) (session, *Refs, error) {
	connect := r.connectHTTP
	if r.Address.URL.Scheme == "ssh" {
		connect = r.connectSSH
	}
	s, err := connect(ctx)
	if err != nil {
		return nil, nil, err
	}
	advertised := packp.NewAdvRefs()
	err = advertised.Decode(&outbound.LimitedReader{
		Reader:    s.advertisement(),
		Remaining: maxRefsBytes,
		TooLong:   fmt.Errorf("the list has more than %d MiB, which is the limit: delete old refs", maxRefsBytes>>20),
	})
	switch {
	case errors.Is(err, packp.ErrEmptyAdvRefs), err == nil && advertised.IsEmpty():
		return nil, nil, s.end(errors.New("the repository is empty: push a commit"))
	case err != nil:
		return nil, nil, s.end(fmt.Errorf("cannot read the repository's refs: %w", err))
	}
	return s, &Refs{advertised: advertised}, nil
}
