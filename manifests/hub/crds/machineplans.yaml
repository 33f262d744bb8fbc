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
        description: |-
          MachinePlan holds a plan that the hub writes to the Secret of every selected machine in its namespace. Whoever can
          write a MachinePlan is root on those machines.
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
            description: Spec says what to run, and on which machines.
            properties:
              maxFailures:
                description: |-
                  MaxFailures is how many times a machine tries a plan that fails. By default there is no limit. Raising the number
                  makes failed machines try again.
                format: int32
                minimum: 1
                type: integer
              plan:
                description: Plan lists the files to write, the commands to run and
                  the probes to make.
                properties:
                  files:
                    description: Files are written first, in order.
                    items:
                      description: File is a file or a folder, with its content.
                      properties:
                        action:
                          description: Action can be set to delete, to remove the
                            path. With directory, that also removes everything in
                            the folder.
                          type: string
                        content:
                          description: Content is the file's text.
                          type: string
                        contentFrom:
                          description: ContentFrom takes the file's bytes from a Secret,
                            in place of content. A change to that Secret is a new
                            plan.
                          properties:
                            secretKeyRef:
                              description: SecretKeyRef names a value of a Secret
                                in the MachinePlan's namespace. The Secret needs the
                                label wheelwright.io/plan-source=true.
                              properties:
                                key:
                                  description: Key is the key of the value in the
                                    Secret.
                                  type: string
                                name:
                                  description: Name is the name of the Secret.
                                  type: string
                              required:
                              - key
                              - name
                              type: object
                          required:
                          - secretKeyRef
                          type: object
                        directory:
                          description: Directory makes the path a folder instead of
                            a file.
                          type: boolean
                        gid:
                          description: GID is the owner's group ID. The default is
                            root's group, or the agent's own group if the agent is
                            not root.
                          type: integer
                        path:
                          description: Path is the absolute path. Missing folders
                            above it are created.
                          type: string
                        permissions:
                          description: Permissions is the mode, as an octal number
                            in quotes. The default is "0600" for a file and "0755"
                            for a directory.
                          type: string
                        uid:
                          description: UID is the owner's user ID. The default is
                            root, or the agent's own user if the agent is not root.
                          type: integer
                      required:
                      - path
                      type: object
                      x-kubernetes-validations:
                      - message: give content or contentFrom, not both
                        rule: '!has(self.content) || !has(self.contentFrom)'
                    type: array
                  instructions:
                    description: Instructions run once after the files are written,
                      in order and with no shell, until one fails.
                    items:
                      description: Instruction is a command that runs once for each
                        plan.
                      properties:
                        args:
                          description: Args lists the program's arguments.
                          items:
                            type: string
                          type: array
                        command:
                          description: Command is the program to run. The default
                            is the image's run.sh.
                          type: string
                        env:
                          description: Env lists environment variables, each as NAME=VALUE.
                          items:
                            type: string
                          type: array
                        image:
                          description: Image names an image that is unpacked into
                            the working folder. It is not run as a container.
                          type: string
                        name:
                          description: |-
                            Name is the name under which the output is kept. A periodic instruction needs a unique name, and an instruction with
                            saveOutput needs a name.
                          type: string
                        saveOutput:
                          description: |-
                            SaveOutput keeps the end of the output under the instruction's name. The output of a failed instruction is always
                            kept, but only with this setting does it also appear in the inventory's status.
                          type: boolean
                        timeoutSeconds:
                          description: TimeoutSeconds is how long the program may
                            run. The default is the agent's --command-timeout.
                          format: int32
                          type: integer
                      type: object
                    type: array
                  periodicInstructions:
                    description: PeriodicInstructions run repeatedly, one at a time.
                      They never fail the plan.
                    items:
                      description: PeriodicInstruction is a command that runs repeatedly.
                        It needs a name.
                      properties:
                        args:
                          description: Args lists the program's arguments.
                          items:
                            type: string
                          type: array
                        command:
                          description: Command is the program to run. The default
                            is the image's run.sh.
                          type: string
                        env:
                          description: Env lists environment variables, each as NAME=VALUE.
                          items:
                            type: string
                          type: array
                        image:
                          description: Image names an image that is unpacked into
                            the working folder. It is not run as a container.
                          type: string
                        name:
                          description: |-
                            Name is the name under which the output is kept. A periodic instruction needs a unique name, and an instruction with
                            saveOutput needs a name.
                          type: string
                        periodSeconds:
                          description: PeriodSeconds is the time between two runs.
                            The default is 600.
                          format: int32
                          type: integer
                        saveStderrOutput:
                          description: SaveStderrOutput keeps the standard error too,
                            in addition to the standard output.
                          type: boolean
                        timeoutSeconds:
                          description: TimeoutSeconds is how long the program may
                            run. The default is the agent's --command-timeout.
                          format: int32
                          type: integer
                      type: object
                    type: array
                  probes:
                    additionalProperties:
                      description: Probe is an HTTP request that the machine makes.
                      properties:
                        failureThreshold:
                          description: FailureThreshold is how many requests in a
                            row must fail for the probe to be unhealthy. The default
                            is 3.
                          format: int32
                          type: integer
                        httpGet:
                          description: HTTPGet is the request. It passes if the answer
                            has a status from 200 to 399.
                          properties:
                            caCert:
                              description: CACert is the path, on the machine, of
                                the CA that verifies the server.
                              type: string
                            clientCert:
                              description: ClientCert is the path of a client certificate
                                on the machine.
                              type: string
                            clientKey:
                              description: ClientKey is the path of that certificate's
                                key on the machine.
                              type: string
                            insecure:
                              description: Insecure accepts any certificate from the
                                server.
                              type: boolean
                            url:
                              description: URL is the http or https address to request.
                              type: string
                          required:
                          - url
                          type: object
                        initialDelaySeconds:
                          description: InitialDelaySeconds is the time to wait before
                            the first request.
                          format: int32
                          type: integer
                        name:
                          description: Name is accepted for Rancher's format. A probe
                            is known by its key in probes.
                          type: string
                        successThreshold:
                          description: SuccessThreshold is how many requests in a
                            row must pass for the probe to be healthy. The default
                            is 1.
                          format: int32
                          type: integer
                        timeoutSeconds:
                          description: TimeoutSeconds is how long a request may take.
                            The default is 60.
                          format: int32
                          type: integer
                      required:
                      - httpGet
                      type: object
                    description: Probes holds HTTP checks, keyed by name. They never
                      fail the plan.
                    type: object
                type: object
              probePeriodSeconds:
                description: ProbePeriodSeconds is the time between two runs of the
                  probes. The default is 5.
                format: int32
                minimum: 1
                type: integer
              reset:
                default: false
                description: Reset makes this the plan that a resettable machine runs
                  when its inventory is deleted, and at no other time. It cannot be
                  changed.
                type: boolean
                x-kubernetes-validations:
                - message: 'a change would run this plan at another time than it was
                    written for: create another MachinePlan'
                  rule: self == oldSelf
              rollout:
                description: Rollout takes a change to the machines step by step.
                  Without it, all machines get a change at once. A plan cannot be
                  rolled back.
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
                x-kubernetes-validations:
                - message: 'what a plan has done to a host cannot be rolled back:
                    remove rollback'
                  rule: '!has(self.rollback) || !self.rollback'
              selector:
                description: Selector matches the labels of MachineInventories. An
                  empty selector matches every machine of the namespace.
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
            description: Status counts the selected machines by their results. The
              hub's controller writes it.
            properties:
              applied:
                description: Applied counts the machines that have applied the plan.
                format: int32
                type: integer
              conditions:
                description: Conditions include Ready, which is True with the reason
                  Applied, or StandingBy for a reset plan.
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
                description: Conflicting counts the machines for which another writer
                  has a plan too.
                format: int32
                type: integer
              failed:
                description: Failed counts the machines on which the plan has failed.
                format: int32
                type: integer
              failing:
                description: Failing lists up to 20 failed or conflicting machines.
                items:
                  description: FailingMachine says what is wrong with one machine.
                  properties:
                    message:
                      description: Message explains the failure or the conflict.
                      type: string
                    name:
                      description: Name is the name of the MachineInventory.
                      type: string
                  required:
                  - message
                  - name
                  type: object
                type: array
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              selected:
                description: Selected counts the machines that the selector matches.
                format: int32
                type: integer
              waiting:
                description: Waiting counts the machines that have no result for the
                  plan yet.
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
