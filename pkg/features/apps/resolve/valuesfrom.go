package resolve

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/sops"
)

const (
	defaultValuesKey = "values.yaml"

	secretKind    = "Secret"
	configMapKind = "ConfigMap"
)

// valuesReference is a parsed entry of valuesFrom.
type valuesReference struct {
	where      string
	kind       string
	name, key  field
	targetPath targetPath
	optional   bool
}

func (p *parser) valuesReference(where string, written wheelwright.ValuesReference) valuesReference {
	if (written.SecretRef == nil) == (written.ConfigMapRef == nil) {
		p.fail(where, errors.New("set either secretRef or configMapRef"))
		return valuesReference{}
	}
	reference := valuesReference{where: where, kind: secretKind, optional: written.Optional}
	place := where + ".secretRef"
	if written.ConfigMapRef != nil {
		reference.kind = configMapKind
		place = where + ".configMapRef"
	}
	target := cmp.Or(written.SecretRef, written.ConfigMapRef)
	reference.name = p.choice(place+".name", target.Name)
	reference.key = p.choice(place+".key", cmp.Or(target.Key, defaultValuesKey))
	var err error
	reference.targetPath, err = parseTargetPath(written.TargetPath)
	p.fail(where+".targetPath", err)
	return reference
}

// valuesKey is one key of a Secret or a ConfigMap.
type valuesKey struct{ kind, name, key string }

func (k valuesKey) String() string {
	return fmt.Sprintf("the key %s of the %s %s", k.key, k.kind, k.name)
}

func (s *resolution) mergeReference(m *merger, reference valuesReference) error {
	key, err := reference.key.name(s.scope, validation.IsConfigMapKey)
	if err != nil {
		return err
	}
	data, name, err := s.readData(reference)
	if err != nil {
		return err
	}
	content, hasKey := data[key]
	from := valuesKey{kind: reference.kind, name: name, key: key}
	switch {
	case !hasKey && reference.optional:
		return nil
	case data == nil:
		return s.absent(reference.where, reference.kind, name)
	case !hasKey:
		return fmt.Errorf("%s names %s, which has no such key: add it, or set key or optional", reference.where, from)
	case reference.targetPath != nil:
		err = m.setText(reference.targetPath, content, reference.kind == secretKind)
	default:
		parsed := s.parseKey(from, content)
		m.merge(parsed)
		err = parsed.fault
	}
	if err != nil {
		return fmt.Errorf("%s: cannot use %s: %w", reference.where, from, err)
	}
	return nil
}

// readData returns nil only if the object does not exist.
func (s *resolution) readData(reference valuesReference) (_ map[string][]byte, name string, _ error) {
	data := map[string][]byte{}
	if reference.kind == secretKind {
		secret, name, err := s.readSecret(reference.name)
		if secret == nil {
			return nil, name, err
		}
		maps.Copy(data, secret.Data)
		return data, name, nil
	}
	name, err := reference.name.name(s.scope, validation.IsDNS1123Subdomain)
	if err != nil {
		return nil, "", err
	}
	configMap, err := s.objects.ConfigMap(name)
	if err != nil || configMap == nil {
		return nil, name, err
	}
	maps.Copy(data, configMap.BinaryData)
	for key, text := range configMap.Data {
		data[key] = []byte(text)
	}
	return data, name, nil
}

// parseKey parses again only if the content has changed.
func (r *Resolver) parseKey(from valuesKey, content []byte) parsedValues {
	if known, isKnown := r.valuesFrom[from]; isKnown && bytes.Equal(known.content, content) {
		return known
	}
	parsed := parsedValues{content: content, isSecret: from.kind == secretKind}
	if sops.IsEncrypted(content) {
		parsed.fault = errors.New("it is encrypted with SOPS: store it decrypted in a Secret, or put the file in the source")
	} else {
		parsed.values, parsed.fault = parseValues(content)
	}
	if parsed.isSecret {
		parsed.secrets = appendTexts(nil, parsed.values)
	}
	r.valuesFrom[from] = parsed
	return parsed
}

func (m *merger) setText(path targetPath, content []byte, isSecret bool) error {
	if !utf8.Valid(content) {
		return errors.New("it is not UTF-8 text, which a value must be: store it in base64, or copy the Secret with spec.secrets")
	}
	values, err := path.set(m.values, string(content))
	if err != nil {
		return err
	}
	m.values = values.(map[string]any)
	if isSecret {
		m.hasSecrets = true
		m.secrets.Insert(string(content))
	}
	return nil
}
