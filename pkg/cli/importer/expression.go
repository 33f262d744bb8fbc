package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// literal returns a text in which an Application finds no expression.
func literal(text string) string { return strings.ReplaceAll(text, "${", "$${") }

// beforeExpression keeps a text's last $ from turning the expression after it into an escape.
func beforeExpression(text string) string {
	if rest, endsInDollar := strings.CutSuffix(text, "$"); endsInDollar {
		return beforeExpression(rest) + `${ "$" }`
	}
	return text
}

// typed ends an expression whose result a tool would read as a number or a boolean if it looks like one.
const typed = " | auto"

// lookup is the expression for one of a cluster's Labels or Annotations.
func lookup(facts, key string) string { return fmt.Sprintf("index .Cluster.%s %q", facts, key) }

// labelLookedUp is the reverse of lookup, and returns nothing for any other expression.
func labelLookedUp(expression string) string {
	quoted, _ := strings.CutPrefix(expression, "index .Cluster.Labels ")
	key, _ := strconv.Unquote(quoted)
	return key
}

const stringPattern = `"(?:\\.|[^"\\])*"|` + "`[^`]*`"

var (
	// fleetPiece matches an action, or the text up to the next.
	fleetPiece   = regexp.MustCompile(`(?s)\$\{(?:` + stringPattern + "|[^}\"`])*\\}|[^$]+|.")
	fleetControl = regexp.MustCompile(`^\$\{-?\s*(if|else|end|with|range|/\*|\$\w+\s*:?=)`)
	// fleetWord matches a string, a lookup with a function, or a field about the cluster.
	fleetWord  = regexp.MustCompile(stringPattern + `|\b(get|index)\s+\$?\.Cluster(Labels|Annotations)\s+("[^"]*")|\.Cluster\w+`)
	actionEnd  = regexp.MustCompile(`\s*(\|\s*s?quote\s*)?( -)?\}$`)
	typedWords = regexp.MustCompile(`^(true|false|0|-?[1-9]\d*)$`)
)

const fleetLabelPrefix = "global.fleet.clusterLabels."

// translateFleetValues returns values whose expressions mean to an Application what they have meant to Fleet.
func translateFleetValues(values map[string]any, isTemplate bool, at *field) map[string]any {
	if isTemplate && hasInKey(values, "${") {
		at.blockf("has an expression in a key, and only a value can hold one: use an override for each key")
	}
	return mapValues(values, func(text string) any {
		if label, isLabel := strings.CutPrefix(text, fleetLabelPrefix); isLabel {
			return "${ " + lookup("Labels", label) + ` | default "" }`
		}
		if !isTemplate || !strings.Contains(text, "${") {
			return literal(text)
		}
		return translateFleetTemplate(text, at)
	})
}

func translateFleetTemplate(text string, at *field) string {
	pieces := fleetPiece.FindAllString(text, -1)
	isEdge := func(index int) bool {
		return index < 0 || index >= len(pieces) || fleetControl.MatchString(pieces[index])
	}
	translated := ""
	for index, piece := range pieces {
		// Fleet reads the result as YAML, so a piece that is the whole value can be a number or a boolean.
		isWhole := isEdge(index-1) && isEdge(index+1) && !isEdge(index)
		switch {
		case strings.HasPrefix(piece, "${"):
			translated = beforeExpression(translated) + translateFleetAction(piece, isWhole, at)
		case isWhole && typedWords.MatchString(piece):
			translated += fmt.Sprintf("${ %q%s }", piece, typed)
		default:
			translated += piece
		}
	}
	return translated
}

func translateFleetAction(action string, isWhole bool, at *field) string {
	isCondition := fleetControl.MatchString(action)
	action = fleetWord.ReplaceAllStringFunc(action, func(word string) string {
		match := fleetWord.FindStringSubmatch(word)
		switch {
		case match[1] == "get" || match[1] == "index" && isCondition:
			// In Fleet, these give nothing for a label that the cluster lacks.
			return fmt.Sprintf(`(index $.Cluster.%s %s | default "")`, match[2], match[3])
		case match[1] == "index" || word == ".ClusterName" || word == ".ClusterLabels" || word == ".ClusterAnnotations":
			return strings.Replace(word, ".Cluster", ".Cluster.", 1)
		case strings.HasPrefix(word, "."):
			at.blockf("uses %s, which a ManagedCluster lacks: give the clusters labels or annotations, and use those", word)
			return ".Cluster.Annotations"
		}
		return word
	})
	end := actionEnd.FindStringSubmatch(action)
	body := strings.TrimSuffix(action, end[0])
	switch {
	case !isWhole || strings.TrimSpace(body[2:]) == clusterName:
		return action
	case end[1] != "":
		// The quotes were for YAML, and are not part of the value.
		return body + " | toString }"
	}
	return body + typed + " }"
}

// hasInKey reports whether any key below a value has a text.
func hasInKey(value any, text string) bool {
	if list, isList := value.([]any); isList {
		return slices.ContainsFunc(list, func(item any) bool { return hasInKey(item, text) })
	}
	object, _ := value.(map[string]any)
	for key, below := range object {
		if strings.Contains(key, text) || hasInKey(below, text) {
			return true
		}
	}
	return false
}
