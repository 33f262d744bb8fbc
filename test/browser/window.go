package browser

import (
	"cmp"
	"context"
	"net/http"
)

// Keys that have no character, as WebDriver writes them.
const (
	Tab        = "\uE004"
	Enter      = "\uE007"
	Escape     = "\uE00C"
	ArrowRight = "\uE014"
)

// Window is one browser.
type Window struct {
	ctx context.Context
	url string
}

func (w *Window) post(command string, parameters map[string]any, result any) error {
	return call(w.ctx, http.MethodPost, w.url+command, parameters, result)
}

// Close ends the browser.
func (w *Window) Close() error { return call(w.ctx, http.MethodDelete, w.url, nil, nil) }

// Open returns once the page has loaded.
func (w *Window) Open(url string) error { return w.post("/url", map[string]any{"url": url}, nil) }

// Reload is the browser's button.
func (w *Window) Reload() error { return w.post("/refresh", map[string]any{}, nil) }

// Run runs the body of a function in the page, and decodes what that returns, or its promise, into the result.
func (w *Window) Run(result any, script string, arguments ...any) error {
	return w.post("/execute/sync", map[string]any{"script": script, "args": append([]any{}, arguments...)}, result)
}

// AwaitLive returns once a page of the console shows the fleet, follows it, and has been painted.
func (w *Window) AwaitLive() error {
	return w.Run(nil, `return new Promise(function check(done) {
  const isLive = document.documentElement.dataset.link === "live" && document.querySelector(".link-state .healthy");
  requestAnimationFrame(() => isLive ? setTimeout(done) : check(done));
})`)
}

// Click uses the mouse on the first element of an XPath. It fails if something covers that.
func (w *Window) Click(xpath string) error {
	var found map[string]string
	if err := w.post("/element", map[string]any{"using": "xpath", "value": xpath}, &found); err != nil {
		return err
	}
	const reference = "element-6066-11e4-a52e-4f735466cecf"
	return w.post("/element/"+found[reference]+"/click", map[string]any{}, nil)
}

// Type presses keys, wherever the focus is.
func (w *Window) Type(keys string) error {
	var presses []map[string]string
	for _, key := range keys {
		presses = append(presses, map[string]string{"type": "keyDown", "value": string(key)}, map[string]string{"type": "keyUp", "value": string(key)})
	}
	return w.post("/actions", map[string]any{"actions": []any{map[string]any{"type": "key", "id": "keyboard", "actions": presses}}}, nil)
}

// Paste puts text where the focus is.
func (w *Window) Paste(text string) error {
	return w.devTools("Input.insertText", map[string]any{"text": text})
}

// Emulate sets the size of the screen, and whether the system is "light" or "dark".
func (w *Window) Emulate(width, height int, scheme string) error {
	return cmp.Or(
		w.devTools("Emulation.setDeviceMetricsOverride", map[string]any{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}),
		w.devTools("Emulation.setEmulatedMedia", map[string]any{"features": []any{map[string]string{"name": "prefers-color-scheme", "value": scheme}}}))
}

func (w *Window) devTools(command string, parameters map[string]any) error {
	return w.post("/goog/cdp/execute", map[string]any{"cmd": command, "params": parameters}, nil)
}

// Screenshot returns a PNG of what is in view.
func (w *Window) Screenshot() (image []byte, err error) {
	err = call(w.ctx, http.MethodGet, w.url+"/screenshot", nil, &image)
	return image, err
}

// Errors returns what the browser has logged as errors since the last call, such as breaches of the content security policy.
func (w *Window) Errors() (messages []string, _ error) {
	var entries []struct{ Message string }
	err := w.post("/se/log", map[string]any{"type": "browser"}, &entries)
	for _, entry := range entries {
		messages = append(messages, entry.Message)
	}
	return messages, err
}
