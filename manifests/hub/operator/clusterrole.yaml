apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wheelwright:hub-operator
rules:
  - apiGroups: [nucleus.open-cluster-management.io]
    resources: [hubcores]
    verbs: [list, watch, patch]
  - apiGroups: [nucleus.open-cluster-management.io]
    resources: [hubcores/status]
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
    resources: [namespaces, secrets]
    verbs: [create]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - applications.wheelwright.io
      - clusterenrolments.wheelwright.io
      - componentsubscriptions.delivery.ocm.software
      - credentialrequests.wheelwright.io
      - exemptions.wheelwright.io
      - freezes.wheelwright.io
      - holds.wheelwright.io
      - kymas.operator.kyma-project.io
      - machineenrolments.wheelwright.io
      - machineinventories.elemental.cattle.io
      - machineinventoryselectors.elemental.cattle.io
      - machineplans.wheelwright.io
      - machineregistrations.elemental.cattle.io
      - maintenancewindows.wheelwright.io
      - managedclusteraddons.addon.open-cluster-management.io
      - managedclustermodules.hub.kmm.sigs.x-k8s.io
      - managedclusters.cluster.open-cluster-management.io
      - managedclustersetbindings.cluster.open-cluster-management.io
      - managedclustersets.cluster.open-cluster-management.io
      - manifestworkreplicasets.work.open-cluster-management.io
      - manifestworks.work.open-cluster-management.io
      - modulereleasemetas.operator.kyma-project.io
      - moduletemplates.operator.kyma-project.io
      - notifiers.wheelwright.io
      - placementdecisions.cluster.open-cluster-management.io
      - placements.cluster.open-cluster-management.io
      - preflightvalidations.kmm.sigs.x-k8s.io
      - previews.wheelwright.io
      - rolloutrevisions.wheelwright.io
      - rollouts.wheelwright.io
      - withdrawals.wheelwright.io
    verbs: [get, list, watch, update, delete]
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [open-cluster-management-hub, kmm-operator-system, wheelwright-content, wheelwright-identities, wheelwright-invitations]
    verbs: [get, list, watch, update]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [wheelwright-image-pull]
    verbs: [get, list, watch, update, delete]

  # The controller gets a namespace's Secrets only while that has one of these.
  - apiGroups: [wheelwright.io]
    resources: [applications, machineplans, notifiers]
    verbs: [list, watch]
  - apiGroups: [delivery.ocm.software]
    resources: [componentsubscriptions]
    verbs: [list, watch]
  - apiGroups: [elemental.cattle.io]
    resources: [machineinventories, machineregistrations]
    verbs: [list, watch]

  # Uninstalling deletes the rollout key along with the last Rollout, and the requests that nobody would answer.
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [wheelwright-rollout-key]
    verbs: [delete]
  - apiGroups: [wheelwright.io]
    resources: [credentialrequests]
    verbs: [delete]
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
    verbs: [list, delete]

  # Uninstalling waits for the last cluster, and keeps each CRD that has objects.
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [managedclusters]
    verbs: [list, watch]
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [managedclustersets, managedclustersetbindings, placementdecisions, placements]
    verbs: [list]
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [managedclustersets]
    resourceNames: [default, global]
    verbs: [delete]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworkreplicasets, manifestworks]
    verbs: [list]
  - apiGroups: [addon.open-cluster-management.io]
    resources: [managedclusteraddons]
    verbs: [list]
  - apiGroups: [delivery.ocm.software]
    resources: [componentsubscriptions]
    verbs: [list]
  - apiGroups: [operator.kyma-project.io]
    resources: [kymas, modulereleasemetas, moduletemplates]
    verbs: [list]
  - apiGroups: [hub.kmm.sigs.x-k8s.io]
    resources: [managedclustermodules]
    verbs: [list]
  - apiGroups: [kmm.sigs.x-k8s.io]
    resources: [preflightvalidations]
    verbs: [list]
  - apiGroups: [elemental.cattle.io]
    resources: [machineinventories, machineinventoryselectors, machineregistrations]
    verbs: [list]
  - apiGroups: [wheelwright.io]
    resources: [applications, machineenrolments, machineplans, rollouts, withdrawals]
    verbs: [list]
  - apiGroups: [wheelwright.io]
    resources: [clusterenrolments, credentialrequests, exemptions, freezes, holds, maintenancewindows, notifiers, previews, rolloutrevisions]
    verbs: [list]
