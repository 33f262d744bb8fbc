package expression

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// functions have the names and the order of arguments that Helm's users know. Each gives the same result for the same
// arguments, in time that is linear in them.
var functions = map[string]any{
	"index":  index,
	"hasKey": hasKey,

	"int":      toInt,
	"float":    toFloat,
	"bool":     toBool,
	"auto":     auto,
	"toString": func(value any) (string, error) { return printf("%v", value) },

	"not": isEmpty,
	"eq":  equalsAny,
	"ne":  comparison(func(order int) bool { return order != 0 }),
	"lt":  comparison(func(order int) bool { return order < 0 }),
	"le":  comparison(func(order int) bool { return order <= 0 }),
	"gt":  comparison(func(order int) bool { return order > 0 }),
	"ge":  comparison(func(order int) bool { return order >= 0 }),

	"add": arithmetic((*big.Int).Add),
	"sub": arithmetic((*big.Int).Sub),
	"mul": arithmetic((*big.Int).Mul),
	"div": division((*big.Int).Quo),
	"mod": division((*big.Int).Rem),

	"lower":      strings.ToLower,
	"upper":      strings.ToUpper,
	"trim":       strings.TrimSpace,
	"trimPrefix": func(prefix, text string) string { return strings.TrimPrefix(text, prefix) },
	"trimSuffix": func(suffix, text string) string { return strings.TrimSuffix(text, suffix) },
	"contains":   func(part, text string) bool { return strings.Contains(text, part) },
	"hasPrefix":  func(prefix, text string) bool { return strings.HasPrefix(text, prefix) },
	"hasSuffix":  func(suffix, text string) bool { return strings.HasSuffix(text, suffix) },
	"replace":    replace,
	"trunc":      truncate,
	"printf":     printf,
	"b64enc":     func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) },
	"sha256sum":  func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) },

	"splitList": func(separator, text string) []string { return strings.Split(text, separator) },
	"first":     func(list []string) (any, error) { return index(list, int64(0)) },
	"last":      func(list []string) (any, error) { return index(list, int64(len(list)-1)) },
}

// lazyFunctions need only some of their arguments, so the others can be missing.
var lazyFunctions = []string{"and", "or", "default", "ternary"}

// settles reports whether an argument is a function's result, whatever follows it.
func settles(function string, argument any) bool {
	_, isMissing := argument.(missing)
	return function == "and" && isEmpty(argument) || function == "or" && (isMissing || !isEmpty(argument))
}

func isEmpty(value any) bool {
	switch value := value.(type) {
	case missing:
		return true
	case facts:
		return len(value.values) == 0
	case []string:
		return len(value) == 0
	}
	return reflect.ValueOf(value).IsZero()
}

var errArgumentCount = errors.New("it has the wrong number of arguments")

func call(name string, arguments []any) (any, error) {
	function, isStrict := functions[name]
	if !isStrict {
		return callLazy(name, arguments)
	}
	signature := reflect.TypeOf(function)
	last := signature.NumIn() - 1
	if len(arguments) != last+1 && (!signature.IsVariadic() || len(arguments) < last) {
		return nil, errArgumentCount
	}
	values := make([]reflect.Value, len(arguments))
	for i, argument := range arguments {
		if absent, isMissing := argument.(missing); isMissing {
			return absent, nil
		}
		values[i] = reflect.ValueOf(argument)
		// Every variadic function takes any further value.
		isFurther := signature.IsVariadic() && i >= last
		if !isFurther && !values[i].Type().AssignableTo(signature.In(i)) {
			return nil, fmt.Errorf("argument %d has the wrong type: convert it with int or toString", i+1)
		}
	}
	results := reflect.ValueOf(function).Call(values)
	if len(results) == 2 && !results[1].IsNil() {
		return nil, results[1].Interface().(error)
	}
	return results[0].Interface(), nil
}

func callLazy(name string, arguments []any) (any, error) {
	switch {
	case (name == "and" || name == "or") && len(arguments) > 0:
		return arguments[len(arguments)-1], nil
	case name == "default" && len(arguments) == 2:
		if isEmpty(arguments[1]) {
			return arguments[0], nil
		}
		return arguments[1], nil
	case name == "ternary" && len(arguments) == 3:
		return ternary(arguments[0], arguments[1], arguments[2])
	}
	return nil, errArgumentCount
}

func ternary(ifTrue, ifFalse, condition any) (any, error) {
	if absent, isMissing := condition.(missing); isMissing {
		return absent, nil
	}
	holds, isBool := condition.(bool)
	if !isBool {
		return nil, errors.New("its condition is not a boolean: convert it with bool, or compare it with eq")
	}
	if holds {
		return ifTrue, nil
	}
	return ifFalse, nil
}

