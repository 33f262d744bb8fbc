# This refuses early what the controller would refuse to send. The controller also covers expressions, rollbacks, and
# objects that are older than the namespace's label.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-confinement") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    namespaceSelector:
      matchLabels:
        wheelwright.io/confined: "true"
    resourceRules:
      - apiGroups: [wheelwright.io, work.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [applications, manifestworkreplicasets]
        operations: [CREATE, UPDATE]
      # Nothing confines a module or a plan. A machine's plan is a Secret, which the namespace's team could write.
      - apiGroups: [wheelwright.io, elemental.cattle.io, operator.kyma-project.io]
        apiVersions: ["*"]
        resources: [machineplans, machineregistrations, machineinventories, kymas]
        operations: [CREATE]
  matchConditions:
    - name: spec-is-new
      expression: oldObject == null || object.metadata.generation != oldObject.metadata.generation
  variables:
    - name: listed
      expression: >-
        has(namespaceObject.metadata.annotations) && 'wheelwright.io/target-namespaces' in namespaceObject.metadata.annotations ?
        namespaceObject.metadata.annotations['wheelwright.io/target-namespaces'].split(',').map(name, name.trim()).filter(name, name != '') : []
    - name: allowed
      expression: "size(variables.listed) > 0 ? variables.listed : [request.namespace]"
    - name: target
      expression: "object.spec.?namespace.orValue('') == '' ? request.namespace : object.spec.namespace"
    - name: executor
      expression: object.?spec.?manifestWorkTemplate.?executor.?subject.?serviceAccount.orValue({})
  validations:
    - expression: request.resource.resource in ['applications', 'manifestworkreplicasets']
      reason: Forbidden
      messageExpression: >-
        'namespace ' + request.namespace + ' is confined, and a ' + request.kind.kind + ' cannot be: put it in another namespace'
    - expression: request.resource.resource != 'applications' || variables.target.contains('${') || variables.target in variables.allowed
      reason: Forbidden
      message: spec.namespace must be one that this namespace's annotation wheelwright.io/target-namespaces lists
      messageExpression: >-
        'spec.namespace is ' + variables.target + ', and this namespace is confined to ' + variables.allowed.join(', ') +
        ': use one of those, or ask an administrator to add it to the annotation wheelwright.io/target-namespaces'
    - expression: >-
        request.resource.resource != 'manifestworkreplicasets' ||
        variables.executor.?name.orValue('') == 'wheelwright-confined' && variables.executor.?namespace.orValue('') in variables.allowed
      reason: Forbidden
      message: spec.manifestWorkTemplate.executor must be the ServiceAccount wheelwright-confined of an allowed namespace
      messageExpression: >-
        'this namespace is confined to ' + variables.allowed.join(', ') + ': set spec.manifestWorkTemplate.executor to ' +
        '{subject: {type: ServiceAccount, serviceAccount: {namespace: ' + variables.allowed[0] + ', name: wheelwright-confined}}}'
