self-hosted-runner:
  # One of GitHub's own, which actionlint 1.7.12 does not know.
  labels: [ubuntu-26.04]
