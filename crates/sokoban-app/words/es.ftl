### Español, traducido por un modelo de lenguaje.
###
### box: caja    goal: meta    move: paso    push: empuje    pull: tirón    hint: pista
### board: tablero    square: casilla    line: variante    in reverse: al revés    skin: aspecto

about-title = Título
about-author = Autor
about-notes = Notas
about-collection = Acerca de la colección
about-level = Acerca del nivel

arrange-copied = { $title } se copió a { $name }.
arrange-moved = { $title } se movió a { $name }.
arrange-rename-how = El nuevo título se escribe de inmediato en el archivo.
arrange-rename = Renombrar el nivel
arrange-purged = { $title } se eliminó de la papelera. { $undo } lo recupera.
arrange-binned = { $title } está en la papelera. { $undo } lo recupera.
arrange-bin = Papelera
arrange-title = Organizar { $file }
arrange-empty = Aquí no hay niveles.

backup-done = Se guardó { $path }. Ábrelo en este juego, en cualquier dispositivo, para sumar allí tu progreso.
backup-merged =
    Se incorporó una copia de seguridad con { $records } { $records ->
        [one] nivel resuelto
       *[other] niveles resueltos
    } y { $level_files } { $level_files ->
        [one] archivo de niveles
       *[other] archivos de niveles
    }.

blocked-wall = hay un muro en el camino
blocked-box = hay otra caja en el camino
blocked-no-box = no hay caja que mover
blocked-late-jump = solo se puede saltar antes del primer tirón

browser-facts =
    { $width }x{ $height }, { $boxes } { $boxes ->
        [one] caja
       *[other] cajas
    }
browser-removed = Se quitó { $name }.
browser-remove-no = Conservar
browser-remove-ask = ¿Quitar { $name } con todos sus niveles? Tus soluciones se conservan.
browser-par = Par: { $par }
browser-search-label = Buscar:
browser-search = Buscar
browser-reading-some = Leyendo la biblioteca: archivo { $part } de { $whole }.
browser-reading = Leyendo la biblioteca.
browser-chapters = Capítulos
browser-own = Tus niveles
browser-recent = Recientes
browser-all = Todos
browser-broken = dañado
browser-bundled = Los capítulos del juego no se pueden cambiar. { $edit } edita una copia del nivel.
browser-forget-how = Selecciona una carpeta o un archivo reciente que hayas abierto para olvidarlo.
    .browser = Selecciona un nivel tuyo para quitar su archivo.
browser-forgot = Se olvidó { $path }. No cambió ningún archivo.
browser-best = Récord: { $score }
browser-also-in = También en { $places }
browser-title = Niveles
browser-looking = Buscando...
browser-none-filtered = Ningún nivel coincide con estos filtros.
browser-none = Ningún nivel coincide.
browser-how-plain = Un número abre un nivel y «left» muestra las colecciones. Las demás palabras se buscan.
browser-how-plain-groups = Un número muestra sus niveles. «right» despliega la selección y «left» la pliega.
browser-how = Escribe para buscar en toda la biblioteca. La flecha izquierda va a las colecciones.
    .touch = Toca un nivel para jugarlo, o mantén el dedo para seleccionarlo.
browser-how-groups = Derecha despliega una carpeta e Izquierda la pliega. Enter va a sus niveles.
    .touch = Toca un nombre para ver sus niveles.
browser-helped = con ayuda
browser-begun = empezado

choice-auto = auto
choice-en = English
choice-fr = Français
choice-de = Deutsch
choice-es = Español
choice-ru = Русский
choice-zh = 中文
choice-ja = 日本語
choice-qwerty = QWERTY
choice-azerty = AZERTY
choice-on-request = si pregunto
choice-always = siempre
choice-never = nunca
choice-default = normal
choice-high-contrast = contraste
choice-slow = lenta
choice-normal = normal
choice-fast = rápida
choice-moves = menos pasos
choice-pushes = menos empujes

clipboard-offered = Enviado a tu terminal, que lo copiará si admite OSC 52.
clipboard-how-to-paste = Pega con el atajo de tu terminal, que suele ser Ctrl+Mayús+V.
clipboard-silent = El programa que tiene el portapapeles no responde.
clipboard-empty = El portapapeles no contiene texto.
clipboard-failed = No se puede usar el portapapeles. { $cause }

claim-title = Probar mi idea
claim-how = ¿Qué debe hacer toda solución con las casillas que señalaste?
claim-point-first = Pon el cursor en la caja, la meta o el suelo de que trata tu idea, o selecciónalos.
    .touch = Primero marca con el pincel Selección la caja, la meta o el suelo de que trata tu idea.
claim-move = Sacar esta caja de su meta
claim-one-moves = Sacar una de estas cajas de su meta
claim-visit = Traer una caja aquí
claim-avoid = No traer nunca una caja aquí
claim-pass = Hacer pasar una caja por esta meta
claim-pause = Dejar esta caja a medio camino y retomarla
claim-retreat = Alejar esta caja de las metas
claim-return = Devolver esta caja a su punto de partida
claim-order = Ocuparla antes que { $goal }
claim-first = Ocupar esta meta primero
claim-last = Ocupar esta meta al final
claim-only = Empezar por esta caja
claim-waits = Empezar por otra caja
claim-own = Llevarla a { $goal }

coach-hopeless = Este nivel no tiene solución.
coach-way-out = Rebobina con { $key }.
    .touch = Deshaz, o toca «Rebobinar».
coach-show-why = Usa { $key } otra vez para ver por qué.
    .touch = «¿Por qué?» lo explica.
coach-hint-box = Mueve la caja marcada.
coach-hint-only-box = Solo la caja marcada tiene adónde ir, así que esta pista no cuenta como ayuda.
coach-hint-where = Usa { $key } otra vez para ver adónde.
    .touch = Toca { $key } otra vez para ver adónde.
coach-hint-square = Llévala a la casilla marcada.
coach-hint-only-square = Solo puede ir a la casilla marcada, así que esta pista no cuenta como ayuda.
coach-hint-play = Usa { $key } otra vez y lo hago por ti.
    .touch = Toca { $key } otra vez y lo hago por ti.
coach-hint-price = Eso puede contar como ayuda.
coach-needs-push = Un nivel que empieza resuelto solo se gana tras un empuje, y aquí ninguno tiene arreglo.
coach-thinking = Aún no lo sé. Pensando...
coach-winnable = Todavía puedes ganar.
coach-lost = Desde aquí ya no puedes ganar.
coach-unknown = No se sabe: la búsqueda no halló una solución ni la prueba de que no existe. { $key } sigue buscando.
    .touch = No se sabe: la búsqueda no halló una solución ni la prueba de que no existe.
coach-seeking-way = Buscando una buena continuación...
coach-seeking-idea = Buscando una idea...
coach-seeking-back = Buscando la última posición con solución...
coach-positions =
    { $seconds } s, { $count } { $count ->
        [one] posición
       *[other] posiciones
    }

copied-board = Tablero copiado.
copied-moves =
    { $count } { $count ->
        [one] paso copiado
       *[other] pasos copiados
    }.
copied-selection = Selección copiada.
copied-nothing = Aún no hay pasos que copiar.
copied-reverse = Partida al revés copiada.
copied-level = Nivel copiado.
copied-level-and-moves =
    Nivel copiado, con { $count } { $count ->
        [one] paso
       *[other] pasos
    }.

count-score =
    { $moves } { $moves ->
        [one] paso
       *[other] pasos
    }, { $pushes } { $pushes ->
        [one] empuje
       *[other] empujes
    }
count-moves =
    { $moves } { $moves ->
        [one] paso
       *[other] pasos
    }
count-two-scores = { $by_moves }; o { $by_pushes }
count-helped = { $scores }, con ayuda
count-reverse-score =
    { $moves } { $moves ->
        [one] paso
       *[other] pasos
    }, { $pulls } { $pulls ->
        [one] tirón
       *[other] tirones
    }
count-boxes =
    { $boxes } { $boxes ->
        [one] caja
       *[other] cajas
    }
count-pushes =
    { $pushes } { $pushes ->
        [one] empuje
       *[other] empujes
    }
count-levels =
    { $count } { $count ->
        [one] nivel
       *[other] niveles
    }
count-box-lines =
    { $number } { $number ->
        [one] recta
       *[other] rectas
    }
count-box-changes =
    { $number } { $number ->
        [one] cambio de caja
       *[other] cambios de caja
    }
count-sessions =
    { $number } { $number ->
        [one] serie de empujes
       *[other] series de empujes
    }

deadlock-dead-square = esta caja nunca llegará a una meta
deadlock-frozen = estas cajas se bloquean entre sí
deadlock-corral = esta zona ya no se puede abrir
deadlock-unreachable-goal = ninguna caja puede llegar a esta meta
deadlock-no-matching = no todas estas cajas pueden llegar a una meta

difficulty-easy = fácil
difficulty-medium = medio
difficulty-hard = difícil

do-up = Arriba
do-back-up-everything = Respaldar todo
    .words = copia de seguridad respaldo backup zip dispositivo transferir restaurar
do-left = Izquierda
do-down = Abajo
do-right = Derecha
do-cursor-go-on = Cursor; seguir
do-close = Cerrar
do-choose = Elegir
do-undo = Deshacer
    .words = atrás volver error
do-redo = Rehacer
    .words = repetir adelante
do-a-push-back = Un empuje atrás
do-a-push-forward = Un empuje adelante
do-restart = Reiniciar
    .words = empezar de nuevo otra vez principio
do-redo-all = Rehacer todo
do-replay = Repetición
    .words = ver reproducir repasar solución
do-bookmark = Marcador
    .words = marcar recordar instantánea
do-list-the-lines = Ver las variantes
    .words = ramas árbol historial marcadores
do-play-in-reverse = Jugar al revés
    .words = inverso atrás tirar jalar
do-solutions = Soluciones
    .words = récords mejores marcas resultados
