package modsign

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

// maxModuleSize is several times that of the largest GPU driver. It is a variable so that tests need not read a gigabyte.
var maxModuleSize = 1 << 30

// codec is one way in which a module's file can be compressed.
type codec struct {
	reader func(io.Reader) (io.Reader, error)
	writer func(io.Writer) (io.WriteCloser, error)
}

// codecs go by the file's extension, as modprobe does.
var codecs = map[string]codec{
	".gz": {
		reader: func(in io.Reader) (io.Reader, error) { return gzip.NewReader(in) },
		writer: func(out io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(out), nil },
	},
	".xz": {
		reader: func(in io.Reader) (io.Reader, error) { return xz.NewReader(bufio.NewReader(in)) },
		writer: func(out io.Writer) (io.WriteCloser, error) {
			// The kernel's own decompressor knows no other check, and is sized for this dictionary.
			return xz.WriterConfig{CheckSum: xz.CRC32, DictCap: 1 << 20}.NewWriter(out)
		},
	},
	".zst": {
		reader: func(in io.Reader) (io.Reader, error) { return zstd.NewReader(in, zstd.WithDecoderConcurrency(1)) },
		writer: func(out io.Writer) (io.WriteCloser, error) {
			return zstd.NewWriter(out, zstd.WithEncoderConcurrency(1))
		},
	},
}

// ReadModule returns the content of a file, decompressed as its name says.
func ReadModule(name string, content io.Reader) ([]byte, error) {
	if format, isCompressed := codecs[path.Ext(name)]; isCompressed {
		decompressed, err := format.reader(content)
		if err != nil {
			return nil, fmt.Errorf("the file is not compressed as its name says: %w", err)
		}
		content = decompressed
	}
	module, err := io.ReadAll(io.LimitReader(content, int64(maxModuleSize)+1))
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read to its end: %w", err)
	}
	if len(module) > maxModuleSize {
		return nil, errors.New("the module has more than 1 GiB, which is the limit: strip it first")
	}
	return module, nil
}

// compress is the opposite of ReadModule.
func compress(name string, module []byte) ([]byte, error) {
	format, isCompressed := codecs[path.Ext(name)]
	if !isCompressed {
		return module, nil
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
