#!/usr/bin/env bash
# Packs a finished build with its libraries and fonts, so that it runs from any folder of a Linux with no Qt.
# Usage: archive.sh BUILD_FOLDER
set -euo pipefail
build=$(realpath "$1")
name=nimscope-$("$build/bin/nimscope-cli" --version | cut -d ' ' -f 2)-linux-$(uname -m)
folder=$build/archive/$name
qt() { /usr/lib/qt6/bin/qtpaths --query "QT_INSTALL_$1"; }

rm -rf "$folder"
cmake --install "$build" --strip --prefix "$folder" >/dev/null
cp -r "$build/fonts" "$folder/fonts"
install -D -m 644 -t "$folder/translations" "$(qt TRANSLATIONS)/qtbase_zh_CN.qm"
printf '[Paths]\nPrefix = ..\n' >"$folder/bin/qt.conf"
# No plugin for OpenGL is among them: we draw without it, and the system's driver would clash with our libraries.
mkdir "$folder/plugins" "$folder/lib" "$folder/licences"
(cd "$(qt PLUGINS)" && cp --parents -t "$folder/plugins" platforms/libq{xcb,wayland-generic,offscreen}.so \
    imageformats/libq{gif,jpeg}.so platforminputcontexts/lib{compose,ibus}*.so \
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so)

# The C and C++ libraries must be the system's own.
system='/(ld-linux|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so)'
ldd "$folder"/bin/nimscope* "$folder"/plugins/*/* | awk '$2 == "=>" { print $3 }' | sort -u | grep -Ev "$system" |
    while read -r library; do
        cp -L "$library" "$folder/lib"
        package=$(dpkg-query -S "*/$(basename "$library")" | awk -F : 'NR == 1 { print $1 }')
        cp -L "/usr/share/doc/$package/copyright" "$folder/licences/$package"
    done
# Unlike a RUNPATH, an RPATH also serves the libraries of libraries, and those of plugins.
# shellcheck disable=SC2016
patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$folder"/bin/nimscope*
for library in "$folder"/lib/* "$folder"/plugins/*/*; do
    [[ -z $(patchelf --print-rpath "$library") ]] || patchelf --remove-rpath "$library"
done

tar -C "$build/archive" --owner 0 --group 0 -czf "$build/$name.tar.gz" "$name"
echo "The archive is $build/$name.tar.gz"
