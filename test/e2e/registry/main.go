// Command registry serves an OCI registry from memory. The suite runs it as a pod, since other pods cannot reach the one that nodes pull from.
package main

import (
	"log"
	"net/http"
	"os"
	"time"

	"github.com/google/go-containerregistry/pkg/registry"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give the address to listen on, as HOST:PORT")
	}
	server := &http.Server{Addr: os.Args[1], Handler: registry.New(), ReadHeaderTimeout: time.Minute}
	log.Fatal(server.ListenAndServe())
}
