#!/usr/bin/env bash
# Tags HEAD with the version in package.json, moves the major tag there, and makes a release with the tarball.
set -euo pipefail

version=v$(node --print 'require("./package.json").version')
major=${version%%.*}
tags=("refs/tags/$version")
git tag "$version"
# Those who use the major tag have not asked for a prerelease.
if [[ $version != *-* ]]; then
  git tag --force "$major"
  tags+=("+refs/tags/$major")
fi
# All or nothing, so a version that has been released before moves no tag.
git -c credential.helper= -c credential.helper='!gh auth git-credential' push --atomic origin "${tags[@]}"

folder=$(mktemp -d)
npm pack --silent --pack-destination "$folder" >/dev/null
gh release create "$version" --verify-tag --generate-notes --prerelease="$([[ $version == *-* ]] && echo true || echo false)" "$folder"/*.tgz
