### The words of arbitre, in English. A message is a whole sentence, or a whole label.
### `NUMBER` groups the digits of a count. Notation, such as a square or a move, comes ready spelled.

## Lists and counts

list = { $items }
list_and = { $others } and { $last }
list_or = { $others } or { $last }
list_commas = { $others }, { $last }
number_group_separator = ,
number_decimal_mark = {"."}
grouped_number = { NUMBER($number) }
games = { $games ->
    [one] 1 game
   *[other] { NUMBER($games) } games
}
files = { $files ->
    [one] 1 file
   *[other] { NUMBER($files) } files
}
moves = { $moves ->
    [one] 1 move
   *[other] { NUMBER($moves) } moves
}
half_moves = { $half_moves ->
    [one] 1 half-move
   *[other] { NUMBER($half_moves) } half-moves
}
errors = { $errors ->
    [one] 1 error
   *[other] { NUMBER($errors) } errors
}
warnings = { $warnings ->
    [one] 1 warning
   *[other] { NUMBER($warnings) } warnings
}

## Sides and outcomes

black = Black
white = White
side_wins = { $side } wins
a_draw = a draw
outcome = { $result }: { $reason }
reason_king_captured = the king is captured
reason_king_escaped = the king has escaped
reason_exit_fort = the king has an exit fort
reason_encircled = White is encircled
reason_repetition = the position is repeated
reason_no_moves = the other side has no legal move
reason_two_alignments = two alignments
reason_opposing_alignments = both sides aligned at once

## Pieces

# A name without an article. Other messages take it as $piece.
piece_name = { $kind ->
    [king] king
    [commander] { $side ->
        [black] black commander
       *[white] white commander
    }
    [knight] { $side ->
        [black] black knight
       *[white] white knight
    }
    [mercenary] { $side ->
        [black] black mercenary
       *[white] white mercenary
    }
    [guard] { $side ->
        [black] black guard
       *[white] white guard
    }
   *[soldier] { $side ->
        [black] black piece
       *[white] white piece
    }
}
piece_kind = { $kind ->
    [king] king
    [commander] commander
    [knight] knight
    [mercenary] mercenary
    [guard] guard
   *[soldier] soldier
}
zone_name = { $zone ->
    [corner] corner
    [black_camp] black camp
    [white_camp] white camp
   *[throne] throne
}

## Illegal moves

# In English, each of the `illegal_` messages must begin with $mv: the library's errors show what follows it.
illegal_game_over = { $mv } comes after the end of the game ({ $outcome })
illegal_off_board = { $mv } names { $square }, which is not on the { $size }×{ $size } board
illegal_no_piece = { $mv } starts from { $square }, where there is no piece
illegal_wrong_side = { $mv } moves the { $piece } on { $square }, but it is { $turn }'s turn
illegal_standing_still = { $mv } does not leave its square
illegal_not_straight = { $mv } is not along a rank or a file
illegal_occupied = { $mv } ends on { $square }, where the { $piece } already stands
illegal_blocked = { $mv } passes over the { $piece } on { $square }
illegal_too_far = { $mv } goes { $length } squares, but the { $piece } may go only { $limit }
illegal_crossing = { $mv } crosses the { zone_name } square { $square }, which the { $piece } may not do
illegal_stopping = { $mv } stops on the { zone_name } square { $square }, which the { $piece } may not do
illegal_must_capture = { $mv } breaks off { $side }'s berserk run: the piece on { $square } must capture again
illegal_must_move = { $mv } breaks off { $side }'s berserk run: the piece on { $square } must move again
illegal_knob_after_end = { $mv } turns the knob after its action has ended the game ({ $outcome })
illegal_double_pass = { $mv } is { $side }'s second pass running
illegal_no_such_hole = { $mv } names { $hole }, which is not a hole of this board
illegal_no_peg_in_hand = { $mv } places a peg, but { $side } has none left in hand
illegal_no_peg = { $mv } needs a peg in { $hole }, which is empty
illegal_wrong_peg = { $owner ->
    [black] { $mv } moves the black peg in { $hole }, but it is White's turn
   *[white] { $mv } moves the white peg in { $hole }, but it is Black's turn
}
illegal_hole_occupied = { $owner ->
    [black] { $mv } goes into { $hole }, which already holds a black peg
   *[white] { $mv } goes into { $hole }, which already holds a white peg
}
illegal_swap_same_side = { $owner ->
    [black] { $mv } swaps two black pegs; a swap needs one of each colour
   *[white] { $mv } swaps two white pegs; a swap needs one of each colour
}
illegal_swap_off_line = { $mv } swaps { $one } and { $other }, which share no line
illegal_swap_back = { $mv } swaps back the two pegs that { $side } has just swapped
illegal_not_tafl = { $mv } is a Hept move, but this is a tafl game
illegal_not_hept = { $mv } is a tafl move, but this is a Hept game

## Squares, holes and positions that cannot be read

notation_not_tafl = `{ $text }` is not written like the square d4 or the move d4-d7
notation_not_hept = `{ $text }` is not written like the hole b3, or the turn b3, b3-a5, b3<>c4 or pass with any @ after it
position_too_large = the position has { $rows } rows, and a board is { $most } wide at most
position_bad_rows = the position has { $rows } row(s), but a board has an odd number from 5 to 19, as in /2t2/5/2K2/5/5/
position_row_length = row { $row } of the position has { $squares } squares, not { $size }
position_not_a_piece = `{ $letter }` in the position is not a piece: use t, c, n, m, g, their capitals, or K
position_other_size = the position is { $found }×{ $found }, but these rules are for { $wanted }×{ $wanted }
position_kings = the position needs exactly one king, White's (K), and has { $kings }
position_black_king = the position has a black king (k), but only White has a king
position_misplaced = the position has a { $piece } on { $square }, where it may not stop
position_not_a_peg = `{ $letter }` in the position is not b, w or a dot
position_holes = the position has { $found } holes, but the board has { $wanted }
position_bad_scores = the position must end with Black's and White's alignments, as in `0 1`, not `{ $text }`
position_too_many_pegs = the position gives { $side } { $used } pegs, aligned ones included, but a side has { $pegs }
position_aligned = the position has five in a row on { $line }, and aligned pegs leave the board at once

## Hept board files

board_file_error = line { $line }: { $cause }
# $cause comes from the TOML parser, in English.
board_file_not_toml = { $cause }
board_file_too_large = a board file is 1 MiB at most
board_file_no_name = the board needs a name, on one line
board_file_pegs = a side has from five to { $most } pegs
board_file_holes = a board has { $most } holes at most
board_file_lines = a board has from one to { $most } lines
board_file_not_a_hole = `{ $name }` is not a hole's name: use a letter other than x or l, then a number
board_file_hole_twice = the hole { $hole } is listed twice
board_file_far_hole = the coordinates of { $hole } must lie between -{ $most } and { $most }
board_file_same_point = { $hole } has the coordinates of another hole
board_file_unknown_in_line = the line { $line } has the unknown hole `{ $name }`
board_file_unknown_in_cycle = this cycle has the unknown hole `{ $name }`
board_file_twice_in_line = the line { $line } has the hole { $hole } twice
board_file_twice_in_cycle = this cycle has the hole { $hole } twice
board_file_short_line = the line { $line } has { $holes } holes, but a line needs at least five
board_file_short_cycle = a cycle needs at least two holes
board_file_two_cycles = the hole { $hole } is in two cycles

## Rule strings

rules_unknown_variant = unknown variant `{ $name }`
rules_mistyped_variant = unknown variant `{ $name }`; did you mean `{ $nearest }`?
rules_not_tafl = { $game ->
    [Sahkku] this is not tafl but Sáhkku, a Sámi game played with dice
    [Daabloe] this is not tafl but Daabloe, a Sámi game of capture by jumping
    [Cuhkka] this is not tafl but Cuhkka, a Sámi game of capture by jumping
    [Daldos] this is not tafl but Daldøs, a Scandinavian game played with dice
   *[Hex] this is not tafl but Hex, a game of joining two edges
}
rules_not_a_pair = `{ $item }` in the rule string is not a key:value pair
rules_unknown_key = unknown key `{ $key }` in the rule string
rules_repeated_key = the rule string gives `{ $key }` two different values
rules_missing_key = the rule string needs `{ $key }`, or a variant's name in front
rules_too_large = `dim:{ $value }` in the rule string: a board is { $most } wide at most
rules_bad_start = in the rule string's start, { $cause }
# $cause is one of the `rules_takes_` messages.
rules_bad_value = `{ $key }:{ $value }` in the rule string: { $cause }
rules_takes_letter = `{ $key }` takes one of { $letters }
rules_takes_count = `{ $key }` takes a number from 2 to 255
rules_takes_pieces = `{ $key }` takes piece letters out of { $letters }
rules_takes_squares = `{ $key }` takes squares of the { $size }×{ $size } board, as in a1,b2,
rules_takes_speeds = `{ $key }` takes 1, 2, 8, 10 or 12 numbers, with -1 for no limit
rules_takes_size = `{ $key }` takes an odd number from 5 to 19
rules_takes_own_size = `{ $key }` takes only { $size } here, as { $variant } has special squares of its own

## Variants

# $title is the name of the game type at aagenielsen.dk, which serves for every other variant.
variant_summary = { $variant ->
    [hneftafl] The French rule sheet: corner escape, two take the king, lots decide who starts
    [copenhagen] Corner escape, strong king, shieldwalls and exit forts
    [fetlar] Corner escape, strong king
    [brandubh] Corner escape; the king is strong on the throne
    [brandubh-1] Corner escape; the king is strong on and beside the throne
    [tablut] Edge escape; the king is strong on and beside the throne
    [tawlbwrdd] The rules of tablut on the Welsh board
    [tawlbwrdd-lewis] tawlbwrdd with White in a cross
    [ashton] Tablut with camps, as the Bologna Tablut Challenge server applies it
    [berserk] OpenTafl's Berserk: commanders, a knight, and a piece that captures goes on capturing
    [sea-battle] OpenTafl's Sea Battle: edge escape, no throne, a strong king who cannot capture
    [magpie] OpenTafl's Magpie: corner escape; the king moves one square
    [foteviken] OpenTafl's Foteviken Tablut: edge escape, with camps that nobody may re-enter
    [alea-evangelii] OpenTafl's Alea Evangelii: corners of four squares
    [copenhagen-13] The rules of copenhagen on the 13×13 board of hnefatafl.org
    [copenhagen-7] The rules of copenhagen on a 7×7 board
    [brandubh-site] The 7×7 game of hnefatafl.org: the rules of brandubh, and White starts
    [berserk-archive-f7] Berserk Hnefatafl 11x11, with the knight on f7
    [sea-battle-13-parlett] Sea battle tafl 13x13, from the start of tablut-13-parlett
    [tyr-13-b] Tyr 13x13, a second layout
    [foteviken-11-open] Foteviken tablut 11x11, with larger camps that may be entered
   *[other] { $title }
}

## A variant's rules

