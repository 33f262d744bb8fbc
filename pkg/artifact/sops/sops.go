// Package sops opens files that SOPS has encrypted for age keys. It encrypts nothing, and does not know what the files mean.
// None of its errors quotes a key or a value.
package sops

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"filippo.io/age"
	"filippo.io/age/armor"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// Keys are age identities.
type Keys []age.Identity

// ParseKeys reads the identities in a Secret's data. It passes over entries that have none, such as keys for other programs.
func ParseKeys(data map[string][]byte) (Keys, error) {
	var keys Keys
	for _, name := range slices.Sorted(maps.Keys(data)) {
		text := usertext.Decode(data[name])
		if !strings.Contains(text, "AGE-SECRET-KEY-") {
			continue
		}
		identities, err := age.ParseIdentities(bytes.NewReader(usertext.Unindent(text)))
		if err != nil {
			return nil, fmt.Errorf("its key %s has a line that is neither an age identity nor a comment: store what age-keygen wrote", name)
		}
		keys = append(keys, identities...)
	}
	if len(keys) == 0 {
		return nil, errors.New("it has no age identity, which is a line that begins with AGE-SECRET-KEY-: store what age-keygen wrote")
	}
	return keys, nil
}

type format int

const (
	notEncrypted format = iota
	yamlFormat
	jsonFormat
	dotenvFormat
	iniFormat
)

var (
	encryptedMAC = regexp.MustCompile(`mac["']?\s*[:=]\s*["']?ENC\[AES256_GCM,`)
	// Each mark is at the top level, so that a file which only embeds an encrypted one is not taken for one.
	jsonMark   = regexp.MustCompile(`(?s)^\s*\{\s*".*sops"\s*:\s*\{`)
	yamlMark   = regexp.MustCompile(`(?m)^["']?sops["']?:`)
	dotenvMark = regexp.MustCompile(`(?m)^sops_mac=`)
	iniMark    = regexp.MustCompile(`(?m)^\[sops\]`)
)

func formatOf(text string) format {
	switch {
	case !strings.Contains(text, valuePrefix) || !encryptedMAC.MatchString(text):
		return notEncrypted
	case yamlMark.MatchString(text):
		return yamlFormat
	case jsonMark.MatchString(text):
		return jsonFormat
	case dotenvMark.MatchString(text):
		return dotenvFormat
	case iniMark.MatchString(text):
		return iniFormat
	}
	// The whole file can be indented, or in flow style.
	if runs, _ := readRuns(text); slices.ContainsFunc(runs, func(r run) bool { return r.metadata.MAC != "" }) {
		return yamlFormat
	}
	return notEncrypted
}

// IsEncrypted reports whether SOPS has written a file, for any kind of key.
func IsEncrypted(content []byte) bool { return formatOf(usertext.Decode(content)) != notEncrypted }

// File is an opened file. It has lost its comments.
type File struct {
	Content []byte
	// Secrets are the strings and numbers that were encrypted.
	Secrets []string
}

// Decrypt opens a file for which IsEncrypted holds, and checks its MAC. The name only tells JSON from a binary file.
func (k Keys) Decrypt(name string, content []byte) (File, error) {
	text := usertext.Decode(content)
	switch formatOf(text) {
	case yamlFormat:
		return k.decryptYAML(text)
	case jsonFormat:
		return k.decryptJSON(text, strings.EqualFold(path.Ext(name), ".json"))
	case dotenvFormat:
		return k.decryptDotenv(text)
	}
	return File{}, errors.New("it is not YAML, JSON or dotenv: encrypt it with `sops encrypt --input-type binary`")
}

// metadata is what SOPS adds to each document.
type metadata struct {
	keyGroup         `yaml:",inline"`
	KeyGroups        []keyGroup `yaml:"key_groups"`
	LastModified     string     `yaml:"lastmodified"`
	MAC              string     `yaml:"mac"`
	MACOnlyEncrypted bool       `yaml:"mac_only_encrypted"`
}

type keyGroup struct {
	Age []wrappedKey `yaml:"age"`
}

// wrappedKey is the file's data key, encrypted for one recipient.
type wrappedKey struct {
	Encrypted string `yaml:"enc"`
}

const (
	dataKeySize = 32
	// maxRecipients bounds the time that a file can take.
	maxRecipients = 1000
)

func (k Keys) unwrap(m metadata) ([]byte, error) {
	wrapped := m.Age
	if len(m.KeyGroups) == 1 {
		wrapped = m.KeyGroups[0].Age
	}
	switch {
	case len(m.KeyGroups) > 1:
		return nil, errors.New("its key is split among several key groups: encrypt it for one group")
	case len(wrapped) == 0:
		return nil, errors.New("it is not encrypted for any age key: add one with `sops rotate --add-age`")
	case len(wrapped) > maxRecipients:
		return nil, fmt.Errorf("it has more than %d recipients, which is the limit", maxRecipients)
	}
	for _, candidate := range wrapped {
		plain, err := age.Decrypt(armor.NewReader(strings.NewReader(candidate.Encrypted)), k...)
		if err != nil {
			continue
		}
		if key, err := io.ReadAll(io.LimitReader(plain, dataKeySize+1)); err == nil && len(key) == dataKeySize {
			return key, nil
		}
	}
	return nil, errors.New("none of the age keys opens it: add the right one to the Secret, or run `sops rotate --add-age`")
}
