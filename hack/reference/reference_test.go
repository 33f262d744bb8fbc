package main

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

type sampleSpec struct {
	Mode         string `json:"mode"`
	sampleShared `json:",inline"`
	Ports        map[string]*samplePort `json:"ports,omitempty"`
}

type sampleShared struct {
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`
}

type samplePort struct {
	Number int `json:"number"`
}

const sampleSchema = `
required: [mode]
properties:
  mode: {type: string, default: a, enum: [a, b, ""], description: "Mode is\n<a|b>."}
  tolerations: {type: array, description: Tolerations., items: {type: object, properties: {key: {type: string}}}}
  ports:
    type: object
    description: Ports.
    additionalProperties: {type: object, required: [number], properties: {number: {type: integer, description: Number.}}}
`

func sampleRows(t *testing.T, schemaText string) (string, error) {
	var schema apiextensionsv1.JSONSchemaProps
	if err := yaml.Unmarshal([]byte(schemaText), &schema); err != nil {
		t.Fatal(err)
	}
	rows, err := fieldRows("spec", reflect.TypeFor[sampleSpec](), schema)
	var table page
	table.table(fieldHeader, rows)
	return table.String(), err
}

func TestFieldsAreListedInOrderDownToForeignTypes(t *testing.T) {
	got, err := sampleRows(t, sampleSchema)
	want := strings.ReplaceAll(`
| Field | Type | Default | Required | Description |
|---|---|---|---|---|
| 'spec.mode' | string | '"a"' | yes | Mode is \<a\|b>. Values: 'a', 'b'. |
| 'spec.tolerations' | list of Kubernetes Toleration |  |  | Tolerations. |
| 'spec.ports' | map of object |  |  | Ports. |
| 'spec.ports.*.number' | integer |  | yes | Number. |
`, "'", "`")
	if err != nil || got != want {
		t.Errorf("got %s and the error %v, want %s", got, err, want)
	}
}

func TestAFieldWithoutADescriptionIsRefused(t *testing.T) {
	_, err := sampleRows(t, strings.Replace(sampleSchema, ", description: Number.", "", 1))
	if err == nil || !strings.Contains(err.Error(), "spec.ports.*.number has no description") {
		t.Errorf("got the error %v", err)
	}
}

func TestCommandsShowNothingHiddenAndNothingOfThisBuild(t *testing.T) {
	run := func(*cobra.Command, []string) {}
	sign := &cobra.Command{Use: "sign FILE", Short: "Sign a file", Run: run}
	sign.Flags().String("architecture", runtime.GOARCH, "the `name` to take")
	sign.Flags().StringP("image", "i", version.DefaultImage(), "the image")
	sign.Flags().String("to", "", "the `folder` to write (default: the current one)")
	sign.Flags().Bool("secret-flag", false, "")
	sign.Flag("secret-flag").Hidden = true
	root := &cobra.Command{Use: "operator", Short: "Run a fleet"}
	root.AddCommand(sign, &cobra.Command{Use: "secret-command", Hidden: true, Run: run})

	got := commandsPage(root)
	for _, want := range []string{
		"| [`operator sign`](#operator-sign) | Sign a file |",
		"| `--architecture name` | this machine's | the name to take |",
		"| `-i, --image string` | `localhost/wheelwright/operator:VERSION` | the image |",
		"| `--to folder` | the current one | the folder to write |",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the page lacks %s:\n%s", want, got)
		}
	}
	if strings.Contains(got, "secret-") {
		t.Errorf("the page shows something hidden:\n%s", got)
	}
}

func TestVerifyNamesEveryStalePageAndWriteMendsThem(t *testing.T) {
	root := t.TempDir()
	inFolder := func(name string) string { return fieldsFolder + "/" + name }
	before := pages{inFolder("same.md"): "same", inFolder("changed.md"): "old", inFolder("removed.md"): ""}
	after := pages{inFolder("same.md"): "same", inFolder("changed.md"): "new", commandsPath: "added"}
	if err := before.write(root); err != nil {
		t.Fatal(err)
	}

	err := after.verify(os.DirFS(root))
	if err == nil {
		t.Fatal("stale pages passed")
	}
	for name, isStale := range map[string]bool{"same.md": false, "changed.md": true, "removed.md": true, filepath.Base(commandsPath): true} {
		if strings.Contains(err.Error(), name) != isStale {
			t.Errorf("%s should be stale: %v, but the error is %v", name, isStale, err)
		}
	}

	if err := after.write(root); err != nil {
		t.Fatal(err)
	}
	if err := after.verify(os.DirFS(root)); err != nil {
		t.Error(err)
	}
}
