package cli

import (
	"context"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// redrawPause gathers a burst of changes into one result.
const redrawPause = 250 * time.Millisecond

// watched is a result that is shown again whenever it has changed.
type watched[Result any] struct {
	scope  view.Scope
	read   func(*view.Snapshot) (Result, error)
	isSame func(a, b Result) bool
	show   func(Result) error
	// isForPeople puts a line with the time between two results.
	isForPeople bool
}

// watchFleet returns when the context ends.
func watchFleet[Result any](ctx context.Context, s *Session, w watched[Result]) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	informers := view.NewInformers(ctx, s.ViewClients(), w.scope)
	var shown *Result
	for {
		result, err := w.read(informers.Snapshot(ctx))
		if shown != nil && ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		if err := w.showIfChanged(s.Terminal, shown, result); err != nil {
			return err
		}
		shown = &result

		select {
		case <-ctx.Done():
			return nil
		case <-informers.Changed():
			time.Sleep(redrawPause)
		}
	}
}

// showIfChanged takes nil if nothing has been shown yet.
func (w watched[Result]) showIfChanged(out terminal.Terminal, shown *Result, result Result) error {
	if shown != nil && w.isSame(*shown, result) {
		return nil
	}
	if shown != nil && w.isForPeople {
		if err := out.Print("", "--- "+time.Now().Format(time.TimeOnly)); err != nil {
			return err
		}
	}
	return w.show(result)
}
