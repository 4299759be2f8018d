### Français, traduit par un modèle de langage.
###
### box : caisse    goal : cible    move : coup    push : poussée    pull : traction
### board : plateau    square : case    line : variante    in reverse : à rebours    skin : habillage

about-title = Titre
about-author = Auteur
about-notes = Notes
about-collection = À propos de la collection
about-level = À propos du niveau

arrange-copied = { $title } est copié dans { $name }.
arrange-moved = { $title } est déplacé dans { $name }.
arrange-rename-how = Le nouveau titre est écrit aussitôt dans le fichier.
arrange-rename = Renommer le niveau
arrange-purged = { $title } est retiré de la corbeille. { $undo } le ramène.
arrange-binned = { $title } est dans la corbeille. { $undo } le ramène.
arrange-bin = La corbeille
arrange-title = Ranger { $file }
arrange-empty = Il n'y a pas de niveau ici.

backup-done = { $path } est enregistré. Ouvrez-le dans ce jeu, sur tout appareil, pour y fusionner vos parties.
backup-merged =
    Sauvegarde fusionnée : { $records } { $records ->
        [one] niveau résolu
       *[other] niveaux résolus
    } et { $level_files } { $level_files ->
        [one] fichier de niveaux
       *[other] fichiers de niveaux
    }.

blocked-wall = un mur fait obstacle
blocked-box = une autre caisse fait obstacle
blocked-no-box = il n'y a pas de caisse à bouger
blocked-late-jump = on ne saute plus après la première traction

browser-facts =
    { $width }x{ $height }, { $boxes } { $boxes ->
        [one] caisse
       *[other] caisses
    }
browser-removed = { $name } est retiré.
browser-remove-no = Le garder
browser-remove-ask = Retirer { $name } et tous ses niveaux ? Vos solutions restent.
browser-par = Par : { $par }
browser-search-label = Chercher :
browser-search = Chercher
browser-reading-some = Lecture de la bibliothèque : fichier { $part } sur { $whole }.
browser-reading = Lecture de la bibliothèque.
browser-chapters = Chapitres
browser-own = Vos niveaux
browser-recent = Fichiers récents
browser-all = Tous les niveaux
browser-broken = invalide
browser-bundled = Un chapitre du jeu ne se modifie pas. { $edit } édite la copie d'un niveau.
browser-forget-how = Pour l'oublier, sélectionnez un dossier ou un fichier récent que vous avez ouvert.
    .browser = Sélectionnez un de vos niveaux pour retirer son fichier.
browser-forgot = { $path } est oublié. Aucun fichier n'a changé.
browser-best = Record : { $score }
browser-also-in = Aussi dans { $places }
browser-title = Niveaux
browser-looking = Recherche en cours...
browser-none-filtered = Aucun niveau ne convient avec ces filtres.
browser-none = Aucun niveau ne convient.
browser-how-plain = Un nombre lance un niveau, et « left » liste les collections. Tout autre mot est cherché.
browser-how-plain-groups = Un nombre liste ses niveaux. « right » déplie la sélection, et « left » la replie.
browser-how = Tapez pour chercher dans toute la bibliothèque. La flèche gauche mène aux collections.
    .touch = Touchez un niveau pour y jouer, ou maintenez pour le sélectionner.
browser-how-groups = Droite déplie un dossier, Gauche le replie. Entrée mène à ses niveaux.
    .touch = Touchez un nom pour voir ses niveaux.
browser-helped = aidé
browser-begun = commencé

choice-auto = auto
choice-en = English
choice-de = Deutsch
choice-es = Español
choice-fr = Français
choice-ru = Русский
choice-zh = 中文
choice-ja = 日本語
choice-qwerty = QWERTY
choice-azerty = AZERTY
choice-on-request = sur demande
choice-always = toujours
choice-never = jamais
choice-default = normal
choice-high-contrast = contrasté
choice-slow = lente
choice-normal = normale
choice-fast = rapide
choice-moves = moins de coups
choice-pushes = moins de poussées

clipboard-offered = Envoyé à votre terminal, qui le copie s'il autorise OSC 52.
clipboard-how-to-paste = Collez avec la touche de votre terminal, souvent Ctrl+Maj+V.
clipboard-silent = Le programme qui détient le presse-papiers ne répond pas.
clipboard-empty = Le presse-papiers ne contient pas de texte.
clipboard-failed = Le presse-papiers est inutilisable. { $cause }

claim-title = Tester mon idée
claim-how = Que doit faire toute solution des cases que vous désignez ?
claim-point-first = Placez le curseur sur la caisse, la cible ou le sol dont parle votre idée, ou sélectionnez-les.
    .touch = Sélectionnez d'abord la caisse, la cible ou le sol dont parle votre idée.
claim-move = Sortir cette caisse de sa cible
claim-one-moves = Sortir l'une de ces caisses de sa cible
claim-visit = Mener une caisse ici
claim-avoid = Ne jamais mener de caisse ici
claim-pass = Faire passer une caisse sur cette cible
claim-pause = Laisser cette caisse en route, puis y revenir
claim-retreat = Éloigner cette caisse des cibles
claim-return = Ramener cette caisse à son point de départ
claim-order = La remplir avant { $goal }
claim-first = Remplir cette cible en premier
claim-last = Remplir cette cible en dernier
claim-only = Commencer par cette caisse
claim-waits = Commencer par une autre caisse
claim-own = La mener à { $goal }

coach-hopeless = Ce niveau n'a pas de solution.
coach-way-out = { $key } rembobine.
    .touch = Annulez, ou touchez « Rembobiner ».
coach-show-why = Redemandez avec { $key } pour voir pourquoi.
    .touch = « Pourquoi ? » l'explique.
coach-hint-box = Déplacez la caisse marquée.
coach-hint-only-box = Seule la caisse marquée peut bouger : cela ne compte pas comme une aide.
coach-hint-where = Redemandez avec { $key } pour voir où.
    .touch = Touchez encore { $key } pour voir où.
coach-hint-square = Menez-la à la case marquée.
coach-hint-only-square = Elle ne peut aller qu'à la case marquée : cela ne compte pas comme une aide.
coach-hint-play = Redemandez avec { $key } et je le joue.
    .touch = Touchez encore { $key } et je le joue.
coach-hint-price = Cela peut compter comme une aide.
coach-needs-push = Un niveau résolu dès le départ ne se gagne qu'après une poussée, et ici aucune n'est réparable.
coach-thinking = Pas encore de réponse. Je réfléchis...
coach-winnable = Vous pouvez encore gagner.
coach-lost = D'ici, vous ne pouvez plus gagner.
coach-unknown = Sans réponse : la recherche n'a trouvé ni solution, ni preuve qu'il n'y en a pas. { $key } la poursuit.
    .touch = Sans réponse : la recherche n'a trouvé ni solution, ni preuve qu'il n'y en a pas.
coach-seeking-way = Je cherche une bonne suite...
coach-seeking-idea = Je cherche une idée...
coach-seeking-back = Je cherche la dernière position gagnable...
coach-positions =
    { $seconds } s, { $count } { $count ->
        [one] position
       *[other] positions
    }

copied-board = Plateau copié.
copied-moves =
    { $count } { $count ->
        [one] coup copié
       *[other] coups copiés
    }.
copied-selection = Sélection copiée.
copied-nothing = Il n'y a pas encore de coups à copier.
copied-reverse = Partie à rebours copiée.
copied-level = Niveau copié.
copied-level-and-moves =
    Niveau copié, avec { $count } { $count ->
        [one] coup
       *[other] coups
    }.

count-score =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, { $pushes } { $pushes ->
        [one] poussée
       *[other] poussées
    }
count-moves =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
count-two-scores = { $by_moves } ; ou { $by_pushes }
count-helped = { $scores }, avec aide
count-reverse-score =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, { $pulls } { $pulls ->
        [one] traction
       *[other] tractions
    }
count-boxes =
    { $boxes } { $boxes ->
        [one] caisse
       *[other] caisses
    }
count-pushes =
    { $pushes } { $pushes ->
        [one] poussée
       *[other] poussées
    }
count-levels =
    { $count } { $count ->
        [one] niveau
       *[other] niveaux
    }
count-box-lines =
    { $number } { $number ->
        [one] ligne de caisse
       *[other] lignes de caisse
    }
count-box-changes =
    { $number } { $number ->
        [one] changement de caisse
       *[other] changements de caisse
    }
count-sessions =
    { $number } { $number ->
        [one] série de poussées
       *[other] séries de poussées
    }

deadlock-dead-square = cette caisse n'atteindra jamais de cible
deadlock-frozen = ces caisses se bloquent entre elles
deadlock-corral = cette zone ne peut plus s'ouvrir
deadlock-unreachable-goal = aucune caisse n'atteint cette cible
deadlock-no-matching = ces caisses ne peuvent pas toutes atteindre une cible

difficulty-easy = facile
difficulty-medium = moyen
difficulty-hard = difficile

do-up = Haut
do-back-up-everything = Tout sauvegarder
    .words = sauvegarde zip appareil transférer restaurer backup device transfer restore back up everything
do-left = Gauche
do-down = Bas
do-right = Droite
do-cursor-go-on = Curseur ; continuer
do-close = Fermer
do-choose = Choisir
do-undo = Annuler
    .words = retour erreur back oops mistake undo
do-redo = Refaire
    .words = rétablir again forward redo
do-a-push-back = Une poussée en arrière
do-a-push-forward = Une poussée en avant
do-restart = Recommencer
    .words = début rejouer reset again start over restart
do-redo-all = Tout refaire
do-replay = Revoir
    .words = regarder solution watch solution replay
do-bookmark = Signet
    .words = marque mark remember snapshot bookmark
do-list-the-lines = Lister les variantes
    .words = branches arbre signets branches tree history bookmarks list the lines
do-play-in-reverse = Jouer à rebours
    .words = envers inverse tirer backwards pull play in reverse
do-solutions = Solutions
    .words = records scores records best scores solutions
do-next-stretch = Passage suivant
do-previous-stretch = Passage précédent
do-try-again = Réessayer
do-better-way = Raccourci
do-report = Voir le rapport
do-watch-the-result = Voir le résultat
do-leave-it-running = Laisser tourner
do-start = Lancer
do-save-in-a-file = Enregistrer
do-add-a-note = Ajouter une note
do-sort = Trier
    .words = ordre order
