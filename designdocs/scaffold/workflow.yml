# Written by "lintel init --ci".
name: Lintel

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the merge base must be there
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - name: Install Lintel
        env:
          SOURCE: ${{ vars.LINTEL_SOURCE }}
          REF: ${{ vars.LINTEL_REF || 'HEAD' }}
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::Set the repository variable LINTEL_SOURCE to the git address of Lintel."
            exit 1
          fi
          git init -q "$RUNNER_TEMP/lintel"
          cd "$RUNNER_TEMP/lintel"
          git fetch -q --depth 1 -- "$SOURCE" "$REF"
          git checkout -q FETCH_HEAD
          make build
          echo "$PWD/bin" >> "$GITHUB_PATH"
      - name: Summarise the impact
        run: lintel check --base "$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ]
      - name: Check the code against its designs
        run: lintel check --base "$BASE" --format github
      - name: Check the project graph
        if: ${{ !cancelled() }}
        run: lintel sync --check
