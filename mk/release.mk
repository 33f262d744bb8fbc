.PHONY: image push linux-operator dist

ARCH ?= $(shell go env GOARCH)
IMAGE ?= localhost/wheelwright/operator:$(VERSION)
# Where the image's kmod and CA roots come from: a Debian system of the architecture ARCH.
IMAGE_ROOT ?= /
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

RELEASE_BUILD = go build -ldflags '-s -w $(LDFLAGS)'
BUILD_IMAGE = go run ./hack/image -binary bin/linux-$(ARCH)/operator -root '$(IMAGE_ROOT)' -version '$(VERSION)' -name '$(IMAGE)'

linux-operator:
	GOOS=linux GOARCH=$(ARCH) $(RELEASE_BUILD) -o bin/linux-$(ARCH)/operator ./cmd/operator

image: linux-operator ## Write the image to bin/image-ARCH.tar, with no container engine
	$(BUILD_IMAGE) -output bin/image-$(ARCH).tar

push: linux-operator ## Build the image and push it as IMAGE=REGISTRY/NAME:TAG
	$(BUILD_IMAGE)

dist: ## Write release archives and their checksums to dist/
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
	  name=wheelwright-$(VERSION)-$${platform%/*}-$${platform#*/}; \
	  GOOS=$${platform%/*} GOARCH=$${platform#*/} $(RELEASE_BUILD) -o dist/$$name/operator ./cmd/operator; \
	  cp -R LICENSE README.md CHANGELOG.md CONTRIBUTING.md docs deploy dist/$$name; \
	  tar -C dist -czf dist/$$name.tar.gz $$name; \
	  rm -r dist/$$name; \
	done
	cd dist && $$(command -v sha256sum || echo shasum -a 256) *.tar.gz >SHA256SUMS
