// The words of the errors about the text of a graph. `wording.js` explains the notation.

const POINTS_OR_EDGES =
  "If these are points, set [pasted.layout] to [pasted.as.points] or [pasted.as.places]. If they are edges, fill in [pasted.nodes].";
const POINTS_OR_EDGES_HE =
  "אם אלה נקודות, בחרו [pasted.as.points] או [pasted.as.places] בשדה [pasted.layout]. אם אלה קשתות, מלאו את [pasted.nodes].";

/** @type {import("./wording.js").Wordings} */
export const graphWordings = {
  "graph.empty": [
    "The text is empty, but for any comments. Give an edge a line: two nodes and a weight, such as A B 4.",
    "הטקסט ריק, או שיש בו רק הערות. כתבו קשת אחת בכל שורה: שני צמתים ומשקל, למשל A B 4.",
  ],
  "graph.noEdges": [
    "No line holds two nodes. Give an edge a line: two nodes and a weight, such as A B 4.",
    "אין בטקסט שורה עם שני צמתים. כתבו קשת אחת בכל שורה: שני צמתים ומשקל, למשל A B 4.",
  ],
  "graph.foreign": [
    "This format is not one that the page reads. Give an edge a line: two nodes and a weight, such as A B 4.",
    "הטקסט כתוב בפורמט שהדף אינו קורא. כתבו קשת אחת בכל שורה: שני צמתים ומשקל, למשל A B 4.",
  ],
  "graph.notText": [
    "This is not plain text. Copy it again, and paste it here.",
    "זה אינו טקסט רגיל. העתיקו והדביקו אותו שוב.",
  ],
  "graph.needless": [
    "[pasted.{option}] means nothing for this kind of text. Clear it, or set it to [pasted.as.found].",
    "השדה [pasted.{option}] אינו מתאים לטקסט מהסוג הזה. רוקנו אותו, או בחרו בו [pasted.as.found].",
  ],
  "row.cells": [
    "The other lines have {width} entries, and this one has {count}. Mend it, and put quotes round any name that holds a space or a comma.",
    "מספר הערכים בה הוא {count} במקום {width}. תקנו אותה. שם שיש בו רווח או פסיק כותבים בין מירכאות.",
  ],
  "row.noNode": ["A node is missing. Mend or delete the line.", "חסר צומת. תקנו או מחקו את השורה."],
  "row.quote": [
    "A quotation mark is stray or never closed. Mend or delete the line.",
    "יש בה מירכאות מיותרות, או מירכאות שלא נסגרו. תקנו או מחקו אותה.",
  ],
  "row.unlike": [
    "It is not like the lines below it. Mend it. If it is a title, put an empty line under it; if it names the columns, set [pasted.header] to [pasted.as.yes].",
    "השורה שונה מאלה שמתחתיה. תקנו אותה. אם זה שם הטבלה, הוסיפו אחריה שורה ריקה; אם אלה שמות העמודות, בחרו [pasted.as.yes] בשדה [pasted.header].",
  ],
  "row.aboveHeader": [
    "This is a row of data above the header on line {header}. Move or delete one.",
    "שורת הנתונים הזו מופיעה לפני הכותרת שבשורה {header}. הזיזו או מחקו אחת מהן.",
  ],
  "row.namesAndNumbers": [
    `A column of names begins beside one of numbers. ${POINTS_OR_EDGES}`,
    `מתחילה כאן עמודה של שמות לצד עמודה של מספרים. ${POINTS_OR_EDGES_HE}`,
  ],
  "row.notNode": [
    `“{cell}” stands where a node should be. ${POINTS_OR_EDGES}`,
    `הערך „{cell}” מופיע במקום צומת. ${POINTS_OR_EDGES_HE}`,
  ],
  "row.scattered": [
    `The numbers from here on join up into no one graph. ${POINTS_OR_EDGES}`,
    `המספרים מכאן והלאה אינם מתחברים לגרף אחד. ${POINTS_OR_EDGES_HE}`,
  ],
  "row.edgeOrHeader": [
    "This may be an edge or the names of the columns. Set [pasted.header] to [pasted.as.yes] or [pasted.as.no].",
    "לא ברור אם זו קשת או שמות העמודות. בחרו [pasted.as.yes] או [pasted.as.no] בשדה [pasted.header].",
  ],
  "row.edgeOrCounts": [
    "This may be an edge or two counts. Set [pasted.header] to [pasted.as.no], or give each count a line.",
    "לא ברור אם זו קשת או מספרי הצמתים והקשתות. בחרו [pasted.as.no] בשדה [pasted.header], או כתבו כל מספר בשורה משלו.",
  ],
  "row.commentOrEdge": [
    "This may be a comment, or a row with the name “{name}”. Set [pasted.comments] to [pasted.as.yes] or [pasted.as.no].",
    "לא ברור אם זו הערה או שורה עם השם „{name}”. בחרו [pasted.as.yes] או [pasted.as.no] בשדה [pasted.comments].",
  ],
  "row.total": [
    "This looks like a total. Delete it, or move it up if it is an ordinary row.",
    "זו כנראה שורת סיכום. מחקו אותה, ואם היא שורה רגילה, העבירו אותה למעלה.",
  ],
  "row.secondHeader": ["This repeats the header. Delete it.", "השורה חוזרת על הכותרת. מחקו אותה."],
  "row.foreign": [
    "This is neither an entry of this format nor a comment. Mend or delete it.",
    "השורה אינה מתאימה לפורמט ואינה הערה. תקנו או מחקו אותה.",
  ],
  "row.nodeOutside": [
    "The node “{name}” is outside 1 to {nodes}. Mend or delete the line.",
    "הצומת „{name}” אינו בטווח שבין 1 ל־{nodes}. תקנו או מחקו את השורה.",
  ],
  "row.noAttribute": [
    "It has no attribute “{key}”. Mend it, or type one of these under [pasted.weight]: {known}.",
    "חסרה התכונה „{key}”. הוסיפו אותה, או כתבו בשדה [pasted.weight] אחת מאלה: {known}.",
  ],
  "names.odd": [
    "The node “{name}” is the only one that is not a number. Mend it, or set [pasted.merge-names] to [pasted.as.no].",
    "הצומת „{name}” הוא היחיד שאינו מספר. תקנו אותו, או בחרו [pasted.as.no] בשדה [pasted.merge-names].",
  ],
  "names.alike": [
    "“{name}” here and “{other}” on line {other_line} may be one node. Mend one, or set [pasted.merge-names] to [pasted.as.yes] or [pasted.as.no].",
    "ייתכן שהשם „{name}” והשם „{other}” שבשורה {other_line} הם אותו צומת. תקנו אחד מהם, או בחרו [pasted.as.yes] או [pasted.as.no] בשדה [pasted.merge-names].",
  ],
  "number.missing": ["A number is missing. Mend or delete the line.", "חסר מספר. תקנו או מחקו את השורה."],
  "number.unreadable": [
    "“{cell}” is not a number. Mend or delete the line.",
    "הערך „{cell}” אינו מספר. תקנו או מחקו את השורה.",
  ],
  "number.otherMark": [
    "“{cell}” does not fit the decimal mark, which is [pasted.as.{mark}]. Mend it, or change [pasted.decimal].",
    "המספר „{cell}” אינו מתאים לסימן העשרוני [pasted.as.{mark}]. תקנו אותו, או שנו את הבחירה בשדה [pasted.decimal].",
  ],
  "number.eitherMark": [
    "“{cell}” may be thousands or a fraction. Set [pasted.decimal] to [pasted.as.point] or [pasted.as.comma].",
    "לא ברור אם „{cell}” הוא אלפים או שבר עשרוני. בחרו [pasted.as.point] או [pasted.as.comma] בשדה [pasted.decimal].",
  ],
  "number.currencies": [
    "This is in {other}, and earlier lines are in {one}. Use one currency.",
    "המטבע כאן הוא {other}, ובשורות הקודמות {one}. השתמשו במטבע אחד.",
  ],
  "column.named": ["“{name}”", "„{name}”"],
  "column.numbered": ["column {number}", "עמודה {number}"],
  "columns.twoEnds": [
    "An edge has two ends. Name two columns under [pasted.nodes], such as 1,2.",
    "לקשת יש שני קצוות. כתבו שתי עמודות בשדה [pasted.nodes], למשל 1,2.",
  ],
  "columns.shared": [
    "The nodes and the weight need a column each. Name three different ones under [pasted.nodes] and [pasted.weight].",
    "לכל צומת ולמשקל דרושה עמודה נפרדת. ציינו שלוש עמודות שונות בשדות [pasted.nodes] ו[pasted.weight].",
  ],
  "columns.weight": [
    "The weight may be in any of: {columns}. Type its name or number under [pasted.weight]. If these are no edges, choose a [pasted.layout].",
    "לא ברור היכן המשקל: {columns}. כתבו את שם העמודה או את מספרה בשדה [pasted.weight]. אם אלה אינן קשתות, בחרו [pasted.layout].",
  ],
  "columns.nodes": [
    "The nodes may be in any of: {columns}. Type two under [pasted.nodes], such as 1,2.",
    "לא ברור היכן הצמתים: {columns}. כתבו שתי עמודות בשדה [pasted.nodes], למשל 1,2.",
  ],
  "columns.noWeight": [
    "There is no number for a weight, here or in the rest of {column}. Mend it, or type none under [pasted.weight] to count each edge as 1.",
    "אין מספר במקום המשקל ({column}), וגם לא בשאר השורות. תקנו, או כתבו none בשדה [pasted.weight] כדי שמשקל כל קשת יהיה 1.",
  ],
  "columns.sameName": [
    "Several columns are called “{name}”. Under [pasted.weight] or [pasted.nodes], give the number of one, from 1.",
    "יש כמה עמודות בשם „{name}”. כתבו את מספר העמודה (החל מ־1) בשדה [pasted.weight] או [pasted.nodes].",
  ],
  "columns.unknown": [
    "There is no column “{name}”. Under [pasted.weight] or [pasted.nodes], choose from: {columns}.",
    "אין עמודה בשם „{name}”. בשדות [pasted.weight] ו[pasted.nodes] אפשר לבחור מבין אלה: {columns}.",
  ],
  "counts.wrong": [
    "This is no edge, and does not count the nodes and the edges ({edges}) that follow. Mend or delete it.",
    "זו אינה קשת, וגם לא מספרי הצמתים והקשתות שאחריה (מספר הקשתות: {edges}). תקנו או מחקו את השורה.",
  ],
  "counts.either": [
    "This may count the nodes or the edges. Give both counts, the nodes first.",
    "לא ברור אם זה מספר הצמתים או מספר הקשתות. כתבו את שניהם, ותחילה את מספר הצמתים.",
  ],
  "counts.nodes": [
    "This counts {nodes} nodes, and the edges name others. Mend it.",
    "לפי השורה מספר הצמתים הוא {nodes}, אבל בקשתות מופיעים צמתים אחרים. תקנו אותה.",
  ],
  "counts.missing": ["This should hold {wanted} counts. Mend it.", "דרושים כאן {wanted} מספרים שלמים. תקנו את השורה."],
  "counts.entries": [
    "This calls for {stated} entries, and {found} follow. Paste the whole text, or mend the line.",
    "לפי השורה מספר הרשומות הוא {stated}, ובפועל הוא {found}. הדביקו את הטקסט כולו, או תקנו אותה.",
  ],
  "matrix.order": [
    "It looks like a matrix whose columns are in another order than its rows. Name both, or put them in one order. If it is a list of edges, set [pasted.layout] to [pasted.as.edges].",
    "זו כנראה מטריצה שסדר העמודות בה שונה מסדר השורות. תנו שמות גם לשורות וגם לעמודות, או סדרו אותן באותו סדר. אם זו רשימת קשתות, בחרו [pasted.as.edges] בשדה [pasted.layout].",
  ],
  "matrix.orList": [
    "This may be a matrix or a list of edges. Set [pasted.layout] to [pasted.as.matrix] or [pasted.as.edges].",
    "לא ברור אם זו מטריצה או רשימת קשתות. בחרו [pasted.as.matrix] או [pasted.as.edges] בשדה [pasted.layout].",
  ],
  "matrix.notSquare": [
    "The matrix is not square. Give a row and a column for each node, or set [pasted.layout] to [pasted.as.edges].",
    "המטריצה אינה ריבועית. כתבו שורה ועמודה לכל צומת, או בחרו [pasted.as.edges] בשדה [pasted.layout].",
  ],
  "matrix.rowLength": [
    "It has too many or too few entries for its place in the matrix. Mend it.",
    "מספר הערכים בה אינו מתאים למקומה במטריצה. תקנו אותה.",
  ],
  "matrix.weightsOrNames": [
    "This may hold weights or the numbers of the nodes. Set [pasted.header] to [pasted.as.yes] or [pasted.as.no].",
    "לא ברור אם אלה משקלים או מספרי הצמתים. בחרו [pasted.as.yes] או [pasted.as.no] בשדה [pasted.header].",
  ],
  "matrix.noColumn": [
    "It begins with “{name}”, for which line {top} has no column. Mend or delete it.",
    "השורה מתחילה בשם „{name}”, ואין לו עמודה בשורה {top}. תקנו או מחקו אותה.",
  ],
  "matrix.noRow": ["“{name}” has a column but no row. Add one.", "לצומת „{name}” יש עמודה אבל אין שורה. הוסיפו אותה."],
  "matrix.diagonal": [
    "The triangle that begins here may or may not hold its diagonal. Give it zeros there.",
    "לא ברור אם המשולש שמתחיל כאן כולל את האלכסון. כתבו אפסים באלכסון.",
  ],
  "matrix.unknown": [
    "“{cell}” stands for a weight. If it means no edge, type it under [pasted.no-edge].",
    "הערך „{cell}” מופיע במקום משקל. אם פירושו שאין קשת, כתבו אותו בשדה [pasted.no-edge].",
  ],
  "matrix.asymmetric": [
    "Two nodes have {weight} here and {other} on line {other_line}. Make the matrix symmetric or, if one means no edge, type it under [pasted.no-edge].",
    "לאותם שני צמתים יש כאן משקל {weight}, ובשורה {other_line} משקל {other}. המטריצה צריכה להיות סימטרית. אם אחד הערכים מציין שאין קשת, כתבו אותו בשדה [pasted.no-edge].",
  ],
  "matrix.mark": [
    "{mark} may be a weight or a missing edge. Under [pasted.no-edge], type {mark} if it is a missing edge, or else none.",
    "לא ברור אם {mark} הוא משקל או סימן שאין קשת. בשדה [pasted.no-edge] כתבו {mark} אם אין קשת, או none אם זה משקל.",
  ],
  "points.twoReadings": [
    "This header has two readings. Set [pasted.layout] to [pasted.as.{one}] or [pasted.as.{other}].",
    "אפשר להבין את הכותרת בשתי דרכים. בחרו [pasted.as.{one}] או [pasted.as.{other}] בשדה [pasted.layout].",
  ],
  "points.none": [
    "There is a header and no points. Give a point a line.",
    "יש כותרת אבל אין נקודות. כתבו נקודה אחת בכל שורה.",
  ],
  "points.far": [
    "The coordinate {cell} is out of range: it may be at most {limit} either way. Mend or delete the line.",
    "הקואורדינטה {cell} מחוץ לטווח: ערכה המוחלט צריך להיות {limit} לכל היותר. תקנו או מחקו את השורה.",
  ],
  "points.axes": [
    "It is not clear which columns are the coordinates. Give each its own, and head them {one} and {other}.",
    "לא ברור באילו עמודות הקואורדינטות. הקצו לכל אחת עמודה משלה, ותנו להן את הכותרות {one} ו־{other}.",
  ],
  "points.many": [
    "This looks at every pair of points, so it takes up to {limit}, not {count}. Untick “Heaviest tree”, or paste fewer.",
    "החישוב הזה בודק כל זוג נקודות, ולכן הוא מוגבל ל־{limit} נקודות, וכאן יש {count}. בטלו את „העץ הכבד ביותר”, או הדביקו פחות נקודות.",
  ],
  "networkx.row": [
    "This is not two nodes and their attributes, as NetworkX writes them. Mend or delete it.",
    "דרושים כאן שני צמתים ותכונות הקשת, בפורמט של NetworkX. תקנו או מחקו את השורה.",
  ],
  "graphml.damaged": ["The XML cannot be read. Paste the whole text.", "אי אפשר לקרוא את ה־XML. הדביקו את הטקסט כולו."],
  "graphml.graphs": [
    "It holds no graph, several, or hyperedges. Paste one graph whose edges join two nodes.",
    "דרוש גרף אחד בדיוק, שכל קשת בו מחברת שני צמתים.",
  ],
  "graphml.ends": [
    "It does not join two of the listed nodes. Mend or delete it.",
    "אחד מקצותיה אינו ברשימת הצמתים. תקנו או מחקו אותה.",
  ],
  "dimacs.early": [
    "This is an edge above the line that begins with p. Move it down.",
    "הקשת מופיעה לפני השורה שמתחילה באות p. העבירו אותה למטה.",
  ],
  "market.kind": [
    "A Matrix Market “{kind}” is no graph. Paste a real one that is general or symmetric.",
    "מטריצה מסוג „{kind}” אינה גרף. דרושה מטריצה ממשית, כללית או סימטרית.",
  ],
  "market.notSquare": [
    "This states {rows} rows and {columns} columns. The matrix of a graph is square.",
    "מספר השורות כאן הוא {rows} ומספר העמודות {columns}, אבל מטריצה של גרף היא ריבועית.",
  ],
  "market.repeated": [
    "This repeats the entry of line {other_line}. Give each entry once.",
    "הרשומה כבר מופיעה בשורה {other_line}. כתבו כל רשומה פעם אחת.",
  ],
  "tsplib.noDimension": [
    "TSPLIB text must count its nodes. Add a line such as DIMENSION: 52.",
    "בפורמט TSPLIB יש לציין את מספר הצמתים. הוסיפו שורה כמו DIMENSION: 52.",
  ],
  "tsplib.type": [
    "Its EDGE_WEIGHT_TYPE is {rule}. Choose from EXPLICIT, {known}.",
    "הערך של EDGE_WEIGHT_TYPE חסר או אינו מוכר. בחרו EXPLICIT או אחד מאלה: {known}.",
  ],
  "tsplib.row": [
    "This is not a node and {axes} coordinates. Mend or delete it.",
    "דרושים כאן צומת ו־{axes} קואורדינטות. תקנו או מחקו את השורה.",
  ],
  "tsplib.dimension": [
    "Its DIMENSION is {size}, and it has {rows} rows for {nodes} nodes. Mend it.",
    "הערך של DIMENSION הוא {size}, אבל מספר השורות הוא {rows} ומספר הצמתים {nodes}. תקנו אותו.",
  ],
  "tsplib.section": ["It has no {name}_SECTION. Paste the whole text.", "חסר הקטע {name} בטקסט. הדביקו את הטקסט כולו."],
  "tsplib.format": [
    "Its EDGE_WEIGHT_FORMAT is {form}. Use FULL_MATRIX or a triangle, such as UPPER_ROW.",
    "הערך של EDGE_WEIGHT_FORMAT חסר או אינו מוכר. בחרו FULL_MATRIX או משולש, למשל UPPER_ROW.",
  ],
  "tsplib.weights": [
    "Its DIMENSION calls for {needed} weights, and it has {found}. Mend it.",
    "לפי DIMENSION מספר המשקלים הוא {needed}, ובפועל הוא {found}. תקנו את הטקסט.",
  ],
};