do-next-stretch = Tramo siguiente
do-previous-stretch = Tramo anterior
do-try-again = Reintentar
do-better-way = Ver mejora
do-report = Ver el informe
do-watch-the-result = Ver el resultado
do-leave-it-running = Dejar en marcha
do-start = Iniciar
do-save-in-a-file = Guardar
do-add-a-note = Añadir una nota
do-sort = Ordenar
    .words = orden clasificar
do-splice = Empalmar
do-join-or-splice = Unir o empalmar variantes
    .words = juntar conectar
do-copy-save-or-link = Copiar, guardar o compartir
    .words = compartir portapapeles tablero posición pasos movimientos solución xsb lurd url enlace dirección enviar
do-go-to-a-move = Ir al paso
    .words = número saltar jugada movimiento
do-solve = Resolver
do-optimize = Optimizar
do-optimize-or-solve = Optimizar o resolver
    .words = acortar mejorar menos pasos movimientos empujes solucionador optimizador detener
do-review = Analizar
    .words = análisis comparar gráfico revisar
do-hint = Pista
    .words = ayuda consejo atascado
do-idea = Idea
    .words = explicar clave truco atascado
do-next-idea = Otra idea
do-why-is-it-lost = ¿Por qué está perdido?
    .words = explicar bloqueo motivo razón
do-show-why = ¿Por qué?
do-watch-a-try = Ver un intento
do-next-try = Otro intento
do-can-i-win = ¿Puedo ganar?
    .words = bloqueo perdido solución comprobar
do-take-me-back = Rebobinar
    .words = volver retroceder error
do-fewer-moves = Menos pasos
do-fewer-pushes = Menos empujes
do-previous-level = Nivel anterior
do-next-level = Siguiente nivel
    .words = saltar omitir pasar
do-next-unsolved = Otro pendiente
do-levels = Niveles
    .words = biblioteca explorar buscar colección
do-map = Mapa
    .words = capítulos progreso
do-endless-daily = Sin fin, reto del día
    .words = azar aleatorio generar nuevo diario infinito
do-open = Abrir
    .words = archivo fichero carpeta cargar
do-level-editor = Editor de niveles
    .words = crear dibujar diseñar
do-copy-the-board = Copiar el tablero
do-copy-the-moves = Copiar pasos
do-import = Importar
do-import-records = Importar soluciones
    .words = récords cargar
do-paste = Pegar
    .words = portapapeles
do-zoom-in = Acercar
    .words = zoom ampliar agrandar
do-zoom-out = Alejar
    .words = zoom reducir
do-zoom-to-fit = Ajustar zoom
do-options = Opciones
    .words = ajustes configuración preferencias idioma teclado aspecto skin tema volumen
do-sound-on-off = Sonido sí/no
    .words = silenciar silencio audio
do-full-screen = Pantalla completa
do-menu = Menú
do-fewer-words-more-words = Menos o más palabras
    .words = breve conciso detallado
do-help = Ayuda
    .words = cómo jugar reglas instrucciones
do-quit = Salir
    .words = cerrar terminar
do-about = Acerca de
do-bin = Papelera
    .words = basura restaurar eliminados borrados
do-edit = Editar
do-bring-back = Restaurar
do-rename = Renombrar
do-duplicate = Duplicar
do-move-to = Mover a
do-copy-to = Copiar a
do-delete = Eliminar
do-move-it-up = Subirlo
do-move-it-down = Bajarlo
do-move-it-to-another-file = Moverlo a otro archivo
do-copy-it-to-another-file = Copiarlo a otro archivo
do-about-the-collection = Acerca de la colección
    .words = título autor notas
do-watch = Ver
do-copy = Copiar
do-stop-waiting = Cancelar
do-turn-right = Girar a la derecha
    .words = rotar
do-turn-left = Girar a la izquierda
    .words = rotar
do-mirror = Espejo
do-go-there = Ir allí
do-name-it = Nombrar
do-remove-bookmark = Quitar marcador
do-a-page-up = Página anterior
do-a-page-down = Página siguiente
do-to-the-first = Al primero
do-to-the-last = Al último
do-back = Atrás
do-step = Avanzar
do-faster = Más rápido
do-slower = Más lento
do-take-over = Jugar yo
do-pause-go-on = Pausa; seguir
do-to-the-start = Al inicio
do-to-the-end = Al final
do-next-row = Otra línea
do-next-row-done = Fila siguiente; listo
do-go-back-to-the-saved-level = Volver al nivel guardado
    .words = revertir descartar
do-erase = Borrar
do-draw-with-symmetry = Dibujar con simetría
    .words = espejo reflejar
do-wall-in-the-floor = Rodear de muros
do-remove-needless-walls = Quitar muros de sobra
do-select = Selección
do-select-all = Seleccionar todo
do-turn = Girar
    .words = rotar
do-flip = Voltear
do-play = Jugar
    .words = probar ensayar
do-start-from-the-position-reached = Partir de la posición alcanzada
do-show-unused-floor-dead-squares = Ver suelo sin usar, casillas muertas
do-make-it-harder = Hacerlo más difícil
    .words = mejorar sugerir complicar
do-keep-making-it-harder = Complicarlo sin parar
    .words = mejorar evolucionar buscar difícil
do-keep-going = Continuar
do-stop = Parar
do-ideas = Ideas
    .words = explicar clave truco
do-test-my-idea = Probar mi idea
    .words = evitar atajo solución imprevista
do-use-as-note = Usar como nota
do-watch-it = Verla
do-place-the-boxes = Colocar las cajas
    .words = generar
do-save = Guardar
    .words = grabar conservar escribir
do-save-as = Guardar como
    .words = copia archivo
do-title-author-and-notes = Título, autor y notas
    .words = nombre renombrar acerca
do-new-level = Nuevo nivel
do-unsaved-drafts = Borradores
do-rename-move-or-delete-levels = Organizar niveles
    .words = renombrar mover eliminar borrar reordenar
do-new-collection = Nueva colección
    .words = archivo
do-wall = Muro
do-box = Caja
do-goal = Meta
do-player = Jugador
do-floor = Suelo
do-start-of-row = Inicio de fila
do-end-of-row = Fin de fila
do-box-on-goal = Caja en meta
do-player-on-goal = Jugador en meta
do-erase-left = Borrar atrás
do-bring-a-level-back-from-the-bin = Restaurar de la papelera
    .words = basura recuperar eliminados
do-leave-editor = Salir del editor
do-next = Otra
do-accept = Aceptar
do-leave-it = Descartar
do-done = Listo
do-harder = Complicar
do-new = Nuevo
do-filter-by-result = Filtrar por resultado
do-filter-by-size = Filtrar por tamaño
do-order = Orden
    .words = ordenar clasificar
do-grid-or-list = Mosaico o lista
do-favourite = Favorito
do-rename-reorder = Organizar
do-forget = Olvidar
    .browser = Quitar el archivo
do-to-the-tree-fold = Al árbol; plegar
do-unfold-to-levels = Desplegar; a los niveles
do-tree-or-levels = Árbol o niveles
do-edit-this-level = Editar este nivel
do-show = Mostrar
do-endless = Sin fin
do-up-no-pull = Arriba, sin caja
do-next-line = Siguiente variante
do-left-no-pull = Izquierda, sin caja
do-down-no-pull = Abajo, sin caja
do-right-no-pull = Derecha, sin caja
do-play-it-out = Resolver por mí
    .words = resolver solucionador solución rendirse acabar
do-share = Compartir
do-save-the-board = Guardar el tablero
do-export-my-work = Exportar mi progreso
    .words = soluciones
do-back-to-the-draft = Volver al borrador
do-stop-here = Parar aquí
do-skip = Saltar
do-forwards = Al derecho
do-keep-trying = Seguir buscando
do-join = Unir
do-lines = Variantes
do-endless-levels = Niveles sin fin
do-draw-your-own = Dibuja los tuyos
do-folder-above = Carpeta superior
do-complete-the-name = Completar nombre
do-more = Más
do-change = Cambiar
do-ok = OK
do-pause = Pausa
do-go-on = Seguir
do-list = Lista
do-grid = Mosaico
do-next-chapter = Próximo capítulo

editor-needs-level = Antes tiene que ser un nivel, pero { $fault }.
editor-play-first = Primero juega hasta una posición, con { $key }, y vuelve.
    .touch = Primero juega hasta una posición y vuelve.
editor-select-first = Primero selecciona una zona, con { $key }.
    .touch = Primero marca una zona con el pincel Selección.
editor-nothing-to-save = Aún no hay nada que guardar.
editor-no-drafts = No hay más borradores sin guardar.
editor-now = { $name } ahora es: { $tile }.
editor-squares-changed =
    { $count } { $count ->
        [one] casilla cambiada
       *[other] casillas cambiadas
    }.
editor-words-changed = Cambió el título, el autor o las notas.
editor-untitled = Sin título
editor-not-saved = { $problem }. { $draft }
editor-saved = Guardado como nivel { $number } de { $file }.
editor-saved-beside = Se añadió, porque el nivel que abriste cambió o ya no está.
editor-saved-outdated =
    Lo que ya no gana se conserva como { $outdated } { $outdated ->
        [one] partida guardada
       *[other] partidas guardadas
    }.
editor-saved-in-slc = SLC no guarda notas ni soluciones: quedan en el borrador, para { $key }.
editor-saved-broken = Aún no se puede jugar.
editor-how-to-begin = { $key } empieza un nivel nuevo.
    .touch = «Nuevo» empieza otro nivel.
editor-other-drafts =
    { $key } muestra { $others } { $others ->
        [one] borrador más
       *[other] borradores más
    }.
editor-solvable-proved = Tiene solución: { $score } (óptima).
editor-solvable-so-far = Tiene solución: { $score } (por ahora).
editor-solvable = Tiene solución: { $score } (quizá mejorable).
editor-rating = Dificultad { $rating }.
editor-size = Tamaño
editor-no-fit = No cabe: { $cause }.
editor-walled = No falta ningún muro alrededor de las cajas, las metas y el jugador.
editor-no-needless-wall = No sobra ningún muro.
editor-no-copy = No se puede copiar: { $cause }.
editor-no-board = El texto pegado no contiene un tablero.
editor-new-for = Un nivel nuevo, para { $name }.
editor-draft-waits = Tu borrador te espera para cuando vuelvas a editar.
editor-drafts = Borradores
editor-draft-kept = Tu borrador se conserva.
editor-nothing-kept = No se conserva nada, porque no se puede escribir el borrador. Si sales ahora, se perderá.
    .browser = No se conserva nada, porque no se puede almacenar el borrador. Si cierras la página, se perderá.
