// Command image builds the operator's image, and writes it to a file or pushes it.
package main

import (
	"bytes"
	"context"
	"flag"
	"log"
	"os"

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
		var archive bytes.Buffer
		if err = ociimage.WriteArchive(&archive, image, *reference); err == nil {
			err = os.WriteFile(*output, archive.Bytes(), 0o644)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}
