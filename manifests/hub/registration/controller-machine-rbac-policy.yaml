# The counterpart of controller-rbac-policy.yaml for machines and registrations. It stays when that feature is off.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-controller-machine-rbac") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [rbac.authorization.k8s.io]
        apiVersions: ["*"]
        resources: [roles, rolebindings]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: controller
      expression: {{ quote (print "request.userInfo.username == 'system:serviceaccount:" .Namespace ":" .Name "-controller'") }}
    - name: for-machines
      expression: object.metadata.name.startsWith('wheelwright:machine')
  validations:
    - expression: >-
        request.kind.kind != 'Role' || object.?rules.orValue([]).all(rule, rule.resources == ['machineenrolments'] ||
        rule.resources in [['secrets'], ['machineinventories'], ['leases']] && size(rule.?resourceNames.orValue([])) == 1)
      reason: Forbidden
      message: the controller can grant a machine only its own objects
    - expression: >-
        request.kind.kind == 'Role' || object.roleRef.kind == 'Role' && object.roleRef.name == object.metadata.name &&
        object.?subjects.orValue([]).all(subject,
        subject.kind == 'User' ? subject.name.startsWith('wheelwright:machine:') :
        subject.?namespace.orValue('') == 'wheelwright-identities' ? subject.name.startsWith('machine.') :
        subject.name.startsWith('wheelwright-enrol-') || subject.name.startsWith('wheelwright-replace-'))
      reason: Forbidden
      message: the controller can bind a machine's role only to a machine