rule_side_starts = { $side } starts.
rule_lots = Lots decide who starts.
# These four are what the messages below take as $pieces. $kinds counts them, and is 0 for no piece.
rule_any_piece = any piece
rule_any_piece_but_king = any piece but the king
rule_the_king = the king
rule_a_piece = a { $piece }
rule_movement = A piece moves along its rank or file, over empty squares.
rule_speed = The longest move is { $limit } for { $pieces }.
rule_jump = { $over ->
    [either] A { piece_kind } may jump over an adjacent soldier of either side.
   *[enemy] A { piece_kind } may jump over an adjacent enemy soldier.
}
rule_capturing_jump = { $over ->
    [either] A { piece_kind } may jump over an adjacent soldier of either side, and so captures an enemy.
   *[enemy] A { piece_kind } may jump over an adjacent enemy soldier, and so captures it.
}
rule_restricted_jump = { $over ->
    [either] A { piece_kind } may jump over an adjacent soldier of either side, from or onto a special square.
   *[enemy] A { piece_kind } may jump over an adjacent enemy soldier, from or onto a special square.
}
# $access is made of the clauses below.
rule_zone = The { zone_name } ({ $squares }): { $access }.
rule_zone_and_crossing = { $access }, and { $crossing }
rule_zone_and_entry = { $access }; { $entry }
rule_zone_stop = { $kinds ->
    [0] no piece may stop there
   *[other] { $pieces } may stop there
}
rule_zone_cross = { $kinds ->
    [0] no piece may cross it
   *[other] { $pieces } may cross it
}
rule_zone_enter = { $kinds ->
    [0] no piece may enter it from outside
   *[other] { $pieces } may enter it from outside
}
rule_zone_hostile = { $kinds ->
    [0] It acts against no piece.
   *[other] It acts against { $pieces }.
}
rule_throne_hostile = { $kinds_if_empty ->
    [0] Empty, it acts against no piece
   *[other] Empty, it acts against { $pieces_if_empty }
}; { $kinds ->
    [0] occupied, against no piece
   *[other] occupied, against { $pieces }
}.
rule_camp_shelter = { $kinds ->
    [0] Occupied, it spares no piece.
   *[other] Occupied, it spares { $pieces }.
}
rule_separate_camps = No piece goes from one camp to another.
rule_safe_squares = These never act against Black: { $squares }.
rule_two_sentences = { $first } { $second }
rule_tough = { $kinds ->
    [0] It takes three hostile sides to capture no piece.
   *[other] It takes three hostile sides to capture { $pieces }.
}
rule_corner_escape = White wins when the king reaches a corner, and Black when he is captured.
rule_edge_escape = White wins when the king reaches the edge, and Black when he is captured.
rule_repetition_draws = When a position has occurred { $times } times, the game is drawn.
rule_repetition_loses = When a position has occurred { $times } times, the side that made the last move loses.
rule_repetition_wins = When a position has occurred { $times } times, the side that made the last move wins.
rule_repetition_warns = When a position has occurred { $times } times, the referee warns, and play goes on.
rule_repetition_ignored = Repetition decides nothing.
rule_repetition_claim = Black may claim the game when a position has occurred { $times } times, or when five or more white pieces have stood alike { $times } times since the last capture.
rule_capture = A move captures each neighbouring enemy that has a piece of the mover, or a square that acts against it, directly opposite.
rule_king_armed = The king captures like any piece.
rule_king_hammer = The king captures only by moving, never as the far piece.
rule_king_anvil = The king captures only as the far piece, never by moving.
rule_king_unarmed = The king takes no part in captures.
rule_king_weak = The king is captured like any piece.
rule_king_strong = The king is captured on four sides, so never on the edge.
rule_king_middleweight = The king is captured on four sides, or on three at the edge.
rule_king_strong_by_throne = On and beside the throne the king is captured on four sides; elsewhere like any piece.
rule_king_strong_on_throne = On the throne the king is captured on four sides; elsewhere like any piece.
rule_officers = Two commanders or knights, or one and a corner, capture the king off the throne.
rule_mercenary = A captured mercenary stays, and changes side.
rule_guard = A guard never captures and is never captured.
rule_shieldwall = Shieldwall: a row on the edge, each with an enemy in front, falls when both its ends are closed. The king survives it.
rule_shieldwall_corner = A corner may close a shieldwall.
rule_shieldwall_from_front = A move in front of the row takes a shieldwall too.
rule_linnaean = The last defender beside the king on the centre can be captured against him.
rule_berserk_may_capture = Berserk: a piece that has captured may capture again while it can, and the king may then go to his goal.
rule_berserk_may_move = Berserk: a piece that has captured may move again.
rule_berserk_must_capture = Berserk: a piece that has captured must capture again while it can.
rule_berserk_must_move = Berserk: a piece that has captured must move again.
rule_exit_fort = Exit fort: White wins when the king is on the edge, can move, and has a wall that cannot be broken.
rule_encirclement = Encirclement: Black wins when no white piece has a way to the edge.
rule_no_move_loses = A side with no legal move loses.

## Why OpenTafl may play a game otherwise

opentafl_differs_board = a board that it cannot set up
opentafl_differs_illegal_move = an illegal move
opentafl_differs_rule = a rule that it lacks
opentafl_differs_repetition = its rule for repetition
opentafl_differs_shieldwall = its bugs with shieldwalls
opentafl_differs_exit_fort = its own test for an exit fort
opentafl_differs_no_move = its own test for a side with no move
opentafl_differs_officers = its bugs with a king among commanders or knights
opentafl_differs_guard = its bug with a jump over a guard
opentafl_differs_variation = a variation that it may misplace

## What each code of a finding means

code_syntax = Text that is not part of the notation
code_unknown_variant = The record names rules that are not known
code_bad_rules = A rule string or a board cannot be used
code_bad_position = The start position cannot be played
code_too_large = The game is past a limit
code_game_over = A move comes after the end of the game
code_off_board = A square or a hole is not on the board
code_no_piece = There is nothing to move
code_wrong_side = The piece belongs to the other side
code_not_straight = A move is not along a rank or a file
code_occupied = The destination is taken
code_blocked = A piece is in the way
code_too_far = A move is longer than the piece may go
code_restricted_square = A piece uses a special square that it may not
code_must_continue = A berserk run is broken off
code_double_pass = A player passes twice running
code_no_peg_in_hand = A peg is placed from an empty hand
code_swap_same_side = Two pegs of one colour are swapped
code_swap_off_line = The swapped pegs share no line
code_swap_back = A swap is undone at once
code_false_capture = A claimed capture did not happen
code_false_alignment = A claimed alignment did not happen
code_wrong_board = A logged board is not what the moves give
code_unfinished = The board did not end the game
code_wrong_result = The stated result is contradicted
code_missing_capture = A capture is not claimed, though others are
code_missing_alignment = An alignment is not claimed, though others are
code_repetition = A position occurs for the third time
code_ambiguous_result = Nothing says which side 1-0 or 0-1 means
code_move_number = The move numbers skip
code_forfeit = A server refused a move, which lost the game
code_hidden_move = A title, a comment or a tag seems to hold part of the game
code_bad_date = The Date tag holds no date
code_wrong_mover = The record gives a move to the side that did not make it

## Findings

# $cause is the sentence about the illegal move.
finding_tafl_move_in_hept = { $cause }; it looks like a tafl move, but this is a Hept game
# $claims counts the squares or lines in $claimed, and $effects those in $actual. Either may be 0.
finding_false_capture = { $claims ->
    [0] { $mv } claims a capture
   *[other] { $mv } claims a capture on { $claimed }
}, { $effects ->
    [0] but captures nothing
   *[other] but captures only { $actual }
}
finding_false_alignment = { $claims ->
    [0] { $mv } claims an alignment
   *[other] { $mv } claims an alignment on { $claimed }
}, { $effects ->
    [0] but aligns nothing
   *[other] but aligns only { $actual }
}
finding_false_count = { $claims ->
    [one] { $mv } claims 1 capture
   *[other] { $mv } claims { $claims } captures
}, { $effects ->
    [0] but captures nothing
   *[other] but captures { $actual }
}
finding_wrong_mover = the record gives { $mv } to { $named }, but it is { $turn }'s turn: a move may be lost, or the sides mixed up
finding_missing_capture = { $mv } captures { $squares }, which the record does not claim
finding_missing_alignment = { $mv } aligns { $lines }, which the record does not claim
# $moments is a list of the next two messages.
finding_repetition = { $mv } repeats a position once too often: it also stood { $moments }
finding_stood_at_start = at the start
finding_stood_at_move = at move { $number }
finding_false_repetition_claim = Black claims a win by repetition, but the last position allows none
finding_no_repetition_claims = these rules have no claim of a repetition
finding_wrong_board = the logged board differs on { $squares } from what the moves give
finding_forfeit_illegal = { $side } forfeits: { $cause } ({ $code })
finding_forfeit_legal = { $side } forfeits: the server refused { $mv }, though these rules allow it
finding_forfeit_unread = { $side } forfeits: the server could not read the move
finding_not_a_date = `{ $text }` is not a date such as 2026.01.31, 31/01/2026 or 2026.??.??
finding_not_a_result = `{ $text }` is not a result: use black, white, draw or *
# In the next four, $stated, $actual and $other are a tag's keywords, such as `black`, `1-0` or `king-captured`.
finding_wrong_result = the record's result is { $stated }, but the board's is { $actual } ({ $reason })
finding_two_results = the record states two results, { $stated } and { $other }
finding_wrong_termination = the record says the game ended by { $stated }, but the board ended it by { $actual }
finding_early_termination = the record says the game ended by { $stated }, but the board has not ended the game
finding_ambiguous_score = { $score } gives no result, since tafl players and chess players mean opposite sides by it
finding_unfinished = the board has not ended the game: { $side } is to move
finding_after_result = the game is over
finding_long_tag = the game has more than { NUMBER($limit) } bytes in its { $tag } tag
finding_other_board = the game is on the board `{ $named }`, but the board in use is `{ $loaded }`
finding_not_a_side = `{ $text }` is not a side: the First tag takes black or white
finding_two_firsts = the position has { $side } to move, but { $named } is named as the first
finding_rest_not_listed = any later { $code } findings of this game are not listed

## Notes on findings

note_berserk_run = { $side } is in a berserk run, and must go on
note_swapped_pegs = those pegs are now in { $holes }; they may be swapped again a turn later
note_black_may_claim = Black may claim the game here; otherwise play goes on
note_repetition_claim = the position must stand for the third time, or White's last move must set five or more pieces as they stood twice before, with no capture between
note_repetition_goes_on = who is forcing a repetition is for the players to judge, so play goes on
note_not_captured = the { $piece } on { $square } is not captured by this move
note_nothing_to_capture = there is no piece on { $square } to capture
note_holes_of_line = { $line } is { $holes }
note_no_such_line = this board has no line { $line }
# $target is a square or a line.
note_other_game = { $target } belongs to the other game
note_hole_on_no_line = { $hole } is on no line
note_hole_on_lines = { $hole } is on { $lines }

## Limits on one game

too_large_moves = the game has more than { NUMBER($most) } moves
too_large_claims = the game has more than { NUMBER($most) } claims on one move
too_large_tags = the game has more than { NUMBER($most) } tags
too_large_variations = the game has more than { NUMBER($most) } variations inside one another
too_large_notes = the game has more than { NUMBER($most) } comments and marks
too_large_other_text = the game has more than { NUMBER($most) } titles, comments and unreadable words
too_large_json_keys = the game has more than { NUMBER($most) } keys
too_large_json_depth = the game has more than { NUMBER($most) } levels of JSON
too_large_unrecorded_steps = the game has more than { NUMBER($most) } unrecorded steps of berserk runs to try

## Moves that cannot be read

syntax_tafl_move_in_hept = `{ $word }` is a tafl move, but this is a Hept game
syntax_one_square_in_tafl = `{ $word }` is one square, as in a Hept move, but this is a tafl game, where a move has two
syntax_hept_move_in_tafl = `{ $word }` is a Hept move, but this is a tafl game
syntax_not_a_hept_move = `{ $word }` is not a move: write b3, b3-a5, b3<>c4 or pass, then @ for the knob
syntax_not_a_tafl_move = `{ $word }` is not a move: write two squares, as in f1-f3, or f1-f3xe3 for a capture
syntax_after_the_end = `{ $word }` comes after `{ $ending }`, which ends the game

## Score sheets

sheet_brace_in_comment = this comment has another `{"{"}` inside it, so its `{"}"}` may be lost, and the moves up to there unread
sheet_game_in_comment = `{ $text }` is read as a comment, but seems to be part of the game: if it is a remark, put it in braces
sheet_misplaced_tag = a tag cannot stand here
sheet_square_in_remark = `{ $text }` is read as a remark, but it may tell of a move: write a move as a move, or put a remark in braces
sheet_game_without_sides = `{ $text }` seems to tell of another game, which is not counted: give its players their sides, as in `Ann (Black) beat Bo (White)`
sheet_unclosed_comment = this comment is never closed
sheet_broken_tag = `{ $text }` is not a whole tag: write it like [Variant "brandubh"]
sheet_doubtful_move = `{ $text }` leaves in doubt what was played: write only the moves that stand, and put a remark in braces
sheet_doubtful_knob = `{ $text }` does not show whether the knob was turned, or after which move: write @ after that move, and put a remark in braces
sheet_number_without_move = this move number has no move after it
sheet_numbers_restart = the numbers start again here: put a blank line before a new game, or mend the number
# `$side` and `$verb` are the sheet's own words.
sheet_side_apart_from_verb = `{ $side }` may be the winner, or go with `{ $verb }`: write the two together, or the winner last
sheet_heading_among_turns = `{ $text }` may head another game, or the turns of one player: end each game with its result or `*`, or number the turns
sheet_long_row = { NUMBER($turns) } turns stand under the number before this one, so it may count games: end each game with its result or `*`
sheet_stop_in_second_column = `{ $text }` stands in the second column, but is read as said of the side to move: name the side
sheet_variation_without_move_before = a variation needs a move before it, to replace
sheet_bracket_closes_nothing = this `)` closes no variation
sheet_empty_variation = this variation has no move
sheet_unclosed_variation = this variation is never closed
sheet_two_names = the sheet has two names for { $side }, `{ $one }` and `{ $other }`: keep one
sheet_two_firsts = `{ $one }` and `{ $other }` disagree on who began: keep one
sheet_nameless_first = `{ $text }` does not show which side began: write `Black starts` or `White starts`
sheet_nameless_result = `{ $text }` seems to tell the result, but not which side won: write it like `White wins`, `Black resigns` or `draw`, or name the players above the moves, as in `Black: Ann`
sheet_title_without_game = `{ $text }` is not a move, and no game follows for it to be the title of
sheet_move_in_title = `{ $text }` in the title may be a move: number the moves, or put the title in braces
sheet_side_or_surname = `{ $word }` is a side, and also the name of the other side's player: write the player's whole name, or the side without a capital
sheet_result_among_typed_moves = `{ $text }` has a result, where only moves can stand
sheet_number_out_of_order = move number { $number } stands where { $expected } is expected, so a row may be lost or repeated
sheet_row_without_first_turn = this row has no first turn, so its turn is read as that of the other side: write the turn before it
sheet_uneven_row = this row has { $turns ->
    [one] 1 turn
   *[other] { NUMBER($turns) } turns
} and the row above has { $above }, so a turn may be lost or extra

