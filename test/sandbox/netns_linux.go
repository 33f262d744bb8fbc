package sandbox

import (
	"os"
	goruntime "runtime"
	"sync"

	"golang.org/x/sys/unix"
)

// inNetwork opens a socket in another network namespace, where the socket then stays.
func inNetwork[T any](namespace string, open func() (T, error)) (socket T, err error) {
	handle, err := os.Open(namespace)
	if err != nil {
		return socket, err
	}
	defer handle.Close()
	var done sync.WaitGroup
	done.Go(func() {
		// Never unlocked, the thread ends with this goroutine.
		goruntime.LockOSThread()
		if err = unix.Setns(int(handle.Fd()), unix.CLONE_NEWNET); err == nil {
			socket, err = open()
		}
	})
	done.Wait()
	return socket, err
}