do-splice = Greffer
do-join-or-splice = Joindre ou greffer les variantes
    .words = relier greffe meet connect
do-copy-save-or-link = Copier, enregistrer, partager
    .words = presse-papiers plateau coups lien adresse envoyer share clipboard board position moves solution xsb lurd url address send
do-go-to-a-move = Aller à un coup
    .words = numéro sauter number jump
do-solve = Résoudre
do-optimize = Optimiser
do-optimize-or-solve = Optimiser ou résoudre
    .words = raccourcir améliorer moins coups poussées solveur arrêter shorten improve fewer moves pushes solver optimizer stop
do-review = Analyser
    .words = analyse comparer graphique bilan analysis compare graph where moves went
do-hint = Indice
    .words = aide conseil bloqué help tip clue stuck hint
do-idea = Idée
    .words = expliquer astuce piste bloqué
do-next-idea = Autre idée
do-why-is-it-lost = Pourquoi est-ce perdu ?
    .words = expliquer blocage raison
do-show-why = Pourquoi ?
do-watch-a-try = Voir un essai
do-next-try = Autre essai
do-can-i-win = Puis-je gagner ?
    .words = perdu impasse deadlock lost solvable check can i win
do-take-me-back = Rembobiner
    .words = retour ramener erreur rewind mistake take me back
do-fewer-moves = Moins de coups
do-fewer-pushes = Moins de poussées
do-previous-level = Niveau précédent
do-next-level = Niveau suivant
    .words = passer sauter skip next level
do-next-unsolved = Prochain à faire
do-levels = Niveaux
    .words = bibliothèque chercher collection library browse search collection levels
do-map = Carte
    .words = chapitres progression chapters progress map
do-endless-daily = Sans fin, niveau du jour
    .words = hasard générer nouveau random generate new puzzle endless, daily
do-open = Ouvrir
    .words = fichier dossier charger file folder load open
do-level-editor = Éditeur de niveaux
    .words = créer dessiner create draw make design level editor
do-copy-the-board = Copier le plateau
do-copy-the-moves = Copier les coups
do-import = Importer
do-import-records = Importer des solutions
    .words = records charger solutions load import records
do-paste = Coller
    .words = presse-papiers clipboard paste
do-zoom-in = Zoom avant
    .words = agrandir larger bigger zoom in
do-zoom-out = Zoom arrière
    .words = réduire smaller zoom out
do-zoom-to-fit = Zoom ajusté
do-options = Options
    .words = réglages préférences langue clavier habillage thème volume settings preferences language keyboard skin theme volume options
do-sound-on-off = Couper, remettre le son
    .words = muet couper mute audio quiet sound on, off
do-full-screen = Plein écran
do-menu = Menu
do-fewer-words-more-words = Moins de mots, plus de mots
    .words = bref concis terse brief verbose fewer words, more words
do-help = Aide
    .words = règles comment jouer how to play rules help
do-quit = Quitter
    .words = sortir exit leave quit
do-about = À propos
do-bin = Corbeille
    .words = poubelle restaurer trash restore deleted bin
do-edit = Éditer
do-bring-back = Restaurer
do-rename = Renommer
do-duplicate = Dupliquer
do-move-to = Déplacer
do-copy-to = Copier vers
do-delete = Supprimer
do-move-it-up = Le monter
do-move-it-down = Le descendre
do-move-it-to-another-file = Le déplacer dans un autre fichier
do-copy-it-to-another-file = Le copier dans un autre fichier
do-about-the-collection = À propos de la collection
    .words = titre auteur notes title author notes about the collection
do-watch = Voir
do-copy = Copier
do-stop-waiting = Abandonner
do-turn-right = Tourner à droite
    .words = pivoter rotate turn right
do-turn-left = Tourner à gauche
    .words = pivoter rotate turn left
do-mirror = Miroir
do-go-there = Y aller
do-name-it = Nommer
do-remove-bookmark = Retirer le signet
do-a-page-up = Page précédente
do-a-page-down = Page suivante
do-to-the-first = Au premier
do-to-the-last = Au dernier
do-back = Reculer
do-step = Avancer
do-faster = Plus vite
do-slower = Moins vite
do-take-over = Prendre la main
do-pause-go-on = Pause ; reprendre
do-to-the-start = Au début
do-to-the-end = À la fin
do-next-row = Ligne suivante
do-next-row-done = Ligne suivante ; fin
do-go-back-to-the-saved-level = Revenir au niveau enregistré
    .words = abandonner revert discard go back to the saved level
do-erase = Effacer
do-draw-with-symmetry = Dessiner en symétrie
    .words = miroir mirror draw with symmetry
do-wall-in-the-floor = Entourer le sol de murs
do-remove-needless-walls = Ôter les murs inutiles
do-select = Sélection
do-select-all = Tout sélectionner
do-turn = Tourner
    .words = pivoter rotate turn
do-flip = Retourner
do-play = Jouer
    .words = essayer tester try test play
do-start-from-the-position-reached = Partir de la position atteinte
do-show-unused-floor-dead-squares = Montrer le sol inutile, les cases mortes
do-make-it-harder = Le rendre plus difficile
    .words = améliorer improve suggest make it harder
do-keep-making-it-harder = Corser sans s'arrêter
    .words = améliorer difficile chercher
do-keep-going = Continuer
do-stop = Arrêter
do-ideas = Idées
    .words = expliquer astuce
do-test-my-idea = Tester mon idée
    .words = éviter contourner solution
do-use-as-note = En faire la note
do-watch-it = Voir
do-place-the-boxes = Placer les caisses
    .words = générer generate place the boxes
do-save = Enregistrer
    .words = sauver sauvegarder keep write save
do-save-as = Enregistrer sous
    .words = copie fichier copy file save as
do-title-author-and-notes = Titre, auteur et notes
    .words = nom renommer name rename about title, author and notes
do-new-level = Nouveau niveau
do-unsaved-drafts = Brouillons
do-rename-move-or-delete-levels = Ranger les niveaux
    .words = renommer déplacer supprimer arrange reorder rename, move or delete levels
do-new-collection = Nouvelle collection
    .words = fichier file new collection
do-wall = Mur
do-box = Caisse
do-goal = Cible
do-player = Joueur
do-floor = Sol
do-start-of-row = Début de ligne
do-end-of-row = Fin de ligne
do-box-on-goal = Caisse sur cible
do-player-on-goal = Joueur sur cible
do-erase-left = Effacer à gauche
do-bring-a-level-back-from-the-bin = Restaurer depuis la corbeille
    .words = poubelle récupérer trash undelete recover bring a level back from the bin
do-leave-editor = Quitter l'éditeur
do-next = Suivante
do-accept = Accepter
do-leave-it = Laisser
do-done = Terminé
do-harder = Corser
do-new = Nouveau
do-filter-by-result = Filtrer par résultat
do-filter-by-size = Filtrer par taille
do-order = Ordre
    .words = trier sort order
do-grid-or-list = Grille ou liste
do-favourite = Favori
do-rename-reorder = Renommer, ranger
do-forget = Oublier
    .browser = Retirer le fichier
do-to-the-tree-fold = Vers l'arbre ; replier
do-unfold-to-levels = Déplier ; vers les niveaux
do-tree-or-levels = L'arbre ou les niveaux
do-edit-this-level = Éditer ce niveau
do-show = Montrer
do-endless = Sans fin
do-up-no-pull = Haut, sans tirer
do-next-line = Variante suivante
do-left-no-pull = Gauche, sans tirer
do-down-no-pull = Bas, sans tirer
do-right-no-pull = Droite, sans tirer
do-play-it-out = Finir pour moi
    .words = résoudre solveur solution abandonner solve solver solution give up finish play it out
do-share = Partager
do-save-the-board = Enregistrer le plateau
do-export-my-work = Exporter mon travail
    .words = solutions export my work
do-back-to-the-draft = Retour au brouillon
do-stop-here = Arrêter ici
do-skip = Passer
do-forwards = À l'endroit
do-keep-trying = Chercher encore
do-join = Joindre
do-lines = Variantes
do-endless-levels = Niveaux sans fin
do-draw-your-own = Dessiner les vôtres
do-folder-above = Dossier parent
do-complete-the-name = Compléter le nom
do-more = Suite
do-change = Changer
do-ok = OK
do-pause = Pause
do-go-on = Suite
do-list = Liste
do-grid = Grille
do-next-chapter = Chapitre suivant

editor-needs-level = Il faut d'abord un niveau, mais { $fault }.
editor-play-first = Jouez d'abord jusqu'à une position, avec { $key }, puis revenez.
    .touch = Jouez d'abord jusqu'à une position, puis revenez.
editor-select-first = Sélectionnez d'abord une zone, avec { $key }.
    .touch = Sélectionnez d'abord une zone, avec le pinceau Sélection.
editor-nothing-to-save = Il n'y a encore rien à enregistrer.
editor-no-drafts = Il n'y a pas d'autre brouillon.
editor-now = { $name } est maintenant : { $tile }.
editor-squares-changed =
    { $count } { $count ->
        [one] case modifiée
       *[other] cases modifiées
    }.
editor-words-changed = Le titre, l'auteur ou les notes ont changé.
editor-untitled = Sans titre
editor-not-saved = { $problem }. { $draft }
editor-saved = Enregistré comme niveau { $number } de { $file }.
editor-saved-beside = Il est ajouté, car le niveau que vous aviez ouvert a changé ou disparu.
editor-saved-outdated =
    Ce qui ne gagne plus est gardé comme { $outdated } { $outdated ->
        [one] partie enregistrée
       *[other] parties enregistrées
    }.
editor-saved-in-slc = Le SLC ne garde ni notes ni solutions : elles restent dans le brouillon, pour { $key }.
editor-saved-broken = Il n'est pas encore jouable.
editor-how-to-begin = { $key } commence un nouveau niveau.
    .touch = « Nouveau » commence un autre niveau.
editor-other-drafts =
    { $key } liste { $others } { $others ->
        [one] autre brouillon
       *[other] autres brouillons
    }.
