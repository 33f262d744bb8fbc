---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: preflightvalidations.kmm.sigs.x-k8s.io
spec:
  group: kmm.sigs.x-k8s.io
  names:
    categories:
    - wheelwright
    kind: PreflightValidation
    listKind: PreflightValidationList
    plural: preflightvalidations
    shortNames:
    - pfv
    singular: preflightvalidation
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.kernelVersion
      name: Kernel
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Result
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
        description: PreflightValidation is the same kind as in v1beta2. This version
          is served so that YAML which names it still applies.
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
            description: Spec names the kernel to check.
            properties:
              architecture:
                description: |-
                  Architecture is the kernel's architecture. The default is the one in the kernel's name, or else the one that most of
                  a module's clusters have. Set it if neither shows one.
                pattern: ^[a-z0-9]{0,16}$
                type: string
              kernelVersion:
                description: KernelVersion is the kernel, written as `uname -r` prints
                  it.
                pattern: ^[0-9][-\w.+~]{0,63}$
                type: string
              pushBuiltImage:
                description: |-
                  PushBuiltImage builds, signs and keeps the images, so that a node which boots this kernel waits for no build.
                  Without it, only the first Job runs, and pushes nothing.
                type: boolean
            required:
            - kernelVersion
            type: object
          status:
            description: Status has the result for each module. The hub's controller
              writes it.
            properties:
              conditions:
                description: Conditions has Ready, whose reason is the worst verificationStatus
                  among the modules.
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
              modules:
                description: Modules lists the result for each ManagedClusterModule
                  that loads a module, sorted by name.
                items:
                  description: ModuleVerification is the result for one ManagedClusterModule.
                  properties:
                    inputs:
                      description: Inputs is a hash of the settings for which the
                        check succeeded.
                      type: string
                    lastTransitionTime:
                      description: LastTransitionTime is when the result last changed.
                      format: date-time
                      type: string
                    name:
                      description: Name is the name of the ManagedClusterModule.
                      type: string
                    namespace:
                      description: Namespace is the namespace that the Module has
                        on its clusters.
                      type: string
                    statusReason:
                      description: StatusReason explains the result.
                      type: string
                    verificationStage:
                      description: VerificationStage is Image while the check is in
                        progress, and Done afterwards.
                      enum:
                      - Image
                      - Done
                      type: string
                    verificationStatus:
                      description: VerificationStatus says whether the module has,
                        or can build, an image for the kernel.
                      enum:
                      - Success
                      - Failure
                      - InProgress
                      type: string
                  required:
                  - lastTransitionTime
                  - name
                  - namespace
                  - verificationStage
                  - verificationStatus
                  type: object
                type: array
                x-kubernetes-list-type: atomic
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
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .spec.kernelVersion
      name: Kernel
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Result
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta2
    schema:
      openAPIV3Schema:
        description: PreflightValidation asks whether every ManagedClusterModule has,
          or can build, an image for a kernel.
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
            description: Spec names the kernel to check.
            properties:
              architecture:
                description: |-
                  Architecture is the kernel's architecture. The default is the one in the kernel's name, or else the one that most of
                  a module's clusters have. Set it if neither shows one.
                pattern: ^[a-z0-9]{0,16}$
                type: string
              kernelVersion:
                description: KernelVersion is the kernel, written as `uname -r` prints
                  it.
                pattern: ^[0-9][-\w.+~]{0,63}$
                type: string
              pushBuiltImage:
                description: |-
                  PushBuiltImage builds, signs and keeps the images, so that a node which boots this kernel waits for no build.
                  Without it, only the first Job runs, and pushes nothing.
                type: boolean
            required:
            - kernelVersion
            type: object
          status:
            description: Status has the result for each module. The hub's controller
              writes it.
            properties:
              conditions:
                description: Conditions has Ready, whose reason is the worst verificationStatus
                  among the modules.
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
              modules:
                description: Modules lists the result for each ManagedClusterModule
                  that loads a module, sorted by name.
                items:
                  description: ModuleVerification is the result for one ManagedClusterModule.
                  properties:
                    inputs:
                      description: Inputs is a hash of the settings for which the
                        check succeeded.
                      type: string
                    lastTransitionTime:
                      description: LastTransitionTime is when the result last changed.
                      format: date-time
                      type: string
                    name:
                      description: Name is the name of the ManagedClusterModule.
                      type: string
                    namespace:
                      description: Namespace is the namespace that the Module has
                        on its clusters.
                      type: string
                    statusReason:
                      description: StatusReason explains the result.
                      type: string
                    verificationStage:
                      description: VerificationStage is Image while the check is in
                        progress, and Done afterwards.
                      enum:
                      - Image
                      - Done
                      type: string
                    verificationStatus:
                      description: VerificationStatus says whether the module has,
                        or can build, an image for the kernel.
                      enum:
                      - Success
                      - Failure
                      - InProgress
                      type: string
                  required:
                  - lastTransitionTime
                  - name
                  - namespace
                  - verificationStage
                  - verificationStatus
                  type: object
                type: array
                x-kubernetes-list-type: atomic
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
