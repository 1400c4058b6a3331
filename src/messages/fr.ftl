### The words of arbitre, in French. `en.ftl` has the notes on each message, and `catalogue.rs` the functions.
### A side is a label, such as « Noirs », so a sentence has `les { LOWER($side) }`.

## Lists and counts

list = { $items }
list_and = { $others } et { $last }
list_or = { $others } ou { $last }
list_commas = { $others }, { $last }
number_group_separator = {"\u00A0"}
number_decimal_mark = ,
grouped_number = { NUMBER($number) }
games = { $games ->
    [one] { $games } partie
   *[other] { NUMBER($games) } parties
}
files = { $files ->
    [one] { $files } fichier
   *[other] { NUMBER($files) } fichiers
}
moves = { $moves ->
    [one] { $moves } coup
   *[other] { NUMBER($moves) } coups
}
half_moves = { $half_moves ->
    [one] { $half_moves } demi-coup
   *[other] { NUMBER($half_moves) } demi-coups
}
errors = { $errors ->
    [one] { $errors } erreur
   *[other] { NUMBER($errors) } erreurs
}
warnings = { $warnings ->
    [one] { $warnings } avertissement
   *[other] { NUMBER($warnings) } avertissements
}

## Sides and outcomes

black = Noirs
white = { GAME() ->
    [hept] Clairs
   *[tafl] Blancs
}
side_wins = les { LOWER($side) } gagnent
a_draw = nulle
outcome = { $result } : { $reason }
reason_king_captured = le roi est pris
reason_king_escaped = le roi s'est échappé
reason_exit_fort = le roi a un fort de sortie
reason_encircled = les blancs sont encerclés
reason_repetition = la position se répète
reason_no_moves = l'autre camp est bloqué
reason_two_alignments = deux alignements
reason_opposing_alignments = les deux camps ont aligné en même temps

## Pieces

piece_name = { $kind ->
    [king] roi
    [commander] { $side ->
        [black] commandant noir
       *[white] commandant blanc
    }
    [knight] { $side ->
        [black] cavalier noir
       *[white] cavalier blanc
    }
    [mercenary] { $side ->
        [black] mercenaire noir
       *[white] mercenaire blanc
    }
    [guard] { $side ->
        [black] garde noir
       *[white] garde blanc
    }
   *[soldier] { $side ->
        [black] pion noir
       *[white] pion blanc
    }
}
piece_kind = { $kind ->
    [king] roi
    [commander] commandant
    [knight] cavalier
    [mercenary] mercenaire
    [guard] garde
   *[soldier] simple pion
}
zone_name = { $zone ->
    [corner] coin
    [black_camp] camp noir
    [white_camp] camp blanc
   *[throne] trône
}

## Illegal moves

illegal_game_over = { $mv } est joué après la fin de la partie ({ $outcome })
illegal_off_board = { $mv } désigne la case { $square }, qui n'existe pas sur le plateau { $size }×{ $size }
illegal_no_piece = { $mv } part de la case { $square }, qui est vide
illegal_wrong_side = { $mv } déplace le { $piece } situé en { $square }, mais c'est aux { LOWER($turn) } de jouer
illegal_standing_still = { $mv } laisse le pion sur sa case
illegal_not_straight = { $mv } ne suit ni une rangée ni une colonne
illegal_occupied = { $mv } arrive en { $square }, où se trouve déjà le { $piece }
illegal_blocked = { $mv } passe par-dessus le { $piece } en { $square }
illegal_too_far = { $mv } parcourt { $length } cases, mais le { $piece } ne peut en parcourir { $limit ->
    [1] qu'une
   *[other] que { $limit }
}
illegal_crossing = { $mv } traverse le { zone_name } en { $square }, ce qui est interdit au { $piece }
illegal_stopping = { GAME() ->
    [hneftafl] { $mv } s'arrête sur la case dorée { $square }, réservée au roi
   *[other] { $mv } s'arrête en { $square }, case du { zone_name } interdite au { $piece }
}
illegal_must_capture = { $mv } interrompt la série berserk des { LOWER($side) } : le pion en { $square } doit encore prendre
illegal_must_move = { $mv } interrompt la série berserk des { LOWER($side) } : le pion en { $square } doit rejouer
illegal_knob_after_end = { $mv } tourne le bouton alors que son action a mis fin à la partie ({ $outcome })
illegal_double_pass = { $mv } fait passer les { LOWER($side) } deux fois de suite
illegal_no_such_hole = { $mv } désigne le trou { $hole }, qui n'existe pas sur ce plateau
illegal_no_peg_in_hand = { $mv } pose un pion, mais les { LOWER($side) } n'en ont plus en réserve
illegal_no_peg = { $mv } suppose un pion en { $hole }, mais ce trou est vide
illegal_wrong_peg = { $owner ->
    [black] { $mv } déplace le pion noir situé en { $hole }, mais c'est aux clairs de jouer
   *[white] { $mv } déplace le pion clair situé en { $hole }, mais c'est aux noirs de jouer
}
illegal_hole_occupied = { $owner ->
    [black] { $mv } met un pion en { $hole }, où se trouve déjà un pion noir
   *[white] { $mv } met un pion en { $hole }, où se trouve déjà un pion clair
}
illegal_swap_same_side = { $owner ->
    [black] { $mv } échange deux pions noirs ; il en faut un de chaque couleur
   *[white] { $mv } échange deux pions clairs ; il en faut un de chaque couleur
}
illegal_swap_off_line = { $mv } échange { $one } et { $other }, qui ne sont pas sur une même ligne blanche
illegal_swap_back = { $mv } défait l'échange que les { LOWER($side) } viennent de faire
illegal_not_tafl = { $mv } est un coup de Hept, mais c'est une partie de tafl
illegal_not_hept = { $mv } est un coup de tafl, mais c'est une partie de Hept

## Squares, holes and positions that cannot be read

notation_not_tafl = « { $text } » n'est ni une case comme d4, ni un coup comme d4-d7
notation_not_hept = « { $text } » n'est ni un trou comme b3, ni un tour comme b3, b3-a5, b3<>c4 ou `pass`, suivi ou non de @
position_too_large = la position a { $rows } rangées, mais un plateau en a { $most } au plus
position_bad_rows = la position a { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
}, mais il en faut un nombre impair de 5 à 19, comme dans /2t2/5/2K2/5/5/
position_row_length = la rangée { $row } de la position a { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
} au lieu de { $size }
position_not_a_piece = dans la position, « { $letter } » n'est pas un pion : écrivez t, c, n, m, g, leurs majuscules, ou K
position_other_size = la position fait { $found }×{ $found }, mais ces règles demandent un plateau { $wanted }×{ $wanted }
position_kings = la position doit avoir un roi et un seul, celui des blancs (K), mais elle en compte { $kings }
position_black_king = la position a un roi noir (k), mais seuls les blancs ont un roi
position_misplaced = la position place un { $piece } en { $square }, où il n'a pas le droit de s'arrêter
position_not_a_peg = dans la position, « { $letter } » n'est ni b, ni w, ni un point
position_holes = la position a { $found ->
    [one] { $found } trou
   *[other] { $found } trous
}, mais le plateau en a { $wanted }
position_bad_scores = la position doit finir par le nombre d'alignements des noirs puis des clairs, comme `0 1`, et non par « { $text } »
position_too_many_pegs = la position donne { $used } pions aux { LOWER($side) }, pions alignés compris, mais un camp n'en a que { $pegs }
position_aligned = la position a cinq pions alignés sur { $line }, or les pions alignés quittent aussitôt le plateau

## Hept board files

board_file_error = ligne { $line } : { $cause }
board_file_not_toml = ce n'est pas la description d'un plateau en TOML : { $cause }
board_file_too_large = un fichier de plateau fait 1 Mio au plus
board_file_no_name = il faut un nom au plateau, sur une seule ligne
board_file_pegs = un camp a de 5 à { $most } pions
board_file_holes = un plateau a { $most } trous au plus
board_file_lines = un plateau a de 1 à { $most } lignes blanches
board_file_not_a_hole = « { $name } » n'est pas un nom de trou : écrivez une lettre autre que x ou l, puis un nombre
board_file_hole_twice = le trou { $hole } figure deux fois dans la liste
board_file_far_hole = les coordonnées du trou { $hole } doivent être comprises entre -{ $most } et { $most }
board_file_same_point = le trou { $hole } a les mêmes coordonnées qu'un autre
board_file_unknown_in_line = la ligne blanche { $line } passe par un trou inconnu, « { $name } »
board_file_unknown_in_cycle = ce cycle passe par un trou inconnu, « { $name } »
board_file_twice_in_line = la ligne blanche { $line } passe deux fois par le trou { $hole }
board_file_twice_in_cycle = ce cycle passe deux fois par le trou { $hole }
board_file_short_line = la ligne blanche { $line } a { $holes ->
    [one] { $holes } trou
   *[other] { $holes } trous
}, mais il en faut au moins cinq
board_file_short_cycle = il faut au moins deux trous dans un cycle
board_file_two_cycles = le trou { $hole } appartient à deux cycles

## Rule strings

rules_unknown_variant = variante inconnue « { $name } »
rules_mistyped_variant = variante inconnue « { $name } » ; vouliez-vous dire `{ $nearest }` ?
rules_not_tafl = { $game ->
    [Sahkku] ce n'est pas du tafl mais du Sáhkku, un jeu sami qui se joue avec des dés
    [Daabloe] ce n'est pas du tafl mais du Daabloe, un jeu sami où l'on prend en sautant
    [Cuhkka] ce n'est pas du tafl mais du Cuhkka, un jeu sami où l'on prend en sautant
    [Daldos] ce n'est pas du tafl mais du Daldøs, un jeu scandinave qui se joue avec des dés
   *[Hex] ce n'est pas du tafl mais du Hex, un jeu où il faut relier deux bords
}
rules_not_a_pair = dans la chaîne de règles, « { $item } » n'est pas de la forme clé:valeur
rules_unknown_key = clé inconnue « { $key } » dans la chaîne de règles
rules_repeated_key = la chaîne de règles donne deux valeurs différentes à `{ $key }`
rules_missing_key = la chaîne de règles doit contenir `{ $key }`, ou commencer par un nom de variante
rules_too_large = « dim:{ $value } » dans la chaîne de règles : un plateau a au plus { $most } cases de côté
rules_bad_start = dans la clé `start` de la chaîne de règles, { $cause }
rules_bad_value = « { $key }:{ $value } » dans la chaîne de règles : { $cause }
rules_takes_letter = `{ $key }` attend une lettre parmi { $letters }
rules_takes_count = `{ $key }` attend un nombre de 2 à 255
rules_takes_pieces = `{ $key }` attend des lettres de pions parmi { $letters }
rules_takes_squares = `{ $key }` attend des cases du plateau { $size }×{ $size }, comme `a1,b2,`
rules_takes_speeds = `{ $key }` attend 1, 2, 8, 10 ou 12 nombres, où -1 signifie « sans limite »
rules_takes_size = `{ $key }` attend un nombre impair de 5 à 19
rules_takes_own_size = `{ $key }` ne peut valoir ici que { $size }, car { $variant } a ses propres cases spéciales

## Variants

variant_summary = { $variant ->
    [hneftafl] La règle française : Russes contre Suédois, fuite par une case dorée de coin, roi pris à deux, trait tiré au sort
    [copenhagen] Fuite par un coin, roi fort, murs de boucliers et forts de sortie
    [fetlar] Fuite par un coin, roi fort
    [brandubh] Fuite par un coin ; le roi est fort sur le trône
    [brandubh-1] Fuite par un coin ; le roi est fort sur le trône et à côté
    [tablut] Fuite par le bord ; le roi est fort sur le trône et à côté
    [tawlbwrdd] Les règles de tablut sur le plateau gallois
    [tawlbwrdd-lewis] tawlbwrdd avec les blancs en croix
    [ashton] Tablut avec des camps, tel que l'applique le serveur du Tablut Challenge de Bologne
    [berserk] Le Berserk d'OpenTafl : des commandants, un cavalier, et des prises en série
    [sea-battle] Le Sea Battle d'OpenTafl : fuite par le bord, pas de trône, un roi fort qui ne prend pas
    [magpie] Le Magpie d'OpenTafl : fuite par un coin ; le roi n'avance que d'une case
    [foteviken] Le Foteviken Tablut d'OpenTafl : fuite par le bord, avec des camps où nul ne peut revenir
    [alea-evangelii] L'Alea Evangelii d'OpenTafl : des coins de quatre cases
    [copenhagen-13] Les règles de copenhagen sur le plateau 13×13 de hnefatafl.org
    [copenhagen-7] Les règles de copenhagen sur un plateau 7×7
    [brandubh-site] Le jeu 7×7 de hnefatafl.org : les règles de brandubh, et les blancs commencent
    [berserk-archive-f7] Berserk Hnefatafl 11x11, avec le cavalier en f7
    [sea-battle-13-parlett] Sea battle tafl 13x13, avec la position de départ de tablut-13-parlett
    [tyr-13-b] Tyr 13x13, seconde disposition
    [foteviken-11-open] Foteviken tablut 11x11, avec des camps plus grands où l'on peut entrer
   *[other] { $title }
}

## A variant's rules

rule_side_starts = Les { LOWER($side) } commencent.
rule_lots = Un tirage au sort désigne le camp qui commence.
rule_any_piece = tout pion
rule_any_piece_but_king = tout pion sauf le roi
rule_the_king = le roi
rule_a_piece = un { $piece }
rule_movement = Un pion se déplace le long de sa rangée ou de sa colonne, par des cases vides.
rule_speed = Pour { $pieces }, le déplacement est limité à { $limit ->
    [one] { $limit } case
   *[other] { $limit } cases
}.
rule_jump = { $over ->
    [either] Un { piece_kind } peut sauter par-dessus un simple pion voisin, ami ou adverse.
   *[enemy] Un { piece_kind } peut sauter par-dessus un simple pion adverse voisin.
}
rule_capturing_jump = { $over ->
    [either] Un { piece_kind } peut sauter par-dessus un simple pion voisin, ami ou adverse ; si c'est un adversaire, il le prend.
   *[enemy] Un { piece_kind } peut sauter par-dessus un simple pion adverse voisin, et le prend ainsi.
}
rule_restricted_jump = { $over ->
    [either] Un { piece_kind } peut sauter par-dessus un simple pion voisin, ami ou adverse, depuis ou vers une case spéciale.
   *[enemy] Un { piece_kind } peut sauter par-dessus un simple pion adverse voisin, depuis ou vers une case spéciale.
}
rule_zone = { GAME() ->
    [hneftafl] Le { zone_name } (case dorée, en { $squares }) : { $access }.
   *[other] Le { zone_name } ({ $squares }) : { $access }.
}
rule_zone_and_crossing = { $access }, et { $crossing }
rule_zone_and_entry = { $access } ; { $entry }
rule_zone_stop = { $kinds ->
    [0] aucun pion ne peut s'y arrêter
   *[other] { $pieces } peut s'y arrêter
}
rule_zone_cross = { $kinds ->
    [0] aucun pion ne peut le traverser
   *[other] { $pieces } peut le traverser
}
rule_zone_enter = { $kinds ->
    [0] aucun pion ne peut y entrer de l'extérieur
   *[other] { $pieces } peut y entrer de l'extérieur
}
rule_zone_hostile = { $kinds ->
    [0] Il ne sert à aucune prise.
   *[other] Il sert à prendre { $pieces }.
}
rule_throne_hostile = { $kinds_if_empty ->
    [0] Vide, il ne sert à aucune prise
   *[other] Vide, il sert à prendre { $pieces_if_empty }
} ; { $kinds ->
    [0] occupé, il ne sert à aucune prise
   *[other] occupé, il sert à prendre { $pieces }
}.
rule_camp_shelter = { $kinds ->
    [0] Occupé, il n'épargne aucun pion.
   *[other] Occupé, il épargne { $pieces }.
}
rule_separate_camps = Aucun pion ne passe d'un camp à un autre.
rule_safe_squares = Ces cases ne servent jamais à prendre les noirs : { $squares }.
rule_two_sentences = { $first } { $second }
rule_tough = { $kinds ->
    [0] Aucun pion n'a besoin d'être cerné sur trois côtés pour être pris.
   *[other] Pour prendre { $pieces }, il faut le cerner sur trois côtés.
}
rule_corner_escape = Les blancs gagnent si le roi atteint un coin, les noirs s'il est pris.
rule_edge_escape = Les blancs gagnent si le roi atteint le bord, les noirs s'il est pris.
rule_repetition_draws = Quand une position s'est présentée { $times } fois, la partie est nulle.
rule_repetition_loses = Quand une position s'est présentée { $times } fois, le camp qui vient de jouer perd.
rule_repetition_wins = Quand une position s'est présentée { $times } fois, le camp qui vient de jouer gagne.
rule_repetition_warns = Quand une position s'est présentée { $times } fois, l'arbitre donne un avertissement et la partie continue.
rule_repetition_ignored = La répétition ne décide de rien.
rule_repetition_claim = Les noirs peuvent réclamer la victoire quand une position s'est présentée { $times } fois, ou quand les pions blancs, au nombre de cinq au moins, ont eu { $times } fois la même disposition depuis la dernière prise.
rule_capture = Le pion joué prend tout adversaire voisin qu'il enserre entre lui et, juste en face, un pion de son camp ou une case qui sert à cette prise.
rule_king_armed = Le roi prend comme tout autre pion.
rule_king_hammer = Le roi ne prend qu'en se déplaçant, jamais en servant d'appui.
rule_king_anvil = Le roi ne prend qu'en servant d'appui, jamais en se déplaçant.
rule_king_unarmed = Le roi ne participe pas aux prises.
rule_king_weak = Le roi est pris comme tout autre pion.
rule_king_strong = Pour prendre le roi, il faut le cerner sur quatre côtés : il est donc imprenable au bord.
rule_king_middleweight = Pour prendre le roi, il faut le cerner sur quatre côtés, ou sur trois au bord.
rule_king_strong_by_throne = Sur le trône et à côté, il faut cerner le roi sur quatre côtés ; ailleurs, il est pris comme tout autre pion.
rule_king_strong_on_throne = Sur le trône, il faut cerner le roi sur quatre côtés ; ailleurs, il est pris comme tout autre pion.
rule_officers = Hors du trône, deux commandants ou cavaliers, ou un seul et un coin, suffisent à prendre le roi.
rule_mercenary = Un mercenaire pris reste en place et change de camp.
rule_guard = Un garde ne prend jamais et n'est jamais pris.
rule_shieldwall = Mur de boucliers : une file de pions le long du bord, chacun face à un adversaire, est prise quand ses deux bouts sont fermés. Le roi y survit.
rule_shieldwall_corner = Un coin peut fermer un mur de boucliers.
rule_shieldwall_from_front = Un coup joué face à la file prend aussi un mur de boucliers.
rule_linnaean = Quand le roi est au centre, le dernier défenseur à son côté peut être pris contre lui.
rule_berserk_may_capture = Berserk : un pion qui vient de prendre peut continuer tant qu'il a une prise à faire, et le roi peut alors rejoindre son but.
rule_berserk_may_move = Berserk : un pion qui vient de prendre peut rejouer.
rule_berserk_must_capture = Berserk : un pion qui vient de prendre doit continuer tant qu'il a une prise à faire.
rule_berserk_must_move = Berserk : un pion qui vient de prendre doit rejouer.
rule_exit_fort = Fort de sortie : les blancs gagnent si le roi est au bord, peut bouger et est abrité par un mur impossible à briser.
rule_encirclement = Encerclement : les noirs gagnent si aucun pion blanc n'a plus de chemin vers le bord.
rule_no_move_loses = Un camp qui n'a aucun coup légal perd.

## Why OpenTafl may play a game otherwise

opentafl_differs_board = un plateau qu'il ne sait pas mettre en place
opentafl_differs_illegal_move = un coup illégal
opentafl_differs_rule = une règle qui lui manque
opentafl_differs_repetition = sa règle de répétition
opentafl_differs_shieldwall = ses bogues sur les murs de boucliers
opentafl_differs_exit_fort = sa façon de reconnaître un fort de sortie
opentafl_differs_no_move = sa façon de reconnaître un camp qui ne peut plus jouer
opentafl_differs_officers = ses bogues sur un roi entouré de commandants ou de cavaliers
opentafl_differs_guard = son bogue sur le saut par-dessus un garde
opentafl_differs_variation = une variante de jeu qu'il risque de mal placer

## What each code of a finding means