editor-solvable-proved = Soluble : { $score } (minimum prouvé).
editor-solvable-so-far = Soluble : { $score } (pour l'instant).
editor-solvable = Soluble : { $score } (minimum non prouvé).
editor-rating = Difficulté { $rating }.
editor-size = Taille
editor-no-fit = Cela ne tient pas : { $cause }.
editor-walled = Aucun mur ne manque autour des caisses, des cibles et du joueur.
editor-no-needless-wall = Aucun mur n'est de trop.
editor-no-copy = Copie impossible : { $cause }.
editor-no-board = Le texte collé ne contient pas de plateau.
editor-new-for = Un nouveau niveau, pour { $name }.
editor-draft-waits = Votre brouillon vous attend à la prochaine édition.
editor-drafts = Brouillons
editor-draft-kept = Votre brouillon est gardé.
editor-nothing-kept = Rien n'est gardé : le brouillon ne peut être écrit. Il sera perdu si vous quittez.
    .browser = Rien n'est gardé, car le brouillon ne peut être stocké. Il sera perdu si vous fermez la page.
editor-resumed-draft = Voici votre brouillon.
editor-resumed-changes = Voici vos changements non enregistrés : { $key } les annule.
editor-unknown-signs = Les signes inconnus sont montrés, et enregistrés, comme du sol.
editor-copy = Ceci est une copie, pour { $file }.
editor-greeting = Tapez ou peignez pour modifier ce niveau.
    .touch = Peignez pour modifier ce niveau.
editor-dead-later = Les cases mortes paraîtront quand ce sera un niveau.
editor-dead =
    Ombré : { $count } { $count ->
        [one] case
       *[other] cases
    } d'où aucune caisse n'atteint de cible.
editor-unused-later = Le sol inutilisé paraîtra quand il y aura une solution.
editor-unused =
    Pointillé : { $squares } { $squares ->
        [one] case
       *[other] cases
    } où la solution ne passe pas. Encadré : { $boxes } { $boxes ->
        [one] caisse
       *[other] caisses
    } qu'il est inutile de bouger.
editor-empty = Un plateau vide.
editor-not-level = Pas encore un niveau : { $fault }.
editor-thinking = Je réfléchis...
editor-unknown = Sans réponse : le solveur n'a rien trouvé à temps.
editor-deadlocked = Insoluble : { $kind }.
editor-exhausted = Insoluble : toutes les façons d'y jouer échouent.
editor-box-at-fault = Insoluble : la caisse marquée est en cause.
editor-boxes-at-fault = Insoluble : même seules, les caisses marquées ne peuvent pas toutes atteindre une cible.
editor-ideas =
    { $count } { $count ->
        [one] idée
       *[other] idées
    }.
editor-twin-place = { $collection }, niveau { $number }
editor-unwritable = Le brouillon ne peut être écrit
editor-new = nouveau
editor-new-in = nouveau dans { $name }
editor-changed = { $name } { $number }, modifié
editor-unchanged = { $name } { $number }, enregistré
editor-symmetry = Symétrie
editor-goals = Cibles
editor-how-to-select = Allez au coin opposé. { $enter } permet ensuite de déplacer la sélection.
    .touch = Glissez jusqu'au coin opposé.
editor-how-to-move = Les flèches ou la souris déplacent la sélection. Un signe ou un pinceau la remplit.
    .touch = Faites glisser la sélection pour la déplacer. Un pinceau la remplit.
editor-how-to-start = { $key } fait de la position atteinte le départ.
editor-open = Le sol est ouvert aux marques. { $key } l'entoure de murs.
editor-twin = Ce casse-tête est déjà dans la bibliothèque : { $twin }.
editor-strays =
    Une caisse ou une cible est hors de portée du joueur, sur { $strays } { $strays ->
        [one] case
       *[other] cases
    }.
editor-how-to-draw = Tapez # mur, $ caisse, . cible et @ joueur, ou peignez à la souris.
    .touch = Choisissez un pinceau, et peignez du doigt.

ending-thanks = La nuit est finie et le soleil se lève. Merci d'avoir joué.
ending-title = Fin

endless-title = Sans fin, { $difficulty }
endless-daily = Niveau du jour
endless-for-everyone = le même pour tous
endless-new = Nouveaux niveaux

error-own-words = { $file }:{ $line } : ce message est mal formé, et n'est pas utilisé
error-large-backup = { $path } : les fichiers d'une sauvegarde dépassent ensemble la limite de { $limit } Mio
error-illegal-move = le coup { $number } ({ $way }) est impossible : { $cause }
error-line-too-long = une variante est limitée à { $millions } millions de coups
error-unknown-sign = { error-subject } contient { $sign }, or une case est l'un de #@+$*. ou une espace
error-other-game = { error-subject } est fait pour { $game }, un jeu aux règles différentes
error-no-level = aucun niveau : il faut des lignes de # (mur), @ (joueur), $ (caisse) et . (cible), ou du XML SLC
error-xml = le XML est abîmé : { $cause }
error-run-length = une répétition est incomplète : il faut par exemple 3r ou 2(ud)
error-entangled = ce changement toucherait d'autres niveaux du fichier
error-no-place = le SLC n'a de place ni pour les notes ni pour les coups, contrairement à un fichier .sok
error-not-text = le fichier contient des octets qui ne sont pas du texte, et le modifier les perdrait
error-in-level = niveau { $level } : { $cause }
error-read = lecture impossible de { $path } : { $cause }
error-write = écriture impossible dans { $path } : { $cause }
error-empty-folder = { $path } : aucun niveau dans ce dossier ; il faut des fichiers .xsb, .sok, .slc ou .txt
error-empty-archive = { $path } : aucun niveau dans cette archive ; il faut des fichiers .xsb, .sok, .slc ou .txt
error-large-archive = { $path } : une fois décompressé, { $limit }
error-packed = { $path } est compressé et ne peut être modifié ; décompressez-le, ou enregistrez ailleurs
error-unchangeable = modification impossible de { $path } : { $cause }
error-changed = { $path } a été modifié par un autre programme, et reste tel quel
error-draft-in-use = Ce brouillon a été ouvert dans un autre éditeur.
error-busy = écriture impossible dans { $path } : un autre programme Sokoban, peut-être suspendu, détient le verrou
error-newer = { $path } vient d'une version plus récente du jeu (format { $version }) et reste tel quel
error-at-line = { $file }:{ $line } : { $cause }
error-in-file = { $file } : { $cause }
error-too-large = { error-subject } dépasse la limite de { $side } × { $side } cases
error-no-player = { error-subject } n'a pas de joueur
error-second-player = { error-subject } a un second joueur, colonne { $column }, ligne { $row }
error-no-box = { error-subject } n'a aucune caisse à portée du joueur
error-unequal =
    { error-subject } a { $boxes } { $boxes ->
        [one] caisse
       *[other] caisses
    } mais { $goals } { $goals ->
        [one] cible
       *[other] cibles
    }
error-subject = { $level ->
        [0] le plateau
       *[other] le niveau { $level }
    }

filter-all = Tout
filter-unsolved = Non résolus
filter-begun = En cours
filter-begun-about = commencés, pas encore gagnés
filter-helped = Aidés
filter-helped-about = gagnés seulement avec aide
filter-above-par = Hors par
filter-above-par-about = gagnés en plus de coups que le par
filter-favourites = Favoris
filter-any-size = Toute taille
filter-small = Petits
filter-small-about = jusqu'à 8 de côté
filter-medium = Moyens
filter-medium-about = 9 à 12
filter-large = Grands
filter-large-about = 13 à 20
filter-huge = Immenses
filter-huge-about = 21 ou plus
filter-few-boxes = 1-3 caisses
filter-some-boxes = 4-6 caisses
filter-many-boxes = 7-12 caisses
filter-crowded = 13+ caisses
filter-usual-order = En ordre
filter-usual-order-about = ou le plus pertinent d'abord
filter-smallest = Plus petits
filter-largest = Plus grands
filter-fewest-boxes = Moins de caisses
filter-most-boxes = Plus de caisses
filter-show = Montrer
filter-order = Ordre

flaw-damaged = le fichier est abîmé et sera conservé ({ $detail })
flaw-not-toml = { $detail } ; le fichier reste tel quel et n'est pas utilisé
flaw-not-unicode = le texte n'est pas en UTF-8 ; le fichier reste tel quel et n'est pas utilisé
flaw-setting = réglage inconnu : { $name } ; il faut { $known } ou [keys]
flaw-choice = { $name } doit valoir l'un de { $choices }
flaw-text = { $name } doit être un texte entre guillemets
flaw-key-list = { $name }, sous [keys], doit être une liste comme ["z", "f5"]
flaw-command = commande inconnue sous [keys] : { $name }
flaw-key = touche inconnue : "{ $name }" ; il faut un caractère, ou un nom comme "left", "f5" ou "ctrl+z"

go-title = Aller au coup
go-about = Un nombre de 0, le départ, à { $length }.
go-wrong = Cette variante va du coup 0 au coup { $length }.

help-drawing = Tapez un niveau comme dans un fichier texte : # mur, $ caisse, . cible, @ joueur. Ou peignez-le à la souris.
    .touch = Choisissez un pinceau, et peignez du doigt. Le pinceau de sol efface. Deux doigts zooment et déplacent la vue.
help-kept-in-browser = Vos parties sont gardées dans ce navigateur. « Tout sauvegarder », dans le menu, les emporte sur un autre appareil.
help-dragging = Faites glisser une caisse, une cible ou le joueur. Un clic droit efface. La ligne au-dessus du plateau dit si l'on peut gagner.
    .touch = Faites glisser une caisse, une cible ou le joueur. Le texte au-dessus du plateau dit si l'on peut gagner.
help-rules = Poussez chaque caisse sur une cible. On n'en pousse qu'une à la fois, et on ne tire jamais.
help-moving = Marchez avec les flèches ou { $letters }. Ou cliquez sur une case pour y aller, et faites glisser une caisse.
    .touch = Balayez pour faire un pas, et glissez pour continuer. Touchez une case pour y aller. Faites glisser une caisse, ou touchez-la puis une case marquée. Deux doigts zooment et déplacent la vue.
help-undoing = { $undo } ou un clic droit annule, et { $restart } recommence. Tous vos essais sont gardés.
    .touch = Maintenez { $undo } pour remonter plus loin, ou faites glisser la barre des coups. Tous vos essais sont gardés.
help-stuck = Bloqué ? { $verdict } dit si vous pouvez encore gagner, et { $hint } donne un indice.
    .touch = Bloqué ? Touchez { $hint }, ou demandez { $verdict }.
help-menu = Le menu contient chaque commande, avec sa touche.
    .touch = Le menu contient chaque commande.
help-levels-folder = Vos niveaux : { $path }
help-settings-file = Réglages : { $path }

import-done = Import terminé : { $amount }.
import-running = Import en cours...
import-offer =
    Les solutions de ce fichier battent vos records sur { $levels } { $levels ->
        [one] niveau
       *[other] niveaux
    }. Si ce sont les vôtres, { $key } les importe.
import-title = Importer des solutions
import-from = Depuis
import-collection = cette collection
import-folder = tout un dossier
import-as = Les compter comme
import-own = mon travail
import-helped = aidées
import-counting = Je compte...
import-nothing = Vous avez déjà tout ce qui est ici.
import-will-add = L'import ajoutera { $amount }.
import-amount =
    { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }{ $records ->
        [0] { "" }
        [one] , dont un nouveau record pour { $records } niveau
       *[other] , dont un nouveau record pour { $records } niveaux
    }{ $bookmarks ->
        [0] { "" }
        [one] , et { $bookmarks } partie enregistrée
       *[other] , et { $bookmarks } parties enregistrées
    }

join-list = { $first }, { $next }
join-sentences = { $first } { $next }
join-more = et { $count } de plus

key-typed = « { $name } »
key-in-menu = « { $label } » dans le menu

keycap-space = Espace
keycap-left = Gauche
keycap-up = Haut
keycap-right = Droite
keycap-down = Bas
keycap-enter = Entrée
keycap-esc = Échap
keycap-tab = Tab
keycap-backspace = Retour
keycap-insert = Inser
keycap-delete = Suppr
keycap-home = Début
keycap-end = Fin
keycap-pageup = PgPréc
keycap-pagedown = PgSuiv

level-number = Niveau { $number }
level-credit = de { $author }
level-pushes = Poussées
level-pulls = Tractions
level-not-saved = Non enregistré
level-moves = Coups
level-boxes = Caisses

limit-file = le fichier dépasse la limite de { $mebibytes } Mio
limit-moves = la liste de coups dépasse la limite de { $millions } millions
limit-nesting = les groupes de répétition sont trop imbriqués
limit-expansion = le fichier se déploie au-delà de la limite de { $millions } millions de cases et de coups

lines-saved-game = Partie enregistrée
lines-in-file = Dans le fichier : { $name }
lines-forward = Variante { $number }
lines-reverse = Variante à rebours { $number }
lines-bookmarked = { $line }, avec signet
lines-named = { $line } : { $name }
lines-removed-bookmark = Signet retiré
lines-named-bookmark = Signet : { $name }
lines-name-how = Le nom est facultatif. Il figure dans la liste des variantes.
lines-name = Nommer le signet
lines-of-file = Celle-ci appartient au fichier du niveau.
lines-unmarked = Le signet est retiré. { $again } le remet.
    .touch = Le signet est retiré.
lines-title = Variantes et signets
lines-how = Toute variante avec une poussée est gardée. Plus elle bifurque tard, plus elle est à droite.
lines-parts-at-start = Bifurque au départ
lines-parts-after = Bifurque après le coup { $fork }
lines-current = La variante en cours
lines-from-file = Vient du fichier du niveau. La reprendre compte comme une aide.
lines-won = gagné
lines-can-win = gagnable
lines-lost = perdu
lines-one-of = Variante { $number } sur { $count }. { $list } les liste.
lines-marked = Signet posé. { $again } de nouveau le nomme, et { $list } les liste.
lines-none = Il n'y a pas encore de variante. Chacun de vos essais sera gardé.

list-position = { $number } sur { $length }

loading-making = Création d'un niveau... { $percent } %
loading-opening = Ouverture... { $key } abandonne.
    .touch = Ouverture...
loading-failed = Aucun niveau n'a pu être créé cette fois. Réessayez.

idea-move = Il faudra sortir { $it } de sa cible.
idea-one-moves = Parmi { $it }, l'une devra quitter sa cible.
idea-visit = Vous aurez besoin de { $it } : une caisse doit faire ce détour.
idea-enter = Il vous faudra { $it } : une caisse doit faire un détour par l'une d'elles.
idea-avoid = Ne poussez aucune caisse sur { $it } : elle paraît sûre, mais fait perdre.
idea-pass = La première caisse à atteindre { $it } ne pourra pas y rester.
idea-pause = Impossible de ranger { $it } d'une traite : elle doit attendre en chemin qu'une autre bouge.
idea-retreat = Avant d'être rangée, { $it } doit s'éloigner des cibles.
idea-return = Il faudra pousser { $it }, puis la ramener plus tard là où elle est.
idea-order = Il faut remplir { $it } avant { $goal }.
idea-first = Il faut remplir { $it } en premier.
idea-last = Il faut remplir { $it } en dernier.
idea-only = Commencez par { $it } : en pousser une autre fait perdre.
idea-waits = Ne touchez pas encore à { $it } : la pousser maintenant fait perdre.
idea-own = Seule { $it } peut finir sur { $goal }.
idea-wrong = Malgré les apparences, { $it } n'est pas faite pour { $goal }.
idea-way-move = Une façon de faire : sortir { $it } de sa cible.
idea-way-visit = Une façon de faire : un détour d'une caisse par { $it }.
idea-way-retreat = Une façon de faire : éloigner { $it } des cibles avant de la ranger.
idea-way-order = Une façon de faire : remplir { $it } avant { $goal }.
idea-way-first = Une façon de faire : remplir { $it } en premier.
idea-way-last = Une façon de faire : remplir { $it } en dernier.
idea-way-only = Une façon de faire : commencer par { $it }.
idea-way-own = Une façon de faire : mener { $it } à { $goal }.
idea-number = Idée { $number } sur { $count }.
idea-more = { $key } donne la suivante.
    .touch = Il y en a d'autres.
idea-none = Vous pouvez encore gagner, et je ne vois plus d'astuce particulière. { $key } donne un indice.
    .touch = Vous pouvez encore gagner, et je ne vois plus d'astuce particulière. Demandez un indice au besoin.

lost-by-search = Bien des caisses sont en cause à la fois : seule une recherche complète le prouve.
lost-by-few = Même sans les autres, ces { $count } caisses ne pourraient pas toutes atteindre une cible.
lost-by-all = Ces caisses se gênent toutes entre elles.
lost-dead-square =
    { $count ->
        [one] Cette caisse n'atteindra
       *[other] Ces caisses n'atteindront
    } jamais de cible.
lost-frozen = Ces caisses se bloquent entre elles.
lost-corral = Cette zone ne peut plus s'ouvrir.
lost-unreachable-goal = Aucune caisse n'atteint cette cible.
lost-no-matching = Ces caisses ne peuvent pas toutes atteindre une cible.

map-legend-helped = avec aide
map-legend-unaided = sans aide
map-legend-par = au par
map-title = Carte
map-chapter-opens = Chapitre { $number } : { $title }. { $motto }
map-chapter = Chapitre { $number } sur { $count }
map-results = Résolus : { $part } sur { $whole }, { $unaided } sans aide, { $at_par } au par.
map-solved = Résolus
map-unaided = Sans aide
map-at-par = Au par
map-perfect = Pas un coup de trop. Parfait.
map-all-unaided = Sans aucune aide. Il ne reste qu'à viser les pars.
map-all-solved = Chaque caisse est à sa place. Y arriveriez-vous sans aide ?
map-unfinished = Le reste vous attendra.

measure-moves = coups
measure-pushes = poussées
measure-box-lines = lignes de caisse
measure-box-changes = changements de caisse
measure-sessions = séries de poussées

menu-nothing-found = Aucune commande ne porte ce nom ici.
menu-how = Choisissez un groupe, ou tapez pour chercher.

musing-how = { $enter } l'ajoute aux notes du niveau.
    .touch = Elle peut devenir la note du niveau.
musing-noted = Ajouté aux notes : { $note }
musing-none = Aucune idée trouvée : le jeu naturel gagne, ou aucune astuce ne s'impose. { $key } teste la vôtre.
    .touch = Aucune idée trouvée : le jeu naturel gagne, ou aucune astuce ne s'impose.
musing-later = Les idées viennent dès qu'il y a une solution.
musing-testing = Je cherche une solution qui se passe de votre idée...
musing-proved = Prouvé : aucune solution ne s'en passe.
musing-avoided = Une solution se passe de votre idée. { $enter } la joue.
    .touch = Une solution se passe de votre idée.
musing-unknown = Sans réponse : la recherche n'a trouvé ni solution sans votre idée, ni preuve qu'il n'y en a pas.

name-noun =
    { $thing ->
        [box] caisse
        [goal] cible
       *[square] case
    }
name-starred =
    { $count ->
        [one] la { name-noun } étoilée
       *[other] les { $thing ->
            [box] caisses
           *[square] cases
        } étoilées
    }
name-at =
    { $count ->
        [one] la { name-noun } en { $squares }
       *[other] les { $thing ->
            [box] caisses
           *[square] cases
        } en { $squares }
    }
name-place =
    { $side ->
        [only] la { $noun }
        [top] la { $noun } du haut
        [bottom] la { $noun } du bas
        [left] la { $noun } de gauche
        [right] la { $noun } de droite
       *[none] la { $noun } en ligne { $row }, colonne { $column }
    }
name-goal = la cible { $number }

offer-add-wall = ajouter un mur
offer-remove-wall = ôter un mur
offer-move-goal = déplacer une cible
offer-move-box = déplacer une caisse
offer-move-player = déplacer le joueur
offer-place-boxes = placer les caisses
offer-rework = remanier le niveau
offer-too-large = cela marche jusqu'à { $width } × { $height } cases de sol
offer-too-many-positions = cela marche jusqu'à un million de positions gagnables : ôtez des cibles ou du sol
offer-no-goal = il n'y a pas de cible où mener une caisse
offer-unsolvable = certaines cibles sont hors de portée des caisses
offer-only = Proposition : { $kind }.
offer-one-of = Proposition { $number } sur { $count } : { $kind }.
offer-rating = Difficulté { $rating } (avant : { $before }).
offer-none = Aucun petit changement ne le rend plus difficile. { $key } en cherche de plus grands.
offer-hardest = C'est déjà le départ le plus difficile.
offer-going-on = Je le rends plus difficile, jusqu'à ce que { $stop } m'arrête.
    .touch = Je le rends plus difficile, jusqu'à ce que vous m'arrêtiez.
offer-tried = Changements essayés : { $count }.
offer-timed-out = Rien n'a été trouvé à temps.
offer-refused = Rien à proposer : { $cause }.
offer-searching = Recherche... Cela marche jusqu'à { $width } cases de sol sur { $height }, avec environ cinq caisses pour 50 cases.
offer-how-one = { $enter } l'accepte, et { $close } laisse le niveau tel quel.
    .touch = Acceptez-la, ou laissez le niveau tel quel.
offer-how-many = { $enter } l'accepte, les flèches montrent les autres, et { $close } les laisse.
    .touch = Acceptez-la, voyez la suivante, ou laissez le niveau tel quel.

open-folder = Ouvrir ce dossier
open-typed = Ouvrir ce qui est tapé
open-title = Ouvrir

optimize-title = Optimiser ou résoudre
optimize-subject = { $subject } : { $goal }.
optimize-goal = Chercher
optimize-moves = moins de coups
optimize-pushes = moins de poussées
optimize-box-lines = moins de lignes
optimize-any = une solution
optimize-proved-moves = minimum de coups
optimize-proved-pushes = minimum de poussées
optimize-scope = Sur
optimize-level = ce niveau
optimize-collection = cette collection
optimize-records = tous mes records
optimize-range = Poussées à revoir
optimize-borrow = Autres solutions
optimize-others = utilisées
optimize-no-others = ignorées
optimize-cores = Cœurs
optimize-all-cores = tous
optimize-one-core = un seul
optimize-result = Le résultat, { $score }
optimize-running-about = La recherche continue pendant que vous jouez, ici ou ailleurs. Chaque gain est aussitôt gardé.
optimize-kept-about = Le résultat rejoint vos solutions, marqué « avec aide ».
optimize-unsolved-about = Dans une collection, les niveaux non gagnés passent à tour de rôle.
optimize-scope-about = Plusieurs niveaux passent à tour de rôle, depuis votre meilleure solution ; un rapport fait le point.
optimize-range-about = Seules ces poussées peuvent changer, avec les trajets qui y mènent.
optimize-borrow-about = Reprend le meilleur de vos autres solutions de ce niveau.
optimize-cores-about = Avec un seul, la machine reste libre pour autre chose.
optimize-fewer-about = Raccourcit la solution jusqu'à l'arrêt, ou jusqu'à l'optimum prouvé.
optimize-box-lines-about = Une ligne est une suite droite de poussées. Le score se lit coups/poussées/lignes.
optimize-any-about = Le solveur cherche depuis le départ, jusqu'à gagner ou être arrêté.
optimize-proved-about = Le solveur n'accepte que l'optimum prouvé, ce qui vaut pour les petits niveaux.

option-language = Langue
option-language-about = En mode auto, celle du système. Les traductions viennent d'un modèle de langage.
option-terse = Moins de mots
option-terse-about = Les coups ne sont dits que par leurs cases.
option-title = Options
option-on = oui
option-off = non
option-skin = Habillage
option-skin-about = Dessine les plateaux avec un habillage de YASC, JSoko ou d'un autre programme.
option-layout = Clavier
option-layout-about = En QWERTY, on marche avec WASD. En AZERTY, avec ZQSD ; W annule et X quitte. Toute touche se change dans le fichier des réglages.
    .browser = En QWERTY, on marche avec WASD. En AZERTY, avec ZQSD, et W annule.
option-animation = Animation
option-animation-about = La marche, les poussées et la caméra glissent.
option-speed = Vitesse
option-speed-about = L'allure de vos propres coups. Aucune touche ne les attend.
    .touch = L'allure de vos propres coups.
option-sound = Son
option-sound-about = La fenêtre et le terminal ont chacun leur réglage.
    .touch = Si le jeu émet des sons.
    .browser = Les pas, les poussées et les victoires.
option-volume = Volume
option-volume-about = Le volume des sons, en pourcentage.
option-full-screen = Plein écran
option-full-screen-about = La fenêtre couvre tout l'écran.
option-coach = Dire si c'est gagnable
option-coach-about = Sur demande, le jeu ne signale que l'évidence, comme une caisse dans un coin.
option-dead = Ombrer les cases mortes
option-dead-about = Une caisse sur une case morte n'atteindra jamais de cible.
option-theme = Thème
option-theme-about = Le thème contrasté se passe de la vision des couleurs.
option-scale = Taille du texte
option-scale-about = En mode auto, elle suit la taille de la fenêtre.
    .touch = En mode auto, elle convient à l'écran.
    .browser = En mode auto, elle suit la taille de l'écran.
option-ascii = ASCII seulement
option-ascii-about = Pour les terminaux et les polices sans caractères de bloc.
option-box-route = Trajet des caisses
option-box-route-about = Ce que son trajet économise, quand vous lui désignez une case.

par-optimal =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    } (optimal)
par-best-known =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    } (meilleur connu)

