# Starts Java for ./kifu and bin/kifu. They source this file with three arguments before the user's:
# the command's jar, a folder of sample records, and a folder in which to keep class archives.
# JAVA_HOME picks the JDK; JAVA_OPTS passes options such as -Xmx256m to it.
jar=$1 samples=$2 archives=$3
shift 3

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
  echo "kifu: error: found no Java; install version 17 or newer, or set JAVA_HOME to it" >&2
  exit 1
fi

# In the C locale, Java cannot name a file in Japanese. It also gets that locale if any variable
# names one that is not installed, and then `locale` complains, in words with blanks between them.
case $(locale charmap 2>&1) in ANSI_X3.4-1968 | *ASCII | *' '*) export LC_ALL=C.UTF-8 ;; esac

# A trial run lists the classes that the commands load, and mapping them in from an archive shortens
# the start-up. The trial does not dump them itself, because before Java 21 a method that then waits
# for the compiler is never compiled again (JDK-8306460). An archive fits one jar and one Java, so it
# is dated like the first, and its list like the second. An empty one says that this Java makes none.
archive=$archives/$java.jsa list=$archives/$java.classes
is_dated_like() { [ -f "$1" ] && [ ! "$1" -nt "$2" ] && [ ! "$1" -ot "$2" ]; }
if ! is_dated_like "$archive" "$jar" || ! is_dated_like "$list" "$java"; then
  if mkdir -p "${archive%/*}" && touch "$archive.$$" "$list.$$"; then
    "$java" -XX:DumpLoadedClassList="$list.$$" -XX:TieredStopAtLevel=1 -cp "$jar" \
      io.github.kifukit.internal.cli.Training "$samples" "$archive.$$.trial" || true
    rm -rf "$archive.$$.trial"
    "$java" -Xshare:dump -XX:SharedClassListFile="$list.$$" -XX:SharedArchiveFile="$archive.$$" -cp "$jar" || true
    touch -r "$jar" "$archive.$$" && mv -f "$archive.$$" "$archive"
    touch -r "$java" "$list.$$" && mv -f "$list.$$" "$list"
  fi >/dev/null 2>&1 </dev/null
fi
[ -s "$archive" ] || archive=

# Whether the inputs take less than 64 MiB of disk. A packed file counts eightfold, and a stream
# could have any size. Commands that do much more for each move get a sixteenth of that. A wrong
# guess costs only time; LauncherTest has examples.
has_little_input() {
  [ $# -gt 1 ] || return 0
  case " $* " in
    " analy"[sz]"e "*) return 0 ;; # The engine does the work, and needs the cores.
    " merge "* | *" --moves "* | *" --nodes "*) most=4096 ;;
    *) most=65536 ;;
  esac
  previous=
  for word; do
    case $previous:$word in -o:*) ;; *:- | *:/dev/stdin | *:/dev/fd/*) return 1 ;; esac
    previous=$word
  done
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
# The serial collector gains a short run another fifth. The parallel one gains a long run a tenth,
# if it reuses a small space for new objects.
if has_little_input "$@"; then
  compiler=-XX:TieredStopAtLevel=1 collector=-XX:+UseSerialGC
else
  compiler="-XX:FreqInlineSize=80 -XX:InlineSmallCode=600" collector="-XX:+UseParallelGC -XX:NewRatio=32"
fi
# Collectors cannot be combined, and Java's own makes the most of a heap that the user has limited.
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
  *GC* | *-Xmx*) collector= ;;
esac

terminals=
[ -t 1 ] && terminals=1
[ -t 2 ] && terminals=${terminals}2

# shellcheck disable=SC2086 # The settings and JAVA_OPTS are lists of words.
exec "$java" ${archive:+"-XX:SharedArchiveFile=$archive"} -Xlog:disable -XX:-UsePerfData $compiler $collector \
  -Dkifu.terminals="$terminals" ${JAVA_OPTS:-} -jar "$jar" "$@"
