// The words of the errors about a maze file. `wording.js` explains the notation.

/** @type {import("./wording.js").Wordings} */
export const fileWordings = {
  "file.empty": ["It is empty. Save the maze again.", "הקובץ ריק. שמרו את המבוך מחדש."],
  "file.pdf": [
    "A PDF cannot be read. Save the maze in it as a PNG.",
    "אי אפשר לקרוא קובץ PDF. שמרו את המבוך שבו כתמונת PNG.",
  ],
  "file.kind": [
    "It is not a picture, a NumPy array or text in UTF-8 or UTF-16. Save it as one of those.",
    "הקובץ אינו תמונה, מערך NumPy או טקסט בקידוד UTF-8 או UTF-16. שמרו אותו באחד הסוגים האלה.",
  ],
  "file.markup": [
    "HTML and XML cannot be read, except SVG and Tiled maps. Save the maze as a PNG.",
    "אי אפשר לקרוא HTML או XML, מלבד קובצי SVG ומפות Tiled. שמרו את המבוך כתמונת PNG.",
  ],
  "maze.noFloor": [
    "It has no floor to walk on. Check the file, or name its walls under [open.wall].",
    "אין בו רצפה ללכת עליה. בדקו את הקובץ, או ציינו את הקירות בשדה [open.wall].",
  ],
  "saved.version": [
    "It was saved in version {version} of the format, and this program reads version {known}.",
    "הקובץ נשמר בגרסה {version} של הפורמט, והתוכנה הזו קוראת את גרסה {known}.",
  ],
  "saved.damaged": [
    "It is damaged, or is not a maze saved by spanmaze. Save it again.",
    "הקובץ פגום, או שאינו מבוך שנשמר ב־spanmaze. שמרו אותו מחדש.",
  ],
  "array.brackets": [
    "Its brackets do not hold one list of rows. Mend them, or keep one maze.",
    "הסוגריים שבקובץ אינם מכילים רשימה אחת של שורות. תקנו אותם, או השאירו מבוך אחד.",
  ],
  "array.unfit": [
    "The array must have rows and columns of small whole numbers. Save it with 1 for a wall and 0 for floor.",
    "דרוש מערך דו־ממדי של מספרים שלמים קטנים. שמרו אותו עם 1 לקיר ו־0 לרצפה.",
  ],
  "map.header": [
    "Its header promises {height} rows of {width} tiles, and the map differs. Mend either.",
    "לפי הכותרת יש {height} שורות של {width} אריחים, אבל גודל המפה שונה. תקנו את הכותרת או את המפה.",
  ],
  "legend.needless": [
    "[open.{option}] is only for a grid of symbols. Clear it, and press [open.readAgain].",
    "השדה [open.{option}] מיועד רק לטבלה של סימנים. רוקנו אותו ולחצו על [open.readAgain].",
  ],
  "legend.noSymbol": [
    "[open.wall] names no symbol. Give one or more, such as 0,4.",
    "בשדה [open.wall] אין אף סימן. כתבו סימן אחד או יותר, למשל 0,4.",
  ],
  "legend.twoMarks": [
    "[open.marks] takes two different symbols, such as 2,3.",
    "בשדה [open.marks] דרושים שני סימנים שונים, למשל 2,3.",
  ],
  "legend.both": [
    "“{symbol}” is in both [open.wall] and [open.marks]. Keep it in one.",
    "הסימן „{symbol}” מופיע גם בשדה [open.wall] וגם בשדה [open.marks]. השאירו אותו רק באחד מהם.",
  ],
  "legend.commas": [
    "[open.{option}] takes characters or whole numbers with commas between them, such as 2,3.",
    "בשדה [open.{option}] כותבים תווים או מספרים שלמים, מופרדים בפסיקים, למשל 2,3.",
  ],
  "legend.symbol": [
    "“{symbol}” in [open.{option}] is not one character or number. Put commas between symbols.",
    "הערך „{symbol}” בשדה [open.{option}] אינו תו אחד או מספר. הפרידו בין הסימנים בפסיקים.",
  ],
  "legend.noMark": [
    "It has no “{symbol}”, which [open.marks] names. Name symbols that it has.",
    "הסימן „{symbol}” שבשדה [open.marks] אינו מופיע בקובץ. ציינו סימנים שיש בו.",
  ],
  "legend.noWall": [
    "It has nothing that [open.wall] names. Name symbols that it has.",
    "הסימנים שבשדה [open.wall] אינם מופיעים בקובץ. ציינו סימנים שיש בו.",
  ],
  "marks.many": [
    "It has more than {limit} marks. If they are tiles, fill in [open.wall], and type none under [open.marks].",
    "יש בו יותר מ־{limit} סימני התחלה ומטרה. אם אלה אריחים, מלאו את [open.wall] וכתבו none בשדה [open.marks].",
  ],
  "marks.starts": [
    "It has {count} starts, such as {first}. Keep one, or name the ends under [open.marks].",
    "יש בו {count} נקודות התחלה, למשל {first}. השאירו אחת, או מלאו את השדה [open.marks].",
  ],
  "marks.unpaired": [
    "Its marks {marks} are not a start and a goal. Name those two under [open.marks], or type none there.",
    "לא ברור מה מהסימנים {marks} הוא ההתחלה ומה המטרה. ציינו את שניהם בשדה [open.marks], או כתבו בו none.",
  ],
  "marks.ghost": [
    "{place} is a goal or a ghost. If it is the goal, type P,G under [open.marks].",
    "לא ברור אם {place} הוא מטרה או רוח רפאים. אם זו המטרה, כתבו P,G בשדה [open.marks].",
  ],
  "place.symbol": ["“{symbol}” on line {line}", "הסימן „{symbol}” בשורה {line}"],
  "place.space": ["a space or an empty entry on line {line}", "הרווח או התא הריק בשורה {line}"],
  "symbol.terrain": [
    "{place} is no terrain of a Moving AI map. Mend it.",
    "{place} אינו סוג שטח במפת Moving AI. תקנו אותו.",
  ],
  "symbol.unknown": [
    "{place} is not a wall or a mark. Mend it, or name it under [open.wall] or [open.marks].",
    "{place} אינו קיר, התחלה או מטרה. תקנו אותו, או ציינו אותו בשדה [open.wall] או [open.marks].",
  ],
  "symbol.offCentre": ["{place} is not in the middle of a cell. Move it.", "{place} אינו במרכז תא. הזיזו אותו."],
  "symbol.brokenWall": [
    "{place} is part of no whole wall. Mend the drawing there.",
    "{place} אינו חלק מקיר שלם. תקנו שם את הציור.",
  ],
  "symbol.notHex": ["{place} is not a hex digit. Mend it.", "{place} אינו ספרה הקסדצימלית. תקנו אותו."],
  "symbol.notTile": [
    "{place} is not a wall, a floor or a mark. Mend it.",
    "{place} אינו קיר, רצפה, התחלה או מטרה. תקנו אותו.",
  ],
  "symbol.notBit": ["{place} is neither 0 nor 1. Mend it.", "{place} אינו 0 או 1. תקנו אותו."],
  "text.thirdKind": [
    "{place} is neither wall nor floor. Mend it, or fill in [open.wall] and [open.marks].",
    "{place} אינו קיר ואינו רצפה. תקנו אותו, או מלאו את השדות [open.wall] ו[open.marks].",
  ],
  "text.eitherWall": [
    "Either {first} or {second} could be its wall. Type one of them under [open.wall].",
    "לא ברור אם הקיר הוא {first} או {second}. כתבו אחד מהם בשדה [open.wall].",
  ],
  "text.noWalls": [
    "No walls were found in it. If it is a maze, name its walls under [open.wall].",
    "לא נמצאו בו קירות. אם זה מבוך, ציינו את הקירות בשדה [open.wall].",
  ],
  "text.uneven": [
    "Its walls do not line up on an even grid. Mend the drawing, or name its walls under [open.wall].",
    "הקירות אינם מסודרים ברשת אחידה. תקנו את הציור, או ציינו את הקירות בשדה [open.wall].",
  ],
  "text.table": [
    "It looks like a table. Choose a file that holds only a maze.",
    "הוא נראה כמו טבלה. בחרו קובץ שיש בו רק מבוך.",
  ],
  "text.open": [
    "Its lines do not enclose one region. Draw a border round the maze.",
    "הקווים אינם תוחמים שטח אחד. ציירו מסגרת סביב המבוך.",
  ],
  "text.entry": [
    "“{entry}” is not one character or a whole number. Mend it.",
    "הערך „{entry}” אינו תו אחד או מספר שלם. תקנו אותו.",
  ],
  "text.width": [
    "Most lines have {usual} entries, and this one has {count}. Mend it.",
    "מספר הערכים בה הוא {count}, וברוב השורות {usual}. תקנו אותה.",
  ],
  "text.emptyLine": [
    "It is empty, and may part two mazes. Delete it, or keep one maze.",
    "השורה ריקה, ואולי היא מפרידה בין שני מבוכים. מחקו אותה, או השאירו מבוך אחד.",
  ],
  "text.note": [
    "The note does not fit the drawing. Mend the note, or delete it.",
    "ההערה אינה תואמת את הציור. תקנו או מחקו אותה.",
  ],
  "text.large": [
    "{height} rows of {width} characters are past the limit of {limit}. Choose a smaller maze.",
    "יש בו {height} שורות של {width} תווים, ואפשר עד {limit} תווים בסך הכול. בחרו מבוך קטן יותר.",
  ],
  "text.tabs": [
    "The width of its tabs is unclear. Replace them with spaces.",
    "רוחב הטאבים שבו אינו ברור. החליפו אותם ברווחים.",
  ],
  "sides.row": ["This is not a cell and its four sides. Mend it.", "דרושים כאן תא וארבע צלעותיו. תקנו את השורה."],
  "sides.none": [
    "It has no cells under a header of E, W, N and S. Save it again from pyamaze.",
    "אין בו תאים מתחת לכותרת E, W, N, S. שמרו אותו מחדש מתוך pyamaze.",
  ],
  "sides.count": [
    "Its {count} rows are not the {height} by {width} cells, once each. Mend the list.",
    "בלוח של {height} על {width} כל תא צריך להופיע פעם אחת, ומספר השורות בקובץ הוא {count}. תקנו את הרשימה.",
  ],
  "sides.differ": [
    "{cell} and its neighbour to the north or west differ about their wall. Mend either.",
    "יש סתירה בין התא {cell} לשכנו מצפון או ממערב לגבי הקיר שביניהם. תקנו אחד מהם.",
  ],
  "sides.ends": [
    "From here on there should be a start and a goal as x,y, each on a line of its own, and then at most a route and remarks in words. Mend these lines.",
    "מכאן ואילך צריכות לבוא נקודות ההתחלה והסיום בצורה x,y, כל אחת בשורה משלה, ואחריהן לכל היותר מסלול והערות במילים. תקנו את השורות האלה.",
  ],
  "sides.end": [
    "The end at x {x}, y {y} lies outside its {size} cells, counted from 0. Move it.",
    "ההתחלה או המטרה שבעמודה {x} ובשורה {y} (הספירה מ־0) נמצאת מחוץ ללוח, שגודלו {size}. הזיזו אותה.",
  ],
  "tiled.damaged": [
    "It is damaged, or is not a Tiled map. Save it again from Tiled.",
    "הקובץ פגום, או שאינו מפת Tiled. שמרו אותו מחדש מתוך Tiled.",
  ],
  "tiled.orientation": [
    "The map is {orientation}. Only an orthogonal Tiled map can be read.",
    "המפה היא מסוג {orientation}, ואפשר לקרוא רק מפה מסוג orthogonal.",
  ],
  "tiled.noLayer": [
    "The map has no tile layer. Paint the walls in one.",
    "אין במפה שכבת אריחים. הוסיפו שכבה כזו וציירו בה את הקירות.",
  ],
  "tiled.offsets": [
    "Its tile layers have different offsets. Give them the same.",
    "שכבות האריחים מוסטות זו ביחס לזו. קבעו לכולן אותו היסט.",
  ],
  "tiled.hidden": [
    "A tile layer is hidden. Show it, delete it, or name the walls of all layers under [open.wall].",
    "אחת משכבות האריחים מוסתרת. הציגו או מחקו אותה, או ציינו את הקירות של כל השכבות בשדה [open.wall].",
  ],
  "tiled.starts": [
    "It has {count} starts. Keep one, or name the ends under [open.marks].",
    "יש במפה {count} נקודות התחלה. השאירו אחת, או מלאו את השדה [open.marks].",
  ],
  "tiled.endInWall": [
    "The end at row {row}, column {column} is not on floor. Move it, or type none under [open.marks].",
    "ההתחלה או המטרה שבשורה {row} ובעמודה {column} אינה על רצפה. הזיזו אותה, או כתבו none בשדה [open.marks].",
  ],
  "tiled.large": [
    "Its layers span {count} tiles, past the limit of {limit}. Crop the map.",
    "יש במפה {count} אריחים, ואפשר עד {limit}. חתכו אותה.",
  ],
  "tiled.numbers": [
    "For a Tiled map, [open.wall] takes the numbers of tiles. This map has {tiles}.",
    "במפת Tiled כותבים בשדה [open.wall] מספרי אריחים. האריחים שבמפה: {tiles}.",
  ],
  "tiled.noTile": [
    "It has no tile that [open.wall] names. It has {tiles}.",
    "האריחים שבשדה [open.wall] אינם במפה. האריחים שבה: {tiles}.",
  ],
  "tiled.walls": [
    "The map does not say which of its tiles {tiles} are walls. Name those under [open.wall].",
    "לא מצוין במפה אילו מהאריחים {tiles} הם קירות. ציינו אותם בשדה [open.wall].",
  ],
  "tiled.gaps": [
    "It has empty places. Name the walls under [open.wall], with 0 for empty. It has {tiles}.",
    "יש במפה משבצות ריקות. ציינו את הקירות בשדה [open.wall] (משבצת ריקה היא 0). האריחים שבמפה: {tiles}.",
  ],
  "tiled.bothEnds": [
    "An object is both {one} and {other}. Mend its name or its class.",
    "אובייקט אחד מסומן גם {one} וגם {other}. תקנו את שמו או את המחלקה שלו.",
  ],
  "tiled.compression": [
    "Its layers are compressed by {compression}. In Tiled, choose CSV, zlib or gzip.",
    "השכבות דחוסות בשיטת {compression}. בחרו ב־Tiled בשיטת CSV, zlib או gzip.",
  ],
  "tiled.template": [
    "The shape of an end is in the template {template}. In Tiled, detach the object.",
    "צורת ההתחלה או המטרה מוגדרת בתבנית {template}. נתקו ב־Tiled את האובייקט מהתבנית.",
  ],
  "tiled.tileset": [
    "An end is a tile whose alignment is in {tileset}. Embed that tileset, or type none under [open.marks].",
    "היישור של אריח ההתחלה או המטרה מוגדר בקובץ {tileset}. הטמיעו במפה את ערכת האריחים, או כתבו none בשדה [open.marks].",
  ],
  "picture.edited": [
    "This picture was changed after it was saved, and tubes, bridges, stairs and titles cannot be read from the drawing alone. Open the unchanged file.",
    "התמונה שונתה אחרי שנשמרה, ואי אפשר לקרוא צינורות, גשרים, מדרגות וכותרות מהציור בלבד. פתחו את הקובץ המקורי.",
  ],
  "picture.smallCells": [
    "Cells of {size} pixels are too small to show tubes, bridges or stairs. Choose at least {least}.",
    "תאים בגודל {size} פיקסלים קטנים מכדי להראות צינורות, גשרים או מדרגות. בחרו לפחות {least}.",
  ],
  "title.letter": [
    "The font has no {letter} (U+{number}). Leave it out of the title.",
    "התו {letter} (U+{number}) חסר בגופן. השמיטו אותו מהכותרת.",
  ],
  "title.long": [
    "The title has {count} characters, and the limit is {limit}. Shorten it.",
    "בכותרת יש {count} תווים, והמספר המרבי הוא {limit}. קצרו אותה.",
  ],
  "picture.blot": [
    "A dot in the walls' colour may or may not be a wall. Erase it, or give it another colour.",
    "יש בתמונה נקודה בצבע הקירות, ולא ברור אם היא קיר. מחקו אותה או צבעו אותה בצבע אחר.",
  ],
  "picture.several": [
    "The picture shows more than one maze. Crop it to the one that you want.",
    "בתמונה יש יותר ממבוך אחד. חתכו אותה כך שיישאר רק המבוך הרצוי.",
  ],
  "picture.noMaze": [
    "No square maze fits the picture: {cause}. Use a sharp, upright picture of one maze.",
    "לא זוהה בתמונה מבוך ריבועים: {cause}. בחרו תמונה חדה וישרה של מבוך אחד.",
  ],
  "misfit.blank": ["it shows no walls", "לא רואים בה קירות"],
  "misfit.lattice": ["its lines are not on an upright square lattice", "הקווים אינם על רשת ריבועים ישרה"],
  "misfit.apart": ["some of its walls do not meet", "חלק מהקירות אינם נפגשים"],
  "misfit.border": ["it has no border round a rectangle", "אין בה מסגרת מלבנית"],
  "misfit.grid": ["it is a grid with hardly a passage", "זו רשת שכמעט אין בה מעברים"],
  "misfit.unclear": ["a wall is neither clearly there nor clearly missing", "לא ברור אם אחד הקירות קיים"],
  "misfit.faint": [
    "a faint or coloured line across a passage may be a wall",
    "קו חיוור או צבעוני חוצה מעבר, ואולי הוא קיר",
  ],
  "misfit.pieces": ["its floor is in scattered pieces", "הרצפה מפוצלת לחלקים נפרדים"],
  "misfit.colours": ["either colour may be the walls'", "לא ברור איזה צבע הוא צבע הקירות"],
};
