### Русский язык, перевод выполнен языковой моделью.
###
### box: ящик    goal: цель    move: ход    push: толчок    pull: тяга    hint: подсказка
### board: поле    square: клетка    line: вариант    in reverse: обратная игра    par: норма

about-title = Название
about-author = Автор
about-notes = Заметки
about-collection = О сборнике
about-level = Об уровне

arrange-copied = Уровень «{ $title }» скопирован в { $name }.
arrange-moved = Уровень «{ $title }» перенесён в { $name }.
arrange-rename-how = Новое название сразу записывается в файл.
arrange-rename = Переименовать уровень
arrange-purged = Уровень «{ $title }» удалён из корзины. { $undo } вернёт его.
arrange-binned = Уровень «{ $title }» в корзине. { $undo } вернёт его.
arrange-bin = Корзина
arrange-title = Упорядочить { $file }
arrange-empty = Здесь нет уровней.

backup-done = Файл { $path } сохранён. Откройте его в этой игре на любом устройстве, чтобы добавить туда свой прогресс.
backup-merged =
    Из резервной копии добавлено: { $records } { $records ->
        [one] решённый уровень
        [few] решённых уровня
       *[many] решённых уровней
    } и { $level_files } { $level_files ->
        [one] файл
        [few] файла
       *[many] файлов
    } с уровнями.

blocked-wall = мешает стена
blocked-box = мешает другой ящик
blocked-no-box = там нет ящика
blocked-late-jump = прыгать можно только до первой тяги

browser-facts =
    { $width }x{ $height }, { $boxes } { $boxes ->
        [one] ящик
        [few] ящика
       *[many] ящиков
    }
browser-removed = Файл { $name } удалён.
browser-remove-no = Оставить
browser-remove-ask = Удалить { $name } со всеми уровнями? Ваши решения останутся.
browser-par = Норма: { $par }
browser-search-label = Поиск:
browser-search = Поиск
browser-reading-some = Чтение библиотеки: файл { $part } из { $whole }.
browser-reading = Чтение библиотеки.
browser-chapters = Главы
browser-own = Ваши уровни
browser-recent = Недавние файлы
browser-all = Все уровни
browser-broken = с ошибкой
browser-bundled = Встроенную главу изменить нельзя. { $edit } откроет в редакторе копию уровня.
browser-forget-how = Выберите открытую вами папку или недавний файл, чтобы убрать их из списка.
    .browser = Выберите свой уровень, чтобы удалить его файл.
browser-forgot = Убрано из списка: { $path }. Файлы не изменились.
browser-best = Рекорд: { $score }
browser-also-in = Есть также: { $places }
browser-title = Уровни
browser-looking = Идёт поиск...
browser-none-filtered = С этими фильтрами уровней не найдено.
browser-none = Уровней не найдено.
browser-how-plain = Число запускает уровень, «left» выводит сборники. По остальным словам идёт поиск.
browser-how-plain-groups = Число выводит уровни сборника. «right» разворачивает выбранное, «left» сворачивает.
browser-how = Начните вводить текст для поиска по библиотеке. Стрелка влево — к сборникам.
    .touch = Коснитесь уровня, чтобы играть, или удерживайте, чтобы выбрать.
browser-how-groups = Вправо — развернуть папку, влево — свернуть. Enter ведёт к её уровням.
    .touch = Коснитесь названия, чтобы увидеть уровни.
browser-helped = с подсказкой
browser-begun = начат

choice-auto = авто
choice-en = English
choice-fr = Français
choice-de = Deutsch
choice-es = Español
choice-ru = Русский
choice-zh = 中文
choice-ja = 日本語
choice-qwerty = QWERTY
choice-azerty = AZERTY
choice-on-request = по запросу
choice-always = всегда
choice-never = никогда
choice-default = обычная
choice-high-contrast = контрастная
choice-slow = низкая
choice-normal = обычная
choice-fast = высокая
choice-moves = меньше ходов
choice-pushes = меньше толчков

clipboard-offered = Отправлено терминалу: он скопирует текст, если разрешает OSC 52.
clipboard-how-to-paste = Вставьте клавишами самого терминала, обычно Ctrl+Shift+V.
clipboard-silent = Программа, владеющая буфером обмена, не отвечает.
clipboard-empty = В буфере обмена нет текста.
clipboard-failed = Буфер обмена недоступен. { $cause }

claim-title = Проверить мою идею
claim-how = Что любое решение должно сделать с указанными клетками?
claim-point-first = Поставьте курсор на ящик, цель или пол, о которых ваша идея, или выделите их.
    .touch = Сначала отметьте кистью «Область» ящик, цель или пол, о которых ваша идея.
claim-move = Столкнуть этот ящик с цели
claim-one-moves = Столкнуть с цели один из этих ящиков
claim-visit = Привести сюда ящик
claim-avoid = Никогда не ставить сюда ящик
claim-pass = Провести ящик через эту цель
claim-pause = Оставить этот ящик на полпути и вернуться
claim-retreat = Отвести этот ящик дальше от целей
claim-return = Вернуть этот ящик на исходное место
claim-order = Занять её раньше, чем { $goal }
claim-first = Занять эту цель первой
claim-last = Занять эту цель последней
claim-only = Начать с этого ящика
claim-waits = Начать с другого ящика
claim-own = Поставить его на { $goal }

coach-hopeless = У этого уровня нет решения.
coach-way-out = Отмотать назад: { $key }.
    .touch = Отмените ходы или нажмите «Отмотать».
coach-show-why = Узнать почему: ещё раз { $key }.
    .touch = «Почему?» покажет причину.
coach-hint-box = Двигайте отмеченный ящик.
coach-hint-only-box = Двигать можно только отмеченный ящик, так что подсказка не в счёт.
coach-hint-where = Ещё раз { $key } — и вы увидите куда.
    .touch = Нажмите { $key } ещё раз, чтобы увидеть куда.
coach-hint-square = Поставьте его на отмеченную клетку.
coach-hint-only-square = Ему можно только на отмеченную клетку, так что подсказка не в счёт.
coach-hint-play = Ещё раз { $key } — и я сделаю это за вас.
    .touch = Нажмите { $key } ещё раз, и я сделаю это за вас.
coach-hint-price = Это может считаться помощью.
coach-needs-push = Уровень, решённый с самого начала, засчитывается только после толчка, а здесь любой толчок непоправим.
coach-thinking = Пока неясно. Думаю...
coach-winnable = Вы ещё можете выиграть.
coach-lost = Отсюда уже не выиграть.
coach-unknown = Неясно: поиск не нашёл ни решения, ни доказательства, что его нет. { $key } продолжит поиск.
    .touch = Неясно: поиск не нашёл ни решения, ни доказательства, что его нет.
coach-seeking-way = Ищу хорошее продолжение...
coach-seeking-idea = Ищу идею...
coach-seeking-back = Ищу последнюю решаемую позицию...
coach-positions =
    { $seconds } с, { $count } { $count ->
        [one] позиция
        [few] позиции
       *[many] позиций
    }

copied-board = Поле скопировано.
copied-moves =
    Скопировано: { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
copied-selection = Выделенное скопировано.
copied-nothing = Копировать пока нечего: ходов нет.
copied-reverse = Обратная игра скопирована.
copied-level = Уровень скопирован.
copied-level-and-moves =
    Скопированы уровень и { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.

count-score =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }, { $pushes } { $pushes ->
        [one] толчок
        [few] толчка
       *[many] толчков
    }
count-moves =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
count-two-scores = { $by_moves }; или { $by_pushes }
count-helped = { $scores }, с подсказкой
count-reverse-score =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }, { $pulls } { $pulls ->
        [one] тяга
        [few] тяги
       *[many] тяг
    }
count-boxes =
    { $boxes } { $boxes ->
        [one] ящик
        [few] ящика
       *[many] ящиков
    }
count-pushes =
    { $pushes } { $pushes ->
        [one] толчок
        [few] толчка
       *[many] толчков
    }
count-levels =
    { $count } { $count ->
        [one] уровень
        [few] уровня
       *[many] уровней
    }
count-box-lines =
    { $number } { $number ->
        [one] отрезок
        [few] отрезка
       *[many] отрезков
    }
count-box-changes =
    { $number } { $number ->
        [one] смена
        [few] смены
       *[many] смен
    } ящика
count-sessions =
    { $number } { $number ->
        [one] серия
        [few] серии
       *[many] серий
    } толчков

deadlock-dead-square = этот ящик никогда не попадёт на цель
deadlock-frozen = эти ящики блокируют друг друга
deadlock-corral = эту область уже не открыть
deadlock-unreachable-goal = до этой цели не дойдёт ни один ящик
deadlock-no-matching = не все эти ящики могут попасть на цели

difficulty-easy = легко
difficulty-medium = средне
difficulty-hard = сложно

do-up = Вверх
do-back-up-everything = Резервная копия
    .words = бэкап архив zip устройство перенести восстановить сохранить всё
do-left = Влево
do-down = Вниз
do-right = Вправо
do-cursor-go-on = Курсор; дальше
do-close = Закрыть
do-choose = Выбрать
do-undo = Отменить
    .words = отмена назад ошибка
do-redo = Вернуть
    .words = повторить вперёд вперед
do-a-push-back = На толчок назад
do-a-push-forward = На толчок вперёд
do-restart = Заново
    .words = сброс сначала начать перезапуск
do-redo-all = Вернуть всё
do-replay = Повтор
    .words = смотреть просмотр решение воспроизвести
do-bookmark = Закладка
    .words = отметить запомнить снимок
do-list-the-lines = Список вариантов
    .words = варианты ветки дерево история закладки
do-play-in-reverse = Обратная игра
    .words = наоборот реверс тянуть с конца
do-solutions = Решения
    .words = рекорды лучшие результаты
