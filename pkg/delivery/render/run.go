package render

import "context"

// Run renders in a child process, and returns when that has ended. Without a Lookup, a chart finds nothing.
// An error that IsFault reports on would come again for the same request. No error quotes a sensitive text.
func Run(ctx context.Context, request Request, lookup Lookup) (*Result, error) { panic("pending") }

// IsFault reports whether an error of Run is the content's or the settings' own.
func IsFault(err error) bool { panic("pending") }

// Redact takes each sensitive text out of a message, in the forms in which an error can quote it.
func Redact(message string, sensitive []string) string { panic("pending") }
