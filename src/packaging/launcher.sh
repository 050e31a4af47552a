#!/bin/sh
# In place of jpackage's launcher, which searches the system's package database twice at every start.
self=$(command -p readlink -f "$0")
# One chart is exported before the optimising compiler has paid for the core that it takes.
# And it takes longer to inline the script interpreter into itself than most checks take.
case "$*" in
  "check "*) compiler=-XX:FreqInlineSize=100 ;;
  *--view* | *--sweep* | *--handout* | *--frames* | *.motionlab* | *.csv*) compiler= ;;
  "export "*) compiler=-XX:TieredStopAtLevel=1 ;;
  *) compiler= ;;
esac
exec "${self%/bin/*}/lib/runtime/bin/java" $compiler --enable-native-access=motionlab -m motionlab/motionlab.Main "$@"
