name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    # The tests start bubblewrap inside bubblewrap, which Ubuntu 25.04 and later forbid.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      # For act, actionlint and zizmor.
      - uses: mamba-org/setup-micromamba@v2
      - name: Let the tests make user namespaces
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # What a user's job meets on this image: nothing is installed for it, and AppArmor is left as it is.
  newest-ubuntu:
    runs-on: ubuntu-26.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - id: model
        name: Start a scripted model
        run: |
          node --import tsx scripts/serve-model.ts > "$RUNNER_TEMP/model" 2> "$RUNNER_TEMP/model.log" &
          for _ in {1..30}; do test -s "$RUNNER_TEMP/model" || sleep 1; done
          cat "$RUNNER_TEMP/model.log"
          test -s "$RUNNER_TEMP/model"
          echo "url=$(cat "$RUNNER_TEMP/model")" >> "$GITHUB_OUTPUT"
      - id: offshoot
        name: The Action installs bubblewrap and claude, and works on a ticket
        uses: ./
        env:
          ANTHROPIC_BASE_URL: ${{ steps.model.outputs.url }}
        with:
          anthropic-api-key: sk-ant-dummy-key
          prompt: Write hello.txt
          deliver: commit
          push: false
          verify: grep -x hello hello.txt
      - name: Its commit has the file
        run: git cat-file -e "$COMMIT:hello.txt"
        env:
          COMMIT: ${{ steps.offshoot.outputs.commit }}
      - run: npm run demo
      - run: npm run test:unit
