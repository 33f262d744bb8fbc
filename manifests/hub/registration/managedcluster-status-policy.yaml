# The schema lets through times, numbers and quantities that no client can decode, and one such cluster would blind the
# hub to all of them. A status that filled etcd's limit would keep the hub from denying or deleting the cluster.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-managedcluster-status") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [cluster.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [managedclusters/status]
        operations: [UPDATE]
  matchConditions:
    - name: agent
      expression: >-
        request.userInfo.username.startsWith('system:serviceaccount:wheelwright-identities:cluster.') ||
        request.userInfo.?groups.orValue([]).exists(g,
        g == 'system:open-cluster-management:' + request.name || g == 'open-cluster-management:' + request.name)
  variables:
    - name: conditions
      expression: object.?status.?conditions.orValue([])
    - name: claims
      expression: object.?status.?clusterClaims.orValue([])
    - name: namespaces
      expression: object.?status.?managedNamespaces.orValue([])
    - name: resources
      expression: "[object.?status.?capacity.orValue({}), object.?status.?allocatable.orValue({})]"
    - name: conditionLists
      expression: variables.namespaces.map(n, n.?conditions.orValue([])) + [variables.conditions]
  validations:
    - expression: >-
        size(variables.claims) <= 500 && variables.conditionLists.map(list, size(list)).sum() <= 500 && variables.resources.all(r, size(r) <= 500)
      message: a cluster's status can have at most 500 claims, conditions and kinds of resource each
    - expression: >-
        size(object.?status.?version.?kubernetes.orValue('')) +
        variables.claims.map(c, size(c.?name.orValue('')) + size(c.?value.orValue(''))).sum() +
        variables.conditionLists.map(list, list.map(c, size(c.type) + size(c.reason) + size(c.message)).sum()).sum() +
        variables.resources.map(r, r.map(name, size(name)).sum()).sum() <= 100000
      message: a cluster's status can have at most 100000 characters of text; publish fewer or shorter ClusterClaims
    - expression: >-
        variables.conditionLists.all(list, list.all(c, c.?observedGeneration.orValue(0) == int(c.?observedGeneration.orValue(0)) &&
        c.lastTransitionTime.matches('^[12][-0-9]{9}T[0-9:]{8}([.][0-9]{1,9})?(Z|[-+][01][0-9]:[0-5][0-9])$')))
      message: a condition needs a time like 2030-01-31T21:00:00Z, and a whole number as its observedGeneration
    - expression: >-
        variables.resources.all(r, r.all(name,
        string(r[name]).matches('^[-+]?[0-9]{1,30}([.][0-9]{1,9})?([numkMGTPE]|[KMGTPE]i|[eE][-+]?[0-9]{1,2})?$')))
      message: capacity and allocatable need quantities like 8, 500m or 16Gi
    - expression: >-
        variables.conditions.filter(c, c.type == 'HubAcceptedManagedCluster').map(c, c.status) ==
        oldObject.?status.?conditions.orValue([]).filter(c, c.type == 'HubAcceptedManagedCluster').map(c, c.status) &&
        variables.conditions.filter(c, c.type == 'Enrolled').map(c, [c.status, c.reason, c.message]) ==
        oldObject.?status.?conditions.orValue([]).filter(c, c.type == 'Enrolled').map(c, [c.status, c.reason, c.message]) &&
        variables.namespaces.map(n, [n.clusterSet, n.name]) == oldObject.?status.?managedNamespaces.orValue([]).map(n, [n.clusterSet, n.name])
      reason: Forbidden
      message: only the hub says whether a cluster is accepted, which agent is enrolled, and which namespaces it manages