## Files that hold no games

format_lists_positions = it lists positions, each with one move, and holds no games: give the games that it was made from
format_numbers_cells = its moves are the numbers of cells, and nothing says how those are counted: write squares, as in f1-f3
epd_no_position = `{ $text }` does not start with a position
epd_no_side = `{ $text }` stands where the side to move should: write black or white, or a or d
epd_no_operation = `{ $text }` is not an operation of EPD, such as `bm d1-e1;` or `id "first";`
epd_repeated = the line has `{ $name }` twice

## Tables with a game in each row

csv_cell_after_last_column = `{ $cell }` stands after the table's last column
csv_not_a_count = `{ $cell }` stands in a column of counts
csv_not_a_result = `{ $cell }` is not a result: write black, white, draw, or the name of one of the row's players
csv_not_a_score = `{ $cell }` is not the result of one game: write 1-0, 0-1, 1/2, the winner's name, 1-0 forfeit, or 0-0 if neither came. In a spreadsheet, format the column as text
csv_not_a_pairing = `{ $cell }` does not name two players: write them like `Ann - Bo`, or `Ann - BYE`
csv_ditto_for_name = `{ $cell }` stands in the place of a name: write the name in each row
csv_absence_for_name = `{ $cell }` stands in the place of a name: write the name, with a result such as 1-0 forfeit, or BYE if there was no opponent
csv_first_player_missing = the row has no first player: write the name in each row, or BYE if the other had no opponent
csv_name_alone = `{ $cell }` stands alone in its row: write a player's name and BYE in the players' cells, or start the line with # if it is a heading
csv_unclear_bye = the row has no opponent, and `{ $cell }` does not show what it scores: write 1, 1/2 or 0 as its result, or start the line with # if it is no bye
csv_bye_beside_game = `{ $cell }` has a bye in the row of a game: give it a row of its own, with BYE for the opponent
csv_row_of_ranking = this row seems to be of a ranking, and not of a game: keep the ranking in another file, or start its lines with #
csv_headings_in_two_rows = this row has more headings: write each column's heading in one cell, as in `Black first name`
csv_legend_below_rows = this line reads the scores the other way round from the rows above it: move it above the headings
csv_result_under_other_heading = `{ $cell }` may tell the result, but its heading does not say how: head the column Result, or Winner
csv_result_of_unplayed_game = the row has a result, but `{ $cell }` says that the game does not count: empty one of the two cells
csv_second_game_in_row = `{ $cell }` is the result of a second game: give each game a row of its own
csv_game_retold = an earlier row has this game from the other player's side: keep one row, or give each game its own round or date
csv_line_not_listed = this line is no result like the others: write it like `Ann - Bo 1-0` or `Bye: Ann`, or start it with # if it is a remark
csv_row_without_cells = this line is no row of the table, whose cells are parted by `{ $delimiter }`
csv_row_not_lined_up = this line does not show what stands in which column: put each cell under its heading, with two spaces between cells
csv_moves_outside_their_column = `{ $cell }` stands outside the column of moves: put all of a game's moves in one cell
csv_move_after_gap = `{ $cell }` follows a cell without a move, so one may be lost: fill that cell, or close the gap
csv_moves_in_tag = `{ $cell }` is kept as a tag, but it has moves: a cell or a line end may be lost before it
csv_short_row = the row has { $found ->
    [one] 1 column
   *[other] { NUMBER($found) } columns
}, but the table has { $needed }

## JSON

json_moves_not_a_list = `Moves` is not a list of moves
json_not_a_move = `{ $text }` is not a move such as "d1-d3"
json_not_a_result = `{ $text }` is not a result: use Black, White, Draw or Ongoing
json_cut_off = the JSON is cut off here
# `$cause` comes from the JSON parser, in English.
json_malformed = this is not the JSON of a game: { $cause }
json_key_twice = the key `{ $key }` is given twice
json_key_missing = this object is not a game: it has no `{ $key }`
json_no_moves = this object is not a game: no key has a string or an array of moves
json_two_keys_of_moves = both `{ $one }` and `{ $other }` may be the game's moves
json_other_moves = `{ $other }` has moves too, and only those of `{ $key }` are refereed
json_moves_not_a_string = `moves` is not a string of moves
json_malformed_chat = `messages` is not a list of objects with `username` and `content`

## OpenTafl's files

otg_unclosed_bracket = this `[` is never closed
otg_not_a_tag = `[{ $text }]` is not a tag such as [result:1]
otg_tag_twice = the tag `{ $tag }` is given twice, but a file holds one game
otg_turn_out_of_order = turn { $number } stands where { $expected } is expected; OpenTafl drops the turns after a gap
otg_not_a_move = `{ $word }` is not a move such as e5-e8 or Ke5-e8xe9
otg_empty_turn = this turn has no move
otg_no_rules = the file has no [rules:…] tag
otg_not_a_result = `{ $text }` is not a result: use 1, -1, 0 or ?
otg_not_a_turn_number = `{ $word }` is not a turn's number such as 7. or 7a.1.1a.
otg_variation_of_no_move = this variation leaves a move that the file does not have

## Logs of the Bologna Tablut Challenge

bologna_cut_before_answer = the log is cut off before the server answers this move
bologna_cut_in_board = the log is cut off in this board
bologna_cut_before_board = the log is cut off before the board that follows this move
bologna_cut_in_entry = the log is cut off in this entry
bologna_cut_before_game = the log is cut off before the game begins
bologna_line_ends_lost = several lines of the log stand here as one: its line ends are lost
bologna_move_after_refusal = this move follows one that the server did not accept
bologna_stray_capture = this capture names no square, or follows no move
bologna_second_game = a second game starts here, but a log holds one
bologna_no_repeats = this line gives no number of repeats
bologna_confirms_no_move = the server confirms a move here, but none can be read before it
bologna_unknown_line = `{ $line }` is not a line of a server's log
bologna_not_a_row = `{ $row }` is not a row of a board: nine of O, W, B, K and T

## Why a format cannot express a game. Each follows a colon, after the game and the format are named

write_unknown_rules = the game's rules are not known
write_only_tafl = it holds only tafl games, and this is Hept
write_no_start_position = it has no place for the game's own start position
write_no_first_side = it has no way to say that { $side } starts
write_too_large = it is too large
write_unreadable = its text cannot be read
write_unreadable_start = its start position or first side cannot be read
write_no_archive_type = the archive has no game type for { $variant }
write_only_some_variants = it holds only { $variants }, and this game is { $name }
write_needs_moves = it tells the board by the moves, and this game has none
write_no_playable_start = the game has no start that can be played
write_rows_too_large = its rows would take more than { $mebibytes } MiB
write_row_too_large = it is larger than the { $mebibytes } MiB that a row may hold
write_heading_too_long = the tag `{ $tag }` would have a heading of more than { $most } bytes
write_too_many_columns = a table has at most { NUMBER($most) } columns, one for each tag
write_one_game_a_file = a file holds one game

## The library's writer

write_unknown_format = `{ $name }` is not a format that can be written: use { $formats }
write_inexpressible = the game cannot be written as { $format }: { $cause }

## What a format has no place for. Each is an item of a list, as in "csv cannot hold tags or comments"

loss_rules = the name of the rules
loss_tags = tags
loss_comments = comments
loss_signs = the signs ] and | in text
loss_variations = variations
loss_marks = marks
loss_captures = captures
loss_vague_claims = claims that name no square
loss_result = the result
loss_second_result = a second result
loss_stop = a resignation or timeout

## Games that another program will not take as they are written

# `$games` is a count of games, or the name of one.
importer_opentafl_differs = OpenTafl may play { $games } otherwise
importer_site_refuses = hnefatafl.org cannot import { $games }
# Each of these follows "because of".
importer_site_board = a board that is not 11×11
importer_site_long_game = more than { $most } moves
importer_site_high_rank = a move from rank 10 or 11
importer_site_illegal_move = an illegal move
importer_site_repetition = a position that White repeats

## Queries

# Keys, signs and values, such as plies<60 or draw, are the query's own language, and are never translated.
query_empty = the query is empty
query_too_long = the query has more than { NUMBER($bytes) } bytes
query_too_many_replays = a query may have { $most } values of { $keys } in all
query_open_quote = this quote has no { $quote } to close it
query_missing_key = a term starts with a key, as in plies<60
query_missing_value = a value is missing here
query_text_after_value = this cannot be part of the value: put a space between terms, and quotes around such a value
query_lone_and = terms need only a space between them, and must all hold
query_lone_or = commas give alternatives, as in result=black,draw
query_lone_not = a term is negated by its sign, as in result!=draw
query_lone_word = `{ $word }` is no term: write KEY=VALUE, with quotes around a value that has spaces
query_wrong_sign = `{ $key }` takes only { $signs }
query_not_a_date = `{ $value }` is not a date such as 2026, 2026-01 or 2026-01-31
query_not_a_number = `{ $value }` is not a whole number
query_not_a_result = `{ $value }` is not a result: use black, white, draw or unknown
query_not_true_or_false = `{ $value }` is neither true nor false
query_unknown_value = { $key ->
    [ending] `{ $value }` is not an ending
    [finding] `{ $value }` is not a finding's code
   *[has] `{ $value }` is not something that a game has
}
query_unknown_value_near = { query_unknown_value }; did you mean `{ $nearest }`?
query_unknown_value_choices = { query_unknown_value }: use { $choices }
query_two_stars = a row of the position has room for only one *
query_position_forms = a tafl position has rows between slashes, and one of Hept has b, w, a dot or ? for each hole
query_empty_position = the position is empty: { query_position_forms }
query_wrong_letter = `{ $letter }` cannot stand here: { query_position_forms }
query_not_alignments = `{ $value }` is not Black's and White's alignments, as in `0 1`
query_date_order_open = the dates of { $file } do not settle whether the day or the month comes first, which matters for { games }; the day is taken first, so write 2026-03-04 if 03/04/2026 is in March
query_unseen_tag = no game has the tag `{ $name }`
query_unseen_tag_near = no game has the tag `{ $name }`; did you mean `{ $nearest }`?
query_unseen_variant = no game has the variant `{ $name }`; did you mean `{ $nearest }`?

## Mendings

# Each of these names a change to a record. It is shown alone, and as the $mending of the messages further down.
# $old and $new are moves, $moves is a list of them, and $number is a move's number on the sheet.
mending_replace = { $new } in place of { $old } at move { $number }
mending_replace_turned = { $new } in place of { $old } at move { $number }, with the board read from the other side
# In the next three, the finding has already shown which move is replaced.
mending_this_move = { $new }
mending_this_move_turned = { $new }, with the board read from the other side
mending_this_claim = { $new }, with its claim corrected
mending_exchange = playing { $new } and { $old } in the other order, at move { $number }
mending_drop_word = dropping `{ $old }` at move { $number }
# In the next two, $count is how many moves are dropped, for a language in which the words agree with it.
mending_drop_written_twice = { $count ->
   *[other] dropping { $moves }, written twice at move { $number }
}
mending_drop_taken_back = { $count ->
   *[other] dropping { $moves }, taken back at move { $number }
}
mending_add = { $alternatives ->
    [0] adding { $moves }
   *[other] adding { $moves } (other moves would fit too)
}
mending_add_move = { mending_add }, where a move is missing before { $next } at move { $number }
mending_add_row = { mending_add }, where row { $row } is lost
mending_add_rows = { mending_add }, where the text of rows { $first } to { $last } is lost
mending_turn_player = reading one player's moves from the other side, from { $old } at move { $number } on
mending_turn_board = reading the board from the other side, from { $old } at move { $number } on
mending_and_next = { $mending }, and { $next }

mending_unless_word = { $mending }, unless the word means something else
mending_unless_smaller_slips = { $mending }, unless there are several smaller slips
mending_unless_cut_off = { $mending }, unless the end of the game is cut off
mending_unless_next_game = { $mending }, unless another game begins with { $first }
mending_unless_other_rules = { $mending }, unless the game was played by other rules
mending_unless_lost_row = { $mending }, unless a row is lost at move { $number } or earlier

## Advice on a finding

advice_mending = { $mending } would make the rest of the game legal
# This $mending ends in an aside, which the comma closes.
advice_mending_with_aside = { $mending }, would make the rest of the game legal
advice_missing_move = a move seems to be missing before { $next } at move { $number }
advice_missing_move_of_side = a move of { $side } may be missing before this one
advice_game_ended = the game ended at move { $number }; if play went on, it was by other rules
# $other and $own are the names of variants.
advice_other_rules = the game is valid as { $other }; it is refereed here as { $own }
advice_other_game = the game is valid as { $other }, the other game; it is refereed here as { $own }

## What a switch of the rules is about, where no game decides it

