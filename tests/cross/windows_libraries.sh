#!/usr/bin/env bash
# Builds the core's libraries for Windows from the system's source packages, and leaves its own packages alone.
# Usage: windows_libraries.sh FOLDER JOBS
set -euo pipefail
toolchain=$(realpath "$(dirname "$0")/windows.cmake")
mkdir -p "$1"/{sources/lists/partial,include,lib/pkgconfig,lib/cmake/Boost}
root=$(realpath "$1")
jobs=$2
tools=x86_64-w64-mingw32
boost_version=$(dpkg-query -W -f '${Version}' libboost-graph-dev | cut -d . -f 1,2)
cd "$root/sources"

download() {
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$PWD/lists" -o Dir::Cache=/nonexistent -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    local origin name
    # shellcheck disable=SC2016
    for origin in Debian Ubuntu; do
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' "Origin: $origin"
    done | sort -u >sources.list
    "${apt[@]}" update
    for name in gmp lua5.4 highway libcsv googletest "boost$boost_version"; do
        "${apt[@]}" source --download-only --only-source "$name"
        rm -rf "$name"
        dpkg-source --no-copy -x "$name"_*.dsc "$name" >/dev/null
    done
}

with_cmake() {
    cmake -S "$1" -B "$1/for-windows" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$root" "${@:2}"
    cmake --build "$1/for-windows" -j "$jobs" --target install
}

highway() { with_cmake highway -DBUILD_TESTING=OFF -DHWY_ENABLE_{TESTS,EXAMPLES,CONTRIB}=OFF; }

googletest() { with_cmake googletest -DBUILD_GMOCK=OFF; }

gmp() {
    cd gmp
    autoreconf -i
    ./configure --host=$tools CC=$tools-gcc-posix CXX=$tools-g++-posix CC_FOR_BUILD=gcc --prefix="$root" --enable-cxx \
        --disable-shared
    make -j "$jobs" install
}

lua() {
    cd lua5.4/src
    $tools-gcc-posix -O2 -c ./*.c
    rm lua.o luac.o
    $tools-ar rcs "$root/lib/liblua5.4.a" ./*.o
    cp lua.h lua.hpp luaconf.h lualib.h lauxlib.h "$root/include"
    printf '%s\n' 'Name: Lua' 'Description: Lua' 'Version: 5.4' "Libs: -L$root/lib -llua5.4" >"$root/lib/pkgconfig/lua5.4.pc"
}

# The headers of Boost and of JSON are the same on every system, and the core needs only Boost's reader of DOT.
headers() {
    ln -sfn /usr/include/{boost,nlohmann} "$root/include"
    mkdir -p "$root/share/cmake"
    cp -r /usr/share/cmake/nlohmann_json "$root/share/cmake"
    cd "boost$boost_version/libs"
    printf '%s\n' graph/src/read_graphviz_new.cpp regex/src/*.cpp | xargs -n 1 -P "$jobs" $tools-g++-posix -w -O1 -I "$root/include" -c
    $tools-ar rcs "$root/lib/libboost_graph.a" ./*.o
    cd "$root/lib/cmake/Boost"
    echo "set(PACKAGE_VERSION $boost_version)
        set(PACKAGE_VERSION_COMPATIBLE TRUE)" >BoostConfigVersion.cmake
    echo "add_library(Boost::headers INTERFACE IMPORTED)
        add_library(Boost::graph STATIC IMPORTED)
        set_property(TARGET Boost::headers PROPERTY INTERFACE_INCLUDE_DIRECTORIES [[$root/include]])
        set_property(TARGET Boost::graph PROPERTY IMPORTED_LOCATION [[$root/lib/libboost_graph.a]])" >BoostConfig.cmake
}

for step in download highway googletest lua headers gmp; do
    [[ ! -e $step.finished ]] || continue
    echo "Libraries for Windows: $step. Its log is $PWD/$step.log"
    ("$step") >"$step.log" 2>&1
    touch "$step.finished"
done
