package console

import (
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func TestWordsForPeople(t *testing.T) {
	for got, want := range map[string]string{
		words("AwaitingApproval"): "Awaiting approval",
		words("ready, as far as"): "Ready, as far as",
		words(""):                 "",
		digits(999):               "999",
		digits(5000):              "5,000",
		digits(1_002_003):         "1,002,003",
		short("1.2.3"):            "1.2.3",
		short("main@" + sha):      "main@" + sha[:12],
		age(time.Now()):           "just now",
		age(time.Now().Add(-3*time.Hour - time.Minute)):                    "3h ago",
		age(time.Now().Add(20 * time.Second)):                              "in 1m",
		pathOf(view.Ref{Kind: view.Work, Namespace: "a", Name: "b/../?#"}): "work/a/b%2F..%2F%3F%23",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

const sha = "0123456789abcdef0123456789abcdef01234567"

func TestProseIsTextWithCode(t *testing.T) {
	for message, want := range map[string]string{
		"Run `a <b>`.":        "Run <code>a &lt;b&gt;</code>.",
		"One ` alone":         "One ` alone",
		"operator accept a":   "<code>operator accept a</code>",
		"Right\u202e to left": `Right\u202e to left`,
	} {
		if got := string(render("prose", message)); got != want {
			t.Errorf("%q: got %q, want %q", message, got, want)
		}
	}
}
