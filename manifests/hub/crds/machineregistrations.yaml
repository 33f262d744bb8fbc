---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: machineregistrations.elemental.cattle.io
spec:
  group: elemental.cattle.io
  names:
    categories:
    - wheelwright
    kind: MachineRegistration
    listKind: MachineRegistrationList
    plural: machineregistrations
    singular: machineregistration
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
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
        description: MachineRegistration lets hosts enrol, and says how they are named
          and labelled.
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
            description: MachineRegistrationSpec has templates, in which ${GROUP/NAME}
              is a fact of the host.
            properties:
              config:
                description: Config is not supported, but for elemental.reset.enabled
                  and elemental.registration.labels.
                properties:
                  cloud-config:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  elemental:
                    description: Elemental is that of its programs.
                    properties:
                      install:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      registration:
                        description: Registration is about enrolment.
                        properties:
                          auth:
                            type: string
                          ca-cert:
                            type: string
                          emulate-tpm:
                            type: boolean
                          emulated-tpm-seed:
                            format: int64
                            type: integer
                          labels:
                            additionalProperties:
                              type: string
                            description: Labels are more templates of labels, whose
                              keys get the labelPrefix.
                            type: object
                          no-smbios:
                            type: boolean
                          no-toolkit:
                            type: boolean
                          url:
                            type: string
                        type: object
                      reset:
                        description: Reset says what a machine's deletion does.
                        properties:
                          config-urls:
                            items:
                              type: string
                            type: array
                          debug:
                            type: boolean
                          disable-boot-entry:
                            type: boolean
                          enabled:
                            description: Enabled makes new machines resettable.
                            type: boolean
                          poweroff:
                            type: boolean
                          reboot:
                            type: boolean
                          reset-oem:
                            type: boolean
                          reset-persistent:
                            type: boolean
                          system-uri:
                            type: string
                        type: object
                      system-agent:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                  network:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              labelPrefix:
                description: LabelPrefix goes before the keys of config.elemental.registration.labels.
                  The default is elemental.cattle.io, and "-" means none.
                type: string
              machineInventoryAnnotations:
                additionalProperties:
                  type: string
                description: MachineInventoryAnnotations has templates as values.
                type: object
              machineInventoryLabels:
                additionalProperties:
                  type: string
                description: MachineInventoryLabels has templates as values.
                type: object
              machineName:
                description: MachineName is the template of an inventory's name. The
                  default is the host's name.
                type: string
              token:
                description: 'Token is not supported: the API server issues the tokens.'
                type: string
            type: object
          status:
            description: MachineRegistrationStatus holds no token.
            properties:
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
              observedGeneration:
                description: ObservedGeneration is that of the spec which this is
                  about.
                format: int64
                type: integer
              serviceAccountRef:
                description: ServiceAccountRef names the account whose tokens enrol.
                  Deleting it revokes them all.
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
            type: object
        type: object
        x-kubernetes-validations:
        - message: 'other objects are named after it: use at most 200 characters'
          rule: self.metadata.name.size() <= 200
    served: true
    storage: true
    subresources:
      status: {}