paste-neither = Le texte collé n'est ni un niveau ni des coups (l, u, r, d).
paste-cut-link = Ce lien ne contient pas un niveau entier. Il a peut-être été coupé.
paste-name = texte collé
paste-illegal = Les coups collés ne vont pas avec ce niveau : { $cause }.
paste-too-long = Les coups collés sont trop nombreux : { $cause }.
paste-from-start =
    { $count } { $count ->
        [one] coup collé, joué
       *[other] coups collés, joués
    } depuis le départ. { $undo } annule.
paste-from-here =
    { $count } { $count ->
        [one] coup collé, joué
       *[other] coups collés, joués
    } depuis votre position. { $undo } annule.
paste-level = Niveau collé, gardé dans { $file }.
    .browser = Poussez chaque caisse sur une cible.
paste-collection = Collection de { $count } niveaux collée, gardée dans { $file }.

plain-welcome = Tapez des coups comme r ou rrd. « look » décrit le niveau, et « help » dit le reste.
plain-paste = Collez un niveau ou des coups, puis une ligne qui dit « end ».
plain-beyond = Ce n'est pas sur le plateau.
plain-no-board = Il n'y a pas de plateau ici. « cancel » revient en arrière.
plain-nothing = Rien n'a changé.
plain-help-moves = l, u, r et d vont à gauche, en haut, à droite et en bas : rrd ou 2rd font trois coups. « go c2 » marche jusqu'à une case, et « push c2 e2 » mène une caisse de l'une à l'autre. « undo » et « redo » acceptent un nombre, comme « undo 3 ». « restart » recommence.
plain-help-questions = « look » décrit le niveau, et « look c3 » une case. « where » dit où vous êtes, et « where c3 » où peut aller cette caisse. « boxes » et « goals » listent caisses et cibles, « pushes » les poussées possibles. « row 2 » et « column c » lisent une partie, « board » écrit le plateau en XSB. « repeat » redit la dernière réponse, et « terse » abrège tout.
plain-help-lists = Un nombre choisit cet élément, et « select 3 » ne fait que le sélectionner. « type des mots » remplit le texte. « cancel » revient en arrière.
plain-help = Poussez chaque caisse sur une cible, sans jamais tirer. Les cases se nomment comme c2, depuis a1 en haut à gauche. « push c2 e2 » déplace une caisse, et l, u, r ou d fait un pas. « look » décrit le niveau, « pushes » dit quoi pousser. « undo » annule, « hint » aide, « menu » contient tout, et « quit » quitte. Pour la suite, tapez « help » puis moves, questions, lists ou commands.
    .browser = Poussez chaque caisse sur une cible, sans jamais tirer. Les cases se nomment comme c2, depuis a1 en haut à gauche. « push c2 e2 » déplace une caisse, et l, u, r ou d fait un pas. « look » décrit le niveau, « pushes » dit quoi pousser. « undo » annule, « hint » aide et « menu » contient tout. Pour la suite, tapez « help » puis moves, questions, lists ou commands.
