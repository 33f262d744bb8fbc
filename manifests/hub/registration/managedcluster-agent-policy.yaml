# A cluster does not choose how the hub sees it: labels and taints decide which workloads it is sent.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-managedcluster-agent") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [cluster.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [managedclusters]
        operations: [CREATE, UPDATE]
  matchConditions:
    # A join token can create a cluster and cannot edit one.
    - name: agent-or-join-token
      expression: >-
        oldObject == null ?
        !['update', 'patch'].exists(verb, authorizer.requestResource.check(verb).allowed()) :
        request.userInfo.username.startsWith('system:serviceaccount:wheelwright-identities:cluster.') ||
        request.userInfo.?groups.orValue([]).exists(g,
        g == 'system:open-cluster-management:' + request.name || g == 'open-cluster-management:' + request.name)
  variables:
    - name: annotations
      expression: object.metadata.?annotations.orValue({})
    - name: oldAnnotations
      expression: >-
        oldObject == null ? {} : oldObject.metadata.?annotations.orValue({})
    - name: addresses
      expression: object.?spec.?managedClusterClientConfigs.orValue([])
  validations:
    - expression: >-
        object.metadata.?labels.orValue({}) == (oldObject == null ? {} : oldObject.metadata.?labels.orValue({}))
      reason: Forbidden
      message: an agent cannot set its cluster's labels; a hub administrator can, and the cluster can publish ClusterClaims
    - expression: >-
        [variables.annotations, variables.oldAnnotations].all(side, side.all(key,
        key.startsWith('agent.open-cluster-management.io') || key == 'kubectl.kubernetes.io/last-applied-configuration' ||
        variables.annotations[?key] == variables.oldAnnotations[?key]))
      reason: Forbidden
      message: an agent can set only annotations that start with agent.open-cluster-management.io
    - expression: >-
        object.metadata.?finalizers.orValue([]) == (oldObject == null ? [] : oldObject.metadata.?finalizers.orValue([])) &&
        object.metadata.?ownerReferences.orValue([]) == (oldObject == null ? [] : oldObject.metadata.?ownerReferences.orValue([]))
      reason: Forbidden
      message: an agent cannot set its cluster's finalizers or owners
    - expression: >-
        object.?spec.?taints.orValue([]) == (oldObject == null ? [] : oldObject.?spec.?taints.orValue([])) &&
        object.?spec.?leaseDurationSeconds.orValue(60) == (oldObject == null ? 60 : oldObject.?spec.?leaseDurationSeconds.orValue(60)) &&
        object.?spec.?hubAcceptsClient.orValue(false) == (oldObject != null && oldObject.?spec.?hubAcceptsClient.orValue(false))
      reason: Forbidden
      message: of its cluster's spec, an agent can set only managedClusterClientConfigs
    # An object that filled etcd's limit would keep the hub from denying or deleting the cluster.
    - expression: >-
        variables.annotations.filter(key, key.startsWith('agent.open-cluster-management.io') || variables.annotations[?key] != variables.oldAnnotations[?key])
        .map(key, size(key) + size(variables.annotations[key])).sum() <= 16000
      message: an agent's annotations can have at most 16000 characters together
    - expression: >-
        oldObject != null && variables.addresses == oldObject.?spec.?managedClusterClientConfigs.orValue([]) ||
        size(variables.addresses) <= 32 && variables.addresses.all(a, a.url.matches('^[!-~]*$')) &&
        variables.addresses.map(a, size(a.url)).sum() <= 16000 &&
        variables.addresses.map(a, size(a.?caBundle.orValue(''))).sum() <= 400000
      message: a cluster can have 32 addresses, of 16000 ASCII characters together, and 300 KB of CA bundles for them
