#!/usr/bin/env bash
# Tests the README and docs/install.md in minimal Debian 12 chroots, which it creates in DIRECTORY. Each gets a clone of
# HEAD. It requires root and micromamba, and takes about half an hour.
# Usage: fresh_debian.sh DIRECTORY
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
source "$root/installer/packages.sh"
work_directory=$(realpath -m "$1")

# Usage: run_in_chroot NAME USER COMMANDS. The mounts are in a private namespace, which is destroyed on exit.
run_in_chroot() {
    local chroot_path=$work_directory/$1 user=$2 commands=$3
    # shellcheck disable=SC2016
    unshare --mount bash -ec '
        mount --rbind "$0" "$0" && mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev"
        mount --bind "$0/../ccache" "$0/var/cache/ccache"
        mount --bind "$0/../toolchain" "$0/opt/toolchain"
        exec chroot "$0" su - "$1" -c "set -e; export PATH=/opt/toolchain/path:\$PATH CCACHE_UMASK=0 CCACHE_DIR=/var/cache/ccache; $2"' \
        "$chroot_path" "$user" "$commands"
}

# The chroots share one compiler cache, and trust the host's local CA certificates.
create_chroot() {
    rm -rf --one-file-system "${work_directory:?}/$1"
    cp -a "$work_directory/base" "$work_directory/$1"
    mkdir -p "$work_directory/$1"/{opt/toolchain,var/cache/ccache,usr/local/share}
    [[ ! -d /usr/local/share/ca-certificates ]] ||
        cp -r /usr/local/share/ca-certificates "$work_directory/$1/usr/local/share"
    git clone --quiet "file://$root" "$work_directory/$1/srv/burnish"
}

install_packages <(printf '%s\n' debootstrap git)
mkdir -p "$work_directory/ccache" && chmod 777 "$work_directory/ccache"
[[ -d $work_directory/base ]] || debootstrap --variant=minbase bookworm "$work_directory/base"
[[ -d $work_directory/toolchain ]] || "$root/installer/toolchain.sh" "$work_directory/toolchain"
readme_commands='cd /srv/burnish; installer/run.sh render -o /tmp/ball.png; test -s /tmp/ball.png; tests/run.sh'

echo "== The README's commands, as root"
create_chroot as-root
run_in_chroot as-root root "$readme_commands; installer/package.sh; cmake --install build/release --prefix /opt/burnish"
cp "$work_directory"/as-root/srv/burnish/build/release/burnish_*.deb "$work_directory/burnish.deb"

echo "== Installed under a prefix, with the checkout deleted"
run_in_chroot as-root root 'cp /srv/burnish/tests/installer/use_installed.sh .; rm -rf /srv/burnish
                            ./use_installed.sh /opt/burnish/bin/burnish'

echo "== The package, with only what it depends on"
create_chroot packaged
cp "$work_directory/burnish.deb" "$work_directory/packaged/tmp"
run_in_chroot packaged root 'cp /srv/burnish/tests/installer/use_installed.sh .; rm -rf /srv/burnish; apt-get update -qq
                             DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
                                 /tmp/burnish.deb xauth xdotool xvfb
                             ./use_installed.sh burnish'

echo "== The README's commands, as a user with sudo"
create_chroot as-user
run_in_chroot as-user root 'apt-get update -qq; apt-get install -qy sudo
                            useradd -m artist; chown -R artist /srv/burnish
                            (umask 337; echo "artist ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/artist)'
run_in_chroot as-user artist "$readme_commands"
echo "All of it works."
