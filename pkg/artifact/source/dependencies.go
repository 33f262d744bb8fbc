package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/ignore"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// The limits of the dependencies that are added to one chart.
const (
	maxDependencies    = 200
	maxDependencyDepth = 10
)

const localScheme = "file://"

// unsafeInName is what a folder's name does without.
var unsafeInName = regexp.MustCompile(`^[^A-Za-z0-9]|[^\w.+-]`)

// AddDependencies returns the gathered files, with the missing dependencies of the chart in a folder added to its charts
// folder. Those with a file:// repository come from the source's files. A folder without a chart needs nothing.
func (p *Pool) AddDependencies(
	ctx context.Context, request Request, files fs.FS, gathered filetree.Tree, folder string,
) (filetree.Tree, error) {
	adder := &dependencyAdder{pool: p, source: originBase{request: request}, began: time.Now()}
	completed, err := adder.addAll(ctx, files, gathered, folder)
	if adder.hasDownloadFailed {
		return nil, err
	}
	return completed, AsContentFault(err)
}

// AddLocalDependencies is AddDependencies without those that must be downloaded. So its result rests on the source alone.
func AddLocalDependencies(ctx context.Context, files fs.FS, gathered filetree.Tree, folder string) (filetree.Tree, error) {
	completed, err := new(dependencyAdder).addAll(ctx, files, gathered, folder)
	return completed, AsContentFault(err)
}

func (a *dependencyAdder) addAll(ctx context.Context, files fs.FS, gathered filetree.Tree, folder string) (filetree.Tree, error) {
	folder, err := filetree.Resolve(".", folder)
	if err != nil {
		return nil, err
	}
	if _, isChart := gathered[path.Join(folder, chartFile)]; !isChart {
		return gathered, nil
	}
	a.result = newTreeBuilder()
	if err := a.result.add(".", gathered); err != nil {
		return nil, err
	}
	if err := a.complete(ctx, placedChart{files: gathered.Sub(folder), folder: folder, from: files, fromFolder: folder}); err != nil {
		return nil, err
	}
	return a.result.tree, nil
}

// dependencyAdder completes one source's chart. It adds each dependency unpacked, so that all count against the limits.
type dependencyAdder struct {
	// pool is nil if nothing is to be downloaded.
	pool   *Pool
	source originBase
	began  time.Time
	result *treeBuilder
	count  int
	// packaged counts the files of the subcharts that stay packaged.
	packaged filetree.Budget
	// hasDownloadFailed means that the failure lies with another server, and can pass.
	hasDownloadFailed bool
}

// placedChart is a chart that is in the result.
type placedChart struct {
	files filetree.Tree
	// folder is its place in the result.
	folder string
	// from and fromFolder are where it has come from, which is all that its file:// dependencies can reach.
	from       fs.FS
	fromFolder string
	depth      int
}

// complete adds what a chart and its subcharts lack. Like Helm, it takes any subchart of the right name for the dependency.
func (a *dependencyAdder) complete(ctx context.Context, chart placedChart) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if chart.depth > maxDependencyDepth {
		return fmt.Errorf("dependencies go more than %d levels deep, which is the limit: look for a chart that needs itself", maxDependencyDepth)
	}
	metadata, err := readMetadata(chart.files, chartFile, "requirements.yaml")
	if err != nil {
		return err
	}
	present, err := subchartsOf(chart.files, &a.packaged)
	if err != nil {
		return err
	}
	// Several aliases can name one version.
	added := map[string]bool{}
	for _, wanted := range metadata.Dependencies {
		if slices.ContainsFunc(present, func(other subchart) bool { return other.name == wanted.Name }) {
			continue
		}
		if err := a.add(ctx, chart, wanted, added); err != nil {
			return fmt.Errorf("dependency %q of chart %q: %w", wanted.Name, metadata.Name, err)
		}
	}
	return a.completeSubcharts(ctx, chart, present)
}

