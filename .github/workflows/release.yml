name: Release

# With changesets on main, this opens the pull request that versions the packages. Merging it publishes them.
on:
  push:
    branches: [main]

permissions: {}

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
      # For npm's trusted publishing and provenance.
      id-token: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test
      # Provenance requires each manifest to name the repository that built it.
      - run: echo "REPOSITORY=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" >> "$GITHUB_ENV"
      - uses: changesets/action@v1
        with:
          version: npx changeset version
          publish: npm run release
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NPM_CONFIG_PROVENANCE: "true"
          PNPM_CONFIG_PROVENANCE: "true"
