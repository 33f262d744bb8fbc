package helmrepo

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"

	yaml "go.yaml.in/yaml/v3"
)

// maxLineBytes has room for an icon in a data: URL.
const maxLineBytes = 4 << 20

var (
	entriesLine = regexp.MustCompile(`^["']?entries["']? *:`)
	fieldLine   = regexp.MustCompile(`^"?(\w+)"?:( |$)`)
	keptFields  = []string{"version", "digest", "urls"}
)

// yamlSplitter gives the YAML parser one version at a time, and of that only the fields that are kept. The parser takes some
// twenty times a document's size in memory, and a public repository's index has tens of megabytes.
//
// It goes by indentation alone, which is all that YAML's block style needs. What it does not recognise, it leaves to the parser.
type yamlSplitter struct {
	index *Index
	// entries is the line that opens that field, and is nil outside it. chart is the line with the present chart's name.
	entries, chart []byte
	// version has the kept lines of the present version.
	version []byte
	// These are the columns of a chart's name, a version's dash and its fields. Each is unknown until it is seen.
	chartColumn, dashColumn, fieldColumn int
	dropsField, hasEntries               bool
}

const unknown = -1

func (i *Index) readYAML(text io.Reader) error {
	splitter := &yamlSplitter{index: i}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxLineBytes)
	for number := 1; lines.Scan(); number++ {
		if err := splitter.addLine(lines.Bytes()); err != nil {
			return fmt.Errorf("up to line %d: %w", number, err)
		}
	}
	switch {
	case lines.Err() != nil:
		return lines.Err()
	case !splitter.hasEntries:
		return errNoEntries
	}
	return splitter.parseVersion()
}

func (s *yamlSplitter) addLine(line []byte) error {
	content := bytes.TrimLeft(line, " ")
	column := len(line) - len(content)
	if len(content) == 0 || content[0] == '#' {
		return nil
	}
	hasDash := content[0] == '-' && (len(content) == 1 || content[1] == ' ')
	switch {
	case column == 0:
		return s.beginTopField(line)
	case s.entries == nil:
		return nil
	case !hasDash && (s.chart == nil || column <= s.chartColumn):
		return s.beginChart(line, column)
	case hasDash && (s.dashColumn == unknown || column == s.dashColumn):
		return s.beginVersion(line, column)
	}
	return s.addToVersion(line, hasDash)
}

func (s *yamlSplitter) beginTopField(line []byte) (err error) {
	if s.entries != nil {
		err = s.parseVersion()
	}
	s.entries = nil
	s.chart = nil
	s.dashColumn = unknown
	if entriesLine.Match(line) {
		s.entries = bytes.Clone(line)
		s.hasEntries = true
	}
	return err
}

func (s *yamlSplitter) beginChart(line []byte, column int) error {
	err := s.parseVersion()
	s.chart = bytes.Clone(line)
	s.chartColumn = column
	s.dashColumn = unknown
	return err
}

// beginVersion puts the dash on a line of its own, so that the field beside it can be dropped like any other.
func (s *yamlSplitter) beginVersion(line []byte, column int) error {
	if err := s.parseVersion(); err != nil {
		return err
	}
	s.dashColumn = column
	s.version = append(append(s.version, line[:column+1]...), '\n')
	line[column] = ' '
	return s.addToVersion(line, false)
}

func (s *yamlSplitter) addToVersion(line []byte, hasDash bool) error {
	content := bytes.TrimLeft(line, " ")
	column := len(line) - len(content)
	if len(content) == 0 || content[0] == '#' {
		return nil
	}
	if s.fieldColumn == unknown {
		s.fieldColumn = column
	}
	if column == s.fieldColumn && !hasDash {
		field := fieldLine.FindSubmatch(content)
		s.dropsField = field != nil && s.dashColumn != unknown && !slices.Contains(keptFields, string(field[1]))
	}
	if !s.dropsField {
		s.version = append(append(s.version, line...), '\n')
	}
	if len(s.version) > maxKeptBytes {
		return errLargeEntry
	}
	return nil
}

// parseVersion adds what has been collected to the index, and starts afresh.
func (s *yamlSplitter) parseVersion() error {
	document := bytes.Join([][]byte{s.entries, s.chart, s.version}, []byte("\n"))
	s.version = s.version[:0]
	s.fieldColumn = unknown
	s.dropsField = false
	if len(document) > 2*maxKeptBytes {
		return errLargeEntry
	}
	var parsed struct {
		Entries map[string][]struct {
			Version, Digest string
			URLs            []string
		}
	}
	if err := yaml.Unmarshal(document, &parsed); err != nil {
		return err
	}
	for name, versions := range parsed.Entries {
		for _, entry := range versions {
			firstURL := append(entry.URLs, "")[0]
			if err := s.index.add(name, Chart{Version: entry.Version, Digest: entry.Digest, URL: firstURL}); err != nil {
				return err
			}
		}
	}
	return nil
}
