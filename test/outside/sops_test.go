package outside

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
	yaml "go.yaml.in/yaml/v3"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/sops"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// realSOPS is the real program, with a key of its own.
type realSOPS struct {
	t        *testing.T
	identity *age.X25519Identity
}

func (s realSOPS) run(name, content string, args ...string) string {
	s.t.Helper()
	program, err := exec.LookPath(cmp.Or(os.Getenv("SOPS"), "sops"))
	if err != nil {
		s.t.Fatalf("%v: install sops, or set SOPS to its absolute path", err)
	}
	folder := s.t.TempDir()
	fixture.Check(s.t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	command := exec.CommandContext(s.t.Context(), program, append(args, name)...)
	command.Dir = folder
	command.Env = []string{"HOME=" + folder, "SOPS_AGE_KEY=" + s.identity.String(), "SOPS_DISABLE_VERSION_CHECK=1"}
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		s.t.Fatalf("sops %v: %v: %s", args, err, &complaints)
	}
	return string(output)
}

// encrypt names a stranger first, whose key must be passed over.
func (s realSOPS) encrypt(name, content string, options ...string) string {
	s.t.Helper()
	recipients := fixture.Must(age.GenerateX25519Identity())(s.t).Recipient().String() + "," + s.identity.Recipient().String()
	return s.run(name, content, append(options, "--encrypt", "--age", recipients)...)
}

func documentsOf(t *testing.T, text string) (documents []map[string]any) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document map[string]any
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return documents
		}
		fixture.Check(t, err)
		if len(document) > 0 {
			documents = append(documents, document)
		}
	}
}

const everyKindOfYAML = `# A comment at the top.
password: hunter2-secret # A comment beside a value.
public_unencrypted: {port: 8080, on: true, ratio: 1.50, day: 2030-01-02, nothing: null, word: "007"}
numbers: [9007199254740993, -1, 0.25, 1e3, 0x10]
words: ["yes", "no", "007", "1.0", "null", "", " padded ", "a: b", "*star", "naïve 🔑", "tab\there"]
flags: {on: true, off: false}
day: 2030-01-02T03:04:05Z
nothing: null
empty: {map: {}, list: []}
base: &base {user: admin}
again: *base
certificate: |
  line one
    line two
list:
  # A comment in a list.
  - name: first
    nested: [[a, b], [c]]
  - second
`

const twoManifests = `apiVersion: v1
kind: Secret
metadata: {name: first}
stringData: {password: hunter2-secret}
---
# Only a comment.
---
apiVersion: v1
kind: Secret
metadata: {name: second}
# sops:enc
data: {token: dG9rZW4=}
`

func TestFilesThatSOPSHasEncryptedOpenAsTheyDoThere(t *testing.T) {
	t.Parallel()
	const json = `{"password": "hunter2-secret", "z": [1, 2.5, true, null, {"b": "<é>\ud83d\udd11\/"}], "a_unencrypted": [7, 1.5, false, "x"], "data": ""}`
	const dotenv = "PASSWORD=hunter2-secret\nEMPTY=\nURL=a=b#c\nLINES=one\\ntwo\nPORT_unencrypted=080\n"
	const secretsOnly = "--encrypted-regex=^(data|stringData)$"
	for what, c := range map[string]struct {
		name, content string
		options       []string
	}{
		"YAML":                 {"values.yaml", everyKindOfYAML, nil},
		"YAML with CRLF":       {"values.yaml", strings.ReplaceAll(everyKindOfYAML, "\n", "\r\n"), nil},
		"mostly plain YAML":    {"values.yaml", everyKindOfYAML, []string{"--encrypted-suffix=word"}},
		"an unencrypted regex": {"values.yaml", everyKindOfYAML, []string{"--unencrypted-regex=^(list|numbers)$"}},
		"several documents":    {"secret.yaml", twoManifests, nil},
		"an encrypted regex":   {"secret.yaml", twoManifests, []string{secretsOnly}},
		"a narrow MAC":         {"secret.yaml", twoManifests, []string{secretsOnly, "--mac-only-encrypted"}},
		"JSON":                 {"config.json", json, nil},
		"JSON with only data":  {"config.json", `{"data": "hunter2-secret"}`, nil},
		"dotenv":               {"app.env", "# A comment.\n" + dotenv, nil},
		"dotenv, narrow MAC":   {"app.env", dotenv, []string{"--mac-only-encrypted"}},
		"text":                 {"password.txt", "hunter2-secret", nil},
		"binary":               {"store.p12", "\x00\xff\xfe\r\n\x80", nil},
	} {
		t.Run(what, func(t *testing.T) {
			s := realSOPS{t, fixture.Must(age.GenerateX25519Identity())(t)}
			encrypted := s.encrypt(c.name, c.content, c.options...)
			want := s.run(c.name, encrypted, "--decrypt")
			for _, saved := range []string{encrypted, "\ufeff" + strings.ReplaceAll(encrypted, "\n", "\r\n")} {
				fixture.Equal(t, "whether it counts as encrypted", sops.IsEncrypted([]byte(saved)), true)
				opened := fixture.Must(sops.Keys{s.identity}.Decrypt(c.name, []byte(saved)))(t)
				got := string(opened.Content)
				switch filepath.Ext(c.name) {
				case ".yaml", ".json":
					fixture.Equal(t, "the content", documentsOf(t, got), documentsOf(t, want))
				default:
					fixture.Equal(t, "the content", got, strings.TrimPrefix(want, "# A comment.\n"))
				}
				fixture.Equal(t, "whether the password is known as a secret", slices.Contains(opened.Secrets, "hunter2-secret"), c.name != "store.p12")
			}
		})
	}
}

func TestAnEditPastSOPSIsRefusedUnlessTheMACLeavesItOut(t *testing.T) {
	t.Parallel()
	s := realSOPS{t, fixture.Must(age.GenerateX25519Identity())(t)}
	keys := sops.Keys{s.identity}
	rename := func(options ...string) string {
		return strings.Replace(s.encrypt("s.yaml", twoManifests, append(options, "--encrypted-regex=^stringData$")...), "name: second", "name: third", 1)
	}
	edited := rename()
	_, err := keys.Decrypt("s.yaml", []byte(edited))
	fixture.Fails(t, err, "MAC does not match", "sops --rotate --in-place --ignore-mac")

	for _, accepted := range []string{s.run("s.yaml", edited, "--rotate", "--ignore-mac"), rename("--mac-only-encrypted")} {
		fixture.Check(t, fixture.Mentions(string(fixture.Must(keys.Decrypt("s.yaml", []byte(accepted)))(t).Content), "name: third"))
	}
}
