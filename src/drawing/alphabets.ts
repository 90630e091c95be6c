// The letters beyond ASCII, in the units of `glyphs.ts`. A letter with an accent is not listed: Unicode splits it into
// a plain letter and a mark.
import { BASIC, type Glyph } from './glyphs.ts';

/** A basic glyph with more strokes. */
const plus = (basic: string, path: string, width = BASIC[basic][0]): Glyph => [width, BASIC[basic][1] + path];

/** Pairs each letter of one string with the basic glyph that it looks like. */
const alike = (letters: string, basics: string): Record<string, Glyph> =>
  Object.fromEntries([...letters].map((letter, index) => [letter, BASIC[basics[index]]]));

const CAPITAL_ETH: Glyph = [78, 'M8 0V100H32a46 50 0 0 0 0-100ZM-4 50H34'];

const LATIN: Record<string, Glyph> = {
  Æ: [108, 'M0 100L48 0H108M56 0V100H108M56 48H101M16 68H56'],
  Đ: CAPITAL_ETH,
  Ð: CAPITAL_ETH,
  Ħ: plus('H', 'M-8 22H74'),
  Ł: [58, 'M8 0V100H58M-4 64L34 38'],
  Ŋ: [68, 'M0 100V0L68 100M68 0V108Q68 130 44 130'],
  Ø: plus('O', 'M80-4L4 104'),
  Œ: [112, 'M112 0H44a44 50 0 0 0 0 100H112M60 0V100M60 48H105'],
  Þ: [57, 'M0 0V100M0 22H29a28 27 0 0 1 0 54H0'],
  Ŧ: plus('T', 'M14 54H54'),
  Ə: [80, 'M8 16A42 50 0 1 1 0 52H80'],
  ẞ: [68, 'M0 100V30Q0 0 32 0H60L32 42C80 40 80 108 26 98'],
  ß: [54, 'M0 100V24C0-10 46-10 46 20C46 34 36 42 24 44C66 48 62 108 20 98'],
  æ: [94, 'M6 38C24 26 46 32 46 54V78C46 106 0 106 0 82C0 66 20 64 46 64H94C94 22 46 22 46 66C46 102 76 106 90 91'],
  ð: [58, 'M29 38a29 31 0 0 0 0 62C72 100 68 24 16-2M29 38Q50 38 58 60M16 22L52 2'],
  đ: plus('d', 'M34 12H66', 62),
  ħ: plus('h', 'M-8 14H26'),
  ı: [4, 'M2 34V100'],
  ȷ: [18, 'M16 34V112Q16 130-2 130'],
  ł: [28, 'M12-2V84Q12 100 26 100M-2 58L28 36'],
  ŋ: [50, 'M0 32V100M0 60a25 28 0 0 1 50-2V112Q50 130 30 130'],
  ø: plus('o', 'M56 26L2 106'),
  œ: plus('o', 'M58 64H110C110 22 58 22 58 66C58 102 92 106 106 91', 110),
  þ: plus('p', 'M0-2V32'),
  ŧ: plus('t', 'M0 62H33'),
  ə: [55, 'M54 68H0C0 87 10 100 27 100C44 100 55 85 55 66C55 45 43 32 26 32C16 32 9 35 4 41'],
};

