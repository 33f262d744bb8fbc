package filetree

import (
	"testing"
	"testing/fstest"
)

func TestTheViewIsAFileSystem(t *testing.T) {
	tree := Tree{"a": []byte("1"), "b/c/d": nil, "b/c/e": []byte("2"), "b/f": nil, "b.txt": nil}
	if err := fstest.TestFS(tree.FS(), tree.Paths()...); err != nil {
		t.Error(err)
	}
}
