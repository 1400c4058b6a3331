# Like hnefatafl-text-protocol, it prints notes between its answers, and does not stop at the end of its input.
. ./common.sh
while read -r line; do
  set -- $line
  case $1 in
    protocol_version) echo '= 1-beta' ;;
    board_size | first_move) plies=0; echo '= ' ;;
    play)
      plies=$((plies + 1))
      if [ -e refuse ]; then rm refuse; printf '? play: you already reached that position\n\n'; else echo '= '; fi
      ;;
    generate_move)
      misbehaves && continue
      pick $plies
      [ $((plies % 2)) = 0 ] && role=attacker || role=defender
      plies=$((plies + 1))
      echo "2 turn: $role play: play $role a1 a2"
      echo "= play $role $from $to, score: 19996, delay milliseconds: 2, loops: 0"
      echo 'escape_vec: '
      ;;
    quit) exit ;;
  esac
done
exec sleep 600