editor-resumed-draft = Aquí está tu borrador sin guardar.
editor-resumed-changes = Aquí están tus cambios sin guardar: { $key } los descarta.
editor-unknown-signs = Los signos desconocidos se muestran y se guardan como suelo.
editor-copy = Esto es una copia, para { $file }.
editor-greeting = Escribe o pinta para cambiar este nivel.
    .touch = Pinta para cambiar este nivel.
editor-dead-later = Las casillas muertas se verán cuando sea un nivel.
editor-dead =
    Con sombra: { $count } { $count ->
        [one] casilla
       *[other] casillas
    } desde donde ninguna caja llega a una meta.
editor-unused-later = El suelo sin usar se verá cuando haya una solución.
editor-unused =
    Con puntos: { $squares } { $squares ->
        [one] casilla
       *[other] casillas
    } que la solución no usa. Con marco: { $boxes } { $boxes ->
        [one] caja
       *[other] cajas
    } que no hace falta mover.
editor-empty = Un tablero vacío.
editor-not-level = Aún no es un nivel: { $fault }.
editor-thinking = Pensando...
editor-unknown = No se sabe: el solucionador no halló una solución a tiempo.
editor-deadlocked = Sin solución: { $kind }.
editor-exhausted = Sin solución: todas las formas de jugarlo fallan.
editor-box-at-fault = Sin solución: la culpa es de la caja marcada.
editor-boxes-at-fault = Sin solución: ni estando solas pueden llegar a una meta todas las cajas marcadas.
editor-ideas =
    { $count } { $count ->
        [one] idea
       *[other] ideas
    }.
editor-twin-place = { $collection }, nivel { $number }
editor-unwritable = No se puede escribir el borrador
editor-new = nuevo
editor-new-in = nuevo en { $name }
editor-changed = { $name } { $number }, modificado
editor-unchanged = { $name } { $number }, guardado
editor-symmetry = Simetría
editor-goals = Metas
editor-how-to-select = Ve a la esquina opuesta. Luego { $enter } te deja mover la selección.
    .touch = Arrastra hasta la esquina opuesta.
editor-how-to-move = Mueve la selección con las flechas o arrastrándola. Un signo o un pincel la rellena.
    .touch = Arrastra la selección para moverla. Un pincel la rellena.
editor-how-to-start = { $key } convierte en inicio la posición que alcanzaste.
editor-open = El suelo queda abierto en las marcas. { $key } lo rodea de muros.
editor-twin = Este nivel ya está en la biblioteca: { $twin }.
editor-strays =
    Hay una caja o una meta fuera del alcance del jugador en { $strays } { $strays ->
        [one] casilla
       *[other] casillas
    }.
editor-how-to-draw = Escribe # muro, $ caja, . meta y @ jugador, o pinta con el ratón.
    .touch = Elige un pincel y pinta con el dedo.

ending-thanks = Terminó el turno y ya salió el sol. Gracias por jugar.
ending-title = Fin

endless-title = Sin fin, { $difficulty }
endless-daily = Reto del día
endless-for-everyone = el mismo para todos
endless-new = Niveles nuevos

error-own-words = { $file }:{ $line }: este mensaje está mal formado y no se usa
error-large-backup = { $path }: los archivos de la copia de seguridad superan en total el límite de { $limit } MiB
error-illegal-move = el paso { $number } (hacia { $way }) no es válido: { $cause }
error-line-too-long =
    una variante admite como máximo { $millions } { $millions ->
        [one] millón
       *[other] millones
    } de pasos
error-unknown-sign = { error-subject } contiene { $sign }, pero una casilla es uno de #@+$*. o un espacio
error-other-game = { error-subject } es para { $game }, un juego con reglas distintas de las de Sokoban
error-no-level = no hay ningún nivel: se esperaban filas de # (muro), @ (jugador), $ (caja) y . (meta), o XML de SLC
error-xml = el XML está dañado: { $cause }
error-run-length = una repetición está incompleta: se esperaba algo como 3r o 2(ud)
error-entangled = este cambio alteraría otros niveles del archivo
error-no-place = SLC no tiene lugar para notas ni pasos, que un archivo .sok sí guardaría
error-not-text = el archivo contiene bytes que no son texto y se perderían al cambiarlo
error-in-level = nivel { $level }: { $cause }
error-read = no se puede leer { $path }: { $cause }
error-write = no se puede escribir { $path }: { $cause }
error-empty-folder = { $path }: ningún archivo de esta carpeta contiene un nivel; se esperaban archivos .xsb, .sok, .slc o .txt
error-empty-archive = { $path }: este archivo comprimido no contiene niveles; se esperaban archivos .xsb, .sok, .slc o .txt
error-large-archive = { $path }: una vez descomprimido, { $limit }
error-packed = no se puede cambiar { $path }: está comprimido; descomprímelo antes, o guarda en otro archivo
error-unchangeable = no se puede cambiar { $path }: { $cause }
error-changed = otro programa cambió { $path }, que se deja como está
error-draft-in-use = Ese borrador se abrió en otro editor.
error-busy = no se puede escribir { $path }: lo tiene bloqueado otro programa de Sokoban, quizá suspendido
error-newer = { $path } es de una versión más reciente del juego (formato { $version }) y se deja como está
error-at-line = { $file }:{ $line }: { $cause }
error-in-file = { $file }: { $cause }
error-too-large = { error-subject } supera el límite de { $side } × { $side } casillas
error-no-player = { error-subject } no tiene jugador
error-second-player = { error-subject } tiene un segundo jugador en la columna { $column }, fila { $row }
error-no-box = { error-subject } no tiene ninguna caja al alcance del jugador
error-unequal =
    { error-subject } tiene { $boxes } { $boxes ->
        [one] caja
       *[other] cajas
    }, pero { $goals } { $goals ->
        [one] meta
       *[other] metas
    }
error-subject = { $level ->
        [0] el tablero
       *[other] el nivel { $level }
    }

filter-all = Todos
filter-unsolved = Pendientes
filter-begun = En curso
filter-begun-about = empezados, aún sin ganar
filter-helped = Con ayuda
filter-helped-about = ganados solo con ayuda
filter-above-par = Sobre par
filter-above-par-about = ganados con más pasos que el par
filter-favourites = Favoritos
filter-any-size = Tamaño: todos
filter-small = Pequeños
filter-small-about = hasta 8 en el lado mayor
filter-medium = Medianos
filter-medium-about = de 9 a 12
filter-large = Grandes
filter-large-about = de 13 a 20
filter-huge = Enormes
filter-huge-about = 21 o más
filter-few-boxes = 1-3 cajas
filter-some-boxes = 4-6 cajas
filter-many-boxes = 7-12 cajas
filter-crowded = 13+ cajas
filter-usual-order = En orden
filter-usual-order-about = o primero el que más coincide
filter-smallest = Más pequeños
filter-largest = Más grandes
filter-fewest-boxes = Menos cajas
filter-most-boxes = Más cajas
filter-show = Mostrar
filter-order = Orden

flaw-damaged = el archivo está dañado y se conservará ({ $detail })
flaw-not-toml = { $detail }; el archivo se deja como está y no se usa
flaw-not-unicode = el texto no es UTF-8; el archivo se deja como está y no se usa
flaw-setting = ajuste desconocido: { $name }; se esperaba { $known } o [keys]
flaw-choice = { $name } debe ser uno de estos: { $choices }
flaw-text = { $name } debe ser un texto entre comillas
flaw-key-list = { $name }, en [keys], debe ser una lista como ["z", "f5"]
flaw-command = comando desconocido en [keys]: { $name }
flaw-key = tecla desconocida: "{ $name }"; se esperaba un carácter o un nombre como "left", "f5" o "ctrl+z"

go-title = Ir al paso
go-about = Un número de 0, el inicio, a { $length }.
go-wrong = Esta variante va del paso 0 al { $length }.

help-drawing = Escribe un nivel como en un archivo de texto: # muro, $ caja, . meta, @ jugador. O píntalo con el ratón.
    .touch = Elige un pincel y pinta con un dedo. El pincel de suelo borra. Con dos dedos acercas y desplazas la vista.
help-kept-in-browser = Tu progreso se guarda en este navegador. Con «Respaldar todo», en el menú, lo llevas a otro dispositivo.
help-dragging = Arrastra una caja, una meta o al jugador para moverlos. El clic derecho borra. La línea sobre el tablero dice si se puede ganar.
    .touch = Arrastra una caja, una meta o al jugador para moverlos. El texto sobre el tablero dice si se puede ganar.
help-rules = Empuja cada caja hasta una meta. Se empujan de una en una, y no puedes tirar de ellas.
help-moving = Camina con las flechas o { $letters }. O haz clic en una casilla para ir allí, y arrastra una caja para moverla.
    .touch = Desliza el dedo para dar un paso, y sigue para dar más. Toca una casilla para ir allí. Arrastra una caja, o tócala y luego toca una casilla marcada. Con dos dedos acercas y desplazas la vista.
help-undoing = { $undo } o el clic derecho deshace, y { $restart } reinicia. Todo lo que pruebas se conserva.
    .touch = Mantén { $undo } para retroceder más, o arrastra la barra de pasos. Todo lo que pruebas se conserva.
help-stuck = ¿No avanzas? Con { $verdict } sabrás si aún puedes ganar, y con { $hint } tendrás una pista.
    .touch = ¿No avanzas? Toca { $hint }, o pregunta { $verdict }.
help-menu = El menú tiene todos los comandos, con sus teclas.
    .touch = El menú tiene todos los comandos.
help-levels-folder = Tus niveles: { $path }
help-settings-file = Ajustes: { $path }

