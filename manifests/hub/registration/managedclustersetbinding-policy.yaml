apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-managedclustersetbinding") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [cluster.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [managedclustersetbindings]
        operations: [CREATE, UPDATE]
  validations:
    - expression: object.metadata.name == object.?spec.?clusterSet.orValue('')
      message: a ManagedClusterSetBinding must have the name of the set in its spec.clusterSet
    - expression: >-
        oldObject != null ||
        authorizer.group('cluster.open-cluster-management.io').resource('managedclustersets').subresource('bind')
        .name(object.metadata.name).check('create').allowed()
      reason: Forbidden
      message: binding a set to a namespace needs the verb create on managedclustersets/bind for that set
