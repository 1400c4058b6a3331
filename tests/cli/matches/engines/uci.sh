# Like TaflZero, it lists its options after `uciok`, and answers some commands with prose.
. ./common.sh
while read -r line; do
  set -- $line
  case $1 in
    uci) printf 'id name Script\r\nuciok\r\noption name Variant type combo default tablut9x9 var tablut9x9 var brandubh7x7\r\n' ;;
    isready) echo readyok ;;
    setoption) echo 'option is set' ;;
    position) plies=$(($# > 2 ? $# - 3 : 0)); echo 'position is set' ;;
    go) misbehaves || { pick $plies; echo 'info depth 1'; echo "bestmove $from$to ponder a1a2"; } ;;
    quit) exit ;;
  esac
done
