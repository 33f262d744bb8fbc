package sops

import (
	"fmt"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"
)

func (k Keys) decryptDotenv(text string) (File, error) {
	var m metadata
	root := &yaml.Node{Kind: yaml.MappingNode}
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		key, value, isPair := strings.Cut(line, "=")
		if !isPair {
			return File{}, errDamaged
		}
		value = strings.ReplaceAll(value, `\n`, "\n")
		if field, isMetadata := strings.CutPrefix(key, "sops_"); isMetadata {
			m.setFlattened(field, value)
		} else {
			root.Content = append(root.Content, stringNode(key), stringNode(value))
		}
	}
	secrets, err := k.open(m, root)
	if err != nil {
		return File{}, err
	}
	file := File{Secrets: secrets}
	for pair := range slices.Chunk(root.Content, 2) {
		// A carriage return at the end is from a file that had CRLF when it was encrypted.
		value := strings.TrimSuffix(pair[1].Value, "\r")
		file.Content = fmt.Appendf(file.Content, "%s=%s\n", pair[0].Value, strings.ReplaceAll(value, "\n", `\n`))
	}
	return file, nil
}

// setFlattened takes a field such as age__list_0__map_enc.
func (m *metadata) setFlattened(field, value string) {
	switch {
	case field == "mac":
		m.MAC = value
	case field == "lastmodified":
		m.LastModified = value
	case field == "mac_only_encrypted":
		m.MACOnlyEncrypted = value == "true"
	case strings.HasPrefix(field, "key_groups__list_1__"):
		m.KeyGroups = make([]keyGroup, 2)
	case strings.Contains(field, "age__list_") && strings.HasSuffix(field, "__map_enc"):
		m.Age = append(m.Age, wrappedKey{Encrypted: value})
	}
}