do-next-stretch = Следующий участок
do-previous-stretch = Предыдущий участок
do-try-again = Ещё раз
do-better-way = Как лучше
do-report = Открыть отчёт
do-watch-the-result = Смотреть итог
do-leave-it-running = Оставить в фоне
do-start = Начать
do-save-in-a-file = В файл
do-add-a-note = Добавить заметку
do-sort = Порядок
    .words = сортировать сортировка
do-splice = Склеить
do-join-or-splice = Соединить или склеить варианты
    .words = встреча связать объединить
do-copy-save-or-link = Копировать, сохранить, поделиться
    .words = поделиться копировать сохранить буфер обмена поле позиция ходы решение xsb lurd url адрес отправить
do-go-to-a-move = Перейти к ходу
    .words = номер прыгнуть
do-solve = Решить
do-optimize = Улучшить
do-optimize-or-solve = Улучшить или решить
    .words = сократить оптимизировать меньше ходов толчков решатель оптимизатор остановить
do-review = Разбор
    .words = анализ сравнить график лишние ходы
do-hint = Подсказка
    .words = помощь совет намёк намек застрял
do-idea = Идея
    .words = объяснить замысел хитрость приём прием застрял
do-next-idea = Ещё идея
do-why-is-it-lost = Почему это тупик?
    .words = объяснить проигрыш причина
do-show-why = Почему?
do-watch-a-try = Показать
do-next-try = Ещё попытка
do-can-i-win = Решаемо?
    .words = можно выиграть тупик проигрыш проверить
do-take-me-back = Отмотать
    .words = назад вернуться откат ошибка
do-fewer-moves = Меньше ходов
do-fewer-pushes = Меньше толчков
do-previous-level = Пред. уровень
do-next-level = След. уровень
    .words = следующий пропустить дальше
do-next-unsolved = След. нерешённый
do-levels = Уровни
    .words = библиотека обзор поиск сборник коллекция
do-map = Карта
    .words = главы прогресс
do-endless-daily = Случайные уровни, задача дня
    .words = без конца генератор новый бесконечный ежедневный
do-open = Открыть
    .words = файл папка загрузить
do-level-editor = Редактор уровней
    .words = создать нарисовать сделать конструктор
do-copy-the-board = Копировать поле
do-copy-the-moves = Копировать ходы
do-import = Импорт
do-import-records = Импорт решений
    .words = рекорды загрузить импортировать
do-paste = Вставить
    .words = буфер обмена
do-zoom-in = Крупнее
    .words = увеличить приблизить масштаб
do-zoom-out = Мельче
    .words = уменьшить отдалить масштаб
do-zoom-to-fit = Всё поле
do-options = Настройки
    .words = параметры опции язык клавиатура скин тема громкость
do-sound-on-off = Звук вкл./выкл.
    .words = выключить включить тишина аудио
do-full-screen = Весь экран
do-menu = Меню
do-fewer-words-more-words = Кратко или подробно
    .words = коротко меньше больше слов
do-help = Справка
    .words = помощь как играть правила
do-quit = Выход
    .words = выйти закрыть завершить
do-about = Описание
do-bin = Корзина
    .words = мусор восстановить удалённые удаленные
do-edit = Править
do-bring-back = Вернуть
do-rename = Название
do-duplicate = Дубликат
do-move-to = Перенести
do-copy-to = Копировать
do-delete = Удалить
do-move-it-up = Поднять
do-move-it-down = Опустить
do-move-it-to-another-file = Перенести в другой файл
do-copy-it-to-another-file = Копировать в другой файл
do-about-the-collection = О сборнике
    .words = название автор заметки
do-watch = Смотреть
do-copy = Копировать
do-stop-waiting = Не ждать
do-turn-right = Поворот вправо
    .words = повернуть вращать
do-turn-left = Поворот влево
    .words = повернуть вращать
do-mirror = Зеркало
do-go-there = Перейти
do-name-it = Назвать
do-remove-bookmark = Убрать закладку
do-a-page-up = Страница вверх
do-a-page-down = Страница вниз
do-to-the-first = К первому
do-to-the-last = К последнему
do-back = Назад
do-step = Вперёд
do-faster = Быстрее
do-slower = Медленнее
do-take-over = Играть отсюда
do-pause-go-on = Пауза; дальше
do-to-the-start = В начало
do-to-the-end = В конец
do-next-row = След. строка
do-next-row-done = След. ряд; готово
do-go-back-to-the-saved-level = Вернуть сохранённый уровень
    .words = откатить сбросить
do-erase = Стереть
do-draw-with-symmetry = Рисовать симметрично
    .words = зеркало симметрия
do-wall-in-the-floor = Обнести пол стенами
do-remove-needless-walls = Убрать лишние стены
do-select = Область
do-select-all = Выделить всё
do-turn = Поворот
    .words = повернуть вращать
do-flip = Переворот
do-play = Играть
    .words = попробовать проверить тест
do-start-from-the-position-reached = Начинать с достигнутой позиции
do-show-unused-floor-dead-squares = Показать лишний пол, мёртвые клетки
do-make-it-harder = Сделать сложнее
    .words = усложнить улучшить предложить
do-keep-making-it-harder = Усложнять дальше
    .words = улучшать развивать искать
do-keep-going = Дальше
do-stop = Стоп
do-ideas = Идеи
    .words = объяснить замысел хитрость приём прием
do-test-my-idea = Проверить мою идею
    .words = обойти побочное решение
do-use-as-note = В заметки
do-watch-it = Смотреть
do-place-the-boxes = Расставить ящики
    .words = сгенерировать генератор
do-save = Сохранить
    .words = записать
do-save-as = Сохранить как
    .words = копия файл
do-title-author-and-notes = Название, автор, заметки
    .words = имя переименовать описание
do-new-level = Новый уровень
do-unsaved-drafts = Черновики
do-rename-move-or-delete-levels = Упорядочить уровни
    .words = переименовать перенести переместить удалить порядок
do-new-collection = Новый сборник
    .words = файл коллекция
do-wall = Стена
do-box = Ящик
do-goal = Цель
do-player = Игрок
do-floor = Пол
do-start-of-row = Начало ряда
do-end-of-row = Конец ряда
do-box-on-goal = Ящик на цели
do-player-on-goal = Игрок на цели
do-erase-left = Стереть слева
do-bring-a-level-back-from-the-bin = Вернуть уровень из корзины
    .words = корзина восстановить удалённые удаленные
do-leave-editor = Закрыть редактор
do-next = Другое
do-accept = Принять
do-leave-it = Не надо
do-done = Готово
do-harder = Сложнее
do-new = Новый
do-filter-by-result = Фильтр по результату
do-filter-by-size = Фильтр по размеру
do-order = Порядок
    .words = сортировать сортировка
do-grid-or-list = Сетка или список
do-favourite = Избранное
do-rename-reorder = Упорядочить
do-forget = Забыть
    .browser = Удалить файл
do-to-the-tree-fold = К дереву; свернуть
do-unfold-to-levels = Развернуть; к уровням
do-tree-or-levels = Дерево или уровни
do-edit-this-level = Править уровень
do-show = Показать
do-endless = Случайные
do-up-no-pull = Вверх без ящика
do-next-line = Следующий вариант
do-left-no-pull = Влево без ящика
do-down-no-pull = Вниз без ящика
do-right-no-pull = Вправо без ящика
do-play-it-out = Решить за меня
    .words = решатель решение сдаться доиграть закончить
do-share = Поделиться
do-save-the-board = Сохранить поле
do-export-my-work = Экспорт прогресса
    .words = решения экспортировать выгрузить
do-back-to-the-draft = К черновику
do-stop-here = Стоп
do-skip = В конец
do-forwards = Прямая игра
do-keep-trying = Искать дальше
do-join = Соединить
do-lines = Варианты
do-endless-levels = Случайные уровни
do-draw-your-own = Нарисовать свой
do-folder-above = Папка выше
do-complete-the-name = Дополнить имя
do-more = Ещё
do-change = Изменить
do-ok = ОК
do-pause = Пауза
do-go-on = Далее
do-list = Список
do-grid = Сетка
do-next-chapter = Следующая глава

editor-needs-level = Сначала нужен готовый уровень, а пока { $fault }.
editor-play-first = Сначала доиграйте до нужной позиции ({ $key }) и вернитесь.
    .touch = Сначала доиграйте до нужной позиции и вернитесь.
editor-select-first = Сначала выделите область: { $key }.
    .touch = Сначала обведите участок кистью «Область».
editor-nothing-to-save = Сохранять пока нечего.
editor-no-drafts = Других несохранённых черновиков нет.
editor-now = Теперь на { $name } { $tile }.
editor-squares-changed = Изменено клеток: { $count }.
editor-words-changed = Изменились название, автор или заметки.
editor-untitled = Без названия
editor-not-saved = { $problem }. { $draft }
editor-saved = Сохранено как уровень { $number } в { $file }.
editor-saved-beside = Он добавлен отдельно: открытый вами уровень изменён или удалён.
editor-saved-outdated =
    То, что больше не решает уровень, оставлено как { $outdated } { $outdated ->
        [one] сохранение
        [few] сохранения
       *[many] сохранений
    }.
editor-saved-in-slc = SLC не хранит заметки и решения: они остаются в черновике, сохранить их поможет { $key }.
editor-saved-broken = Играть в него пока нельзя.
editor-how-to-begin = { $key } создаёт новый уровень.
    .touch = Кнопка «Новый» создаёт новый уровень.
editor-other-drafts =
    { $key } покажет ещё { $others } { $others ->
        [one] черновик
        [few] черновика
       *[many] черновиков
    }.
