# docker buildx build --platform linux/amd64,linux/arm64 --build-arg VERSION=v1.0.0 -t NAME --push .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ARG TARGETARCH
ARG VERSION=dev
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 GOOS=linux GOARCH=$TARGETARCH go build -trimpath -buildvcs=false \
    -ldflags "-s -w -X github.com/wheelwright-fleet/wheelwright/pkg/controller/version.release=$VERSION" -o /operator ./cmd/operator

FROM debian:bookworm-slim
ARG VERSION=dev
LABEL org.opencontainers.image.title=Wheelwright org.opencontainers.image.version=$VERSION org.opencontainers.image.licenses=Apache-2.0
RUN apt-get update \
    && apt-get install -y --no-install-recommends kmod ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 65532 --home-dir / --shell /usr/sbin/nologin nonroot
COPY --from=build /operator /usr/local/bin/operator
USER 65532:65532
ENTRYPOINT ["/usr/local/bin/operator"]