code_syntax = Du texte ne fait pas partie de la notation
code_unknown_variant = La feuille indique des règles inconnues
code_bad_rules = Une chaîne de règles ou un plateau est inutilisable
code_bad_position = La position de départ est injouable
code_too_large = La partie dépasse une limite
code_game_over = Un coup est joué après la fin de la partie
code_off_board = Une case ou un trou n'existe pas sur le plateau
code_no_piece = Il n'y a aucun pion à déplacer
code_wrong_side = Le pion appartient à l'autre camp
code_not_straight = Un coup ne suit ni une rangée ni une colonne
code_occupied = La destination est occupée
code_blocked = Un pion barre le passage
code_too_far = Un pion va plus loin qu'il n'en a le droit
code_restricted_square = Un pion emprunte une case spéciale qui lui est interdite
code_must_continue = Une série berserk est interrompue
code_double_pass = Un joueur passe deux fois de suite
code_no_peg_in_hand = Un pion est posé alors que la réserve est vide
code_swap_same_side = Deux pions de même couleur sont échangés
code_swap_off_line = Les pions échangés ne sont pas sur une même ligne blanche
code_swap_back = Un échange est aussitôt défait
code_false_capture = Une prise annoncée n'a pas eu lieu
code_false_alignment = Un alignement annoncé n'a pas eu lieu
code_wrong_board = Un plateau du journal ne correspond pas aux coups
code_unfinished = La partie ne s'est pas terminée sur le plateau
code_wrong_result = Le résultat indiqué est contredit
code_missing_capture = Une prise n'est pas annoncée, alors que d'autres le sont
code_missing_alignment = Un alignement n'est pas annoncé, alors que d'autres le sont
code_repetition = Une position se présente pour la troisième fois
code_ambiguous_result = Rien ne dit quel camp gagne par 1-0 ou 0-1
code_move_number = Les numéros des coups ne se suivent pas
code_forfeit = Un serveur a refusé un coup, ce qui a fait perdre la partie
code_hidden_move = Un titre, un commentaire ou une balise semble contenir un bout de la partie
code_bad_date = La balise Date ne contient pas de date
code_wrong_mover = La feuille attribue un coup au camp qui ne l'a pas joué

## Findings

finding_tafl_move_in_hept = { $cause } ; on dirait un coup de tafl, mais c'est une partie de Hept
finding_false_capture = { $claims ->
    [0] { $mv } annonce une prise
   *[other] { $mv } annonce une prise en { $claimed }
}, { $effects ->
    [0] mais ne prend rien
   *[other] mais ne prend que { $actual }
}
finding_false_alignment = { $claims ->
    [0] { $mv } annonce un alignement
   *[other] { $mv } annonce un alignement sur { $claimed }
}, { $effects ->
    [0] mais n'aligne rien
   *[other] mais n'aligne que sur { $actual }
}
finding_false_count = { $claims ->
    [one] { $mv } annonce { $claims } prise
   *[other] { $mv } annonce { $claims } prises
}, { $effects ->
    [0] mais ne prend rien
   *[other] mais prend { $actual }
}
finding_wrong_mover = la feuille attribue { $mv } aux { LOWER($named) }, mais c'est aux { LOWER($turn) } de jouer : il manque peut-être un coup, ou les camps sont inversés
finding_missing_capture = { $mv } prend { $squares }, ce que la feuille n'annonce pas
finding_missing_alignment = { $mv } aligne sur { $lines }, ce que la feuille n'annonce pas
finding_repetition = { $mv } répète une position une fois de trop : elle s'est déjà présentée { $moments }
finding_stood_at_start = au départ
finding_stood_at_move = au coup { $number }
finding_false_repetition_claim = les noirs réclament la victoire par répétition, mais la dernière position ne le permet pas
finding_no_repetition_claims = ces règles ne permettent pas de réclamer la victoire par répétition
finding_wrong_board = en { $squares }, le plateau du journal diffère de celui que donnent les coups
finding_forfeit_illegal = les { LOWER($side) } perdent par forfait : { $cause } ({ $code })
finding_forfeit_legal = les { LOWER($side) } perdent par forfait : le serveur a refusé { $mv }, que ces règles permettent pourtant
finding_forfeit_unread = les { LOWER($side) } perdent par forfait : le serveur n'a pas pu lire le coup
finding_not_a_date = « { $text } » n'est pas une date comme 2026.01.31, 31/01/2026 ou 2026.??.??
finding_not_a_result = « { $text } » n'est pas un résultat : écrivez `black` (noirs), `white` ({ GAME() ->
    [hept] clairs
   *[tafl] blancs
}), `draw` (nulle) ou `*`
finding_wrong_result = la feuille donne « { stated-result } », mais le plateau donne « { $actual ->
    [black] victoire des noirs
    [white] victoire des { LOWER(white) }
    [draw] nulle
   *[other] { $actual }
} » ({ $reason })
stated-result = { $stated ->
    [black] victoire des noirs
    [white] victoire des { LOWER(white) }
    [draw] nulle
   *[other] { $stated }
}
finding_two_results = la feuille donne deux résultats, « { stated-result } » et « { $other ->
    [black] victoire des noirs
    [white] victoire des { LOWER(white) }
    [draw] nulle
   *[other] { $other }
} »
finding_wrong_termination = la feuille donne pour fin « { stated-ending } », mais le plateau donne « { $actual ->
    [king-captured] roi pris
    [king-escaped] roi échappé
    [exit-fort] fort de sortie
    [encircled] encerclement
    [repetition] répétition
    [no-moves] aucun coup possible
    [two-alignments] deux alignements
    [opposing-alignments] alignements simultanés
    [resigned] abandon
    [timeout] temps écoulé
    [forfeit] forfait
    [stated-result] résultat déclaré
    [invalid] invalide
    [unfinished] inachevée
   *[other] { $actual }
} »
stated-ending = { $stated ->
    [king-captured] roi pris
    [king-escaped] roi échappé
    [exit-fort] fort de sortie
    [encircled] encerclement
    [repetition] répétition
    [no-moves] aucun coup possible
    [two-alignments] deux alignements
    [opposing-alignments] alignements simultanés
    [resigned] abandon
    [timeout] temps écoulé
    [forfeit] forfait
    [stated-result] résultat déclaré
    [invalid] invalide
    [unfinished] inachevée
   *[other] { $stated }
}
finding_early_termination = la feuille donne pour fin « { stated-ending } », mais sur le plateau la partie n'est pas finie
finding_ambiguous_score = { $score } ne donne aucun résultat, car les joueurs de tafl et les joueurs d'échecs le lisent en sens inverse
finding_unfinished = la partie n'est pas terminée sur le plateau : c'est aux { LOWER($side) } de jouer
finding_after_result = la partie est terminée
finding_long_tag = la balise { $tag } de la partie dépasse { NUMBER($limit) } octets
finding_other_board = la partie se joue sur le plateau « { $named } », mais le plateau utilisé est « { $loaded } »
finding_not_a_side = « { $text } » n'est pas un camp : la balise `First` attend `black` (noirs) ou `white` ({ GAME() ->
    [hept] clairs
   *[tafl] blancs
})
finding_two_firsts = la position donne le trait aux { LOWER($side) }, mais il est indiqué que les { LOWER($named) } commencent
finding_rest_not_listed = s'il y a d'autres constats { $code } dans cette partie, ils ne sont pas affichés

## Notes on findings

note_berserk_run = les { LOWER($side) } sont en pleine série berserk et doivent continuer
note_swapped_pegs = ces pions sont maintenant en { $holes } ; ils pourront de nouveau être échangés un tour plus tard
note_black_may_claim = les noirs peuvent réclamer la victoire ici ; sinon, la partie continue
note_repetition_claim = il faut que la position se présente pour la troisième fois, ou que le dernier coup des blancs ramène leurs pions, cinq au moins, à une disposition déjà vue deux fois, sans prise entre-temps
note_repetition_goes_on = c'est aux joueurs de juger qui force la répétition ; la partie continue donc
note_not_captured = ce coup ne prend pas le { $piece } en { $square }
note_nothing_to_capture = il n'y a aucun pion à prendre en { $square }
note_holes_of_line = { $line } passe par { $holes }
note_no_such_line = ce plateau n'a pas de ligne blanche { $line }
note_other_game = { $target } appartient à l'autre jeu
note_hole_on_no_line = { $hole } n'est sur aucune ligne blanche
note_hole_on_lines = { $hole } est sur { $lines }

## Limits on one game

too_large_moves = la partie compte plus de { NUMBER($most) } coups
too_large_claims = la partie compte plus de { NUMBER($most) } annonces sur un même coup
too_large_tags = la partie compte plus de { NUMBER($most) } balises
too_large_variations = la partie compte plus de { NUMBER($most) } variantes imbriquées
too_large_notes = la partie compte plus de { NUMBER($most) } commentaires et signes d'annotation
too_large_other_text = la partie compte plus de { NUMBER($most) } titres, commentaires et mots illisibles
too_large_json_keys = la partie compte plus de { NUMBER($most) } clés
too_large_json_depth = la partie compte plus de { NUMBER($most) } niveaux de JSON
too_large_unrecorded_steps = la partie demande d'essayer plus de { NUMBER($most) } étapes non notées de séries berserk

## Moves that cannot be read

syntax_tafl_move_in_hept = « { $word } » est un coup de tafl, mais c'est une partie de Hept
syntax_one_square_in_tafl = « { $word } » ne désigne qu'une case, comme un coup de Hept, mais c'est une partie de tafl, où il en faut deux
syntax_hept_move_in_tafl = « { $word } » est un coup de Hept, mais c'est une partie de tafl
syntax_not_a_hept_move = « { $word } » n'est pas un coup : écrivez b3, b3-a5, b3<>c4 ou passe, puis @ pour le bouton
syntax_not_a_tafl_move = « { $word } » n'est pas un coup : écrivez deux cases, comme f1-f3, ou f1-f3xe3 pour une prise
syntax_after_the_end = « { $word } » vient après « { $ending } », qui met fin à la partie

## Score sheets

sheet_brace_in_comment = ce commentaire contient une autre `{"{"}` : il manque peut-être sa `{"}"}`, et les coups jusque-là ne seraient pas lus
sheet_game_in_comment = « { $text } » est lu comme un commentaire, mais semble appartenir à la partie : si c'est une remarque, mettez-la entre accolades
sheet_misplaced_tag = une balise ne peut pas figurer ici
sheet_square_in_remark = « { $text } » est lu comme une remarque, mais ressemble à un coup : si c'en est un, écrivez-le comme tel ; sinon, mettez la remarque entre accolades
sheet_game_without_sides = « { $text } » semble parler d'une autre partie, qui n'est pas comptée : donnez leur camp à ses joueurs, comme dans « Anne (noirs) bat Luc (blancs) »
sheet_unclosed_comment = ce commentaire n'est jamais refermé
sheet_broken_tag = « { $text } » n'est pas une balise complète : écrivez-la comme [Variant "brandubh"]
sheet_doubtful_move = « { $text } » laisse un doute sur ce qui a été joué : n'écrivez que les coups retenus, et mettez les remarques entre accolades
sheet_doubtful_knob = « { $text } » ne dit pas si le bouton a été tourné, ou après quel coup : écrivez @ après ce coup, et mettez les remarques entre accolades
sheet_number_without_move = ce numéro n'est suivi d'aucun coup
sheet_numbers_restart = la numérotation recommence ici : laissez une ligne vide avant une nouvelle partie, ou corrigez le numéro
sheet_side_apart_from_verb = « { $side } » peut désigner le vainqueur ou se rapporter à « { $verb } » : écrivez les deux ensemble, ou le vainqueur en dernier
sheet_heading_among_turns = « { $text } » peut annoncer une autre partie, ou les tours d'un seul joueur : terminez chaque partie par son résultat ou par `*`, ou numérotez les tours
sheet_long_row = le numéro précédent couvre { NUMBER($turns) } tours et désigne peut-être une partie : terminez chaque partie par son résultat ou par `*`
sheet_stop_in_second_column = « { $text } » figure dans la seconde colonne, mais est attribué au camp qui a le trait : précisez le camp
sheet_variation_without_move_before = une variante doit suivre le coup qu'elle remplace
sheet_bracket_closes_nothing = cette `)` ne ferme aucune variante
sheet_empty_variation = cette variante ne contient aucun coup
sheet_unclosed_variation = cette variante n'est jamais refermée
sheet_two_names = la feuille donne deux noms pour les { LOWER($side) }, « { $one } » et « { $other } » : n'en gardez qu'un
sheet_two_firsts = « { $one } » et « { $other } » se contredisent sur le camp qui a commencé : ne gardez que l'un des deux
sheet_nameless_first = « { $text } » ne dit pas quel camp a commencé : écrivez `les noirs commencent` ou `les { GAME() ->
    [hept] clairs
   *[tafl] blancs
} commencent`
sheet_nameless_result = « { $text } » semble donner le résultat, sans dire quel camp a gagné : écrivez par exemple `les { GAME() ->
    [hept] clairs
   *[tafl] blancs
} gagnent`, `les noirs abandonnent` ou `nulle`, ou nommez les joueurs au-dessus des coups, comme `Noirs : Anne`
sheet_title_without_game = « { $text } » n'est pas un coup, ni un titre puisqu'aucune partie ne suit
sheet_move_in_title = dans le titre, « { $text } » est peut-être un coup : numérotez les coups, ou mettez le titre entre accolades
sheet_side_or_surname = « { $word } » est un camp, mais aussi le nom du joueur de l'autre camp : écrivez le nom complet du joueur, ou le camp sans majuscule
sheet_result_among_typed_moves = « { $text } » contient un résultat, là où seuls des coups sont admis
sheet_number_out_of_order = le numéro de coup { $number } figure à la place du { $expected } : une ligne est peut-être oubliée ou répétée
sheet_row_without_first_turn = il manque le premier tour de cette ligne, si bien que le tour noté est attribué à l'autre camp : écrivez celui qui le précède
sheet_uneven_row = cette ligne compte { $turns ->
    [one] { $turns } tour
   *[other] { NUMBER($turns) } tours
} et la précédente { $above } : il y a peut-être un tour en moins ou en trop

## The rule behind each code

rule-of-syntax = Tout texte doit être une balise, un coup, un numéro de coup, un signe d'annotation, un commentaire, une variante, un résultat ou un titre placé au-dessus de la partie. Rien n'est ignoré, sans quoi une coquille comme `fl-f3` ferait perdre un coup. Chaque coquille est signalée, et les coups qui précèdent la première sont tout de même rejoués.
rule-of-unknown-variant = La balise `Variant` doit nommer une variante intégrée ; `arbitre variants` en donne la liste. Ce constat vaut aussi pour une partie d'archive dont le type n'a pas de règles connues, ou n'est pas du tafl. Pour d'autres règles, écrivez une chaîne de règles dans une balise `Rules` ; `arbitre identify --infer` sait en déduire une de vos parties.
rule-of-bad-rules = Toutes les clés et les valeurs d'une chaîne de règles doivent être connues. Une partie de Hept qui porte une balise `Board` a besoin de ce plateau, à fournir avec `--hept-board`.
rule-of-bad-position = Une position de tafl doit avoir la taille du plateau, un seul roi, et aucun pion là où il n'a pas le droit de s'arrêter. Une position de Hept doit avoir un caractère par trou, pas plus de pions que n'en possède un camp, et aucun alignement de cinq pions.
rule-of-too-large = Un plateau fait 19×19 au plus. Une partie est limitée à 16 Mio, 100 000 coups variantes comprises, 64 niveaux de variantes ou de JSON, 10 000 balises, 400 000 commentaires et signes d'annotation, autant de titres et de mots illisibles, 100 annonces sur un même coup, et 4 096 octets dans une balise qui indique ses règles. Une partie qui dépasse une limite n'est pas rejouée.
rule-of-game-over = Aucun coup ne suit celui qui termine la partie sur le plateau. Au Hept, on ne tourne pas le bouton après une action qui met fin à la partie.
rule-of-off-board = Un coup ne peut désigner que des cases ou des trous du plateau utilisé. Si ce constat revient dans toutes les parties d'un fichier, la variante n'est sans doute pas la bonne.
rule-of-no-piece = Un déplacement part d'une case ou d'un trou où se trouve un pion, et un échange demande un pion dans chacun des deux trous. La coquille est souvent dans un coup antérieur, qui a laissé le pion ailleurs.
rule-of-wrong-side = Les camps jouent à tour de rôle, chacun avec ses propres pions. Quand un camp joue deux fois de suite, c'est le plus souvent qu'un coup a été oublié.
rule-of-not-straight = Au tafl, un pion se déplace d'au moins une case, le long de sa rangée ou de sa colonne.
rule-of-occupied = Un pion ne va que sur une case vide ou dans un trou vide. On ne prend jamais un pion en se posant à sa place.
rule-of-blocked = Au tafl, un pion ne traverse que des cases vides. Seuls certains pions, dans certaines variantes, peuvent sauter.
rule-of-too-far = Certaines variantes limitent la longueur d'un déplacement. Dans `magpie`, le roi n'avance que d'une case.
rule-of-restricted-square = Dans la plupart des variantes, seul le roi peut s'arrêter sur un coin ou sur le trône (les cases dorées du Hneftafl). Certaines interdisent aussi de traverser le trône ou d'entrer dans un camp ; `arbitre variants NOM` le précise.
rule-of-must-continue = Selon les règles Berserk, un pion qui vient de prendre rejoue tant qu'il peut encore prendre, et chaque étape s'écrit comme un coup à part entière.
rule-of-double-pass = Au Hept, un même joueur ne passe pas deux fois de suite. Les clairs peuvent en revanche passer juste après les noirs.
rule-of-no-peg-in-hand = Un pion posé vient de la réserve, où les pions alignés ne retournent jamais. Quand sa réserve est vide, un joueur déplace, échange ou passe.
rule-of-swap-same-side = On échange un de ses pions avec un pion adverse.
rule-of-swap-off-line = Les deux pions échangés doivent être sur une même ligne blanche, sans être forcément voisins.
rule-of-swap-back = Au tour qui suit un échange, l'adversaire ne peut pas échanger les deux mêmes pions, où que le bouton les ait emmenés. Il le peut un tour plus tard.
rule-of-false-capture = Les annonces sont facultatives, mais chacune doit être exacte : `xe2` dit que le coup a pris le pion en e2, et un `x` seul qu'il a pris quelque chose. La suite est rejouée d'après ce qui s'est réellement passé.
rule-of-false-alignment = `xL1` dit que ce tour a aligné cinq pions, de l'un ou l'autre camp, sur la ligne blanche L1. La suite est rejouée d'après ce qui s'est réellement passé.
rule-of-wrong-board = Un journal de Bologne affiche le plateau après chaque coup, en commençant par la rangée 1, et ce plateau doit être celui que donnent les coups. Seul le premier plateau erroné d'une partie est signalé.
rule-of-unfinished = Avec `--require ending`, chaque partie doit se terminer sur le plateau. Un abandon, une défaite au temps ou un résultat indiqué ne suffit pas.
rule-of-wrong-result = Le résultat indiqué doit concorder avec le plateau, si la partie s'y est terminée, et avec tout autre résultat que donne la feuille. Une balise `Termination` qui donne un motif comme `king-escaped` doit dire vrai. Dans la variante Copenhagen, si les noirs réclament la victoire par `repetition`, la dernière position doit le justifier.
rule-of-missing-capture = Une feuille qui annonce des prises devrait les annoncer toutes, sauf celle du roi. Avec `--require captures`, tout oubli est une erreur, dans toutes les parties.
rule-of-missing-alignment = Une feuille qui annonce des alignements devrait les annoncer tous. Avec `--require captures`, tout oubli est une erreur, dans toutes les parties.
rule-of-repetition = Dans la plupart des variantes, une position qui se présente pour la troisième fois, avec le même camp au trait, vaut un avertissement, un seul par partie, et la partie continue. Dans la variante Copenhagen, la répétition perpétuelle fait perdre les blancs : les noirs peuvent donc réclamer la victoire par une balise `Termination` valant `repetition`. Si une chaîne de règles contient `tfr:`, c'est cette clé qui s'applique.
rule-of-ambiguous-result = Les joueurs de tafl écrivent `1-0` pour une victoire des noirs, les joueurs d'échecs pour une victoire des blancs. Quand ni le plateau, ni un abandon, ni un résultat en toutes lettres ne tranche, `1-0` ne donne aucun résultat. `--one-zero` en fixe le sens.
rule-of-move-number = Les numéros de coups sont facultatifs, mais ceux qui sont écrits devraient se suivre. Une partie dont une ligne a été oubliée peut rester légale : un numéro sauté en est parfois le seul indice. De même, au Hept, pour une ligne de la feuille à laquelle il manque un tour.
rule-of-forfeit = Le serveur de Bologne arrête la partie dès qu'il refuse un coup ou ne peut pas le lire, et le camp fautif perd. Le journal a raison de le montrer : la partie reste donc valide, et l'avertissement indique la règle enfreinte.
rule-of-hidden-move = Les titres, remarques, commentaires et balises sont conservés sans être arbitrés. Ce texte-ci appartient sans doute à la partie : il cite une case, commence comme un coup après un `#`, semble donner un résultat qui manque à la partie, ou contient une `{"{"}` entre ses accolades. Écrivez-le comme un coup ou un résultat ordinaire, ou mettez-le entre accolades si ce n'est qu'une remarque. L'avertissement est aussi donné quand un abandon ou un tour de Hept risque d'être attribué au mauvais camp.
rule-of-bad-date = Une balise `Date` doit donner une année ; le mois et le jour, s'ils y sont, doivent exister dans le calendrier. Sinon, aucune recherche par date ne trouve la partie, et un tri la place en dernier. Écrivez `2026.01.31`, `31/01/2026` ou `31 janvier 2026`, avec `??` pour ce qui est inconnu.
rule-of-wrong-mover = Une feuille peut dire à qui revient chaque coup : par un camp ou un nom de joueur placé devant, par sa colonne dans un tableau, ou par une clé en JSON. Cette indication est vérifiée comme toute annonce, et le premier désaccord d'une partie est signalé. Au Hept, où un tour ne montre pas qui l'a joué, c'est souvent le seul indice d'un tour oublié.

