package sops

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"hash"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	yaml "go.yaml.in/yaml/v3"
)

const (
	valuePrefix = "ENC[AES256_GCM,"
	nonceSize   = 32
)

var encryptedValue = regexp.MustCompile(`^ENC\[AES256_GCM,data:([^,]*),iv:([^,]+),tag:([^,]+),type:(\w+)\]$`)

var errDamaged = errors.New("it is damaged: restore it from version control, and change it only with `sops edit`")

// opener decrypts the documents that share one MAC.
//
// A value is encrypted if it looks so. The rules by which SOPS chose, such as encrypted_regex, need not be read: the MAC
// does not cover them, and it does show any encrypted value that has been replaced by a plain one.
type opener struct {
	metadata metadata
	cipher   cipher.AEAD
	mac      hash.Hash
	secrets  []string
}

// open decrypts documents in place, and returns the texts that were encrypted.
func (k Keys) open(m metadata, documents ...*yaml.Node) ([]string, error) {
	key, err := k.unwrap(m)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	o := &opener{metadata: m, mac: sha512.New()}
	o.cipher, err = cipher.NewGCMWithNonceSize(block, nonceSize)
	if err != nil {
		return nil, err
	}
	if m.MACOnlyEncrypted {
		// SOPS begins with this, so that the setting cannot be switched on afterwards.
		seed := sha256.Sum256([]byte("sops"))
		o.mac.Write(seed[:])
	}
	for _, document := range documents {
		if err := o.walk(document, nil); err != nil {
			return nil, err
		}
	}
	return o.secrets, o.checkMAC()
}

func (o *opener) checkMAC() error {
	want, _, err := o.decrypt(o.metadata.MAC, o.metadata.LastModified)
	if err != nil {
		return err
	}
	if want != fmt.Sprintf("%X", o.mac.Sum(nil)) {
		return errors.New("its MAC does not match, so it was changed without SOPS: " +
			"check its history, and if the change is yours, run `sops --rotate --in-place --ignore-mac` on it")
	}
	return nil
}

// walk takes the keys that lead to the node. A position in a list is not among them.
func (o *opener) walk(node *yaml.Node, keys []string) error {
	node.HeadComment, node.LineComment, node.FootComment = "", "", ""
	switch node.Kind {
	case yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			pair[0].HeadComment, pair[0].LineComment, pair[0].FootComment = "", "", ""
			if err := o.walk(pair[1], append(keys, pair[0].Value)); err != nil {
				return err
			}
		}
	case yaml.SequenceNode:
		node.Content = slices.DeleteFunc(node.Content, isEncryptedComment)
		for _, item := range node.Content {
			if err := o.walk(item, keys); err != nil {
				return err
			}
		}
	case yaml.ScalarNode:
		return o.openScalar(node, keys)
	default:
		// SOPS writes no aliases.
		return errDamaged
	}
	return nil
}

// isEncryptedComment is about the items into which SOPS turns a list's comments.
func isEncryptedComment(item *yaml.Node) bool {
	return strings.HasPrefix(item.Value, valuePrefix) && strings.HasSuffix(item.Value, ",type:comment]")
}

var tagsOfTypes = map[string]string{
	"str": "!!str", "bytes": "!!str", "int": "!!int", "float": "!!float", "bool": "!!bool", "time": "!!timestamp",
}

func (o *opener) openScalar(node *yaml.Node, keys []string) error {
	if !strings.HasPrefix(node.Value, valuePrefix) {
		if !o.metadata.MACOnlyEncrypted {
			o.mac.Write([]byte(macTextOf(node)))
		}
		return nil
	}
	text, valueType, err := o.decrypt(node.Value, strings.Join(keys, ":")+":")
	if err != nil || tagsOfTypes[valueType] == "" {
		return fmt.Errorf("its value %.200q cannot be decrypted, so %w", strings.Join(keys, "."), errDamaged)
	}
	*node = yaml.Node{Kind: yaml.ScalarNode, Tag: tagsOfTypes[valueType], Value: text}
	if valueType == "bool" {
		node.Value = strings.ToLower(text)
	} else {
		o.secrets = append(o.secrets, text)
	}
	o.mac.Write([]byte(macTextOf(node)))
	return nil
}

// macTextOf spells a value as SOPS does for the MAC.
func macTextOf(node *yaml.Node) string {
	var value any
	if node.ShortTag() == "!!str" || node.Decode(&value) != nil {
		return node.Value
	}
	switch value := value.(type) {
	case nil:
		return ""
	case bool:
		return map[bool]string{true: "True", false: "False"}[value]
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case time.Time:
		return value.Format(time.RFC3339Nano)
	}
	return fmt.Sprint(value)
}

// decrypt fails unless the value was encrypted for this very context.
func (o *opener) decrypt(value, context string) (text, valueType string, _ error) {
	parts := encryptedValue.FindStringSubmatch(value)
	if parts == nil {
		return "", "", errDamaged
	}
	data, dataErr := base64.StdEncoding.DecodeString(parts[1])
	nonce, nonceErr := base64.StdEncoding.DecodeString(parts[2])
	tag, tagErr := base64.StdEncoding.DecodeString(parts[3])
	if errors.Join(dataErr, nonceErr, tagErr) != nil || len(nonce) != nonceSize {
		return "", "", errDamaged
	}
	plain, err := o.cipher.Open(nil, nonce, append(data, tag...), []byte(context))
	if err != nil {
		return "", "", errDamaged
	}
	return string(plain), parts[4], nil
}