editor-solvable-proved = Решается: { $score } (минимум доказан).
editor-solvable-so-far = Решается: { $score } (пока что).
editor-solvable = Решается: { $score } (минимум не доказан).
editor-rating = Сложность { $rating }.
editor-size = Размер
editor-no-fit = Не помещается: { $cause }.
editor-walled = Вокруг ящиков, целей и игрока все стены на месте.
editor-no-needless-wall = Лишних стен нет.
editor-no-copy = Не удаётся скопировать: { $cause }.
editor-no-board = Во вставленном тексте нет поля.
editor-new-for = Новый уровень для { $name }.
editor-draft-waits = Черновик дождётся вашего возвращения в редактор.
editor-drafts = Черновики
editor-draft-kept = Ваш черновик сохранён.
editor-nothing-kept = Ничего не сохранено: черновик не удаётся записать. Если выйти сейчас, он пропадёт.
    .browser = Ничего не сохранено: черновик не удаётся записать. Если закрыть страницу, он пропадёт.
editor-resumed-draft = Вот ваш несохранённый черновик.
editor-resumed-changes = Вот ваши несохранённые правки: { $key } отменит их.
editor-unknown-signs = Неизвестные знаки показаны как пол и так же сохранятся.
editor-copy = Это копия для { $file }.
editor-greeting = Печатайте или рисуйте, чтобы изменить уровень.
    .touch = Рисуйте, чтобы изменить уровень.
