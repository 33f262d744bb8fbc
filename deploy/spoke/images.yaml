# Lets an overlay's `images` set OPERATOR_IMAGE too, which is the image of all that the operator runs.
images:
  - kind: Deployment
    path: spec/template/spec/containers[]/env[]/value
