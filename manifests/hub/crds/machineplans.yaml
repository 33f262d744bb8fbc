---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: machineplans.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: MachinePlan
    listKind: MachinePlanList
    plural: machineplans
    singular: machineplan
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.selected
      name: Machines
      type: integer
    - jsonPath: .status.applied
      name: Applied
      type: integer
    - jsonPath: .status.failed
      name: Failed
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: State
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: MachinePlan is written to the Secret of every machine that it
          selects in its namespace. Whoever can write one is root on those.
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
            description: MachinePlanSpec says what runs where.
            properties:
              maxFailures:
                description: MaxFailures is how often a machine tries. By default
                  it goes on.
                format: int32
                minimum: 1
                type: integer
              plan:
                description: Plan has the fields of a plan Secret's JSON, but for
                  the files' content, which is text here.
                properties:
                  files:
                    description: Files are written first, in order.
                    items:
                      description: File is a file or folder, with its content.
                      properties:
                        action:
                          description: Action can be delete.
                          type: string
                        content:
                          description: Content is the file's text.
                          type: string
                        contentFrom:
                          description: ContentSource says where a file's bytes are.
                          properties:
                            secretKeyRef:
                              description: SecretKeyRef is in the MachinePlan's namespace.
                                The Secret needs the label wheelwright.io/plan-source=true.
                              properties:
                                key:
                                  type: string
                                name:
                                  type: string
                              required:
                              - key
                              - name
                              type: object
                          required:
                          - secretKeyRef
                          type: object
                        directory:
                          type: boolean
                        gid:
                          type: integer
                        path:
                          description: Path is absolute. Missing folders above it
                            are made.
                          type: string
                        permissions:
                          description: 'Permissions are octal, in quotes: "0600" by
                            default, and "0755" for a directory.'
                          type: string
                        uid:
                          description: UID is root's by default, or the agent's own
                            where that is not root.
                          type: integer
                      required:
                      - path
                      type: object
                      x-kubernetes-validations:
                      - message: give content or contentFrom, not both
                        rule: '!has(self.content) || !has(self.contentFrom)'
                    type: array
                  instructions:
                    description: Instructions run once, in order, until one fails.
                    items:
                      description: Instruction runs once.
                      properties:
                        args:
                          items:
                            type: string
                          type: array
                        command:
                          description: Command is the image's run.sh by default.
                          type: string
                        env:
                          description: Env has entries of the form NAME=VALUE.
                          items:
                            type: string
                          type: array
                        image:
                          description: Image is unpacked into the working folder.
                            It is not run as a container.
                          type: string
                        name:
                          type: string
                        saveOutput:
                          description: SaveOutput keeps the end of its output, by
                            its name. That of a failure is always kept.
                          type: boolean
                        timeoutSeconds:
                          description: TimeoutSeconds replaces the agent's --command-timeout.
                          format: int32
                          type: integer
                      type: object
                    type: array
                  periodicInstructions:
                    description: PeriodicInstructions run again and again, and never
                      fail the plan.
                    items:
                      description: PeriodicInstruction needs a name.
                      properties:
                        args:
                          items:
                            type: string
                          type: array
                        command:
                          description: Command is the image's run.sh by default.
                          type: string
                        env:
                          description: Env has entries of the form NAME=VALUE.
                          items:
                            type: string
                          type: array
                        image:
                          description: Image is unpacked into the working folder.
                            It is not run as a container.
                          type: string
                        name:
                          type: string
                        periodSeconds:
                          description: PeriodSeconds is 600 by default.
                          format: int32
                          type: integer
                        saveStderrOutput:
                          type: boolean
                        timeoutSeconds:
                          description: TimeoutSeconds replaces the agent's --command-timeout.
                          format: int32
                          type: integer
                      type: object
                    type: array
                  probes:
                    additionalProperties:
                      description: Probe is an HTTP request that the machine makes.
                      properties:
                        failureThreshold:
                          description: FailureThreshold is 3 by default.
                          format: int32
                          type: integer
                        httpGet:
                          description: HTTPGet passes with a status from 200 to 399.
                            The certificates and the key are paths on the machine.
                          properties:
                            caCert:
                              type: string
                            clientCert:
                              type: string
                            clientKey:
                              type: string
                            insecure:
                              type: boolean
                            url:
                              type: string
                          required:
                          - url
                          type: object
                        initialDelaySeconds:
                          format: int32
                          type: integer
                        name:
                          type: string
                        successThreshold:
                          description: SuccessThreshold is 1 by default.
                          format: int32
                          type: integer
                        timeoutSeconds:
                          description: TimeoutSeconds is 60 by default.
                          format: int32
                          type: integer
                      required:
                      - httpGet
                      type: object
                    description: Probes are by name.
                    type: object
                type: object
              probePeriodSeconds:
                description: ProbePeriodSeconds is 5 by default.
                format: int32
                minimum: 1
                type: integer
              reset:
                default: false
                description: Reset makes this the plan that a resettable machine runs
                  when its inventory is deleted, and only then.
                type: boolean
                x-kubernetes-validations:
                - message: 'a change would run this plan at another time than it was
                    written for: create another MachinePlan'
                  rule: self == oldSelf
              rollout:
                description: Rollout takes a change to the machines step by step.
                  Without it, all get it at once.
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
                    description: Groups go in order. A target is in the first that
                      selects it, and the others make up a last one.
                    items:
                      description: RolloutGroup is a stage of a rollout.
                      properties:
                        name:
                          maxLength: 63
                          minLength: 1
                          type: string
                        selector:
                          description: Selector is over the labels of clusters, or
                            of machines.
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
                x-kubernetes-validations:
                - message: 'what a plan has done to a host cannot be rolled back:
                    remove rollback'
                  rule: '!has(self.rollback) || !self.rollback'
              selector:
                description: Selector is over MachineInventories. An empty one selects
                  all.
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
            required:
            - plan
            - selector
            type: object
            x-kubernetes-validations:
            - message: 'a reset runs when its machine is deleted: remove rollout'
              rule: '!has(self.rollout) || !has(self.reset) || !self.reset'
          status:
            description: MachinePlanStatus counts the selected machines.
            properties:
              applied:
                format: int32
                type: integer
              conditions:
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
              conflicting:
                description: Conflicting counts those that another writer claims too.
                format: int32
                type: integer
              failed:
                format: int32
                type: integer
              failing:
                description: Failing lists up to 20 failed or conflicting machines.
                items:
                  description: FailingMachine says what is wrong with one.
                  properties:
                    message:
                      type: string
                    name:
                      type: string
                  required:
                  - message
                  - name
                  type: object
                type: array
              observedGeneration:
                description: ObservedGeneration is that of the spec which this is
                  about.
                format: int64
                type: integer
              selected:
                format: int32
                type: integer
              waiting:
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