editor-dead-later = Мёртвые клетки появятся, когда получится уровень.
editor-dead =
    Затенено: { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, откуда ящику не попасть на цель.
editor-unused-later = Лишний пол появится, когда найдётся решение.
editor-unused =
    С точками: { $squares } { $squares ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, где решение не проходит. В рамке: { $boxes } { $boxes ->
        [one] ящик, который
        [few] ящика, которые
       *[many] ящиков, которые
    } можно не двигать.
editor-empty = Пустое поле.
editor-not-level = Ещё не уровень: { $fault }.
editor-thinking = Думаю...
editor-unknown = Неясно: решатель не успел найти решение.
editor-deadlocked = Не решается: { $kind }.
editor-exhausted = Не решается: все пути ведут в тупик.
editor-box-at-fault = Не решается: виноват отмеченный ящик.
editor-boxes-at-fault = Не решается: даже без остальных отмеченные ящики не все попадут на цели.
editor-ideas =
    { $count } { $count ->
        [one] идея
        [few] идеи
       *[many] идей
    }.
editor-twin-place = { $collection }, уровень { $number }
editor-unwritable = Не удаётся записать черновик
editor-new = новый
editor-new-in = новый, для { $name }
editor-changed = { $name } { $number }, изменён
editor-unchanged = { $name } { $number }, сохранён
editor-symmetry = Симметрия
editor-goals = Цели
editor-how-to-select = Перейдите в противоположный угол. Затем { $enter } позволит двигать выделенное.
    .touch = Ведите до противоположного угла.
editor-how-to-move = Двигайте выделенное стрелками или мышью. Знак или кисть заполнят его.
    .touch = Перетащите выделенное, чтобы сдвинуть. Кисть заполнит его.
editor-how-to-start = { $key } сделает достигнутую позицию начальной.
editor-open = В отмеченных местах пол не огорожен. { $key } обнесёт его стенами.
editor-twin = Такая задача уже есть в библиотеке: { $twin }.
editor-strays =
    Ящик или цель недоступны игроку на { $strays } { $strays ->
        [one] клетке
        [few] клетках
       *[many] клетках
    }.
editor-how-to-draw = Печатайте: # стена, $ ящик, . цель, @ игрок. Или рисуйте мышью.
    .touch = Выберите кисть и рисуйте пальцем.

ending-thanks = Смена окончена, солнце взошло. Спасибо за игру.
ending-title = Конец

endless-title = Случайные, { $difficulty }
endless-daily = Задача дня
endless-for-everyone = одна на всех
endless-new = Новые уровни

error-own-words = { $file }:{ $line }: сообщение составлено с ошибкой и не используется
error-large-backup = { $path }: файлы резервной копии вместе превышают предел в { $limit } МиБ
error-illegal-move = ход { $number } ({ $way }) невозможен: { $cause }
error-line-too-long = в варианте может быть не больше { $millions } млн ходов
error-unknown-sign = { error-subject } содержит { $sign }, а клетка обозначается одним из знаков #@+$*. или пробелом
error-other-game = { error-subject } относится к игре { $game }, правила которой отличаются от сокобана
error-no-level = уровень не найден: ожидаются ряды из # (стена), @ (игрок), $ (ящик) и . (цель) или XML в формате SLC
error-xml = XML повреждён: { $cause }
error-run-length = запись повтора не закончена: ожидается, например, 3r или 2(ud)
error-entangled = это изменение затронуло бы другие уровни файла
error-no-place = в SLC нет места для заметок и ходов, а файл .sok их сохранил бы
error-not-text = в файле есть нетекстовые байты, и при изменении они пропали бы
error-in-level = уровень { $level }: { $cause }
error-read = не удаётся прочитать { $path }: { $cause }
error-write = не удаётся записать { $path }: { $cause }
error-empty-folder = { $path }: в этой папке нет файлов с уровнями; ожидаются .xsb, .sok, .slc или .txt
error-empty-archive = { $path }: в этом архиве нет файлов с уровнями; ожидаются .xsb, .sok, .slc или .txt
error-large-archive = { $path }: после распаковки { $limit }
error-packed = нельзя изменить { $path }: файл сжат; распакуйте его или сохраните в другой
error-unchangeable = нельзя изменить { $path }: { $cause }
error-changed = файл { $path } изменён другой программой и оставлен как есть
error-draft-in-use = Этот черновик открыт в другом редакторе.
error-busy = не удаётся записать { $path }: файл заблокирован другой программой Sokoban, возможно приостановленной
error-newer = файл { $path } создан более новой версией игры (формат { $version }) и оставлен как есть
error-at-line = { $file }:{ $line }: { $cause }
error-in-file = { $file }: { $cause }
error-too-large = { error-subject } превышает предельный размер { $side } × { $side }
error-no-player = { error-subject } не содержит игрока
error-second-player = { error-subject } содержит второго игрока: столбец { $column }, ряд { $row }
error-no-box = { error-subject } не содержит ящиков, доступных игроку
error-unequal =
    { error-subject } содержит { $boxes } { $boxes ->
        [one] ящик
        [few] ящика
       *[many] ящиков
    }, но { $goals } { $goals ->
        [one] цель
        [few] цели
       *[many] целей
    }
error-subject = { $level ->
        [0] поле
       *[other] уровень { $level }
    }

filter-all = Все
filter-unsolved = Нерешённые
filter-begun = Начатые
filter-begun-about = начаты, но ещё не решены
filter-helped = С подсказкой
filter-helped-about = решены только с подсказкой
filter-above-par = Хуже нормы
filter-above-par-about = решены, но ходов больше нормы
filter-favourites = Избранные
filter-any-size = Любой размер
filter-small = Малые
filter-small-about = до 8 по длинной стороне
filter-medium = Средние
filter-medium-about = от 9 до 12
filter-large = Большие
filter-large-about = от 13 до 20
filter-huge = Огромные
filter-huge-about = 21 и больше
filter-few-boxes = 1-3 ящика
filter-some-boxes = 4-6 ящиков
filter-many-boxes = 7-12 ящиков
filter-crowded = 13+ ящиков
filter-usual-order = По порядку
filter-usual-order-about = или сначала лучшие совпадения
filter-smallest = Сначала малые
filter-largest = Сначала большие
filter-fewest-boxes = Меньше ящиков
filter-most-boxes = Больше ящиков
filter-show = Показать
filter-order = Порядок

flaw-damaged = файл повреждён и будет сохранён ({ $detail })
flaw-not-toml = { $detail }; файл оставлен как есть и не используется
flaw-not-unicode = текст не в UTF-8; файл оставлен как есть и не используется
flaw-setting = неизвестная настройка { $name }; ожидается { $known } или [keys]
flaw-choice = для { $name } допустимы значения: { $choices }
flaw-text = значение { $name } должно быть текстом в кавычках
flaw-key-list = значение { $name } в [keys] должно быть списком вида ["z", "f5"]
flaw-command = неизвестная команда { $name } в [keys]
flaw-key = неизвестная клавиша "{ $name }"; ожидается один символ или имя вроде "left", "f5" или "ctrl+z"

go-title = Перейти к ходу
go-about = Число от 0 (начало) до { $length }.
go-wrong = В этом варианте ходы от 0 до { $length }.

help-drawing = Набирайте уровень, как в текстовом файле: # стена, $ ящик, . цель, @ игрок. Или рисуйте мышью.
    .touch = Выберите кисть и рисуйте одним пальцем. Кисть «Пол» стирает. Двумя пальцами меняйте масштаб и двигайте поле.
help-kept-in-browser = Ваш прогресс хранится в этом браузере. Пункт меню «Резервная копия» перенесёт его на другое устройство.
help-dragging = Ящик, цель и игрока можно перетаскивать. Правая кнопка мыши стирает. Строка над полем говорит, решается ли уровень.
    .touch = Ящик, цель и игрока можно перетаскивать. Текст над полем говорит, решается ли уровень.
help-rules = Поставьте каждый ящик на цель. Толкать можно только по одному, а тянуть нельзя.
help-moving = Ходите стрелками или { $letters }. Или щёлкните по клетке, чтобы пойти туда, а ящик перетащите мышью.
    .touch = Проведите пальцем, чтобы шагнуть, и ведите дальше, чтобы идти. Коснитесь клетки, чтобы пойти туда. Перетащите ящик или коснитесь его, а затем отмеченной клетки. Двумя пальцами меняйте масштаб и двигайте поле.
help-undoing = { $undo } или правая кнопка мыши отменяет ход, { $restart } начинает заново. Все ваши попытки сохраняются.
    .touch = Удерживайте { $undo }, чтобы отойти дальше назад, или тяните полосу ходов. Все ваши попытки сохраняются.
help-stuck = Застряли? { $verdict } скажет, можно ли ещё выиграть, а { $hint } даст подсказку.
    .touch = Застряли? Нажмите { $hint } или спросите { $verdict }.
help-menu = В меню есть все команды и их клавиши.
    .touch = В меню есть все команды.
help-levels-folder = Ваши уровни: { $path }
help-settings-file = Настройки: { $path }

import-done = Импортировано: { $amount }.
import-running = Идёт импорт...
import-offer =
    Решения из этого файла лучше ваших рекордов на { $levels } { $levels ->
        [one] уровне
        [few] уровнях
       *[many] уровнях
    }. Если они ваши, { $key } импортирует их.
import-title = Импорт решений
import-from = Откуда
import-collection = этот сборник
import-folder = целая папка
import-as = Считать их
import-own = моими
import-helped = с подсказкой
import-counting = Считаю...
import-nothing = Всё это у вас уже есть.
import-will-add = Будет добавлено: { $amount }.
import-amount =
    { $solutions } { $solutions ->
        [one] решение
        [few] решения
       *[many] решений
    }{ $records ->
        [0] { "" }
        [one] , новый рекорд на { $records } уровне
       *[other] , новые рекорды на { $records } уровнях
    }{ $bookmarks ->
        [0] { "" }
        [one] , а также { $bookmarks } сохранение
        [few] , а также { $bookmarks } сохранения
       *[many] , а также { $bookmarks } сохранений
    }

join-list = { $first }, { $next }
join-sentences = { $first } { $next }
join-more = и ещё { $count }

key-typed = «{ $name }»
key-in-menu = «{ $label }» в меню

keycap-space = Пробел
keycap-left = Влево
keycap-up = Вверх
keycap-right = Вправо
keycap-down = Вниз
keycap-enter = Enter
keycap-esc = Esc
keycap-tab = Tab
keycap-backspace = Backspace
keycap-insert = Insert
keycap-delete = Delete
keycap-home = Home
keycap-end = End
keycap-pageup = PgUp
keycap-pagedown = PgDn

level-number = Уровень { $number }
level-credit = автор: { $author }
level-pushes = Толчки
level-pulls = Тяги
level-not-saved = Не сохранено
level-moves = Ходы
level-boxes = Ящики

limit-file = файл превышает предел в { $mebibytes } МиБ
limit-moves = список ходов превышает предел в { $millions } млн
limit-nesting = группы повторов вложены слишком глубоко
limit-expansion = в развёрнутом виде файл превышает предел в { $millions } млн клеток и ходов

lines-saved-game = Сохранение
lines-in-file = В файле: { $name }
lines-forward = Вариант { $number }
lines-reverse = Обратный вариант { $number }
lines-bookmarked = { $line }, с закладкой
lines-named = { $line }: { $name }
lines-removed-bookmark = Убранная закладка
lines-named-bookmark = Закладка: { $name }
lines-name-how = Имя необязательно. Оно видно в списке вариантов.
lines-name = Имя закладки
lines-of-file = Этот вариант принадлежит файлу уровня.
lines-unmarked = Закладка убрана. { $again } вернёт её.
    .touch = Закладка убрана.
lines-title = Варианты и закладки
lines-how = Сохраняется каждый вариант с толчком. Чем позже он ответвляется, тем правее стоит.
lines-parts-at-start = Ответвляется в начале
lines-parts-after = Ответвляется после хода { $fork }
lines-current = Текущий вариант
lines-from-file = Из файла уровня. Игра с этого места считается подсказкой.
lines-won = победа
lines-can-win = решаемо
lines-lost = тупик
lines-one-of = Вариант { $number } из { $count }. { $list } покажет список.
lines-marked = Закладка поставлена. Ещё раз { $again } — дать ей имя, { $list } — список.
lines-none = Вариантов пока нет. Каждый, что вы попробуете, сохранится.

list-position = { $number } из { $length }

loading-making = Создаю уровень... { $percent }%
loading-opening = Открываю... { $key } — не ждать.
    .touch = Открываю...
loading-failed = На этот раз уровень не получился. Попробуйте ещё раз.

# Ящик и цель в `$it` и `$goal` годятся в именительный и винительный падежи, клетка — только в именительный.
idea-move = Придётся столкнуть { $it } с цели.
idea-one-moves = Посмотрите на { $it }: один из них должен сойти с цели.
idea-visit = Вам понадобится { $it }: одному ящику придётся сделать туда крюк.
idea-enter = Вам понадобятся { $it }: ящику придётся сделать крюк через одну из них.
idea-avoid = На вид { $it } безопасна, но ящик на ней — это проигрыш.
idea-pass = Первый ящик, попавший на { $it }, не сможет там остаться.
idea-pause = За один заход { $it } до цели не довести: ему придётся подождать, пока сдвинется другой.
idea-retreat = Прежде чем встать на место, { $it } должен отойти дальше от целей.
idea-return = Придётся отодвинуть { $it }, а позже вернуть туда, где он сейчас.
idea-order = Нужно занять { $it } раньше, чем { $goal }.
idea-first = Первой нужно занять { $it }.
idea-last = Последней нужно занять { $it }.
idea-only = Сначала толкайте { $it }: толчок любого другого ведёт в тупик.
idea-waits = Пусть { $it } пока постоит: любой его толчок ведёт в тупик.
idea-own = Только { $it } может в итоге занять { $goal }.
idea-wrong = Как бы ни казалось, { $it } не должен в итоге занять { $goal }.
idea-way-move = Один из путей: столкнуть { $it } с цели.
idea-way-visit = В одном из решений нужна { $it }: ящик делает туда крюк.
idea-way-retreat = Один из путей: сначала отвести { $it } дальше от целей.
idea-way-order = Один из путей: занять { $it } раньше, чем { $goal }.
idea-way-first = Один из путей: первой занять { $it }.
idea-way-last = Один из путей: последней занять { $it }.
idea-way-only = Один из путей: первым толкнуть { $it }.
idea-way-own = Один из путей: поставить { $it } на { $goal }.
idea-number = Идея { $number } из { $count }.
idea-more = { $key } покажет следующую.
    .touch = Есть и другие.
idea-none = Вы ещё можете выиграть, и особых хитростей я дальше не вижу. { $key } даст подсказку.
    .touch = Вы ещё можете выиграть, и особых хитростей я дальше не вижу. Если хотите, возьмите подсказку.

lost-by-search = Дело сразу во многих ящиках, и доказывает это только полный перебор.
lost-by-few = Даже без остальных эти ящики ({ $count }) не смогли бы все попасть на цели.
lost-by-all = Все эти ящики мешают друг другу.
lost-dead-square =
    { $count ->
        [1] Этот ящик никогда не попадёт на цель.
       *[other] Эти ящики никогда не попадут на цели.
    }
lost-frozen = Эти ящики блокируют друг друга.
lost-corral = Эту область уже не открыть.
lost-unreachable-goal = До этой цели не дойдёт ни один ящик.
lost-no-matching = Не все эти ящики могут попасть на цели.

map-legend-helped = с подсказкой
map-legend-unaided = без подсказок
map-legend-par = норма
map-title = Карта
map-chapter-opens = Глава { $number }: { $title }. { $motto }
map-chapter = Глава { $number } из { $count }
map-results = Решено: { $part } из { $whole }, без подсказок: { $unaided }, в норме: { $at_par }.
map-solved = Решено
map-unaided = Без подсказок
map-at-par = В норме
map-perfect = Ни одного лишнего хода. Безупречно.
map-all-unaided = Всё своими силами. Осталось только уложиться в нормы.
map-all-solved = Все ящики на местах. А без подсказок сможете?
map-unfinished = Остальное вас подождёт.

measure-moves = ходы
measure-pushes = толчки
measure-box-lines = отрезки
measure-box-changes = смены ящика
measure-sessions = серии толчков

menu-nothing-found = Здесь нет команды с таким названием.
menu-how = Выберите группу или введите текст для поиска.

musing-how = { $enter } добавит её в заметки уровня.
    .touch = Её можно сделать заметкой уровня.
musing-noted = Добавлено в заметки: { $note }
musing-none = Идей не найдено: выигрывают естественные ходы или ни один приём не обязателен. { $key } проверит вашу.
    .touch = Идей не найдено: выигрывают естественные ходы или ни один приём не обязателен.
musing-later = Идеи появятся, когда найдётся решение.
musing-testing = Ищу решение в обход вашей идеи...
musing-proved = Доказано: без неё не обходится ни одно решение.
musing-avoided = Есть решение в обход вашей идеи. { $enter } покажет его.
    .touch = Есть решение в обход вашей идеи.
musing-unknown = Неясно: поиск не нашёл ни решения без вашей идеи, ни доказательства, что его нет.

name-noun =
    { $thing ->
        [box] ящик
        [goal] цель
       *[square] клетка
    }
name-starred =
    { $count ->
        [1] { name-noun }
       *[other] { $thing ->
            [box] ящики
           *[square] клетки
        }
    } со звёздочкой
name-at =
    { $count ->
        [1] { name-noun }
       *[other] { $thing ->
            [box] ящики
           *[square] клетки
        }
    } { $squares }
name-place =
    { $side ->
        [only] { $noun }
        [top] { $noun } сверху
        [bottom] { $noun } снизу
        [left] { $noun } слева
        [right] { $noun } справа
       *[none] { $noun } (ряд { $row }, столбец { $column })
    }
name-goal = цель { $number }

offer-add-wall = добавить стену
offer-remove-wall = убрать стену
offer-move-goal = передвинуть цель
offer-move-box = передвинуть ящик
offer-move-player = передвинуть игрока
offer-place-boxes = расставить ящики
offer-rework = переделать уровень
offer-too-large = это работает, если пол не больше { $width } × { $height }
offer-too-many-positions = это работает, пока решаемых позиций не больше миллиона: уберите часть целей или пола
offer-no-goal = нет цели, на которую можно поставить ящик
offer-unsolvable = не на каждую цель можно поставить ящик
offer-only = Предложение: { $kind }.
offer-one-of = Предложение { $number } из { $count }: { $kind }.
offer-rating = Сложность { $rating } (была { $before }).
offer-none = Мелкие правки его не усложняют. { $key } поищет среди более крупных.
offer-hardest = Это уже самая трудная расстановка.
offer-going-on = Усложняю, пока вы не остановите: { $stop }.
    .touch = Усложняю, пока вы не остановите.
offer-tried = Проверено правок: { $count }.
offer-timed-out = За отведённое время ничего не нашлось.
offer-refused = Предложить нечего: { $cause }.
offer-searching = Ищу... Это работает с полом до { $width } на { $height }, примерно при пяти ящиках на 50 клеток.
offer-how-one = { $enter } — принять, { $close } — оставить уровень как есть.
    .touch = Примите его или оставьте уровень как есть.
offer-how-many = { $enter } — принять, стрелки — посмотреть другие, { $close } — отказаться.
    .touch = Примите его, посмотрите другое или оставьте уровень как есть.

open-folder = Открыть эту папку
open-typed = Открыть введённое
open-title = Открыть

optimize-title = Улучшить или решить
optimize-subject = { $subject }: { $goal }.
optimize-goal = Искать
optimize-moves = меньше ходов
optimize-pushes = меньше толчков
optimize-box-lines = меньше отрезков
optimize-any = любое решение
optimize-proved-moves = минимум ходов
optimize-proved-pushes = минимум толчков
optimize-scope = Где
optimize-level = этот уровень
optimize-collection = этот сборник
optimize-records = все мои рекорды
optimize-range = Менять толчки
optimize-borrow = Другие решения
optimize-others = учитывать
optimize-no-others = не учитывать
optimize-cores = Ядра
optimize-all-cores = все
optimize-one-core = одно
optimize-result = Итог: { $score }
optimize-running-about = Поиск идёт, пока вы играете на этом или другом уровне. Каждое улучшение сразу сохраняется.
optimize-kept-about = Найденное попадёт в ваши решения с пометкой «с подсказкой».
optimize-unsolved-about = В сборнике по очереди решаются уровни, которые вы ещё не прошли.
optimize-scope-about = Уровни улучшаются по очереди, каждый от вашего рекорда, а отчёт показывает, как идут дела.
optimize-range-about = Меняться могут только эти толчки и подходы к ним.
optimize-borrow-about = Берёт лучшие части других ваших решений этого уровня.
optimize-cores-about = С одним ядром компьютер остаётся свободен для других дел.
optimize-fewer-about = Сокращает решение, пока вы не остановите поиск или не будет доказано, что лучше нельзя.
optimize-box-lines-about = Отрезок — это толчки подряд по прямой. Счёт читается как ходы/толчки/отрезки.
optimize-any-about = Решатель ищет с начальной позиции, пока не решит или пока вы его не остановите.
optimize-proved-about = Решатель принимает только доказанный минимум; это для небольших уровней.

option-language = Язык
option-language-about = «Авто» — как в системе. Переводы выполнены языковой моделью.
option-terse = Кратко
option-terse-about = В ходах называются только клетки.
option-title = Настройки
option-on = вкл.
option-off = выкл.
option-skin = Скин
option-skin-about = Рисует поле скином из YASC, JSoko или другой программы.
option-layout = Клавиатура
option-layout-about = В QWERTY ходят клавишами WASD. В AZERTY — ZQSD, отмена — W, выход — X. Любую клавишу можно сменить в файле настроек.
    .browser = В QWERTY ходят клавишами WASD. В AZERTY — ZQSD, отмена — W.
option-animation = Анимация
option-animation-about = Плавные шаги, толчки и движение камеры.
option-speed = Скорость
option-speed-about = Скорость анимации ваших ходов. Клавиши её никогда не ждут.
    .touch = Скорость анимации ваших ходов.
option-sound = Звук
option-sound-about = У окна и у терминала эта настройка своя.
    .touch = Издаёт ли игра звуки.
    .browser = Шаги, толчки и победы.
option-volume = Громкость
option-volume-about = Громкость звуков в процентах.
option-full-screen = Весь экран
option-full-screen-about = Занимает ли окно весь экран.
option-coach = Сообщать о тупике
option-coach-about = В режиме «по запросу» игра сама говорит лишь об очевидном, например о ящике в углу.
option-dead = Затенять мёртвые клетки
option-dead-about = С мёртвой клетки ящик никогда не попадёт на цель.
option-theme = Тема
option-theme-about = В контрастной теме не нужно различать цвета.
option-scale = Размер текста
option-scale-about = «Авто» — по размеру окна.
    .touch = «Авто» — под ваш экран.
    .browser = «Авто» — по размеру экрана.
option-ascii = Только ASCII
option-ascii-about = Для терминалов и шрифтов без псевдографики.
option-box-route = Путь ящика
option-box-route-about = На чём экономить, когда вы указываете ящику клетку.

par-optimal =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } (минимум)
par-best-known =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } (лучшее известное)