import-done = Importación terminada: { $amount }.
import-running = Importando...
import-offer =
    Las soluciones de este archivo superan tus récords en { $levels } { $levels ->
        [one] nivel
       *[other] niveles
    }. Si son tuyas, { $key } las importa.
import-title = Importar soluciones
import-from = Desde
import-collection = esta colección
import-folder = toda una carpeta
import-as = Contarlas como
import-own = mérito propio
import-helped = con ayuda
import-counting = Contando...
import-nothing = Aquí no hay nada que no tengas ya.
import-will-add = Esto añadirá { $amount }.
import-amount =
    { $solutions } { $solutions ->
        [one] solución
       *[other] soluciones
    }{ $records ->
        [0] { "" }
        [one] , un nuevo récord en { $records } nivel
       *[other] , nuevos récords en { $records } niveles
    }{ $bookmarks ->
        [0] { "" }
        [one] , más { $bookmarks } partida guardada
       *[other] , más { $bookmarks } partidas guardadas
    }

join-list = { $first }, { $next }
join-sentences = { $first } { $next }
join-more = y { $count } más

key-typed = «{ $name }»
key-in-menu = «{ $label }» en el menú

keycap-space = Espacio
keycap-left = Izq.
keycap-up = Arriba
keycap-right = Der.
keycap-down = Abajo
keycap-enter = Enter
keycap-esc = Esc
keycap-tab = Tab
keycap-backspace = Retroceso
keycap-insert = Insert
keycap-delete = Supr
keycap-home = Inicio
keycap-end = Fin
keycap-pageup = RePág
keycap-pagedown = AvPág

level-number = Nivel { $number }
level-credit = de { $author }
level-pushes = Empujes
level-pulls = Tirones
level-not-saved = Sin guardar
level-moves = Pasos
level-boxes = Cajas

limit-file = el archivo supera el límite de { $mebibytes } MiB
limit-moves =
    la lista supera el límite de { $millions } { $millions ->
        [one] millón
       *[other] millones
    } de pasos
limit-nesting = los grupos de repetición están demasiado anidados
limit-expansion =
    al expandirse, el archivo supera el límite de { $millions } { $millions ->
        [one] millón
       *[other] millones
    } de casillas y pasos

lines-saved-game = Partida guardada
lines-in-file = En el archivo: { $name }
lines-forward = Variante { $number }
lines-reverse = Variante al revés { $number }
lines-bookmarked = { $line }, con marcador
lines-named = { $line }: { $name }
lines-removed-bookmark = Marcador quitado
lines-named-bookmark = Marcador: { $name }
lines-name-how = El nombre es opcional. Aparece en la lista de variantes.
lines-name = Nombre del marcador
lines-of-file = Esa pertenece al archivo del nivel.
lines-unmarked = Marcador quitado. { $again } vuelve a ponerlo.
    .touch = Marcador quitado.
lines-title = Variantes y marcadores
lines-how = Se conserva toda variante con algún empuje. Cuanto más tarde se separa, más a la derecha está.
lines-parts-at-start = Se separa al inicio
lines-parts-after = Se separa tras el paso { $fork }
lines-current = La variante actual
lines-from-file = Viene del archivo del nivel. Continuarla cuenta como ayuda.
lines-won = ganada
lines-can-win = ganable
lines-lost = perdida
lines-one-of = Variante { $number } de { $count }. { $list } las muestra todas.
lines-marked = Marcador puesto. Repite { $again } para darle nombre; { $list } los muestra todos.
lines-none = Aún no hay variantes. Se conservará cada una que pruebes.

list-position = { $number } de { $length }

loading-making = Creando un nivel... { $percent } %
loading-opening = Abriendo... { $key } cancela.
    .touch = Abriendo...
loading-failed = Esta vez no salió ningún nivel. Vuelve a intentarlo.

idea-move = Tendrás que sacar { $it } de su meta.
idea-one-moves = Una de { $it } tiene que salir de su meta.
idea-visit = Vas a necesitar { $it }: una caja tiene que desviarse hasta allí.
idea-enter = Vas a necesitar { $it }: una caja tiene que desviarse hasta una de ellas.
idea-avoid = No lleves ninguna caja a { $it }: parece segura, pero te hace perder.
idea-pass = La primera caja que llegue a { $it } no podrá quedarse allí.
idea-pause = No puedes colocar { $it } de una sola vez: tiene que esperar mientras se mueve otra.
idea-retreat = Antes de llegar a su lugar, { $it } tiene que alejarse de las metas.
idea-return = Tendrás que apartar { $it } y luego devolverla adonde está ahora.
idea-order = Debes ocupar { $it } antes que { $goal }.
idea-first = Debes ocupar { $it } primero.
idea-last = Debes ocupar { $it } al final.
idea-only = Empieza por { $it }: si empujas otra, pierdes.
idea-waits = No toques aún { $it }: si la empujas ahora, pierdes.
idea-own = Solo { $it } puede terminar en { $goal }.
idea-wrong = Por bien que parezca encajar, { $it } no es la que va en { $goal }.
idea-way-move = Una forma es sacar { $it } de su meta.
idea-way-visit = Una forma es desviar una caja hasta { $it }.
idea-way-retreat = Una forma es alejar { $it } de las metas antes de colocarla.
idea-way-order = Una forma es ocupar { $it } antes que { $goal }.
idea-way-first = Una forma es ocupar { $it } primero.
idea-way-last = Una forma es ocupar { $it } al final.
idea-way-only = Una forma es empezar por { $it }.
idea-way-own = Una forma es llevar { $it } a { $goal }.
idea-number = Idea { $number } de { $count }.
idea-more = { $key } da la siguiente.
    .touch = Hay más.
idea-none = Todavía puedes ganar, y desde aquí no le veo ningún truco. { $key } da una pista.
    .touch = Todavía puedes ganar, y desde aquí no le veo ningún truco. Pide una pista si quieres.

lost-by-search = Intervienen muchas cajas a la vez, y solo una búsqueda completa lo demuestra.
lost-by-few = Ni sin las demás podrían llegar a una meta estas { $count } cajas a la vez.
lost-by-all = Todas estas cajas se estorban entre sí.
lost-dead-square =
    { $count ->
        [one] Esta caja nunca llegará
       *[other] Estas cajas nunca llegarán
    } a una meta.
lost-frozen = Estas cajas se bloquean entre sí.
lost-corral = Esta zona ya no se puede abrir.
lost-unreachable-goal = Ninguna caja puede llegar a esta meta.
lost-no-matching = No todas estas cajas pueden llegar a una meta.

map-legend-helped = con ayuda
map-legend-unaided = sin ayuda
map-legend-par = en par
map-title = Mapa
map-chapter-opens = Capítulo { $number }: { $title }. { $motto }
map-chapter = Capítulo { $number } de { $count }
map-results = Resueltos: { $part } de { $whole }, { $unaided } sin ayuda, { $at_par } en par.
map-solved = Resueltos
map-unaided = Sin ayuda
map-at-par = En par
map-perfect = Ni un paso de más. Perfecto.
map-all-unaided = Todo sin ayuda. Solo te queda igualar cada par.
map-all-solved = Cada caja está en su lugar. ¿Podrías hacerlo sin ayuda?
map-unfinished = Los demás te esperarán.

measure-moves = pasos
measure-pushes = empujes
measure-box-lines = rectas
measure-box-changes = cambios de caja
measure-sessions = series de empujes

menu-nothing-found = Aquí ningún comando se llama así.
menu-how = Elige un grupo, o escribe para buscar.

musing-how = { $enter } la añade a las notas del nivel.
    .touch = Puede servir de nota del nivel.
musing-noted = Añadido a las notas: { $note }
musing-none = No se halló ninguna idea: se gana jugando con naturalidad, o ningún truco es imprescindible. { $key } prueba una tuya.
    .touch = No se halló ninguna idea: se gana jugando con naturalidad, o ningún truco es imprescindible.
musing-later = Las ideas llegan cuando hay una solución.
musing-testing = Buscando una solución que no use tu idea...
musing-proved = Demostrado: ninguna solución prescinde de ella.
musing-avoided = Hay una solución que no usa tu idea. { $enter } la reproduce.
    .touch = Hay una solución que no usa tu idea.
musing-unknown = No se sabe: la búsqueda no halló una solución sin tu idea ni la prueba de que no existe.

name-noun =
    { $thing ->
        [box] caja
        [goal] meta
       *[square] casilla
    }
name-starred =
    { $count ->
        [one] la { name-noun }
       *[other] las { $thing ->
            [box] cajas
           *[square] casillas
        }
    } con estrella
name-at =
    { $count ->
        [one] la { name-noun }
       *[other] las { $thing ->
            [box] cajas
           *[square] casillas
        }
    } de { $squares }
name-place =
    { $side ->
        [only] la { $noun }
        [top] la { $noun } de más arriba
        [bottom] la { $noun } de más abajo
        [left] la { $noun } de más a la izquierda
        [right] la { $noun } de más a la derecha
       *[none] la { $noun } de la fila { $row }, columna { $column }
    }
name-goal = la meta { $number }

offer-add-wall = añadir un muro
offer-remove-wall = quitar un muro
offer-move-goal = mover una meta
offer-move-box = mover una caja
offer-move-player = mover al jugador
offer-place-boxes = colocar las cajas
offer-rework = rehacer el nivel
offer-too-large = esto funciona con hasta { $width } × { $height } casillas de suelo
offer-too-many-positions = esto funciona con hasta un millón de posiciones ganables: usa menos metas o menos suelo
offer-no-goal = no hay ninguna meta a la que llevar una caja
offer-unsolvable = no se puede llevar una caja a cada meta
offer-only = Propuesta: { $kind }.
offer-one-of = Propuesta { $number } de { $count }: { $kind }.
offer-rating = Dificultad { $rating } (antes, { $before }).
offer-none = Ningún cambio pequeño lo hace más difícil. { $key } sigue buscando con cambios mayores.
offer-hardest = Este ya es el inicio más difícil.
offer-going-on = Lo voy complicando hasta que me detengas con { $stop }.
    .touch = Lo voy complicando hasta que me detengas.
