package rawmanifest

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
)

const twoObjects = "# a comment\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n---\n\n--- # the next\n{apiVersion: v1, kind: Secret, metadata: {name: b}}\n---\n"

func zipped(t testing.TB, content string) string {
	var out strings.Builder
	writer := gzip.NewWriter(&out)
	if _, err := io.WriteString(writer, content); errors.Join(err, writer.Close()) != nil {
		t.Fatal(err)
	}
	return out.String()
}

func tarred(t testing.TB, content string) string {
	var out strings.Builder
	writer := tar.NewWriter(&out)
	err := writer.AddFS(fstest.MapFS{"m/._raw.yaml": {Data: []byte("\x00\x05")}, "m/raw.yaml": {Data: []byte(content)}, "m/second.yaml": {Data: []byte("?")}})
	if err = errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEveryFormHasTheSameObjects(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(twoObjects)
	if err != nil {
		t.Fatal(err)
	}
	for name, blob := range map[string]string{
		"plain": twoObjects, "from Windows": "\ufeff" + strings.ReplaceAll(twoObjects, "\n", "\r\n"), "UTF-16": wide, "gzipped": zipped(t, twoObjects),
		"tar": tarred(t, twoObjects), "tar, gzipped": zipped(t, tarred(t, twoObjects)),
		"a List": `{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}, {apiVersion: v1, kind: Secret, metadata: {name: b}}]}`,
	} {
		form := kymav1beta2.SourcePlain
		if strings.HasPrefix(name, "tar") {
			form = kymav1beta2.SourceTar
		}
		objects, err := Unpack([]byte(blob), form)
		if err != nil || len(objects) != 2 || objects[0].Name != "a" || objects[1].Decode().GetKind() != "Secret" {
			t.Errorf("%s: got %v and %v", name, objects, err)
		}
	}
}

func TestBadModulesSayWhy(t *testing.T) {
	for part, blob := range map[string]string{
		"no Kubernetes object":      "# nothing\n",
		"object 3: give it":         twoObjects + "kind: Pod\n",
		"object 3: yaml":            twoObjects + "a: [\n",
		"the limit is 4000":         strings.Repeat(twoObjects, MaxObjects/2+1) + "what follows is not read: [",
		"more than 4 deep":          strings.Repeat("{apiVersion: v1, kind: List, items: [", 5) + strings.Repeat("]}", 5),
		"object 3: its aliases":     twoObjects + "a: &a " + strings.Repeat("x", 10_000) + "\nb: [" + strings.Repeat("*a,", 100) + "]",
		"more than 64 MiB":          zipped(t, strings.Repeat("#", MaxSize+1)),
		io.ErrUnexpectedEOF.Error(): zipped(t, twoObjects)[:60],
	} {
		if _, err := Unpack([]byte(blob), kymav1beta2.SourcePlain); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want %q", err, part)
		}
	}
}