plain-needs-square = « { $word } » attend une case, par exemple : { $word } c2
plain-needs-squares = « { $word } » attend une caisse et sa destination, par exemple : { $word } c2 e2
plain-needs-number = « { $word } » attend un nombre, par exemple : { $word } 2
plain-needs-letter = « column » attend une lettre, par exemple : column c
plain-did-you-mean = « { $line } » n'est pas une commande ici. Vouliez-vous dire « { $command } » ?
plain-empty-list = La liste est vide. « cancel » revient en arrière.
plain-choose = Choisissez un nombre de 1 à { $length }, ou « cancel ».
plain-unknown = « { $line } » n'est ni une commande ni des coups. « help » en dit plus.

play-first-tip = { $tip } Utilisez les flèches ou { $letters }.
    .touch = { $tip } Balayez l'écran pour avancer.
play-too-many-moves = Trop de coups : { $limit }.
play-flag-helped = Aidé
play-forwards = De nouveau à l'endroit.
play-skipped = Niveau sauté : { $broken }
play-collection-ends = Vous êtes à la fin de « { $title } ».
play-taken-over = À vous depuis le coup { $place }. La suite peut être refaite.
play-line-kept = Vos { $moves } coups précédents sont gardés : { $key } les ramène.
play-trial = Essai du brouillon
play-best-helped = Record aidé
play-best = Record
play-flag-reverse = À rebours
play-flag-bookmark = Signet
play-par = Par
play-solved = Résolu. { $confirm } pour continuer.
    .touch = Résolu.
play-cursor = Déplacez le curseur. { $confirm } y va ou saisit une caisse ; { $cancel } annule.
play-cursor-holding = Amenez le curseur sur une case marquée. { $confirm } y mène la caisse.
play-holding = Cliquez sur une case marquée, ou faites-y glisser la caisse.
    .touch = Touchez une case marquée, ou faites-y glisser la caisse.
play-meeting = Les deux sens se rejoignent ! { $key } en fait une solution de { $score }.
    .touch = Les deux sens se rejoignent ! Joignez-les en une solution de { $score }.
