# Sourced by the scripts that build downloads, from the top of the checkout.
PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
target=${CARGO_TARGET_DIR:-$PWD/target}
dist=$PWD/target/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022
mkdir -p "$dist"

# Builds the release program with the web player inside. Arguments go to `cargo build`.
build_release() {
    web_player=$(scripts/build-web-player)
    LUDOTECA_WEB_PLAYER=$web_player cargo build --release --locked "$@"
}

# Puts the guide and the licences in the folder $1.
add_papers() {
    mkdir -p "$1/licenses"
    cp docs/guia-docente.md "$1/guia-docente.txt"
    cp LICENSE docs/credits.md assets/licenses/* "$1/licenses/"
}
