# shellcheck shell=sh disable=SC2034,SC2154
# Sourced with $home set. Finds $java, $jar and the class $archive, and picks the $collector, $compilers, $pages and a locale.

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
    echo "pointproof: ${JAVA_HOME:+$JAVA_HOME/bin/}java was not found; set JAVA_HOME to a JDK, 17 or later" >&2
    exit 2
fi

for jar in "$home"/lib/pointproof-cli-*.jar; do :; done

# An archive fits one JVM alone. Should that JVM be upgraded in place, it ignores the archive.
archive=$home/lib/classes-$(printf %s "$java" | cksum | tr -cd 0-9).jsa
shared=
if [ -s "$archive" ]; then
    shared=true
fi

given="${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}"

# What outlives one collection is mostly the fixpoint, which lives to the end and so is copied only once.
collector='-XX:+UseParallelGC -XX:+AlwaysTenure'
for name in Serial Parallel G1 Z Shenandoah Epsilon; do
    case $given in
        *-XX:+Use${name}GC*) collector= ;;
    esac
done

# A second quick compiler would take a core from the analysis. The JVM refuses one thread if the user turns on both tiers.
compilers='-XX:CICompilerCount=1 -XX:-UseDynamicNumberOfCompilerThreads'
case $given in
    *Tiered* | *CompilationMode* | *@* | *OptionsFile* | *-XX:Flags*) compilers= ;;
esac

# The solver jumps about a large heap, which huge pages make much cheaper. Only Linux's JVM knows the option.
pages=
if [ -d /sys/kernel/mm/transparent_hugepage ]; then
    pages=-XX:+UseTransparentHugePages
fi

# In the C locale, or one that is not installed, Java cannot open a file whose name has accents.
case $(locale charmap 2> /dev/null) in
    ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
esac
