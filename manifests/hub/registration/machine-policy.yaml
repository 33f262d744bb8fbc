# A machine reports in its Secret. It does not choose its plan, or hide the Secret from the hub.
# Like its access, this stays when the feature is off.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-machine") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: ["*"]
        resources: [secrets]
        operations: [UPDATE]
  matchConditions:
    - name: machine
      expression: >-
        request.userInfo.username.startsWith('wheelwright:machine:') ||
        request.userInfo.username.startsWith('system:serviceaccount:wheelwright-identities:machine.')
  validations:
    - expression: >-
        object.metadata.?labels == oldObject.metadata.?labels && object.metadata.?annotations == oldObject.metadata.?annotations &&
        object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences && object.metadata.?finalizers == oldObject.metadata.?finalizers
      reason: Forbidden
      message: a machine cannot change labels, annotations, owners or finalizers
    - expression: >-
        !object.?immutable.orValue(false) &&
        ['plan', 'max-failures', 'probe-period-seconds'].all(key, object.?data[?key] == oldObject.?data[?key])
      reason: Forbidden
      message: a machine cannot change its plan
