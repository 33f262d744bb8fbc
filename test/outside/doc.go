// Package outside tests Wheelwright with what it meets in the field: registries, signers, managed platforms and hosts.
// It needs Linux and root. docs/development/testing.md says which of those are real here, and which are stand-ins.
package outside
