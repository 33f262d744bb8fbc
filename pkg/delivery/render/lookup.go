package render

import (
	"encoding/base64"
	"fmt"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// lookup is the template function. The parent makes the request, and ends the child if that fails.
func (c *child) lookup(apiVersion, kind, namespace, name string) (map[string]any, error) {
	asked := query{APIVersion: apiVersion, Kind: kind, Namespace: namespace, Name: name}
	text, isKnown := c.lookedUp[asked]
	if !isKnown {
		if len(c.lookedUp) == maxLookups {
			return nil, fmt.Errorf("the chart makes more than %d different lookups, which is the limit: look up a list instead", maxLookups)
		}
		if err := c.send(report{Query: &asked}); err != nil {
			return nil, err
		}
		text = (<-c.answers).Object
		c.lookedUp[asked] = text
	}
	// Each call gets a map of its own, since a template can change it.
	found := map[string]any{}
	if len(text) == 0 {
		return found, nil
	}
	if err := utiljson.Unmarshal(text, &found); err != nil {
		return nil, err
	}
	if !isKnown && apiVersion == "v1" && kind == "Secret" {
		c.lookedUpSecrets = append(c.lookedUpSecrets, secretValues(found)...)
	}
	return found, nil
}

// secretValues returns the decoded data of a Secret, or of a list of Secrets.
func secretValues(secret map[string]any) []string {
	var values []string
	data, _ := secret["data"].(map[string]any)
	for _, encoded := range data {
		if value, err := base64.StdEncoding.DecodeString(fmt.Sprint(encoded)); err == nil {
			values = append(values, string(value))
		}
	}
	items, _ := secret["items"].([]any)
	for _, item := range items {
		member, _ := item.(map[string]any)
		values = append(values, secretValues(member)...)
	}
	return values
}