paste-neither = Вставленный текст — не уровень и не ходы (l, u, r, d).
paste-cut-link = В этой ссылке нет целого уровня. Возможно, она обрезана.
paste-name = вставленный текст
paste-illegal = Вставленные ходы не подходят к этому уровню: { $cause }.
paste-too-long = Вставлено слишком много ходов: { $cause }.
paste-from-start =
    Вставлено и сыграно с начала: { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }. { $undo } отменит это.
paste-from-here =
    Вставлено и сыграно с вашей позиции: { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }. { $undo } отменит это.
paste-level = Уровень вставлен и сохранён в { $file }.
    .browser = Поставьте каждый ящик на цель.
paste-collection =
    Сборник из { $count } { $count ->
        [one] уровня
        [few] уровней
       *[many] уровней
    } вставлен и сохранён в { $file }.

plain-welcome = Вводите ходы, например r или rrd. «look» опишет уровень, «help» расскажет остальное.
plain-paste = Вставьте уровень или ходы, а затем строку со словом «end».
plain-beyond = Это за пределами поля.
plain-no-board = Здесь нет поля. «cancel» вернёт назад.
plain-nothing = Ничего не изменилось.
plain-help-moves = l, u, r и d — это влево, вверх, вправо и вниз, так что rrd или 2rd — три хода. «go c2» ведёт на клетку, «push c2 e2» перемещает ящик с одной клетки на другую. К «undo» и «redo» можно добавить число: «undo 3». «restart» начинает заново.
plain-help-questions = «look» описывает уровень, «look c3» — одну клетку. «where» говорит, где вы, «where c3» — куда может попасть этот ящик. «boxes» и «goals» перечисляют ящики и цели, «pushes» — возможные толчки. «row 2» и «column c» читают ряд и столбец, «board» выводит поле в XSB. «repeat» повторяет последний ответ, «terse» сокращает все ответы.
plain-help-lists = Число выбирает пункт, а «select 3» только выделяет его. «type слова» вводит текст. «cancel» возвращает назад.
plain-help = Поставьте каждый ящик на цель; тянуть ящики нельзя. Клетки называются, например, c2; a1 — слева вверху. «push c2 e2» перемещает ящик, а l, u, r или d делает шаг. «look» описывает уровень, «pushes» говорит, что можно толкнуть. «undo» отменяет, «hint» подсказывает, в «menu» есть все команды, «quit» завершает игру. Чтобы узнать больше, введите «help» и затем moves, questions, lists или commands.
    .browser = Поставьте каждый ящик на цель; тянуть ящики нельзя. Клетки называются, например, c2; a1 — слева вверху. «push c2 e2» перемещает ящик, а l, u, r или d делает шаг. «look» описывает уровень, «pushes» говорит, что можно толкнуть. «undo» отменяет, «hint» подсказывает, в «menu» есть все команды. Чтобы узнать больше, введите «help» и затем moves, questions, lists или commands.
plain-needs-square = После «{ $word }» нужна клетка, например: { $word } c2
plain-needs-squares = После «{ $word }» нужны ящик и клетка для него, например: { $word } c2 e2
plain-needs-number = После «{ $word }» нужно число, например: { $word } 2
plain-needs-letter = После «column» нужна буква, например: column c
plain-did-you-mean = Здесь нет команды «{ $line }». Может быть, «{ $command }»?
plain-empty-list = Список пуст. «cancel» вернёт назад.
plain-choose = Введите число от 1 до { $length } или «cancel».
plain-unknown = «{ $line }» — не команда и не ходы. «help» расскажет больше.

play-first-tip = { $tip } Ходите стрелками или { $letters }.
    .touch = { $tip } Для хода проведите пальцем.
play-too-many-moves = Слишком много ходов: { $limit }.
play-flag-helped = С подсказкой
play-forwards = Снова прямая игра.
play-skipped = Пропущено: { $broken }
play-collection-ends = Вы дошли до конца сборника «{ $title }».
play-taken-over = С хода { $place } играете вы. Остальные ходы можно вернуть.
play-line-kept =
    Прежний вариант ({ $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }) сохранён: { $key } вернёт его.
play-trial = Проба черновика
play-best-helped = С подск.
play-best = Рекорд
play-flag-reverse = Обратная
play-flag-bookmark = Закладка
play-par = Норма
play-solved = Решено. { $confirm } — дальше.
    .touch = Решено.
play-cursor = Двигайте курсор. { $confirm } — пойти туда или взять ящик, { $cancel } — отмена.
play-cursor-holding = Наведите курсор на отмеченную клетку. { $confirm } доставит туда ящик.
play-holding = Щёлкните по отмеченной клетке или перетащите на неё ящик.
    .touch = Коснитесь отмеченной клетки или перетащите на неё ящик.
play-meeting = Прямой и обратный варианты встретились! { $key } соединит их в решение: { $score }.
    .touch = Прямой и обратный варианты встретились! Соедините их в решение: { $score }.
