// The words of the errors about recipes, boards, words, pictures and downloads. `wording.js` explains the notation.

/** @type {import("./wording.js").Wordings} */
export const recipeWordings = {
  "option.whole": [
    "[{name}] must be a whole number from {low} to {high}.",
    "בשדה [{name}] דרוש מספר שלם מ־{low} עד {high}.",
  ],
  "option.share": [
    "[{name}] must be a number from 0 to 1, not {value}.",
    "בשדה [{name}] דרוש מספר בין 0 ל־1, ולא {value}.",
  ],
  "option.number": [
    "“{text}” is not a number. Choose a value from the list.",
    "הערך „{text}” אינו מספר. בחרו ערך מהרשימה.",
  ],
  "option.most": [
    "On this page, [{name}] goes up to {most}. Choose a smaller number.",
    "בדף הזה, הערך המרבי בשדה [{name}] הוא {most}. בחרו מספר קטן יותר.",
  ],
  "option.unknown": [
    "“{name}” is not one of the choices: {known}.",
    "הערך „{name}” אינו מוכר. אלה האפשרויות: {known}.",
  ],
  "panes.many": [
    "At most {most} runs fit side by side. Choose again from the lists.",
    "אפשר להציג עד {most} הרצות זו לצד זו. בחרו שוב מהרשימות.",
  ],
  "seed.empty": ["The seed is empty. Type a whole number or a name.", "שדה הזרע ריק. כתבו מספר שלם או שם."],
  "size.text": [
    "“{text}” is not a size. Write width x height, such as 20x12, or one number.",
    "הערך „{text}” אינו גודל. כתבו רוחב וגובה, למשל 20x12, או מספר אחד.",
  ],
  "size.empty": [
    "Size {size} has no cells. Width and height must be at least 1.",
    "בלוח בגודל {size} אין תאים. הרוחב והגובה צריכים להיות לפחות 1.",
  ],
  "size.rings": [
    "A circle's size is one number, its rings, such as 10; not {size}.",
    "גודל של עיגול הוא מספר הטבעות שלו: מספר אחד, למשל 10, ולא {size}.",
  ],
  "size.triangles": [
    "One column of triangles falls apart into pairs. Make the board at least 2 wide.",
    "עמודה אחת של משולשים מתפרקת לזוגות. בחרו רוחב 2 לפחות.",
  ],
  "size.large": [
    "The page shows up to 150x150 cells, or as many with at most {side} a side, or {rings} rings. Choose a smaller size.",
    "הלוח צריך להיות קטן יותר: הדף מציג עד 22,500 תאים (למשל 150x150) ועד {side} בכל צלע, ובעיגול עד {rings} טבעות.",
  ],
  "board.large": [
    "This maze is too large for a page, which shows up to {limit} cells. Choose a smaller one, or download a picture.",
    "המבוך גדול מדי: דף מציג עד {limit} תאים. בחרו מבוך קטן יותר, או הורידו אותו כתמונה.",
  ],
  "floors.large": [
    "The page shows up to {limit} cells on all floors together. Choose fewer [floors] or a smaller size.",
    "הדף מציג עד {limit} תאים בכל הקומות יחד. בחרו מספר קטן יותר בשדה [floors], או לוח קטן יותר.",
  ],
  "weave.notSquare": [
    "Corridors can cross only on square cells. Choose [square.name], or set [weave] to 0%.",
    "מסדרונות יכולים להצטלב רק בלוח של ריבועים. בחרו [square.name], או קבעו 0% בשדה [weave].",
  ],
  "weave.noRoom": [
    "This board has no room for a crossing. Choose a larger size, or set [weave] to 0%.",
    "בלוח הזה אין מקום לגשר. בחרו לוח גדול יותר, או קבעו 0% בשדה [weave].",
  ],
  "weave.rooms": [
    "A room has no place for tunnels. Set [rooms] or [weave] to 0.",
    "בתוך חדר אין מקום למנהרות. קבעו 0 בשדה [rooms] או בשדה [weave].",
  ],
  "endpoints.clash": [
    "This choice of [endpoints] cannot go with a [difficulty], or with a start or a goal in the address. Choose [corners.name], or remove the other.",
    "הבחירה בשדה [endpoints] אינה משתלבת עם [difficulty], וגם לא עם התחלה או מטרה שבכתובת. בחרו [corners.name], או בטלו את הבחירה האחרת.",
  ],
  "endpoints.mouse": [
    "The choice [micromouse.name] needs a whole board of squares, at least 3x3. Change the board, or [endpoints].",
    "האפשרות [micromouse.name] דורשת לוח מלא של ריבועים, בגודל 3x3 לפחות. שנו את הלוח, או את הבחירה בשדה [endpoints].",
  ],
  "board.linked": [
    "Text and tiles cannot show tunnels or stairs. Download a picture, or a maze without [weave] and [floors].",
    "בטקסט ובאריחים אי אפשר להציג מנהרות או מדרגות. הורידו תמונה, או מבוך בלי [weave] ובלי [floors].",
  ],
  "board.apart": [
    "The cells of this board do not all touch, so no one maze can cover them. Press [unmask].",
    "הלוח מורכב מחלקים נפרדים, ומבוך אחד לא יכול לכסות את כולם. לחצו על [unmask].",
  ],
  "board.notSquare": [
    "Tiles and wide corridors need square cells. Choose [square.name], or set [corridor] to 1 and download a picture.",
    "אריחים ומסדרונות רחבים מתאימים רק ללוח של ריבועים. בחרו [square.name], או קבעו 1 בשדה [corridor] והורידו תמונה.",
  ],
  "position.text": [
    "“{text}” in the address is not a position. Write a row and a column, such as 3,14.",
    "הערך „{text}” שבכתובת אינו מיקום. כתבו שורה ועמודה, למשל 3,14.",
  ],
  "position.off": [
    "Row {row}, column {column} is off the board. Choose a larger size, or take that start or goal out of the address.",
    "התא שבשורה {row} ובעמודה {column} נמצא מחוץ ללוח. הגדילו את הלוח, או מחקו מהכתובת את ההתחלה או את המטרה.",
  ],
  "position.closed": [
    "Row {row}, column {column} is inside a wall or outside the shape. Choose another start or goal.",
    "התא שבשורה {row} ובעמודה {column} נמצא בתוך קיר או מחוץ לצורה. בחרו התחלה או מטרה אחרת.",
  ],
  "rooms.crowded": [
    "Only {placed} of {rooms} rooms found a place. Choose fewer rooms or a larger size.",
    "אין בלוח מקום לכל החדרים: נכנסו {placed} מתוך {rooms}. בחרו פחות חדרים או לוח גדול יותר.",
  ],
  "difficulty.alike": [
    "Mazes on this board are too alike to have three difficulties. Choose a larger size, or set [difficulty] to [any].",
    "המבוכים בלוח הזה דומים מכדי לחלק אותם לרמות קושי. הגדילו את הלוח, או בחרו [any] בשדה [difficulty].",
  ],
  "difficulty.large": [
    "Only a board of up to {limit} cells has a difficulty. Choose a smaller size, or set [difficulty] to [any].",
    "רמת קושי אפשר לבחור רק בלוח של עד {limit} תאים. הקטינו את הלוח, או בחרו [any] בשדה [difficulty].",
  ],
  "walk.long": [
    "A random walk would take too long to cross this board. Choose [kruskal.name].",
    "הילוך מקרי בלוח הזה יימשך זמן רב מדי. בחרו [kruskal.name].",
  ],
  "replay.long": [
    "[{name}.name] takes too many steps on this board for a replay. Choose a smaller or wider board, or another algorithm.",
    "ההרצה של [{name}.name] בלוח הזה ארוכה מכדי להציג אותה. בחרו לוח קטן או רחב יותר, או אלגוריתם אחר.",
  ],
  "mask.empty": ["The outline in this link has no cells. Press [unmask].", "בצורה שבקישור אין תאים. לחצו על [unmask]."],
  "mask.damaged": [
    "The outline in this link is cut short, or belongs to another size or shape. Press [unmask].",
    "רשימת התאים שבקישור נקטעה, או שהיא שייכת לגודל אחר או לצורה אחרת. לחצו על [unmask].",
  ],
  "outline.thin": [
    "The lines are too thin for a maze. Use a shorter word, or a picture with thicker lines.",
    "הקווים דקים מכדי לבנות בהם מבוך. בחרו מילה קצרה יותר, או תמונה עם קווים עבים יותר.",
  ],
  "outline.small": [
    "Size {size} is too small to make out the outline, which needs {least} or more. Raise the size, or use a shorter word or a simpler picture.",
    "בגודל {size} אי אפשר לזהות את הצורה: דרוש גודל {least} לפחות. הגדילו את הלוח, או בחרו מילה קצרה יותר או תמונה פשוטה יותר.",
  ],
  "outline.fewCells": [
    "The outline covers fewer than two cells. Choose a larger size.",
    "הצורה מכסה פחות משני תאים. הגדילו את הלוח.",
  ],
  "word.letter": [
    "The font has no “{letter}” (U+{number}). Leave it out of the word.",
    "התו „{letter}” חסר בגופן. מחקו אותו מהמילה.",
  ],
  "word.long": [
    "The word has {count} characters, and the limit is {limit}. Shorten it.",
    "יש במילה {count} תווים, ואפשר עד {limit}. קצרו אותה.",
  ],
  "word.empty": [
    "The word has nothing to draw. Type at least one letter.",
    "אין במילה מה לצייר. הקלידו לפחות אות אחת.",
  ],
  "picture.kind": [
    "This is not a PNG, JPEG or SVG picture. Save it as one of those.",
    "הקובץ אינו תמונה מסוג PNG, JPEG או SVG. שמרו אותו באחד הסוגים האלה.",
  ],
  "picture.damaged": ["The picture is damaged. Save it again.", "התמונה פגומה. שמרו אותה מחדש."],
  "picture.pixels": [
    "The picture has too many pixels: the limit is {limit}. Scale it down.",
    "התמונה גדולה מדי: אפשר עד {limit} פיקסלים. הקטינו אותה.",
  ],
  "picture.blank": [
    "The picture is empty: it is all one colour. Use a shape on a plain background.",
    "התמונה ריקה: כולה בצבע אחד. בחרו תמונה של צורה על רקע אחיד.",
  ],
  "picture.speck": [
    "The picture holds no shape larger than one pixel. Draw it larger.",
    "אין בתמונה צורה גדולה מפיקסל אחד. ציירו צורה גדולה יותר.",
  ],
  "svg.slow": [
    "This SVG takes more than {seconds} seconds to draw. Save it as a PNG.",
    "ציור הקובץ נמשך יותר מ־{seconds} שניות. שמרו אותו כתמונת PNG.",
  ],
  "svg.unfit": [
    "This SVG cannot be drawn. Save it as a PNG.",
    "אי אפשר לצייר את קובץ ה־SVG הזה. שמרו אותו כתמונת PNG.",
  ],
  "svg.reachesOut": [
    "This SVG refers to another file or address, which is never opened. Save it as a PNG.",
    "קובץ ה־SVG מפנה לקובץ אחר או לכתובת, והדף אינו פותח אותם. שמרו אותו כתמונת PNG.",
  ],
  "maze.noEnds": [
    "This download needs a start and a goal. Choose them on the maze first.",
    "להורדה הזו דרושות התחלה ומטרה. סמנו אותן קודם במבוך.",
  ],
  "pdf.fine": [
    "This maze is too fine to print on {paper} paper. Choose a smaller size, or download [format.svg].",
    "המבוך צפוף מכדי להדפיס אותו על דף {paper}. הקטינו את הלוח, או הורידו [format.svg].",
  ],
  "png.large": [
    "The picture would be over {limit} pixels a side. Download [format.svg].",
    "צלע התמונה תהיה ארוכה מ־{limit} פיקסלים. הורידו [format.svg].",
  ],
  "format.lacks": [
    "[format.{format}] cannot show that. Untick [withSolution], set [corridor] to 1, or choose another format.",
    "הפורמט [format.{format}] אינו תומך בבחירה הזו. בטלו את [withSolution], קבעו 1 בשדה [corridor], או בחרו פורמט אחר.",
  ],
  memory: [
    "This needs about {needed} of memory, and {free} is free. Choose something smaller.",
    "אין די זיכרון: דרושים בערך {needed}, ופנויים {free}. בחרו לוח או קובץ קטן יותר.",
  ],
  "lab.interrupted": ["The measurement was interrupted. Try again.", "המדידה נקטעה. נסו שוב."],
};
