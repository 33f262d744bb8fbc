apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata: {name: every-field}
spec: {agentID: 6f1c0a52-3b7e-4d19-9a55-0c2e8f4b7d31, hubHash: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb, manifestWorkName: a-manifest-work-name}
status:
  appliedResources:
  - {group: example.org, name: greeter, namespace: shop, resource: widgets, uid: 6f1c0a52-3b7e-4d19-9a55-0c2e8f4b7d31, version: v1}
  evictionStartTime: '2026-01-31T21:00:00Z'
