apiVersion: wheelwright.io/v1alpha1
kind: MachinePlan
metadata: {generation: 1, name: every-field, namespace: machines, uid: 9792901e-8772-44b2-8063-6b7de07e7aea}
spec:
  maxFailures: 3
  plan:
    files:
    - {content: a-content, gid: 5, path: /etc/greeter.conf, permissions: '0644', uid: 5}
    - contentFrom:
        secretKeyRef: {key: key, name: greeter}
      path: /etc/greeter.key
    - {action: delete, directory: true, path: /etc/greeter.d}
    instructions:
    - args: [--verbose]
      command: greet
      env: [MODE=quiet]
      image: registry.example.com/greeter/app:1.2.0
      name: greeter
      saveOutput: true
      timeoutSeconds: 6
    periodicInstructions:
    - args: [--verbose]
      command: greet
      env: [MODE=quiet]
      image: registry.example.com/greeter/app:1.2.0
      name: greeter
      periodSeconds: 5
      saveStderrOutput: true
      timeoutSeconds: 6
    probes:
      first:
        failureThreshold: 3
        httpGet: {caCert: /etc/greeter/ca.crt, clientCert: /etc/greeter/tls.crt, clientKey: /etc/greeter/tls.key, insecure: true, url: 'https://registry.example.com'}
        initialDelaySeconds: 6
        name: greeter
        successThreshold: 3
        timeoutSeconds: 6
  probePeriodSeconds: 5
  selector:
    matchLabels: {plan: every-field}
---
apiVersion: v1
data: {max-failures: Mw==, plan: eyJmaWxlcyI6W3sicGF0aCI6Ii9ldGMvZ3JlZXRlci5jb25mIiwidWlkIjo1LCJnaWQiOjUsInBlcm1pc3Npb25zIjoiMDY0NCIsImNvbnRlbnQiOiJZUzFqYjI1MFpXNTAifSx7InBhdGgiOiIvZXRjL2dyZWV0ZXIua2V5IiwiY29udGVudCI6ImMyVmpjbVYwIn0seyJwYXRoIjoiL2V0Yy9ncmVldGVyLmQiLCJkaXJlY3RvcnkiOnRydWUsImFjdGlvbiI6ImRlbGV0ZSJ9XSwiaW5zdHJ1Y3Rpb25zIjpbeyJuYW1lIjoiZ3JlZXRlciIsImltYWdlIjoicmVnaXN0cnkuZXhhbXBsZS5jb20vZ3JlZXRlci9hcHA6MS4yLjAiLCJjb21tYW5kIjoiZ3JlZXQiLCJhcmdzIjpbIi0tdmVyYm9zZSJdLCJlbnYiOlsiTU9ERT1xdWlldCJdLCJ0aW1lb3V0U2Vjb25kcyI6Niwic2F2ZU91dHB1dCI6dHJ1ZX1dLCJwZXJpb2RpY0luc3RydWN0aW9ucyI6W3sibmFtZSI6ImdyZWV0ZXIiLCJpbWFnZSI6InJlZ2lzdHJ5LmV4YW1wbGUuY29tL2dyZWV0ZXIvYXBwOjEuMi4wIiwiY29tbWFuZCI6ImdyZWV0IiwiYXJncyI6WyItLXZlcmJvc2UiXSwiZW52IjpbIk1PREU9cXVpZXQiXSwidGltZW91dFNlY29uZHMiOjYsInBlcmlvZFNlY29uZHMiOjUsInNhdmVTdGRlcnJPdXRwdXQiOnRydWV9XSwicHJvYmVzIjp7ImZpcnN0Ijp7Im5hbWUiOiJncmVldGVyIiwiaW5pdGlhbERlbGF5U2Vjb25kcyI6NiwidGltZW91dFNlY29uZHMiOjYsInN1Y2Nlc3NUaHJlc2hvbGQiOjMsImZhaWx1cmVUaHJlc2hvbGQiOjMsImh0dHBHZXQiOnsidXJsIjoiaHR0cHM6Ly9yZWdpc3RyeS5leGFtcGxlLmNvbSIsImluc2VjdXJlIjp0cnVlLCJjbGllbnRDZXJ0IjoiL2V0Yy9ncmVldGVyL3Rscy5jcnQiLCJjbGllbnRLZXkiOiIvZXRjL2dyZWV0ZXIvdGxzLmtleSIsImNhQ2VydCI6Ii9ldGMvZ3JlZXRlci9jYS5jcnQifX19fQ==,
  probe-period-seconds: NQ==}
kind: Secret
metadata:
  annotations: {elemental.cattle.io/plan.type: bootstrap, wheelwright.io/machine-plan: every-field, wheelwright.io/plan-checksum: 9d2ac2be3096f9fcdff44e6785021642f30168b7c6cbeb92f59340bf10f0c05c}
  labels: {elemental.cattle.io/managed: 'true'}
  name: idle
  namespace: machines
  ownerReferences:
  - {apiVersion: elemental.cattle.io/v1beta1, controller: true, kind: MachineInventory, name: idle, uid: c15a8d66-6bde-4d38-b38b-d6ba37ca7b39}
  uid: c2b7f853-a15c-484b-bd6b-8d654ab1af3d
type: elemental.cattle.io/plan
