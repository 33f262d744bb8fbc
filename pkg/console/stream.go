package console

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"time"
)

const (
	eventStreamType = "text/event-stream"
	// beatInterval lets the browser tell a fleet at rest from a console that is gone. The script has the matching limit.
	beatInterval = 5 * time.Second
	// redrawInterval is for what changes with time alone, such as an age or the end of a hold.
	redrawInterval = 20 * time.Second
	// shortestPause gathers a burst of changes into one update.
	shortestPause = 200 * time.Millisecond
	// pausePerDrawing keeps one page of a large, busy fleet from taking a whole core.
	pausePerDrawing = 3
)

// update is what the script is sent whenever a page has changed.
type update struct {
	Title string        `json:"title"`
	Body  template.HTML `json:"body"`
}

// stream sends a page as server-sent events, until the browser leaves.
func (s *server) stream(w http.ResponseWriter, r *http.Request, build pageBuilder) {
	w.Header().Set("Content-Type", eventStreamType)
	send := func(event string, data []byte) error {
		_, err := fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event, data)
		return cmp.Or(err, http.NewResponseController(w).Flush())
	}

	var shown update
	for {
		changed := s.fleet.nextChange()
		started := time.Now()
		drawn := s.frameOf(r, build)
		next := update{Title: drawn.Title, Body: render("body", drawn)}
		pause := min(max(pausePerDrawing*time.Since(started), shortestPause), beatInterval)

		event, data := "beat", []byte("{}")
		if next != shown {
			// Two strings always encode.
			data, _ = json.Marshal(next)
			event = "page"
			shown = next
		}
		if send(event, data) != nil || awaitRedraw(r.Context(), pause, changed, func() error { return send("beat", []byte("{}")) }) != nil {
			return
		}
	}
}

// awaitRedraw waits for at least the pause, and beats meanwhile. It fails once the browser has left.
func awaitRedraw(ctx context.Context, pause time.Duration, changed <-chan struct{}, beat func() error) error {
	beats := time.Tick(beatInterval)
	due := time.After(redrawInterval)
	paused := time.After(pause)
	var wake <-chan struct{}
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-paused:
			wake = changed
		case <-wake:
			return nil
		case <-due:
			return nil
		case <-beats:
			if err := beat(); err != nil {
				return err
			}
		}
	}
}