offer-tried = Cambios probados: { $count }.
offer-timed-out = No se halló nada a tiempo.
offer-refused = Nada que proponer: { $cause }.
offer-searching = Buscando... Funciona con hasta { $width } por { $height } casillas de suelo, con unas cinco cajas en 50 casillas.
offer-how-one = { $enter } la acepta y { $close } deja el nivel como está.
    .touch = Acéptala, o deja el nivel como está.
offer-how-many = { $enter } la acepta, las flechas muestran las demás y { $close } las descarta.
    .touch = Acéptala, mira la siguiente o deja el nivel como está.

open-folder = Abrir esta carpeta
open-typed = Abrir lo escrito
open-title = Abrir

optimize-title = Optimizar o resolver
optimize-subject = { $subject }: { $goal }.
optimize-goal = Buscar
optimize-moves = menos pasos
optimize-pushes = menos empujes
optimize-box-lines = menos rectas
optimize-any = una solución
optimize-proved-moves = mínimo de pasos
optimize-proved-pushes = mínimo de empujes
optimize-scope = En
optimize-level = este nivel
optimize-collection = esta colección
optimize-records = todos mis récords
optimize-range = Empujes a cambiar
optimize-borrow = Otras soluciones
optimize-others = usarlas
optimize-no-others = no usarlas
optimize-cores = Núcleos
optimize-all-cores = todos
optimize-one-core = uno
optimize-result = El resultado: { $score }
optimize-running-about = Sigue mientras juegas, en este nivel o en otro. Cada mejora se guarda al instante.
optimize-kept-about = Lo que encuentre irá a tus soluciones, marcado «con ayuda».
optimize-unsolved-about = En una colección, se van turnando los niveles que no has ganado.
optimize-scope-about = Se turnan varios niveles, cada uno desde tu récord, y un informe dice cómo van.
optimize-range-about = Solo pueden cambiar estos empujes y los recorridos que llevan a ellos.
optimize-borrow-about = Toma las mejores partes de tus otras soluciones de este nivel.
optimize-cores-about = Con uno, el equipo queda libre para otras tareas.
optimize-fewer-about = Acorta la solución hasta que lo detengas o demuestre que es la mejor.
optimize-box-lines-about = Una recta son empujes seguidos sin girar. El resultado se lee pasos/empujes/rectas.
optimize-any-about = El solucionador busca desde el inicio hasta que gana o lo detienes.
optimize-proved-about = El solucionador solo acepta el óptimo demostrado; sirve para niveles pequeños.

option-language = Idioma
option-language-about = En auto, usa el del sistema. Las traducciones son de un modelo de lenguaje.
option-terse = Menos palabras
option-terse-about = De los pasos solo se dicen las casillas.
option-title = Opciones
option-on = sí
option-off = no
option-skin = Aspecto
option-skin-about = Dibuja los tableros con un aspecto (skin) de YASC, JSoko u otro programa.
option-layout = Teclado
option-layout-about = En QWERTY te mueves con WASD. En AZERTY, con ZQSD; W deshace y X sale. Toda tecla se puede cambiar en el archivo de ajustes.
    .browser = En QWERTY te mueves con WASD. En AZERTY, con ZQSD, y W deshace.
option-animation = Animación
option-animation-about = Si los pasos, los empujes y la cámara se deslizan.
option-speed = Velocidad
option-speed-about = La rapidez con que te mueves. Ninguna tecla tiene que esperar.
    .touch = La rapidez con que te mueves.
option-sound = Sonido
option-sound-about = La ventana y la terminal recuerdan cada una su ajuste.
    .touch = Si el juego emite sonidos.
    .browser = Pasos, empujes y victorias.
option-volume = Volumen
option-volume-about = La intensidad de los sonidos, en porcentaje.
option-full-screen = Pantalla completa
option-full-screen-about = Si la ventana ocupa toda la pantalla.
option-coach = Decir si puedo ganar
option-coach-about = Con «si pregunto», el juego solo avisa de lo evidente, como una caja en una esquina.
option-dead = Ver casillas muertas
option-dead-about = Una caja en una casilla muerta nunca llegará a una meta.
option-theme = Tema
option-theme-about = El tema de alto contraste no exige distinguir colores.
option-scale = Tamaño de texto
option-scale-about = En auto, se adapta al tamaño de la ventana.
    .touch = En auto, se adapta a la pantalla.
    .browser = En auto, se adapta al tamaño de la pantalla.
option-ascii = Solo ASCII
option-ascii-about = Para terminales y fuentes sin caracteres de bloque.
option-box-route = Llevar cajas con
option-box-route-about = Qué ahorra el recorrido cuando mandas una caja a una casilla.

par-optimal =
    { $moves } { $moves ->
        [one] paso
       *[other] pasos
    } (óptimo)
par-best-known =
    { $moves } { $moves ->
        [one] paso
       *[other] pasos
    } (mejor conocido)

paste-neither = El texto pegado no es un nivel ni pasos (l, u, r, d).
paste-cut-link = Este enlace no contiene un nivel completo. Quizá se cortó.
paste-name = texto pegado
paste-illegal = Los pasos pegados no sirven en este nivel: { $cause }.
paste-too-long = Los pasos pegados son demasiados: { $cause }.
paste-from-start =
    { $count } { $count ->
        [one] paso pegado y jugado
       *[other] pasos pegados y jugados
    } desde el inicio. { $undo } lo deshace.
paste-from-here =
    { $count } { $count ->
        [one] paso pegado y jugado
       *[other] pasos pegados y jugados
    } desde donde estabas. { $undo } lo deshace.
paste-level = Nivel pegado y guardado en { $file }.
    .browser = Empuja cada caja hasta una meta.
paste-collection =
    Colección de { $count } { $count ->
        [one] nivel
       *[other] niveles
    } pegada y guardada en { $file }.

plain-welcome = Escribe pasos como r o rrd. «look» describe el nivel y «help» explica lo demás.
plain-paste = Pega un nivel o pasos, y luego una línea que diga «end».
plain-beyond = Eso no está en el tablero.
plain-no-board = Aquí no hay tablero. «cancel» vuelve atrás.
plain-nothing = No cambió nada.
plain-help-moves = l, u, r y d son izquierda, arriba, derecha y abajo, así que rrd o 2rd son tres pasos. «go c2» camina hasta una casilla y «push c2 e2» lleva una caja de una a otra. «undo» y «redo» admiten un número, como en «undo 3». «restart» reinicia.
plain-help-questions = «look» describe el nivel, y «look c3», una casilla. «where» dice dónde estás, y «where c3», adónde puede ir esa caja. «boxes» y «goals» enumeran cajas y metas, y «pushes», los empujes posibles. «row 2» y «column c» leen una parte, y «board» escribe el tablero en XSB. «repeat» repite la última respuesta y «terse» lo abrevia todo.
plain-help-lists = Un número elige ese elemento, y «select 3» solo lo selecciona. «type palabras» rellena el texto. «cancel» vuelve atrás.
plain-help = Empuja cada caja hasta una meta; no puedes tirar de ellas. Las casillas tienen nombres como c2, desde a1 arriba a la izquierda. «push c2 e2» mueve una caja, y l, u, r o d da un paso. «look» describe el nivel y «pushes» dice qué puedes empujar. «undo» deshace, «hint» ayuda, «menu» tiene todos los comandos y «quit» cierra el juego. Para saber más, escribe «help» y luego moves, questions, lists o commands.
    .browser = Empuja cada caja hasta una meta; no puedes tirar de ellas. Las casillas tienen nombres como c2, desde a1 arriba a la izquierda. «push c2 e2» mueve una caja, y l, u, r o d da un paso. «look» describe el nivel y «pushes» dice qué puedes empujar. «undo» deshace, «hint» ayuda y «menu» tiene todos los comandos. Para saber más, escribe «help» y luego moves, questions, lists o commands.
plain-needs-square = «{ $word }» necesita una casilla, por ejemplo: { $word } c2
plain-needs-squares = «{ $word }» necesita una caja y su destino, por ejemplo: { $word } c2 e2
plain-needs-number = «{ $word }» necesita un número, por ejemplo: { $word } 2
plain-needs-letter = «column» necesita una letra, por ejemplo: column c
plain-did-you-mean = «{ $line }» no es un comando aquí. ¿Quisiste decir «{ $command }»?
plain-empty-list = La lista está vacía. «cancel» vuelve atrás.
plain-choose = Elige un número del 1 al { $length }, o «cancel».
plain-unknown = «{ $line }» no es un comando ni pasos. «help» explica más.

play-first-tip = { $tip } Usa las flechas o { $letters }.
    .touch = { $tip } Desliza para moverte.
play-too-many-moves = Demasiados pasos: { $limit }.
play-flag-helped = Ayudado
play-forwards = De nuevo al derecho.
play-skipped = Omitido: { $broken }
play-collection-ends = Llegaste al final de «{ $title }».
play-taken-over = Sigues tú desde el paso { $place }. El resto se puede rehacer.
play-line-kept =
    { $moves ->
        [one] Tu paso anterior se conserva: { $key } lo
       *[other] Tus { $moves } pasos anteriores se conservan: { $key } los
    } recupera.
play-trial = Probando el borrador
play-best-helped = Con ayuda
play-best = Récord
play-flag-reverse = Al revés
play-flag-bookmark = Marcador
play-par = Par
play-solved = Resuelto. { $confirm } para seguir.
    .touch = Resuelto.
play-cursor = Mueve el cursor. { $confirm } camina hasta allí o toma una caja; { $cancel } cancela.
play-cursor-holding = Lleva el cursor a una casilla marcada. { $confirm } lleva allí la caja.
play-holding = Haz clic en una casilla marcada, o arrastra la caja hasta una.
    .touch = Toca una casilla marcada, o arrastra la caja hasta una.
play-meeting = ¡Los dos sentidos se encuentran! { $key } los une en una solución de { $score }.
    .touch = ¡Los dos sentidos se encuentran! Únelos en una solución de { $score }.
