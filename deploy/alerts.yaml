# Prometheus's alert rules for Canasta Daily. List this file under `rule_files`.
# Every node reports the same backlogs, so those rules take the highest.
groups:
  - name: canasta
    rules:
      - alert: CanastaNodeDown
        # Prometheus writes `up` for all that it scrapes. Ours is the job that gives our metrics.
        expr: up == 0 and on (job) last_over_time(canasta_database_up[1h])
        for: 2m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} is down, or refuses to give its metrics." }
      - alert: CanastaNoNode
        expr: absent(canasta_database_up)
        for: 2m
        labels: { severity: page }
        annotations: { summary: "No node gives metrics, so no other rule can fire." }
      - alert: CanastaFaults
        # The second line is for faults before a new node's first scrape, which are no increase.
        expr: >
          increase(canasta_faults_total[5m]) > 0
          or (canasta_faults_total > 0 unless last_over_time(canasta_faults_total[1h] offset 5m))
        labels: { severity: page }
        annotations: { summary: "Requests fail with 500 on {{ $labels.instance }}. Its log has the traces." }
      - alert: CanastaUnavailable
        expr: sum(rate(canasta_requests_total{status="503"}[2m])) > 0
        for: 5m
        labels: { severity: page }
        annotations: { summary: "Requests keep being refused with 503." }
      - alert: CanastaDatabaseDown
        expr: canasta_database_up == 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} cannot read its database." }
      - alert: CanastaCloseOverdue
        expr: max by (kind) (canasta_overdue_seconds) > 300
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "A {{ $labels.kind }} cannot be closed. Is the database full, read-only or locked?"
      - alert: CanastaVerdictsAwaited
        expr: max by (kind) (canasta_undecided_results) > 0
        for: 12h
        labels: { severity: ticket }
        annotations: { summary: "Flagged results await a verdict at /admin, and may hold up prizes." }
      - alert: CanastaConnectionsScarce
        # On average, more than one request is waiting at any moment.
        expr: rate(canasta_connection_wait_seconds_sum[5m]) > 1
        for: 10m
        labels: { severity: page }
        annotations: { summary: "Requests queue for the database on {{ $labels.instance }}." }
      - alert: CanastaManyWaiters
        # Three quarters of the 16,000 that a node with two workers can hold.
        expr: canasta_waiting_clients > 12000
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.instance }} will soon refuse clients who wait. Add a node." }
