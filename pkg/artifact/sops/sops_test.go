package sops

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
)

// The real program has encrypted the files in testdata. test/outside compares many more with it.
func read(t testing.TB, name string) string {
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func testKeys(t testing.TB) Keys {
	// A Secret can have keys for other programs too.
	saved := "\ufeff  " + strings.ReplaceAll(read(t, "key.txt"), "\n", "\r\n  ")
	keys, err := ParseKeys(map[string][]byte{"identity.agekey": []byte(saved), "sops.asc": []byte("-----BEGIN PGP")})
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func TestEachFormatOpens(t *testing.T) {
	const values = "name_unencrypted: shop\npassword: \"hunter2-secret\"\nuser: \"yes\"\npin: 1234\nlist:\n    - true\n"
	encrypted := read(t, "values.yaml")
	for _, c := range []struct{ name, content, want string }{
		{"values.yaml", encrypted, values},
		{"indented.yaml", "  " + strings.ReplaceAll(encrypted, "\n", "\n  "), values},
		{"joined.yaml", "---\nplain: text\n---\n" + encrypted + "---\n", "plain: text\n---\n" + values},
		{"values.json", read(t, "values.json"), "{\n\t\"password\": \"hunter2-secret\",\n\t\"pin\": 1234\n}\n"},
		{"values.env", read(t, "values.env"), "PASSWORD=hunter2-secret\n"},
		{"password.txt", read(t, "password.txt"), "hunter2-secret"},
	} {
		file, err := testKeys(t).Decrypt(c.name, []byte(c.content))
		if err != nil || string(file.Content) != c.want || !slices.Contains(file.Secrets, "hunter2-secret") || slices.Contains(file.Secrets, "shop") {
			t.Errorf("%s gives %q with the secrets %q, and %v", c.name, file.Content, file.Secrets, err)
		}
	}
}

func TestAFileThatOnlyEmbedsAnEncryptedOneIsNotEncrypted(t *testing.T) {
	embedding := "kind: ConfigMap\ndata:\n  values.yaml: |\n    " + strings.ReplaceAll(read(t, "values.yaml"), "\n", "\n    ")
	for _, text := range []string{embedding, "sops:\n  enabled: true\n", ""} {
		if IsEncrypted([]byte(text)) {
			t.Errorf("%.40q counts as encrypted", text)
		}
	}
}

func TestChangedFilesAreRefused(t *testing.T) {
	encrypted := read(t, "values.yaml")
	change := func(pattern, replacement string) string {
		return regexp.MustCompile(pattern).ReplaceAllString(encrypted, replacement)
	}
	for what, c := range map[string]struct{ content, want string }{
		"a changed plain value":      {change("shop", "bank"), "MAC does not match"},
		"an added value":             {"admin: true\n" + encrypted, "MAC does not match"},
		"a removed value":            {change("user: .*\n", ""), "MAC does not match"},
		"a value made plain":         {change("password: .*", "password: mine"), "MAC does not match"},
		"a narrowed MAC":             {change("sops:\n", "sops:\n    mac_only_encrypted: true\n"), "MAC does not match"},
		"a moved value":              {change("password:", "motto:"), `"motto" cannot be decrypted`},
		"a changed date":             {change(`lastmodified: "2`, `lastmodified: "1`), "damaged"},
		"a merge conflict":           {"<<<<<<< HEAD\n" + encrypted, "damaged"},
		"a document without its MAC": {change("(?s)sops:\n.*", "---\n") + encrypted, "damaged"},
		"another kind of key":        {change(" age:", " kms:"), "not encrypted for any age key"},
		"several key groups":         {change("sops:\n", "sops:\n    key_groups: [{}, {}]\n"), "several key groups"},
		"INI":                        {read(t, "values.ini"), "--input-type binary"},
	} {
		_, err := testKeys(t).Decrypt("values.yaml", []byte(c.content))
		if !IsEncrypted([]byte(c.content)) || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", what, err, c.want)
		}
	}
}

func TestWrongKeysAreNamedAndNeverQuoted(t *testing.T) {
	stranger, err := age.GenerateX25519Identity()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := (Keys{stranger}).Decrypt("values.yaml", []byte(read(t, "values.yaml"))); err == nil || !strings.Contains(err.Error(), "none of the age keys") {
		t.Errorf("a stranger's key gives %v", err)
	}
	for text, want := range map[string]string{stranger.String()[:60]: "its key k has a line", stranger.Recipient().String(): "no age identity"} {
		if _, err := ParseKeys(map[string][]byte{"k": []byte(text)}); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), text[20:30]) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecrypt(f *testing.F) {
	for _, name := range []string{"values.yaml", "values.json", "values.env", "password.txt"} {
		f.Add(read(f, name))
	}
	keys := testKeys(f)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := keys.Decrypt("file", []byte(text)); err != nil && strings.Contains(err.Error(), "hunter2") && !strings.Contains(text, "hunter2") {
			t.Errorf("the error quotes a value: %v", err)
		}
	})
}
