package content

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const (
	// A download asks for more pieces at once while they take less than quickBatch, and for fewer when they take longer.
	quickBatch  = 2 * time.Second
	widestBatch = 16
	// A download that is cut off tries again every resumePause, until no piece has arrived for resumeLimit.
	resumePause = 500 * time.Millisecond
	resumeLimit = 3 * time.Minute
)

// Piece is one of a blob's.
type Piece struct {
	// Count is how many pieces the blob has.
	Count int
	Data  []byte
}

// Shelf keeps the pieces that have arrived, by their indexes. It is used concurrently.
type Shelf interface {
	Get(index int) (piece Piece, isThere bool)
	Put(index int, piece Piece)
	Clear()
}

// Download is Get for a link that is slow, or breaks. It reads only the pieces that the shelf lacks, and leaves them there.
func (s Store) Download(ctx context.Context, digest string, shelf Shelf) (Blob, error) {
	d := &download{store: s, digest: digest, shelf: shelf, width: 1}
	if err := d.fetch(ctx, []int{0}); err != nil {
		return Blob{}, err
	}
	first, _ := shelf.Get(0)
	var rest []int
	for index := 1; index < first.Count; index++ {
		rest = append(rest, index)
	}
	err := d.fetch(ctx, rest)
	if apierrors.IsNotFound(err) {
		// The blob may be stored anew, in pieces of another size.
		shelf.Clear()
	}
	if err != nil {
		return Blob{}, err
	}

	var encoded []byte
	for index := range first.Count {
		piece, _ := shelf.Get(index)
		encoded = append(encoded, piece.Data...)
	}
	blob, err := Decode(encoded, digest)
	if err != nil {
		shelf.Clear()
	}
	return blob, err
}

type download struct {
	store  Store
	digest string
	shelf  Shelf
	// width is how many pieces are asked for at once. A cut loses all of those, and other requests wait behind them.
	width int
	// lastArrival is zero until a piece has arrived.
	lastArrival time.Time
}

// fetch returns nil once the shelf has the pieces.
func (d *download) fetch(ctx context.Context, indexes []int) error {
	for len(indexes) > 0 {
		batch := indexes[:min(d.width, len(indexes))]
		if d.isShelved(batch[0]) {
			indexes = indexes[1:]
			continue
		}
		started := time.Now()
		err := d.fetchBatch(ctx, batch)
		switch {
		case err == nil && time.Since(started) < quickBatch:
			d.width = min(2*d.width, widestBatch)
		case err == nil:
			d.width = max(d.width/2, 1)
		case d.awaitResumption(ctx, err):
			d.width = 1
			continue
		default:
			return err
		}
		d.lastArrival = time.Now()
		indexes = indexes[len(batch):]
	}
	return nil
}

func (d *download) isShelved(index int) bool {
	_, isThere := d.shelf.Get(index)
	return isThere
}

func (d *download) fetchBatch(ctx context.Context, indexes []int) error {
	var requests errgroup.Group
	for _, index := range indexes {
		if d.isShelved(index) {
			continue
		}
		requests.Go(func() error {
			piece, err := d.store.piece(ctx, d.digest, index)
			if err == nil {
				d.shelf.Put(index, piece)
			}
			return err
		})
	}
	return requests.Wait()
}

// awaitResumption pauses, and reports true, if the failure is that of a link which has lately carried a piece.
func (d *download) awaitResumption(ctx context.Context, failure error) bool {
	var answer apierrors.APIStatus
	if errors.As(failure, &answer) || time.Since(d.lastArrival) > resumeLimit {
		return false
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(resumePause):
		return true
	}
}
