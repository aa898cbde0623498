# shellcheck shell=bash
# What the scripts share: installing packages and building. Nothing here reads standard input or writes
# standard output, which belong to reportlint. The scripts keep to bash 3.2, which is what macOS has.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)

# Lets every clone, wherever it is, share one compiler cache.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1

say() { printf 'reportlint: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 2
}

has_command() {
  local name
  for name; do
    command -v "$name" >/dev/null && return
  done
  return 1
}

count_cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# missing_packages GROUP...: the entries of packages.txt that this machine lacks, one a line.
missing_packages() {
  has_command dpkg-query || return 0 # on other systems CMake says what is missing
  local installed group entry commands name
  installed=$'\n'$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')$'\n'
  while read -r group entry commands; do
    [[ -n $entry && " $* " == *" $group "* ]] || continue
    # shellcheck disable=SC2086 # a list of words
    has_command $commands && continue
    for name in ${entry//|/ }; do
      [[ $installed == *$'\n'"installed $name"$'\n'* ]] && continue 2
    done
    echo "$entry"
  done <"$root/scripts/lib/packages.txt"
}

# install_command ENTRY...: what a person would type to install them.
install_command() {
  local sudo='sudo '
  ((EUID != 0)) || sudo=
  echo "${sudo}apt-get update && ${sudo}apt-get install ${*%%|*}"
}

# install_packages GROUP...
install_packages() {
  local missing=() log apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  read -r -d '' -a missing < <(missing_packages "$@") || true
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    has_command sudo || fail "packages are missing; as root, run: apt-get install ${missing[*]%%|*}"
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  if ! log=$(
    exec </dev/null 2>&1
    "${apt[@]}" update
    "${apt[@]}" satisfy --yes --no-install-recommends --no-remove "${missing[@]}"
  ); then
    tail -n 20 <<<"$log" >&2
    fail "could not install them; docs/install.md says which systems have them all"
  fi
}

# Turns Ninja's "[12/250]" lines into a percentage: redrawn on a terminal, else a line for each tenth.
show_progress() {
  local line percent shown=0
  while IFS= read -r line; do
    [[ $line =~ ^\[([0-9]+)/([0-9]+)\] ]] || continue
    ((BASH_REMATCH[2] >= 20)) || continue
    percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
    if [[ -t 2 ]]; then
      printf '\rreportlint: %d%%' "$percent" >&2
    elif ((percent / 10 > shown)); then
      shown=$((percent / 10))
      say "$percent%"
    fi
  done
  [[ ! -t 2 ]] || printf '\r\033[K' >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
  local folder=$1 log
  shift
  [[ -f $folder/CMakeCache.txt ]] || set -- -G Ninja "$@"
  [[ -z ${REPORTLINT_WERROR:-} ]] || set -- "-DREPORTLINT_WERROR=$REPORTLINT_WERROR" "$@"
  has_command cmake || fail "cmake is not on PATH; docs/install.md lists what the build needs"
  log=$(cmake -S "$root" -B "$folder" "$@" 2>&1 </dev/null) && return
  tail -n 30 <<<"$log" >&2
  fail "could not configure $folder"
}

# build FOLDER TARGET...
build() {
  local folder=$1
  shift
  NINJA_STATUS='[%f/%t] ' cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(count_cores)}" \
    --target "$@" 2>&1 </dev/null | tee "$folder/build.log" | show_progress && return
  grep -vE '^\[[0-9]+/[0-9]+\]' "$folder/build.log" | tail -n 60 >&2
  fail "the build failed; the whole log is $folder/build.log"
}

# Far quicker than asking the build system. A folder's own time shows that a file was added or removed.
program_is_current() {
  local stamp=$root/build/reportlint.stamp
  [[ -x $root/build/reportlint && -f $stamp ]] &&
    [[ -z $(find "$root"/{CMakeLists.txt,docs/rules,include,scripts/cmake,src} -newer "$stamp" -print -quit) ]]
}

is_running() { kill -0 "$1" 2>/dev/null || [[ -d /proc/$1 ]] || ps -p "$1" >/dev/null 2>&1; }

# take_lock FILE: the lock is a link to its holder's process number, so one left by a killed build can be broken.
take_lock() {
  local holder
  until ln -s "$$" "$1" 2>/dev/null; do
    [[ -w ${1%/*} ]] || fail "cannot build in ${1%/*}; use a clone that you can write to"
    if ! holder=$(readlink "$1"); then
      # Either it has just been released, or this file system has no links and so no lock.
      ln -s "$$" "$1" 2>/dev/null || [[ ! -L $1 ]] || continue
      return 0
    fi
    if [[ $holder != "$$" ]] && is_running "$holder"; then
      sleep 1
    elif [[ $(readlink "$1") == "$holder" ]]; then
      rm -f "$1"
    fi
  done
}

# Brings build/reportlint up to date. Of several callers at once, one builds and the others wait.
build_program() (
  mkdir -p "$root/build" || fail "cannot build in $root; use a clone that you can write to"
  take_lock "$root/build/builder"
  trap 'rm -f "$root/build/builder"' EXIT
  program_is_current && return
  touch "$root/build/started.stamp"
  if [[ -x $root/build/reportlint ]]; then
    say "rebuilding"
  else
    say "building $root/build/reportlint; the first time takes some minutes"
  fi
  [[ -f $root/build/build.ninja ]] || configure "$root/build" -DREPORTLINT_TESTS=OFF
  build "$root/build" reportlint
  mv "$root/build/started.stamp" "$root/build/reportlint.stamp"
)

# build_sanitized TARGET...: in build-sanitize/, the one tree of both the sanitized tests and the fuzzers.
build_sanitized() {
  install_packages build test sanitize
  say "building in $root/build-sanitize"
  configure "$root/build-sanitize" -DCMAKE_CXX_COMPILER=clang++-19 -DREPORTLINT_SANITIZE=ON
  build "$root/build-sanitize" "$@"
  export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() { ctest --output-on-failure --no-tests=error --parallel "$(count_cores)" --test-dir "$@"; }
