apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-registration-agent:secrets") }}
  namespace: {{ quote .Namespace }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [bootstrap-hub-kubeconfig]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [hub-kubeconfig]
    verbs: [get, list, watch, update]
