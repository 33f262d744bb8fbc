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
            description: Spec says how new machines are named and labelled.
            properties:
              config:
                description: |-
                  Config is the configuration of Elemental's operating system. Only elemental.reset.enabled and
                  elemental.registration.labels have an effect.
                properties:
                  cloud-config:
                    description: CloudConfig is accepted and has no effect.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  elemental:
                    description: Elemental is the configuration of Elemental's programs.
                    properties:
                      install:
                        description: Install is accepted and has no effect.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      registration:
                        description: Registration holds the settings for enrolment.
                        properties:
                          auth:
                            description: Auth is accepted and has no effect.
                            type: string
                          ca-cert:
                            description: CACert is accepted and has no effect.
                            type: string
                          emulate-tpm:
                            description: EmulateTPM is accepted and has no effect.
                            type: boolean
                          emulated-tpm-seed:
                            description: EmulatedTPMSeed is accepted and has no effect.
                            format: int64
                            type: integer
                          labels:
                            additionalProperties:
                              type: string
                            description: Labels gives templates for more labels of
                              a new inventory. Their keys get the labelPrefix.
                            type: object
                          no-smbios:
                            description: NoSMBIOS is accepted and has no effect.
                            type: boolean
                          no-toolkit:
                            description: NoToolkit is accepted and has no effect.
                            type: boolean
                          url:
                            description: URL is accepted and has no effect.
                            type: string
                        type: object
                      reset:
                        description: Reset says what happens to a machine when its
                          inventory is deleted.
                        properties:
                          config-urls:
                            description: ConfigURLs is accepted and has no effect.
                            items:
                              type: string
                            type: array
                          debug:
                            description: Debug is accepted and has no effect.
                            type: boolean
                          disable-boot-entry:
                            description: DisableBootEntry is accepted and has no effect.
                            type: boolean
                          enabled:
                            description: Enabled makes new machines resettable, so
                              that each runs its reset plan when its inventory is
                              deleted.
                            type: boolean
                          poweroff:
                            description: PowerOff is accepted and has no effect.
                            type: boolean
                          reboot:
                            description: Reboot is accepted and has no effect.
                            type: boolean
                          reset-oem:
                            description: ResetOEM is accepted and has no effect.
                            type: boolean
                          reset-persistent:
                            description: ResetPersistent is accepted and has no effect.
                            type: boolean
                          system-uri:
                            description: SystemURI is accepted and has no effect.
                            type: string
                        type: object
                      system-agent:
                        description: SystemAgent is accepted and has no effect.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                  network:
                    description: Network is accepted and has no effect.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              labelPrefix:
                description: |-
                  LabelPrefix is put before the keys of config.elemental.registration.labels. The default is elemental.cattle.io, and
                  "-" means no prefix.
                type: string
              machineInventoryAnnotations:
                additionalProperties:
                  type: string
                description: MachineInventoryAnnotations gives a template for each
                  annotation of a new inventory. An annotation whose fact is missing
                  is left out.
                type: object
              machineInventoryLabels:
                additionalProperties:
                  type: string
                description: |-
                  MachineInventoryLabels gives a template for each label of a new inventory. A label whose fact is missing is left
                  out. A filled value is cut to 58 characters.
                type: object
              machineName:
                description: |-
                  MachineName is the template for an inventory's name. The default is ${Runtime/Hostname}. A name that is taken, or
                  longer than 63 characters, gets a hash of the host's key at its end.
                type: string
              token:
                description: Token has no effect, because the API server issues the
                  tokens.
                type: string
            type: object
          status:
            description: Status says whether hosts can enrol. The hub's controller
              writes it.
            properties:
              conditions:
                description: Conditions say whether hosts can enrol, and name the
                  fields that have no effect.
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
              serviceAccountRef:
                description: ServiceAccountRef names the ServiceAccount whose tokens
                  can enrol a host. Deleting that account revokes all of its tokens.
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