undecided_start = some squares of the start, which no move touches
undecided_goal = the king's goal
undecided_strength = the king's strength
undecided_armed_king = how the king captures
undecided_corners = the corners
undecided_throne = whether there is a throne
undecided_camps = camps
undecided_hostile_corners = whom the corners act against
undecided_empty_throne = whom the empty throne acts against
undecided_occupied_throne = whom the occupied throne acts against
undecided_crossing_throne = who may cross the throne
undecided_stopping_on_throne = who may stop on the throne
undecided_speed = how far pieces move
undecided_shieldwalls = shieldwalls
undecided_exit_forts = exit forts
undecided_encirclement = encirclement
undecided_repetition = repetition
undecided_linnaean = the Linnaean capture
undecided_king_jump = the king's jump
undecided_berserk = berserk runs
undecided_jumps_over_own = jumps over one's own side

## Ratings of players, and why a tournament's table lists a game

rating_estimate = { $value } ± { $margin }
rating_won_all = won every game
rating_lost_all = lost every game
rating_unplayed = played no game
listed_game_invalid = it is invalid ({ $code })
listed_game_no_player = it does not name both players
listed_game_one_player = one player has both sides
listed_game_no_result = it has no result
listed_game_guessed_result = nothing says which side its 1-0 or 0-1 means
listed_game_copy = it is a copy of another game
listed_game_swapped_sides = another record has this game, with the sides the other way round
listed_game_disagreement = another record of this game has another result
listed_game_same_round = another record has these players in this round too

## Lists of aliases

alias_unreadable = `{ $text }` is not two names; write `Old spelling = Name`
alias_contradiction = `{ $old }` cannot be `{ $name }`, since line { $line } makes it `{ $other }`
alias_circle = the aliases of `{ $name }` lead back to it; keep only those that lead to the right name

## Reading files

# The words of the system or of another library, which are not translated.
file_foreign_words = { $words }
file_cannot_read = cannot read { $file }
file_cannot_read_because = cannot read { $file }: { $cause }
# $cause starts with the folder's name.
file_cannot_list = cannot list { $cause }
file_endless_ignore_file = { $folder }: { $file } is not a plain file
file_fault_at = { $file }:{ $line }:{ $column }: { $cause }
file_holds_no_game = { $file } holds no game
file_too_large = it is larger than { $mib } MiB
file_game_too_large = the game is larger than { $mib } MiB
file_game_endless = the game is larger than { $mib } MiB; the rest of the file is not read
file_game_cannot_be_passed = a game is too large to read past
file_broken_encoding = line { $line } is not { $encoding }, which the file is read as
file_mixed_encodings = cannot read { $file }: { $cause }; save it in one encoding, or name that with --encoding
file_encoding_too_narrow = { $encoding } cannot hold the new text
file_bad_shard = write K/N with K from 1 to N, such as 2/4

## Archives and compressed files

# $packing is gzip, zstd, xz, bzip2 or zip.
archive_window_too_large = the { $packing } data needs a window past the limit of { $mib } MiB: unpack it first, or pack it with a smaller one
archive_corrupt_data = the { $packing } data is cut off or corrupt: { $cause }
archive_endless_zeros = it goes on with nothing but zeros
archive_wrong_checksum = its checksum is wrong
archive_at_member = at { $member }: { $cause }
archive_nested = an archive inside another is not opened
archive_member_method = it is packed by the method { $method }, which is not read: unpack the file, or pack it with Deflate
archive_member_locked = it needs a password
archive_tar_cut_off = the tar file is cut off
archive_tar_header_too_large = a header in the tar file is too large
archive_tar_goes_on = there is more data after the end of the tar file
archive_zip_stream_too_large = a zip file of { $mib } MiB or more must be a plain file, not a stream
archive_zip_corrupt = the zip file is cut off or corrupt: { $cause }
archive_zip_index_too_large = the zip file's index is missing, or past the limit of { $mib } MiB
archive_zip_same_names = two members of the zip file have one name, and one would hide the other
archive_zip_overlaps = the zip file's members overlap

## Office files

office_corrupt = it is damaged, or not what its name says: open it and save it again
office_password = it needs a password: save a copy without one, and give that
office_too_large = { $unit ->
    [mib] it is past the limit of { NUMBER($most) } MiB
    [unpacked_mib] it is past the limit of { NUMBER($most) } MiB unpacked
    [cells] it is past the limit of { NUMBER($most) } cells
    [nodes] it is past the limit of { NUMBER($most) } XML nodes
   *[levels] it is past the limit of { NUMBER($most) } levels of XML
}: save its games in smaller files, or as plain text
office_pdf = it is a PDF: give the file that it was made from, or copy its moves into a text file
office_picture = it is a picture: type its moves into a text file, and give that
office_other_kind = this kind of office file is not read: save it as .docx or .xlsx, and give that
# $column is in letters, as in cell B7.
office_cell = cell { $column }{ $row }
office_paragraph = paragraph { $number }
office_table_cell = table { $table }, row { $row }, cell { $cell }
office_header = page header
office_footer = page footer
office_text_box = text box

## Writing files

output_cannot_write = cannot write { $file }
output_cannot_write_because = cannot write { $file }: { $cause }
output_cannot_make_folder = cannot make the folder { $folder }
output_read_only = it is read-only
output_being_written = something else is writing it
output_being_changed = something else is changing it, so it is not overwritten
output_changed_meanwhile = something else has changed it since it was read, so it is not overwritten
output_only_copy = it may hold the only copy of some games: name another file, or delete it
output_line_changed = line { $line } is not as it was read
output_line_gone = line { $line } is gone
output_interrupted = error: interrupted; { $file } is left as it was
output_office_file = { $file } is an office file, which is never rewritten: `arbitre convert --fix --to agn` gives its games as text
output_named_twice = { $flag } and { $other_flag } name the same file, { $file }
output_named_as_packed = { $file } is named as packed, but the output is plain: pipe it to gzip or zstd
output_named_as_office_file = { $file } is named as an office file, but the output is plain text: name it otherwise
output_other_kind = { $kind ->
    [report] { $file } is no earlier report
    [baseline] { $file } is no earlier baseline
    [log-of-a-match] { $file } is no earlier log of a match
    [export-of-positions] { $file } is no earlier export of positions
    [table-of-standings] { $file } is no earlier table of standings
    [file-of-puzzles] { $file } is no earlier file of puzzles
    [score-sheet] { $file } is not empty, and may have been filled in
   *[page-or-picture] { $file } is no earlier page or picture
}, so { $flag } does not overwrite it: name another file, or delete that one
output_other_workbook = { $file } is no earlier output of this command, or has been saved since, so { $flag } does not replace it: name another file, or delete this one
output_exists_already = { $file } exists already, and { $flag } never replaces a round: name another file, or delete this one
workbook_needs_file = a workbook needs a file whose name ends in .xlsx, such as `-o table.xlsx`
workbook_cell_too_long = row { $row } has a cell of more than { NUMBER($most) } characters, which no workbook can hold: write a .csv file
workbook_too_many_rows = a workbook holds only { NUMBER($rows) } rows: write a .csv file
workbook_kept = the workbook
output_is_input = { $file } is an input, and would be overwritten
output_is_input_in_folder = { $file } is an input, and would be overwritten: write to another folder
output_is_packed_input = { $file } is an input, and would be overwritten with plain text
output_would_lose_unselected = { $file } is an input, and would lose the games that are not selected
output_would_lose_unread = { $file } is an input, and not all of { $format } is converted: write to another file
output_would_lose_letters = { $file } is an input that is not UTF-8, and its letters may be lost: name them with --encoding
# $loss is a count of games, or a list such as "comments and variations".
output_would_lose = { $file } is an input and is left as it was, since it would lose { $loss }
output_named_by_tags = { $file } exists, and a name that comes from tags never replaces a file: write to another folder
output_other_content = { $file } exists with other content: write to another folder, or add --overwrite

## Memory

# $what names what is kept, and may be singular or plural: "the table", "the openings".
room_too_little = { $what } would need more than the { $mib } MiB that `ulimit -v` leaves: raise that limit, or give fewer games
room_the_file = it
room_baseline = the baseline
room_copies = the search for copies
room_sorting = the sorting
room_new_text = the new text
room_changes = the changes and messages
room_diff = the diff
room_file_names = the names of the files
room_openings = the openings
room_played_rounds = the rounds that have been played

## Engines, as they are described

engine_bad_argument = { $flag } '{ $argument }': { $cause }
engine_open_quote = a quote in the command `{ $command }` is never closed
engine_bad_name = `{ $name }` cannot name an engine: a name has a letter or a digit, no control character, and at most { $most } characters
engine_same_name = two engines are named `{ $name }`
engine_needs_command = `{ $protocol }` needs a command
engine_takes_no_command = `{ $protocol }` is built in, and takes no command
engine_mistyped_protocol = `{ $name }` is not a protocol; did you mean `{ $meant }`?
engine_unknown_protocol = `{ $name }` is not a protocol; an engine is { $protocols }
engine_protocol_with_command = { $protocol }:COMMAND
engine_built_in = { $protocol }
engine_has_no_options = `{ $protocol }` has no options
engine_setting_not_one_line = `{ $name }` must be one value on one line
engine_two_clocks = an engine has `tc` or `movetime`, not both
engine_file_empty = the file has no `[[engine]]` table
engine_only_one = { $flag } takes one engine, and { $file } has { $engines }
engine_file_is_config = { $file } never holds commands: keep engines in a file of their own

## What a protocol cannot express

protocol_cannot_play = { $engine } cannot play this match: { $cause }
protocol_unknown_rules = { $protocol } knows only { $known }, and the match is { $rules }
protocol_only_tafl = opentafl is only for tafl games
protocol_lacks_rule = opentafl cannot express the rule `{ $rule }` of { $rules }
protocol_within_run = opentafl cannot begin within a berserk run, where opening { $opening } ends
protocol_no_position = htp cannot set up a position, as opening { $opening } needs
protocol_needs_side = its command needs {"{"}side{"}"}, as in `./player {"{"}side{"}"} {"{"}seconds{"}"} {"{"}host{"}"}`
protocol_value_not_offered = its option { $option } takes { $offered }, and not { $refused }
protocol_option_out_of_range = its option { $option } takes a whole number from { $least } to { $most }, and not { $refused }
protocol_mistyped_option = it has no option `{ $option }`; did you mean `{ $meant }`?
protocol_unknown_option = it has no option `{ $option }`, only { $listed }
protocol_lists_no_options = it has no option `{ $option }`, nor any other
protocol_lists_no_variant = { $engine } lists no option Variant, so it may not know that the rules are { $rules }
protocol_untold_board = { $engine } is not told of the board `{ $board }`, for which uci has no word
protocol_untold_rules = { $engine } may not know `{ $rules }` in the rules, for which { $protocol } has no word
protocol_untold_claim = { $engine } is told that whoever repeats a position loses (`tfr:w`), as opentafl cannot say that White always does
protocol_ignored_repetition = { $engine } is told that repetition ends no game (`tfr:i`), but OpenTafl's own AI still searches as if it were a draw
protocol_untold_nodes = { $engine } is not told the limit on nodes, for which its protocol has no word
protocol_untold_limits = { $engine } is not told its limits, for which htp has no word, but must keep to them
protocol_whole_seconds = { $engine } is told a second for each move, since bologna counts whole seconds, but has less

## The terms of a match

match_needs_two_engines = a match needs two engines: give --engine again, as in --engine random
match_out_of_range = { $term ->
    [engines] a match takes { $least } to { NUMBER($most) } engines, not { $value }
    [concurrency] a match takes { $least } to { NUMBER($most) } games at once, not { $value }
    [moves] a match takes { $least } to { NUMBER($most) } moves in a game, not { $value }
   *[random_moves] a match takes { $least } to { NUMBER($most) } random moves, not { $value }
}
match_bad_clock = `{ $text }` is not seconds and an increment, as in 10+0.1
match_no_time = a time or a count of nodes must be above 0, and a clock cannot start empty
match_time_too_long = no time may be longer than { NUMBER($seconds) } seconds
match_already_over = the game is already over, as { $reason }
match_no_opening = { $file }: game { $game } is no opening: { $cause }
match_opening_played_out = { match_no_opening }; --opening-plies takes only the first moves of each game
match_openings_left_out = left out of the openings: { games } already over by then
match_openings_unusable = the openings cannot be used, so no game is played
match_opening_other_rules = opening { $opening } is { $theirs }, but the match is { $ours }
match_opening_too_long = an opening has { $moves } moves, and games are drawn at { $most }
match_few_openings = { $openings ->
    [one] with only 1 opening
   *[other] with only { NUMBER($openings) } openings
}, engines that never vary repeat their games, and the figures then mislead
match_bad_bounds = give two numbers with a comma between, as in 0,5
match_bad_expectation = give a share of the points, as in 55% or 0.55, or the word sprt
match_bad_resign_rule = `{ $text }` is no rule for resigning: write `movecount=3 score=400`, with numbers above 0, and `twosided=true` if both engines must agree
match_bad_draw_rule = `{ $text }` is no rule for a draw: write `movenumber=40 movecount=8 score=10`, with a movecount above 0
match_no_scores = { $engine } gives no scores, so it never resigns or draws by adjudication
match_expects_missing_sprt = --expect sprt needs --sprt
match_sprt_needs_two = --sprt compares two engines, and there are { $engines }
match_sprt_bad_gains = { $model ->
    [normalized] an SPRT needs elo0 below elo1, and both from -{ $most } to { $most } in normalized Elo
   *[logistic] an SPRT needs elo0 below elo1, and both from -{ $most } to { $most } in logistic Elo
}
match_sprt_bad_chances = an SPRT needs alpha and beta above 0 and below 0.5

