package rawmanifest

import (
	"bytes"
	"compress/flate"
	"io"
)

// worthPacking is the size from which an object is compressed. The large ones are mostly CRDs, which shrink to a tenth.
const worthPacking = 4 << 10

// Compact compresses the large ones among objects that are to stay in memory.
func Compact(objects []Object) {
	var packer *flate.Writer
	for at := range objects {
		object := &objects[at]
		if len(object.JSON) < worthPacking {
			continue
		}
		// The level is valid, and a buffer cannot fail.
		if packer == nil {
			packer, _ = flate.NewWriter(nil, flate.BestSpeed)
		}
		var packed bytes.Buffer
		packer.Reset(&packed)
		_, _ = packer.Write(object.JSON)
		_ = packer.Close()
		object.packed = bytes.Clone(packed.Bytes())
		object.JSON = nil
	}
}

func (o Object) text() []byte {
	if o.packed == nil {
		return o.JSON
	}
	// Compact has written it.
	text, _ := io.ReadAll(flate.NewReader(bytes.NewReader(o.packed)))
	return text
}
