# What the scripted engines share. They know one game of brandubh, which White wins.

# Sets $from and $to to the move after $1 others.
pick() {
  set -- "$1" d1:e1 d3:b3 d2:f2 d4:d1 d7:c7 d1:a1
  shift $(($1 + 1))
  from=${1%:*} to=${1#*:}
}

# Runs the test's fault.sh in place of a move, once in the whole match.
misbehaves() {
  [ -e fault.sh ] && mv fault.sh used.sh || return 1
  . ./used.sh
  return 0
}
