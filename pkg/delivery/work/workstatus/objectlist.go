package workstatus

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// ObjectsFeedback lists the objects of an Installation or a Manifest, compressed. The agent adds it by itself.
const ObjectsFeedback = "objects"

const (
	// longestObjectList keeps a work small whatever the size of its chart. It is room for about a thousand objects.
	longestObjectList = 12 << 10
	// longestUnpackedList bounds what a faulty cluster can make a reader unpack.
	longestUnpackedList = 4 << 20
)

// ObjectList is what an Application or a module has delivered to one cluster.
type ObjectList struct {
	Objects []ListedObject `json:"objects"`
	// Omitted counts the objects for which the list has no room.
	Omitted int `json:"omitted,omitempty"`
}

// ListedObject is one delivered object.
type ListedObject struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// Origin is empty for an object that has yet to be applied.
	Origin wheelwright.Origin `json:"origin,omitempty"`
	Hook   bool               `json:"hook,omitempty"`
}

// Encode returns the feedback's value. It omits objects from the end until that fits.
func (l ObjectList) Encode() string {
	for {
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		// A buffer cannot fail, and the list has nothing that JSON lacks.
		_ = json.NewEncoder(zipper).Encode(l)
		_ = zipper.Close()
		if text := base64.StdEncoding.EncodeToString(packed.Bytes()); len(text) <= longestObjectList {
			return text
		}
		kept := len(l.Objects) * 3 / 4
		l.Omitted += len(l.Objects) - kept
		l.Objects = l.Objects[:kept]
	}
}

// DecodeObjectList is the opposite of Encode.
func DecodeObjectList(text string) (list ObjectList, _ error) {
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err != nil {
		return list, err
	}
	err = json.NewDecoder(io.LimitReader(unzipped, longestUnpackedList)).Decode(&list)
	return list, err
}
