---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: modulereleasemetas.operator.kyma-project.io
spec:
  group: operator.kyma-project.io
  names:
    categories:
    - wheelwright
    kind: ModuleReleaseMeta
    listKind: ModuleReleaseMetaList
    plural: modulereleasemetas
    shortNames:
    - mrm
    singular: modulereleasemeta
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Status
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta2
    schema:
      openAPIV3Schema:
        description: ModuleReleaseMeta says which version of a module each channel
          has, or which version every cluster must have.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: Spec assigns the module's versions. It has either channels
              or mandatory.
            properties:
              beta:
                description: Beta has the same effect as the label operator.kyma-project.io/beta
                  on each of the module's templates.
                type: boolean
              channels:
                description: Channels give each channel its version.
                items:
                  description: ChannelVersion is a channel's present version.
                  properties:
                    channel:
                      description: Channel is the name of the channel.
                      maxLength: 32
                      minLength: 3
                      pattern: ^[a-z]+$
                      type: string
                    version:
                      description: Version is the version that the channel's clusters
                        get.
                      maxLength: 128
                      pattern: ^(v?[0-9]+(\.[0-9]+){0,2}(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?)?$
                      type: string
                  required:
                  - channel
                  - version
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - channel
                x-kubernetes-list-type: map
              internal:
                description: Internal has the same effect as the label operator.kyma-project.io/internal
                  on each of the module's templates.
                type: boolean
              kymaSelector:
                description: KymaSelector hides the module from the Kymas that it
                  does not match. An empty selector matches no Kyma.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              mandatory:
                description: Mandatory installs a version on every cluster that has
                  a Kyma.
                properties:
                  version:
                    description: Version is the version that every cluster gets, even
                      if it is lower than the installed one.
                    maxLength: 128
                    minLength: 1
                    pattern: ^(v?[0-9]+(\.[0-9]+){0,2}(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?)?$
                    type: string
                required:
                - version
                type: object
              moduleName:
                description: ModuleName is the name of the module. The default is
                  the name of this object.
                maxLength: 64
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$
                type: string
              ocmComponentName:
                description: OCMComponentName is the name of the module's component
                  in the HubCore's registry. The default is the name in the template's
                  descriptor.
                maxLength: 255
                type: string
              rollout:
                description: Rollout takes each channel's change to the clusters step
                  by step. Without it, all clusters get a change at once.
                properties:
                  all:
                    description: all defines required fields for RolloutStrategy type
                      All
                    properties:
                      maxFailures:
                        anyOf:
                        - type: integer
                        - type: string
                        default: 0
                        description: |-
                          MaxFailures is a percentage or number of clusters in the current rollout that can fail before
                          proceeding to the next rollout. Fail means the cluster has a failed status or timeout status
                          (does not reach successful status after ProgressDeadline).
                          Once the MaxFailures is breached, the rollout will stop.
                          MaxFailures is only considered for rollout types Progressive and ProgressivePerGroup. For
                          Progressive, this is considered over the total number of clusters. For ProgressivePerGroup,
                          this is considered according to the size of the current group. For both Progressive and
                          ProgressivePerGroup, the MaxFailures does not apply for MandatoryDecisionGroups, which tolerate
                          no failures.
                          Default is that no failures are tolerated.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      minSuccessTime:
                        default: "0"
                        description: |-
                          MinSuccessTime is a "soak" time. In other words, the minimum amount of time the workload
                          applier controller will wait from the start of each rollout before proceeding (assuming a
                          successful state has been reached and MaxFailures wasn't breached).
                          MinSuccessTime is only considered for rollout types Progressive and ProgressivePerGroup.
                          The default value is 0 meaning the workload applier proceeds immediately after a successful
                          state is reached.
                          MinSuccessTime must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        type: string
                      progressDeadline:
                        description: |-
                          ProgressDeadline defines how long workload applier controller will wait for the workload to
                          reach a successful state in the cluster.
                          If the workload does not reach a successful state after ProgressDeadline, will stop waiting
                          and workload will be treated as "timeout" and be counted into MaxFailures. Once the MaxFailures
                          is breached, the rollout will stop.
                          ProgressDeadline default value is "None", meaning the workload applier will wait for a
                          successful state indefinitely.
                          ProgressDeadline must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        pattern: ^(([0-9])+[h|m|s])|None$
                        type: string
                    type: object
                  groups:
                    description: |-
                      Groups lists the stages of the rollout, in order. A target is in the first group that selects it, and the remaining
                      targets form a last group.
                    items:
                      description: RolloutGroup is a stage of a rollout.
                      properties:
                        name:
                          description: Name is the name by which mandatoryDecisionGroups
                            refers to the group.
                          maxLength: 63
                          minLength: 1
                          type: string
                        requireApproval:
                          description: RequireApproval keeps each revision from this
                            group, and from the later ones, until `operator rollout
                            approve`.
                          type: boolean
                        selector:
                          description: Selector matches the labels of machines, or
                            of clusters and their Kymas.
                          properties:
                            matchExpressions:
                              description: matchExpressions is a list of label selector
                                requirements. The requirements are ANDed.
                              items:
                                description: |-
                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                  relates the key and values.
                                properties:
                                  key:
                                    description: key is the label key that the selector
                                      applies to.
                                    type: string
                                  operator:
                                    description: |-
                                      operator represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists and DoesNotExist.
                                    type: string
                                  values:
                                    description: |-
                                      values is an array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. This array is replaced during a strategic
                                      merge patch.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            matchLabels:
                              additionalProperties:
                                type: string
                              description: |-
                                matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                map is equivalent to an element of matchExpressions, whose key field is "key", the
                                operator is "In", and the values array contains only "value". The requirements are ANDed.
                              type: object
                          type: object
                          x-kubernetes-map-type: atomic
                        waitForAll:
                          description: |-
                            WaitForAll keeps each revision from the later groups until this one has taken it. The rollout then waits for a target
                            that is offline or outside its window, instead of passing over it, and does not go on if the group is empty.
                          type: boolean
                      required:
                      - name
                      - selector
                      type: object
                    maxItems: 100
                    type: array
                  progressive:
                    description: progressive defines required fields for RolloutStrategy
                      type Progressive
                    properties:
                      mandatoryDecisionGroups:
                        description: |-
                          List of the decision groups names or indexes to apply the workload first and fail if workload
                          did not reach successful state.
                          GroupName or GroupIndex must match with the decisionGroups defined in the placement's
                          decisionStrategy
                        items:
                          description: |-
                            MandatoryDecisionGroup set the decision group name or group index.
                            GroupName is considered first to select the decisionGroups then GroupIndex.
                          properties:
                            groupIndex:
                              description: |-
                                groupIndex of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-index
                              format: int32
                              type: integer
                            groupName:
                              description: |-
                                groupName of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-name
                              type: string
                          type: object
                        type: array
                      maxConcurrency:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          maxConcurrency is the max number of clusters to deploy workload concurrently. The default value
                          for MaxConcurrency is determined from the clustersPerDecisionGroup defined in the
                          placement->DecisionStrategy.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      maxFailures:
                        anyOf:
                        - type: integer
                        - type: string
                        default: 0
                        description: |-
                          MaxFailures is a percentage or number of clusters in the current rollout that can fail before
                          proceeding to the next rollout. Fail means the cluster has a failed status or timeout status
                          (does not reach successful status after ProgressDeadline).
                          Once the MaxFailures is breached, the rollout will stop.
                          MaxFailures is only considered for rollout types Progressive and ProgressivePerGroup. For
                          Progressive, this is considered over the total number of clusters. For ProgressivePerGroup,
                          this is considered according to the size of the current group. For both Progressive and
                          ProgressivePerGroup, the MaxFailures does not apply for MandatoryDecisionGroups, which tolerate
                          no failures.
                          Default is that no failures are tolerated.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      minSuccessTime:
                        default: "0"
                        description: |-
                          MinSuccessTime is a "soak" time. In other words, the minimum amount of time the workload
                          applier controller will wait from the start of each rollout before proceeding (assuming a
                          successful state has been reached and MaxFailures wasn't breached).
                          MinSuccessTime is only considered for rollout types Progressive and ProgressivePerGroup.
                          The default value is 0 meaning the workload applier proceeds immediately after a successful
                          state is reached.
                          MinSuccessTime must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        type: string
                      progressDeadline:
                        description: |-
                          ProgressDeadline defines how long workload applier controller will wait for the workload to
                          reach a successful state in the cluster.
                          If the workload does not reach a successful state after ProgressDeadline, will stop waiting
                          and workload will be treated as "timeout" and be counted into MaxFailures. Once the MaxFailures
                          is breached, the rollout will stop.
                          ProgressDeadline default value is "None", meaning the workload applier will wait for a
                          successful state indefinitely.
                          ProgressDeadline must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        pattern: ^(([0-9])+[h|m|s])|None$
                        type: string
                    type: object
                  progressivePerGroup:
                    description: progressivePerGroup defines required fields for RolloutStrategy
                      type ProgressivePerGroup
                    properties:
                      mandatoryDecisionGroups:
                        description: |-
                          List of the decision groups names or indexes to apply the workload first and fail if workload
                          did not reach successful state.
                          GroupName or GroupIndex must match with the decisionGroups defined in the placement's
                          decisionStrategy
                        items:
                          description: |-
                            MandatoryDecisionGroup set the decision group name or group index.
                            GroupName is considered first to select the decisionGroups then GroupIndex.
                          properties:
                            groupIndex:
                              description: |-
                                groupIndex of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-index
                              format: int32
                              type: integer
                            groupName:
                              description: |-
                                groupName of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-name
                              type: string
                          type: object
                        type: array
                      maxFailures:
                        anyOf:
                        - type: integer
                        - type: string
                        default: 0
                        description: |-
                          MaxFailures is a percentage or number of clusters in the current rollout that can fail before
                          proceeding to the next rollout. Fail means the cluster has a failed status or timeout status
                          (does not reach successful status after ProgressDeadline).
                          Once the MaxFailures is breached, the rollout will stop.
                          MaxFailures is only considered for rollout types Progressive and ProgressivePerGroup. For
                          Progressive, this is considered over the total number of clusters. For ProgressivePerGroup,
                          this is considered according to the size of the current group. For both Progressive and
                          ProgressivePerGroup, the MaxFailures does not apply for MandatoryDecisionGroups, which tolerate
                          no failures.
                          Default is that no failures are tolerated.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      minSuccessTime:
                        default: "0"
                        description: |-
                          MinSuccessTime is a "soak" time. In other words, the minimum amount of time the workload
                          applier controller will wait from the start of each rollout before proceeding (assuming a
                          successful state has been reached and MaxFailures wasn't breached).
                          MinSuccessTime is only considered for rollout types Progressive and ProgressivePerGroup.
                          The default value is 0 meaning the workload applier proceeds immediately after a successful
                          state is reached.
                          MinSuccessTime must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        type: string
                      progressDeadline:
                        description: |-
                          ProgressDeadline defines how long workload applier controller will wait for the workload to
                          reach a successful state in the cluster.
                          If the workload does not reach a successful state after ProgressDeadline, will stop waiting
                          and workload will be treated as "timeout" and be counted into MaxFailures. Once the MaxFailures
                          is breached, the rollout will stop.
                          ProgressDeadline default value is "None", meaning the workload applier will wait for a
                          successful state indefinitely.
                          ProgressDeadline must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        pattern: ^(([0-9])+[h|m|s])|None$
                        type: string
                    type: object
                  rollback:
                    description: Rollback returns to the last good revision when the
                      rollout halts.
                    type: boolean
                  type:
                    default: All
                    enum:
                    - All
                    - Progressive
                    - ProgressivePerGroup
                    type: string
                type: object
            type: object
            x-kubernetes-validations:
            - message: give either channels or mandatory
              rule: has(self.mandatory) != has(self.channels)
          status:
            description: Status says whether every version has a template. The hub's
              controller writes it.
            properties:
              conditions:
                description: Conditions say whether Kymas can use the object.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
