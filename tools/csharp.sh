# shellcheck shell=bash
# The C# binding: its NuGet and Unity packages, tests, linters and benchmark.

csharp_out=$PWD/build/csharp

use_dotnet() {
  use_conda dotnet dotnet-sdk=8
  # shellcheck disable=SC2154 # toolchains.sh sets it
  export DOTNET_ROOT=$toolchains/dotnet/lib/dotnet
  export PATH=$DOTNET_ROOT:$PATH
  export DOTNET_CLI_HOME=$csharp_out/home NUGET_PACKAGES=$csharp_out/home/packages
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_NOLOGO=1
  export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_LTTNG=0
  mkdir -p "$DOTNET_CLI_HOME"
}

# The SDK's tools end too soon to gain from being profiled and recompiled, or from a parallel collector.
dotnet_tool() {
  DOTNET_TieredPGO=0 DOTNET_TC_CallCountThreshold=FFFF DOTNET_gcServer=0 DOTNET_gcConcurrent=0 dotnet "$@"
}

# msbuild VERB PROJECT [ARGS]: leaves no server running.
msbuild() {
  dotnet_tool "$@" --configuration Release --disable-build-servers --verbosity quiet \
    -maxCpuCount:1 -consoleLoggerParameters:NoSummary
}

# Debian's runtime has all that is needed but netstandard.dll, whose package would bring 150 others.
use_mono() {
  install_packages mono-runtime
  # shellcheck disable=SC2154
  export MONO_PATH=$toolchains/mono
  [[ ! -s $MONO_PATH/netstandard.dll ]] || return 0
  mkdir -p "$MONO_PATH"
  (
    cd "$MONO_PATH" || exit
    apt-get download -qq mono-devel
    dpkg-deb --fsys-tarfile mono-devel_*.deb | tar -x --strip-components 6 ./usr/lib/mono/4.5/Facades/netstandard.dll
    rm mono-devel_*.deb
  )
}

# on_both_runtimes PROJECT [ARGS]: runs a program that has been built, with build/release's native libraries.
on_both_runtimes() {
  local program=$csharp_out/bin/$1/release/$1.dll libraries=$PWD/build/release/lib
  shift
  LD_LIBRARY_PATH=$libraries timeout 300 dotnet exec --runtimeconfig bindings/csharp/runtimeconfig.json "$program" "$@"
  LD_LIBRARY_PATH=$libraries timeout 300 mono "$program" "$@"
}

