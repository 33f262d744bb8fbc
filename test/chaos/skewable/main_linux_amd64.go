// Command skewable is the operator with a wall clock that a test can set. No other tool does that for one Go process:
// the runtime reads the time from the kernel's vDSO, and time namespaces leave the wall clock alone.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/wheelwright-fleet/wheelwright/pkg/cmd"
)

// hookClock makes every reading of the wall clock add the seconds that offset points to, a little-endian int64.
func hookClock(offset *byte)

func main() {
	if err := followClock(filepath.Join(filepath.Dir(os.Args[0]), os.Getenv("HOSTNAME")+".clock")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(cmd.Execute())
}

// followClock maps the file, so that a write to it steps the clock of the running process. The CLI has no such file.
func followClock(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	offset, err := syscall.Mmap(int(file.Fd()), 0, 8, syscall.PROT_READ, syscall.MAP_SHARED)
	if err == nil {
		hookClock(&offset[0])
	}
	return err
}
