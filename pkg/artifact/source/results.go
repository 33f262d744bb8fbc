package source

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	checkTimeout    = 2 * time.Minute
	downloadTimeout = 8 * time.Minute
	// The Applications of one source ask at the same moment, and then wait for a worker. These keep a result for the last of them.
	keepAnswerFor   = 30 * time.Second
	keepDownloadFor = 5 * time.Second
)

// key names a result. It is a hash, so that no credential is kept with it.
type key [sha256.Size]byte

func newKey(parts ...any) key {
	// The parts are strings, bytes and booleans, which always encode. A map's keys come in order.
	encoded, _ := json.Marshal(parts)
	return sha256.Sum256(encoded)
}

// results holds what was lately checked or downloaded.
type results struct {
	mutex sync.Mutex
	slots map[key]*slot
}

func newResults() *results { return &results{slots: map[key]*slot{}} }

// slot has the latest result under one key.
type slot struct {
	// turn is a lock for latest, which is held while a result is made, and whose wait a context can end.
	turn   chan struct{}
	latest result

	// The mutex of results guards the rest.
	users  int
	expiry time.Time
	timer  *time.Timer
}

type result struct {
	began, ended time.Time
	// value is from the last attempt that has succeeded, and err from the very last.
	value any
	err   error
}

// hold keeps a slot and its value until the release, and for a while after that.
func (r *results) hold(name key, keepFor time.Duration) (_ *slot, release func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	held := r.slots[name]
	if held == nil {
		held = &slot{turn: make(chan struct{}, 1)}
		held.timer = time.AfterFunc(keepFor, func() { r.dropIfExpired(name, held) })
		r.slots[name] = held
	}
	held.users++
	return held, func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		held.users--
		if expiry := time.Now().Add(keepFor); expiry.After(held.expiry) {
			held.expiry = expiry
		}
		held.timer.Reset(time.Until(held.expiry))
	}
}

func (r *results) dropIfExpired(name key, held *slot) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if held.users > 0 || time.Now().Before(held.expiry) || r.slots[name] != held {
		return
	}
	delete(r.slots, name)
	if temporary, ok := held.latest.value.(io.Closer); ok {
		// Nothing that was written to it is needed any more.
		_ = temporary.Close()
	}
}

// attempt says how a result is made, and which earlier one will do instead.
type attempt[T any] struct {
	willDo  func(result) bool
	timeout time.Duration
	// run gets the last good value, or the zero value.
	run func(ctx context.Context, earlier T) (T, error)
}

// resultIn waits for whoever is making the slot's result. So any number of callers cost one attempt, and at most one more.
func (a attempt[T]) resultIn(ctx context.Context, held *slot) (value T, _ error) {
	select {
	case held.turn <- struct{}{}:
		defer func() { <-held.turn }()
	case <-ctx.Done():
		return value, context.Cause(ctx)
	}
	value, _ = held.latest.value.(T)
	if !held.latest.began.IsZero() && a.willDo(held.latest) {
		return value, held.latest.err
	}

	began := time.Now()
	limited, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()
	made, err := a.run(limited, value)
	switch {
	case err == nil:
		held.latest.value = made
	case ctx.Err() != nil:
		// That this caller has given up is no answer for the others.
		return value, context.Cause(ctx)
	case limited.Err() != nil:
		err = fmt.Errorf("the server has not finished in %s, which is the limit: check the server, and the network to it", a.timeout)
	}
	held.latest.began = began
	held.latest.ended = time.Now()
	held.latest.err = err
	return made, err
}

// check is a question to a server.
type check[T any] struct {
	key     key
	keepFor time.Duration
	ask     func(ctx context.Context, earlier T) (T, error)
}

// answer asks, unless somebody has at notBefore or later. A failure is an answer too.
func (c check[T]) answer(ctx context.Context, shared *results, notBefore time.Time) (T, error) {
	held, release := shared.hold(c.key, max(c.keepFor, keepAnswerFor))
	defer release()
	isRecent := func(latest result) bool { return !latest.began.Before(notBefore) }
	return attempt[T]{willDo: isRecent, timeout: checkTimeout, run: c.ask}.resultIn(ctx, held)
}

// shareDownload calls use with content that never changes under its key. If the content is an io.Closer, it is closed once
// nobody uses it. A failure is shared only with those who have waited for it.
func shareDownload[T any](ctx context.Context, shared *results, name key, download func(context.Context) (T, error), use func(T) error,
) error {
	arrived := time.Now()
	held, release := shared.hold(name, keepDownloadFor)
	defer release()
	content, err := attempt[T]{
		willDo:  func(latest result) bool { return latest.err == nil || latest.ended.After(arrived) },
		timeout: downloadTimeout,
		run:     func(ctx context.Context, _ T) (T, error) { return download(ctx) },
	}.resultIn(ctx, held)
	if err != nil {
		return err
	}
	return use(content)
}