play-cut-off = Ящики на местах, но до отмеченного старта вам не дойти.
play-starts-solved = Этот уровень решён с самого начала: толкните хотя бы один ящик, а потом верните все на цели.
play-reverse-plain = В обратной игре цели — исходные места ящиков. Заглавная буква тянет ящик за вами. До первой тяги «go» переносит куда угодно.
play-reverse = В обратной игре тяните ящики на исходные места; { $no_pull } и т. п. — шаг без ящика. До первой тяги щелчок переносит на любую клетку.
    .touch = В обратной игре тяните ящики на исходные места. Свайп тянет, касание просто ведёт, а до первой тяги переносит куда угодно.
play-best-pushes = По толчкам
play-best-pushes-helped = По толчкам, с подск.
play-holding-doomed = Куда ни двигай этот ящик отсюда, на цель он уже не попадёт.
play-reach = Вы можете дойти до отмеченных клеток.

range-about = Первый и последний, от 1 до { $count }. Оставьте пустым, чтобы взять все.
range-wrong = Введите два числа от 1 до { $count }, сначала меньшее, например 1-{ $count }.
range-some = с { $first } по { $last }
range-all = все ({ $count })

purpose-fills = Так он окончательно встанет на место.
purpose-fills-before = Так вы займёте цель, к которой не подойти, если сначала занять { $goal }.
purpose-opens-left = Так откроется путь в комнату слева.
purpose-opens-right = Так откроется путь в комнату справа.
purpose-opens-up = Так откроется путь в комнату сверху.
purpose-opens-down = Так откроется путь в комнату снизу.
purpose-parks = Там он подождёт, пока вы не займёте { $goal }.
purpose-makes-way = Так он пропустит { $it }, который пойдёт следующим.
purpose-turns = Так вы сможете зайти сзади и толкнуть его обратно.
purpose-readies = Так он окажется там, где понадобится позже.

refusal-not-floor = На эту клетку встать нельзя.
refusal-no-walk = Туда не пройти: мешают ящики.
refusal-no-box = Там нет ящика.
refusal-no-push = Отсюда этот ящик никуда не толкнуть.
refusal-no-pull = Отсюда этот ящик никуда не потянуть.
refusal-no-route = Этот ящик туда не доставить.
refusal-undo = Отменять нечего.
refusal-redo = Возвращать нечего.
refusal-at-start = Вы в самом начале.
refusal-won = Вы выиграли. { $key } — дальше.
    .touch = Вы выиграли.
refusal-reverse = Помощник работает только в прямой игре. { $key } меняет направление.
refusal-never = Вы выбрали никогда об этом не сообщать. { $key } откроет настройки.
refusal-win-first = Сначала решите уровень, а потом решение можно будет улучшить.
refusal-no-meeting = Пока ни один вариант не встретился с обратным и не сократил сохранённое решение. { $key } меняет направление.
refusal-one-line = Других вариантов пока нет. Отмените ход и сделайте другой — появится новый.
refusal-bookmark = Началу закладка не нужна.
refusal-no-solution = Пока нет решения для повтора.
refusal-import = Сначала откройте файл или папку со своими решениями, а затем импортируйте их.
refusal-no-moves = Пока нет ходов, к которым можно перейти.
refusal-draft = У черновика нет рекордов. Редактор сам сокращает его решение.
refusal-no-stretch = Участков с лишними ходами не найдено.

replay-playing = Повтор: { $title }
replay-paused = Повтор, пауза: { $title }
replay-speed = Скорость

report-title = Отчёт
report-unlisted = Уровень не из ваших файлов
report-proved = минимум доказан
report-current = в работе

review-title = Разбор: { $title }
review-against = С чем сравнить
review-against-found = Найти путь лучше
review-better-way = Лучший путь
review-moves = { $first }-{ $last }
review-seeking = Ищу путь лучше...
review-proved = Лишних ходов нет: доказано, что короче решить нельзя.
review-nothing = Не нашлось участка, который можно сократить.
review-shown = Ходы с { $first } по { $last } можно сократить на { $cost }. { $again } — играть с их начала.
    .touch = Ходы с { $first } по { $last } можно сократить на { $cost }. Попробуйте ещё раз с их начала.
review-hidden = Ходы с { $first } по { $last } можно сократить на { $cost }. { $again } — ещё попытка, { $better } — показать как (это подсказка).
    .touch = Ходы с { $first } по { $last } можно сократить на { $cost }. Попробуйте ещё раз или посмотрите, как лучше. Просмотр считается подсказкой.
review-caption =
    { $title }, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }

rewind-needless = Вы ещё можете выиграть: отматывать нечего.
rewind-all-unknown = Все пройденные позиции остались неясными, поэтому ничего не отменено.
rewind-blamed = Отсюда можно выиграть; в тупик завёл отмеченный толчок.
rewind-winnable = Отсюда можно выиграть; некоторые позиции дальше остались неясными.
rewind-unknown = После отмеченного толчка — тупик; позиции до него остались неясными.
rewind-done =
    Назад на { $count } { $count ->
        [one] толчок
        [few] толчка
       *[many] толчков
    }. { $prospect } { $key } отменит это.

save-folder = Если папка не указана, файл попадёт в вашу папку уровней.
    .browser = Файл будет скачан.
save-keep = Нет, оставить
save-replace = Да, заменить
save-ask = Заменить файл?
save-exists = Файл { $name } уже существует. Другие его уровни попадут в корзину.
save-no-name = Введите имя файла.
save-board-title = Сохранить в файл
save-export-title = Экспорт прогресса
save-done = Сохранено: { $path }
    .browser = Скачано: { $path }
save-position-title = { $title }, после хода { $moves }
save-what = Что сохраняется: { $what }.

say-undone = Отменено ходов: { $undone }.
say-many-moved = Сдвинуто ящиков: { $count }.
say-several-moved = Ящики стояли: { $from }. Теперь стоят: { $to }.
say-you-tersely = Вы { $square }.
say-haul = Ящик с { $from } перешёл на { $to }.
say-haul-home = Ящик с { $from } перешёл на { $to }, это цель.
say-haul-tersely = С { $from } на { $to }.
say-haul-home-tersely = С { $from } на { $to }, цель.
say-cannot-pull = Нельзя тянуть { $way }: { $cause }.
say-box-in-way = Нельзя пройти { $way }: мешает ящик.
say-wall-behind = Нельзя толкнуть { $way }: за ящиком стена.
say-cannot-push = Нельзя толкнуть { $way }: { $cause }.
say-cannot-go = Нельзя пройти { $way }: { $cause }.
say-cursor = Курсор на { $square }: { $tile }.
say-editing = В редакторе: { $title }.
say-how-to-edit = «go c2» двигает курсор, «wall», «box», «goal», «player» и «floor» меняют его клетку, «paste» принимает целые ряды, «look» говорит, где что находится.
say-door = Дверь между комнатами { $rooms }: { $squares }.
say-passage = Проход между комнатами { $rooms }: { $squares }.
say-nooks = Узкие места: { $squares }.
say-room =
    Комната { $number }, от { $first } до { $last }: { $boxes } { $boxes ->
        [one] ящик
        [few] ящика
       *[many] ящиков
    } не на месте, { $goals } { $goals ->
        [one] свободная цель
        [few] свободные цели
       *[many] свободных целей
    }.
say-uneven-room =
    Комната { $number }, неровная, в пределах от { $first } до { $last }: { $boxes } { $boxes ->
        [one] ящик
        [few] ящика
       *[many] ящиков
    } не на месте, { $goals } { $goals ->
        [one] свободная цель
        [few] свободные цели
       *[many] свободных целей
    }.
say-size =
    { $title }: { $columns } { $columns ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    } и { $rows } { $rows ->
        [one] ряд
        [few] ряда
       *[many] рядов
    }, от A1 слева вверху до { $last }.
say-dead = Мёртвые клетки: { $squares }.
say-floor = Пол: { $squares }.
say-sentence = { $words }.
say-beside-you = Рядом с вами: { $things }.
say-square = { $square }: { $thing }. Рядом: { $things }.
say-boxes = Ящики: { $squares }.
say-placed = Ящики на целях: { $squares }.
say-no-boxes = Ящиков нет.
say-filled = Заняты: { $squares }.
say-goals = Свободные цели: { $squares }.
say-no-goals = Свободных целей нет.
say-row = Ряд { $row }: { $things }.
say-column = Столбец { $column }: { $things }.
say-you-on-goal = Вы на { $square }, это цель.
say-you = Вы на { $square }.
say-open = Не огорожено: { $squares }.
say-unused = Не используется: { $squares }.
say-idle = Можно не двигать: { $squares }.
say-offered = Изменится: { $squares }.
say-held = Взят ящик: { $squares }.
say-stuck = Причина: { $squares }.
say-hint-box = Отмеченный ящик: { $squares }.
say-hint-square = Отмеченная клетка: { $squares }.
say-star = Со звёздочкой: { $squares }.
say-numbered = Цель { $number }: { $squares }.
say-losing-push = В тупик ведёт толчок ящика { $squares } { $way }.
say-thing-beside = { $way } — { $thing }
say-outside = за стенами
say-yourself = вы
say-yourself-on-goal = вы на цели
say-run = { $squares } — { $thing }
say-span = от { $first } до { $last }
say-level = { $title }. { $collection }, { $number } из { $count }.
say-scene = Последний ящик встаёт на место.
say-group = Группа: { $group }.
say-no-text = Текста нет.
say-text = Текст: { $text }
say-selected = Выбрано: { $place }.
say-solved = решён
say-at-par = решён в норме
say-share = решено { $part } из { $whole }
say-unfolded = развёрнуто
say-folded = свёрнуто
say-favourite = в избранном
say-commands = Команды: { $commands }.
say-ways-from-goal = { $square }, на цели: { $ways }.
say-ways = { $square }: { $ways }.
say-no-push = Ни один ящик не сдвинуть.
say-reach-goals = Доступные ему цели: { $goals }.
say-reach-no-goal = Сейчас ему не попасть ни на одну цель.
say-reach-others = Другие клетки: { $squares }.
say-way = { $caption }: { $moves }

