package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// measureFloor times what no installer can spare the API server: one create for each object.
func (f *appFigures) measureFloor(ctx context.Context, fleet *sandbox.Sandbox, s appSettings) error {
	spoke := fleet.Spokes[0]
	cluster, err := objects.NewCluster(spoke.Config, objects.Agent{})
	if err != nil {
		return err
	}
	version, err := spoke.Kube.Discovery().ServerVersion()
	if err != nil {
		return err
	}
	return s.withCharts(ctx, func(home string, charts []chart) (err error) {
		rendered := map[string][]*unstructured.Unstructured{}
		for _, c := range charts {
			rendered[c.release], err = s.template(ctx, home, c, version.GitVersion)
			if err != nil {
				return err
			}
		}
		f.floor, err = s.timeCharts(ctx, charts, func(ctx context.Context, c chart) error {
			for _, object := range rendered[c.release] {
				if err := createOnceServed(ctx, spoke, cluster, object, c.release); err != nil {
					return err
				}
			}
			return nil
		})
		return err
	})
}

// template returns a chart's namespace and its objects, in Helm's order.
func (s appSettings) template(ctx context.Context, home string, c chart, kubeVersion string) ([]*unstructured.Unstructured, error) {
	command := s.helmCommand(ctx, home, "template", c.release, c.name, "--repo", c.repository, "--values", c.valuesFile, "--devel",
		"--namespace", c.release, "--no-hooks", "--include-crds", "--kube-version", kubeVersion)
	stream, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command, err)
	}
	all := []*unstructured.Unstructured{objects.Stub("v1", "Namespace", "", c.release)}
	documents := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(stream), len(stream))
	for {
		object := &unstructured.Unstructured{}
		if err := documents.Decode(&object.Object); errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, err
		}
		if len(object.Object) > 0 {
			all = append(all, object)
		}
	}
}

func createOnceServed(ctx context.Context, spoke *sandbox.Cluster, cluster *objects.Cluster, object *unstructured.Unstructured, namespace string) error {
	return wait.PollUntilContextCancel(ctx, 50*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		manifest := objects.Identify(object, namespace, cluster.MapKinds(ctx))
		if objects.IsUnknownKind(manifest.Fault) {
			return false, nil
		}
		if manifest.Fault != nil {
			return false, manifest.Fault
		}
		_, err := spoke.Dynamic.Resource(manifest.Ref.GroupVersionResource()).Namespace(manifest.Ref.Namespace).Create(ctx, object, metav1.CreateOptions{})
		return true, err
	})
}