func index(holder, key any) (any, error) {
	if name, isName := key.(string); isName {
		return selectFields(holder, []string{name})
	}
	list, _ := holder.([]string)
	position, isPosition := key.(int64)
	if !isPosition || position < 0 || position >= int64(len(list)) {
		return nil, fmt.Errorf("there is no such entry among %d", len(list))
	}
	return list[position], nil
}

func hasKey(f facts, key string) (bool, error) {
	_, exists := f.values[key]
	return exists, f.checkAccess(key)
}

func toInt(value any) (int64, error) {
	number, err := strconv.ParseInt(textOf(value), 10, 64)
	if err != nil {
		return 0, notA("an integer", value)
	}
	return number, nil
}

func toFloat(value any) (float64, error) {
	number, err := strconv.ParseFloat(textOf(value), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, notA("a number", value)
	}
	return number, nil
}

func toBool(value any) (bool, error) {
	holds, err := strconv.ParseBool(textOf(value))
	if err != nil {
		return false, notA("true or false", value)
	}
	return holds, nil
}

// auto makes a boolean or an integer of a text that is spelt exactly like one, and leaves any other value as it is.
func auto(value any) any {
	text, _ := value.(string)
	if number, err := strconv.ParseInt(text, 10, 64); err == nil && strconv.FormatInt(number, 10) == text {
		return number
	}
	if text == "true" || text == "false" {
		return text == "true"
	}
	return value
}

func notA(wanted string, value any) error {
	if !isScalar(value) {
		return fmt.Errorf("a whole map or list is not %s", wanted)
	}
	return fmt.Errorf("%.60q is not %s", textOf(value), wanted)
}

func compare(a, b any) (int, error) {
	if !isScalar(a) || reflect.TypeOf(a) != reflect.TypeOf(b) {
		return 0, errors.New("it compares only values of one type: convert them with int, float, bool or toString")
	}
	switch a := a.(type) {
	case int64:
		return cmp.Compare(a, b.(int64)), nil
	case float64:
		return cmp.Compare(a, b.(float64)), nil
	}
	return cmp.Compare(textOf(a), textOf(b)), nil
}

func comparison(holds func(order int) bool) func(a, b any) (bool, error) {
	return func(a, b any) (bool, error) {
		order, err := compare(a, b)
		return holds(order), err
	}
}

func equalsAny(value, first any, others ...any) (bool, error) {
	for _, other := range append(others, first) {
		if order, err := compare(value, other); err != nil || order == 0 {
			return err == nil, err
		}
	}
	return false, nil
}

type operation func(result, a, b *big.Int) *big.Int

func arithmetic(operate operation) func(a, b any) (int64, error) {
	return func(a, b any) (int64, error) {
		left, leftErr := toInt(a)
		right, rightErr := toInt(b)
		if err := cmp.Or(leftErr, rightErr); err != nil {
			return 0, err
		}
		result := operate(new(big.Int), big.NewInt(left), big.NewInt(right))
		if !result.IsInt64() {
			return 0, errors.New("the result does not fit into 64 bits")
		}
		return result.Int64(), nil
	}
}

func division(operate operation) func(a, b any) (int64, error) {
	return func(a, b any) (int64, error) {
		if divisor, err := toInt(b); err == nil && divisor == 0 {
			return 0, errors.New("it divides by zero")
		}
		return arithmetic(operate)(a, b)
	}
}

func replace(old, replacement, text string) (string, error) {
	if strings.Count(text, old)*len(replacement) > maxCost {
		return "", errTooCostly
	}
	return strings.ReplaceAll(text, old, replacement), nil
}

// truncate keeps the last characters if the length is negative.
func truncate(length int64, text string) string {
	characters := []rune(text)
	count := int64(len(characters))
	if length < 0 {
		return string(characters[max(count+length, 0):])
	}
	return string(characters[:min(length, count)])
}

var wideVerb = regexp.MustCompile(`%[^a-zA-Z%]*(\d{3}|\*)`)

func printf(format string, arguments ...any) (string, error) {
	if wideVerb.MatchString(format) {
		return "", errors.New("a width or a precision can be at most 99")
	}
	// A verb can repeat any argument, and no number or padding is longer than this.
	longest := 500
	hasMark := strings.Contains(format, "%%!")
	for _, argument := range arguments {
		if !isScalar(argument) {
			return "", notA("a single value", argument)
		}
		longest = max(longest, sizeOf(argument))
		hasMark = hasMark || strings.Contains(textOf(argument), "%!")
	}
	if strings.Count(format, "%")*longest > maxCost {
		return "", errTooCostly
	}
	text := fmt.Sprintf(format, arguments...)
	// This is how package fmt reports a fault.
	if strings.Contains(text, "%!") && !hasMark {
		return "", fmt.Errorf("the format %.60q does not fit its arguments", format)
	}
	return text, nil
}