play-cut-off = Las cajas ya volvieron, pero no puedes llegar al inicio marcado.
play-starts-solved = Este nivel empieza resuelto: empuja al menos una caja y vuelve a colocarlas todas.
play-reverse-plain = Al revés, las metas son las casillas donde empiezan las cajas. Una mayúscula tira de la caja que tienes detrás. Hasta el primer tirón, «go» salta adonde quieras.
play-reverse = Al revés, tira de las cajas hasta su inicio; { $no_pull } y similares las sueltan. Hasta el primer tirón, salta adonde quieras con un clic.
    .touch = Al revés, tira de las cajas hasta su inicio. Desliza para tirar, toca para caminar. Hasta el primer tirón, saltas adonde toques.
play-best-pushes = En empujes
play-best-pushes-helped = En empujes, ayuda
play-holding-doomed = Vaya adonde vaya desde aquí, esa caja nunca llegará a una meta.
play-reach = Puedes caminar hasta las casillas marcadas.

range-about = El primero y el último, del 1 al { $count }. Déjalo vacío para incluir todos.
range-wrong = Escribe dos números del 1 al { $count }, primero el menor, como 1-{ $count }.
range-some = { $first } a { $last }
range-all = todos ({ $count })

purpose-fills = Así queda colocada para siempre.
purpose-fills-before = Así ocupas una meta que quedaría aislada con una caja en { $goal }.
purpose-opens-left = Así abres paso a la sala de la izquierda.
purpose-opens-right = Así abres paso a la sala de la derecha.
purpose-opens-up = Así abres paso a la sala de arriba.
purpose-opens-down = Así abres paso a la sala de abajo.
purpose-parks = Ahí espera hasta que { $goal } esté ocupada.
purpose-makes-way = Así dejas paso a { $it }, que se mueve después.
purpose-turns = Así puedes ponerte detrás para empujarla de vuelta.
purpose-readies = Así queda donde hará falta más tarde.

refusal-not-floor = No puedes pisar esa casilla.
refusal-no-walk = No puedes llegar: hay cajas en el camino.
refusal-no-box = Ahí no hay ninguna caja.
refusal-no-push = Desde aquí no puedes empujar esa caja a ningún lado.
refusal-no-pull = Desde aquí no puedes tirar de esa caja hacia ningún lado.
refusal-no-route = Esa caja no se puede llevar allí.
refusal-undo = No hay nada que deshacer.
refusal-redo = No hay nada que rehacer.
refusal-at-start = Estás en el inicio.
refusal-won = Ya ganaste. { $key } para seguir.
    .touch = Ya ganaste.
refusal-reverse = El asistente solo funciona al derecho. { $key } cambia de sentido.
refusal-never = Elegiste no saberlo nunca. { $key } abre las opciones.
refusal-win-first = Primero gana el nivel; luego se podrá mejorar tu solución.
refusal-no-meeting = Aún ninguna variante se encuentra con otra al revés ni acorta una solución guardada. { $key } cambia de sentido.
refusal-one-line = Aún no hay otra variante. Deshaz y juega algo distinto para abrir una.
refusal-bookmark = El inicio no necesita marcador.
refusal-no-solution = Aún no hay una solución que reproducir.
refusal-import = Primero abre un archivo o una carpeta con tus soluciones, y luego impórtalas.
refusal-no-moves = Aún no hay pasos que recorrer.
refusal-draft = Un borrador no tiene récords. El editor acorta su solución por sí solo.
refusal-no-stretch = No se conoce ningún tramo que cueste pasos.

replay-playing = Repetición: { $title }
replay-paused = Repetición en pausa: { $title }
replay-speed = Velocidad

report-title = Informe
report-unlisted = Un nivel que no está en tus archivos
report-proved = óptima
report-current = en curso

review-title = Análisis: { $title }
review-against = Comparar con
review-against-found = Buscar ahora un camino mejor
review-better-way = Camino mejor
review-moves = { $first }-{ $last }
review-seeking = Buscando un camino mejor...
review-proved = No sobra ningún paso: está demostrado que ninguna solución tiene menos.
review-nothing = No se halló ningún tramo que se pueda acortar.
review-shown = Del paso { $first } al { $last } puedes ahorrar { $cost }. Con { $again } sigues tú desde ahí.
    .touch = Del paso { $first } al { $last } puedes ahorrar { $cost }. Puedes reintentarlo desde ahí.
review-hidden = Del paso { $first } al { $last } puedes ahorrar { $cost }. { $again } para reintentar; { $better } muestra cómo y cuenta como ayuda.
    .touch = Del paso { $first } al { $last } puedes ahorrar { $cost }. Reinténtalo o mira la mejora. Verla cuenta como ayuda.
review-caption =
    { $title }, { $moves } { $moves ->
        [one] paso
       *[other] pasos
    }

rewind-needless = Todavía puedes ganar: no hay nada que rebobinar.
rewind-all-unknown = Todas las posiciones hasta ahora quedan en duda, así que no se deshizo nada.
rewind-blamed = Desde aquí puedes ganar; el error fue el empuje marcado.
rewind-winnable = Desde aquí puedes ganar; algunas posiciones posteriores quedan en duda.
rewind-unknown = Tras el empuje marcado está perdido; las posiciones anteriores quedan en duda.
rewind-done =
    { $count } { $count ->
        [one] empuje
       *[other] empujes
    } atrás. { $prospect } { $key } lo deshace.

save-folder = Un nombre sin carpeta va a tu carpeta de niveles.
    .browser = Se descargará.
save-keep = No, conservarlo
save-replace = Sí, reemplazarlo
save-ask = ¿Reemplazar el archivo?
save-exists = { $name } ya existe. Sus otros niveles irían a la papelera.
save-no-name = Escribe un nombre para el archivo.
save-board-title = Guardar en un archivo
save-export-title = Exportar tu progreso
save-done = Guardado: { $path }
    .browser = Descargado: { $path }
save-position-title = { $title }, tras el paso { $moves }
save-what = Esto guarda { $what }.

say-undone =
    { $undone } { $undone ->
        [one] paso deshecho
       *[other] pasos deshechos
    }.
say-many-moved = Se movieron { $count } cajas.
say-several-moved = Las cajas de { $from } pasaron a { $to }.
say-you-tersely = Tú, { $square }.
say-haul = La caja de { $from } pasó a { $to }.
say-haul-home = La caja de { $from } pasó a { $to }, una meta.
say-haul-tersely = { $from } a { $to }.
say-haul-home-tersely = { $from } a { $to }, meta.
say-cannot-pull = No puedes tirar hacia { $way }: { $cause }.
say-box-in-way = No puedes ir hacia { $way }: hay una caja en el camino.
say-wall-behind = No puedes empujar hacia { $way }: hay un muro detrás de la caja.
say-cannot-push = No puedes empujar hacia { $way }: { $cause }.
say-cannot-go = No puedes ir hacia { $way }: { $cause }.
say-cursor = Cursor en { $square }: { $tile }.
say-editing = Editando { $title }.
say-how-to-edit = «go c2» mueve el cursor; «wall», «box», «goal», «player» y «floor» cambian su casilla; «paste» admite filas enteras, y «look» dice dónde está cada cosa.
say-door = Puerta entre las salas { $rooms }: { $squares }.
say-passage = Pasillo entre las salas { $rooms }: { $squares }.
say-nooks = Zonas estrechas: { $squares }.
say-room =
    Sala { $number }, de { $first } a { $last }: { $boxes } { $boxes ->
        [one] caja suelta
       *[other] cajas sueltas
    }, { $goals } { $goals ->
        [one] meta libre
       *[other] metas libres
    }.
say-uneven-room =
    Sala { $number }, irregular, entre { $first } y { $last }: { $boxes } { $boxes ->
        [one] caja suelta
       *[other] cajas sueltas
    }, { $goals } { $goals ->
        [one] meta libre
       *[other] metas libres
    }.
say-size =
    { $title }: { $columns } { $columns ->
        [one] columna
       *[other] columnas
    } y { $rows } { $rows ->
        [one] fila
       *[other] filas
    }, desde A1, arriba a la izquierda, hasta { $last }.
say-dead = Casillas muertas: { $squares }.
say-floor = Suelo: { $squares }.
say-sentence = { $words }.
say-beside-you = A tu alrededor: { $things }.
say-square = { $square }: { $thing }. Alrededor: { $things }.
say-boxes = Cajas: { $squares }.
say-placed = Cajas en metas: { $squares }.
say-no-boxes = No hay cajas.
say-filled = Ocupadas: { $squares }.
say-goals = Metas libres: { $squares }.
say-no-goals = No hay metas libres.
say-row = Fila { $row }: { $things }.
say-column = Columna { $column }: { $things }.
say-you-on-goal = Estás en { $square }, sobre una meta.
say-you = Estás en { $square }.
say-open = Abierto en: { $squares }.
say-unused = Sin usar: { $squares }.
say-idle = No hace falta mover: { $squares }.
say-offered = Cambiaría: { $squares }.
say-held = Caja tomada: { $squares }.
say-stuck = La causa: { $squares }.
say-hint-box = Caja marcada: { $squares }.
say-hint-square = Casilla marcada: { $squares }.
say-star = Con estrella: { $squares }.
say-numbered = Meta { $number }: { $squares }.
say-losing-push = El empuje que pierde es el de la caja de { $squares }, hacia { $way }.
say-thing-beside =
    { $thing } { $way ->
        [arriba] arriba
        [abajo] abajo
       *[other] a { $way }
    }
say-outside = exterior
say-yourself = tú
say-yourself-on-goal = tú en una meta
say-run = { $thing } ({ $squares })
say-span = de { $first } a { $last }
say-level = { $title }. { $collection }, { $number } de { $count }.
say-scene = La última caja llega a su lugar.
say-group = En { $group }.
say-no-text = El texto está vacío.
say-text = Texto: { $text }
say-selected = Selección: { $place }.
say-solved = resuelto
say-at-par = resuelto en par
say-share = Resueltos: { $part } de { $whole }
say-unfolded = desplegado
say-folded = plegado
say-favourite = favorito
say-commands = Comandos: { $commands }.
say-ways-from-goal = { $square }, en una meta, hacia { $ways }.
say-ways = { $square }, hacia { $ways }.
say-no-push = No se puede mover ninguna caja.
say-reach-goals = Metas a su alcance: { $goals }.
say-reach-no-goal = Ahora no puede llegar a ninguna meta.
say-reach-others = Otras casillas: { $squares }.
say-way = { $caption }: { $moves }

