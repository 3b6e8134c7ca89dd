// The words about tunnels, stairs and floors.

export const linkWords = {
  en: {
    floor: "Floor",
    "howTo.tunnel": "Where two corridors cross, one goes under the other: there is no turning.",
    "howTo.stair": "Signs with the same letter are the two ends of a stair. Stand on one, and tap it or press Enter.",
    "onStair.up": "Stair {letter} goes up to floor {floor}. Tap the dot, or press Enter.",
    "onStair.down": "Stair {letter} goes down to floor {floor}. Tap the dot, or press Enter.",
    climb: "Take the stair",
    "link.tunnel": "This wall is the door of a tunnel.",
    "link.stair": "This wall is the door of a stair.",
    "note.tunnel": "A tunnel counts as one wall, between the cells at its two ends. It is dashed until it is decided.",
    "note.stair": "A stair counts as one wall, between the two cells with its letter. It is grey until it is decided.",
    "solve.note.tunnel": "Going through a tunnel is one move.",
    "solve.note.stair": "Taking a stair, between the two cells with its letter, is one move.",
  },
  he: {
    floor: "קומה",
    "howTo.tunnel": "כששני מסדרונות מצטלבים, האחד עובר מתחת לשני, ואי אפשר לפנות.",
    "howTo.stair": "סימנים עם אותה אות הם שני הקצוות של גרם מדרגות. עמדו על אחד מהם, והקישו עליו או על Enter.",
    "onStair.up": "מדרגות {letter} עולות לקומה {floor}. הקישו על הנקודה או על Enter.",
    "onStair.down": "מדרגות {letter} יורדות לקומה {floor}. הקישו על הנקודה או על Enter.",
    climb: "מעבר במדרגות",
    "link.tunnel": "הקיר הזה הוא דלת של מנהרה.",
    "link.stair": "הקיר הזה הוא דלת של גרם מדרגות.",
    "note.tunnel": "מנהרה נחשבת לקיר אחד, בין התאים שבשני קצותיה. עד להכרעה היא מסומנת בקו מקווקו.",
    "note.stair": "גרם מדרגות נחשב לקיר אחד, בין שני התאים שמסומנים באות שלו. עד להכרעה הוא אפור.",
    "solve.note.tunnel": "מעבר במנהרה הוא צעד אחד.",
    "solve.note.stair": "מעבר במדרגות, בין שני התאים שמסומנים באותה אות, הוא צעד אחד.",
  },
};