# Gathers the C library, the libraries that it needs beyond the C and C++ runtimes, and their licences. Those get
# names of their own, because Unity ships only files that end in .so, and a host may have loaded other versions.
gather_native_libraries() {
  local folder=$csharp_out/native name path own library packages=(nlohmann-json3-dev) package renames=()
  install_packages patchelf
  build release tileway_c
  rm -rf "$folder"
  mkdir -p "$folder"
  cp build/release/lib/libtileway_c.so "$folder"
  while read -r name _ path _; do
    own=libtileway_${name#lib}
    own=${own%%.so*}.so
    cp "$path" "$folder/$own"
    renames+=(--replace-needed "$name" "$own")
    packages+=("$(dpkg-query --search "*/$(basename "$(realpath "$path")")" | sed -n '1s/:.*//p')")
  done < <(ldd "$folder/libtileway_c.so" | grep ' => ' | grep -vE '^\s*lib(c|m|gcc_s|stdc\+\+)\.so')
  for library in "$folder"/*.so; do
    patchelf "${renames[@]}" "$library"
    patchelf --set-soname "$(basename "$library")" "$library"
    # shellcheck disable=SC2016 # the loader expands it
    patchelf --set-rpath '$ORIGIN' "$library"
  done
  for package in "${packages[@]}"; do
    printf '==== %s ====\n\n%s\n\n' "$package" "$(<"/usr/share/doc/$package/copyright")"
  done >"$folder/THIRD-PARTY-NOTICES.txt"
}

# Unity ignores a package's file that has no .meta. A GUID comes from the path, so it is the same in every version.
write_unity_metas() {
  local path
  while read -r path; do
    {
      printf 'fileFormatVersion: 2\nguid: %s\n' "$(md5sum <<<"tileway/$path" | cut -c 1-32)"
      [[ ! -d $1/$path ]] || echo 'folderAsset: yes'
      [[ $path != *.so ]] || cat bindings/csharp/linux-plugin.yaml
    } >"$1/$path.meta"
  done < <(cd "$1" && find . -mindepth 1 ! -name 'Samples~' ! -name '*.meta' | sort)
}

package_unity() {
  local folder=$csharp_out/unity/package version
  version=$(sed -n 's/.*"version": "\(.*\)",/\1/p' bindings/csharp/unity/package.json)
  rm -rf "$folder"
  mkdir -p "$folder/Plugins/Linux"
  cp -r bindings/csharp/unity/. "$folder"
  cp "$csharp_out"/native/*.so "$folder/Plugins/Linux"
  cp "$csharp_out/native/THIRD-PARTY-NOTICES.txt" "$folder/Third Party Notices.md"
  cp LICENSE "$folder/LICENSE.md"
  write_unity_metas "$folder"
  tar -czf "$csharp_out/packages/org.tileway.tileway-$version.tgz" -C "$csharp_out/unity" package
}

# Most who want the package have an SDK, and few have micromamba.
package_csharp() {
  [[ $(dotnet --version 2>/dev/null) =~ ^([89]|[1-9][0-9])\. ]] || use_dotnet
  gather_native_libraries
  rm -rf "$csharp_out/packages"
  msbuild pack bindings/csharp/nuget --output "$csharp_out/packages" -p:RunAnalyzers=false
  package_unity
  ls "$csharp_out"/packages/*
}

# A new project outside the checkout takes the package from a folder, and runs the examples of docs/csharp.md.
test_nuget_package() (
  project=$(mktemp -d)
  trap 'rm -rf "$project"' EXIT
  cp bindings/csharp/consumer/{Consumer.csproj,Program.cs} "$project"
  awk -v expected="$project/expected.txt" -f bindings/csharp/consumer/examples.awk "$PWD/docs/csharp.md" \
    >"$project/Examples.cs"
  NUGET_PACKAGES=$project/packages msbuild build "$project" --source "$csharp_out/packages" --output "$project/out" \
    -p:RunAnalyzers=false
  timeout 300 dotnet "$project/out/Consumer.dll" | diff "$project/expected.txt" -
  echo "The guide's examples ran from the NuGet package"
)

# Compiles the package's sources as Unity would for a player that is linked statically, and reads no map files.
test_unity_package() {
  local folder=$csharp_out/unity/package
  dotnet_tool "$DOTNET_ROOT"/sdk/*/Roslyn/bincore/csc.dll -nologo -warnaserror -langversion:9 -unsafe -target:library \
    -define:UNITY_IOS,TILEWAY_NO_IO "@$folder/Runtime/csc.rsp" "-recurse:$folder/Runtime/*.cs" \
    -reference:"$(echo "$DOTNET_ROOT"/packs/NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll)" \
    -out:"$csharp_out/unity/Tileway.dll"
  grep -q __Internal "$csharp_out/unity/Tileway.dll"
  echo "The Unity package compiled for iOS"
}

# test_csharp [WORD]: with a word, only the tests whose names hold it.
test_csharp() {
  use_dotnet
  package_csharp
  use_mono
  msbuild build bindings/csharp/tests -p:RunAnalyzers=false
  on_both_runtimes Tileway.Tests "$@"
  (($# == 0)) || return 0
  test_nuget_package
  test_unity_package
}

format_csharp() {
  use_dotnet
  dotnet_tool format whitespace . --folder --include bindings/csharp/ bench/csharp/ --exclude build/ "$@"
}

lint_csharp() {
  format_csharp --verify-no-changes
  msbuild build bindings/csharp/Tileway.sln
}

bench_csharp() {
  use_dotnet
  use_mono
  build release tileway_c
  build release csharp_baseline
  msbuild build bench/csharp -p:RunAnalyzers=false
  on_both_runtimes Tileway.Bench
}
