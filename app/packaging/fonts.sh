#!/usr/bin/env bash
# Copies the fonts of the pictures, with their licences, from Debian's packages into a folder.
# Usage: fonts.sh FOLDER
set -euo pipefail
folder=$1

take() {
    dpkg-query -L "$1" | grep -E "/($2)\.(otf|ttf|ttc)$" | xargs install -D -m 644 -t "$folder"
    cp "/usr/share/doc/$1/copyright" "$folder/$1.txt"
}

take fonts-inter 'Inter-(Regular|Italic|Medium|SemiBold|Bold|BoldItalic)'
take fonts-stix 'STIX(Math)?-.*'
take fonts-noto-cjk 'NotoSansCJK-(Regular|Bold)'
take fonts-dejavu-core 'DejaVuSans(-Bold)?'
# Newer systems have these two in a package of their own.
take "$(dpkg-query -S '*/DejaVuSansMono.ttf' | awk -F : 'NR == 1 { print $1 }')" 'DejaVuSansMono(-Bold)?'
