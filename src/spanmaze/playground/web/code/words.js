// The words of the Code tab.

export const codeWords = {
  en: {
    "code.exercise": "Exercise",
    "code.kruskal": "Finish Kruskal",
    "code.kruskal.task":
      "This code removes every wall. Make it remove only those whose two sides are not yet joined. A cell is (row, column).",
    "code.prim": "Write Prim",
    "code.prim.task":
      "Grow one tree from the start. The frontier holds the walls that lead out of the tree; this code never adds to it.",
    "code.search": "Write a search",
    "code.search.task":
      "Return a route from the start to a goal as a list of cells, or None if there is none. Can you make it a shortest one?",
    "code.editor": "Your code, in Python",
    "code.run": "Run",
    "code.check": "Check",
    "code.stop": "Stop",
    "code.restart": "Start again",
    "code.keys": "Ctrl + Enter runs. Tab indents; press Escape first to move on instead.",
    "code.invitation":
      "Run shows your code at work beside ours. Check tries it on many boards. It runs only in this browser, which also keeps it for your next visit.",
    "code.running": "Running. If it does not end, press Stop.",
    "code.stopped": "Stopped. Check can find the line of an endless loop.",
    "code.right": "It passes.",
    "code.wrong": "Not yet.",
    "code.wrongAt": "Not yet: see line {line}.",
    "code.case": "The smallest case on which it fails",
    "code.printed": "It printed:",
  },
  he: {
    "code.exercise": "תרגיל",
    "code.kruskal": "השלימו את קרוסקל",
    "code.kruskal.task":
      "הקוד הזה מסיר את כל הקירות. שנו אותו כך שיסיר רק קיר ששני צדדיו עדיין אינם מחוברים. תא הוא זוג: שורה ועמודה.",
    "code.prim": "כתבו את פרים",
    "code.prim.task": "גדלו עץ אחד מתא ההתחלה. בחזית נמצאים הקירות שמובילים אל מחוץ לעץ, אבל הקוד הזה לא מוסיף לה דבר.",
    "code.search": "כתבו חיפוש",
    "code.search.task":
      "החזירו מסלול מההתחלה למטרה כרשימת תאים, או None אם אין מסלול. תוכלו להבטיח שהוא יהיה הקצר ביותר?",
    "code.editor": "הקוד שלכם, בפייתון",
    "code.run": "הרצה",
    "code.check": "בדיקה",
    "code.stop": "עצירה",
    "code.restart": "מההתחלה",
    "code.keys": "להרצה: Ctrl + Enter. המקש Tab מזיח את השורה; כדי לצאת מהעורך לחצו קודם על Escape.",
    "code.invitation":
      "„הרצה” מראה את הקוד שלכם בפעולה לצד שלנו. „בדיקה” מנסה אותו על לוחות רבים. הקוד רץ רק בדפדפן הזה, ונשמר בו לביקור הבא.",
    "code.running": "הקוד רץ. אם הוא לא מסתיים, לחצו על „עצירה”.",
    "code.stopped": "הקוד נעצר. „בדיקה” יכולה לאתר את השורה של לולאה אין־סופית.",
    "code.right": "הקוד עבר את הבדיקה.",
    "code.wrong": "יש עוד מה לתקן.",
    "code.wrongAt": "יש מה לתקן בשורה {line}.",
    "code.case": "המקרה הקטן ביותר שבו הקוד נכשל",
    "code.printed": "הקוד הדפיס:",
  },
};
