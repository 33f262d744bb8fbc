// Package apply makes the requests for one object of any kind. It writes the object by one of ManifestWork's update
// strategies (apply.go), decides what becomes of it when its owner drops it (removal.go), and deletes it (delete.go).
// It remembers nothing between calls, and does not know which other objects belong to the same work or module.
package apply
