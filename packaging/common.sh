# Sourced by the scripts that build downloads, from the top of the checkout.
PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
target=${CARGO_TARGET_DIR:-$PWD/target}
dist=$PWD/target/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022
mkdir -p "$dist"

# Puts the guide and the licences in the folder $1.
add_papers() {
    mkdir -p "$1/licenses"
    cp docs/guia-docente.md "$1/guia-docente.txt"
    cp LICENSE docs/credits.md assets/licenses/* "$1/licenses/"
}
