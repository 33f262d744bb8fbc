#!/usr/bin/env bash
# Makes in FOLDER, from Debian's packages, what test/e2e builds and boots a kernel module with. It installs nothing.
#
#   builder.tar.gz    the files of an image with Buildah
#   toolchain.tar.gz  those of one with a compiler and the kernel's headers
#   vmlinuz, machine  the kernel, and a system for it of BusyBox and the in-tree module dummy
#   sign-file         the kernel's own signer
#   release           the kernel's version, written last
set -euo pipefail
folder=${1:?usage: kernel-kit.sh FOLDER}
[ ! -e "$folder/release" ] || exit 0
if ! command -v apt-get >/dev/null || [ "$(dpkg --print-architecture)" != amd64 ]; then
  echo "The kernel kit is made of Debian's packages for amd64. Elsewhere, run the suite with E2E_FLAGS='-skip /a_kernel_module'." >&2
  exit 1
fi
rm -rf "$folder"
mkdir -p "$folder/packages"
cd "$folder/packages"
apt-get update -qq

# with_dependencies names the packages that a bare system would need.
with_dependencies() {
  apt-get install --simulate --no-install-recommends -o Dir::State::status=/dev/null "$@" | awk '$1 == "Inst" { print $2 }'
}

unpack() {
  local root=../$1 package
  shift
  apt-get download -qq -o APT::Sandbox::User=root "$@"
  mkdir -p "$root"/{usr/{bin,sbin,lib,lib64},tmp,var/tmp,etc}
  ln -s usr/{bin,sbin,lib,lib64} "$root"
  for package; do
    dpkg-deb --fsys-tarfile "$package"_*.deb | tar -x --keep-directory-symlink -C "$root" --exclude ./usr/share/doc --exclude ./usr/share/man --exclude ./usr/share/locale
  done
  echo root:x:0:0::/root:/bin/sh >"$root/etc/passwd"
}

headers=$(with_dependencies linux-headers-cloud-amd64 | grep -E '^linux-headers-[0-9].*-cloud-amd64$')
mapfile -t packages < <(with_dependencies buildah)
unpack builder "${packages[@]}"
mapfile -t packages < <(with_dependencies "$headers" make kmod dash bash coreutils sed grep mawk findutils diffutils gzip)
unpack toolchain "${packages[@]}"
ln -s mawk ../toolchain/usr/bin/awk
unpack system "${headers/headers/image}" busybox-static

cd ..
release=${headers#linux-headers-}
cp toolchain/usr/lib/linux-kbuild-*/scripts/sign-file .
cp system/boot/vmlinuz-* vmlinuz
install -D system/bin/busybox machine/bin/busybox
install -D -t "machine/lib/modules/$release" "system/lib/modules/$release"/{kernel/drivers/net/dummy.ko*,modules.*}
PATH=$PATH:/usr/sbin:/sbin depmod -b machine "$release"
for image in builder toolchain; do tar -c -C $image . | gzip -1 >$image.tar.gz; done
rm -r packages builder toolchain system
echo "$release" >release
