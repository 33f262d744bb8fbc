// Command image builds the operator's image, and writes it to a file or pushes it.
package main

import (
	"bytes"
	"context"
	"flag"
	"log"
	"os"

	ociv1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/hack/ociimage"
)

func main() {
	binary := flag.String("binary", "bin/operator", "the operator, built for Linux")
	root := flag.String("root", "/", "a Debian system of the binary's architecture, with kmod and ca-certificates")
	release := flag.String("version", "dev", "the version for the image's label")
	reference := flag.String("name", "localhost/wheelwright/operator:dev", "the image's name")
	output := flag.String("output", "", "the tar file to write (default: push the image)")
	flag.Parse()
	log.SetFlags(0)

	image, err := ociimage.Operator(*binary, *root, *release)
	if err != nil {
		log.Fatal(err)
	}
	if *output == "" {
		err = ociimage.Push(context.Background(), image, *reference)
	} else {
		err = writeArchive(*output, image, *reference)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// writeArchive builds the whole archive first, so that a failure leaves an earlier file as it is.
func writeArchive(path string, image ociv1.Image, reference string) error {
	var archive bytes.Buffer
	if err := ociimage.WriteArchive(&archive, image, reference); err != nil {
		return err
	}
	return os.WriteFile(path, archive.Bytes(), 0o644)
}
