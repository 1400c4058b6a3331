# Like OpenTafl's AI, it logs on standard output, and sends a `status` line once its move is on its own board.
. ./common.sh
echo 'Loading settings'
echo hello
while read -r line; do
  set -- $line
  case $1 in
    rules) plies=0 ;;
    opponent-move) plies=$((plies + 1)) ;;
    play)
      misbehaves && continue
      pick $plies
      plies=$((plies + 1))
      printf 'status Thinking\nerror 0 Nothing serious\nmove %s\nstatus Done\n' "$from-$to"
      ;;
    goodbye) exit ;;
  esac
done