seek-none-unsolved = Других нерешённых уровней здесь нет.
seek-last = Здесь это последний уровень. { $key } покажет остальные.
seek-first = Здесь это первый уровень. { $key } покажет остальные.
seek-waiting = { $words } { $stop } — не ждать.
    .touch = { $words }

share-title = Поделиться
share-level = уровень
share-solution = только решение
share-position = эта позиция
share-copied = Ссылка скопирована. Вставьте её в игру, и уровень откроется.
    .browser = Ссылка скопирована. Играть сможет любой, кто её откроет.
share-what = Что
share-level-and-solution = уровень и решение
share-level-and-moves = уровень и ходы
share-moves = только ходы
share-collection = весь сборник
share-collection-about = Все уровни с вашим прогрессом, для других программ. Варианты — это ваши закладки и концы всех попыток.
share-as = Формат
share-plain = простой текст
share-run-length = сжатый текст
share-link = ссылка
share-range = Ходы
share-turning = Поворот
share-as-shown = как на экране
share-as-stored = как в файле
share-solutions = Решения
share-all = все
share-best = лучшие
share-lines = Варианты
share-included = да
share-left-out = нет

shell-terse = Теперь кратко.
shell-wordy = Снова полными фразами.
shell-no-moves = Здесь ходить нельзя. { $close } вернёт назад.
shell-sound-on = Звук включён.
shell-sound-off = Звук выключен. { $key } включит его.
shell-problems =
    { $count } { $count ->
        [one] проблема
        [few] проблемы
       *[many] проблем
    }, список в справке: { $first }

skins-built-in = Встроенный
skins-unusable = не подходит
skins-in-use = выбран
skins-changing = Его вид меняется от главы к главе.
skins-title = Скины
skins-how = Положите скины в Common Skin Format (PNG или BMP) в папку { $folder }
    .browser = Чтобы добавить скин, откройте его картинку: PNG или BMP в Common Skin Format.
skins-no-picture = это не скин: скин — одна картинка PNG или BMP
skins-damaged = картинка повреждена: { $cause }
skins-huge =
    слишком велико для скина: сторона не больше { $pixels } { $pixels ->
        [one] пикселя
        [few] пикселей
       *[many] пикселей
    }
skins-no-grid = это не скин: размер { $width } x { $height } не делится на равные плитки, четыре в ширину и не меньше четырёх в высоту
skins-other-layout = это не скин в Common Skin Format: плиток в нём { $columns } x { $rows }, а нужно не меньше 4 x 4
skins-no-tiles = это не скин: в нём нет отдельных плиток для пола, ящика, игрока и стен

solutions-not-yours = Менять можно только свои решения.
solutions-deleted = Удалено. { $key } вернёт его.
solutions-gone = удалено
solutions-title = Решения: { $title }
solutions-how = Сортировка: { $count }. Просмотр можно прервать на любом ходу и играть дальше.
solutions-none = Решений пока нет. Решите уровень или поручите его решателю.
solutions-sorted = Сортировка: { $count }.
solutions-record = Ваш рекорд
solutions-win = Ваше решение
solutions-splice = Ваша склейка
solutions-imported = Импорт
solutions-optimized = Улучшено
solutions-solver = От решателя
solutions-fewest = Кратчайшее решение
solutions-best-known = Лучшее известное
solutions-helped = с подсказкой
solutions-in-file = в файле
solutions-from-file = Оно прилагается к уровню и к вашим не относится.
solutions-played-on = Сыграно { $date }.
solutions-spliced-on = Склеено { $date }.
solutions-imported-on = Импортировано из { $file } { $date }.
solutions-optimized-on = Улучшено ({ $count }) { $date }.
solutions-solved-on = Найдено решателем { $date }.
solutions-is-unaided = Без подсказок.
solutions-is-helped = С подсказкой.
solutions-name = Название решения
solutions-name-about = Под этим названием оно будет и в экспорте.
solutions-note = Добавить заметку
solutions-note-about = Ещё одна строка в его заметках.

splice-offer = Экономия: { $saved }! { $key } склеит это с остатком вашего решения: { $score }.
    .touch = Экономия: { $saved }! Склейте это с остатком вашего решения: { $score }.
splice-offer-helped = Экономия: { $saved }! { $key } склеит это с остатком решения, с пометкой «с подсказкой»: { $score }.
    .touch = Экономия: { $saved }! Склейте это с остатком решения, с пометкой «с подсказкой»: { $score }.

symmetry-left-right = слева направо
symmetry-top-bottom = сверху вниз
symmetry-four-ways = по двум осям
symmetry-half-turn = пол-оборота
symmetry-of-selection = Её центр — середина выделенного.
symmetry-of-drawing = Её центр — середина рисунка.
symmetry-of-cursor = Её центр — середина области 9 на 7 клеток от курсора.
symmetry-none = Без симметрии.
symmetry-chosen = Симметрия: { $kind }. { $key } включит следующую.

system-not-found = нет такого файла или папки
system-denied = доступ запрещён
system-full = диск заполнен
system-read-only = диск доступен только для чтения

terminal-too-small = Увеличьте терминал хотя бы до { $columns }x{ $rows }.

tile-floor = пол
tile-wall = стена
tile-goal = цель
tile-box = ящик
tile-box-on-goal = ящик на цели
tile-player = игрок
tile-player-on-goal = игрок на цели

topic-moving = Движение
topic-drawing = Рисование
topic-parts = Правка области
topic-brushes = Рисование мышью
topic-trying = Проверка
topic-history = Назад и вперёд
topic-lines = Другие пути
topic-coach = Если вы застряли
topic-levels = Найти, создать уровень
topic-sharing = Сохранить, отправить
topic-looking = Вид
topic-game = Игра
topic-solutions = Улучшить решение

way-up = вверх
way-down = вниз
way-left = влево
way-right = вправо

web-full = В браузере не осталось места для этой игры. Пункт меню «Резервная копия» сбережёт ваш прогресс.
web-type-here = Введите команду, например look или help
web-no-clipboard = Браузер не даёт игре доступа к буферу обмена.
web-forbidden = Браузер не даёт игре ничего сохранять. Пункт меню «Резервная копия» сбережёт ваш прогресс.

where-copy = Куда поместить копию?
where-level = Куда его поместить?
where-back = На прежнее место
where-new-collection = Новый сборник
where-own = В ваш сборник
where-other = В новый сборник или другой файл
    .browser = В новый или другой сборник
where-original = Вместо оригинала
where-end = В конец этого сборника
where-how-to-name = Новое имя создаст сборник в вашей папке уровней. В существующем файле всё останется.
    .browser = Новое имя создаст сборник. В существующем всё останется.

why-flag = Почему тупик
why-alone =
    { $count ->
        [1] Остальные ящики убраны. Попробуйте поставить этот на любую цель: не получится.
       *[other] Остальные ящики убраны. Попробуйте поставить эти { $count } на любые цели: не получится.
    }
why-all =
    { $count ->
        [1] Попробуйте поставить ящик на цель: не получится.
       *[other] Здесь замешаны все ящики. Пробуйте что угодно: ваша игра не изменится.
    }
why-how = { $watch } покажет, чем кончается каждая попытка, { $close } вернёт назад.
    .touch = Или посмотрите, чем кончается каждая попытка.
why-no-push = Толкнуть ничего нельзя. { $close } вернёт назад.
    .touch = Толкнуть ничего нельзя.
why-try = Попытка { $number } из { $count }.
why-moves = Ходы: { $moves }.
why-stuck =
    { $count ->
        [1] Отмеченный ящик застрял не на цели.
       *[other] Отмеченные ящики застряли не на целях.
    }
why-no-nearer = Ближе ящики не подойдут.
why-too-large = В этом тупике замешано слишком много ящиков, чтобы показать его на нескольких.

win-helped = Ваши основные рекорды не меняются.
win-first-unaided = Впервые без подсказок!
win-first = Уровень пройден впервые!
win-no-record = Ваш рекорд: { $best }.
win-record-moves = Новый рекорд по ходам! Прежний: { $old }.
win-record-pushes = Новый рекорд по толчкам! Прежний: { $old }.
win-record = Новый рекорд! Прежний: { $old }.
win-chapter = Глава пройдена!
win-title = Решено!
win-title-helped = Решено с подсказкой
win-beats-par = Лучше нормы! Норма: { $described }.
win-matches-par = Вы уложились в норму: { $described }.
win-par = Норма: { $described }.

chapter-first-steps = Первые шаги
chapter-finding-your-feet = Уверенным шагом
chapter-back-rooms = Подсобки
chapter-corridors = Коридоры
chapter-silhouettes = Силуэты
chapter-warehouses = Склады
chapter-mirrors = Зеркала
chapter-packing-order = Порядок укладки
chapter-open-rooms = Просторные залы
chapter-tiny-and-vicious = Мал, да коварен
chapter-night-shift = Ночная смена
chapter-the-depot = База
chapter-first-light = Рассвет

motto-first-steps = Двенадцать маленьких уровней, и каждый учит одной идее.
motto-finding-your-feet = Те же идеи, по две-три сразу, и никто не подскажет.
motto-back-rooms = Тесные комнаты, несколько ящиков, и в каждой спрятана хорошая идея.
motto-corridors = Узкие проходы, где почти не повернуть: решите, куда пойдёт ящик, прежде чем толкать.
motto-silhouettes = Каждый уровень — картинка.
motto-warehouses = Десять ящиков и больше, и простор для планов. «Портовый город» не влезает в большинство экранов.
motto-mirrors = Поля симметричны. Решения — нет.
motto-packing-order = Цели стоят рядом. Какой ящик пойдёт первым и какую цель занять последней?
motto-open-rooms = Так много места, и так мало от него толку.
motto-tiny-and-vicious = Почти нет места, и почти нет права на лишний толчок.
motto-night-shift = Самые трудные из малых уровней. Каждого должно хватить на вечер.
motto-the-depot = Полные кладовые и узкие двери. К каждой есть своя идея-ключ.
motto-first-light = Последние двенадцать грузов. Разберите их — и встретите восход.