seek-none-unsolved = Aquí no queda otro nivel sin resolver.
seek-last = Este es el último nivel de aquí. { $key } muestra los demás.
seek-first = Este es el primer nivel de aquí. { $key } muestra los demás.
seek-waiting = { $words } { $stop } cancela.
    .touch = { $words }

share-title = Compartir
share-level = el nivel
share-solution = solo la solución
share-position = esta posición
share-copied = Enlace copiado. Al pegarlo en el juego se abre el nivel.
    .browser = Enlace copiado. Quien lo abra podrá jugar.
share-what = Contenido
share-level-and-solution = el nivel y la solución
share-level-and-moves = el nivel y los pasos
share-moves = solo los pasos
share-collection = toda la colección
share-collection-about = Todos los niveles con tu progreso, para otros programas. Las variantes son tus marcadores y el final de cada intento.
share-as = Formato
share-plain = texto simple
share-run-length = texto abreviado
share-link = enlace
share-range = Pasos
share-turning = Orientación
share-as-shown = como se ve
share-as-stored = como se guardó
share-solutions = Soluciones
share-all = todas
share-best = las mejores
share-lines = Variantes
share-included = incluidas
share-left-out = omitidas

shell-terse = Menos palabras.
shell-wordy = De nuevo frases completas.
shell-no-moves = Aquí no se puede mover. { $close } vuelve atrás.
shell-sound-on = Sonido activado.
shell-sound-off = Sonido desactivado. { $key } lo activa.
shell-problems = { $count } problemas, detallados en la ayuda: { $first }

skins-built-in = Incluido
skins-unusable = no se puede usar
skins-in-use = en uso
skins-changing = Su estilo cambia de un capítulo a otro.
skins-title = Aspectos
skins-how = Pon los aspectos en Common Skin Format, como PNG o BMP, en { $folder }
    .browser = Para añadir un aspecto, abre su imagen: un PNG o BMP en Common Skin Format.
skins-no-picture = no es un aspecto: debe ser una sola imagen PNG o BMP
skins-damaged = la imagen está dañada: { $cause }
skins-huge = demasiado grande para un aspecto, que tiene como máximo { $pixels } píxeles por lado
skins-no-grid = no es un aspecto: { $width } x { $height } píxeles no forman una cuadrícula de piezas iguales, con cuatro de ancho y al menos cuatro de alto
skins-other-layout = no es un aspecto en Common Skin Format: tiene { $columns } x { $rows } piezas, y hacen falta al menos 4 x 4
skins-no-tiles = no es un aspecto: no tiene piezas distintas para suelo, caja, jugador y muros

solutions-not-yours = Solo se pueden cambiar tus propias soluciones.
solutions-deleted = Eliminada. { $key } la recupera.
solutions-gone = eliminada
solutions-title = Soluciones: { $title }
solutions-how = Ordenadas por { $count }. Mientras ves una, puedes seguir tú desde cualquier paso.
solutions-none = Aún no hay solución. Gana el nivel, o déjaselo al solucionador.
solutions-sorted = Ordenadas por { $count }.
solutions-record = Tu récord
solutions-win = Tu solución
solutions-splice = Tu empalme
solutions-imported = Importada
solutions-optimized = Optimizada
solutions-solver = Del solucionador
solutions-fewest = La más corta
solutions-best-known = La mejor conocida
solutions-helped = con ayuda
solutions-in-file = en el archivo
solutions-from-file = Viene con el nivel y no está entre las tuyas.
solutions-played-on = Jugada el { $date }.
solutions-spliced-on = Empalmada el { $date }.
solutions-imported-on = Importada de { $file } el { $date }.
solutions-optimized-on = Optimizada en { $count } el { $date }.
solutions-solved-on = Hallada por el solucionador el { $date }.
solutions-is-unaided = Sin ayuda.
solutions-is-helped = Con ayuda.
solutions-name = Nombre de la solución
solutions-name-about = También lleva este nombre al exportarla.
solutions-note = Añadir una nota
solutions-note-about = Una línea más para sus notas.

splice-offer = ¡Así ahorras { $saved }! { $key } lo empalma con el resto de tu solución: { $score }.
    .touch = ¡Así ahorras { $saved }! Empálmalo con el resto de tu solución: { $score }.
splice-offer-helped = ¡Así ahorras { $saved }! { $key } lo empalma con el resto de una solución, y cuenta como ayuda: { $score }.
    .touch = ¡Así ahorras { $saved }! Empálmalo con el resto de una solución, y contará como ayuda: { $score }.

symmetry-left-right = izq.-der.
symmetry-top-bottom = arriba-abajo
symmetry-four-ways = cuádruple
symmetry-half-turn = media vuelta
symmetry-of-selection = Su centro es el de la selección.
symmetry-of-drawing = Su centro es el del dibujo.
symmetry-of-cursor = Su centro es el de 9 por 7 casillas a partir del cursor.
symmetry-none = Sin simetría.
symmetry-chosen = Simetría: { $kind }. { $key } pasa a la siguiente.

system-not-found = no existe ese archivo o carpeta
system-denied = permiso denegado
system-full = el disco está lleno
system-read-only = el disco es de solo lectura

terminal-too-small = Agranda la terminal: al menos { $columns }x{ $rows }.

tile-floor = suelo
tile-wall = muro
tile-goal = meta
tile-box = caja
tile-box-on-goal = caja en una meta
tile-player = jugador
tile-player-on-goal = jugador en una meta

topic-moving = Moverse
topic-drawing = Dibujar
topic-parts = Cambiar una zona
topic-brushes = Pintar con el ratón
topic-trying = Probar
topic-history = Atrás y adelante
topic-lines = Probar otros caminos
topic-coach = Si no avanzas
topic-levels = Buscar o crear niveles
topic-sharing = Guardar, compartir
topic-looking = Vista
topic-game = El juego
topic-solutions = Mejorar una solución

way-up = arriba
way-down = abajo
way-left = la izquierda
way-right = la derecha

web-full = El navegador ya no tiene espacio para este juego. «Respaldar todo», en el menú, conserva tu progreso.
web-type-here = Escribe un comando, como look o help
web-no-clipboard = El navegador no deja que este juego use el portapapeles.
web-forbidden = El navegador no deja que este juego guarde nada. «Respaldar todo», en el menú, conserva tu progreso.

where-copy = ¿Dónde va la copia?
where-level = ¿Dónde lo ponemos?
where-back = Donde estaba
where-new-collection = Nueva colección
where-own = En tu colección
where-other = En una colección nueva u otro archivo
    .browser = En una colección nueva o en otra
where-original = En lugar del original
where-end = Al final de esta colección
where-how-to-name = Un nombre nuevo crea una colección en tu carpeta de niveles. Un archivo existente conserva todo su contenido.
    .browser = Un nombre nuevo crea una colección. Una existente conserva todo su contenido.

why-flag = Por qué se pierde
why-alone =
    { $count ->
        [one] Las demás cajas ya no están. Intenta llevar esta a cualquier meta: es imposible.
       *[other] Las demás cajas ya no están. Intenta llevar estas { $count } a las metas que quieras: es imposible.
    }
why-all =
    { $count ->
        [one] Intenta llevar la caja a su meta: es imposible.
       *[other] Aquí intervienen todas las cajas. Prueba lo que quieras: tu partida no cambia.
    }
why-how = { $watch } muestra cómo falla cada intento y { $close } vuelve atrás.
    .touch = O mira cómo falla cada intento.
why-no-push = No hay ningún empuje posible. { $close } vuelve atrás.
    .touch = No hay ningún empuje posible.
why-try = Intento { $number } de { $count }.
why-moves = Los pasos: { $moves }.
why-stuck =
    { $count ->
        [one] La caja marcada quedó atascada fuera de las metas.
       *[other] Las cajas marcadas quedaron atascadas fuera de las metas.
    }
why-no-nearer = Las cajas llegan hasta aquí, y no más cerca.
why-too-large = Intervienen demasiadas cajas para mostrarlo con unas pocas.

win-helped = Se guarda aparte de tus récords sin ayuda.
win-first-unaided = ¡Tu primera victoria aquí sin ayuda!
win-first = ¡Tu primera victoria aquí!
win-no-record = Tu récord: { $best }.
win-record-moves = ¡Nuevo récord de pasos! Era de { $old }.
win-record-pushes = ¡Nuevo récord de empujes! Era de { $old }.
win-record = ¡Nuevo récord! Era de { $old }.
win-chapter = ¡Capítulo completado!
win-title = ¡Resuelto!
win-title-helped = Resuelto, con ayuda
win-beats-par = ¡Mejoraste el par de { $described }!
win-matches-par = Igualaste el par de { $described }.
win-par = El par es de { $described }.

chapter-first-steps = Primeros pasos
chapter-finding-your-feet = Con paso firme
chapter-back-rooms = Trastiendas
chapter-corridors = Pasillos
chapter-silhouettes = Siluetas
chapter-warehouses = Almacenes
chapter-mirrors = Espejos
chapter-packing-order = Orden de carga
chapter-open-rooms = Salas abiertas
chapter-tiny-and-vicious = Pequeñas fieras
chapter-night-shift = Turno de noche
chapter-the-depot = El depósito
chapter-first-light = Al alba

