# Has the Prometheus Operator scrape every Wheelwright pod of a cluster, with one job for each Deployment.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: wheelwright
spec:
  jobLabel: app.kubernetes.io/name
  namespaceSelector:
    any: true
  selector:
    matchLabels:
      app.kubernetes.io/part-of: wheelwright
  podMetricsEndpoints:
    - port: metrics