play-cut-off = Les caisses sont revenues, mais vous ne pouvez pas rejoindre le départ marqué.
play-starts-solved = Ce niveau commence résolu : poussez au moins une caisse, puis remettez-les toutes.
play-reverse-plain = À rebours, les cibles sont les cases de départ des caisses. Une majuscule tire la caisse derrière vous. Jusqu'à la première traction, « go » saute n'importe où.
play-reverse = À rebours, tirez les caisses jusqu'à leur départ. Pour marcher sans tirer : { $no_pull }, etc. Avant de tirer, un clic vous place où vous voulez.
    .touch = À rebours, tirez les caisses jusqu'à leur départ. Balayez pour tirer, touchez pour marcher. Avant de tirer, sautez où vous voulez.
play-best-pushes = En poussées
play-best-pushes-helped = En poussées, aidé
play-holding-doomed = Où que cette caisse aille d'ici, elle n'atteindra jamais de cible.
play-reach = Vous pouvez marcher jusqu'aux cases marquées.

range-about = Le début et la fin, de 1 à { $count }. Laissez vide pour tout prendre.
range-wrong = Donnez deux nombres de 1 à { $count }, le plus petit d'abord, comme 1-{ $count }.
range-some = { $first } à { $last }
range-all = 1 à { $count }

purpose-fills = La voilà rangée pour de bon.
purpose-fills-before = Cela remplit une cible dont une caisse sur { $goal } couperait l'accès.
purpose-opens-left = Cela ouvre le passage vers la salle de gauche.
purpose-opens-right = Cela ouvre le passage vers la salle de droite.
purpose-opens-up = Cela ouvre le passage vers la salle du haut.
purpose-opens-down = Cela ouvre le passage vers la salle du bas.
purpose-parks = Elle attendra à l'écart que { $goal } soit remplie.
purpose-makes-way = Cela dégage { $it }, qui bougera ensuite.
purpose-turns = Cela vous permet de passer derrière elle, pour la repousser.
purpose-readies = Cela la met en place pour la suite.

refusal-not-floor = On ne peut pas se tenir sur cette case.
refusal-no-walk = Impossible d'y aller : des caisses barrent le chemin.
refusal-no-box = Il n'y a pas de caisse ici.
refusal-no-push = D'ici, cette caisse ne peut être poussée nulle part.
refusal-no-pull = D'ici, cette caisse ne peut être tirée nulle part.
refusal-no-route = Cette caisse ne peut pas aller là.
refusal-undo = Il n'y a rien à annuler.
refusal-redo = Il n'y a rien à refaire.
refusal-at-start = Vous êtes au départ.
refusal-won = Vous avez gagné. { $key } pour continuer.
    .touch = Vous avez gagné.
refusal-reverse = Le coach ne travaille qu'à l'endroit. { $key } change de sens.
refusal-never = Vous avez choisi de ne jamais le savoir. { $key } ouvre les options.
refusal-win-first = Gagnez d'abord le niveau ; votre solution pourra ensuite être améliorée.
refusal-no-meeting = Aucune variante ne rejoint encore le jeu à rebours, ni ne devance une solution gardée. { $key } change de sens.
refusal-one-line = Il n'y a pas d'autre variante. Un nouveau coup après une annulation en ouvre une.
refusal-bookmark = Le départ n'a pas besoin de signet.
refusal-no-solution = Il n'y a pas encore de solution à revoir.
refusal-import = Ouvrez d'abord un fichier ou un dossier de vos solutions, puis importez-les.
refusal-no-moves = Il n'y a pas encore de coups à parcourir.
refusal-draft = Un brouillon n'a pas de records. L'éditeur raccourcit sa solution de lui-même.
refusal-no-stretch = Aucun passage connu ne coûte de coups.

replay-playing = Lecture : { $title }
replay-paused = Lecture en pause : { $title }
replay-speed = Vitesse

report-title = Rapport
report-unlisted = Un niveau absent de vos fichiers
report-proved = optimum prouvé
report-current = en cours

review-title = Analyse : { $title }
review-against = Comparer à
review-against-found = Chercher mieux maintenant
review-better-way = Meilleur chemin
review-moves = { $first }-{ $last }
review-seeking = Je cherche mieux...
review-proved = Aucun coup perdu : il est prouvé qu'aucune solution n'en a moins.
review-nothing = Aucun passage à raccourcir n'a été trouvé.
review-shown = Du coup { $first } au coup { $last }, vous pouvez en gagner { $cost }. { $again } reprend au début du passage.
    .touch = Du coup { $first } au coup { $last }, vous pouvez en gagner { $cost }. Réessayez depuis le début du passage.
review-hidden = Du coup { $first } au coup { $last }, vous pouvez en gagner { $cost }. { $again } pour réessayer ; { $better } montre comment, et compte comme une aide.
    .touch = Du coup { $first } au coup { $last }, vous pouvez en gagner { $cost }. Réessayez, ou regardez comment : cela compte comme une aide.
review-caption =
    { $title }, { $moves } { $moves ->
        [one] coup
       *[other] coups
    }

rewind-needless = Vous pouvez encore gagner : il n'y a rien à reprendre.
rewind-all-unknown = Toutes les positions restent sans réponse : rien n'a été repris.
rewind-blamed = D'ici, vous pouvez gagner ; l'erreur était la poussée marquée.
rewind-winnable = D'ici, vous pouvez gagner ; des positions suivantes restent sans réponse.
rewind-unknown = Après la poussée marquée, c'est perdu ; les positions d'avant restent sans réponse.
rewind-done =
    Retour de { $count } { $count ->
        [one] poussée
       *[other] poussées
    }. { $prospect } { $key } annule.

save-folder = Un nom sans dossier va dans votre dossier de niveaux.
    .browser = Il sera téléchargé.
save-keep = Non, le garder
save-replace = Oui, le remplacer
save-ask = Remplacer le fichier ?
save-exists = { $name } existe déjà. Ses autres niveaux iraient à la corbeille.
save-no-name = Tapez un nom pour le fichier.
save-board-title = Enregistrer dans un fichier
save-export-title = Exporter votre travail
save-done = Enregistré : { $path }
    .browser = { $path } est téléchargé.
save-position-title = { $title }, après le coup { $moves }
save-what = Ceci enregistre { $what }.

say-undone =
    { $undone } { $undone ->
        [one] coup annulé
       *[other] coups annulés
    }.
say-many-moved = { $count } caisses ont bougé.
say-several-moved = Les caisses en { $from } sont allées en { $to }.
say-you-tersely = Vous { $square }.
say-haul = La caisse en { $from } est allée en { $to }.
say-haul-home = La caisse en { $from } est allée en { $to }, une cible.
say-haul-tersely = { $from } en { $to }.
say-haul-home-tersely = { $from } en { $to }, cible.
say-cannot-pull = Impossible de tirer { $way } : { $cause }.
say-box-in-way = Impossible d'aller { $way } : une caisse fait obstacle.
say-wall-behind = Impossible de pousser { $way } : il y a un mur derrière la caisse.
say-cannot-push = Impossible de pousser { $way } : { $cause }.
say-cannot-go = Impossible d'aller { $way } : { $cause }.
say-cursor = Curseur en { $square } : { $tile }.
say-editing = Édition de « { $title } ».
say-how-to-edit = « go c2 » déplace le curseur, « wall », « box », « goal », « player » et « floor » remplissent sa case, « paste » prend des lignes entières, et « look » dit où sont les choses.
say-door = Porte entre les salles { $rooms } : { $squares }.
say-passage = Passage entre les salles { $rooms } : { $squares }.
say-nooks = Passages étroits : { $squares }.
say-room =
    Salle { $number }, de { $first } à { $last } : { $boxes } { $boxes ->
        [one] caisse à placer
       *[other] caisses à placer
    }, { $goals } { $goals ->
        [one] cible libre
       *[other] cibles libres
    }.
say-uneven-room =
    Salle { $number }, irrégulière, entre { $first } et { $last } : { $boxes } { $boxes ->
        [one] caisse à placer
       *[other] caisses à placer
    }, { $goals } { $goals ->
        [one] cible libre
       *[other] cibles libres
    }.
say-size =
    { $title } : { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    } et { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }, de A1 en haut à gauche à { $last }.
say-dead = Cases mortes : { $squares }.
say-floor = Sol : { $squares }.
say-sentence = { $words }.
say-beside-you = Autour de vous : { $things }.
say-square = { $square } : { $thing }. Autour : { $things }.
say-boxes = Caisses : { $squares }.
say-placed = Caisses sur des cibles : { $squares }.
say-no-boxes = Il n'y a pas de caisse.
say-filled = Occupées : { $squares }.
say-goals = Cibles libres : { $squares }.
say-no-goals = Aucune cible n'est libre.
say-row = Ligne { $row } : { $things }.
say-column = Colonne { $column } : { $things }.
say-you-on-goal = Vous êtes en { $square }, sur une cible.
say-you = Vous êtes en { $square }.
say-open = Ouvert en : { $squares }.
say-unused = Inutilisé : { $squares }.
say-idle = Inutile de les bouger : { $squares }.
say-offered = Changerait : { $squares }.
say-held = Saisie : { $squares }.
say-stuck = En cause : { $squares }.
say-hint-box = Caisse marquée : { $squares }.
say-hint-square = Case marquée : { $squares }.
say-star = Étoile : { $squares }.
say-numbered = Cible { $number } : { $squares }.
say-losing-push = La poussée perdante est celle de la caisse en { $squares }, { $way }.
say-thing-beside = { $thing } { $way }
say-outside = dehors
say-yourself = vous
say-yourself-on-goal = vous sur une cible
say-run = { $thing } ({ $squares })
say-span = de { $first } à { $last }
say-level = { $title }. { $collection }, { $number } sur { $count }.
say-scene = La dernière caisse est à sa place.
say-group = Dans { $group }.
say-no-text = Le texte est vide.
say-text = Texte : { $text }
say-selected = Sélection : { $place }.
say-solved = résolu
say-at-par = résolu au par
say-share = Résolus : { $part } sur { $whole }
say-unfolded = déplié
say-folded = replié
say-favourite = favori
say-commands = Commandes : { $commands }.
say-ways-from-goal = { $square }, sur une cible : { $ways }.
say-ways = { $square } : { $ways }.
say-no-push = Aucune caisse ne peut bouger.
say-reach-goals = Cibles à sa portée : { $goals }.
say-reach-no-goal = Elle n'atteint aucune cible pour l'instant.
say-reach-others = Autres cases : { $squares }.
say-way = { $caption } : { $moves }

