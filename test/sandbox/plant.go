package sandbox

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// Plant writes custom resources, as JSON by their keys below /registry/, straight into the cluster's etcd. That is for a benchmark
// of reading, whose objects would take the API server half an hour to admit. It takes at most 128 objects at a time.
func (c *Cluster) Plant(ctx context.Context, objects map[string][]byte) error {
	var puts []any
	for key, value := range objects {
		puts = append(puts, map[string]any{"requestPut": map[string][]byte{"key": []byte("/registry/" + key), "value": value}})
	}
	body, err := json.Marshal(map[string]any{"success": puts})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.etcdURL+"/v3/kv/txn", bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("etcd has answered %s: %s", response.Status, answer)
	}
	return err
}
