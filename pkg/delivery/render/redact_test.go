package render

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestRedact(t *testing.T) {
	for _, c := range []struct{ sensitive, message, want string }{
		{"hunter2hunter2", "bad xhunter2hunter2x", "bad x[redacted]x"},
		{"hunter2", "bad hunter2, aHVudGVyMg== and aHVudGVyMg", "bad [redacted], [redacted] and [redacted]"},
		{`a"b<c'd`, `"a\"b<c'd" "a\"b\u003cc'd" 'a"b<c''d' 'a"b<c\'d' a%22b%3Cc%27d`, `"[redacted]" "[redacted]" '[redacted]' '[redacted]' [redacted]`},
		{"-----BEGIN-----\r\n  c2VjcmV0\r\n}\n", "unexpected } after c2VjcmV0", "unexpected } after [redacted]"},
		{"user: admin\npassword: 'sesame'", "the password sesame is wrong", "the password [redacted] is wrong"},
		{"correct horse battery", "cannot unmarshal !!str `correct...` into", "cannot unmarshal !!str `[redacted]` into"},
		{"abcdefgh|efghijkl", "abcdefghijkl", "[redacted]"},
		{"true|false|", "want true or false", "want true or false"},
		{"1|12", "main.yaml:12:1: line 12 of v1 has the PIN 12", "main.yaml:12:1: line 12 of v1 has the PIN [redacted]"},
		{"on", `no connection: "on", "a\non"`, `no connection: "[redacted]", "a\n[redacted]"`},
	} {
		if got := Redact(c.message, strings.Split(c.sensitive, "|")); got != c.want {
			t.Errorf("with %q, %q becomes %q, want %q", c.sensitive, c.message, got, c.want)
		}
	}
}

func TestFaultsQuoteNoSecret(t *testing.T) {
	const secret = "Zq1\"x'<  Zq2: Zq3\\é\n{{ Zq4"
	values, err := json.Marshal(map[string]string{"secret": secret})
	check(t, err)
	schema := chartOf(configMap("a", "a"))
	schema["values.schema.json"] = `{"properties": {"secret": {"pattern": "^a$"}}}`
	for _, source := range []files{
		schema,
		chartOf(`{{ fail .Values.secret }}`),
		chartOf(`{{ fail (.Values.secret | quote) }}`),
		chartOf(`{{ fail (.Values.secret | b64enc) }}`),
		chartOf(`{{ fail (.Values | toJson) }}`),
		chartOf(`{{ fail (.Values | toYaml) }}`),
		chartOf(`{{ tpl .Values.secret . }}`),
		chartOf(`{{ include .Values.secret . }}`),
		chartOf(`{{ mustToDate "2006" .Values.secret }}`),
	} {
		request := source.request()
		request.Settings = Settings{Values: values, Sensitive: []string{secret}}
		_, err := Run(t.Context(), request, nil)
		wantFault(t, err, "[redacted]")
		if strings.Contains(err.Error(), "Zq") || strings.Contains(err.Error(), "WnEx") {
			t.Errorf("%s quotes the secret: %v", source["templates/main.yaml"], err)
		}
	}
}
