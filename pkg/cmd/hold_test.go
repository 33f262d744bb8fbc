package cmd

import (
	"strings"
	"testing"
	"time"
)

func TestParseUntil(t *testing.T) {
	now := time.Date(2027, 1, 10, 12, 0, 0, 0, time.FixedZone("", 3600))
	for text, want := range map[string]string{
		"90m":                  "2027-01-10T12:30:00Z",
		"7d":                   "2027-01-17T11:00:00Z",
		"2027-01-31":           "2027-01-30T23:00:00Z",
		"2027-01-31 06:00":     "2027-01-31T05:00:00Z",
		"2027-01-31T06:00:00Z": "2027-01-31T06:00:00Z",
		"-1h":                  "has passed",
		"0d":                   "has passed",
		"7":                    "give a time",
		"tomorrow":             "give a time",
	} {
		until, err := parseUntil(text, now)
		got := until.UTC().Format(time.RFC3339)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
