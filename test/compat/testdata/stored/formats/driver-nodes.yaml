apiVersion: v1
kind: Node
metadata:
  annotations: {kmm.node.kubernetes.io/drivers.gpu.loaded: '{"image":"127.0.0.1:25132/drivers/gpu:6.1.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97","kernel":"6.1.0","version":"v1","modprobe":{"moduleName":"gpu","parameters":["power_saving=1"],"dirName":"/opt","args":{"load":["-q"],"unload":["-q"]},"rawArgs":{"load":["gpu"],"unload":["-r","gpu"]},"firmwarePath":"/firmware","modulesLoadingOrder":["gpu","gpu_core"]},"inTree":["nouveau"],"firmwareHostPath":"/lib/firmware","bootID":"first"}'}
  labels: {kmm.node.kubernetes.io/drivers.gpu.ready: '', kmm.node.kubernetes.io/drivers.gpu.version.ready: v1, kmm.node.kubernetes.io/version-module.drivers.gpu: v1}
  name: node-1
  uid: ad0fc18d-cfca-4c09-84be-260c8b9141c3
status:
  nodeInfo: {bootID: first, kernelVersion: 6.1.0}
---
apiVersion: v1
kind: Node
metadata:
  annotations: {kmm.node.kubernetes.io/drivers.gpu.loaded: '{"image":"127.0.0.1:25132/drivers/gpu:6.1.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97","kernel":"6.1.0","version":"v1","modprobe":{"moduleName":"gpu","parameters":["power_saving=1"],"dirName":"/opt","args":{"load":["-q"],"unload":["-q"]},"rawArgs":{"load":["gpu"],"unload":["-r","gpu"]},"firmwarePath":"/firmware","modulesLoadingOrder":["gpu","gpu_core"]},"inTree":["nouveau"],"firmwareHostPath":"/lib/firmware","bootID":"first","successor":{"image":"127.0.0.1:25132/drivers/gpu:6.1.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97","kernel":"6.1.0","version":"v2","modprobe":{"moduleName":"gpu","parameters":["power_saving=1"],"dirName":"/opt","args":{"load":["-q"],"unload":["-q"]},"rawArgs":{"load":["gpu"],"unload":["-r","gpu"]},"firmwarePath":"/firmware","modulesLoadingOrder":["gpu","gpu_core"]},"inTree":["nouveau"],"firmwareHostPath":"/lib/firmware"},"partial":true}'}
  labels: {kmm.node.kubernetes.io/drivers.gpu.device-plugin-ready: '', kmm.node.kubernetes.io/drivers.gpu.device-plugin-target: '', kmm.node.kubernetes.io/drivers.gpu.ready: '', kmm.node.kubernetes.io/drivers.gpu.version.ready: v1,
    kmm.node.kubernetes.io/version-module.drivers.gpu: v1}
  name: node-2
status:
  nodeInfo: {bootID: first, kernelVersion: 6.1.0}
---
apiVersion: v1
kind: Pod
metadata:
  annotations: {kmm.node.kubernetes.io/worker-task: '{"step":"load","image":"127.0.0.1:25132/drivers/gpu:6.1.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97","kernel":"6.1.0","version":"v1","modprobe":{"moduleName":"gpu","parameters":["power_saving=1"],"dirName":"/opt","args":{"load":["-q"],"unload":["-q"]},"rawArgs":{"load":["gpu"],"unload":["-r","gpu"]},"firmwarePath":"/firmware","modulesLoadingOrder":["gpu","gpu_core"]},"inTree":["nouveau"],"firmwareHostPath":"/lib/firmware","bootID":"first"}'}
  generation: 1
  labels: {nucleus.open-cluster-management.io/kernel-module: drivers.gpu}
  name: gpu-ca860cd85b3b
  namespace: wheelwright-kmod-workers
  uid: adea4ce3-589a-46fd-8663-a2c778c23ef5
spec:
  volumes:
  - emptyDir: {}
    name: shared
  - hostPath: {path: /var/lib/wheelwright-kmod/drivers.gpu, type: DirectoryOrCreate}
    name: kept
  - hostPath: {path: /lib/modules, type: ''}
    name: modules
  - hostPath: {path: /lib/firmware, type: DirectoryOrCreate}
    name: firmware