## Files that hold no games

format_lists_positions = il énumère des positions, chacune avec un coup, et ne contient aucune partie : donnez les parties dont il est tiré
format_numbers_cells = ses coups sont des numéros de cases, et rien ne dit comment elles sont numérotées : nommez les cases, comme dans f1-f3
epd_no_position = « { $text } » ne commence pas par une position
epd_no_side = « { $text } » occupe la place du camp qui a le trait : écrivez `black` ou `white`, ou bien `a` ou `d`
epd_no_operation = « { $text } » n'est pas une opération EPD, comme `bm d1-e1;` ou `id "premier";`
epd_repeated = la ligne contient deux fois `{ $name }`

## Tables with a game in each row

csv_cell_after_last_column = « { $cell } » se trouve après la dernière colonne du tableau
csv_not_a_count = « { $cell } » se trouve dans une colonne de nombres
csv_not_a_result = « { $cell } » n'est pas un résultat : écrivez « noirs », « blancs », « nulle » ou le nom d'un des joueurs de la ligne
csv_not_a_score = « { $cell } » n'est pas le résultat d'une partie : écrivez 1-0, 0-1, 1/2, le nom du vainqueur, 1-0 forfait, ou 0-0 si personne n'est venu. Dans un tableur, mettez la colonne au format texte
csv_not_a_pairing = « { $cell } » ne nomme pas deux joueurs : écrivez par exemple « Anne - Luc » ou « Anne - exempt »
csv_ditto_for_name = « { $cell } » tient la place d'un nom : écrivez le nom sur chaque ligne
csv_absence_for_name = « { $cell } » tient la place d'un nom : écrivez le nom, avec un résultat comme « 1-0 forfait », ou « exempt » s'il n'y avait pas d'adversaire
csv_first_player_missing = la ligne n'a pas de premier joueur : écrivez le nom sur chaque ligne, ou « exempt » si l'autre n'avait pas d'adversaire
csv_name_alone = « { $cell } » est seul sur sa ligne : écrivez le nom du joueur et « exempt » dans les cellules des joueurs, ou commencez la ligne par # si c'est un titre
csv_unclear_bye = la ligne n'a pas d'adversaire, et « { $cell } » ne dit pas ce qu'elle rapporte : écrivez 1, 1/2 ou 0 comme résultat, ou commencez la ligne par # si ce n'est pas une exemption
csv_bye_beside_game = « { $cell } » est exempt sur la ligne d'une partie : donnez-lui sa propre ligne, avec « exempt » pour adversaire
csv_row_of_ranking = cette ligne semble appartenir à un classement, et non à une partie : gardez le classement dans un autre fichier, ou commencez ses lignes par #
csv_headings_in_two_rows = cette ligne contient d'autres en-têtes : écrivez l'en-tête de chaque colonne dans une seule cellule, comme « Prénom noirs »
csv_legend_below_rows = cette ligne lit les scores dans l'autre sens que les lignes précédentes : placez-la au-dessus des en-têtes
csv_result_under_other_heading = « { $cell } » donne peut-être le résultat, mais son en-tête ne dit pas comment : intitulez la colonne Résultat, ou Vainqueur
csv_result_of_unplayed_game = la ligne donne un résultat, mais « { $cell } » dit que la partie ne compte pas : videz l'une des deux cellules
csv_second_game_in_row = « { $cell } » est le résultat d'une seconde partie : donnez une ligne à chaque partie
csv_game_retold = une ligne précédente donne cette partie du côté de l'autre joueur : gardez une seule ligne, ou donnez à chaque partie sa ronde ou sa date
csv_line_not_listed = cette ligne n'est pas un résultat comme les autres : écrivez par exemple « Anne - Luc 1-0 » ou « Exempt : Anne », ou commencez-la par # si c'est une remarque
csv_row_without_cells = cette ligne n'appartient pas au tableau, dont les cellules sont séparées par « { $delimiter } »
csv_row_not_lined_up = cette ligne ne montre pas ce qui va dans chaque colonne : placez chaque cellule sous son en-tête, avec deux espaces entre les cellules
csv_moves_outside_their_column = « { $cell } » se trouve hors de la colonne des coups : mettez tous les coups d'une partie dans une seule cellule
csv_move_after_gap = « { $cell } » suit une cellule sans coup, il en manque donc peut-être un : remplissez cette cellule, ou décalez les coups
csv_moves_in_tag = la cellule « { $cell } » est gardée comme balise, mais contient des coups : il manque peut-être une cellule ou une fin de ligne avant elle
csv_short_row = la ligne a { $found ->
    [one] { $found } colonne
   *[other] { NUMBER($found) } colonnes
}, mais le tableau en a { $needed }

## JSON

json_moves_not_a_list = `Moves` n'est pas une liste de coups
json_not_a_move = « { $text } » n'est pas un coup de la forme "d1-d3"
json_not_a_result = « { $text } » n'est pas un résultat : écrivez `Black`, `White`, `Draw` ou `Ongoing`
json_cut_off = le JSON est tronqué ici
json_malformed = ce n'est pas le JSON d'une partie : { $cause }
json_key_twice = la clé `{ $key }` figure deux fois
json_key_missing = cet objet n'est pas une partie : il n'a pas de clé `{ $key }`
json_no_moves = cet objet n'est pas une partie : aucune clé ne contient de chaîne ni de liste de coups
json_two_keys_of_moves = les coups de la partie peuvent être ceux de `{ $one }` comme ceux de `{ $other }`
json_other_moves = `{ $other }` contient aussi des coups, mais seuls ceux de `{ $key }` sont arbitrés
json_moves_not_a_string = `moves` n'est pas une chaîne de coups
json_malformed_chat = `messages` n'est pas une liste d'objets ayant les clés `username` et `content`

## OpenTafl's files

otg_unclosed_bracket = ce `[` n'est jamais refermé
otg_not_a_tag = « [{ $text }] » n'est pas une balise de la forme [result:1]
otg_tag_twice = la balise `{ $tag }` figure deux fois, alors qu'un fichier ne contient qu'une partie
otg_turn_out_of_order = le tour { $number } figure à la place du tour { $expected } ; OpenTafl ignore les tours qui suivent une lacune
otg_not_a_move = « { $word } » n'est pas un coup de la forme e5-e8 ou Ke5-e8xe9
otg_empty_turn = ce tour ne contient aucun coup
otg_no_rules = le fichier n'a pas de balise [rules:…]
otg_not_a_result = « { $text } » n'est pas un résultat : écrivez `1`, `-1`, `0` ou `?`
otg_not_a_turn_number = « { $word } » n'est pas un numéro de tour de la forme 7. ou 7a.1.1a.
otg_variation_of_no_move = cette variante part d'un coup absent du fichier

## Logs of the Bologna Tablut Challenge

bologna_cut_before_answer = le journal est tronqué avant la réponse du serveur à ce coup
bologna_cut_in_board = le journal est tronqué au milieu de ce plateau
bologna_cut_before_board = le journal est tronqué avant le plateau qui suit ce coup
bologna_cut_in_entry = le journal est tronqué au milieu de cette entrée
bologna_cut_before_game = le journal est tronqué avant le début de la partie
bologna_line_ends_lost = plusieurs lignes du journal n'en font ici qu'une : ses fins de ligne ont disparu
bologna_move_after_refusal = ce coup en suit un que le serveur n'a pas accepté
bologna_stray_capture = cette prise n'indique aucune case, ou ne suit aucun coup
bologna_second_game = une deuxième partie commence ici, alors qu'un journal n'en contient qu'une
bologna_no_repeats = cette ligne ne donne pas de nombre de répétitions
bologna_confirms_no_move = le serveur confirme ici un coup, mais aucun coup lisible ne précède
bologna_unknown_line = « { $line } » n'est pas une ligne d'un journal de serveur
bologna_not_a_row = « { $row } » n'est pas une rangée de plateau : il faut neuf lettres parmi O, W, B, K et T

## Why a format cannot express a game. Each follows a colon, after the game and the format are named

write_unknown_rules = les règles de la partie sont inconnues
write_only_tafl = ce format n'accepte que le tafl, et c'est une partie de Hept
write_no_start_position = ce format ne peut pas noter la position de départ propre à la partie
write_no_first_side = ce format ne peut pas indiquer que les { LOWER($side) } commencent
write_too_large = la partie est trop volumineuse
write_unreadable = le texte de la partie est illisible
write_unreadable_start = la position de départ ou le camp qui commence est illisible
write_no_archive_type = l'archive n'a pas de type de partie pour { $variant }
write_only_some_variants = ce format n'accepte que les variantes { $variants }, et cette partie se joue en { $name }
write_needs_moves = ce format déduit le plateau des coups, et cette partie n'en a aucun
write_no_playable_start = la partie n'a pas de position de départ jouable
write_rows_too_large = ses lignes occuperaient plus de { $mebibytes } Mio
write_row_too_large = la partie dépasse la limite de { $mebibytes } Mio par ligne
write_heading_too_long = la balise `{ $tag }` aurait un en-tête de plus de { $most } octets
write_too_many_columns = un tableau a au plus { NUMBER($most) } colonnes, une par balise
write_one_game_a_file = un fichier ne contient qu'une partie

## The library's writer

write_unknown_format = `{ $name }` n'est pas un format de sortie : choisissez { $formats }
write_inexpressible = impossible d'écrire la partie au format { $format } : { $cause }

## What a format has no place for. Each is an item of a list, as in "csv cannot hold tags or comments"

loss_rules = le nom des règles
loss_tags = les balises
loss_comments = les commentaires
loss_signs = les signes ] et | dans le texte
loss_variations = les variantes de jeu
loss_marks = les signes d'annotation
loss_captures = les prises
loss_vague_claims = les annonces qui n'indiquent aucune case
loss_result = le résultat
loss_second_result = un second résultat
loss_stop = l'abandon ou la défaite au temps

## Games that another program will not take as they are written

importer_opentafl_differs = OpenTafl risque de jouer { $games } autrement
importer_site_refuses = hnefatafl.org ne peut pas importer { $games }
importer_site_board = un plateau autre que 11×11
importer_site_long_game = une longueur de plus de { $most } coups
importer_site_high_rank = un coup partant de la rangée 10 ou 11
importer_site_illegal_move = un coup illégal
importer_site_repetition = une position répétée par les blancs

## Queries

query_empty = la requête est vide
query_too_long = la requête dépasse { NUMBER($bytes) } octets
query_too_many_replays = une requête admet au plus { $most } valeurs en tout pour { $keys }
query_open_quote = il manque un { $quote } pour fermer ce guillemet
query_missing_key = un critère commence par une clé, comme dans `plies<60`
query_missing_value = il manque ici une valeur
query_text_after_value = ceci ne peut pas appartenir à la valeur : séparez les critères par une espace, et mettez une telle valeur entre guillemets
query_lone_and = une espace suffit entre les critères, qui doivent tous être remplis
query_lone_or = pour dire « ou », mettez une virgule, comme dans `result=black,draw`
query_lone_not = la négation d'un critère s'écrit dans son signe, comme dans `result!=draw`
query_lone_word = « { $word } » n'est pas un critère : écrivez CLÉ=VALEUR, avec la valeur entre guillemets si elle contient des espaces
query_wrong_sign = `{ $key }` n'admet que { $signs }
query_not_a_date = « { $value } » n'est pas une date de la forme 2026, 2026-01 ou 2026-01-31
query_not_a_number = « { $value } » n'est pas un nombre entier
query_not_a_result = « { $value } » n'est pas un résultat : écrivez `black` (noirs), `white` (blancs), `draw` (nulle) ou `unknown` (inconnu)
query_not_true_or_false = « { $value } » n'est ni `true` (vrai) ni `false` (faux)
query_unknown_value = { $key ->
    [ending] « { $value } » n'est pas un type de fin de partie
    [finding] « { $value } » n'est pas un code de constat
   *[has] « { $value } » ne désigne rien qu'une partie puisse contenir
}
query_unknown_value_near = { query_unknown_value } ; vouliez-vous dire `{ $nearest }` ?
query_unknown_value_choices = { query_unknown_value } : choisissez { $choices }
query_two_stars = une rangée de la position n'admet qu'un seul `*`
query_position_forms = une position de tafl s'écrit en rangées séparées par des `/`, et une position de Hept avec `b`, `w`, un point ou `?` pour chaque trou
query_empty_position = la position est vide : { query_position_forms }
query_wrong_letter = « { $letter } » n'a pas sa place ici : { query_position_forms }
query_not_alignments = « { $value } » ne donne pas le nombre d'alignements des noirs puis des clairs, comme dans `0 1`
query_date_order_open = les dates de { $file } ne disent pas si le jour précède le mois, ce qui compte pour { games } ; le jour est lu en premier : écrivez 2026-03-04 si 03/04/2026 est en mars
query_unseen_tag = aucune partie n'a la balise `{ $name }`
query_unseen_tag_near = aucune partie n'a la balise `{ $name }` ; vouliez-vous dire `{ $nearest }` ?
query_unseen_variant = aucune partie n'est de la variante `{ $name }` ; vouliez-vous dire `{ $nearest }` ?

## Mendings

mending_replace = { $new } au lieu de { $old } au coup { $number }
mending_replace_turned = { $new } au lieu de { $old } au coup { $number }, en lisant le plateau depuis l'autre côté
mending_this_move = { $new }
mending_this_move_turned = { $new }, en lisant le plateau depuis l'autre côté
mending_this_claim = { $new }, en corrigeant l'annonce
mending_exchange = l'interversion de { $new } et { $old } au coup { $number }
mending_drop_word = la suppression de « { $old } » au coup { $number }
mending_drop_written_twice = { $count ->
    [one] la suppression de { $moves }, noté deux fois au coup { $number }
   *[other] la suppression de { $moves }, notés deux fois au coup { $number }
}
mending_drop_taken_back = { $count ->
    [one] la suppression de { $moves }, annulé au coup { $number }
   *[other] la suppression de { $moves }, annulés au coup { $number }
}
mending_add = { $alternatives ->
    [0] l'ajout de { $moves }
   *[other] l'ajout de { $moves } (d'autres coups conviendraient aussi)
}
mending_add_move = { mending_add }, pour combler un oubli avant { $next } au coup { $number }
mending_add_row = { mending_add }, à la place de la ligne { $row } manquante
mending_add_rows = { mending_add }, à la place du texte manquant des lignes { $first } à { $last }
mending_turn_player = les coups d'un joueur lus depuis l'autre côté du plateau, à partir de { $old } au coup { $number }
mending_turn_board = le plateau lu depuis l'autre côté, à partir de { $old } au coup { $number }
mending_and_next = { $mending }, puis { $next }

mending_unless_word = { $mending }, à moins que ce mot n'ait un autre sens
mending_unless_smaller_slips = { $mending }, à moins qu'il n'y ait plusieurs coquilles plus petites
mending_unless_cut_off = { $mending }, à moins que la fin de la partie ne soit tronquée
mending_unless_next_game = { $mending }, à moins qu'une autre partie ne commence par { $first }
mending_unless_other_rules = { $mending }, à moins que la partie n'ait suivi d'autres règles
mending_unless_lost_row = { $mending }, à moins qu'il ne manque une ligne au coup { $number } ou avant

## Advice on a finding

advice_mending = avec { $mending }, le reste de la partie serait légal
advice_mending_with_aside = avec { $mending }, le reste de la partie serait légal
advice_missing_move = il semble manquer un coup avant { $next }, au coup { $number }
advice_missing_move_of_side = il manque peut-être un coup des { LOWER($side) } avant celui-ci
advice_game_ended = la partie a pris fin au coup { $number } ; si elle a continué, c'est selon d'autres règles
advice_other_rules = la partie est valide en { $other } ; elle est arbitrée ici en { $own }
advice_other_game = la partie est valide en { $other }, l'autre jeu ; elle est arbitrée ici en { $own }

## What a switch of the rules is about, where no game decides it

undecided_start = certaines cases de la position de départ, qu'aucun coup ne touche
undecided_goal = le but du roi
undecided_strength = la force du roi
undecided_armed_king = la façon dont le roi prend
undecided_corners = les coins
undecided_throne = l'existence d'un trône
undecided_camps = les cases de camp
undecided_hostile_corners = à qui les coins sont hostiles
undecided_empty_throne = à qui le trône vide est hostile
undecided_occupied_throne = à qui le trône occupé est hostile
undecided_crossing_throne = qui peut traverser le trône
undecided_stopping_on_throne = qui peut s'arrêter sur le trône
undecided_speed = la portée des déplacements
undecided_shieldwalls = les murs de boucliers
undecided_exit_forts = les forts de sortie
undecided_encirclement = l'encerclement
undecided_repetition = la répétition
undecided_linnaean = la prise de Linné
undecided_king_jump = le saut du roi
undecided_berserk = les séries berserk
undecided_jumps_over_own = les sauts par-dessus ses propres pions

## Ratings of players, and why a tournament's table lists a game

rating_estimate = { $value } ± { $margin }
rating_won_all = a tout gagné
rating_lost_all = a tout perdu
rating_unplayed = n'a pas joué
listed_game_invalid = la partie est invalide ({ $code })
listed_game_no_player = il manque le nom d'au moins un joueur
listed_game_one_player = le même joueur tient les deux camps
listed_game_no_result = la partie n'a pas de résultat
listed_game_guessed_result = rien ne dit quel camp son 1-0 ou 0-1 donne gagnant
listed_game_copy = la partie est la copie d'une autre
listed_game_swapped_sides = la partie est aussi notée ailleurs, avec les camps inversés
listed_game_disagreement = la partie est aussi notée ailleurs, avec un autre résultat
listed_game_same_round = une autre partie oppose aussi ces joueurs dans cette ronde

## Lists of aliases

alias_unreadable = « { $text } » ne donne pas deux noms ; écrivez « Ancienne graphie = Nom »
alias_contradiction = « { $old } » ne peut pas être « { $name } », puisque la ligne { $line } en fait « { $other } »
alias_circle = les alias de « { $name } » y ramènent ; ne gardez que ceux qui mènent au bon nom

## Reading files

file_foreign_words = { $words }
file_cannot_read = impossible de lire { $file }
file_cannot_read_because = impossible de lire { $file } : { $cause }
file_cannot_list = impossible de parcourir { $cause }
file_endless_ignore_file = { $folder } : { $file } n'est pas un fichier ordinaire
file_fault_at = { $file }:{ $line }:{ $column } : { $cause }
file_holds_no_game = { $file } ne contient aucune partie
file_too_large = sa taille dépasse { $mib } Mio
file_game_too_large = la partie dépasse { $mib } Mio
file_game_endless = la partie dépasse { $mib } Mio ; le reste du fichier n'est pas lu
file_game_cannot_be_passed = une partie trop volumineuse empêche de lire la suite
file_broken_encoding = la ligne { $line } n'est pas en { $encoding }, l'encodage dans lequel le fichier est lu
file_mixed_encodings = impossible de lire { $file } : { $cause } ; enregistrez-le dans un seul encodage, ou indiquez l'encodage avec --encoding
file_encoding_too_narrow = le nouveau texte ne peut pas s'écrire en { $encoding }
file_bad_shard = écrivez K/N, avec K compris entre 1 et N, par exemple 2/4

## Archives and compressed files

archive_window_too_large = les données { $packing } exigent une fenêtre qui dépasse la limite de { $mib } Mio : décompressez-les d'abord, ou compressez-les avec une fenêtre plus petite
archive_corrupt_data = les données { $packing } sont tronquées ou endommagées : { $cause }
archive_endless_zeros = la suite ne contient que des zéros
archive_wrong_checksum = la somme de contrôle est fausse
archive_at_member = dans { $member } : { $cause }
archive_nested = une archive contenue dans une autre n'est pas ouverte
archive_member_method = sa compression { $method } n'est pas prise en charge : décompressez le fichier, ou compressez-le avec Deflate
archive_member_locked = il faut un mot de passe
archive_tar_cut_off = le fichier tar est tronqué
archive_tar_header_too_large = un en-tête du fichier tar est trop volumineux
archive_tar_goes_on = il reste des données après la fin du fichier tar
archive_zip_stream_too_large = un zip de { $mib } Mio ou plus doit être un fichier ordinaire, et non un flux
archive_zip_corrupt = le fichier zip est tronqué ou endommagé : { $cause }
archive_zip_index_too_large = l'index du fichier zip est absent, ou dépasse la limite de { $mib } Mio
archive_zip_same_names = deux éléments du fichier zip portent le même nom, et l'un masquerait l'autre
archive_zip_overlaps = les éléments du fichier zip se chevauchent

## Office files

