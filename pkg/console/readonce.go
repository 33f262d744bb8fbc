package console

import (
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// readingsKept is room for the pages that are open in browsers at one time.
const readingsKept = 16

type reading struct {
	text string
	err  error
}

// readOnce is for a text that the console does not watch, and that changes only with its key. It asks the hub once, however often the
// page is drawn.
func (v visit) readOnce(key string, read func() (string, error)) (string, error) {
	if known, isKnown := v.readings.Get(key); isKnown {
		return known.(reading).text, known.(reading).err
	}
	if v.fleet.outage() != nil {
		return "", errors.New("this is read from the hub, and is shown when that is back")
	}
	text, err := read()
	if !terminal.IsTransient(err) && !apierrors.IsUnauthorized(err) && v.ctx.Err() == nil {
		v.readings.Add(key, reading{text: text, err: err})
	}
	return text, err
}
