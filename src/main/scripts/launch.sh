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

terminals=
[ -t 1 ] && terminals=1
[ -t 2 ] && terminals=${terminals}2

# shellcheck disable=SC2086 # JAVA_OPTS is a list of words.
exec "$java" ${archive:+"-XX:SharedArchiveFile=$archive"} -Xlog:disable -XX:-UsePerfData \
  -Dkifu.terminals="$terminals" ${JAVA_OPTS:-} -jar "$jar" "$@"