seek-none-unsolved = Il ne reste aucun autre niveau à résoudre ici.
seek-last = C'est le dernier niveau de la collection. { $key } montre les autres.
seek-first = C'est le premier niveau de la collection. { $key } montre les autres.
seek-waiting = { $words } { $stop } abandonne.
    .touch = { $words }

share-title = Partager
share-level = le niveau
share-solution = la solution seule
share-position = cette position
share-copied = Lien copié. Collé dans le jeu, il ouvre le niveau.
    .browser = Lien copié. Il suffit de l'ouvrir pour jouer.
share-what = Contenu
share-level-and-solution = le niveau et la solution
share-level-and-moves = le niveau et les coups
share-moves = les coups seuls
share-collection = toute la collection
share-collection-about = Chaque niveau avec votre travail, pour d'autres programmes. Les variantes sont vos signets et la fin de chaque essai.
share-as = Format
share-plain = texte simple
share-run-length = texte compressé
share-link = lien
share-range = Coups
share-turning = Orientation
share-as-shown = comme à l'écran
share-as-stored = comme le fichier
share-solutions = Solutions
share-all = toutes
share-best = les meilleures
share-lines = Variantes
share-included = incluses
share-left-out = omises

shell-terse = Moins de mots.
shell-wordy = De nouveau des phrases entières.
shell-no-moves = Aucun coup n'est possible ici. { $close } revient en arrière.
shell-sound-on = Le son est activé.
shell-sound-off = Le son est coupé. { $key } le remet.
shell-problems = { $count } problèmes, listés dans l'aide : { $first }

skins-built-in = Intégré
skins-unusable = inutilisable
skins-in-use = actif
skins-changing = Son décor change de chapitre en chapitre.
skins-title = Habillages
skins-how = Placez des habillages au Common Skin Format, en PNG ou BMP, dans { $folder }
    .browser = Pour ajouter un habillage, ouvrez son image : un PNG ou BMP au Common Skin Format.
skins-no-picture = ce n'est pas un habillage : il faut une seule image PNG ou BMP
skins-damaged = l'image est abîmée : { $cause }
skins-huge = trop grand pour un habillage, qui a au plus { $pixels } pixels de côté
skins-no-grid = ce n'est pas un habillage : { $width } x { $height } pixels ne font pas une grille de tuiles égales, de quatre sur au moins quatre
skins-other-layout = ce n'est pas un habillage au Common Skin Format : il a { $columns } x { $rows } tuiles, et il en faut au moins 4 x 4
skins-no-tiles = ce n'est pas un habillage : il n'a pas de tuiles distinctes pour le sol, la caisse, le joueur et les murs

solutions-not-yours = Seule une solution que vous gardez peut être modifiée.
solutions-deleted = Supprimée. { $key } la remet.
solutions-gone = supprimée
solutions-title = Solutions : { $title }
solutions-how = Tri par { $count }. Pendant la lecture, vous pouvez reprendre la main à tout moment.
solutions-none = Pas encore de solution. Gagnez le niveau, ou confiez-le au solveur.
solutions-sorted = Tri par { $count }.
solutions-record = Votre record
solutions-win = Votre solution
solutions-splice = Votre greffe
solutions-imported = Importée
solutions-optimized = Optimisée
solutions-solver = Celle du solveur
solutions-fewest = La plus courte
solutions-best-known = Meilleure connue
solutions-helped = aidée
solutions-in-file = dans le fichier
solutions-from-file = Elle vient avec le niveau, et n'est pas parmi les vôtres.
solutions-played-on = Jouée le { $date }.
solutions-spliced-on = Greffée le { $date }.
solutions-imported-on = Importée de { $file } le { $date }.
solutions-optimized-on = Optimisée en { $count } le { $date }.
solutions-solved-on = Trouvée par le solveur le { $date }.
solutions-is-unaided = Sans aide.
solutions-is-helped = Avec aide.
solutions-name = Nom de la solution
solutions-name-about = Un export lui donne aussi ce nom.
solutions-note = Ajouter une note
solutions-note-about = Une ligne de plus pour ses notes.

splice-offer = Voilà { $saved } de moins ! { $key } y greffe la fin de votre solution : { $score }.
    .touch = Voilà { $saved } de moins ! Greffez-y la fin de votre solution : { $score }.
splice-offer-helped = Voilà { $saved } de moins ! { $key } y greffe la fin d'une solution, avec aide : { $score }.
    .touch = Voilà { $saved } de moins ! Greffez-y la fin d'une solution, avec aide : { $score }.

symmetry-left-right = gauche-droite
symmetry-top-bottom = haut-bas
symmetry-four-ways = quadruple
symmetry-half-turn = demi-tour
symmetry-of-selection = Elle est centrée sur la sélection.
symmetry-of-drawing = Elle est centrée sur le dessin.
symmetry-of-cursor = Elle est centrée sur 9 cases par 7 à partir du curseur.
symmetry-none = Pas de symétrie.
symmetry-chosen = Symétrie : { $kind }. { $key } passe à la suivante.

system-not-found = ce fichier ou dossier n'existe pas
system-denied = permission refusée
system-full = le disque est plein
system-read-only = le disque est en lecture seule

terminal-too-small = Agrandissez le terminal : au moins { $columns }x{ $rows }.

tile-floor = sol
tile-wall = mur
tile-goal = cible
tile-box = caisse
tile-box-on-goal = caisse sur une cible
tile-player = joueur
tile-player-on-goal = joueur sur une cible

topic-moving = Se déplacer
topic-drawing = Dessiner
topic-parts = Modifier une zone
topic-brushes = Peindre à la souris
topic-trying = Essayer
topic-history = Revenir, avancer
topic-lines = Tenter autre chose
topic-coach = Si vous êtes bloqué
topic-levels = Trouver, créer un niveau
topic-sharing = Garder, partager
topic-looking = Affichage
topic-game = Le jeu
topic-solutions = Améliorer une solution

way-up = en haut
way-down = en bas
way-left = à gauche
way-right = à droite

web-full = Le navigateur n'a plus de place pour ce jeu. « Tout sauvegarder », dans le menu, conserve vos parties.
web-type-here = Tapez une commande, comme look ou help
web-no-clipboard = Le navigateur refuse le presse-papiers à ce jeu.
web-forbidden = Le navigateur interdit à ce jeu de rien stocker. « Tout sauvegarder », dans le menu, conserve vos parties.

where-copy = Où mettre la copie ?
where-level = Où le mettre ?
where-back = Là où il était
where-new-collection = Nouvelle collection
where-own = Dans votre collection
where-other = Nouvelle collection, ou autre fichier
    .browser = Dans une nouvelle collection, ou une autre
where-original = À la place de l'original
where-end = À la fin de cette collection
where-how-to-name = Un nouveau nom crée une collection dans votre dossier de niveaux. Un fichier existant garde tout son contenu.
    .browser = Un nouveau nom commence une collection. Celle qui existe garde tout son contenu.

why-flag = Pourquoi c'est perdu
why-alone =
    { $count ->
        [one] Les autres caisses sont ôtées. Essayez de mener celle-ci à une cible : c'est impossible.
       *[other] Les autres caisses sont ôtées. Essayez de mener ces { $count } caisses à des cibles : c'est impossible.
    }
why-all =
    { $count ->
        [one] Essayez de mener la caisse à sa cible : c'est impossible.
       *[other] Toutes les caisses sont en cause. Essayez ce que vous voulez ici : votre partie ne change pas.
    }
why-how = { $watch } montre chaque essai échouer, et { $close } revient à la partie.
    .touch = Ou regardez chaque essai échouer.
why-no-push = Aucune poussée n'est possible. { $close } revient à la partie.
    .touch = Aucune poussée n'est possible.
why-try = Essai { $number } sur { $count }.
why-moves = Les coups : { $moves }.
why-stuck =
    { $count ->
        [one] La caisse marquée est maintenant coincée hors des cibles.
       *[other] Les caisses marquées sont maintenant coincées hors des cibles.
    }
why-no-nearer = Les caisses arrivent jusque-là, et pas plus près.
why-too-large = Trop de caisses sont en cause pour le montrer avec quelques-unes.

win-helped = Ce résultat est gardé à part de vos records sans aide.
win-first-unaided = Votre première victoire ici sans aide !
win-first = Votre première victoire ici !
win-no-record = Votre record est de { $best }.
win-record-moves = Nouveau record de coups ! Il était de { $old }.
win-record-pushes = Nouveau record de poussées ! Il était de { $old }.
win-record = Nouveau record ! Il était de { $old }.
win-chapter = Chapitre terminé !
win-title = Résolu !
win-title-helped = Résolu, avec aide
win-beats-par = Vous avez battu le par de { $described } !
win-matches-par = Vous avez égalé le par de { $described }.
win-par = Le par est de { $described }.

chapter-first-steps = Premiers pas
chapter-finding-your-feet = Mise en jambes
chapter-back-rooms = Arrière-salles
chapter-corridors = Couloirs
chapter-silhouettes = Silhouettes
chapter-warehouses = Entrepôts
chapter-mirrors = Miroirs
chapter-packing-order = Le bon ordre
chapter-open-rooms = Grands espaces
chapter-tiny-and-vicious = Petits teigneux
chapter-night-shift = Équipe de nuit
chapter-the-depot = Le dépôt
chapter-first-light = Le point du jour

motto-first-steps = Douze petits niveaux, chacun avec une idée à apprendre.
motto-finding-your-feet = Les mêmes idées, par deux ou trois, et personne pour les souffler.
motto-back-rooms = De petites pièces, quelques caisses, et une bonne idée à trouver dans chacune.
motto-corridors = Des voies étroites où l'on tourne peu : sachez où va une caisse avant qu'elle n'y aille.
motto-silhouettes = Chaque niveau est un dessin.
motto-warehouses = Dix caisses ou plus, et de quoi prévoir. « Ville portuaire » dépasse la plupart des écrans.
motto-mirrors = Les plateaux sont symétriques. Pas les solutions.
motto-packing-order = Les cibles sont groupées. Quelle caisse entre d'abord, et quelle cible se remplit en dernier ?
motto-open-rooms = Tant de place, et si peu qui serve.
motto-tiny-and-vicious = Presque pas de sol, et presque pas une poussée de trop.
motto-night-shift = Les plus durs des petits niveaux. Chacun est fait pour durer une soirée.
motto-the-depot = Des réserves pleines et des portes étroites. À chacune son idée qui l'ouvre.
motto-first-light = Les douze derniers chargements. Finissez-les, et vous verrez le soleil se lever.

