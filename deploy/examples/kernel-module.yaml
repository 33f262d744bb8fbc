# Builds and signs the module "gpu" for each kernel of the clusters with the label gpu=true, and loads it on their GPU nodes.
# It needs two Secrets on the hub:
#   kubectl -n kmm-operator-system create secret generic signing --from-file=key=signing.key --from-file=cert=signing.der
#   kubectl -n kmm-operator-system create secret docker-registry registry-login --docker-server=registry.example.com --docker-username=… --docker-password=…
# and a registry-login that can pull, in the namespace drivers of each cluster.
apiVersion: v1
kind: ConfigMap
metadata:
  name: gpu-dockerfile
  namespace: kmm-operator-system
data:
  dockerfile: |
    ARG KERNEL_FULL_VERSION
    FROM registry.example.com/build/gpu-source:${KERNEL_FULL_VERSION} AS build
    ARG KERNEL_FULL_VERSION
    RUN make -C /usr/src/linux-headers-${KERNEL_FULL_VERSION} M=/src modules && \
        install -D /src/gpu.ko /opt/lib/modules/${KERNEL_FULL_VERSION}/gpu.ko && \
        depmod -b /opt ${KERNEL_FULL_VERSION}

    FROM scratch
    COPY --from=build /opt /opt
---
apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1
kind: ManagedClusterModule
metadata:
  name: gpu
spec:
  selector:
    gpu: "true"
  spokeNamespace: drivers
  moduleSpec:
    selector:
      example.com/gpu: "true"
    imageRepoSecret:
      name: registry-login
    moduleLoader:
      container:
        modprobe:
          moduleName: gpu
          parameters: [power_saving=1]
        kernelMappings:
          - regexp: '^6\.'
            containerImage: registry.example.com/drivers/gpu:${KERNEL_FULL_VERSION}
        build:
          dockerfileConfigMap:
            name: gpu-dockerfile
        sign:
          keySecret:
            name: signing
          certSecret:
            name: signing
          filesToSign:
            - /opt/lib/modules/${KERNEL_FULL_VERSION}/*.ko
