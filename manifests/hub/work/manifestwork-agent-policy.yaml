# An agent needs the verb patch for its finalizer alone. Labels and owners tell the hub's controllers whose a work is.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-manifestwork-agent") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [work.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [manifestworks]
        operations: [UPDATE]
  matchConditions:
    - name: agent
      expression: >-
        request.userInfo.username.startsWith('system:serviceaccount:wheelwright-identities:cluster.') ||
        request.userInfo.?groups.orValue([]).exists(g,
        g == 'system:open-cluster-management:' + request.namespace || g == 'open-cluster-management:' + request.namespace)
  validations:
    - expression: object.metadata.generation == oldObject.metadata.generation
      reason: Forbidden
      message: an agent cannot change a work's spec
    - expression: >-
        ['labels', 'annotations', 'ownerReferences'].all(key, object.metadata[?key] == oldObject.metadata[?key]) &&
        object.metadata.?finalizers.orValue([]).filter(f, f != 'cluster.open-cluster-management.io/manifest-work-cleanup') ==
        oldObject.metadata.?finalizers.orValue([]).filter(f, f != 'cluster.open-cluster-management.io/manifest-work-cleanup')
      reason: Forbidden
      message: of a work's metadata, an agent can change only its own finalizer