## What stops a match

# $cause is one of the forfeits below, with "it" as its subject.
match_never_started = { $engine } did not start: { $cause }
match_last_words = its last words were:
match_not_a_folder = { $folder } is not a folder
match_cannot_run = cannot run `{ $program }` for { $engine }
match_cannot_watch = cannot watch over an engine
match_cannot_start_engine_threads = cannot start the threads for an engine
match_cannot_start_game_threads = cannot start a thread for each game
match_cannot_listen = cannot listen on 127.0.0.1:{ $port }
match_cannot_accept = cannot accept a connection
match_cannot_use_connection = cannot use a connection
match_cannot_write_log = cannot write the log
match_interrupted = interrupted after { games }
match_interrupted_with_file = interrupted after { games }; the same command with --resume goes on

## Going on with a match. "It" is a game in the file.

resume_named_for_other_format = { $file } is named for another format, but a match saves AGN: `arbitre convert` it later
resume_file_exists = { $file } already exists: go on with --resume, or save to another file
resume_not_utf8 = { $file } is not UTF-8, which is what a match would add to it: save it as that first
resume_may_be_cut_short = { $file }: the last game may be cut short: write its result below its moves, or remove it
resume_was_cut_short = the file's last game was cut short, and is played again
resume_other_match = { $file }: game { $game } is not of this match: { $cause }
resume_no_round = it has no round such as 1.2, so no match saved it
resume_no_result = it has no result
resume_other_length = it ends after { half_moves }, but games would be drawn at { $most }
resume_same_round = an earlier game is round { $round } too
resume_other_tag = its { $tag } is `{ $found }`, but would be `{ $wanted }`
resume_missing_tag = it has no { $tag } tag, which would be `{ $wanted }`
resume_surplus_tag = its { $tag } is `{ $found }`, but this match has none
resume_other_engine = { $engine } played it with another command or other options
resume_round_beyond = its round is beyond the { games } of this match
resume_other_rules = it is { $theirs }, but the match is { $ours }
resume_other_opening = it does not begin with the opening of its round

## Forfeits

forfeit_news = { $engine } loses round { $round }. { $cause }.
# The subject of every forfeit: the engine of a side, which begins a sentence, or an engine that was just named.
forfeit_who = { $who ->
    [black] Black
    [white] White
   *[engine] it
}
# $awaited is one of the messages forfeit_awaited_… below.
forfeit_exited = { forfeit_who } exited with status { $status } before it sent { $awaited }
# $signal is as the system names it: "signal 9 (SIGKILL)".
forfeit_killed = { forfeit_who } was ended by { $signal } before it sent { $awaited }
forfeit_hung_up = { forfeit_who } hung up before it sent { $awaited }
forfeit_late = { forfeit_who } did not send { $awaited } within { $seconds } s
forfeit_deaf = { forfeit_who } does not read its input
forfeit_fatal_error = { forfeit_who } reported a fatal error
forfeit_unframed = { forfeit_who } sent a message that does not begin with a length of 16 KiB or less
forfeit_not_a_move = { forfeit_who } sent a reply that is not a move
forfeit_refused_size = { forfeit_who } refused the size of the board
forfeit_refused_first_side = { forfeit_who } refused the side that starts
forfeit_refused_move = { forfeit_who } refused the legal move { $mv }
# $cause is one of the three messages below.
forfeit_illegal_move = { forfeit_who } played an illegal move: { $cause }
forfeit_move_of_other_side = { $mv } moves a piece of the other side
forfeit_move_refused = { $mv } is refused, as { $finding }
forfeit_awaited_move = a move
forfeit_awaited_word = `{ $word }`
forfeit_awaited_name = its name
forfeit_awaited_connection = its name to the referee's port
forfeit_awaited_version = an answer to `protocol_version`
forfeit_awaited_size_answer = an answer to the size of the board
forfeit_awaited_first_side_answer = an answer to the side that starts
forfeit_awaited_move_answer = an answer to the legal move { $mv }

## The summary of a match

match_percent = { $percent }%
# $sign is + or nothing. A number below 0 has its own.
match_signed = { $sign }{ $number }
match_with_margin = { $value } ± { $margin }
match_tally = { $engine } +{ NUMBER($won) } ={ NUMBER($drawn) } -{ NUMBER($lost) }
match_running_elo = Elo { $elo }
match_running_llr = LLR { $llr }
match_label_sides = Sides
match_sides = Black won { $black }, White { $white }, drawn { $drawn }
match_label_endings = Endings
# $termination is the value of a Termination tag, such as king-captured.
match_ending = { NUMBER($games) } { $termination }
match_label_forfeits = Forfeits
match_forfeits = { NUMBER($games) } by { $engine }
match_label_search = Search
# $figures is a list of the next three.
match_search = { $engine }: { $figures }
match_search_depth = depth { $depth }
match_search_speed = { NUMBER($nodes) } nodes/s
match_search_time = { $seconds } s a move
match_lived_on_margin = { $engine } took { $taken } s a move where it had { $allowed } s, so the results are not of that time control: lower --margin to enforce it
match_label_score = Score
match_score = { $tally } against { $opponent }, { $share }
match_label_pairs = Pairs
# $counts is five numbers.
match_pairs = { $pairs ->
    [one] { $counts } with 0, ½, 1, 1½ and 2 points, of 1 pair
   *[other] { $counts } with 0, ½, 1, 1½ and 2 points, of { NUMBER($pairs) } pairs
}
match_label_elo = Elo
match_elo_no_pair = unknown until a pair is played
match_elo_one_sided = unknown, as one engine won every game
match_elo_no_interval = { $elo }, from pairs too few or too alike for an interval
match_elo_and_normalized = { $elo } (normalized { $normalized })
match_label_superiority = LOS
match_superiority = { $chance } likely that { $engine } is the stronger
match_label_sprt = SPRT
match_sprt_passed = passed: a gain of { $elo1 } is accepted, and not { $elo0 }
match_sprt_failed = failed: a gain of { $elo0 } is accepted, and not { $elo1 }
match_sprt_undecided = undecided between { $elo0 } and { $elo1 }
match_sprt_void = undecided, since most games repeat an earlier one move for move: give --random-openings, or more --openings
match_sprt = { $decision }; LLR { $llr } ({ $lower }, { $upper })
match_unmet_score = --expect is not met: { $engine } scored { $score }, not { $least }
match_unmet_sprt = --expect is not met: the SPRT has not passed
match_unmet_sprt_void = --expect is not met: the SPRT is { match_sprt_void }
match_unmet_faults = --expect is not met: faults or timeouts decided { games }, and --allow-faults is { $allowed }

## A suite of test positions

suite_bad_position = { $file }: position { $position } cannot be used: { $cause }
suite_no_best_move = it has no `bm` or `am`; `arbitre annotate --puzzles 2 --epd` writes positions that do
suite_unusable = the suite cannot be used, so no engine is asked
suite_lapse = { $engine } fails position { $position }: { $cause }
suite_column_engine = Engine
suite_column_missed = Missed
suite_column_played = Played
suite_column_wanted = Wanted
suite_column_id = Id
suite_any_but = not { $moves }
suite_more_misses = and { NUMBER($more) } more, which --format json lists
suite_score = { $engine } solved { NUMBER($solved) } of { NUMBER($attempted) }, { $share }
suite_unmet_faults = --expect is not met: faults or timeouts cost { NUMBER($faults) } of the answers, and --allow-faults is { $allowed }

## An engine's rules against the referee's

crosscheck_needs_uci = { $engine } cannot be asked about a position: only a uci engine can. A match against `random` still shows any move that it wrongly plays or refuses
crosscheck_no_answer = { $engine } answers neither `d` with `Fen: POSITION`, nor `go perft 1` with lines such as `d1e1: 1` and then `Nodes searched: N`. Either is enough. Until then, a match against `random` shows any move that it wrongly plays
crosscheck_no_board = { $engine } does not answer `d` with `Fen: POSITION`, so only its legal moves are compared, and not its board or who wins
crosscheck_no_moves = { $engine } does not answer `go perft 1` with lines such as `d1e1: 1` and then `Nodes searched: N`, so its legal moves are not compared
crosscheck_no_result = { $engine } prints no `Result:` line, so its verdict on a game is not compared
crosscheck_parts = { $engine } and the referee part after { half_moves }:
crosscheck_referee_ends = For the referee, { $outcome }.
crosscheck_referee_goes_on = For the referee, the game goes on.
crosscheck_result = For { $engine }, the result is `{ $result }`.
crosscheck_goes_on = { $engine } still has moves.
crosscheck_referee_position = The referee has `{ $position }`.
crosscheck_position = { $engine } has `{ $position }`.
crosscheck_missing = { $engine } lacks these legal moves: { $moves }
crosscheck_surplus = { $engine } has these illegal moves: { $moves }
crosscheck_lapse = { $engine } gave no answer: { $cause }.
crosscheck_command = It was sent `{ $command }`.
crosscheck_agrees = { $engine } agrees with the referee in all { NUMBER($positions) } positions.
crosscheck_among_them = Among them: { $kinds }.
crosscheck_captures = { NUMBER($captures) } after a capture
crosscheck_shieldwalls = { NUMBER($shieldwalls) } after a shieldwall
crosscheck_alignments = { NUMBER($alignments) } after an alignment

## Words that reports share

# A name or a place, and what is said of it.
report_labelled = { $label }: { $text }
# Two clauses, each of which could stand by itself.
report_clauses = { $first }; { $second }
report_game_in_file = { $file }, game { $game }
report_percent = { $percent }%
report_error = error
report_warning = warning
# $kind is like "error[blocked]", and $context says which game and move.
report_finding = { $place }: { $kind }: { $words } ({ $context })
report_note = note
report_help = help
report_no_result = no result
report_unknown_rules = unknown rules
# In place of the name of a variant.
report_unknown_variant = unknown
# $ending is one of the keys that page_ending lists, and English shows the key itself.
report_ending = { $ending }
# $black and $white are the players' names.
report_pairing = { $black } (Black) against { $white } (White)
report_opponents = { $black } against { $white }
report_player_wins = { $name } wins
report_players = { $players ->
    [one] 1 player
   *[other] { NUMBER($players) } players
}
report_captures = { $captures ->
    [one] 1 capture
   *[other] { NUMBER($captures) } captures
}
report_alignments = { $alignments ->
    [one] 1 alignment
   *[other] { NUMBER($alignments) } alignments
}
# The letter of a peg on a drawn board.
report_black_peg = B
report_light_peg = W
report_hept_score = { $side }: { report_alignments }, { $in_hand } in hand

## The end of a check

totals_more_findings = { $findings ->
    [one] … and 1 more finding. --all shows them in full, --format short a line each.
   *[other] … and { NUMBER($findings) } more findings. --all shows them in full, --format short a line each.
}
# $variants is a list of totals_guess.
totals_refereed_as = Refereed as { $variants }
totals_guess = { $variant } ({ NUMBER($games) })
# $counts is a list of the messages that follow.
totals_line = { games }, { half_moves } in { files }: { $counts }
totals_no_errors = no errors
totals_no_new_errors = no new errors
totals_errors = { errors } in { games }
totals_in_baseline = { $findings ->
    [one] 1 finding in the baseline
   *[other] { NUMBER($findings) } findings in the baseline
}
totals_not_selected = { $games ->
    [one] 1 other game not selected
   *[other] { NUMBER($games) } other games not selected
}
totals_passed_over = { $files ->
    [one] 1 other file passed over
   *[other] { NUMBER($files) } other files passed over
}
totals_files_ignored = { $files ->
    [one] 1 file ignored
   *[other] { NUMBER($files) } files ignored
}
totals_folders_ignored = { $folders ->
    [one] 1 folder ignored
   *[other] { NUMBER($folders) } folders ignored
}
totals_not_checked = { $inputs ->
    [one] 1 input not checked
   *[other] { NUMBER($inputs) } inputs not checked
}
# What would need too much memory.
junit_report = the junit report
junit_more_valid_games = { $games ->
    [one] 1 more valid game
   *[other] { NUMBER($games) } more valid games
}

## A game in one line

outline_began = { $side } began
outline_with_errors = with errors
found_draw = draw
# $game is the whole line about the game.
found_at_ply = { $game }; at ply { $ply }

## What a move did

# $pieces is a list of squares, which stand for soldiers, and of effect_piece.
effect_captures = captures { $pieces }
effect_captures_with_shieldwall = captures { $pieces } with a shieldwall
effect_piece = { $kind ->
    [commander] the commander on { $square }
    [knight] the knight on { $square }
    [mercenary] the mercenary on { $square }, who changes side
    [guard] the guard on { $square }
   *[king] the king on { $square }
}
# $mover is the side whose turn it was.
effect_aligns = { $cause ->
    [own_action_before_knob] { $side } aligns { $line } ({ $holes }) before the knob
    [swap] { $side } aligns { $line } ({ $holes }) by { $mover }'s swap
    [swap_before_knob] { $side } aligns { $line } ({ $holes }) by { $mover }'s swap, before the knob
    [own_knob] { $side } aligns { $line } ({ $holes }) by { $mover }'s own turn of the knob
    [knob] { $side } aligns { $line } ({ $holes }) by { $mover }'s turn of the knob
   *[own_action] { $side } aligns { $line } ({ $holes })
}

