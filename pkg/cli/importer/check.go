package importer

import (
	"path"
	"reflect"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

// check has the hub's own code look at an Application, so that what the hub would refuse is known now.
func (d *draft) check() {
	if len(d.gaps()) > 0 {
		return
	}
	settings := d.spec.ApplicationSettings
	// The keys are on the hub.
	settings.Decryption = nil
	files, err := d.files(&settings)
	if err == nil {
		_, err = resolve.New(resolve.Subject{Name: d.name, Settings: &settings, Files: files, Folder: d.spec.Source.Path()}, nil)
	}
	if err != nil {
		d.blockf(d.documents[0].field, "gives an Application that the hub would refuse: %v", err)
	}
}

// files takes a source that is not at hand for a chart if there are values.
func (d *draft) files(settings *wheelwright.ApplicationSettings) (filetree.Tree, error) {
	folder := d.spec.Source.Path()
	if d.clone != nil {
		return resolve.Gather(d.clone.files(), folder, settings)
	}
	hasValues := func(override wheelwright.Override) bool { return !reflect.ValueOf(override.Helm).IsZero() }
	if hasValues(wheelwright.Override{Helm: settings.Helm.HelmValues}) || slices.ContainsFunc(settings.Overrides, hasValues) {
		return filetree.Tree{path.Join(folder, "Chart.yaml"): nil}, nil
	}
	return nil, nil
}
