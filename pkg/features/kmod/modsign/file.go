package modsign

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
)

// maxModuleSize is several times that of the largest GPU driver. It is a variable so that tests need not read a gigabyte.
var maxModuleSize = 1 << 30

type codec struct {
	reader func(io.Reader) (io.Reader, error)
	writer func(io.Writer) (io.WriteCloser, error)
}

// codecs go by the file's extension, as modprobe does.
var codecs = map[string]codec{
	".gz": {
		func(in io.Reader) (io.Reader, error) { return gzip.NewReader(in) },
		func(out io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(out), nil },
	},
	".xz": {
		func(in io.Reader) (io.Reader, error) { return xz.NewReader(bufio.NewReader(in)) },
		// The kernel's own decompressor knows no other check, and is sized for this dictionary.
		xzWriter(xz.WriterConfig{CheckSum: xz.CRC32, DictCap: 1 << 20}),
	},
	".zst": {
		func(in io.Reader) (io.Reader, error) { return zstd.NewReader(in, zstd.WithDecoderConcurrency(1)) },
		func(out io.Writer) (io.WriteCloser, error) {
			return zstd.NewWriter(out, zstd.WithEncoderConcurrency(1))
		},
	},
}

func xzWriter(config xz.WriterConfig) func(io.Writer) (io.WriteCloser, error) {
	return func(out io.Writer) (io.WriteCloser, error) { return config.NewWriter(out) }
}

// ReadModule returns the content of a file, decompressed as its name says.
func ReadModule(name string, content io.Reader) (_ []byte, err error) {
	if format, compressed := codecs[path.Ext(name)]; compressed {
		if content, err = format.reader(content); err != nil {
			return nil, fmt.Errorf("it is not compressed as its name says: %w", err)
		}
	}
	module, err := io.ReadAll(io.LimitReader(content, int64(maxModuleSize)+1))
	if err != nil {
		return nil, fmt.Errorf("it cannot be read to its end: %w", err)
	}
	if len(module) > maxModuleSize {
		return nil, errors.New("it has more than 1 GiB, which is the limit: strip it first")
	}
	return module, nil
}

// SignFile returns the signed content of a file, compressed as its name says.
func (s *Signer) SignFile(name string, content io.Reader) ([]byte, error) {
	module, err := ReadModule(name, content)
	if err != nil {
		return nil, err
	}
	format, compressed := codecs[path.Ext(name)]
	if module, err = s.Sign(module); err != nil || !compressed {
		return module, err
	}
	var out bytes.Buffer
	writer, err := format.writer(&out)
	if err != nil {
		return nil, err
	}
	_, err = writer.Write(module)
	err = errors.Join(err, writer.Close())
	return out.Bytes(), err
}

// Glob turns a shell's pattern into Go's.
func Glob(pattern string) string { return strings.ReplaceAll(pattern, "[!", "[^") }

// Expand returns the files that patterns name. A pattern that names none is an error.
func Expand(patterns []string) (files []string, err error) {
	for _, pattern := range patterns {
		matches := []string{pattern}
		if _, err := os.Stat(pattern); err != nil {
			if matches, err = filepath.Glob(Glob(pattern)); err != nil {
				return nil, fmt.Errorf("%s: %w", pattern, err)
			}
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("no file matches %s, and nothing was signed", pattern)
		}
		files = append(files, matches...)
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

// SignInPlace replaces a file whole, or not at all.
func (s *Signer) SignInPlace(name string) error {
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return cmp.Or(err, errors.New("it is no regular file"))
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
