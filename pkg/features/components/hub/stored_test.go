package hub

import (
	"os"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredComponentVerifiesWithAStoredKey(t *testing.T) {
	secret := compat.Objects[corev1.Secret](t, "formats/signing-key.yaml")[0]
	compat.Same(t, "the Secret's name", signingKeyPrefix+"shop", secret.Name)
	key, err := signature.ParsePrivateKey(string(secret.Data[signingKeyKey]))
	compat.Check(t, err)

	folder := t.TempDir()
	compat.Check(t, os.CopyFS(folder, compat.Folder(t, "formats/component")))
	files, err := archive.Open(t.Context(), folder)
	compat.Check(t, err)
	defer files.Close()
	repository := components.InArchive(nil, files, folder)
	version, err := repository.Get(t.Context(), components.ID{Name: "example.org/greeter", Version: "1.0.0"})
	compat.Check(t, err)
	graph, err := components.Resolve(t.Context(), version, repository, new(oci.Progress))
	compat.Check(t, err)
	compat.Check(t, graph.Verify(false, signature.Verifier{Name: "release", Key: &key.PublicKey}))
	compat.Check(t, graph.CheckContent(t.Context()))
}
