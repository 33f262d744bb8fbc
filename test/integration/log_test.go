package integration

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// awaitLogLine waits until the hub's controller has logged one line with all of the parts.
func awaitLogLine(t *testing.T, parts ...string) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		for line := range strings.Lines(fleet.Process("hub-controller").Log()) {
			if fixture.Mentions(line, parts...) == nil {
				return nil
			}
		}
		return fmt.Errorf("no line of the controller's log has %q", parts)
	})
}