## A game's result, and what settled it

# $rivals is a list of variants.
story_rules_differ = { $result }; the rules that fit differ on how the game ends, as { $rivals } would end it otherwise
story_ambiguous_score = no result: nothing says which side the score means
story_not_over = no result: the game is not over
story_not_over_but_claimable = no result: the game is not over, but Black may claim it for repetition
story_resigns = { $result }: { $loser } resigns
story_out_of_time = { $result }: { $loser } is out of time
story_forfeits = { $result }: { $loser } forfeits
story_double_forfeit = both sides forfeit
story_stated_claim = { $result }, says the record; Black may claim a repetition here
story_stated = { $result }, says the record; the board has not ended the game

## replay

# Each argument has Black's figure and then White's, as in 1–0.
replay_score = score { $score }, in hand { $in_hand }
replay_may_claim = Black may claim a repetition
replay_invalid = The record is invalid
replay_goes_on = The record goes on
# $taken is report_captures or report_alignments, and $ending is a sentence.
replay_total = { half_moves }, { $taken }. { $ending }.

## explain

explain_broken = Broken:
explain_broken_with_flags = Broken, with `{ $flags }`:
explain_mended = Mended:

## variants

variants_inferred_heading = Inferred from the games of the aagenielsen.dk archive, which states no rules
variants_tafl_heading = Tafl
variants_hept_heading = Hept
# The shape of the board, in the column of sizes.
variants_star = star
variants_hept_summary = Pegs, lines and a turning knob
variants_reconstruction = The built-in board is our reconstruction: the rule sheet has no picture of it.
variants_all_hint = `arbitre variants --all` adds { $types } types that are inferred from the games of the aagenielsen.dk archive.
variants_name_hint = `arbitre variants NAME` gives the board and the rules.
variants_board_hint = `arbitre variants hept --board` prints its file, as a start for describing a real one.
variants_notch = One notch: { $holes }
variants_hept_title = { $name }: the board { $board }, { $pegs } pegs a side
variants_inferred = These rules are inferred from recorded games.
variants_hept_rules =
    - Black starts. A turn is one action: place a peg from the hand (b3), move an own peg to any empty hole (b3-a5), swap an own peg with an opposing one on the same line (b3<>c4), or pass.
    - After the action the player may turn the knob one notch (b3@), unless the action has ended the game.
    - The opponent may not swap the same two pegs back on the next turn. No player passes twice running.
    - Five pegs of one colour in a row on a line are an alignment, before the knob or after either player's turn of it.
    - Aligned pegs leave the game at once, for good. A peg serves in one alignment only.
    - The first player with two alignments wins.
    - Alignments of both colours at the same instant draw the game.

## identify

fits_nothing = nothing fits; the nearest is { $variant }, which fails: { $error }
fits_nothing_at_move = nothing fits; the nearest is { $variant }, which fails at move { $number }: { $error }
fits_and_more = { $variants } and { $more } more
fits_more_games = { $games ->
    [one] … and 1 more game; --all lists them.
   *[other] … and { NUMBER($games) } more games; --all lists them.
}
fits_column_rules = Rules
fits_column_fit = fit
fits_column_best = best fit
# The row of the games that no rules fit.
fits_none = (none)
fits_total_with_hidden = { $rule_sets ->
    [one] { games }; --all lists 1 more rule set with fewer fits
   *[other] { games }; --all lists { NUMBER($rule_sets) } more rule sets with fewer fits
}
fits_infer_hint = No built-in rules fit well. For tafl games of one variant, `arbitre identify --infer` works the rules out.
inference_share = These rules fit { NUMBER($fit) } of { games }.
inference_too_few = That is too few to trust them: the games may be of several variants, or have special pieces.
inference_guesses = No game decides these, so they are guesses:
inference_use = To referee by these rules, give the rule string to --rules, or put it in a Rules tag.

## duplicates

# $kind is a word of the JSON too, and stays as it is.
duplicates_heading = { $kind ->
    [same] same: these have the same moves
    [mirrored] mirrored: these are one game, turned or reflected
    [prefix] prefix: one of these stops early
   *[near] near: these have the same players, and are a slip or two apart
}
duplicates_of_kind = { NUMBER($groups) } { $kind }
# $kinds is a list of duplicates_of_kind.
duplicates_total = { $groups ->
    [0] no duplicates among { games }
    [one] 1 group among { games }: { $kinds }
   *[other] { NUMBER($groups) } groups among { games }: { $kinds }
}

## stats

stats_total = { games }, { NUMBER($valid) } valid, { half_moves }
stats_variant = { $variant }: { games }, { NUMBER($valid) } valid
stats_results = Results
# Who won: the label of a bar, and the heading of a column.
stats_result = { $result ->
    [black] black
    [white] white
    [draw] draw
   *[unknown] unknown
}
stats_black_share = Black's share, draws as half: { $share }% (95% interval { $low }% to { $high }%)
stats_endings = Endings
stats_lengths = Length in half-moves: median { $median }, mean { $mean }, from { $shortest } to { $longest }
stats_length_band = { $from } to { $to }
stats_captures = Captures: { NUMBER($total) }, or { $mean } a game
stats_alignments = Alignments: { NUMBER($total) }, or { $mean } a game
stats_openings = Openings, mirror images as one
stats_tree = Opening tree
stats_tree_position = the position
stats_tree_start = the start
stats_column_games = games
stats_column_black_share = Black's share
stats_column_as_black = as Black
stats_column_won = won
stats_column_lost = lost
stats_column_drawn = drawn
stats_column_unknown = unknown
stats_column_name = name
stats_repeated = { $games ->
    [one] 1 repeated game
   *[other] { NUMBER($games) } repeated games
}
# $repeated is stats_repeated.
stats_repeats = { $repeated }, mirror images included
stats_short_repeats = Short games may be alike by chance: `arbitre duplicates` weighs their players too.
# $first and $second say where two equal games are.
stats_repeat = { half_moves }: { $first } = { $second }
stats_repeat_and_more = { half_moves }: { $first } = { $second } and { $more } more

## standings

standings_by_games = { report_players }, { games }
standings_by_matches = { $matches ->
    [one] { report_players }, { games }, 1 match
   *[other] { report_players }, { games }, { NUMBER($matches) } matches
}
standings_more_not_counted = { $games ->
    [one] 1 more game not counted
   *[other] { NUMBER($games) } more games not counted
}
standings_column_rank = Rank
standings_column_player = Player
standings_column_points = Points
standings_column_games = Games
standings_column_won = Won
standings_column_drawn = Drawn
standings_column_lost = Lost
standings_column_byes = Byes
# The points that a player made in single games, where matches are what counts.
standings_column_in_games = In games
standings_column_group = Group
standings_column_rating = Rating
standings_column_rating_low = Rating, at least
standings_column_rating_high = Rating, at most
standings_column_rating_note = Remark
standings_column_matches_won = Matches won
standings_column_matches_lost = Matches lost
standings_column_matches_drawn = Matches drawn
standings_column_against = Against { $name }
standings_crosstable = Crosstable
standings_first_players = The first { $players }
standings_matches = Matches
standings_match_score = { $one } { $points }–{ $other_points } { $other }
# $score is standings_match_score. The loser's own win took $slower half-moves.
standings_won_by_moves = { $score }: { $winner } won in { half_moves } against { $slower }
standings_advantages = Black's advantage, in rating points
# $worth is a figure, or one of the three messages that follow.
standings_advantage = { $variant }, { games }: { $worth }
standings_black_won_all = Black won every game
standings_black_lost_all = Black lost every game
standings_black_unplayed = Black played no game
standings_unpaired = No partner, so no points
standings_not_counted = Not counted
standings_counted_in_doubt = Counted despite a doubt
standings_groups_and_names = Groups and names
standings_groups = the players form { NUMBER($groups) } groups that never met, and ratings compare only within a group
standings_near_miss = `{ $one }` and `{ $other }` count as two players, but may be one
standings_quoted_name = `{ $name }`
standings_spellings = `{ $name }` is also written { $spellings }
standings_more_lines = and { NUMBER($more) } more, which --all lists
# $doubt is one of the listed_game messages, and $other the place of a game.
standings_see_other = { $doubt } (see { $other })
tiebreak_head_to_head = Head-to-head
tiebreak_buchholz = Buchholz
tiebreak_buchholz_cut = Buchholz-1
tiebreak_sonneborn_berger = Sonneborn
tiebreak_wins = Wins
# The matches that a player took by the quicker win.
tiebreak_moves = By moves
value_not_points = points are a number from 0 to 1000, such as 1 or 0.5
value_not_three_points = give the points for a win, a draw and a loss, the most first, such as 3,1,0

## Pairing

pair_round = Round { $round }
pair_round_of_matches = Round { $round }: two games at each table, the second with sides swapped
pair_other_format = { $path } is named for a format that `pair` does not write: end the name in .agn or .csv
pair_column_table = Table
pair_bye = Bye: { $names }
pair_results_missing = results are missing, so no round is paired
pair_results_missing_in = { $count ->
    [one] round { $rounds } has results missing
   *[other] rounds { $rounds } have results missing
}, so the next is not paired
pair_no_partner = the other game of its match is missing
pair_round_missing = round { $round } is missing: give the files of every round so far
pair_players_missing = round { $round } has results missing for { $names }: add them, or give each player who sat out a BYE for 0 points
pair_absent = round { $round } has no game and no bye for { $names }, and so no points
pair_unlisted = { $count ->
    [one] { $names } has played but is not in the list, and so is not paired
   *[other] { $names } have played but are not in the list, and so are not paired
}
pair_near_miss = `{ $name }` has played but is not in the list, which has `{ $listed }`: mend the name, join the two with --aliases, or list `{ $name }, withdrawn`
pair_too_few = a round needs two players, and the list has { $players } to pair
pair_all_have_met = no round is left: each of the { $players } players has met all the others
pair_rematch = { $one } and { $other } meet again, since no round is possible without a rematch
pair_second_bye = { $name } has another bye, since every round without a second bye has more rematches
pair_left_table = the games so far do not follow Berger's table for this list, so this round pairs as many as have not met; `--bye 0` keeps uneven byes out of the points
players_not_a_rating = `{ $text }` is not a rating: write a number such as 1850, or nothing
players_no_name = this line has no name
players_open_quote = a quotation mark is not closed on this line: keep each player to one line
players_not_a_name = `{ $name }` cannot be a player's name
players_twice = `{ $name }` is in the list twice: give two players different names
players_too_many = the list has more than { $most } players, which is the most that can be paired

## Proofs

proof_plies = { $plies ->
    [one] 1 ply
   *[other] { $plies } plies
}
proof_wins_whatever = { $winner } wins whatever { $loser } plays
proof_wins_in = { $winner } wins in { moves }
proof_wins_in_at_most = { $winner } wins in { moves } or fewer
proof_nothing = Nothing is proved.
proof_nothing_within = Nothing is proved. Neither side can force a win within { proof_plies }; there may be a longer one.
proof_holds = no loss is proved after it
proof_holds_within = no loss is proved after it, and there is none within { proof_plies }
proof_after = after { half_moves }
proof_to_move = { $side } to move
proof_game_over = The game is over. { $outcome }.
proof_resigned_a_win = { $side } resigned, but had a forced win.
# $win is one of the proof_wins messages, and $holds one of the proof_holds messages.
proof_hint_play = { $win }. Play { $advised }.
proof_hint_defend = { $win }. The most stubborn defence is { $advised }.
proof_hint_try = Try { $advised }: { $holds }.
# $counts is a list of the four messages that follow, which all count games.
proof_count = { games }: { $counts }.
proof_count_proved = { NUMBER($games) } proved ({ NUMBER($black) } for Black, { NUMBER($white) } for White)
proof_count_unproved = { NUMBER($games) } not proved
proof_count_over = { NUMBER($games) } already over
proof_count_invalid = { NUMBER($games) } invalid
proof_count_resigned = In { games }, the side that resigned had a forced win.

## Proofs that are written into records

proof_missed_win = { $side } had a forced win, and none is proved after this.
proof_loses_at_once = This loses at once.
proof_now = Now { $win }.
proof_holds_longer = this holds longer: { $holds }
proof_puzzle_task = { $side } to play and win in { moves }
proof_puzzle_solution = Solution: { $line }

## Pictures

picture_after_move = After move { $number }, { $side } { $played }
picture_to_move = { $side } to move
picture_error = Error: { $error }
picture_error_at_move = Error at move { $number }: { $error }
picture_error_in_variation = Error in a variation: { $error }
picture_error_in_variation_at_move = Error in a variation at move { $number }: { $error }
picture_too_long = an animation shows { NUMBER($most) } half-moves at most
picture_too_large = the picture would have more than { $millions } million pixels: --width { $widest } is the most that fits

## Puzzles that are read from a record

