package usertext

import (
	"errors"
	"strings"
	"testing"
)

func TestOddSpaceIsShownAndNoValueIs(t *testing.T) {
	failure := errors.New("it cannot be read")
	for name, c := range map[string]struct{ file, want string }{
		"a tab":                     {"data:\n\tpassword: hunter2\n", `line 2 of the file has a tab, so write plain spaces there: "\tpassword: …"`},
		"a tab in the first line":   {"\tdata:\n", `line 1 of the file has a tab, so write plain spaces there: "\tdata:"`},
		"a tab after a value, CRLF": {"data:\r\n  a: b\r\n\r\n\r\n\tc: hunter2\r\n", `line 5 of the file has a tab`},
		"a later document":          {"a: |\n  all:\n  \tmake\n\n---\nb: c\n---\nd:\n\t- hunter2\n", `line 9 of the file has a tab, so write plain spaces there: "\t- …"`},
		"an indent that parses":     {"data:\n\u00a0\u00a0a: hunter2\n", `line 2 of the file has a no-break space, so write plain spaces there: "\u00a0\u00a0a: …"`},
		"a space after the colon":   {"a: b\nc:\u00a0hunter2\nd: e\n", `line 2 of the file has a no-break space, so write plain spaces there: "c:\u00a0…"`},
		"a zero-width space":        {"a: b\n\u200bc: hunter2\n", `an invisible character, so write plain spaces there: "\u200bc: …"`},
		"a tab in a block":          {"a: |\n  all:\n  \tmake\n", ""},
		"a space within a value":    {"a: one\u00a0two\n", ""},
		"another syntax error":      {"a: b: c\nd: e\nf: |\n  all:\n  \tmake\n", ""},
	} {
		err := PointAtOddSpace([]byte(c.file), failure)
		isAsWanted := strings.Contains(err.Error(), c.want) && (c.want != "" || err.Error() == failure.Error())
		if !isAsWanted || !errors.Is(err, failure) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %v", name, err)
		}
	}
	if err := PointAtOddSpace([]byte("\ta"), nil); err != nil {
		t.Errorf("no error gives %v", err)
	}
}
