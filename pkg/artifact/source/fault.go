package source

import "errors"

// contentFault is an error that another download of the same version would give again.
type contentFault struct{ error }

func (f contentFault) Unwrap() error { return f.error }

// AsContentFault marks an error as lying in a version's content. It returns nil for nil.
func AsContentFault(err error) error {
	if err == nil {
		return nil
	}
	return contentFault{err}
}

// IsContentFault reports whether it is of no use to fetch the version again with the same request. A signature that a
// registry lacks is no such fault: it can come later, and looking for it downloads no content.
func IsContentFault(err error) bool { return errors.As(err, &contentFault{}) }
