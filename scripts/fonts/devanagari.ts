// Most of a Devanagari font is conjuncts. One that the cut lacks is written with a half letter, which is as correct.

const CONSONANTS = [...'कखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह'];
const DOTTED = [...'कखगजडढफ'].map((letter) => `${letter}़`);

/** Those with a shape of their own, and those whose first letter has no half form. */
const FUSED = `क्त क्ष क्ष्म ज्ञ त्त त्त्व न्न ल्ल श्च श्न श्ल श्व ष्ट ष्ठ ष्ट्र स्त्र ङ्क ङ्ग ङ्म छ्य छ्व
  ट्ट ट्ठ ट्य ट्व ठ्ठ ठ्य ड्ड ड्ढ ड्य ढ्य द्ग द्द द्ध द्ब द्भ द्म द्य द्व ह्ण ह्न ह्म ह्य ह्ल ह्व ऱ्य ऱ्ह`;
const FREQUENT = `क्क क्ट क्य क्स च्च च्छ च्य ज्य ण्य त्य ध्य न्य न्ह प्त प्ल म्ह ल्य ळ्य व्य व्ह स्ट स्त स्थ स्व`;

const CLUSTERS = [
  ...CONSONANTS,
  ...DOTTED,
  ...CONSONANTS.map((letter) => `${letter}्र`),
  ...`${FUSED} ${FREQUENT}`.split(/\s+/),
];
const ENDINGS = ['', ...'ािीुूृॅेैॉोौ्', '्\u200d'];

const block = Array.from({ length: 128 }, (_, index) => String.fromCodePoint(0x900 + index));

/** Each letter, and each syllable whose shapes the cut keeps. The sign for "i" has a width for each cluster. */
export const SYLLABLES: string[] = [
  ...block,
  ...'\u200c\u200d◌',
  ...[...'अआइईउऊएऐओऔऑॲ'].flatMap((vowel) => [`${vowel}ं`, `${vowel}ँ`]),
  ...CONSONANTS.flatMap((first) => CONSONANTS.map((second) => `${first}्\u200d${second}ि`)),
  ...CLUSTERS.flatMap((cluster) => [cluster, `र्${cluster}`])
    .flatMap((start) => ENDINGS.map((ending) => start + ending))
    .flatMap((syllable) => [syllable, `${syllable}ं`, `${syllable}ँ`]),
];
