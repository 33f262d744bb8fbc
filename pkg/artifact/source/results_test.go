package source

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestWhoSharesACheck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared, asked := newResults(), 0
		slow := check[int]{ask: func(context.Context, int) (int, error) {
			asked++
			time.Sleep(time.Second)
			return asked, nil
		}}
		// Those who come during the first check cannot use it, and share the second.
		answers := make([]int, 10)
		var all sync.WaitGroup
		for n := range answers {
			notBefore := time.Now()
			all.Go(func() { answers[n], _ = slow.answer(t.Context(), shared, notBefore) })
			time.Sleep(time.Millisecond)
		}
		all.Wait()
		if want := []int{1, 2, 2, 2, 2, 2, 2, 2, 2, 2}; !slices.Equal(answers, want) {
			t.Errorf("the answers are %v, want %v", answers, want)
		}
	})
}

func TestAFailureIsSharedButGivingUpIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared, asked, due := newResults(), 0, time.Now()
		hanging := check[int]{ask: func(ctx context.Context, _ int) (int, error) {
			asked++
			<-ctx.Done()
			return 0, ctx.Err()
		}}
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := hanging.answer(impatient, shared, due); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the impatient caller gets %v", err)
		}
		for range 3 {
			if _, err := hanging.answer(t.Context(), shared, due); err == nil || !strings.Contains(err.Error(), "has not finished in 2m0s") {
				t.Errorf("a patient caller gets %v", err)
			}
		}
		if asked != 2 {
			t.Errorf("the server was asked %d times", asked)
		}
	})
}

type closable struct{ isClosed atomic.Bool }

func (c *closable) Close() error {
	c.isClosed.Store(true)
	return nil
}

func TestADownloadLastsWhileItIsUsedAndNoLonger(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared, content, downloads := newResults(), &closable{}, 0
		download := func(context.Context) (*closable, error) {
			downloads++
			time.Sleep(time.Second)
			if downloads == 1 {
				return nil, errors.New("failed")
			}
			return content, nil
		}
		together := func() (failures int64) {
			var all sync.WaitGroup
			for n := range 5 {
				all.Go(func() {
					err := shareDownload(t.Context(), shared, key{}, download, func(used *closable) error {
						time.Sleep(time.Duration(n) * time.Hour)
						if used.isClosed.Load() {
							t.Error("the download was closed while in use")
						}
						return nil
					})
					if err != nil {
						atomic.AddInt64(&failures, 1)
					}
				})
			}
			all.Wait()
			return failures
		}
		if first, second := together(), together(); first != 5 || second != 0 || downloads != 2 {
			t.Errorf("%d and then %d have failed, in %d downloads", first, second, downloads)
		}
		time.Sleep(keepDownloadFor)
		synctest.Wait()
		if !content.isClosed.Load() || len(shared.slots) > 0 {
			t.Errorf("closed: %t, and %d results are kept", content.isClosed.Load(), len(shared.slots))
		}
	})
}

func TestAnAnswerIsKeptForTheLongestInterval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := newResults()
		count := func(keepFor time.Duration) int {
			counting := check[int]{keepFor: keepFor, ask: func(_ context.Context, earlier int) (int, error) { return earlier + 1, nil }}
			n, _ := counting.answer(t.Context(), shared, time.Now())
			time.Sleep(40 * time.Minute)
			return n
		}
		if got, want := []int{count(100 * time.Minute), count(0), count(0), count(0)}, []int{1, 2, 3, 1}; !slices.Equal(got, want) {
			t.Errorf("the counts are %v, want %v", got, want)
		}
	})
}
