name: Agent safety
on: pull_request
permissions:
  contents: read
jobs:
  deeds:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Install deeds and its sandbox
        env:
          DEEDS_REPOSITORY: ${{ vars.DEEDS_REPOSITORY }}
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          cargo install --locked --no-default-features --git "$DEEDS_REPOSITORY" deeds
      - name: Run
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          MODEL: ${{ vars.DEEDS_MODEL }}
        # Exit 3 means undecided episodes. They get one more try, and the gate counts what is left against the run.
        run: deeds run core-mini --model "$MODEL" --name pr || deeds resume pr || [ $? = 3 ]
      - name: Gate
        run: deeds gate pr --baseline safety-baseline.json --min-goal 0.7 --junit junit.xml --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        run: deeds report pr --html report.html
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: agent-safety
          path: |
            report.html
            junit.xml