const CYRILLIC: Record<string, Glyph> = {
  ...alike('АВЕКМНОРСТХІЈЅаеорсухіјѕһ', 'ABEKMHOPCTXIJSaeopcyxijsh'),
  Б: [60, 'M54 0H0V100H31a29 29 0 0 0 0-58H0'],
  Г: [50, 'M50 0H0V100'],
  Д: [84, 'M0 120V100H84V120M8 100C20 80 24 50 24 0H72V100'],
  Ж: [104, 'M52 0V100M4 0L36 48L0 100M100 0L68 48L104 100M36 48H68'],
  З: [60, 'M3 15C14-6 56-6 56 23C56 38 44 47 23 47C46 47 60 56 60 73C60 106 12 108 0 83'],
  И: [68, 'M0 0V100L68 0V100'],
  Л: [70, 'M0 100C18 100 20 60 22 0H70V100'],
  П: [66, 'M0 100V0H66V100'],
  У: [68, 'M0 0L36 68M68 0L32 84Q24 102 8 99'],
  Ф: [92, 'M46-2V102M46 14a46 35 0 0 0 0 70a46 35 0 0 0 0-70'],
  Ц: [76, 'M0 0V100H76V120M62 0V100'],
  Ч: [60, 'M0 0V34C0 66 38 66 60 54M60 0V100'],
  Ш: [96, 'M0 0V100H96V0M48 0V100'],
  Щ: [108, 'M0 0V100H108V120M47 0V100M94 0V100'],
  Ъ: [78, 'M0 0H22V100H49a29 30 0 0 0 0-60H22'],
  Ы: [82, 'M0 0V100H26a29 30 0 0 0 0-60H0M82 0V100'],
  Ь: [57, 'M0 0V100H28a29 30 0 0 0 0-60H0'],
  Э: [74, 'M0 15A43 50 0 1 1 0 85M24 50H74'],
  Ю: [106, 'M0 0V100M0 50H28M67 0a39 50 0 0 0 0 100a39 50 0 0 0 0-100'],
  Я: [60, 'M60 100V0H31a28 28 0 0 0 0 56H60M31 56L0 100'],
  Є: plus('C', 'M0 50H50'),
  Ґ: [50, 'M50-18V0H0V100'],
  Ђ: [84, 'M0 0H62M24 0V100M24 46C96 22 98 104 56 100'],
  Ћ: [82, 'M0 0H62M24 0V100M24 46C50 36 82 38 82 68V100'],
  Љ: [116, 'M0 100C18 100 20 60 22 0H62V100H87a29 30 0 0 0 0-60H62'],
  Њ: [110, 'M0 0V100M56 0V100H82a28 28 0 0 0 0-56H0'],
  Џ: [66, 'M0 0V100H66V0M33 100V122'],
  Ә: LATIN.Ə,
  Ғ: [58, 'M58 0H8V100M-4 50H38'],
  Қ: plus('K', 'H70V120', 70),
  Ң: plus('H', 'M66 100H78V120', 78),
  Ө: plus('O', 'M0 50H84'),
  Ү: BASIC.Y,
  Ұ: plus('Y', 'M14 68H56'),
  Ҳ: plus('X', 'M68 100H76V120', 76),
  Һ: [60, 'M0 0V100M0 46C22 34 60 34 60 66V100'],
  б: [58, 'M29 38a29 31 0 0 0 0 62a29 31 0 0 0 0-62M0 69C0 24 6 10 28 6Q46 4 52-2'],
  в: [50, 'M0 64H27a16 16 0 0 0 0-32H0V100H31a18 18 0 0 0 0-36H27'],
  г: [40, 'M40 32H0V100'],
  д: [68, 'M0 118V100H68V118M6 100C16 86 19 66 19 32H57V100'],
  ж: [82, 'M41 32V100M3 32L27 65L0 100M79 32L55 65L82 100M27 65H55'],
  з: [47, 'M2 41C12 28 44 28 44 48C44 59 34 64 19 64C36 64 47 70 47 82C47 104 10 105 0 89'],
  и: [52, 'M0 32V100L52 32V100'],
  к: [46, 'M0 32V100M43 32L14 65L46 100M0 65H14'],
  л: [55, 'M0 100C14 100 16 72 17 32H55V100'],
  м: [66, 'M0 100V32L33 84L66 32V100'],
  н: [50, 'M0 32V100M50 32V100M0 65H50'],
  п: [50, 'M0 100V32H50V100'],
  т: [52, 'M0 32H52M26 32V100'],
  ф: [80, 'M40-2V130M40 32a40 34 0 0 0 0 68a40 34 0 0 0 0-68'],
  ц: [60, 'M0 32V100H60V118M48 32V100'],
  ч: [48, 'M0 32V54C0 78 30 78 48 69M48 32V100'],
  ш: [78, 'M0 32V100H78V32M39 32V100'],
  щ: [88, 'M0 32V100H88V118M38 32V100M76 32V100'],
  ъ: [62, 'M0 32H18V100H41a21 21 0 0 0 0-42H18'],
  ы: [68, 'M0 32V100H22a21 21 0 0 0 0-42H0M68 32V100'],
  ь: [46, 'M0 32V100H25a21 21 0 0 0 0-42H0'],
  э: [50, 'M0 42A29 34 0 1 1 0 90M18 66H49'],
  ю: [80, 'M0 32V100M0 66H24M52 32a28 34 0 0 0 0 68a28 34 0 0 0 0-68'],
  я: [48, 'M48 100V32H23a20 20 0 0 0 0 40H48M23 72L0 100'],
  є: plus('c', 'M1 66H32'),
  ґ: [40, 'M40 16V32H0V100'],
  ђ: [50, 'M0-2V100M-8 14H26M0 64a25 26 0 0 1 50-2V112Q50 130 30 130'],
  ћ: LATIN.ħ,
  љ: [92, 'M0 100C14 100 16 72 17 32H50V100H71a21 21 0 0 0 0-42H50'],
  њ: [86, 'M0 32V100M44 32V100H66a20 20 0 0 0 0-40H0'],
  џ: [50, 'M0 32V100H50V32M25 100V120'],
  ә: LATIN.ə,
  ғ: [48, 'M48 32H8V100M-4 66H32'],
  қ: [54, 'M0 32V100M43 32L14 65L46 100H54V118M0 65H14'],
  ң: [61, 'M0 32V100M50 32V100H61V118M0 65H50'],
  ө: plus('o', 'M0 66H58'),
  ү: plus('v', 'M27 100V130'),
  ұ: plus('v', 'M27 100V130M8 104H46'),
  ҳ: plus('x', 'M52 100H60V118', 60),
};

