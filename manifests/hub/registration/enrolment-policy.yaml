# The controller takes a request's word for who made it. A token cannot use a renewal's name, which has 40 characters.
# Like the tokens, this stays when the feature is off.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-enrolment") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [wheelwright.io]
        apiVersions: ["*"]
        resources: [machineenrolments]
        operations: [CREATE]
  validations:
    - expression: >-
        has(object.spec.registration) ? size(object.metadata.name) != 40 &&
        request.userInfo.username == 'system:serviceaccount:' + request.namespace + ':wheelwright-enrol-' + object.spec.registration :
        request.userInfo.username == 'wheelwright:machine:' + object.metadata.name
      reason: Forbidden
      message: only a registration's token can enrol, and only a machine can renew its certificate
    - expression: "!has(object.metadata.finalizers)"
      message: a request cannot have finalizers