note-special-delivery = Marchez contre la caisse pour la pousser sur la cible.
note-round-the-bend = Pour faire tourner une caisse, passez d'un autre côté.
note-the-long-way = On ne tire pas : trouvez comment passer derrière la caisse.
note-wallflower = Contre un mur, une caisse ne peut que le longer. Tout coup peut s'annuler.
note-single-file = On ne pousse qu'une caisse à la fois.
note-elbow-room = Deux caisses côte à côte contre un mur ne bougeront plus jamais.
note-turning-room = Parfois une caisse doit partir du mauvais côté, pour vous laisser passer.
note-move-along = Une caisse sur une cible doit parfois céder la place.
note-not-yours = La cible la plus proche est peut-être la seule à portée d'une autre caisse.
note-back-of-the-shelf = Remplissez d'abord la cible du fond.
note-mind-the-door = Ne remplissez pas une cible tant qu'il vous faut passer dessus.
note-parking-space = Mettez une caisse de côté, et revenez la chercher plus tard.
note-through-traffic = La salle des cibles est aussi le carrefour, et il vous faut ses deux portes latérales.
note-level-crossing = Une caisse doit franchir la rangée de cibles avant de pouvoir y revenir.
note-middleman = Les escaliers latéraux ne suffisent pas : une caisse doit monter par le milieu.
note-front-and-back = Aucune porte ne suffit seule à remplir la salle. Décidez quelle caisse prend laquelle.
note-top-shelf = L'étagère ne peut se finir que par son bout droit.
note-two-accounts = Le passage entre les salles des cibles est votre détour. Gardez-le libre.
note-goods-lift = La caisse la plus proche des cibles doit faire tout le tour du bâtiment.
note-return-to-sender = La caisse dans la porte de gauche doit ressortir avant de pouvoir entrer.
note-pigeonholes = Pour dégager la seule porte, éloignez-en une caisse.
note-three-bays = Les portes latérales ne desservent que les bords. Le reste monte par le milieu.
note-overshoot = Une caisse au moins doit dépasser les cibles et revenir.
note-backing-up = Il faut refouler des caisses au fond de la cour pour dégager la sortie.
note-inner-court = Les caisses entrent par le haut et par le bas. La porte latérale est votre sortie.
note-granny-knot = Le nœud ne se défait que si une caisse est garée en bas à droite.
note-connecting-door = Les deux réserves communiquent par le bas. Sans cela, pas de victoire.
note-contraflow = Une caisse doit prendre le passage du bas à contresens.
note-waiting-room = Impossible de gagner sans garer une caisse en haut à droite.
note-odd-one-out = L'une des trois alignées doit descendre, loin des cibles.
note-matins = Deux passages relient les bas-côtés, et il vous faut les deux.
note-paternoster = Les brèches latérales sont pour vous. Les caisses les longent et entrent par le haut.
note-three-point-turn = La petite pièce en bas à droite sert à faire demi-tour. Vous en aurez besoin.
note-turntable = Aucune caisse ne tourne à droite au pied du puits. Allez à gauche pour aller à droite.
note-counterweight = Une caisse doit monter par le puits de droite, bien que l'entrée soit en bas.
note-sunrise = Toutes les cibles sont en bas, mais l'issue de l'embouteillage est vers le haut.

work-optimizing = Optimisation { $time }
work-solving = Résolution { $time }
work-status = { $doing }, { $figure }
work-gain = { $before } → { $best }
work-positions = { $thousands } k positions
work-no-solution = pas de solution
work-solved-of = Résolus : { $part } sur { $whole }
work-improved-of = Améliorés : { $part } sur { $whole }
work-done = Terminé : { $figure }.
work-nothing = Aucun niveau n'y demande ce travail.
work-saved = Soit { $saved } de moins en tout.
work-proved = C'est l'optimum prouvé.
work-proved-range = C'est l'optimum prouvé pour ces poussées.
work-solved = La solution rejoint les vôtres, marquée « avec aide ».
work-unsolvable = Il est prouvé que le niveau n'en a pas.
work-out-of-memory = La mémoire a manqué.
work-proof-note = Minimum prouvé : { $fewest }.

title-special-delivery = Livraison spéciale
title-round-the-bend = Au tournant
title-the-long-way = Le grand tour
title-wallflower = Au pied du mur
title-single-file = File indienne
title-elbow-room = Coudées franches
title-turning-room = Demi-tour
title-move-along = Circulez
title-not-yours = Pas à toi
title-back-of-the-shelf = Fond d'étagère
title-mind-the-door = Gare à la porte
title-parking-space = Place de parking
title-spectacles = Bésicles
title-swap-shop = Le troc
title-staircase = L'escalier
title-four-poster = Baldaquin
title-tight-squeeze = À l'étroit
title-keyhole = Trou de serrure
title-roundabout = Rond-point
title-lay-by = Aire de repos
title-chimney = La cheminée
title-two-doors = Deux portes
title-back-stairs = Escalier de service
title-mushroom = Champignon
title-side-street = Rue de traverse
title-boot-room = Le vestibule
title-linen-cupboard = Armoire à linge
title-scullery = Arrière-cuisine
title-pantry = L'office
title-box-room = Le cagibi
title-cloakroom = Le vestiaire
title-study = Le bureau
title-attic = Le grenier
title-workshop = L'atelier
title-long-shelf = La longue étagère
title-larder = Garde-manger
title-potting-shed = Abri de jardin
title-boiler-room = La chaufferie
title-lumber-room = Le débarras
title-ring-road = Périphérique
title-dead-end = Cul-de-sac
title-dog-leg = La chicane
title-bypass = La déviation
title-arcade = Les arcades
title-hairpin = Épingle à cheveux
title-back-alley = La ruelle
title-cloister = Le cloître
title-rabbit-warren = Le terrier
title-shunting-yard = Gare de triage
title-catacombs = Catacombes
title-lift-shaft = Cage d'ascenseur
title-plumbing = Tuyauterie
title-underpass = Souterrain
title-bell = Cloche
title-duck = Canard
title-crown = Couronne
title-key = Clé
title-umbrella = Parapluie
title-castle = Château
title-heart = Cœur
title-cat = Chat
title-cottage = Chaumière
title-rocket = Fusée
title-fir-tree = Sapin
title-fish = Poisson
title-tractor = Tracteur
title-windmill = Moulin à vent
title-customs-house = La douane
title-harbour-town = Ville portuaire
title-dry-dock = Cale sèche
title-timber-yard = Dépôt de bois
title-loading-bay = Quai de chargement
title-east-wing = L'aile est
title-granary = Grenier à blé
title-bridge = Pont
title-lantern = Lanterne
title-twin-towers = Les deux tours
title-tug-of-war = Tir à la corde
title-goblet = Calice
title-seesaw = Bascule
title-pegboard = Planche à trous
title-arrowhead = Pointe de flèche
title-spinning-top = Toupie
title-compass = Boussole
title-shield = Bouclier
title-rope-ladder = Échelle de corde
title-boomerang = Boomerang
title-diving-bell = Cloche à plongeur
title-paper-fold = Pliage
title-pocket-comb = Peigne de poche
title-lunch-box = La gamelle
title-letter-slot = Boîte aux lettres
title-egg-carton = Boîte à œufs
title-hat-box = Carton à chapeau
title-bottle-rack = Casier à bouteilles
title-suitcase = La valise
title-bookcase = Le rayonnage
title-car-boot = Le coffre
title-corner-cabinet = L'encoignure
title-tool-chest = Boîte à outils
title-sardines = Sardines
title-removal-van = Déménagement
title-hopper = La trémie
title-ship-s-hold = La cale
title-ballroom = Salle de bal
title-landing = Le palier
title-village-green = Le pré communal
title-terrace = La terrasse
title-veranda = La véranda
title-courtyard = La cour
title-foyer = Le foyer
title-barn = La grange
title-gallery = La galerie
title-market-square = Place du marché
title-bandstand = Kiosque à musique
title-stage-door = Entrée des artistes
title-great-hall = La grande salle
title-gnat = Moucheron
title-thorn = Épine
title-splinter = Écharde
title-flea = Puce
title-nettle = Ortie
title-burr = Bardane
title-tick = Tique
title-wasp = Guêpe
title-hedgehog = Hérisson
title-piranha = Piranha
title-hornet = Frelon
title-mousetrap = Souricière
title-shrew = Musaraigne
title-scorpion = Scorpion
title-clocking-on = Prise de poste
title-lamplighter = L'allumeur
title-last-orders = Dernière tournée
title-night-watch = Ronde de nuit
title-midnight-oil = La veillée
title-skeleton-crew = Équipe réduite
title-small-hours = Au cœur de la nuit
title-owl-light = L'heure du hibou
title-graveyard-shift = Quart de nuit
title-stocktaking = L'inventaire
title-false-dawn = Fausse aurore
title-milk-round = Tournée du laitier
title-clocking-off = Fin de poste
title-through-traffic = En transit
title-level-crossing = Passage à niveau
title-middleman = L'intermédiaire
title-front-and-back = Devant, derrière
title-top-shelf = Tout en haut
title-two-accounts = Deux clients
title-goods-lift = Monte-charge
title-return-to-sender = Retour à l'envoyeur
title-pigeonholes = Les casiers
title-three-bays = Trois travées
title-overshoot = Trop loin
title-backing-up = Marche arrière
title-inner-court = Cour intérieure
title-granny-knot = Nœud de vache
title-connecting-door = Porte mitoyenne
title-contraflow = À contresens
title-waiting-room = Salle d'attente
title-odd-one-out = L'intrus
title-matins = Matines
title-paternoster = La noria
title-three-point-turn = En trois temps
title-turntable = Plaque tournante
title-counterweight = Contrepoids
title-sunrise = Lever du soleil
