//go:build !linux

package sandbox

import "errors"

func inNetwork[T any](string, func() (T, error)) (socket T, err error) {
	return socket, errors.ErrUnsupported
}
