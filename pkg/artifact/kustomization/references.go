package kustomization

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// remote covers all that Kustomize would fetch or clone: a URL, user@host:path, and GitHub without a scheme.
var remote = regexp.MustCompile(`(?i)^(git::|https?:|[a-z][a-z0-9+.-]*://|[a-z][a-z0-9-]*@[^/:]*[/:]|github\.com[/:])`)

// IsRemote reports whether Kustomize could take a path for an address.
func IsRemote(path string) bool { return remote.MatchString(path) }

// target is what a field's entries stand for.
type target int

const (
	// dataFile is a file that names no other.
	dataFile target = iota
	// patchFile is a dataFile, or the patch itself.
	patchFile
	// resource is a file of objects, or the folder of another kustomization.
	resource
	// plugin is a resource whose objects configure generators or transformers, or those objects themselves.
	plugin
)

// reference is one entry of a field that can name a path.
type reference struct {
	field, entry string
	target       target
}

type references []reference

func (r *references) add(field string, target target, entries ...string) {
	for _, entry := range entries {
		if entry != "" {
			*r = append(*r, reference{field: field, entry: entry, target: target})
		}
	}
}

func (r *references) addGenerator(field string, sources types.KvPairSources) {
	r.add(field+".env", dataFile, sources.EnvSource)
	r.add(field+".envs", dataFile, sources.EnvSources...)
	for _, source := range sources.FileSources {
		// An entry is either a path or key=path.
		r.add(field+".files", dataFile, source[strings.Index(source, "=")+1:])
	}
}

// referencesOf parses a kustomization with Kustomize's own code, so that no spelling of a field gets past it.
func referencesOf(content []byte) (references, error) {
	if err := usertext.CheckAliases(content); err != nil {
		return nil, err
	}
	var k types.Kustomization
	if err := k.Unmarshal(content); err != nil {
		return nil, usertext.PointAtOddSpace(content, err)
	}
	if len(k.HelmCharts)+len(k.HelmChartInflationGenerator) > 0 {
		return nil, errors.New("helmCharts is not supported: make the chart an Application's source, and put the patches in spec.kustomize")
	}
	var found references
	found.add("resources", resource, k.Resources...)
	found.addDeprecated(&k)
	found.add("components", resource, k.Components...)
	found.add("crds", dataFile, k.Crds...)
	found.add("configurations", dataFile, k.Configurations...)
	found.add("openapi.path", dataFile, k.OpenAPI["path"])
	found.add("generators", plugin, k.Generators...)
	found.add("transformers", plugin, k.Transformers...)
	found.add("validators", plugin, k.Validators...)
	for _, patch := range k.Patches {
		found.add("patches", dataFile, patch.Path)
	}
	for _, replacement := range k.Replacements {
		found.add("replacements", dataFile, replacement.Path)
	}
	for _, generator := range k.ConfigMapGenerator {
		found.addGenerator("configMapGenerator", generator.KvPairSources)
	}
	for _, generator := range k.SecretGenerator {
		found.addGenerator("secretGenerator", generator.KvPairSources)
	}
	return found, nil
}

// pluginConfig has the fields in which Kustomize's built-in generators and transformers name files.
type pluginConfig struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	// Items are those of a list.
	Items []pluginConfig `json:"items"`

	Path           string                   `json:"path"`
	Paths          []string                 `json:"paths"`
	TargetFilePath string                   `json:"targetFilePath"`
	Replacements   []types.ReplacementField `json:"replacements"`
	types.KvPairSources
}

// checkSupported refuses a plugin that would run a program.
func (config pluginConfig) checkSupported() error {
	for _, item := range config.Items {
		if err := item.checkSupported(); err != nil {
			return err
		}
	}
	isExternal := config.APIVersion != "" && config.APIVersion != "builtin" && !strings.HasSuffix(config.Kind, "List")
	if isExternal || config.Kind == "HelmChartInflationGenerator" {
		return fmt.Errorf("the plugin %.100q is not supported, as no program is run while rendering: put its output into the source", config.Kind)
	}
	return nil
}

func (r *references) addPlugin(config pluginConfig) {
	for _, item := range config.Items {
		r.addPlugin(item)
	}
	r.add(config.Kind+".path", dataFile, config.Path)
	r.add(config.Kind+".paths", patchFile, config.Paths...)
	r.add(config.Kind+".targetFilePath", dataFile, config.TargetFilePath)
	for _, replacement := range config.Replacements {
		r.add(config.Kind+".replacements", dataFile, replacement.Path)
	}
	r.addGenerator(config.Kind, config.KvPairSources)
}

// referencesOfPlugins reads a stream of plugins' configurations.
func referencesOfPlugins(content []byte) (references, error) {
	var found references
	documents := utilyaml.NewYAMLReader(bufio.NewReader(usertext.Reader(bytes.NewReader(content))))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return found, nil
		}
		if err != nil {
			return nil, err
		}
		if err := usertext.CheckAliases(document); err != nil {
			return nil, err
		}
		var config pluginConfig
		if err := yaml.Unmarshal(document, &config); err != nil {
			return nil, err
		}
		if err := config.checkSupported(); err != nil {
			return nil, err
		}
		found.addPlugin(config)
	}
}

// isInline reports whether an entry is YAML for objects rather than a path.
func isInline(entry string) bool {
	if usertext.CheckAliases([]byte(entry)) != nil {
		return false
	}
	var object map[string]json.RawMessage
	return yaml.Unmarshal([]byte(entry), &object) == nil
}

//nolint:staticcheck // Kustomize still follows these fields, so they must be screened like the others.
func (r *references) addDeprecated(k *types.Kustomization) {
	r.add("bases", resource, k.Bases...)
	for _, patch := range k.PatchesJson6902 {
		r.add("patchesJson6902", dataFile, patch.Path)
	}
	for _, patch := range k.PatchesStrategicMerge {
		r.add("patchesStrategicMerge", patchFile, string(patch))
	}
}
