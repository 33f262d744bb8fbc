package sandbox

import (
	"context"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/google/go-containerregistry/pkg/registry"
)

func (s *Sandbox) startRegistry(ctx context.Context) (err error) {
	if s.Registry, err = s.ReserveAddress(); err != nil {
		return err
	}
	blobs := filepath.Join(s.Dir, stateDir, ".registry")
	if err := os.Mkdir(blobs, 0o700); err != nil {
		return err
	}
	requests, err := os.Create(filepath.Join(s.Dir, logsDir, "registry.log"))
	if err != nil {
		return err
	}
	s.onStop(requests.Close)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.Registry)
	if err != nil {
		return err
	}
	s.serve(listener, registry.New(
		registry.Logger(log.New(requests, "", log.LstdFlags)),
		registry.WithBlobHandler(registry.NewDiskBlobHandler(blobs)),
		registry.WithReferrersSupport(true),
	))
	return s.writeFile(registryFile, s.Registry+"\n")
}

func (s *Sandbox) serve(listener net.Listener, handler http.Handler) {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // It ends with Close.
	s.onStop(server.Close)
}
