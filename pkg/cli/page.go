package cli

import (
	"cmp"
	"fmt"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// page is a result for a person: tables, and then notes.
type page struct {
	tables [][][]string
	notes  []string
}

// addTable leaves out a table that has no rows.
func (p *page) addTable(header []string, rows [][]string) {
	if len(rows) > 0 {
		p.tables = append(p.tables, append([][]string{header}, rows...))
	}
}

func (p *page) addNote(format string, args ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
}

// firstRows returns at most limit rows. If that leaves any out, a note counts them and says where they are.
func (p *page) firstRows(rows [][]string, limit int, noun, where string) [][]string {
	if len(rows) <= limit {
		return rows
	}
	p.addNote("Not shown: %s. %s", messages.Count(len(rows)-limit, "more "+noun), where)
	return rows[:limit]
}

func (p *page) print(out terminal.Terminal) error {
	for i, table := range p.tables {
		if err := out.PrintTable(table); err != nil {
			return err
		}
		isLast := i == len(p.tables)-1 && len(p.notes) == 0
		if isLast {
			return nil
		}
		if err := out.Print(""); err != nil {
			return err
		}
	}
	for _, note := range p.notes {
		if err := out.PrintWrapped("", "", note); err != nil {
			return err
		}
	}
	return nil
}

// clipFlood cuts nothing but a flood from a faulty cluster.
func clipFlood(message string) string { return messages.Clip(message, view.MessageLimit) }

// cell shows a dash for nothing, so that the columns after it keep their places for a program that splits at spaces.
func cell(text string) string { return cmp.Or(text, "-") }