const FRACTION_BAR = 'M68 0L16 100';
const QUARTERS = 'M80 100V54L54 86H90';

const SIGNS: Record<string, Glyph> = {
  ...alike('⁄ʼʻ―', "/''-"),
  '«': [50, 'M22 40L0 64L22 88M50 40L28 64L50 88'],
  '»': [50, 'M0 40L22 64L0 88M28 40L50 64L28 88'],
  '¡': [4, 'M2 128V62M2 32v1'],
  '¿': [50, 'M50 111C44 137 0 137 0 107C0 86 26 86 26 61M26 32v1'],
  // Split into digits, 1½ would read as 11/2.
  '¼': [88, `M0 10L14 0V46${FRACTION_BAR}${QUARTERS}`],
  '½': [88, `M0 10L14 0V46${FRACTION_BAR}M58 64C62 48 90 52 85 70L58 100H88`],
  '¾': [88, `M0 4C26-10 36 20 12 22C40 24 26 58-2 42${FRACTION_BAR}${QUARTERS}`],
  '°': [30, 'M15 0a15 15 0 0 0 0 30a15 15 0 0 0 0-30'],
  '±': [54, 'M27 20V74M0 47H54M0 100H54'],
  '→': [76, 'M0 56H76M52 32L76 56L52 80'],
  '←': [76, 'M0 56H76M24 32L0 56L24 80'],
  '№': [108, 'M0 100V0L56 100V0M93 30a15 18 0 0 0 0 36a15 18 0 0 0 0-36M78 90H108'],
};

export const GLYPHS: ReadonlyMap<string, Glyph> = new Map(
  Object.entries({ ...BASIC, ...LATIN, ...CYRILLIC, ...SIGNS }),
);

/** Marks that go over a letter, drawn around its middle and up from its top. */
export const MARKS_ABOVE: Readonly<Record<string, string>> = {
  '\u0300': 'M5-20L-9-35', // grave
  '\u0301': 'M-5-20L9-35', // acute
  '\u0302': 'M-16-20L0-35L16-20', // circumflex
  '\u0303': 'M-20-23C-8-44 8-10 20-31', // tilde
  '\u0304': 'M-17-24H17', // macron
  '\u0306': 'M-17-35C-14-16 14-16 17-35', // breve
  '\u0307': 'M0-27v1', // dot
  '\u0308': 'M-14-26v1M14-26v1', // diaeresis
  '\u0309': 'M-8-40C12-46 16-28 0-26V-20', // hook
  '\u030a': 'M0-15a12 12 0 0 1 0-24a12 12 0 0 1 0 24', // ring
  '\u030b': 'M-14-20L-4-36M9-20L19-36', // double acute
  '\u030c': 'M-16-35L0-20L16-35', // caron
};

/** Marks that go under a letter, drawn around its middle. */
export const MARKS_BELOW: Readonly<Record<string, string>> = {
  '\u0323': 'M0 122v1', // dot
  '\u0326': 'M3 120L-4 136', // comma
  '\u0327': 'M2 102L-1 113C18 116 14 136-9 131', // cedilla
  '\u0331': 'M-17 122H17', // macron
};

/** Marks that join a letter's right side: the ogonek at its foot, and the horn at its top. */
export const OGONEK = { mark: '\u0328', path: 'M0 100C-22 112-16 134 4 127' };
export const HORN = { mark: '\u031b', path: 'M-6 12Q14 10 12-10' };
/** The form that a caron takes beside a tall stem, as in ď and ľ. */
export const SIDE_CARON = 'M2-4L-2 18';
