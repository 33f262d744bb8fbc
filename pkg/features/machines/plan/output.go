package plan

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
)

// maxUnpacked bounds what a machine can have the hub unpack. Packed outputs stay below it.
const maxUnpacked = 4 << 20

// PeriodicOutput is the result of a periodic instruction's last run. The times are in time.UnixDate.
type PeriodicOutput struct {
	Name        string `json:"name"`
	Stdout      []byte `json:"stdout"`
	Stderr      []byte `json:"stderr"`
	ExitCode    int    `json:"exitCode"`
	Failures    int    `json:"failures"`
	LastSuccess string `json:"lastSuccessfulRunTime"`
	LastFailure string `json:"lastFailedRunTime"`
}

// Tail returns at most the last limit bytes.
func Tail(output []byte, limit int) []byte { return output[max(0, len(output)-limit):] }

// Tail shortens both streams.
func (o PeriodicOutput) Tail(limit int) PeriodicOutput {
	o.Stdout, o.Stderr = Tail(o.Stdout, limit), Tail(o.Stderr, limit)
	return o
}

// MaxOutput is as much of the end of one command's output as is kept. All three packed values of a Secret have this limit too.
const MaxOutput = 48 << 10

// Pack returns outputs by name as gzipped JSON of at most MaxOutput bytes. Until they fit, it keeps less and less of each
// output, with the function tail.
func Pack[Output any](outputs map[string]Output, tail func(Output, int) Output) []byte {
	if len(outputs) == 0 {
		return []byte{}
	}
	for limit := MaxOutput; limit > 0; limit /= 2 {
		shortened := make(map[string]Output, len(outputs))
		for name, output := range outputs {
			shortened[name] = tail(output, limit)
		}
		// Outputs have only bytes, strings and numbers, which always encode.
		text, _ := json.Marshal(shortened)
		if len(text) > maxUnpacked {
			continue
		}
		if packed := compress(text); len(packed) <= MaxOutput {
			return packed
		}
	}
	return []byte{}
}

func compress(text []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writing to a buffer cannot fail.
	_, _ = writer.Write(text)
	_ = writer.Close()
	return packed.Bytes()
}

// Unpack is the opposite of Pack.
func Unpack[Output any](packed []byte) (outputs map[string]Output, _ error) {
	if len(packed) == 0 {
		return nil, nil
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(text, maxUnpacked)).Decode(&outputs)
	}
	if err != nil {
		return nil, fmt.Errorf("the agent's output is damaged, or has more than %d MiB: %w", maxUnpacked>>20, err)
	}
	return outputs, nil
}
