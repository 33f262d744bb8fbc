package apply

import (
	"hash/maphash"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Digest stands for a JSON value within this process. The seed is random, so nobody can craft a
// collision, and a chance one costs a single missed repair.
type Digest uint64

var digestSeed = maphash.MakeSeed()

// bodyDigest covers everything but metadata and status.
func bodyDigest(object *unstructured.Unstructured) Digest {
	var sum Digest
	for key, value := range object.Object {
		if key != "metadata" && key != "status" {
			sum += pair(digest(key), digest(value))
		}
	}
	return sum
}

// digest hashes decoded JSON. Map entries are summed, so their order does not matter.
func digest(value any) Digest {
	switch value := value.(type) {
	case map[string]any:
		sum := Digest('{')
		for key, member := range value {
			sum += pair(digest(key), digest(member))
		}
		return sum
	case []any:
		chain := Digest('[')
		for _, element := range value {
			chain = pair(chain, digest(element))
		}
		return chain
	case string:
		return Digest(maphash.String(digestSeed, value))
	case nil:
		return 0
	default:
		return Digest(maphash.Comparable(digestSeed, value))
	}
}

func pair(first, second Digest) Digest {
	return Digest(maphash.Comparable(digestSeed, [2]Digest{first, second}))
}
