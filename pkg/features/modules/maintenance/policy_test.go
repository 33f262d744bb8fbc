package maintenance

import (
	"strings"
	"testing"
	"time"
)

const somePolicy = `{"rules": [
  {"match": {"plan": "trial|free", "region": "^asia"}, "windows": [{"days": ["Sun"], "begin": "09:00:00Z", "end": "09:00:00Z"}, {"days": ["Sat"], "begin": "23:00:00+02:00", "end": "03:00:00+02:00"}]},
  {"match": {"region": "asia|^eu"}, "windows": [{"begin": "2027-01-05T10:00:00Z", "end": "2027-01-05T11:00:00Z"}]}],
  "default": {"days": ["Wed"], "begin": "01:00:00Z", "end": "02:00:00Z"}}`

func TestNextWindow(t *testing.T) {
	policy, err := Parse(somePolicy)
	if err != nil {
		t.Fatal(err)
	}
	// 2 January 2027 is a Saturday.
	for _, test := range []struct{ region, now, want string }{
		{"asia-1", "01-02 12:00", "01-02 21:00"},
		{"asia-1", "01-03 00:30", "01-02 21:00"},
		{"asia-1", "01-03 00:45", "01-03 09:00"},
		{"asia-1", "01-04 08:00", "01-03 09:00"},
		{"eu-1", "01-02 12:00", "01-05 10:00"},
		{"eu-1", "01-05 10:50", "01-06 01:00"},
		{"", "01-06 01:50", "01-13 01:00"},
	} {
		now, err := time.Parse("2006-01-02 15:04", "2027-"+test.now)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := policy.Next(map[string]string{"kyma-project.io/region": test.region}, now); got.UTC().Format("01-02 15:04") != test.want {
			t.Errorf("%+v: got %s", test, got.UTC())
		}
	}
}

func TestBadPoliciesSayWhy(t *testing.T) {
	for text, part := range map[string]string{
		`{"rules": [{"match": {"zone": "a"}}]}`:                                    `"zone"`,
		`{"rules": [{"match": {"plan": "("}}]}`:                                    "missing closing )",
		`{"rules": [{"windows": [{"days": ["Mon"]}]}]}`:                            "rule 1 needs begin and end",
		`{"default": {"begin": "01:00:00Z", "end": "02:00:00Z"}}`:                  "either days or dates",
		`{"default": {"days": ["Mon"], "begin": "1am", "end": "02:00:00Z"}}`:       "is no time",
		`{"default": {"days": ["Mon"], "begin": "01:00:00Z", "end": "01:10:00Z"}}`: "never open",
		`{"rule": []}`: `unknown field "rule"`,
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%s: got %v, want %q", text, err, part)
		}
	}
}
