package resolve

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// maxValuesBytes is Helm's limit for one file of a chart.
const maxValuesBytes = 5 << 20

// parsedValues is a values file, or one key of a Secret or a ConfigMap.
type parsedValues struct {
	values   map[string]any
	secrets  []string
	isSecret bool
	fault    error
	// content is what a key had when it was parsed.
	content []byte
}

// parseValues reads YAML as Helm does, but keeps integers exact. Its errors quote no value, as the parser's own would.
func parseValues(content []byte) (map[string]any, error) {
	if len(content) > maxValuesBytes {
		return nil, fmt.Errorf("it has more than %d MiB, which is the limit for values", maxValuesBytes>>20)
	}
	text := usertext.Decode(content)
	values := map[string]any{}
	documents := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for number := 1; ; number++ {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return values, nil
		}
		if err != nil {
			return nil, errors.New("it has text after a ---: put that on a line of its own")
		}
		parsed, err := parseDocument(document)
		if err != nil && number > 1 {
			err = fmt.Errorf("in document %d, %w", number, err)
		}
		if err != nil {
			return nil, usertext.PointAtOddSpace([]byte(text), err)
		}
		values = loader.MergeMaps(values, parsed)
	}
}

var faultyLine = regexp.MustCompile(`^yaml: (line \d+):`)

func parseDocument(document []byte) (map[string]any, error) {
	var converted []byte
	err := usertext.CheckAliases(document)
	if err != nil && !strings.HasPrefix(err.Error(), "yaml:") {
		// Only the parser's errors quote the text.
		return nil, err
	}
	if err == nil {
		converted, err = yaml.YAMLToJSON(document)
	}
	if err != nil {
		if line := faultyLine.FindStringSubmatch(err.Error()); line != nil {
			return nil, fmt.Errorf("it is not valid YAML near %s", line[1])
		}
		return nil, errors.New("it is not valid YAML: check its first line, and quote each value that begins with *, ! or {")
	}
	values, err := decodeValues(converted)
	if err != nil {
		return nil, errors.New("it is not a map of keys to values")
	}
	if hasOddlyIndentedKey(values) {
		return nil, errors.New("a key begins with a character that only looks like indentation")
	}
	return values, nil
}

func decodeValues(text []byte) (values map[string]any, _ error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err := decoder.Decode(&values)
	return values, err
}

// hasOddlyIndentedKey finds what is left of text that was copied from a web page. It is valid YAML, and sets the wrong keys.
func hasOddlyIndentedKey(values map[string]any) bool {
	for key, value := range values {
		nested, _ := value.(map[string]any)
		if strings.HasPrefix(key, "\u00a0") || hasOddlyIndentedKey(nested) {
			return true
		}
	}
	return false
}
