#!/usr/bin/env bash
# Unpacks Debian's libraries for ARM into a folder, and leaves the system's own packages alone.
# Usage: arm_libraries.sh FOLDER
set -euo pipefail
root=$1
packages=libstdc++-12-dev,libgmp-dev,liblua5.4-dev,libhwy-dev,libcsv-dev,libboost-graph-dev,nlohmann-json3-dev,libgtest-dev

[[ ! -e $root/finished ]] || exit 0
rm -rf "$root"
mkdir -p "$root"
mmdebstrap --variant=extract --mode=chrootless --architectures=arm64 --include="$packages" bookworm "$root"
# A link to /lib would lead out of the folder.
find "$root" -lname '/*' | while read -r link; do ln -sfnr "$root$(readlink "$link")" "$link"; done
touch "$root/finished"
