apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wheelwright:spoke-operator
rules:
  - apiGroups: [nucleus.open-cluster-management.io]
    resources: [spokecores]
    verbs: [list, watch, patch]
  - apiGroups: [nucleus.open-cluster-management.io]
    resources: [spokecores/status]
    verbs: [update]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  # These say why a server's pod does not start.
  - apiGroups: [""]
    resources: [pods, events]
    verbs: [list, watch]

  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [delete]
  # escalate and bind let the operator grant rights that it does not hold itself.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles, roles]
    verbs: [get, list, watch, create, update, delete, escalate, bind]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterrolebindings, rolebindings]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    verbs: [get, list, watch, create, update, delete]

  # RBAC cannot narrow a create by name. Every other verb on these kinds is narrowed.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - appliedmanifestworks.work.open-cluster-management.io
      - clusterclaims.cluster.open-cluster-management.io
      - installations.wheelwright.io
      - manifests.operator.kyma-project.io
      - modules.kmm.sigs.x-k8s.io
      - suspensions.wheelwright.io
    verbs: [get, list, watch, update, delete]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [bootstrap-hub-kubeconfig]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [hub-kubeconfig]
    verbs: [list, watch, delete]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [wheelwright-image-pull]
    verbs: [get, list, watch, update, delete]

  # The agents' namespace is awaited, never created.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]

  # Uninstalling takes the stopped agent's finalizer off its records, deletes its
  # claims, and keeps each CRD that has objects.
  - apiGroups: [work.open-cluster-management.io]
    resources: [appliedmanifestworks]
    verbs: [list, patch]
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [clusterclaims]
    verbs: [list, deletecollection]
  - apiGroups: [wheelwright.io]
    resources: [installations, suspensions]
    verbs: [list]
  - apiGroups: [operator.kyma-project.io]
    resources: [manifests]
    verbs: [list]
  - apiGroups: [kmm.sigs.x-k8s.io]
    resources: [modules]
    verbs: [list]
