package worker

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
)

// This file compares what the kernel runs with what an image has. modprobe does not: to it, any module of the name will do.

// buildIDSection has the ID that the linker gives each build, and which signing and compression leave as it is.
const buildIDSection = ".note.gnu.build-id"

func (n Node) sysfs(module string, file ...string) string {
	return n.path(append([]string{"/sys/module", module}, file...)...)
}

func (n Node) isLoaded(module string) bool {
	_, err := os.Stat(n.sysfs(module, "initstate"))
	return err == nil
}

// isOutOfTree is false for a module that is not loaded, which has no taint.
func (n Node) isOutOfTree(module string) bool {
	taint, _ := os.ReadFile(n.sysfs(module, "taint"))
	return slices.Contains(taint, 'O')
}

// compareBuilds goes by the build ID. It cannot tell for a kernel without CONFIG_KALLSYMS, which does not show that.
func (n Node) compareBuilds(file moduleFile) (isSame, isKnown bool) {
	running, err := os.ReadFile(n.sysfs(file.name, "notes", buildIDSection))
	if err != nil || file.buildID == nil {
		return false, false
	}
	return bytes.Equal(running, file.buildID), true
}

// runsBuild reports whether a module that was loaded before is the file's build. Without an ID, any module counts that is
// not the in-tree one.
func (n Node) runsBuild(file moduleFile) bool {
	if isSame, isKnown := n.compareBuilds(file); isKnown {
		return isSame
	}
	return n.isOutOfTree(file.name)
}

// runsOtherBuild reports whether the loaded module is certainly not the file's build. Without an ID, it is false.
func (n Node) runsOtherBuild(file moduleFile) bool {
	isSame, isKnown := n.compareBuilds(file)
	return isKnown && !isSame
}

// differingParameter describes the first parameter that a loaded module is not known to have, or returns nothing.
// An inherited module is believed to have a parameter that the kernel does not show.
func (n Node) differingParameter(module string, parameters []string) string {
	for _, parameter := range splitParameters(parameters) {
		key, wanted, hasValue := strings.Cut(parameter, "=")
		if !hasValue {
			wanted = "1"
		}
		shown, err := os.ReadFile(n.sysfs(module, "parameters", strings.ReplaceAll(key, "-", "_")))
		if err != nil && n.Inherits {
			continue
		}
		if err != nil {
			return "a parameter " + key + " that the kernel does not show"
		}
		if running := strings.TrimSpace(string(shown)); normalValue(running) != normalValue(wanted) {
			return key + "=" + running
		}
	}
	return ""
}

// splitParameters splits an entry that has several parameters. An entry with quotes stays whole, as its value may have spaces.
func splitParameters(entries []string) []string {
	var parameters []string
	for _, entry := range entries {
		if strings.Contains(entry, `"`) {
			parameters = append(parameters, entry)
		} else {
			parameters = append(parameters, strings.Fields(entry)...)
		}
	}
	return parameters
}

// normalValue evens out the ways to write a number, a truth value and a list of those.
func normalValue(text string) string {
	items := strings.Split(strings.Trim(text, `"`), ",")
	for i, item := range items {
		items[i] = normalItem(item)
	}
	return strings.Join(items, ",")
}

func normalItem(item string) string {
	if number, err := strconv.ParseInt(item, 0, 64); err == nil {
		return strconv.FormatInt(number, 10)
	}
	switch strings.ToLower(item) {
	case "y", "yes", "on", "true":
		return "1"
	case "n", "no", "off", "false":
		return "0"
	default:
		return item
	}
}