// completeSubcharts leaves a packaged subchart as it is, since `helm package` makes none that lacks a dependency.
func (a *dependencyAdder) completeSubcharts(ctx context.Context, parent placedChart, subcharts []subchart) error {
	for _, child := range subcharts {
		if child.folder == "" {
			continue
		}
		err := a.complete(ctx, placedChart{
			files:      parent.files.Sub(child.folder),
			folder:     path.Join(parent.folder, child.folder),
			from:       parent.from,
			fromFolder: path.Join(parent.fromFolder, child.folder),
			depth:      parent.depth + 1,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *dependencyAdder) add(ctx context.Context, parent placedChart, wanted dependency, added map[string]bool) error {
	a.count++
	if a.count > maxDependencies {
		return fmt.Errorf("more than %d dependencies are missing, which is the limit: run `helm dependency build`, and ship the result",
			maxDependencies)
	}
	obtain := a.download
	if strings.HasPrefix(wanted.Repository, localScheme) {
		obtain = readLocal
	} else if a.pool == nil {
		return nil
	}
	child, err := obtain(ctx, parent, wanted)
	if err != nil {
		return err
	}
	// Helm would pass over a subchart that does not match, and with it the dependency's condition and alias.
	metadata, err := readMetadata(child.files, chartFile)
	if err != nil {
		return err
	}
	if metadata.Name != wanted.Name || !isInRange(metadata.Version, wanted.Version) {
		return fmt.Errorf("the repository has chart %q in version %q, and %q is wanted: correct the dependency's name or version",
			metadata.Name, metadata.Version, wanted.Version)
	}
	child.folder = path.Join(parent.folder, subchartsFolder, unsafeInName.ReplaceAllString(metadata.Name+"-"+metadata.Version, "-"))
	child.depth = parent.depth + 1
	if added[child.folder] {
		return nil
	}
	added[child.folder] = true
	if err := a.result.add(child.folder, child.files); err != nil {
		return err
	}
	return a.complete(ctx, child)
}

func readLocal(_ context.Context, parent placedChart, wanted dependency) (placedChart, error) {
	relative := strings.TrimPrefix(wanted.Repository, localScheme)
	folder, err := filetree.Resolve(parent.fromFolder, relative)
	if err != nil || path.IsAbs(relative) {
		return placedChart{}, fmt.Errorf("%q leads out of the source: give a relative path that stays inside", wanted.Repository)
	}
	if _, err := fs.Stat(parent.from, path.Join(folder, chartFile)); err != nil {
		return placedChart{}, fmt.Errorf("%q is not a chart's folder in the source; correct the path: %w", wanted.Repository, err)
	}
	files, err := readChart(parent.from, folder)
	return placedChart{files: files, from: parent.from, fromFolder: folder}, err
}

func (a *dependencyAdder) download(ctx context.Context, parent placedChart, wanted dependency) (child placedChart, _ error) {
	if wanted.Repository == "" {
		return child, errors.New("it names no repository, and is not in the charts folder: give it one, or put it there")
	}
	wanted, err := applyLock(parent.files, wanted)
	if err != nil {
		return child, err
	}
	if isAlias(wanted.Repository) {
		return child, fmt.Errorf("%q is a name from `helm repo add`, which the hub does not know: write the repository's URL", wanted.Repository)
	}
	request := Request{Spec: wheelwright.ApplicationSource{
		Helm:     &wheelwright.HelmSource{Repository: wanted.Repository, Chart: wanted.Name, Version: wanted.Version},
		Interval: a.source.request.Spec.Interval,
	}}
	request.Credentials = a.source.secretFor(serverOf(request.Spec))
	files, err := a.fetchChart(ctx, request)
	if err != nil {
		a.hasDownloadFailed = true
		// Even a fault of that chart's content is none of the source's, since a newer chart can mend it.
		return child, errors.New(err.Error())
	}
	return placedChart{files: files, from: files.FS(), fromFolder: "."}, nil
}

func (a *dependencyAdder) fetchChart(ctx context.Context, request Request) (chart filetree.Tree, _ error) {
	version, err := a.pool.Resolve(ctx, request, a.began)
	if err != nil {
		return nil, err
	}
	err = a.pool.Fetch(ctx, request, version, func(files fs.FS) (err error) {
		chart, err = readFolder(files, ".", ignore.Empty())
		return err
	})
	return chart, err
}

func isAlias(repository string) bool {
	return strings.HasPrefix(repository, "@") || strings.HasPrefix(repository, "alias:")
}

// applyLock returns a dependency as the chart's lock file has it, if there is one.
func applyLock(chart filetree.Tree, wanted dependency) (dependency, error) {
	lock, err := readMetadata(chart, "requirements.lock", "Chart.lock")
	if err != nil || len(lock.Dependencies) == 0 {
		return wanted, err
	}
	for _, locked := range lock.Dependencies {
		isSameRepository := strings.TrimRight(locked.Repository, "/") == strings.TrimRight(wanted.Repository, "/") || isAlias(wanted.Repository)
		if locked.Name == wanted.Name && isSameRepository && isInRange(locked.Version, wanted.Version) {
			return locked, nil
		}
	}
	return wanted, errors.New("the chart's lock file is out of date: run `helm dependency update`, and commit the lock file")
}
