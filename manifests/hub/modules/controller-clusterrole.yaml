apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:modules") }}
rules:
  - apiGroups: [operator.kyma-project.io]
    resources: [kymas]
    verbs: [get, list, watch, patch]
  # Subscriptions write these.
  - apiGroups: [operator.kyma-project.io]
    resources: [moduletemplates, modulereleasemetas]
    verbs: [get, list, watch, create, update]
  - apiGroups: [operator.kyma-project.io]
    resources: [kymas/status, moduletemplates/status, modulereleasemetas/status]
    verbs: [update]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [maintenance-config]
    verbs: [list, watch]
  # What goes with its namespace or its CRD uninstalls nothing.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - kymas.operator.kyma-project.io
      - modulereleasemetas.operator.kyma-project.io
      - moduletemplates.operator.kyma-project.io
    verbs: [get]
