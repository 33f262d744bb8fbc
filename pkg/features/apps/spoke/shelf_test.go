package spoke

import (
	"os"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestATornPieceCountsAsMissing(t *testing.T) {
	shelf, piece := &diskShelf{folder: t.TempDir()}, content.Piece{Count: 3, Data: []byte("a piece")}
	shelf.Put(1, piece)
	whole, err := os.ReadFile(shelf.file(1))
	compat.Check(t, err)
	for length := range len(whole) + 1 {
		compat.Check(t, os.WriteFile(shelf.file(1), whole[:length], 0o600))
		read, isThere := (&diskShelf{folder: shelf.folder}).Get(1)
		compat.Same(t, "whether the piece is there", isThere, length == len(whole))
		if isThere {
			compat.Same(t, "the piece", read, piece)
		}
	}
}
