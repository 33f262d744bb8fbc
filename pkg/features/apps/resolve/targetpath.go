package resolve

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// targetPath leads to one value. Each step is a string, for a map's key, or an int, for a position in a list.
// The first is a key.
type targetPath []any

const maxTargetSteps = 100

var (
	targetStep       = regexp.MustCompile(`^(?:\.((?:[^.\[\\]|\\.)+)|\[(\d{1,6})\])`)
	escapedCharacter = regexp.MustCompile(`\\(.)`)
)

// parseTargetPath reads the syntax of `helm --set`. It returns nil for no text.
func parseTargetPath(text string) (targetPath, error) {
	if text == "" {
		return nil, nil
	}
	var path targetPath
	for rest := "." + text; rest != ""; {
		step := targetStep.FindStringSubmatch(rest)
		switch {
		case step == nil:
			return nil, errors.New(`it is not a path: write it like database.users[0].password, with \. for a dot within a key`)
		case len(path) == maxTargetSteps:
			return nil, fmt.Errorf("it has more than %d steps, which is the limit", maxTargetSteps)
		case step[1] != "":
			path = append(path, escapedCharacter.ReplaceAllString(step[1], "$1"))
		default:
			// The pattern has let only digits through.
			position, _ := strconv.Atoi(step[2])
			path = append(path, position)
		}
		rest = rest[len(step[0]):]
	}
	return path, nil
}

// set returns a copy of a value that has the text at the path.
func (p targetPath) set(value any, text string) (_ any, err error) {
	if len(p) == 0 {
		return text, nil
	}
	if key, isKey := p[0].(string); isKey {
		earlier, _ := value.(map[string]any)
		changed := map[string]any{}
		maps.Copy(changed, earlier)
		changed[key], err = p[1:].set(earlier[key], text)
		return changed, err
	}
	position := p[0].(int)
	earlier, _ := value.([]any)
	if position > len(earlier) {
		return nil, fmt.Errorf("targetPath names position %d of a list that so far has %d entries: set the earlier ones first",
			position, len(earlier))
	}
	changed := slices.Clone(earlier)
	if position == len(changed) {
		changed = append(changed, nil)
	}
	changed[position], err = p[1:].set(changed[position], text)
	return changed, err
}
