---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: componentsubscriptions.delivery.ocm.software
spec:
  group: delivery.ocm.software
  names:
    categories:
    - wheelwright
    kind: ComponentSubscription
    listKind: ComponentSubscriptionList
    plural: componentsubscriptions
    shortNames:
    - coms
    singular: componentsubscription
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.component
      name: Component
      type: string
    - jsonPath: .status.lastAppliedVersion
      name: Version
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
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
          ComponentSubscription follows a component's releases in one registry, verifies them, and copies them with their
          images into another registry.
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
            description: Spec says which component to follow, and where to copy it.
            properties:
              allowUncheckedResources:
                description: |-
                  AllowUncheckedResources lets a version pass although some of its resources
                  cannot be read, and so cannot be compared with their signed digests.
                type: boolean
              component:
                description: Component is the component's name, such as example.org/greeter.
                maxLength: 255
                minLength: 1
                type: string
              destination:
                description: Destination is where copies go. Without a destination,
                  versions are only found and verified.
                properties:
                  certSecretRef:
                    description: CertSecretRef names a Secret whose ca.crt is trusted
                      in addition to the system's certificate authorities.
                    properties:
                      name:
                        description: Name is the name of the Secret.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                  secretRef:
                    description: SecretRef names a Secret with .dockerconfigjson,
                      .ocmcredentialconfig, or username and password. It is used for
                      this repository alone.
                    properties:
                      name:
                        description: Name is the name of the Secret.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                  url:
                    description: URL has the form HOST[/PATH]. The registry is reached
                      over HTTPS unless the URL starts with http://.
                    maxLength: 1024
                    minLength: 1
                    type: string
                    x-kubernetes-validations:
                    - message: credentials go into a Secret that secretRef names,
                        not into the URL
                      rule: '!self.contains(''@'')'
                required:
                - url
                type: object
              interval:
                description: Interval is the time between two checks. It must be at
                  least 1s.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: give a duration of at least 1s, such as 10m; spec.suspend
                    stops the checks
                  rule: duration(self) >= duration('1s')
              module:
                description: |-
                  Module turns each verified copy into a ModuleTemplate in the subscription's namespace, and advances a channel to the
                  highest version. It needs verify and a destination.
                properties:
                  channel:
                    description: Channel is the channel that each new version advances.
                    pattern: ^[a-z]{3,32}$
                    type: string
                  name:
                    description: Name is the name by which Kymas list the module.
                    maxLength: 63
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    type: string
                  requiresDowntime:
                    description: RequiresDowntime makes every version wait for a maintenance
                      window.
                    type: boolean
                required:
                - channel
                - name
                type: object
              semver:
                description: |-
                  Semver is a constraint on versions, such as ">=1.2 <2". Without a constraint, every version matches, including
                  pre-releases. Tags that are not versions are skipped.
                maxLength: 512
                type: string
              serviceAccountName:
                description: |-
                  ServiceAccountName names a ServiceAccount whose imagePullSecrets are used for the source and the destination, where
                  their own Secrets have no matching credential.
                maxLength: 253
                type: string
              source:
                description: Source is where the component is published. Nothing is
                  ever written to it.
                properties:
                  certSecretRef:
                    description: CertSecretRef names a Secret whose ca.crt is trusted
                      in addition to the system's certificate authorities.
                    properties:
                      name:
                        description: Name is the name of the Secret.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                  secretRef:
                    description: SecretRef names a Secret with .dockerconfigjson,
                      .ocmcredentialconfig, or username and password. It is used for
                      this repository alone.
                    properties:
                      name:
                        description: Name is the name of the Secret.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                  url:
                    description: URL has the form HOST[/PATH]. The registry is reached
                      over HTTPS unless the URL starts with http://.
                    maxLength: 1024
                    minLength: 1
                    type: string
                    x-kubernetes-validations:
                    - message: credentials go into a Secret that secretRef names,
                        not into the URL
                      rule: '!self.contains(''@'')'
                required:
                - url
                type: object
              suspend:
                description: Suspend stops all checks, and ends a copy that is under
                  way.
                type: boolean
              verify:
                description: Verify lists up to 16 signatures, all of which must verify.
                  If the list is empty, no signature is checked.
                items:
                  description: Signature names a signature and gives the key that
                    verifies it.
                  properties:
                    name:
                      description: Name is the name that the signature has in the
                        component's descriptor.
                      maxLength: 253
                      minLength: 1
                      type: string
                    publicKey:
                      description: PublicKey is an RSA key or certificate in PEM.
                      properties:
                        secretRef:
                          description: SecretRef names a Secret that holds the PEM
                            text under the signature's name.
                          properties:
                            name:
                              description: Name is the name of the Secret.
                              maxLength: 253
                              minLength: 1
                              type: string
                          required:
                          - name
                          type: object
                        value:
                          description: Value is the PEM text in base64. If secretRef
                            is set too, this value is used.
                          maxLength: 65536
                          type: string
                      type: object
                      x-kubernetes-validations:
                      - message: give the key as value, or name its Secret in secretRef
                        rule: has(self.value) || has(self.secretRef)
                  required:
                  - name
                  - publicKey
                  type: object
                maxItems: 16
                type: array
                x-kubernetes-list-type: atomic
              versionPolicy:
                description: |-
                  VersionPolicy says which matching versions to take: Latest, which is the default, or All. With All, a version that
                  fails does not hold up the others.
                enum:
                - Latest
                - All
                type: string
            required:
            - component
            - interval
            - source
            type: object
            x-kubernetes-validations:
            - message: 'only verified copies become modules: with spec.module, set
                spec.destination and spec.verify'
              rule: '!has(self.module) || has(self.destination) && has(self.verify)
                && size(self.verify) > 0'
          status:
            description: Status reports the last check. The hub's controller writes
              it.
            properties:
              conditions:
                description: Conditions are Ready, Reconciling and Stalled.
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
              lastAppliedDigest:
                description: LastAppliedDigest is the digest of the manifest of lastAppliedVersion
                  in replicatedRepositoryURL.
                type: string
              lastAppliedSelection:
                description: LastAppliedSelection is a hash of the spec fields that
                  chose lastAppliedVersion. Until those fields change, no lower version
                  is taken.
                type: string
              lastAppliedVersion:
                description: LastAppliedVersion is the highest version that was verified
                  and copied.
                type: string
              lastAttemptedVersion:
                description: LastAttemptedVersion is the highest version that the
                  last check tried.
                type: string
              lastHandledReconcileNow:
                description: |-
                  LastHandledReconcileNow is the value that the annotation nucleus.open-cluster-management.io/reconcile-now had when
                  the last finished check started.
                type: string
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  was last checked to the end.
                format: int64
                type: integer
              replicatedRepositoryURL:
                description: 'ReplicatedRepositoryURL is where lastAppliedVersion
                  can be pulled: the destination if there is one, and otherwise the
                  source.'
                type: string
              signature:
                description: Signature has the name and the public key that verify
                  the copy. It is set only in MPAS mode.
                items:
                  description: Signature names a signature and gives the key that
                    verifies it.
                  properties:
                    name:
                      description: Name is the name that the signature has in the
                        component's descriptor.
                      maxLength: 253
                      minLength: 1
                      type: string
                    publicKey:
                      description: PublicKey is an RSA key or certificate in PEM.
                      properties:
                        secretRef:
                          description: SecretRef names a Secret that holds the PEM
                            text under the signature's name.
                          properties:
                            name:
                              description: Name is the name of the Secret.
                              maxLength: 253
                              minLength: 1
                              type: string
                          required:
                          - name
                          type: object
                        value:
                          description: Value is the PEM text in base64. If secretRef
                            is set too, this value is used.
                          maxLength: 65536
                          type: string
                      type: object
                      x-kubernetes-validations:
                      - message: give the key as value, or name its Secret in secretRef
                        rule: has(self.value) || has(self.secretRef)
                  required:
                  - name
                  - publicKey
                  type: object
                maxItems: 16
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
