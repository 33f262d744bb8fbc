# The hub operator. Apply core/ next: kubectl cannot send an object together with its CRD.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - operator.yaml
configurations:
  - images.yaml
