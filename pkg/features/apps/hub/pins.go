package hub

import (
	"net/url"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// pinsFolder holds, in a revision's one archive, a folder with the files of each version that an override pins.
const pinsFolder = ".wheelwright-pins/"

// withPins returns the archive's tree.
func withPins(own filetree.Tree, pins map[string]resolve.Pinned) filetree.Tree {
	all, _ := splitPins(own, "")
	for pin, pinned := range pins {
		for name, text := range pinned.Files {
			// The prefix keeps a version from being a folder's special name.
			all[pinsFolder+"@"+url.PathEscape(pin)+"/"+name] = text
		}
	}
	return all
}

// splitPins is the opposite of withPins. Every version has the same folder to render.
func splitPins(all filetree.Tree, folder string) (own filetree.Tree, pins map[string]resolve.Pinned) {
	own = filetree.Tree{}
	pins = map[string]resolve.Pinned{}
	for name, text := range all {
		within, isPinned := strings.CutPrefix(name, pinsFolder+"@")
		if !isPinned {
			own[name] = text
			continue
		}
		escaped, inner, _ := strings.Cut(within, "/")
		// The name is withPins' own.
		pin, _ := url.PathUnescape(escaped)
		if pins[pin].Files == nil {
			pins[pin] = resolve.Pinned{Files: filetree.Tree{}, Folder: folder}
		}
		pins[pin].Files[inner] = text
	}
	return own, pins
}