office_corrupt = le fichier est endommagé, ou n'est pas du type que son nom indique : ouvrez-le et enregistrez-le de nouveau
office_password = le fichier est protégé par un mot de passe : enregistrez-en une copie sans mot de passe, et donnez cette copie
office_too_large = { $unit ->
    [mib] le fichier dépasse la limite de { NUMBER($most) } Mio
    [unpacked_mib] une fois décompressé, le fichier dépasse la limite de { NUMBER($most) } Mio
    [cells] le fichier dépasse la limite de { NUMBER($most) } cellules
    [nodes] le fichier dépasse la limite de { NUMBER($most) } nœuds XML
   *[levels] le fichier dépasse la limite de { NUMBER($most) } niveaux XML
} : enregistrez ses parties dans des fichiers plus petits, ou en texte brut
office_pdf = c'est un PDF : donnez le fichier d'origine, ou copiez les coups dans un fichier texte
office_picture = c'est une image : saisissez les coups dans un fichier texte, et donnez ce fichier
office_other_kind = ce type de document bureautique n'est pas pris en charge : enregistrez-le en .docx ou en .xlsx, et donnez ce nouveau fichier
office_cell = cellule { $column }{ $row }
office_paragraph = paragraphe { $number }
office_table_cell = tableau { $table }, ligne { $row }, cellule { $cell }
office_header = en-tête de page
office_footer = pied de page
office_text_box = zone de texte

## Writing files

output_cannot_write = impossible d'écrire { $file }
output_cannot_write_because = impossible d'écrire { $file } : { $cause }
output_cannot_make_folder = impossible de créer le dossier { $folder }
output_read_only = il est en lecture seule
output_being_written = un autre programme est en train d'y écrire
output_being_changed = un autre programme est en train de le modifier ; il n'est donc pas écrasé
output_changed_meanwhile = un autre programme l'a modifié depuis sa lecture ; il n'est donc pas écrasé
output_only_copy = il contient peut-être le seul exemplaire de certaines parties : indiquez un autre fichier, ou supprimez celui-ci
output_line_changed = la ligne { $line } a changé depuis sa lecture
output_line_gone = la ligne { $line } a disparu
output_interrupted = erreur : interruption ; { $file } reste inchangé
output_office_file = { $file } est un document bureautique, donc jamais réécrit : `arbitre convert --fix --to agn` en donne les parties sous forme de texte
output_named_twice = { $flag } et { $other_flag } désignent le même fichier, { $file }
output_named_as_packed = { $file } porte un nom de fichier compressé, mais la sortie n'est pas compressée : faites-la passer par gzip ou zstd
output_named_as_office_file = { $file } porte un nom de document bureautique, mais la sortie est du texte brut : choisissez un autre nom
output_other_kind = { $kind ->
    [report] { $file } n'est pas un ancien rapport
    [baseline] { $file } n'est pas une ancienne référence
    [log-of-a-match] { $file } n'est pas un ancien journal de match
    [export-of-positions] { $file } n'est pas un ancien export de positions
    [table-of-standings] { $file } n'est pas un ancien classement
    [file-of-puzzles] { $file } n'est pas un ancien fichier de problèmes
    [score-sheet] { $file } n'est pas vide et a peut-être été rempli
   *[page-or-picture] { $file } n'est pas une ancienne page ou image
}, donc { $flag } ne l'écrase pas : indiquez un autre fichier, ou supprimez celui-ci
output_other_workbook = { $file } ne vient pas de cette commande, ou a été enregistré depuis, donc { $flag } ne l'écrase pas : indiquez un autre fichier, ou supprimez celui-ci
output_exists_already = { $file } existe déjà, et { $flag } n'écrase jamais une ronde : indiquez un autre fichier, ou supprimez celui-ci
workbook_needs_file = un classeur demande un fichier dont le nom finit par .xlsx, par exemple `-o tableau.xlsx`
workbook_cell_too_long = la ligne { $row } a une cellule de plus de { NUMBER($most) } caractères, trop longue pour un classeur : écrivez un fichier .csv
workbook_too_many_rows = un classeur ne contient que { NUMBER($rows) } lignes : écrivez un fichier .csv
workbook_kept = le classeur
output_is_input = { $file } est un fichier d'entrée, et serait écrasé
output_is_input_in_folder = { $file } est un fichier d'entrée, et serait écrasé : écrivez dans un autre dossier
output_is_packed_input = { $file } est un fichier d'entrée, et serait écrasé par du texte brut
output_would_lose_unselected = { $file } est un fichier d'entrée, et perdrait les parties non sélectionnées
output_would_lose_unread = { $file } est un fichier d'entrée, et la conversion ne garde pas tout du format { $format } : écrivez dans un autre fichier
output_would_lose_letters = { $file } est un fichier d'entrée qui n'est pas en UTF-8, et des caractères pourraient se perdre : indiquez son encodage avec --encoding
output_would_lose = { $file } est un fichier d'entrée et reste inchangé, car il perdrait { $loss }
output_named_by_tags = { $file } existe, et un nom tiré des balises ne remplace jamais un fichier : écrivez dans un autre dossier
output_other_content = { $file } existe déjà avec un autre contenu : écrivez dans un autre dossier, ou ajoutez --overwrite

## Memory

room_too_little = il faudrait pour { $what } plus de mémoire que les { $mib } Mio laissés par `ulimit -v` : relevez cette limite, ou donnez moins de parties
room_the_file = ce fichier
room_baseline = la référence
room_copies = la recherche des doublons
room_sorting = le tri
room_new_text = le nouveau texte
room_changes = les modifications et les messages
room_diff = la liste des différences
room_file_names = les noms des fichiers
room_openings = les ouvertures
room_played_rounds = les rondes déjà jouées

## Engines, as they are described

engine_bad_argument = { $flag } '{ $argument }' : { $cause }
engine_open_quote = un guillemet n'est jamais refermé dans la commande `{ $command }`
engine_bad_name = « { $name } » ne peut pas être le nom d'un moteur : il faut au moins une lettre ou un chiffre, aucun caractère de contrôle, et au plus { $most } caractères
engine_same_name = deux moteurs s'appellent « { $name } »
engine_needs_command = `{ $protocol }` demande une commande
engine_takes_no_command = `{ $protocol }` est intégré, et ne prend pas de commande
engine_mistyped_protocol = `{ $name }` n'est pas un protocole ; vouliez-vous dire `{ $meant }` ?
engine_unknown_protocol = `{ $name }` n'est pas un protocole ; un moteur s'écrit { $protocols }
engine_protocol_with_command = { $protocol }:COMMANDE
engine_built_in = { $protocol }
engine_has_no_options = `{ $protocol }` n'a pas d'options
engine_setting_not_one_line = `{ $name }` doit être une seule valeur, sur une seule ligne
engine_two_clocks = un moteur a `tc` ou `movetime`, mais pas les deux
engine_file_empty = le fichier n'a pas de table `[[engine]]`
engine_only_one = { $flag } ne prend qu'un moteur, et { $file } en contient { $engines }
engine_file_is_config = { $file } ne doit jamais contenir de commandes : mettez les moteurs dans un fichier à part

## What a protocol cannot express

protocol_cannot_play = { $engine } ne peut pas jouer ce match : { $cause }
protocol_unknown_rules = { $protocol } ne connaît que les variantes { $known }, et le match se joue en { $rules }
protocol_only_tafl = opentafl ne sert qu'aux jeux de tafl
protocol_lacks_rule = opentafl ne peut pas exprimer la règle `{ $rule }` de la variante { $rules }
protocol_within_run = opentafl ne peut pas commencer au milieu d'une série berserk, or c'est là que finit l'ouverture { $opening }
protocol_no_position = htp ne peut pas mettre en place une position, comme l'exige l'ouverture { $opening }
protocol_needs_side = sa commande doit contenir {"{"}side{"}"}, comme dans `./player {"{"}side{"}"} {"{"}seconds{"}"} {"{"}host{"}"}`
protocol_value_not_offered = son option { $option } accepte { $offered }, mais pas { $refused }
protocol_option_out_of_range = son option { $option } accepte un entier de { $least } à { $most }, mais pas { $refused }
protocol_mistyped_option = il n'a pas d'option `{ $option }` ; vouliez-vous dire `{ $meant }` ?
protocol_unknown_option = il n'a pas d'option `{ $option }`, mais seulement { $listed }
protocol_lists_no_options = il n'a pas d'option `{ $option }`, ni aucune autre
protocol_lists_no_variant = { $engine } n'annonce pas d'option Variant, et ignore donc peut-être que l'on joue en { $rules }
protocol_untold_board = { $engine } n'est pas informé du plateau `{ $board }`, que uci ne sait pas exprimer
protocol_untold_rules = { $engine } ignore peut-être `{ $rules }` dans les règles, ce que { $protocol } ne sait pas exprimer
protocol_untold_claim = { $engine } se voit annoncer que le camp qui répète une position perd (`tfr:w`), car opentafl ne sait pas dire que ce sont toujours les blancs
protocol_ignored_repetition = { $engine } se voit annoncer qu'une répétition ne met pas fin à la partie (`tfr:i`), mais l'IA d'OpenTafl calcule tout de même comme si c'était une nulle
protocol_untold_nodes = { $engine } n'est pas informé de la limite de nœuds, que son protocole ne sait pas exprimer
protocol_untold_limits = { $engine } n'est pas informé de ses limites, que htp ne sait pas exprimer, mais doit les respecter
protocol_whole_seconds = { $engine } se voit annoncer une seconde par coup, car bologna compte en secondes entières, mais il a moins de temps

## The terms of a match

