# Rules for everyone who writes a ManagedCluster.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-managedcluster") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [cluster.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [managedclusters]
        operations: [CREATE, UPDATE]
  variables:
    - name: controller
      expression: {{ quote (print "'system:serviceaccount:" .Namespace ":" .Name "-controller'") }}
    - name: set
      expression: object.metadata.?labels[?'cluster.open-cluster-management.io/clusterset'].orValue('')
    - name: oldSet
      expression: >-
        oldObject == null ? '' : oldObject.metadata.?labels[?'cluster.open-cluster-management.io/clusterset'].orValue('')
    - name: oldURLs
      expression: >-
        oldObject == null ? [] : oldObject.?spec.?managedClusterClientConfigs.orValue([]).map(c, c.url)
    - name: badURLs
      expression: >-
        object.?spec.?managedClusterClientConfigs.orValue([]).map(c, c.url).filter(u, !(u in variables.oldURLs) &&
        !(isURL(u) && url(u).getScheme() == 'https' && url(u).getHostname() != ''))
    - name: deletion
      expression: object.metadata.?annotations[?'wheelwright.io/deletion'].orValue('keep')
  validations:
    - expression: oldObject != null || object.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')
      message: >-
        a cluster's name is also its namespace's: use at most 63 lowercase letters, digits and hyphens,
        with a letter or digit at each end
    # A cluster named managed-clusters would have the group that all agents share.
    - expression: >-
        oldObject != null || !(object.metadata.name in ['managed-clusters', 'kube-system', 'kube-public',
        'kube-node-lease', 'open-cluster-management-hub', 'wheelwright-system', 'wheelwright-content',
        'wheelwright-identities', 'wheelwright-invitations'])
      messageExpression: >-
        'the name ' + object.metadata.name + ' is reserved on the hub: choose another cluster name'
    - expression: >-
        variables.deletion in ['keep', 'delete'] ||
        oldObject != null && variables.deletion == oldObject.metadata.?annotations[?'wheelwright.io/deletion'].orValue('keep')
      message: >-
        the annotation wheelwright.io/deletion must be keep, which is the default, or delete, with which deleting the
        ManagedCluster removes what its works delivered
    - expression: size(variables.badURLs) == 0
      message: each url in spec.managedClusterClientConfigs must have the form https://host[:port]
    - expression: >-
        !object.?spec.?hubAcceptsClient.orValue(false) ||
        (oldObject != null && oldObject.?spec.?hubAcceptsClient.orValue(false)) ||
        authorizer.group('register.open-cluster-management.io').resource('managedclusters').subresource('accept')
        .name(object.metadata.name).check('update').allowed()
      reason: Forbidden
      message: >-
        accepting a cluster needs the verb update on managedclusters/accept in the group register.open-cluster-management.io
    - expression: >-
        variables.set == variables.oldSet || [variables.oldSet, variables.set].all(set, set == '' ||
        authorizer.group('cluster.open-cluster-management.io').resource('managedclustersets').subresource('join')
        .name(set).check('create').allowed())
      reason: Forbidden
      message: >-
        changing a cluster's set needs the verb create on managedclustersets/join, for both the old set and the new one
    - expression: >-
        oldObject == null || request.userInfo.username == variables.controller ||
        object.?spec.?taints.orValue([]).all(t, !has(t.timeAdded) || dyn(t.timeAdded) == null ||
        t in oldObject.?spec.?taints.orValue([]))
      message: the hub sets a taint's timeAdded, so leave it out of a new or changed taint
