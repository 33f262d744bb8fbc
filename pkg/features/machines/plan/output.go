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

// PeriodicOutput is of a periodic instruction's last run. The times are in time.UnixDate.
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

// Pack returns gzipped JSON of at most MaxOutput bytes, for which it keeps less and less of each output.
func Pack[Output any](outputs map[string]Output, tail func(Output, int) Output) []byte {
	for limit := MaxOutput; len(outputs) > 0 && limit > 0; limit /= 2 {
		shortened := make(map[string]Output, len(outputs))
		for name, output := range outputs {
			shortened[name] = tail(output, limit)
		}
		// Neither such values nor a buffer can fail.
		text, _ := json.Marshal(shortened)
		if len(text) > maxUnpacked {
			continue
		}
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		_, _ = zipper.Write(text)
		if _ = zipper.Close(); packed.Len() <= MaxOutput {
			return packed.Bytes()
		}
	}
	return []byte{}
}

// Unpack reads outputs by name.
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
