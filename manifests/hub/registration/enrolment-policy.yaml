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
  variables:
    - name: account
      expression: >-
        has(object.spec.registration) ? 'wheelwright-enrol-' + object.spec.registration :
        has(object.spec.replacement) ? 'wheelwright-replace-' + object.spec.replacement : ''
  validations:
    - expression: >-
        variables.account != '' ? size(object.metadata.name) != 40 &&
        request.userInfo.username == 'system:serviceaccount:' + request.namespace + ':' + variables.account :
        request.userInfo.username in
        ['wheelwright:machine:' + object.metadata.name, 'system:serviceaccount:wheelwright-identities:machine.' + object.metadata.name]
      reason: Forbidden
      message: only a registration's token can enrol, only a replacement's token can replace, and only a machine can renew its credential
    - expression: "!has(object.spec.registration) || !has(object.spec.replacement)"
      reason: Forbidden
      message: a request cannot name both a registration and a replacement
    - expression: "!has(object.metadata.finalizers)"
      message: a request cannot have finalizers