note-special-delivery = Подойдите к ящику и толкайте его до цели.
note-round-the-bend = Чтобы ящик повернул, подойдите к нему с другой стороны.
note-the-long-way = Тянуть нельзя, так что найдите, как зайти за ящик.
note-wallflower = Ящик у стены движется только вдоль неё. Любой ход можно отменить.
note-single-file = Толкать можно только один ящик за раз.
note-elbow-room = Два ящика бок о бок у стены уже никогда не сдвинуть.
note-turning-room = Иногда ящик надо толкнуть не туда, чтобы пройти самим.
note-move-along = Даже ящику на цели порой приходится уступить дорогу.
note-not-yours = Ближайшая цель может быть единственной доступной другому ящику.
note-back-of-the-shelf = Сначала займите самую дальнюю цель.
note-mind-the-door = Не занимайте цель, пока вам ещё нужно по ней ходить.
note-parking-space = Отставьте ящик в сторону и вернитесь за ним позже.
note-through-traffic = Комната с целями — ещё и перекрёсток, и вам нужны обе боковые двери.
note-level-crossing = Один ящик должен пересечь ряд целей, прежде чем вернуться на него.
note-middleman = Боковых лестниц мало: один ящик должен подняться посередине.
note-front-and-back = Через одну дверь комнату не заполнить. Решите, какой ящик куда пойдёт.
note-top-shelf = Закончить полку можно только с правого края.
note-two-accounts = Проход между комнатами с целями — ваш обходной путь. Не закрывайте его.
note-goods-lift = Ближайшему к целям ящику придётся обогнуть всё здание.
note-return-to-sender = Ящик в левой двери должен сначала выйти и только потом войти.
note-pigeonholes = Чтобы освободить единственную дверь, отодвиньте от неё ящик.
note-three-bays = Боковые двери ведут только к краям. Остальное идёт посередине.
note-overshoot = Хотя бы один ящик должен пройти цели насквозь и вернуться.
note-backing-up = Чтобы освободить выход, ящики придётся отогнать в глубь двора.
note-inner-court = Ящики входят сверху и снизу. Боковая дверь — выход для вас.
note-granny-knot = Узел развяжется, только если отставить ящик вправо вниз.
note-connecting-door = Два склада соединены внизу. Без этого прохода не выиграть.
note-contraflow = Один ящик должен пройти по нижнему проходу в обратную сторону.
note-waiting-room = Чтобы выиграть, придётся оставить ящик ждать справа вверху.
note-odd-one-out = Один из трёх в ряду должен уйти вниз, прочь от целей.
note-matins = Боковые нефы связаны двумя проходами, и нужны оба.
note-paternoster = Боковые проёмы — для вас. Ящики едут мимо них вверх и входят сверху.
note-three-point-turn = Комнатка справа внизу — место для разворота. Она вам пригодится.
note-turntable = Внизу шахты ящику не свернуть вправо. Чтобы попасть вправо, идите влево.
note-counterweight = Один ящик должен подняться по правой шахте, хотя вход внизу.
note-sunrise = Все цели внизу, но выход из затора — наверху.

work-optimizing = Улучшаю { $time }
work-solving = Решаю { $time }
work-status = { $doing }, { $figure }
work-gain = { $before } → { $best }
work-positions = { $thousands } тыс. позиций
work-no-solution = нет решения
work-solved-of = решено { $part } из { $whole }
work-improved-of = улучшено { $part } из { $whole }
work-done = Готово: { $figure }.
work-nothing = Там нет уровней, которым это нужно.
work-saved = Общая экономия: { $saved }.
work-proved = Доказано, что лучше нельзя.
work-proved-range = Доказано, что для этих толчков лучше нельзя.
work-solved = Решение добавлено к вашим с пометкой «с подсказкой».
work-unsolvable = Доказано, что у уровня его нет.
work-out-of-memory = Не хватило памяти.
work-proof-note = Доказанный минимум: { $fewest }.

title-special-delivery = Срочная доставка
title-round-the-bend = За поворотом
title-the-long-way = В обход
title-wallflower = По стеночке
title-single-file = Гуськом
title-elbow-room = Посторонись
title-turning-room = Разворот
title-move-along = Подвиньтесь
title-not-yours = Не твоё
title-back-of-the-shelf = В глубине полки
title-mind-the-door = Осторожно, дверь
title-parking-space = Стоянка
title-spectacles = Очки
title-swap-shop = Обмен
title-staircase = Лестница
title-four-poster = Балдахин
title-tight-squeeze = В тесноте
title-keyhole = Замочная скважина
title-roundabout = По кругу
title-lay-by = Обочина
title-chimney = Дымоход
title-two-doors = Две двери
title-back-stairs = Чёрный ход
title-mushroom = Гриб
title-side-street = Переулок
title-boot-room = Сени
title-linen-cupboard = Бельевой шкаф
title-scullery = Судомойня
title-pantry = Буфетная
title-box-room = Каморка
title-cloakroom = Гардероб
title-study = Кабинет
title-attic = Чердак
title-workshop = Мастерская
title-long-shelf = Длинная полка
title-larder = Кладовая
title-potting-shed = Садовый сарай
title-boiler-room = Котельная
title-lumber-room = Чулан
title-ring-road = Кольцевая
title-dead-end = Тупичок
title-dog-leg = Зигзаг
title-bypass = Объезд
title-arcade = Аркада
title-hairpin = Серпантин
title-back-alley = Закоулок
title-cloister = Монастырский двор
title-rabbit-warren = Кроличья нора
title-shunting-yard = Сортировочная
title-catacombs = Катакомбы
title-lift-shaft = Шахта лифта
title-plumbing = Водопровод
title-underpass = Подземный переход
title-bell = Колокол
title-duck = Утка
title-crown = Корона
title-key = Ключ
title-umbrella = Зонтик
title-castle = Замок
title-heart = Сердце
title-cat = Кошка
title-cottage = Домик
title-rocket = Ракета
title-fir-tree = Ёлка
title-fish = Рыба
title-tractor = Трактор
title-windmill = Мельница
title-customs-house = Таможня
title-harbour-town = Портовый город
title-dry-dock = Сухой док
title-timber-yard = Лесной склад
title-loading-bay = Погрузка
title-east-wing = Восточное крыло
title-granary = Амбар
title-bridge = Мост
title-lantern = Фонарь
title-twin-towers = Две башни
title-tug-of-war = Кто перетянет
title-goblet = Кубок
title-seesaw = Качели
title-pegboard = Колышки
title-arrowhead = Наконечник
title-spinning-top = Волчок
title-compass = Компас
title-shield = Щит
title-rope-ladder = Штормтрап
title-boomerang = Бумеранг
title-diving-bell = Батисфера
title-paper-fold = Оригами
title-pocket-comb = Расчёска
title-lunch-box = Ланч-бокс
title-letter-slot = Почтовый ящик
title-egg-carton = Десяток яиц
title-hat-box = Шляпная коробка
title-bottle-rack = Винная стойка
title-suitcase = Чемодан
title-bookcase = Книжный шкаф
title-car-boot = Багажник
title-corner-cabinet = Угловой шкаф
title-tool-chest = Инструменты
title-sardines = Сельди в бочке
title-removal-van = Переезд
title-hopper = Воронка
title-ship-s-hold = Трюм
title-ballroom = Бальный зал
title-landing = Площадка
title-village-green = Лужайка
title-terrace = Терраса
title-veranda = Веранда
title-courtyard = Двор
title-foyer = Фойе
title-barn = Сеновал
title-gallery = Галерея
title-market-square = Рыночная площадь
title-bandstand = Эстрада
title-stage-door = Служебный вход
title-great-hall = Большой зал
title-gnat = Мошка
title-thorn = Шип
title-splinter = Заноза
title-flea = Блоха
title-nettle = Крапива
title-burr = Репей
title-tick = Клещ
title-wasp = Оса
title-hedgehog = Ёж
title-piranha = Пиранья
title-hornet = Шершень
title-mousetrap = Мышеловка
title-shrew = Землеройка
title-scorpion = Скорпион
title-clocking-on = Начало смены
title-lamplighter = Фонарщик
title-last-orders = Перед закрытием
title-night-watch = Ночной дозор
title-midnight-oil = Полуночник
title-skeleton-crew = Дежурная бригада
title-small-hours = Глухая ночь
title-owl-light = Час совы
title-graveyard-shift = Третья смена
title-stocktaking = Переучёт
title-false-dawn = Ложный рассвет
title-milk-round = Молочник
title-clocking-off = Конец смены
title-through-traffic = Транзит
title-level-crossing = Шлагбаум
title-middleman = Посредник
title-front-and-back = Спереди и сзади
title-top-shelf = Верхняя полка
title-two-accounts = Два заказчика
title-goods-lift = Грузовой лифт
title-return-to-sender = Вернуть отправителю
title-pigeonholes = По ячейкам
title-three-bays = Три отсека
title-overshoot = Перелёт
title-backing-up = Задний ход
title-inner-court = Внутренний двор
title-granny-knot = Бабий узел
title-connecting-door = Смежные комнаты
title-contraflow = Встречная полоса
title-waiting-room = Зал ожидания
title-odd-one-out = Белая ворона
title-matins = Заутреня
title-paternoster = Карусель
title-three-point-turn = В три приёма
title-turntable = Поворотный круг
title-counterweight = Противовес
title-sunrise = Восход
