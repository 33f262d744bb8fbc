---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: machineinventories.elemental.cattle.io
spec:
  group: elemental.cattle.io
  names:
    categories:
    - wheelwright
    kind: MachineInventory
    listKind: MachineInventoryList
    plural: machineinventories
    singular: machineinventory
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Plan
      type: string
    - jsonPath: .status.plan.machinePlan
      name: Source
      type: string
    - jsonPath: .status.conditions[?(@.type=="Connected")].status
      name: Connected
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: MachineInventory is one host. The host's plan is in the Secret
          of the same name, so whoever can write that Secret is root on the host.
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
            description: Spec identifies the host.
            properties:
              agentKey:
                description: AgentKey is the fingerprint of the key that may read
                  this machine's plan. Enrolment sets it. Removing it ends the key's
                  rights.
                pattern: ^[0-9a-f]{40}$
                type: string
              ipAddressClaims:
                additionalProperties:
                  description: ObjectReference contains enough information to let
                    you inspect or modify the referred object.
                  properties:
                    apiVersion:
                      description: API version of the referent.
                      type: string
                    fieldPath:
                      description: |-
                        If referring to a piece of an object instead of an entire object, this string
                        should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].
                        For example, if the object reference is to a container within a pod, this would take on a value like:
                        "spec.containers{name}" (where "name" refers to the name of the container that triggered
                        the event) or if no container name is specified "spec.containers[2]" (container with
                        index 2 in this pod). This syntax is chosen only to have some well-defined way of
                        referencing a part of an object.
                      type: string
                    kind:
                      description: |-
                        Kind of the referent.
                        More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
                      type: string
                    name:
                      description: |-
                        Name of the referent.
                        More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                      type: string
                    namespace:
                      description: |-
                        Namespace of the referent.
                        More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
                      type: string
                    resourceVersion:
                      description: |-
                        Specific resourceVersion to which this reference is made, if any.
                        More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#concurrency-control-and-consistency
                      type: string
                    uid:
                      description: |-
                        UID of the referent.
                        More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#uids
                      type: string
                  type: object
                  x-kubernetes-map-type: atomic
                description: IPAddressClaims is accepted and has no effect.
                type: object
              ipAddressPools:
                additionalProperties:
                  description: |-
                    TypedLocalObjectReference contains enough information to let you locate the
                    typed referenced object inside the same namespace.
                  properties:
                    apiGroup:
                      description: |-
                        APIGroup is the group for the resource being referenced.
                        If APIGroup is not specified, the specified Kind must be in the core API group.
                        For any other third-party types, APIGroup is required.
                      type: string
                    kind:
                      description: Kind is the type of resource being referenced
                      type: string
                    name:
                      description: Name is the name of resource being referenced
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                  x-kubernetes-map-type: atomic
                description: IPAddressPools is accepted and has no effect.
                type: object
              machineHash:
                description: |-
                  MachineHash identifies the host. It is a hash of the product UUID, the serial number and the lowest MAC address, or
                  of the machine ID if the host has none of those.
                type: string
              network:
                description: Network is accepted and has no effect.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              replacement:
                description: Replacement lets one host take over an inventory that
                  has no key. `operator revoke --replace` sets it.
                properties:
                  id:
                    description: ID names the invitation. Its tokens are those of
                      the ServiceAccount wheelwright-replace-ID, which the hub creates.
                    pattern: ^[0-9a-z]{16,32}$
                    type: string
                  usedBy:
                    description: UsedBy is the fingerprint of the key that has taken
                      the inventory over. The hub sets it, and then admits no other.
                    pattern: ^[0-9a-f]{40}$
                    type: string
                required:
                - id
                type: object
              revokedKeys:
                description: RevokedKeys are the fingerprints of the keys that can
                  never have this inventory again. `operator revoke` adds to them.
                items:
                  maxLength: 40
                  pattern: ^[0-9a-f]{40}$
                  type: string
                maxItems: 1000
                type: array
                x-kubernetes-list-type: set
              tpmHash:
                description: TPMHash is accepted and has no effect.
                type: string
            type: object
            x-kubernetes-validations:
            - message: a revoked key cannot be the agentKey
              rule: '!has(self.agentKey) || !has(self.revokedKeys) || !(self.agentKey
                in self.revokedKeys)'
          status:
            description: Status reports the host's plan and connection. The hub's
              controller writes it.
            properties:
              conditions:
                description: Conditions say whether the plan is applied, whether the
                  machine is connected, and whether its probes pass.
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
              lastHeartbeat:
                description: LastHeartbeat is the time of the last heartbeat, by the
                  machine's clock. It is set only while the machine is silent.
                format: date-time
                type: string
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              plan:
                description: Plan identifies the present plan and gives its result.
                properties:
                  checksum:
                    description: Checksum is the SHA-256 of the plan's bytes.
                    type: string
                  machinePlan:
                    description: MachinePlan names the MachinePlan that the plan came
                      from.
                    type: string
                  secretRef:
                    description: SecretRef names the Secret that holds the plan.
                    properties:
                      apiVersion:
                        description: API version of the referent.
                        type: string
                      fieldPath:
                        description: |-
                          If referring to a piece of an object instead of an entire object, this string
                          should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].
                          For example, if the object reference is to a container within a pod, this would take on a value like:
                          "spec.containers{name}" (where "name" refers to the name of the container that triggered
                          the event) or if no container name is specified "spec.containers[2]" (container with
                          index 2 in this pod). This syntax is chosen only to have some well-defined way of
                          referencing a part of an object.
                        type: string
                      kind:
                        description: |-
                          Kind of the referent.
                          More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
                        type: string
                      name:
                        description: |-
                          Name of the referent.
                          More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                        type: string
                      namespace:
                        description: |-
                          Namespace of the referent.
                          More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
                        type: string
                      resourceVersion:
                        description: |-
                          Specific resourceVersion to which this reference is made, if any.
                          More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#concurrency-control-and-consistency
                        type: string
                      uid:
                        description: |-
                          UID of the referent.
                          More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#uids
                        type: string
                    type: object
                    x-kubernetes-map-type: atomic
                  state:
                    description: State is Applied or Failed. It is absent until the
                      agent has reported on the plan with this checksum.
                    type: string
                type: object
            type: object
        type: object
        x-kubernetes-validations:
        - message: 'other objects are named after it: use at most 200 characters'
          rule: self.metadata.name.size() <= 200
    served: true
    storage: true
    subresources:
      status: {}