puzzle_best_move = { $side } to play: find the best move
puzzle_unplayable = { $file }, game { $game }: its solution cannot be played: { $cause }
puzzle_false_claim = { $played } does not take what it claims
puzzle_bad_start = `puzzle-start` must name a move of the main line, such as 2b, and not `{ $address }`
puzzle_bad_length = it must have from 1 to { $most } half-moves

## Worksheets and score sheets. A score sheet is typed and read back, so its labels must be in words.tsv.

print_puzzles = Puzzles
print_name = Name:
print_answers = Answers
print_too_many_puzzles = a worksheet holds { NUMBER($most) } puzzles at most
# Not "Score sheet", which would seem to tell a result.
print_score_sheet = Game sheet
print_variant = Variant
print_event = Event
print_date = Date
print_round = Round
print_first = First move
print_result = Result
print_number = No.
print_tafl_notation = Write a move as a4-a2. If it takes the piece on b2, you may write a4-a2xb2.
print_hept_notation = Write b3 to place a peg, b3-a5 to move one, b3<>c4 to swap two, or pass. Add @ if you then turn the knob, as in b3@.
print_advice = If White begins, leave the first cell empty. Write the result as “Black wins”, “White wins” or “draw”.

## The page: what is said of its games

page_ending = { $ending ->
    [king-captured] king captured
    [king-escaped] king escaped
    [exit-fort] exit fort
    [encircled] encircled
    [repetition] repetition
    [no-moves] no moves
    [two-alignments] two alignments
    [opposing-alignments] opposing alignments
    [resigned] resigned
    [timeout] timeout
    [forfeit] forfeit
    [stated-result] stated result
    [invalid] invalid
   *[unfinished] unfinished
}
page_outcome = { $result }, { page_ending }
page_unplayable = the record cannot be played to its end
page_stated_but_unplayable = { $result }, says the record, which cannot be played to its end
page_record_goes_on = { $half_moves ->
    [one] The record goes on for 1 more half-move. { $conclusion }
   *[other] The record goes on for { NUMBER($half_moves) } more half-moves. { $conclusion }
}
page_counted_though = counted, though { $doubt }
page_not_counted_since = not counted, since { $doubt }
page_too_many_rule_sets = a page holds { NUMBER($most) } rule sets at most
page_too_many_tries = a puzzle on a page has { NUMBER($most) } moves to try at most
page_puzzle = Puzzle
page_solution_ends = That is the whole solution
# What would need too much memory.
page_standings_in_memory = the page's standings
page_no_temporary_file = cannot write a temporary file: { $error }

## The page: its fixed labels. A letter in brackets is a key, which is the same in every language.

# The code of this catalogue's language. The browser groups digits and chooses plurals by it.
page_language = en
page_needs_script = This page needs JavaScript to draw its games.
page_loading = Loading…
page_game_list = Games
page_game_list_tip = Find a game (/)
page_filter = Filter the games (/)
page_filter_examples = Player, ending, error…
page_close = Close
page_earlier = Earlier games
page_later = Later games
page_standings = Standings
page_standings_tip = Standings (S)
page_column_results = Results
page_more_players = More players
page_board = Board
page_start = Start
page_start_tip = Start (Home)
page_back = Back
page_back_tip = Back (left arrow)
page_forward = Forward
page_forward_tip = Forward (right arrow)
page_end = End
page_end_tip = End (End)
page_flip = Flip
page_flip_tip = See the board from the other side (F)
page_copy = Copy link
page_copy_tip = Copy a link to this move (C)
page_this_move = This move
page_moves = Moves
page_graph = Scores
page_keys = Keys
page_keys_home_end = Home, End
page_keys_escape = Esc
page_keys_step = Step through the moves
page_keys_ends = Go to either end
page_keys_variations = Go to the next or previous variation of a move
page_keys_leave = Leave a variation or a repair
page_keys_games = Go to the next or previous game of the list
page_keys_filter = Filter the games; ↓ and Enter then choose one
page_keys_standings = Show the standings
page_keys_flip = Flip the board
page_keys_copy = Copy a link to this move

## The page: what its script says
## The browser fills the arguments in, so none can choose a variant or go through NUMBER.
## Only $plural chooses one: it is the plural category of $count, such as `one` or `other`.

page_games = { $plural ->
    [one] { $count } game
   *[other] { $count } games
}
page_some_games = { $plural ->
    [one] { $some } of { $count } game
   *[other] { $some } of { $count } games
}
page_results = { $plural ->
    [one] { $count } result
   *[other] { $count } results
}
page_byes = { $plural ->
    [one] { $count } bye
   *[other] { $count } byes
}
page_more_variations = { $plural ->
    [one] The ↓ key leads on to { $count } more variation.
   *[other] The ↓ key leads on to { $count } more variations.
}
page_score = { $plural ->
    [one] { $side }: { $count } alignment, { $in_hand } in hand
   *[other] { $side }: { $count } alignments, { $in_hand } in hand
}
page_no_such_game = { $plural ->
    [one] There is no game { $game }: this page has { $count } game. This is the first.
   *[other] There is no game { $game }: this page has { $count } games. This is the first.
}
page_no_such_ply = Game { $game } has no half-move { $ply } that can be shown. This is its start.
page_game = Game { $game }
# The words by which the filter finds games with an error, with a warning, and with neither.
page_keywords_error = invalid error
page_keywords_warning = valid warning
page_keywords_valid = valid
page_searching = Searching…
page_nothing_found = No game has all of these words.
page_warning_codes = warning: { $codes }
page_has_error = has an error
# For screen readers. $text says which move is shown.
page_board_at = The board. { $text }
page_link_copied = The link to this move is copied.
page_copy_this_link = Copy this link:
page_start_to_move = The start: { $side } to move
page_go_to_error = Go to the error
page_variation = Variation
page_variation_button = Variation: { $played }
page_leave_variation = Leave this variation
page_back_to_main_line = Back to the main line
# These two follow a move and a comma.
page_in_variation = in a variation of { $played }
page_in_repair = in a suggested repair
page_suggested_repair = Suggested repair: { $text }.
page_show_repair = Show the repair
page_show_numbered_repair = Show repair { $number }
page_change = Change { $number } of { $count }
page_replaced = { $played } is in place of { $old }.
page_added = { $played } is added.
page_dropped = Dropped from here: { $old }.
page_back_to_record = Back to the record
page_turn_knob = Turn the knob
page_before_knob = Before the knob
page_knob_yet_to_turn = The knob has yet to turn.
page_leave_knob = Leave the knob
page_other_move = Another move
page_pass = Pass
page_try_a_move = Try a move on the board.
page_find_next_move = Find the next move.
page_right_move = That is right.
page_not_solution = That is not the solution's move.
page_wins_too = That wins too. Solved!
page_try_again = Try again
page_solved = Solved!
page_show_solution = Show the solution
page_won = Won as { $side } against { $opponent }
page_drew = Drew as { $side } against { $opponent }
page_lost = Lost as { $side } against { $opponent }
page_bye = bye
page_by_forfeit = { $text } (forfeit)
page_round = Round { $number }
page_left_out = Left out or in doubt
page_groups = The players are in { $count } groups that never met. Ratings compare only within a group.

## A live game

play_greeting = { $rules }. Type a move, or `help`.
play_greeting_after_moves = { $rules }, after { half_moves }. Type a move, or `help`.
play_lots_drawn = The lots are drawn: { $side } starts.
play_against = You play { $yours }, against { $engine }.
play_engine_lapse = { $engine } made no move: { $cause }
play_engine_stuck = the game stands as it was: press Enter to ask the engine again, or type `undo` or `quit`
play_engine_left_game = the game is left unfinished, as { $engine } made no move
# Both prompts are followed by `> `. $number is the number of the move.
play_prompt = { $number }. { $side }
play_prompt_at_end = undo or quit
play_to_move = { $side } to move.
play_to_move_or_claim = { $side } to move. Black may `claim` the game.
play_must_go_on = { $side } must go on with the same piece.
# $stop is the move that ends a berserk run.
play_may_go_on = { $side } may go on with the same piece, or stop with { $stop }; a move of { $other_side } stops it too.
play_played = { $side } plays { $mv }.
# $effects says what the move took or aligned.
play_played_with_effects = { $side } plays { $mv }: { $effects }.
play_warning = Warning: { $warning }.
play_took_back_move = Took back { $mv }.
play_took_back_result = Took back the result.
play_no_legal_move = There is no legal move.
play_may_turn_knob = Add @ to turn the knob after any that does not end the game.
play_help =
    f1-f3            a tafl move, in any AGN spelling
    b3  b3-a5        in Hept: place a peg, move one,
    b3<>c4  pass     swap two, or pass; add @ to turn the knob after it
    moves [SQUARE]   the legal moves, or those of one square or hole
    hint             a forced win, if one can be proved, and a move to play
    undo             take back the last move, or a resignation or draw
    resign [SIDE]    the side to move, or the one named, gives up
    draw             the players agree to a draw
    claim            in Copenhagen, Black claims the game for a repetition
    new [POSITION]   begin another game, unless this one is saved in a file
    board            show the board again
    quit             leave; a saved game can be taken up later

## Lines that a live game refuses

play_nothing_to_undo = there is no move to take back
play_engine_to_move = the engine moves for { $side }
play_undo_the_end = `undo` takes the end back
play_not_a_point = `{ $text }` is not a square or a hole
play_not_one_move = `{ $text }` is not one move: give one a line
play_see_help = `help` lists the commands
play_file_holds_one_game = this game is saved in a file, which holds no other
play_cannot_read_input = cannot read standard input
play_line_too_long = a line is longer than { $kibibytes } KiB

## The file of a live game

play_saved_in = The game is saved in { $file }.
play_file_exists = { $path } already exists: go on with `arbitre play { $path }`, or save to another file
play_file_missing = { $path } does not exist: start a new game in it with `arbitre play -o { $path }`
play_file_too_large = { $path } is too large to be one game
# $format is the name of a format, such as otg.
play_file_not_agn = { $path } is { $format }, and play saves AGN: `arbitre convert --to agn` makes that
play_file_not_one_game = { $path } must hold exactly one game to go on with
# $error is the message of a finding.
play_file_invalid = { $path } cannot go on, as { $error }; `arbitre check` shows where
play_cannot_encode = cannot save { $path }: `arbitre fmt --encoding LABEL` makes it UTF-8

## The workbench: what its server says

serve_listening = The workbench is at that address for as long as this window stays open. Ctrl-C stops it.
serve_cannot_listen = cannot listen on port { $port }
serve_not_a_folder = { $path } is not a folder: give the folder that it is in
serve_forbidden = This is not the workbench's address. Use the whole of the one that `arbitre serve` printed.
serve_bad_request = The workbench does not understand this request.
serve_request_too_large = The workbench takes no file of more than { $mib } MiB. The command `arbitre check` does.
serve_text_too_large = The workbench takes no more than { $mib } MiB of text. The command `arbitre check` does.
serve_folder_too_large = The folder holds too much for the workbench. Give it a smaller one, or use the command `arbitre standings`.
serve_page_too_slow = The workbench would take too long over a page of these games. Use the command `arbitre render`.
serve_no_folder = The workbench was started without a folder.
serve_bad_name = “{ $name }” is not a file of games inside the folder. Links and hidden files do not count.
serve_name_taken = { $name } already exists. Choose another name.
serve_changed_meanwhile = { $name } has changed since you opened it, so it is not replaced. Save under another name.
serve_text_name = what was pasted
serve_mend_first = First mend what is marked in the text.
serve_tidy_first = That change cannot be written into a text of this layout. Type it yourself, or click “{ serve_tidy }” first.
serve_written_with_errors = The game is written as it stands, with its errors.
serve_no_errors = No errors
serve_first = Starts
serve_result = Result
serve_either_starts = Draw lots, or move a piece of the side that starts.
serve_may_go_on = { $side } may go on with the same piece, or stop.
serve_resigns = { $side } resigns
serve_draw = The players agree to a draw
serve_claim = Black claims the game for a repetition
serve_format = { $format ->
    [png] A picture of this position
    [svg] A drawing of this position, for print
    [gif] An animation of the game
    [html] A page on which to step through the games
    [agn] The game in AGN
    [list] A bare list of the moves
    [otg] For OpenTafl
    [csv] A row like those of aagenielsen.dk
    [archive-json] JSON like that of aagenielsen.dk
    [pgn] For hnefatafl.org
    [table] A table, for a spreadsheet
    [positions] Each position, for programs
   *[other] The game as { $format }
}

## The workbench: its page. The browser fills any argument in

serve_title = arbitre: the workbench
serve_new = New game
serve_open = Open a file
serve_folder = Folder
serve_save = Save
serve_download = Download
serve_text = Score sheet
serve_placeholder =
    Type or paste a game here, like this:

    Black: North
    White: South
    1. f1-f3 g5-g3 takes f3