motto-first-steps = Doce niveles pequeños, y cada uno enseña una idea.
motto-finding-your-feet = Las mismas ideas, dos o tres a la vez, y sin nadie que te las señale.
motto-back-rooms = Salas pequeñas, pocas cajas y una buena idea por descubrir en cada una.
motto-corridors = Pasillos estrechos con poco espacio para girar: decide adónde va una caja antes de moverla.
motto-silhouettes = Cada nivel es un dibujo.
motto-warehouses = Diez cajas o más, y espacio para planear. «Villa portuaria» no cabe en casi ninguna pantalla.
motto-mirrors = Los tableros son simétricos. Las soluciones, no.
motto-packing-order = Las metas están juntas. ¿Qué caja entra primero, y qué meta se ocupa al final?
motto-open-rooms = Tanto espacio, y tan poco que sirva.
motto-tiny-and-vicious = Apenas hay suelo, y apenas sobra un empuje.
motto-night-shift = Los más difíciles de los niveles pequeños. Cada uno da para toda una tarde.
motto-the-depot = Almacenes llenos y puertas estrechas. Cada uno tiene una idea que lo abre.
motto-first-light = Las últimas doce cargas. Despáchalas y verás salir el sol.

note-special-delivery = Avanza hacia la caja para empujarla hasta la meta.
note-round-the-bend = Para que una caja gire, rodéala y empuja desde otro lado.
note-the-long-way = No puedes tirar de la caja: busca cómo ponerte detrás.
note-wallflower = Una caja contra un muro solo se desliza junto a él. Todo se puede deshacer.
note-single-file = Solo puedes empujar una caja a la vez.
note-elbow-room = Dos cajas juntas contra un muro ya no se mueven nunca más.
note-turning-room = A veces una caja debe ir hacia el otro lado para dejarte pasar.
note-move-along = Una caja en una meta a veces tiene que ceder el paso.
note-not-yours = La meta más cercana puede ser la única al alcance de otra caja.
note-back-of-the-shelf = Ocupa primero la meta del fondo.
note-mind-the-door = No ocupes una meta mientras aún tengas que pasar por ella.
note-parking-space = Aparta una caja por ahora y vuelve a buscarla después.
note-through-traffic = La sala de las metas es también el cruce, y necesitas sus dos puertas laterales.
note-level-crossing = Una caja debe cruzar la fila de metas antes de poder volver a ella.
note-middleman = Las escaleras laterales no bastan: una caja debe subir por el centro.
note-front-and-back = Ninguna puerta llena la sala por sí sola. Decide qué caja va por cuál.
note-top-shelf = El estante solo se puede terminar por su extremo derecho.
note-two-accounts = El pasillo entre las salas de metas te deja dar la vuelta. Mantenlo libre.
note-goods-lift = La caja más cercana a las metas tiene que rodear todo el edificio.
note-return-to-sender = La caja de la puerta izquierda debe salir antes de poder entrar.
note-pigeonholes = Para despejar la única puerta, aleja de ella una caja.
note-three-bays = Las puertas laterales solo surten los bordes. El resto sube por el centro.
note-overshoot = Al menos una caja debe pasar de largo sobre las metas y volver.
note-backing-up = Hay que mandar cajas al fondo del patio para despejar la salida.
note-inner-court = Las cajas entran por arriba y por abajo. La puerta lateral es tu salida.
note-granny-knot = El nudo solo se deshace si dejas una caja abajo a la derecha.
note-connecting-door = Los dos almacenes se comunican por abajo. Sin eso no puedes ganar.
note-contraflow = Una caja debe recorrer el pasillo de abajo en sentido contrario.
note-waiting-room = No se gana sin dejar una caja esperando arriba a la derecha.
note-odd-one-out = Una de las tres en fila debe bajar, lejos de las metas.
note-matins = Dos pasillos unen las naves laterales, y necesitas ambos.
note-paternoster = Los huecos laterales son para ti. Las cajas suben de largo y entran por arriba.
note-three-point-turn = La salita de abajo a la derecha sirve para dar la vuelta. La necesitarás.
note-turntable = Al pie del pozo ninguna caja gira a la derecha. Para eso, ve a la izquierda.
note-counterweight = Una caja debe subir por el pozo derecho, aunque la entrada esté abajo.
note-sunrise = Todas las metas están abajo, pero del atasco se sale por arriba.

work-optimizing = Optimizando { $time }
work-solving = Resolviendo { $time }
work-status = { $doing }, { $figure }
work-gain = { $before } → { $best }
work-positions = { $thousands } mil posiciones
work-no-solution = sin solución
work-solved-of = Resueltos: { $part } de { $whole }
work-improved-of = Mejorados: { $part } de { $whole }
work-done = Listo: { $figure }.
work-nothing = Allí ningún nivel necesita ese trabajo.
work-saved = En total ahorras { $saved }.
work-proved = Está demostrado que es la mejor.
work-proved-range = Está demostrado que es la mejor para esos empujes.
work-solved = La solución está entre las tuyas, marcada «con ayuda».
work-unsolvable = Está demostrado que el nivel no tiene ninguna.
work-out-of-memory = Se agotó la memoria.
work-proof-note = Mínimo demostrado: { $fewest }.

title-special-delivery = Entrega especial
title-round-the-bend = A la vuelta
title-the-long-way = El rodeo
title-wallflower = Contra la pared
title-single-file = Fila india
title-elbow-room = A tus anchas
title-turning-room = Media vuelta
title-move-along = Circulen
title-not-yours = No es tuya
title-back-of-the-shelf = Al fondo del estante
title-mind-the-door = Ojo con la puerta
title-parking-space = Estacionamiento
title-spectacles = Anteojos
title-swap-shop = El trueque
title-staircase = La escalera
title-four-poster = Cama con dosel
title-tight-squeeze = Apretujados
title-keyhole = La cerradura
title-roundabout = La rotonda
title-lay-by = El apartadero
title-chimney = La chimenea
title-two-doors = Dos puertas
title-back-stairs = Escalera de servicio
title-mushroom = El hongo
title-side-street = La bocacalle
title-boot-room = El zaguán
title-linen-cupboard = El ropero
title-scullery = El fregadero
title-pantry = La alacena
title-box-room = El trastero
title-cloakroom = El guardarropa
title-study = El despacho
title-attic = El desván
title-workshop = El taller
title-long-shelf = El estante largo
title-larder = La despensa
title-potting-shed = El cobertizo
title-boiler-room = Sala de calderas
title-lumber-room = Cuarto de cachivaches
title-ring-road = Circunvalación
title-dead-end = Sin salida
title-dog-leg = El recodo
title-bypass = El desvío
title-arcade = Los soportales
title-hairpin = La horquilla
title-back-alley = El callejón
title-cloister = El claustro
title-rabbit-warren = La madriguera
title-shunting-yard = Patio de maniobras
title-catacombs = Catacumbas
title-lift-shaft = Hueco del ascensor
title-plumbing = Cañerías
title-underpass = Paso subterráneo
title-bell = Campana
title-duck = Pato
title-crown = Corona
title-key = Llave
title-umbrella = Paraguas
title-castle = Castillo
title-heart = Corazón
title-cat = Gato
title-cottage = Casita
title-rocket = Cohete
title-fir-tree = Abeto
title-fish = Pez
title-tractor = Tractor
title-windmill = Molino
title-customs-house = La aduana
title-harbour-town = Villa portuaria
title-dry-dock = Dique seco
title-timber-yard = La maderera
title-loading-bay = Muelle de carga
title-east-wing = El ala este
title-granary = El granero
title-bridge = Puente
title-lantern = Farol
title-twin-towers = Dos torres
title-tug-of-war = Tira y afloja
title-goblet = Copa
title-seesaw = Subibaja
title-pegboard = Clavijero
title-arrowhead = Punta de flecha
title-spinning-top = Trompo
title-compass = Brújula
title-shield = Escudo
title-rope-ladder = Escala de cuerda
title-boomerang = Bumerán
title-diving-bell = Campana de buzo
title-paper-fold = Papiroflexia
title-pocket-comb = Peine de bolsillo
title-lunch-box = La fiambrera
title-letter-slot = El buzón
title-egg-carton = La huevera
title-hat-box = La sombrerera
title-bottle-rack = El botellero
title-suitcase = La maleta
title-bookcase = La estantería
title-car-boot = El maletero
title-corner-cabinet = La rinconera
title-tool-chest = Las herramientas
title-sardines = Sardinas en lata
title-removal-van = La mudanza
title-hopper = La tolva
title-ship-s-hold = La bodega
title-ballroom = Salón de baile
title-landing = El rellano
title-village-green = El prado
title-terrace = La terraza
title-veranda = El porche
title-courtyard = El patio
title-foyer = El vestíbulo
title-barn = El pajar
title-gallery = La galería
title-market-square = Plaza del mercado
title-bandstand = El templete
title-stage-door = Entrada de artistas
title-great-hall = El gran salón
title-gnat = Mosquito
title-thorn = Espina
title-splinter = Astilla
title-flea = Pulga
title-nettle = Ortiga
title-burr = Abrojo
title-tick = Garrapata
title-wasp = Avispa
title-hedgehog = Erizo
title-piranha = Piraña
title-hornet = Avispón
title-mousetrap = Ratonera
title-shrew = Musaraña
title-scorpion = Escorpión
title-clocking-on = Hora de entrar
title-lamplighter = El farolero
title-last-orders = La última ronda
title-night-watch = El sereno
title-midnight-oil = En vela
title-skeleton-crew = Servicios mínimos
title-small-hours = De madrugada
title-owl-light = La hora del búho
title-graveyard-shift = Guardia nocturna
title-stocktaking = El inventario
title-false-dawn = Falso amanecer
title-milk-round = El lechero
title-clocking-off = Hora de salir
title-through-traffic = De paso
title-level-crossing = Paso a nivel
title-middleman = El intermediario
title-front-and-back = Delante y detrás
title-top-shelf = El estante de arriba
title-two-accounts = Dos clientes
title-goods-lift = El montacargas
title-return-to-sender = Devolver al remitente
title-pigeonholes = Los casilleros
title-three-bays = Tres naves
title-overshoot = Pasarse de largo
title-backing-up = Marcha atrás
title-inner-court = Patio interior
title-granny-knot = Nudo mal hecho
title-connecting-door = Puerta de paso
title-contraflow = A contramano
title-waiting-room = Sala de espera
title-odd-one-out = El intruso
title-matins = Maitines
title-paternoster = La noria
title-three-point-turn = En tres maniobras
title-turntable = Placa giratoria
title-counterweight = Contrapeso
title-sunrise = Amanecer
