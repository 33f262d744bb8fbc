apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
address: 127.0.0.1
port: {{ .KubeletPort }}
healthzPort: 0
authentication:
  x509: {clientCAFile: {{ printf "%q" .CA }}}
volumePluginDir: {{ printf "%q" (print .Folder "/volume-plugins") }}
podLogsDir: {{ printf "%q" .PodLogs }}
resolvConf: ""
failSwapOn: false
cgroupsPerQOS: false
enforceNodeAllocatable: []
makeIPTablesUtilChains: false
# The machine's disk and memory are not this node's to manage.
evictionHard: {memory.available: 0%, nodefs.available: 0%, nodefs.inodesFree: 0%, imagefs.available: 0%}
imageGCHighThresholdPercent: 100
localStorageCapacityIsolation: false
nodeStatusUpdateFrequency: 2s
