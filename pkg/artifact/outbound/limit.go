package outbound

import "io"

// LimitedReader fails with TooLong where io.LimitedReader would pretend that the content has ended.
type LimitedReader struct {
	Reader io.Reader
	// Remaining is how many more bytes may be read.
	Remaining int64
	TooLong   error
}

// Read withholds the bytes that pass the limit.
func (r *LimitedReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	r.Remaining -= int64(n)
	if r.Remaining < 0 {
		return 0, r.TooLong
	}
	return n, err
}
