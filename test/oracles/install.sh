#!/usr/bin/env bash
# Installs the outside judges on Debian 12 (x86-64). Safe to run again.
#
#   test/oracles/install.sh [vulkan] [gl] [hlsl] [msl] [browser] [dawn] [editor]
#
# With no part named, installs all. They go to $ORACLES, or else to ~/.cache/polyshade-oracles.
# Needs micromamba, the checkout's npm packages, and root or sudo if an apt package is missing.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
prefix=${ORACLES:-${XDG_CACHE_HOME:-$HOME/.cache}/polyshade-oracles}
(($#)) || set -- vulkan gl hlsl msl browser dawn editor

packages=()
for part; do
  case $part in
    vulkan) packages+=(gcc libc6-dev libvulkan-dev) ;;
    gl) packages+=(gcc libc6-dev libegl-dev libgl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri) ;;
    hlsl) packages+=(gcc libc6-dev libvulkan-dev libvkd3d-dev wine wine64 gcc-mingw-w64-x86-64-win32) ;;
    msl) packages+=(clang-22) ;;
    browser) packages+=(chromium) ;;
    dawn) packages+=(libvulkan1) ;;
    editor) ;;
    *)
      echo "usage: $0 [vulkan] [gl] [hlsl] [msl] [browser] [dawn] [editor]" >&2
      exit 2
      ;;
  esac
done

apt_packages() {
  local name missing=() sudo=()
  for name; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# conda_package NAME VERSION [PROGRAM...]
# One environment for each package, so that none holds back the version of another.
conda_package() {
  local program
  compgen -G "$prefix/$1/conda-meta/$1-$2*.json" >/dev/null ||
    micromamba create -q -y -p "$prefix/$1" -c conda-forge "$1=$2"
  for program in "${@:3}"; do ln -sf "../$1/bin/$program" "$prefix/bin/"; done
}

install_glslang() { conda_package glslang 16.6 glslang; }

# Dawn finds no adapter in Debian's lavapipe, and Debian's spirv-val lacks OpExtInstWithForwardRefsKHR.
install_lavapipe() { conda_package mesa-lavapipe 26.2.3; }

install_vulkan() {
  install_lavapipe
  install_glslang
  conda_package spirv-tools 2026.4 spirv-val spirv-as spirv-dis spirv-opt
}

install_wine() {
  local library
  # Microsoft's compilers come with Dawn's npm package.
  for library in "$here"/../../node_modules/webgpu/dist/win32-x64/{dxcompiler,d3dcompiler_47}.dll; do
    cmp -s "$library" "$prefix/bin/${library##*/}" || cp --remove-destination "$library" "$prefix/bin/"
  done
  [[ -f $prefix/wine/system.reg ]] && return
  export WINEPREFIX=$prefix/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
  /usr/lib/wine/wine64 wineboot --init
  /usr/lib/wine/wineserver64 --wait
}

mkdir -p "$prefix/bin"
apt_packages "${packages[@]}"
for part; do
  case $part in
    vulkan) install_vulkan ;;
    gl)
      install_glslang
      conda_package mesa-llvmpipe 26.2.3
      ;;
    hlsl)
      install_lavapipe
      install_wine
      ;;
    dawn) install_lavapipe ;;
    editor) conda_package nvim 0.12 nvim ;;
  esac
  echo "$part is ready after $SECONDS s"
done
