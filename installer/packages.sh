# shellcheck shell=bash
# Sourced by the scripts that need Debian packages.

# Installs the missing packages among those that the argument files list, one per line.
install_packages() {
    local package
    local -a missing=() sudo_prefix=()
    while read -r package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done < <(grep -hv -e '^#' -e '^$' "$@")
    ((${#missing[@]} > 0)) || return 0

    ((EUID == 0)) || sudo_prefix=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${sudo_prefix[@]}" apt-get update -qq >&2
    "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2
}
