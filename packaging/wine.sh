#!/usr/bin/env bash
# Build the Windows archive on Linux, into dist/windows.
#
#   packaging/wine.sh [--onefile]           build
#   packaging/wine.sh run PROGRAM [ARG...]  run a Windows program, or `python`, in the same Wine
#
# Windows' Python and the Wine prefix are kept in $KOBOLD_BOMBA_WINE,
# by default ~/.cache/kobold-bomba-wine.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
kit=$(realpath -m "${KOBOLD_BOMBA_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/kobold-bomba-wine}")
version=3.11 # 3.12 aborts in platform.platform() under Wine 8.

export WINEPREFIX="$kit/prefix" WINEDEBUG="${WINEDEBUG:--all}"
# No offers to install Mono or Gecko, no menu entries, and no crash dialog to wait on.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
export LC_ALL=C.UTF-8 # Wine reads file names in the locale's encoding.

need() {
    command -v "$1" >/dev/null || { echo "$0 needs $1: $2" >&2; exit 2; }
}

run() {
    if [[ $1 == python ]]; then # Only Python gets these DLL folders; the game must bring its own.
        local -x WINEPATH="Z:$kit/python;Z:$kit/python/Library/bin"
        set -- "$kit/python/python.exe" "${@:2}"
    fi
    # Python fails with "Invalid handle" if a standard stream is a regular file, so use pipes.
    { wine "$@" </dev/null 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat
}

need wine "apt install wine wine64"
if [[ ${1:-} == run ]]; then
    : "${2:?name a program to run}"
    run "${@:2}"
    exit
fi

need micromamba "https://mamba.readthedocs.io"
need uv "pip install uv"
need xvfb-run "apt install xvfb xauth"
if [[ -z ${KOBOLD_BOMBA_XVFB:-} ]]; then # The self-check opens a real window, out of sight.
    KOBOLD_BOMBA_XVFB=1 exec xvfb-run -a -s "-screen 0 1920x1080x24" "$0" "$@"
fi
if [[ -z ${KOBOLD_BOMBA_TRIAL_RELAY:-} ]]; then # The self-check plays through a relay on loopback.
    exec uv run --quiet --no-project --isolated --with magic-wormhole-transit-relay \
        python "$root/packaging/trial_relay.py" "$0" "$@"
fi

mkdir -p "$kit"
[[ -f $kit/python/python.exe ]] || micromamba create -qy -r "$kit/mamba" -p "$kit/python" \
    --platform win-64 --override-channels -c conda-forge "python=$version"
# Wheels are chosen for Windows and unpacked from the Linux side.
uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version "$version" \
    --target "$kit/python/Lib/site-packages" -r "$root/pyproject.toml" pyinstaller
[[ -d $WINEPREFIX ]] || run winecfg -v win10 # A new prefix would report Windows 7.

SDL_VIDEODRIVER=windows run python "Z:$root/packaging/build.py" --dist "Z:$root/dist/windows" "$@"
