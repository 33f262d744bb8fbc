# The controller may write roles and bindings only of the shape that gives one cluster its own access.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-controller-rbac") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [rbac.authorization.k8s.io]
        apiVersions: ["*"]
        resources: ["*"]
        operations: [CREATE, UPDATE, DELETE]
  matchConditions:
    - name: controller
      expression: {{ quote (print "request.userInfo.username == 'system:serviceaccount:" .Namespace ":" .Name "-controller'") }}
    - name: not-for-machines
      expression: >-
        request.kind.kind.startsWith('Cluster') || !(object == null ? oldObject : object).metadata.name.startsWith('wheelwright:machine')
    # It may take away what Open Cluster Management's hub has granted a cluster.
    - name: not-emptying-an-upstream-binding
      expression: >-
        !(oldObject != null && request.kind.kind == 'RoleBinding' && (object == null || size(object.?subjects.orValue([])) == 0) &&
        ['registration', 'work'].exists(part, request.name == 'open-cluster-management:managedcluster:' + request.namespace + ':' + part))
  variables:
    - name: name
      expression: >-
        (object == null ? oldObject : object).metadata.name
    - name: cluster
      expression: variables.name.split(':')[?2].orValue('')
    - name: namespaced
      expression: request.kind.kind == 'RoleBinding'
    - name: forContent
      expression: variables.namespaced && request.namespace == 'wheelwright-content'
  validations:
    - expression: >-
        variables.cluster != 'managed-clusters' &&
        variables.name == 'open-cluster-management:managedcluster:' + variables.cluster + (variables.namespaced ? ':agent' : '') &&
        (!variables.namespaced || variables.forContent || request.namespace == variables.cluster)
      reason: Forbidden
      message: the controller can write only a cluster's own roles and bindings
    - expression: >-
        object == null || request.kind.kind != 'ClusterRole' || !has(object.aggregationRule) &&
        object.?rules.orValue([]).all(rule, rule.?resources.orValue([]) == ['certificatesigningrequests'] ?
        rule.verbs.all(verb, verb in ['create', 'get', 'list', 'watch']) :
        rule.?resources.orValue([]) == ['managedclusters/clientcertificates'] ||
        rule.?resources.orValue([]) in [['managedclusters'], ['managedclusters/status']] &&
        rule.apiGroups == ['cluster.open-cluster-management.io'] && rule.?resourceNames.orValue([]) == [variables.cluster])
      reason: Forbidden
      message: the controller can grant a cluster only certificate requests and access to its own ManagedCluster
    - expression: >-
        object == null || request.kind.kind == 'ClusterRole' || object.roleRef.kind == 'ClusterRole' &&
        object.roleRef.name == (variables.forContent ? 'wheelwright:content-reader' :
        variables.namespaced ? 'open-cluster-management:managedcluster-agent' : variables.name) &&
        object.?subjects.orValue([]).all(subject,
        subject.kind == 'User' ? subject.name.startsWith('system:open-cluster-management:' + variables.cluster + ':') :
        subject.kind == 'ServiceAccount' ?
        subject.?namespace.orValue('') == 'wheelwright-identities' && subject.name.startsWith('cluster.' + variables.cluster + '.') :
        subject.name in ['system:open-cluster-management:' + variables.cluster, 'open-cluster-management:' + variables.cluster])
      reason: Forbidden
      message: the controller can bind only a cluster's own roles, to that cluster's agents
