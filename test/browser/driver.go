// Package browser drives a headless Chromium through ChromeDriver's WebDriver protocol. The browser can reach only loopback.
package browser

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// Driver is a running ChromeDriver, which ends with its sandbox.
type Driver struct {
	url, chromium string
}

// StartDriver needs chromium and chromedriver on PATH.
func StartDriver(ctx context.Context, fleet *sandbox.Sandbox) (*Driver, error) {
	chromium, browserErr := exec.LookPath("chromium")
	_, driverErr := exec.LookPath("chromedriver")
	if err := cmp.Or(browserErr, driverErr); err != nil {
		return nil, fmt.Errorf("%w: on Debian, install chromium and chromium-driver", err)
	}
	address, err := fleet.ReserveAddress()
	if err != nil {
		return nil, err
	}
	_, port, _ := strings.Cut(address, ":")
	if _, err := fleet.Run("chromedriver", "chromedriver", "--port="+port); err != nil {
		return nil, err
	}
	driver := &Driver{url: "http://" + address, chromium: chromium}
	return driver, wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, sandbox.Patience, true, func(ctx context.Context) (bool, error) {
		return call(ctx, http.MethodGet, driver.url+"/status", nil, nil) == nil, nil
	})
}

// NewWindow starts a browser with an empty profile.
func (d *Driver) NewWindow(ctx context.Context) (*Window, error) {
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run", "--window-size=1360,900",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		// Chromium does not start as root otherwise.
		flags = append(flags, "--no-sandbox")
	}
	capabilities := map[string]any{
		"goog:chromeOptions": map[string]any{"binary": d.chromium, "args": flags},
		"goog:loggingPrefs":  map[string]string{"browser": "SEVERE"},
		"timeouts":           map[string]int64{"script": longestScript.Milliseconds()},
	}
	var session struct{ SessionID string }
	err := call(ctx, http.MethodPost, d.url+"/session", map[string]any{"capabilities": map[string]any{"alwaysMatch": capabilities}}, &session)
	// The window must be able to close after its user's context has ended.
	return &Window{ctx: context.WithoutCancel(ctx), url: d.url + "/session/" + session.SessionID}, err
}

// longestScript is far above what a page needs to read the largest fleet.
const longestScript = 10 * time.Minute

// call sends one command, and decodes its value into the result, unless that is nil.
func call(ctx context.Context, method, url string, parameters, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, url, &body)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		var failure struct{ Value struct{ Message string } }
		err := json.NewDecoder(response.Body).Decode(&failure)
		return errors.Join(errors.New(failure.Value.Message), err)
	}
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{Value: result})
}