serve_welcome = You can also drop a file on this page, be it text, a document or a spreadsheet. Or play on the board, and the sheet writes itself.
serve_drop = Drop the file to have it refereed
serve_rules = Rules
serve_game = The game in view
serve_undo = Undo
serve_tidy = Tidy up
serve_tidy_tip = Write the text anew in AGN, with its captures and its result
serve_show = Show
serve_apply = Apply
serve_applied = Mended. A remark in braces keeps what was written.
serve_use_rules = Referee it as { $rules }
serve_draw_lots = Draw lots
serve_pass = Pass
serve_knob = Turn the knob after this move
serve_stop_run = Stop here
serve_take_back = Take back
serve_hint = Hint
serve_thinking = The solver is thinking…
serve_end = End the game
serve_opponent = The solver plays
serve_nobody = no side
serve_play_at_end = Moves are added at the end of the game. The » button goes there.
serve_board_keys = The board. The arrow keys move over it, and Enter picks a piece and then its goal.
serve_as_typed = The text as it is typed
serve_file_name = The file's name in the folder
serve_saved = Saved in { $name }.
serve_discard = This text is not saved. Replace it?
serve_drafts = Unsaved texts
serve_one_file = Drop one file at a time, or a zip file of them all.
serve_no_games = The folder has no games yet.
serve_stopped = arbitre has stopped, so nothing is checked. Your text is safe: download it as it is typed, or start arbitre again.

## Annotated games and puzzles

annotate_too_long = { $file }, game { $game } has more than { half_moves }, and is not searched
# The Source tag of a puzzle.
annotate_puzzle_source = { $file }, game { $game }, ply { $plies }
annotate_not_written = { $path } is not written
annotate_epd_needs_puzzles = a file of EPD holds positions, not games: give --puzzles, or another name
annotate_puzzles_found = { $puzzles ->
    [one] 1 puzzle found
   *[other] { NUMBER($puzzles) } puzzles found
}
annotate_games_written = { games } written, with { $losses ->
    [one] 1 losing move
   *[other] { NUMBER($losses) } losing moves
} and { $missed ->
    [one] 1 missed win
   *[other] { NUMBER($missed) } missed wins
}
annotate_invalid_games = { $invalid ->
    [one] 1 invalid game
   *[other] { NUMBER($invalid) } invalid games
}
# $done is annotate_puzzles_found or annotate_games_written.
annotate_some_left_out = { $done }; { annotate_invalid_games } left out

## Notes and errors of the other commands

find_total = found { NUMBER($found) } of { games }
identify_nothing_to_infer = no game has a tafl move to work rules out from; Hept has one set of rules, which `identify` knows
identify_some_left_out = only the first { games } are used; { NUMBER($left_out) } more are left out
moves_game_is_over = the game is over ({ $outcome })
stats_no_game_after = no game begins with the moves of --after, or reaches their position in another way
stats_no_game_at_position = no game reaches that position
stats_moves_after_pattern = the moves of --after need a whole position, without ? or *
variants_board_needs_hept = --board goes with hept: a tafl variant's board is in its rule string

## The values of flags

extent_no_such_game = there is no game { $game }
# $turn and $first are sides.
start_sides_disagree = --position has { $turn } to move, but --first names { $first }
value_bad_move_number = write a move number, alone or with b or w for the side: 11, 11b or 11w
value_mistyped_code = no finding has this code; did you mean `{ $code }`?
value_unknown_code = no finding has this code; `arbitre explain` lists them
value_unknown_encoding = not an encoding's label, such as windows-1251, iso-8859-2, macintosh, shift_jis or utf-16le

## What a command keeps in memory, for the message that says it does not fit

annotate_kept_puzzles = the positions of the puzzles
standings_kept_table = the table
stats_kept_figures = the figures

## Flags and the config

flag_auto_needs_games = `auto` chooses rules by a game's moves; name a variant here
flag_force_needs_rules = --force-rules needs --variant or --rules
at_line = { $path }:{ $line }: { $cause }
at_line_and_column = { $path }:{ $line }:{ $column }: { $cause }
file_unreadable = cannot read { $path }
config_malformed = { $cause }
config_bad_code = `{ $word }`: { $cause }
config_bad_encoding = `{ $label }` is not an encoding's label, such as windows-1251, iso-8859-2, macintosh, shift_jis or utf-16le
config_bad_exclude = { $path }: in `exclude`
config_board_not_plain = { $path }: `hept-board` names { $board }, which is not a plain file
hint_variants = `arbitre variants` lists the known rules
hint_hept_board = give that board's file with --hept-board FILE
hint_one_zero = write black or white, or say what 1-0 means with --one-zero black|white
hint_from_lines = each line is a game of { $variant } by itself: add --from lines
hint_from_lines_and_variant = each line is a game of { $variant } by itself: add --from lines --variant { $variant }

## Where a finding stands

context_office_place = { $file }, { $place }
context_text_place = { $file }:{ $line }:{ $column }
context_game = game { $game }
context_game_as = game { $game } as { $variant }
context_move = move { $number }
context_variation = in a variation

## Reading a corpus

run_without_git = git cannot say which files of { $folder } it tracks, so those of .gitignore are read too
# $counts tells of some files or games.
run_verbose_names_them = { $counts }; --verbose names them
run_none_selected = --where picks none of { games }, so nothing is written
run_ignored = ignored { $path }, which .gitignore, .ignore or the config lists
run_passed_over = passed over { $file }
run_encoding_assumed = { $file } is not UTF-8, so Windows-1252 is assumed; --encoding LABEL names another
run_not_text = { $file } is not text: save it as plain text, and give that
run_misfit = { $file }{ $more ->
    [0] {""}
    [one] {" "}(and 1 more file)
   *[other] {" "}(and { NUMBER($more) } more files)
} names no rules, and its moves are those of { $variant }, not of the default hneftafl: add --variant { $variant }
run_no_game = no game was found{ $files ->
    [0] {""}
   *[other] ; { files } passed over, which --verbose names
}{ $paths ->
    [0] {""}
    [one] ; 1 path ignored, which --no-ignore or --isolated reads
   *[other] ; { NUMBER($paths) } paths ignored, which --no-ignore or --isolated reads
}
run_cause = { $cause }
run_note = note
run_error = error
run_labelled = { $label }: { $text }
progress_left = { $time } left
progress_searching = searching
stdout_unwritable = cannot write to standard output: { $error }

## convert

game_of_file = game { $game } of { $file }
labelled_place = { $place }: { $label }: { $text }
export_one_game_a_file = { $format } holds one game a file, and there are more: write to a folder with -o FOLDER/
export_caveat = { $fate }, because of { $causes }
export_counted_cause = { $cause } ({ NUMBER($own) })
export_table_spool = cannot keep the table's rows in a temporary file
export_waiting = cannot keep the games in a temporary file
export_too_many_to_compare = --unique compares { games } at most, with { NUMBER($details) } tags and notes in all: take a part at a time, by --where
convert_needs_format = the name { $path } does not tell the format: add --to, such as --to agn
filing_no_key = a key is missing: name a tag, or a key such as variant or year
split_lone_brace = a brace in `{ $name }` has no partner: write a key as {"{"}year{"}"}, and double a brace that is only text
split_never_overwrites = --overwrite is for -o FOLDER/, since a name that comes from tags never replaces a file
split_not_written = no file is written, as not everything could be read
split_written = { games } written to { files }
convert_unwritable = game { $game } cannot be written as { $format }: { $cause }
convert_unwritable_reject = game { $game } cannot be written as a reject: { $cause }
convert_dropped_copy = dropped { $copy }, which repeats { $original }
convert_not_written = { $path } is not written
# What an input would lose, if it were replaced.
convert_lost_games = { games }: add --keep-invalid or --rejects FILE.agn
convert_losses = { $format } cannot hold { $losses }
convert_reject_losses = the file of rejects cannot hold { $losses }
convert_written = { games } written
convert_mended = { $mended } mended
convert_left_out = { $left_out } left out
convert_repeats = { $repeats } dropped as repeated
convert_output_closed = { $path } is not written, as standard output was closed before the last game
convert_output_is_input = { $path } is an input too, and keeps its games; --unique drops repeats

## check

baseline_unreadable = cannot read the baseline { $path }
baseline_version = it has version { $version }, and this arbitre reads version { $known }
baseline_without_findings = it has no findings
check_report_without_file = write FORMAT=FILE, such as junit=report.xml
check_report_formats = the formats are human, short, json, github, junit and sarif
check_baseline_not_written = { $path } is not written, as not everything was checked
check_sarif_full = the SARIF report leaves out { $left_out ->
    [one] 1 finding
   *[other] { NUMBER($left_out) } findings
}, since GitHub takes { NUMBER($most) } at most; it keeps the first, and errors before warnings
check_stale_findings = the baseline has { $stale ->
    [one] 1 finding
   *[other] { NUMBER($stale) } findings
} that this run did not meet, as in { $file }; --write-baseline drops stale ones

## edit

edit_set_without_value = write TAG=VALUE, such as "Event=Club cup"
edit_bad_tag_name = `{ $name }` is not the name of a tag, which has only letters, digits, - and _
edit_value_not_plain = a value is one line of text, without control characters
edit_tag_twice = the tag { $name } is to be changed twice
# $cause is one of the four messages that follow.
edit_file_left = { $file } is left as it is, because of game { $game }: { $cause }
edit_no_column = the table has no column for { $name }; add one, or edit what `arbitre convert --to agn` makes of it
edit_only_plain_tags = { $name } cannot be changed in { $format }; edit what `arbitre convert --to agn` makes of it
edit_would_misread = { $tags } cannot be changed there without changing how the rest is read; edit what `arbitre convert --to agn` makes of it
edit_would_change_neighbours = it would get other rules, or begin or end elsewhere; edit what `arbitre convert --to agn` makes of the file
edit_passed_over = in a folder only .agn files are edited: name { $files ->
    [one] the other file to edit it
   *[other] the { NUMBER($files) } other files to edit them
} too
edit_spoils = with the new tags, { $file } has an error in { games } that had none: `arbitre check` then says why
edit_changed = { NUMBER($changed) } of { games } changed
edit_would_change = { NUMBER($changed) } of { games } would change

## fmt and fix

in_place_no_file = no .agn file was found
in_place_cannot_list = cannot list { $cause }
in_place_named_otherwise = { $file } is not named as AGN: `{ $otherwise }` makes that
in_place_not_a_file = { $file } is not a plain file, so it cannot be changed in place: give - for standard input
in_place_packed = { $file } is packed, and { $command } rewrites only plain files
in_place_other_format = { $file } is { $format }, and { $command } is for AGN: `{ $otherwise }` makes that
in_place_no_temporary_file = cannot make a temporary file
in_place_cannot_copy = cannot copy standard input
in_place_cannot_mend = cannot change { $file }
document_not_editable = only a score sheet or a table in plain text can be edited
diff_line = @@ line { $line } @@
diff_too_long = this game would change, and is too long to show how
fmt_takes_no_force = fmt respells moves as the tags read them, so it takes no --force-rules
fmt_unseen_change = only the encoding, line endings or space between games would change
fmt_would_change = { files } would change, { $canonical } already canonical
fmt_rewritten = { files } rewritten, { $canonical } already canonical
fmt_needs_encoding = cannot rewrite { $file } unless --encoding names its encoding
fmt_lines_only_whole = { $file } has a game a line, which can be formatted only as a whole: drop --where
fmt_left = { $file } is left as it is
fix_interactive_needs_file = --interactive reads answers from standard input, so name a file
fix_none_is_sure = for { games } no mending is sure: --guess takes the likeliest, and --interactive asks
fix_prompt = Type a number to apply it, s to skip this game, or q to skip all the rest.
fix_answer_unreadable = cannot read the answer
fix_board_before = The board before the first change, at line { $line }:
fix_standing = { $standing ->
    [guessed] guessed
    [chosen] chosen
   *[mended] mended
}
fix_line = { $place }: { $label }: { $words } (game { $game })
fix_help = help
fix_perhaps = perhaps { $mending }
fix_guesses = { $guessed ->
    [0] {""}
   *[other] {" "}({ $guessed } by a guess)
}
fix_summary = { games }: { $mended } mended{ fix_guesses }, { $left } left with errors
fix_would_mend = { games }: { $mended } would be mended{ fix_guesses }, { $left } left with errors

## render

render_bad_ending = { $path } should end in .png, .gif, .svg or .html
render_width_of_page = --width is for pictures: a page fits the reader's screen
render_no_such_ply = there is no ply { $ply }: game { $game } has { half_moves }
render_no_board = there is no board to draw: { $cause }
render_several_files = a picture shows one game, but { files } were given: name one, or write a .html page
render_not_written = { $path } is not written, as not everything was read
render_worksheet_ending = a worksheet is a page to print, so { $path } should end in .html
render_score_sheet_ending = { $path } should end in .html for a score sheet to print, or in .txt for one to type into
render_position_of_other_size = --position: { $cause }; name its board with --variant
render_no_puzzles = no game is a puzzle: `arbitre annotate --puzzles 2` finds some in your games
render_shown_as_game = { $fault }; it is shown as a game, with that comment
render_worksheet_written = { $path } has { $puzzles ->
    [one] 1 puzzle
   *[other] { NUMBER($puzzles) } puzzles
}{ $games ->
    [0] {""}
   *[other] , and leaves out { games }
}
render_page_written = { $path } has { games }, { $invalid } invalid
