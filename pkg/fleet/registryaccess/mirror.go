package registryaccess

import (
	"errors"
	"path"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// Mirror stands in for all that is at or below its source.
type Mirror struct {
	Source, Mirror oci.Address
}

// ParseMirror reads SOURCE=MIRROR.
func ParseMirror(text string) (Mirror, error) {
	sourceText, mirrorText, found := strings.Cut(text, "=")
	if !found {
		return Mirror{}, errors.New("write SOURCE=MIRROR, like registry.example.com=cache.example.com/example")
	}
	source, err := oci.ParseAddress(sourceText)
	if err != nil {
		return Mirror{}, err
	}
	mirror, err := oci.ParseAddress(mirrorText)
	if err != nil {
		return Mirror{}, err
	}
	return Mirror{Source: source, Mirror: mirror}, nil
}

// replace returns an address's counterpart in the mirror, if the address is at or below the mirror's source.
func (m Mirror) replace(address oci.Address) (_ oci.Address, matches bool) {
	// With a slash at both ends, only whole segments match.
	enclose := func(text string) string { return strings.TrimSuffix(path.Join("/", text), "/") + "/" }
	rest, isBelow := strings.CutPrefix(enclose(address.Path), enclose(m.Source.Path))
	if !isBelow || !strings.EqualFold(address.Host, m.Source.Host) {
		return address, false
	}
	replaced := m.Mirror
	replaced.Path = path.Join(replaced.Path, rest)
	return replaced, true
}

// redirect applies the mirror with the longest source that matches.
func (s Settings) redirect(address oci.Address) (_ oci.Address, mirrored bool) {
	result := address
	longest := -1
	for _, mirror := range s.Mirrors {
		if replaced, matches := mirror.replace(address); matches && len(mirror.Source.Path) > longest {
			result = replaced
			longest = len(mirror.Source.Path)
		}
	}
	return result, longest >= 0
}