match_needs_two_engines = il faut deux moteurs pour un match : ajoutez un autre --engine, par exemple --engine random
match_out_of_range = { $term ->
    [engines] un match admet de { $least } à { NUMBER($most) } moteurs, et non { $value }
    [concurrency] un match admet de { $least } à { NUMBER($most) } parties simultanées, et non { $value }
    [moves] un match admet de { $least } à { NUMBER($most) } coups par partie, et non { $value }
   *[random_moves] un match admet de { $least } à { NUMBER($most) } coups au hasard, et non { $value }
}
match_bad_clock = « { $text } » n'est pas une cadence : donnez des secondes et un incrément, comme dans `10+0.1`
match_no_time = un temps ou un nombre de nœuds doit être supérieur à zéro, et une pendule ne peut pas partir de zéro
match_time_too_long = aucune durée ne peut dépasser { NUMBER($seconds) } secondes
match_already_over = la partie est déjà finie ({ $reason })
match_no_opening = { $file } : la partie { $game } ne peut pas servir d'ouverture : { $cause }
match_opening_played_out = { match_no_opening } ; --opening-plies permet de ne prendre que les premiers coups de chaque partie
match_openings_left_out = les ouvertures excluent { games } dont l'issue est déjà acquise à ce stade
match_openings_unusable = les ouvertures sont inutilisables ; aucune partie n'est donc jouée
match_opening_other_rules = l'ouverture { $opening } se joue en { $theirs }, mais le match en { $ours }
match_opening_too_long = une ouverture compte { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, alors que les parties sont déclarées nulles à { $most }
match_few_openings = { $openings ->
    [one] avec seulement { $openings } ouverture
   *[other] avec seulement { NUMBER($openings) } ouvertures
}, des moteurs qui ne varient jamais rejouent les mêmes parties, ce qui fausse les chiffres
match_bad_bounds = donnez deux nombres séparés par une virgule, comme `0,5` pour 0 et 5
match_bad_expectation = donnez une part des points, comme `55%` ou `0.55`, ou le mot `sprt`
match_bad_resign_rule = `{ $text }` n'est pas une règle d'abandon : écrivez `movecount=3 score=400`, avec des nombres supérieurs à 0, et `twosided=true` si les deux moteurs doivent être d'accord
match_bad_draw_rule = `{ $text }` n'est pas une règle de nulle : écrivez `movenumber=40 movecount=8 score=10`, avec un movecount supérieur à 0
match_no_scores = { $engine } ne donne pas d'évaluations : l'adjudication ne le fera donc jamais abandonner ni annuler
match_expects_missing_sprt = --expect sprt exige --sprt
match_sprt_needs_two = --sprt compare deux moteurs, et il y en a { $engines }
match_sprt_bad_gains = { $model ->
    [normalized] pour un SPRT, elo0 doit être inférieur à elo1, et tous deux compris entre -{ $most } et { $most } en Elo normalisé
   *[logistic] pour un SPRT, elo0 doit être inférieur à elo1, et tous deux compris entre -{ $most } et { $most } en Elo logistique
}
match_sprt_bad_chances = pour un SPRT, alpha et beta doivent être strictement compris entre `0` et `0.5`

## What stops a match

match_never_started = { $engine } n'a pas démarré : { $cause }
match_last_words = ses derniers messages :
match_not_a_folder = { $folder } n'est pas un dossier
match_cannot_run = impossible de lancer `{ $program }` pour { $engine }
match_cannot_watch = impossible de surveiller un moteur
match_cannot_start_engine_threads = impossible de lancer les fils d'exécution d'un moteur
match_cannot_start_game_threads = impossible de lancer un fil d'exécution par partie
match_cannot_listen = impossible d'écouter sur 127.0.0.1:{ $port }
match_cannot_accept = impossible d'accepter une connexion
match_cannot_use_connection = impossible d'utiliser une connexion
match_cannot_write_log = impossible d'écrire le journal
match_interrupted = match interrompu après { games }
match_interrupted_with_file = match interrompu après { games } ; pour le reprendre, relancez la même commande avec --resume

## Going on with a match. "It" is a game in the file.

resume_named_for_other_format = le nom { $file } indique un autre format, mais un match s'enregistre en AGN : convertissez-le ensuite avec `arbitre convert`
resume_file_exists = { $file } existe déjà : reprenez le match avec --resume, ou enregistrez dans un autre fichier
resume_not_utf8 = { $file } n'est pas en UTF-8, contrairement à ce que le match y ajouterait : enregistrez-le d'abord en UTF-8
resume_may_be_cut_short = { $file } : la dernière partie est peut-être tronquée : écrivez son résultat sous ses coups, ou supprimez-la
resume_was_cut_short = la dernière partie du fichier était tronquée ; elle est rejouée
resume_other_match = { $file } : la partie { $game } n'appartient pas à ce match : { $cause }
resume_no_round = elle n'a pas de numéro de ronde de la forme 1.2, et ne vient donc d'aucun match
resume_no_result = elle n'a pas de résultat
resume_other_length = elle se termine après { half_moves }, alors que les parties seraient déclarées nulles à { $most }
resume_same_round = une partie précédente porte déjà le numéro de ronde { $round }
resume_other_tag = sa balise { $tag } vaut « { $found } » au lieu de « { $wanted } »
resume_missing_tag = elle n'a pas de balise { $tag }, qui devrait valoir « { $wanted } »
resume_surplus_tag = sa balise { $tag } vaut `{ $found }`, mais ce match n'en a pas
resume_other_engine = { $engine } l'a jouée avec une autre commande ou d'autres options
resume_round_beyond = sa ronde se situe après la fin de ce match, qui compte { games }
resume_other_rules = elle se joue en { $theirs }, mais le match en { $ours }
resume_other_opening = elle ne commence pas par l'ouverture de sa ronde

## Forfeits

forfeit_news = { $engine } perd la ronde { $round }. { $cause }.
forfeit_who = { $who ->
    [black] Le moteur des noirs
    [white] Le moteur des { GAME() ->
        [hept] clairs
       *[tafl] blancs
    }
   *[engine] il
}
forfeit_exited = { forfeit_who } s'est arrêté avec le code { $status } avant d'envoyer { $awaited }
forfeit_killed = { forfeit_who } a été arrêté ({ $signal }) avant d'envoyer { $awaited }
forfeit_hung_up = { forfeit_who } a coupé la communication avant d'envoyer { $awaited }
forfeit_late = { forfeit_who } a dépassé le délai de { $seconds } s pour envoyer { $awaited }
forfeit_deaf = { forfeit_who } ne lit pas ce qu'on lui envoie
forfeit_fatal_error = { forfeit_who } a signalé une erreur fatale
forfeit_unframed = { forfeit_who } a envoyé un message qui ne commence pas par une longueur d'au plus 16 Kio
forfeit_not_a_move = { forfeit_who } a envoyé une réponse qui n'est pas un coup
forfeit_refused_size = { forfeit_who } a refusé la taille du plateau
forfeit_refused_first_side = { forfeit_who } a refusé le choix du camp qui commence
forfeit_refused_move = { forfeit_who } a refusé le coup légal { $mv }
forfeit_illegal_move = { forfeit_who } a joué un coup illégal : { $cause }
forfeit_move_of_other_side = { $mv } déplace un pion adverse
forfeit_move_refused = { $mv } est refusé, car { $finding }
forfeit_awaited_move = un coup
forfeit_awaited_word = `{ $word }`
forfeit_awaited_name = son nom
forfeit_awaited_connection = son nom sur le port de l'arbitre
forfeit_awaited_version = une réponse à `protocol_version`
forfeit_awaited_size_answer = une réponse sur la taille du plateau
forfeit_awaited_first_side_answer = une réponse sur le camp qui commence
forfeit_awaited_move_answer = une réponse au coup légal { $mv }

## The summary of a match

match_percent = { $percent } %
match_signed = { $sign }{ $number }
match_with_margin = { $value } ± { $margin }
match_tally = { $engine } +{ NUMBER($won) } ={ NUMBER($drawn) } -{ NUMBER($lost) }
match_running_elo = Elo { $elo }
match_running_llr = LLR { $llr }
match_label_sides = Camps
match_sides = { $black } de victoires pour les noirs, { $white } pour les { GAME() ->
    [hept] clairs
   *[tafl] blancs
}, { $drawn } de nulles
match_label_endings = Fins
match_ending = { $termination ->
    [king-captured] roi pris
    [king-escaped] roi échappé
    [exit-fort] fort de sortie
    [encircled] encerclement
    [repetition] répétition
    [no-moves] aucun coup possible
    [two-alignments] deux alignements
    [opposing-alignments] alignements simultanés
    [resigned] abandon
    [timeout] temps écoulé
    [forfeit] forfait
    [stated-result] résultat déclaré
    [invalid] invalide
    [unfinished] inachevée
    [max-plies] limite de coups
    [adjudicated-win] gain adjugé
    [adjudicated-draw] nulle adjugée
    [illegal-move] coup illégal
    [crash] panne
   *[other] { $termination }
} ({ NUMBER($games) })
match_label_forfeits = Forfaits
match_forfeits = { NUMBER($games) } pour { $engine }
match_label_search = Recherche
match_search = { $engine } : { $figures }
match_search_depth = profondeur { $depth }
match_search_speed = { NUMBER($nodes) } nœuds/s
match_search_time = { $seconds } s par coup
match_lived_on_margin = { $engine } a pris { $taken } s par coup au lieu de { $allowed } s ; les résultats ne valent donc pas pour cette cadence : réduisez --margin pour l'imposer
match_label_score = Score
match_score = { $tally } contre { $opponent }, soit { $share }
match_label_pairs = Paires
match_pairs = { $pairs ->
    [one] { $counts } à 0, ½, 1, 1½ et 2 points, sur { $pairs } paire
   *[other] { $counts } à 0, ½, 1, 1½ et 2 points, sur { NUMBER($pairs) } paires
}
match_label_elo = Elo
match_elo_no_pair = inconnu tant qu'aucune paire n'est jouée
match_elo_one_sided = inconnu, car un moteur a gagné toutes les parties
match_elo_no_interval = { $elo }, sans intervalle : les paires sont trop peu nombreuses ou trop semblables
match_elo_and_normalized = { $elo } (normalisé : { $normalized })
match_label_superiority = LOS
match_superiority = { $engine } a { $chance } de chances d'être le plus fort
match_label_sprt = SPRT
match_sprt_passed = réussite : un gain de { $elo1 } est retenu, et non de { $elo0 }
match_sprt_failed = échec : un gain de { $elo0 } est retenu, et non de { $elo1 }
match_sprt_undecided = indécis entre { $elo0 } et { $elo1 }
match_sprt_void = indécis, car la plupart des parties en répètent une autre coup pour coup : donnez --random-openings, ou plus d'ouvertures avec --openings
match_sprt = { $decision } ; LLR { $llr } ({ $lower } ; { $upper })
match_unmet_score = --expect n'est pas satisfait : { $engine } a marqué { $score } des points, au lieu d'au moins { $least }
match_unmet_sprt = --expect n'est pas satisfait : le SPRT n'a pas réussi
match_unmet_sprt_void = --expect n'est pas satisfait : le SPRT est { match_sprt_void }
match_unmet_faults = --expect n'est pas satisfait : des fautes ou des dépassements de temps ont mis fin à { games }, et --allow-faults vaut { $allowed }

## A suite of test positions

suite_bad_position = { $file } : la position { $position } est inutilisable : { $cause }
suite_no_best_move = elle n'a ni `bm` ni `am` ; `arbitre annotate --puzzles 2 --epd` écrit des positions qui en ont
suite_unusable = la série de positions est inutilisable ; aucun moteur n'est donc interrogé
suite_lapse = { $engine } échoue sur la position { $position } : { $cause }
suite_column_engine = Moteur
suite_column_missed = Manquée
suite_column_played = Joué
suite_column_wanted = Attendu
suite_column_id = Nom
suite_any_but = tout sauf { $moves }
suite_more_misses = et { NUMBER($more) } de plus, que donne --format json
suite_score = { $engine } en a résolu { NUMBER($solved) } sur { NUMBER($attempted) }, soit { $share }
suite_unmet_faults = --expect n'est pas satisfait : des fautes ou des dépassements de temps ont coûté { NUMBER($faults) } des réponses, et --allow-faults vaut { $allowed }

## An engine's rules against the referee's

crosscheck_needs_uci = { $engine } ne peut pas être interrogé sur une position : seul un moteur uci le peut. Un match contre `random` montre tout de même les coups qu'il joue ou refuse à tort
crosscheck_no_answer = { $engine } ne répond ni à `d` par `Fen: POSITION`, ni à `go perft 1` par des lignes comme `d1e1: 1` puis par `Nodes searched: N`. L'un des deux suffit. D'ici là, un match contre `random` montre les coups qu'il joue à tort
crosscheck_no_board = { $engine } ne répond pas à `d` par `Fen: POSITION` : on ne compare donc que ses coups permis, et non son plateau ni le vainqueur
crosscheck_no_moves = { $engine } ne répond pas à `go perft 1` par des lignes comme `d1e1: 1` puis par `Nodes searched: N` : on ne compare donc pas ses coups permis
crosscheck_no_result = { $engine } n'écrit pas de ligne `Result:` : on ne compare donc pas son verdict sur une partie
crosscheck_parts = { $engine } et l'arbitre divergent après { half_moves } :
crosscheck_referee_ends = Pour l'arbitre, { $outcome }.
crosscheck_referee_goes_on = Pour l'arbitre, la partie continue.
crosscheck_result = Pour { $engine }, le résultat est `{ $result }`.
crosscheck_goes_on = { $engine } a encore des coups.
crosscheck_referee_position = L'arbitre obtient `{ $position }`.
crosscheck_position = { $engine } obtient `{ $position }`.
crosscheck_missing = { $engine } omet ces coups permis : { $moves }
crosscheck_surplus = { $engine } admet ces coups illégaux : { $moves }
crosscheck_lapse = { $engine } n'a pas répondu : { $cause }.
crosscheck_command = Il a reçu `{ $command }`.
crosscheck_agrees = { $engine } est d'accord avec l'arbitre sur les { NUMBER($positions) } positions.
crosscheck_among_them = Parmi elles : { $kinds }.
crosscheck_captures = prise ({ NUMBER($captures) })
crosscheck_shieldwalls = mur de boucliers ({ NUMBER($shieldwalls) })
crosscheck_alignments = alignement ({ NUMBER($alignments) })

## Words that reports share

report_labelled = { $label } : { $text }
report_clauses = { $first } ; { $second }
report_game_in_file = { $file }, partie { $game }
report_percent = { $percent } %
report_error = erreur
report_warning = avertissement
report_finding = { $place } : { $kind } : { $words } ({ $context })
report_note = note
report_help = aide
report_no_result = sans résultat
report_unknown_rules = règles inconnues
report_unknown_variant = variante inconnue
report_ending = { page_ending }
report_pairing = { $black } (noirs) contre { $white } ({ GAME() ->
    [hept] clairs
   *[tafl] blancs
})
report_opponents = { $black } contre { $white }
report_player_wins = { $name } gagne
report_players = { $players ->
    [one] { NUMBER($players) } joueur
   *[other] { NUMBER($players) } joueurs
}
report_captures = { $captures ->
    [one] { NUMBER($captures) } prise
   *[other] { NUMBER($captures) } prises
}
report_alignments = { $alignments ->
    [one] { NUMBER($alignments) } alignement
   *[other] { NUMBER($alignments) } alignements
}
report_black_peg = N
report_light_peg = C
report_hept_score = { $side } : { report_alignments }, { $in_hand } en réserve

## The end of a check

totals_more_findings = { $findings ->
    [one] … et { NUMBER($findings) } autre constat. --all les affiche tous en entier, --format short à raison d'un par ligne.
   *[other] … et { NUMBER($findings) } autres constats. --all les affiche tous en entier, --format short à raison d'un par ligne.
}
totals_refereed_as = Règles appliquées : { $variants }
totals_guess = { $variant } ({ NUMBER($games) })
totals_line = { games }, { half_moves } dans { files } : { $counts }
totals_no_errors = aucune erreur
totals_no_new_errors = aucune nouvelle erreur
totals_errors = { errors } dans { games }
totals_in_baseline = { $findings ->
    [one] { NUMBER($findings) } constat dans la référence
   *[other] { NUMBER($findings) } constats dans la référence
}
totals_not_selected = { $games ->
    [one] { NUMBER($games) } autre partie non retenue
   *[other] { NUMBER($games) } autres parties non retenues
}
totals_passed_over = { $files ->
    [one] { NUMBER($files) } autre fichier laissé de côté
   *[other] { NUMBER($files) } autres fichiers laissés de côté
}
totals_files_ignored = { $files ->
    [one] { NUMBER($files) } fichier ignoré
   *[other] { NUMBER($files) } fichiers ignorés
}
totals_folders_ignored = { $folders ->
    [one] { NUMBER($folders) } dossier ignoré
   *[other] { NUMBER($folders) } dossiers ignorés
}
totals_not_checked = { $inputs ->
    [one] { NUMBER($inputs) } entrée non vérifiée
   *[other] { NUMBER($inputs) } entrées non vérifiées
}
junit_report = le rapport junit
junit_more_valid_games = { $games ->
    [one] { NUMBER($games) } autre partie valide
   *[other] { NUMBER($games) } autres parties valides
}

## A game in one line

outline_began = les { LOWER($side) } commencent
outline_with_errors = avec des erreurs
found_draw = nulle
found_at_ply = { $game } ; au demi-coup { $ply }

## What a move did

effect_captures = prend { $pieces }
effect_captures_with_shieldwall = prend { $pieces } par un mur de boucliers
effect_piece = { $kind ->
    [commander] le commandant en { $square }
    [knight] le chevalier en { $square }
    [mercenary] le mercenaire en { $square }, qui change de camp
    [guard] le garde en { $square }
   *[king] le roi en { $square }
}
effect_aligns = { $cause ->
    [own_action_before_knob] les { LOWER($side) } alignent { $line } ({ $holes }) avant le tour de bouton
    [swap] les { LOWER($side) } alignent { $line } ({ $holes }) grâce à l'échange des { LOWER($mover) }
    [swap_before_knob] les { LOWER($side) } alignent { $line } ({ $holes }) grâce à l'échange des { LOWER($mover) }, avant le tour de bouton
    [own_knob] les { LOWER($mover) } alignent { $line } ({ $holes }) en tournant le bouton
    [knob] les { LOWER($side) } alignent { $line } ({ $holes }) grâce au tour de bouton des { LOWER($mover) }
   *[own_action] les { LOWER($side) } alignent { $line } ({ $holes })
}

## A game's result, and what settled it

story_rules_differ = { $result } ; les règles compatibles divergent sur la fin de la partie, qui serait différente avec { $rivals }
story_ambiguous_score = sans résultat : rien n'indique quel camp le score désigne
story_not_over = sans résultat : la partie n'est pas terminée
story_not_over_but_claimable = sans résultat : la partie n'est pas terminée, mais les noirs peuvent réclamer la victoire pour répétition
story_resigns = { $result } : les { LOWER($loser) } abandonnent
story_out_of_time = { $result } : les { LOWER($loser) } perdent au temps
story_forfeits = { $result } : les { LOWER($loser) } perdent par forfait
story_double_forfeit = les deux camps perdent par forfait
story_stated_claim = { $result }, selon la feuille ; les noirs peuvent ici réclamer la victoire pour répétition
story_stated = { $result }, selon la feuille ; sur le plateau, la partie n'est pas terminée

## replay

replay_score = score { $score }, en réserve { $in_hand }
replay_may_claim = les noirs peuvent réclamer la victoire pour répétition
replay_invalid = La feuille est invalide
replay_goes_on = La feuille ne s'arrête pas là
replay_total = { half_moves }, { $taken }. { $ending }.

## explain

explain_broken = Exemple fautif :
explain_broken_with_flags = Exemple fautif, avec `{ $flags }` :
explain_mended = Exemple corrigé :

## variants

variants_inferred_heading = Déduites des parties des archives d'aagenielsen.dk, qui ne donnent pas les règles
variants_tafl_heading = Tafl
variants_hept_heading = Hept
variants_star = étoile
variants_hept_summary = Des pions, des lignes blanches et un bouton à tourner
variants_reconstruction = Le plateau fourni est notre reconstitution : la règle du jeu n'en donne aucune image.
variants_all_hint = `arbitre variants --all` ajoute { $types } types déduits des parties de l'archive d'aagenielsen.dk.
variants_name_hint = `arbitre variants NOM` affiche le plateau et les règles.
variants_board_hint = `arbitre variants hept --board` affiche son fichier, qui peut servir de modèle pour décrire un vrai plateau.
variants_notch = Un cran : { $holes }
variants_hept_title = { $name } : plateau { $board }, { $pegs ->
    [one] { $pegs } pion
   *[other] { $pegs } pions
} par camp
variants_inferred = Ces règles sont déduites de feuilles de partie.
variants_hept_rules =
    - Les noirs commencent. À chaque tour, une seule action : poser un pion de sa réserve (b3), déplacer un de ses pions vers n'importe quel trou libre (b3-a5), échanger un de ses pions avec un pion adverse de la même ligne blanche (b3<>c4), ou passer.
    - Après son action, le joueur peut tourner le bouton d'un cran (b3@), sauf si elle a mis fin à la partie.
    - Au tour suivant, l'adversaire ne peut pas faire l'échange inverse de ces deux pions. Un joueur ne peut pas passer deux fois de suite.
    - Cinq pions de même couleur qui se suivent sur une ligne blanche forment un alignement, avant le tour de bouton ou après celui de l'un ou l'autre joueur.
    - Les pions alignés sortent du jeu aussitôt et pour de bon. Un pion ne compte que dans un seul alignement.
    - Le premier joueur qui réalise deux alignements gagne.
    - Si les deux camps alignent au même instant, la partie est nulle.

## identify

fits_nothing = aucune variante ne convient ; la plus proche, { $variant }, échoue : { $error }
fits_nothing_at_move = aucune variante ne convient ; la plus proche, { $variant }, échoue au coup { $number } : { $error }
fits_and_more = { $variants } et { $more ->
    [one] { $more } autre
   *[other] { $more } autres
}
fits_more_games = { $games ->
    [one] … et { NUMBER($games) } autre partie ; --all les affiche toutes.
   *[other] … et { NUMBER($games) } autres parties ; --all les affiche toutes.
}
fits_column_rules = Règles
fits_column_fit = convient
fits_column_best = meilleure
fits_none = (aucune)
fits_total_with_hidden = { games } ; --all affiche { $rule_sets ->
    [one] { NUMBER($rule_sets) } autre variante, moins souvent compatible
   *[other] { NUMBER($rule_sets) } autres variantes, moins souvent compatibles
}
fits_infer_hint = Aucune variante connue ne convient vraiment. Pour des parties de tafl d'une même variante, `arbitre identify --infer` en déduit les règles.
inference_share = Sur { games }, { $fit ->
    [one] { NUMBER($fit) } est compatible
   *[other] { NUMBER($fit) } sont compatibles
} avec ces règles.
inference_too_few = C'est trop peu pour s'y fier : les parties relèvent peut-être de plusieurs variantes, ou comportent des pions spéciaux.
inference_guesses = Aucune partie ne tranche ces points, qui restent des suppositions :
inference_use = Pour arbitrer selon ces règles, donnez la chaîne de règles à --rules, ou mettez-la dans une balise `Rules`.

## duplicates

duplicates_heading = { $kind ->
    [same] identiques : ces parties ont les mêmes coups
    [mirrored] symétriques : c'est la même partie, tournée ou retournée
    [prefix] tronquées : l'une de ces parties s'arrête plus tôt
   *[near] proches : ces parties ont les mêmes joueurs, et ne diffèrent que par une ou deux coquilles
}
duplicates_of_kind = { NUMBER($groups) } de parties { $kind ->
    [same] identiques
    [mirrored] symétriques
    [prefix] tronquées
   *[near] proches
}
duplicates_total = { $groups ->
    [0] aucun doublon sur { games }
    [one] { $groups } groupe sur { games } : { $kinds }
   *[other] { NUMBER($groups) } groupes sur { games } : { $kinds }
}

## stats

stats_total = { games }, dont { $valid ->
    [one] { NUMBER($valid) } valide
   *[other] { NUMBER($valid) } valides
}, { half_moves }
stats_variant = { $variant } : { games }, dont { $valid ->
    [one] { NUMBER($valid) } valide
   *[other] { NUMBER($valid) } valides
}
stats_results = Résultats
stats_result = { $result ->
    [black] noirs
    [white] { GAME() ->
        [hept] clairs
       *[tafl] blancs
    }
    [draw] nulle
   *[unknown] inconnu
}
stats_black_share = Score des noirs, une nulle comptant pour moitié : { $share } % (intervalle à 95 % : de { $low } % à { $high } %)
stats_endings = Fins de partie
stats_lengths = Longueur en demi-coups : médiane { $median }, moyenne { $mean }, de { $shortest } à { $longest }
stats_length_band = { $from } à { $to }
stats_captures = Prises : { NUMBER($total) }, soit { $mean } par partie
stats_alignments = Alignements : { NUMBER($total) }, soit { $mean } par partie
stats_openings = Ouvertures, aux symétries près
stats_tree = Arbre des ouvertures
stats_tree_position = position
stats_tree_start = début
stats_column_games = parties
stats_column_black_share = score des noirs
stats_column_as_black = avec les noirs
stats_column_won = gagnées
stats_column_lost = perdues
stats_column_drawn = nulles
stats_column_unknown = inconnues
stats_column_name = nom
stats_repeated = { $games ->
    [one] { NUMBER($games) } partie en double
   *[other] { NUMBER($games) } parties en double
}
stats_repeats = { $repeated }, symétries comprises
stats_short_repeats = Des parties courtes peuvent coïncider par hasard : `arbitre duplicates` tient aussi compte des joueurs.
stats_repeat = { half_moves } : { $first } = { $second }
stats_repeat_and_more = { half_moves } : { $first } = { $second } et { $more ->
    [one] { $more } autre
   *[other] { $more } autres
}

## standings

standings_by_games = { report_players }, { games }
standings_by_matches = { report_players }, { games }, { $matches ->
    [one] { NUMBER($matches) } match
   *[other] { NUMBER($matches) } matchs
}
standings_more_not_counted = { $games ->
    [one] { NUMBER($games) } autre partie non comptée
   *[other] { NUMBER($games) } autres parties non comptées
}
standings_column_rank = Rang
standings_column_player = Joueur
standings_column_points = Points
standings_column_games = Parties
standings_column_won = Vict.
standings_column_drawn = Nulles
standings_column_lost = Déf.
standings_column_byes = Exempt
standings_column_in_games = Pts de partie
standings_column_group = Groupe
standings_column_rating = Cote
standings_column_rating_low = Cote minimale
standings_column_rating_high = Cote maximale
standings_column_rating_note = Remarque
standings_column_matches_won = Matchs gagnés
standings_column_matches_lost = Matchs perdus
standings_column_matches_drawn = Matchs nuls
standings_column_against = Contre { $name }
standings_crosstable = Tableau croisé
standings_first_players = Les { $players } premiers
standings_matches = Matchs
standings_match_score = { $one } { $points }–{ $other_points } { $other }
standings_won_by_moves = { $score } : { $winner } a gagné en { half_moves } contre { $slower }
standings_advantages = Avantage des noirs, en points de cote
standings_advantage = { $variant }, { games } : { $worth }
standings_black_won_all = les noirs ont gagné toutes les parties
standings_black_lost_all = les noirs ont perdu toutes les parties
standings_black_unplayed = les noirs n'ont joué aucune partie
standings_unpaired = Sans partie retour, donc sans points
standings_not_counted = Parties non comptées
standings_counted_in_doubt = Parties comptées malgré un doute
standings_groups_and_names = Groupes et noms
standings_groups = les joueurs forment { NUMBER($groups) } groupes qui ne se sont jamais rencontrés ; les cotes ne se comparent qu'au sein d'un groupe
standings_near_miss = « { $one } » et « { $other } » comptent pour deux joueurs, mais n'en font peut-être qu'un
standings_quoted_name = « { $name } »
standings_spellings = « { $name } » s'écrit aussi { $spellings }
standings_more_lines = et { NUMBER($more) } de plus, à voir avec --all
standings_see_other = { $doubt } (voir { $other })
tiebreak_head_to_head = Confrontation
tiebreak_buchholz = Buchholz
tiebreak_buchholz_cut = Buchholz-1
tiebreak_sonneborn_berger = Sonneborn
tiebreak_wins = Victoires
tiebreak_moves = Aux coups
value_not_points = les points sont un nombre de 0 à 1000, comme 1 ou 0.5
value_not_three_points = donnez les points d'une victoire, d'une nulle et d'une défaite, par ordre décroissant, comme 3,1,0

## Pairing

pair_round = Ronde { $round }
pair_round_of_matches = Ronde { $round } : deux parties par table, la seconde en changeant de camp
pair_other_format = le nom { $path } est celui d'un format que `pair` n'écrit pas : terminez-le par .agn ou .csv
pair_column_table = Table
pair_bye = Exempt : { $names }
pair_results_missing = il manque des résultats, donc aucune ronde n'est appariée
pair_results_missing_in = il manque des résultats { $count ->
    [one] à la ronde { $rounds }
   *[other] aux rondes { $rounds }
}, donc la suivante n'est pas appariée
pair_no_partner = il manque l'autre partie de son match
pair_round_missing = il manque la ronde { $round } : indiquez les fichiers de toutes les rondes jouées
pair_players_missing = il manque à la ronde { $round } des résultats pour { $names } : ajoutez-les, ou notez chaque absent comme exempt avec 0 point
pair_absent = la ronde { $round } n'a ni partie ni exemption pour { $names }, donc aucun point
pair_unlisted = { $count ->
    [one] { $names } a joué mais ne figure pas dans la liste, et reste donc hors de cette ronde
   *[other] { $names } ont joué mais ne figurent pas dans la liste, et restent donc hors de cette ronde
}
pair_near_miss = « { $name } » a joué mais ne figure pas dans la liste, qui contient « { $listed } » : corrigez le nom, réunissez les deux avec --aliases, ou inscrivez « { $name }, forfait »
pair_too_few = une ronde demande deux joueurs, et la liste en a { $players } à apparier
pair_all_have_met = il ne reste aucune ronde : chacun des { $players } joueurs a rencontré tous les autres
pair_rematch = { $one } et { $other } se rencontrent de nouveau, car aucune ronde n'évite toute revanche
pair_second_bye = { $name } a une nouvelle exemption, car toute ronde qui l'évite impose plus de revanches
pair_left_table = les parties jouées ne suivent pas la table de Berger de cette liste ; cette ronde apparie donc le plus possible de joueurs qui ne se sont pas rencontrés, et `--bye 0` évite que des exemptions inégales ne comptent
players_not_a_rating = « { $text } » n'est pas une cote : écrivez un nombre comme 1850, ou rien
players_no_name = cette ligne n'a pas de nom
players_open_quote = un guillemet n'est pas refermé sur cette ligne : écrivez chaque joueur sur une seule ligne
players_not_a_name = « { $name } » ne peut pas être le nom d'un joueur
players_twice = « { $name } » figure deux fois dans la liste : donnez des noms différents à deux joueurs
players_too_many = la liste dépasse { $most } joueurs, le maximum qui puisse être apparié

## Proofs

proof_plies = { $plies ->
    [one] { $plies } demi-coup
   *[other] { $plies } demi-coups
}
proof_wins_whatever = les { LOWER($winner) } gagnent quoi que jouent les { LOWER($loser) }
proof_wins_in = les { LOWER($winner) } gagnent en { moves }
proof_wins_in_at_most = les { LOWER($winner) } gagnent en { moves } au plus
proof_nothing = Rien n'est prouvé.
proof_nothing_within = Rien n'est prouvé. Aucun camp n'a de gain forcé en { proof_plies } ou moins ; il en existe peut-être un plus long.
proof_holds = aucune défaite n'est prouvée après ce coup
proof_holds_within = aucune défaite n'est prouvée après ce coup, et il n'y en a pas en { proof_plies } ou moins
proof_after = après { half_moves }
proof_to_move = trait aux { LOWER($side) }
proof_game_over = La partie est terminée. { $outcome }.
proof_resigned_a_win = Les { LOWER($side) } ont abandonné alors qu'ils avaient un gain forcé.
proof_hint_play = { UPPER($win) }. Jouez { $advised }.
proof_hint_defend = { UPPER($win) }. La défense la plus tenace est { $advised }.
proof_hint_try = Essayez { $advised } : { $holds }.
proof_count = { games } : { $counts }.
proof_count_proved = { $games ->
    [one] { NUMBER($games) } gain prouvé
   *[other] { NUMBER($games) } gains prouvés
} ({ NUMBER($black) } pour les noirs, { NUMBER($white) } pour les { GAME() ->
    [hept] clairs
   *[tafl] blancs
})
proof_count_unproved = { NUMBER($games) } sans gain prouvé
proof_count_over = { $games ->
    [one] { NUMBER($games) } déjà terminée
   *[other] { NUMBER($games) } déjà terminées
}
proof_count_invalid = { $games ->
    [one] { NUMBER($games) } invalide
   *[other] { NUMBER($games) } invalides
}
proof_count_resigned = Dans { games }, le camp qui a abandonné avait un gain forcé.

## Proofs that are written into records

proof_missed_win = Les { LOWER($side) } avaient un gain forcé ; après ce coup, plus aucun n'est prouvé.
proof_loses_at_once = Ce coup perd aussitôt.
proof_now = Désormais, { $win }.
proof_holds_longer = ceci résiste plus longtemps : { $holds }
proof_puzzle_task = Les { LOWER($side) } jouent et gagnent en { moves }
proof_puzzle_solution = Solution : { $line }

## Pictures

picture_after_move = Après le coup { $number } des { LOWER($side) }, { $played }
picture_to_move = Trait aux { LOWER($side) }
picture_error = Erreur : { $error }
picture_error_at_move = Erreur au coup { $number } : { $error }
picture_error_in_variation = Erreur dans une variante : { $error }
picture_error_in_variation_at_move = Erreur dans une variante, au coup { $number } : { $error }
picture_too_long = une animation montre au plus { NUMBER($most) } demi-coups
picture_too_large = l'image dépasserait { $millions } millions de pixels : --width { $widest } est le maximum possible

## Puzzles that are read from a record

puzzle_best_move = Les { LOWER($side) } jouent : trouvez le meilleur coup
puzzle_unplayable = { $file }, partie { $game } : sa solution ne peut pas être jouée : { $cause }
puzzle_false_claim = { $played } ne prend pas ce qu'il annonce
puzzle_bad_start = `puzzle-start` doit désigner un coup de la ligne principale, comme 2b, et non « { $address } »
puzzle_bad_length = elle doit compter de 1 à { $most } demi-coups

## Worksheets and score sheets

print_puzzles = Problèmes
print_name = Nom :
print_answers = Solutions
print_too_many_puzzles = une fiche contient au plus { NUMBER($most) } problèmes
print_score_sheet = Feuille de partie
print_variant = Variante
print_event = Tournoi
print_date = Date
print_round = Ronde
print_first = Premier coup
print_result = Résultat
print_number = N°
print_tafl_notation = Notez un coup ainsi : a4-a2. S'il prend le pion en b2, vous pouvez écrire a4-a2xb2.
print_hept_notation = Notez b3 pour poser un pion, b3-a5 pour en déplacer un, b3<>c4 pour en échanger deux, ou passe. Ajoutez @ si vous tournez ensuite le bouton : b3@.
print_advice = Si les { LOWER(white) } commencent, laissez la première case vide. Notez le résultat ainsi : « les noirs gagnent », « les { LOWER(white) } gagnent » ou « nulle ».

## The page: what is said of its games

page_ending = { $ending ->
    [king-captured] roi pris
    [king-escaped] roi échappé
    [exit-fort] fort de sortie
    [encircled] encerclement
    [repetition] répétition
    [no-moves] aucun coup possible
    [two-alignments] deux alignements
    [opposing-alignments] alignements simultanés
    [resigned] abandon
    [timeout] temps écoulé
    [forfeit] forfait
    [stated-result] résultat déclaré
    [invalid] invalide
   *[unfinished] inachevée
}
page_outcome = { $result }, { page_ending }
page_unplayable = la partie ne peut pas être rejouée jusqu'au bout
page_stated_but_unplayable = { $result }, selon la feuille, mais la partie ne peut pas être rejouée jusqu'au bout
page_record_goes_on = La feuille compte encore { $half_moves ->
    [one] { NUMBER($half_moves) } demi-coup
   *[other] { NUMBER($half_moves) } demi-coups
}. { $conclusion }
page_counted_though = comptée, mais { $doubt }
page_not_counted_since = non comptée, car { $doubt }
page_too_many_rule_sets = une page contient au plus { NUMBER($most) } variantes
page_too_many_tries = sur une page, un problème offre au plus { NUMBER($most) } coups à essayer
page_puzzle = Problème
page_solution_ends = La solution s'arrête ici
page_standings_in_memory = le classement de la page
page_no_temporary_file = impossible d'écrire un fichier temporaire : { $error }

## The page: its fixed labels. A letter in brackets is a key, which is the same in every language.

page_language = fr
page_needs_script = Cette page a besoin de JavaScript pour afficher ses parties.
page_loading = Chargement…
page_game_list = Parties
page_game_list_tip = Chercher une partie (/)
page_filter = Filtrer les parties (/)
page_filter_examples = Joueur, fin de partie, erreur…
page_close = Fermer
page_earlier = Parties précédentes
page_later = Parties suivantes
page_standings = Classement
page_standings_tip = Classement (S)
page_column_results = Résultats
page_more_players = Plus de joueurs
page_board = Plateau
page_start = Début
page_start_tip = Aller au début (touche Début)
page_back = Reculer
page_back_tip = Reculer (flèche gauche)
page_forward = Avancer
page_forward_tip = Avancer (flèche droite)
page_end = Fin
page_end_tip = Aller à la fin (touche Fin)
page_flip = Pivoter
page_flip_tip = Voir le plateau de l'autre côté (F)
page_copy = Copier le lien
page_copy_tip = Copier un lien vers ce coup (C)
page_this_move = Ce coup
page_moves = Coups
page_graph = Évaluations
page_keys = Raccourcis
page_keys_home_end = Début, Fin
page_keys_escape = Échap
page_keys_step = Parcourir les coups
page_keys_ends = Aller au début ou à la fin
page_keys_variations = Passer à la variante suivante ou précédente d'un coup
page_keys_leave = Quitter une variante ou une correction
page_keys_games = Passer à la partie suivante ou précédente de la liste
page_keys_filter = Filtrer les parties, puis en choisir une avec ↓ et Entrée
page_keys_standings = Afficher le classement
page_keys_flip = Retourner le plateau
page_keys_copy = Copier un lien vers ce coup

## The page: what its script says
## The browser fills the arguments in, so none can choose a variant or go through NUMBER.
## Only $plural chooses one: it is the plural category of $count, such as `one` or `other`.

page_games = { $plural ->
    [one] { $count } partie
   *[other] { $count } parties
}
page_some_games = { $plural ->
    [one] { $some } sur { $count } partie
   *[other] { $some } sur { $count } parties
}
page_results = { $plural ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
page_byes = { $plural ->
    [one] { $count } exemption
   *[other] { $count } exemptions
}
page_more_variations = { $plural ->
    [one] La touche ↓ mène à { $count } autre variante.
   *[other] La touche ↓ mène à { $count } autres variantes.
}
page_score = { $plural ->
    [one] { $side } : { $count } alignement, { $in_hand } en réserve
   *[other] { $side } : { $count } alignements, { $in_hand } en réserve
}
page_no_such_game = { $plural ->
    [one] Il n'y a pas de partie { $game } : cette page contient { $count } partie. La voici.
   *[other] Il n'y a pas de partie { $game } : cette page contient { $count } parties. Voici la première.
}
page_no_such_ply = La partie { $game } n'a pas de demi-coup { $ply } à afficher. En voici le début.
page_game = Partie { $game }
page_keywords_error = invalide erreur
page_keywords_warning = valide avertissement
page_keywords_valid = valide
page_searching = Recherche…
page_nothing_found = Aucune partie ne contient tous ces mots.
page_warning_codes = avertissement : { $codes }
page_has_error = contient une erreur
page_board_at = Le plateau. { $text }
page_link_copied = Le lien vers ce coup est copié.
page_copy_this_link = Copiez ce lien :
page_start_to_move = Position de départ. Trait : { $side }
page_go_to_error = Aller à l'erreur
page_variation = Variante
page_variation_button = Variante : { $played }
page_leave_variation = Quitter cette variante
page_back_to_main_line = Revenir à la ligne principale
page_in_variation = dans une variante du coup { $played }
page_in_repair = dans une correction proposée
page_suggested_repair = Correction proposée : { $text }.
page_show_repair = Voir la correction
page_show_numbered_repair = Voir la correction { $number }
page_change = Modification { $number } sur { $count }
page_replaced = { $played } remplace { $old }.
page_added = { $played } est ajouté.
page_dropped = Supprimé ici : { $old }.
page_back_to_record = Revenir à la feuille
page_turn_knob = Tourner le bouton
page_before_knob = Avant le bouton
page_knob_yet_to_turn = Le bouton n'a pas encore tourné.
page_leave_knob = Ne pas le tourner
page_other_move = Autre coup
page_pass = Passer
page_try_a_move = Essayez un coup sur le plateau.
page_find_next_move = Trouvez le coup suivant.
page_right_move = C'est le bon coup.
page_not_solution = Ce n'est pas le coup de la solution.
page_wins_too = Ce coup gagne aussi. Résolu !
page_try_again = Réessayer
page_solved = Résolu !
page_show_solution = Voir la solution
page_won = { $side } : victoire contre { $opponent }
page_drew = { $side } : nulle contre { $opponent }
page_lost = { $side } : défaite contre { $opponent }
page_bye = exempt
page_by_forfeit = { $text } (forfait)
page_round = Ronde { $number }
page_left_out = Parties écartées ou douteuses
page_groups = Les joueurs forment { $count } groupes qui ne se sont jamais rencontrés. Les cotes ne se comparent qu'au sein d'un groupe.

## A live game

play_greeting = { $rules }. Tapez un coup, ou `aide`.
play_greeting_after_moves = { $rules }, après { half_moves }. Tapez un coup, ou `aide`.
play_lots_drawn = Tirage au sort : les { LOWER($side) } commencent.
play_against = Vous avez les { LOWER($yours) }, contre { $engine }.
play_engine_lapse = { $engine } n'a pas joué : { $cause }
play_engine_stuck = la partie reste en l'état : appuyez sur Entrée pour relancer le moteur, ou tapez `annuler` ou `quitter`
play_engine_left_game = la partie reste inachevée, car { $engine } n'a pas joué
play_prompt = { $number }. { $side }
play_prompt_at_end = annuler ou quitter
play_to_move = Trait aux { LOWER($side) }.
play_to_move_or_claim = Trait aux { LOWER($side) }. Les noirs peuvent `réclamer` la victoire.
play_must_go_on = Les { LOWER($side) } doivent continuer avec le même pion.
play_may_go_on = Les { LOWER($side) } peuvent continuer avec le même pion, ou s'arrêter en jouant { $stop } ; un coup des { LOWER($other_side) } met aussi fin à la série.
play_played = Les { LOWER($side) } jouent { $mv }.
play_played_with_effects = Les { LOWER($side) } jouent { $mv } ({ $effects }).
play_warning = Avertissement : { $warning }.
play_took_back_move = Coup annulé : { $mv }.
play_took_back_result = Résultat annulé.
play_no_legal_move = Aucun coup n'est permis.
play_may_turn_knob = Ajoutez @ pour tourner le bouton après tout coup qui ne met pas fin à la partie.
play_help =
    f1-f3                un coup de tafl, sous toute forme admise en AGN
    b3  b3-a5            au Hept : poser un pion, en déplacer un,
    b3<>c4  passe        en échanger deux ou passer ; ajoutez @ pour tourner le bouton
    coups [CASE]         les coups permis, ou ceux d'une case ou d'un trou
    conseil              un gain forcé, s'il peut être prouvé, et un coup à jouer
    annuler              annuler le dernier coup, un abandon ou une nulle
    abandon [CAMP]       le camp au trait, ou le camp indiqué, abandonne
    nulle                les joueurs conviennent de la nulle
    réclamer             les noirs réclament la victoire pour répétition (copenhagen)
    nouvelle [POSITION]  commencer une autre partie, sauf si celle-ci est enregistrée
    plateau              réafficher le plateau
    quitter              quitter ; une partie enregistrée peut être reprise plus tard

## Lines that a live game refuses

play_nothing_to_undo = il n'y a aucun coup à annuler
play_engine_to_move = c'est le moteur qui joue pour les { LOWER($side) }
play_undo_the_end = `annuler` revient avant la fin de la partie
play_not_a_point = « { $text } » n'est ni une case ni un trou
play_not_one_move = « { $text } » n'est pas un seul coup : tapez-en un par ligne
play_see_help = `aide` affiche les commandes
play_file_holds_one_game = cette partie est enregistrée dans un fichier, qui ne peut pas en contenir d'autre
play_cannot_read_input = impossible de lire l'entrée standard
play_line_too_long = une ligne dépasse { $kibibytes } Kio

## The file of a live game

play_saved_in = La partie est enregistrée dans { $file }.
play_file_exists = { $path } existe déjà : reprenez la partie avec `arbitre play { $path }`, ou enregistrez dans un autre fichier
play_file_missing = { $path } n'existe pas : commencez-y une partie avec `arbitre play -o { $path }`
play_file_too_large = { $path } est trop gros pour ne contenir qu'une partie
play_file_not_agn = { $path } est au format { $format }, or play enregistre en AGN : convertissez-le avec `arbitre convert --to agn`
play_file_not_one_game = { $path } doit contenir une partie et une seule pour qu'on puisse la reprendre
play_file_invalid = impossible de reprendre { $path }, car { $error } ; `arbitre check` montre l'endroit
play_cannot_encode = impossible d'enregistrer { $path } : convertissez-le en UTF-8 avec `arbitre fmt --encoding NOM`

## The workbench: what its server says

serve_listening = L'atelier reste à cette adresse tant que cette fenêtre est ouverte. Ctrl-C l'arrête.
serve_cannot_listen = impossible d'écouter sur le port { $port }
serve_not_a_folder = { $path } n'est pas un dossier : donnez le dossier qui le contient
serve_forbidden = Ce n'est pas l'adresse de l'atelier. Utilisez, en entier, celle qu'`arbitre serve` a affichée.
serve_bad_request = L'atelier ne comprend pas cette requête.
serve_request_too_large = L'atelier ne prend aucun fichier de plus de { $mib } Mio. Utilisez la commande `arbitre check`.
serve_text_too_large = L'atelier ne prend pas plus de { $mib } Mio de texte. Utilisez la commande `arbitre check`.
serve_folder_too_large = Ce dossier est trop gros pour l'atelier. Donnez-en un plus petit, ou utilisez la commande `arbitre standings`.
serve_page_too_slow = L'atelier mettrait trop de temps à faire une page de ces parties. Utilisez la commande `arbitre render`.
serve_no_folder = L'atelier a été lancé sans dossier.
serve_bad_name = « { $name } » n'est pas un fichier de parties du dossier. Les liens et les fichiers cachés sont exclus.
serve_name_taken = { $name } existe déjà. Choisissez un autre nom.
serve_changed_meanwhile = { $name } a changé depuis son ouverture ; il n'est donc pas écrasé. Enregistrez sous un autre nom.
serve_text_name = ce qui a été collé
serve_mend_first = Corrigez d'abord ce qui est signalé dans le texte.
serve_tidy_first = Ce changement ne peut pas s'écrire dans un texte ainsi présenté. Tapez-le vous-même, ou cliquez d'abord sur « { serve_tidy } ».
serve_written_with_errors = La partie est écrite telle quelle, avec ses erreurs.
serve_no_errors = Aucune erreur
serve_first = Premier coup
serve_result = Résultat
serve_either_starts = Tirez au sort, ou déplacez un pion du camp qui commence.
serve_may_go_on = Les { LOWER($side) } peuvent continuer avec le même pion, ou s'arrêter.
serve_resigns = Les { LOWER($side) } abandonnent
serve_draw = Les joueurs conviennent de la nulle
serve_claim = Les noirs réclament la victoire pour répétition
serve_format = { $format ->
    [png] Une image de cette position
    [svg] Un dessin de cette position, à imprimer
    [gif] Une animation de la partie
    [html] Une page où rejouer les parties
    [agn] La partie en AGN
    [list] La simple liste des coups
    [otg] Pour OpenTafl
    [csv] Une ligne comme celles d'aagenielsen.dk
    [archive-json] Du JSON comme celui d'aagenielsen.dk
    [pgn] Pour hnefatafl.org
    [table] Un tableau, pour un tableur
    [positions] Chaque position, pour un programme
   *[other] La partie au format { $format }
}

## The workbench: its page. The browser fills any argument in

serve_title = arbitre : l'atelier
serve_new = Nouvelle partie
serve_open = Ouvrir un fichier
serve_folder = Dossier
serve_save = Enregistrer
serve_download = Télécharger
serve_text = Feuille de partie
serve_placeholder =
    Tapez ou collez une partie ici, comme ceci :

    Noirs : Nord
    Blancs : Sud
    1. f1-f3 g5-g3 prend f3
serve_welcome = Vous pouvez aussi déposer sur cette page un fichier texte, un document ou un classeur. Ou jouez sur le plateau : la feuille s'écrit toute seule.
serve_drop = Déposez le fichier pour le faire arbitrer
serve_rules = Règles
serve_game = La partie affichée
serve_undo = Annuler
serve_tidy = Mettre au propre
serve_tidy_tip = Réécrire le texte en AGN, avec ses prises et son résultat
serve_show = Voir
serve_apply = Appliquer
serve_applied = C'est corrigé. Un commentaire entre accolades garde ce qui était écrit.
serve_use_rules = Arbitrer en { $rules }
serve_draw_lots = Tirer au sort
serve_pass = Passer
serve_knob = Tourner le bouton après ce coup
serve_stop_run = S'arrêter là
serve_take_back = Reprendre le coup
serve_hint = Conseil
serve_thinking = Le solveur réfléchit…
serve_end = Terminer
serve_opponent = Le solveur joue
serve_nobody = aucun camp
serve_play_at_end = Les coups s'ajoutent à la fin de la partie. Le bouton » y mène.
serve_board_keys = Le plateau. Les flèches le parcourent, et Entrée choisit un pion puis sa destination.
serve_as_typed = Le texte tel qu'il est tapé
serve_file_name = Nom du fichier dans le dossier
serve_saved = Enregistré dans { $name }.
serve_discard = Ce texte n'est pas enregistré. Le remplacer ?
serve_drafts = Textes non enregistrés
serve_one_file = Déposez un seul fichier à la fois, ou une archive zip qui les contient tous.
serve_no_games = Le dossier ne contient encore aucune partie.
serve_stopped = arbitre est arrêté : plus rien n'est vérifié. Votre texte n'est pas perdu : téléchargez-le tel qu'il est tapé, ou relancez arbitre.

## Annotated games and puzzles

annotate_too_long = { $file }, partie { $game } : elle dépasse { half_moves } et n'est pas analysée
annotate_puzzle_source = { $file }, partie { $game }, demi-coup { $plies }
annotate_not_written = { $path } n'a pas été écrit
annotate_epd_needs_puzzles = un fichier EPD contient des positions, pas des parties : ajoutez --puzzles, ou choisissez un autre nom
annotate_puzzles_found = { $puzzles ->
    [one] { NUMBER($puzzles) } problème trouvé
   *[other] { NUMBER($puzzles) } problèmes trouvés
}
annotate_games_written = { games } { $games ->
    [one] écrite
   *[other] écrites
}, avec { $losses ->
    [one] { NUMBER($losses) } coup perdant
   *[other] { NUMBER($losses) } coups perdants
} et { $missed ->
    [one] { NUMBER($missed) } gain manqué
   *[other] { NUMBER($missed) } gains manqués
}
annotate_invalid_games = { $invalid ->
    [one] { NUMBER($invalid) } partie invalide
   *[other] { NUMBER($invalid) } parties invalides
}
annotate_some_left_out = { $done } ; { annotate_invalid_games } { $invalid ->
    [one] écartée
   *[other] écartées
}

## Notes and errors of the other commands

find_total = { $found ->
    [one] { NUMBER($found) } trouvée
   *[other] { NUMBER($found) } trouvées
} sur { games }
identify_nothing_to_infer = aucune partie ne contient de coup de tafl d'où déduire des règles ; le Hept n'a qu'une variante, que `identify` connaît
identify_some_left_out = l'analyse s'arrête après { games } ; { $left_out ->
    [one] { NUMBER($left_out) } autre est écartée
   *[other] { NUMBER($left_out) } autres sont écartées
}
moves_game_is_over = la partie est terminée ({ $outcome })
stats_no_game_after = aucune partie ne commence par les coups donnés à --after, ni n'atteint leur position autrement
stats_no_game_at_position = aucune partie n'atteint cette position
stats_moves_after_pattern = les coups donnés à --after exigent une position complète, sans `?` ni `*`
variants_board_needs_hept = --board ne s'emploie qu'avec hept : le plateau d'une variante de tafl figure dans sa chaîne de règles

## The values of flags

extent_no_such_game = il n'y a pas de partie { $game }
start_sides_disagree = --position donne le trait aux { LOWER($turn) }, mais --first le donne aux { LOWER($first) }
value_bad_move_number = écrivez un numéro de coup, seul ou suivi de b (noirs) ou de w (blancs) : 11, 11b ou 11w
value_mistyped_code = aucun constat n'a ce code ; vouliez-vous dire `{ $code }` ?
value_unknown_code = aucun constat n'a ce code ; `arbitre explain` en donne la liste
value_unknown_encoding = ce n'est pas un nom d'encodage, comme windows-1251, iso-8859-2, macintosh, shift_jis ou utf-16le

## What a command keeps in memory, for the message that says it does not fit

annotate_kept_puzzles = les positions des problèmes
standings_kept_table = le classement
stats_kept_figures = les statistiques

## Flags and the config

flag_auto_needs_games = `auto` choisit les règles d'après les coups d'une partie ; ici, indiquez une variante
flag_force_needs_rules = --force-rules exige --variant ou --rules
at_line = { $path }:{ $line } : { $cause }
at_line_and_column = { $path }:{ $line }:{ $column } : { $cause }
file_unreadable = impossible de lire { $path }
config_malformed = ce réglage est inconnu ou mal écrit (en anglais : { $cause })
config_bad_code = « { $word } » : { $cause }
config_bad_encoding = « { $label } » n'est pas un nom d'encodage, comme windows-1251, iso-8859-2, macintosh, shift_jis ou utf-16le
config_bad_exclude = { $path } : dans `exclude`
config_board_not_plain = { $path } : `hept-board` désigne { $board }, qui n'est pas un fichier ordinaire
hint_variants = `arbitre variants` affiche les variantes connues
hint_hept_board = indiquez le fichier de ce plateau avec --hept-board FICHIER
hint_one_zero = écrivez « les noirs gagnent » ou « les blancs gagnent », ou précisez le sens de 1-0 avec --one-zero black|white
hint_from_lines = chaque ligne est à elle seule une partie de { $variant } : ajoutez --from lines
hint_from_lines_and_variant = chaque ligne est à elle seule une partie de { $variant } : ajoutez --from lines --variant { $variant }

## Where a finding stands

context_office_place = { $file }, { $place }
context_text_place = { $file }:{ $line }:{ $column }
context_game = partie { $game }
context_game_as = partie { $game } selon { $variant }
context_move = coup { $number }
context_variation = dans une variante de jeu

## Reading a corpus

run_without_git = git ne peut pas dire quels fichiers il suit dans { $folder } : ceux de .gitignore sont donc lus aussi
run_verbose_names_them = { $counts } ; --verbose en donne la liste
run_none_selected = sur { games }, --where n'en retient aucune : rien n'est donc écrit
run_ignored = { $path } est ignoré, car il figure dans .gitignore, .ignore ou la configuration
run_passed_over = { $file } est laissé de côté
run_encoding_assumed = { $file } n'est pas en UTF-8 : il est lu en Windows-1252 ; indiquez un autre encodage avec --encoding NOM
run_not_text = { $file } n'est pas du texte : enregistrez-le en texte brut, puis donnez ce nouveau fichier
run_misfit = { $file }{ $more ->
    [0] {""}
    [one] {" "}(comme { NUMBER($more) } autre fichier)
   *[other] {" "}(comme { NUMBER($more) } autres fichiers)
} n'indique pas ses règles, et ses coups relèvent de la variante { $variant }, non de hneftafl, prise par défaut : ajoutez --variant { $variant }
run_no_game = aucune partie trouvée{ $files ->
    [0] {""}
    [one] {"\u00A0"}; { files } laissé de côté, dont --verbose donne le nom
   *[other] {"\u00A0"}; { files } laissés de côté, dont --verbose donne la liste
}{ $paths ->
    [0] {""}
    [one] {"\u00A0"}; { NUMBER($paths) } chemin ignoré, à lire avec --no-ignore ou --isolated
   *[other] {"\u00A0"}; { NUMBER($paths) } chemins ignorés, à lire avec --no-ignore ou --isolated
}
run_cause = { $cause }
run_note = note
run_error = erreur
run_labelled = { $label } : { $text }
progress_left = encore { $time }
progress_searching = recherche
stdout_unwritable = impossible d'écrire sur la sortie standard : { $error }

## convert

game_of_file = la partie { $game } de { $file }
labelled_place = { $place } : { $label } : { $text }
export_one_game_a_file = le format { $format } n'admet qu'une partie par fichier, et il y en a plusieurs : écrivez dans un dossier avec -o DOSSIER/
export_caveat = { $fate } ; en cause : { $causes }
export_counted_cause = { $cause } ({ NUMBER($own) })
export_table_spool = impossible de garder les lignes du tableau dans un fichier temporaire
export_waiting = impossible de garder les parties dans un fichier temporaire
export_too_many_to_compare = --unique compare au plus { games }, avec { NUMBER($details) } balises et notes en tout : procédez par lots, avec --where
convert_needs_format = le nom { $path } n'indique pas le format : ajoutez --to, par exemple --to agn
filing_no_key = il manque une clé : indiquez une balise, ou une clé comme variant ou year
split_lone_brace = une accolade de « { $name } » est seule : une clé s'écrit {"{"}year{"}"}, et une accolade qui n'est que du texte se double
split_never_overwrites = --overwrite sert avec -o DOSSIER/, car un nom tiré des balises ne remplace jamais un fichier
split_not_written = aucun fichier n'est écrit, car tout n'a pas pu être lu
split_written = { convert_written } dans { files }
convert_unwritable = impossible d'écrire la partie { $game } au format { $format } : { $cause }
convert_unwritable_reject = impossible d'écrire la partie { $game } dans le fichier des rejets : { $cause }
convert_dropped_copy = doublon écarté : { $copy } répète { $original }
convert_not_written = { $path } n'a pas été écrit
convert_lost_games = { games } : ajoutez --keep-invalid ou --rejects FICHIER.agn
convert_losses = le format { $format } ne peut pas conserver { $losses }
convert_reject_losses = le fichier des rejets ne peut pas conserver { $losses }
convert_written = { games } { $games ->
    [one] écrite
   *[other] écrites
}
convert_mended = { $mended ->
    [one] { $mended } corrigée
   *[other] { $mended } corrigées
}
convert_left_out = { $left_out ->
    [one] { $left_out } écartée
   *[other] { $left_out } écartées
}
convert_repeats = { $repeats ->
    [one] { $repeats } doublon écarté
   *[other] { $repeats } doublons écartés
}
convert_output_closed = { $path } n'a pas été écrit, car la sortie standard a été fermée avant la dernière partie
convert_output_is_input = { $path } est aussi une entrée, et garde ses parties ; --unique écarte les doublons

## check

baseline_unreadable = impossible de lire la référence { $path }
baseline_version = elle est en version { $version }, or cet arbitre lit la version { $known }
baseline_without_findings = il lui manque la liste des constats
check_report_without_file = écrivez FORMAT=FICHIER, par exemple junit=rapport.xml
check_report_formats = les formats sont human, short, json, github, junit et sarif
check_baseline_not_written = { $path } n'a pas été écrit, car tout n'a pas été vérifié
check_sarif_full = le rapport SARIF omet { $left_out ->
    [one] { NUMBER($left_out) } constat
   *[other] { NUMBER($left_out) } constats
}, car GitHub en accepte { NUMBER($most) } au plus ; il garde les premiers, les erreurs avant les avertissements
check_stale_findings = la référence contient { $stale ->
    [one] { NUMBER($stale) } constat
   *[other] { NUMBER($stale) } constats
} que cette vérification n'a pas { $stale ->
    [one] retrouvé
   *[other] retrouvés
}, notamment pour { $file } ; --write-baseline retire les constats périmés

## edit

edit_set_without_value = écrivez BALISE=VALEUR, par exemple "Event=Coupe du club"
edit_bad_tag_name = « { $name } » n'est pas un nom de balise : il ne faut que des lettres, des chiffres, - et _
edit_value_not_plain = une valeur tient sur une ligne, sans caractère de contrôle
edit_tag_twice = la balise { $name } serait modifiée deux fois
edit_file_left = { $file } reste tel quel, à cause de la partie { $game } : { $cause }
edit_no_column = le tableau n'a pas de colonne pour { $name } ; ajoutez-en une, ou modifiez ce qu'en fait `arbitre convert --to agn`
edit_only_plain_tags = le format { $format } ne permet pas de modifier { $name } ; modifiez plutôt ce qu'en fait `arbitre convert --to agn`
edit_would_misread = y modifier { $tags } changerait la lecture du reste ; modifiez plutôt ce qu'en fait `arbitre convert --to agn`
edit_would_change_neighbours = elle changerait de règles, de début ou de fin ; modifiez plutôt ce que `arbitre convert --to agn` fait du fichier
edit_passed_over = dans un dossier, seuls les fichiers .agn sont modifiés : nommez { $files ->
    [one] l'autre fichier pour le
   *[other] les { NUMBER($files) } autres fichiers pour les
} modifier aussi
edit_spoils = avec les nouvelles balises, { $file } a une erreur dans { games } jusque-là sans faute : `arbitre check` en donne alors la cause
edit_changed = { $changed ->
    [one] { $changed } modifiée
   *[other] { NUMBER($changed) } modifiées
} sur { games }
edit_would_change = { $changed ->
    [one] { $changed } serait modifiée
   *[other] { NUMBER($changed) } seraient modifiées
} sur { games }

## fmt and fix

in_place_no_file = aucun fichier .agn trouvé
in_place_cannot_list = impossible de parcourir { $cause }
in_place_named_otherwise = { $file } ne porte pas un nom de fichier AGN : convertissez-le avec `{ $otherwise }`
in_place_not_a_file = { $file } n'est pas un fichier ordinaire et ne peut pas être modifié sur place : donnez - pour l'entrée standard
in_place_packed = { $file } est compressé ou archivé, or { $command } ne réécrit que les fichiers ordinaires
in_place_other_format = { $file } est au format { $format }, or { $command } ne traite que l'AGN : convertissez-le avec `{ $otherwise }`
in_place_no_temporary_file = impossible de créer un fichier temporaire
in_place_cannot_copy = impossible de copier l'entrée standard
in_place_cannot_mend = impossible de modifier { $file }
document_not_editable = on ne peut modifier qu'une feuille de partie ou un tableau en texte brut
diff_line = @@ ligne { $line } @@
diff_too_long = cette partie serait modifiée, mais elle est trop longue pour en afficher les changements
fmt_takes_no_force = fmt réécrit les coups en les lisant d'après les balises : il n'accepte donc pas --force-rules
fmt_unseen_change = seuls l'encodage, les fins de ligne ou l'espace entre les parties changeraient
fmt_would_change = { files } à réécrire, { $canonical } déjà en forme
fmt_rewritten = { files } { $files ->
    [one] réécrit
   *[other] réécrits
}, { $canonical } déjà en forme
fmt_needs_encoding = impossible de réécrire { $file } sans que --encoding indique son encodage
fmt_lines_only_whole = { $file } contient une partie par ligne et ne peut être mis en forme qu'en entier : retirez --where
fmt_left = { $file } est laissé tel quel
fix_interactive_needs_file = --interactive lit les réponses sur l'entrée standard : indiquez donc un fichier
fix_none_is_sure = pour { games }, aucune correction n'est sûre : --guess prend la plus probable, et --interactive vous laisse choisir
fix_prompt = Tapez le numéro de la correction à appliquer, s pour sauter cette partie, ou q pour quitter en sautant toutes celles qui restent.
fix_answer_unreadable = impossible de lire la réponse
fix_board_before = Le plateau avant la première modification, à la ligne { $line } :
fix_standing = { $standing ->
    [guessed] supposé
    [chosen] choisi
   *[mended] corrigé
}
fix_line = { $place } : { $label } : { $words } (partie { $game })
fix_help = aide
fix_perhaps = peut-être { $mending }
fix_guesses = { $guessed ->
    [0] {""}
   *[other] {" "}(dont { $guessed } par supposition)
}
fix_summary = { games } : { $mended ->
    [one] { $mended } corrigée
   *[other] { $mended } corrigées
}{ fix_guesses }, { $left } encore en erreur
fix_would_mend = { games } : { $mended ->
    [one] { $mended } serait corrigée
   *[other] { $mended } seraient corrigées
}{ fix_guesses }, { $left ->
    [one] { $left } resterait
   *[other] { $left } resteraient
} en erreur

## render

render_bad_ending = { $path } doit se terminer par .png, .gif, .svg ou .html
render_width_of_page = --width ne vaut que pour les images : une page s'adapte à l'écran du lecteur
render_no_such_ply = il n'y a pas de demi-coup { $ply } : la partie { $game } compte { half_moves }
render_no_board = il n'y a pas de plateau à dessiner : { $cause }
render_several_files = une image ne montre qu'une partie, or vous avez donné { files } : indiquez-en un seul, ou créez une page .html
render_not_written = { $path } n'a pas été écrit, car tout n'a pas été lu
render_worksheet_ending = une fiche est une page à imprimer : { $path } doit se terminer par .html
render_score_sheet_ending = { $path } doit se terminer par .html pour une feuille à imprimer, ou par .txt pour une feuille à remplir au clavier
render_position_of_other_size = --position : { $cause } ; indiquez son plateau avec --variant
render_no_puzzles = aucune partie n'est un problème : `arbitre annotate --puzzles 2` en trouve dans vos parties
render_shown_as_game = { $fault } ; la page en fait une simple partie, avec ce commentaire
render_worksheet_written = { $path } contient { $puzzles ->
    [one] { $puzzles } problème
   *[other] { NUMBER($puzzles) } problèmes
}{ $games ->
    [0] {""}
   *[other] , et laisse de côté { games }
}
render_page_written = { $path } contient { games }, dont { $invalid ->
    [one] { $invalid } invalide
   *[other] { $invalid } invalides
}

## Help

help-arbitre = Un arbitre et un outil de notation pour le Hneftafl, les autres jeux de tafl et le Hept
help-arbitre-closing =
    Code de sortie : 0 aucune erreur, 1 des erreurs trouvées, 2 travail impossible.

    Exemple :
      echo f1-f3, d5-d2 | arbitre replay -
help-check = Arbitrer chaque partie et signaler ce qui ne va pas
help-check-closing =
    Exemple :
      arbitre check corpus/valid
help-fix = Corriger sur place les coquilles des feuilles de partie et des tableaux
help-fix-closing =
    À chaque coup corrigé, un commentaire garde ce qui était écrit ; aucun autre octet ne change.
    Dans un dossier, seuls les fichiers .agn sont modifiés. Ce qui est lu sur l'entrée standard est écrit sur la sortie standard.

    Exemple :
      echo fl-f3 g5-g3 | arbitre fix -
help-replay = Raconter chaque partie : coups, prises, position finale et résultat
help-replay-closing =
    Exemple :
      arbitre replay --ply 6 --diagrams corpus/valid/brandubh.agn
help-serve = Vérifier, noter et garder des parties sur une page de votre navigateur
help-serve-closing =
    Exemple :
      arbitre serve corpus/tournament
help-serve-folder = Un dossier dont la page liste, ouvre et enregistre les parties
help-serve-port = Le port d'écoute, que seul cet ordinateur peut joindre [par défaut : un port libre]
help-serve-no-open = Afficher seulement l'adresse de la page, sans ouvrir le navigateur
help-identify = Trouver les règles intégrées que suit chaque partie, ou déduire des règles inconnues
help-identify-closing =
    Exemples :
      arbitre identify corpus/valid/tablut.agn
      arbitre identify --infer corpus/valid/tablut.agn
help-convert = Réécrire des parties dans un autre format
help-convert-closing =
    Dans -o et --sort, une clé est une balise, une clé de `find --help`, ou `year` et `month`, tirés de la balise Date.

    Exemple :
      arbitre convert corpus/valid/copenhagen.agn -o partie.otg
      arbitre convert corpus/tournament --sort date,round -o "tri/{"{"}variant{"}"}/{"{"}year{"}"}.agn"
help-fmt = Mettre des fichiers AGN sous forme canonique, sur place
help-fmt-closing =
    Dans un dossier, seuls les fichiers .agn sont modifiés. Ce qui est lu sur l'entrée standard est écrit sur la sortie standard.

    Exemple :
      arbitre fmt --check corpus/valid
help-render = Dessiner une position ou une partie, ou créer une page où chercher et rejouer des parties
help-render-closing =
    Exemple :
      arbitre render corpus/valid -o games.html
help-edit = Modifier sur place des balises et des noms de joueurs
help-edit-closing =
    Aucun autre octet ne change. Dans un dossier, seuls les fichiers .agn sont modifiés.
    L'entrée standard est réécrite sur la sortie standard.

    Exemple :
      arbitre edit corpus/tournament --set "Event=Coupe de printemps" --rename-player "North=Nord"
help-edit-set = Donner cette valeur à une balise ; peut se répéter
help-edit-unset = Supprimer une balise ; peut se répéter
help-edit-rename-player = Renommer un joueur, quel que soit son camp ; peut se répéter
help-edit-aliases = Renommer les joueurs que liste ce fichier, avec `Ancienne graphie = Nom` sur chaque ligne
help-heading-changes = Modifications
help-placeholder-tag = BALISE
help-placeholder-tag-value = BALISE=VALEUR
help-placeholder-old-new = ANCIEN=NOUVEAU
help-duplicates = Lister les parties présentes plusieurs fois
help-duplicates-closing =
    Un groupe réunit des parties identiques, symétriques, tronquées (une copie s'arrête plus tôt)
    ou proches (mêmes joueurs, à une ou deux coquilles près), avec les balises qui diffèrent.
    Aucun fichier n'est modifié : `convert --unique` écarte les copies.

    Exemple :
      arbitre duplicates corpus/tournament
help-duplicates-format = La forme du rapport
help-value-duplicates-format-human = Pour la lecture
help-value-duplicates-format-json = Des lignes de JSON
help-find = Lister les parties qui répondent à une requête
help-find-closing =
    Une requête se compose de termes séparés par des espaces, qui doivent tous être vrais.
    Des virgules séparent les valeurs au choix.

    Signes :   =  !=  ~ (contient)  !~  <  <=  >  >=
    Clés :     variant, player, black, white, winner, result, ending, plies, captures, alignments,
               valid, finding, et toute balise, comme date ou event
    Coups :    opening="h1-h3 g5-g2", position=/…/ où ? vaut toute case ; symétries comprises
    Contenu :  has=shieldwall, double-capture, triple-capture, comment, variation ou repetition

    Exemple :
      arbitre find corpus/valid --where "variant=copenhagen ending=exit-fort plies<60"
help-stats = Résumer des parties : résultats, fins, longueurs, ouvertures, joueurs et doublons
help-stats-closing =
    Exemple :
      arbitre stats --format csv corpus/valid
help-standings = Établir le classement d'un tournoi : points, départages, tableau croisé et cotes
help-standings-closing =
    Exemple :
      arbitre standings --tiebreak head-to-head,wins corpus/tournament
help-pair = Apparier la prochaine ronde d'un tournoi, d'après ses joueurs et les parties jouées
help-pair-closing =
    Exemple :
      arbitre pair --players corpus/club/players.txt -o ronde-1.agn
help-pair-players = Un nom par ligne, suivi ou non d'une cote ou du mot `forfait` ; ou le tableau d'un tableur
help-pair-system = Qui rencontre qui
help-pair-format = La forme du rapport
help-pair-output = Écrire aussi les parties de la ronde dans ce nouveau fichier, prêtes à recevoir des coups ou un résultat ; un .csv reçoit un tableau de résultats
help-pair-event = La balise Event de ces parties [par défaut : celle des parties jouées]
help-value-pair-format-human = Pour la lecture
help-value-pair-format-json = Un seul objet JSON
help-value-system-swiss = Le système suisse : chacun rencontre un joueur de même score
help-value-system-round-robin = Toutes rondes, d'après les tables de Berger et dans l'ordre de la liste
help-play = Arbitrer une partie en direct, pour deux joueurs devant un plateau, contre un moteur ou pour un programme
help-play-closing =
    Tapez un coup, sous toute forme admise en AGN, ou bien annuler, coups [CASE], conseil, abandon [CAMP], nulle, réclamer, nouvelle [POSITION], plateau, aide, quitter.

    Exemple :
      echo d1-e1 | arbitre play --variant brandubh -o game.agn
help-solve = Prouver qui gagne depuis la dernière position de chaque partie, ou une position donnée
help-solve-closing =
    Exemple :
      arbitre solve corpus/valid/brandubh.agn --ply 9
help-annotate = Écrire les parties en AGN, en marquant les coups qui perdent ou manquent un gain forcé
help-annotate-closing =
    Exemple :
      arbitre annotate corpus/valid/brandubh.agn -o annotated.agn
help-match = Arbitrer des parties entre moteurs et dire lequel est le plus fort
help-match-closing =
    Un moteur s'écrit uci:COMMANDE, opentafl:COMMANDE, htp:COMMANDE ou bologna:COMMANDE (celle-ci avec {"{"}side{"}"}, {"{"}seconds{"}"} et {"{"}host{"}"}), ou c'est l'un des joueurs intégrés, random et solver. Les commandes sont lancées sans shell.
help-crosscheck = Comparer les règles d'un moteur à celles de l'arbitre, et montrer la plus courte partie où ils divergent
help-crosscheck-closing =
    Après `position`, le moteur doit répondre à `d` par les lignes `Fen: POSITION` et `Result: black|white|draw|*`, et à `go perft 1` par une ligne `COUP: 1` pour chaque coup permis, puis par `Nodes searched: N`.

    Exemple :
      arbitre crosscheck --variant copenhagen --engine uci:./raven
help-crosscheck-engine = Un moteur UCI, ou un fichier TOML qui en décrit un
help-crosscheck-games = Le nombre de parties à comparer
help-crosscheck-seed = La graine qui fixe les parties
help-crosscheck-usual-start = Commencer chaque partie à la position habituelle, pour un moteur qui ne lit pas de FEN

    Exemple :
      arbitre match --variant brandubh --engine solver --engine random --games 4 -o match.agn
help-moves = Lister les coups permis, un par ligne
help-moves-closing =
    Exemple :
      arbitre moves --variant brandubh --after "d1-e1 d3-b3"
help-perft = Compter les suites de coups permis d'une longueur donnée
help-perft-closing =
    Exemple :
      arbitre perft --variant copenhagen --depth 2
help-moves-format = La forme du rapport
help-value-moves-format-human = Pour la lecture
help-value-moves-format-json = Un seul objet JSON
help-variants-all = Lister aussi les types déduits des parties d'aagenielsen.dk
help-variants-format = La forme du rapport
help-value-variants-format-human = Pour la lecture
help-value-variants-format-json = Des lignes de JSON
help-variants = Lister les variantes intégrées, ou en décrire une : plateau, règles, chaîne de règles
help-variants-closing =
    Exemple :
      arbitre variants "hneftafl ks:s"
help-explain = Expliquer la règle derrière un code de constat, avec une feuille fautive et sa correction
help-explain-closing =
    Exemple :
      arbitre explain blocked
help-completions = Afficher le script de complétion d'un shell
help-completions-closing =
    Exemple :
      arbitre completions bash > arbitre.bash
help-completions-shell = Le shell qui lira le script
help-help = Afficher cette aide, ou celle d'une commande
help-man = Afficher la page de manuel, ou en écrire une par commande
help-man-closing =
    Exemple :
      arbitre man -o man1
help-flag-color = Quand utiliser la couleur
help-flag-help = Afficher l'aide
help-flag-version = Afficher la version
help-flag-lang = La langue des messages [par défaut : ARBITRE_LANG, la configuration, puis la langue du système]
help-flag-paths = Des fichiers, des dossiers, ou - pour l'entrée standard
help-flag-variant = Les règles des parties dont les balises n'en indiquent pas : un nom donné par `arbitre variants`, ou `auto` pour celles qui conviennent le mieux à chaque partie
help-flag-rules = Comme --variant, pour une chaîne de règles OpenTafl ou un nom suivi de modifications, par exemple "hneftafl ks:s"
help-flag-hept-board = Le plateau de Hept à utiliser à la place de l'étoile intégrée
help-variants-hept-board = Avec `hept` : afficher ce plateau
help-flag-config = Utiliser ce fichier de configuration à la place du fichier arbitre.toml le plus proche
help-flag-isolated = N'utiliser aucun fichier de configuration
help-flag-force-rules = Faire primer --variant ou --rules sur les balises des parties
help-flag-one-zero = Le camp que 1-0 donne gagnant
help-flag-where = Seulement les parties qui répondent à cette requête, par exemple "player=North plies<60" ; `find --help` donne les clés
help-flag-from = Le format de l'entrée [par défaut : reconnu d'après le contenu]
help-flag-encoding = L'encodage des textes qui ne sont pas en UTF-8, par exemple windows-1251 ou shift_jis [par défaut : windows-1252]
help-flag-stdin-filename = Le nom à donner à l'entrée standard dans les rapports
help-flag-force-exclude = Appliquer aussi les exclusions de la configuration aux fichiers de la ligne de commande
help-flag-no-ignore = Lire aussi les fichiers listés dans .gitignore et .ignore
help-flag-jobs = Le nombre de fils d'exécution [par défaut : un par cœur]
help-flag-verbose = Nommer les fichiers écartés ou ignorés, et les parties que compte une note
help-flag-shard = Ne vérifier que le K-ième de N lots de parties, de 1/N à N/N
help-check-format = La forme du rapport
help-replay-format = La forme du rapport
help-identify-format = La forme du rapport
help-find-format = La forme du rapport
help-stats-format = La forme du rapport
help-standings-format = La forme du rapport [par défaut : selon le nom qui suit -o, sinon human]
help-standings-output = L'écrire dans un fichier, par exemple classement.xlsx
help-play-format = Avec json, chaque ligne reçoit aussitôt une ligne de JSON en réponse
help-solve-format = La forme du rapport
help-match-format = La forme du bilan
help-perft-format = La forme du rapport
help-flag-report = Écrire un autre rapport dans un fichier ; peut se répéter
help-check-all = Détailler tous les constats, et pas seulement les 50 premiers
help-identify-all = Au format human, lister toutes les parties et toutes les règles qui conviennent, et pas seulement les premières
help-standings-all = Au format human, afficher les longues listes en entier
help-flag-allow = Ne pas signaler les constats qui portent ce code ; peut se répéter
help-flag-strict = Échouer aussi en cas d'avertissement
help-flag-require = Exiger davantage de chaque partie
help-flag-baseline = Ne signaler que les constats absents de cette référence
help-flag-write-baseline = Accepter tous les constats et les enregistrer comme référence
help-fix-guess = Appliquer la correction la plus probable, même si une autre l'est presque autant
help-convert-guess = Avec --fix, appliquer la correction la plus probable, même si une autre l'est presque autant
help-flag-diff = Ne rien modifier : montrer ce qui changerait
help-flag-interactive = Pour chaque partie, montrer le plateau et les corrections possibles, puis demander laquelle appliquer
help-replay-game = Seulement la N-ième partie de chaque fichier
help-convert-game = Seulement la N-ième partie de chaque fichier
help-render-game = Seulement la N-ième partie de chaque fichier
help-play-game = Un fichier AGN d'une seule partie, à poursuivre et à enregistrer dans ce même fichier
help-solve-game = Seulement la N-ième partie de chaque fichier
help-annotate-game = Seulement la N-ième partie de chaque fichier
help-flag-move = S'arrêter au coup N, numéroté comme dans les constats : 11b après celui des noirs, 11w après celui des blancs, 11 après le premier des deux
help-flag-ply = S'arrêter après N demi-coups, en comptant ceux des deux camps ; 0 est la position de départ
help-flag-diagrams = Afficher le plateau après chaque coup
help-flag-infer = Déduire le plateau, la position de départ et les règles de parties de tafl toutes jouées de la même façon
help-flag-to = Le format à écrire [par défaut : celui qu'indique l'extension de -o]
help-flag-sort = Trier les parties selon ces clés, par exemple date,round ; un - devant une clé inverse son ordre
help-convert-output = Un fichier, DOSSIER/ pour un fichier par partie, ou un nom avec des clés entre accolades pour un fichier par valeur [par défaut : la sortie standard]
help-render-output = Une page .html de toutes les parties, une image .png ou .svg de la dernière position de la première partie, ou un .gif de ses coups
help-play-output = Un nouveau fichier où enregistrer la partie après chaque coup
help-annotate-output = Le fichier à écrire [par défaut : la sortie standard]
help-match-output = Un nouveau fichier AGN où enregistrer chaque partie dès qu'elle se termine
help-man-output = Le dossier où écrire arbitre.1, arbitre-check.1 et les autres pages
help-flag-overwrite = Avec -o DOSSIER/, y remplacer les fichiers dont le contenu diffère
help-flag-keep-invalid = Écrire aussi les parties invalides, telles qu'elles ont été lues
help-flag-fix = Corriger chaque partie abîmée dont la correction est sûre, comme le fait `arbitre fix`
help-flag-rejects = Recueillir les parties invalides ou impossibles à écrire dans ce format : en AGN, sauf si le nom finit par .csv ou .json
help-flag-strip = Omettre ces éléments
help-flag-unique = Écarter chaque partie qui est la copie d'une autre et n'y ajoute rien
help-flag-tag-source = Garder le nom du fichier de chaque partie dans une balise SourceFile
help-flag-check = Ne rien modifier : montrer ce qui changerait, et sortir avec le code 1 s'il y a quelque chose à changer
help-flag-width = La largeur d'une image, en pixels
help-flag-flip = Montrer le plateau vu de l'autre côté
help-render-position = Dessiner cette position plutôt que des parties : comme dans une balise Position, suivie au besoin du camp qui a le trait
help-flag-worksheet = Créer une page .html à imprimer avec les parties qui sont des problèmes, et les solutions en dernière page
help-flag-score-sheet = Créer une feuille de partie vierge pour --variant : une page .html à imprimer, ou un fichier .txt à remplir au clavier
help-flag-top = Le nombre d'ouvertures à lister, et de coups à chaque branche ; au format human, celui des joueurs et des doublons aussi
help-flag-opening = Le nombre de demi-coups qui forment une ouverture
help-stats-position = Commencer l'arbre des ouvertures à cette position, écrite comme pour `find`, quel que soit le chemin qui y mène
help-stats-after = Commencer l'arbre des ouvertures à la position qui suit ces coups, quel que soit le chemin qui y mène
help-solve-after = Les coups à jouer d'abord, depuis la position de départ ou depuis --position
help-moves-after = Les coups à jouer d'abord
help-perft-after = Les coups à jouer d'abord
help-stats-depth = La profondeur de l'arbre des ouvertures, en demi-coups
help-perft-depth = La longueur, en demi-coups
help-flag-matches = Attribuer les points par match de deux parties, avec changement de camp
help-flag-tiebreak = Ce qui départage les joueurs à égalité, dans l'ordre ; `moves` implique --matches
help-flag-points = Les points d'une victoire, d'une nulle et d'une défaite [par défaut : 1,0.5,0]
help-flag-bye = Les points d'un exempt [par défaut : ceux d'une victoire]
help-flag-aliases = Réunir les graphies que donne ce fichier, comme dans `N. Nord = Nord`
help-flag-count-invalid = Compter aussi les parties invalides, avec le résultat qu'elles indiquent
help-flag-black = Le nom de la personne qui a les noirs
help-flag-white = Le nom de la personne qui a les blancs
help-flag-position = La position de départ : comme dans une balise Position, suivie au besoin du camp qui a le trait, ou la FEN d'un moteur UCI
help-solve-position = Résoudre cette position plutôt que des parties : comme dans une balise Position, suivie au besoin du camp qui a le trait
help-flag-first = Le camp qui commence
help-solve-first = Le camp qui commence, depuis la position de départ ou depuis --position
help-flag-plies = Essayer tous les coups sur N demi-coups : la réponse est exacte, quel que soit le temps qu'il faut
help-solve-nodes = Le budget de chaque partie, en positions
help-annotate-nodes = Le budget de chaque partie, en positions
help-match-nodes = Le nombre de positions qu'un moteur peut examiner par coup
help-flag-memory = La mémoire maximale de la table de positions de chaque fil d'exécution, en Mio
help-flag-puzzles = Écrire plutôt les positions où un seul premier coup gagne en N coups
help-flag-engine = Un moteur, ou un fichier TOML de moteurs. À plus de deux, chacun rencontre tous les autres
help-flag-games = Le nombre de parties entre deux moteurs, par paires avec changement de camp [par défaut : 2, ou jusqu'à ce que --sprt ait tranché]
help-flag-concurrency = Le nombre de parties à jouer en même temps
help-flag-max-plies = Déclarer nulle une partie qui atteint ce nombre de demi-coups
help-flag-claim-forts = Là où les noirs peuvent réclamer une répétition, réclamer aussi pour eux un fort de nulle
help-match-gauntlet = Ne faire jouer que le premier moteur contre les autres
help-match-suite = Au lieu de jouer des parties, noter chaque moteur sur ce fichier de positions et de meilleurs coups
help-match-resign = Un moteur perd si son évaluation reste aussi basse pendant ce nombre de coups : `movecount=3 score=400 [twosided=true]`
help-match-draw = Déclarer nulle une partie où les deux évaluations restent aussi proches de 0 pendant ce nombre de coups : `movenumber=40 movecount=8 score=10`
help-annotate-epd = Les écrire en série de tests pour moteurs, une ligne EPD par position [par défaut : si le nom du fichier finit par .epd]
help-play-against = Jouer contre random, solver ou tout moteur que `match` accepte
help-play-side = Votre camp [par défaut : celui que vous aviez, sinon celui qui a le trait]
help-play-nodes = Le nombre de positions qu'un moteur peut examiner par coup
help-flag-openings = Commencer chaque paire par la partie ou la position suivante de ce fichier ou de ce dossier
help-flag-opening-plies = Ne prendre que ce nombre de demi-coups dans chacune de ces parties
help-flag-random-openings = Commencer chaque paire par ce nombre de demi-coups au hasard, après l'ouverture s'il y en a une
help-flag-seed = La graine qui fixe les ouvertures au hasard et les coups des joueurs intégrés [par défaut : au hasard]
help-flag-resume = Reprendre le match dont ce fichier contient les parties
help-flag-log = Un fichier où consigner tous les échanges avec les moteurs
help-flag-tc = Une pendule pour chaque camp, par exemple 10+0.1
help-flag-movetime = Le temps par coup [par défaut : 1000, si rien d'autre ne limite un coup]
help-flag-margin = Le dépassement de temps permis à un moteur
help-flag-timeout = Le temps d'attente d'un coup quand seul --nodes le limite
help-flag-startup = Le temps laissé à un moteur pour démarrer
help-flag-sprt = S'arrêter dès que l'on sait lequel de ces deux gains le premier moteur a sur le second, par exemple 0,5 pour 0 ou 5
help-flag-sprt-model = L'unité de ces gains
help-flag-alpha = Le risque que le SPRT accepte un moteur qui gagne ELO0
help-flag-beta = Le risque qu'il refuse un moteur qui gagne ELO1
help-flag-expect = Sortir avec le code 1 si le premier moteur n'atteint pas ce score, par exemple `55%` ; ou, avec `sprt`, si le SPRT ne l'accepte pas
help-flag-allow-faults = Le nombre de parties qu'un moteur peut perdre sur faute ou au temps sans faire échouer --expect
help-flag-divide = Donner aussi le compte après chaque premier coup ; le total reste sur la dernière ligne
help-flag-name = Le nom d'une variante, un nom suivi de modifications, ou une chaîne de règles
help-flag-board = Avec `hept` : afficher le fichier du plateau intégré, comme point de départ pour le vôtre
help-flag-code = Le code d'un constat [par défaut : les lister tous]
help-flag-markdown = Afficher toutes les explications en une seule page Markdown
help-value-check-format-human = Des constats à la manière d'un compilateur, avec le plateau
help-value-replay-format-human = Pour la lecture
help-value-identify-format-human = Pour la lecture
help-value-find-format-human = Pour la lecture
help-value-stats-format-human = Pour la lecture, avec des barres
help-value-standings-format-human = Pour la lecture
help-value-play-format-human = Pour la lecture
help-value-solve-format-human = Pour la lecture
help-value-match-format-human = Pour la lecture
help-value-perft-format-human = Pour la lecture
help-value-format-short = Une ligne par constat
help-value-check-format-json = Une ligne de JSON par partie
help-value-replay-format-json = Des lignes de JSON
help-value-identify-format-json = Des lignes de JSON
help-value-find-format-json = Des lignes de JSON
help-value-stats-format-json = Un seul objet JSON
help-value-standings-format-json = Un seul objet JSON
help-value-play-format-json = Des lignes de JSON
help-value-solve-format-json = Des lignes de JSON
help-value-match-format-json = Des lignes de JSON
help-value-perft-format-json = Des lignes de JSON
help-value-format-github = Des annotations pour GitHub Actions
help-value-format-junit = Du XML JUnit
help-value-format-sarif = Du SARIF 2.1.0
help-value-require-ending = Chaque partie se termine sur le plateau
help-value-require-captures = Chaque prise et chaque alignement sont annoncés
help-value-strip-comments = Les commentaires, les titres et les signes d'annotation
help-value-strip-variations = Les variantes de jeu
help-value-strip-tags = Toutes les balises, sauf celles qui donnent les règles, le départ et le résultat
help-value-strip-captures = Les annonces de prises et d'alignements, qui ne sont alors plus vérifiées
help-value-unique-copies = L'autre a les mêmes coups, et aussi toutes ses balises, ses commentaires et ses variantes de jeu
help-value-unique-moves = Une partie précédente a les mêmes règles, le même départ, les mêmes coups et le même résultat
help-value-unique-players = Une partie précédente a tout cela, et aussi les mêmes joueurs
help-value-stats-format-csv = Une valeur par ligne
help-value-standings-format-csv = Une ligne par joueur
help-value-standings-format-xlsx = Les mêmes lignes dans un classeur, ce qui demande -o
help-value-tiebreak-head-to-head = Les points que les joueurs à égalité se sont pris entre eux
help-value-tiebreak-buchholz = La somme des points des adversaires
help-value-tiebreak-buchholz-cut1 = La même somme, sans le plus petit terme
help-value-tiebreak-sonneborn-berger = La somme des points de chaque adversaire, multipliés par les points marqués contre lui
help-value-tiebreak-wins = Le nombre de victoires, forfaits et exemptions compris
help-value-tiebreak-moves = La victoire en moins de coups emporte le match
help-value-format-markdown = Des tableaux à coller dans un forum ou un wiki
help-value-sprt-model-normalized = L'Elo normalisé, comme dans fastchess
help-value-sprt-model-logistic = L'Elo ordinaire
help-heading-usage = Utilisation
help-heading-options = Options
help-heading-commands = Commandes
help-heading-arguments = Arguments
help-heading-check-and-mend = Vérifier et corriger
help-heading-convert-and-publish = Convertir et publier
help-heading-search-and-sum-up = Chercher et résumer
help-heading-play-and-analyse = Jouer et analyser
help-heading-test-engines = Tester des moteurs
help-heading-look-up = Se renseigner
help-heading-rules = Règles
help-heading-input = Entrée
help-heading-output = Sortie
help-heading-findings = Constats
help-heading-scoring = Décompte des points
help-heading-position = Position
help-heading-search = Recherche
help-heading-openings = Ouvertures
help-heading-clocks = Pendules
help-heading-adjudication = Adjudication
help-heading-opponent = Adversaire
help-heading-tests = Tests
help-placeholder-command = COMMANDE
help-placeholder-lang = LANGUE
help-placeholder-path = CHEMIN
help-placeholder-file = FICHIER
help-placeholder-folder = DOSSIER
help-placeholder-name = NOM
help-placeholder-string = CHAÎNE
help-placeholder-side = CAMP
help-placeholder-query = REQUÊTE
help-placeholder-label = ENCODAGE
help-placeholder-format-file = FORMAT=FICHIER
help-placeholder-when = QUAND
help-placeholder-keys = CLÉS
help-placeholder-what = QUOI
help-placeholder-by = CRITÈRE
help-placeholder-moves = COUPS
help-placeholder-rule = RÈGLE
help-placeholder-win-draw-loss = VICTOIRE,NULLE,DÉFAITE
help-placeholder-points = POINTS
help-placeholder-system = SYSTÈME
help-placeholder-game = PARTIE
help-placeholder-mib = MIO
help-placeholder-plies = DEMI-COUPS
help-placeholder-name-protocol-command = {"["}NOM=]PROTOCOLE:COMMANDE
help-placeholder-engine = MOTEUR
help-placeholder-seconds = SECONDES
help-placeholder-seconds-increment = SECONDES+INCRÉMENT
help-placeholder-model = MODÈLE
help-placeholder-chance = RISQUE

## What clap says around the help, and of a command line that it cannot read

help-before-colon = { $heading }{"\u00A0"}
help-default = [par défaut : { $values }]
help-values = [valeurs : { $values }]
usage-error =
    erreur : { $error }

    Pour en savoir plus, essayez `--help`.
usage-meant = { $error } ; vouliez-vous dire `{ $meant }` ?
usage-unknown-argument = l'argument `{ $flag }` est inconnu
usage-unknown-command = la commande `{ $detail }` n'existe pas
usage-missing-command = il manque une commande, comme `check`
usage-missing-argument = il manque { $flag }
usage-missing-value = il manque une valeur à `{ $flag }`
usage-unknown-value = `{ $value }` ne convient pas à `{ $flag }`, qui accepte { $detail }
usage-bad-value = `{ $value }` ne convient pas à `{ $flag }` : { $detail }
usage-needless-value = la valeur `{ $value }` est de trop après `{ $flag }`
usage-repeated = `{ $flag }` ne peut être donné qu'une fois
usage-conflict = `{ $flag }` ne va pas avec `{ $detail }`
usage-other = la ligne de commande est incorrecte
usage-range = il faut un nombre de { $least } à { $most }
usage-least = il faut un nombre au moins égal à { $least }
usage-number = ce nombre est mal écrit, ou hors des limites

## The system's errors, by their kind

system-error-NotFound = ce fichier ou ce dossier n'existe pas
system-error-PermissionDenied = l'accès est refusé
system-error-AlreadyExists = ce fichier existe déjà
system-error-IsADirectory = c'est un dossier
system-error-NotADirectory = ce n'est pas un dossier
system-error-StorageFull = le disque est plein
system-error-ReadOnlyFilesystem = le disque est en lecture seule
system-error-FileTooLarge = le fichier est trop grand
system-error-InvalidFilename = ce nom de fichier est impossible
system-error-BrokenPipe = l'autre programme ne lit plus
