package console

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/browser"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// visitor is a person at a browser. The test fails if a page has a script's error, or breaks its content security policy.
type visitor struct {
	*browser.Window
	t    *testing.T
	base string
}

func visit(t *testing.T, base, page string) visitor {
	t.Helper()
	v := visitor{Window: fixture.Must(driver.NewWindow(t.Context()))(t), t: t, base: base}
	t.Cleanup(func() {
		for _, message := range fixture.Must(v.Errors())(t) {
			// Some tests ask for pages that are missing, or stop the console.
			if !strings.Contains(message, "Failed to load resource") {
				t.Errorf("the browser has logged: %s", message)
			}
		}
		fixture.Check(t, v.Close())
	})
	v.open(page)
	return v
}

func (v visitor) open(page string) {
	v.t.Helper()
	fixture.Check(v.t, v.Open(v.base+page))
	v.sees(".link-state", "Live")
	v.awaits(`document.documentElement.dataset.link`, "live")
	v.lacks("main", "The console has a bug", "This page cannot be shown")
}

// value returns that of an expression, as text.
func (v visitor) value(expression string) (text string) {
	v.t.Helper()
	fixture.Check(v.t, v.Run(&text, "return String("+expression+")"))
	return text
}

func (v visitor) awaits(expression, want string) {
	v.t.Helper()
	sandbox.Eventually(v.t, func() error {
		var got string
		return cmp.Or(v.Run(&got, "return String("+expression+")"), fixture.Same(expression, got, want))
	})
}

// text is what a person can read in the elements of a CSS selector, with single spaces.
func (v visitor) text(selector string) (string, error) {
	var text string
	err := v.Run(&text, `return [...document.querySelectorAll(arguments[0])].map(each => each.innerText).join(" ")`, selector)
	return strings.Join(strings.Fields(text), " "), err
}

// sees waits until the elements have each of the parts.
func (v visitor) sees(selector string, parts ...string) {
	v.t.Helper()
	sandbox.Eventually(v.t, func() error {
		text, err := v.text(selector)
		for _, part := range parts {
			if err == nil && !strings.Contains(text, part) {
				return fmt.Errorf("%s lacks %q: %s", selector, part, text)
			}
		}
		return err
	})
}

func (v visitor) lacks(selector string, parts ...string) {
	v.t.Helper()
	text := fixture.Must(v.text(selector))(v.t)
	for _, part := range parts {
		if strings.Contains(text, part) {
			v.t.Fatalf("%s has %q: %s", selector, part, text)
		}
	}
}

func (v visitor) counts(selector string, want int) {
	v.t.Helper()
	v.awaits(fmt.Sprintf("document.querySelectorAll(%q).length", selector), fmt.Sprint(want))
}

// click takes the first link, button, summary or label with some text, within an XPath.
func (v visitor) click(within, text string) {
	v.t.Helper()
	const clickable = "self::a or self::button or self::summary or self::label"
	sandbox.Eventually(v.t, func() error {
		return v.Click(fmt.Sprintf("%s//*[%s][contains(normalize-space(), %q)]", within, clickable, text))
	})
}

const (
	inMain   = "//main"
	inDialog = "//dialog[@open]"
)

// inPart is the XPath of the element with a data-key.
func inPart(key string) string { return fmt.Sprintf("//main//*[@data-key=%q]", key) }

// part is its CSS selector.
func part(key string) string { return fmt.Sprintf("main [data-key=%q]", key) }

func (v visitor) types(keys string) {
	v.t.Helper()
	fixture.Check(v.t, v.Type(keys))
}

// choose picks from a drop-down list by typing the start of an option.
func (v visitor) choose(name, option string) {
	v.t.Helper()
	v.value(fmt.Sprintf(`document.querySelector("select[name=%s]").focus()`, name))
	v.types(option)
}

// agree presses the open dialog's button, and closes the outcome.
func (v visitor) agree(button string, outcome ...string) {
	v.t.Helper()
	v.click(inDialog, button)
	v.sees("dialog[open]", append(outcome, "Done")...)
	v.click(inDialog, "Close")
	v.counts("dialog[open]", 0)
}

// get asks as a program would, with headers as pairs of name and value.
func get(t *testing.T, url string, headers ...string) (status int, body string) {
	t.Helper()
	return send(t, http.DefaultClient, http.MethodGet, url, "", headers...)
}

func send(t *testing.T, client *http.Client, method, url, form string, headers ...string) (status int, body string) {
	t.Helper()
	request := fixture.Must(http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(form)))(t)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	response, err := client.Do(request)
	fixture.Check(t, err)
	defer response.Body.Close()
	return response.StatusCode, string(fixture.Must(io.ReadAll(response.Body))(t))
}

func originOf(base string) string { return strings.Join(strings.Split(base, "/")[:3], "/") }

func has(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in: %s", part, text)
		}
	}
}
