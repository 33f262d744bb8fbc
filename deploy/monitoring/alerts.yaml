# Example Prometheus rules. docs/reference/metrics.md describes the metrics, and docs/operations/troubleshooting.md what to do.
groups:
  - name: wheelwright-hub
    rules:
      - alert: WheelwrightClustersDown
        expr: max by (state) (wheelwright_managed_clusters{state=~"unavailable|unreachable"}) > 0
        for: 10m
        annotations:
          summary: "{{ $value }} clusters are {{ $labels.state }}. Run: operator status"
      - alert: WheelwrightWorksFailing
        expr: max(wheelwright_manifestworks{condition="Applied", status="False"}) > 0
        for: 10m
        annotations:
          summary: "{{ $value }} works fail to apply. Run: operator status"
      - alert: WheelwrightWorksStuck
        expr: max by (condition) (wheelwright_manifestworks{condition=~"Deleting|DeletionStalled|Pruning|Contested", status="True"}) > 0
        for: 30m
        annotations:
          summary: "{{ $value }} works have the condition {{ $labels.condition }}. Run: operator status"
      - alert: WheelwrightSubscriptionsFailing
        expr: max(wheelwright_component_subscriptions{ready="False"}) > 0
        for: 1h
        annotations:
          summary: "{{ $value }} subscriptions are not ready. Run: kubectl get componentsubscriptions -A"
      - alert: WheelwrightModulesFailing
        expr: count by (module, version) (wheelwright_module_state{state="Error"}) > 0
        for: 10m
        annotations:
          summary: "Module {{ $labels.module }} fails on {{ $value }} clusters. Run: kubectl get kymas -A -o wide"
  - name: wheelwright-spoke
    rules:
      - alert: WheelwrightEvictionPending
        expr: wheelwright_work_pending_evictions > 0
        for: 5m
        annotations:
          summary: "The cluster runs {{ $value }} works that its hub does not have. Apply them again, or run: operator evict"
      - alert: WheelwrightHubUnreachable
        expr: wheelwright_work_hub_reachable == 0
        for: 15m
        annotations:
          summary: "The work agent cannot use its hub. Run: kubectl describe spokecore"
      # Renewal begins with a fifth of the lifetime left, so lower this for lifetimes under 40 days.
      - alert: WheelwrightCertificateExpiring
        expr: (wheelwright_hub_certificate_expiry_timestamp_seconds > 0) - time() < 7 * 24 * 3600
        for: 1h
        annotations:
          summary: "The agents' hub certificate expires within a week, and has not been renewed."
  - name: wheelwright-rollouts
    rules:
      - alert: WheelwrightRolloutStopped
        expr: wheelwright_rollouts{state=~"Halted|RolledBack|Failing|Invalid"} > 0
        annotations:
          summary: "{{ $value }} rollouts are {{ $labels.state }}. Run: operator rollout status"
      - alert: WheelwrightWithdrawalHeld
        expr: wheelwright_withdrawals_held > 0
        for: 5m
        annotations:
          summary: "{{ $value }} withdrawals wait for a correction or a confirmation. Run: operator status"
  - name: wheelwright-machines
    rules:
      - alert: WheelwrightMachinesInTrouble
        expr: wheelwright_machines{state=~"silent|failed|rewound|conflict"} > 0
        for: 15m
        annotations:
          summary: "{{ $value }} machines have the state {{ $labels.state }}. Run: operator status"
  - name: wheelwright-servers
    rules:
      - alert: WheelwrightNoLeader
        expr: max by (job) (wheelwright_leader) == 0
        for: 5m
        annotations:
          summary: "No replica of {{ $labels.job }} holds its leader Lease."
