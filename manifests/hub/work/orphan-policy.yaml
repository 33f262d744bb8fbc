# These kinds withdraw their works by finalizer, which cannot see how the deletion was asked for.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-orphan") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [operator.kyma-project.io, hub.kmm.sigs.x-k8s.io, work.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [kymas, managedclustermodules, manifestworkreplicasets]
        operations: [DELETE]
  validations:
    - expression: >-
        request.?options.?propagationPolicy.orValue('') != 'Orphan' || size(oldObject.metadata.?finalizers.orValue([])) == 0
      message: >-
        --cascade=orphan would not keep what this has delivered; to keep that, switch the feature off in the HubCore,
        remove this object's finalizer, and delete it then
