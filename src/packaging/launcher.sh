#!/bin/sh
# In place of jpackage's launcher, which searches the system's package database twice at every start.
self=$(command -p readlink -f "$0")
exec "${self%/bin/*}/lib/runtime/bin/java" --enable-native-access=motionlab -m motionlab/motionlab.Main "$@"
