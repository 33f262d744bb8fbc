package integration

import (
	"bytes"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// An earlier release has stored content for downloads in large pieces.
func TestContentIsMendedInPiecesOfItsOwnSize(t *testing.T) {
	s := shared(t)
	secrets := s.Spoke.Kube.CoreV1().Secrets(s.Namespace)
	forDownloads := content.Store{Secrets: secrets, IsForDownloads: true}
	for pieces, first := range map[int]content.Store{2: {Secrets: secrets}, 16: forDownloads} {
		blob := content.NewBlob(nil, noise(1_000_000))
		fixture.Check(t, first.Put(t.Context(), blob, metav1.ObjectMeta{}))
		for lost := range 2 {
			name := content.PieceName(blob.Digest, lost)
			fixture.Check(t, secrets.Delete(t.Context(), name, metav1.DeleteOptions{}))
			fixture.Check(t, forDownloads.Put(t.Context(), blob, metav1.ObjectMeta{}))
			fixture.Equal(t, "the number of pieces", content.CountPieces(fixture.Must(secrets.Get(t.Context(), name, metav1.GetOptions{}))(t)), pieces)
			fixture.Equal(t, "whether the data is whole", bytes.Equal(fixture.Must(forDownloads.Get(t.Context(), blob.Digest))(t).Data, blob.Data), true)
		}
	}
}
