# shellcheck shell=bash
# Packages of a later Debian than this one, from the archive that this machine uses. apt checks their
# signatures, and keeps its lists in build/debian/SUITE: the machine's own sources and packages stay
# as they are. Source it after common.sh.

DEBIAN_FOLDER=$PWD/build/debian

# debian_archive LABEL: the address of this machine's "Debian" or "Debian-Security", if it has one.
debian_archive() {
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI)' "Label: $1" 'Identifier: Packages' | sed -n 1p
}

# suite_apt SUITE PROGRAM ARGUMENT...: runs apt-get or apt-cache on that suite alone, as on a
# machine with nothing installed.
suite_apt() {
  local state=$DEBIAN_FOLDER/$1 program=$2
  shift 2
  "$program" -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none" \
    -o "Dir::Etc::Preferences=$state/none/none" -o "Dir::Etc::PreferencesParts=$state/none" \
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state" \
    -o APT::Default-Release= -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none \
    -o Acquire::Retries=3 -o Debug::NoLocking=true "$@"
}

# read_suite SUITE deb|deb-src: fetches its list of packages, unless that was done today.
read_suite() {
  local suite=$1 type=$2 state=$DEBIAN_FOLDER/$1 archive security
  [[ -z $(find "$state/read-$type" -mtime -1 2>/dev/null) ]] || return 0
  install_packages debian-archive-keyring
  [[ -n $(debian_archive Debian) ]] || as_root apt-get update >&2
  archive=$(debian_archive Debian)
  security=$(debian_archive Debian-Security)
  [[ -n $archive ]] || fail "apt's sources name no archive of Debian's, to fetch $suite from."

  mkdir -p "$state"/{none,lists/partial,archives/partial}
  touch "$state/status"
  local signed="[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
  {
    grep --no-messages --invert-match "^$type " "$state/sources.list" || true
    echo "$type $signed $archive $suite main"
    # Only a released suite has security updates of its own.
    [[ -z $security || $suite != trixie ]] || echo "$type $signed $security $suite-security main"
  } >"$state/sources.new"
  mv "$state/sources.new" "$state/sources.list"
  say "Reading the list of Debian $suite's packages, into build/debian/$suite"
  suite_apt "$suite" apt-get update --quiet=2 --error-on=any >&2 ||
    fail "apt-get could not read Debian $suite; its reason is above."
  touch "$state/read-$type"
}

# debian_source SUITE PACKAGE FOLDER: leaves the package's source in FOLDER, with Debian's patches.
# A later call replaces it only if Debian has changed it.
debian_source() {
  local suite=$1 package=$2 folder=$3 wanted download
  install_packages dpkg-dev
  read_suite "$suite" deb-src
  wanted=$(suite_apt "$suite" apt-get source --quiet=2 --print-uris --only-source "$package") ||
    fail "Debian $suite has no source package $package."
  [[ $wanted != "$(cat "$folder/.fetched" 2>/dev/null)" ]] || return 0

  say "Fetching the source of $package from Debian $suite"
  download=$(mktemp -d)
  (cd "$download" &&
    suite_apt "$suite" apt-get source --quiet=2 --download-only --only-source "$package" >&2) ||
    fail "apt-get could not fetch $package; its reason is above."
  rm -rf "$folder"
  mkdir -p "$(dirname "$folder")"
  # apt has checked each file against the archive's signed list.
  dpkg-source --no-check --no-copy --extract "$download"/*.dsc "$folder" >/dev/null 2>&1 ||
    fail "dpkg-source could not unpack $download."
  rm -rf "$download"
  # The archive's dates may be older than what was built from an earlier version.
  find "$folder" -type f -exec touch {} +
  echo "$wanted" >"$folder/.fetched"
}

# debian_unpack SUITE FOLDER PACKAGE...: unpacks the packages, and all that they depend on, into
# FOLDER. None of their scripts is run.
debian_unpack() {
  local suite=$1 folder=$2 archives=$DEBIAN_FOLDER/$1/archives file
  shift 2
  read_suite "$suite" deb
  say "Fetching $* from Debian $suite, into $folder"
  rm -f "$archives"/*.deb
  suite_apt "$suite" apt-get install --quiet=2 --download-only --no-install-recommends "$@" >&2 ||
    fail "apt-get could not fetch $*; its reason is above."
  mkdir -p "$folder"
  for file in "$archives"/*.deb; do dpkg-deb --extract "$file" "$folder"; done
  rm -f "$archives"/*.deb
}
