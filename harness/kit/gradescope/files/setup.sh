#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
cd "$(dirname "$0")"

NODE_VERSION="{{node}}"
PACKAGES="{{packages}}"

has_recent_node() {
  local version major minor
  version=$(node --version 2>/dev/null) || return 1
  IFS=. read -r major minor _ <<<"${version#v}"
  ((major == 20 && minor >= 19 || major == 22 && minor >= 12 || major >= 23))
}

# Ubuntu's own Node is too old.
install_node() {
  local processor archive folder address="https://nodejs.org/dist/$NODE_VERSION"
  if [ "$(uname -m)" = aarch64 ]; then processor=arm64; else processor=x64; fi
  archive="node-$NODE_VERSION-linux-$processor.tar.gz"
  folder=$(mktemp -d)
  curl --fail --silent --show-error --location --output "$folder/$archive" "$address/$archive"
  curl --fail --silent --show-error --location "$address/SHASUMS256.txt" | grep " $archive\$" >"$folder/sum"
  (cd "$folder" && sha256sum --check sum)
  tar --extract --gzip --file "$folder/$archive" --directory /usr/local --strip-components 1 --no-same-owner
  rm -r "$folder"
  hash -r
}

export DEBIAN_FRONTEND=noninteractive
apt-get update
# shellcheck disable=SC2086
apt-get install -y --no-install-recommends ca-certificates curl $PACKAGES
# Ubuntu's own JUnit 5 is too old for students' tests.
if [ -d junit ]; then cp --remove-destination junit/*.jar /usr/share/java; fi
has_recent_node || install_node
(cd grader && npm install --ignore-scripts --no-audit --no-fund)

# Grading each reference builds the toolchain's parts into the image, and shows that they work there.
node grader/dist/autograder.js prove
