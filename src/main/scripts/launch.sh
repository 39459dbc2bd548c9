# Starts Java for ./kifu and bin/kifu. They source this file with three arguments before the user's:
# the command's jar, a folder of sample records, and a folder in which to keep class archives.
# JAVA_HOME picks the JDK; JAVA_OPTS passes options such as -Xmx256m to it.
jar=$1 samples=$2 archives=$3
shift 3

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
  echo "kifu: error: found no Java; install version 17 or newer, or set JAVA_HOME to it" >&2
  exit 1
fi

# In the C locale, Java cannot name a file in Japanese.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# A trial run archives the classes that the commands load, and mapping them in shortens the
# start-up. An archive fits one Java and one jar, so it is named after the first and dated like the
# second. An empty one says that this Java makes none.
archive=$archives/$java.jsa
if [ ! -f "$archive" ] || [ "$archive" -nt "$jar" ] || [ "$archive" -ot "$jar" ]; then
  if mkdir -p "${archive%/*}" && touch "$archive.$$"; then
    "$java" -XX:ArchiveClassesAtExit="$archive.$$" -cp "$jar" io.github.kifukit.cli.Training "$samples" || true
    touch -r "$jar" "$archive.$$" && mv -f "$archive.$$" "$archive"
  fi >/dev/null 2>&1 </dev/null
fi
[ -s "$archive" ] || archive=

# Whether the inputs take less than 64 MiB of disk. A packed file counts eightfold, and a stream
# could have any size. Commands that do much more for each move get a sixteenth of that.
has_little_input() {
  [ $# -gt 1 ] || return 0
  case " $* " in *" - "* | *" /dev/"*) return 1 ;; esac
  case " $* " in " merge "* | " render "* | *" --moves "*) most=4096 ;; *) most=65536 ;; esac
  previous=
  for word; do
    [ "$previous" = -o ] || printf '%s\0' "$word"
    previous=$word
  done | xargs -0 du -akL -- | awk -v most="$most" '
    /\.[0-9A-Za-z]+$/ { files += /\.(zip|7z|t?[gx]z|t?bz2?|t?zst)$/ ? 8 * $1 : $1 }
    files > most || $1 > most { exit 1 }'
} 2>/dev/null

# Java's optimising compiler costs a run of a second or two more than it gains, and without it such
# a run takes half the time. A long run needs it, but ends a third sooner if it inlines less.
if has_little_input "$@"; then
  tuning=-XX:TieredStopAtLevel=1
  # The serial collector gains another fifth. It cannot be combined with another, and it leaves less
  # of a small heap to one huge game.
  case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *GC* | *-Xmx*) ;;
    *) tuning="$tuning -XX:+UseSerialGC" ;;
  esac
else
  tuning=-XX:FreqInlineSize=100
fi

terminals=
[ -t 1 ] && terminals=1
[ -t 2 ] && terminals=${terminals}2

# shellcheck disable=SC2086 # The tuning and JAVA_OPTS are lists of words.
exec "$java" ${archive:+"-XX:SharedArchiveFile=$archive"} -Xlog:disable -XX:-UsePerfData $tuning \
  -Dkifu.terminals="$terminals" ${JAVA_OPTS:-} -jar "$jar" "$@"
