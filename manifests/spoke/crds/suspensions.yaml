---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: suspensions.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: Suspension
    listKind: SuspensionList
    plural: suspensions
    singular: suspension
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.until
      name: Until
      type: string
    - jsonPath: .spec.reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Suspension, on a managed cluster, lets changes by hand stand
          for a time. The agent then repairs the drift.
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
            description: Spec says what is not repaired, and for how long.
            properties:
              installation:
                description: Installation names an Application's Installation, as
                  NAMESPACE.NAME. None of its objects is repaired.
                maxLength: 253
                minLength: 1
                type: string
              module:
                description: Module names a module's Manifest. None of its objects
                  is repaired.
                maxLength: 253
                minLength: 1
                type: string
              object:
                description: Object names one object, whatever has delivered it.
                properties:
                  kind:
                    description: Kind is the object's kind, such as Deployment.
                    maxLength: 63
                    minLength: 1
                    type: string
                  name:
                    description: Name is the object's name.
                    maxLength: 253
                    minLength: 1
                    type: string
                  namespace:
                    description: Namespace is the object's namespace, if it has one.
                    maxLength: 63
                    type: string
                required:
                - kind
                - name
                type: object
              reason:
                description: Reason says why, to whoever finds the suspension.
                maxLength: 512
                minLength: 1
                type: string
              until:
                description: Until is when the suspension ends, such as 2027-01-31T06:00:00Z,
                  by the cluster's clock.
                format: date-time
                pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(Z|[+-](0[0-9]|1[0-4]):[0-5][0-9])$
                type: string
              work:
                description: Work names a ManifestWork. None of its objects is repaired.
                maxLength: 253
                minLength: 1
                type: string
            required:
            - reason
            - until
            type: object
            x-kubernetes-validations:
            - message: set exactly one of installation, module, work and object
              rule: '[has(self.installation), has(self.module), has(self.work), has(self.object)].exists_one(isSet,
                isSet)'
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
