# shellcheck shell=bash
# Installs what the checks need, once for each machine. The scripts beside it source this file.

TOOLS="${SEABATTLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/seabattle}"
OLDEST_RUST=1.85.1
# Warnings are errors, and each Rust has new ones, so the linters' version is fixed.
LINTING_RUST=1.95.0

step() {
    printf '\n== %s (%ds)\n' "$*" "$SECONDS"
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# apt_get ARG...: waits for its turn, because `run` has two parts running at once.
apt_get() {
    as_root flock /var/lib/apt env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
}

# need_apt PACKAGE...: installs the Debian packages that are missing.
need_apt() {
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    apt_get update
    apt_get install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs Chromium's headless shell, unless the machine already has a browser for the tests.
need_chromium() {
    command -v chromium-headless-shell chromium google-chrome >/dev/null || need_apt chromium-headless-shell
}

# conda_env NAME SPEC...: prints the folder of a conda-forge environment, and makes it if need be.
conda_env() {
    local prefix="$TOOLS/$1"
    shift
    if [ "$(cat "$prefix/.specs" 2>/dev/null)" != "$*" ]; then
        rm -rf "$prefix"
        micromamba create -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 || return
        echo "$*" >"$prefix/.specs"
    fi
    echo "$prefix"
}

# Prints the folder of the oldest supported Rust.
oldest_rust() {
    conda_env rust-1.85 {rust,rust-src,rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu}}=$OLDEST_RUST
}

# Prints the folder of a Rust for the JavaScript package, which needs a later one.
rust_for_the_web() {
    conda_env rust-wasm {rust,rust-std-wasm32-unknown-unknown}=1.94.0
}

# Prints the folder of Emscripten, with a Rust that suits it and has Android's target too.
emscripten() {
    conda_env emscripten emscripten=4.0.9 {rust,rust-std-{wasm32-unknown-emscripten,aarch64-linux-android}}=1.93.1
}

# Puts the .NET SDK first on the path.
use_dotnet() {
    DOTNET_ROOT=$(conda_env dotnet dotnet-sdk=10.0)/lib/dotnet || return
    export DOTNET_ROOT PATH=$DOTNET_ROOT:$PATH DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
}

# Puts the Rust whose rustfmt and clippy we follow first on the path.
use_linting_rust() {
    local prefix
    [[ $(rustc --version) != "rustc $LINTING_RUST "* ]] || return 0
    prefix=$(conda_env rust-lint rust=$LINTING_RUST) || return
    export PATH=$prefix/bin:$PATH
}

# Puts clang-format on the path. Its version is fixed, because each one lays out the generated C++ differently.
use_clang_format() {
    local prefix
    [[ $(clang-format --version 2>/dev/null) != *"version 14."* ]] || return 0
    prefix=$(conda_env clang-format clang-format=14) || return
    export PATH=$prefix/bin:$PATH
}

has_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ]
}

# oldest_cargo ARG...: cargo of the oldest supported Rust, with a build folder of its own.
oldest_cargo() {
    local prefix
    prefix=$(oldest_rust) || return
    PATH="$prefix/bin:$PATH" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-target/oldest}" cargo "$@"
}

# cross_cargo TARGET CRATES COMMAND ARG...: cargo for another target. Where that target is not
# installed, it builds the standard CRATES (such as "core") from source.
cross_cargo() {
    local target=$1 crates=$2 command=$3
    shift 3
    if has_target "$target"; then
        cargo "$command" --target "$target" "$@"
    else
        RUSTC_BOOTSTRAP=1 oldest_cargo "$command" "-Zbuild-std=$crates" --target "$target" "$@"
    fi
}

# use_rust_for TARGET: puts a Rust that has that target first on the path.
use_rust_for() {
    local prefix
    has_target "$1" && return
    prefix=$(oldest_rust)
    export PATH=$prefix/bin:$PATH
    has_target "$1" || build_windows_std "$prefix"
}

# conda-forge has no standard library for MinGW, so this builds one into the Rust at PREFIX.
build_windows_std() (
    local target=x86_64-pc-windows-gnu library=$1/lib/rustlib/src/rust/library part
    export RUSTC_BOOTSTRAP=1
    cd "$(mktemp -d)" || exit
    trap 'rm -r "$PWD"' EXIT
    cargo init --quiet --lib --vcs none --name empty
    CARGO_TARGET_DIR=target cargo build --quiet --release -Zbuild-std --target $target
    mkdir lib
    cp target/$target/release/deps/*.rlib lib
    rm lib/libempty-*
    for part in rsbegin rsend; do
        rustc "$library/rtstartup/$part.rs" --target $target --emit obj -o lib/$part.o
    done
    # Moved last, so that a build that is cut short leaves no half of a target.
    mkdir -p "$1/lib/rustlib/$target"
    mv lib "$1/lib/rustlib/$target"
)
