package modsign

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
)

// SignFile returns the signed content of a file, compressed as its name says.
func (s *Signer) SignFile(name string, content io.Reader) ([]byte, error) {
	module, err := ReadModule(name, content)
	if err != nil {
		return nil, err
	}
	signed, err := s.Sign(module)
	if err != nil {
		return nil, err
	}
	return compress(name, signed)
}

// Glob turns a shell's pattern into Go's.
func Glob(pattern string) string { return strings.ReplaceAll(pattern, "[!", "[^") }

// Expand returns the files that patterns name. A pattern that names none is an error.
func Expand(patterns []string) ([]string, error) {
	var files []string
	for _, pattern := range patterns {
		matches, err := filesMatching(pattern)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pattern, err)
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("no file matches %s, and nothing was signed", pattern)
		}
		files = append(files, matches...)
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

// filesMatching takes the name of a file that exists literally, even if it looks like a pattern.
func filesMatching(pattern string) ([]string, error) {
	if _, err := os.Stat(pattern); err == nil {
		return []string{pattern}, nil
	}
	return filepath.Glob(Glob(pattern))
}

// SignInPlace signs a file, which it replaces whole or not at all.
func (s *Signer) SignInPlace(name string) error {
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("the path leads to no regular file")
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	signed, err := s.SignFile(name, file)
	if err != nil {
		return err
	}
	return atomicfile.Write(name, bytes.NewReader(signed), atomicfile.Like(info))
}
