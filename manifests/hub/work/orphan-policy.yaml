# `kubectl delete --cascade=orphan` shows only as the finalizer "orphan", which the garbage collector takes off at once.
# It must stay until the controller or the agent has seen it, which is for as long as that one's own finalizer does.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-orphan") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [wheelwright.io, operator.kyma-project.io, hub.kmm.sigs.x-k8s.io, work.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [applications, kymas, managedclustermodules, manifestworkreplicasets, manifestworks]
        operations: [UPDATE]
  matchConditions:
    - name: was-orphaning
      expression: has(oldObject.metadata.deletionTimestamp) && 'orphan' in oldObject.metadata.?finalizers.orValue([])
  variables:
    - name: finalizers
      expression: object.metadata.?finalizers.orValue([])
  validations:
    - expression: >-
        'orphan' in variables.finalizers || !variables.finalizers.exists(name, name in [
        'cluster.open-cluster-management.io/manifest-work-cleanup', 'work.open-cluster-management.io/manifest-work-cleanup',
        'operator.kyma-project.io/Kyma', 'hub.kmm.sigs.x-k8s.io/works', 'wheelwright.io/application'])
      message: the finalizer orphan keeps what this has delivered, so it can go only together with Wheelwright's own finalizer
