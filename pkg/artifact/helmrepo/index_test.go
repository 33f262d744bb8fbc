package helmrepo

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// randomIndex has descriptions and dependencies that look like the fields that are kept.
func randomIndex(seed uint64, charts, versions int) (document map[string]any, want map[string][]Chart) {
	random := rand.New(rand.NewPCG(seed, 0))
	texts := []string{
		"plain", "- version: 9.9.9\n  urls:\n  - wrong\nentries:\n\n# not a comment\n", "'quoted\": {[", "  indented\nversion: 8.8.8",
		strings.Repeat("long - version: 7.7.7 ", 20),
	}
	entries, want := map[string]any{"none": []any{}}, map[string][]Chart{}
	for n := range charts {
		name := []string{"shop-", "", "on: "}[n%3] + strconv.Itoa(n)
		var listed []any
		for minor := range 1 + random.IntN(versions) {
			chart := Chart{Version: fmt.Sprintf("1.%d", minor), URL: fmt.Sprintf("https://charts.example.com/%d.tgz", random.Uint64())}
			entry := map[string]any{"version": chart.Version, "urls": []string{chart.URL, "second"}}
			if random.IntN(2) == 0 {
				entry["digest"] = fmt.Sprintf("%064x", random.Uint64())
				chart.Digest = fmt.Sprint("sha256:", entry["digest"])
			}
			for _, field := range []string{"annotations", "dependencies", "description", "whatever"} {
				text := texts[random.IntN(len(texts))]
				forms := []any{text, map[string]any{"version": text}, []any{map[string]any{"urls": []string{text}, "version": text}}}
				if choice := random.IntN(len(forms) + 1); choice < len(forms) {
					entry[field] = forms[choice]
				}
			}
			listed = append(listed, entry)
			want[name] = append(want[name], chart)
		}
		entries[name] = listed
	}
	return map[string]any{"annotations": map[string]any{"entries": texts}, "apiVersion": "v1", "entries": entries, "generated": "2030-01-01"}, want
}

func TestIndexIsReadHoweverItWasWritten(t *testing.T) {
	writers := map[string]func(any) ([]byte, error){
		"Helm": yaml.Marshal, "indented lists": yamlv3.Marshal, "JSON": json.Marshal,
		"Windows": func(document any) ([]byte, error) {
			text, err := yaml.Marshal(document)
			return []byte("\ufeff# comment\r\n---\r\n" + strings.ReplaceAll(string(text), "\n", "\r\n")), err
		},
	}
	for seed := range uint64(20) {
		document, want := randomIndex(seed, 4, 5)
		for name, write := range writers {
			text, err := write(document)
			if err != nil {
				t.Fatal(err)
			}
			if index, err := parseIndex(bytes.NewReader(text)); err != nil || !reflect.DeepEqual(index.charts, want) {
				t.Fatalf("seed %d, written as %s, gives %v and %v\n%s", seed, name, index, err, text)
			}
		}
	}
}

func TestHandwrittenIndexes(t *testing.T) {
	want := []Chart{{Version: "1.10", URL: "a.tgz"}}
	for _, text := range []string{
		"entries: {shop: [{version: 1.10, urls: [a.tgz]}]}",
		"entries:\n  shop: [{version: 1.10,\n    urls: [a.tgz]}]\n",
		"entries:\n  shop:\n    - {version: 1.10, urls: [a.tgz]}\n",
		"entries:\n  shop:\n  -\n    # comment\n    version: 1.10 # comment\n\n    urls: [a.tgz]\n    digest: unknown\n...\n",
		"\"entries\":\n    shop:\n    -   urls:\n        - a.tgz\n        maintainers: &people\n        - name: x\n        version: '1.10'\n    till:\n    -   maintainers: *people\n",
		"entries:\n  shop:\n  - icon: " + strings.Repeat("x", 1<<20) + "\n    version: 1.10\n    urls:\n    - a.tgz\n",
	} {
		if index, err := parseIndex(strings.NewReader(text)); err != nil || !slices.Equal(index.Versions("shop"), want) {
			t.Errorf("%.200q gives %v and %v", text, index, err)
		}
	}
}

// endless repeats a text.
type endless string

func (e endless) Read(buffer []byte) (int, error) { return copy(buffer, e), nil }

func TestBadIndexesAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		start, repeated, want string
	}{
		"a web page":       {"<html>\n<body>", "", "no field entries"},
		"nothing":          {"", "", "no field entries"},
		"other JSON":       {`{"error": "denied"}`, "", "no field entries"},
		"cut JSON":         {`{"entries": {"shop": [{"version": "1.0.0"}`, "", "EOF"},
		"bad YAML":         {"entries:\n  shop:\n  - version: [\n  - version: 1\n", "", "up to line 4"},
		"endless text":     {"entries:\n", "#" + strings.Repeat("x", 4000) + "\n", "which are the limits"},
		"endless versions": {`{"entries": {"shop": [`, "{},", "which are the limits"},
		"endless URLs":     {"entries:\n  shop:\n  - urls:\n", "    - a\n", "16 KiB"},
		"one long line":    {"entries: {shop: [" + strings.Repeat("{},", 100_000) + "]}", "", "16 KiB"},
	} {
		var text io.Reader = strings.NewReader(c.start)
		if c.repeated != "" {
			text = io.MultiReader(text, endless(c.repeated))
		}
		if _, err := parseIndex(text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func BenchmarkIndex(b *testing.B) {
	document, _ := randomIndex(0, 100, 200)
	text, err := yaml.Marshal(document)
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := parseIndex(bytes.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
}
