# shellcheck shell=bash
# What the scripts share: installing packages, and building. They source it from the project's root.

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# packages_for SECTION...: those sections of packages.txt, one package a line.
packages_for() {
  awk -v wanted=" $* " '
    /^\[/ { on = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
    on && /^[^#]/' scripts/packages.txt
}

is_installed() {
  # A Node from elsewhere brings its own npm, with which Debian's conflicts.
  if [[ $1 == npm ]] && command -v npm >/dev/null; then return; fi
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# install_packages PACKAGE...: installs those that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian, so nothing is installed. scripts/packages.txt lists what is needed."
    return
  fi
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "About to install ${#missing[@]} Debian packages, and what they depend on:"
  echo "${missing[*]}" | fold --spaces --width=96 | sed 's/^/    /' >&2
  ((EUID == 0)) || command -v sudo >/dev/null ||
    fail "installing them needs root, and there is no sudo. Run this once as root."

  # Left alone, Debian's PostgreSQL package would create a system-wide cluster and start it.
  # Gasworks needs only its programs.
  local no_cluster=/etc/postgresql-common/createcluster.d/gasworks.conf status=0
  as_root apt-get update
  as_root mkdir -p "${no_cluster%/*}"
  echo 'create_main_cluster = false' | as_root tee "$no_cluster" >/dev/null
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" || status=$?
  as_root rm -f "$no_cluster"
  ((status == 0)) || fail "apt-get could not install the packages; its reason is above."

  # Likewise, the tests start pgbouncers of their own, and nobody asked for the package's service.
  if [[ " ${missing[*]} " == *" pgbouncer "* ]]; then
    as_root invoke-rc.d pgbouncer stop || true
    as_root update-rc.d pgbouncer disable || true
  fi
}

# install_for SECTION...
install_for() {
  local packages
  mapfile -t packages < <(packages_for "$@")
  install_packages "${packages[@]}"
}

# One job a core, but no more than fit in memory: a compiler that has read gRPC takes up to 2 GB.
job_count() {
  if [[ -n ${CMAKE_BUILD_PARALLEL_LEVEL:-} ]]; then
    echo "$CMAKE_BUILD_PARALLEL_LEVEL"
    return
  fi
  local jobs available_kb container_bytes
  jobs=$(getconf _NPROCESSORS_ONLN)
  if command -v nproc >/dev/null; then jobs=$(nproc); fi
  available_kb=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo 2>/dev/null || true)
  container_bytes=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $available_kb =~ ^[0-9]+$ ]] && ((available_kb / 2000000 < jobs)); then
    jobs=$((available_kb / 2000000))
  fi
  if [[ $container_bytes =~ ^[0-9]+$ ]] && ((container_bytes / 2000000000 < jobs)); then
    jobs=$((container_bytes / 2000000000))
  fi
  echo $((jobs > 0 ? jobs : 1))
}

# configure PRESET [CMAKE OPTION...]
configure() {
  say "Configuring the $1 build"
  cmake --log-level=WARNING --preset "$@" >&2
}

# build PRESET [TARGET...]: everything, if no target is named.
build() {
  local preset=$1 jobs
  shift
  jobs=$(job_count)
  say "Building with $jobs jobs; the first time takes several minutes"
  cmake --build --preset "$preset" --parallel "$jobs" --target "${@:-all}" >&2
}
